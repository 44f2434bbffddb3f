#include "engines/director/lingo/vm/verify.h"

#include "common/text_match.h"

#include <stdlib.h>

/* Only enclosing loops and cases keep values across a jump. The limit bounds the translator's work
 * wherever paths meet. */
enum { JUMP_DEPTH_LIMIT = 1024 };

typedef struct {
	const ScriptRecord *script;
	const HandlerRecord *handler;
	Verified *verified;
	Error *error;
} Verifier;

static bool refuse(Verifier *v, uint32_t offset, const char *reason) {
	return error_set(v->error, "Damaged bytecode at offset %u: %s", offset, reason);
}

static bool is_jump(Opcode opcode) {
	return opcode == OP_JUMP || opcode == OP_LOOP || opcode == OP_JUMP_IF_FALSE;
}

static bool pushes_integer(Opcode opcode) {
	return opcode == OP_PUSH_ZERO || bytecode_info(opcode)->operand == OPERAND_INTEGER;
}

static bool pushes_name(Opcode opcode) {
	return opcode == OP_PUSH_NAME || opcode == OP_PUSH_SYMBOL;
}

static bool counts_arguments(Opcode opcode) {
	return opcode == OP_ARGS || opcode == OP_ARGS_DISCARD;
}

/* Makes the action before `action` a part of it, if that one is of the wanted kind. */
static const Action *absorb(Verifier *v, Action *action, bool (*wanted)(Opcode opcode)) {
	size_t count = v->verified->actions.count;
	if (count == 0 || !wanted(v->verified->actions.items[count - 1].opcode))
		return NULL;
	const Action *previous = &v->verified->actions.items[--v->verified->actions.count];
	action->offset = previous->offset;
	action->instructions += previous->instructions;
	return previous;
}

static bool calls(const Verifier *v, const Action *action, Opcode opcode, const char *name) {
	return action->opcode == opcode &&
	       text_is(script_record_name(v->script, (uint32_t)action->operand), name);
}

static bool absorb_arguments(Verifier *v, Action *action) {
	const Action *count = absorb(v, action, counts_arguments);
	if (!count)
		return refuse(v, action->offset, "no count of arguments");
	action->pops = (uint32_t)count->operand;
	if (bytecode_info(action->opcode)->pushes == STACK_VARIES)
		action->pushes = count->opcode == OP_ARGS;
	if (calls(v, action, OP_CALL_METHOD, "setProp") &&
	    bytecode_set_prop_lacks_discard(v->script->version))
		action->pushes = 0;
	return true;
}

static bool scale_index(Verifier *v, const Action *action, int32_t *operand, size_t count) {
	size_t index;
	if (!bytecode_index(v->script->version, *operand, count, &index))
		return refuse(v, action->offset, "no such literal or variable");
	*operand = (int32_t)index;
	return true;
}

/* Adds the slots that still name the variable to `pops`. */
static bool absorb_variable(Verifier *v, Action *action, int32_t type) {
	if (type < VARIABLE_IMPLICIT || type > VARIABLE_FIELD)
		return refuse(v, action->offset, "an unknown kind of variable");
	action->variable = (VariableType)type;
	if (type == VARIABLE_FIELD) {
		action->pops += (uint32_t)bytecode_member_slots(v->script->version);
		return true;
	}
	bool by_index = type == VARIABLE_ARGUMENT || type == VARIABLE_LOCAL;
	const Action *pushed = absorb(v, action, by_index ? pushes_integer : pushes_name);
	if (!pushed)
		return refuse(v, action->offset, "no variable is named");
	int32_t id = pushed->operand;
	const NameList *names = type == VARIABLE_LOCAL ? &v->handler->locals : &v->handler->arguments;
	if (by_index && action->opcode == OP_PUSH_REFERENCE && id >= 0 && id <= UINT16_MAX)
		id *= bytecode_multiplier(v->script->version); /* This one alone holds a plain index. */
	if (by_index && !scale_index(v, action, &id, names->count))
		return false;
	action->variable_id = (uint32_t)id;
	return true;
}

static bool absorb_entity(Verifier *v, Action *action) {
	const Action *id = absorb(v, action, pushes_integer);
	if (!id)
		return refuse(v, action->offset, "no property is named");
	Version version = v->script->version;
	action->entity = entity_by_code(version, action->operand, id->operand);
	action->variable_id = (uint32_t)id->operand;
	/* An unknown property takes the same target as its neighbours. */
	const Entity *like = action->entity;
	for (int32_t other = 1; !like && other <= UINT8_MAX; other++)
		like = entity_by_code(version, action->operand, other);
	if (!like)
		return refuse(v, action->offset, "an unknown kind of property");
	action->pops = (uint32_t)entity_target_slots(version, like->target);
	action->pops += action->opcode == OP_SET_ENTITY;
	return true;
}

static bool absorb_put(Verifier *v, Action *action) {
	PutMode mode = bytecode_put_mode(action->operand);
	if (mode < PUT_INTO || mode > PUT_BEFORE)
		return refuse(v, action->offset, "an unknown kind of put");
	action->pops = 1 + (action->opcode == OP_PUT_CHUNK ? CHUNK_BOUND_COUNT : 0);
	return absorb_variable(v, action, (int32_t)bytecode_put_variable(action->operand));
}

/* Settles the stack effect of the instructions for which it varies. */
static bool complete(Verifier *v, Action *action) {
	uint32_t member_slots = (uint32_t)bytecode_member_slots(v->script->version);
	switch (action->opcode) {
	case OP_HILITE_CHUNK:
		action->pops = CHUNK_BOUND_COUNT + member_slots;
		return true;
	case OP_GET_FIELD:
		action->pops = member_slots;
		return true;
	case OP_POP:
		action->pops = (uint32_t)action->operand;
		return true;
	case OP_CALL_VARIABLE:
		if (action->operand == VARIABLE_FIELD)
			return refuse(v, action->offset, "a field is called");
		return absorb_variable(v, action, action->operand) && absorb_arguments(v, action);
	case OP_MAKE_LIST:
	case OP_MAKE_PROPERTY_LIST:
	case OP_CALL_LOCAL:
	case OP_CALL:
	case OP_CALL_TOLD:
	case OP_CALL_THE:
	case OP_CALL_METHOD:
	case OP_NEW_OBJECT:
		return absorb_arguments(v, action);
	case OP_PUT:
	case OP_PUT_CHUNK:
		return absorb_put(v, action);
	case OP_DELETE_CHUNK:
		action->pops = CHUNK_BOUND_COUNT;
		return absorb_variable(v, action, action->operand);
	case OP_PUSH_REFERENCE:
		return absorb_variable(v, action, action->operand);
	case OP_GET_ENTITY:
	case OP_SET_ENTITY:
		return absorb_entity(v, action);
	default:
		return true;
	}
}

static bool check_operand(Verifier *v, const Instruction *instruction, Action *action) {
	switch (bytecode_info(action->opcode)->operand) {
	case OPERAND_LITERAL:
		return scale_index(v, action, &action->operand, v->script->literals.count);
	case OPERAND_ARGUMENT:
		return scale_index(v, action, &action->operand, v->handler->arguments.count);
	case OPERAND_LOCAL:
		return scale_index(v, action, &action->operand, v->handler->locals.count);
	case OPERAND_HANDLER:
		return (uint32_t)action->operand < v->script->handlers.count ||
		       refuse(v, action->offset, "no such handler");
	case OPERAND_COUNT:
		return (uint32_t)action->operand <= SLOT_LIMIT ||
		       refuse(v, action->offset, "a count is too large");
	case OPERAND_FORWARD:
	case OPERAND_BACKWARD: {
		int64_t target = bytecode_jump_target(instruction);
		/* Only OP_LOOP gives way to the deadline, so no other jump may go back. */
		bool backward = target <= action->offset;
		if (target < 0 || target > (int64_t)v->handler->code.size ||
		    backward != (action->opcode == OP_LOOP))
			return refuse(v, action->offset, "a jump leads outside the handler");
		action->operand = (int32_t)target;
		return true;
	}
	default:
		return true;
	}
}

static bool decode(Verifier *v) {
	Bytes code = buffer_bytes(&v->handler->code);
	Instruction instruction;
	for (uint32_t offset = 0; offset < code.size; offset += instruction.size) {
		if (!bytecode_decode(code, offset, &instruction))
			return refuse(v, offset, "an instruction is cut short");
		const OpcodeInfo *info = bytecode_info(instruction.opcode);
		if (!info)
			return refuse(v, offset, "an unknown instruction");
		Action action = { .opcode = instruction.opcode,
			              .operand = instruction.operand,
			              .offset = offset,
			              .instructions = 1,
			              .pops = (uint32_t)(info->pops > 0 ? info->pops : 0),
			              .pushes = (uint32_t)(info->pushes > 0 ? info->pushes : 0) };
		if (!check_operand(v, &instruction, &action) || !complete(v, &action))
			return false;
		ARRAY_PUSH(v->verified->actions, action);
	}
	ARRAY_PUSH(v->verified->actions,
	           (Action){ .opcode = OP_RETURN, .offset = (uint32_t)code.size, .instructions = 1 });
	return true;
}

static int compare_offset(const void *offset, const void *action) {
	uint32_t wanted = *(const uint32_t *)offset, found = ((const Action *)action)->offset;
	return (wanted > found) - (wanted < found);
}

/* The first way into an action sets its depth. A plain jump may bring more, as `exit repeat` does
 * from inside `case`, and then drops the rest. */
static bool reach(Verifier *v, const Action *from, Action *to, uint32_t depth) {
	if (!to->reachable && to > from) {
		to->reachable = true;
		to->depth = depth;
	}
	if (!to->reachable)
		return refuse(v, from->offset, "a loop leads to code that nothing else reaches");
	bool may_drop = from->opcode == OP_JUMP || from->opcode == OP_LOOP;
	return depth == to->depth || (may_drop && depth > to->depth) ||
	       refuse(v, from->offset, "two paths leave different stacks");
}

static bool follow_jump(Verifier *v, Action *jump, uint32_t depth) {
	Action *actions = v->verified->actions.items;
	if (depth > JUMP_DEPTH_LIMIT)
		return refuse(v, jump->offset, "the stack is too deep for a jump");
	uint32_t offset = (uint32_t)jump->operand;
	Action *target =
	    bsearch(&offset, actions, v->verified->actions.count, sizeof *actions, compare_offset);
	if (!target)
		return refuse(v, jump->offset, "a jump leads into an instruction");
	target->is_target = true;
	jump->operand = (int32_t)(target - actions);
	return reach(v, jump, target, depth);
}

static bool follow(Verifier *v, Action *action) {
	Opcode opcode = action->opcode;
	if (counts_arguments(opcode))
		return refuse(v, action->offset, "arguments are counted for nothing");
	uint32_t needed = opcode == OP_PEEK ? (uint32_t)action->operand + 1 : action->pops;
	if (needed > action->depth)
		return refuse(v, action->offset, "the stack is empty");
	uint32_t depth = action->depth - action->pops + action->pushes;
	if (depth > v->verified->deepest)
		v->verified->deepest = depth;
	if (is_jump(opcode) && !follow_jump(v, action, depth))
		return false;
	if (opcode == OP_RETURN || opcode == OP_RETURN_METHOD || opcode == OP_JUMP || opcode == OP_LOOP)
		return true;
	/* From 8.5, a `return` inside `case` has popped what the code after it expects. */
	if (calls(v, action, OP_CALL, "return") && !action->pushes)
		return true;
	action->falls_through = true;
	return reach(v, action, action + 1, depth);
}

bool verify_handler(const ScriptRecord *script, const HandlerRecord *handler, Verified *verified,
                    Error *error) {
	*verified = (Verified){ 0 };
	Verifier v = { .script = script, .handler = handler, .verified = verified, .error = error };
	if (handler->code.size > CODE_SIZE_LIMIT)
		return error_set(error, "The handler is too long");
	if (!decode(&v))
		return false;
	verified->actions.items[0].reachable = true;
	for (size_t i = 0; i < verified->actions.count; i++) {
		if (verified->actions.items[i].reachable && !follow(&v, &verified->actions.items[i]))
			return false;
	}
	return handler->arguments.count + handler->locals.count + verified->deepest <= SLOT_LIMIT ||
	       error_set(error, "The handler needs too many values at once");
}
