/* A Lingo value in 64 bits. Numbers, symbols and references to the movie's parts are immediate;
 * the rest point to reference-counted objects. A zeroed Value is VOID.
 *
 * Throughout lingo/, a function borrows the values that it is given and returns an owned one,
 * unless its comment says that it "takes" a value or that its result is "borrowed". */
#ifndef DIRECTOR_LINGO_VALUE_H
#define DIRECTOR_LINGO_VALUE_H

#include <math.h>

#include "common/bytes.h"

typedef struct Vm Vm;

/* An interned name; see atom.h. */
typedef uint32_t Atom;

/* Saved states hold these numbers, so new types go at the end. */
typedef enum {
	VALUE_VOID,
	VALUE_INTEGER,
	VALUE_SYMBOL,
	VALUE_SPRITE,
	VALUE_CAST_LIB,
	VALUE_SOUND_CHANNEL,
	VALUE_MEMBER,
	VALUE_FLOAT,
	VALUE_STRING,
	/* These six are all a List. */
	VALUE_LIST,
	VALUE_POINT,     /* locH, locV */
	VALUE_RECT,      /* left, top, right, bottom */
	VALUE_COLOR,     /* red, green, blue; or a palette index alone */
	VALUE_DATE,      /* year, month, day, seconds */
	VALUE_REFERENCE, /* To a chunk of a variable. Only the VM makes and uses these. */
	VALUE_PROP_LIST,
	/* Both are an Instance: a script has properties of its own. */
	VALUE_INSTANCE,
	VALUE_SCRIPT,
	VALUE_HOST_OBJECT,
	VALUE_TYPE_COUNT
} ValueType;

#define TYPE_BIT(type) (1U << (type))

typedef struct {
	uint64_t bits;
} Value;

/* The start of everything that a Value can point to. */
typedef struct {
	uint32_t holders;
	uint8_t type; /* A ValueType. */
} Object;

/* The top 16 bits. A float is its own bits plus FLOAT_BIAS, which moves every number and the
 * processor's own NaNs into the range that no tag uses. */
enum {
	TAG_SHIFT = 48,
	TAG_IMMEDIATE = 0, /* The next 16 bits are the ValueType. */
	TAG_MEMBER = 1,    /* The next 16 bits are the cast. */
	TAG_FIRST_FLOAT = 2,
	TAG_FIRST_OBJECT = 0xFFFB,
	TAG_OTHER_OBJECT = TAG_FIRST_OBJECT,
	TAG_STRING,
	TAG_LIST, /* Linear lists only. */
	TAG_PROP_LIST,
	TAG_INSTANCE, /* Scripts too. */
};

#define FLOAT_BIAS ((uint64_t)TAG_FIRST_FLOAT << TAG_SHIFT)
#define VOID_VALUE ((Value){ 0 })
/* What `call` gives when nothing in a list answers. Its type is VOID's, but it does not equal 0:
 * Habbo drops an event that an element answers with 0, and passes on one that it ignores. */
#define UNANSWERED_VALUE ((Value){ 1 })

static inline uint32_t value_tag(Value value) {
	return (uint32_t)(value.bits >> TAG_SHIFT);
}

/* For the types up to VALUE_SOUND_CHANNEL. */
static inline Value value_immediate(ValueType type, int32_t number) {
	return (Value){ (uint64_t)type << 32 | (uint32_t)number };
}

static inline Value value_integer(int32_t integer) {
	return value_immediate(VALUE_INTEGER, integer);
}

static inline Value value_boolean(bool truth) {
	return value_integer(truth);
}

static inline Value value_symbol(Atom atom) {
	return value_immediate(VALUE_SYMBOL, (int32_t)atom);
}

/* Only for the results of arithmetic on other values, whose NaNs carry no payload. */
static inline Value value_computed_float(double real) {
	uint64_t bits;
	memcpy(&bits, &real, sizeof bits);
	return (Value){ bits + FLOAT_BIAS };
}

static inline Value value_float(double real) {
	return value_computed_float(isnan(real) ? (double)NAN : real);
}

static inline Value value_member(uint16_t cast, int32_t number) {
	return (Value){ (uint64_t)TAG_MEMBER << TAG_SHIFT | (uint64_t)cast << 32 | (uint32_t)number };
}

static inline Value value_tagged(uint32_t tag, const void *object) {
	return (Value){ (uint64_t)tag << TAG_SHIFT | (uintptr_t)object };
}

/* The value for a String, List, PropList, Instance, Script or HostObject. It adds no holder. */
static inline Value value_of(const void *object) {
	switch (((const Object *)object)->type) {
	case VALUE_STRING:
		return value_tagged(TAG_STRING, object);
	case VALUE_LIST:
		return value_tagged(TAG_LIST, object);
	case VALUE_PROP_LIST:
		return value_tagged(TAG_PROP_LIST, object);
	case VALUE_INSTANCE:
	case VALUE_SCRIPT:
		return value_tagged(TAG_INSTANCE, object);
	default:
		return value_tagged(TAG_OTHER_OBJECT, object);
	}
}

static inline bool value_is_void(Value value) {
	return value.bits == 0;
}

static inline bool value_is_integer(Value value) {
	return value.bits >> 32 == VALUE_INTEGER;
}

static inline bool value_is_symbol(Value value) {
	return value.bits >> 32 == VALUE_SYMBOL;
}

static inline bool value_is_float(Value value) {
	return value_tag(value) >= TAG_FIRST_FLOAT && value_tag(value) < TAG_FIRST_OBJECT;
}

static inline bool value_is_number(Value value) {
	return value_is_integer(value) || value_is_float(value);
}

static inline bool value_is_object(Value value) {
	return value_tag(value) >= TAG_FIRST_OBJECT;
}

/* The same immediate, or the very same object. */
static inline bool value_same(Value a, Value b) {
	return a.bits == b.bits;
}

/* The number in an integer, or in a reference to a sprite, cast, sound channel or member. */
static inline int32_t value_as_integer(Value value) {
	return (int32_t)(uint32_t)value.bits;
}

static inline Atom value_as_symbol(Value value) {
	return (Atom)value.bits;
}

static inline uint16_t value_member_cast(Value value) {
	return (uint16_t)(value.bits >> 32);
}

enum { CAST_NUMBER_SHIFT = 16 };

/* `the number of member`: beyond the first cast, the cast's number is in the upper half. */
static inline int32_t value_member_number(Value value) {
	uint32_t cast = value_member_cast(value);
	int32_t number = value_as_integer(value);
	return cast > 1 && number > 0 ? (int32_t)(cast << CAST_NUMBER_SHIFT | (uint32_t)number)
	                              : number;
}

static inline double value_as_float(Value value) {
	uint64_t bits = value.bits - FLOAT_BIAS;
	double real;
	memcpy(&real, &bits, sizeof real);
	return real;
}

/* An integer or a float. */
static inline double value_as_number(Value value) {
	return value_is_integer(value) ? value_as_integer(value) : value_as_float(value);
}

static inline void *value_as_object(Value value) {
	/* NOLINTNEXTLINE(performance-no-int-to-ptr): the pointer shares a word with its tag. */
	return (void *)(uintptr_t)(value.bits & (((uint64_t)1 << TAG_SHIFT) - 1));
}

static inline ValueType value_type(Value value) {
	if (value_tag(value) == TAG_IMMEDIATE)
		return (ValueType)(value.bits >> 32);
	if (value_is_object(value))
		return (ValueType)((const Object *)value_as_object(value))->type;
	return value_tag(value) == TAG_MEMBER ? VALUE_MEMBER : VALUE_FLOAT;
}

/* `types` is a set of TYPE_BITs. */
static inline bool value_is_among(Value value, uint32_t types) {
	return TYPE_BIT(value_type(value)) & types;
}

/* Frees an object that has lost its last holder, and all that it alone held, without recursion. */
void object_destroy(Vm *vm, Object *object);

static inline void object_release(Vm *vm, Object *object) {
	if (--object->holders == 0)
		object_destroy(vm, object);
}

static inline Value value_retain(Value value) {
	if (value_is_object(value))
		((Object *)value_as_object(value))->holders++;
	return value;
}

static inline void value_release(Vm *vm, Value value) {
	if (value_is_object(value))
		object_release(vm, value_as_object(value));
}

/* Takes `value` and releases what the slot held. */
static inline void value_store(Vm *vm, Value *slot, Value value) {
	Value old = *slot;
	*slot = value;
	value_release(vm, old);
}

/* Moves the value out of a slot, leaving VOID. */
static inline Value value_take(Value *slot) {
	Value value = *slot;
	*slot = VOID_VALUE;
	return value;
}

#endif
