/* The formats of text members, and markup as people really write it. */
#include "engines/director/cast/text_markup.h"
#include "engines/director/format/media/paige.h"
#include "engines/director/format/members/text_record.h"
#include "test/support/movie_fixture.h"
#include "test/support/test.h"

static void add_section(Buffer *out, unsigned key, unsigned count, Bytes items) {
	buffer_printf(out, "%04X%08zX%08X", key, items.size + 1, count);
	buffer_append(out, items);
	buffer_append_byte(out, 3);
}

/* Escapes are octal, as hexadecimal ones would swallow the digits after them. */
static Buffer small_document(void) {
	Buffer out = { 0 };
	add_section(&out, 0xffff, 0x40001, LITERAL("\00177AA"));
	add_section(&out, 0, 0, LITERAL("\00240001\0020\002-7FFFFFFF"));
	add_section(&out, 2, 0, LITERAL("\0003,one"));
	add_section(&out, 2, 0, LITERAL("\0003,two"));
	add_section(&out, 4, 1, LITERAL("\0020\202"));
	add_section(&out, 5, 1, LITERAL("\0020\202"));
	add_section(&out, 6, 1, LITERAL("\0010\301\022\002E0000\0020\302\023\0011\0010\301\044"));
	add_section(&out, 7, 1, LITERAL("\0012\0010\301\033\0011\0013\00228\0020\302\031"));
	add_section(&out, 8, 1, LITERAL("\0004,\003Foo"));
	add_section(&out, 0x128, 1, LITERAL("\0021\0024\0020\302\007\0022\0002,go"));
	return out;
}

static void reads_a_document_of_several_blocks(void **state) {
	(void)state;
	Buffer chunk = small_document();
	PaigeDocument document;
	Error error;
	assert_true(paige_decode(buffer_bytes(&chunk), &document, &error));
	assert_string_equal(buffer_text(&document.text), "onetwo");
	assert_false(document.word_wrap);
	assert_true(bytes_equal(document.styles.items[0].font, LITERAL("Foo")));
	assert_int_equal(document.styles.items[0].size, 14);
	assert_int_equal(document.styles.items[0].face, FACE_BOLD);
	assert_int_equal(document.formats.items[0].justification, JUSTIFY_RIGHT);
	assert_int_equal(document.formats.items[0].tabs[0].type, TAB_RIGHT);
	assert_int_equal(document.formats.items[0].tabs[0].position, 40);
	assert_int_equal(document.links.items[0].end, 4);
	assert_true(bytes_equal(document.links.items[0].data, LITERAL("go")));
	paige_free(&document);
	buffer_free(&chunk);
}

static void refuses_a_document_without_styles_and_survives_any_cut(void **state) {
	(void)state;
	Buffer chunk = small_document();
	for (size_t size = 0; size < chunk.size; size++) {
		PaigeDocument document;
		Error error;
		bool decoded = paige_decode((Bytes){ chunk.data, size }, &document, &error);
		assert_int_equal(decoded, document.formats.count == 1);
		paige_free(&document);
	}
	buffer_free(&chunk);
}

static void reads_rich_texts_picture(void **state) {
	(void)state;
	Bytes chunk = LITERAL("\0\3\0\2\0\4"
	                      "\17\2\5\0\0"
	                      "\0\1\37\1\2\3\17\11\0\0");
	const Color wanted[] = {
		0xff00ff00, 0xff00ff00, 0x5500ff00, 0x0000ff00, 0xff010203, 0xff010203
	};
	TextRecord record = { .picture_color = 0x00ff00 };
	Surface picture;
	Error error;
	assert_true(text_picture_decode(chunk, &record, &picture, &error));
	assert_memory_equal(surface_row(&picture, 0), wanted, sizeof wanted);
	surface_free(&picture);
	assert_false(text_picture_decode(bytes_slice(chunk, 0, 8), &record, &picture, &error));
}

static void assert_text(FieldText text, const char *wanted) {
	assert_string_equal(buffer_text(&text.bytes), wanted);
	assert_true(text.runs.count > 0);
	field_text_free(&text);
}

static void assert_html(const char *html, const char *wanted) {
	Color background;
	assert_text(text_from_html(bytes_of_text(html), ENCODING_UTF8, &background), wanted);
}

static void reads_untidy_html(void **state) {
	(void)state;
	assert_html("", "");
	assert_html("\xef\xbb\xbf<P>\r\n a\r\n\r\n b </P>\r\n<P>c", "a b\rc");
	assert_html("<p>a</p><p></p><p>b</p>", "a\r\rb");
	assert_html("a<br/> b</i></p>", "a\rb");
	assert_html("1 < 2 & R&D &#x20AC;&yuml;&nope;", "1 < 2 & R&D \xe2\x82\xac\xc3\xbf&nope;");
	assert_html("<ul><li>a<li>b</ul>", "\xe2\x80\xa2 a\r\xe2\x80\xa2 b");
	assert_html("<table><tr><td>a <td>b<tr><td>c</table>", "a\tb\rc");
	assert_html("<pre>a  b\r\nc</pre>", "a  b\rc");
	assert_html("a<font face='", "a");
}

static void reads_unbalanced_rtf(void **state) {
	(void)state;
	assert_text(text_from_rtf(LITERAL(""), ENCODING_UTF8), "");
	assert_text(text_from_rtf(LITERAL("{\\f99999999999\\cf-4 a\r\nb}}}c{\\"), ENCODING_UTF8), "ab");
	assert_text(text_from_rtf(LITERAL("{\\mac\\'8a\\uc0\\u8364 x"), ENCODING_UTF8),
	            "\xc3\xa4\xe2\x82\xacx");
}

static void markup_stops_at_its_limit(void **state) {
	(void)state;
	enum { LIMIT = 1000, PARAGRAPHS = 500 };
	FieldText text = { 0 };
	TextStyle style = markup_plain_style();
	for (int i = 0; i < PARAGRAPHS; i++)
		field_text_append(&text, bytes_of_text("a\r"), &style);
	Buffer html = { 0 }, rtf = { 0 };
	text_to_html(&text, COLOR_WHITE, ENCODING_UTF8, LIMIT, &html);
	text_to_rtf(&text, ENCODING_UTF8, LIMIT, &rtf);
	assert_in_range(html.size, LIMIT, 2 * LIMIT);
	assert_in_range(rtf.size, LIMIT, 2 * LIMIT);
	buffer_free(&html);
	buffer_free(&rtf);
	field_text_free(&text);
}

int main(void) {
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(reads_a_document_of_several_blocks),
		cmocka_unit_test(refuses_a_document_without_styles_and_survives_any_cut),
		cmocka_unit_test(reads_rich_texts_picture),
		cmocka_unit_test(reads_untidy_html),
		cmocka_unit_test(reads_unbalanced_rtf),
		cmocka_unit_test(markup_stops_at_its_limit),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
