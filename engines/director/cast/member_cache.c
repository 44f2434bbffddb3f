#include "engines/director/cast/member_cache.h"

#include "engines/director/cast/cast.h"
#include "engines/director/cast/font_member.h"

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
	cache_of(member)->size -= member->cache.place.size;
	member->cache.place = (CachePlace){ 0 };
}

/* An image that a script holds is the member's pixels. */
static bool can_unload(const Member *member) {
	const Object *image = value_is_void(member->image) ? NULL : value_as_object(member->image);
	if (member->revision != 0 || (image && image->holders > 1))
		return false;
	return member->kind ? member->kind->media_size != NULL
	                    : member_is(member, MEMBER_BITMAP) || member_is(member, MEMBER_FILM_LOOP);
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
	if (can_unload(member))
		size += surface_size(&member->pixels) + blob_bytes(member->media).size +
		        (kind ? kind->media_size(member) : 0);
	return size;
}

void member_cache_trim(MemberCache *cache) {
	for (Member *member = cache->newest; member && is_in_use(member);
	     member = member->cache.place.older) {
		cache->size -= member->cache.place.size;
		member->cache.place.size = droppable_size(member);
		cache->size += member->cache.place.size;
	}
	while (cache->size > cache->limit && !is_in_use(cache->oldest)) {
		Member *member = cache->oldest;
		member_cache_remove(member);
		if (member->kind != &font_kind)
			member_drop_caches(member);
		if (can_unload(member))
			member_unload(member);
	}
	cache->round++;
}
