#include "engines/director/format/score_cells.h"

#include "engines/director/format/record_parts.h"

enum {
	TEMPO_CODE_WAIT_INPUT = 128,
	TEMPO_CODE_WAITS = 136,  /* Less a sound channel; or, plus a sprite channel less one, video. */
	TEMPO_CODE_DELAYS = 256, /* Less the seconds. */
};

enum { TRANSITION_CHANGING_AREA = 0x80, TRANSITION_UNIT_MS = 250 };
enum { SOUND_IS_MEMBER = 0x17, SOUND_IS_MIDI = 0x16 };

enum {
	PALETTE_OVER_TIME = 0x04,
	PALETTE_AUTO_REVERSE = 0x10,
	PALETTE_TO_BLACK = 0x20,
	PALETTE_FADES = 0x40,
	PALETTE_CYCLES = 0x80,
	PALETTE_INDEX_BIAS = 0x80,
	PALETTE_UNUSED_SIZE = 10,
};

enum {
	SPRITE_LINE_MASK = 0x0f, /* One more than the pixels. */
	SPRITE_BLENDS = 0x10,
	SPRITE_INK_MASK = 0x3f,
	SPRITE_TRAILS = 0x40,
	SPRITE_STRETCH = 0x80,
	SPRITE_SCORE_COLOR_MASK = 0x0f,
	SPRITE_EDITABLE = 0x40,
	SPRITE_MOVEABLE = 0x80,
};

/* The colours that the score window shows cells in. */
enum { TEMPO_AND_SOUND_COLORS_SIZE = 3, SCRIPT_AND_TRANSITION_COLORS_SIZE = 2 };

static MemberRef read_member(Reader *r) {
	return record_read_member(r, 400, CAST_DEFAULT);
}

static void write_member(const Writer *w, MemberRef member) {
	writer_i16(w, (int16_t)member.number);
}

static TempoRecord decode_tempo(int32_t code) {
	if (code < TEMPO_CODE_WAIT_INPUT)
		return (TempoRecord){ code ? TEMPO_RATE : TEMPO_NONE, code, CUE_END };
	if (code < TEMPO_CODE_WAITS - SCORE_SOUND_CHANNELS)
		return (TempoRecord){ TEMPO_WAIT_INPUT, 0, CUE_END };
	if (code < TEMPO_CODE_WAITS)
		return (TempoRecord){ TEMPO_WAIT_SOUND, TEMPO_CODE_WAITS - code, CUE_END };
	if (code < TEMPO_CODE_WAITS + SCORE_CHANNELS_D4)
		return (TempoRecord){ TEMPO_WAIT_VIDEO, code - TEMPO_CODE_WAITS + 1, CUE_END };
	return (TempoRecord){ TEMPO_DELAY, TEMPO_CODE_DELAYS - code, CUE_END };
}

static int32_t encode_tempo(TempoRecord tempo) {
	switch (tempo.kind) {
	case TEMPO_RATE:
		return tempo.value;
	case TEMPO_DELAY:
		return TEMPO_CODE_DELAYS - tempo.value;
	case TEMPO_WAIT_INPUT:
		return TEMPO_CODE_WAIT_INPUT;
	case TEMPO_WAIT_SOUND:
		return TEMPO_CODE_WAITS - tempo.value;
	case TEMPO_WAIT_VIDEO:
		return TEMPO_CODE_WAITS + tempo.value - 1;
	default:
		return 0;
	}
}

static PaletteRecord read_palette(Reader *r) {
	PaletteRecord palette = { .member = read_member(r) };
	if (palette.member.number == 0)
		return palette;
	palette.first_color = reader_u8(r) ^ PALETTE_INDEX_BIAS;
	palette.last_color = reader_u8(r) ^ PALETTE_INDEX_BIAS;
	uint8_t flags = reader_u8(r);
	palette.over_time = flags & PALETTE_OVER_TIME;
	palette.auto_reverse = flags & PALETTE_AUTO_REVERSE;
	palette.cycles = flags & PALETTE_CYCLES;
	if (flags & PALETTE_FADES)
		palette.fade = flags & PALETTE_TO_BLACK ? PALETTE_FADE_BLACK : PALETTE_FADE_WHITE;
	palette.speed = reader_u8(r);
	palette.frame_count = reader_u16(r);
	palette.cycle_count = reader_u16(r);
	return palette;
}

static void write_palette(const Writer *w, const PaletteRecord *palette) {
	uint8_t bias = palette->member.number ? PALETTE_INDEX_BIAS : 0;
	write_member(w, palette->member);
	writer_u8(w, palette->first_color ^ bias);
	writer_u8(w, palette->last_color ^ bias);
	writer_u8(w, (uint8_t)((palette->over_time ? PALETTE_OVER_TIME : 0) |
	                       (palette->auto_reverse ? PALETTE_AUTO_REVERSE : 0) |
	                       (palette->cycles ? PALETTE_CYCLES : 0) |
	                       (palette->fade != PALETTE_FADE_DIRECT ? PALETTE_FADES : 0) |
	                       (palette->fade == PALETTE_FADE_BLACK ? PALETTE_TO_BLACK : 0)));
	writer_u8(w, palette->speed);
	writer_u16(w, palette->frame_count);
	writer_u16(w, palette->cycle_count);
	buffer_extend(w->buffer, PALETTE_UNUSED_SIZE);
}

MainChannels main_cells_decode(Bytes cells) {
	Reader r = reader_big_endian(cells);
	MainChannels channels = { 0 };
	uint8_t sound_kinds[SCORE_SOUND_CHANNELS];
	reader_skip(&r, 1);
	sound_kinds[0] = reader_u8(&r);
	uint8_t timing = reader_u8(&r);
	channels.transition.changing_area_only = timing & TRANSITION_CHANGING_AREA;
	channels.transition.duration_ms =
	    (uint16_t)((timing & ~TRANSITION_CHANGING_AREA) * TRANSITION_UNIT_MS);
	channels.transition.chunk_size = reader_u8(&r);
	channels.tempo = decode_tempo(reader_u8(&r));
	channels.transition.type = reader_u8(&r);
	channels.sounds[0] = read_member(&r);
	channels.sounds[1] = read_member(&r);
	sound_kinds[1] = reader_u8(&r);
	reader_skip(&r, 2 + TEMPO_AND_SOUND_COLORS_SIZE);
	channels.script = read_member(&r);
	reader_skip(&r, SCRIPT_AND_TRANSITION_COLORS_SIZE);
	channels.palette = read_palette(&r);
	for (size_t i = 0; i < SCORE_SOUND_CHANNELS; i++) {
		if (sound_kinds[i] == SOUND_IS_MIDI) /* The number is a command, not a member. */
			channels.sounds[i] = (MemberRef){ 0 };
	}
	return channels;
}

void main_cells_encode(const MainChannels *channels, Buffer *out) {
	const TransitionRecord *transition = &channels->transition;
	Writer w = record_writer(out);
	writer_u8(&w, 0);
	writer_u8(&w, channels->sounds[0].number ? SOUND_IS_MEMBER : 0);
	writer_u8(&w, (uint8_t)(transition->duration_ms / TRANSITION_UNIT_MS |
	                        (transition->changing_area_only ? TRANSITION_CHANGING_AREA : 0)));
	writer_u8(&w, transition->chunk_size);
	writer_u8(&w, (uint8_t)encode_tempo(channels->tempo));
	writer_u8(&w, transition->type);
	write_member(&w, channels->sounds[0]);
	write_member(&w, channels->sounds[1]);
	writer_u8(&w, channels->sounds[1].number ? SOUND_IS_MEMBER : 0);
	buffer_extend(out, 2 + TEMPO_AND_SOUND_COLORS_SIZE);
	write_member(&w, channels->script);
	buffer_extend(out, SCRIPT_AND_TRANSITION_COLORS_SIZE);
	write_palette(&w, &channels->palette);
}

static bool has_pattern(SpriteType type) {
	return (type >= SPRITE_TYPE_RECT && type <= SPRITE_TYPE_LINE_RISING) ||
	       (type >= SPRITE_TYPE_OUTLINED_RECT && type <= SPRITE_TYPE_THICK_LINE);
}

SpriteRecord sprite_cell_decode(Bytes cell) {
	Reader r = reader_big_endian(cell);
	reader_skip(&r, 1);
	uint8_t type = reader_u8(&r);
	SpriteRecord sprite = { .type = type < SPRITE_TYPE_COUNT ? type : SPRITE_TYPE_MEMBER };
	sprite.fore_color = reader_u8(&r);
	sprite.back_color = reader_u8(&r);
	uint8_t line = reader_u8(&r), ink = reader_u8(&r);
	sprite.line_size = (uint8_t)int_max((line & SPRITE_LINE_MASK) - 1, 0);
	sprite.blends = line & SPRITE_BLENDS;
	sprite.ink = ink & SPRITE_INK_MASK;
	sprite.trails = ink & SPRITE_TRAILS;
	sprite.stretch = ink & SPRITE_STRETCH;
	if (has_pattern(sprite.type))
		sprite.pattern = reader_u16(&r);
	else
		sprite.member = read_member(&r);
	sprite.position = record_read_point(&r);
	sprite.height = reader_i16(&r);
	sprite.width = reader_i16(&r);
	sprite.script = read_member(&r);
	uint8_t flags = reader_u8(&r);
	sprite.score_color = flags & SPRITE_SCORE_COLOR_MASK;
	sprite.editable = flags & SPRITE_EDITABLE;
	sprite.moveable = flags & SPRITE_MOVEABLE;
	sprite.transparency = reader_u8(&r);
	return sprite;
}

void sprite_cell_encode(const SpriteRecord *sprite, Buffer *out) {
	Writer w = record_writer(out);
	writer_u8(&w, 0);
	writer_u8(&w, (uint8_t)sprite->type);
	writer_u8(&w, sprite->fore_color);
	writer_u8(&w, sprite->back_color);
	writer_u8(&w, (uint8_t)((sprite->line_size ? sprite->line_size + 1 : 0) |
	                        (sprite->blends ? SPRITE_BLENDS : 0)));
	writer_u8(&w, (uint8_t)(sprite->ink | (sprite->trails ? SPRITE_TRAILS : 0) |
	                        (sprite->stretch ? SPRITE_STRETCH : 0)));
	if (has_pattern(sprite->type))
		writer_u16(&w, sprite->pattern);
	else
		write_member(&w, sprite->member);
	record_write_point(&w, sprite->position);
	record_write_point(&w, (Point){ sprite->width, sprite->height });
	write_member(&w, sprite->script);
	writer_u8(&w, (uint8_t)((sprite->score_color & SPRITE_SCORE_COLOR_MASK) |
	                        (sprite->editable ? SPRITE_EDITABLE : 0) |
	                        (sprite->moveable ? SPRITE_MOVEABLE : 0)));
	writer_u8(&w, sprite->transparency);
}
