/* Bounds what members have decoded: pixels, sounds, mattes, text layouts and pictures, GIF frames
 * and film loops. All of it can be made again, so dropping it changes no result. What an edited
 * member owns is state, and neither counts nor goes. */
#ifndef DIRECTOR_CAST_MEMBER_CACHE_H
#define DIRECTOR_CAST_MEMBER_CACHE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
	MEMBER_CACHE_LIMIT = 128 << 20,
	/* A small file can ask for any amount at once, so beyond these members are left out. They are
	 * far above what the machines that ran Director had. */
	MEMBER_CACHE_CEILING = 512 << 20,
	MEMBER_KEPT_LIMIT = 256 << 20,
};

typedef struct Member Member;

/* A member's place in the order of use. */
typedef struct {
	Member *newer, *older;
	uint64_t round; /* The cache's when it was last used, plus 1; 0 while it is not listed. */
	size_t size;    /* When it was last counted. */
} CachePlace;

/* A zeroed one is empty. */
typedef struct {
	Member *newest, *oldest;
	uint64_t round; /* Counts the trims. */
	size_t size, limit;
	Member *growing;  /* The last to be given room, which is yet to be counted; or NULL. */
	size_t kept_size; /* Of the media that is never unloaded, such as text and palettes. */
} MemberCache;

void member_cache_use(Member *member);
void member_cache_remove(Member *member);
/* Whether its type can be unloaded and loaded again, and it is as the file has it. */
bool member_cache_reloads(const Member *member);
/* Ask before decoding or drawing. False, with a warning, while the members that this step uses are
 * above the ceiling. */
bool member_cache_make_room(Member *member);
/* Drops the least recently used until the rest fit, but none that was used since the last trim.
 * Call it only where a state could be saved, as no pointer into a member may be held. */
void member_cache_trim(MemberCache *cache);

#endif
