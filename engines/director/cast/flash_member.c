/* Stand-ins for Flash and Shockwave 3D members. */
#include "engines/director/cast/asset_member.h"
#include "engines/director/cast/cast.h"

enum { MICROSECONDS = 1000000, NS_PER_US = 1000, WORLD_WIDTH = 320, WORLD_HEIGHT = 240 };

static void count_as_missing(Member *member) {
	Console *console = member->cast->environment->vm->console;
	console->unsupported(console, "member", member->kind->name);
}

bool flash_read_media(Member *member, Error *error) {
	FlashMember *flash = member->data;
	swf_summary_free(&flash->movie);
	if (!member->media)
		return true;
	if (!swf_summarise(blob_bytes(member->media), &flash->movie, error))
		return false;
	asset_set_point(&flash->settings, ASSET_WIDTH, flash->movie.size);
	return true;
}

static void create(Member *member) {
	asset_create(member);
	count_as_missing(member);
}

static bool load(Member *member, Error *error) {
	create(member);
	Error ignored; /* The movie matters more than its settings, which grew with each version. */
	flash_settings_decode(member->record.xtra_details, member->data, &ignored);
	return member_load_xtra_media(member, error) && flash_read_media(member, error);
}

/* Any damage was reported when the media was first read. */
static void read_again(Member *member) {
	Error ignored;
	flash_read_media(member, &ignored);
}

static void copy(Member *member, Member *source) {
	*asset_settings(member) = *asset_settings(source);
	read_again(member);
}

static void release(Member *member) {
	FlashMember *flash = member->data;
	swf_summary_free(&flash->movie);
}

static void sync_flash(Serializer *s, Member *member) {
	asset_sync(s, member);
	if (s->loading)
		read_again(member);
}

const MemberKind flash_kind = {
	.name = "flash",
	.type = MEMBER_XTRA,
	.xtra_name = "flash",
	.size = sizeof(FlashMember),
	.load = load,
	.create = create,
	.copy = copy,
	.free = release,
	.sync = sync_flash,
	.extent = asset_extent,
};

bool flash_loops(const FlashMember *flash) {
	return asset_integer(&flash->settings, ASSET_LOOP) && !flash->movie.stops_at_end;
}

static uint64_t frame_ns(const FlashMember *flash) {
	uint64_t rate = flash->movie.rate;
	if (rate == 0 || asset_integer(&flash->settings, ASSET_PLAYBACK_MODE) == ASSET_PLAYS_FIXED)
		rate = (uint64_t)asset_integer(&flash->settings, ASSET_FIXED_RATE) * SWF_RATE_UNIT;
	/* Whole microseconds, so that it never falls behind a score of the same tempo. */
	return (uint64_t)MICROSECONDS * SWF_RATE_UNIT / rate * NS_PER_US;
}

int32_t flash_frame(const FlashMember *flash, uint64_t age_ns, uint32_t steps) {
	uint64_t count = (uint64_t)int_max(flash->movie.frame_count, 1);
	uint64_t passed = asset_integer(&flash->settings, ASSET_PLAYBACK_MODE) == ASSET_PLAYS_IN_STEP
	                      ? steps
	                      : age_ns / frame_ns(flash);
	return (int32_t)(passed < count || flash_loops(flash) ? passed % count + 1 : count);
}

uint64_t flash_frame_start(const FlashMember *flash, int32_t frame) {
	return (uint64_t)(frame - 1) * frame_ns(flash);
}

static bool load_world(Member *member, Error *error) {
	(void)error;
	count_as_missing(member);
	return true;
}

static Rect world_extent(Member *member) {
	Rect rect = member->record.rect;
	if (rect_is_empty(rect))
		rect = rect_at(0, 0, WORLD_WIDTH, WORLD_HEIGHT);
	return rect_at(-rect_width(rect) / 2, -rect_height(rect) / 2, rect_width(rect),
	               rect_height(rect));
}

const MemberKind shockwave_3d_kind = {
	.name = "shockwave3d",
	.type = MEMBER_XTRA,
	.xtra_name = "shockwave3d",
	.load = load_world,
	.create = count_as_missing,
	.extent = world_extent,
};
