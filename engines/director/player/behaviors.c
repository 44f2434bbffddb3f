#include "engines/director/player/behaviors.h"

#include "engines/director/player/player.h"

static uint32_t span_at(const Window *window, int32_t channel, int32_t frame) {
	const ScoreRecord *score = &window->movie->score;
	return channel == 0 ? score_record_main(score, frame)->script_span
	                    : score_record_sprite(score, frame, channel)->span;
}

const SpanRecord *behaviors_span(const Window *window, int32_t channel) {
	const ScoreRecord *score = &window->movie->score;
	uint32_t span = span_at(window, channel, window->playhead.frame);
	return span >= 1 && span <= score->spans.count ? &score->spans.items[span - 1] : NULL;
}

static bool has_behaviors(const Channel *channel) {
	return value_is_list(channel->behaviors) && value_as_list(channel->behaviors)->count > 0;
}

/* Slots hold numbers that a loaded state could make anything. */
static int32_t counter(const Call *call, uint32_t slot) {
	return int_max(value_as_integer(call->slots[slot]), 0);
}

static void set_counter(Vm *vm, Call *call, uint32_t slot, int32_t value) {
	value_store(vm, &call->slots[slot], value_integer(value));
}

enum { END_TELL, END_DROP, END_PHASE_COUNT };

static bool ends_before(const Window *window, int32_t number, int32_t next_frame) {
	const Channel *channel = &window->channels[number];
	return next_frame == 0 || channel->behaviors_span != span_at(window, number, next_frame);
}

static Step end_step(Vm *vm, Call *call) {
	Window *window = player_current_window(vm);
	int32_t next_frame = value_as_integer(call_argument(call, 0));
	for (int32_t number = counter(call, 0); number <= window->channel_count; number++) {
		Channel *channel = &window->channels[number];
		if (!ends_before(window, number, next_frame))
			continue;
		if (call->phase == END_TELL && has_behaviors(channel) && channel->behaviors_span != 0) {
			call->phase = END_DROP;
			set_counter(vm, call, 0, number);
			return event_send_to_sprite(window, EVENT_END_SPRITE, number, (MemberRef){ 0 });
		}
		call->phase = END_TELL;
		/* What a script attached to a puppet in an empty channel is not the score's to end. */
		if (channel->behaviors_span != 0 || !channel->puppet)
			value_store(vm, &channel->behaviors, VOID_VALUE);
		channel->behaviors_span = 0;
	}
	return STEP_DONE;
}

static const Native ending = { "endSprites", 1, END_PHASE_COUNT, BOUNDARY_NONE, end_step };

Value behaviors_parameter_text(Window *window, const BehaviorRecord *behavior) {
	static const char printed_void[] = "<Void>";
	Buffer text = { 0 };
	cast_import_text(window->movie->casts.own.items[0], buffer_bytes(&behavior->parameters), &text);
	for (size_t i = 0; i < text.size; i++) {
		Bytes here = bytes_slice(buffer_bytes(&text), i, sizeof printed_void - 1);
		if (bytes_equal(here, bytes_of_text(printed_void)) && i > 0 && text.data[i - 1] == ' ')
			text.data[i] = text.data[i + here.size - 1] = ' ';
	}
	Value string = string_new(window->player->vm, buffer_bytes(&text));
	buffer_free(&text);
	return string;
}

enum { ATTACH_MAKE, ATTACH_READ, ATTACH_FILL, ATTACH_PHASE_COUNT };
enum { ATTACH_CHANNEL, ATTACH_SCRIPT, ATTACH_PARAMETERS, ATTACH_ARGUMENT_COUNT };

static void set_parameters(Vm *vm, Instance *instance, Value parameters) {
	const PropList *list = value_is_prop_list(parameters) ? value_as_prop_list(parameters) : NULL;
	for (uint32_t i = 0; list && i < list->count; i++) {
		if (value_is_symbol(list->entries[i].key))
			value_store(
			    vm, instance_ensure_property(vm, instance, value_as_symbol(list->entries[i].key)),
			    value_retain(list->entries[i].value));
	}
}

static Atom sprite_number_name(const Vm *vm) {
	return ((const Player *)vm->host)->sprite_number_name;
}

static void set_sprite(Vm *vm, Instance *instance, int32_t number) {
	value_store(vm, instance_ensure_property(vm, instance, sprite_number_name(vm)),
	            value_integer(number));
}

void behaviors_set_list(Window *window, int32_t number, Value list) {
	Vm *vm = window->player->vm;
	value_store(vm, &window->channels[number].behaviors, value_retain(list));
	for (uint32_t i = 0; i < value_as_list(list)->count; i++) {
		Value behavior = value_as_list(list)->items[i];
		if (value_type(behavior) == VALUE_INSTANCE)
			set_sprite(vm, value_as_instance(behavior), number);
	}
}

void behavior_adopt(Vm *vm, Value behavior, int32_t number) {
	if (value_type(behavior) != VALUE_INSTANCE)
		return;
	Instance *instance = value_as_instance(behavior);
	const Value *known = instance_find_property(vm, instance, sprite_number_name(vm));
	if (!known || value_is_void(*known))
		set_sprite(vm, instance, number);
}

static Value make_instance(Window *window, int32_t number, Script *script) {
	Vm *vm = window->player->vm;
	Channel *channel = &window->channels[number];
	Instance *instance = instance_new(vm, script);
	set_sprite(vm, instance, number);
	if (!value_is_list(channel->behaviors))
		value_store(vm, &channel->behaviors, list_of(vm, VALUE_LIST, NULL, 0));
	list_append(vm, value_as_list(channel->behaviors), value_retain(value_of(instance)));
	return value_of(instance);
}

/* One behaviour: its instance, its own `new` if it has one, and then its parameters. */
static Step attach_step(Vm *vm, Call *call) {
	Window *window = player_current_window(vm);
	Value script = call_argument(call, ATTACH_SCRIPT),
	      text = call_argument(call, ATTACH_PARAMETERS);
	int32_t number =
	    int_clamp(value_as_integer(call_argument(call, ATTACH_CHANNEL)), 0, window->channel_count);
	if (call->phase == ATTACH_MAKE && value_type(script) == VALUE_SCRIPT) {
		call->phase = ATTACH_READ;
		value_store(vm, &call->slots[0], make_instance(window, number, value_as_script(script)));
		if (script_find_handler(value_as_script(script), ATOM_NEW))
			return vm_call_method(vm, call->slots[0], ATOM_NEW, NULL, 0);
	}
	if (call->phase == ATTACH_READ && value_is_string(text) && string_bytes(text).size > 0) {
		call->phase = ATTACH_FILL;
		return vm_call_name(vm, atom_of(vm, "value"), &text, 1);
	}
	if (call->phase == ATTACH_FILL && value_is_instance(call->slots[0]))
		set_parameters(vm, value_as_instance(call->slots[0]), call->returned);
	return STEP_DONE;
}

static const Native attaching = { "attachBehavior", 1, ATTACH_PHASE_COUNT, BOUNDARY_EVENT,
	                              attach_step };

static Step attach(Window *window, int32_t number, const BehaviorRecord *behavior) {
	Vm *vm = window->player->vm;
	const Script *script = member_script(movie_member(window->movie, behavior->script));
	const Value arguments[ATTACH_ARGUMENT_COUNT] = { value_integer(number),
		                                             script ? value_of(script) : VOID_VALUE,
		                                             behaviors_parameter_text(window, behavior) };
	Step step = vm_start(vm, &attaching, arguments, ATTACH_ARGUMENT_COUNT);
	value_release(vm, arguments[ATTACH_PARAMETERS]);
	return step;
}

/* All instances are made before any has its beginSprite, so they can speak to each other then. */
enum { BEGIN_ATTACH, BEGIN_TELL, BEGIN_PHASE_COUNT };
enum { BEGIN_CHANNEL, BEGIN_BEHAVIOR, BEGIN_SLOT_COUNT };

static bool is_unstarted(const Window *window, int32_t number) {
	return window->channels[number].behaviors_span !=
	       span_at(window, number, window->playhead.frame);
}

static Step begin_step(Vm *vm, Call *call) {
	Window *window = player_current_window(vm);
	int32_t number = counter(call, BEGIN_CHANNEL);
	for (; call->phase == BEGIN_ATTACH && number <= window->channel_count; number++) {
		const SpanRecord *span =
		    is_unstarted(window, number) ? behaviors_span(window, number) : NULL;
		int32_t next = counter(call, BEGIN_BEHAVIOR);
		bool more = span && (size_t)next < span->behaviors.count;
		set_counter(vm, call, BEGIN_CHANNEL, number);
		set_counter(vm, call, BEGIN_BEHAVIOR, more ? next + 1 : 0);
		if (more)
			return attach(window, number, &span->behaviors.items[next]);
	}
	if (call->phase == BEGIN_ATTACH)
		number = 0;
	call->phase = BEGIN_TELL;
	for (; number <= window->channel_count; number++) {
		Channel *channel = &window->channels[number];
		if (!is_unstarted(window, number))
			continue;
		channel->behaviors_span = span_at(window, number, window->playhead.frame);
		set_counter(vm, call, BEGIN_CHANNEL, number + 1);
		if (has_behaviors(channel))
			return event_send_to_sprite(window, EVENT_BEGIN_SPRITE, number, (MemberRef){ 0 });
	}
	return STEP_DONE;
}

static const Native beginning = { "beginSprites", BEGIN_SLOT_COUNT, BEGIN_PHASE_COUNT,
	                              BOUNDARY_NONE, begin_step };

/* As when an endSprite says `halt`, which must not send it again. */
static bool is_ending(const Window *window) {
	FrameView view;
	return fiber_find_native(window->player->vm->fiber, &ending, &view) &&
	       view.context == window->context;
}

Step behaviors_end(Window *window, int32_t next_frame) {
	Value frame = value_integer(next_frame);
	bool due = window->player->profile.has_behaviors && next_frame != window->playhead.frame &&
	           !is_ending(window);
	return due ? vm_start(window->player->vm, &ending, &frame, 1) : STEP_DONE;
}

Step behaviors_begin(Window *window) {
	for (int32_t number = 0;
	     window->player->profile.has_behaviors && number <= window->channel_count; number++) {
		if (is_unstarted(window, number))
			return vm_start(window->player->vm, &beginning, NULL, 0);
	}
	return STEP_DONE;
}

void behaviors_register(Vm *vm) {
	((Player *)vm->host)->sprite_number_name = atom_of(vm, "spriteNum");
	vm_add_native(vm, &ending);
	vm_add_native(vm, &attaching);
	vm_add_native(vm, &beginning);
}
