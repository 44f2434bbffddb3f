/* Writes HTML and RTF, and has what their readers share. */
#include "engines/director/cast/text_markup.h"

enum { FIRST_NON_ASCII = 0x80 };

const int32_t html_sizes[HTML_SIZE_COUNT] = { 8, 10, 12, 14, 18, 24, 36 };

TextStyle markup_plain_style(void) {
	return (TextStyle){ .font = "Times New Roman",
		                .size = DEFAULT_FONT_SIZE,
		                .color = paint_rgb(COLOR_BLACK) };
}

void markup_append_character(FieldText *text, Encoding encoding, uint32_t character,
                             const TextStyle *style) {
	Buffer bytes = { 0 };
	if (character < FIRST_NON_ASCII)
		buffer_append_byte(&bytes, (uint8_t)character);
	else if (!encoding_encode(encoding, character, &bytes))
		buffer_append_byte(&bytes, '?');
	field_text_append(text, buffer_bytes(&bytes), style);
	buffer_free(&bytes);
}

uint32_t markup_digit(uint8_t byte) {
	byte = ascii_lower(byte);
	return byte >= '0' && byte <= '9'   ? byte - (uint32_t)'0'
	       : byte >= 'a' && byte <= 'f' ? byte - (uint32_t)'a' + 10
	                                    : 16;
}

/* Takes the first character off `text`, which must not be empty. */
static uint32_t take_character(Bytes *text, Encoding encoding) {
	uint32_t character =
	    text->data[0] < FIRST_NON_ASCII ? text->data[0] : encoding_decode(encoding, *text);
	*text = bytes_slice(*text, encoding_character_size(encoding, *text), SIZE_MAX);
	return character;
}

/* The text from `start` to the end of its run or, without the return, of its paragraph. */
static Bytes piece_at(const FieldText *text, size_t run, uint32_t start) {
	Bytes piece =
	    bytes_slice(buffer_bytes(&text->bytes), start, field_text_run_end(text, run) - start);
	const uint8_t *end = piece.size ? memchr(piece.data, '\r', piece.size) : NULL;
	return end ? (Bytes){ piece.data, (size_t)(end - piece.data) } : piece;
}

typedef struct MarkupWriter MarkupWriter;
struct MarkupWriter {
	const FieldText *text;
	Encoding encoding;
	size_t limit;
	Buffer *out;
	void (*open_paragraph)(Buffer *out, const ParagraphFormat *format);
	void (*write_piece)(const MarkupWriter *writer, size_t run, Bytes piece);
	const char *between_paragraphs;
};

static void write_paragraphs(const MarkupWriter *writer) {
	const FieldText *text = writer->text;
	writer->open_paragraph(writer->out, &text->runs.items[0].style.paragraph);
	size_t run = 0;
	for (uint32_t at = 0; at < text->bytes.size && writer->out->size < writer->limit;) {
		while (at >= field_text_run_end(text, run))
			run++;
		Bytes piece = piece_at(text, run, at);
		if (piece.size > 0) {
			writer->write_piece(writer, run, piece);
			at += (uint32_t)piece.size;
		} else {
			buffer_append_text(writer->out, writer->between_paragraphs);
			writer->open_paragraph(writer->out, &field_text_style_at(text, ++at)->paragraph);
		}
	}
}

static void html_escape(Bytes text, Encoding encoding, Buffer *out) {
	while (text.size > 0) {
		uint32_t character = take_character(&text, encoding);
		if (character < ' ' || character >= FIRST_NON_ASCII || strchr("<>&\"", (int)character))
			buffer_printf(out, "&#%u;", character);
		else
			buffer_append_byte(out, (uint8_t)character);
	}
}

static void html_open_paragraph(Buffer *out, const ParagraphFormat *format) {
	static const char *const names[JUSTIFICATION_COUNT] = { "left", "center", "right", "justify" };
	buffer_printf(out, "<p align=\"%s\">", names[format->justification]);
}

static void html_write_piece(const MarkupWriter *writer, size_t run, Bytes piece) {
	const TextStyle *style = &writer->text->runs.items[run].style;
	Buffer *out = writer->out;
	const char *const tags[] = { style->face & FACE_BOLD ? "b" : NULL,
		                         style->face & FACE_ITALIC ? "i" : NULL,
		                         style->face & FACE_UNDERLINE ? "u" : NULL,
		                         style->effects & EFFECT_STRIKEOUT ? "s" : NULL,
		                         style->effects & EFFECT_SUPERSCRIPT ? "sup" : NULL,
		                         style->effects & EFFECT_SUBSCRIPT ? "sub" : NULL };
	int size = 1;
	while (size < HTML_SIZE_COUNT && html_sizes[size] <= style->size)
		size++;
	buffer_append_text(out, "<font face=\"");
	html_escape(bytes_of_text(style->font), ENCODING_UTF8, out);
	buffer_printf(out, "\" size=%d color=\"#%06X\">", size, color_with_alpha(style->color.rgb, 0));
	if (style->link) {
		buffer_append_text(out, "<a href=\"");
		html_escape(blob_bytes(writer->text->links.items[style->link - 1].data), writer->encoding,
		            out);
		buffer_append_text(out, "\">");
	}
	for (size_t i = 0; i < COUNT_OF(tags); i++) {
		if (tags[i])
			buffer_printf(out, "<%s>", tags[i]);
	}
	html_escape(piece, writer->encoding, out);
	for (size_t i = COUNT_OF(tags); i-- > 0;) {
		if (tags[i])
			buffer_printf(out, "</%s>", tags[i]);
	}
	buffer_append_text(out, style->link ? "</a></font>" : "</font>");
}

void text_to_html(const FieldText *text, Color background, Encoding encoding, size_t limit,
                  Buffer *out) {
	buffer_printf(out,
	              "<html>\r<head>\r<title>Untitled</title>\r</head>\r<body bgcolor=\"#%06X\">\r",
	              color_with_alpha(background, 0));
	write_paragraphs(&(MarkupWriter){ text, encoding, limit, out, html_open_paragraph,
	                                  html_write_piece, "</p>\r" });
	buffer_append_text(out, "</p>\r</body>\r</html>\r");
}

static void rtf_escape(Bytes text, Encoding encoding, Buffer *out) {
	while (text.size > 0) {
		uint32_t character = take_character(&text, encoding);
		if (character == '\t')
			buffer_append_text(out, "\\tab ");
		else if (character < ' ' || character >= FIRST_NON_ASCII)
			buffer_printf(out, "\\u%u?", character);
		else
			buffer_printf(out, "%s%c", strchr("\\{}", (int)character) ? "\\" : "", (int)character);
	}
}

static void rtf_open_paragraph(Buffer *out, const ParagraphFormat *format) {
	static const char *const measures[] = { "li", "ri", "fi", "sl", "sb", "sa" };
	static const char *const tab_types[] = {
		[TAB_LEFT] = "", [TAB_CENTER] = "\\tqc", [TAB_RIGHT] = "\\tqr", [TAB_DECIMAL] = "\\tqdec"
	};
	buffer_printf(out, "\\pard\\q%c", "lcrj"[format->justification]);
	for (size_t i = 0; i < COUNT_OF(measures); i++) {
		/* An exact line spacing is negative. */
		int scale = i == MEASURE_LINE_SPACE ? -TWIPS_PER_PIXEL : TWIPS_PER_PIXEL;
		if (format->measures[i])
			buffer_printf(out, "\\%s%d", measures[i], format->measures[i] * scale);
	}
	for (const TabStop *tab = format->tabs; tab < format->tabs + format->tab_count; tab++)
		buffer_printf(out, "%s\\tx%d", tab_types[tab->type], tab->position * TWIPS_PER_PIXEL);
	buffer_append_byte(out, ' ');
}

/* Each run has an entry of its own in the tables of fonts and colours. */
static void rtf_write_piece(const MarkupWriter *writer, size_t run, Bytes piece) {
	const TextStyle *style = &writer->text->runs.items[run].style;
	buffer_printf(writer->out, "{\\f%zu\\cf%zu\\fs%d%s%s%s%s%s%s ", run, run, style->size * 2,
	              style->face & FACE_BOLD ? "\\b" : "", style->face & FACE_ITALIC ? "\\i" : "",
	              style->face & FACE_UNDERLINE ? "\\ul" : "",
	              style->effects & EFFECT_STRIKEOUT ? "\\strike" : "",
	              style->effects & EFFECT_SUPERSCRIPT ? "\\super" : "",
	              style->effects & EFFECT_SUBSCRIPT ? "\\sub" : "");
	rtf_escape(piece, writer->encoding, writer->out);
	buffer_append_byte(writer->out, '}');
}

void text_to_rtf(const FieldText *text, Encoding encoding, size_t limit, Buffer *out) {
	buffer_append_text(out, "{\\rtf1\\ansi\\deff0 {\\fonttbl");
	for (size_t i = 0; i < text->runs.count; i++) {
		buffer_printf(out, "{\\f%zu\\fnil ", i);
		rtf_escape(bytes_of_text(text->runs.items[i].style.font), ENCODING_UTF8, out);
		buffer_append_text(out, ";}");
	}
	buffer_append_text(out, "}{\\colortbl");
	for (size_t i = 0; i < text->runs.count; i++) {
		Color color = text->runs.items[i].style.color.rgb;
		buffer_printf(out, "\\red%d\\green%d\\blue%d;", color_red(color), color_green(color),
		              color_blue(color));
	}
	buffer_append_byte(out, '}');
	write_paragraphs(&(MarkupWriter){ text, encoding, limit, out, rtf_open_paragraph,
	                                  rtf_write_piece, "\\par\r" });
	buffer_append_text(out, "\\par}");
}
