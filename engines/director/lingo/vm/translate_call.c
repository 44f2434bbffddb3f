#include <stdio.h>

#include "common/text_match.h"
#include "engines/director/lingo/vm/dispatch.h"
#include "engines/director/lingo/vm/reference.h"
#include "engines/director/lingo/vm/translate.h"

/* The operands that follow a list or an object, and which of the instruction's they become. */
typedef enum {
	FORM_ALONE,
	FORM_ITEM,             /* c */
	FORM_KEY,              /* c or constant */
	FORM_KEY_VALUE,        /* c or constant, a */
	FORM_NAME,             /* constant, which is a symbol */
	FORM_NAME_INDEX,       /* constant, c */
	FORM_NAME_INDEX_VALUE, /* constant, c, a */
} Form;

typedef struct {
	Atom name;
	uint32_t argc;
	bool is_command;
	OpCode code;
	Form form;
} Intrinsic;

/* A list's own methods come before any handler, so these need not ask whether a movie has one. */
static const Intrinsic intrinsics[] = {
	{ ATOM_GET_AT, 2, false, DO_GET_AT, FORM_KEY },
	{ ATOM_SET_AT, 3, true, DO_SET_AT, FORM_KEY_VALUE },
	{ ATOM_GET_PROP, 2, false, DO_GET_KEY, FORM_KEY },
	{ ATOM_GET_A_PROP, 2, false, DO_GET_KEY, FORM_KEY },
	{ ATOM_SET_PROP, 3, true, DO_SET_KEY, FORM_KEY_VALUE },
	{ ATOM_SET_A_PROP, 3, true, DO_SET_KEY, FORM_KEY_VALUE },
	{ ATOM_COUNT, 1, false, DO_COUNT, FORM_ALONE },
	{ ATOM_APPEND, 2, true, DO_APPEND, FORM_ITEM },
	{ ATOM_ADD, 2, true, DO_APPEND, FORM_ITEM },
	{ ATOM_COUNT, 2, false, DO_COUNT_OF, FORM_NAME },
	{ ATOM_GET_PROP, 3, false, DO_GET_INDEXED, FORM_NAME_INDEX },
	{ ATOM_GET_PROP_REF, 3, false, DO_GET_INDEXED, FORM_NAME_INDEX },
	{ ATOM_SET_PROP, 4, true, DO_SET_INDEXED, FORM_NAME_INDEX_VALUE },
};

static bool is_constant_symbol(const Operand *operand) {
	return operand->place == PLACE_CONSTANT && value_is_symbol(operand->constant);
}

/* These names are not interned for the purpose, since a symbol keeps its first spelling. */
static bool is_named(const Emitter *e, Atom name, const char *text) {
	return text_is(atom_bytes(e->vm, name), text);
}

static const Intrinsic *find_intrinsic(const Emitter *e, const Site *site, bool is_command) {
	for (size_t i = 0; i < COUNT_OF(intrinsics); i++) {
		const Intrinsic *row = &intrinsics[i];
		if (row->name != site->name || row->argc != site->argc || row->is_command != is_command)
			continue;
		if (row->form < FORM_NAME || (site->style == STYLE_INDEXED &&
		                              is_constant_symbol(&e->stack[e->depth - site->argc + 1])))
			return row;
	}
	return NULL;
}

/* The instruction for a builtin that a movie's handler may hide, or DO_CALL if it has none. */
static OpCode builtin_code(const Emitter *e, const Site *site) {
	static const struct {
		const char *name;
		OpCode code;
	} bitwise[] = { { "bitAnd", DO_BIT_AND }, { "bitOr", DO_BIT_OR }, { "bitXor", DO_BIT_XOR } };
	if (site->local || (site->style != STYLE_CALL && site->style != STYLE_DOT))
		return DO_CALL;
	for (size_t i = 0; site->argc == 2 && i < COUNT_OF(bitwise); i++) {
		if (is_named(e, site->name, bitwise[i].name))
			return bitwise[i].code;
	}
	return site->shortcut ? DO_SHORTCUT : DO_CALL;
}

static void add_intrinsic(Emitter *e, const Intrinsic *row, Op op) {
	uint32_t level = e->depth - row->argc;
	op.code = (uint8_t)row->code;
	op.operation = row->name == ATOM_GET_A_PROP;
	emitter_use_b(e, &op, level);
	if (row->form == FORM_ITEM)
		emitter_use_c(e, &op, level + 1);
	if (row->form == FORM_KEY || row->form == FORM_KEY_VALUE)
		emitter_use_c_or_constant(e, &op, level + 1);
	if (row->form >= FORM_NAME) {
		op.constant = e->stack[level + 1].constant;
		op.flags |= READS_CONSTANT;
		op.operation = (uint8_t)chunk_type_named(op.constant);
	}
	if (row->form >= FORM_NAME_INDEX)
		emitter_use_c(e, &op, level + 2);
	if (row->form == FORM_KEY_VALUE || row->form == FORM_NAME_INDEX_VALUE)
		emitter_use_a(e, &op, e->depth - 1);
	e->depth = level;
	emitter_add_stoppable(e, op);
}

static void add_call(Emitter *e, Site site, bool is_command) {
	Op op = { .code = site.local ? DO_CALL_LOCAL : DO_CALL,
		      .flags = is_command ? IS_COMMAND : 0,
		      .site = emitter_site(e, site) };
	bool is_call = site.style != STYLE_GET && site.style != STYLE_SET;
	const Intrinsic *intrinsic = is_call ? find_intrinsic(e, &site, is_command) : NULL;
	if (intrinsic) {
		add_intrinsic(e, intrinsic, op);
		return;
	}
	OpCode code = is_command ? DO_CALL : builtin_code(e, op.site);
	if (code != DO_CALL) {
		Form form = site.argc == 1 ? FORM_ALONE : FORM_KEY;
		add_intrinsic(e, &(Intrinsic){ site.name, site.argc, false, code, form }, op);
		return;
	}
	emitter_use_row(e, &op, e->depth - site.argc);
	emitter_add_stoppable(e, op);
}

static void add_return(Emitter *e, const Action *action) {
	if (action->pops == 0)
		emitter_push_constant(e, VOID_VALUE);
	else
		emitter_drop(e, e->depth - action->pops + 1);
	Op op = { .code = DO_RETURN };
	emitter_use_b(e, &op, e->depth - 1);
	e->depth--;
	op.c = emitter_temporary(e, e->depth);
	emitter_add(e, op);
	if (action->pushes)
		emitter_push_constant(e, VOID_VALUE);
}

static bool is_indexed(Atom name, uint32_t argc) {
	if (name == ATOM_GET_PROP || name == ATOM_GET_PROP_REF)
		return argc == 3 || argc == 4;
	return name == ATOM_SET_PROP ? argc == 4 || argc == 5 : name == ATOM_COUNT && argc == 2;
}

/* `variable(mMethod, ...)`: the variable's value takes the place of the method's name. */
static Site call_variable(Emitter *e, const Action *action, Atom method) {
	Atom variable = translate_variable_name(e, action->variable, action->variable_id);
	if (method == ATOM_NONE)
		return site_new(STYLE_CALL, variable, action->pops);
	uint32_t level = e->depth - action->pops;
	/* Director 4 compiles `return VOID` so, as it does any command with an undeclared word. */
	if (variable == ATOM_RETURN) {
		emitter_helper_within(e, helper_site(helper_get_word, method, WORD_OR_VOID), level, 1);
		return site_new(STYLE_CALL, variable, action->pops);
	}
	uint16_t slot = emitter_temporary(e, level);
	emitter_settle(e, level + 1, action->pops - 1);
	e->stack[level] = (Operand){ .place = PLACE_TEMPORARY, .slot = slot };
	translate_get_variable(e, action->variable, action->variable_id);
	emitter_store(e, slot);
	Site site = site_new(STYLE_VARIABLE, method, action->pops);
	site.word = variable;
	return site;
}

/* Only at the end of `delete object.name.char[1]` does it turn out that the property was wanted as
 * a place and not as a value, so the instruction that read it is changed then. */
static void call_method(Emitter *e, const Action *action) {
	uint32_t argc = action->pops;
	Atom name = translate_name(e, (uint32_t)action->operand);
	const Operand *args = &e->stack[e->depth - argc];
	bool indexed = is_indexed(name, argc);
	bool of_chunk = indexed && is_constant_symbol(&args[1]) && chunk_type_named(args[1].constant);
	size_t reader = argc ? args[0].reader : 0;
	if (reader && (of_chunk ? name == ATOM_SET_PROP : reference_is_changed_by(e->vm, name)))
		e->ops.items[reader].code = DO_REFER_TO;
	add_call(e, site_new(indexed ? STYLE_INDEXED : STYLE_DOT, name, argc), !action->pushes);
	if (of_chunk && name == ATOM_GET_PROP_REF && action->pushes)
		e->stack[e->depth - 1].reader = reader;
}

void translate_call(Emitter *e, const Action *action) {
	uint32_t argc = action->pops, operand = (uint32_t)action->operand;
	Atom word = argc ? e->stack[e->depth - argc].word : ATOM_NONE;
	Site site;
	if (action->opcode == OP_CALL_VARIABLE) {
		site = call_variable(e, action, word);
	} else if (action->opcode == OP_CALL_LOCAL) {
		Handler *local = &emitter_script(e)->handlers[operand];
		site = site_new(STYLE_CALL, local->name, argc);
		site.local = local;
	} else if (action->opcode == OP_CALL_METHOD) {
		call_method(e, action);
		return;
	} else if (action->opcode == OP_NEW_OBJECT) {
		/* `new script("x", ...)` is `new(script("x"), ...)`, and likewise for an Xtra. */
		if (argc) {
			Site maker = helper_site(helper_class, translate_name(e, operand), 0);
			emitter_helper_within(e, maker, e->depth - argc, 1);
		}
		site = site_new(STYLE_DOT, ATOM_NEW, argc);
	} else {
		site = site_new(STYLE_CALL, translate_name(e, operand), argc);
		site.word = word;
	}
	if (site.name == ATOM_RETURN && site.style == STYLE_CALL)
		add_return(e, action);
	else
		add_call(e, site, !action->pushes);
}

/* From 1, or 0 for any other name. */
static uint8_t side_named(const Emitter *e, Atom name) {
	static const char *const sides[] = { "left", "top", "right", "bottom" };
	size_t side = COUNT_OF(sides);
	while (side > 0 && !is_named(e, name, sides[side - 1]))
		side--;
	return (uint8_t)side;
}

/* Of the target at a level. A new value is on top. */
static void access_target(Emitter *e, Atom name, uint32_t level, bool sets) {
	Op op = { .code = sets                 ? DO_SET_OF
		              : name == ATOM_COUNT ? DO_COUNT
		                                   : DO_GET_OF,
		      .flags = sets ? IS_COMMAND : 0,
		      .operation = side_named(e, name),
		      .constant = value_symbol(name),
		      .site = emitter_site(e, site_new(sets ? STYLE_SET : STYLE_GET, name, sets ? 2 : 1)) };
	emitter_use_b(e, &op, level);
	if (sets)
		emitter_use_a(e, &op, e->depth - 1);
	e->depth = level;
	emitter_add_stoppable(e, op);
	if (op.code == DO_GET_OF)
		e->stack[level].reader = e->producer;
}

static void access_scope(Emitter *e, Atom name, Scope scope, uint32_t argc, bool sets) {
	Site site = site_new(sets ? STYLE_SET : STYLE_GET, name, argc);
	site.scope = scope;
	add_call(e, site, sets);
}

void translate_property(Emitter *e, const Action *action) {
	Atom name = translate_name(e, (uint32_t)action->operand);
	Opcode opcode = action->opcode;
	if (opcode == OP_GET_OF || opcode == OP_GET_CHAINED || opcode == OP_SET_OF)
		access_target(e, name, e->depth - action->pops, opcode == OP_SET_OF);
	else
		access_scope(e, name, SCOPE_GLOBAL, action->pops, opcode == OP_SET_THE);
}

/* The helper that makes one value of the operands that say whose property it is. */
static Site target_maker(Vm *vm, EntityTarget target) {
	switch (target) {
	case ENTITY_SPRITE:
		return helper_site(helper_numbered, ATOM_NONE, VALUE_SPRITE);
	case ENTITY_SOUND:
		return helper_site(helper_numbered, ATOM_NONE, VALUE_SOUND_CHANNEL);
	case ENTITY_CAST_LIB:
		return helper_site(helper_cast_lib, atom_of(vm, "castLib"), VALUE_CAST_LIB);
	case ENTITY_MEMBER_CHUNK:
	case ENTITY_FIELD_CHUNK:
		return helper_site(reference_make, ATOM_NONE, VARIABLE_FIELD);
	default:
		return helper_site(helper_member, ATOM_NONE, 0);
	}
}

static void unknown_entity(Emitter *e, const Action *action) {
	char name[sizeof "number -2147483648.4294967295"];
	snprintf(name, sizeof name, "number %d.%u", action->operand, action->variable_id);
	emitter_helper(e, helper_site(call_missing_property, atom_of(e->vm, name), 0), action->pops,
	               action->pushes);
}

void translate_entity(Emitter *e, const Action *action) {
	const Entity *entity = action->entity;
	bool sets = action->opcode == OP_SET_ENTITY;
	bool of_chunks =
	    entity && (entity->target == ENTITY_LAST_CHUNK || entity->target == ENTITY_CHUNK_COUNT);
	if (!entity || (of_chunks && sets)) {
		unknown_entity(e, action);
		return;
	}
	Atom name = atom_of(e->vm, entity->name);
	uint32_t level = e->depth - action->pops;
	if (of_chunks) {
		Function function =
		    entity->target == ENTITY_LAST_CHUNK ? helper_last_chunk : helper_count_chunks;
		emitter_helper(e, helper_site(function, name, (int32_t)entity_chunk_type(entity)), 1, true);
	} else if (entity->target == ENTITY_MOVIE) {
		access_scope(e, name, SCOPE_GLOBAL, action->pops, sets);
	} else if (entity->target == ENTITY_MENU) {
		access_scope(e, name, SCOPE_MENU, action->pops, sets);
	} else if (entity->target == ENTITY_MENU_ITEM) {
		emitter_swap(e, level);
		access_scope(e, name, SCOPE_MENU_ITEM, action->pops, sets);
	} else {
		emitter_helper_within(e, target_maker(e->vm, entity->target), level, action->pops - sets);
		access_target(e, name, level, sets);
	}
}
