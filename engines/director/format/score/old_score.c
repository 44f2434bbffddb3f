/* As in later versions, a frame is the runs of bytes that differ from the frame before, but their
 * sizes and offsets are single bytes that count words. A sprite's cell is the start of Director
 * 4's. */
#include "engines/director/format/score/old_score.h"

#include "engines/director/format/score/score_cells.h"
#include "engines/director/format/scripts/script_text.h"

enum { MAIN_SIZE = 32, CELL_SIZE = 16, WORD_SIZE = 2 };
enum { FRAME_SIZE = MAIN_SIZE + SCORE_CHANNELS_D4 * CELL_SIZE }; /* As far as a run can reach. */
enum { CHANNEL_COUNT = 24, FRAME_LIMIT = INT16_MAX };
enum { SCRIPT_AT = 0, SOUND_2_AT = 8, WINDOWS_SOUND_2_AT = 13, SOUND_SIZE = 3 };
enum { SOUND_1_KIND_AT = 1, SOUND_1_AT = 6, SOUND_IS_MEMBER = 0x17 };
enum { PALETTE_AT = 16, PALETTE_AT_D4 = 20, MAIN_SIZE_D4 = 40, CELL_SIZE_D4 = 20 };
enum { COLOR_BIAS = 0x80, ACTION_ROW_SIZE = 4, LONGEST_DELAY_D4 = 72 };

typedef struct {
	OldScoreContext *context;
	ScoreLayout layout;
	ScoreRecord score;
	/* What each script makes of its sprites, found on first use. */
	struct {
		bool known, moveable, editable;
	} traits[OLD_SCORE_SCRIPT_LIMIT + 1];
	uint8_t frame[FRAME_SIZE], before[FRAME_SIZE];
} Conversion;

/* A count, a row for each script and one more for the end, then the text. A row has the number that
 * the author saw, flags and an offset; cells go by the row's place. */
void old_score_read_scripts(Bytes actions, OldScoreContext *context) {
	Reader r = reader_big_endian(actions);
	size_t count = reader_u16(&r);
	Reader rows = reader_big_endian(reader_bytes(&r, (count + 1) * ACTION_ROW_SIZE));
	Bytes text = reader_bytes(&r, reader_left(&r));
	size_t start = (uint16_t)reader_u32(&rows);
	for (size_t number = 1; number <= count && number <= OLD_SCORE_SCRIPT_LIMIT; number++) {
		size_t end = (uint16_t)reader_u32(&rows);
		if (end > start)
			context->scripts[number] = bytes_slice(text, start, end - start);
		start = end;
	}
}

static MemberRef script_member(const Conversion *c, uint8_t number) {
	return c->context->scripts[number].size > 0
	           ? (MemberRef){ CAST_DEFAULT, OLD_MEMBER_LIMIT + number }
	           : (MemberRef){ 0 };
}

/* Delays take the codes that later versions have for video in the channels that these lack. */
static TempoRecord convert_tempo(const Conversion *c, TempoRecord tempo) {
	int32_t video_channels = c->context->version >= 300 ? CHANNEL_COUNT : 0;
	if (tempo.kind == TEMPO_WAIT_VIDEO && tempo.value > video_channels)
		return (TempoRecord){ TEMPO_DELAY, LONGEST_DELAY_D4, CUE_END };
	return tempo;
}

static void convert_main(Conversion *c) {
	const uint8_t *old = c->frame;
	uint8_t cells[MAIN_SIZE_D4] = { 0 };
	memcpy(cells, old, SOUND_2_AT + SOUND_SIZE);
	if (c->context->platform == PLATFORM_WINDOWS &&
	    (old[WINDOWS_SOUND_2_AT] || old[WINDOWS_SOUND_2_AT + 1]))
		memcpy(cells + SOUND_2_AT, old + WINDOWS_SOUND_2_AT, SOUND_SIZE);
	/* Other kinds of sound are items of a menu, not members. */
	if (cells[SOUND_1_KIND_AT] != 0 && cells[SOUND_1_KIND_AT] != SOUND_IS_MEMBER)
		memset(cells + SOUND_1_AT, 0, WORD_SIZE);
	memcpy(cells + PALETTE_AT_D4, old + PALETTE_AT, MAIN_SIZE - PALETTE_AT);
	MainChannels channels = main_cells_decode((Bytes){ cells, sizeof cells }, &c->layout);
	channels.script = script_member(c, old[SCRIPT_AT]);
	channels.tempo = convert_tempo(c, channels.tempo);
	score_record_set_main(&c->score, c->score.frame_count, &channels);
}

/* `moveableSprite` and `editableText` take effect by standing in a sprite's script. */
static void apply_script(Conversion *c, uint8_t number, SpriteRecord *sprite) {
	if (!c->traits[number].known) {
		Bytes text = c->context->scripts[number];
		c->traits[number].known = true;
		c->traits[number].moveable = script_text_find_line(text, 0, "moveableSprite") < text.size;
		c->traits[number].editable = script_text_find_line(text, 0, "editableText") < text.size;
	}
	sprite->script = script_member(c, number);
	sprite->moveable = c->traits[number].moveable;
	sprite->editable = c->traits[number].editable;
}

/* The cell's type decides how a text is shown: as a picture, not at all. */
static void apply_type(const Conversion *c, SpriteRecord *sprite) {
	int32_t number = sprite->member.number;
	if (number < 1 || number > OLD_MEMBER_LIMIT || !c->context->is_text[number])
		return;
	if (sprite->type == SPRITE_TYPE_BITMAP)
		sprite->type = SPRITE_TYPE_NONE;
	else if (sprite->type >= SPRITE_TYPE_BUTTON && sprite->type <= SPRITE_TYPE_RADIO_BUTTON)
		c->context->shown_as[number] =
		    (ButtonKind)(BUTTON_KIND_PUSH + (sprite->type - SPRITE_TYPE_BUTTON));
}

static void convert_sprite(Conversion *c, int32_t channel, const uint8_t *old) {
	uint8_t cell[CELL_SIZE_D4] = { 0 };
	memcpy(cell, old, CELL_SIZE);
	SpriteRecord sprite = sprite_cell_decode((Bytes){ cell, sizeof cell }, &c->layout);
	/* Text has colours of its own, and its cells leave these at zero. */
	bool uncolored = sprite.type >= SPRITE_TYPE_TEXT && sprite.type <= SPRITE_TYPE_RADIO_BUTTON &&
	                 sprite.fore_color == 0 && sprite.back_color == 0;
	sprite.fore_color = uncolored ? UINT8_MAX : sprite.fore_color ^ COLOR_BIAS;
	sprite.back_color = uncolored ? 0 : sprite.back_color ^ COLOR_BIAS;
	apply_type(c, &sprite);
	apply_script(c, old[SCRIPT_AT], &sprite);
	if (sprite.type == SPRITE_TYPE_NONE)
		sprite = (SpriteRecord){ 0 };
	score_record_set_sprite(&c->score, c->score.frame_count, channel, &sprite);
}

static bool convert_frame(Conversion *c, Bytes runs) {
	Reader r = reader_big_endian(runs);
	while (reader_left(&r) >= WORD_SIZE) {
		size_t size = (size_t)reader_u8(&r) * WORD_SIZE, at = (size_t)reader_u8(&r) * WORD_SIZE;
		Bytes run = reader_bytes(&r, size);
		if (r.failed || at + size > FRAME_SIZE)
			return false;
		if (size > 0)
			memcpy(c->frame + at, run.data, size);
	}
	if (memcmp(c->frame, c->before, MAIN_SIZE) != 0)
		convert_main(c);
	for (int32_t channel = 1; channel <= SCORE_CHANNELS_D4; channel++) {
		size_t at = MAIN_SIZE + (size_t)(channel - 1) * CELL_SIZE;
		if (memcmp(c->frame + at, c->before + at, CELL_SIZE) != 0)
			convert_sprite(c, channel, c->frame + at);
	}
	memcpy(c->before, c->frame, FRAME_SIZE);
	return true;
}

bool old_score_convert(Bytes media, OldScoreContext *context, Buffer *out, Error *error) {
	Conversion c = { .context = context, .layout = score_layout(context->version, NULL) };
	Reader r = reader_big_endian(media);
	/* A film loop has leftovers after the size that it states. */
	r = reader_big_endian(bytes_slice(media, 0, reader_u32(&r)));
	reader_skip(&r, sizeof(uint32_t));
	bool whole = true;
	while (whole && reader_left(&r) >= WORD_SIZE) {
		size_t size = reader_u16(&r);
		if (size == 0)
			break;
		Bytes runs = reader_bytes(&r, size - WORD_SIZE);
		whole = ++c.score.frame_count <= FRAME_LIMIT && !r.failed && convert_frame(&c, runs);
	}
	if (whole)
		score_record_encode(&c.score, context->version, NULL, out);
	else
		error_set(error, "damaged: its score breaks off at frame %d", c.score.frame_count);
	score_record_free(&c.score);
	return whole;
}
