/* What the library's files share. */
#ifndef DIRECTOR_LINGO_LIBRARY_INTERNAL_H
#define DIRECTOR_LINGO_LIBRARY_INTERNAL_H

#include "engines/director/lingo/library/collation.h"
#include "engines/director/lingo/library/library.h"
#include "engines/director/lingo/library/walk.h"

enum { COMPILED_TEXT_COUNT = 64 };

/* What `do` or `value` made of a string, for the handler that asked. */
typedef struct {
	Value source, script;
	bool is_expression;
	uint64_t caller_serial;
	const Handler *caller; /* Only compared. */
} CompiledText;

/* Kept in Vm.library_cache. */
typedef struct {
	HostObject object;
	Collation collation;
	Buffer text; /* For building a string, by code that calls nothing else that uses it. */
	Atom type_names[VALUE_TYPE_COUNT]; /* Those that `ilk` has given so far. */
	CompiledText compiled[COMPILED_TEXT_COUNT];
} Library;

static inline Library *library_of(const Vm *vm) {
	return value_as_object(vm->library_cache);
}

static inline const Collation *collation_of(const Vm *vm) {
	return &library_of(vm)->collation;
}

/* The first version with lists, points and rects, and the first with dot syntax. */
enum { V_LISTS = 400, V_DOTS = 700 };

enum {
	SCALAR_TYPES = TYPE_BIT(VALUE_VOID) | TYPE_BIT(VALUE_INTEGER) | TYPE_BIT(VALUE_FLOAT) |
	               TYPE_BIT(VALUE_STRING) | TYPE_BIT(VALUE_SYMBOL),
	SEQUENCE_TYPES = TYPE_BIT(VALUE_LIST) | TYPE_BIT(VALUE_PROP_LIST) | TYPE_BIT(VALUE_POINT) |
	                 TYPE_BIT(VALUE_RECT),
	RECORD_TYPES = TYPE_BIT(VALUE_COLOR) | TYPE_BIT(VALUE_DATE),
	ALL_TYPES = TYPE_BIT(VALUE_TYPE_COUNT) - 1,
};

/* What `listP` is true of. */
static inline bool value_is_sequence(Value value) {
	return value_is_object(value) && value_is_among(value, SEQUENCE_TYPES);
}

static inline uint32_t sequence_count(Value sequence) {
	return value_is_prop_list(sequence) ? value_as_prop_list(sequence)->count
	                                    : value_as_list(sequence)->count;
}

static inline Value *sequence_slot(Value sequence, uint32_t index) {
	return value_is_prop_list(sequence) ? &value_as_prop_list(sequence)->entries[index].value
	                                    : &value_as_list(sequence)->items[index];
}

static inline Value sequence_item(Value sequence, uint32_t index) {
	return *sequence_slot(sequence, index);
}

/* An item of a point, rect, colour or date, or VOID beyond its end. */
static inline Value row_item(Value row, uint32_t index) {
	const List *list = value_as_list(row);
	return index < list->count ? list->items[index] : VOID_VALUE;
}

/* conversion.c */

/* Wraps as integer arithmetic does. What even 64 bits cannot hold is 0. */
int32_t integer_of_whole_float(double whole);
/* An integer or a float for any value, as arithmetic sees it. */
Value operand_number(Vm *vm, Value value);
/* An integer or a float, or the error that lingo_to_float gives. */
bool argument_number(Vm *vm, Value value, Value *number);
/* From a symbol or a string. */
bool argument_name(Vm *vm, Value value, Atom *name);
/* Raises "<what> expected", showing the value. */
bool fail_expected(Vm *vm, const char *what, Value found);
Step error_expected(Vm *vm, const char *what, Value found);

static inline bool argument_integer(Vm *vm, Value value, int32_t *integer) {
	*integer = value_as_integer(value);
	return value_is_integer(value) || lingo_to_integer(vm, value, integer);
}

/* maths.c */

/* As `integer` rounds. */
Value integer_nearest(const Vm *vm, double real);

/* printing.c */

/* The value as text: a string's own bytes, or else written into `spare`, which the caller frees. */
Bytes text_of(Vm *vm, Value value, Buffer *spare);
/* Raises "<message>: <value>", with a long value cut short. */
Step error_about(Vm *vm, const char *message, Value value);

/* comparison.c */

/* The order of `sort`, `min` and `max`: negative, zero or positive. */
int values_order(Walk *walk, Value a, Value b);

/* The same, quicker for numbers. */
static inline int quick_order(Walk *walk, Value a, Value b) {
	if (value_is_integer(a) && value_is_integer(b))
		return (value_as_integer(a) > value_as_integer(b)) -
		       (value_as_integer(a) < value_as_integer(b));
	if (!value_is_number(a) || !value_is_number(b))
		return values_order(walk, a, b);
	double x = value_as_number(a), y = value_as_number(b);
	return (x > y) - (x < y);
}

/* Whether getPos, getOne and deleteOne take `item` for `wanted`. */
bool item_matches(Walk *walk, Value item, Value wanted);

/* sorting.c. These take a linear or a property list, and order the latter by its keys. */

bool sequence_is_sorted(Value sequence);
/* The first place whose key is not before `key`, or with `after_equals` is after it. */
uint32_t sorted_place(Walk *walk, Value sequence, Value key, bool after_equals);
void sequence_sort(Walk *walk, Value sequence);

/* colors.c and dates.c */

bool color_arithmetic(Vm *vm, Opcode operation, Value a, Value b, Value *result);
bool date_arithmetic(Vm *vm, Opcode operation, Value a, Value b, Value *result);

void calls_register(Vm *vm);
void colors_register(Vm *vm);
void dates_register(Vm *vm);
void evaluation_register(Vm *vm);
void geometry_register(Vm *vm);
void lists_register(Vm *vm);
void maths_register(Vm *vm);
void objects_register(Vm *vm);
void prop_lists_register(Vm *vm);
void strings_register(Vm *vm);
void url_encoding_register(Vm *vm);
void system_register(Vm *vm);
void timecode_register(Vm *vm);
void types_register(Vm *vm);

/* Adds rows as methods of each type in `types`. */
void library_add_methods(Vm *vm, uint32_t types, const Builtin *rows, size_t count);

#endif
