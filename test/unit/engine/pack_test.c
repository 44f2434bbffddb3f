#include <stdlib.h>

#include "engines/director/format/font_map.h"
#include "engines/director/format/members/bitmap.h"
#include "engines/director/format/members/sound.h"
#include "engines/director/format/members/styled_text.h"
#include "engines/director/format/score/score.h"
#include "test/support/drawing.h"
#include "test/support/movie_fixture.h"
#include "test/support/test.h"

static TestMovie packed(const char *manifest) {
	return test_movie_open(fixture_pack(manifest));
}

static Palette palette_of(const TestMovie *movie, int32_t number) {
	Bytes media;
	Palette palette;
	test_movie_member(movie, number, &media);
	assert_int_equal(clut_decode(media, &palette), PALETTE_SIZE);
	return palette;
}

static void settings(void **state) {
	(void)state;
	TestMovie movie =
	    packed("[movie]\nsize = 320,200\ntempo = 24\npalette = windows\ncolor = #000000\n"
	           "platform = mac\ndepth = 16\nframes = 7\nremap-palettes = yes");
	assert_true(rect_equal(movie.config.stage, (Rect){ 0, 0, 320, 200 }));
	assert_int_equal(movie.config.version, 404);
	assert_int_equal(movie.config.tempo, 24);
	assert_int_equal(movie.config.palette.number, -101);
	assert_int_equal(movie.config.stage_color, 255);
	assert_int_equal(movie.config.platform, PLATFORM_MAC);
	assert_int_equal(movie.config.color_depth, 16);
	assert_false(movie.config.is_protected);
	FileInfo info;
	int32_t frames;
	Error error;
	assert_true(file_info_read(movie.container, &info, &error) && info.remap_palettes);
	assert_true(score_count_frames(movie.container, 404, &frames, &error));
	assert_int_equal(frames, 7);
	container_release(movie.container);
}

static void a_derived_palette_keeps_white_for_transparency(void **state) {
	(void)state;
	static const Color expected[] = { 0xffff0000, 0xff00ff00, 0xff0000ff, 0xffffffff,
		                              0xfffefefe, 0xff000000, 0xffff0000, 0xffff0000 };
	TestMovie movie = packed("[palette P]\nkeep = #123456\n[bitmap]\nfile = dot.png\npalette = P");
	Palette palette = palette_of(&movie, 1);
	Surface pixels = test_movie_pixels(&movie, 2);
	assert_int_equal(palette.colors[1], 0xff123456);
	for (int32_t i = 0; i < 8; i++)
		assert_int_equal(palette.colors[test_pixel(&pixels, i % 4, i / 4)], expected[i]);
	assert_int_equal(test_pixel(&pixels, 3, 0), 0);
	assert_int_equal(test_pixel(&pixels, 1, 1), 255);
	surface_free(&pixels);
	container_release(movie.container);
}

static void too_many_colors_are_merged(void **state) {
	(void)state;
	TestMovie movie = packed("[movie]\npalette = 1\n[palette]\n[bitmap]\nfile = ramp.png");
	Palette palette = palette_of(&movie, 1);
	Surface pixels = test_movie_pixels(&movie, 2);
	for (int32_t i = 0; i < 32 * 32; i++) {
		Color color = palette.colors[test_pixel(&pixels, i % 32, i / 32)];
		assert_in_range(abs(color_red(color) - i % 32 * 8), 0, 12);
		assert_in_range(abs(color_green(color) - i / 32 * 8), 0, 12);
	}
	surface_free(&pixels);
	container_release(movie.container);
}

static void sheets_are_cut_into_members(void **state) {
	(void)state;
	TestMovie movie =
	    packed("[palette P]\ncolors = #ffffff #ff0000\ncolors = #00ff00 #0000ff #eeeeee\n"
	           "[bitmap Dot]\nnumber = 10\nfile = dot.png\ncell = 2 1\ncount = 3\n"
	           "palette = P\nregistration = -1 5\n"
	           "[bitmap]\nfile = dot.png\ncell = 2 2\nnames = Left half, Right\ndepth = 1");
	const char *const pictures[] = { "12|", "3.|", "4#|" };
	for (int32_t i = 0; i < 3; i++) {
		Surface pixels = test_movie_pixels(&movie, 10 + i);
		assert_picture(&pixels, pictures[i]);
		surface_free(&pixels);
	}
	MemberRecord third = test_movie_member(&movie, 12, NULL);
	assert_bytes(third.info.name, LITERAL("Dot 3"));
	assert_int_equal(third.bitmap.registration.x, -1);
	assert_bytes(test_movie_member(&movie, 13, NULL).info.name, LITERAL("Left half"));
	assert_int_equal(movie.cast.last, 14);
	container_release(movie.container);
}

static void fields_have_styles_and_the_platforms_encoding(void **state) {
	(void)state;
	TestMovie movie =
	    packed("[field Caf\xc3\xa9]\ntext = Caf\xc3\xa9\ntext = \" two \"\nfont-size = 9\n"
	           "run = 6 font=\"Courier New\" style=bold,shadow font-size=18 color=#ff0000\n"
	           "align = right\nbox = scroll\nsize = 80 20\nborder = 2\nwrap = no");
	Bytes media;
	MemberRecord member = test_movie_member(&movie, 1, &media);
	assert_bytes(member.info.name, LITERAL("Caf\x8e"));
	assert_int_equal(member.field.alignment, FIELD_RIGHT);
	assert_int_equal(member.field.box, FIELD_SCROLL);
	assert_int_equal(member.field.box_height, 20);
	assert_int_equal(member.field.text_height, 12 + 24);
	assert_int_equal(member.field.border, 2);
	assert_false(member.field.word_wrap);
	StyledTextRecord text;
	FontMap fonts;
	Error error;
	assert_true(styled_text_decode(media, &text, &error));
	assert_true(font_map_read(movie.container, &movie.config, &movie.cast, &fonts, &error));
	assert_bytes(text.text, LITERAL("Caf\xe9\r two "));
	const StyleRecord *run = &text.runs.items[1];
	assert_int_equal(run->start, 5);
	assert_int_equal(run->face, FACE_BOLD | FACE_SHADOW);
	assert_int_equal(run->color, 0xffff0000);
	assert_bytes(font_map_resolve(&fonts, run->font_id, 18, PLATFORM_WINDOWS).name,
	             LITERAL("Courier New"));
	font_map_free(&fonts);
	free(text.runs.items);
	container_release(movie.container);
}

static void other_members(void **state) {
	(void)state;
	TestMovie movie =
	    packed("[sound]\nfile = beep.wav\nloop = yes\nloop-points = 2 6\npurge = never\n"
	           "[video]\nlink = C:\\MOV\\A.MOV\nrate = 12\nloop = yes\npaused = yes\n"
	           "[picture]\nfile = art.pct\n[linked-movie]\nlink = B\nscripts = yes\nloop = no\n"
	           "[shape]\nkind = line\nrising = yes\nline-size = 3\n"
	           "[film-loop]\nsprite 1 1..2 = 5 at=10,20 to=40,20");
	Bytes media;
	SoundRecord sound;
	Error error;
	MemberInfo info = test_movie_member(&movie, 1, &media).info;
	assert_true(info.sound_loops && info.purge_priority == 0);
	assert_true(sound_decode(media, &sound, &error));
	assert_true(sound.channels == 2 && sound.loop_start == 2 && sound.loop_end == 6);
	assert_bytes(bytes_slice(sound.samples, 0, 4), LITERAL("\0\1\0\2"));
	MemberRecord video = test_movie_member(&movie, 2, NULL);
	assert_bytes(video.info.folder, LITERAL("C:\\MOV\\"));
	assert_bytes(video.info.file_name, LITERAL("A.MOV"));
	assert_true(video.playback.loops && video.playback.paused_at_start && video.playback.video);
	assert_true(video.playback.rate == VIDEO_RATE_FIXED && video.playback.frame_rate == 12);
	assert_true(rect_equal(test_movie_member(&movie, 3, NULL).rect, (Rect){ 0, 0, 30, 20 }));
	PlaybackRecord linked = test_movie_member(&movie, 4, NULL).playback;
	assert_true(linked.scripts && !linked.loops);
	ShapeRecord shape = test_movie_member(&movie, 5, NULL).shape;
	assert_true(shape.kind == SHAPE_KIND_LINE && shape.line_rises && shape.line_size == 3);
	assert_true(rect_equal(test_movie_member(&movie, 6, NULL).rect, (Rect){ 10, 20, 72, 52 }));
	container_release(movie.container);
}

static void the_score(void **state) {
	(void)state;
	TestMovie movie =
	    packed("[bitmap Big dot]\nfile = dot.png\n[script S]\nkind = score\n[markers]\nthe-end = "
	           "8\nintro = 3\n"
	           "[score]\nsprite 2 intro.. = \"big DOT\" at=0,10 to=40,-10 ink=matte blend=25 "
	           "trails script=S\n"
	           "sprite 2 the-end.. = 1 size=8,8\nscript the-end+2 = S\ntempo 1 = delay 3\n"
	           "tempo 2 = wait video 48\ntransition intro-1 = 23 duration=750 changing-area\n"
	           "palette 4..6 = vivid cycle=3,200 over-time fade=white\nsound 2 1 = 500");
	ScoreRecord score;
	Error error;
	assert_true(score_record_read(movie.container, 404, &score, &error));
	assert_int_equal(score.frame_count, 10);
	assert_int_equal(score_record_sprite(&score, 2, 2)->type, SPRITE_TYPE_NONE);
	const SpriteRecord *sprite = score_record_sprite(&score, 6, 2);
	assert_true(sprite->position.x == 30 && sprite->position.y == -5 && sprite->width == 4);
	assert_true(sprite->ink == 8 && sprite->trails && !sprite->stretch &&
	            sprite->script.number == 2);
	assert_int_equal(sprite->transparency, 0xbf); /* As Director 4 stores a blend of 25. */
	sprite = score_record_sprite(&score, 10, 2);
	assert_true(sprite->stretch && sprite->position.x == 4 && sprite->height == 8);
	const MainChannels *first = score_record_main(&score, 1),
	                   *second = score_record_main(&score, 2);
	assert_true(first->tempo.kind == TEMPO_DELAY && first->tempo.value == 3);
	assert_true(first->sounds[1].number == 500 && second->sounds[1].number == 0);
	assert_true(second->tempo.kind == TEMPO_WAIT_VIDEO && second->tempo.value == 48);
	assert_true(second->transition.duration_ms == 750 && second->transition.changing_area_only);
	const PaletteRecord *palette = &score_record_main(&score, 5)->palette;
	assert_true(palette->member.number == -5 && palette->frame_count == 3 && palette->over_time);
	assert_true(palette->cycles && palette->last_color == 200 &&
	            palette->fade == PALETTE_FADE_WHITE);
	assert_int_equal(score_record_main(&score, 10)->script.number, 2);
	score_record_free(&score);
	container_release(movie.container);
}

static void untidy_text_gives_the_same_bytes(void **state) {
	(void)state;
	Blob *clean =
	    fixture_pack("[movie]\ntempo = 9\n[shape Box]\nkind = oval\n[score]\nsprite 1 1..2 = Box");
	Blob *untidy =
	    fixture_pack("\xef\xbb\xbf# Title\r\n\r\n  [ MOVIE ] ; "
	                 "stage\r\n\tTempo\xc2\xa0=\xc2\xa0\"9\" # slow\r[Shape  Box]\n"
	                 "\n    KIND =\tOval ; round\n[score]\n Sprite  1\t1 .. 2 =  BOX\n\n");
	assert_bytes(blob_bytes(untidy), blob_bytes(clean));
	blob_release(untidy);
	blob_release(clean);
}

static void mistakes_name_their_line(void **state) {
	(void)state;
	static const char *const cases[][2] = {
		{ "", "movie.ini: it has no [section]" },
		{ "tempo = 1", "movie.ini:1: \"tempo\" comes before any [section]" },
		{ "[movie]\n[shape]\n\nnonsense\n[shape]",
		  "movie.ini:4: expected [section] or key = value" },
		{ "[movie]\n[shape", "movie.ini:2: expected [section] or key = value" },
		{ "[movie]\n\xff", "movie.ini:2: this is not UTF-8 text; save the file as UTF-8" },
		{ "[sprite]", "movie.ini:1: unknown section [sprite]" },
		{ "[movie]\n[movie]", "movie.ini:2: [movie] is already on line 1" },
		{ "[movie]\nspeed = 1", "movie.ini:2: \"speed\" means nothing in this [movie]" },
		{ "[movie]\ntempo = 1\ntempo = 2", "movie.ini:3: \"tempo\" is given twice" },
		{ "[movie]\ntempo = 0",
		  "movie.ini:2: tempo: expected a whole number from 1 to 120, not \"0\"" },
		{ "[movie]\nplatform = x", "movie.ini:2: platform: expected mac or windows, not \"x\"" },
		{ "[movie]\npalette = 9\ncolor = #ffffff",
		  "movie.ini:3: the colours of palette 9 are not in this movie" },
		{ "[bitmap]", "movie.ini:1: [bitmap] needs file = ..." },
		{ "[bitmap]\nfile = x.png", "movie.ini:2: \"x.png\": no such file" },
		{ "[sound]\nfile = ../beep.wav",
		  "movie.ini:2: \"../beep.wav\": it lies outside the manifest's folder" },
		{ "[sound]\nfile = dot.png",
		  "movie.ini:2: \"dot.png\": not a WAV, AIFF, AU, Shockwave Audio or MP3 file" },
		{ "[bitmap]\nfile = dot.png\ncell = 3 1",
		  "movie.ini:3: cells of 3 by 1 do not fill a PNG of 4 by 2" },
		{ "[shape]\n[shape]\nnumber = 1", "movie.ini:2: member 1 is already made on line 1" },
		{ "[field]\ntext = \xe2\x98\x83",
		  "movie.ini:2: U+2603 is not in Windows-1252, which this movie stores" },
		{ "[field]\nfile = dot.png", "dot.png:1: this is not UTF-8 text; save the file as UTF-8" },
		{ "[script]\nlingo = on go\n\nlingo = put 1 +\nlingo = end",
		  "movie.ini:4: Operand expected" },
		{ "[score]\nsprite 1 1 = Ghost", "movie.ini:2: no member is named \"Ghost\"" },
		{ "[shape A]\n[shape a]\n[score]\nsprite 1 1 = A",
		  "movie.ini:4: members 1 and 2 are both named \"A\"" },
		{ "[shape A]\n[score]\nsound 1 1 = A", "movie.ini:3: \"A\" is a shape, not a sound" },
		{ "[score]\nsprite 1 1 = 5 inc=8", "movie.ini:2: unknown option \"inc\"" },
		{ "[score]\nscript 5..2 = 1", "movie.ini:2: the frames run backwards, from 5 to 2" },
		{ "[score]\nscript 1..5 = 1\nscript 5 = 2",
		  "movie.ini:3: frame 5 of this channel is already filled on line 2" },
		{ "[film-loop A]\nsprite 1 1 = A",
		  "movie.ini:2: a film loop can show only earlier film loops" },
	};
	for (size_t i = 0; i < COUNT_OF(cases); i++) {
		Error error;
		assert_null(fixture_try_pack(cases[i][0], &error));
		assert_string_equal(error.message, cases[i][1]);
	}
}

/* Dropping each byte in turn reaches most of the ways in which a line can be wrong. */
static void a_damaged_manifest_packs_a_sound_movie_or_is_refused(void **state) {
	(void)state;
	static const char manifest[] =
	    "[movie]\npalette=P\n[palette P]\nkeep=#102030\n[bitmap B]\nfile=dot.png\ncell=2 "
	    "1\nnames=a,b\n"
	    "[field F]\ntext=ab\nrun=2 style=bold\n[film-loop L]\nsprite 1 1..2=a\n[tiles]\n1=a 0 0 1 "
	    "1\n"
	    "[markers]\nm=2\n[score]\nsprite 1 m..m+1=L at=1,2 color=#ffffff\ntempo m..=wait sound 1\n";
	blob_release(fixture_pack(manifest));
	for (size_t i = 0; i < sizeof manifest - 1; i++) {
		char *damaged = memory_format("%.*s%s", (int)i, manifest, manifest + i + 1);
		Error error;
		Blob *movie = fixture_try_pack(damaged, &error);
		Buffer digest = { 0 };
		assert_true(movie ? fixture_digest(movie, &digest, &error)
		                  : strncmp(error.message, "movie.ini:", strlen("movie.ini:")) == 0);
		buffer_free(&digest);
		blob_release(movie);
		free(damaged);
	}
}

int main(void) {
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(settings),
		cmocka_unit_test(a_derived_palette_keeps_white_for_transparency),
		cmocka_unit_test(too_many_colors_are_merged),
		cmocka_unit_test(sheets_are_cut_into_members),
		cmocka_unit_test(fields_have_styles_and_the_platforms_encoding),
		cmocka_unit_test(other_members),
		cmocka_unit_test(the_score),
		cmocka_unit_test(untidy_text_gives_the_same_bytes),
		cmocka_unit_test(mistakes_name_their_line),
		cmocka_unit_test(a_damaged_manifest_packs_a_sound_movie_or_is_refused),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
