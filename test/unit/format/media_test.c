/* The decoders against bytes written out by hand. */
#include <stdlib.h>

#include "engines/director/format/containers/container_write.h"
#include "engines/director/format/font_map.h"
#include "engines/director/format/members/bitmap.h"
#include "engines/director/format/members/sound.h"
#include "engines/director/format/members/styled_text.h"
#include "engines/director/format/score/score.h"
#include "test/support/movie_fixture.h"
#include "test/support/test.h"

static MemberRecord bitmap_of(int32_t width, int32_t height, uint8_t depth, uint16_t pitch) {
	return (MemberRecord){ .rect = { 0, 0, width, height },
		                   .bitmap = { .depth = depth, .pitch = pitch } };
}

/* The pixels must also survive being encoded. */
static void assert_decodes(MemberRecord member, Bytes media, Bytes expected) {
	Surface pixels, again;
	Buffer encoded = { 0 };
	Error error;
	assert_true(bitmap_decode(&member, media, &pixels, &error));
	assert_bytes(blob_bytes(pixels.pixels), expected);
	assert_true(bitmap_encode(&member, &pixels, &encoded, &error));
	assert_true(bitmap_decode(&member, buffer_bytes(&encoded), &again, &error));
	assert_bytes(blob_bytes(again.pixels), expected);
	buffer_free(&encoded);
	surface_free(&again);
	surface_free(&pixels);
}

static void indexed_bitmaps(void **state) {
	(void)state;
	assert_decodes(bitmap_of(3, 2, 1, 2), LITERAL("\xa0\0\x40\0"), LITERAL("\xff\0\xff\0\xff\0"));
	assert_decodes(bitmap_of(4, 1, 2, 2), LITERAL("\x1b\0"), LITERAL("\0\1\2\3"));
	assert_decodes(bitmap_of(3, 1, 4, 2), LITERAL("\x1f\x70"), LITERAL("\1\x0f\7"));
	assert_decodes(bitmap_of(3, 2, 8, 4), LITERAL("\xfc\x09\2\1\2\0"),
	               LITERAL("\x09\x09\x09\x09\1\2"));
	/* Packed, this row is exactly as long as it is plain. */
	assert_decodes(bitmap_of(4, 1, 8, 4), LITERAL("\5\5\5\6"), LITERAL("\5\5\5\6"));
}

static void color_bitmaps_are_planar_only_when_packed(void **state) {
	(void)state;
	const Color colors[] = { 0xffff0000, 0xff0084ff };
	const Bytes expected = { (const uint8_t *)colors, sizeof colors };
	assert_decodes(bitmap_of(2, 1, 16, 4), LITERAL("\x7c\0\x02\x1f"), expected);
	assert_decodes(bitmap_of(2, 1, 16, 4), LITERAL("\3\x7c\x02\0\x1f"), expected);
	assert_decodes(bitmap_of(2, 1, 32, 8), LITERAL("\0\xff\0\0\0\0\x84\xff"), expected);
	assert_decodes(bitmap_of(2, 1, 32, 8), LITERAL("\7\0\0\xff\0\0\x84\0\xff"), expected);
}

static void assert_bad_bitmap(MemberRecord member, const char *cause) {
	Surface pixels;
	Error error;
	assert_false(bitmap_decode(&member, LITERAL("\xfd\1"), &pixels, &error));
	assert_string_equal(error.message, cause);
}

static void impossible_bitmaps(void **state) {
	(void)state;
	assert_bad_bitmap(bitmap_of(4, 1, 7, 4), "its depth, 7 bits, is unknown");
	assert_bad_bitmap(bitmap_of(5, 1, 8, 4), "its size, 5 by 1 in rows of 4 bytes, is impossible");
	assert_bad_bitmap(bitmap_of(4, 2, 8, 4), "its pixels are cut short");
}

static void style_runs_start_at_zero_and_rise(void **state) {
	(void)state;
	StyleRecord runs[] = { { .start = 1, .size = 9 },
		                   { .start = 3, .size = 10 },
		                   { .start = 3, .size = 11 },
		                   { .start = 2, .size = 12 },
		                   { .start = 5, .size = 13 } };
	StyledTextRecord text = { LITERAL("Hello"), { runs, COUNT_OF(runs), 0 } };
	Buffer media = { 0 };
	Error error;
	styled_text_encode(&text, &media);
	assert_true(styled_text_decode(buffer_bytes(&media), &text, &error));
	assert_int_equal(text.runs.count, 2);
	assert_int_equal(text.runs.items[0].start, 0);
	assert_int_equal(text.runs.items[1].start, 3);
	assert_int_equal(text.runs.items[1].size, 11);
	free(text.runs.items);
	buffer_free(&media);
}

static void fonts_cross_platforms_by_the_movies_rules(void **state) {
	(void)state;
	const FontRecord fonts[] = { { 20, PLATFORM_MAC, LITERAL("Times") },
		                         { 300, PLATFORM_MAC, LITERAL("Zapf Dingbats") } };
	Buffer table = { 0 }, file = { 0 };
	ContainerPlan plan = { 0 };
	Error error;
	font_map_encode(fonts, COUNT_OF(fonts), &table);
	container_plan_add(&plan, FOURCC('F', 'm', 'a', 'p'), CHUNK_OWNER_MOVIE, buffer_bytes(&table));
	container_plan_add(&plan, FOURCC('V', 'W', 'F', 'M'), CHUNK_OWNER_MOVIE,
	                   LITERAL("\0\1\0\x63\3Old"));
	container_plan_add(
	    &plan, FOURCC('F', 'X', 'm', 'p'), CHUNK_OWNER_MOVIE,
	    LITERAL("; Mac:Times => Win:Wrong\r\nMac:times => Win:\"Times New Roman\" 14=>12 "
	            "18=>14\rMac:\"Zapf Dingbats\"=>Win:Wingdings Map None\nMac: => Win: 128=>1"));
	assert_true(container_write(&plan, true, &file, &error));
	Blob *blob = blob_from_buffer(&file);
	Container *container = fixture_open(blob);
	FontMap map;
	assert_true(font_map_read(container, &(MovieConfig){ 0 }, &(CastTable){ 0 }, &map, &error));
	MappedFont font = font_map_resolve(&map, 20, 18, PLATFORM_WINDOWS);
	assert_bytes(font.name, LITERAL("Times New Roman"));
	assert_int_equal(font.size, 14);
	assert_int_equal(font.characters[128], 1);
	assert_int_equal(font.characters[0x8e], 0xe9); /* No rule: the same letter, e with an acute. */
	font = font_map_resolve(&map, 300, 18, PLATFORM_WINDOWS);
	assert_bytes(font.name, LITERAL("Wingdings"));
	assert_null(font.characters);
	assert_int_equal(font_map_resolve(&map, 20, 18, PLATFORM_MAC).size, 18);
	assert_bytes(font_map_resolve(&map, 99, 9, PLATFORM_MAC).name, LITERAL("Old"));
	assert_bytes(font_map_resolve(&map, 4, 9, PLATFORM_MAC).name, LITERAL("Monaco"));
	font_map_free(&map);
	container_release(container);
	blob_release(blob);
	free(plan.items);
	buffer_free(&table);
}

static void a_standard_sound_header(void **state) {
	(void)state;
	const Bytes media = LITERAL("\0\1\0\1\0\5\0\0\0\x80\0\1\x80\x51\0\0\0\0\0\x14"
	                            "\0\0\0\0\0\0\0\6\x56\xee\x8b\xa3\0\0\0\1\0\0\0\5\0\x3c"
	                            "uvwxyz");
	SoundRecord sound;
	Error error;
	assert_true(sound_decode(media, &sound, &error));
	assert_int_equal(sound.rate, 22255);
	assert_int_equal(sound.encoding, PCM_U8);
	assert_int_equal(sound.loop_start, 1);
	assert_int_equal(sound.loop_end, 5);
	assert_bytes(sound.samples, LITERAL("uvwxyz"));
	assert_true(sound_decode(bytes_slice(media, 0, media.size - 2), &sound, &error));
	assert_int_equal(sound.loop_start, 0);
	assert_int_equal(sound.loop_end, 4);
}

static void aiff_samples_are_signed(void **state) {
	(void)state;
	const Bytes file =
	    LITERAL("FORM\0\0\0\0AIFFNAME\0\0\0\1x\0COMM\0\0\0\x12\0\1\0\0\0\2\0\x08"
	            "\x40\x0d\xac\x44\0\0\0\0\0\0SSND\0\0\0\x0b\0\0\0\1\0\0\0\0?\x7f\x80");
	SoundRecord sound;
	Buffer media = { 0 };
	Error error;
	assert_true(sound_file_decode(file, &sound, &error));
	assert_int_equal(sound.rate, 22050);
	Blob *holder = blob_copy(file);
	assert_true(sound_file_decode(blob_bytes(holder), &sound, &error));
	Pcm pcm = sound_to_pcm(&sound, holder);
	assert_true(pcm.is_signed);
	assert_bytes(bytes_slice(blob_bytes(pcm.blob), pcm.offset, pcm.frames), LITERAL("\x7f\x80"));
	assert_true(sound_encode(&sound, &media, &error));
	assert_true(sound_decode(buffer_bytes(&media), &sound, &error));
	assert_bytes(sound.samples, LITERAL("\xff\0"));
	for (size_t size = 0; size < file.size - 2; size++)
		assert_false(sound_file_decode(bytes_slice(file, 0, size), &sound, &error));
	blob_release(pcm.blob);
	buffer_free(&media);
}

static void frames_build_on_those_before(void **state) {
	(void)state;
	const Bytes media =
	    LITERAL("\0\0\0\x44\0\0\0\x14\0\0\0\0\0\4\0\x14\0\x32\0\0"
	            "\0\x22\0\4\0\2\x82\4\x87\x33"
	            "\0\x14\0\x3c\0\1\xff\0\x13\xe0\0\7\0\x14\xff\xf6\0\2\0\3\0\x09\x80\x7f"
	            "\0\2"
	            "\0\x0c\0\6\0\x44\0\x15\0\1\0\2");
	ScoreRecord score;
	Error error;
	assert_true(score_record_decode(media, 404, NULL, &score, &error));
	assert_int_equal(score.frame_count, 3);
	const MainChannels *channels = score_record_main(&score, 2);
	assert_int_equal(channels->tempo.kind, TEMPO_WAIT_SOUND);
	assert_int_equal(channels->tempo.value, 1);
	assert_int_equal(channels->transition.type, 51);
	assert_int_equal(channels->transition.duration_ms, 500);
	const SpriteRecord *sprite = score_record_sprite(&score, 2, 2);
	assert_ptr_equal(sprite, score_record_sprite(&score, 1, 2));
	assert_true(sprite->trails && sprite->stretch && sprite->moveable && sprite->blends);
	assert_int_equal(sprite->ink, 32);
	assert_int_equal(sprite->line_size, 2);
	assert_int_equal(sprite->position.x, -10);
	assert_int_equal(sprite->width, 3);
	assert_int_equal(sprite->script.number, 9);
	assert_int_equal(score_record_sprite(&score, 3, 2)->position.y, 21);
	assert_int_equal(score_record_sprite(&score, 3, 2)->member.number, 7);
	assert_int_equal(score_record_sprite(&score, 4, 2)->type, SPRITE_TYPE_NONE);
	score_record_free(&score);
}

int main(void) {
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(indexed_bitmaps),
		cmocka_unit_test(color_bitmaps_are_planar_only_when_packed),
		cmocka_unit_test(impossible_bitmaps),
		cmocka_unit_test(style_runs_start_at_zero_and_rise),
		cmocka_unit_test(fonts_cross_platforms_by_the_movies_rules),
		cmocka_unit_test(a_standard_sound_header),
		cmocka_unit_test(aiff_samples_are_signed),
		cmocka_unit_test(frames_build_on_those_before),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
