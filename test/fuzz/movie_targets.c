/* Whole files, and movies that are built round one member or one score. */
#include <stdlib.h>

#include "common/reader.h"
#include "common/writer.h"
#include "engines/director/format/containers/container_write.h"
#include "engines/director/format/containers/movie_file.h"
#include "engines/director/format/score/score.h"
#include "engines/director/tools/info.h"
#include "test/fuzz/fuzz.h"

static void sow_movie(const Sample *sample, Seeds *seeds) {
	if (sample->container)
		buffer_append(seeds_add(seeds, NULL), sample->bytes);
}

static void run_container(Bytes input) {
	FuzzStage stage = fuzz_stage_new(input);
	Error error;
	json_decref(info_describe(stage.host.files, stage.options.start, "game", &error));
	fuzz_stage_free(&stage);
}

const FuzzTarget fuzz_container = { "container", run_container, sow_movie };

static void run_projector(Bytes input) {
	Blob *file = blob_copy(input);
	ProjectorMovies movies;
	Error error;
	if (movie_file_kind(input) == MOVIE_FILE_PROJECTOR && projector_read(file, &movies, &error)) {
		projector_movies_free(&movies);
		run_container(input);
	}
	blob_release(file);
}

static void sow_projector(const Sample *sample, Seeds *seeds) {
	if (movie_file_kind(sample->bytes) == MOVIE_FILE_PROJECTOR)
		sow_movie(sample, seeds);
}

const FuzzTarget fuzz_projector = { "projector", run_projector, sow_projector };

static void run_movie(Bytes input) {
	fuzz_play(input, NULL, 0);
}

const FuzzTarget fuzz_movie = { "movie", run_movie, sow_movie };

/* `member` is a member's record, then for each of its chunks a part that starts with the tag. */
static void play_built(const MovieConfig *config, Bytes score, Bytes member,
                       const char *const *lines, size_t count) {
	ContainerPlan plan = { 0 };
	Buffer settings = { 0 }, slots = { 0 }, movie = { 0 };
	config_encode(config, (Bytes){ 0 }, &settings);
	container_plan_add(&plan, config_tag(config->version), CHUNK_OWNER_MOVIE,
	                   buffer_bytes(&settings));
	container_plan_add(&plan, FOURCC('V', 'W', 'S', 'C'), CHUNK_OWNER_MOVIE, score);
	ChunkId owner =
	    container_plan_add(&plan, FOURCC('C', 'A', 'S', 't'), CHUNK_NONE, fuzz_take_part(&member));
	writer_u32(&(Writer){ &slots, true }, owner);
	container_plan_add(&plan, FOURCC('C', 'A', 'S', '*'), CHUNK_OWNER_MOVIE, buffer_bytes(&slots));
	while (member.size > 0) {
		Reader r = reader_big_endian(fuzz_take_part(&member));
		uint32_t tag = reader_u32(&r);
		container_plan_add(&plan, tag, owner, reader_bytes(&r, reader_left(&r)));
	}
	Error error;
	if (container_write(&plan, config->platform == PLATFORM_MAC, &movie, &error))
		fuzz_play(buffer_bytes(&movie), lines, count);
	free(plan.items);
	buffer_free(&settings);
	buffer_free(&slots);
	buffer_free(&movie);
}

static void run_cast(Bytes input) {
	static const char *const lines[] = { "puppetSound 1", "puppetPalette 1",
		                                 "put the text of cast 1", "duplicate cast 1" };
	MovieConfig config = fuzz_take_config(&input);
	SpriteRecord sprite = { SPRITE_TYPE_MEMBER,     { 1, 1 },    .fore_color = UINT8_MAX,
		                    .position = { 10, 10 }, .width = 30, .height = 20 };
	sprite.ink = fuzz_take_byte(&input);
	sprite.stretch = sprite.ink & 0x80;
	sprite.ink &= 0x3f;
	ScoreRecord score = { .frame_count = 1 };
	score_record_set_sprite(&score, 1, 1, &sprite);
	Buffer frames = { 0 };
	score_record_encode(&score, config.version, NULL, &frames);
	play_built(&config, buffer_bytes(&frames), input, lines, COUNT_OF(lines));
	buffer_free(&frames);
	score_record_free(&score);
}

static void sow_member(const Sample *sample, const MemberRecord *member, Seeds *seeds) {
	Bytes record;
	Error error;
	if (!container_read(sample->container, member->chunk, FOURCC('C', 'A', 'S', 't'), &record,
	                    &error))
		return;
	Buffer *seed = seeds_add(seeds, &sample->config);
	buffer_append_byte(seed, 0);
	seed_add_part(seed, record);
	size_t count;
	const ChunkKey *keys = container_owned(sample->container, member->chunk, &count);
	for (size_t i = 0; i < count; i++) {
		if (keys[i].tag == FOURCC('T', 'h', 'u', 'm'))
			continue;
		writer_u32(&(Writer){ seed, true }, keys[i].tag);
		seed_add_part(seed, sample_owned_chunk(sample, member->chunk, keys[i].tag));
	}
}

static void sow_cast(const Sample *sample, Seeds *seeds) {
	sample_visit_members(sample, sow_member, seeds);
}

const FuzzTarget fuzz_cast = { "cast", run_cast, sow_cast };

static void run_score(Bytes input) {
	static const char *const lines[] = { "go the lastFrame" };
	MovieConfig config = fuzz_take_config(&input);
	MemberRecord shape = member_record_default(MEMBER_SHAPE);
	Buffer member = { 0 };
	member_encode(&shape, &(CastTable){ .version = config.version, .number = 1 }, &member);
	play_built(&config, input, buffer_bytes(&member), lines, COUNT_OF(lines));
	buffer_free(&member);
}

static void sow_score(const Sample *sample, Seeds *seeds) {
	Bytes score;
	Error error;
	if (sample->container &&
	    container_read_optional(sample->container, FOURCC('V', 'W', 'S', 'C'), &score, &error))
		buffer_append(seeds_add(seeds, &sample->config), score);
}

const FuzzTarget fuzz_score = { "score", run_score, sow_score };
