/* Reads the part of RTF that text members can show. */
#include <stdlib.h>

#include "engines/director/cast/text_markup.h"

enum { TABLE_LIMIT = 1 << 16, NUMBER_LIMIT = 1 << 24 };

typedef enum { TO_TEXT, TO_FONTS, TO_COLORS, TO_NOWHERE } Destination;

typedef enum {
	DO_CHARACTER,
	DO_CHARACTER_SET,
	DO_COLOR,
	DO_COLOR_PART,
	DO_DESTINATION,
	DO_EFFECT,
	DO_FACE,
	DO_FALLBACK,
	DO_FONT,
	DO_JUSTIFY,
	DO_MEASURE,
	DO_NO_EFFECT,
	DO_NO_FACE,
	DO_PLAIN,
	DO_PLAIN_PARAGRAPH,
	DO_SIZE,
	DO_TAB,
	DO_TAB_TYPE,
	DO_UNICODE,
} Action;

typedef struct {
	const char *name;
	Action action;
	int32_t detail;
} ControlWord;

static const ControlWord words[] = {
	{ "*", DO_DESTINATION, TO_NOWHERE },
	{ "\n", DO_CHARACTER, '\r' },
	{ "\r", DO_CHARACTER, '\r' },
	{ "\\", DO_CHARACTER, '\\' },
	{ "{", DO_CHARACTER, '{' },
	{ "}", DO_CHARACTER, '}' },
	{ "~", DO_CHARACTER, 0xa0 },
	{ "b", DO_FACE, FACE_BOLD },
	{ "blue", DO_COLOR_PART, 0 },
	{ "bullet", DO_CHARACTER, 0x2022 },
	{ "caps", DO_EFFECT, EFFECT_ALL_CAPS },
	{ "cell", DO_CHARACTER, '\t' },
	{ "cf", DO_COLOR, 0 },
	{ "colortbl", DO_DESTINATION, TO_COLORS },
	{ "dn", DO_EFFECT, EFFECT_SUBSCRIPT },
	{ "emdash", DO_CHARACTER, 0x2014 },
	{ "endash", DO_CHARACTER, 0x2013 },
	{ "f", DO_FONT, 0 },
	{ "fi", DO_MEASURE, MEASURE_FIRST_INDENT },
	{ "fonttbl", DO_DESTINATION, TO_FONTS },
	{ "footer", DO_DESTINATION, TO_NOWHERE },
	{ "fs", DO_SIZE, 0 },
	{ "green", DO_COLOR_PART, 8 },
	{ "header", DO_DESTINATION, TO_NOWHERE },
	{ "i", DO_FACE, FACE_ITALIC },
	{ "info", DO_DESTINATION, TO_NOWHERE },
	{ "ldblquote", DO_CHARACTER, 0x201c },
	{ "li", DO_MEASURE, MEASURE_LEFT_INDENT },
	{ "line", DO_CHARACTER, '\n' },
	{ "lquote", DO_CHARACTER, 0x2018 },
	{ "mac", DO_CHARACTER_SET, ENCODING_MAC_ROMAN },
	{ "nosupersub", DO_NO_EFFECT, EFFECT_SUPERSCRIPT | EFFECT_SUBSCRIPT },
	{ "outl", DO_FACE, FACE_OUTLINE },
	{ "par", DO_CHARACTER, '\r' },
	{ "pard", DO_PLAIN_PARAGRAPH, 0 },
	{ "pict", DO_DESTINATION, TO_NOWHERE },
	{ "plain", DO_PLAIN, 0 },
	{ "qc", DO_JUSTIFY, JUSTIFY_CENTER },
	{ "qj", DO_JUSTIFY, JUSTIFY_FULL },
	{ "ql", DO_JUSTIFY, JUSTIFY_LEFT },
	{ "qr", DO_JUSTIFY, JUSTIFY_RIGHT },
	{ "rdblquote", DO_CHARACTER, 0x201d },
	{ "red", DO_COLOR_PART, 16 },
	{ "ri", DO_MEASURE, MEASURE_RIGHT_INDENT },
	{ "row", DO_CHARACTER, '\r' },
	{ "rquote", DO_CHARACTER, 0x2019 },
	{ "sa", DO_MEASURE, MEASURE_BOTTOM_SPACING },
	{ "sb", DO_MEASURE, MEASURE_TOP_SPACING },
	{ "shad", DO_FACE, FACE_SHADOW },
	{ "sl", DO_MEASURE, MEASURE_LINE_SPACE },
	{ "strike", DO_EFFECT, EFFECT_STRIKEOUT },
	{ "stylesheet", DO_DESTINATION, TO_NOWHERE },
	{ "sub", DO_EFFECT, EFFECT_SUBSCRIPT },
	{ "super", DO_EFFECT, EFFECT_SUPERSCRIPT },
	{ "tab", DO_CHARACTER, '\t' },
	{ "tqc", DO_TAB_TYPE, TAB_CENTER },
	{ "tqdec", DO_TAB_TYPE, TAB_DECIMAL },
	{ "tqr", DO_TAB_TYPE, TAB_RIGHT },
	{ "tx", DO_TAB, 0 },
	{ "u", DO_UNICODE, 0 },
	{ "uc", DO_FALLBACK, 0 },
	{ "ul", DO_FACE, FACE_UNDERLINE },
	{ "ulnone", DO_NO_FACE, FACE_UNDERLINE },
	{ "up", DO_EFFECT, EFFECT_SUPERSCRIPT },
};

typedef struct {
	TextStyle style;
	Destination destination;
	int32_t fallback_size; /* How many characters follow a Unicode one for older readers. */
} Group;

typedef struct {
	FieldText text;
	Encoding encoding, character_set;
	Group groups[MARKUP_DEPTH_LIMIT];
	size_t depth;        /* Groups beyond the limit share the last. */
	ARRAY(Buffer) fonts; /* Names in UTF-8, by number. */
	ARRAY(Color) colors;
	size_t font; /* The entries that are being read. */
	Color color;
	TabType tab_type;
	int32_t to_skip;
} Rtf;

static Group *group_of(Rtf *rtf) {
	return &rtf->groups[rtf->depth < MARKUP_DEPTH_LIMIT ? rtf->depth : MARKUP_DEPTH_LIMIT - 1];
}

static void put(Rtf *rtf, uint32_t character) {
	const Group *group = group_of(rtf);
	if (rtf->to_skip > 0) {
		rtf->to_skip--;
	} else if (group->destination == TO_TEXT) {
		markup_append_character(&rtf->text, rtf->encoding, character, &group->style);
	} else if (group->destination == TO_FONTS && character != ';' && rtf->font < rtf->fonts.count) {
		encoding_encode(ENCODING_UTF8, character, &rtf->fonts.items[rtf->font]);
	} else if (group->destination == TO_COLORS && character == ';') {
		ARRAY_PUSH(rtf->colors, COLOR_BLACK | rtf->color);
		rtf->color = 0;
	}
}

static void put_byte(Rtf *rtf, uint8_t byte) {
	put(rtf, byte <= INT8_MAX ? byte : encoding_decode(rtf->character_set, (Bytes){ &byte, 1 }));
}

static void choose_font(Rtf *rtf, size_t number) {
	Group *group = group_of(rtf);
	rtf->font = number;
	while (group->destination == TO_FONTS && number < TABLE_LIMIT && rtf->fonts.count <= number)
		ARRAY_PUSH(rtf->fonts, (Buffer){ 0 });
	if (number < rtf->fonts.count)
		text_style_set_font(&group->style, ENCODING_UTF8, buffer_bytes(&rtf->fonts.items[number]));
}

static uint8_t with_bits(uint8_t bits, int32_t changed, bool set) {
	return (uint8_t)(set ? bits | changed : bits & ~changed);
}

static void format_paragraph(Rtf *rtf, const ControlWord *word, int32_t number) {
	ParagraphFormat *format = &group_of(rtf)->style.paragraph;
	int32_t pixels = number / TWIPS_PER_PIXEL;
	if (word->action == DO_JUSTIFY) {
		format->justification = (int16_t)word->detail;
	} else if (word->action == DO_MEASURE) {
		/* Only a negative line spacing is exact. */
		format->measures[word->detail] =
		    measure_of(word->detail == MEASURE_LINE_SPACE ? int_max(-pixels, 0) : pixels);
	} else if (word->action == DO_PLAIN_PARAGRAPH) {
		*format = (ParagraphFormat){ 0 };
	} else if (word->action == DO_TAB) {
		paragraph_add_tab(format, (int32_t)rtf->tab_type, pixels);
	}
	rtf->tab_type = word->action == DO_TAB_TYPE ? (TabType)word->detail : TAB_LEFT;
}

static void make_plain(Rtf *rtf) {
	TextStyle *style = &group_of(rtf)->style;
	ParagraphFormat format = style->paragraph;
	*style = markup_plain_style();
	style->paragraph = format;
	choose_font(rtf, 0);
}

static void obey(Rtf *rtf, const ControlWord *word, int32_t number) {
	Group *group = group_of(rtf);
	TextStyle *style = &group->style;
	switch (word->action) {
	case DO_CHARACTER:
		put(rtf, (uint32_t)word->detail);
		break;
	case DO_CHARACTER_SET:
		rtf->character_set = (Encoding)word->detail;
		break;
	case DO_COLOR:
		style->color =
		    paint_rgb((size_t)number < rtf->colors.count ? rtf->colors.items[number] : COLOR_BLACK);
		break;
	case DO_COLOR_PART:
		rtf->color |= (Color)(uint8_t)number << word->detail;
		break;
	case DO_DESTINATION:
		group->destination = (Destination)word->detail;
		break;
	case DO_EFFECT:
	case DO_NO_EFFECT:
		style->effects =
		    with_bits(style->effects, word->detail, word->action == DO_EFFECT && number != 0);
		break;
	case DO_FACE:
	case DO_NO_FACE:
		style->face = with_bits(style->face, word->detail, word->action == DO_FACE && number != 0);
		break;
	case DO_FALLBACK:
		group->fallback_size = number;
		break;
	case DO_FONT:
		choose_font(rtf, (size_t)number);
		break;
	case DO_PLAIN:
		make_plain(rtf);
		break;
	case DO_SIZE:
		style->size = int_clamp(number / 2, 1, FONT_SIZE_LIMIT);
		break;
	case DO_UNICODE:
		put(rtf, number < 0 ? (uint16_t)number : (uint32_t)number);
		rtf->to_skip = group->fallback_size;
		break;
	default:
		format_paragraph(rtf, word, number);
		break;
	}
}

static uint8_t peek(const Reader *r) {
	return reader_left(r) ? r->data[r->pos] : 0;
}

/* A word without a number counts as having 1. */
static int32_t read_parameter(Reader *r) {
	bool negative = peek(r) == '-';
	r->pos += negative;
	int32_t number = markup_digit(peek(r)) < 10 ? 0 : 1;
	while (markup_digit(peek(r)) < 10)
		number = int_min(number * 10 + (int32_t)markup_digit(reader_u8(r)), NUMBER_LIMIT);
	r->pos += peek(r) == ' ';
	return negative ? -number : number;
}

static void read_control(Rtf *rtf, Reader *r) {
	Bytes name = { r->data + r->pos, 0 };
	for (; ascii_lower(peek(r)) >= 'a' && ascii_lower(peek(r)) <= 'z'; r->pos++)
		name.size++;
	int32_t number = name.size ? read_parameter(r) : 0;
	if (name.size == 0)
		name = reader_bytes(r, 1);
	if (bytes_equal(name, bytes_of_text("'"))) {
		uint32_t high = markup_digit(reader_u8(r));
		put_byte(rtf, (uint8_t)(high << 4 | markup_digit(reader_u8(r))));
	}
	for (size_t i = 0; i < COUNT_OF(words); i++) {
		if (bytes_equal(name, bytes_of_text(words[i].name)))
			obey(rtf, &words[i], number);
	}
}

static void open_group(Rtf *rtf) {
	Group outer = *group_of(rtf);
	rtf->depth++;
	*group_of(rtf) = outer;
}

static void close_group(Rtf *rtf) {
	bool had_fonts = group_of(rtf)->destination == TO_FONTS;
	rtf->depth -= rtf->depth > 0;
	if (had_fonts && group_of(rtf)->destination == TO_TEXT)
		choose_font(rtf, 0);
}

FieldText text_from_rtf(Bytes rtf, Encoding encoding) {
	Rtf reader = { .encoding = encoding,
		           .character_set = ENCODING_WINDOWS_1252,
		           .groups[0] = { markup_plain_style(), TO_TEXT, 1 } };
	field_text_append(&reader.text, (Bytes){ 0 }, &reader.groups[0].style);
	for (Reader r = reader_big_endian(rtf); reader_left(&r) > 0 && !r.failed;) {
		uint8_t byte = reader_u8(&r);
		if (byte == '\\')
			read_control(&reader, &r);
		else if (byte == '{')
			open_group(&reader);
		else if (byte == '}')
			close_group(&reader);
		else if ((byte >= ' ' || byte == '\t') && reader.depth > 0)
			put_byte(&reader, byte);
	}
	for (size_t i = 0; i < reader.fonts.count; i++)
		buffer_free(&reader.fonts.items[i]);
	free(reader.fonts.items);
	free(reader.colors.items);
	/* The last paragraph has an end too, which starts no other. */
	uint32_t size = (uint32_t)reader.text.bytes.size;
	if (size > 0 && reader.text.bytes.data[size - 1] == '\r')
		field_text_replace(&reader.text, size - 1, size, (Bytes){ 0 });
	return reader.text;
}
