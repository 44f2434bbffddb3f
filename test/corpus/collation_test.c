/* Character order and equality against the tables that the original printed. */
#include <stdlib.h>

#include "common/memory.h"
#include "engines/director/lingo/library/collation.h"
#include "test/support/test.h"

typedef struct {
	const char *file;
	Version version;
	Encoding encoding;
} Table;

/* Reads the numbers from the first `start` on, and gives their count. */
static size_t read_numbers(const char *file, const char *start, long *numbers, size_t most) {
	Blob *blob = test_read_file(test_corpus_path(file).text);
	char *text = strndup((const char *)blob->data, blob->size);
	size_t count = 0;
	for (char *at = strstr(text, start); count < most && (at = strpbrk(at, "0123456789"));)
		numbers[count++] = strtol(at, &at, 10);
	free(text);
	blob_release(blob);
	return count;
}

static Bytes one_byte(const uint8_t *byte) {
	return (Bytes){ byte, 1 };
}

/* Each row is a character and the number of characters that it is greater than. */
static void order_matches_the_original(void **state) {
	(void)state;
	static const Table tables[] = {
		{ "director-tests/sortingorder/D2.0.text", 200, ENCODING_MAC_ROMAN },
		{ "director-tests/sortingorder/D3.1.1.text", 311, ENCODING_MAC_ROMAN },
		{ "director-tests/sortingorder/D4.0.text", 400, ENCODING_MAC_ROMAN },
		{ "director-tests/sortingorder/D4.0w.text", 400, ENCODING_WINDOWS_1252 },
		{ "director-tests/sortingorder/D5.0-win.text", 500, ENCODING_WINDOWS_1252 },
		{ "director-tests/sortingorder/D6.0-win.text", 600, ENCODING_WINDOWS_1252 },
		{ "director-tests/sortingorder/D7.0-win.text", 700, ENCODING_WINDOWS_1252 },
	};
	for (const Table *table = tables; table < tables + COUNT_OF(tables); table++) {
		long rows[2 * BYTE_VALUES] = { 0 };
		assert_int_equal(read_numbers(table->file, "\"0, 0\"", rows, 2 * BYTE_VALUES),
		                 2 * BYTE_VALUES);
		Collation collation;
		collation_init(&collation, table->version, table->encoding);
		for (unsigned a = 0; a < BYTE_VALUES; a++) {
			long lesser = 0;
			for (unsigned b = 0; b < BYTE_VALUES; b++)
				lesser += collation_compare(&collation, one_byte(&(uint8_t){ (uint8_t)a }),
				                            one_byte(&(uint8_t){ (uint8_t)b })) > 0;
			if (lesser != rows[2 * a + 1])
				fail_msg("%s: %u is greater than %ld, not %ld", table->file, a, lesser,
				         rows[2 * a + 1]);
		}
	}
}

static void check_equality(const Table *table, const long *lowest_equal) {
	Collation collation;
	collation_init(&collation, table->version, table->encoding);
	for (unsigned a = 0; a < BYTE_VALUES; a++) {
		uint8_t byte = (uint8_t)a, lowest = 0;
		/* Half of a Japanese character is no character. */
		if (encoding_character_size(table->encoding, (Bytes){ (uint8_t[]){ byte, 'x' }, 2 }) == 2)
			continue;
		while (!collation_equal(&collation, one_byte(&byte), one_byte(&lowest)))
			lowest++;
		if (lowest != lowest_equal[a])
			fail_msg("%s: %u first equals %u, not %ld", table->file, a, lowest, lowest_equal[a]);
	}
}

static void windows_equality_matches_the_original(void **state) {
	(void)state;
	static const Table tables[] = {
		{ "director-tests/stringequality/D4-win-equalitytable.txt", 400, ENCODING_WINDOWS_1252 },
		{ "director-tests/stringequality/D5-win-equalitytable.txt", 500, ENCODING_WINDOWS_1252 },
		{ "director-tests/stringequality/D7-win-equalitytable.txt", 700, ENCODING_WINDOWS_1252 },
	};
	for (const Table *table = tables; table < tables + COUNT_OF(tables); table++) {
		long lowest_equal[BYTE_VALUES] = { 0 };
		assert_int_equal(read_numbers(table->file, "[", lowest_equal, BYTE_VALUES), BYTE_VALUES);
		check_equality(table, lowest_equal);
	}
}

/* These list only the characters that equal a lower one, as pairs. */
static void mac_equality_matches_the_original(void **state) {
	(void)state;
	static const Table tables[] = {
		{ "director-tests/stringequality/D3-mac-equalitytable.txt", 310, ENCODING_MAC_ROMAN },
		{ "director-tests/stringequality/D4-mac-ja-equalitytable.txt", 400, ENCODING_CP932 },
	};
	for (const Table *table = tables; table < tables + COUNT_OF(tables); table++) {
		long pairs[2 * BYTE_VALUES] = { 0 }, lowest_equal[BYTE_VALUES];
		size_t count = read_numbers(table->file, "\"", pairs, 2 * BYTE_VALUES);
		for (long byte = 0; byte < BYTE_VALUES; byte++)
			lowest_equal[byte] = byte;
		for (size_t i = 0; i + 1 < count; i += 2)
			lowest_equal[(uint8_t)pairs[i]] = pairs[i + 1];
		check_equality(table, lowest_equal);
	}
}

int main(void) {
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(order_matches_the_original),
		cmocka_unit_test(windows_equality_matches_the_original),
		cmocka_unit_test(mac_equality_matches_the_original),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
