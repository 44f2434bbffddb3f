/* Reads the HTML of the 1990s, as far as text members can show it. Tables become tabs. */
#include "common/text_lines.h"
#include "common/text_match.h"
#include "engines/director/cast/text_markup.h"

enum { INDENT = 36, BULLET = 0x2022, FIRST_LATIN = 0xa0, ENTITY_LIMIT = 10, PLAIN_SIZE = 3 };

typedef enum {
	ROLE_INLINE,
	ROLE_BLOCK,
	ROLE_INDENTED,
	ROLE_ITEM,
	ROLE_PREFORMATTED,
	ROLE_BREAK,
	ROLE_CELL,
	ROLE_HIDDEN,
} Role;

typedef struct {
	const char *name;
	Role role;
	uint8_t face, effects;
	uint8_t size; /* In points; 0 keeps it. */
} Element;

static const Element elements[] = {
	{ "a", .role = ROLE_INLINE },
	{ "b", .face = FACE_BOLD },
	{ "big", .size = 14 },
	{ "blockquote", .role = ROLE_INDENTED },
	{ "body", .role = ROLE_INLINE },
	{ "br", .role = ROLE_BREAK },
	{ "center", .role = ROLE_BLOCK },
	{ "cite", .face = FACE_ITALIC },
	{ "dd", .role = ROLE_INDENTED },
	{ "div", .role = ROLE_BLOCK },
	{ "dt", .role = ROLE_BLOCK },
	{ "em", .face = FACE_ITALIC },
	{ "font", .role = ROLE_INLINE },
	{ "h1", ROLE_BLOCK, FACE_BOLD, 0, 24 },
	{ "h2", ROLE_BLOCK, FACE_BOLD, 0, 18 },
	{ "h3", ROLE_BLOCK, FACE_BOLD, 0, 14 },
	{ "h4", ROLE_BLOCK, FACE_BOLD, 0, 12 },
	{ "h5", ROLE_BLOCK, FACE_BOLD, 0, 10 },
	{ "h6", ROLE_BLOCK, FACE_BOLD, 0, 8 },
	{ "hr", .role = ROLE_BREAK },
	{ "i", .face = FACE_ITALIC },
	{ "li", .role = ROLE_ITEM },
	{ "ol", .role = ROLE_INDENTED },
	{ "p", .role = ROLE_BLOCK },
	{ "pre", .role = ROLE_PREFORMATTED },
	{ "s", .effects = EFFECT_STRIKEOUT },
	{ "script", .role = ROLE_HIDDEN },
	{ "small", .size = 10 },
	{ "strike", .effects = EFFECT_STRIKEOUT },
	{ "strong", .face = FACE_BOLD },
	{ "style", .role = ROLE_HIDDEN },
	{ "sub", .effects = EFFECT_SUBSCRIPT },
	{ "sup", .effects = EFFECT_SUPERSCRIPT },
	{ "td", .role = ROLE_CELL },
	{ "th", ROLE_CELL, FACE_BOLD, 0, 0 },
	{ "title", .role = ROLE_HIDDEN },
	{ "tr", .role = ROLE_BLOCK },
	{ "u", .face = FACE_UNDERLINE },
	{ "ul", .role = ROLE_INDENTED },
};

typedef struct {
	const Element *element;
	TextStyle style;
	bool hidden, preformatted;
} Level;

typedef struct {
	FieldText text;
	Encoding encoding;
	Color *background;
	Level levels[MARKUP_DEPTH_LIMIT];
	size_t depth;
	/* Blanks and the ends of blocks count only once more text follows. */
	bool owes_space, owes_return;
	bool block_is_empty; /* A paragraph has been opened, and has nothing in it yet. */
} Html;

/* Takes bytes off the front of `text` up to one of `stops`. */
static Bytes take_until(Bytes *text, const char *stops) {
	size_t size = 0;
	while (size < text->size && !(text->data[size] && strchr(stops, text->data[size])))
		size++;
	Bytes taken = bytes_slice(*text, 0, size);
	*text = bytes_slice(*text, size, SIZE_MAX);
	return taken;
}

static bool take(Bytes *text, const char *prefix) {
	bool found = text_starts_with(*text, prefix);
	if (found)
		*text = bytes_slice(*text, strlen(prefix), SIZE_MAX);
	return found;
}

static bool take_blanks(Bytes *text) {
	size_t size = text->size;
	while (text->size > 0 && text->data[0] <= ' ')
		*text = bytes_slice(*text, 1, SIZE_MAX);
	return text->size < size;
}

static uint32_t number_in(Bytes text, uint32_t base) {
	uint32_t number = 0;
	for (size_t i = 0; i < text.size && markup_digit(text.data[i]) < base; i++)
		number = number * base + markup_digit(text.data[i]);
	return number;
}

/* 0 for a name that is not known. */
static uint32_t entity_named(Bytes name) {
	static const char latin[] =
	    "nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg "
	    "plusmn sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 "
	    "iquest Agrave Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave "
	    "Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute "
	    "Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring aelig ccedil egrave "
	    "eacute ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml "
	    "divide oslash ugrave uacute ucirc uuml yacute thorn yuml";
	static const struct {
		const char *name;
		uint32_t character;
	} others[] = { { "amp", '&' },      { "apos", '\'' },    { "bull", BULLET },
		           { "euro", 0x20ac },  { "gt", '>' },       { "hellip", 0x2026 },
		           { "ldquo", 0x201c }, { "lsquo", 0x2018 }, { "lt", '<' },
		           { "mdash", 0x2014 }, { "ndash", 0x2013 }, { "quot", '"' },
		           { "rdquo", 0x201d }, { "rsquo", 0x2019 }, { "trade", 0x2122 } };
	if (take(&name, "#"))
		return take(&name, "x") ? number_in(name, 16) : number_in(name, 10);
	for (size_t i = 0; i < COUNT_OF(others); i++) {
		if (text_is(name, others[i].name))
			return others[i].character;
	}
	Bytes names = bytes_of_text(latin);
	for (uint32_t character = FIRST_LATIN; names.size > 0; character++, take_blanks(&names)) {
		if (bytes_equal(take_until(&names, " "), name))
			return character;
	}
	return 0;
}

/* Takes one character or entity off `source`, which must not be empty. */
static void copy_character(Bytes *source, Encoding encoding, FieldText *text,
                           const TextStyle *style) {
	Bytes rest = bytes_slice(*source, 0, ENTITY_LIMIT);
	Bytes name = take(&rest, "&") ? take_until(&rest, "; <") : (Bytes){ 0 };
	uint32_t character = name.size ? entity_named(name) : 0;
	size_t size =
	    character ? 1 + name.size + take(&rest, ";") : encoding_character_size(encoding, *source);
	if (character)
		markup_append_character(text, encoding, character, style);
	else
		field_text_append(text, bytes_slice(*source, 0, size), style);
	*source = bytes_slice(*source, size, SIZE_MAX);
}

static bool at_line_start(const Html *html) {
	const Buffer *bytes = &html->text.bytes;
	return bytes->size == 0 || bytes->data[bytes->size - 1] == '\r';
}

static void put(Html *html, uint32_t character) {
	markup_append_character(&html->text, html->encoding, character,
	                        &html->levels[html->depth].style);
}

static void pay_debts(Html *html) {
	if (html->owes_return) {
		TextStyle last = *field_text_style_at(&html->text, UINT32_MAX);
		last.link = 0;
		field_text_append(&html->text, bytes_of_text("\r"), &last);
	} else if (html->owes_space && !at_line_start(html)) {
		put(html, ' ');
	}
	html->owes_return = html->owes_space = html->block_is_empty = false;
}

static Color color_named(Bytes name) {
	static const struct {
		const char *name;
		Color color;
	} colors[] = { { "aqua", 0x00ffff },    { "black", 0 },         { "blue", 0x0000ff },
		           { "fuchsia", 0xff00ff }, { "gray", 0x808080 },   { "green", 0x008000 },
		           { "lime", 0x00ff00 },    { "maroon", 0x800000 }, { "navy", 0x000080 },
		           { "olive", 0x808000 },   { "purple", 0x800080 }, { "red", 0xff0000 },
		           { "silver", 0xc0c0c0 },  { "teal", 0x008080 },   { "white", 0xffffff },
		           { "yellow", 0xffff00 } };
	for (size_t i = 0; i < COUNT_OF(colors); i++) {
		if (text_is(name, colors[i].name))
			return COLOR_BLACK | colors[i].color;
	}
	take(&name, "#");
	return COLOR_BLACK | number_in(name, 16);
}

static int32_t size_named(Bytes value) {
	int32_t sign = take(&value, "+") ? 1 : take(&value, "-") ? -1 : 0;
	int32_t number = (int32_t)(number_in(value, 10) & UINT8_MAX);
	return html_sizes[int_clamp(sign ? PLAIN_SIZE + sign * number : number, 1, HTML_SIZE_COUNT) -
	                  1];
}

static void apply_attribute(Html *html, Bytes name, Bytes value) {
	Level *level = &html->levels[html->depth];
	TextStyle *style = &level->style;
	if (text_is(name, "color") || text_is(name, "text"))
		style->color = paint_rgb(color_named(value));
	else if (text_is(name, "bgcolor") && strcmp(level->element->name, "body") == 0)
		*html->background = color_named(value);
	else if (text_is(name, "face"))
		text_style_set_font(style, html->encoding, take_until(&value, ","));
	else if (text_is(name, "size"))
		style->size = size_named(value);
	else if (text_is(name, "href"))
		style->link = field_text_add_link(&html->text, value);
	else if (text_is(name, "align") && level->element->role != ROLE_CELL)
		style->paragraph.justification = text_is(value, "center")    ? JUSTIFY_CENTER
		                                 : text_is(value, "right")   ? JUSTIFY_RIGHT
		                                 : text_is(value, "justify") ? JUSTIFY_FULL
		                                                             : JUSTIFY_LEFT;
}

static Bytes take_value(Bytes *source) {
	take_blanks(source);
	const char *quote = take(source, "\"") ? "\"" : take(source, "'") ? "'" : NULL;
	Bytes value = take_until(source, quote ? quote : " \t\r\n>");
	if (quote)
		take(source, quote);
	return value;
}

/* Takes the rest of a tag. */
static void read_attributes(Html *html, Bytes *source, bool applies) {
	for (take_blanks(source); source->size > 0 && !take(source, ">"); take_blanks(source)) {
		Bytes name = take_until(source, " \t\r\n=>");
		take_blanks(source);
		Bytes raw = take(source, "=") ? take_value(source) : (Bytes){ 0 };
		FieldText value = { 0 };
		while (raw.size > 0)
			copy_character(&raw, html->encoding, &value, &html->levels[0].style);
		if (applies)
			apply_attribute(html, name, buffer_bytes(&value.bytes));
		field_text_free(&value);
	}
}

static bool is_block(const Element *element) {
	return element->role >= ROLE_BLOCK && element->role <= ROLE_PREFORMATTED;
}

static void close_element(Html *html, const Element *element) {
	size_t depth = html->depth;
	while (depth > 0 && html->levels[depth].element != element)
		depth--;
	if (depth == 0)
		return;
	html->depth = depth - 1;
	/* An empty paragraph is an empty line. */
	bool is_empty_line = html->block_is_empty && strcmp(element->name, "p") == 0;
	if (is_empty_line)
		pay_debts(html);
	html->owes_return |= is_empty_line || (is_block(element) && !at_line_start(html));
}

static void start_content(Html *html, const Element *element) {
	if (is_block(element)) {
		html->owes_return |= !at_line_start(html);
		html->block_is_empty = true;
	}
	if (element->role != ROLE_ITEM && element->role != ROLE_BREAK && element->role != ROLE_CELL)
		return;
	html->owes_space = false;
	pay_debts(html);
	if (element->role == ROLE_BREAK)
		put(html, '\r');
	else if (element->role == ROLE_ITEM)
		put(html, BULLET);
	else if (!at_line_start(html))
		put(html, '\t');
	html->owes_space = element->role == ROLE_ITEM;
}

/* Returns whether the element got a level of its own. */
static bool open_element(Html *html, const Element *element) {
	/* These need no closing tag. */
	bool repeats =
	    element->role == ROLE_ITEM || element->role == ROLE_CELL || strcmp(element->name, "p") == 0;
	if (repeats && html->levels[html->depth].element == element)
		html->depth--;
	if (html->owes_space && element->role == ROLE_INLINE)
		pay_debts(html); /* In the style outside. */
	start_content(html, element);
	if (element->role == ROLE_BREAK || html->depth + 1 == MARKUP_DEPTH_LIMIT)
		return false;
	Level *level = &html->levels[++html->depth];
	*level = level[-1];
	level->element = element;
	level->hidden |= element->role == ROLE_HIDDEN;
	level->preformatted |= element->role == ROLE_PREFORMATTED;
	TextStyle *style = &level->style;
	style->face |= element->face;
	style->effects |= element->effects;
	style->size = element->size ? element->size : style->size;
	if (element->role == ROLE_INDENTED)
		style->paragraph.measures[MEASURE_LEFT_INDENT] += INDENT;
	if (element->role == ROLE_PREFORMATTED)
		text_style_set_font(style, ENCODING_UTF8, bytes_of_text("Courier New"));
	if (strcmp(element->name, "center") == 0)
		style->paragraph.justification = JUSTIFY_CENTER;
	return true;
}

static void read_tag(Html *html, Bytes *source) {
	if (take(source, "!--")) {
		while (source->size > 0 && !take(source, "-->"))
			*source = bytes_slice(*source, 1, SIZE_MAX);
		return;
	}
	bool closes = take(source, "/"), opened = false;
	Bytes name = take_until(source, " \t\r\n/>");
	for (const Element *element = elements; element < elements + COUNT_OF(elements); element++) {
		if (text_is(name, element->name) && closes)
			close_element(html, element);
		else if (text_is(name, element->name))
			opened = open_element(html, element);
	}
	read_attributes(html, source, opened);
}

/* Any other "<" is text. */
static bool take_tag_opening(Bytes *source) {
	uint8_t next = source->size > 1 ? ascii_lower(source->data[1]) : 0;
	return ((next >= 'a' && next <= 'z') || next == '/' || next == '!' || next == '?') &&
	       take(source, "<");
}

static void read_content(Html *html, Bytes *source) {
	const Level *level = &html->levels[html->depth];
	if (level->hidden) {
		take(source, "<");
		take_until(source, "<");
	} else if (!level->preformatted && take_blanks(source)) {
		html->owes_space = !html->owes_return && !at_line_start(html);
	} else {
		pay_debts(html);
		if (take(source, "\r\n") || take(source, "\n"))
			put(html, '\r');
		else
			copy_character(source, html->encoding, &html->text, &level->style);
	}
}

FieldText text_from_html(Bytes html, Encoding encoding, Color *background) {
	Html reader = { .encoding = encoding, .levels[0].style = markup_plain_style() };
	reader.background = background;
	field_text_append(&reader.text, (Bytes){ 0 }, &reader.levels[0].style);
	html = text_skip_byte_order_mark(html);
	while (html.size > 0) {
		if (take_tag_opening(&html))
			read_tag(&reader, &html);
		else
			read_content(&reader, &html);
	}
	return reader.text;
}
