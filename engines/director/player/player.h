/* One running game: a Lingo world, the windows that play in it, and what they share. */
#ifndef DIRECTOR_PLAYER_PLAYER_H
#define DIRECTOR_PLAYER_PLAYER_H

#include "common/sandbox.h"
#include "engines/director/player/events.h"
#include "engines/director/player/input.h"
#include "engines/director/player/mouse.h"
#include "engines/director/player/profile.h"
#include "engines/director/player/scheduler.h"
#include "engines/director/player/screen.h"
#include "engines/director/player/sound/sounds.h"
#include "engines/director/player/system/net.h"
#include "engines/director/player/time.h"
#include "engines/director/player/timers.h"

enum { CONTEXT_STAGE = 0, WINDOW_LIMIT = 32 };

/* The `the` properties that are plain numbers. States hold them in order: add at the end. */
typedef enum {
	SETTING_BEEP_ON,
	SETTING_BUTTON_STYLE,
	SETTING_CENTER_STAGE,
	SETTING_CHECK_BOX_ACCESS,
	SETTING_CHECK_BOX_TYPE,
	SETTING_EXIT_LOCK,
	SETTING_FIX_STAGE_SIZE,
	SETTING_FULL_COLOR_PERMIT,
	SETTING_IMAGE_DIRECT,
	SETTING_PRELOAD_EVENT_ABORT,
	SETTING_PRELOAD_RAM,
	SETTING_ROMAN_LINGO,
	SETTING_SEARCH_CURRENT_FOLDER,
	SETTING_SWITCH_COLOR_DEPTH,
	SETTING_TIMEOUT_KEY_DOWN,
	SETTING_TIMEOUT_LENGTH,
	SETTING_TIMEOUT_MOUSE,
	SETTING_TIMEOUT_PLAY,
	SETTING_TRACE_LOAD,
	SETTING_UPDATE_MOVIE_ENABLED,
	SETTING_UPDATE_LOCK,
	SETTING_IDLE_HANDLER_PERIOD,
	SETTING_ALLOW_CUSTOM_CACHING,
	SETTING_ALLOW_GRAPHIC_MENU,
	SETTING_ALLOW_SAVE_LOCAL,
	SETTING_ALLOW_TRANSPORT_CONTROL,
	SETTING_ALLOW_VOLUME_CONTROL,
	SETTING_ALLOW_ZOOMING,
	SETTING_CPU_HOG_TICKS,
	SETTING_DEBUG_PLAYBACK_ENABLED,
	SETTING_EDIT_SHORTCUTS_ENABLED,
	SETTING_EMULATE_MULTI_BUTTON_MOUSE,
	SETTING_IDLE_LOAD_MODE,
	SETTING_IDLE_LOAD_PERIOD,
	SETTING_IDLE_LOAD_TAG,
	SETTING_IDLE_READ_CHUNK_SIZE,
	SETTING_INLINE_IME_ENABLED,
	SETTING_MOVIE_IMAGE_QUALITY,
	SETTING_NET_THROTTLE_TICKS,
	SETTING_SAFE_PLAYER,
	SETTING_SCRIPT_EXECUTION_STYLE,
	SETTING_USE_FAST_QUADS,
	SETTING_COUNT
} Setting;

/* Lingo values that the player holds, of any type. Likewise in order. */
typedef enum {
	PLAYER_ACTORS,
	PLAYER_FRAME_HOOK,
	PLAYER_SEARCH_PATHS,
	PLAYER_XOBJECTS,  /* A property list from names to the XObjects that are open. */
	PLAYER_COMMAND,   /* The script of the last line that the host sent. */
	PLAYER_CLIPBOARD, /* The member that was last copied. */
	PLAYER_ALERT_HOOK,
	PLAYER_RESOURCE_CURSORS, /* See resource_cursors.c. */
	PLAYER_VALUE_COUNT
} PlayerValue;

/* What is decided before the first movie plays. */
typedef struct {
	Version version;
	Platform platform;
	Encoding encoding;
	uint8_t depth;
	int64_t start_date;
	bool loops;
	GamePace pace;
} PlayerSetup;

typedef struct Machine Machine; /* See system/machine.h. */
typedef struct Videos Videos;   /* See video/videos.h. */

struct Player {
	Host host;
	PlayerProfile profile;
	Vm *vm;
	Sandbox *sandbox;
	CastEnvironment environment;
	int64_t start_date;
	bool loops; /* The stage goes round after its last frame. */
	GamePace pace;
	Machine *machine;
	Atom event_names[EVENT_COUNT];
	Atom sprite_number_name;

	Window *windows[WINDOW_LIMIT]; /* By Context. */
	Scheduler scheduler;
	Screen screen;
	Sounds sounds;
	Videos *videos;
	Net net;
	Input input;
	Press press;
	Hover hover;
	PrimaryHandler primary[PRIMARY_EVENT_COUNT];
	Timers timers;
	uint64_t timeout_start;
	int32_t settings[SETTING_COUNT];
	Value values[PLAYER_VALUE_COUNT];
};

/* It takes the sandbox and the locator. Its stage has no movie until window_load or player_sync. */
Player *player_new(const Host *host, const PlayerSetup *setup, Sandbox *sandbox, Locator *locator,
                   const LingoHost *lingo_host) __attribute__((returns_nonnull));
void player_free(Player *player);
/* All but the setup and the sandbox, which are needed to make the player that is loaded into. */
void player_sync(Serializer *s, Player *player);

static inline Window *player_stage(const Player *player) {
	return player->windows[CONTEXT_STAGE];
}

/* How long work takes on the virtual processor, given its time at full speed. */
static inline uint64_t player_work_time(const Player *player, uint64_t time) {
	return player->pace.cpu_speed ? time * FULL_CPU_SPEED / player->pace.cpu_speed : time;
}

/* The window, as long as it has a movie; for a handler that has outlived it, the stage. */
Window *player_window(const Player *player, Context context);
/* Where the running Lingo is. */
Window *player_current_window(const Vm *vm);
/* NULL once there are WINDOW_LIMIT. */
Window *player_add_window(Player *player);
/* Not while a window is in a task. */
void player_drop_forgotten_windows(Player *player);

/* vm_fail with a message from outside Lingo, which is UTF-8. */
bool player_fail(const Player *player, const Error *error);
void player_unsupported(const Player *player, const char *kind, const char *name);

#endif
