/* Director files made in memory, and a way to compare what they hold. */
#ifndef TEST_SUPPORT_MOVIE_FIXTURE_H
#define TEST_SUPPORT_MOVIE_FIXTURE_H

#include "common/file_system.h"
#include "engines/director/format/score/score.h"

/* The bytes of a string literal, zeros included. */
#define LITERAL(text) ((Bytes){ (const uint8_t *)(text), sizeof(text) - 1 })

/* What a manifest can use: "dot.png", 4 by 2 with the rows red, green, blue, clear and white,
 * black, red, red; "ramp.png", 32 by 32 in 1024 colours; "beep.wav", 8 frames of 16-bit stereo
 * that count up from 1; and "art.pct", 30 by 20. */
FileSystem *fixture_assets(void);
/* Packs a manifest over those files. NULL on failure. */
Blob *fixture_try_pack(const char *manifest, Error *error);
Blob *fixture_pack(const char *manifest);
/* A movie with most kinds of member and every channel of the score. */
Blob *fixture_movie(const char *platform);
/* Fails the test where the file does not open. */
Container *fixture_open(Blob *file);

/* A movie in other wrappings. A projector is of Director 4 for Windows; its movies' names are
 * paths on the author's machine. */
Blob *fixture_afterburner(Blob *movie);
/* With so many more chunks, which claim 256 MiB each and could give 200. */
Blob *fixture_afterburner_bomb(Blob *movie, size_t count);
Blob *fixture_projector(Blob *const *movies, const char *const *names, size_t count);

/* Decodes everything in a file, and appends it in a form that is equal only for equal movies. */
bool fixture_digest(Blob *file, Buffer *digest, Error *error);
/* Appends all that a score says, and frees it. */
void fixture_digest_score(ScoreRecord *score, Buffer *out);
void assert_same_movie(Blob *expected, Blob *actual);

/* An open movie and its first cast. Release its container. */
typedef struct {
	Container *container;
	MovieConfig config;
	CastTable cast;
} TestMovie;

/* Takes over the caller's hold on the file. */
TestMovie test_movie_open(Blob *file);
/* `media` may be NULL. */
MemberRecord test_movie_member(const TestMovie *movie, int32_t number, Bytes *media);
Surface test_movie_pixels(const TestMovie *movie, int32_t number);

void assert_bytes(Bytes actual, Bytes expected);

#endif
