#include "engines/director/format/media/paige.h"

#include <stdlib.h>

#include "common/reader.h"

enum {
	KEY_DOCUMENT = 0,
	KEY_TEXT = 2,
	KEY_STYLE_RUNS = 4,
	KEY_FORMAT_RUNS = 5,
	KEY_STYLES = 6,
	KEY_FORMATS = 7,
	KEY_FONTS = 8,
	KEY_LINKS = 0x128,
	KEY_END = 0xfffe,
	KEY_SIGNATURE = 0xffff,
};

enum {
	SECTION_HEADER_SIZE = 20,
	CODE_BYTES = 0,
	CODE_END = 3,
	CODE_REPEAT = 0x80,  /* The number before, once more... */
	CODE_COUNTED = 0x40, /* ...or as often as the next byte says. */
	ITEM_LIMIT = 1 << 20,
	FIXED_ONE = 1 << 16,
};

/* Places among a record's items. Later versions of the engine only add to a record's end. */
enum { DOCUMENT_FLAGS = 2, DOCUMENT_BACKGROUND = 30, FLAG_NO_WRAP = 1 };
enum {
	STYLE_FONT = 0,
	STYLE_ASCENT = 3,
	STYLE_DESCENT,
	STYLE_LEADING,
	STYLE_COLOR = 9,
	STYLE_SIZE = 18,
	STYLE_SPACING = 24,
	STYLE_FACES = 39, /* One item for each of QuickDraw's bits. */
	STYLE_FACE_COUNT = 7,
	STYLE_STRIKEOUT = 50,
	STYLE_SUPERSCRIPT,
	STYLE_SUBSCRIPT,
	STYLE_ALL_CAPS = 54,
	STYLE_LEAST_ITEMS,
};
enum { FORMAT_TAB_COUNT = 29, FORMAT_TABS, ITEMS_PER_TAB = 4, FORMAT_MOST_ITEMS = 96 };
enum { LINK_START, LINK_END, LINK_DATA_SIZE = 10, LINK_ITEMS };

typedef struct {
	int32_t number;
	bool is_bytes;
	Bytes bytes;
} Item;

typedef struct {
	uint32_t key, count;
	ARRAY(Item) items;
} Section;

typedef struct {
	PaigeDocument *document;
	ARRAY(Bytes) fonts;
	ARRAY(int32_t) style_fonts;
} Decoder;

static int peek(const Reader *r) {
	return reader_left(r) ? r->data[r->pos] : -1;
}

static uint32_t read_hex(Reader *r, size_t most_digits) {
	uint32_t value = 0;
	for (size_t i = 0; i < most_digits; i++, r->pos++) {
		int digit = peek(r);
		if (digit >= '0' && digit <= '9')
			value = value << 4 | (uint32_t)(digit - '0');
		else if (digit >= 'A' && digit <= 'F')
			value = value << 4 | (uint32_t)(digit - 'A' + 10);
		else
			break;
	}
	return value;
}

static int32_t read_number(Reader *r) {
	bool negative = peek(r) == '-';
	r->pos += negative;
	uint32_t value = read_hex(r, SIZE_MAX);
	return (int32_t)(negative ? 0 - value : value);
}

static void read_items(Bytes bytes, Section *section) {
	Reader r = reader_big_endian(bytes);
	int32_t last = 0;
	section->items.count = 0;
	while (reader_left(&r) && !r.failed && section->items.count < ITEM_LIMIT) {
		uint8_t code = reader_u8(&r);
		if (code == CODE_END)
			break;
		if (code == CODE_BYTES) {
			uint32_t size = read_hex(&r, SIZE_MAX);
			reader_skip(&r, 1); /* A comma. */
			ARRAY_PUSH(section->items, (Item){ .is_bytes = true, .bytes = reader_bytes(&r, size) });
			continue;
		}
		if (!(code & CODE_REPEAT))
			last = read_number(&r);
		for (int times = code & CODE_COUNTED ? reader_u8(&r) : 1; times > 0; times--)
			ARRAY_PUSH(section->items, (Item){ .number = last });
	}
}

/* Beyond the section's end there are zeroes. */
static Item item_at(const Section *section, size_t index) {
	return index < section->items.count ? section->items.items[index] : (Item){ 0 };
}

static int32_t number_at(const Section *section, size_t index) {
	return item_at(section, index).number;
}

static Color color_at(const Section *section, size_t index) {
	return color_rgb((uint8_t)(number_at(section, index) >> 8),
	                 (uint8_t)(number_at(section, index + 1) >> 8),
	                 (uint8_t)(number_at(section, index + 2) >> 8));
}

static void read_runs(const Section *section, PaigeRuns *runs) {
	for (size_t at = 0; at + 1 < section->items.count; at += 2) {
		PaigeRun run = { runs->count ? (uint32_t)number_at(section, at) : 0,
			             (uint32_t)number_at(section, at + 1) };
		if (runs->count == 0 || run.start > runs->items[runs->count - 1].start)
			ARRAY_PUSH(*runs, run);
	}
}

static PaigeStyle style_at(const Section *section, size_t at) {
	int32_t ascent = measure_of(number_at(section, at + STYLE_ASCENT));
	PaigeStyle style = {
		.size = number_at(section, at + STYLE_SIZE) / FIXED_ONE,
		.spacing = measure_of(number_at(section, at + STYLE_SPACING) / FIXED_ONE),
		.ascent = ascent,
		.line_height = ascent + measure_of(number_at(section, at + STYLE_DESCENT)) +
		               measure_of(number_at(section, at + STYLE_LEADING)),
		.effects = (number_at(section, at + STYLE_STRIKEOUT) ? EFFECT_STRIKEOUT : 0) |
		           (number_at(section, at + STYLE_SUPERSCRIPT) ? EFFECT_SUPERSCRIPT : 0) |
		           (number_at(section, at + STYLE_SUBSCRIPT) ? EFFECT_SUBSCRIPT : 0) |
		           (number_at(section, at + STYLE_ALL_CAPS) ? EFFECT_ALL_CAPS : 0),
		.color = color_at(section, at + STYLE_COLOR),
	};
	for (size_t bit = 0; bit < STYLE_FACE_COUNT; bit++) {
		if (number_at(section, at + STYLE_FACES + bit))
			style.face |= (uint8_t)(1U << bit);
	}
	return style;
}

/* The first item is the style that typing would take. */
static void read_styles(Decoder *decoder, const Section *section) {
	size_t length =
	    section->count && section->items.count ? (section->items.count - 1) / section->count : 0;
	for (size_t i = 0; length >= STYLE_LEAST_ITEMS && i < section->count; i++) {
		ARRAY_PUSH(decoder->document->styles, style_at(section, 1 + i * length));
		ARRAY_PUSH(decoder->style_fonts, number_at(section, 1 + i * length + STYLE_FONT));
	}
}

static size_t tab_items(const Section *section, size_t format) {
	return (size_t)int_clamp(number_at(section, format + FORMAT_TAB_COUNT), 0, UINT8_MAX) *
	       ITEMS_PER_TAB;
}

static bool formats_fill(const Section *section, size_t length) {
	size_t at = 0, count = 0;
	for (; at < section->items.count; count++)
		at += length + tab_items(section, at);
	return at == section->items.count && count == section->count;
}

/* The length of a format without tabs varies with the engine's version. A wrong one can fit by
 * chance, so those of Director 7 to 10 and of Director 5 come first. Gives 0 where none fits. */
static size_t format_length(const Section *section) {
	static const size_t known[] = { 54, 36 };
	for (size_t i = 0; i < COUNT_OF(known); i++) {
		if (formats_fill(section, known[i]))
			return known[i];
	}
	for (size_t length = FORMAT_MOST_ITEMS; length > FORMAT_TABS; length--) {
		if (formats_fill(section, length))
			return length;
	}
	return 0;
}

static ParagraphFormat format_at(const Section *section, size_t at) {
	static const uint8_t places[MEASURE_TAB_SPACING] = {
		[MEASURE_LEFT_INDENT] = 3, [MEASURE_RIGHT_INDENT] = 4, [MEASURE_FIRST_INDENT] = 5,
		[MEASURE_LINE_SPACE] = 8,  [MEASURE_TOP_SPACING] = 10, [MEASURE_BOTTOM_SPACING] = 11,
	};
	ParagraphFormat format = { .justification = (int16_t)int_clamp(number_at(section, at),
		                                                           JUSTIFY_LEFT, JUSTIFY_FULL) };
	for (size_t i = 0; i < COUNT_OF(places); i++)
		format.measures[i] = measure_of(number_at(section, at + places[i]));
	size_t tabs_end = at + FORMAT_TABS + tab_items(section, at);
	for (size_t tab = at + FORMAT_TABS; tab < tabs_end; tab += ITEMS_PER_TAB)
		paragraph_add_tab(&format, number_at(section, tab), number_at(section, tab + 1));
	format.measures[MEASURE_TAB_SPACING] = measure_of(number_at(section, tabs_end));
	return format;
}

static void read_formats(PaigeDocument *document, const Section *section) {
	size_t length = format_length(section);
	for (size_t at = 0; length && at < section->items.count; at += length + tab_items(section, at))
		ARRAY_PUSH(document->formats, format_at(section, at));
}

static void read_fonts(Decoder *decoder, const Section *section) {
	size_t length = section->count ? section->items.count / section->count : 0;
	for (size_t i = 0; length && i < section->count; i++) {
		Reader name = reader_big_endian(item_at(section, i * length).bytes);
		ARRAY_PUSH(decoder->fonts, reader_pascal(&name));
	}
}

/* The last record is an empty one beyond the text. */
static void read_links(PaigeDocument *document, const Section *section) {
	for (size_t at = 0; at < section->items.count; at += LINK_ITEMS) {
		PaigeLink link = { (uint32_t)number_at(section, at + LINK_START),
			               (uint32_t)number_at(section, at + LINK_END),
			               item_at(section, at + LINK_ITEMS).bytes };
		at += item_at(section, at + LINK_ITEMS).is_bytes;
		size_t count = document->links.count;
		if (link.start < link.end && (!count || link.start >= document->links.items[count - 1].end))
			ARRAY_PUSH(document->links, link);
	}
}

static void read_section(Decoder *decoder, const Section *section) {
	PaigeDocument *document = decoder->document;
	switch (section->key) {
	case KEY_DOCUMENT:
		document->word_wrap = !(number_at(section, DOCUMENT_FLAGS) & FLAG_NO_WRAP);
		document->background = color_at(section, DOCUMENT_BACKGROUND);
		break;
	case KEY_TEXT: /* A long text comes in several. */
		buffer_append(&document->text, item_at(section, 0).bytes);
		break;
	case KEY_STYLE_RUNS:
		read_runs(section, &document->style_runs);
		break;
	case KEY_FORMAT_RUNS:
		read_runs(section, &document->format_runs);
		break;
	case KEY_STYLES:
		read_styles(decoder, section);
		break;
	case KEY_FORMATS:
		read_formats(document, section);
		break;
	case KEY_FONTS:
		read_fonts(decoder, section);
		break;
	case KEY_LINKS:
		read_links(document, section);
		break;
	default:
		break;
	}
}

/* Files often end inside their last section, which holds nothing that is needed. */
static void read_sections(Decoder *decoder, Bytes chunk) {
	Reader r = reader_big_endian(chunk);
	Section section = { 0 };
	size_t items_read = 0;
	while (reader_left(&r) >= SECTION_HEADER_SIZE && section.key != KEY_END &&
	       items_read < ITEM_LIMIT) {
		Reader header = reader_big_endian(reader_bytes(&r, SECTION_HEADER_SIZE));
		section.key = read_hex(&header, 4);
		size_t size = read_hex(&header, 8);
		section.count = read_hex(&header, 8);
		Bytes contents = bytes_slice(chunk, r.pos, size);
		reader_skip(&r, contents.size);
		read_items(contents, &section);
		items_read += section.items.count;
		read_section(decoder, &section);
	}
	free(section.items.items);
}

static bool runs_are_within(const PaigeRuns *runs, size_t count) {
	for (size_t i = 0; i < runs->count; i++) {
		if (runs->items[i].index >= count)
			return false;
	}
	return runs->count > 0;
}

bool paige_decode(Bytes chunk, PaigeDocument *document, Error *error) {
	*document = (PaigeDocument){ 0 };
	Reader signature = reader_big_endian(chunk);
	if (read_hex(&signature, 4) != KEY_SIGNATURE)
		return error_set(error, "its text is in an unknown format");
	Decoder decoder = { .document = document };
	read_sections(&decoder, chunk);
	for (size_t i = 0; i < decoder.style_fonts.count; i++) {
		size_t font = (size_t)decoder.style_fonts.items[i];
		if (font < decoder.fonts.count)
			document->styles.items[i].font = decoder.fonts.items[font];
	}
	free(decoder.fonts.items);
	free(decoder.style_fonts.items);
	return (runs_are_within(&document->style_runs, document->styles.count) &&
	        runs_are_within(&document->format_runs, document->formats.count)) ||
	       error_set(error, "its text's styles are damaged");
}

void paige_free(PaigeDocument *document) {
	buffer_free(&document->text);
	free(document->styles.items);
	free(document->formats.items);
	free(document->style_runs.items);
	free(document->format_runs.items);
	free(document->links.items);
	*document = (PaigeDocument){ 0 };
}
