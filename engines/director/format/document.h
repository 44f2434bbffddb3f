/* A Director 4 movie in memory, to be changed and written. Whatever is not replaced keeps its
 * bytes, chunks that nothing here understands included. It owns all its data. */
#ifndef DIRECTOR_FORMAT_DOCUMENT_H
#define DIRECTOR_FORMAT_DOCUMENT_H

#include "engines/director/format/member.h"
#include "engines/director/format/script.h"

typedef struct {
	uint32_t tag;
	Blob *contents;
} DocumentChunk;

typedef ARRAY(DocumentChunk) DocumentChunks;

typedef struct {
	bool big_endian;
	MovieConfig config;    /* Writing works out the range of members. */
	ScriptContext scripts; /* Members refer to these by their script id. */
	DocumentChunks chunks; /* The movie's own, such as its score. */
	/* By number less one: the member's record, then its media. None for an empty slot. */
	ARRAY(DocumentChunks) members;
} MovieDocument;

/* A movie with no members and no score. */
MovieDocument document_new(const MovieConfig *config);
/* Fails, leaving nothing to free, for a later version or where anything would be lost. */
bool document_load(Container *container, MovieDocument *document, Error *error);
void document_free(MovieDocument *document);

/* Adds or replaces a member, from 1 to MEMBER_NUMBER_LIMIT. With NULL for the media, which the
 * encoders in bitmap.h, styled_text.h, sound.h and score.h make, it keeps what it has. */
void document_set_member(MovieDocument *document, int32_t number, const MemberRecord *member,
                         const Bytes *media);
void document_erase_member(MovieDocument *document, int32_t number);
/* Gives `to` the record and media of `from`. */
void document_copy_member(MovieDocument *document, int32_t from, int32_t to);
/* Holds a script that was compiled with `scripts.names`, and returns its script id. */
uint32_t document_add_script(MovieDocument *document, ScriptRecord *script);
/* Adds or replaces one of the movie's own chunks: 'VWSC', 'VWLB', 'VWTL', 'Fmap' or 'VWFI'. */
void document_set_chunk(MovieDocument *document, uint32_t tag, Bytes contents);

/* Appends the file. The same document always gives the same bytes. */
bool document_write(const MovieDocument *document, Buffer *out, Error *error);

#endif
