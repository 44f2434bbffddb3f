#include <time.h>

#include "backends/files/disk.h"
#include "base/lingo_prompt.h"
#include "base/options.h"
#include "base/play/output/profile_output.h"
#include "base/terminal.h"

typedef struct {
	TextList lines;
	uint16_t version;
	GamePlatform platform;
	const char *language, *profile_path;
	OptionalNumber random_seed;
	bool lists_vocabulary;
} Settings;

static const Option options[] = {
	{ "execute", 'e', "LINE", option_text_list, offsetof(Settings, lines),
	  "Run a line after the first file's statements; may be repeated" },
	{ "director-version", 0, "N", option_director_version, offsetof(Settings, version),
	  "Behave as this version, such as 404; the default is 850" },
	{ "platform", 0, "win|mac", option_platform, offsetof(Settings, platform),
	  "Behave as this platform; the default is win" },
	{ "language", 0, "CODE", option_text, offsetof(Settings, language),
	  "With ja, text is Shift-JIS as in a Japanese movie" },
	{ "random-seed", 0, "N", option_number, offsetof(Settings, random_seed),
	  "Start random() from this seed; the default is 1" },
	{ "profile", 0, "FILE", option_text, offsetof(Settings, profile_path),
	  "Save the time by handler, as folded stacks" },
	{ "vocabulary", 0, NULL, option_flag, offsetof(Settings, lists_vocabulary),
	  "List each name, its versions and whether it works" },
};

static void print_line(Console *console, Bytes line) {
	(void)console;
	terminal_write(stdout, line);
	putchar('\n');
}

static void print_alert(Console *console, const char *text) {
	(void)console;
	fflush(stdout);
	terminal_printf(stderr, "alert: %s\n", text);
}

static void print_warning(Console *console, const char *text) {
	(void)console;
	terminal_complain("%s", text);
}

static void print_fault(Console *console, const ScriptFault *fault) {
	(void)console;
	fflush(stdout);
	terminal_printf(stderr, "%s:%u: error: %s\n%s", fault->movie, fault->line, fault->message,
	                fault->call_stack ? fault->call_stack : "");
}

static void print_unsupported(Console *console, const char *kind, const char *name) {
	(void)console;
	terminal_complain("unsupported %s: %s", kind, name);
}

static bool add_file(LingoSession *session, const char *path, Buffer *complaint) {
	Error error;
	Blob *source = disk_read(path, &error);
	if (!source) {
		command_fail(&error);
		return false;
	}
	bool compiled = lingo_session_add_file(session, path, blob_bytes(source), complaint);
	blob_release(source);
	return compiled;
}

static ExitStatus run_scripts(LingoSession *session, const TextList *paths, const TextList *lines) {
	Buffer complaint = { 0 };
	bool compiled = true;
	for (size_t i = 0; i < paths->count; i++)
		compiled &= add_file(session, paths->items[i], &complaint);
	SessionStatus status = compiled ? lingo_finish(session) : SESSION_FAILED;
	for (size_t i = 0; i < lines->count && status == SESSION_IDLE; i++) {
		EntryStatus entry =
		    lingo_session_enter(session, "-e", bytes_of_text(lines->items[i]), false, &complaint);
		status = entry == ENTRY_ACCEPTED ? lingo_finish(session) : SESSION_FAILED;
	}
	terminal_write(stderr, buffer_bytes(&complaint));
	buffer_free(&complaint);
	return status == SESSION_FAILED ? STATUS_FAILED : STATUS_DONE;
}

static ExitStatus list_vocabulary(void) {
	Buffer list = { 0 };
	vocabulary_list(&list);
	fputs(buffer_text(&list), stdout);
	buffer_free(&list);
	return STATUS_DONE;
}

static ExitStatus run(const void *data, const TextList *operands) {
	const Settings *settings = data;
	if (settings->lists_vocabulary)
		return list_vocabulary();
	GameOptions game = {
		.version = settings->version,
		.platform = settings->platform,
		.language = settings->language,
		.random_seed = (uint32_t)option_or(settings->random_seed, 1),
		.start_date = time(NULL),
	};
	Console console = { print_line, print_alert, print_warning, print_fault, print_unsupported };
	LingoSession *session = lingo_session_new(&game, &console);
	Profiler *profiler = settings->profile_path ? profiler_new() : NULL;
	if (profiler)
		lingo_session_set_probe(session, profiler_probe(profiler));
	ExitStatus status = operands->count || settings->lines.count
	                        ? run_scripts(session, operands, &settings->lines)
	                        : lingo_prompt(session);
	lingo_session_free(session);
	Error error;
	if (profiler && !profile_write(profiler, settings->profile_path, &error))
		status = command_fail(&error);
	profiler_free(profiler);
	return status;
}

const Command lingo_command = {
	.name = "lingo",
	.operands = "[FILE.ls ...]",
	.summary = "Run Lingo scripts, or open a Message window prompt",
	.most_operands = SIZE_MAX,
	.options = options,
	.option_count = COUNT_OF(options),
	.settings_size = sizeof(Settings),
	.run = run,
};
