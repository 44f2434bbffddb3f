/* A movie or external cast in memory, to be changed and written. Whatever is not replaced keeps its
 * bytes, chunks that nothing here understands included. It owns all its data. */
#ifndef DIRECTOR_FORMAT_DOCUMENT_H
#define DIRECTOR_FORMAT_DOCUMENT_H

#include "engines/director/format/font_map.h"
#include "engines/director/format/members/member.h"
#include "engines/director/format/scripts/script.h"

typedef struct {
	uint32_t tag;
	Blob *contents;
} DocumentChunk;

typedef ARRAY(DocumentChunk) DocumentChunks;

typedef struct {
	CastTable table; /* Without its texts and slots. Writing works out an internal cast's range. */
	Buffer name, path;     /* With a path it is external, and has none of what follows. */
	ScriptContext scripts; /* Members refer to these by their script id. */
	DocumentChunks chunks; /* Such as its fonts. The movie has them where the two are one owner. */
	/* By number less one: the member's record, then its media. None for an empty slot. */
	ARRAY(DocumentChunks) members;
} DocumentCast;

typedef struct {
	bool big_endian;
	MovieConfig config;
	DocumentChunks chunks; /* The movie's own, such as its score. */
	bool lists_casts;      /* Director 4's movies and external casts have one cast and no list. */
	ARRAY(DocumentCast) casts;
} MovieDocument;

/* A movie with one empty cast and no score; with an empty stage, an external cast. */
MovieDocument document_new(const MovieConfig *config);
/* Fails, leaving nothing to free, after Director 5 or where anything would be lost. */
bool document_load(Container *container, MovieDocument *document, Error *error);
void document_free(MovieDocument *document);

/* Casts count from 1. The pointers are valid until the next is added. */
DocumentCast *document_add_cast(MovieDocument *document) __attribute__((returns_nonnull));
static inline DocumentCast *document_cast(const MovieDocument *document, int32_t number) {
	return &document->casts.items[number - 1];
}

/* Adds or replaces a member, from 1 to MEMBER_NUMBER_LIMIT. With NULL for the media, which the
 * encoders in bitmap.h, styled_text.h, sound.h and score.h make, it keeps what it has. */
void document_set_member(DocumentCast *cast, int32_t number, const MemberRecord *member,
                         const Bytes *media);
/* Adds or replaces one of a member's chunks. Its 'CASt' must come first. */
void document_set_member_chunk(DocumentCast *cast, int32_t number, uint32_t tag, Bytes contents);
void document_erase_member(DocumentCast *cast, int32_t number);
/* Holds a script that was compiled with `scripts.names`, and returns its script id. */
uint32_t document_add_script(DocumentCast *cast, ScriptRecord *script);
/* Adds or replaces one of the movie's own chunks: 'VWSC', 'VWLB', 'VWTL' or 'VWFI'. */
void document_set_chunk(MovieDocument *document, uint32_t tag, Bytes contents);
void document_set_fonts(MovieDocument *document, int32_t cast, const FontRecord *fonts,
                        size_t count);

/* Appends the file. The same document always gives the same bytes. */
bool document_write(const MovieDocument *document, Buffer *out, Error *error);

#endif
