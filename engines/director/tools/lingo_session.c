#include "engines/director/tools/lingo_session.h"

#include <stdlib.h>

#include "common/language_code.h"
#include "common/text_lines.h"
#include "common/text_match.h"
#include "engines/director/lingo/compiler/compiler.h"
#include "engines/director/lingo/library/library.h"
#include "engines/director/lingo/sync.h"
#include "engines/director/lingo/vocabulary.h"
#include "engines/director/xtras/xtras.h"

enum { DEFAULT_VERSION = 850, SECONDS_PER_DAY = 86400, NS_PER_SECOND = 1000000000 };

struct LingoSession {
	Console console; /* The Vm's. It passes everything on to `user`. */
	Console *user;
	Vm *vm;
	/* Linear lists of scripts, whose `member` is the path of their file. */
	Value files, entries;
	Fiber *fiber;
	int64_t start_date;
	bool has_quit;
};

static Script *script_at(Value scripts, size_t index) {
	return value_as_script(value_as_list(scripts)->items[index]);
}

/* In the order of a search: the latest entry first, then the files. NULL after the last. */
static Script *movie_script(const LingoSession *session, size_t index) {
	size_t entries = value_as_list(session->entries)->count;
	if (index < entries)
		return script_at(session->entries, entries - 1 - index);
	index -= entries;
	return index < value_as_list(session->files)->count ? script_at(session->files, index) : NULL;
}

static Handler *first_handler(const LingoSession *session, Atom name) {
	Handler *handler = NULL;
	const Script *script;
	for (size_t i = 0; !handler && (script = movie_script(session, i)); i++)
		handler = script_find_handler(script, name);
	return handler;
}

static Handler *find_handler(Vm *vm, Atom name) {
	return name == ATOM_NONE ? NULL : first_handler(vm->host, name);
}

static Value find_factory(Vm *vm, Atom name) {
	const Script *script;
	for (size_t i = 0; (script = movie_script(vm->host, i)); i++) {
		Script *factory = script_find_factory(vm, script, name);
		if (factory)
			return value_of(factory);
	}
	return VOID_VALUE;
}

static Script *find_script(Vm *vm, Value designator, Value cast) {
	(void)cast;
	const LingoSession *session = vm->host;
	for (uint32_t i = 0; i < value_as_list(session->files)->count; i++) {
		Script *script = script_at(session->files, i);
		if (value_is_string(designator)
		        ? library_text_equal(vm, string_bytes(designator), string_bytes(script->name))
		        : value_same(designator, value_integer((int32_t)i + 1)))
			return script;
	}
	return NULL;
}

static const LingoHost HOST_OPS = {
	.find_handler = find_handler,
	.find_factory = find_factory,
	.find_script = find_script,
	.is_unsupported = vocabulary_lacks,
};

static Step quit(Vm *vm, Call *call) {
	(void)vm;
	((LingoSession *)call->host)->has_quit = true;
	return STEP_ABORT;
}

static Step get_system_date(Vm *vm, Call *call) {
	int64_t now = ((LingoSession *)call->host)->start_date + (int64_t)(vm->now_ns / NS_PER_SECOND);
	CalendarDate today = calendar_date((int32_t)(now / SECONDS_PER_DAY));
	return call_return(call, lingo_date(vm, today, (int32_t)(now % SECONDS_PER_DAY)));
}

static const Builtin BUILTINS[] = {
	{ "halt", VERSION_OLDEST, V_OPEN, 0, 0, quit, 0 },
	{ "quit", VERSION_OLDEST, V_OPEN, 0, 0, quit, 0 },
};

static const Property PROPERTIES[] = {
	{ "systemDate", 700, V_OPEN, get_system_date, NULL, 0 },
};

static Console *user_of(Console *console) {
	return ((LingoSession *)console)->user;
}

static void pass_print(Console *console, Bytes line) {
	user_of(console)->print(user_of(console), line);
}

static void pass_alert(Console *console, const char *text) {
	user_of(console)->alert(user_of(console), text);
}

static void pass_warning(Console *console, const char *text) {
	user_of(console)->warning(user_of(console), text);
}

static void pass_unsupported(Console *console, const char *kind, const char *name) {
	user_of(console)->unsupported(user_of(console), kind, name);
}

/* An error inside `do` belongs to the line that called it. */
static void pass_fault(Console *console, const ScriptFault *fault) {
	const LingoSession *session = (LingoSession *)console;
	ScriptFault placed = *fault;
	Buffer path = { 0 };
	FrameView frame;
	for (size_t depth = 0; !path.size && fiber_frame(session->fiber, depth, &frame); depth++) {
		if (frame.handler && value_is_string(frame.handler->script->member)) {
			buffer_append(&path, string_bytes(frame.handler->script->member));
			placed.line = handler_record_line(frame.handler->record, frame.offset);
		}
	}
	placed.movie = buffer_text(&path);
	session->user->script_fault(session->user, &placed);
	buffer_free(&path);
}

LingoSession *lingo_session_new(const GameOptions *options, Console *console) {
	LingoSession *session = memory_new(1, sizeof *session);
	session->console =
	    (Console){ pass_print, pass_alert, pass_warning, pass_fault, pass_unsupported };
	session->user = console;
	session->start_date = options->start_date;
	LingoProfile profile =
	    lingo_profile(options->version ? options->version : DEFAULT_VERSION,
	                  options->platform == GAME_PLATFORM_MAC ? PLATFORM_MAC : PLATFORM_WINDOWS);
	if (options->language && language_code_is_japanese(options->language) &&
	    profile.encoding != ENCODING_UTF8)
		profile.encoding = ENCODING_CP932;
	Vm *vm = session->vm = vm_new(profile, &session->console, &HOST_OPS, session);
	vm->random_state = options->random_seed;
	xtras_register_without_player(vm);
	vm_add_builtins(vm, SCOPE_GLOBAL, BUILTINS, COUNT_OF(BUILTINS));
	vm_add_properties(vm, SCOPE_GLOBAL, PROPERTIES, COUNT_OF(PROPERTIES));
	session->files = value_of(list_new(vm, VALUE_LIST, 0));
	session->entries = value_of(list_new(vm, VALUE_LIST, 0));
	return session;
}

void lingo_session_set_probe(LingoSession *session, Probe *probe) {
	session->vm->probe = probe;
}

void lingo_session_free(LingoSession *session) {
	fiber_free(session->vm, session->fiber);
	value_release(session->vm, session->files);
	value_release(session->vm, session->entries);
	vm_free(session->vm);
	free(session);
}

static void convert_source(LingoSession *session, const char *path, Bytes source, Buffer *out) {
	source = text_skip_byte_order_mark(source);
	if (encoding_convert(ENCODING_UTF8, session->vm->profile.encoding, source, out))
		return;
	char *warning = memory_format(
	    "%s: what is not UTF-8, or not in this version's character set, is read as ?", path);
	session->user->warning(session->user, warning);
	free(warning);
}

static Script *name_script(Vm *vm, ScriptRecord *record, const char *path) {
	char *stem = path_stem(path);
	Buffer name = { 0 };
	encoding_convert(ENCODING_UTF8, vm->profile.encoding, bytes_of_text(stem), &name);
	Value member = string_of(vm, path);
	Script *script = script_new(vm, record, buffer_bytes(&name), member);
	value_release(vm, member);
	buffer_free(&name);
	free(stem);
	return script;
}

static EntryStatus compile(LingoSession *session, const char *path, Bytes source,
                           bool more_may_follow, Buffer *complaint, Script **script) {
	Vm *vm = session->vm;
	CompileOptions options = {
		.mode = COMPILE_STATEMENTS,
		.version = vm->profile.version,
		.encoding = vm->profile.encoding,
		.undeclared_are_global = true,
		.needs_handler_end = more_may_follow,
	};
	Buffer text = { 0 };
	convert_source(session, path, source, &text);
	CompileError error;
	ScriptRecord *record = compiler_compile(buffer_bytes(&text), &options, &error);
	EntryStatus status = record                                ? ENTRY_ACCEPTED
	                     : more_may_follow && error.incomplete ? ENTRY_INCOMPLETE
	                                                           : ENTRY_REFUSED;
	if (record)
		*script = name_script(vm, record, path);
	else if (status == ENTRY_REFUSED)
		compiler_format_error(&error, path, buffer_bytes(&text), options.encoding, complaint);
	script_record_release(record);
	buffer_free(&text);
	return status;
}

static void start_statements(LingoSession *session, const Script *script) {
	fiber_free(session->vm, session->fiber);
	session->fiber =
	    fiber_new_call(session->vm, 0, script_find_handler(script, ATOM_NONE), NULL, NULL, 0);
}

/* Takes the script. */
static void link_script(Vm *vm, Value scripts, Script *script) {
	list_append(vm, value_as_list(scripts), value_of(script));
	vm_relink(vm);
}

bool lingo_session_add_file(LingoSession *session, const char *path, Bytes source,
                            Buffer *complaint) {
	Script *script = NULL;
	if (compile(session, path, source, false, complaint, &script) != ENTRY_ACCEPTED)
		return false;
	if (value_as_list(session->files)->count == 0)
		start_statements(session, script);
	link_script(session->vm, session->files, script);
	return true;
}

EntryStatus lingo_session_enter(LingoSession *session, const char *origin, Bytes lines,
                                bool more_may_follow, Buffer *complaint) {
	Script *script = NULL;
	EntryStatus status = compile(session, origin, lines, more_may_follow, complaint, &script);
	if (status != ENTRY_ACCEPTED)
		return status;
	start_statements(session, script);
	if (script->handler_count > 1 || !value_is_void(script->factories))
		link_script(session->vm, session->entries, script);
	else
		value_release(session->vm, value_of(script));
	return status;
}

SessionStatus lingo_session_run(LingoSession *session, uint32_t instructions) {
	Vm *vm = session->vm;
	if (!session->fiber || fiber_is_done(session->fiber))
		return SESSION_IDLE;
	uint64_t deadline = vm->now_ns + (uint64_t)instructions * vm->profile.bytecode_ns;
	FiberStatus status = fiber_run(vm, session->fiber, deadline);
	if (session->has_quit)
		return SESSION_QUIT;
	return status == FIBER_ERROR  ? SESSION_FAILED
	       : status == FIBER_DONE ? SESSION_IDLE
	                              : SESSION_BUSY;
}

void lingo_session_sync(LingoSession *session, Serializer *s) {
	vm_sync_begin(session->vm, s);
	value_sync(session->vm, s, &session->files);
	value_sync(session->vm, s, &session->entries);
	fiber_sync(session->vm, s, &session->fiber);
	vm_sync_end(session->vm, s);
}

static bool has_meaning(const LingoSession *session, Atom name) {
	const Vm *vm = session->vm;
	for (uint32_t scope = 0; scope <= SCOPE_GLOBAL; scope++) {
		if (vm_find_builtin(vm, scope, name) || vm_find_property(vm, scope, name))
			return true;
	}
	return !value_is_void(vm_global(vm, name)) || first_handler(session, name);
}

void lingo_session_complete(const LingoSession *session, const char *start, Completions *names) {
	const Vm *vm = session->vm;
	for (Atom name = ATOM_NONE + 1; name < vm->atoms.entries.count; name++) {
		Bytes spelling = atom_bytes(vm, name);
		if (text_starts_with(spelling, start) && has_meaning(session, name))
			ARRAY_PUSH(*names, encoding_to_utf8(vm->profile.encoding, spelling));
	}
}
