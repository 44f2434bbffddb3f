/* Instructions, literals, jumps and line numbers. */
#include <float.h>
#include <math.h>
#include <stdlib.h>

#include "common/checksum.h"
#include "common/writer.h"
#include "engines/director/lingo/compiler/generator.h"

/* What a movie file has room for. */
enum { MOST_LITERALS = UINT16_MAX, LONGEST_JUMP = UINT16_MAX };
enum { JUMP_WIDTH = 2, WIDE_LINE_SIZE = 0x8000 };

void generator_fail(Generator *generator, const Token *token, const char *message) {
	source_fail(generator->source, token->offset, "%s", message);
}

void emit(Generator *generator, Opcode opcode, int32_t operand) {
	bytecode_emit(&generator->handler.code, opcode, operand);
}

void emit_named(Generator *generator, Opcode opcode, Bytes name) {
	emit(generator, opcode, names_intern(generator, name));
}

static bool literals_equal(const Literal *a, const Literal *b) {
	return a->type == b->type && a->integer == b->integer && a->real == b->real &&
	       bytes_equal(buffer_bytes(&a->string), buffer_bytes(&b->string));
}

static uint32_t literal_hash(const Literal *literal) {
	Bytes real = { (const uint8_t *)&literal->real, sizeof literal->real };
	return checksum_add(0, literal->type == LITERAL_FLOAT ? real : buffer_bytes(&literal->string));
}

static uint32_t literal_hash_at(const void *literals, size_t place) {
	return literal_hash((const Literal *)literals + place);
}

/* The index of an equal literal that may be shared, or else the next free one. */
static size_t place_literal(Generator *generator, const Literal *literal) {
	const Literal *literals = generator->script->literals.items;
	size_t count = generator->script->literals.count;
	if (!generator->unit->shares_literals || generator->source->failed)
		return count;
	size_t index = list_index_start(&generator->scopes->literals, literals, count, literal_hash_at,
	                                literal_hash(literal));
	while (index < count && !literals_equal(&literals[index], literal))
		index++;
	return index;
}

static void emit_literal(Generator *generator, Literal literal) {
	ScriptRecord *script = generator->script;
	size_t index = place_literal(generator, &literal);
	if (index == MOST_LITERALS)
		generator_fail(generator, generator->token, "Too many constants");
	if (index == script->literals.count && index < MOST_LITERALS)
		ARRAY_PUSH(script->literals, literal);
	else
		buffer_free(&literal.string);
	emit(generator, OP_PUSH_LITERAL, (int32_t)index * bytecode_multiplier(script->version));
}

void emit_integer(Generator *generator, int32_t value) {
	bool is_compact = generator->script->version >= VERSION_COMPACT_CODE;
	if (value == 0)
		emit(generator, OP_PUSH_ZERO, 0);
	else if (value >= INT8_MIN && value <= INT8_MAX)
		emit(generator, OP_PUSH_INT, value);
	else if (value >= INT16_MIN && value <= INT16_MAX)
		emit(generator, is_compact ? OP_PUSH_INT16 : OP_PUSH_INT, value);
	else if (is_compact)
		emit(generator, OP_PUSH_INT32, value);
	else
		emit_literal(generator, (Literal){ .type = LITERAL_INTEGER, .integer = value });
}

void emit_float(Generator *generator, double value) {
	if (generator->script->version >= VERSION_COMPACT_CODE && fabs(value) <= FLT_MAX &&
	    (double)(float)value == value)
		bytecode_emit_wide(&generator->handler.code, OP_PUSH_FLOAT,
		                   bytecode_float_operand((float)value), sizeof(float));
	else
		emit_literal(generator, (Literal){ .type = LITERAL_FLOAT, .real = value });
}

void emit_string(Generator *generator, Buffer text) {
	emit_literal(generator, (Literal){ .type = LITERAL_STRING, .string = text });
}

void emit_call(Generator *generator, Opcode opcode, Bytes name, uint32_t count, bool keeps_result) {
	emit(generator, keeps_result ? OP_ARGS : OP_ARGS_DISCARD, (int32_t)count);
	emit_named(generator, opcode, name);
}

void emit_jump(Generator *generator, Opcode opcode, JumpList *list) {
	ARRAY_PUSH(*list, generator->handler.code.size);
	bytecode_emit_wide(&generator->handler.code, opcode, 0, JUMP_WIDTH);
}

static int32_t distance_from(Generator *generator, size_t offset) {
	size_t distance = generator->handler.code.size - offset;
	if (distance <= LONGEST_JUMP)
		return (int32_t)distance;
	generator_fail(generator, generator->token, "Too much code inside this statement");
	return 0;
}

void emit_landing(Generator *generator, JumpList *list) {
	Writer writer = { &generator->handler.code, true };
	for (size_t i = 0; i < list->count; i++) {
		size_t jump = list->items[i];
		writer_patch(&writer, jump + 1, (uint32_t)distance_from(generator, jump), JUMP_WIDTH);
	}
	free(list->items);
	*list = (JumpList){ 0 };
}

void emit_loop(Generator *generator, size_t target) {
	emit(generator, OP_LOOP, distance_from(generator, target));
}

void emit_line(Generator *generator, uint32_t line) {
	HandlerRecord *handler = &generator->handler;
	LineMark mark = { (uint32_t)handler->code.size, line };
	size_t count = handler->line_marks.count;
	if (count > 0 && line < handler->line_marks.items[count - 1].line)
		return;
	if (count > 0 && handler->line_marks.items[count - 1].offset == mark.offset)
		handler->line_marks.count = --count;
	if (count == 0 || handler->line_marks.items[count - 1].line != line)
		ARRAY_PUSH(handler->line_marks, mark);
}

void emit_return(Generator *generator) {
	bool in_factory = generator->script->flags & SCRIPT_FLAG_FACTORY;
	emit(generator, in_factory ? OP_RETURN_METHOD : OP_RETURN, 0);
}

/* The table stops before the `end` line, unless that has code of its own. */
static void fill_line_sizes(HandlerRecord *handler, uint32_t heading_line, uint32_t end_line) {
	Writer writer = { &handler->line_sizes, true };
	const LineMark *marks = handler->line_marks.items;
	size_t next = 0, done = 0;
	for (uint32_t line = heading_line + 1; line < end_line || done < handler->code.size; line++) {
		while (next < handler->line_marks.count && marks[next].line <= line)
			next++;
		size_t end = next < handler->line_marks.count ? marks[next].offset : handler->code.size;
		size_t size = end - done < WIDE_LINE_SIZE ? end - done : WIDE_LINE_SIZE - 1;
		if (size <= INT8_MAX)
			writer_u8(&writer, (uint8_t)size);
		else
			writer_u16(&writer, (uint16_t)(size | WIDE_LINE_SIZE));
		done += size;
	}
}

void emit_handler_end(Generator *generator, uint32_t heading_line, uint32_t end_line) {
	fill_line_sizes(&generator->handler, heading_line, end_line);
	emit_line(generator, end_line);
	emit_return(generator);
}
