/* What values mean: the operators, conversions and chunk expressions. library/ implements this,
 * and the interpreter, the bindings and the library's own builtins use it. A function that gives a
 * bool and has a result parameter calls vm_fail before giving false, and leaves the result alone.
 *
 * The interpreter does these itself, and the library must agree with it:
 *  - + - * / and comparisons of integers and floats, and mod of integers. Integers wrap, and / and
 *    mod truncate. A zero divisor, and an integer one of -1, go to lingo_arithmetic.
 *  - = and <> among integers, symbols and instances, and with VOID;
 *    the truth of an integer and of VOID;
 *    & and && as lingo_append_text of each side.
 *  - getAt and count of linear and property lists, and append, add and setAt of unsorted linear
 *    lists, for an integer index in range.
 *  - getProp, getaProp, setProp, setaProp and `list.name` for a key that prop_list_find finds, and
 *    getAt and setAt likewise for a symbol or a string, as `list[key]` compiles to them. For a
 *    missing key, getAt and getaProp give VOID.
 *  - Properties of instances and scripts by name, locH and locV of a point, the sides of a rect,
 *    getAt and setAt of both, and `list.count`.
 *  - bitAnd, bitOr and bitXor of integers, and `char i` where each takes one byte.
 *
 * The VM also provides these builtins: return, `the result`, param, `the paramCount`, abort,
 * script, factory; new, birth and rawNew of a script; a factory's own methods (mNew, mDispose,
 * mGet, mPut, mPerform, mName, mRespondsTo, mInstanceRespondsTo, mMessageList, mDescribe); and
 * every method of a VALUE_REFERENCE. Dot syntax compiles `x.name[i]` to getProp or
 * getPropRef(x, #name, i), its assignment to setProp(x, #name, i, value), and `x.name.count` to
 * count(x, #name). The VM does those, chunks of strings included, before any method is tried. All
 * else, `do`, `value`, `call` and `put` among it, is the library's. */
#ifndef DIRECTOR_LINGO_OPERATIONS_H
#define DIRECTOR_LINGO_OPERATIONS_H

#include "engines/director/format/scripts/bytecode.h"
#include "engines/director/lingo/vm.h"

/* Adds the core builtins, the methods and properties of core types (list.count, point.locH,
 * string.length, and the row for any name of a property list) and its native operations. List
 * functions must be methods of the list types, to come before a movie's handlers. Properties of
 * any value, such as `ilk`, go in every type's scope. vm_new calls this. */
void library_register(Vm *vm);
/* Drops the code and the names that the library keeps only for speed. */
void library_forget(Vm *vm);

/* OP_ADD, OP_SUBTRACT, OP_MULTIPLY, OP_DIVIDE or OP_MOD. */
bool lingo_arithmetic(Vm *vm, Opcode operation, Value a, Value b, Value *result);
bool lingo_negate(Vm *vm, Value value, Value *result);
/* OP_LESS, OP_LESS_EQUAL, OP_NOT_EQUAL, OP_EQUAL, OP_GREATER, OP_GREATER_EQUAL, OP_CONTAINS or
 * OP_STARTS. */
bool lingo_compare(Vm *vm, Opcode operation, Value a, Value b, bool *result);
/* = of two strings. Those of different sizes are never equal. */
bool lingo_strings_equal(const Vm *vm, Value a, Value b);
/* As `if`, `not`, `and` and `or` see it. */
bool lingo_truth(Value value);
/* Whether looking up `wanted` in a property list finds `key`. The hash index relies on this:
 * integers and symbols match each other only when they are the same value, and a string matches
 * a string or a symbol only when they differ in no more than the case of ASCII letters. */
bool lingo_keys_match(Vm *vm, Value key, Value wanted);

/* Finds as prop_list_find does, but by halving. Gives false where the list's order is no guide. */
bool lingo_find_sorted_key(Vm *vm, PropList *list, Value key, PropEntry **entry);

/* A quick way to the result of the builtin of some name, for one argument or two. */
typedef Value (*Shortcut)(Vm *vm, Value first, Value second);
/* What one gives where the builtin must be called after all. No Lingo value has these bits. */
#define SHORTCUT_DECLINED ((Value){ 2 })
/* NULL if there is none. */
Shortcut lingo_find_shortcut(Bytes name, uint32_t argc);

/* As an argument that must be a number is read. A reference gives its number. */
bool lingo_to_integer(Vm *vm, Value value, int32_t *result);
bool lingo_to_float(Vm *vm, Value value, double *result);
/* As `string` and & see it. */
void lingo_append_text(Vm *vm, Value value, Buffer *out);
Value lingo_to_string(Vm *vm, Value value);
/* As `put` shows it, with quotes round a string. */
void lingo_append_printed(Vm *vm, Value value, Buffer *out);
/* The same, but lists end in "..." once it has appended about `size` bytes. */
void lingo_append_briefly(Vm *vm, Value value, size_t size, Buffer *out);

typedef struct {
	ChunkType type;
	/* From 1. A `first` of CHUNK_LAST is the last chunk, and a `last` of 0 means `first` alone. */
	int32_t first, last;
} ChunkRange;

enum { CHUNK_DEPTH_LIMIT = 8 };

/* `char 2 of word 3 of` is the word's range, then the char's. No range means the whole text. */
typedef struct {
	ChunkRange ranges[CHUNK_DEPTH_LIMIT];
	uint32_t count;
} ChunkPath;

/* In all of these `text` is a string, and so are `insert` and the results. */
Value chunk_get(Vm *vm, Value text, const ChunkPath *path);
/* The same for a path of one range. */
Value chunk_get_one(Vm *vm, Value text, ChunkRange range);
int32_t chunk_count(Vm *vm, Value text, ChunkType type);
/* The chunk's bytes are those from `*start` up to `*end`. */
void chunk_locate(Vm *vm, Value text, const ChunkPath *path, uint32_t *start, uint32_t *end);
bool chunk_put(Vm *vm, Value text, const ChunkPath *path, PutMode mode, Value insert,
               Value *result);
/* Puts into a chunk without a copy, where the sizes agree and only the caller's slot holds the
 * text. False if it did nothing. */
bool chunk_overwrite(Vm *vm, Value text, const ChunkPath *path, Value insert);
Value chunk_delete(Vm *vm, Value text, const ChunkPath *path);

/* What `member.char[first..last].ref` gives. The VM implements it. */
Value reference_to_characters(Vm *vm, Value member, int32_t first, int32_t last);

#endif
