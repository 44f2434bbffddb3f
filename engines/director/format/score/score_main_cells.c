#include "engines/director/format/score/score_cells.h"

#include "engines/director/format/record_parts.h"

enum {
	TEMPO_CODE_WAIT_INPUT = 128,
	TEMPO_CODE_WAITS = 136,  /* Less a sound channel; or, plus a sprite channel less one, video. */
	TEMPO_CODE_DELAYS = 256, /* Less the seconds. */
};

/* From Director 6. Any other code is the channel of a video to wait for. */
enum {
	TEMPO_CODE_RATE_D6 = 246,
	TEMPO_CODE_DELAY_D6,
	TEMPO_CODE_WAIT_INPUT_D6,
	TEMPO_CODE_SOUNDS_D6 = 256, /* Less the channel. */
	STORED_CUE_END = -2,
};

/* From Director 6 each main channel has a cell as large as a sprite's. */
enum { CELL_SCRIPT, CELL_TEMPO, CELL_TRANSITION, CELL_SOUND_2, CELL_SOUND_1, CELL_PALETTE };

enum { TRANSITION_CHANGING_AREA = 0x80, TRANSITION_UNIT_MS = 250 };
enum { SOUND_IS_MEMBER = 0x17, SOUND_IS_MIDI = 0x16 };

enum {
	PALETTE_OVER_TIME = 0x04,
	PALETTE_AUTO_REVERSE = 0x10,
	PALETTE_TO_BLACK = 0x20,
	PALETTE_FADES = 0x40,
	PALETTE_CYCLES = 0x80,
	PALETTE_INDEX_BIAS = 0x80,
};

/* The colours that the score window shows cells in. */
enum { TEMPO_AND_SOUND_COLORS_SIZE = 3, SCRIPT_AND_TRANSITION_COLORS_SIZE = 2 };

enum { MAIN_COLORS_SIZE_D5 = 5 };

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

static TempoRecord read_tempo_d6(Reader *r) {
	reader_skip(r, sizeof(uint32_t)); /* Its span. */
	int32_t operand = reader_i16(r), code = reader_u8(r);
	int32_t cue = operand == STORED_CUE_END ? CUE_END : operand;
	switch (code) {
	case 0:
		return (TempoRecord){ TEMPO_NONE, 0, CUE_END };
	case TEMPO_CODE_RATE_D6:
		return (TempoRecord){ operand > 0 ? TEMPO_RATE : TEMPO_NONE, int_max(operand, 0), CUE_END };
	case TEMPO_CODE_DELAY_D6:
		return (TempoRecord){ TEMPO_DELAY, int_max(operand, 0), CUE_END };
	case TEMPO_CODE_WAIT_INPUT_D6:
		return (TempoRecord){ TEMPO_WAIT_INPUT, 0, CUE_END };
	default:
		if (code >= TEMPO_CODE_SOUNDS_D6 - SCORE_SOUND_CHANNELS)
			return (TempoRecord){ TEMPO_WAIT_SOUND, TEMPO_CODE_SOUNDS_D6 - code, cue };
		return (TempoRecord){ TEMPO_WAIT_VIDEO, code, cue };
	}
}

static void write_tempo_d6(const Writer *w, TempoRecord tempo) {
	const int32_t codes[] = {
		[TEMPO_RATE] = TEMPO_CODE_RATE_D6,
		[TEMPO_DELAY] = TEMPO_CODE_DELAY_D6,
		[TEMPO_WAIT_INPUT] = TEMPO_CODE_WAIT_INPUT_D6,
		[TEMPO_WAIT_SOUND] = TEMPO_CODE_SOUNDS_D6 - tempo.value,
		[TEMPO_WAIT_VIDEO] = tempo.value,
	};
	int32_t operand = tempo.value;
	if (tempo.kind == TEMPO_WAIT_SOUND || tempo.kind == TEMPO_WAIT_VIDEO)
		operand = tempo.cue == CUE_END ? STORED_CUE_END : tempo.cue;
	writer_u32(w, 0);
	writer_i16(w, (int16_t)operand);
	writer_u8(w, (uint8_t)codes[tempo.kind]);
}

/* Four bytes, which Director 4 has in the order first, last, flags, speed, and later versions in
 * the order speed, flags, first, last. */
typedef struct {
	uint8_t first_color, last_color, flags, speed;
} PalettePlaces;

enum { PALETTE_SETTINGS_SIZE = 4 };

static PalettePlaces palette_places(const ScoreLayout *layout) {
	return layout->version < 500 ? (PalettePlaces){ 0, 1, 2, 3 } : (PalettePlaces){ 2, 3, 1, 0 };
}

static PaletteRecord read_palette(Reader *r, const ScoreLayout *layout) {
	PaletteRecord palette = { .member = cell_read_member(r, layout) };
	if (palette.member.number == 0)
		return palette;
	uint8_t settings[PALETTE_SETTINGS_SIZE];
	for (size_t i = 0; i < PALETTE_SETTINGS_SIZE; i++)
		settings[i] = reader_u8(r);
	PalettePlaces places = palette_places(layout);
	palette.first_color = settings[places.first_color] ^ PALETTE_INDEX_BIAS;
	palette.last_color = settings[places.last_color] ^ PALETTE_INDEX_BIAS;
	palette.speed = settings[places.speed];
	uint8_t flags = settings[places.flags];
	palette.over_time = flags & PALETTE_OVER_TIME;
	palette.auto_reverse = flags & PALETTE_AUTO_REVERSE;
	palette.cycles = flags & PALETTE_CYCLES;
	if (flags & PALETTE_FADES)
		palette.fade = flags & PALETTE_TO_BLACK ? PALETTE_FADE_BLACK : PALETTE_FADE_WHITE;
	palette.frame_count = reader_u16(r);
	palette.cycle_count = reader_u16(r);
	return palette;
}

static void write_palette(const Writer *w, const ScoreLayout *layout,
                          const PaletteRecord *palette) {
	if (palette->member.number == 0)
		return;
	cell_write_member(w, layout, palette->member);
	uint8_t *settings = buffer_extend(w->buffer, PALETTE_SETTINGS_SIZE);
	PalettePlaces places = palette_places(layout);
	settings[places.first_color] = palette->first_color ^ PALETTE_INDEX_BIAS;
	settings[places.last_color] = palette->last_color ^ PALETTE_INDEX_BIAS;
	settings[places.speed] = palette->speed;
	settings[places.flags] =
	    (uint8_t)((palette->over_time ? PALETTE_OVER_TIME : 0) |
	              (palette->auto_reverse ? PALETTE_AUTO_REVERSE : 0) |
	              (palette->cycles ? PALETTE_CYCLES : 0) |
	              (palette->fade != PALETTE_FADE_DIRECT ? PALETTE_FADES : 0) |
	              (palette->fade == PALETTE_FADE_BLACK ? PALETTE_TO_BLACK : 0));
	writer_u16(w, palette->frame_count);
	writer_u16(w, palette->cycle_count);
}

static MainChannels decode_d4(Bytes cells, const ScoreLayout *layout) {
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
	channels.sounds[0] = cell_read_member(&r, layout);
	channels.sounds[1] = cell_read_member(&r, layout);
	sound_kinds[1] = reader_u8(&r);
	reader_skip(&r, 2 + TEMPO_AND_SOUND_COLORS_SIZE);
	channels.script = cell_read_member(&r, layout);
	reader_skip(&r, SCRIPT_AND_TRANSITION_COLORS_SIZE);
	channels.palette = read_palette(&r, layout);
	for (size_t i = 0; i < SCORE_SOUND_CHANNELS; i++) {
		if (sound_kinds[i] == SOUND_IS_MIDI) /* The number is a command, not a member. */
			channels.sounds[i] = (MemberRef){ 0 };
	}
	return channels;
}

static void encode_d4(const MainChannels *channels, const ScoreLayout *layout, Buffer *out) {
	const TransitionRecord *transition = &channels->transition;
	Writer w = record_writer(out);
	writer_u8(&w, 0);
	writer_u8(&w, channels->sounds[0].number ? SOUND_IS_MEMBER : 0);
	writer_u8(&w, (uint8_t)(transition->duration_ms / TRANSITION_UNIT_MS |
	                        (transition->changing_area_only ? TRANSITION_CHANGING_AREA : 0)));
	writer_u8(&w, transition->chunk_size);
	writer_u8(&w, (uint8_t)encode_tempo(channels->tempo));
	writer_u8(&w, transition->type);
	cell_write_member(&w, layout, channels->sounds[0]);
	cell_write_member(&w, layout, channels->sounds[1]);
	writer_u8(&w, channels->sounds[1].number ? SOUND_IS_MEMBER : 0);
	buffer_extend(out, 2 + TEMPO_AND_SOUND_COLORS_SIZE);
	cell_write_member(&w, layout, channels->script);
	buffer_extend(out, SCRIPT_AND_TRANSITION_COLORS_SIZE);
	write_palette(&w, layout, &channels->palette);
}

static MainChannels decode_d5(Bytes cells, const ScoreLayout *layout) {
	Reader r = reader_big_endian(cells);
	MainChannels channels = { .script = cell_read_member(&r, layout) };
	channels.sounds[0] = cell_read_member(&r, layout);
	channels.sounds[1] = cell_read_member(&r, layout);
	channels.transition_member = cell_read_member(&r, layout);
	reader_skip(&r, MAIN_COLORS_SIZE_D5);
	channels.tempo = decode_tempo(reader_u8(&r));
	reader_seek(&r, layout->cell_size);
	channels.palette = read_palette(&r, layout);
	return channels;
}

static void encode_d5(const MainChannels *channels, const ScoreLayout *layout, Buffer *out) {
	Writer w = record_writer(out);
	cell_write_member(&w, layout, channels->script);
	cell_write_member(&w, layout, channels->sounds[0]);
	cell_write_member(&w, layout, channels->sounds[1]);
	cell_write_member(&w, layout, channels->transition_member);
	buffer_extend(out, MAIN_COLORS_SIZE_D5);
	writer_u8(&w, (uint8_t)encode_tempo(channels->tempo));
	cell_pad(out, layout->cell_size);
	write_palette(&w, layout, &channels->palette);
}

static Reader *at_cell(Reader *r, const ScoreLayout *layout, size_t cell) {
	reader_seek(r, cell * layout->cell_size);
	return r;
}

static MainChannels decode_d6(Bytes cells, const ScoreLayout *layout) {
	Reader r = reader_big_endian(cells);
	MainChannels channels = { .script =
		                          cell_read_member(at_cell(&r, layout, CELL_SCRIPT), layout) };
	channels.script_span = reader_u32(&r);
	channels.tempo = read_tempo_d6(at_cell(&r, layout, CELL_TEMPO));
	channels.transition_member = cell_read_member(at_cell(&r, layout, CELL_TRANSITION), layout);
	channels.sounds[1] = cell_read_member(at_cell(&r, layout, CELL_SOUND_2), layout);
	channels.sounds[0] = cell_read_member(at_cell(&r, layout, CELL_SOUND_1), layout);
	channels.palette = read_palette(at_cell(&r, layout, CELL_PALETTE), layout);
	return channels;
}

static const Writer *in_cell(const Writer *w, const ScoreLayout *layout, size_t cell) {
	cell_pad(w->buffer, cell * layout->cell_size);
	return w;
}

static void encode_d6(const MainChannels *channels, const ScoreLayout *layout, Buffer *out) {
	Writer w = record_writer(out);
	cell_write_member(in_cell(&w, layout, CELL_SCRIPT), layout, channels->script);
	writer_u32(&w, channels->script_span);
	write_tempo_d6(in_cell(&w, layout, CELL_TEMPO), channels->tempo);
	cell_write_member(in_cell(&w, layout, CELL_TRANSITION), layout, channels->transition_member);
	cell_write_member(in_cell(&w, layout, CELL_SOUND_2), layout, channels->sounds[1]);
	cell_write_member(in_cell(&w, layout, CELL_SOUND_1), layout, channels->sounds[0]);
	write_palette(in_cell(&w, layout, CELL_PALETTE), layout, &channels->palette);
}

MainChannels main_cells_decode(Bytes cells, const ScoreLayout *layout) {
	if (layout->version < 500)
		return decode_d4(cells, layout);
	return layout->version < 600 ? decode_d5(cells, layout) : decode_d6(cells, layout);
}

void main_cells_encode(const MainChannels *channels, const ScoreLayout *layout, Buffer *cells) {
	cells->size = 0;
	if (layout->version < 500)
		encode_d4(channels, layout, cells);
	else if (layout->version < 600)
		encode_d5(channels, layout, cells);
	else
		encode_d6(channels, layout, cells);
	cell_pad(cells, layout->main_size);
}
