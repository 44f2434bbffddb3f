#include "engines/director/tools/score_json.h"

#include <stdlib.h>

#include "engines/director/tools/json_fields.h"

typedef struct {
	int32_t channel;
	SpriteChange change;
} SpriteRow;

typedef struct {
	int32_t frame;
	Buffer name, comment;
} MarkerRow;

/* A row gives its fields by name, so those that it leaves out are zero. */
#define ROW(name_, field, ...)                                                                     \
	{                                                                                              \
		.name = (name_), .offset = offsetof(RECORD, field),                                        \
		.size = sizeof(((RECORD *)NULL)->field), __VA_ARGS__                                       \
	}
#define OF_KIND(name, field, kind_) ROW(name, field, .kind = JSON_FIELD_##kind_)
#define NUMBER(name, field, low, high)                                                             \
	ROW(name, field, .kind = JSON_FIELD_NUMBER, .lowest = (low), .highest = (high))
#define BYTE(name, field) NUMBER(name, field, 0, UINT8_MAX)
#define SHORT(name, field) NUMBER(name, field, INT16_MIN, UINT16_MAX)
#define LONG(name, field) NUMBER(name, field, INT32_MIN, INT32_MAX)
#define WORD(name, field, list)                                                                    \
	ROW(name, field, .kind = JSON_FIELD_NUMBER, .highest = COUNT_OF(list) - 1, .words = (list))
#define LIST(name_)                                                                                \
	{ .name = (name_), .kind = JSON_FIELD_OTHER }

static const char *const tempo_kinds[] = { "none",       "rate",       "delay",
	                                       "wait click", "wait sound", "wait video" };
static const char *const fades[] = { "none", "black", "white" };

#define RECORD ScoreRecord
static const JsonField score_fields[] = {
	NUMBER("frames", frame_count, 0, SCORE_FRAME_LIMIT),
	NUMBER("channels", last_channel, 0, SCORE_CHANNEL_LIMIT),
	LIST("markers"),
	LIST("main"),
	LIST("sprites"),
	LIST("spans"),
	{ 0 },
};
#undef RECORD

#define RECORD MarkerRow
static const JsonField marker_fields[] = {
	SHORT("frame", frame),
	OF_KIND("name", name, NAME),
	OF_KIND("comment", comment, NAME),
	{ 0 },
};
#undef RECORD

#define RECORD MainChange
static const JsonField main_fields[] = {
	NUMBER("frame", frame, 1, SCORE_FRAME_LIMIT),
	OF_KIND("script", channels.script, MEMBER),
	NUMBER("span", channels.script_span, 0, INT32_MAX),
	WORD("tempo_kind", channels.tempo.kind, tempo_kinds),
	SHORT("tempo", channels.tempo.value),
	SHORT("cue", channels.tempo.cue),
	BYTE("transition", channels.transition.type),
	BYTE("transition_chunk", channels.transition.chunk_size),
	NUMBER("transition_ms", channels.transition.duration_ms, 0, UINT16_MAX),
	OF_KIND("changing_area", channels.transition.changing_area_only, SWITCH),
	OF_KIND("transition_member", channels.transition_member, MEMBER),
	OF_KIND("palette", channels.palette.member, MEMBER),
	BYTE("palette_speed", channels.palette.speed),
	OF_KIND("palette_over_time", channels.palette.over_time, SWITCH),
	NUMBER("palette_frames", channels.palette.frame_count, 0, UINT16_MAX),
	WORD("palette_fade", channels.palette.fade, fades),
	OF_KIND("cycle", channels.palette.cycles, SWITCH),
	OF_KIND("cycle_reverses", channels.palette.auto_reverse, SWITCH),
	BYTE("cycle_first", channels.palette.first_color),
	BYTE("cycle_last", channels.palette.last_color),
	NUMBER("cycle_count", channels.palette.cycle_count, 0, UINT16_MAX),
	OF_KIND("sound_1", channels.sounds[0], MEMBER),
	OF_KIND("sound_2", channels.sounds[1], MEMBER),
	{ 0 },
};
#undef RECORD

#define RECORD SpriteRow
static const JsonField sprite_fields[] = {
	NUMBER("channel", channel, 1, SCORE_CHANNEL_LIMIT),
	NUMBER("frame", change.frame, 1, SCORE_FRAME_LIMIT),
	NUMBER("type", change.sprite.type, 0, SPRITE_TYPE_COUNT - 1),
	OF_KIND("member", change.sprite.member, MEMBER),
	OF_KIND("script", change.sprite.script, MEMBER),
	NUMBER("span", change.sprite.span, 0, INT32_MAX),
	SHORT("x", change.sprite.position.x),
	SHORT("y", change.sprite.position.y),
	SHORT("width", change.sprite.width),
	SHORT("height", change.sprite.height),
	NUMBER("ink", change.sprite.ink, 0, 63),
	NUMBER("pattern", change.sprite.pattern, 0, UINT16_MAX),
	NUMBER("line_size", change.sprite.line_size, 0, 14),
	BYTE("color", change.sprite.fore_color),
	BYTE("back_color", change.sprite.back_color),
	OF_KIND("rgb", change.sprite.fore_rgb, COLOR),
	OF_KIND("back_rgb", change.sprite.back_rgb, COLOR),
	OF_KIND("blends", change.sprite.blends, SWITCH),
	BYTE("transparency", change.sprite.transparency),
	OF_KIND("trails", change.sprite.trails, SWITCH),
	OF_KIND("stretch", change.sprite.stretch, SWITCH),
	OF_KIND("moveable", change.sprite.moveable, SWITCH),
	OF_KIND("editable", change.sprite.editable, SWITCH),
	OF_KIND("flip_h", change.sprite.flip_h, SWITCH),
	OF_KIND("flip_v", change.sprite.flip_v, SWITCH),
	LONG("rotation", change.sprite.rotation),
	LONG("skew", change.sprite.skew),
	BYTE("score_color", change.sprite.score_color),
	{ 0 },
};
#undef RECORD

#define RECORD SpanRecord
static const JsonField span_fields[] = {
	LONG("first", first_frame),
	LONG("last", last_frame),
	OF_KIND("name", name, TEXT),
	LIST("behaviors"),
	{ 0 },
};
#undef RECORD

#define RECORD BehaviorRecord
static const JsonField behavior_fields[] = {
	OF_KIND("script", script, MEMBER),
	OF_KIND("parameters", parameters, TEXT),
	{ 0 },
};
#undef RECORD

typedef struct {
	Buffer *out;
	const MovieConfig *config;
	const char *separator;
} Rows;

static void begin_rows(Rows *rows, const char *name) {
	buffer_printf(rows->out, ",\n\"%s\": [", name);
	rows->separator = "";
}

/* Takes the row. */
static void add_row(Rows *rows, json_t *row) {
	char *text = json_dumps(row, 0);
	buffer_printf(rows->out, "%s\n  %s", rows->separator, text);
	rows->separator = ",";
	free(text);
	json_decref(row);
}

static void write_markers(Rows *rows, const LabelList *markers) {
	for (size_t i = 0; i < markers->count; i++) {
		MarkerRow row = { .frame = markers->items[i].frame };
		buffer_append(&row.name, markers->items[i].name);
		buffer_append(&row.comment, markers->items[i].comment);
		add_row(rows, json_fields_write(marker_fields, &row, rows->config));
		buffer_free(&row.name);
		buffer_free(&row.comment);
	}
}

static void write_sprites(Rows *rows, const ScoreRecord *score) {
	for (int32_t channel = 1; channel <= score->channel_count; channel++) {
		const SpriteTrack *track = &score->tracks[channel - 1];
		for (size_t i = 0; i < track->count; i++)
			add_row(rows, json_fields_write(sprite_fields, &(SpriteRow){ channel, track->items[i] },
			                                rows->config));
	}
}

static void write_spans(Rows *rows, const ScoreRecord *score) {
	for (size_t i = 0; i < score->spans.count; i++) {
		const SpanRecord *span = &score->spans.items[i];
		json_t *row = json_fields_write(span_fields, span, rows->config), *list = json_array();
		for (size_t b = 0; b < span->behaviors.count; b++)
			json_array_append_new(
			    list, json_fields_write(behavior_fields, &span->behaviors.items[b], rows->config));
		json_object_set_new(row, "behaviors", list);
		add_row(rows, row);
	}
}

void score_json_write(const ScoreRecord *score, const LabelList *markers, const MovieConfig *config,
                      Buffer *out) {
	Rows rows = { .out = out, .config = config };
	buffer_printf(out, "{\"frames\": %d, \"channels\": %d", score->frame_count,
	              score->last_channel);
	begin_rows(&rows, "markers");
	write_markers(&rows, markers);
	buffer_append_byte(out, ']');
	begin_rows(&rows, "main");
	for (size_t i = 0; i < score->main.count; i++)
		add_row(&rows, json_fields_write(main_fields, &score->main.items[i], config));
	buffer_append_byte(out, ']');
	begin_rows(&rows, "sprites");
	write_sprites(&rows, score);
	buffer_append_byte(out, ']');
	begin_rows(&rows, "spans");
	write_spans(&rows, score);
	buffer_append_text(out, "]}\n");
}

typedef struct {
	const MovieConfig *config;
	ScoreRecord *score;
	int32_t frames;
	int32_t last_frames[SCORE_CHANNEL_LIMIT + 1]; /* Channel 0 stands for the main ones. */
	ARRAY(MarkerRow) markers;
	Error *error;
} Reading;

static bool check_place(Reading *r, int32_t channel, int32_t frame, uint32_t span) {
	if (frame <= r->last_frames[channel] || frame > r->frames)
		return error_set(r->error, "frame: expected one after %d, up to the score's %d",
		                 r->last_frames[channel], r->frames);
	r->last_frames[channel] = frame;
	return span <= r->score->spans.count || error_set(r->error, "there is no span %u", span);
}

static bool read_main(Reading *r, json_t *object) {
	MainChange row = { 0 };
	if (!json_fields_read(main_fields, object, &row, r->config, r->error) ||
	    !check_place(r, 0, row.frame, row.channels.script_span))
		return false;
	score_record_set_main(r->score, row.frame, &row.channels);
	return true;
}

static bool read_sprite(Reading *r, json_t *object) {
	SpriteRow row = { 0 };
	SpriteRecord *sprite = &row.change.sprite;
	int32_t limit = score_channel_limit(r->config->version);
	if (!json_fields_read(sprite_fields, object, &row, r->config, r->error))
		return false;
	if (row.channel < 1 || row.channel > limit)
		return error_set(r->error, "channel: expected one from 1 to %d", limit);
	if (!check_place(r, row.channel, row.change.frame, sprite->span))
		return false;
	sprite->fore_is_rgb = sprite->fore_rgb != 0 && r->config->version >= 700;
	sprite->back_is_rgb = sprite->back_rgb != 0 && r->config->version >= 700;
	score_record_set_sprite(r->score, row.change.frame, row.channel, sprite);
	return true;
}

static bool read_rows(Reading *r, const json_t *parent, const char *key,
                      bool (*read_row)(Reading *, json_t *)) {
	const json_t *rows = json_object_get(parent, key);
	for (size_t i = 0; i < json_array_size(rows); i++) {
		if (!read_row(r, json_array_get(rows, i)))
			return error_prefix(r->error, "item %zu of \"%s\"", i + 1, key);
	}
	return true;
}

static bool read_behavior(Reading *r, json_t *object) {
	BehaviorRecord behavior = { 0 };
	bool read = json_fields_read(behavior_fields, object, &behavior, r->config, r->error);
	SpanRecord *span = &r->score->spans.items[r->score->spans.count - 1];
	ARRAY_PUSH(span->behaviors, behavior);
	return read;
}

static bool read_span(Reading *r, json_t *object) {
	SpanRecord span = { 0 };
	bool read = json_fields_read(span_fields, object, &span, r->config, r->error);
	ARRAY_PUSH(r->score->spans, span);
	return read && read_rows(r, object, "behaviors", read_behavior);
}

static bool read_marker(Reading *r, json_t *object) {
	MarkerRow row = { 0 };
	bool read = json_fields_read(marker_fields, object, &row, r->config, r->error);
	bool in_order =
	    r->markers.count == 0 || r->markers.items[r->markers.count - 1].frame <= row.frame;
	ARRAY_PUSH(r->markers, row);
	return read && (in_order || error_set(r->error, "markers go in order of frame"));
}

static bool encode_markers(const Reading *r, Buffer *out) {
	LabelList labels = { 0 };
	for (size_t i = 0; i < r->markers.count; i++) {
		const MarkerRow *row = &r->markers.items[i];
		ARRAY_PUSH(labels, (LabelRecord){ row->frame, buffer_bytes(&row->name),
		                                  buffer_bytes(&row->comment) });
	}
	bool encoded = labels.count == 0 || labels_encode(&labels, out, r->error);
	free(labels.items);
	return encoded;
}

bool score_json_read(Bytes text, const MovieConfig *config, ScoreRecord *score, Buffer *markers,
                     Error *error) {
	json_error_t mistake;
	json_t *root = json_loadb(text.size ? (const char *)text.data : "", text.size,
	                          JSON_REJECT_DUPLICATES, &mistake);
	if (!root)
		return error_set(error, "line %d: %s", mistake.line, mistake.text);
	Reading r = { .config = config, .score = score, .error = error };
	bool read = json_fields_read(score_fields, root, score, config, error);
	r.frames = score->frame_count;
	read = read && read_rows(&r, root, "spans", read_span) &&
	       read_rows(&r, root, "main", read_main) && read_rows(&r, root, "sprites", read_sprite) &&
	       read_rows(&r, root, "markers", read_marker) && encode_markers(&r, markers);
	for (size_t i = 0; i < r.markers.count; i++) {
		buffer_free(&r.markers.items[i].name);
		buffer_free(&r.markers.items[i].comment);
	}
	free(r.markers.items);
	json_decref(root);
	return read;
}
