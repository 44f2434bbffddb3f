/* Strings: counted bytes with no terminator, which never change once a second holder has them.
 * Several strings can be parts of one buffer, so appending takes constant amortised time wherever
 * the string is kept, and so does cutting a little off a long one. */
#ifndef DIRECTOR_LINGO_STRING_H
#define DIRECTOR_LINGO_STRING_H

#include "engines/director/lingo/chunk_memo.h"
#include "engines/director/lingo/map.h"

/* Whoever lets a script make a longer string checks this first. */
enum { STRING_SIZE_LIMIT = 1 << 26 };

typedef struct String String;
struct String {
	Object object;
	const uint8_t *text;
	String *owner; /* Whose `bytes` hold the text: this string, or another that it holds. */
	ChunkMemo *memos;
	uint32_t size;
	uint32_t hash;           /* 0 until it is wanted. */
	uint32_t used, capacity; /* Of `bytes`. */
	uint8_t bytes[];
};

/* The error for passing that limit. Gives false. */
bool string_fail_too_long(Vm *vm);

Value string_new(Vm *vm, Bytes text);
Value string_of(Vm *vm, const char *text);
/* Converts to the profile's encoding. */
Value string_from_utf8(Vm *vm, const char *text);
/* Takes `string` and gives it back with `text` after it. `text` may lie in the string itself. */
Value string_append(Vm *vm, Value string, Bytes text);
/* The bytes from `start` up to `end`. */
Value string_slice(Vm *vm, Value string, uint32_t start, uint32_t end);
/* Writes over some of a string's bytes, unless anything but the caller's one slot can see them.
 * The caller must drop the memos that this outdates. */
bool string_overwrite(Value string, uint32_t start, Bytes text);

static inline bool value_is_string(Value value) {
	return value_tag(value) == TAG_STRING;
}

static inline String *value_as_string(Value value) {
	return value_as_object(value);
}

/* Valid while the string is held. */
static inline Bytes string_bytes(Value string) {
	const String *self = value_as_string(string);
	return (Bytes){ self->text, self->size };
}

/* As hash_ignoring_case. */
static inline uint32_t string_hash(Value string) {
	String *self = value_as_string(string);
	if (self->hash == 0)
		self->hash = hash_ignoring_case(string_bytes(string));
	return self->hash;
}

#endif
