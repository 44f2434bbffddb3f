#include "backends/files/discs/tracks.h"
#include "test/support/memory_files.h"
#include "test/support/scratch.h"

/* After `header`, each sector starts with a number, counted from `first`, and is otherwise 0. */
static void add_sectors(FileSystem *files, const char *path, Bytes header, uint8_t first,
                        size_t count) {
	Buffer file = { 0 };
	buffer_append(&file, header);
	for (size_t i = 0; i < count; i++)
		*buffer_extend(&file, CD_SECTOR_SIZE) = (uint8_t)(first + i);
	memory_files_add(files, path, buffer_bytes(&file));
	buffer_free(&file);
}

static void assert_disc(FileSystem *files, const char *sheet, const char *table,
                        const char *sectors) {
	memory_files_add(files, "disc.cue", bytes_of_text(sheet));
	Tracks tracks = { 0 };
	Error error;
	assert_true(tracks_open(&tracks, files, "disc.cue", false, &error));
	Buffer seen = { 0 };
	for (size_t i = 0; i < tracks.table.count; i++) {
		const DiscTrack *track = &tracks.table.items[i];
		buffer_printf(&seen, "%u%s:%u+%u ", track->number, track->is_audio ? "a" : "", track->start,
		              track->length);
	}
	assert_string_equal(buffer_text(&seen), table);
	buffer_free(&seen);
	Blob *samples = tracks_read_audio(&tracks, 1, 10, &error);
	for (size_t at = 0; at < samples->size; at += CD_SECTOR_SIZE)
		buffer_printf(&seen, "%d ", samples->data[at] | samples->data[at + 1] << 8);
	assert_string_equal(buffer_text(&seen), sectors);
	buffer_free(&seen);
	blob_release(samples);
	tracks_free(&tracks);
	files->ops->destroy(files);
}

static void gaps_move_the_tracks_of_one_file(void **state) {
	(void)state;
	FileSystem *files = memory_files_new();
	add_sectors(files, "disc.bin", (Bytes){ 0 }, 1, 8);
	assert_disc(
	    files,
	    "REM renamed since\nFILE \"OLD NAME.BIN\" BINARY\nTRACK 01 MODE1/2352\nINDEX 01 00:00:00\n"
	    "TRACK 02 AUDIO\nPREGAP 00:00:02\nINDEX 01 00:00:03\n"
	    "TRACK 03 AUDIO\nINDEX 00 00:00:05\nINDEX 01 00:00:06\n",
	    "1:0+3 2a:5+2 3a:8+2 ", "0 0 0 0 4 5 0 7 8 0 ");
}

static void tracks_may_have_files_of_their_own(void **state) {
	(void)state;
	static const uint8_t wave[] = "RIFF\0\0\0\0WAVEJUNK\2\0\0\0..data\0\0\0";
	FileSystem *files = memory_files_new();
	add_sectors(files, "Track 1.bin", (Bytes){ 0 }, 1, 2);
	add_sectors(files, "Track 2.bin", (Bytes){ 0 }, 20, 3);
	add_sectors(files, "sound/3.wav", (Bytes){ wave, sizeof wave }, 30, 2);
	add_sectors(files, "4.raw", (Bytes){ 0 }, 1, 1);
	assert_disc(files,
	            "FILE track 1.bin BINARY\nTRACK 01 MODE2/2352\nINDEX 01 00:00:00\n"
	            "FILE \"D:\\rips\\Track 2.bin\" BINARY\nTRACK 02 AUDIO\nINDEX 00 00:00:00\nINDEX "
	            "01 00:00:01\n"
	            "FILE \"Sound\\3.wav\" WAVE\nTRACK 03 AUDIO\nINDEX 01 00:00:00\n"
	            "FILE \"4.raw\" MOTOROLA\nTRACK 04 AUDIO\nINDEX 01 00:00:00\n",
	            "1:0+2 2a:3+2 3a:5+2 4a:7+1 ", "0 0 21 22 30 31 256 0 0 0 ");
}

static void a_long_text_is_no_cue_sheet(void **state) {
	(void)state;
	Buffer text = { 0 };
	buffer_append_text(&text, "FILE a.bin BINARY\nTRACK 01 AUDIO\n");
	assert_true(cue_sheet_recognise(buffer_bytes(&text)));
	buffer_extend(&text, CUE_SHEET_LIMIT);
	assert_false(cue_sheet_recognise(buffer_bytes(&text)));
	buffer_free(&text);
}

int main(void) {
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(gaps_move_the_tracks_of_one_file),
		cmocka_unit_test(tracks_may_have_files_of_their_own),
		cmocka_unit_test(a_long_text_is_no_cue_sheet),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
