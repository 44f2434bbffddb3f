#include <stdlib.h>

#include "engines/director/format/containers/movie_file.h"
#include "engines/director/format/font_map.h"
#include "engines/director/format/members/bitmap.h"
#include "engines/director/format/members/sound.h"
#include "engines/director/format/members/styled_text.h"
#include "engines/director/format/score/score.h"
#include "engines/director/format/scripts/script_reader.h"
#include "test/support/movie_fixture.h"
#include "test/support/test.h"

/* Fields are listed one by one, and not through the encoders, so that a field that an encoder
 * loses shows as a difference. */
#define NUMBERS(out, ...)                                                                          \
	buffer_append(out, (Bytes){ (const uint8_t *)(const int64_t[]){ __VA_ARGS__ },                 \
	                            sizeof((const int64_t[]){ __VA_ARGS__ }) })

static void digest_bytes(Bytes bytes, Buffer *out) {
	NUMBERS(out, (int64_t)bytes.size);
	buffer_append(out, bytes);
}

static void digest_span(const ScoreRecord *score, uint32_t number, Buffer *out) {
	if (number == 0)
		return;
	const SpanRecord *span = &score->spans.items[number - 1];
	NUMBERS(out, number, span->first_frame, span->last_frame);
	digest_bytes(buffer_bytes(&span->name), out);
	for (size_t i = 0; i < span->behaviors.count; i++) {
		const BehaviorRecord *behavior = &span->behaviors.items[i];
		NUMBERS(out, behavior->script.cast, behavior->script.number);
		digest_bytes(buffer_bytes(&behavior->parameters), out);
	}
}

static void digest_frame(const ScoreRecord *score, int32_t frame, Buffer *out) {
	const MainChannels *m = score_record_main(score, frame);
	const PaletteRecord *p = &m->palette;
	NUMBERS(out, m->script.number, m->tempo.kind, m->tempo.value, m->sounds[0].number,
	        m->sounds[1].number, m->transition.type, m->transition.chunk_size,
	        m->transition.duration_ms, m->transition.changing_area_only, p->member.number, p->speed,
	        p->over_time, p->frame_count, p->fade, p->cycles, p->auto_reverse, p->first_color,
	        p->last_color, p->cycle_count, m->script.cast, m->tempo.cue, m->transition_member.cast,
	        m->transition_member.number);
	digest_span(score, m->script_span, out);
	for (int32_t channel = 1; channel <= score->channel_count; channel++) {
		const SpriteRecord *s = score_record_sprite(score, frame, channel);
		if (s->type != SPRITE_TYPE_NONE)
			NUMBERS(out, channel, s->type, s->member.number, s->script.number, s->pattern, s->ink,
			        s->trails, s->stretch, s->moveable, s->editable, s->blends, s->transparency,
			        s->fore_color, s->back_color, s->line_size, s->position.x, s->position.y,
			        s->width, s->height, s->member.cast, s->fore_rgb, s->back_rgb, s->flip_h,
			        s->flip_v, s->rotation, s->skew);
		digest_span(score, s->span, out);
	}
}

void fixture_digest_score(ScoreRecord *score, Buffer *out) {
	NUMBERS(out, score->frame_count > 0 ? score->last_channel : 0);
	for (int32_t frame = 1; frame <= score->frame_count; frame++)
		digest_frame(score, frame, out);
	score_record_free(score);
}

static bool digest_bitmap(const MemberRecord *member, Bytes media, Buffer *out, Error *error) {
	const BitmapRecord *b = &member->bitmap;
	Surface pixels;
	bool decoded = bitmap_decode(member, media, &pixels, error);
	NUMBERS(out, b->registration.x, b->registration.y, b->depth, b->palette.number);
	digest_bytes(blob_bytes(pixels.pixels), out);
	surface_free(&pixels);
	return decoded;
}

static bool digest_field(const FieldRecord *f, Bytes media, Buffer *out, Error *error) {
	NUMBERS(out, f->border, f->margin, f->box_shadow, f->text_shadow, f->box, f->alignment,
	        f->background, f->scroll_top, f->box_height, f->text_height, f->editable, f->auto_tab,
	        f->word_wrap, f->button);
	StyledTextRecord text;
	bool decoded = styled_text_decode(media, &text, error);
	digest_bytes(text.text, out);
	for (size_t i = 0; i < text.runs.count; i++) {
		const StyleRecord *r = &text.runs.items[i];
		NUMBERS(out, r->start, r->line_height, r->ascent, r->font_id, r->face, r->size, r->color);
	}
	free(text.runs.items);
	return decoded;
}

static bool digest_sound(Bytes media, Buffer *out, Error *error) {
	SoundRecord sound;
	if (!sound_decode(media, &sound, error))
		return false;
	NUMBERS(out, sound.rate, sound.channels, sound.encoding, sound.loop_start, sound.loop_end);
	digest_bytes(sound.samples, out);
	return true;
}

static bool digest_playback(const PlaybackRecord *p, const CastTable *cast, Bytes media,
                            Buffer *out, Error *error) {
	NUMBERS(out, p->loops, p->sound, p->crop, p->center, p->scripts, p->video, p->paused_at_start,
	        p->controller, p->direct_to_stage, p->preload, p->rate, p->frame_rate);
	ScoreRecord score;
	bool decoded = score_record_decode(media, cast->version, cast, &score, error);
	fixture_digest_score(&score, out);
	return decoded;
}

static bool digest_details(const MemberRecord *member, const CastTable *cast, Bytes media,
                           Buffer *out, Error *error) {
	const ShapeRecord *s = &member->shape;
	Palette palette;
	switch (member->type) {
	case MEMBER_BITMAP:
		return member->info.linked || digest_bitmap(member, media, out, error);
	case MEMBER_FIELD:
	case MEMBER_BUTTON:
		return digest_field(&member->field, media, out, error);
	case MEMBER_SOUND:
		return member->info.linked || digest_sound(media, out, error);
	case MEMBER_FILM_LOOP:
	case MEMBER_MOVIE:
	case MEMBER_VIDEO:
		return digest_playback(&member->playback, cast, media, out, error);
	case MEMBER_SHAPE:
		NUMBERS(out, s->kind, s->pattern, s->fore_color, s->back_color, s->filled, s->line_size,
		        s->line_rises);
		return true;
	case MEMBER_PALETTE:
		digest_bytes(
		    (Bytes){ (const uint8_t *)&palette, clut_decode(media, &palette) * sizeof(Color) },
		    out);
		return true;
	case MEMBER_SCRIPT:
		NUMBERS(out, member->script_type);
		return true;
	default:
		digest_bytes(media, out);
		return true;
	}
}

static void digest_script(const ScriptRecord *script, Buffer *out) {
	for (size_t i = 0; i < script->handlers.count; i++) {
		digest_bytes(script_record_name(script, script->handlers.items[i].name), out);
		digest_bytes(buffer_bytes(&script->handlers.items[i].code), out);
	}
	for (size_t i = 0; i < script->literals.count; i++)
		digest_bytes(buffer_bytes(&script->literals.items[i].string), out);
	for (size_t i = 0; i < script->factories.count; i++)
		digest_script(script->factories.items[i], out);
}

static bool digest_member(Container *container, const CastTable *cast, int32_t number,
                          const ScriptContext *scripts, Buffer *out, Error *error) {
	MemberRecord member;
	Bytes media;
	if (!member_read(container, cast, number, &member, error) ||
	    !member_read_media(container, &member, &media, error))
		return false;
	if (member.type == MEMBER_EMPTY)
		return true;
	const MemberInfo *info = &member.info;
	NUMBERS(out, number, member.type, member.rect.left, member.rect.top, member.rect.right,
	        member.rect.bottom, info->linked, info->auto_hilite, info->sound_loops,
	        info->purge_priority);
	const Bytes texts[] = { info->name, info->script_text, info->folder, info->file_name };
	for (size_t i = 0; i < COUNT_OF(texts); i++)
		digest_bytes(texts[i], out);
	const ScriptRecord *script = script_context_find(scripts, info->script_id);
	if (script)
		digest_script(script, out);
	return digest_details(&member, cast, media, out, error);
}

static bool digest_cast(Container *container, const MovieConfig *config, const CastTable *cast,
                        Buffer *out, Error *error) {
	digest_bytes(cast->name, out);
	digest_bytes(cast->path, out);
	FontMap fonts;
	ScriptContext scripts = { 0 };
	bool whole = font_map_read(container, config, cast, &fonts, error) &&
	             script_context_read(container, cast->owner, cast->version, &scripts, error);
	for (size_t i = 0; i < fonts.fonts.count; i++)
		digest_bytes(font_map_resolve(&fonts, fonts.fonts.items[i].id, 12, PLATFORM_MAC).name, out);
	for (int32_t number = cast->first; whole && number <= cast->last; number++)
		whole = digest_member(container, cast, number, &scripts, out, error);
	script_context_free(&scripts);
	font_map_free(&fonts);
	return whole;
}

static bool digest_movie(Container *container, Buffer *out, Error *error) {
	MovieConfig config = { 0 };
	FileInfo info = { 0 };
	TileRecord tiles[MOVIE_TILE_COUNT] = { 0 };
	CastList casts = { 0 };
	LabelList labels = { 0 };
	ScoreRecord score = { 0 };
	bool whole = config_read(container, &config, error) &&
	             file_info_read(container, &info, error) &&
	             tiles_read(container, config.version, tiles, error) &&
	             cast_list_read(container, &config, &casts, error) &&
	             labels_read(container, &labels, error) &&
	             score_record_read(container, config.version, &score, error);
	NUMBERS(out, config.version, config.platform, config.stage.left, config.stage.top,
	        config.stage.right, config.stage.bottom, config.stage_color, config.color_depth,
	        config.tempo, config.palette.number, info.remap_palettes, info.allow_outdated_lingo);
	digest_bytes(info.created_by, out);
	digest_bytes((Bytes){ (const uint8_t *)tiles, sizeof tiles }, out);
	fixture_digest_score(&score, out);
	for (size_t i = 0; i < labels.count; i++) {
		NUMBERS(out, labels.items[i].frame);
		digest_bytes(labels.items[i].name, out);
	}
	for (size_t i = 0; whole && i < casts.count; i++)
		whole = digest_cast(container, &config, &casts.items[i], out, error);
	free(labels.items);
	free(casts.items);
	return whole;
}

bool fixture_digest(Blob *file, Buffer *digest, Error *error) {
	Container *container = movie_file_open(file, error);
	bool whole = container && digest_movie(container, digest, error);
	container_release(container);
	return whole;
}

void assert_same_movie(Blob *expected, Blob *actual) {
	Buffer digests[2] = { 0 };
	Error error = { "" };
	fixture_digest(expected, &digests[0], &error);
	fixture_digest(actual, &digests[1], &error);
	assert_string_equal(error.message, "");
	assert_true(bytes_equal(buffer_bytes(&digests[0]), buffer_bytes(&digests[1])));
	buffer_free(&digests[0]);
	buffer_free(&digests[1]);
}

TestMovie test_movie_open(Blob *file) {
	TestMovie movie = { .container = fixture_open(file) };
	CastList casts;
	Error error;
	assert_true(config_read(movie.container, &movie.config, &error));
	assert_true(cast_list_read(movie.container, &movie.config, &casts, &error));
	movie.cast = casts.items[0];
	free(casts.items);
	blob_release(file);
	return movie;
}

MemberRecord test_movie_member(const TestMovie *movie, int32_t number, Bytes *media) {
	MemberRecord member;
	Error error;
	assert_true(member_read(movie->container, &movie->cast, number, &member, &error));
	assert_true(!media || member_read_media(movie->container, &member, media, &error));
	return member;
}

Surface test_movie_pixels(const TestMovie *movie, int32_t number) {
	Bytes media;
	MemberRecord member = test_movie_member(movie, number, &media);
	Surface pixels;
	Error error;
	assert_true(bitmap_decode(&member, media, &pixels, &error));
	return pixels;
}

void assert_bytes(Bytes actual, Bytes expected) {
	assert_int_equal(actual.size, expected.size);
	if (expected.size > 0)
		assert_memory_equal(actual.data, expected.data, expected.size);
}
