#include <stdlib.h>

#include "common/text_lines.h"
#include "common/text_match.h"
#include "engines/director/tools/pack/packer.h"
#include "engines/director/tools/score_json.h"

/* The rows of a score. Sounds and sprites have several. */
typedef enum {
	ROW_SCRIPT,
	ROW_TEMPO,
	ROW_TRANSITION,
	ROW_PALETTE,
	ROW_SOUND,
	ROW_SPRITE = ROW_SOUND + SCORE_SOUND_CHANNELS,
} Row;

enum { TO_THE_END = 0 };

/* One line of the score. */
typedef struct {
	const ManifestEntry *entry;
	int32_t row, first, last;
	SpanRecord life; /* Moves to the score, which then knows it by this number. */
	uint32_t life_number;
	union {
		PackSprite cell;
		MemberRef member;
		TempoRecord tempo;
		TransitionRecord transition;
		PaletteRecord palette;
	};
} Span;

typedef ARRAY(Span) Spans;

static char *take_word(const char **text) {
	Bytes word = { (const uint8_t *)*text, strcspn(*text, " \t") };
	*text += word.size;
	*text += strspn(*text, " \t");
	return text_copy(word);
}

static int32_t take_row(Packer *packer, uint32_t line, const char **key) {
	Manifest *manifest = &packer->manifest;
	static const char *const names[] = {
		[ROW_SCRIPT] = "script",   [ROW_TEMPO] = "tempo", [ROW_TRANSITION] = "transition",
		[ROW_PALETTE] = "palette", [ROW_SOUND] = "sound", [ROW_SPRITE] = "sprite",
	};
	char *name = take_word(key);
	int32_t row = word_choice(manifest, line, "channel", name, CHOICES(names));
	if (row >= ROW_SOUND) {
		char *number = take_word(key);
		int32_t highest =
		    row == ROW_SOUND ? SCORE_SOUND_CHANNELS : score_channel_limit(pack_version(packer));
		row += word_number(manifest, line, names[row], number, 1, highest) - 1;
		free(number);
	}
	free(name);
	return row;
}

static const PackMarker *marker_named(const Packer *packer, Bytes name) {
	for (size_t i = 0; i < packer->markers.count; i++) {
		if (text_is(name, packer->markers.items[i].name))
			return &packer->markers.items[i];
	}
	return NULL;
}

static int32_t marker_frame(Packer *packer, uint32_t line, const char *text) {
	Manifest *manifest = &packer->manifest;
	Bytes name = bytes_of_text(text);
	const PackMarker *marker = marker_named(packer, name);
	if (marker)
		return marker->frame;
	size_t sign = name.size;
	while (sign > 0 && text[sign] != '+' && text[sign] != '-')
		sign--;
	marker = marker_named(packer, text_trim(bytes_slice(name, 0, sign)));
	if (marker)
		return marker->frame + word_number(manifest, line, marker->name, text + sign,
		                                   1 - marker->frame, PACK_FRAME_LIMIT - marker->frame);
	manifest_fail(manifest, line, "expected frames such as 5, 1..10 or a marker, not \"%s\"", text);
	return 1;
}

static int32_t read_frame(Packer *packer, uint32_t line, Bytes bytes) {
	char *text = text_copy(text_trim(bytes));
	int32_t frame = word_is_number(text)
	                    ? word_number(&packer->manifest, line, "frame", text, 1, PACK_FRAME_LIMIT)
	                    : marker_frame(packer, line, text);
	free(text);
	return frame;
}

static int32_t before_next_marker(const Packer *packer, int32_t frame) {
	for (size_t i = 0; i < packer->markers.count; i++) {
		if (packer->markers.items[i].frame > frame)
			return packer->markers.items[i].frame - 1;
	}
	return TO_THE_END;
}

static void read_frames(Packer *packer, const char *text, Span *span) {
	uint32_t line = span->entry->line;
	const char *dots = strstr(text, "..");
	span->first = span->last = read_frame(
	    packer, line, bytes_slice(bytes_of_text(text), 0, dots ? (size_t)(dots - text) : SIZE_MAX));
	if (dots)
		span->last = dots[2] ? read_frame(packer, line, bytes_of_text(dots + 2))
		                     : before_next_marker(packer, span->first);
	if (span->last != TO_THE_END && span->last < span->first)
		manifest_fail(&packer->manifest, line, "the frames run backwards, from %d to %d",
		              span->first, span->last);
}

static void read_contents(Packer *packer, Span *span) {
	uint32_t line = span->entry->line;
	Words words = words_split(&packer->manifest, line, span->entry->value, " \t");
	if (words.count == 0)
		manifest_fail(&packer->manifest, line, "nothing follows the =");
	else if (span->row >= ROW_SPRITE)
		span->cell = pack_sprite_cell(packer, line, &words, &span->life);
	else if (span->row >= ROW_SOUND)
		span->member = pack_member_cell(packer, line, &words, MEMBER_SOUND);
	else if (span->row == ROW_PALETTE)
		span->palette = pack_palette_cell(packer, line, &words);
	else if (span->row == ROW_TRANSITION && pack_version(packer) >= 500)
		span->member = pack_member_cell(packer, line, &words, MEMBER_TRANSITION);
	else if (span->row == ROW_TRANSITION)
		span->transition = pack_transition_cell(packer, line, &words);
	else if (span->row == ROW_TEMPO)
		span->tempo = pack_tempo_cell(packer, line, &words);
	else
		span->member = pack_script_cell(packer, line, &words, &span->life);
	words_free(&words);
}

static Spans read_spans(Packer *packer, ManifestSection *section) {
	Spans spans = { 0 };
	for (size_t i = 0; i < section->entries.count && !packer->manifest.failed; i++) {
		ManifestEntry *entry = &section->entries.items[i];
		if (entry->used)
			continue;
		entry->used = true;
		const char *key = entry->key;
		Span span = { .entry = entry, .row = take_row(packer, entry->line, &key) };
		read_frames(packer, key, &span);
		read_contents(packer, &span);
		ARRAY_PUSH(spans, span);
	}
	return spans;
}

/* The line in each cell, or NULL: all the rows for each frame in turn. */
typedef struct {
	int32_t frames, rows;
	Span **cells;
} Grid;

static Span **grid_frame(const Grid *grid, int32_t frame) {
	return &grid->cells[(frame - 1) * grid->rows];
}

static Grid fill_grid(Packer *packer, const Spans *spans, int32_t least_frames) {
	Manifest *manifest = &packer->manifest;
	Grid grid = { .frames = least_frames, .rows = ROW_SPRITE };
	for (size_t i = 0; i < packer->markers.count; i++)
		grid.frames = int_max(grid.frames, packer->markers.items[i].frame);
	for (size_t i = 0; i < spans->count; i++) {
		grid.frames = int_max(grid.frames, int_max(spans->items[i].first, spans->items[i].last));
		grid.rows = int_max(grid.rows, spans->items[i].row + 1);
	}
	grid.cells = memory_new((size_t)grid.frames * (size_t)grid.rows, sizeof *grid.cells);
	for (size_t i = 0; i < spans->count; i++) {
		Span *span = &spans->items[i];
		if (span->last == TO_THE_END)
			span->last = grid.frames;
		for (int32_t frame = span->first; frame <= span->last && !manifest->failed; frame++) {
			Span **cell = &grid_frame(&grid, frame)[span->row];
			if (*cell)
				manifest_fail(manifest, span->entry->line,
				              "frame %d of this channel is already filled on line %u", frame,
				              (*cell)->entry->line);
			*cell = span;
		}
	}
	return grid;
}

/* `before` is the line in the frame before its first, or NULL. */
static void begin_life(Packer *packer, ScoreRecord *score, Span *span, const Span *before) {
	if (span->row == ROW_SCRIPT || !span->cell.continues) {
		span->life.first_frame = span->first;
		ARRAY_PUSH(score->spans, span->life);
		span->life = (SpanRecord){ 0 };
		span->life_number = (uint32_t)score->spans.count;
	} else if (before) {
		span->life_number = before->life_number;
	} else {
		manifest_fail(&packer->manifest, span->entry->line,
		              "the frame before has no sprite to continue");
		return;
	}
	score->spans.items[span->life_number - 1].last_frame = span->last;
}

static void begin_lives(Packer *packer, ScoreRecord *score, const Grid *grid, int32_t frame) {
	for (int32_t row = 0; row < grid->rows; row++) {
		Span *span = grid_frame(grid, frame)[row];
		if (span && span->first == frame && (row == ROW_SCRIPT || row >= ROW_SPRITE))
			begin_life(packer, score, span, frame > 1 ? grid_frame(grid, frame - 1)[row] : NULL);
	}
}

static MainChannels main_channels(Span *const *cells, Version version) {
	MainChannels channels = { 0 };
	if (cells[ROW_SCRIPT]) {
		channels.script = cells[ROW_SCRIPT]->member;
		channels.script_span = cells[ROW_SCRIPT]->life_number;
	}
	if (cells[ROW_TEMPO])
		channels.tempo = cells[ROW_TEMPO]->tempo;
	if (cells[ROW_TRANSITION] && version >= 500)
		channels.transition_member = cells[ROW_TRANSITION]->member;
	else if (cells[ROW_TRANSITION])
		channels.transition = cells[ROW_TRANSITION]->transition;
	if (cells[ROW_PALETTE]) {
		const Span *span = cells[ROW_PALETTE];
		channels.palette = span->palette;
		channels.palette.frame_count = (uint16_t)(span->last - span->first + 1);
	}
	for (size_t i = 0; i < SCORE_SOUND_CHANNELS; i++) {
		if (cells[ROW_SOUND + i])
			channels.sounds[i] = cells[ROW_SOUND + i]->member;
	}
	return channels;
}

static SpriteRecord sprite_at(const Span *span, int32_t frame) {
	SpriteRecord sprite = span->cell.sprite;
	sprite.span = span->life_number;
	int32_t done = frame - span->first, steps = int_max(span->last - span->first, 1);
	sprite.position.x += (span->cell.end.x - sprite.position.x) * done / steps;
	sprite.position.y += (span->cell.end.y - sprite.position.y) * done / steps;
	return sprite;
}

/* Returns the area that the frame's sprites cover. */
static Rect add_frame(Packer *packer, ScoreRecord *score, const Grid *grid, int32_t frame) {
	begin_lives(packer, score, grid, frame);
	Span *const *cells = grid_frame(grid, frame);
	MainChannels channels = main_channels(cells, pack_version(packer));
	score_record_set_main(score, frame, &channels);
	Rect covered = { 0 };
	for (int32_t channel = 1; channel <= grid->rows - ROW_SPRITE; channel++) {
		const Span *span = cells[ROW_SPRITE + channel - 1];
		SpriteRecord sprite = span ? sprite_at(span, frame) : (SpriteRecord){ 0 };
		if (span || score_record_sprite(score, frame, channel)->type != SPRITE_TYPE_NONE)
			score_record_set_sprite(score, frame, channel, &sprite);
		if (span)
			covered = rect_union(covered, rect_at(sprite.position.x - span->cell.registration.x,
			                                      sprite.position.y - span->cell.registration.y,
			                                      sprite.width, sprite.height));
	}
	return covered;
}

static void pack_score_file(Packer *packer, const ManifestEntry *entry, PackScoreSettings settings,
                            Buffer *out) {
	Blob *file = manifest_file(&packer->manifest, entry);
	ScoreRecord score = { 0 };
	Buffer markers = { 0 };
	Error error;
	if (file && !score_json_read(text_skip_byte_order_mark(blob_bytes(file)),
	                             &packer->document.config, &score, &markers, &error))
		manifest_fail_in(&packer->manifest, entry->value, 0, error.message);
	if (markers.size > 0 && (settings.owner || packer->markers.count > 0))
		manifest_fail(&packer->manifest, entry->line, "\"%s\" has markers, and so %s", entry->value,
		              settings.owner ? "is no film loop" : "does [markers]");
	if (markers.size > 0)
		document_set_chunk(&packer->document, FOURCC('V', 'W', 'L', 'B'), buffer_bytes(&markers));
	if (!packer->manifest.failed)
		score_record_encode(&score, pack_version(packer), settings.owner, out);
	score_record_free(&score);
	buffer_free(&markers);
	blob_release(file);
}

Rect pack_score(Packer *packer, ManifestSection *section, PackScoreSettings settings, Buffer *out) {
	const ManifestEntry *file = setting_find(section, "file");
	if (file) {
		pack_score_file(packer, file, settings, out);
		setting_check_all_known(section);
		return (Rect){ 0 };
	}
	Spans spans = read_spans(packer, section);
	Grid grid = fill_grid(packer, &spans, settings.frames);
	ScoreRecord score = { .last_channel = int_max(settings.channels, grid.rows - ROW_SPRITE) };
	Rect covered = { 0 };
	for (int32_t frame = 1; frame <= grid.frames && !packer->manifest.failed; frame++)
		covered = rect_union(covered, add_frame(packer, &score, &grid, frame));
	score_record_encode(&score, pack_version(packer), settings.owner, out);
	score_record_free(&score);
	free(grid.cells);
	for (size_t i = 0; i < spans.count; i++)
		span_record_free(&spans.items[i].life);
	free(spans.items);
	return covered;
}
