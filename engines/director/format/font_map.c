#include "engines/director/format/font_map.h"

#include <stdlib.h>

#include "common/text_match.h"
#include "engines/director/format/record_parts.h"

/* 'Fmap' is two sizes, a table and a pool of names, each of the last two with a header. */
enum {
	SIZES_SIZE = 8,
	COUNT_AT = 16,
	TABLE_HEADER_SIZE = 28,
	ROW_SIZE = 8,
	POOL_HEADER_SIZE = 18,
	POOL_USED_AT = 8,
};

/* Rows may share a name, and every run of styled text searches these lists. */
enum { FONT_LIMIT = 4096, NAME_SIZE_LIMIT = 255, RULE_LIMIT = 1024, SIZES_TEXT_LIMIT = 1024 };

static void add_font(FontMap *map, FontRecord font) {
	font.name = bytes_slice(font.name, 0, NAME_SIZE_LIMIT);
	if (font.name.size > 0 && map->fonts.count < FONT_LIMIT)
		ARRAY_PUSH(map->fonts, font);
}

static bool read_fonts(Bytes bytes, FontMap *map) {
	Reader r = reader_big_endian(bytes);
	Bytes pool = bytes_slice(bytes, SIZES_SIZE + (size_t)reader_u32(&r), SIZE_MAX);
	reader_seek(&r, COUNT_AT);
	size_t count = reader_u32(&r);
	reader_seek(&r, SIZES_SIZE + TABLE_HEADER_SIZE);
	if (!reader_expect(&r, count, ROW_SIZE))
		return false;
	for (size_t i = 0; i < count; i++) {
		Reader name = reader_big_endian(bytes_slice(pool, reader_u32(&r), SIZE_MAX));
		FontRecord font = { .name = reader_bytes(&name, reader_u32(&name)) };
		font.platform = record_read_platform(&r);
		font.id = reader_u16(&r);
		add_font(map, font);
	}
	return true;
}

/* 'VWFM' has all the numbers, then all the names. */
static bool read_old_fonts(Bytes bytes, FontMap *map) {
	Reader names = reader_big_endian(bytes);
	Reader ids = reader_big_endian(reader_bytes(&names, reader_u16(&names) * sizeof(uint16_t)));
	while (reader_left(&ids) > 0) {
		FontRecord font = { .id = reader_u16(&ids), .name = reader_pascal(&names) };
		add_font(map, font);
	}
	return !names.failed;
}

static void skip_spaces(Bytes *line) {
	while (line->size > 0 && (line->data[0] == ' ' || line->data[0] == '\t'))
		*line = bytes_slice(*line, 1, SIZE_MAX);
}

static bool take_word(Bytes *line, const char *word) {
	skip_spaces(line);
	if (!text_starts_with(*line, word))
		return false;
	*line = bytes_slice(*line, strlen(word), SIZE_MAX);
	return true;
}

static Bytes take_until(Bytes *text, const char *ends) {
	size_t size = 0;
	while (size < text->size && !strchr(ends, text->data[size]))
		size++;
	Bytes taken = bytes_slice(*text, 0, size);
	*text = bytes_slice(*text, size, SIZE_MAX);
	return taken;
}

static Bytes take_font_name(Bytes *line) {
	if (!take_word(line, "\""))
		return take_until(line, " \t=");
	Bytes name = take_until(line, "\"");
	take_word(line, "\"");
	return name;
}

static bool take_number(Bytes *line, uint16_t *number) {
	skip_spaces(line);
	size_t size = 0;
	for (*number = 0; size < line->size && line->data[size] >= '0' && line->data[size] <= '9';)
		*number = (uint16_t)(*number * 10 + line->data[size++] - '0');
	*line = bytes_slice(*line, size, SIZE_MAX);
	return size > 0;
}

static bool take_pair(Bytes *line, uint16_t *from, uint16_t *to) {
	return take_number(line, from) && take_word(line, "=>") && take_number(line, to);
}

/* A line is `Mac:Times => Win:"Times New Roman" Map None 14=>12` for a font and its sizes, or
 * `Mac: => Win: 128=>196` for characters. Any other is a comment. */
static void read_rule(Bytes line, FontMap *map) {
	FontRule rule = { .from = take_word(&line, "Mac:") ? PLATFORM_MAC : PLATFORM_WINDOWS };
	if (rule.from == PLATFORM_WINDOWS && !take_word(&line, "Win:"))
		return;
	rule.name = take_font_name(&line);
	if (!take_word(&line, "=>") || !take_word(&line, rule.from == PLATFORM_MAC ? "Win:" : "Mac:"))
		return;
	if (rule.name.size == 0) {
		for (uint16_t from, to; take_pair(&line, &from, &to);)
			map->characters[rule.from][(uint8_t)from] = (uint8_t)to;
		return;
	}
	rule.substitute = take_font_name(&line);
	rule.keeps_characters = take_word(&line, "Map") && !take_word(&line, "All");
	take_word(&line, "None");
	rule.sizes = bytes_slice(line, 0, SIZES_TEXT_LIMIT);
	if (map->rules.count < RULE_LIMIT)
		ARRAY_PUSH(map->rules, rule);
}

static void map_by_encoding(Encoding from, Encoding to, uint8_t characters[256]) {
	for (size_t c = 0; c <= UINT8_MAX; c++)
		characters[c] = (uint8_t)c;
	Buffer mapped = { 0 };
	encoding_convert(from, to, (Bytes){ characters, UINT8_MAX + 1 }, &mapped);
	for (size_t c = 0; c < mapped.size && c <= UINT8_MAX; c++) {
		if (mapped.data[c] != '?')
			characters[c] = mapped.data[c];
	}
	buffer_free(&mapped);
}

/* The cast's own chunk, or else the movie's. One that an Xtra compressed counts as absent. */
static bool read_chunk(Container *container, const CastTable *cast, uint32_t tag, Bytes *bytes,
                       Error *error) {
	ChunkId id = container_find_owned(container, cast->owner, tag);
	if (id == CHUNK_NONE)
		id = container_find(container, tag);
	*bytes = (Bytes){ 0 };
	return id == CHUNK_NONE || container_encoding(container, id) != CHUNK_PLAIN ||
	       container_read(container, id, tag, bytes, error);
}

bool font_map_read(Container *container, const MovieConfig *config, const CastTable *cast,
                   FontMap *map, Error *error) {
	*map = (FontMap){ .platform = config->platform };
	map_by_encoding(ENCODING_MAC_ROMAN, ENCODING_WINDOWS_1252, map->characters[PLATFORM_MAC]);
	map_by_encoding(ENCODING_WINDOWS_1252, ENCODING_MAC_ROMAN, map->characters[PLATFORM_WINDOWS]);
	Bytes fonts, old_fonts, rules;
	if (!read_chunk(container, cast, FOURCC('F', 'm', 'a', 'p'), &fonts, error) ||
	    !read_chunk(container, cast, FOURCC('V', 'W', 'F', 'M'), &old_fonts, error) ||
	    !read_chunk(container, cast, FOURCC('F', 'X', 'm', 'p'), &rules, error))
		return false;
	for (; rules.size > 0; rules = bytes_slice(rules, 1, SIZE_MAX))
		read_rule(take_until(&rules, "\r\n"), map);
	if ((fonts.size > 0 && !read_fonts(fonts, map)) ||
	    (old_fonts.size > 0 && !read_old_fonts(old_fonts, map)))
		return error_set(error, "its font map is cut short");
	return true;
}

void font_map_list_all(Container *container, FontMap *map) {
	for (ChunkId id = 1; id < container_chunk_count(container); id++) {
		uint32_t tag = container_tag(container, id);
		bool is_old = tag == FOURCC('V', 'W', 'F', 'M');
		Bytes bytes;
		Error ignored;
		if ((is_old || tag == FOURCC('F', 'm', 'a', 'p')) &&
		    container_encoding(container, id) == CHUNK_PLAIN &&
		    container_read(container, id, tag, &bytes, &ignored))
			(is_old ? read_old_fonts : read_fonts)(bytes, map);
	}
}

void font_map_free(FontMap *map) {
	free(map->fonts.items);
	free(map->rules.items);
	*map = (FontMap){ 0 };
}

static FontRecord font_numbered(const FontMap *map, uint16_t id) {
	static const char *const standard[] = {
		[0] = "Chicago",    [2] = "New York", [4] = "Monaco",    [5] = "Venice",
		[6] = "London",     [7] = "Athens",   [16] = "Palatino", [20] = "Times",
		[21] = "Helvetica", [22] = "Courier", [23] = "Symbol",
	};
	for (size_t i = 0; i < map->fonts.count; i++) {
		if (map->fonts.items[i].id == id)
			return map->fonts.items[i];
	}
	const char *name = id < COUNT_OF(standard) && standard[id] ? standard[id] : "Geneva";
	return (FontRecord){ id, map->platform, bytes_of_text(name) };
}

static void apply_rule(const FontRule *rule, MappedFont *font) {
	if (rule->substitute.size > 0)
		font->name = rule->substitute;
	if (rule->keeps_characters)
		font->characters = NULL;
	Bytes sizes = rule->sizes;
	for (uint16_t from, to; take_pair(&sizes, &from, &to);) {
		if (from == font->size) {
			font->size = to;
			return;
		}
	}
}

MappedFont font_map_resolve(const FontMap *map, uint16_t id, uint16_t size, Platform platform) {
	FontRecord font = font_numbered(map, id);
	MappedFont mapped = { font.name, size, NULL };
	if (font.platform == platform)
		return mapped;
	mapped.characters = map->characters[font.platform];
	for (size_t i = 0; i < map->rules.count; i++) {
		const FontRule *rule = &map->rules.items[i];
		if (rule->from == font.platform && bytes_equal_ignoring_case(rule->name, font.name)) {
			apply_rule(rule, &mapped);
			break;
		}
	}
	return mapped;
}

void font_map_encode(const FontRecord *fonts, size_t count, Buffer *out) {
	Buffer pool = { 0 };
	Writer w = record_writer(out), names = record_writer(&pool);
	size_t start = out->size;
	writer_u32(&w, (uint32_t)(TABLE_HEADER_SIZE + count * ROW_SIZE));
	buffer_extend(out, COUNT_AT - sizeof(uint32_t));
	writer_u32(&w, (uint32_t)count);
	writer_u32(&w, (uint32_t)count);
	writer_u16(&w, TABLE_HEADER_SIZE);
	writer_u16(&w, ROW_SIZE);
	buffer_extend(out, start + SIZES_SIZE + TABLE_HEADER_SIZE - out->size);
	buffer_extend(&pool, POOL_HEADER_SIZE);
	for (size_t i = 0; i < count; i++) {
		writer_u32(&w, (uint32_t)pool.size);
		record_write_platform(&w, fonts[i].platform);
		writer_u16(&w, fonts[i].id);
		writer_u32(&names, (uint32_t)fonts[i].name.size);
		buffer_append(&pool, fonts[i].name);
		buffer_extend(&pool, -fonts[i].name.size % sizeof(uint32_t));
	}
	writer_patch(&names, POOL_USED_AT, pool.size, sizeof(uint32_t));
	writer_patch(&names, POOL_USED_AT + sizeof(uint32_t), pool.size, sizeof(uint32_t));
	writer_patch(&names, POOL_HEADER_SIZE - sizeof(uint16_t), POOL_HEADER_SIZE, sizeof(uint16_t));
	writer_patch(&w, start + sizeof(uint32_t), pool.size, sizeof(uint32_t));
	buffer_append(out, buffer_bytes(&pool));
	buffer_free(&pool);
}
