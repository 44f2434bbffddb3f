/* The playhead, the score's main channels and the passing of events. */
#include <stdlib.h>

#include "engines/director/bindings/binding.h"
#include "engines/director/bindings/stage/recording.h"
#include "engines/director/player/frame_change.h"
#include "engines/director/player/navigation.h"
#include "engines/director/player/playhead.h"

enum { MARKER_NS = 16 }; /* To list one. */

enum { GO_JUMP, GO_PLAY };

/* `go loop`, `go next` and `go previous` arrive as symbols. */
static Value resolve_relative(Vm *vm, const Window *window, Value frame) {
	static const char *const words[] = { "previous", "loop", "next" };
	int32_t word = value_is_symbol(frame) ? value_choice(vm, frame, words, COUNT_OF(words)) : -1;
	if (word < 0)
		return frame;
	return value_integer(movie_marker_near(window->movie, window->playhead.frame, word - 1));
}

static Step go(Vm *vm, Call *call) {
	Window *window = player_current_window(vm);
	if (call->argc == 0)
		return navigation_play_done(window);
	char *path = NULL;
	if (call->argc > 1) {
		budget_charge(vm, FILE_SEARCH_NS);
		path = value_to_movie_file(vm, call->args[1], "Movie");
		if (!path)
			return STEP_ERROR;
	}
	Value frame = resolve_relative(vm, window, call->args[0]);
	Step step = (call->variant == GO_PLAY ? navigation_play : navigation_go)(window, frame, path);
	free(path);
	return step;
}

static Step go_to_marker(Vm *vm, Call *call) {
	Window *window = player_current_window(vm);
	int32_t frame = movie_marker_near(window->movie, window->playhead.frame, call->variant);
	return navigation_go(window, value_integer(frame), NULL);
}

static Step set_paused(Vm *vm, Call *call) {
	playhead_set_paused(player_current_window(vm), call->variant);
	return STEP_DONE;
}

static Step delay(Vm *vm, Call *call) {
	int32_t ticks;
	if (!lingo_to_integer(vm, call->args[0], &ticks))
		return STEP_ERROR;
	player_current_window(vm)->playhead.delay_end = vm->now_ns + time_from_ticks(ticks);
	return STEP_DONE;
}

static Step update_stage(Vm *vm, Call *call) {
	(void)call;
	return frame_change_update_stage(player_current_window(vm));
}

static Step stop(Vm *vm, Call *call) {
	return navigation_stop(player_current_window(vm), RUN_QUIT, call->variant);
}

static Step marker(Vm *vm, Call *call) {
	const Window *window = player_current_window(vm);
	if (value_is_string(call->args[0]))
		return return_integer(call, movie_find_marker(window->movie, string_bytes(call->args[0])));
	int32_t offset;
	if (!lingo_to_integer(vm, call->args[0], &offset))
		return STEP_ERROR;
	return return_integer(call, movie_marker_near(window->movie, window->playhead.frame, offset));
}

static Step puppet_tempo(Vm *vm, Call *call) {
	int32_t rate;
	if (!lingo_to_integer(vm, call->args[0], &rate))
		return STEP_ERROR;
	player_current_window(vm)->playhead.puppet_rate = int_max(rate, 0);
	return STEP_DONE;
}

static Step puppet_transition(Vm *vm, Call *call) {
	enum { QUARTER_SECOND_MS = 250, LONGEST_QUARTERS = 120 };
	int32_t type, quarters, chunk_size, changing_area;
	if (value_type(call->args[0]) == VALUE_MEMBER) {
		const Member *member = value_to_member(vm, call->args[0]);
		if (member_is(member, MEMBER_TRANSITION))
			player_current_window(vm)->playhead.puppet_transition = member->record.transition;
		return step_of(member != NULL);
	}
	if (!integer_argument(vm, call, 0, 0, &type) || !integer_argument(vm, call, 1, 1, &quarters) ||
	    !integer_argument(vm, call, 2, 1, &chunk_size) ||
	    !integer_argument(vm, call, 3, false, &changing_area))
		return STEP_ERROR;
	player_current_window(vm)->playhead.puppet_transition = (TransitionRecord){
		.type = (uint8_t)int_clamp(type, 0, UINT8_MAX),
		.chunk_size = (uint8_t)int_clamp(chunk_size, 1, UINT8_MAX),
		.duration_ms = (uint16_t)(int_clamp(quarters, 0, LONGEST_QUARTERS) * QUARTER_SECOND_MS),
		.changing_area_only = changing_area != 0
	};
	return STEP_DONE;
}

static Step pass(Vm *vm, Call *call) {
	(void)call;
	event_set_passing(vm, true);
	return STEP_ABORT;
}

static Step dont_pass_event(Vm *vm, Call *call) {
	(void)call;
	event_set_passing(vm, false);
	return STEP_DONE;
}

static Step get_frame_number(Vm *vm, Call *call) {
	const Window *window = player_current_window(vm);
	const Playhead *playhead = &window->playhead;
	const Movie *movie = window->movie;
	const MainChannels *cells = score_record_main(&movie->score, playhead->frame);
	switch ((FrameProperty)call->variant) {
	case FRAME_NUMBER:
		return return_integer(call, playhead->frame);
	case FRAME_LAST:
		return return_integer(call, movie_frame_count(movie));
	case FRAME_PALETTE:
		return return_integer(call, movie_settings_at(movie, playhead->frame)->palette.number);
	case FRAME_SCRIPT:
		return return_integer(call, member_ref_number(cells->script));
	case FRAME_SOUND_1:
	case FRAME_SOUND_2:
		return return_integer(call,
		                      member_ref_number(cells->sounds[call->variant - FRAME_SOUND_1]));
	case FRAME_TRANSITION:
		return return_integer(call, member_ref_number(cells->transition_member));
	case FRAME_LAST_CHANNEL:
		return return_integer(call, window->channel_count);
	case FRAME_TEMPO:
		return return_integer(call, playhead_rate(playhead));
	default:
		return return_integer(call, playhead->paused);
	}
}

static Step get_frame_label(Vm *vm, Call *call) {
	const Window *window = player_current_window(vm);
	const Marker *here = movie_marker_at(window->movie, window->playhead.frame);
	return here ? return_bytes(vm, call, buffer_bytes(&here->name)) : return_integer(call, 0);
}

static Step get_label_list(Vm *vm, Call *call) {
	const Movie *movie = current_movie(vm);
	Buffer list = { 0 };
	for (size_t i = 0; i < movie->markers.count; i++) {
		buffer_append(&list, buffer_bytes(&movie->markers.items[i].name));
		buffer_append_byte(&list, '\r');
	}
	budget_charge_media(vm, movie->markers.count * MARKER_NS);
	return return_buffer(vm, call, &list);
}

static Step get_marker_list(Vm *vm, Call *call) {
	const Movie *movie = current_movie(vm);
	budget_charge_media(vm, movie->markers.count * MARKER_NS);
	PropList *list = prop_list_new(vm, 0);
	for (size_t i = 0; i < movie->markers.count; i++)
		prop_list_append(vm, list, value_integer(movie->markers.items[i].frame),
		                 string_new(vm, buffer_bytes(&movie->markers.items[i].name)));
	return call_return(call, value_of(list));
}

static Step get_primary_handler(Vm *vm, Call *call) {
	const Player *player = call->host;
	Value text = player->primary[call->variant].text;
	return call_return(call, value_is_void(text) ? string_of(vm, "") : value_retain(text));
}

static Step set_primary_handler(Vm *vm, Call *call) {
	Player *player = call->host;
	PrimaryHandler *primary = &player->primary[call->variant];
	Value text = new_value(call), script = VOID_VALUE;
	if (!value_is_string(text)) {
		text = VOID_VALUE;
	} else if (value_is_string(primary->text) &&
	           bytes_equal(string_bytes(text), string_bytes(primary->text))) {
		return STEP_DONE;
	} else if (string_bytes(text).size > 0) {
		charge_each(vm, string_bytes(text).size, TEXT_WORK);
		script = event_compile(vm, string_bytes(text), atom_text(vm, call->name));
		if (value_is_void(script))
			return STEP_ERROR;
	}
	value_store(vm, &primary->text, value_retain(text));
	value_store(vm, &primary->script, script);
	return STEP_DONE;
}

static const Builtin builtins[] = {
	{ "go", V_ANY, V_OPEN, 1, 2, go, GO_JUMP },
	{ "play", V_ANY, V_OPEN, 0, 2, go, GO_PLAY },
	{ "goLoop", 1000, V_OPEN, 0, 0, go_to_marker, 0 },
	{ "goNext", 1000, V_OPEN, 0, 0, go_to_marker, 1 },
	{ "goPrevious", 1000, V_OPEN, 0, 0, go_to_marker, -1 },
	{ "pause", V_ANY, V_OPEN, 0, 0, set_paused, true },
	{ "continue", V_ANY, V_OPEN, 0, 0, set_paused, false },
	{ "delay", V_ANY, V_OPEN, 1, 1, delay, 0 },
	{ "updateStage", V_ANY, V_OPEN, 0, 0, update_stage, 0 },
	{ "halt", V_ANY, V_OPEN, 0, 0, stop, true },
	{ "quit", V_ANY, V_OPEN, 0, 0, stop, false },
	{ "restart", V_ANY, V_OPEN, 0, 0, stop, false },
	{ "shutDown", V_ANY, V_OPEN, 0, 0, stop, false },
	{ "marker", V_ANY, V_OPEN, 1, 1, marker, 0 },
	{ "label", V_ANY, V_OPEN, 1, 1, marker, 0 },
	{ "puppetTempo", V_ANY, V_OPEN, 1, 1, puppet_tempo, 0 },
	{ "puppetTransition", V_ANY, V_OPEN, 1, 4, puppet_transition, 0 },
	{ "pass", V_ANY, V_OPEN, 0, 0, pass, 0 },
	{ "dontPassEvent", V_ANY, V_OPEN, 0, 0, dont_pass_event, 0 },
};

static const Property properties[] = {
	{ "frame", V_ANY, V_OPEN, get_frame_number, NULL, FRAME_NUMBER },
	{ "lastFrame", V_ANY, V_OPEN, get_frame_number, NULL, FRAME_LAST },
	{ "framePalette", V_ANY, V_OPEN, get_frame_number, recording_set_frame_property,
	  FRAME_PALETTE },
	{ "frameScript", V_ANY, V_OPEN, get_frame_number, recording_set_frame_property, FRAME_SCRIPT },
	{ "frameTempo", V_ANY, V_OPEN, get_frame_number, recording_set_frame_property, FRAME_TEMPO },
	{ "pauseState", V_ANY, V_OPEN, get_frame_number, NULL, FRAME_PAUSED },
	{ "frameSound1", 500, V_OPEN, get_frame_number, recording_set_frame_property, FRAME_SOUND_1 },
	{ "frameSound2", 500, V_OPEN, get_frame_number, recording_set_frame_property, FRAME_SOUND_2 },
	{ "frameTransition", 500, V_OPEN, get_frame_number, recording_set_frame_property,
	  FRAME_TRANSITION },
	{ "lastChannel", 700, V_OPEN, get_frame_number, NULL, FRAME_LAST_CHANNEL },
	{ "markerList", 800, V_OPEN, get_marker_list, NULL, 0 },
	{ "frameLabel", V_ANY, V_OPEN, get_frame_label, recording_set_frame_label, 0 },
	{ "labelList", V_ANY, V_OPEN, get_label_list, NULL, 0 },
	{ "mouseDownScript", V_ANY, V_OPEN, get_primary_handler, set_primary_handler,
	  EVENT_MOUSE_DOWN },
	{ "mouseUpScript", V_ANY, V_OPEN, get_primary_handler, set_primary_handler, EVENT_MOUSE_UP },
	{ "keyDownScript", V_ANY, V_OPEN, get_primary_handler, set_primary_handler, EVENT_KEY_DOWN },
	{ "keyUpScript", V_ANY, V_OPEN, get_primary_handler, set_primary_handler, EVENT_KEY_UP },
	{ "timeoutScript", V_ANY, V_OPEN, get_primary_handler, set_primary_handler, EVENT_TIMEOUT },
};

void bind_playback(Vm *vm) {
	ADD_BUILTINS(vm, SCOPE_GLOBAL, builtins);
	ADD_PROPERTIES(vm, SCOPE_GLOBAL, properties);
}
