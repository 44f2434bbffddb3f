#include "engines/director/cast/asset_member.h"

AssetSettings *asset_settings(Member *member) {
	const MemberKind *kind = member ? member->kind : NULL;
	return kind == &flash_kind || kind == &gif_kind || kind == &vector_kind
	           ? member_data(member, kind)
	           : NULL;
}

void asset_create(Member *member) {
	*(AssetSettings *)member->data = asset_defaults();
}

void asset_sync(Serializer *s, Member *member) {
	AssetSettings *settings = member->data;
	for (AssetSetting setting = 0; setting < ASSET_SETTING_COUNT; setting++) {
		double value = settings->values[setting];
		sync_double(s, &value);
		asset_set(settings, setting, value);
	}
}

Rect asset_extent(Member *member) {
	const AssetSettings *settings = member->data;
	Point size = asset_point(settings, ASSET_WIDTH);
	Point registration = asset_integer(settings, ASSET_CENTERED)
	                         ? (Point){ size.x / 2, size.y / 2 }
	                         : asset_point(settings, ASSET_REGISTRATION_X);
	return rect_at(-registration.x, -registration.y, size.x, size.y);
}

void asset_link(Member *member, Bytes file_name) {
	member_link(member, file_name);
	Error error, later;
	bool found = member_load_xtra_media(member, &error);
	bool read = (member->kind == &flash_kind ? flash_read_media
	                                         : gif_read_media)(member, found ? &error : &later);
	if (!found || !read)
		member_warn(member, &error);
}
