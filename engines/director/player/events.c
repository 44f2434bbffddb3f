#include "engines/director/player/events.h"

#include "engines/director/lingo/compiler/compiler.h"
#include "engines/director/player/player.h"

/* The phases of a delivery. */
typedef enum {
	TIER_PRIMARY,
	TIER_SPRITE,
	TIER_MEMBER,
	TIER_FRAME_STATEMENTS,
	TIER_FRAME,
	TIER_MOVIE,
	TIER_END,
	TIER_COUNT
} Tier;

enum { ARGUMENT_EVENT, ARGUMENT_CHANNEL, ARGUMENT_MEMBER, ARGUMENT_COUNT };
enum { SLOT_STOPPED, SLOT_FRAME, SLOT_COUNT };

static const struct {
	const char *name;
	Tier first;
} events[EVENT_COUNT] = {
	[EVENT_MOUSE_DOWN] = { "mouseDown", TIER_PRIMARY },
	[EVENT_MOUSE_UP] = { "mouseUp", TIER_PRIMARY },
	[EVENT_KEY_DOWN] = { "keyDown", TIER_PRIMARY },
	[EVENT_KEY_UP] = { "keyUp", TIER_PRIMARY },
	[EVENT_TIMEOUT] = { "timeout", TIER_PRIMARY },
	[EVENT_IDLE] = { "idle", TIER_FRAME },
	[EVENT_ENTER_FRAME] = { "enterFrame", TIER_FRAME_STATEMENTS },
	[EVENT_EXIT_FRAME] = { "exitFrame", TIER_FRAME },
	[EVENT_STEP_MOVIE] = { "stepMovie", TIER_MOVIE },
	[EVENT_START_MOVIE] = { "startMovie", TIER_MOVIE },
	[EVENT_STOP_MOVIE] = { "stopMovie", TIER_MOVIE },
};

static Handler *handler_for(const Player *player, const Script *script, Event event) {
	return script ? script_find_handler(script, player->event_names[event]) : NULL;
}

/* Director 3 had no handlers in score scripts. Their bare statements still run. */
static Handler *bare_statements(const Script *script) {
	return script ? script_find_handler(script, ATOM_NONE) : NULL;
}

static Handler *sprite_handler(const Player *player, const Script *script, Event event) {
	Handler *handler = handler_for(player, script, event);
	return handler || event != EVENT_MOUSE_UP ? handler : bare_statements(script);
}

bool event_hears_clicks(const Player *player, const Script *script) {
	return sprite_handler(player, script, EVENT_MOUSE_DOWN) ||
	       sprite_handler(player, script, EVENT_MOUSE_UP);
}

static Script *frame_script(const Window *window) {
	const Movie *movie = window->movie;
	MemberRef script = score_record_main(&movie->score, window->playhead.frame)->script;
	return member_script(movie_member(movie, script));
}

/* A frame's bare statements stand for its exitFrame, so an `on exitFrame` silences them. Beside an
 * `on enterFrame` they run just before that instead. */
static Handler *frame_statements(const Window *window, Event event) {
	const Player *player = window->player;
	const Script *script = frame_script(window);
	Event due =
	    handler_for(player, script, EVENT_ENTER_FRAME) ? EVENT_ENTER_FRAME : EVENT_EXIT_FRAME;
	return event == due && !handler_for(player, script, EVENT_EXIT_FRAME) ? bare_statements(script)
	                                                                      : NULL;
}

static Handler *frame_handler(const Window *window, Event event) {
	Handler *handler = handler_for(window->player, frame_script(window), event);
	return handler || event != EVENT_EXIT_FRAME ? handler : frame_statements(window, event);
}

static Handler *movie_handler(const Window *window, Event event) {
	return cast_set_find_handler(&window->movie->casts, window->player->event_names[event]);
}

bool event_is_heard(Window *window, Event event) {
	return frame_handler(window, event) || movie_handler(window, event);
}

/* Each tier is looked up when its turn comes, as the handlers before it may have changed things. */
static Handler *handler_at(Window *window, Tier tier, Event event, const Call *call) {
	const Player *player = window->player;
	const Channel *channel =
	    window_channel(window, value_as_integer(call_argument(call, ARGUMENT_CHANNEL)));
	const SpriteRecord *sprite =
	    channel && channel->sprite.type != SPRITE_TYPE_NONE ? &channel->sprite : NULL;
	switch (tier) {
	case TIER_PRIMARY: {
		Value script =
		    (int)event < PRIMARY_EVENT_COUNT ? player->primary[event].script : VOID_VALUE;
		return value_is_void(script) ? NULL : bare_statements(value_as_script(script));
	}
	case TIER_SPRITE: {
		Member *script = sprite ? movie_member(window->movie, sprite->script) : NULL;
		return sprite_handler(player, member_script(script), event);
	}
	case TIER_MEMBER: {
		Value given = call_argument(call, ARGUMENT_MEMBER);
		MemberRef ref = { value_member_cast(given), value_as_integer(given) };
		Member *member = event == EVENT_MOUSE_UP ? movie_member(window->movie, ref)
		                 : sprite                ? sprite_member(sprite, window->movie)
		                                         : NULL;
		return sprite_handler(player, member_script(member), event);
	}
	case TIER_FRAME_STATEMENTS:
		return event == EVENT_ENTER_FRAME ? frame_statements(window, event) : NULL;
	case TIER_FRAME:
		return frame_handler(window, event);
	default:
		return movie_handler(window, event);
	}
}

static Event event_of(Value value) {
	uint32_t number = (uint32_t)value_as_integer(value);
	return number < EVENT_COUNT ? (Event)number : EVENT_COUNT;
}

static Step delivery_step(Vm *vm, Call *call) {
	Window *window = player_current_window(vm);
	Event event = event_of(call_argument(call, ARGUMENT_EVENT));
	Value frame = value_integer(window->playhead.frame);
	/* Bare statements that went elsewhere have had that frame entered already. */
	bool overtaken = call->phase == TIER_FRAME && !value_same(call->slots[SLOT_FRAME], frame);
	if (event == EVENT_COUNT || overtaken || call->outcome == OUTCOME_ERROR ||
	    !value_is_void(call->slots[SLOT_STOPPED]))
		return call_return(call, value_boolean(false));

	if (call->phase < events[event].first)
		call->phase = events[event].first;
	while (call->phase < TIER_END) {
		Tier tier = (Tier)call->phase++;
		Handler *handler = handler_at(window, tier, event, call);
		if (!handler)
			continue;
		bool passes_unasked = tier == TIER_PRIMARY || tier == TIER_FRAME_STATEMENTS;
		value_store(vm, &call->slots[SLOT_STOPPED],
		            passes_unasked ? VOID_VALUE : value_boolean(true));
		value_store(vm, &call->slots[SLOT_FRAME], frame);
		vm_changed(vm);
		return vm_call_handler(vm, handler, NULL, NULL, 0);
	}
	return call_return(call, value_boolean(true));
}

static const Native delivery = { "event", SLOT_COUNT, TIER_COUNT, BOUNDARY_EVENT, delivery_step };

Step event_send_to_sprite(Window *window, Event event, int32_t channel, MemberRef member) {
	const Value arguments[ARGUMENT_COUNT] = { value_integer((int32_t)event), value_integer(channel),
		                                      value_member((uint16_t)member.cast, member.number) };
	return vm_start(window->player->vm, &delivery, arguments, ARGUMENT_COUNT);
}

Step event_send(Window *window, Event event) {
	return event_send_to_sprite(window, event, 0, (MemberRef){ 0 });
}

void event_set_passing(Vm *vm, bool passing) {
	FrameView view;
	if (fiber_find_native(vm->fiber, &delivery, &view))
		value_store(vm, &view.slots[SLOT_STOPPED], passing ? VOID_VALUE : value_boolean(true));
}

Event event_current(const Vm *vm) {
	FrameView view;
	bool found = fiber_find_native(vm->fiber, &delivery, &view) && view.argc > ARGUMENT_EVENT;
	return found ? event_of(view.args[ARGUMENT_EVENT]) : EVENT_COUNT;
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
	for (size_t i = 0; i < EVENT_COUNT; i++)
		player->event_names[i] = atom_of(player->vm, events[i].name);
}
