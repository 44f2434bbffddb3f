#include "engines/director/format/members/asset.h"

#include <math.h>
#include <stdlib.h>

#include "common/reader.h"
#include "common/text_match.h"

enum { WORD = 4, WHITE = 0xffffff, PERCENT = 100, PERCENT_LIMIT = 100000, FAR = INT16_MAX };
enum { VECTOR_COLORS_WORD = 41 };

/* The types of Lingo values, as an Xtra writes them. */
enum { STORED_SYMBOL = 2, STORED_LIST = 7, STORED_POINT = 8, STORED_PROP_LIST = 10 };

/* Where a setting is in each kind's details, in words; 0 where it is not. */
static const struct {
	int32_t lowest, highest, initial;
	uint8_t flash_word, vector_word;
	bool is_float;
} rules[ASSET_SETTING_COUNT] = {
	[ASSET_WIDTH] = { 0, FAR, 0, 14, 10, false },
	[ASSET_HEIGHT] = { 0, FAR, 0, 13, 9, false },
	[ASSET_CENTERED] = { 0, 1, 1, 8, 4, false },
	[ASSET_REGISTRATION_X] = { -FAR, FAR, 0, 10, 6, false },
	[ASSET_REGISTRATION_Y] = { -FAR, FAR, 0, 9, 5, false },
	[ASSET_DIRECT_TO_STAGE] = { 0, 1, 0, 7, 3, false },
	[ASSET_IMAGE_ENABLED] = { 0, 1, 1, 17, 11, false },
	[ASSET_STATIC] = { 0, 1, 0, 0, 0, false },
	[ASSET_SOUND] = { 0, 1, 1, 18, 0, false },
	[ASSET_PAUSED_AT_START] = { 0, 1, 0, 19, 0, false },
	[ASSET_LOOP] = { 0, 1, 1, 20, 0, false },
	[ASSET_PLAYBACK_MODE] = { 0, ASSET_PLAYS_FIXED, 0, 0, 0, false },
	[ASSET_FIXED_RATE] = { 1, 1000, 15, 25, 0, false },
	[ASSET_SCALE_MODE] = { 0, ASSET_NO_SCALE, ASSET_AUTO_SIZE, 37, 26, false },
	[ASSET_SCALE] = { 0, PERCENT_LIMIT, PERCENT, 26, 15, true },
	[ASSET_VIEW_SCALE] = { 1, PERCENT_LIMIT, PERCENT, 32, 21, true },
	[ASSET_VIEW_X] = { -FAR, FAR, 0, 0, 0, true },
	[ASSET_VIEW_Y] = { -FAR, FAR, 0, 0, 0, true },
	[ASSET_ORIGIN_MODE] = { 0, ASSET_ORIGIN_POINT, 0, 29, 18, false },
	[ASSET_ORIGIN_X] = { -FAR, FAR, 0, 0, 0, true },
	[ASSET_ORIGIN_Y] = { -FAR, FAR, 0, 0, 0, true },
	[ASSET_ANTI_ALIAS] = { 0, 1, 1, 0, 14, false },
	[ASSET_CLOSED] = { 0, 1, 0, 0, 32, false },
	[ASSET_STROKE_WIDTH] = { 0, 100, 1, 0, 33, true },
	[ASSET_FILL_MODE] = { 0, ASSET_FILL_GRADIENT, 0, 0, 34, false },
	[ASSET_GRADIENT_TYPE] = { 0, ASSET_GRADIENT_RADIAL, 0, 0, 35, false },
	[ASSET_FILL_SCALE] = { 0, PERCENT_LIMIT, PERCENT, 0, 36, true },
	[ASSET_FILL_DIRECTION] = { -FAR, FAR, 0, 0, 37, true },
	[ASSET_FILL_X] = { -FAR, FAR, 0, 0, 39, false },
	[ASSET_FILL_Y] = { -FAR, FAR, 0, 0, 38, false },
	[ASSET_FILL_CYCLES] = { 1, 7, 1, 0, 40, false },
	[ASSET_STROKE_COLOR] = { 0, WHITE, 0, 0, 0, false },
	[ASSET_FILL_COLOR] = { 0, WHITE, 0, 0, 0, false },
	[ASSET_BACKGROUND_COLOR] = { 0, WHITE, WHITE, 0, 0, false },
	[ASSET_END_COLOR] = { 0, WHITE, 0xff0000, 0, 0, false },
	[ASSET_REGISTRATION_VERTEX] = { 0, VERTEX_LIMIT, 0, 0, 0, false },
};

AssetSettings asset_defaults(void) {
	AssetSettings settings;
	for (size_t i = 0; i < ASSET_SETTING_COUNT; i++)
		settings.values[i] = rules[i].initial;
	return settings;
}

void asset_set(AssetSettings *settings, AssetSetting setting, double value) {
	value = fmax(rules[setting].lowest, fmin(value, rules[setting].highest));
	settings->values[setting] = rules[setting].is_float ? value : round(value);
}

static void read_settings(Reader *r, bool is_flash, AssetSettings *settings) {
	if (reader_u32(r) != FOURCC('F', 'L', 'S', 'H'))
		r->failed = true;
	for (AssetSetting setting = 0; setting < ASSET_SETTING_COUNT; setting++) {
		size_t word = is_flash ? rules[setting].flash_word : rules[setting].vector_word;
		reader_seek(r, word * WORD);
		int32_t integer = reader_i32(r);
		float real;
		memcpy(&real, &integer, sizeof real);
		if (word != 0 && !r->failed)
			asset_set(settings, setting, rules[setting].is_float ? (double)real : integer);
	}
}

bool flash_settings_decode(Bytes details, AssetSettings *settings, Error *error) {
	Reader r = reader_big_endian(details);
	read_settings(&r, true, settings);
	return !r.failed || error_set(error, "the Flash movie's settings are damaged");
}

typedef ARRAY(Bytes) Symbols;

/* A symbol is spelled out once, and after that given by its number with the top bit set. */
static Bytes read_symbol(Reader *r, Symbols *symbols) {
	uint32_t type = reader_u32(r), size = reader_u32(r), number = size & INT32_MAX;
	if (type != STORED_SYMBOL || (size != number && number >= symbols->count)) {
		r->failed = true;
		return (Bytes){ 0 };
	}
	if (size != number)
		return symbols->items[number];
	Bytes name = reader_bytes(r, size);
	ARRAY_PUSH(*symbols, name);
	return name;
}

static Point read_point(Reader *r) {
	if (reader_u32(r) != STORED_POINT)
		r->failed = true;
	int32_t y = int_clamp(reader_i32(r), -FAR, FAR);
	return (Point){ int_clamp(reader_i32(r), -FAR, FAR), y };
}

/* `[#vertex: point, #handle1: point, #handle2: point]`, or `[#newCurve]`. */
static Vertex read_vertex(Reader *r, Symbols *symbols) {
	uint32_t type = reader_u32(r);
	Vertex vertex = { .starts_curve = type != STORED_PROP_LIST };
	for (uint32_t left = reader_u32(r); left > 0 && !r->failed; left--) {
		Bytes name = read_symbol(r, symbols);
		if (vertex.starts_curve)
			continue;
		Point point = read_point(r);
		if (text_is(name, "vertex"))
			vertex.place = point;
		else if (text_is(name, "handle1"))
			vertex.leaving = point;
		else if (text_is(name, "handle2"))
			vertex.arriving = point;
	}
	return vertex;
}

bool vector_shape_decode(Bytes details, AssetSettings *settings, Vertices *vertices, Error *error) {
	Reader r = reader_big_endian(details);
	read_settings(&r, false, settings);
	reader_seek(&r, (size_t)VECTOR_COLORS_WORD * WORD);
	for (AssetSetting setting = ASSET_STROKE_COLOR; setting <= ASSET_END_COLOR; setting++) {
		uint32_t color = 0;
		reader_skip(&r, WORD);
		for (size_t part = 0; part < RGB_SIZE; part++)
			color = color << 8 | (reader_u32(&r) & UINT8_MAX);
		asset_set(settings, setting, color);
	}
	bool is_list = reader_u32(&r) == STORED_LIST;
	uint32_t count = reader_u32(&r);
	if (!is_list || count > VERTEX_LIMIT)
		r.failed = true;
	Symbols symbols = { 0 };
	for (; count > 0 && !r.failed; count--) {
		Vertex vertex = read_vertex(&r, &symbols);
		if (!r.failed)
			ARRAY_PUSH(*vertices, vertex);
	}
	free(symbols.items);
	return !r.failed || error_set(error, "the vector shape is damaged");
}
