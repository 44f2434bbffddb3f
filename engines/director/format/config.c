#include "engines/director/format/config.h"

#include "common/memory.h"
#include "engines/director/format/language.h"
#include "engines/director/format/record_parts.h"

/* Where the fields are. */
enum {
	FORMAT_AT = 2,
	STAGE_AT = 4,
	MEMBERS_AT = 12,
	OLD_TEMPO_AT = 16,
	STAGE_GREEN_AT = 18,
	COMMENT_FONT_AT = 20,
	STAGE_COLOR_AT = 26,
	DEPTH_AT = 28,
	FLAGS_AT = 30,
	VERSION_AT = 36,
	TEMPO_AT = 54,
	PLATFORM_AT = 56,
	PROTECTION_AT = 58,
	CHECKSUM_AT = 64,
	PALETTE_AT_D4 = 70,
	PALETTE_AT = 76,
	CONFIG_SIZE_D4 = 80,
	CONFIG_SIZE_D6 = 84,
};

enum {
	FORMAT_PROTECTED = 0x163c, /* In place of the version, so that Director refuses to edit it. */
	PROTECTION_DIVISOR = 23,
};

/* Before Director 4 the tempo is this less the ticks that a frame lasts. */
enum { OLD_TEMPO_BASE = 16, TICKS_A_SECOND = 60, CODE_D31 = 0x405 };

enum { INFO_REMAP_PALETTES = 0x40, INFO_OUTDATED_LINGO = 0x100 };
enum { INFO_CREATED_BY = 1, INFO_CHANGED_BY, INFO_FOLDER, INFO_PRELOAD, INFO_ITEM_COUNT };

/* Newest first: the lowest code that each version is known by, and the one that it writes. */
static const struct {
	Version version;
	uint16_t first_code, usual_code;
} versions[] = {
	{ 1200, 0x79f, 0x79f }, { 1150, 0x782, 0x782 }, { 1100, 0x781, 0x781 }, { 1000, 0x73b, 0x744 },
	{ 850, 0x6a4, 0x73a },  { 800, 0x582, 0x640 },  { 700, 0x4c8, 0x57e },  { 600, 0x4c2, 0x4c7 },
	{ 500, 0x4b1, 0x4c1 },  { 404, 0x45d, 0x45d },  { 400, 0, 0x45b },
};

static Version version_of_code(uint16_t code) {
	size_t i = 0;
	while (code < versions[i].first_code)
		i++;
	return versions[i].version;
}

static uint16_t code_of_version(Version version) {
	size_t i = 0;
	while (i + 1 < COUNT_OF(versions) && version < versions[i].version)
		i++;
	return versions[i].usual_code;
}

uint32_t config_tag(Version version) {
	return version >= 600 ? FOURCC('D', 'R', 'C', 'F') : FOURCC('V', 'W', 'C', 'F');
}

static Reader *at(Reader *r, size_t pos) {
	reader_seek(r, pos);
	return r;
}

static void read_stage_color(Reader *r, MovieConfig *config) {
	config->stage_color_is_rgb = reader_u8(at(r, STAGE_COLOR_AT)) && config->version >= 700;
	config->stage_color = reader_u8(r);
	uint8_t green = reader_u8(at(r, STAGE_GREEN_AT)), blue = reader_u8(r);
	if (config->stage_color_is_rgb)
		config->stage_rgb = color_rgb(config->stage_color, green, blue);
}

static bool check_stage(const MovieConfig *config, Error *error) {
	int32_t width = rect_width(config->stage), height = rect_height(config->stage);
	return rect_is_empty(config->stage) || surface_size_allowed(width, height) ||
	       error_set(error, "damaged: its stage is %d by %d pixels", width, height);
}

/* The record grew with each version: VideoWorks has no stage colour, and Director 2 no version. */
bool config_decode_old(Bytes bytes, Platform platform, MovieConfig *config, Error *error) {
	Reader r = reader_big_endian(bytes);
	*config = (MovieConfig){ .platform = platform, .palette = { 0, -1 } };
	config->stage = record_read_rect(at(&r, STAGE_AT));
	config->first_member = int_clamp(reader_i16(&r), 1, OLD_MEMBER_LIMIT);
	config->last_member = reader_i16(&r);
	int32_t ticks = OLD_TEMPO_BASE - reader_i8(&r);
	config->tempo = (uint16_t)(ticks > 0 ? int_max(TICKS_A_SECOND / ticks, 1) : 0);
	bool dark = reader_u8(&r);
	if (r.failed)
		return error_set(error, "damaged: its settings are cut short");
	uint8_t color = (uint8_t)reader_u16(at(&r, STAGE_COLOR_AT));
	config->stage_color = dark && color == 0 ? UINT8_MAX : color;
	config->color_depth = (uint8_t)int_max(reader_u16(&r), 1);
	uint16_t code = reader_u16(at(&r, VERSION_AT));
	config->version = code >= CODE_D31                            ? 310
	                  : code != 0 || platform == PLATFORM_WINDOWS ? 300
	                                                              : 200;
	return check_stage(config, error);
}

bool config_read(Container *container, MovieConfig *config, Error *error) {
	uint32_t tag = FOURCC('D', 'R', 'C', 'F');
	if (container_find(container, tag) == CHUNK_NONE)
		tag = FOURCC('V', 'W', 'C', 'F');
	Bytes bytes;
	if (!container_read(container, container_find(container, tag), tag, &bytes, error))
		return error_prefix(error, "damaged");
	if (container_is_old(container))
		return config_decode_old(
		    bytes, container_is_big_endian(container) ? PLATFORM_MAC : PLATFORM_WINDOWS, config,
		    error);
	Reader r = reader_big_endian(bytes);
	*config = (MovieConfig){ .version = version_of_code(reader_u16(at(&r, VERSION_AT))) };
	config->stage = record_read_rect(at(&r, STAGE_AT));
	config->first_member = reader_i16(at(&r, MEMBERS_AT));
	config->last_member = reader_i16(&r);
	read_stage_color(&r, config);
	config->color_depth = (uint8_t)reader_u16(at(&r, DEPTH_AT));
	config->tempo = reader_u16(at(&r, TEMPO_AT));
	config->platform = record_read_platform(at(&r, PLATFORM_AT));
	config->is_protected = reader_u16(at(&r, FORMAT_AT)) == FORMAT_PROTECTED ||
	                       reader_i16(at(&r, PROTECTION_AT)) % PROTECTION_DIVISOR == 0 ||
	                       container_is_afterburner(container);
	reader_seek(&r, config->version >= 500 ? PALETTE_AT : PALETTE_AT_D4);
	config->palette = record_read_palette(&r, config->version, NULL);
	if (r.failed)
		return error_set(error, "damaged: its settings are cut short");
	config->is_japanese = language_is_japanese(container, config->platform);
	return check_stage(config, error);
}

Encoding config_encoding(const MovieConfig *config) {
	if (config->version >= 1100)
		return ENCODING_UTF8;
	if (config->is_japanese)
		return ENCODING_CP932;
	return config->platform == PLATFORM_MAC ? ENCODING_MAC_ROMAN : ENCODING_WINDOWS_1252;
}

Encoding config_script_encoding(const MovieConfig *config) {
	Encoding encoding = config_encoding(config);
	return encoding == ENCODING_WINDOWS_1252 ? ENCODING_MAC_ROMAN : encoding;
}

/* Fields are signed, but for those that Director 7 made into bytes. It still takes the stage's
 * green and blue as one word, in the machine's order. */
static uint32_t checksum_operand(Reader *r, size_t size, const MovieConfig *config) {
	bool later = config->version >= 700;
	r->big_endian = !(later && r->pos == STAGE_GREEN_AT && config->platform == PLATFORM_WINDOWS);
	if (later && (r->pos == STAGE_COLOR_AT || r->pos == FLAGS_AT))
		return (uint8_t)reader_unsigned(r, size);
	uint32_t sign = 1U << (8 * size - 1);
	return ((uint32_t)reader_unsigned(r, size) ^ sign) - sign;
}

/* Each field, plus its place in the record, is folded in by the operation given here. Director
 * refuses a movie whose sum is wrong. */
static uint32_t checksum(Bytes record, const MovieConfig *config) {
	static const struct {
		uint8_t at, size;
		char operation;
	} fields[] = {
		{ 0, 2, '+' },  { 2, 2, '*' },  { 4, 2, '/' },  { 6, 2, '*' },  { 8, 2, '/' },
		{ 10, 2, '*' }, { 12, 2, '-' }, { 14, 2, '*' }, { 16, 1, '-' }, { 17, 1, '-' },
		{ 18, 2, '+' }, { 20, 2, '*' }, { 22, 2, '+' }, { 24, 1, '*' }, { 26, 2, '+' },
		{ 28, 2, '+' }, { 30, 1, '+' }, { 31, 1, '*' }, { 32, 4, '+' }, { 36, 2, '*' },
		{ 38, 2, '+' }, { 40, 4, '+' }, { 44, 4, '+' }, { 48, 4, '+' }, { 52, 1, '*' },
		{ 54, 2, '+' }, { 56, 2, '*' },
	};
	Reader r = reader_big_endian(record);
	uint32_t sum = 0;
	for (uint32_t i = 0; i < COUNT_OF(fields); i++) {
		uint32_t term = checksum_operand(at(&r, fields[i].at), fields[i].size, config) + i + 1;
		if (fields[i].operation == '+')
			sum += term;
		else if (fields[i].operation == '-')
			sum -= term;
		else if (fields[i].operation == '*')
			sum *= term;
		else if (term != 0)
			sum = (uint32_t)((int64_t)(int32_t)sum / (int32_t)term);
	}
	sum *= (uint32_t)reader_i16(at(&r, PROTECTION_AT)) * 0xe06U + 0xff450000U;
	return sum ^ FOURCC('r', 'a', 'l', 'f');
}

/* What Director puts in the fields that nothing here reads. */
static void write_blank_config(const Writer *w, Version version) {
	uint16_t size = version >= 600 ? CONFIG_SIZE_D6 : CONFIG_SIZE_D4,
	         code = code_of_version(version);
	const struct {
		uint8_t at;
		uint16_t value;
	} words[] = {
		{ 0, size },
		{ FORMAT_AT, code },
		{ OLD_TEMPO_AT, version < 500 ? 0x0c00 : 0 },
		{ COMMENT_FONT_AT, 1 },
		{ DEPTH_AT + 2, 1 },
		{ VERSION_AT, code },
		{ VERSION_AT + 2, 8 },
		{ PROTECTION_AT, 1 },
		{ CHECKSUM_AT - 2, 60 },
	};
	buffer_extend(w->buffer, size);
	for (size_t i = 0; i < COUNT_OF(words); i++)
		writer_patch(w, words[i].at, words[i].value, sizeof(uint16_t));
}

/* Moves what was just written, after the record's `size` bytes, to its place. */
static void move_into_place(Buffer *record, size_t size, size_t pos) {
	memcpy(record->data + pos, record->data + size, record->size - size);
	record->size = size;
}

static void patch_stage_color(const Writer *w, const MovieConfig *config) {
	Color rgb = config->stage_rgb;
	bool is_rgb = config->stage_color_is_rgb;
	writer_patch(w, STAGE_COLOR_AT, is_rgb, 1);
	writer_patch(w, STAGE_COLOR_AT + 1, is_rgb ? color_red(rgb) : config->stage_color, 1);
	if (is_rgb)
		writer_patch(w, STAGE_GREEN_AT, rgb, sizeof(uint16_t));
}

void config_encode(const MovieConfig *config, Bytes original, Buffer *out) {
	Buffer record = { 0 };
	Writer w = record_writer(&record);
	if (original.size >= CONFIG_SIZE_D4)
		buffer_append(&record, original);
	else
		write_blank_config(&w, config->version);
	size_t size = record.size;
	record_write_rect(&w, config->stage);
	writer_i16(&w, (int16_t)config->first_member);
	writer_i16(&w, (int16_t)config->last_member);
	move_into_place(&record, size, STAGE_AT);
	patch_stage_color(&w, config);
	writer_patch(&w, DEPTH_AT, config->color_depth, sizeof(uint16_t));
	writer_u16(&w, config->tempo);
	record_write_platform(&w, config->platform);
	move_into_place(&record, size, TEMPO_AT);
	if (config->version < 500 || !rect_is_empty(config->stage)) /* A cast has no palette. */
		record_write_palette(&w, config->version, NULL, config->palette);
	move_into_place(&record, size, config->version >= 500 ? PALETTE_AT : PALETTE_AT_D4);
	writer_patch(&w, CHECKSUM_AT, checksum(buffer_bytes(&record), config), sizeof(uint32_t));
	buffer_append(out, buffer_bytes(&record));
	buffer_free(&record);
}

bool file_info_read(Container *container, FileInfo *info, Error *error) {
	*info = (FileInfo){ .allow_outdated_lingo = container_is_old(container) };
	Bytes bytes;
	if (!container_read_optional(container, FOURCC('V', 'W', 'F', 'I'), &bytes, error))
		return false;
	if (bytes.size == 0)
		return true;
	ItemList list;
	if (!item_list_read(bytes, &list))
		return error_set(error, "its file information is cut short");
	Reader r = reader_big_endian(list.header);
	uint32_t flags = reader_u32(at(&r, INFO_FLAGS_AT));
	info->remap_palettes = flags & INFO_REMAP_PALETTES;
	info->allow_outdated_lingo |= (flags & INFO_OUTDATED_LINGO) != 0;
	info->created_by = item_list_text(&list, INFO_CREATED_BY);
	info->changed_by = item_list_text(&list, INFO_CHANGED_BY);
	info->folder = item_list_text(&list, INFO_FOLDER);
	return true;
}

void file_info_encode(const FileInfo *info, Buffer *out) {
	static const uint8_t load_when_needed[2] = { 0 };
	const ListItem items[INFO_ITEM_COUNT] = {
		[INFO_CREATED_BY] = { info->created_by, true },
		[INFO_CHANGED_BY] = { info->changed_by, true },
		[INFO_FOLDER] = { info->folder, true },
		[INFO_PRELOAD] = { { load_when_needed, sizeof load_when_needed }, false },
	};
	uint32_t flags = (info->remap_palettes ? INFO_REMAP_PALETTES : 0) |
	                 (info->allow_outdated_lingo ? INFO_OUTDATED_LINGO : 0);
	Writer w = record_writer(out);
	item_list_write(&w, flags, 0, items, COUNT_OF(items));
}
