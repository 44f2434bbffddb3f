/* Sprites as objects: their behaviours, their spans and messages to them. */
#include "engines/director/player/behaviors.h"

#include "engines/director/bindings/binding.h"
#include "engines/director/bindings/stage/recording.h"
#include "engines/director/cast/video_member.h"

/* A number, a sprite, or the name of its span. */
static bool value_to_channel_number(Vm *vm, Value designator, int32_t *number) {
	if (!value_is_string(designator))
		return lingo_to_integer(vm, designator, number);
	const Window *window = player_current_window(vm);
	for (*number = window->channel_count; *number > 0; --*number) {
		const SpanRecord *span = behaviors_span(window, *number);
		if (span && bytes_equal_ignoring_case(buffer_bytes(&span->name), string_bytes(designator)))
			return true;
	}
	lingo_to_integer(vm, designator, number);
	return true;
}

static Step sprite(Vm *vm, Call *call) {
	int32_t number;
	return value_to_channel_number(vm, call->args[0], &number)
	           ? call_return(call, value_immediate(VALUE_SPRITE, number))
	           : STEP_ERROR;
}

static bool value_to_name(Vm *vm, Value value, Atom *name) {
	if (!value_is_symbol(value) && !value_is_string(value))
		return vm_fail(vm, "Symbol expected");
	*name = value_is_symbol(value) ? value_as_symbol(value) : atom_intern(vm, string_bytes(value));
	return true;
}

static Step send_sprite(Vm *vm, Call *call) {
	int32_t number;
	Atom name = ATOM_NONE;
	if (!value_to_channel_number(vm, call->args[0], &number) ||
	    !value_to_name(vm, call->args[1], &name))
		return STEP_ERROR;
	return event_send_message(player_current_window(vm), EVENT_FOR_SPRITE, int_max(number, 0), name,
	                          call->args + 2, call->argc - 2);
}

static Step send_all_sprites(Vm *vm, Call *call) {
	Atom name = ATOM_NONE;
	if (!value_to_name(vm, call->args[0], &name))
		return STEP_ERROR;
	return event_send_message(player_current_window(vm), EVENT_FOR_ALL_SPRITES, EVERY_CHANNEL, name,
	                          call->args + 1, call->argc - 1);
}

static Step stop_event(Vm *vm, Call *call) {
	(void)call;
	event_stop(vm);
	return STEP_DONE;
}

static Step get_current_sprite(Vm *vm, Call *call) {
	return return_integer(call, event_current_channel(vm));
}

/* Sprite 0 has the frame's behaviour. */
static Channel *subject(Vm *vm, const Call *call) {
	Window *window = player_current_window(vm);
	int32_t number = value_as_integer(call->args[0]);
	return number == 0 ? &window->channels[0] : window_channel(window, number);
}

static const MemberKind *kind_shown(Vm *vm, const Channel *channel) {
	const Member *member = channel ? sprite_member(&channel->sprite, current_movie(vm)) : NULL;
	return member_is_video(member) ? &quicktime_kind : member ? member->kind : NULL;
}

/* `sprite(1).name()` goes to all of its behaviours that have the handler. */
static Step call_behaviors(Vm *vm, Call *call) {
	const Channel *channel = subject(vm, call);
	const MemberKind *kind = kind_shown(vm, channel);
	if (channel && !value_is_void(event_find_behavior(vm, channel, call->name)))
		return event_send_message(player_current_window(vm), EVENT_FOR_BEHAVIORS,
		                          value_as_integer(call->args[0]), call->name, call->args + 1,
		                          call->argc - 1);
	const Builtin *row = kind ? vm_find_builtin(vm, sprite_scope_of_kind(kind), call->name) : NULL;
	if (!row)
		row = vm_find_builtin(vm, SCOPE_GLOBAL, call->name);
	if (!row && kind)
		row = vm_find_builtin(vm, sprite_scope_of_kind(kind), ATOM_NONE);
	return row ? use_builtin(vm, call, row) : STEP_DONE;
}

static Value *behavior_property(Vm *vm, const Channel *channel, Atom name) {
	const List *list =
	    channel && value_is_list(channel->behaviors) ? value_as_list(channel->behaviors) : NULL;
	Value *slot = NULL;
	for (uint32_t i = 0; list && !slot && i < list->count; i++) {
		if (value_is_instance(list->items[i]))
			slot = instance_find_property(vm, value_as_instance(list->items[i]), name);
	}
	return slot;
}

/* Any other name is a property of one of its behaviours, or one that its member gives it. */
static Step use_other_property(Vm *vm, Call *call) {
	const Channel *channel = subject(vm, call);
	bool sets = call->argc > 1;
	Value *slot = behavior_property(vm, channel, call->name);
	if (slot && sets)
		value_store(vm, slot, value_retain(new_value(call)));
	if (slot)
		return call_return(call, sets ? VOID_VALUE : value_retain(*slot));
	const MemberKind *kind = kind_shown(vm, channel);
	const Property *row = vm_find_property(vm, sprite_scope_of_kind(kind), call->name);
	if (!row && kind)
		row = vm_find_property(vm, sprite_scope_of_kind(kind), ATOM_NONE);
	return use_row(vm, call, row, sets);
}

/* The list is the sprite's own, so adding to it attaches a behaviour. */
static Step get_instances(Vm *vm, Call *call) {
	Channel *channel = subject(vm, call);
	if (!channel)
		return call_return(call, list_of(vm, VALUE_LIST, NULL, 0));
	if (!value_is_list(channel->behaviors))
		value_store(vm, &channel->behaviors, list_of(vm, VALUE_LIST, NULL, 0));
	return call_return(call, value_retain(channel->behaviors));
}

static Step set_instances(Vm *vm, Call *call) {
	if (!value_is_list(new_value(call)))
		return vm_error(vm, "List expected");
	if (subject(vm, call))
		behaviors_set_list(player_current_window(vm), value_as_integer(call->args[0]),
		                   new_value(call));
	return STEP_DONE;
}

static const SpanRecord *subject_span(Vm *vm, const Call *call) {
	return subject(vm, call)
	           ? behaviors_span(player_current_window(vm), value_as_integer(call->args[0]))
	           : NULL;
}

static Step get_script_list(Vm *vm, Call *call) {
	const SpanRecord *span = subject_span(vm, call);
	List *list = list_new(vm, VALUE_LIST, 0);
	for (size_t i = 0; span && i < span->behaviors.count; i++) {
		const BehaviorRecord *behavior = &span->behaviors.items[i];
		const Value pair[] = { member_ref_value(behavior->script),
			                   behavior->parameters.size
			                       ? behaviors_parameter_text(player_current_window(vm), behavior)
			                       : value_integer(0) };
		list_append(vm, list, list_of(vm, VALUE_LIST, pair, COUNT_OF(pair)));
		value_release(vm, pair[1]);
	}
	return call_return(call, value_of(list));
}

/* `[member, parameters]`, where those are text or 0. */
static bool read_behavior(Vm *vm, Value item, BehaviorRecord *behavior) {
	const List *pair = value_is_list(item) ? value_as_list(item) : NULL;
	if (!pair || pair->count == 0)
		return vm_fail(vm, "List expected");
	if (!value_to_member_ref(vm, pair->items[0], &behavior->script))
		return false;
	if (pair->count > 1 && value_is_string(pair->items[1]))
		buffer_append(&behavior->parameters, string_bytes(pair->items[1]));
	return true;
}

static bool read_behaviors(Vm *vm, const List *list, SpanRecord *span) {
	size_t size = 0;
	for (uint32_t i = 0; i < list->count; i++) {
		BehaviorRecord behavior = { 0 };
		if (!read_behavior(vm, list->items[i], &behavior))
			return false;
		ARRAY_PUSH(span->behaviors, behavior);
		size += sizeof behavior + behavior.parameters.size;
		if (size > STRING_SIZE_LIMIT)
			return vm_fail(vm, "The list of behaviors is too long");
	}
	charge_each(vm, size, 1);
	return true;
}

/* It changes the score. The sprite gets the new instances when its span next begins. */
static Step set_script_list(Vm *vm, Call *call) {
	if (!value_is_list(call->args[1]))
		return vm_error(vm, "List expected");
	SpanRecord spare = { 0 };
	bool read = read_behaviors(vm, value_as_list(call->args[1]), &spare);
	const SpanRecord *old = subject_span(vm, call);
	if (read && old) {
		Movie *movie = current_movie(vm);
		SpanRecord *span = &movie->score.spans.items[old - movie->score.spans.items];
		SpanRecord replaced = { .behaviors = span->behaviors };
		span->behaviors = spare.behaviors;
		spare = replaced;
		movie->score_recorded = true;
	}
	span_record_free(&spare);
	return step_of(read);
}

enum { SPAN_FIRST_FRAME, SPAN_LAST_FRAME, SPAN_NAME, SPAN_SCRIPT_NUMBER };

static Step get_span_property(Vm *vm, Call *call) {
	const SpanRecord *span = subject_span(vm, call);
	if (call->variant == SPAN_NAME)
		return return_bytes(vm, call, span ? buffer_bytes(&span->name) : (Bytes){ 0 });
	if (call->variant == SPAN_SCRIPT_NUMBER)
		return return_integer(call, span && span->behaviors.count
		                                ? member_ref_number(span->behaviors.items[0].script)
		                                : 0);
	return return_integer(call, !span                               ? 0
	                            : call->variant == SPAN_FIRST_FRAME ? span->first_frame
	                                                                : span->last_frame);
}

static Step get_sprite_number(Vm *vm, Call *call) {
	(void)vm;
	return return_integer(call, value_as_integer(call->args[0]));
}

static Step get_z(Vm *vm, Call *call) {
	const Channel *channel = subject(vm, call);
	return return_integer(call, channel ? channel_z(channel, value_as_integer(call->args[0])) : 0);
}

/* VOID puts the sprite back in its channel's place. */
static Step set_z(Vm *vm, Call *call) {
	Channel *channel = subject(vm, call);
	int32_t number = value_as_integer(call->args[0]), z = number;
	if (!value_is_void(new_value(call)) && !lingo_to_integer(vm, new_value(call), &z))
		return STEP_ERROR;
	if (channel)
		channel->z_offset = (int32_t)((uint32_t)z - (uint32_t)number);
	return STEP_DONE;
}

static const Builtin builtins[] = {
	{ "sprite", 500, V_OPEN, 1, 1, sprite, 0 },
	{ "channel", 1000, V_OPEN, 1, 1, sprite, 0 },
	{ "sendSprite", 600, V_OPEN, 2, ARGS_ANY, send_sprite, 0 },
	{ "sendAllSprites", 600, V_OPEN, 1, ARGS_ANY, send_all_sprites, 0 },
	{ "stopEvent", 600, V_OPEN, 0, 0, stop_event, 0 },
};

static const Builtin methods[] = {
	{ "setScriptList", 800, V_OPEN, 2, 2, set_script_list, 0 },
	{ NULL, 600, V_OPEN, 1, ARGS_ANY, call_behaviors, 0 },
	/* `play sprite 1` is the sprite's affair, and not the playhead's. */
	{ "pause", 600, V_OPEN, 1, ARGS_ANY, call_behaviors, 0 },
	{ "play", 600, V_OPEN, 1, ARGS_ANY, call_behaviors, 0 },
};

static const Property properties[] = {
	{ "endFrame", 600, V_OPEN, get_span_property, NULL, SPAN_LAST_FRAME },
	{ "locZ", 700, V_OPEN, get_z, set_z, 0 },
	{ "name", 1000, V_OPEN, get_span_property, NULL, SPAN_NAME },
	{ "number", 1000, V_OPEN, get_sprite_number, NULL, 0 },
	{ "scriptInstanceList", 600, V_OPEN, get_instances, set_instances, 0 },
	{ "scriptList", 800, V_OPEN, get_script_list, NULL, 0 },
	{ "scriptNum", 600, V_OPEN, get_span_property, recording_set_sprite_script,
	  SPAN_SCRIPT_NUMBER },
	{ "spriteNum", 600, V_OPEN, get_sprite_number, NULL, 0 },
	{ "startFrame", 600, V_OPEN, get_span_property, NULL, SPAN_FIRST_FRAME },
	{ NULL, V_ANY, V_OPEN, use_other_property, use_other_property, 0 },
};

static const Property global_properties[] = {
	{ "currentSpriteNum", 600, V_OPEN, get_current_sprite, NULL, 0 },
};

void bind_behaviors(Vm *vm) {
	ADD_BUILTINS(vm, SCOPE_GLOBAL, builtins);
	ADD_BUILTINS(vm, VALUE_SPRITE, methods);
	ADD_PROPERTIES(vm, VALUE_SPRITE, properties);
	ADD_PROPERTIES(vm, SCOPE_GLOBAL, global_properties);
}
