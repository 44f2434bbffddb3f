#include "engines/director/lingo/vm/dispatch.h"

#include "engines/director/lingo/vm/frame.h"
#include "engines/director/lingo/vm/helpers.h"

/* A movie's handler cannot hide the methods of these. */
#define OWN_METHOD_TYPES                                                                           \
	(TYPE_BIT(VALUE_LIST) | TYPE_BIT(VALUE_POINT) | TYPE_BIT(VALUE_RECT) |                         \
	 TYPE_BIT(VALUE_PROP_LIST) | TYPE_BIT(VALUE_INSTANCE) | TYPE_BIT(VALUE_SCRIPT) |               \
	 TYPE_BIT(VALUE_HOST_OBJECT))
/* A name that one of these lacks is more likely a gap here than a fault in the script. */
#define HOST_TYPES                                                                                 \
	(TYPE_BIT(VALUE_SPRITE) | TYPE_BIT(VALUE_CAST_LIB) | TYPE_BIT(VALUE_SOUND_CHANNEL) |           \
	 TYPE_BIT(VALUE_MEMBER) | TYPE_BIT(VALUE_HOST_OBJECT))

Site site_new(CallStyle style, Atom name, uint32_t argc) {
	Site site = { .style = style, .name = name, .argc = argc };
	if (style == STYLE_INDEXED || style == STYLE_GET || style == STYLE_SET || argc == 0)
		return site;
	/* A script's `new` must run on a new instance, not on the script. */
	bool constructs = name == ATOM_NEW || name == ATOM_BIRTH || name == ATOM_M_NEW;
	site.receivers = TYPE_BIT(VALUE_INSTANCE) | (constructs ? 0 : TYPE_BIT(VALUE_SCRIPT));
	return site;
}

static Step call_with_too_few(Vm *vm, Call *call) {
	return vm_error(vm, "Wrong number of parameters: %s", atom_text(vm, call->name));
}

/* `name(mMethod, ...)`, where the variant is the method if it was a bare word. */
static Step call_object(Vm *vm, Call *call, Value object) {
	Value first = call_argument(call, 0);
	Atom method = call->variant            ? (Atom)call->variant
	              : value_is_symbol(first) ? value_as_symbol(first)
	                                       : ATOM_NONE;
	if (method == ATOM_NONE)
		return vm_error(vm, "Method name expected: %s", atom_text(vm, call->name));
	request_site(vm, STYLE_DOT, method, &object, 1);
	request_add_arguments(vm, call->args + 1, call->argc - 1);
	return STEP_CALL;
}

static Step call_factory(Vm *vm, Call *call) {
	return call_object(vm, call, vm->host_ops->find_factory(vm, call->name));
}

static Step call_missing(Vm *vm, Call *call) {
	/* A script's own object that lacks a handler is the script's fault, whatever the name. */
	bool is_method = call->argc > 0 && value_is_instance(call->args[0]);
	if (is_method || !vm->host_ops->is_unsupported || !vm->host_ops->is_unsupported(vm, call->name))
		return vm_error(vm, "Handler not defined: #%s", atom_text(vm, call->name));
	vm_unsupported(vm, "command", call->name);
	return STEP_DONE;
}

static bool takes_methods(Value value) {
	return value_is_instance(value) || value_type(value) == VALUE_HOST_OBJECT;
}

static Step call_global(Vm *vm, Call *call) {
	Value object = vm_global(vm, call->name);
	return takes_methods(object) ? call_object(vm, call, object) : call_missing(vm, call);
}

/* A variable that holds no object only shares its name with a handler, so the word after it was a
 * plain argument. The variant is the variable's name. */
static Step call_shadowed(Vm *vm, Call *call) {
	Call word = { .name = call->name };
	helper_get_word(vm, &word);
	request_site(vm, STYLE_CALL, (Atom)call->variant, &word.result, 1);
	request_add_arguments(vm, call->args + 1, call->argc - 1);
	value_release(vm, word.result);
	return STEP_CALL;
}

static void link_function(Site *site, Function function, int32_t variant) {
	site->function = function;
	site->variant = variant;
}

static bool link_builtin(Vm *vm, Site *site, uint32_t scope, Atom name) {
	const Builtin *row = vm_find_builtin(vm, scope, name);
	if (!row)
		return false;
	link_function(site, site->argc < row->fewest ? call_with_too_few : row->function, row->variant);
	if (row->most != ARGS_ANY && site->argc > row->most)
		site->passed = row->most;
	site->builtin_types = name == site->name ? UINT32_MAX : 0;
	return true;
}

static bool link_method(Vm *vm, Site *site, Value first, Atom name) {
	return site->argc > 0 && link_builtin(vm, site, value_scope(first), name);
}

static bool link_movie(Vm *vm, Site *site) {
	const LingoHost *host = vm->host_ops;
	site->handler = site->local;
	if (!site->handler && host->find_handler)
		site->handler = host->find_handler(vm, site->name);
	if (site->handler)
		return true;
	if (site->argc == 0 || !host->find_factory || value_is_void(host->find_factory(vm, site->name)))
		return false;
	link_function(site, call_factory, (int32_t)site->word);
	return true;
}

/* Director has one thing where we have two: `the mouseH` is also `mouseH()`. */
static bool link_getter(Vm *vm, Site *site) {
	const Property *row = site->argc ? NULL : vm_find_property(vm, SCOPE_GLOBAL, site->name);
	if (row)
		link_function(site, row->get, row->variant);
	return site->function != NULL;
}

static void link_call(Vm *vm, Site *site, Value first) {
	bool plain = site->style == STYLE_CALL;
	if ((value_is_among(first, OWN_METHOD_TYPES) && link_method(vm, site, first, site->name)) ||
	    (plain && link_movie(vm, site)) || link_method(vm, site, first, site->name) ||
	    (!plain && link_method(vm, site, first, ATOM_NONE)) ||
	    link_builtin(vm, site, SCOPE_GLOBAL, site->name) || link_getter(vm, site) ||
	    link_method(vm, site, first, ATOM_NONE))
		return;
	link_function(site, plain ? call_global : call_missing, (int32_t)site->word);
}

static Step property_refused(Vm *vm, Call *call) {
	return vm_error(vm,
	                call->variant == STYLE_SET ? "Cannot set this property: #%s"
	                                           : "Cannot read this property: #%s",
	                atom_text(vm, call->name));
}

static Step property_missing(Vm *vm, Call *call) {
	return vm_error(vm, "Property not found: #%s", atom_text(vm, call->name));
}

static bool link_row(Site *site, const Property *row) {
	if (!row)
		return false;
	Function function = site->style == STYLE_SET ? row->set : row->get;
	if (function)
		link_function(site, function, row->variant);
	else
		link_function(site, property_refused, (int32_t)site->style);
	return true;
}

static Step get_instance_property(Vm *vm, Call *call) {
	const Value *slot = instance_find_property(vm, value_as_instance(call->args[0]), call->name);
	if (slot || call->name == ATOM_ANCESTOR)
		return call_return(call, slot ? value_retain(*slot) : VOID_VALUE);
	return site_invoke_rows(vm, site_new(STYLE_GET, call->name, 1), call);
}

static Step set_instance_property(Vm *vm, Call *call) {
	Instance *instance = value_as_instance(call->args[0]);
	Value *slot = call->name == ATOM_ANCESTOR ? instance_ensure_property(vm, instance, call->name)
	                                          : instance_find_property(vm, instance, call->name);
	if (!slot)
		return site_invoke_rows(vm, site_new(STYLE_SET, call->name, 2), call);
	value_store(vm, slot, value_retain(call->args[1]));
	return STEP_DONE;
}

static void link_rows(Vm *vm, Site *site, Value target) {
	uint32_t scope = site->scope ? site->scope : value_scope(target);
	if (link_row(site, vm_find_property(vm, scope, site->name)) ||
	    (scope >= SCOPE_FIRST_CLASS &&
	     link_row(site, vm_find_property(vm, VALUE_HOST_OBJECT, site->name))) ||
	    link_row(site, vm_find_property(vm, scope, ATOM_NONE)))
		return;
	bool of_host = site->scope || value_is_among(target, HOST_TYPES);
	/* `the name` may be a function of nothing, and `value.name` one of the value. */
	if (site->style == STYLE_GET && (scope == SCOPE_GLOBAL || !of_host) &&
	    (link_method(vm, site, target, site->name) ||
	     link_builtin(vm, site, SCOPE_GLOBAL, site->name)))
		return;
	link_function(site, of_host ? call_missing_property : property_missing, 0);
}

Step site_invoke_rows(Vm *vm, Site site, Call *call) {
	site.passed = site.argc;
	link_rows(vm, &site, call->args[0]);
	call->variant = site.variant;
	call->argc = site.passed;
	return site.function(vm, call);
}

static void link_property(Vm *vm, Site *site, Value target) {
	if (!site->scope && value_is_instance(target))
		link_function(site,
		              site->style == STYLE_SET ? set_instance_property : get_instance_property, 0);
	else
		link_rows(vm, site, target);
}

static bool lead_alike(const Site *a, const Site *b) {
	return a->key == b->key && a->handler == b->handler && a->function == b->function &&
	       a->variant == b->variant && a->passed == b->passed &&
	       !a->builtin_types == !b->builtin_types;
}

/* Types that lead to the same place add up, so `voidP(x)` is not linked anew whenever x changes. */
void site_link(Vm *vm, Site *site, Value first) {
	const Site before = *site;
	site->builtin_types = 0;
	site->handler = NULL;
	site->function = NULL;
	site->passed = site->argc;
	if (site->style == STYLE_GET || site->style == STYLE_SET)
		link_property(vm, site, first);
	else if (site->style == STYLE_INDEXED)
		link_function(site, indexed_call, 0);
	else if (site->style == STYLE_VARIABLE && !takes_methods(first))
		link_function(site, call_shadowed, (int32_t)site->word);
	else
		link_call(vm, site, first);
	site->key = site_key(vm, vm_context(vm));
	site->linked_scope = value_scope(first);
	site->linked_types = (lead_alike(site, &before) ? before.linked_types : 0) |
	                     (TYPE_BIT(value_type(first)) & ~TYPE_BIT(VALUE_HOST_OBJECT));
	site->builtin_types &= site->linked_types;
}

Handler *site_find_own(Vm *vm, const Site *site, Value first, Instance **self) {
	if (!value_is_among(first, site->receivers))
		return NULL;
	return instance_find_handler(vm, value_as_instance(first), site->name, self);
}

Step site_invoke(Vm *vm, Site *site, const Value *args, bool is_command, Value *result) {
	Value first = site->argc ? args[0] : VOID_VALUE;
	Instance *self = NULL;
	Handler *handler = site_find_own(vm, site, first, &self);
	if (!handler && !site_is_linked(vm, site, vm_context(vm), first))
		site_link(vm, site, first);
	if (!handler && site->local)
		self = vm->fiber->top->self;
	if (handler || site->handler)
		return vm_call_handler(vm, handler ? handler : site->handler, self, args, site->argc);
	Call call = { .host = vm->host };
	Step step = site_call_function(vm, site, &call, args, is_command);
	*result = call.result;
	return step;
}
