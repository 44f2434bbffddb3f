#include "engines/director/player/events.h"

#include <stdlib.h>

#include "engines/director/lingo/compiler/compiler.h"
#include "engines/director/player/behaviors.h"
#include "engines/director/player/event_routes.h"
#include "engines/director/player/player.h"

/* A message's own arguments follow these. */
enum { ARGUMENT_EVENT, ARGUMENT_NAME, ARGUMENT_CHANNEL, ARGUMENT_MEMBER, ARGUMENT_COUNT };

enum {
	SLOT_STOPPED,
	SLOT_VISIT,          /* The playhead's, when the last handler was called. */
	SLOT_RECIPIENTS,     /* Those of this tier who have not had it yet, last first. */
	SLOT_CHANNEL,        /* Of the handler that is running. */
	SLOT_MOVIE_HANDLERS, /* How many have had it. */
	SLOT_RESULT,
	SLOT_COUNT
};

typedef struct {
	Window *window;
	Call *call;
	Event event;
	Atom name;
	int32_t channel;
} Delivery;

static Handler *handler_named(const Script *script, Atom name) {
	return script && name != ATOM_NONE ? script_find_handler(script, name) : NULL;
}

static Handler *handler_for(const Player *player, const Script *script, Event event) {
	return handler_named(script, player->event_names[event]);
}

/* Director 3 had no handlers in score scripts. Their bare statements still run. */
static Handler *bare_statements(const Script *script) {
	Handler *handler = script ? script_find_handler(script, ATOM_NONE) : NULL;
	return handler && handler->record->code.size > 1 ? handler : NULL;
}

static Handler *sprite_handler(const Player *player, const Script *script, Atom name) {
	Handler *handler = handler_named(script, name);
	return handler || name != player->event_names[EVENT_MOUSE_UP] ? handler
	                                                              : bare_statements(script);
}

static bool has_handler(Vm *vm, Value object, Atom name) {
	Instance *owner;
	return value_is_instance(object) &&
	       instance_find_handler(vm, value_as_instance(object), name, &owner);
}

Value event_find_behavior(Vm *vm, const Channel *channel, Atom name) {
	const List *list = value_is_list(channel->behaviors) ? value_as_list(channel->behaviors) : NULL;
	for (uint32_t i = 0; list && i < list->count; i++) {
		if (has_handler(vm, list->items[i], name))
			return list->items[i];
	}
	return VOID_VALUE;
}

/* The script in a sprite's cell, before there were behaviours. */
static Script *cell_script(const Window *window, MemberRef script) {
	return window_plays_spans(window) ? NULL : member_script(movie_member(window->movie, script));
}

bool event_sprite_hears(const Window *window, int32_t number, Event event) {
	const Player *player = window->player;
	const Channel *channel = &window->channels[number];
	Atom name = player->event_names[event];
	return !value_is_void(event_find_behavior(player->vm, channel, name)) ||
	       sprite_handler(player, cell_script(window, channel->sprite.script), name) ||
	       sprite_handler(player, member_script(sprite_member(&channel->sprite, window->movie)),
	                      name);
}

static Script *frame_script(const Window *window) {
	MemberRef script = score_record_main(&window->movie->score, window->playhead.frame)->script;
	return member_script(movie_member(window->movie, script));
}

/* A frame's bare statements stand for its exitFrame, so an `on exitFrame` silences them. Beside an
 * `on enterFrame` they run just before that instead. */
static Handler *frame_statements(const Window *window, Event event) {
	const Player *player = window->player;
	const Script *script = frame_script(window);
	if (!player->profile.has_hierarchy)
		return bare_statements(script);
	Event due =
	    handler_for(player, script, EVENT_ENTER_FRAME) ? EVENT_ENTER_FRAME : EVENT_EXIT_FRAME;
	return event == due && !handler_for(player, script, EVENT_EXIT_FRAME) ? bare_statements(script)
	                                                                      : NULL;
}

bool event_is_heard(Window *window, Event event) {
	const Player *player = window->player;
	return handler_for(player, frame_script(window), event) ||
	       cast_set_find_handler(&window->movie->casts, player->event_names[event], 0);
}

/* Each is an object and its companion: a sprite's channel, or the timeout that aims at it. */
static void add_recipient(const Delivery *delivery, Value object, Value companion) {
	Vm *vm = delivery->window->player->vm;
	Value *slot = &delivery->call->slots[SLOT_RECIPIENTS];
	if (!has_handler(vm, object, delivery->name))
		return;
	if (!value_is_list(*slot))
		value_store(vm, slot, list_of(vm, VALUE_LIST, NULL, 0));
	list_append(vm, value_as_list(*slot), value_retain(object));
	list_append(vm, value_as_list(*slot), value_retain(companion));
}

static void add_behaviors(const Delivery *delivery, int32_t number) {
	Value behaviors = delivery->window->channels[number].behaviors;
	for (uint32_t i = value_is_list(behaviors) ? value_as_list(behaviors)->count : 0; i-- > 0;) {
		Value behavior = value_as_list(behaviors)->items[i];
		behavior_adopt(delivery->window->player->vm, behavior, number);
		add_recipient(delivery, behavior, value_integer(number));
	}
}

static void add_sprites(const Delivery *delivery) {
	const Window *window = delivery->window;
	if (delivery->channel != EVERY_CHANNEL) {
		/* Channel 0 is the frame's, which has a tier of its own on the longer routes. */
		bool ends_here = event_ends_at_sprite(delivery->event);
		if (delivery->channel >= (ends_here ? 0 : 1) && delivery->channel <= window->channel_count)
			add_behaviors(delivery, delivery->channel);
		return;
	}
	for (int32_t number = window->channel_count; number > 0; number--) {
		if (!value_is_void(window->channels[number].behaviors))
			add_behaviors(delivery, number);
	}
}

static void add_timer_targets(const Delivery *delivery) {
	const Timers *timers = &delivery->window->player->timers;
	for (size_t i = timers->count; i-- > 0;) {
		if (timers->items[i].window == delivery->window->context)
			add_recipient(delivery, timers->items[i].target, timers->items[i].object);
	}
}

static Handler *member_handler(const Delivery *delivery, const SpriteRecord *sprite) {
	const Window *window = delivery->window;
	Value given = call_argument(delivery->call, ARGUMENT_MEMBER);
	MemberRef ref = { value_member_cast(given), value_as_integer(given) };
	Member *member = delivery->event == EVENT_MOUSE_UP ? movie_member(window->movie, ref)
	                 : sprite                          ? sprite_member(sprite, window->movie)
	                                                   : NULL;
	return sprite_handler(window->player, member_script(member), delivery->name);
}

/* The tier stays open while there may be more, as `pass` goes on to the next movie script. */
static Handler *next_movie_handler(const Delivery *delivery) {
	Call *call = delivery->call;
	int32_t called = value_as_integer(call->slots[SLOT_MOVIE_HANDLERS]);
	Handler *handler = delivery->name ? cast_set_find_handler(&delivery->window->movie->casts,
	                                                          delivery->name, (uint32_t)called)
	                                  : NULL;
	if (handler) {
		call->phase = TIER_MOVIE;
		value_store(delivery->window->player->vm, &call->slots[SLOT_MOVIE_HANDLERS],
		            value_integer(called + 1));
	}
	return handler;
}

/* Gives the tier's plain handler, or adds its objects to the recipients. Each tier is looked up
 * when its turn comes, as the handlers before it may have changed things. */
static Handler *open_tier(const Delivery *delivery, Tier tier) {
	Window *window = delivery->window;
	const Player *player = window->player;
	const Channel *channel = window_channel(window, delivery->channel);
	const SpriteRecord *sprite =
	    channel && channel->sprite.type != SPRITE_TYPE_NONE ? &channel->sprite : NULL;
	switch (tier) {
	case TIER_PRIMARY: {
		Value script = player->primary[delivery->event].script;
		return value_is_void(script) ? NULL : bare_statements(value_as_script(script));
	}
	case TIER_TIMERS:
		add_timer_targets(delivery);
		return NULL;
	case TIER_SPRITE:
		if (player->profile.has_behaviors)
			add_sprites(delivery);
		return sprite ? sprite_handler(player, cell_script(window, sprite->script), delivery->name)
		              : NULL;
	case TIER_MEMBER:
		return member_handler(delivery, sprite);
	case TIER_FRAME_STATEMENTS:
		return frame_statements(window, delivery->event);
	case TIER_FRAME: {
		add_behaviors(delivery, 0);
		Handler *handler = window_plays_spans(window) || !player->profile.has_hierarchy
		                       ? NULL
		                       : handler_named(frame_script(window), delivery->name);
		return handler || delivery->event != EVENT_EXIT_FRAME
		           ? handler
		           : frame_statements(window, EVENT_EXIT_FRAME);
	}
	default:
		return next_movie_handler(delivery);
	}
}

static void note_call(const Delivery *delivery, int32_t channel) {
	Vm *vm = delivery->window->player->vm;
	Value *slots = delivery->call->slots;
	value_store(vm, &slots[SLOT_VISIT], value_integer((int32_t)delivery->window->playhead.visit));
	value_store(vm, &slots[SLOT_CHANNEL], value_integer(channel));
	vm_changed(vm);
}

static bool has_recipients(const Call *call) {
	Value recipients = call->slots[SLOT_RECIPIENTS];
	return value_is_list(recipients) && value_as_list(recipients)->count >= 2;
}

static Step call_recipient(const Delivery *delivery) {
	Vm *vm = delivery->window->player->vm;
	const Call *call = delivery->call;
	List *recipients = value_as_list(call->slots[SLOT_RECIPIENTS]);
	Value object = recipients->items[recipients->count - 2];
	Value companion = recipients->items[recipients->count - 1];
	bool is_sprite = value_is_integer(companion);
	note_call(delivery, is_sprite ? value_as_integer(companion) : 0);
	Step step = is_sprite ? vm_call_method(vm, object, delivery->name, call->args + ARGUMENT_COUNT,
	                                       call->argc - ARGUMENT_COUNT)
	                      : vm_call_method(vm, object, delivery->name, &companion, 1);
	list_remove(vm, recipients, recipients->count - 1);
	list_remove(vm, recipients, recipients->count - 1);
	return step;
}

/* Once there were behaviours, a member's script got a `me` like theirs. */
static Step call_plain(const Delivery *delivery, Tier tier, Handler *handler) {
	const Player *player = delivery->window->player;
	const Call *call = delivery->call;
	note_call(delivery, tier == TIER_SPRITE || tier == TIER_MEMBER ? delivery->channel : 0);
	uint32_t takes_me = tier == TIER_MEMBER && player->profile.has_behaviors;
	uint32_t count = call->argc - ARGUMENT_COUNT + takes_me;
	Value *arguments = memory_copy(call->args + ARGUMENT_COUNT - takes_me, count, sizeof(Value));
	if (takes_me)
		arguments[0] = value_of(handler->script);
	Step step = vm_call_handler(player->vm, handler, NULL, arguments, count);
	free(arguments);
	return step;
}

static Event event_of(Value value) {
	uint32_t number = (uint32_t)value_as_integer(value);
	return number < EVENT_COUNT ? (Event)number : EVENT_COUNT;
}

/* A frame's event ends when a handler has taken the playhead to another, which has had its own. */
static bool is_overtaken(const Delivery *delivery) {
	const Window *window = delivery->window;
	Value visit = delivery->call->slots[SLOT_VISIT];
	if (value_is_void(visit) || value_as_integer(visit) == (int32_t)window->playhead.visit)
		return false;
	if (!window->player->profile.has_behaviors)
		return delivery->call->phase == TIER_FRAME && delivery->event == EVENT_ENTER_FRAME;
	return event_is_for_all_sprites(delivery->event) && !event_is_message(delivery->event);
}

static Step finish(const Delivery *delivery, bool got_through) {
	Call *call = delivery->call;
	return call_return(call, event_is_message(delivery->event)
	                             ? value_take(&call->slots[SLOT_RESULT])
	                             : value_boolean(got_through));
}

static Step deliver(const Delivery *delivery) {
	Vm *vm = delivery->window->player->vm;
	Call *call = delivery->call;
	if (is_overtaken(delivery))
		return finish(delivery, false);
	while (!has_recipients(call)) {
		if (!value_is_void(call->slots[SLOT_STOPPED]) || call->phase == TIER_END)
			return finish(delivery, value_is_void(call->slots[SLOT_STOPPED]));
		Tier tier = (Tier)call->phase++;
		if (!(event_route(&delivery->window->player->profile, delivery->event) >> tier & 1))
			continue;
		Handler *handler = open_tier(delivery, tier);
		if ((handler || has_recipients(call)) && !event_passes_unasked(delivery->event, tier))
			value_store(vm, &call->slots[SLOT_STOPPED], value_boolean(true));
		if (handler)
			return call_plain(delivery, tier, handler);
	}
	return call_recipient(delivery);
}

/* `the alertHook` hears of each script error, except for its own. */
static Step alert_hook_step(Vm *vm, Call *call) {
	const Player *player = call->host;
	if (call->phase++ > 0)
		return STEP_DONE;
	return vm_call_method(vm, player->values[PLAYER_ALERT_HOOK], atom_of(vm, "alertHook"),
	                      call->args, call->argc);
}

static const Native alert_hook = { "alertHook", 0, 2, BOUNDARY_EVENT, alert_hook_step };

static Step after_error(const Delivery *delivery) {
	const Player *player = delivery->window->player;
	Vm *vm = player->vm;
	FrameView view;
	if (!has_recipients(delivery->call) &&
	    !event_passes_unasked(delivery->event, (Tier)(delivery->call->phase - 1)))
		delivery->call->phase = TIER_END;
	if (!value_is_instance(player->values[PLAYER_ALERT_HOOK]) ||
	    fiber_find_native(vm->fiber, &alert_hook, &view))
		return deliver(delivery);
	const Value texts[] = { string_of(vm, "Script runtime error"),
		                    string_of(vm, vm->error.message) };
	Step step = vm_start(vm, &alert_hook, texts, COUNT_OF(texts));
	value_release(vm, texts[0]);
	value_release(vm, texts[1]);
	return step;
}

static Step delivery_step(Vm *vm, Call *call) {
	Value name = call_argument(call, ARGUMENT_NAME);
	Delivery delivery = { player_current_window(vm), call,
		                  event_of(call_argument(call, ARGUMENT_EVENT)),
		                  value_is_symbol(name) ? value_as_symbol(name) : ATOM_NONE,
		                  value_as_integer(call_argument(call, ARGUMENT_CHANNEL)) };
	if (delivery.event == EVENT_COUNT || call->argc < ARGUMENT_COUNT)
		return STEP_DONE;
	if (call->outcome == OUTCOME_RETURNED && !value_is_void(call->returned))
		value_store(vm, &call->slots[SLOT_RESULT], value_retain(call->returned));
	return call->outcome == OUTCOME_ERROR ? after_error(&delivery) : deliver(&delivery);
}

static const Native delivery = { "event", SLOT_COUNT, TIER_COUNT, BOUNDARY_EVENT, delivery_step };

static Step start(Window *window, const Value *header, const Value *args, uint32_t argc) {
	Value *all = memory_new(ARGUMENT_COUNT + argc, sizeof *all);
	memcpy(all, header, ARGUMENT_COUNT * sizeof *all);
	if (argc > 0)
		memcpy(all + ARGUMENT_COUNT, args, argc * sizeof *all);
	Step step = vm_start(window->player->vm, &delivery, all, ARGUMENT_COUNT + argc);
	free(all);
	return step;
}

Step event_send_to_sprite(Window *window, Event event, int32_t channel, MemberRef member) {
	const Value header[ARGUMENT_COUNT] = { value_integer((int32_t)event),
		                                   value_symbol(window->player->event_names[event]),
		                                   value_integer(channel),
		                                   value_member((uint16_t)member.cast, member.number) };
	return start(window, header, NULL, 0);
}

Step event_send(Window *window, Event event) {
	bool to_all = event_is_for_all_sprites(event);
	return event_send_to_sprite(window, event, to_all ? EVERY_CHANNEL : 0, (MemberRef){ 0 });
}

Step event_send_message(Window *window, Event route, int32_t channel, Atom name, const Value *args,
                        uint32_t argc) {
	const Value header[ARGUMENT_COUNT] = { value_integer((int32_t)route), value_symbol(name),
		                                   value_integer(channel), value_member(0, 0) };
	return start(window, header, args, argc);
}

void event_set_passing(Vm *vm, bool passing) {
	FrameView view;
	if (fiber_find_native(vm->fiber, &delivery, &view))
		value_store(vm, &view.slots[SLOT_STOPPED], passing ? VOID_VALUE : value_boolean(true));
}

void event_stop(Vm *vm) {
	FrameView view;
	event_set_passing(vm, false);
	if (fiber_find_native(vm->fiber, &delivery, &view))
		value_store(vm, &view.slots[SLOT_RECIPIENTS], VOID_VALUE);
}

Event event_current(const Vm *vm) {
	FrameView view;
	for (size_t depth = 0; fiber_frame(vm->fiber, depth, &view); depth++) {
		if (view.native == &delivery && view.argc > ARGUMENT_EVENT &&
		    !event_is_message(event_of(view.args[ARGUMENT_EVENT])))
			return event_of(view.args[ARGUMENT_EVENT]);
	}
	return EVENT_COUNT;
}

bool event_is_starting(const Vm *vm, Atom *name, int32_t *channel) {
	FrameView view;
	if (!fiber_frame(vm->fiber, 0, &view) || view.native != &delivery || view.phase != 0 ||
	    view.argc < ARGUMENT_COUNT || !value_is_symbol(view.args[ARGUMENT_NAME]))
		return false;
	*name = value_as_symbol(view.args[ARGUMENT_NAME]);
	*channel = value_as_integer(view.args[ARGUMENT_CHANNEL]);
	return true;
}

int32_t event_current_channel(const Vm *vm) {
	FrameView view;
	return fiber_find_native(vm->fiber, &delivery, &view)
	           ? value_as_integer(view.slots[SLOT_CHANNEL])
	           : 0;
}

Value event_compile(Vm *vm, Bytes source, const char *name) {
	CompileOptions options = { .mode = COMPILE_STATEMENTS,
		                       .version = vm->profile.version,
		                       .encoding = vm->profile.encoding,
		                       .undeclared_are_global = true };
	CompileError error;
	ScriptRecord *record = compiler_compile(source, &options, &error);
	if (!record) {
		vm_fail(vm, "%s in \"%.*s\"", error.message, (int)bytes_slice(source, 0, 200).size,
		        source.size ? (const char *)source.data : "");
		return VOID_VALUE;
	}
	Value script = value_of(script_new(vm, record, bytes_of_text(name), VOID_VALUE));
	script_record_release(record);
	return script;
}

void events_register(Player *player) {
	vm_add_native(player->vm, &delivery);
	vm_add_native(player->vm, &alert_hook);
	for (size_t i = 0; i < EVENT_COUNT; i++)
		player->event_names[i] = atom_of(player->vm, event_name((Event)i));
}
