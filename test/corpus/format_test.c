/* The readers and the writer against movies that Director made. */
#include <stdlib.h>

#include "common/bmp.h"
#include "common/reader.h"
#include "engines/director/format/document.h"
#include "engines/director/format/media/picture_file.h"
#include "engines/director/format/members/bitmap.h"
#include "engines/director/format/members/sound.h"
#include "engines/director/format/members/styled_text.h"
#include "engines/director/format/score/score.h"
#include "engines/director/gfx/image_ops.h"
#include "test/support/drawing.h"
#include "test/support/movie_fixture.h"
#include "test/support/test.h"

static Blob *corpus_file(const char *relative) {
	return test_read_file(test_corpus_path(relative).text);
}

/* Returns how many of the files in FACTS.tsv `visit` returned true for. */
static size_t each_movie(bool (*visit)(Blob *file, const TestMovie *movie)) {
	Blob *facts = corpus_file("FACTS.tsv");
	char *text = memory_format("%.*s", (int)facts->size, (const char *)facts->data);
	size_t count = 0;
	for (const char *line = strchr(text, '\n'); line && line[1]; line = strchr(line + 1, '\n')) {
		char *path = memory_format("%.*s", (int)strcspn(line + 1, "\t"), line + 1);
		Blob *file = corpus_file(path);
		TestMovie movie = test_movie_open(blob_retain(file));
		count += visit(file, &movie);
		container_release(movie.container);
		blob_release(file);
		free(path);
	}
	free(text);
	blob_release(facts);
	return count;
}

static bool decodes_its_bitmaps(Blob *file, const TestMovie *movie) {
	(void)file;
	size_t count = 0;
	for (int32_t number = movie->cast.first; number <= movie->cast.last; number++) {
		MemberRecord member = test_movie_member(movie, number, NULL);
		if (member.type != MEMBER_BITMAP || member.info.linked ||
		    !container_find_owned(movie->container, member.chunk, member_media_tag(MEMBER_BITMAP)))
			continue;
		Surface pixels = test_movie_pixels(movie, number);
		count += pixels.width > 0;
		surface_free(&pixels);
	}
	return count > 0;
}

static void every_file_opens_and_its_bitmaps_decode(void **state) {
	(void)state;
	assert_true(each_movie(decodes_its_bitmaps) >= 100);
}

static bool keeps_its_settings(Blob *file, const TestMovie *movie) {
	(void)file;
	Bytes original;
	Buffer written = { 0 };
	Error error;
	assert_true(container_read_optional(movie->container, config_tag(movie->config.version),
	                                    &original, &error));
	config_encode(&movie->config, original, &written);
	assert_bytes(buffer_bytes(&written), original);
	buffer_free(&written);
	return true;
}

static void our_checksum_is_directors(void **state) {
	(void)state;
	assert_int_equal(each_movie(keeps_its_settings), 300);
}

static void encode_score(Bytes media, Version version, const CastTable *cast, Buffer *out) {
	ScoreRecord score;
	Error error;
	assert_true(score_record_decode(media, version, cast, &score, &error));
	score_record_encode(&score, version, cast, out);
	score_record_free(&score);
}

static void encode_media(const TestMovie *movie, int32_t number, MemberRecord *member, Bytes media,
                         Buffer *out) {
	Error error;
	if (member->type == MEMBER_BITMAP && !member->info.linked) {
		Surface pixels = test_movie_pixels(movie, number);
		assert_true(bitmap_encode(member, &pixels, out, &error));
		surface_free(&pixels);
	} else if (member->type == MEMBER_SOUND && !member->info.linked) {
		SoundRecord sound;
		assert_true(sound_decode(media, &sound, &error) && sound_encode(&sound, out, &error));
	} else if (member->type == MEMBER_FIELD || member->type == MEMBER_BUTTON) {
		StyledTextRecord text;
		assert_true(styled_text_decode(media, &text, &error));
		styled_text_encode(&text, out);
		free(text.runs.items);
	} else if (member->type == MEMBER_PALETTE) {
		Palette palette;
		clut_encode(&palette, clut_decode(media, &palette), out);
	} else if (member->type == MEMBER_FILM_LOOP) {
		encode_score(media, movie->config.version, &movie->cast, out);
	}
}

/* Replaces every member and the score by what the encoders make of their records. */
static void encode_anew(const TestMovie *movie, MovieDocument *document) {
	Bytes media;
	Buffer encoded = { 0 };
	for (int32_t number = movie->cast.first; number <= movie->cast.last; number++) {
		MemberRecord member = test_movie_member(movie, number, &media);
		encode_media(movie, number, &member, media, &encoded);
		media = buffer_bytes(&encoded);
		if (member.type != MEMBER_EMPTY && member.type <= MEMBER_SCRIPT)
			document_set_member(document_cast(document, CAST_DEFAULT), number, &member, &media);
		encoded.size = 0;
	}
	const uint32_t tag = FOURCC('V', 'W', 'S', 'C');
	Error error;
	assert_true(container_read_optional(movie->container, tag, &media, &error));
	encode_score(media, movie->config.version, NULL, &encoded);
	document_set_chunk(document, tag, buffer_bytes(&encoded));
	buffer_free(&encoded);
}

static void assert_writes(const MovieDocument *document, Blob *expected) {
	Buffer written = { 0 };
	Error error;
	assert_true(document_write(document, &written, &error));
	Blob *copy = blob_from_buffer(&written);
	assert_same_movie(expected, copy);
	blob_release(copy);
}

static bool survives_writing(Blob *file, const TestMovie *movie) {
	MovieDocument document;
	Error error;
	assert_int_equal(document_load(movie->container, &document, &error),
	                 movie->config.version < 600);
	if (movie->config.version >= 600)
		return false;
	assert_writes(&document, file);
	encode_anew(movie, &document);
	assert_writes(&document, file);
	document_free(&document);
	return true;
}

static void every_director_4_and_5_movie_survives_writing(void **state) {
	(void)state;
	assert_int_equal(each_movie(survives_writing), 154);
}

static bool keeps_its_score(Blob *file, const TestMovie *movie) {
	(void)file;
	Version version = movie->config.version;
	ScoreRecord score;
	Buffer encoded = { 0 }, before = { 0 }, after = { 0 };
	Error error;
	assert_true(score_record_read(movie->container, version, &score, &error));
	bool has_spans = score.spans.count > 0;
	if (has_spans) {
		score_record_encode(&score, version, NULL, &encoded);
		fixture_digest_score(&score, &before);
		assert_true(score_record_decode(buffer_bytes(&encoded), version, NULL, &score, &error));
		fixture_digest_score(&score, &after);
		assert_true(bytes_equal(buffer_bytes(&before), buffer_bytes(&after)));
	}
	score_record_free(&score);
	buffer_free(&after);
	buffer_free(&before);
	buffer_free(&encoded);
	return has_spans;
}

static void every_later_score_survives_writing(void **state) {
	(void)state;
	assert_true(each_movie(keeps_its_score) >= 50);
}

static ScoreRecord score_of(const char *path) {
	TestMovie movie = test_movie_open(corpus_file(path));
	ScoreRecord score;
	Error error;
	assert_true(score_record_read(movie.container, movie.config.version, &score, &error));
	container_release(movie.container);
	return score;
}

static void frames_between_keyframes_are_stored(void **state) {
	(void)state;
	ScoreRecord score = score_of("members/d10/KeyFrames/KeyFramesTest.dir");
	int32_t channel = score.channel_count;
	while (channel > 1 && score_record_sprite(&score, 7, channel)->type == SPRITE_TYPE_NONE)
		channel--;
	const SpriteRecord *sprite = score_record_sprite(&score, 7, channel);
	assert_int_equal(sprite->position.x, 82);
	assert_int_equal(sprite->position.y, 142);
	assert_int_equal(sprite->rotation, 242);
	assert_int_equal(sprite->skew, 2155);
	assert_int_equal(sprite->transparency, 66);
	assert_int_equal(sprite->span, score_record_sprite(&score, 4, channel)->span);
	assert_int_equal(score.last_channel, 150);
	score_record_free(&score);
}

static void a_film_loop_names_other_casts_through_links(void **state) {
	(void)state;
	enum { LOADING = 13, INTRO_FRAME = 4, SCREENS = 11 };
	TestMovie movie = test_movie_open(corpus_file("games/junkbot/junkbot2_13g_asp.dcr"));
	CastList casts;
	Error error;
	assert_true(cast_list_read(movie.container, &movie.config, &casts, &error));
	movie.cast = casts.items[LOADING - 1];
	Bytes media;
	test_movie_member(&movie, INTRO_FRAME, &media);
	ScoreRecord loop;
	assert_true(score_record_decode(media, movie.config.version, &movie.cast, &loop, &error));
	size_t shown = 0;
	for (int32_t channel = 1; channel <= loop.channel_count; channel++)
		shown += member_ref_equal(score_record_sprite(&loop, 1, channel)->member,
		                          (MemberRef){ SCREENS, 107 });
	assert_true(shown > 0);
	score_record_free(&loop);
	free(casts.items);
	container_release(movie.container);
}

static void a_member_has_its_history(void **state) {
	(void)state;
	TestMovie movie = test_movie_open(corpus_file("lessons/collisions/lingolounge011.dir"));
	MemberInfo info = test_movie_member(&movie, 1, NULL).info;
	assert_bytes(info.modified_by, bytes_of_text("Gary Rosenzweig"));
	assert_in_range(info.created, 946684800, info.modified); /* From the year 2000. */
	container_release(movie.container);
}

/* These BMPs have 8 bits, are stored bottom up, and are padded at the top and left. */
static void assert_matches_bmp(const Surface *pixels, const Palette *palette, Bytes bmp) {
	enum { WIDTH_AT = 18, COLORS_AT = 54, ROWS_AT = 1078 };
	Reader r = reader_little_endian(bmp);
	reader_seek(&r, WIDTH_AT);
	size_t width = reader_u32(&r), pitch = (width + 3) / 4 * 4;
	for (int32_t y = 0; y < pixels->height; y++) {
		for (int32_t x = 0; x < pixels->width; x++) {
			reader_seek(&r, ROWS_AT + (size_t)(pixels->height - 1 - y) * pitch + width -
			                    (size_t)(pixels->width - x));
			reader_seek(&r, COLORS_AT + 4 * (size_t)reader_u8(&r));
			assert_int_equal(palette->colors[test_pixel(pixels, x, y)],
			                 reader_u32(&r) | 0xff000000);
		}
	}
	assert_false(r.failed);
}

static Blob *sample(const char *name, const char *extension) {
	char *path = memory_format("members/d4/bitmap/%s/%s.%s", name, name, extension);
	Blob *file = corpus_file(path);
	free(path);
	return file;
}

static Palette palette_of(const TestMovie *movie, int32_t number) {
	BitmapRecord bitmap = test_movie_member(movie, number, NULL).bitmap;
	Palette palette = { 0 };
	if (bitmap.depth <= 8 && !builtin_palette(bitmap.palette.number, bitmap.depth, &palette)) {
		Bytes media;
		test_movie_member(movie, bitmap.palette.number, &media);
		clut_decode(media, &palette);
	}
	return palette;
}

static void bitmaps_equal_their_sources(void **state) {
	(void)state;
	static const char *const names[] = { "apple", "appleInPipe", "bars",
		                                 "line",  "porteus",     "superman" };
	test_corpus_path("");
	for (size_t i = 0; i < COUNT_OF(names); i++) {
		TestMovie movie = test_movie_open(sample(names[i], "DIR"));
		int32_t number = movie.cast.first;
		while (number < movie.cast.last &&
		       test_movie_member(&movie, number, NULL).type != MEMBER_BITMAP)
			number++;
		Palette palette = palette_of(&movie, number);
		Surface pixels = test_movie_pixels(&movie, number);
		Blob *bmp = sample(names[i], "bmp");
		assert_true(pixels.width > 0);
		assert_matches_bmp(&pixels, &palette, blob_bytes(bmp));
		blob_release(bmp);
		surface_free(&pixels);
		container_release(movie.container);
	}
}

/* Importing cut off the source's white border. */
static void assert_has_colors_of(const TestMovie *movie, int32_t number, const char *name) {
	char *path = memory_format("members/d6/images/%s.bmp", name);
	Blob *file = corpus_file(path);
	Surface source, pixels = test_movie_pixels(movie, number);
	Palette palette = palette_of(movie, number);
	assert_true(bmp_to_surface(blob_bytes(file), &source, &(Error){ 0 }));
	Rect content = image_content(&(Picture){ .pixels = &source });
	assert_int_equal(pixels.width, rect_width(content));
	assert_int_equal(pixels.height, rect_height(content));
	for (Point at = { 0, 0 }; at.y < pixels.height; at.y++) {
		for (at.x = 0; at.x < pixels.width; at.x++) {
			uint32_t pixel = pixels_get(&pixels, at);
			Color found = pixels.format == PIXEL_COLOR ? pixel : palette.colors[pixel];
			assert_int_equal(
			    found, pixels_get(&source, (Point){ content.left + at.x, content.top + at.y }));
		}
	}
	surface_free(&source);
	surface_free(&pixels);
	blob_release(file);
	free(path);
}

static void later_bitmaps_equal_their_sources(void **state) {
	(void)state;
	static const char *const sources[] = {
		[3] = "65x85_smile_16colors",      [4] = "65x85_smile_256colors",
		[5] = "65x85_smile_24bit_colors",  [6] = "65x85_smile_16colors",
		[7] = "65x85_smile_24bit_colors",  [8] = "65x85_smile_24bit_colors",
		[14] = "65x85_smile_16colors",     [15] = "65x85_smile_256colors",
		[16] = "65x85_smile_24bit_colors", [29] = "5x2_pink_small",
		[30] = "500x300_pink_large",
	};
	TestMovie movie = test_movie_open(corpus_file("members/d6/images.dir"));
	for (size_t number = 0; number < COUNT_OF(sources); number++) {
		if (sources[number])
			assert_has_colors_of(&movie, (int32_t)number, sources[number]);
	}
	container_release(movie.container);
}

/* Members 1 to 20 have every index of a palette, and Director made 21 to 40 of them at 32 bits. */
static void built_in_palettes_equal_directors(void **state) {
	(void)state;
	enum { PALETTE_COUNT = 20, MAC_16 = 11, WINDOWS_4_16 = 18 };
	TestMovie movie = test_movie_open(corpus_file("members/d6/predefined_palettes.dir"));
	for (int32_t number = 1; number <= PALETTE_COUNT; number++) {
		if (number == MAC_16 || number == WINDOWS_4_16)
			continue; /* These keep the colours of the Mac and of Director 4. */
		Palette palette = palette_of(&movie, number);
		Surface indices = test_movie_pixels(&movie, number);
		Surface colors = test_movie_pixels(&movie, number + PALETTE_COUNT);
		assert_true(indices.width > 0 && indices.width == colors.width);
		for (int32_t i = 0; i < indices.width * indices.height; i++) {
			Point at = { i % indices.width, i / indices.width };
			assert_int_equal(palette.colors[pixels_get(&indices, at)], pixels_get(&colors, at));
		}
		surface_free(&indices);
		surface_free(&colors);
	}
	container_release(movie.container);
}

/* The member keeps the PNG that it was imported from, as well. */
static void alpha_equals_that_of_the_imported_file(void **state) {
	(void)state;
	TestMovie movie = test_movie_open(corpus_file("members/d10/Images/ImgCast.cst"));
	MemberRecord member = test_movie_member(&movie, 1, NULL);
	const uint32_t tag = FOURCC('e', 'd', 'i', 'M');
	Bytes file;
	Error error;
	Surface source, pixels = test_movie_pixels(&movie, 1);
	assert_true(container_read(movie.container,
	                           container_find_owned(movie.container, member.chunk, tag), tag, &file,
	                           &error));
	assert_true(picture_file_decode(file, &source, &error));
	assert_true(member.bitmap.uses_alpha && image_has_alpha(&source));
	Surface wanted = image_extract_alpha(&source), found = image_extract_alpha(&pixels);
	assert_bytes(blob_bytes(found.pixels), blob_bytes(wanted.pixels));
	surface_free(&wanted);
	surface_free(&found);
	surface_free(&source);
	surface_free(&pixels);
	container_release(movie.container);
}

static void a_sound_equals_its_source(void **state) {
	(void)state;
	TestMovie movie = test_movie_open(corpus_file("members/d4/sound/d4sn0001/d4sn0001.DIR"));
	Blob *wav = corpus_file("members/d4/sound/d4sn0001/sound.wav");
	Bytes media;
	SoundRecord ours, source;
	Error error;
	assert_int_equal(test_movie_member(&movie, 1, &media).type, MEMBER_SOUND);
	assert_true(sound_decode(media, &ours, &error));
	assert_true(sound_file_decode(blob_bytes(wav), &source, &error));
	assert_int_equal(ours.frames, 11192);
	assert_int_equal(ours.rate, source.rate);
	assert_int_equal(ours.encoding, source.encoding);
	assert_bytes(ours.samples, source.samples);
	blob_release(wav);
	container_release(movie.container);
}

int main(void) {
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(every_file_opens_and_its_bitmaps_decode),
		cmocka_unit_test(our_checksum_is_directors),
		cmocka_unit_test(every_director_4_and_5_movie_survives_writing),
		cmocka_unit_test(every_later_score_survives_writing),
		cmocka_unit_test(frames_between_keyframes_are_stored),
		cmocka_unit_test(a_film_loop_names_other_casts_through_links),
		cmocka_unit_test(a_member_has_its_history),
		cmocka_unit_test(bitmaps_equal_their_sources),
		cmocka_unit_test(later_bitmaps_equal_their_sources),
		cmocka_unit_test(built_in_palettes_equal_directors),
		cmocka_unit_test(alpha_equals_that_of_the_imported_file),
		cmocka_unit_test(a_sound_equals_its_source),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
