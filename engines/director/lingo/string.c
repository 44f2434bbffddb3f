#include "engines/director/lingo/string.h"

#include "engines/director/lingo/vm.h"

enum {
	LEAST_SPARE_BYTES = 16,
	/* A slice shares its buffer if it is this long, and no smaller a fraction of it than this. */
	LEAST_SHARED_SIZE = 256,
	SHARED_FRACTION = 4,
};

static inline String *allocate(Vm *vm, size_t capacity) {
	String *string = heap_allocate(vm, sizeof *string + capacity);
	vm->budget.text_size += sizeof *string;
	*string = (String){ .object = { 1, VALUE_STRING },
		                .text = string->bytes,
		                .owner = string,
		                .capacity = (uint32_t)capacity };
	return string;
}

static String *view_of(Vm *vm, const String *string, uint32_t start, uint32_t end) {
	String *view = allocate(vm, 0);
	view->owner = string->owner;
	view->owner->object.holders++;
	view->text = string->text + start;
	view->size = end - start;
	vm->budget.text_size += view->size;
	return view;
}

/* The string must end where its owner's used bytes do, with room after them. */
static inline Value extend(Vm *vm, String *string, Bytes text) {
	String *owner = string->owner;
	if (text.size == 1)
		owner->bytes[owner->used] = text.data[0];
	else if (text.size)
		memcpy(owner->bytes + owner->used, text.data, text.size);
	owner->used += (uint32_t)text.size;
	string->size += (uint32_t)text.size;
	vm->budget.text_size += text.size;
	string->hash = 0;
	return value_tagged(TAG_STRING, string);
}

bool string_fail_too_long(Vm *vm) {
	return vm_fail(vm, "String too long: one may have %d MiB", STRING_SIZE_LIMIT >> 20);
}

Value string_new(Vm *vm, Bytes text) {
	if (text.size > 1)
		return extend(vm, allocate(vm, text.size), text);
	Value *shared = text.size ? &vm->characters[text.data[0]] : &vm->empty_string;
	if (value_is_void(*shared))
		*shared = extend(vm, allocate(vm, text.size), text);
	return value_retain(*shared);
}

Value string_of(Vm *vm, const char *text) {
	return string_new(vm, bytes_of_text(text));
}

Value string_append(Vm *vm, Value string, Bytes text) {
	String *self = value_as_string(string), *owner = self->owner, *longer;
	if (text.size == 0)
		return string;
	if (self->text + self->size != owner->bytes + owner->used ||
	    text.size > owner->capacity - owner->used) {
		size_t size = self->size + text.size;
		longer = allocate(vm, size + size / 2 + LEAST_SPARE_BYTES);
		extend(vm, longer, string_bytes(string));
	} else if (self->object.holders > 1) {
		/* The other holders keep their shorter view of the same bytes. */
		longer = view_of(vm, self, 0, self->size);
	} else {
		return extend(vm, self, text);
	}
	Value result = extend(vm, longer, text);
	longer->memos = self->memos;
	self->memos = NULL;
	object_release(vm, &self->object);
	return result;
}

Value string_slice(Vm *vm, Value string, uint32_t start, uint32_t end) {
	const String *self = value_as_string(string);
	uint32_t size = end - start;
	if (size == self->size)
		return value_retain(string);
	if (size < LEAST_SHARED_SIZE || size < self->owner->capacity / SHARED_FRACTION)
		return string_new(vm, (Bytes){ self->text + start, size });
	return value_tagged(TAG_STRING, view_of(vm, self, start, end));
}

bool string_overwrite(Value string, uint32_t start, Bytes text) {
	String *self = value_as_string(string), *owner = self->owner;
	if (self->object.holders > 1 || owner->object.holders > 1)
		return false;
	memcpy(owner->bytes + (self->text - owner->bytes) + start, text.data, text.size);
	self->hash = 0;
	return true;
}

Value string_from_utf8(Vm *vm, const char *text) {
	Buffer converted = { 0 };
	encoding_convert(ENCODING_UTF8, vm->profile.encoding, bytes_of_text(text), &converted);
	Value string = string_new(vm, buffer_bytes(&converted));
	buffer_free(&converted);
	return string;
}
