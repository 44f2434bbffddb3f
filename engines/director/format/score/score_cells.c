#include "engines/director/format/score/score_cells.h"

#include "engines/director/format/record_parts.h"

enum {
	SPRITE_LINE_MASK = 0x0f, /* One more than the pixels. */
	SPRITE_BLENDS = 0x10,
	SPRITE_FLIP_H = 0x20,
	SPRITE_FLIP_V = 0x40,
	SPRITE_INK_MASK = 0x3f,
	SPRITE_TRAILS = 0x40,
	SPRITE_STRETCH = 0x80,
	SPRITE_SCORE_COLOR_MASK = 0x0f,
	SPRITE_FORE_RGB = 0x10,
	SPRITE_BACK_RGB = 0x20,
	SPRITE_EDITABLE = 0x40,
	SPRITE_MOVEABLE = 0x80,
};

ScoreLayout score_layout(Version version, const CastTable *owner) {
	static const ScoreLayout layouts[] = {
		{ 700, 13, 288, 48, SCORE_CHANNEL_LIMIT, NULL },
		{ 600, 11, 144, 24, SCORE_CHANNELS_D6, NULL },
		{ 500, 7, 48, 24, SCORE_CHANNELS_D4, NULL },
		{ 400, 4, 40, 20, SCORE_CHANNELS_D4, NULL },
	};
	size_t i = 0;
	while (i + 1 < COUNT_OF(layouts) && version < layouts[i].version)
		i++;
	ScoreLayout layout = layouts[i];
	layout.owner = owner;
	return layout;
}

int32_t score_channel_limit(Version version) {
	return score_layout(version, NULL).channel_count;
}

MemberRef cell_read_member(Reader *r, const ScoreLayout *layout) {
	return record_read_member(r, layout->version, layout->owner);
}

void cell_write_member(const Writer *w, const ScoreLayout *layout, MemberRef member) {
	record_write_member(w, layout->version, layout->owner, member);
}

void cell_pad(Buffer *cell, size_t size) {
	buffer_extend(cell, size - cell->size);
}

static bool has_pattern(SpriteType type) {
	return (type >= SPRITE_TYPE_RECT && type <= SPRITE_TYPE_LINE_RISING) ||
	       (type >= SPRITE_TYPE_OUTLINED_RECT && type <= SPRITE_TYPE_THICK_LINE);
}

/* A cell is a list of fields, which each version has in an order of its own. */
typedef enum {
	FIELD_END,
	FIELD_UNUSED,
	FIELD_TYPE,
	FIELD_INK,
	FIELD_COLORS,
	FIELD_LINE,
	FIELD_MEMBER,
	FIELD_SCRIPT,
	FIELD_SPAN,
	FIELD_BOX,
	FIELD_FLAGS,
	FIELD_RGB,
	FIELD_ANGLES,
} CellField;

static const CellField *cell_fields(const ScoreLayout *layout) {
	static const CellField d4[] = {
		FIELD_UNUSED, FIELD_TYPE, FIELD_COLORS, FIELD_LINE,  FIELD_INK,
		FIELD_MEMBER, FIELD_BOX,  FIELD_SCRIPT, FIELD_FLAGS, FIELD_END
	};
	static const CellField d5[] = { FIELD_TYPE,   FIELD_INK,    FIELD_MEMBER,
		                            FIELD_SCRIPT, FIELD_COLORS, FIELD_BOX,
		                            FIELD_FLAGS,  FIELD_LINE,   FIELD_END };
	static const CellField d6[] = { FIELD_TYPE, FIELD_INK,   FIELD_COLORS, FIELD_MEMBER, FIELD_SPAN,
		                            FIELD_BOX,  FIELD_FLAGS, FIELD_LINE,   FIELD_END };
	static const CellField d7[] = { FIELD_TYPE,   FIELD_INK, FIELD_COLORS, FIELD_MEMBER,
		                            FIELD_SPAN,   FIELD_BOX, FIELD_FLAGS,  FIELD_LINE,
		                            FIELD_UNUSED, FIELD_RGB, FIELD_ANGLES, FIELD_END };
	if (layout->version < 600)
		return layout->version < 500 ? d4 : d5;
	return layout->version < 700 ? d6 : d7;
}

static void read_flags(Reader *r, const ScoreLayout *layout, SpriteRecord *sprite) {
	uint8_t flags = reader_u8(r);
	sprite->score_color = flags & SPRITE_SCORE_COLOR_MASK;
	sprite->editable = flags & SPRITE_EDITABLE;
	sprite->moveable = flags & SPRITE_MOVEABLE;
	sprite->fore_is_rgb = layout->version >= 700 && flags & SPRITE_FORE_RGB;
	sprite->back_is_rgb = layout->version >= 700 && flags & SPRITE_BACK_RGB;
	sprite->transparency = reader_u8(r);
}

static void read_line(Reader *r, const ScoreLayout *layout, SpriteRecord *sprite) {
	uint8_t line = reader_u8(r);
	sprite->line_size = (uint8_t)int_max((line & SPRITE_LINE_MASK) - 1, 0);
	sprite->blends = line & SPRITE_BLENDS;
	sprite->flip_h = layout->version >= 700 && line & SPRITE_FLIP_H;
	sprite->flip_v = layout->version >= 700 && line & SPRITE_FLIP_V;
}

/* The red parts are where the palette indices would be. */
static void read_rgb(Reader *r, SpriteRecord *sprite) {
	uint8_t fore_green = reader_u8(r), back_green = reader_u8(r);
	uint8_t fore_blue = reader_u8(r), back_blue = reader_u8(r);
	if (sprite->fore_is_rgb)
		sprite->fore_rgb = color_rgb(sprite->fore_color, fore_green, fore_blue);
	if (sprite->back_is_rgb)
		sprite->back_rgb = color_rgb(sprite->back_color, back_green, back_blue);
}

static void read_field(Reader *r, const ScoreLayout *layout, CellField field,
                       SpriteRecord *sprite) {
	switch (field) {
	case FIELD_TYPE: {
		uint8_t type = reader_u8(r);
		sprite->type = type < SPRITE_TYPE_COUNT ? type : SPRITE_TYPE_MEMBER;
		break;
	}
	case FIELD_INK: {
		uint8_t ink = reader_u8(r);
		sprite->ink = ink & SPRITE_INK_MASK;
		sprite->trails = ink & SPRITE_TRAILS;
		sprite->stretch = ink & SPRITE_STRETCH;
		break;
	}
	case FIELD_COLORS:
		sprite->fore_color = reader_u8(r);
		sprite->back_color = reader_u8(r);
		break;
	case FIELD_LINE:
		read_line(r, layout, sprite);
		break;
	case FIELD_MEMBER:
		if (layout->version < 500 && has_pattern(sprite->type))
			sprite->pattern = reader_u16(r);
		else
			sprite->member = cell_read_member(r, layout);
		break;
	case FIELD_SCRIPT:
		sprite->script = cell_read_member(r, layout);
		break;
	case FIELD_SPAN:
		sprite->span = reader_u32(r);
		break;
	case FIELD_BOX:
		sprite->position = record_read_point(r);
		sprite->height = reader_i16(r);
		sprite->width = reader_i16(r);
		break;
	case FIELD_FLAGS:
		read_flags(r, layout, sprite);
		break;
	case FIELD_RGB:
		read_rgb(r, sprite);
		break;
	case FIELD_ANGLES:
		sprite->rotation = reader_i32(r);
		sprite->skew = reader_i32(r);
		break;
	default:
		reader_skip(r, 1);
	}
}

SpriteRecord sprite_cell_decode(Bytes cell, const ScoreLayout *layout) {
	Reader r = reader_big_endian(cell);
	SpriteRecord sprite = { 0 };
	for (const CellField *field = cell_fields(layout); *field != FIELD_END; field++)
		read_field(&r, layout, *field, &sprite);
	return sprite;
}

static uint8_t bit_if(bool condition, uint8_t bit) {
	return condition ? bit : 0;
}

static void write_field(const Writer *w, const ScoreLayout *layout, CellField field,
                        const SpriteRecord *sprite) {
	switch (field) {
	case FIELD_TYPE:
		writer_u8(w, (uint8_t)sprite->type);
		break;
	case FIELD_INK:
		writer_u8(w, sprite->ink | bit_if(sprite->trails, SPRITE_TRAILS) |
		                 bit_if(sprite->stretch, SPRITE_STRETCH));
		break;
	case FIELD_COLORS:
		writer_u8(w, sprite->fore_is_rgb ? color_red(sprite->fore_rgb) : sprite->fore_color);
		writer_u8(w, sprite->back_is_rgb ? color_red(sprite->back_rgb) : sprite->back_color);
		break;
	case FIELD_LINE:
		writer_u8(w, (uint8_t)((sprite->line_size ? sprite->line_size + 1 : 0) |
		                       bit_if(sprite->blends, SPRITE_BLENDS) |
		                       bit_if(sprite->flip_h, SPRITE_FLIP_H) |
		                       bit_if(sprite->flip_v, SPRITE_FLIP_V)));
		break;
	case FIELD_MEMBER:
		if (layout->version < 500 && has_pattern(sprite->type))
			writer_u16(w, sprite->pattern);
		else
			cell_write_member(w, layout, sprite->member);
		break;
	case FIELD_SCRIPT:
		cell_write_member(w, layout, sprite->script);
		break;
	case FIELD_SPAN:
		writer_u32(w, sprite->span);
		break;
	case FIELD_BOX:
		record_write_point(w, sprite->position);
		record_write_point(w, (Point){ sprite->width, sprite->height });
		break;
	case FIELD_FLAGS:
		writer_u8(w, (uint8_t)((sprite->score_color & SPRITE_SCORE_COLOR_MASK) |
		                       bit_if(sprite->fore_is_rgb, SPRITE_FORE_RGB) |
		                       bit_if(sprite->back_is_rgb, SPRITE_BACK_RGB) |
		                       bit_if(sprite->editable, SPRITE_EDITABLE) |
		                       bit_if(sprite->moveable, SPRITE_MOVEABLE)));
		writer_u8(w, sprite->transparency);
		break;
	case FIELD_RGB:
		writer_u8(w, color_green(sprite->fore_rgb));
		writer_u8(w, color_green(sprite->back_rgb));
		writer_u8(w, color_blue(sprite->fore_rgb));
		writer_u8(w, color_blue(sprite->back_rgb));
		break;
	case FIELD_ANGLES:
		writer_i32(w, sprite->rotation);
		writer_i32(w, sprite->skew);
		break;
	default:
		writer_u8(w, 0);
	}
}

void sprite_cell_encode(const SpriteRecord *sprite, const ScoreLayout *layout, Buffer *cell) {
	Writer w = record_writer(cell);
	cell->size = 0;
	for (const CellField *field = cell_fields(layout); *field != FIELD_END; field++)
		write_field(&w, layout, *field, sprite);
	cell_pad(cell, layout->cell_size);
}
