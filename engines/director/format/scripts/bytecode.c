#include "engines/director/format/scripts/bytecode.h"

#include "common/reader.h"
#include "common/writer.h"

enum { FIRST_WITH_OPERAND = 0x40, OPCODE_LIMIT = 0x80, WIDTH_SHIFT = 6 };

static const OpcodeInfo opcodes[OPCODE_LIMIT] = {
#define X(name, code, mnemonic, operand, pops, pushes)                                             \
	[code] = { mnemonic, OPERAND_##operand, pops, pushes },
	BYTECODE_OPCODES(X)
#undef X
};

const OpcodeInfo *bytecode_info(Opcode opcode) {
	return (unsigned)opcode < OPCODE_LIMIT && opcodes[opcode].mnemonic ? &opcodes[opcode] : NULL;
}

bool bytecode_index(Version version, int32_t operand, size_t count, size_t *index) {
	int32_t multiplier = bytecode_multiplier(version);
	*index = (size_t)(operand / multiplier);
	return operand >= 0 && operand % multiplier == 0 && *index < count;
}

bool bytecode_decode(Bytes code, size_t offset, Instruction *instruction) {
	Reader r = reader_big_endian(code);
	reader_seek(&r, offset);
	uint8_t byte = reader_u8(&r);
	Opcode opcode =
	    byte < FIRST_WITH_OPERAND ? byte : FIRST_WITH_OPERAND + byte % FIRST_WITH_OPERAND;
	bool is_signed = opcodes[opcode].operand == OPERAND_INTEGER;
	int32_t operand = 0;
	switch (byte >> WIDTH_SHIFT) {
	case 1:
		operand = is_signed ? reader_i8(&r) : reader_u8(&r);
		break;
	case 2:
		operand = is_signed ? reader_i16(&r) : reader_u16(&r);
		break;
	case 3:
		operand = reader_i32(&r);
		break;
	default:
		break;
	}
	*instruction = (Instruction){ opcode, operand, (uint32_t)offset, (uint32_t)(r.pos - offset) };
	return !r.failed;
}

int64_t bytecode_jump_target(const Instruction *jump) {
	int64_t distance = (uint32_t)jump->operand;
	return jump->offset + (jump->opcode == OP_LOOP ? -distance : distance);
}

float bytecode_float(int32_t operand) {
	float value;
	memcpy(&value, &operand, sizeof value);
	return value;
}

int32_t bytecode_float_operand(float value) {
	int32_t operand;
	memcpy(&operand, &value, sizeof operand);
	return operand;
}

static size_t narrowest_width(OperandKind kind, int32_t operand) {
	if (kind == OPERAND_INTEGER)
		return operand == (int8_t)operand ? 1 : operand == (int16_t)operand ? 2 : 4;
	if (kind == OPERAND_FLOAT)
		return 4;
	return operand == (uint8_t)operand ? 1 : operand == (uint16_t)operand ? 2 : 4;
}

void bytecode_emit(Buffer *code, Opcode opcode, int32_t operand) {
	if ((unsigned)opcode < FIRST_WITH_OPERAND)
		buffer_append_byte(code, (uint8_t)opcode);
	else
		bytecode_emit_wide(code, opcode, operand,
		                   narrowest_width(opcodes[opcode].operand, operand));
}

void bytecode_emit_wide(Buffer *code, Opcode opcode, int32_t operand, size_t width) {
	Writer w = { code, true };
	writer_u8(&w, (uint8_t)(opcode + (width / 2 << WIDTH_SHIFT)));
	writer_unsigned(&w, (uint32_t)operand, width);
}
