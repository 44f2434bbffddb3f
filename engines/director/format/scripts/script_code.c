#include "engines/director/format/scripts/script_code.h"

#include <inttypes.h>
#include <stdlib.h>

enum { MOST_DESCRIBED_BYTES = 60, ASCII_DELETE = 0x7F };

Bytes handler_argument_name(const ScriptRecord *script, const HandlerRecord *handler,
                            size_t index) {
	if (index >= handler->arguments.count)
		return (Bytes){ 0 };
	NameId id = handler->arguments.items[index];
	return index == 0 && id == NAME_NONE ? bytes_of_text("me") : script_record_name(script, id);
}

static void resolve_name(ResolvedInstruction *resolved, Bytes name) {
	resolved->kind = name.size ? RESOLVED_NAME : RESOLVED_INVALID;
	resolved->text = name;
}

static Bytes slot_name(const ScriptRecord *script, const HandlerRecord *handler, VariableType type,
                       int32_t slot, bool is_multiplied) {
	const NameList *names = type == VARIABLE_LOCAL ? &handler->locals : &handler->arguments;
	size_t index = (uint32_t)slot;
	if (is_multiplied ? !bytecode_index(script->version, slot, names->count, &index)
	                  : index >= names->count)
		return (Bytes){ 0 };
	return type == VARIABLE_LOCAL ? script_record_name(script, names->items[index])
	                              : handler_argument_name(script, handler, index);
}

static void resolve_literal(const ScriptRecord *script, ResolvedInstruction *resolved) {
	size_t index;
	if (!bytecode_index(script->version, resolved->integer, script->literals.count, &index)) {
		resolved->kind = RESOLVED_INVALID;
		return;
	}
	const Literal *literal = &script->literals.items[index];
	resolved->kind = literal->type == LITERAL_STRING  ? RESOLVED_STRING
	                 : literal->type == LITERAL_FLOAT ? RESOLVED_FLOAT
	                                                  : RESOLVED_INTEGER;
	resolved->integer = literal->integer;
	resolved->real = literal->real;
	resolved->text = buffer_bytes(&literal->string);
}

static void resolve_operand(const ScriptRecord *script, const HandlerRecord *handler,
                            OperandKind kind, ResolvedInstruction *resolved) {
	int32_t operand = resolved->integer;
	resolved->kind = RESOLVED_INTEGER;
	switch (kind) {
	case OPERAND_NONE:
		if (resolved->instruction.opcode != OP_PUSH_ZERO)
			resolved->kind = RESOLVED_NOTHING;
		break;
	case OPERAND_FLOAT:
		resolved->kind = RESOLVED_FLOAT;
		resolved->real = bytecode_float(operand);
		break;
	case OPERAND_NAME:
		resolve_name(resolved, script_record_name(script, (uint32_t)operand));
		break;
	case OPERAND_LITERAL:
		resolve_literal(script, resolved);
		break;
	case OPERAND_ARGUMENT:
		resolve_name(resolved, slot_name(script, handler, VARIABLE_ARGUMENT, operand, true));
		break;
	case OPERAND_LOCAL:
		resolve_name(resolved, slot_name(script, handler, VARIABLE_LOCAL, operand, true));
		break;
	case OPERAND_HANDLER: {
		bool exists = (uint32_t)operand < script->handlers.count;
		NameId name = exists ? script->handlers.items[operand].name : NAME_NONE;
		resolve_name(resolved, script_record_name(script, name));
		break;
	}
	case OPERAND_FORWARD:
	case OPERAND_BACKWARD:
		resolved->kind = RESOLVED_TARGET;
		break;
	default:
		break;
	}
}

/* Names the integer that stands before an instruction on an argument or a local. */
static void resolve_slot(const ScriptRecord *script, const HandlerRecord *handler,
                         const Instruction *user, ResolvedInstruction *slot) {
	const OpcodeInfo *slot_info = bytecode_info(slot->instruction.opcode);
	VariableType type = bytecode_put_variable(user->operand);
	if (slot->kind == RESOLVED_INTEGER && slot_info->pops == 0 &&
	    slot_info->operand != OPERAND_COUNT &&
	    (type == VARIABLE_ARGUMENT || type == VARIABLE_LOCAL))
		resolve_name(slot, slot_name(script, handler, type, slot->integer,
		                             user->opcode != OP_PUSH_REFERENCE));
}

static int compare_offset(const void *key, const void *element) {
	int64_t wanted = *(const int64_t *)key;
	int64_t offset = ((const ResolvedInstruction *)element)->instruction.offset;
	return (wanted > offset) - (wanted < offset);
}

static void resolve_targets(const ResolvedCode *code) {
	for (size_t i = 0; i < code->count; i++) {
		ResolvedInstruction *jump = &code->items[i];
		if (jump->kind != RESOLVED_TARGET)
			continue;
		int64_t offset = bytecode_jump_target(&jump->instruction);
		const ResolvedInstruction *target =
		    bsearch(&offset, code->items, code->count, sizeof *target, compare_offset);
		if (target)
			jump->integer = (int32_t)(target - code->items);
		else
			jump->kind = RESOLVED_INVALID;
	}
}

bool handler_resolve(const ScriptRecord *script, const HandlerRecord *handler, ResolvedCode *code) {
	size_t offset = 0;
	for (Instruction next; bytecode_decode(buffer_bytes(&handler->code), offset, &next);
	     offset += next.size) {
		ResolvedInstruction resolved = { .instruction = next,
			                             .kind = RESOLVED_INVALID,
			                             .integer = next.operand };
		const OpcodeInfo *info = bytecode_info(next.opcode);
		if (info)
			resolve_operand(script, handler, info->operand, &resolved);
		if (info && code->count > 0 &&
		    (info->operand == OPERAND_VARIABLE || info->operand == OPERAND_PUT))
			resolve_slot(script, handler, &next, &code->items[code->count - 1]);
		ARRAY_PUSH(*code, resolved);
	}
	resolve_targets(code);
	return offset == handler->code.size;
}

static void describe_text(Bytes text, Buffer *out) {
	for (size_t i = 0; i < text.size && i < MOST_DESCRIBED_BYTES; i++) {
		if (text.data[i] < ' ' || text.data[i] == ASCII_DELETE)
			buffer_printf(out, "\\x%02x", text.data[i]);
		else
			buffer_append_byte(out, text.data[i]);
	}
	if (text.size > MOST_DESCRIBED_BYTES)
		buffer_append_text(out, "...");
}

void resolved_describe(const ResolvedCode *code, size_t index, Buffer *out) {
	const ResolvedInstruction *resolved = &code->items[index];
	const OpcodeInfo *info = bytecode_info(resolved->instruction.opcode);
	if (!info) {
		buffer_printf(out, "unknown%02X %" PRId32, (unsigned)resolved->instruction.opcode,
		              resolved->integer);
		return;
	}
	buffer_append_text(out, info->mnemonic);
	switch (resolved->kind) {
	case RESOLVED_NOTHING:
		break;
	case RESOLVED_INTEGER:
		if (info->operand == OPERAND_PUT)
			buffer_printf(out, " 0x%" PRIx32, (uint32_t)resolved->integer);
		else if (info->operand != OPERAND_NONE)
			buffer_printf(out, " %" PRId32, resolved->integer);
		break;
	case RESOLVED_FLOAT:
		buffer_printf(out, " %.15g", resolved->real);
		break;
	case RESOLVED_STRING:
		buffer_append_text(out, " \"");
		describe_text(resolved->text, out);
		buffer_append_byte(out, '"');
		break;
	case RESOLVED_NAME:
		buffer_append_byte(out, ' ');
		describe_text(resolved->text, out);
		break;
	case RESOLVED_TARGET:
		buffer_printf(out, " %" PRIu32, code->items[resolved->integer].instruction.offset);
		break;
	case RESOLVED_INVALID:
		buffer_printf(out, " %" PRId32 " (invalid)", resolved->integer);
		break;
	}
}

/* The integer pushes differ only in width. */
static Opcode opcode_without_width(Opcode opcode) {
	bool is_integer = opcode == OP_PUSH_ZERO || opcode == OP_PUSH_INT16 || opcode == OP_PUSH_INT32;
	return is_integer ? OP_PUSH_INT : opcode;
}

static bool instructions_match(const ResolvedInstruction *a, const ResolvedInstruction *b) {
	if (a->kind != b->kind ||
	    opcode_without_width(a->instruction.opcode) != opcode_without_width(b->instruction.opcode))
		return false;
	switch (a->kind) {
	case RESOLVED_FLOAT:
		return a->real == b->real;
	case RESOLVED_STRING:
		return bytes_equal(a->text, b->text);
	case RESOLVED_NAME:
		return bytes_equal_ignoring_case(a->text, b->text);
	case RESOLVED_INVALID:
		return false;
	default:
		return a->integer == b->integer;
	}
}

static void describe_or_end(const ResolvedCode *code, size_t index, Buffer *out) {
	if (index < code->count)
		resolved_describe(code, index, out);
	else
		buffer_append_text(out, "the end");
}

static bool code_matches(const ResolvedCode *expected, const ResolvedCode *actual,
                         Error *difference) {
	size_t i = 0;
	/* Any change of length moves the jumps before it, so another difference says more. */
	size_t first_moved_jump = SIZE_MAX;
	for (; i < expected->count && i < actual->count; i++) {
		if (instructions_match(&expected->items[i], &actual->items[i]))
			continue;
		if (expected->items[i].kind != RESOLVED_TARGET || actual->items[i].kind != RESOLVED_TARGET)
			break;
		if (first_moved_jump == SIZE_MAX)
			first_moved_jump = i;
	}
	if (i == expected->count && i == actual->count)
		i = first_moved_jump;
	if (i == SIZE_MAX)
		return true;
	Buffer text = { 0 };
	if (i < expected->count)
		buffer_printf(&text, "at %" PRIu32 ", ", expected->items[i].instruction.offset);
	describe_or_end(expected, i, &text);
	buffer_append_text(&text, " became ");
	describe_or_end(actual, i, &text);
	for (size_t k = 0; k < text.size; k++)
		text.data[k] = text.data[k] > ASCII_DELETE ? '?' : text.data[k];
	error_set(difference, "%s", buffer_text(&text));
	buffer_free(&text);
	return false;
}

bool handlers_match(const ScriptRecord *expected_script, const HandlerRecord *expected,
                    const ScriptRecord *actual_script, const HandlerRecord *actual,
                    Error *difference) {
	for (size_t i = 0; i < expected->arguments.count || i < actual->arguments.count; i++) {
		if (!bytes_equal_ignoring_case(handler_argument_name(expected_script, expected, i),
		                               handler_argument_name(actual_script, actual, i)))
			return error_set(difference, "argument %zu differs", i + 1);
	}
	ResolvedCode expected_code = { 0 };
	ResolvedCode actual_code = { 0 };
	bool whole = handler_resolve(expected_script, expected, &expected_code) &&
	             handler_resolve(actual_script, actual, &actual_code);
	bool match = whole ? code_matches(&expected_code, &actual_code, difference)
	                   : error_set(difference, "an instruction is cut short");
	free(expected_code.items);
	free(actual_code.items);
	return match;
}
