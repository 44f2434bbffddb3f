/* Calls every builtin and property that the player adds to Lingo, with values of every type. Errors
 * are fine. The sanitizers must find nothing, and what the calls leave must draw, print, save and
 * load. */
#include <stdlib.h>

#include "backends/fonts/fonts.h"
#include "base/play/output/run_log.h"
#include "common/text_match.h"
#include "engines/director/bindings/binding.h"
#include "engines/director/game.h"
#include "engines/director/lingo/list.h"
#include "test/support/memory_files.h"
#include "test/support/movie_fixture.h"
#include "test/support/test.h"

/* `value` keeps an error from ending the loop. */
static const char MANIFEST[] =
    "[movie]\nsize = 40 40\ntempo = 120\n"
    "[bitmap Dot]\nfile = dot.png\n"
    "[field Note]\ntext = a b\nsize = 30 16\neditable = yes\n"
    "[sound Beep]\nfile = beep.wav\n"
    "[film-loop Loop]\nsprite 1 1..2 = Dot\n"
    "[script Hold]\nkind = score\nlingo = on exitFrame\nlingo = go the frame\nlingo = end\n"
    "[shape Box]\nnumber = 7\n"
    "[script Main]\n"
    "lingo = global gValues\n"
    "lingo = on prepare\n"
    "lingo = set gValues = [nothing, 0, 1, 2, 3, 4, 6, -1, 70000, the maxInteger]\n"
    "lingo = add gValues, -the maxInteger - 1\n"
    "lingo = add gValues, 1.5\n"
    "lingo = repeat with v in [1.0e300, EMPTY, \"Note\", \"main\", \"write\", #next, [], [1, 2]]\n"
    "lingo = add gValues, v\n"
    "lingo = end repeat\n"
    "lingo = set options = [#ink: 255, #lineSize: the maxInteger, #shapeType: #oval, #dither: 1]\n"
    "lingo = addProp options, #member, 3\n"
    "lingo = addProp options, #rateShift, -1.0e9\n"
    "lingo = repeat with v in [options, point(-9, the maxInteger), rect(5, 5, 25, 25)]\n"
    "lingo = add gValues, v\n"
    "lingo = end repeat\n"
    "lingo = add gValues, rect(the maxInteger, -the maxInteger, -the maxInteger, the maxInteger)\n"
    "lingo = openXLib \"UnitTest\"\n"
    "lingo = openXLib \"Absent\"\n"
    "lingo = repeat with v in [script \"Hold\", birth(script \"Hold\"), the picture of cast 1]\n"
    "lingo = add gValues, v\n"
    "lingo = end repeat\n"
    "lingo = repeat with v in [the stage, window \"main\", UnitTest(mNew), Absent(mNew)]\n"
    "lingo = add gValues, v\n"
    "lingo = end repeat\n"
    "lingo = add gValues, FileIO(mNew, \"write\", \"file\")\n"
    "lingo = repeat with v in [\"timeout(#t).new(99, #t)\", \"_movie\", \"rgb(1, 2, 3)\"]\n"
    "lingo = offer gValues, value(v)\n"
    "lingo = end repeat\n"
    "lingo = offer gValues, value(\"image(2, 2, 32)\")\n"
    "lingo = offer gValues, value(\"xtra(1)\")\n"
    "lingo = offer gValues, value(\"new(xtra(1))\")\n"
    "lingo = end\n"
    "lingo = on sweep\n"
    "lingo = repeat while hasCase(gValues)\n"
    "lingo = value(\"tryCase()\")\n"
    "lingo = updateStage\n"
    "lingo = end repeat\n"
    "lingo = end\n"
    "[score]\nscript 1..2 = Hold\nsprite 1 1..2 = Dot\nsprite 2 1 = Note\nsprite 3 1 = Loop\n";

enum { MOST_ARGUMENTS = 9, SUBJECT_NUMBER = 20, PREPARED_US = 50000, STRIDE_US = 1000000 };

/* A builtin, or one half of a property. */
typedef struct {
	Builtin row;
	uint32_t scope;
} Target;

typedef ARRAY(Target) Targets;

/* Builtins have nowhere else to find their test. */
static struct {
	Target target;
	uint32_t argc, next_case, calls;
	Value arguments[MOST_ARGUMENTS];
	bool finished;
} sweep;

static unsigned pages_printed;

static bool is_member_in_scope(Vm *vm, Value value, uint32_t scope) {
	if (value_type(value) != VALUE_MEMBER)
		return false;
	const Member *member = value_to_member(vm, value);
	return scope == SCOPE_ANY_MEMBER ||
	       (member && scope == (member->kind ? scope_of_kind(member->kind)
	                                         : scope_of_type(member->record.type)));
}

static bool suits_scope(Vm *vm, const Value *arguments, uint32_t scope) {
	if (scope >= SCOPE_FIRST_SPRITE_KIND)
		return value_same(arguments[0], value_immediate(VALUE_SPRITE, 1));
	if (scope >= SCOPE_ANY_MEMBER)
		return is_member_in_scope(vm, arguments[0], scope);
	if (scope == SCOPE_FIELD_CHUNK)
		return value_type(arguments[0]) == VALUE_MEMBER && value_is_integer(arguments[1]) &&
		       value_is_integer(arguments[2]);
	return (scope >= VALUE_TYPE_COUNT && scope < SCOPE_FIRST_CLASS) ||
	       value_scope(arguments[0]) == scope;
}

/* The first two arguments take every pair of values, and the rest follow along. */
static bool choose_case(Vm *vm, const List *values) {
	const Builtin *row = &sweep.target.row;
	uint32_t count = values->count, most = row->most == ARGS_ANY ? row->fewest + 2U : row->most;
	assert_true(most <= MOST_ARGUMENTS);
	for (;;) {
		if (sweep.next_case == (sweep.argc > 0 ? count : 1) * (sweep.argc > 1 ? count : 1)) {
			sweep.next_case = 0;
			sweep.argc++;
		}
		if (sweep.argc > most)
			return false;
		uint32_t first = sweep.next_case % count, second = sweep.next_case++ / count;
		for (uint32_t i = 0; i < MOST_ARGUMENTS; i++)
			sweep.arguments[i] = values->items[(i == 0 ? first : second + (i - 1) * first) % count];
		if (sweep.target.scope == SCOPE_FIELD_CHUNK) {
			sweep.arguments[3] = sweep.arguments[1];
			sweep.arguments[1] = value_integer((int32_t)second % 3);
			sweep.arguments[2] = value_integer((int32_t)second % 5);
		}
		if (suits_scope(vm, sweep.arguments, sweep.target.scope))
			return true;
	}
}

static Step has_case(Vm *vm, Call *call) {
	sweep.finished = !choose_case(vm, value_as_list(call->args[0]));
	return call_return(call, value_boolean(!sweep.finished));
}

static Step try_case(Vm *vm, Call *call) {
	const Builtin *row = &sweep.target.row;
	Call inner = { .host = call->host,
		           .args = sweep.arguments,
		           .argc = sweep.argc,
		           .variant = row->variant,
		           .name = atom_of(vm, row->name ? row->name : "other") };
	sweep.calls++;
	Step step = row->function(vm, &inner);
	call->result = inner.result;
	return step;
}

/* Adds a value of a type that the list lacks. Those of later versions are VOID in Director 4. */
static Step offer(Vm *vm, Call *call) {
	List *values = value_as_list(call->args[0]);
	for (uint32_t i = 0; i < values->count; i++) {
		if (value_scope(values->items[i]) == value_scope(call->args[1]))
			return STEP_DONE;
	}
	list_append(vm, values, value_retain(call->args[1]));
	return STEP_DONE;
}

static const Builtin sweep_builtins[] = {
	{ "offer", VERSION_OLDEST, V_OPEN, 2, 2, offer, 0 },
	{ "hasCase", VERSION_OLDEST, V_OPEN, 1, 1, has_case, 0 },
	{ "tryCase", VERSION_OLDEST, V_OPEN, 0, 0, try_case, 0 },
};

static uint8_t subject_count(uint32_t scope) {
	return scope == SCOPE_GLOBAL        ? 0
	       : scope == SCOPE_MENU_ITEM   ? 2
	       : scope == SCOPE_FIELD_CHUNK ? 3
	                                    : 1;
}

static void add_property(Targets *targets, const Property *row, uint32_t scope) {
	const Function halves[] = { row->get, row->set };
	for (size_t i = 0; i < COUNT_OF(halves); i++) {
		uint8_t argc = (uint8_t)(subject_count(scope) + i);
		Builtin half = { row->name, row->since, row->until, argc, argc, halves[i], row->variant };
		if (half.function)
			ARRAY_PUSH(*targets, (Target){ half, scope });
	}
}

static bool has_row(const Vm *vm, const void *row) {
	for (size_t i = 0; i < vm->rows.count; i++) {
		if (vm->rows.items[i] == row)
			return true;
	}
	return false;
}

/* The language's own rows have their own tests. */
static Targets find_targets(const Vm *vm) {
	Vm *bare = vm_new(vm->profile, vm->console, NULL, NULL);
	Targets targets = { 0 };
	for (size_t i = 0; i < vm->builtins.capacity + vm->properties.capacity; i++) {
		bool is_builtin = i < vm->builtins.capacity;
		MapSlot slot =
		    is_builtin ? vm->builtins.slots[i] : vm->properties.slots[i - vm->builtins.capacity];
		const void *row = slot.value ? vm->rows.items[slot.value - 1] : NULL;
		uint32_t scope = (uint32_t)(slot.key >> 32);
		if (!row || has_row(bare, row))
			continue;
		if (is_builtin)
			ARRAY_PUSH(targets, (Target){ *(const Builtin *)row, scope });
		else
			add_property(&targets, row, scope);
	}
	vm_free(bare);
	return targets;
}

static RunResult command(Game *game, const char *line, uint64_t duration_us) {
	uint64_t now = director_engine.status(game).time_us;
	InputEvent event = { now + 1, INPUT_COMMAND, .command = memory_copy_text(line) };
	InputQueue input = { .events = { &event, 1, 1 } };
	RunResult result = RUN_STEP;
	while (result == RUN_STEP && !sweep.finished)
		result = director_engine.run(game, &input, now + duration_us);
	free(event.command);
	return result;
}

static List *swept_values(Vm *vm) {
	return value_as_list(vm_global(vm, atom_of(vm, "gValues")));
}

/* Director 4's Lingo cannot spell all of these. */
static void add_references(Vm *vm) {
	static const int32_t numbers[] = { -1, 1, 2, 3, 4, 5, 6, 7, 70000 };
	List *values = swept_values(vm);
	for (size_t i = 0; i < COUNT_OF(numbers); i++)
		list_append(vm, values, value_member(CAST_DEFAULT, numbers[i]));
	for (int32_t number = 0; number <= 3; number++)
		list_append(vm, values, value_immediate(VALUE_SPRITE, number));
	list_append(vm, values, value_immediate(VALUE_SOUND_CHANNEL, 1));
	list_append(vm, values, value_immediate(VALUE_CAST_LIB, 1));
}

/* Makes a member for a scope of members or of their sprites. */
static Value new_member(Vm *vm, uint32_t scope) {
	static const char *const kinds[] = { "cursor",   "flash",       "font",           "animGif",
		                                 "richText", "shockwave3d", "sound",          "swa",
		                                 "text",     "vectorShape", "quickTimeMedia", "picture" };
	const MemberKind *kind = NULL;
	for (size_t i = 0; i < COUNT_OF(kinds); i++) {
		const MemberKind *each = member_kind_named(bytes_of_text(kinds[i]));
		if (scope == scope_of_kind(each) || scope == sprite_scope_of_kind(each))
			kind = each;
	}
	assert_true(kind || scope < SCOPE_FIRST_KIND || scope == sprite_scope_of_kind(NULL));
	MemberType type = scope < SCOPE_FIRST_KIND ? scope - SCOPE_FIRST_TYPE : MEMBER_SHAPE;
	MemberRef ref = { CAST_DEFAULT, SUBJECT_NUMBER };
	member_create(cast_set_slot(&current_movie(vm)->casts, ref), type, kind);
	return member_ref_value(ref);
}

/* Gives the values one that the rows of this scope are for, unless they have it. */
static void add_subject(Vm *vm, uint32_t scope) {
	List *values = swept_values(vm);
	if (scope >= SCOPE_FIRST_SPRITE_KIND) {
		Channel *channel = window_channel(player_stage(vm->host), 1);
		channel->puppet = true;
		channel_set_member(channel, current_movie(vm), member_value_ref(new_member(vm, scope)));
		return;
	}
	bool is_needed = scope >= SCOPE_FIRST_CLASS;
	for (uint32_t i = 0; is_needed && i < values->count; i++)
		is_needed = !suits_scope(vm, &values->items[i], scope);
	if (is_needed && scope > SCOPE_ANY_MEMBER)
		list_append(vm, values, new_member(vm, scope));
	else if (is_needed)
		list_append(vm, values,
		            value_of(host_object_new(vm, vm->classes.items[scope - SCOPE_FIRST_CLASS])));
}

static const Builtin *print_method(Vm *vm, uint32_t scope) {
	const Builtin *row = vm_find_builtin(vm, scope, atom_of(vm, "print"));
	row = row ? row : vm_find_builtin(vm, scope, atom_of(vm, "mPrint"));
	return scope >= SCOPE_FIRST_CLASS ? row : NULL;
}

/* The target may have drawn on the subject, or appended to it. */
static void print_subject(Vm *vm, uint32_t scope) {
	const Builtin *row = print_method(vm, scope);
	const List *values = swept_values(vm);
	if (row)
		row->function(
		    vm, &(Call){ .host = vm->host, .args = &values->items[values->count - 1], .argc = 1 });
}

static void assert_restores(Game *game, const Host *host, const GameOptions *options) {
	Snapshot snapshot = { 0 };
	Error error;
	director_engine.save(game, &snapshot);
	Game *restored = director_engine.restore(host, options, &snapshot, &error);
	snapshot_free(&snapshot);
	if (!restored)
		fail_msg("after %s: %s", sweep.target.row.name, error.message);
	director_engine.view(restored);
	director_engine.close(restored);
}

static Game *open_game(const Host *host, const GameOptions *options) {
	Error error;
	Game *game = director_engine.open(host, options, &error);
	assert_non_null(game);
	return game;
}

/* A call such as `play` or `pass` leaves the loop, which is then started again. */
static uint32_t sweep_target(Target target, const Host *host, const GameOptions *options) {
	Game *game = open_game(host, options);
	memset(&sweep, 0, sizeof sweep);
	sweep.target = target;
	sweep.argc = target.row.fewest;
	ADD_BUILTINS(game->player->vm, SCOPE_GLOBAL, sweep_builtins);
	command(game, "prepare", PREPARED_US);
	add_references(game->player->vm);
	add_subject(game->player->vm, target.scope);
	for (uint32_t calls = UINT32_MAX; !sweep.finished && calls != sweep.calls;) {
		calls = sweep.calls;
		command(game, "sweep", STRIDE_US);
		director_engine.view(game);
	}
	if (sweep.calls == 0)
		fail_msg("no value reaches %s", target.row.name ? target.row.name : "a row for any name");
	assert_restores(game, host, options);
	print_subject(game->player->vm, target.scope);
	director_engine.close(game);
	return sweep.calls;
}

/* Rows that differ only in their names run the same code. */
static bool is_among(const Targets *targets, Target target) {
	for (size_t i = 0; i < targets->count; i++) {
		const Builtin *row = &targets->items[i].row;
		if (row->function == target.row.function && row->variant == target.row.variant &&
		    row->fewest == target.row.fewest && row->most == target.row.most &&
		    targets->items[i].scope == target.scope)
			return true;
	}
	return false;
}

static void count_page(SaveFolder *folder, const char *path, const Blob *contents) {
	(void)folder;
	pages_printed += contents && strcmp(path, "Printed page 999.png") == 0;
}

/* Thousands of pages would take minutes, so each game has room for one, the last. A free number is
 * found by halving, which meets only these. */
static FileSystem *nearly_full_folder(void) {
	enum { LAST_PAGE = 999 };
	FileSystem *files = memory_files_new();
	for (unsigned page = 0; page < LAST_PAGE - 1;) {
		page = (page + LAST_PAGE) / 2;
		char *name = memory_format("Printed page %03u.png", page);
		memory_files_add(files, name, (Bytes){ 0 });
		free(name);
	}
	return files;
}

static bool may_print(Vm *vm, Target target) {
	const char *name = target.row.name;
	return print_method(vm, target.scope) || (name && text_holds(bytes_of_text(name), "print"));
}

/* Sweeps the rows that are not among those `done`. */
static void sweep_version(Version version, Targets *done) {
	RunLog log;
	run_log_init(&log, stdout);
	log.muted = true;
	Host host = { .files = memory_files_new(),
		          .console = &log.console,
		          .fonts = fonts_create(&log.console) };
	FileSystem *empty = memory_files_new(), *nearly_full = nearly_full_folder();
	SaveFolder saves = { count_page, empty };
	host.saves = &saves;
	Blob *movie = fixture_pack(MANIFEST);
	memory_files_add(host.files, "main.dir", blob_bytes(movie));
	blob_release(movie);
	const GameOptions options = { .start = "main.dir", .folder_name = "", .version = version };
	Game *game = open_game(&host, &options);
	Targets targets = find_targets(game->player->vm);

	size_t calls = 0;
	for (size_t i = 0; i < targets.count; i++) {
		Target target = targets.items[i];
		if (is_among(done, target))
			continue;
		/* The pages would slow every search for a file. */
		saves.files = may_print(game->player->vm, target) ? nearly_full : empty;
		calls += sweep_target(target, &host, &options);
		ARRAY_PUSH(*done, target);
	}
	director_engine.close(game);
	print_message("# version %d: %zu calls; %zu rows done, %u pages printed\n", version, calls,
	              done->count, pages_printed);
	free(targets.items);
	fonts_destroy(host.fonts);
	host.files->ops->destroy(host.files);
	empty->ops->destroy(empty);
	nearly_full->ops->destroy(nearly_full);
	run_log_free(&log);
}

static void every_row_takes_any_value(void **state) {
	(void)state;
	Targets done = { 0 };
	sweep_version(404, &done);
	sweep_version(VERSION_NEWEST, &done);
	free(done.items);
	assert_true(pages_printed > 0);
}

int main(void) {
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(every_row_takes_any_value),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
