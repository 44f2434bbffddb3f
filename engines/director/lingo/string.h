/* Strings: counted bytes with no terminator, which never change once a second holder has them.
 * Several strings can be prefixes of one buffer, so appending takes constant amortised time
 * wherever the string is kept. */
#ifndef DIRECTOR_LINGO_STRING_H
#define DIRECTOR_LINGO_STRING_H

#include "engines/director/lingo/value.h"

/* Whoever lets a script make a longer string checks this first. */
enum { STRING_SIZE_LIMIT = 1 << 28 };

/* Where a chunk expression last looked, so that walking a text need not start over each time. It
 * is a cache for the library to use as it likes: zero in a new string and after an append. */
typedef struct {
	uint32_t key, index, offset, count;
} ChunkMemo;

typedef struct String String;
struct String {
	Object object;
	String *owner; /* Whose `bytes` hold the text: this string, or another that it holds. */
	uint32_t size;
	uint32_t used, capacity; /* Of `bytes`. */
	ChunkMemo memo;
	uint8_t bytes[];
};

Value string_new(Vm *vm, Bytes text);
Value string_of(Vm *vm, const char *text);
/* Converts to the profile's encoding. */
Value string_from_utf8(Vm *vm, const char *text);
/* Takes `string` and gives it back with `text` after it. `text` may lie in the string itself. */
Value string_append(Vm *vm, Value string, Bytes text);

static inline bool value_is_string(Value value) {
	return value_tag(value) == TAG_STRING;
}

static inline String *value_as_string(Value value) {
	return value_as_object(value);
}

/* Valid while the string is held. */
static inline Bytes string_bytes(Value string) {
	const String *self = value_as_string(string);
	return (Bytes){ self->owner->bytes, self->size };
}

#endif
