/* Animated GIF members. */
#include "engines/director/cast/asset_member.h"

enum { NS_PER_MS = 1000000, MS_PER_SECOND = 1000 };

bool gif_read_media(Member *member, Error *error) {
	GifMember *gif = member->data;
	gif_free(&gif->frames);
	bool read = !member->media || gif_decode(blob_bytes(member->media), &gif->frames, error);
	const Surface *first = gif->frames.count > 0 ? &gif->frames.items[0].pixels : &(Surface){ 0 };
	asset_set_point(&gif->settings, ASSET_WIDTH, (Point){ first->width, first->height });
	return read;
}

static bool load(Member *member, Error *error) {
	asset_create(member);
	return member_load_xtra_media(member, error) && gif_read_media(member, error);
}

static void copy(Member *member, Member *source) {
	GifMember *gif = member->data;
	const GifMember *from = source->data;
	gif->settings = from->settings;
	for (size_t i = 0; i < from->frames.count; i++) {
		const GifFrame *frame = &from->frames.items[i];
		ARRAY_PUSH(gif->frames, (GifFrame){ surface_share(&frame->pixels), frame->ends_ms });
	}
}

static void release(Member *member) {
	GifMember *gif = member->data;
	gif_free(&gif->frames);
}

static size_t data_size(const Member *member) {
	const GifFrames *frames = &((const GifMember *)member->data)->frames;
	return frames->count > 0 ? frames->count * surface_size(&frames->items[0].pixels) : 0;
}

static void sync_gif(Serializer *s, Member *member) {
	asset_sync(s, member);
	Error ignored; /* Any damage was reported when the media was first read. */
	if (s->loading)
		gif_read_media(member, &ignored);
}

static uint64_t frame_index(Member *member, const MemberLook *look) {
	const GifMember *gif = member->data;
	const GifFrames *frames = &gif->frames;
	if (frames->count == 0)
		return 0;
	uint64_t ms = look->age_ns / NS_PER_MS;
	switch (asset_integer(&gif->settings, ASSET_PLAYBACK_MODE)) {
	case ASSET_PLAYS_IN_STEP:
		return look->steps % frames->count;
	case ASSET_PLAYS_FIXED:
		return ms * (uint64_t)asset_integer(&gif->settings, ASSET_FIXED_RATE) / MS_PER_SECOND %
		       frames->count;
	default:
		break;
	}
	size_t index = 0;
	for (ms %= frames->items[frames->count - 1].ends_ms; frames->items[index].ends_ms <= ms;)
		index++;
	return index;
}

static bool get_picture(Member *member, const Canvas *stage, const MemberLook *look,
                        Picture *picture) {
	(void)stage;
	const GifMember *gif = member->data;
	if (gif->frames.count == 0)
		return false;
	picture->pixels = &gif->frames.items[frame_index(member, look)].pixels;
	picture->alpha =
	    asset_is_see_through(&gif->settings, look->paint.ink) ? ALPHA_BLENDS : ALPHA_IGNORED;
	return true;
}

const MemberKind gif_kind = {
	.name = "animGif",
	.type = MEMBER_XTRA,
	.xtra_name = "animGif",
	.size = sizeof(GifMember),
	.load = load,
	.create = asset_create,
	.copy = copy,
	.free = release,
	.data_size = data_size,
	.sync = sync_gif,
	.extent = asset_extent,
	.moment = frame_index,
	.picture = get_picture,
	.knows_background = true,
	.reloads = true,
};
