/* The computer that a game believes it runs on, as far as that has state. drives.h has its disks,
 * and docs/xtras.md describes it. */
#ifndef DIRECTOR_PLAYER_SYSTEM_MACHINE_H
#define DIRECTOR_PLAYER_SYSTEM_MACHINE_H

#include "engines/director/player/player.h"
#include "engines/director/player/sound/cd_player.h"
#include "engines/director/player/sound/mci.h"
#include "engines/director/player/system/system_dialog.h"

/* Lingo values of any type. States hold them in order: add at the end. */
typedef enum {
	MACHINE_LIBRARIES, /* Stand-ins for the game's own Xtras; VOID until they are looked for. */
	MACHINE_CLIPBOARD,
	MACHINE_FOUND_FILES, /* What a search of a folder has yet to give. */
	MACHINE_VALUE_COUNT
} MachineValue;

/* What xtras/ does for the layers above it. */
typedef struct {
	/* Opens the XObjects that the window's new movie carries. */
	void (*movie_opened)(Player *player, const char *path);
	/* Whether one of the game's own libraries has this global handler. It reports the library. */
	bool (*has_handler)(Vm *vm, Atom name);
} LibraryHooks;

struct Machine {
	const LibraryHooks *libraries;
	FileSystem *system_files;
	uint64_t dialogs_until; /* See GameOptions. It belongs to the run, and not to the state. */

	bool runs_from_cd;
	SystemDialog dialog;
	CdPlayer cd;
	Mci mci;
	Value values[MACHINE_VALUE_COUNT];
};

/* Plain facts, which suit the Director that is playing. */
typedef struct {
	int32_t type;                /* `the machineType` */
	int32_t memory, free_memory; /* In bytes. */
} MachineModel;

void machine_init(Player *player);
void machine_free(Player *player);
void machine_sync(Serializer *s, Player *player);

MachineModel machine_model(const LingoProfile *profile);
/* One screen, with the stage in its middle. */
Rect machine_screen(const Player *player);
/* To a point of the screen. The movie sees it there until the user next moves it. */
void machine_move_pointer(Player *player, Point point);
/* Holds up the whole game until then. Use it as `return machine_wait(...)`. */
Step machine_wait(Vm *vm, uint64_t until);

#endif
