#include "engines/director/lingo/string.h"

#include "engines/director/lingo/vm.h"

enum { LEAST_SPARE_BYTES = 16 };

static String *allocate(Vm *vm, size_t capacity) {
	String *string = heap_allocate(vm, sizeof *string + capacity);
	*string =
	    (String){ .object = { 1, VALUE_STRING }, .owner = string, .capacity = (uint32_t)capacity };
	return string;
}

/* The string must end where its owner's used bytes do, with room after them. */
static Value extend(String *string, Bytes text) {
	if (text.size)
		memcpy(string->owner->bytes + string->size, text.data, text.size);
	string->size += (uint32_t)text.size;
	string->owner->used = string->size;
	string->memo = (ChunkMemo){ 0 };
	return value_tagged(TAG_STRING, string);
}

Value string_new(Vm *vm, Bytes text) {
	if (text.size > 1)
		return extend(allocate(vm, text.size), text);
	Value *shared = text.size ? &vm->characters[text.data[0]] : &vm->empty_string;
	if (value_is_void(*shared))
		*shared = extend(allocate(vm, text.size), text);
	return value_retain(*shared);
}

Value string_of(Vm *vm, const char *text) {
	return string_new(vm, bytes_of_text(text));
}

Value string_append(Vm *vm, Value string, Bytes text) {
	String *self = value_as_string(string), *owner = self->owner;
	size_t size = self->size + text.size;
	if (text.size == 0)
		return string;
	if (owner->used != self->size || size > owner->capacity) {
		String *copy = allocate(vm, size + size / 2 + LEAST_SPARE_BYTES);
		extend(copy, string_bytes(string));
		Value result = extend(copy, text);
		object_release(vm, &self->object);
		return result;
	}
	if (self->object.holders == 1)
		return extend(self, text);
	/* The other holders keep their shorter view of the same bytes. */
	String *view = allocate(vm, 0);
	view->owner = owner;
	view->size = self->size;
	owner->object.holders++;
	self->object.holders--;
	return extend(view, text);
}

Value string_from_utf8(Vm *vm, const char *text) {
	Buffer converted = { 0 };
	encoding_convert(ENCODING_UTF8, vm->profile.encoding, bytes_of_text(text), &converted);
	Value string = string_new(vm, buffer_bytes(&converted));
	buffer_free(&converted);
	return string;
}
