/* Saved state. Each part of the state has one `*_sync` function that describes it for both
 * directions: the same calls write the fields when saving and fill them when loading.
 *
 * As with Reader, the first failure sticks and later loads give zero. A sync function must leave
 * its part safe to free even then, and must check every loaded value that it will trust. */
#ifndef COMMON_SERIALIZER_H
#define COMMON_SERIALIZER_H

#include "common/blob.h"
#include "common/error.h"
#include "common/memory.h"
#include "common/reader.h"
#include "common/surface.h"

/* Blobs are held, not copied, so a snapshot costs only what changed since the one before. */
typedef struct {
	Buffer fields;
	ARRAY(Blob *) blobs;
} Snapshot;

typedef struct {
	bool loading, failed;
	Error error;
	Snapshot *target;
	const Snapshot *source;
	Reader reader;
} Serializer;

typedef struct {
	uint32_t version; /* The version that the section was saved with. */
	size_t mark;
} Section;

void snapshot_free(Snapshot *snapshot);

Serializer serializer_saving(Snapshot *target);
Serializer serializer_loading(const Snapshot *source);

/* Fails the load, naming `what`, unless `valid`. Returns whether all is still well. */
bool sync_check(Serializer *s, bool valid, const char *what);

/* A tagged, sized and versioned part. Loading refuses a version above `version`. */
Section sync_begin(Serializer *s, uint32_t tag, uint32_t version);
void sync_end(Serializer *s, Section section);
/* For a section that older states lack: whether it comes next. Always true when saving. */
bool sync_has_section(const Serializer *s, uint32_t tag);

void sync_bool(Serializer *s, bool *value);
void sync_u8(Serializer *s, uint8_t *value);
void sync_u16(Serializer *s, uint16_t *value);
void sync_u32(Serializer *s, uint32_t *value);
void sync_u64(Serializer *s, uint64_t *value);
void sync_i16(Serializer *s, int16_t *value);
void sync_i32(Serializer *s, int32_t *value);
void sync_i64(Serializer *s, int64_t *value);
void sync_double(Serializer *s, double *value);
/* A loaded value outside the inclusive range fails, and gives `lowest`. */
int32_t sync_ranged(Serializer *s, int32_t value, int32_t lowest, int32_t highest);
/* An enum whose values run from 0 to below `count`. */
#define SYNC_ENUM(s, field, count)                                                                 \
	((field) = (uint32_t)sync_ranged(s, (int32_t)(field), 0, (count)-1))

/* How many elements follow. Each must take at least a byte, which bounds what a load allocates. */
size_t sync_count(Serializer *s, size_t count);
/* The length of an ARRAY. Loading replaces the elements, which must own nothing, by zeroed ones. */
#define SYNC_ARRAY_SIZE(s, array)                                                                  \
	((array).items = sync_array_size(s, (array).items, &(array).count, &(array).capacity,          \
	                                 sizeof *(array).items))
void *sync_array_size(Serializer *s, void *items, size_t *count, size_t *capacity, size_t size);

void sync_fixed_bytes(Serializer *s, uint8_t *bytes, size_t size);
/* Returns `bytes` when saving; when loading, bytes borrowed from the snapshot. */
Bytes sync_bytes(Serializer *s, Bytes bytes);

/* Loading frees what these held before. Text and blobs may be NULL. */
void sync_buffer(Serializer *s, Buffer *buffer);
void sync_text(Serializer *s, char **text);
void sync_blob(Serializer *s, Blob **blob);
void sync_surface(Serializer *s, Surface *surface);

void sync_point(Serializer *s, Point *point);
void sync_rect(Serializer *s, Rect *rect);
void sync_palette(Serializer *s, Palette *palette);

#endif
