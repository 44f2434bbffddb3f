/* A movie or cast file as numbered, tagged chunks: RIFX, its byte-swapped twin XFIR, and the
 * compressed Afterburner form of both. Tags always read as written here, such as 'CASt'. What is
 * inside a chunk is big-endian whatever the container's order, except where a reader says so. */
#ifndef DIRECTOR_FORMAT_CONTAINER_H
#define DIRECTOR_FORMAT_CONTAINER_H

#include "common/blob.h"
#include "common/error.h"

typedef struct Container Container;

/* A chunk's place in the file's map. Other chunks refer to it by this number. */
typedef uint32_t ChunkId;

enum {
	CHUNK_NONE = 0,
	/* Owns the movie's own chunks and, unless a cast list says otherwise, its cast's. */
	CHUNK_OWNER_MOVIE = 1024,
	CHUNK_SIZE_LIMIT = 1 << 28,
	/* How many times over a file may use its bytes. A sound one uses each once, and a scratch adds
	 * little, but without a limit a small file could ask for any amount of work. */
	SHARING_LIMIT = 8,
};

typedef enum {
	CONTAINER_MOVIE,
	CONTAINER_CAST,      /* An external cast that says so; most are marked as movies. */
	CONTAINER_PROJECTOR, /* The list of the files inside a projector. */
} ContainerKind;

/* What container_read leaves a chunk encoded in. */
typedef enum {
	CHUNK_PLAIN,
	CHUNK_SHOCKWAVE_AUDIO, /* A sound's header, then MPEG audio. */
	CHUNK_FOREIGN,         /* Made by some other Xtra, such as the one for font maps. */
} ChunkEncoding;

/* One row of the key table: `owner` is a member's 'CASt' chunk, a cast's id or the movie. */
typedef struct {
	uint32_t owner, tag;
	ChunkId id;
} ChunkKey;

/* Whether a container starts here. */
bool container_recognise(Bytes bytes);
/* Opens the container at `offset`, and holds the file. See movie_file.h for a file that may be
 * a projector. A failure's message does not name the file. */
Container *container_open(Blob *file, size_t offset, Error *error);
/* Both accept NULL. */
Container *container_retain(Container *container);
void container_release(Container *container);

bool container_is_big_endian(const Container *container);
bool container_is_afterburner(const Container *container);
/* A movie of Director 2 or 3, presented as the chunks of Director 4 with its scripts as text. */
bool container_is_old(const Container *container);

/* Ids run from 0 to below this. */
size_t container_chunk_count(const Container *container);
/* 0 where the id is unused or out of range. */
uint32_t container_tag(const Container *container, ChunkId id);
ChunkEncoding container_encoding(const Container *container, ChunkId id);

/* The chunk's contents without its header, valid while the container lives. Fails where the
 * chunk is missing, has another tag or is damaged. */
bool container_read(Container *container, ChunkId id, uint32_t tag, Bytes *contents, Error *error);

/* The chunk with this tag that the key table gives to `owner`, or CHUNK_NONE. */
ChunkId container_find_owned(const Container *container, uint32_t owner, uint32_t tag);
/* The movie's chunk with this tag; failing that, the first that nothing owns; or CHUNK_NONE. */
ChunkId container_find(const Container *container, uint32_t tag);
/* Reads what container_find finds. A chunk that the file does not have is empty. */
bool container_read_optional(Container *container, uint32_t tag, Bytes *contents, Error *error);
/* The same for what container_find_owned finds. */
bool container_read_owned(Container *container, uint32_t owner, uint32_t tag, Bytes *contents,
                          Error *error);
/* The rows of the key table that belong to `owner`, in order of tag. */
const ChunkKey *container_owned(const Container *container, uint32_t owner, size_t *count);

/* About how many bytes all the chunks hold, and how many `owner` and its chunks do. Neither reads
 * any. */
uint64_t container_weight(const Container *container);
uint64_t container_owner_weight(const Container *container, uint32_t owner);

/* A tag as printable text, for messages. */
typedef struct {
	char text[5];
} TagName;
TagName tag_name(uint32_t tag);

#endif
