/* The Codecs service, on clips that the ffmpeg program makes. */
#include <stdlib.h>
#include <zlib.h>

#include "backends/files/disk.h"
#include "backends/video/codecs.h"
#include "common/sound_decoder.h"
#include "common/writer.h"
#include "engines/director/cast/sound_member.h"
#include "test/support/scratch.h"
#include "test/support/test.h"

enum { FRAME_COUNT = 30, ATOM_HEADER_SIZE = 8 };

#define SOURCE "-f lavfi -i 'testsrc=s=64x48:r=25:d=1.2[out0];sine=r=22050:d=1.2[out1]' "

/* Runs ffmpeg, whose arguments end where the file's name is to follow, and reads what it wrote. */
static Blob *ffmpeg(const char *arguments, const char *name) {
	char *path = path_join(getenv("MATINEE_SCRATCH"), name);
	char *command = memory_format("cd \"$MATINEE_SCRATCH\" && ffmpeg -nostdin -v error -y %s %s",
	                              arguments, name);
	assert_int_equal(system(command), 0);
	Error error;
	Blob *file = disk_read(path, &error);
	assert_non_null(file);
	Blob *copy = blob_copy(blob_bytes(file));
	blob_release(file);
	free(command);
	free(path);
	return copy;
}

/* Takes the data. */
static VideoFile *open_clip(Codecs *codecs, Blob *data, Bytes header) {
	Error error;
	VideoFile *file = codecs->open(codecs, data, header, &error);
	blob_release(data);
	if (!file)
		fail_msg("%s", error.message);
	return file;
}

static uint32_t frame_checksum(Codecs *codecs, TrackDecoder *decoder, size_t sample) {
	const VideoFrame *frame = codecs->frame(decoder, sample);
	assert_non_null(frame);
	uint8_t row[64 * RGB_SIZE];
	assert_int_equal(frame->pixels.width * RGB_SIZE, sizeof row);
	uLong checksum = 0;
	for (int32_t y = 0; y < frame->pixels.height; y++) {
		surface_row_to_rgb(&frame->pixels, &frame->palette, y, row);
		checksum = crc32(checksum, row, sizeof row);
	}
	return (uint32_t)checksum;
}

/* Plays the first track through, and closes the file once seeking has given the same. */
static void play_and_seek(Codecs *codecs, VideoFile *file, size_t count, uint32_t *checksums) {
	assert_int_equal(file->tracks[0].samples.count, count);
	TrackDecoder *decoder = codecs->start(file, 0);
	size_t changes = 0;
	for (size_t i = 0; i < count; i++) {
		checksums[i] = frame_checksum(codecs, decoder, i);
		changes += i > 0 && checksums[i] != checksums[i - 1];
	}
	assert_true(changes > count / 2);
	for (size_t i = count; i-- > 0;)
		assert_int_equal(frame_checksum(codecs, decoder, i), checksums[i]);
	for (size_t i = 0; i < count; i++)
		assert_int_equal(frame_checksum(codecs, decoder, i * 13 % count),
		                 checksums[i * 13 % count]);
	codecs->stop(decoder);
	codecs->close(file);
}

static void seeking_gives_what_playing_gives(void **state) {
	static const char *const clips[][2] = {
		{ SOURCE "-c:v cinepak -max_strips 1 -max_extra_cb_iterations 0 -g 8 -an", "cinepak.mov" },
		{ SOURCE "-c:v rpza -an", "rpza.mov" },
		{ SOURCE "-c:v msvideo1 -g 8 -an", "video1.avi" },
		{ SOURCE "-c:v mpeg1video -bf 2 -g 9 -an", "mpeg.mpg" },
		{ SOURCE "-vf 'split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1' "
		         "-c:v rawvideo -an",
		  "palettes.avi" },
	};
	for (size_t i = 0; i < COUNT_OF(clips); i++) {
		VideoFile *file = open_clip(*state, ffmpeg(clips[i][0], clips[i][1]), (Bytes){ 0 });
		assert_int_equal(file->duration, FRAME_COUNT * VIDEO_SECOND / 25);
		uint32_t checksums[FRAME_COUNT];
		play_and_seek(*state, file, FRAME_COUNT, checksums);
	}
}

/* ffmpeg writes it last. */
static Bytes movie_atom(const Blob *file) {
	Reader r = reader_big_endian(blob_bytes(file));
	for (size_t size; (size = reader_u32(&r)) < reader_left(&r);)
		reader_skip(&r, size - sizeof(uint32_t));
	return bytes_slice(blob_bytes(file), r.pos - sizeof(uint32_t), SIZE_MAX);
}

static void append_compressed(Buffer *out, Bytes movie) {
	uint8_t packed[4096];
	uLongf size = sizeof packed;
	assert_int_equal(compress(packed, &size, movie.data, movie.size), Z_OK);
	const uint32_t words[] = { (uint32_t)size + 40,
		                       FOURCC('m', 'o', 'o', 'v'),
		                       (uint32_t)size + 32,
		                       FOURCC('c', 'm', 'o', 'v'),
		                       12,
		                       FOURCC('d', 'c', 'o', 'm'),
		                       FOURCC('z', 'l', 'i', 'b'),
		                       (uint32_t)size + 12,
		                       FOURCC('c', 'm', 'v', 'd'),
		                       (uint32_t)movie.size };
	for (size_t i = 0; i < COUNT_OF(words); i++)
		writer_u32(&(Writer){ out, true }, words[i]);
	buffer_append(out, (Bytes){ packed, size });
}

static void quicktime_headers_and_edits(void **state) {
	enum { CUT_FRAMES = 5 };
	Codecs *codecs = *state;
	Blob *whole = ffmpeg(SOURCE "-c:v qtrle -g 8 -an", "whole.mov");
	uint32_t expected[FRAME_COUNT], found[FRAME_COUNT];
	play_and_seek(codecs, open_clip(codecs, blob_retain(whole), (Bytes){ 0 }), FRAME_COUNT,
	              expected);

	Bytes movie = movie_atom(whole);
	Buffer media = { 0 };
	buffer_append(&media, bytes_slice(blob_bytes(whole), 0, whole->size - movie.size));
	Blob *bare = blob_copy(buffer_bytes(&media));
	memset(bare->data, 0xff, ATOM_HEADER_SIZE);
	Error error;
	assert_null(codecs->open(codecs, bare, (Bytes){ 0 }, &error));
	assert_contains(error.message, "lost its header");
	play_and_seek(codecs, open_clip(codecs, bare, movie), FRAME_COUNT, found);
	assert_memory_equal(found, expected, sizeof found);

	append_compressed(&media, movie);
	play_and_seek(codecs, open_clip(codecs, blob_from_buffer(&media), (Bytes){ 0 }), FRAME_COUNT,
	              found);
	assert_memory_equal(found, expected, sizeof found);

	VideoFile *cut =
	    open_clip(codecs, ffmpeg("-ss 0.2 -i whole.mov -c copy", "cut.mov"), (Bytes){ 0 });
	assert_int_equal(cut->duration, VIDEO_SECOND);
	play_and_seek(codecs, cut, FRAME_COUNT - CUT_FRAMES, found);
	assert_memory_equal(found, expected + CUT_FRAMES, (FRAME_COUNT - CUT_FRAMES) * sizeof *found);
	blob_release(whole);
}

/* The last packet may be padded, or cut. */
static void assert_same_sound(const Pcm *sound, Blob *expected) {
	size_t size = sound->frames * sizeof(int16_t) * sound->channels;
	assert_in_range(size, expected->size * 9 / 10, expected->size);
	assert_memory_equal(sound->blob->data, expected->data, size);
	blob_release(expected);
}

static void a_sound_track_is_the_same_in_pieces(void **state) {
	Codecs *codecs = *state;
	VideoFile *file =
	    open_clip(codecs, ffmpeg(SOURCE "-vn -ac 2 -c:a adpcm_ima_qt", "ima.mov"), (Bytes){ 0 });
	TrackDecoder *decoder = codecs->start(file, 0);
	codecs->sound(decoder, VIDEO_SECOND / 3);
	assert_same_sound(codecs->sound(decoder, file->duration), ffmpeg("-i ima.mov -f s16le", "raw"));
	codecs->stop(decoder);
	codecs->close(file);
}

/* Takes both blobs. */
static void assert_sound_file_decodes(Codecs *codecs, Blob *file, Blob *expected) {
	Clip clip;
	Error error;
	assert_true(clip_from_file(file, &clip, &error));
	SoundDecoder *decoder = sound_decoder_new(&clip.sound, codecs);
	assert_same_sound(sound_decoder_reach(decoder, UINT32_MAX), expected);
	sound_decoder_free(decoder);
	clip_free(&clip);
	blob_release(file);
}

static void microsoft_adpcm_in_a_wav(void **state) {
	Blob *file = ffmpeg(SOURCE "-vn -ac 2 -c:a adpcm_ms", "ms.wav");
	assert_sound_file_decodes(*state, file, ffmpeg("-i ms.wav -f s16le", "raw"));
}

/* Nothing here encodes MACE, but any bytes are a sound in it. */
static void mace_in_an_aiff(void **state) {
	enum { CODEC_AT = 50 };
	for (const char *ratio = "36"; *ratio; ratio++) {
		Blob *file = ffmpeg(SOURCE "-vn -c:a pcm_mulaw", "mace.aiff");
		assert_memory_equal(file->data + CODEC_AT, "ulaw", 4);
		memcpy(file->data + CODEC_AT, (char[]){ 'M', 'A', 'C', *ratio }, 4);
		char *path = path_join(getenv("MATINEE_SCRATCH"), "mace.aiff");
		Error error;
		assert_true(disk_write(path, blob_bytes(file), &error));
		free(path);
		assert_sound_file_decodes(*state, file, ffmpeg("-i mace.aiff -f s16le", "raw"));
	}
}

/* ffmpeg decodes the whole file in order, with the conversion that the service asks for. */
static void odd_clips_show_what_ffmpeg_shows(void **state) {
	static const char *const clips[][2] = {
		{ SOURCE "-c:v mpeg4 -bf 2 -g 9 -an", "reordered.avi" },
		{ SOURCE "-c:v mpeg1video -bf 2 -g 9 -an -f mpeg1video", "bare.mpg" },
	};
	for (size_t i = 0; i < COUNT_OF(clips); i++) {
		uint32_t checksums[FRAME_COUNT];
		play_and_seek(*state, open_clip(*state, ffmpeg(clips[i][0], clips[i][1]), (Bytes){ 0 }),
		              FRAME_COUNT, checksums);
		char *arguments = memory_format("-i %s -fps_mode passthrough -pix_fmt rgb24 -f rawvideo "
		                                "-sws_flags neighbor+bitexact+accurate_rnd+full_chroma_int",
		                                clips[i][1]);
		Blob *shown = ffmpeg(arguments, "raw");
		size_t size = shown->size / FRAME_COUNT;
		for (size_t frame = 0; frame < FRAME_COUNT; frame++)
			assert_int_equal(checksums[frame], crc32_z(0, shown->data + frame * size, size));
		blob_release(shown);
		free(arguments);
	}
}

static void white_is_white_in_quicktimes_16_bits(void **state) {
	Codecs *codecs = *state;
	VideoFile *file = open_clip(
	    codecs,
	    ffmpeg("-f lavfi -i color=white:s=4x2:d=0.04,format=rgb24 -c:v rawvideo -pix_fmt rgb555be",
	           "white.mov"),
	    (Bytes){ 0 });
	TrackDecoder *decoder = codecs->start(file, 0);
	assert_int_equal(*(const Color *)surface_row(&codecs->frame(decoder, 0)->pixels, 0),
	                 0xffffffff);
	codecs->stop(decoder);
	codecs->close(file);
}

static void six_channels_of_doubles_are_mixed_down(void **state) {
	Codecs *codecs = *state;
	VideoFile *file = open_clip(
	    codecs, ffmpeg(SOURCE "-vn -af 'pan=5.1|FC=c0' -c:a pcm_f64be", "six.mov"), (Bytes){ 0 });
	TrackDecoder *decoder = codecs->start(file, 0);
	assert_same_sound(codecs->sound(decoder, file->duration),
	                  ffmpeg("-i six.mov -ac 2 -f s16le", "raw"));
	codecs->stop(decoder);
	codecs->close(file);
}

static void an_mp3_goes_on_after_a_gap_and_a_change_of_rate(void **state) {
	(void)state;
	enum { SECTOR_SIZE = 2048 };
	Blob *parts[] = { ffmpeg(SOURCE "-vn -ar 44100 -write_xing 0 -id3v2_version 0", "high.mp3"),
		              blob_new(SECTOR_SIZE),
		              ffmpeg(SOURCE "-vn -write_xing 0 -id3v2_version 0", "low.mp3") };
	MpegFacts high, low, joined;
	assert_true(mpeg_measure(blob_bytes(parts[0]), &high));
	assert_true(mpeg_measure(blob_bytes(parts[2]), &low));
	Buffer file = { 0 };
	for (size_t i = 0; i < COUNT_OF(parts); i++) {
		buffer_append(&file, blob_bytes(parts[i]));
		blob_release(parts[i]);
	}
	assert_true(mpeg_measure(buffer_bytes(&file), &joined));
	assert_int_equal(joined.rate, 44100);
	assert_int_equal(joined.frames, high.frames + 2 * low.frames);
	buffer_free(&file);
}

static int load(void **state) {
	Codecs *codecs = *state = codecs_create(NULL);
	return !codecs->load(codecs);
}

static int unload(void **state) {
	codecs_destroy(*state);
	return 0;
}

int main(void) {
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(seeking_gives_what_playing_gives),
		cmocka_unit_test(quicktime_headers_and_edits),
		cmocka_unit_test(a_sound_track_is_the_same_in_pieces),
		cmocka_unit_test(microsoft_adpcm_in_a_wav),
		cmocka_unit_test(mace_in_an_aiff),
		cmocka_unit_test(odd_clips_show_what_ffmpeg_shows),
		cmocka_unit_test(white_is_white_in_quicktimes_16_bits),
		cmocka_unit_test(six_channels_of_doubles_are_mixed_down),
		cmocka_unit_test(an_mp3_goes_on_after_a_gap_and_a_change_of_rate),
	};
	return cmocka_run_group_tests(tests, load, unload);
}
