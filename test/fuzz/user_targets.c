/* Files that people type, and files that Matinee writes for them. */
#include <stdio.h>
#include <stdlib.h>
#include <zlib.h>

#include "base/library/setting_lines.h"
#include "base/play/recording/recording.h"
#include "base/play/state/state_body.h"
#include "base/play/state/state_file.h"
#include "common/checksum.h"
#include "common/writer.h"
#include "engines/director/detection/scummvm_dump.h"
#include "engines/director/detection/web_page.h"
#include "engines/director/tools/pack.h"
#include "test/fuzz/fuzz.h"
#include "test/support/memory_files.h"
#include "test/support/movie_fixture.h"

/* No mutation survives the checksum at a state file's end, so it is put right. */
static void read_as_state_file(Bytes input) {
	Buffer file = { 0 };
	buffer_append(&file, bytes_slice(input, 0, input.size - sizeof(uint32_t)));
	writer_u32(&(Writer){ &file, true }, checksum_add(0, buffer_bytes(&file)));
	State state;
	if (state_file_read(&(GameSource){ .engine = &director_engine }, buffer_bytes(&file),
	                    &(Setup){ 0 }, &state, NULL, &(Error){ 0 }))
		snapshot_free(&state.snapshot);
	buffer_free(&file);
}

/* Nor does one survive inflation. */
static void read_as_state_body(Bytes input) {
	Buffer packed = { 0 };
	uLongf packed_size = compressBound(input.size);
	if (compress2(buffer_extend(&packed, packed_size), &packed_size, input.data, input.size,
	              Z_NO_COMPRESSION) != Z_OK)
		abort();
	Snapshot file = { 0 }, loaded = { 0 };
	Serializer s = serializer_saving(&file);
	Section section = sync_begin(&s, FOURCC('B', 'O', 'D', 'Y'), 1);
	sync_u32(&s, &(uint32_t){ (uint32_t)input.size });
	sync_bytes(&s, (Bytes){ packed.data, packed_size });
	sync_end(&s, section);
	s = serializer_loading(&file);
	state_body_load(&s, &loaded, &(Error){ 0 });
	snapshot_free(&loaded);
	snapshot_free(&file);
	buffer_free(&packed);
}

static void run_state_file(Bytes input) {
	read_as_state_file(input);
	read_as_state_body(input);
}

static void sow_state_file(const Sample *sample, Seeds *seeds) {
	seeds_add_file(seeds, sample, "state");
}

const FuzzTarget fuzz_state_file = { "state-file", run_state_file, sow_state_file };

/* The input is a snapshot's fields, then the movie that it is of, then the snapshot's blobs. */
static void run_state(Bytes input) {
	Error error;
	Snapshot snapshot = { 0 };
	buffer_append(&snapshot.fields, fuzz_take_part(&input));
	FuzzStage stage = fuzz_stage_new(fuzz_take_part(&input));
	while (input.size > 0)
		ARRAY_PUSH(snapshot.blobs, blob_copy(fuzz_take_part(&input)));
	Game *game = director_engine.restore(&stage.host, &stage.options, &snapshot, &error);
	if (game)
		fuzz_play_on(&stage, game, NULL, 0);
	fuzz_stage_free(&stage);
	snapshot_free(&snapshot);
}

static void sow_snapshot(const Sample *sample, Game *game, Seeds *seeds) {
	Snapshot snapshot = { 0 };
	director_engine.save(game, &snapshot);
	Buffer *seed = seeds_add(seeds, NULL);
	seed_add_part(seed, buffer_bytes(&snapshot.fields));
	seed_add_part(seed, sample->bytes);
	for (size_t i = 0; i < snapshot.blobs.count; i++)
		seed_add_part(seed, blob_bytes(snapshot.blobs.items[i]));
	snapshot_free(&snapshot);
}

/* The earliest stops fall inside the first handlers. */
static void sow_state(const Sample *sample, Seeds *seeds) {
	static const uint64_t stops_us[] = { 20, 300, 40000, 400000 };
	FuzzStage stage = fuzz_stage_new(sample->bytes);
	Error error;
	Game *game =
	    sample->container ? director_engine.open(&stage.host, &stage.options, &error) : NULL;
	for (size_t i = 0; game && i < COUNT_OF(stops_us); i++) {
		while (director_engine.run(game, &(InputQueue){ 0 }, stops_us[i]) == RUN_STEP)
			continue;
		sow_snapshot(sample, game, seeds);
	}
	if (game)
		director_engine.close(game);
	fuzz_stage_free(&stage);
}

const FuzzTarget fuzz_state = { "state", run_state, sow_state };

static void run_recording(Bytes input) {
	Recording recording;
	Error error;
	recording_parse(&recording, "input", input, &error);
	recording_free(&recording);
}

static void sow_recording(const Sample *sample, Seeds *seeds) {
	seeds_add_file(seeds, sample, "recording input");
}

const FuzzTarget fuzz_recording = { "recording", run_recording, sow_recording };

static void run_manifest(Bytes input) {
	FileSystem *files = fixture_assets();
	memory_files_add(files, "movie.ini", input);
	Buffer movie = { 0 };
	Error error;
	pack_movie(files, "", &movie, &error);
	buffer_free(&movie);
	files->ops->destroy(files);
}

static void sow_manifest(const Sample *sample, Seeds *seeds) {
	seeds_add_file(seeds, sample, "ini source");
}

const FuzzTarget fuzz_manifest = { "manifest", run_manifest, sow_manifest };

static void run_page(Bytes input) {
	Parameters parameters = { 0 };
	web_page_read(input, &parameters);
	parameters_free(&parameters);
}

static void sow_page(const Sample *sample, Seeds *seeds) {
	seeds_add_file(seeds, sample, "htm html");
}

const FuzzTarget fuzz_page = { "page", run_page, sow_page };

static void check_quirks(const Entries *entries) {
	for (size_t i = 0; i < entries->list.count; i++) {
		const Entry *entry = &entries->list.items[i];
		PlaySettings settings = { 0 };
		setting_lines_read(&entries->sources.items[entry->source], entry_section(entries, entry),
		                   LINES_OF_ONE_GAME, entry_key_describes, &settings, &(Error){ 0 });
	}
}

static void run_detection(Bytes input) {
	Entries entries = { 0 };
	Buffer imported = { 0 };
	Error error;
	if (entries_add(&entries, "games.ini", input, &error))
		check_quirks(&entries);
	if (scummvm_dump_import("dump", input, &entries, &imported, &(ImportCounts){ 0 }, &error) &&
	    !entries_add(&entries, "imported.ini", buffer_bytes(&imported), &error)) {
		fprintf(stderr, "what was imported does not load: %s\n", error.message);
		abort();
	}
	buffer_free(&imported);
	entries_free(&entries);
}

static void sow_detection(const Sample *sample, Seeds *seeds) {
	seeds_add_file(seeds, sample, "entries dat");
}

const FuzzTarget fuzz_detection = { "detection", run_detection, sow_detection };
