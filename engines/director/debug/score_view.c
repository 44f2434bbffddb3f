/* The score as a table. A cell has its member's number, or a dash where that goes on. */
#include <stdio.h>

#include "engines/director/debug/core.h"
#include "engines/director/debug/views.h"

enum { LABEL_WIDTH = 7, CELL_WIDTH = 6, FRAMES_BEFORE_PLAYHEAD = 2 };
enum { ROW_TEMPO = -4, ROW_PALETTE, ROW_SOUND_1, ROW_SOUND_2, ROW_SCRIPT };

static const char *const main_row_names[] = { "tempo", "palette", "sound 1", "sound 2", "script" };

typedef struct {
	char text[32];
} Cell;

static Cell member_cell(MemberRef ref) {
	Cell cell = { "" };
	if (ref.number && ref.cast > 1)
		snprintf(cell.text, sizeof cell.text, "%d:%d", ref.cast, ref.number);
	else if (ref.number)
		snprintf(cell.text, sizeof cell.text, "%d", ref.number);
	return cell;
}

static Cell cell_at(const ScoreRecord *score, int32_t row, int32_t frame) {
	const MainChannels *channels = score_record_main(score, frame);
	switch (row) {
	case ROW_TEMPO:
		if (channels->tempo.kind == TEMPO_RATE)
			return member_cell((MemberRef){ 0, channels->tempo.value });
		return channels->tempo.kind == TEMPO_NONE ? (Cell){ "" } : (Cell){ "wait" };
	case ROW_PALETTE:
		return member_cell(channels->palette.member);
	case ROW_SOUND_1:
	case ROW_SOUND_2:
		return member_cell(channels->sounds[row - ROW_SOUND_1]);
	case ROW_SCRIPT:
		return member_cell(channels->script);
	default: {
		const SpriteRecord *sprite = score_record_sprite(score, frame, row);
		if (sprite->type == SPRITE_TYPE_NONE)
			return (Cell){ "" };
		return sprite_is_bare_shape(sprite) ? (Cell){ "shape" } : member_cell(sprite->member);
	}
	}
}

/* An empty row is left out. */
static void append_row(const ScoreRecord *score, int32_t row, int32_t first, int32_t last,
                       Buffer *out) {
	size_t start = out->size, end = start;
	if (row > ROW_SCRIPT)
		buffer_printf(out, "%*d", LABEL_WIDTH, row);
	else
		buffer_printf(out, "%*s", LABEL_WIDTH, main_row_names[row - ROW_TEMPO]);
	Cell before = { "" };
	for (int32_t frame = first; frame <= last; frame++) {
		Cell cell = cell_at(score, row, frame);
		bool goes_on = *cell.text && strcmp(cell.text, before.text) == 0;
		buffer_printf(out, " %*s", CELL_WIDTH, goes_on ? "-" : cell.text);
		end = *cell.text ? out->size : end;
		before = cell;
	}
	out->size = end;
	if (end > start)
		buffer_append_byte(out, '\n');
}

void debugger_show_score(Debugger *d, int32_t first, int32_t count, Buffer *out) {
	const Window *stage = player_stage(d->player);
	const Movie *movie = stage->movie;
	int32_t total = movie_frame_count(movie);
	first = int_clamp(first ? first : stage->playhead.frame - FRAMES_BEFORE_PLAYHEAD, 1, total);
	int32_t last = first + int_clamp(count - 1, 0, total - first);
	buffer_printf(out, "%*s", LABEL_WIDTH, "frame");
	for (int32_t frame = first; frame <= last; frame++) {
		Cell cell;
		snprintf(cell.text, sizeof cell.text, "%s%d", frame == stage->playhead.frame ? ">" : "",
		         frame);
		buffer_printf(out, " %*s", CELL_WIDTH, cell.text);
	}
	buffer_printf(out, "  of %d\n", total);
	for (int32_t row = ROW_TEMPO; row <= movie->score.channel_count; row++)
		append_row(&movie->score, row, first, last, out);
	for (int32_t frame = first; frame <= last; frame++) {
		const Marker *marker = movie_marker_at(movie, frame);
		if (!marker)
			continue;
		buffer_printf(out, "Frame %d is \"", frame);
		core_append_text(d, buffer_bytes(&marker->name), out);
		buffer_append_text(out, "\"\n");
	}
}
