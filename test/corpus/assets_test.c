/* Director stores two accounts of a font and of a vector shape, so each checks the other's reader.
 */
#include <stdlib.h>

#include "engines/director/format/media/swf.h"
#include "engines/director/gfx/text/embedded_font.h"
#include "engines/director/gfx/vector_shape.h"
#include "test/support/movie_fixture.h"
#include "test/support/test.h"

typedef void (*Check)(Bytes details, Bytes media);

/* Returns how many members there were. */
static int check_members(const char *file, const char *xtra, Check check) {
	const uint32_t tag = FOURCC('X', 'M', 'E', 'D');
	TestMovie movie = test_movie_open(test_read_file(test_corpus_path(file).text));
	int count = 0;
	for (int32_t number = 1; number <= movie.cast.last; number++) {
		MemberRecord member = test_movie_member(&movie, number, NULL);
		if (member.type != MEMBER_XTRA || !bytes_equal(member.xtra_name, bytes_of_text(xtra)))
			continue;
		Bytes media;
		Error error;
		assert_true(container_read(movie.container,
		                           container_find_owned(movie.container, member.chunk, tag), tag,
		                           &media, &error));
		check(member.xtra_details, media);
		count++;
	}
	container_release(movie.container);
	return count;
}

static bool equals_strike(const Glyph *glyph, const PfrFont *source, const PfrCharacter *struck) {
	PfrBitmap bitmap;
	assert_true(pfr_bitmap(source, struck, &bitmap));
	Bytes pixels = { glyph->pixels, (size_t)(glyph->width * glyph->height) };
	bool equal = bytes_equal(pixels, blob_bytes(bitmap.pixels.pixels)) &&
	             (pixels.size == 0 || (glyph->left == bitmap.left && glyph->top == bitmap.top));
	surface_free(&bitmap.pixels);
	return equal;
}

/* A smooth font is drawn from outlines alone. Some strikes are a pixel aside, or have thinner
 * stems. */
static void check_font(Bytes details, Bytes media) {
	enum { SIZE = 9 };
	FontSettings settings;
	PfrFont source;
	Error error;
	assert_true(font_settings_decode(details, &settings, &error));
	assert_bytes(settings.original_name, bytes_of_text("Volter"));
	assert_true(pfr_decode(media, &source, &error));
	assert_int_equal(source.strikes.items[0].size, SIZE);
	Font *smooth = embedded_font_new(&(EmbeddedStyle){ &source, .size = SIZE, .smooth = true });
	const PfrCharacters *struck = &source.strikes.items[0].characters;
	int equal = 0;
	for (size_t i = 0; i < struck->count; i++)
		equal +=
		    equals_strike(smooth->glyph(smooth, struck->items[i].code), &source, &struck->items[i]);
	assert_int_equal(struck->count, 212);
	assert_in_range(equal, struck->count * 9 / 10, struck->count);
	Font *crisp = embedded_font_new(&(EmbeddedStyle){ &source, .size = SIZE });
	assert_int_equal(crisp->glyph(crisp, 'm')->width, smooth->glyph(smooth, 'm')->width);
	assert_true(equals_strike(crisp->glyph(crisp, 0), &source, &struck->items[0]));
	embedded_font_free(crisp);
	embedded_font_free(smooth);
	pfr_free(&source);
}

static void outlines_equal_their_strikes(void **state) {
	(void)state;
	assert_int_equal(check_members("games/habbo-v7/hh_interface.cct", "font", check_font), 2);
}

static void check_shape(Bytes details, Bytes media) {
	AssetSettings settings = asset_defaults();
	Vertices vertices = { 0 };
	SwfSummary movie;
	Error error;
	assert_true(vector_shape_decode(details, &settings, &vertices, &error));
	assert_true(swf_summarise(media, &movie, &error));
	assert_int_equal(asset_integer(&settings, ASSET_WIDTH), movie.size.x);
	assert_int_equal(asset_integer(&settings, ASSET_HEIGHT), movie.size.y);
	/* Director measures after turning the curves into Flash's, which can add a pixel a side. */
	Rect bounds = vector_shape_bounds((VectorShape){ &settings, &vertices });
	assert_in_range(rect_width(bounds), movie.size.x - 2, movie.size.x + 2);
	assert_in_range(rect_height(bounds), movie.size.y - 2, movie.size.y + 2);
	swf_summary_free(&movie);
	free(vertices.items);
}

static void shapes_are_as_large_as_their_flash_movies(void **state) {
	(void)state;
	assert_int_equal(
	    check_members("games/spaced-penguin/spaced_penguin.dcr", "vectorShape", check_shape), 18);
	assert_int_equal(
	    check_members("members/d10/Shapes/DirWith_8_Shapes.dir", "vectorShape", check_shape), 1);
}

int main(void) {
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(outlines_equal_their_strikes),
		cmocka_unit_test(shapes_are_as_large_as_their_flash_movies),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
