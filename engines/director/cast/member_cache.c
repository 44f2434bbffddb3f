#include "engines/director/cast/member_cache.h"

#include "engines/director/cast/cast.h"
#include "engines/director/cast/font_member.h"
#include "engines/director/cast/member_weight.h"

static MemberCache *cache_of(const Member *member) {
	return &member->cast->environment->members;
}

static bool is_in_use(const Member *member) {
	return member->cache.place.round > cache_of(member)->round;
}

static void unlink_member(Member *member) {
	MemberCache *cache = cache_of(member);
	CachePlace *place = &member->cache.place;
	if (place->round == 0)
		return;
	*(place->newer ? &place->newer->cache.place.older : &cache->newest) = place->older;
	*(place->older ? &place->older->cache.place.newer : &cache->oldest) = place->newer;
}

void member_cache_use(Member *member) {
	/* A font that drops its caches has all text drawn again, which would take movie time. */
	if (is_in_use(member) || member->kind == &font_kind)
		return;
	MemberCache *cache = cache_of(member);
	CachePlace *place = &member->cache.place;
	unlink_member(member);
	*place = (CachePlace){ NULL, cache->newest, cache->round + 1, place->size };
	*(cache->newest ? &cache->newest->cache.place.newer : &cache->oldest) = member;
	cache->newest = member;
}

void member_cache_remove(Member *member) {
	unlink_member(member);
	if (cache_of(member)->growing == member)
		cache_of(member)->growing = NULL;
	cache_of(member)->size -= member->cache.place.size;
	member->cache.place = (CachePlace){ 0 };
}

bool member_cache_reloads(const Member *member) {
	if (member->revision != 0)
		return false;
	return member->kind ? member->kind->reloads
	                    : member_is(member, MEMBER_BITMAP) || member_is(member, MEMBER_FILM_LOOP);
}

/* An image that a script holds is the member's pixels. */
static bool is_pinned(const Member *member) {
	const Object *image = value_is_void(member->image) ? NULL : value_as_object(member->image);
	return member->revision == 0 && image && image->holders > 1;
}

static size_t loop_size(const ScoreRecord *loop) {
	size_t size = loop->main.capacity * sizeof *loop->main.items;
	for (int32_t i = 0; i < loop->channel_count; i++)
		size += loop->tracks[i].capacity * sizeof *loop->tracks[i].items;
	return size;
}

static size_t droppable_size(const Member *member) {
	const MemberKind *kind = member->kind;
	size_t size = surface_size(&member->cache.matte) + surface_size(&member->cache.picture);
	if (member->cache.layout)
		size += text_layout_size(member->cache.layout);
	if (member->cache.loop)
		size += loop_size(member->cache.loop);
	if (kind && kind->cache_size)
		size += kind->cache_size(member);
	return member_cache_reloads(member) ? size + member_media_weight(member) : size;
}

static void recount(MemberCache *cache, Member *member) {
	cache->size -= member->cache.place.size;
	member->cache.place.size = droppable_size(member);
	cache->size += member->cache.place.size;
}

static void drop_unused(MemberCache *cache) {
	for (Member *member = cache->oldest, *newer;
	     cache->size > cache->limit && member && !is_in_use(member); member = newer) {
		newer = member->cache.place.newer;
		if (is_pinned(member))
			continue;
		member_cache_remove(member);
		if (member->kind != &font_kind)
			member_drop_caches(member);
		if (member_cache_reloads(member))
			member_unload(member);
	}
}

bool member_cache_make_room(Member *member) {
	MemberCache *cache = cache_of(member);
	member_cache_use(member);
	if (cache->growing)
		recount(cache, cache->growing);
	cache->growing = member;
	if (cache->size > MEMBER_CACHE_CEILING)
		drop_unused(cache);
	if (cache->size <= MEMBER_CACHE_CEILING)
		return true;
	Error error;
	error_set(&error, "members are left out while those in use take more than %d MiB",
	          MEMBER_CACHE_CEILING >> 20);
	cast_warn(member->cast, &error);
	return false;
}

void member_cache_trim(MemberCache *cache) {
	for (Member *member = cache->newest; member && is_in_use(member);
	     member = member->cache.place.older)
		recount(cache, member);
	drop_unused(cache);
	cache->round++;
}
