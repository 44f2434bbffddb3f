/* What makes lists and strings quick must never show. Each is put through random changes beside a
 * plain model. */
#include "engines/director/lingo/operations.h"
#include "test/support/lingo_rig.h"
#include "test/support/test.h"

enum { STEPS = 20000, MODEL_LIMIT = 300, PHASE_STEPS = 1500 };

static uint32_t below(uint32_t *seed, uint32_t limit) {
	*seed = *seed * 1664525 + 1013904223;
	return (*seed >> 8) % limit;
}

/* Lists swell and shrink in turn. */
static bool should_grow(uint32_t *seed, int32_t step, uint32_t count) {
	return count == 0 || (count < MODEL_LIMIT && below(seed, 3) > (step / PHASE_STEPS % 2 != 0));
}

/* Often at an end. */
static uint32_t any_place(uint32_t *seed, uint32_t count) {
	const uint32_t places[] = { 0, count - 1, below(seed, count) };
	return places[below(seed, COUNT_OF(places))];
}

static void test_lists_change_at_both_ends(void **state) {
	Vm *vm = ((Rig *)*state)->vm;
	size_t size_before = vm->heap.size;
	List *list = list_new(vm, VALUE_LIST, 0);
	Value model[MODEL_LIMIT + 1];
	uint32_t seed = 1, count = 0;
	for (int32_t step = 0; step < STEPS; step++) {
		if (should_grow(&seed, step, count)) {
			uint32_t at = any_place(&seed, count + 1);
			memmove(model + at + 1, model + at, (count++ - at) * sizeof *model);
			list_insert(vm, list, at, model[at] = value_integer(step));
		} else {
			uint32_t at = any_place(&seed, count);
			memmove(model + at, model + at + 1, (--count - at) * sizeof *model);
			list_remove(vm, list, at);
		}
		assert_int_equal(list->count, count);
		assert_memory_equal(list->items, model, count * sizeof *model);
		assert_true(list->gap + list->capacity <= 4 * MODEL_LIMIT);
	}
	value_release(vm, value_of(list));
	assert_int_equal(vm->heap.size, size_before);
}

static Value any_key(Vm *vm, uint32_t *seed, const ValueType *types) {
	uint32_t number = below(seed, MODEL_LIMIT);
	char name[] = { below(seed, 2) ? 'k' : 'K', (char)('a' + number % 20),
		            (char)('a' + number / 20), '\0' };
	ValueType type = types[below(seed, 2)];
	if (type == VALUE_INTEGER)
		return value_integer((int32_t)number);
	return type == VALUE_SYMBOL ? value_symbol(atom_of(vm, name)) : string_of(vm, name);
}

static const PropEntry *first_match(Vm *vm, const PropList *list, Value key) {
	for (uint32_t i = 0; i < list->count; i++) {
		if (lingo_keys_match(vm, list->entries[i].key, key))
			return &list->entries[i];
	}
	return NULL;
}

static void churn_keys(Vm *vm, const ValueType *types) {
	PropList *list = prop_list_new(vm, 0);
	uint32_t seed = 1;
	uint16_t hint = 0;
	for (int32_t step = 0; step < STEPS; step++) {
		if (list->count == 0 || step % (4 * PHASE_STEPS) == 0)
			prop_list_clear(vm, list);
		if (!should_grow(&seed, step, list->count))
			prop_list_remove(vm, list, any_place(&seed, list->count));
		else if (below(&seed, 100) == 0)
			prop_list_insert(vm, list, 0, any_key(vm, &seed, types), VOID_VALUE);
		else
			prop_list_append(vm, list, any_key(vm, &seed, types), VOID_VALUE);
		Value key = any_key(vm, &seed, types);
		assert_ptr_equal(prop_list_find_again(vm, list, key, &hint), first_match(vm, list, key));
		value_release(vm, key);
	}
	value_release(vm, value_of(list));
}

static void test_the_first_of_equal_keys_is_found(void **state) {
	static const ValueType mixes[][2] = { { VALUE_SYMBOL, VALUE_SYMBOL },
		                                  { VALUE_SYMBOL, VALUE_INTEGER },
		                                  { VALUE_SYMBOL, VALUE_STRING } };
	for (size_t i = 0; i < COUNT_OF(mixes); i++)
		churn_keys(((Rig *)*state)->vm, mixes[i]);
}

/* A range of the whole text comes first in the path, and what lies within a range has no memo. */
static void check_chunk(Vm *vm, Value text, ChunkRange range) {
	ChunkPath inner = { { { CHUNK_CHAR, 0, 0 }, range }, 2 };
	Value fresh = string_new(vm, string_bytes(text));
	Value got = chunk_get_one(vm, text, range);
	uint32_t start, end;
	chunk_locate(vm, text, &inner, &start, &end);
	assert_true(
	    bytes_equal(string_bytes(got), bytes_slice(string_bytes(text), start, end - start)));
	if (range.last)
		assert_int_equal(chunk_count(vm, text, range.type), chunk_count(vm, fresh, range.type));
	value_release(vm, fresh);
	value_release(vm, got);
}

static void test_chunks_are_found_in_a_changing_text(void **state) {
	static const char *const pieces[] = { "a",  "bc",       " ",    "  ",  ",",
		                                  "\r", "\303\251", "\343", "\201" };
	Vm *vm = ((Rig *)*state)->vm;
	Value text = string_of(vm, "");
	uint32_t seed = 1;
	for (int32_t step = 0; step < STEPS; step++) {
		Value piece = string_of(vm, pieces[below(&seed, COUNT_OF(pieces))]);
		ChunkType type = (ChunkType)(CHUNK_CHAR + below(&seed, 4));
		int32_t first = 1 + (int32_t)below(&seed, 80);
		if (string_bytes(text).size < 2 * MODEL_LIMIT)
			text = string_append(vm, text, string_bytes(piece));
		else if (below(&seed, 2))
			value_store(vm, &text, chunk_delete(vm, text, &(ChunkPath){ { { type, 1, 0 } }, 1 }));
		else
			chunk_overwrite(vm, text, &(ChunkPath){ { { CHUNK_CHAR, first, 0 } }, 1 }, piece);
		int32_t last = below(&seed, 2) ? 0 : (int32_t)below(&seed, 2 * MODEL_LIMIT);
		check_chunk(vm, text,
		            (ChunkRange){ (ChunkType)(CHUNK_CHAR + below(&seed, 4)), first, last });
		value_release(vm, piece);
	}
	value_release(vm, text);
}

/* The second is an overlong form of the first. */
static void test_delimiters_share_no_memo(void **state) {
	Vm *vm = ((Rig *)*state)->vm;
	Value text = string_of(vm, ",");
	while (string_bytes(text).size < MODEL_LIMIT)
		text = string_append(vm, text, bytes_of_text("a"));
	assert_int_equal(chunk_count(vm, text, CHUNK_ITEM), 2);
	value_store(vm, &vm->item_delimiter, string_of(vm, "\xC0\xAC"));
	assert_int_equal(chunk_count(vm, text, CHUNK_ITEM), 1);
	value_release(vm, text);
}

/* The debugger lends a game the names in an expression. */
static void test_a_forgotten_name_leaves_no_trace(void **state) {
	Rig *rig = *state;
	Vm *vm = rig->vm;
	const Builtin *ilk = vm_find_builtin(vm, SCOPE_GLOBAL, atom_of(vm, "ilk"));
	Value sprite = value_immediate(VALUE_SPRITE, 1);
	Call call = { .args = &sprite, .argc = 1 };
	size_t kept = vm->atoms.entries.count, weight = vm->budget.outside_size;
	ilk->function(vm, &call);
	assert_int_equal(value_as_symbol(call.result), kept);
	atom_forget_newest(vm, kept);
	assert_int_equal(vm->budget.outside_size, weight);
	atom_of(vm, "another");
	ilk->function(vm, &call);
	assert_string_equal(atom_text(vm, value_as_symbol(call.result)), "sprite");
}

static uint64_t time_to_evaluate(const char *text) {
	Rig rig;
	rig_init(&rig, 850);
	vm_set_global(rig.vm, atom_of(rig.vm, "source"), string_of(rig.vm, text));
	rig_add_source(&rig, "global source\nput value(source)\n");
	rig_run(&rig);
	assert_non_null(strstr(buffer_text(&rig.output), "12.3750"));
	uint64_t time = rig.vm->now_ns;
	rig_free(&rig);
	return time;
}

static void test_a_decimal_takes_as_long_as_its_code(void **state) {
	(void)state;
	assert_int_equal(time_to_evaluate("12.375"), time_to_evaluate("(12.375)"));
	assert_int_equal(time_to_evaluate("-12.375"), time_to_evaluate("(-12.375)"));
}

static void test_a_few_heavy_cycles_are_collected(void **state) {
	Rig *rig = *state;
	rig_add_source(rig, "put 0 into char 100000 of big\nrepeat with i = 1 to 300\n"
	                    " ring = [i & big]\n ring.add(ring)\nend repeat\nput i\n");
	rig_run(rig);
	assert_string_equal(buffer_text(&rig->output), "-- 301\n");
	assert_true(rig->vm->heap.size < 4 << 20);
}

int main(void) {
	const struct CMUnitTest tests[] = {
		WITH_RIG(test_lists_change_at_both_ends),
		WITH_RIG(test_the_first_of_equal_keys_is_found),
		WITH_RIG(test_chunks_are_found_in_a_changing_text),
		WITH_RIG(test_delimiters_share_no_memo),
		WITH_RIG(test_a_forgotten_name_leaves_no_trace),
		WITH_RIG(test_a_few_heavy_cycles_are_collected),
		cmocka_unit_test(test_a_decimal_takes_as_long_as_its_code),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
