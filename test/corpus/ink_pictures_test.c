/* Draws the first frames of the ink movies straight from their records, and compares them with the
 * original's screenshots. */
#include <stdlib.h>

#include "common/reader.h"
#include "engines/director/format/containers/movie_file.h"
#include "engines/director/format/members/bitmap.h"
#include "engines/director/format/score/score.h"
#include "engines/director/gfx/matte.h"
#include "engines/director/gfx/shape.h"
#include "test/support/drawing.h"
#include "test/support/test.h"

enum { STAGE_WIDTH = 640, STAGE_HEIGHT = 480, BMP_PALETTE = 54, BMP_PIXELS = 1078 };

typedef struct {
	Container *container;
	CastList casts;
	Rect linked_area; /* Of a sprite whose picture is in another file, which is not drawn. */
} Movie;

static Blob *read_corpus_file(const char *folder, const char *name, const char *extension) {
	char *relative = memory_format("director-tests/D4-win/%s%s.%s", folder, name, extension);
	Blob *file = test_read_file(test_corpus_path(relative).text);
	free(relative);
	return file;
}

static MemberRecord read_member(const Movie *movie, int32_t number) {
	MemberRecord member;
	assert_true(member_read(movie->container, movie->casts.items, number, &member, &(Error){ 0 }));
	return member;
}

static Surface read_pixels(const Movie *movie, const MemberRecord *member) {
	Bytes media;
	Surface pixels;
	assert_true(member_read_media(movie->container, member, &media, &(Error){ 0 }));
	assert_true(bitmap_decode(member, media, &pixels, &(Error){ 0 }));
	return pixels;
}

static void draw_sprite(const Canvas *canvas, Movie *movie, const SpriteRecord *sprite) {
	MemberRecord member = read_member(movie, sprite->member.number);
	Paint paint = { sprite->ink, paint_index(sprite->fore_color), paint_index(sprite->back_color),
		            sprite->transparency };
	Rect area = rect_at(sprite->position.x, sprite->position.y, sprite->width, sprite->height);
	if (member.type == MEMBER_SHAPE) {
		shape_draw(canvas, &(Shape){ .filled = true, .pattern = member.shape.pattern }, area,
		           &paint);
		return;
	}
	Point pin = member.bitmap.registration;
	area = rect_at(area.left - pin.x, area.top - pin.y, rect_width(member.rect),
	               rect_height(member.rect));
	if (member.info.linked) {
		movie->linked_area = area;
		return;
	}
	Surface pixels = read_pixels(movie, &member), coverage = { 0 };
	Picture picture = { .pixels = &pixels, .one_bit = member.bitmap.depth == 1 };
	if (paint.ink == INK_MASK) {
		MemberRecord mask = read_member(movie, sprite->member.number + 1);
		coverage = read_pixels(movie, &mask);
		picture.coverage_origin =
		    (Point){ pin.x - mask.bitmap.registration.x, pin.y - mask.bitmap.registration.y };
	} else if (ink_uses_matte(paint.ink, picture.one_bit)) {
		coverage = matte_new(&pixels);
	}
	picture.coverage = coverage.pixels ? &coverage : NULL;
	ink_draw(canvas, &picture, area, &paint);
	surface_free(&coverage);
	surface_free(&pixels);
}

/* Returns the area that it left out. */
static Rect draw_first_frame(const Canvas *canvas, const char *name) {
	Error error;
	Blob *file = read_corpus_file("", name, "DIR");
	Movie movie = { .container = movie_file_open(file, &error) };
	MovieConfig config;
	ScoreRecord score;
	assert_non_null(movie.container);
	assert_true(config_read(movie.container, &config, &error));
	assert_true(cast_list_read(movie.container, &config, &movie.casts, &error));
	assert_true(score_record_read(movie.container, config.version, &score, &error));
	for (int32_t channel = 1; channel <= score.channel_count; channel++) {
		const SpriteRecord *sprite = score_record_sprite(&score, 1, channel);
		if (sprite->type != SPRITE_TYPE_NONE)
			draw_sprite(canvas, &movie, sprite);
	}
	score_record_free(&score);
	free(movie.casts.items);
	container_release(movie.container);
	blob_release(file);
	return movie.linked_area;
}

/* A BMP is stored bottom up, and Windows numbers the palette from its other end. */
static void compare(const Canvas *canvas, const char *name, Rect left_out) {
	Blob *file = read_corpus_file("scrbase/", name, "BMP");
	Reader bmp = reader_little_endian(blob_bytes(file));
	reader_seek(&bmp, BMP_PALETTE);
	for (size_t i = 0; i < PALETTE_SIZE; i++)
		assert_int_equal(color_lookup_palette(canvas->colors)->colors[INDEX_BLACK - i],
		                 reader_u32(&bmp) | COLOR_BLACK);
	reader_seek(&bmp, BMP_PIXELS);
	for (int32_t y = STAGE_HEIGHT - 1; y >= 0; y--) {
		for (int32_t x = 0; x < STAGE_WIDTH; x++) {
			uint32_t wanted = INDEX_BLACK - reader_u8(&bmp),
			         drawn = test_pixel(canvas->surface, x, y);
			if (drawn != wanted && !rect_contains(left_out, (Point){ x, y }))
				fail_msg("%s at %d, %d: index %u instead of %u", name, x, y, drawn, wanted);
		}
	}
	assert_false(bmp.failed);
	blob_release(file);
}

static void matches_the_original(void **state) {
	const char *name = *state;
	test_corpus_path("director-tests");
	Canvas canvas =
	    test_canvas_new(STAGE_WIDTH, STAGE_HEIGHT, PIXEL_INDEXED, BUILTIN_PALETTE_SYSTEM_WINDOWS_4);
	canvas.coloring = COLORING_SELECT;
	compare(&canvas, name, draw_first_frame(&canvas, name));
	test_canvas_free(&canvas);
}

int main(void) {
	char names[][8] = { "INK1B-1", "INK1B-2", "INK1B-3", "INK1B-4", "INK1B-5",
		                "INK1B-7", "INK1B-9", "INK8B-1", "INK8B-2", "INK8B-3",
		                "INK8B-5", "INK8B-6", "INK8B-8", "INK8B-9", "INK8COL" };
	struct CMUnitTest tests[COUNT_OF(names)];
	for (size_t i = 0; i < COUNT_OF(names); i++)
		tests[i] = (struct CMUnitTest){ .name = names[i],
			                            .test_func = matches_the_original,
			                            .initial_state = names[i] };
	return cmocka_run_group_tests(tests, NULL, NULL);
}
