#include <stdlib.h>

#include "engines/director/debug/core.h"
#include "engines/director/format/scripts/script_code.h"

/* Bounds the work of an endless loop. */
enum { INSTRUCTION_LIMIT = 50000000 };

static ScriptRecord *compile(const Vm *vm, const Expression *expression, CompileMode mode,
                             Error *error) {
	size_t count = expression->variables.count;
	Bytes *names = memory_new(count, sizeof *names);
	for (size_t i = 0; i < count; i++)
		names[i] = atom_bytes(vm, expression->variables.items[i]);
	CompileOptions options = { .mode = mode,
		                       .version = vm->profile.version,
		                       .encoding = vm->profile.encoding,
		                       .scope.arguments = { names, count },
		                       .undeclared_are_global = true };
	CompileError failure;
	ScriptRecord *record = compiler_compile(buffer_bytes(&expression->source), &options, &failure);
	free(names);
	if (!record)
		error_set(error, "%s", failure.message);
	return record;
}

/* In parentheses an expression must be all of the text. */
static bool init(Debugger *d, Expression *expression, const char *text, CompileMode mode,
                 Error *error) {
	const Vm *vm = d->player->vm;
	char *source = memory_format(mode == COMPILE_EXPRESSION ? "(%s)" : "%s\n", text);
	*expression = (Expression){ 0 };
	encoding_convert(ENCODING_UTF8, vm->profile.encoding, bytes_of_text(source),
	                 &expression->source);
	free(source);
	expression->bare = compile(vm, expression, mode, error);
	if (!expression->bare)
		expression_free(d, expression);
	return expression->bare != NULL;
}

bool expression_init(Debugger *d, Expression *expression, const char *text, Error *error) {
	return init(d, expression, text, COMPILE_EXPRESSION, error);
}

void expression_forget(Debugger *d, Expression *expression) {
	if (!value_is_void(expression->script))
		value_release(d->player->vm, value_take(&expression->script));
	script_record_release(expression->record);
	expression->record = NULL;
	expression->variables.count = 0;
}

void expression_free(Debugger *d, Expression *expression) {
	expression_forget(d, expression);
	script_record_release(expression->bare);
	buffer_free(&expression->source);
	free(expression->variables.items);
	*expression = (Expression){ 0 };
}

static void find_variables(Vm *vm, Expression *expression, const FrameView *view) {
	const NameTable *names = expression->bare->names;
	for (uint32_t i = 0; view->handler && i < names->names.count; i++) {
		Atom name = atom_find(vm, name_table_get(names, i));
		if (stack_variable(vm, view, name))
			ARRAY_PUSH(expression->variables, name);
	}
}

/* A name that is new to the game would fix how the game spells it, if it were to stay. */
static bool knows_all_names(const Vm *vm, const ScriptRecord *record) {
	for (uint32_t i = 0; i < record->names->names.count; i++) {
		if (atom_find(vm, script_record_name(record, i)) == ATOM_NONE)
			return false;
	}
	return true;
}

static Value make_script(Vm *vm, ScriptRecord *record) {
	return value_of(script_new(vm, record, bytes_of_text("debugger"), VOID_VALUE));
}

static bool prepare(Debugger *d, Expression *expression, const FrameView *view, Error *error) {
	Vm *vm = d->player->vm;
	uint64_t serial = view->handler ? view->handler->script->serial : 0;
	if (!expression->record || expression->handler != view->handler ||
	    expression->serial != serial) {
		expression_forget(d, expression);
		expression->handler = view->handler;
		expression->serial = serial;
		find_variables(vm, expression, view);
		expression->record = compile(vm, expression, COMPILE_EXPRESSION, error);
		expression->only_reads =
		    expression->record && expression_only_reads(expression->record, vm);
	}
	ScriptRecord *record = expression->record;
	if (record && expression->only_reads && value_is_void(expression->script) &&
	    knows_all_names(vm, record))
		expression->script = make_script(vm, record);
	return record != NULL;
}

/* With no handler where there is no such frame. */
static FrameView view_of(const Debugger *d, size_t frame) {
	FrameView view = { .context = CONTEXT_STAGE };
	stack_view(d, frame, &view);
	return view;
}

static Value gather_arguments(Vm *vm, const Expression *expression, const FrameView *view) {
	List *list = list_new(vm, VALUE_LIST, (uint32_t)expression->variables.count);
	for (size_t i = 0; i < expression->variables.count; i++) {
		const Value *slot = stack_variable(vm, view, expression->variables.items[i]);
		list_append(vm, list, slot ? value_retain(*slot) : VOID_VALUE);
	}
	return value_of(list);
}

/* Stands in for the debugger's probe while the user's Lingo runs in the game. */
static bool guard_trap(Probe *probe, Vm *vm, const Trap *trap) {
	(void)vm;
	return probe->only_handler && trap->handler != probe->only_handler;
}

static bool guard_ignores(Probe *probe, Vm *vm) {
	(void)probe, (void)vm;
	return false;
}

static bool guard_examine(Probe *probe, Vm *vm) {
	(void)probe, (void)vm;
	return true;
}

static FiberStatus run(Debugger *d, Context context, Held script, Value arguments, Value *result) {
	Vm *vm = script.vm;
	const List *list = value_as_list(arguments);
	Fiber *fiber = fiber_new_call(vm, context, value_as_script(script.value)->handlers, NULL,
	                              list->items, list->count);
	uint64_t limit_ns = (uint64_t)INSTRUCTION_LIMIT * (vm->profile.bytecode_ns + 1);
	FiberStatus status = fiber_run(vm, fiber, vm->now_ns + limit_ns);
	*result = status == FIBER_DONE ? value_retain(fiber_result(fiber)) : VOID_VALUE;
	fiber_free(vm, fiber);
	if (status == FIBER_WAITING || status == FIBER_DEADLINE)
		error_set(&d->quiet.fault,
		          status == FIBER_WAITING ? "it waits for the player to go on" : "it does not end");
	return status;
}

/* The game is in the middle of its own work, so it keeps its result, its error and its input. */
static FiberStatus run_in_game(Debugger *d, const FrameView *view, const Expression *expression,
                               const Handler *only_handler, Value *result) {
	Player *player = d->player;
	Vm *vm = player->vm;
	Probe guard = { guard_trap, guard_ignores, guard_ignores, guard_examine,
		            .only_handler = only_handler };
	Console *console = vm->console;
	InputQueue *input = player->input.source;
	Value kept = value_retain(vm->result), arguments = gather_arguments(vm, expression, view);
	Error error = vm->error;
	vm->probe = &guard;
	vm->console = player->host.console = &d->quiet.console;
	player->input.source = NULL;
	d->quiet.printer = only_handler ? NULL : console;
	FiberStatus status = run(d, view->context, (Held){ vm, expression->script }, arguments, result);
	d->quiet.printer = NULL;
	player->input.source = input;
	vm->console = player->host.console = console;
	vm->probe = &d->probe;
	status = guard.has_refused ? FIBER_HELD : status;
	vm->error = error;
	value_store(vm, &vm->result, kept);
	value_release(vm, arguments);
	return status;
}

/* What reading can change in a Vm. */
typedef struct {
	LingoProfile profile;
	uint64_t now_ns;
	uint32_t random_state, last_object_id, poll_site_count, poll_sites[POLL_SITE_LIMIT];
	size_t global_count;
	bool changed;
	Budget budget;
} Traces;

static Traces note_traces(const Vm *vm) {
	Traces traces = { vm->profile,
		              vm->now_ns,
		              vm->random_state,
		              vm->last_object_id,
		              vm->poll_site_count,
		              .global_count = vm->globals.count,
		              .changed = vm->changed,
		              .budget = vm->budget };
	memcpy(traces.poll_sites, vm->poll_sites, sizeof traces.poll_sites);
	return traces;
}

static void cover_traces(Vm *vm, const Traces *traces) {
	vm->profile = traces->profile;
	vm->now_ns = traces->now_ns;
	budget_go_back(&vm->budget, &traces->budget);
	vm->random_state = traces->random_state;
	vm->last_object_id = traces->last_object_id;
	vm->poll_site_count = traces->poll_site_count;
	memcpy(vm->poll_sites, traces->poll_sites, sizeof traces->poll_sites);
	vm->changed = traces->changed;
	while (vm->globals.count > traces->global_count)
		vm->atoms.entries.items[vm->globals.items[--vm->globals.count]].is_global = false;
}

/* The clock stands still, since even a look at a sound brings the mixer up to it. */
static FiberStatus read_in_game(Debugger *d, const FrameView *view, const Expression *expression,
                                Value *result) {
	Vm *vm = d->player->vm;
	Traces traces = note_traces(vm);
	vm->profile.bytecode_ns = vm->profile.poll_ns = 0;
	FiberStatus status =
	    run_in_game(d, view, expression, value_as_script(expression->script)->handlers, result);
	cover_traces(vm, &traces);
	return status;
}

static bool evaluate_in_copy(Debugger *d, const Expression *expression, const FrameView *view,
                             Evaluated *result, Error *error) {
	Value arguments = gather_arguments(d->player->vm, expression, view);
	Game *copy = core_copy_game(d, arguments, error);
	value_release(d->player->vm, arguments);
	if (!copy)
		return false;
	Vm *vm = d->ops->player(copy)->vm;
	Value script = make_script(vm, expression->record);
	arguments = value_take(&vm->result);
	*result = (Evaluated){ .held.vm = vm, .copy = copy };
	FiberStatus status =
	    run(d, view->context, (Held){ vm, script }, arguments, &result->held.value);
	value_release(vm, script);
	value_release(vm, arguments);
	if (status == FIBER_DONE)
		return true;
	evaluated_free(d, result);
	*error = d->quiet.fault;
	return false;
}

/* The names that are new to the game are lent to it. They stay if it has made something meanwhile
 * that could hold one. */
static FiberStatus read_with_new_names(Debugger *d, const FrameView *view, Expression *expression,
                                       Evaluated *result) {
	Vm *vm = d->player->vm;
	size_t own = vm->atoms.entries.count;
	for (uint32_t i = 0; i < expression->record->names->names.count; i++)
		atom_intern(vm, script_record_name(expression->record, i));
	expression->script = make_script(vm, expression->record);
	size_t lent = vm->atoms.entries.count;
	uint64_t serial = vm->last_serial;
	FiberStatus status = read_in_game(d, view, expression, &result->held.value);
	value_release(vm, value_take(&expression->script));
	if (vm->atoms.entries.count == lent && vm->last_serial == serial)
		result->own_atoms = own;
	return status;
}

static bool evaluate(Debugger *d, Expression *expression, const FrameView *view, bool may_lend,
                     Evaluated *result, Error *error) {
	if (!prepare(d, expression, view, error))
		return false;
	*result = (Evaluated){ .held.vm = d->player->vm };
	FiberStatus status = FIBER_HELD;
	if (!value_is_void(expression->script))
		status = read_in_game(d, view, expression, &result->held.value);
	else if (expression->only_reads && may_lend)
		status = read_with_new_names(d, view, expression, result);
	if (status == FIBER_DONE)
		return true;
	evaluated_free(d, result);
	if (status == FIBER_HELD)
		return evaluate_in_copy(d, expression, view, result, error);
	return error_set(error, "%s", d->quiet.fault.message);
}

bool expression_evaluate(Debugger *d, Expression *expression, size_t frame, Evaluated *result,
                         Error *error) {
	FrameView view = view_of(d, frame);
	return evaluate(d, expression, &view, true, result, error);
}

bool expression_evaluate_to_keep(Debugger *d, Expression *expression, size_t frame,
                                 Evaluated *result, Error *error) {
	FrameView view = view_of(d, frame);
	return evaluate(d, expression, &view, false, result, error);
}

void evaluated_free(Debugger *d, Evaluated *result) {
	value_release(result->held.vm, result->held.value);
	if (result->own_atoms)
		atom_forget_newest(result->held.vm, result->own_atoms);
	if (result->copy)
		d->ops->close(result->copy);
}

static bool check_names(const Debugger *d, const ScriptRecord *record, Error *error) {
	const Vm *vm = d->player->vm;
	ResolvedCode code = { 0 };
	handler_resolve(record, &record->handlers.items[0], &code);
	bool known = true;
	for (size_t i = 0; known && i < code.count; i++) {
		if (code.items[i].instruction.opcode != OP_GET_IMPLICIT ||
		    vm->atoms.entries.items[atom_find(vm, code.items[i].text)].is_global)
			continue;
		char *name = core_text(d, code.items[i].text);
		known = error_set(error, "there is no variable %s here", name);
		free(name);
	}
	free(code.items);
	return known;
}

bool expression_check_names(Debugger *d, Expression *expression, size_t frame, Error *error) {
	FrameView view = view_of(d, frame);
	return prepare(d, expression, &view, error) && check_names(d, expression->record, error);
}

/* The statements end by giving back their arguments, as [[variables]]. */
static void append_return(const Vm *vm, Expression *statements) {
	buffer_append_text(&statements->source, "return [[");
	for (size_t i = 0; i < statements->variables.count; i++)
		buffer_printf(&statements->source, "%s%s", i ? ", " : "",
		              atom_text(vm, statements->variables.items[i]));
	buffer_append_text(&statements->source, "]]\n");
}

/* Only those that the statements set: a handler that they called may have set a property too. */
static void store_variables(Vm *vm, const Expression *statements, const FrameView *view,
                            const List *before, Value result) {
	if (!value_is_list(result) || value_as_list(result)->count != 1 ||
	    !value_is_list(value_as_list(result)->items[0]))
		return;
	const List *after = value_as_list(value_as_list(result)->items[0]);
	for (uint32_t i = 0; after->count == before->count && i < after->count; i++) {
		Value *slot = stack_variable(vm, view, statements->variables.items[i]);
		if (slot && !value_same(before->items[i], after->items[i]))
			value_store(vm, slot, value_retain(after->items[i]));
	}
}

static bool run_statements(Debugger *d, Expression *statements, const FrameView *view) {
	Vm *vm = d->player->vm;
	statements->script = make_script(vm, statements->record);
	Value before = gather_arguments(vm, statements, view), result;
	uint64_t blocked_until = d->player->scheduler.blocked_until;
	FiberStatus status = run_in_game(d, view, statements, NULL, &result);
	d->player->scheduler.blocked_until = blocked_until;
	store_variables(vm, statements, view, value_as_list(before), result);
	value_release(vm, before);
	value_release(vm, result);
	vm_changed(vm);
	return status == FIBER_DONE;
}

EditOutcome statements_run(Debugger *d, const char *text, size_t frame, Error *error) {
	Vm *vm = d->player->vm;
	Expression statements;
	if (!init(d, &statements, text, COMPILE_STATEMENTS, error))
		return EDIT_REFUSED;
	FrameView view = view_of(d, frame);
	find_variables(vm, &statements, &view);
	append_return(vm, &statements);
	statements.record = compile(vm, &statements, COMPILE_STATEMENTS, error);
	EditOutcome outcome = EDIT_REFUSED;
	if (statements_may_wait(statements.bare))
		error_set(error, "that can only run once the running handlers have ended");
	else if (statements.record && check_names(d, statements.record, error))
		outcome = run_statements(d, &statements, &view) ? EDIT_DONE : EDIT_FAILED;
	if (outcome == EDIT_FAILED)
		*error = d->quiet.fault;
	expression_free(d, &statements);
	return outcome;
}
