#include "test/support/lingo_rig.h"

#include "engines/director/lingo/compiler/compiler.h"
#include "engines/director/lingo/operations.h"
#include "test/support/test.h"

static Rig *rig_of(const Vm *vm) {
	return vm->host;
}

static void print_line(Console *console, Bytes line) {
	buffer_append(&((Rig *)console)->output, line);
	buffer_append_byte(&((Rig *)console)->output, '\n');
}

static void note_fault(Console *console, const ScriptFault *fault) {
	Rig *rig = (Rig *)console;
	buffer_printf(&rig->output, "error: %s\n", fault->message);
	rig->call_stack.size = 0;
	buffer_append_text(&rig->call_stack, fault->call_stack);
}

static void note_unsupported(Console *console, const char *kind, const char *name) {
	buffer_printf(&((Rig *)console)->output, "unsupported: %s %s\n", kind, name);
}

static Script *script_at(const Vm *vm, uint32_t index) {
	const List *scripts = value_as_list(rig_of(vm)->scripts);
	return index < scripts->count ? value_as_script(scripts->items[index]) : NULL;
}

/* Context 0 has the first script for its movie script, context 1 the second, and so on. */
static Handler *find_handler(Vm *vm, Atom name) {
	const Script *script = script_at(vm, vm_context(vm));
	return script ? script_find_handler(script, name) : NULL;
}

static Value find_factory(Vm *vm, Atom name) {
	const Script *factory = script_find_factory(vm, script_at(vm, 0), name);
	return factory ? value_of(factory) : VOID_VALUE;
}

static Script *find_script(Vm *vm, Value designator, Value cast) {
	(void)cast;
	return script_at(vm, (uint32_t)value_as_integer(designator) - 1);
}

static bool find_member(Vm *vm, Value designator, Value cast, Value *member) {
	(void)cast;
	int32_t number = value_as_integer(designator);
	if (number < 1 || number > RIG_FIELD_COUNT)
		return vm_fail(vm, "No such field");
	*member = value_member(1, number);
	return true;
}

static Value *field_of(Vm *vm, Value member) {
	return &rig_of(vm)->fields[value_as_integer(member) == 2];
}

static bool get_field(Vm *vm, Value member, Value *text) {
	*text = lingo_to_string(vm, *field_of(vm, member));
	return true;
}

static bool set_field(Vm *vm, Value member, Value text, bool is_edit) {
	(void)is_edit;
	value_store(vm, field_of(vm, member), value_retain(text));
	return true;
}

static bool hilite(Vm *vm, Value member, uint32_t start, uint32_t end) {
	buffer_printf(&rig_of(vm)->output, "hilite %d %u %u\n", value_as_integer(member), start, end);
	return true;
}

static bool compare_sprites(Vm *vm, Value a, Value b, bool within, bool *answer) {
	(void)vm;
	*answer = within ? value_as_integer(a) < value_as_integer(b) : value_same(a, b);
	return true;
}

static bool tell(Vm *vm, Value target, Context *context) {
	(void)vm;
	*context = (Context)value_as_integer(target);
	return true;
}

static bool is_unsupported(Vm *vm, Atom name) {
	return name == atom_of(vm, "printFrom");
}

static const LingoHost host_ops = {
	.find_member = find_member,
	.get_field = get_field,
	.set_field = set_field,
	.hilite = hilite,
	.compare_sprites = compare_sprites,
	.tell = tell,
	.find_handler = find_handler,
	.find_factory = find_factory,
	.find_script = find_script,
	.is_unsupported = is_unsupported,
};

static Step step_pause(Vm *vm, Call *call) {
	(void)vm;
	return call->phase++ == 0 ? STEP_WAIT : call_return(call, value_retain(call_argument(call, 0)));
}

static Step step_guarded(Vm *vm, Call *call) {
	Value name = call_argument(call, 0);
	if (call->outcome == OUTCOME_NONE && value_is_symbol(name))
		return vm_call_name(vm, value_as_symbol(name), NULL, 0);
	return call_return(call, value_integer((int32_t)call->outcome));
}

static const Native natives[] = {
	{ "pause", 0, 2, BOUNDARY_NONE, step_pause },
	{ "guarded", 0, 1, BOUNDARY_EVENT, step_guarded },
};

static Step start_native(Vm *vm, Call *call) {
	return vm_start(vm, &natives[call->variant], call->args, call->argc);
}

typedef struct {
	HostObject object;
	Value contents;
} Box;

static void visit_box(HostObject *object, Visitor visitor, void *context) {
	visitor(context, &((Box *)object)->contents);
}

static void sync_box(Vm *vm, Serializer *s, HostObject *object) {
	value_sync(vm, s, &((Box *)object)->contents);
}

static Step open_box(Vm *vm, Call *call) {
	(void)vm;
	return call_return(call, value_retain(((Box *)value_as_object(call->args[0]))->contents));
}

static const Builtin box_methods[] = { { "mOpen", VERSION_OLDEST, V_OPEN, 1, 1, open_box, 0 } };

static const HostClass box_class = { .name = "box",
	                                 .size = sizeof(Box),
	                                 .methods = box_methods,
	                                 .method_count = COUNT_OF(box_methods),
	                                 .visit = visit_box,
	                                 .sync = sync_box };

static Step make_box(Vm *vm, Call *call) {
	Box *box = host_object_new(vm, &box_class);
	box->contents = value_retain(call->args[0]);
	return call_return(call, value_of(box));
}

static Step get_context(Vm *vm, Call *call) {
	return call_return(call, value_integer(vm_context(vm)));
}

static Step get_polls(Vm *vm, Call *call) {
	vm_poll(vm);
	return call_return(call, value_integer((int32_t)(vm->now_ns / vm->profile.poll_ns)));
}

static Step get_loc_h(Vm *vm, Call *call) {
	return call_return(call, value_retain(rig_of(vm)->loc_h));
}

static Step set_loc_h(Vm *vm, Call *call) {
	value_store(vm, &rig_of(vm)->loc_h, value_retain(call->args[1]));
	return STEP_DONE;
}

static Step list_arguments(Vm *vm, Call *call) {
	return call_return(call, list_of(vm, VALUE_LIST, call->args + call->variant,
	                                 call->argc - (uint32_t)call->variant));
}

static const Builtin builtins[] = {
	{ "pause", VERSION_OLDEST, V_OPEN, 0, 1, start_native, 0 },
	{ "guarded", VERSION_OLDEST, V_OPEN, 1, 1, start_native, 1 },
	{ "box", VERSION_OLDEST, V_OPEN, 1, 1, make_box, 0 },
};

static const Property global_properties[] = {
	{ "context", VERSION_OLDEST, V_OPEN, get_context, NULL, 0 },
	{ "polls", VERSION_OLDEST, V_OPEN, get_polls, NULL, 0 },
};

static const Property loc_h = { "locH", VERSION_OLDEST, V_OPEN, get_loc_h, set_loc_h, 0 };
/* These two give the arguments that they were reached with, less a member. */
static const Property item_name = { "name", VERSION_OLDEST, V_OPEN, list_arguments, NULL, 0 };
static const Property text_style = { "textStyle", VERSION_OLDEST, V_OPEN, list_arguments, NULL, 1 };

static void open_vm(Rig *rig, Version version) {
	Vm *vm = rig->vm =
	    vm_new(lingo_profile(version, PLATFORM_WINDOWS), &rig->console, &host_ops, rig);
	vm_add_builtins(vm, SCOPE_GLOBAL, builtins, COUNT_OF(builtins));
	vm_add_properties(vm, SCOPE_GLOBAL, global_properties, COUNT_OF(global_properties));
	vm_add_properties(vm, VALUE_SPRITE, &loc_h, 1);
	vm_add_properties(vm, SCOPE_MENU_ITEM, &item_name, 1);
	vm_add_properties(vm, SCOPE_FIELD_CHUNK, &text_style, 1);
	vm_add_class(vm, &box_class);
	for (size_t i = 0; i < COUNT_OF(natives); i++)
		vm_add_native(vm, &natives[i]);
	rig->scripts = value_of(list_new(vm, VALUE_LIST, 0));
}

static void close_vm(Rig *rig) {
	Vm *vm = rig->vm;
	fiber_free(vm, rig->fiber);
	rig->fiber = NULL;
	value_release(vm, value_take(&rig->scripts));
	value_release(vm, value_take(&rig->loc_h));
	for (size_t i = 0; i < RIG_FIELD_COUNT; i++)
		value_release(vm, value_take(&rig->fields[i]));
	vm_free(vm);
}

void rig_init(Rig *rig, Version version) {
	*rig = (Rig){ .console = { .print = print_line,
		                       .script_fault = note_fault,
		                       .unsupported = note_unsupported } };
	open_vm(rig, version);
}

void rig_free(Rig *rig) {
	close_vm(rig);
	buffer_free(&rig->output);
	buffer_free(&rig->call_stack);
}

int rig_set_up(void **state) {
	*state = test_malloc(sizeof(Rig));
	rig_init(*state, 1100);
	return 0;
}

int rig_tear_down(void **state) {
	rig_free(*state);
	test_free(*state);
	return 0;
}

void rig_add_record(Rig *rig, ScriptRecord *record) {
	Script *script = script_new(rig->vm, record, bytes_of_text("test"), VOID_VALUE);
	list_append(rig->vm, value_as_list(rig->scripts), value_of(script));
	vm_relink(rig->vm);
	if (!rig->fiber)
		rig->fiber =
		    fiber_new_call(rig->vm, 0, script_find_handler(script, ATOM_NONE), NULL, NULL, 0);
}

void rig_add_source(Rig *rig, const char *source) {
	static const char separator[] = "=====\n";
	const char *next = strstr(source, separator);
	Bytes text = bytes_slice(bytes_of_text(source), 0, next ? (size_t)(next - source) : SIZE_MAX);
	CompileOptions options = { .mode = COMPILE_STATEMENTS,
		                       .version = rig->vm->profile.version,
		                       .encoding = rig->vm->profile.encoding };
	CompileError error;
	ScriptRecord *record = compiler_compile(text, &options, &error);
	if (!record)
		fail_msg("line %u: %s", error.line, error.message);
	rig_add_record(rig, record);
	script_record_release(record);
	if (next)
		rig_add_source(rig, next + strlen(separator));
}

void rig_run(Rig *rig) {
	while (!fiber_is_done(rig->fiber))
		fiber_run(rig->vm, rig->fiber, UINT64_MAX);
}

bool rig_step(Rig *rig) {
	fiber_run(rig->vm, rig->fiber, 0);
	return !fiber_is_done(rig->fiber);
}

static void sync_rig(Rig *rig, Serializer *s) {
	vm_sync_begin(rig->vm, s);
	value_sync(rig->vm, s, &rig->scripts);
	value_sync(rig->vm, s, &rig->loc_h);
	for (size_t i = 0; i < RIG_FIELD_COUNT; i++)
		value_sync(rig->vm, s, &rig->fields[i]);
	fiber_sync(rig->vm, s, &rig->fiber);
	vm_sync_end(rig->vm, s);
}

void rig_save(Rig *rig, Snapshot *snapshot) {
	*snapshot = (Snapshot){ 0 };
	Serializer s = serializer_saving(snapshot);
	sync_rig(rig, &s);
}

static bool holds_scripts(const Rig *rig) {
	if (!value_is_list(rig->scripts))
		return false;
	const List *scripts = value_as_list(rig->scripts);
	for (uint32_t i = 0; i < scripts->count; i++) {
		if (value_type(scripts->items[i]) != VALUE_SCRIPT)
			return false;
	}
	return scripts->count > 0;
}

bool rig_load(Rig *rig, const Snapshot *snapshot) {
	Version version = rig->vm->profile.version;
	close_vm(rig);
	open_vm(rig, version);
	Serializer s = serializer_loading(snapshot);
	sync_rig(rig, &s);
	return sync_check(&s, rig->fiber && holds_scripts(rig), "the rig");
}
