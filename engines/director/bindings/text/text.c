#include "engines/director/bindings/text/text.h"

#include "engines/director/lingo/library/characters.h"
#include "engines/director/player/editor.h"

void text_add_properties(Vm *vm, unsigned owners, const Property *rows, size_t count) {
	if (owners & FOR_FIELDS) {
		vm_add_properties(vm, scope_of_type(MEMBER_FIELD), rows, count);
		vm_add_properties(vm, scope_of_type(MEMBER_BUTTON), rows, count);
	}
	if (owners & FOR_RICH) {
		vm_add_properties(vm, scope_of_kind(&text_kind), rows, count);
		vm_add_properties(vm, scope_of_kind(&rich_text_kind), rows, count);
	}
	if (owners & FOR_CHUNKS)
		vm_add_properties(vm, SCOPE_FIELD_CHUNK, rows, count);
}

static Member *value_to_text(Vm *vm, Value value, bool must_be_rich) {
	Member *member = value_to_member(vm, value);
	if (must_be_rich ? member_is_rich(member) : member_has_any_text(member)) {
		member_load(member);
		return member;
	}
	if (member)
		vm_fail(vm, "Not a text cast member");
	return NULL;
}

Member *value_to_field(Vm *vm, Value value) {
	return value_to_text(vm, value, false);
}

Member *value_to_rich_text(Vm *vm, Value value) {
	return value_to_text(vm, value, true);
}

TextRange text_range_of(const Call *call, Member *member) {
	enum { ARGUMENTS_WITH_RANGE = 3 };
	int32_t size = (int32_t)field_member_text(member).size;
	if (call->argc < ARGUMENTS_WITH_RANGE)
		return (TextRange){ 0, (uint32_t)size };
	int32_t start = int_clamp(value_as_integer(call->args[1]), 0, size);
	return (TextRange){ (uint32_t)start,
		                (uint32_t)int_clamp(value_as_integer(call->args[2]), start, size) };
}

int32_t text_chunk_at(Vm *vm, Member *member, uint32_t offset, ChunkType type) {
	if (type == CHUNK_CHAR && !encoding_is_multibyte(vm->profile.encoding))
		return (int32_t)offset + 1;
	charge_each(vm, offset, 1);
	/* A letter in place of that character counts with its chunk, even where it is a delimiter. */
	Value before = string_new(vm, bytes_slice(field_member_text(member), 0, offset));
	before = string_append(vm, before, bytes_of_text("x"));
	int32_t number = chunk_count(vm, before, type);
	value_release(vm, before);
	return number;
}

uint32_t text_character_offset(Vm *vm, Member *member, int32_t number) {
	Bytes text = field_member_text(member);
	if (!encoding_is_multibyte(vm->profile.encoding))
		return (uint32_t)int_clamp(number, 1, (int32_t)text.size + 1) - 1;
	size_t offset = 0;
	for (; number > 1 && offset < text.size; number--)
		offset +=
		    encoding_character_size(vm->profile.encoding, bytes_slice(text, offset, SIZE_MAX));
	charge_each(vm, offset, 1);
	return (uint32_t)offset;
}

int32_t text_chunk_under(Vm *vm, int32_t channel, Point point, ChunkType type) {
	TextHit hit = editor_hit(player_current_window(vm), channel, point);
	return hit.member ? text_chunk_at(vm, hit.member, hit.offset, type) : -1;
}
