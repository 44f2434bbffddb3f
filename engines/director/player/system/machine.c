#include "engines/director/player/system/machine.h"

#include <stdlib.h>

#include "engines/director/lingo/operations.h"
#include "engines/director/lingo/sync.h"
#include "engines/director/player/system/system_files.h"

/* Its argument is the time, which a float holds exactly for a hundred days. */
static Step wait_step(Vm *vm, Call *call) {
	double until;
	if (!lingo_to_float(vm, call_argument(call, 0), &until))
		return STEP_ERROR;
	return scheduler_block(call->host,
	                       until > 0 && until < (double)INT64_MAX ? (uint64_t)until : 0);
}

static const Native wait = { "machine wait", 0, 1, BOUNDARY_NONE, wait_step };

Step machine_wait(Vm *vm, uint64_t until) {
	Value time = value_float((double)until);
	return until > vm->now_ns ? vm_start(vm, &wait, &time, 1) : STEP_DONE;
}

void machine_init(Player *player) {
	Machine *machine = player->machine = memory_new(1, sizeof *machine);
	machine->system_files = system_files_new(player->vm->profile.platform);
	sandbox_set_system(player->sandbox, machine->system_files);
	cd_player_init(&machine->cd, player);
	vm_add_native(player->vm, &wait);
	system_dialog_register(player->vm);
}

void machine_free(Player *player) {
	Machine *machine = player->machine;
	for (size_t i = 0; i < MACHINE_VALUE_COUNT; i++)
		value_release(player->vm, machine->values[i]);
	system_dialog_free(&machine->dialog);
	cd_player_free(&machine->cd);
	mci_free(&machine->mci);
	machine->system_files->ops->destroy(machine->system_files);
	free(machine);
}

void machine_sync(Serializer *s, Player *player) {
	const uint32_t tag = FOURCC('M', 'C', 'H', 'N');
	Machine *machine = player->machine;
	if (!sync_has_section(s, tag))
		return;
	Section section = sync_begin(s, tag, 1);
	sync_bool(s, &machine->runs_from_cd);
	system_dialog_sync(s, &machine->dialog);
	cd_player_sync(s, &machine->cd);
	mci_sync(s, &machine->mci);
	int32_t count = sync_ranged(s, MACHINE_VALUE_COUNT, 0, MACHINE_VALUE_COUNT);
	for (int32_t i = 0; i < count; i++)
		value_sync(player->vm, s, &machine->values[i]);
	sync_end(s, section);
}

/* Enough memory for any game of the time, and not so much that its sums overflow. */
MachineModel machine_model(const LingoProfile *profile) {
	enum { MACINTOSH_IIFX = 11, QUADRA_700 = 20, POWER_MACINTOSH = 75, PC = 256 };
	static const struct {
		Version since;
		int32_t macintosh, megabytes;
	} models[] = {
		{ VERSION_OLDEST, MACINTOSH_IIFX, 16 }, { 300, QUADRA_700, 32 },
		{ 400, POWER_MACINTOSH, 64 },           { 700, POWER_MACINTOSH, 256 },
		{ 1000, POWER_MACINTOSH, 512 },
	};
	size_t i = COUNT_OF(models) - 1;
	while (i > 0 && models[i].since > profile->version)
		i--;
	int32_t memory = models[i].megabytes << 20;
	return (MachineModel){ profile->platform == PLATFORM_MAC ? models[i].macintosh : PC, memory,
		                   memory / 4 * 3 };
}

Rect machine_screen(const Player *player) {
	enum { SMALLEST_WIDTH = 640, SMALLEST_HEIGHT = 480 };
	Rect stage = player_stage(player)->rect;
	return (Rect){ 0, 0, int_max(stage.right + int_max(stage.left, 0), SMALLEST_WIDTH),
		           int_max(stage.bottom + int_max(stage.top, 0), SMALLEST_HEIGHT) };
}

void machine_move_pointer(Player *player, Point point) {
	Rect stage = player_stage(player)->rect, screen = machine_screen(player);
	Point position = { int_clamp(point.x, 0, screen.right - 1) - stage.left,
		               int_clamp(point.y, 0, screen.bottom - 1) - stage.top };
	input_post(player, (InputEvent){ .kind = INPUT_MOUSE_MOVE, .position = position });
}
