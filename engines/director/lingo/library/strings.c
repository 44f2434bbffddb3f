/* Functions of text. Any value will do for a string, as it does for &. */
#include "engines/director/lingo/library/characters.h"
#include "engines/director/lingo/library/internal.h"

static Step length(Vm *vm, Call *call) {
	Value text = lingo_to_string(vm, call->args[0]);
	call->result = value_integer(chunk_count(vm, text, CHUNK_CHAR));
	value_release(vm, text);
	return STEP_DONE;
}

static Step chars(Vm *vm, Call *call) {
	int32_t first, last;
	if (!argument_integer(vm, call->args[1], &first) || !argument_integer(vm, call->args[2], &last))
		return STEP_ERROR;
	if (last < 1)
		return call_return(call, string_of(vm, ""));
	Value text = lingo_to_string(vm, call->args[0]);
	call->result = chunk_get_one(vm, text, (ChunkRange){ CHUNK_CHAR, int_max(first, 1), last });
	value_release(vm, text);
	return STEP_DONE;
}

static size_t count_characters(Encoding encoding, Bytes text) {
	if (!encoding_is_multibyte(encoding))
		return text.size;
	size_t count = 0;
	for (; text.size; count++)
		text = bytes_slice(text, encoding_character_size(encoding, text), SIZE_MAX);
	return count;
}

static Step offset(Vm *vm, Call *call) {
	Buffer wanted_spare = { 0 }, text_spare = { 0 };
	Bytes wanted = text_of(vm, call->args[0], &wanted_spare);
	Bytes text = text_of(vm, call->args[1], &text_spare);
	size_t start, position = 0;
	if (wanted.size && collation_find(collation_of(vm), text, wanted, &start))
		position = count_characters(vm->profile.encoding, bytes_slice(text, 0, start)) + 1;
	budget_charge_work(vm, position ? position : text.size);
	buffer_free(&wanted_spare);
	buffer_free(&text_spare);
	return call_return(call, value_integer((int32_t)position));
}

static Step char_to_num(Vm *vm, Call *call) {
	Value text = lingo_to_string(vm, call->args[0]);
	call->result = value_integer((int32_t)character_code(vm->profile.encoding, string_bytes(text)));
	value_release(vm, text);
	return STEP_DONE;
}

static Step num_to_char(Vm *vm, Call *call) {
	int32_t code;
	if (!argument_integer(vm, call->args[0], &code))
		return STEP_ERROR;
	Character character = character_of_code(vm->profile.encoding, (uint32_t)code);
	return call_return(call, string_new(vm, character_bytes(&character)));
}

static Step to_symbol(Vm *vm, Call *call) {
	Value value = call->args[0];
	if (!value_is_string(value))
		return value_is_symbol(value) ? call_return(call, value) : STEP_DONE;
	budget_charge_work(vm, string_bytes(value).size);
	return call_return(call, value_symbol(atom_intern(vm, string_bytes(value))));
}

static Step space(Vm *vm, Call *call) {
	return call_return(call, string_of(vm, " "));
}

static Step get_item_delimiter(Vm *vm, Call *call) {
	return call_return(call, value_retain(vm->item_delimiter));
}

/* Only the first character is kept. */
static Step set_item_delimiter(Vm *vm, Call *call) {
	Value text = lingo_to_string(vm, call->args[0]);
	value_store(vm, &vm->item_delimiter, chunk_get_one(vm, text, (ChunkRange){ CHUNK_CHAR, 1, 1 }));
	value_release(vm, text);
	return STEP_DONE;
}

static const Builtin BUILTINS[] = {
	{ "charToNum", V_ANY, V_OPEN, 1, 1, char_to_num, 0 },
	{ "length", V_ANY, V_OPEN, 1, 1, length, 0 },
	{ "numToChar", V_ANY, V_OPEN, 1, 1, num_to_char, 0 },
	{ "symbol", 500, V_OPEN, 1, 1, to_symbol, 0 },
	{ "chars", V_ANY, V_OPEN, 3, 3, chars, 0 },
	{ "offset", V_ANY, V_OPEN, 2, 2, offset, 0 },
	{ "space", 500, V_OPEN, 0, 0, space, 0 },
};

static const Property PROPERTIES[] = {
	{ "itemDelimiter", V_ANY, V_OPEN, get_item_delimiter, set_item_delimiter, 0 },
};

void strings_register(Vm *vm) {
	ADD_BUILTINS(vm, SCOPE_GLOBAL, BUILTINS);
	ADD_PROPERTIES(vm, SCOPE_GLOBAL, PROPERTIES);
}
