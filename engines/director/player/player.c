#include "engines/director/player/player.h"

#include <stdlib.h>

#include "engines/director/lingo/sync.h"
#include "engines/director/player/behaviors.h"
#include "engines/director/player/cycle.h"
#include "engines/director/player/frame_change.h"
#include "engines/director/player/linked_movie.h"
#include "engines/director/player/navigation.h"
#include "engines/director/player/system/machine.h"
#include "engines/director/player/video/videos.h"
#include "engines/director/player/window_stack.h"

static const int32_t first_settings[SETTING_COUNT] = {
	[SETTING_CENTER_STAGE] = true,     [SETTING_FULL_COLOR_PERMIT] = true,
	[SETTING_IMAGE_DIRECT] = true,     [SETTING_SEARCH_CURRENT_FOLDER] = true,
	[SETTING_TIMEOUT_KEY_DOWN] = true, [SETTING_TIMEOUT_LENGTH] = 3 * 60 * TICKS_PER_SECOND,
	[SETTING_TIMEOUT_MOUSE] = true,
};

Player *player_new(const Host *host, const PlayerSetup *setup, Sandbox *sandbox, Locator *locator,
                   const LingoHost *lingo_host) {
	Player *player = memory_new(1, sizeof *player);
	LingoProfile lingo = lingo_profile(setup->version, setup->platform);
	lingo.encoding = setup->encoding;
	player->pace = setup->pace;
	lingo.bytecode_ns = (uint32_t)player_work_time(player, lingo.bytecode_ns);
	Vm *vm = vm_new(lingo, host->console, lingo_host, player);
	vm->probe = host->probe;
	player->host = *host;
	player->profile = player_profile(setup->version, setup->platform);
	player->vm = vm;
	player->sandbox = sandbox;
	player->environment = (CastEnvironment){ .vm = vm,
		                                     .fonts = host->fonts,
		                                     .locator = locator,
		                                     .sandbox = sandbox,
		                                     .members.limit = MEMBER_CACHE_LIMIT,
		                                     .has_shared_casts = player->profile.has_shared_casts };
	player->start_date = setup->start_date;
	player->loops = setup->loops;
	memcpy(player->settings, first_settings, sizeof first_settings);
	player->settings[SETTING_ROMAN_LINGO] = setup->encoding != ENCODING_CP932;
	player->values[PLAYER_ACTORS] = list_of(vm, VALUE_LIST, NULL, 0);
	player->values[PLAYER_SEARCH_PATHS] = list_of(vm, VALUE_LIST, NULL, 0);
	player->values[PLAYER_XOBJECTS] = value_of(prop_list_new(vm, 0));
	screen_init(&player->screen, setup->depth);
	sounds_init(&player->sounds, host->audio);
	player->videos = videos_new(player);
	machine_init(player);

	behaviors_register(vm);
	cycle_register(vm);
	events_register(player);
	frame_change_register(vm);
	input_register(vm);
	linked_movies_register(vm);
	mouse_register(vm);
	navigation_register(vm);
	window_stack_register(vm);
	player->windows[CONTEXT_STAGE] = window_new(player, CONTEXT_STAGE);
	return player;
}

void player_free(Player *player) {
	Vm *vm = player->vm;
	for (size_t i = 0; i < WINDOW_LIMIT; i++)
		window_free(player->windows[i]);
	for (size_t i = 0; i < PRIMARY_EVENT_COUNT; i++) {
		value_release(vm, player->primary[i].text);
		value_release(vm, player->primary[i].script);
	}
	for (size_t i = 0; i < PLAYER_VALUE_COUNT; i++)
		value_release(vm, player->values[i]);
	timers_free(player);
	net_free(vm, &player->net);
	machine_free(player);
	vm_free(vm);
	input_free(&player->input);
	videos_free(player->videos);
	sounds_free(&player->sounds);
	palette_cache_free(&player->environment.palettes);
	screen_free(&player->screen);
	locator_free(player->environment.locator);
	sandbox_free(player->sandbox);
	free(player);
}

static void settings_sync(Serializer *s, Player *player) {
	Vm *vm = player->vm;
	int32_t count = sync_ranged(s, SETTING_COUNT, 0, SETTING_COUNT);
	for (int32_t i = 0; i < count; i++)
		sync_i32(s, &player->settings[i]);
	count = sync_ranged(s, PLAYER_VALUE_COUNT, 0, PLAYER_VALUE_COUNT);
	for (int32_t i = 0; i < count; i++)
		value_sync(vm, s, &player->values[i]);
	sync_check(s, value_is_prop_list(player->values[PLAYER_XOBJECTS]), "the list of XObjects");
	for (size_t i = 0; i < PRIMARY_EVENT_COUNT; i++) {
		value_sync(vm, s, &player->primary[i].text);
		script_slot_sync(vm, s, &player->primary[i].script);
	}
	sync_u64(s, &player->timeout_start);
}

static void windows_sync(Serializer *s, Player *player) {
	for (size_t i = 0; i < WINDOW_LIMIT; i++) {
		bool exists = player->windows[i] != NULL;
		sync_bool(s, &exists);
		if (exists && !player->windows[i])
			player->windows[i] = window_new(player, (Context)i);
		if (exists)
			window_sync(s, player->windows[i]);
	}
	linked_movies_sync(s, player);
	sync_check(s, player_stage(player)->movie != NULL, "the stage has no movie");
	sync_check(s, !player->scheduler.in_task || player->windows[player->scheduler.turn],
	           "the running window is missing");
}

/* Steps and sound keep up with the clock. One that was far from it would have years to play in a
 * single run. */
static bool clocks_agree(const Player *player) {
	const uint64_t latest = TIME_NEVER / 4, slack = 60 * NS_PER_SECOND;
	const Scheduler *scheduler = &player->scheduler;
	uint64_t now = player->vm->now_ns;
	return now <= latest && time_max(scheduler->step_start, scheduler->step_due) <= now + slack &&
	       now - time_min(now, time_from_us(player->sounds.mixer.time_us)) <= slack;
}

/* Sprites of text are drawn again when this count moves, which would wipe trails. It comes last,
 * since loading moves it too. */
static void font_changes_sync(Serializer *s, CastEnvironment *environment) {
	const uint32_t tag = FOURCC('F', 'N', 'T', 'C');
	if (!sync_has_section(s, tag))
		return;
	Section section = sync_begin(s, tag, 1);
	uint32_t count = environment->font_changes + environment->font_changes_offset;
	sync_u32(s, &count);
	environment->font_changes_offset = count - environment->font_changes;
	sync_end(s, section);
}

void player_sync(Serializer *s, Player *player) {
	vm_sync_begin(player->vm, s);
	Section section = sync_begin(s, FOURCC('P', 'L', 'Y', 'R'), 1);
	sync_u32(s, &player->environment.edit_count);
	scheduler_sync(s, &player->scheduler);
	screen_sync(s, &player->screen);
	sounds_sync(s, &player->sounds);
	sync_check(s, clocks_agree(player), "its clocks");
	input_sync(s, &player->input);
	press_sync(s, &player->press);
	hover_sync(s, &player->hover);
	settings_sync(s, player);
	timers_sync(s, player);
	sync_end(s, section);
	net_sync(s, player);
	windows_sync(s, player);
	videos_sync(s, player);
	machine_sync(s, player);
	vm_sync_end(player->vm, s);
	font_changes_sync(s, &player->environment);
}

Window *player_window(const Player *player, Context context) {
	Window *window = context < WINDOW_LIMIT ? player->windows[context] : NULL;
	return window && window->movie ? window : player_stage(player);
}

Window *player_current_window(const Vm *vm) {
	return player_window(vm->host, vm_context(vm));
}

Window *player_add_window(Player *player) {
	for (size_t i = 0; i < WINDOW_LIMIT; i++) {
		if (!player->windows[i])
			return player->windows[i] = window_new(player, (Context)i);
	}
	return NULL;
}

void player_drop_forgotten_windows(Player *player) {
	for (size_t i = CONTEXT_STAGE + 1; i < WINDOW_LIMIT; i++) {
		if (player->windows[i] && player->windows[i]->forgotten)
			linked_movies_leave(player->windows[i]);
	}
	for (size_t i = CONTEXT_STAGE + 1; i < WINDOW_LIMIT; i++) {
		Window *window = player->windows[i];
		if (window && window->forgotten) {
			mouse_leave_movie(window);
			timers_leave_movie(window);
			videos_leave_movie(window);
			player->windows[i] = NULL;
			window_free(window);
		}
	}
}

bool player_fail(const Player *player, const Error *error) {
	Buffer message = { 0 };
	encoding_convert(ENCODING_UTF8, player->vm->profile.encoding, bytes_of_text(error->message),
	                 &message);
	vm_fail(player->vm, "%s", buffer_text(&message));
	buffer_free(&message);
	return false;
}

void player_unsupported(const Player *player, const char *kind, const char *name) {
	player->host.console->unsupported(player->host.console, kind, name);
}
