/* The fuzzing targets. Each takes any bytes and must neither crash, leak nor hang. README.md tells
 * how to run them. */
#ifndef TEST_FUZZ_FUZZ_H
#define TEST_FUZZ_FUZZ_H

#include "engines/director/format/cast_table.h"
#include "engines/director/format/members/member.h"
#include "engines/engine.h"

enum { SEEDS_OF_A_KIND = 2 }; /* From one sample. */

typedef ARRAY(Buffer) Seeds;

/* A sample file. `container` is NULL unless it is a movie, a cast or a projector. */
typedef struct {
	const char *name;
	Bytes bytes;
	Container *container;
	MovieConfig config;
	CastList casts;
} Sample;

typedef struct {
	const char *name;
	void (*run)(Bytes input);
	/* Adds the inputs that can be made from a sample, if any. */
	void (*sow)(const Sample *sample, Seeds *seeds);
} FuzzTarget;

/* NULL after the last. */
const FuzzTarget *fuzz_target(size_t index);
const FuzzTarget *fuzz_target_named(const char *name);
void fuzz_sow(const FuzzTarget *target, const char *name, Blob *file, Seeds *seeds);
void seeds_free(Seeds *seeds);

/* Cuts the bytes short, or changes a few, in a way that only the seed decides. */
void fuzz_mutate(Buffer *input, uint32_t seed);

/* An input of several parts has a mark between them, so a part can grow and shrink freely. */
Bytes fuzz_take_part(Bytes *input);
/* 0 where nothing is left. */
uint8_t fuzz_take_byte(Bytes *input);
/* Both the version and the platform, in one byte. The stage is small. */
MovieConfig fuzz_take_config(Bytes *input);
/* Starts a seed with that byte, or with nothing where `config` is NULL. */
Buffer *seeds_add(Seeds *seeds, const MovieConfig *config);
void seed_add_part(Buffer *seed, Bytes part);
/* `extensions` are as in "ini txt". The second adds such a sample as it is. */
bool sample_has_extension(const Sample *sample, const char *extensions);
void seeds_add_file(Seeds *seeds, const Sample *sample, const char *extensions);

typedef void (*MemberVisitor)(const Sample *sample, const MemberRecord *member, Seeds *seeds);
void sample_visit_members(const Sample *sample, MemberVisitor visit, Seeds *seeds);
/* Empty where the member has no such chunk. */
Bytes sample_owned_chunk(const Sample *sample, uint32_t owner, uint32_t tag);

/* fuzz_play.c: a host that shows and keeps nothing, for a game with one movie. */
typedef struct {
	Host host;
	GameOptions options;
} FuzzStage;

FuzzStage fuzz_stage_new(Bytes movie);
void fuzz_stage_free(FuzzStage *stage);
/* Plays a little with a click, a key and these lines of Lingo. The state that it reaches must load
 * again. It closes the game. */
void fuzz_play_on(const FuzzStage *stage, Game *game, const char *const *lines, size_t count);
void fuzz_play(Bytes movie, const char *const *lines, size_t count);

extern const FuzzTarget fuzz_editor, fuzz_container, fuzz_projector, fuzz_movie, fuzz_cast,
    fuzz_score, fuzz_bitmap, fuzz_text, fuzz_font, fuzz_sound, fuzz_bytecode, fuzz_lingo,
    fuzz_state, fuzz_state_file, fuzz_notation, fuzz_recording, fuzz_manifest, fuzz_page, fuzz_disc,
    fuzz_detection;

#endif
