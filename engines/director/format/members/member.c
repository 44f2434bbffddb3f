#include "engines/director/format/members/member.h"

#include "engines/director/format/members/member_layout.h"
#include "engines/director/format/record_parts.h"

static uint32_t item_number(const ItemList *list, size_t index) {
	Reader r = reader_big_endian(item_list_get(list, index));
	return reader_u32(&r);
}

/* These items end with a zero instead of starting with their length. */
static Bytes item_note(const ItemList *list, size_t index) {
	Bytes text = item_list_get(list, index);
	return text.size ? bytes_slice(text, 0, strnlen((const char *)text.data, text.size)) : text;
}

/* In 32 bits, with the registration point at the origin. */
static Rect read_xtra_rect(const ItemList *list) {
	Reader r = reader_big_endian(item_list_get(list, INFO_XTRA_RECT));
	int32_t sides[4];
	for (size_t i = 0; i < COUNT_OF(sides); i++)
		sides[i] = int_clamp(reader_i32(&r), INT16_MIN, INT16_MAX);
	return (Rect){ sides[1], sides[0], sides[3], sides[2] };
}

static bool read_info(Bytes bytes, MemberRecord *member) {
	MemberInfo *info = &member->info;
	*info = (MemberInfo){ .purge_priority = PURGE_NORMAL };
	if (bytes.size == 0)
		return true;
	ItemList list;
	if (!item_list_read(bytes, &list))
		return false;
	Reader r = reader_big_endian(list.header);
	reader_seek(&r, INFO_FLAGS_AT);
	uint32_t flags = reader_u32(&r);
	info->script_id = reader_u32(&r);
	info->script_text = item_list_get(&list, INFO_SCRIPT_TEXT);
	info->name = item_list_text(&list, INFO_NAME);
	info->folder = item_list_text(&list, INFO_FOLDER);
	info->file_name = item_list_text(&list, INFO_FILE_NAME);
	info->guid = item_list_get(&list, INFO_GUID);
	info->linked = flags & INFO_LINKED;
	info->auto_hilite = flags & INFO_AUTO_HILITE;
	info->sound_loops = member->type == MEMBER_SOUND && !(flags & INFO_PLAYS_ONCE);
	info->purge_priority = ((flags >> INFO_PURGE_SHIFT) + PURGE_NORMAL) % PURGE_PRIORITIES;
	info->created = item_number(&list, INFO_CREATED);
	info->modified = item_number(&list, INFO_MODIFIED);
	info->modified_by = item_note(&list, INFO_MODIFIED_BY);
	info->comments = item_note(&list, INFO_COMMENTS);
	if (member->type == MEMBER_XTRA)
		member->rect = read_xtra_rect(&list);
	return true;
}

/* A 1-bit picture's record ends before its depth and palette. */
static void read_bitmap(Reader *r, const CastTable *cast, MemberRecord *member) {
	BitmapRecord *bitmap = &member->bitmap;
	bitmap->pitch = reader_u16(r) & PITCH_MASK;
	member->rect = record_read_rect(r);
	uint8_t threshold = reader_u8(r);
	reader_skip(r, BITMAP_EDITOR_SIZE);
	Point origin = record_read_point(r);
	bitmap->registration = (Point){ origin.x - member->rect.left, origin.y - member->rect.top };
	bitmap->depth = 1;
	bitmap->packs_whole_pixels = cast->version < 400;
	bitmap->palette = (MemberRef){ 0, -1 };
	uint8_t flags = reader_left(r) > 0 ? reader_u8(r) : 0;
	if (cast->version >= 700) {
		bitmap->alpha_threshold = threshold;
		bitmap->has_alpha = true;
		bitmap->uses_alpha = flags & BITMAP_USES_ALPHA;
		bitmap->centered = flags & BITMAP_IS_CENTERED;
		bitmap->dithers = flags & BITMAP_DITHERS;
		bitmap->keeps_white_space = flags & BITMAP_KEEPS_WHITE_SPACE;
	}
	if (reader_left(r) < 1 + sizeof(uint16_t))
		return;
	bitmap->depth = (uint8_t)int_max(reader_u8(r), 1);
	bitmap->palette = record_read_palette(r, cast->version, cast);
}

static void read_field(Reader *r, MemberRecord *member) {
	FieldRecord *field = &member->field;
	field->border = reader_u8(r);
	field->margin = reader_u8(r);
	field->box_shadow = reader_u8(r);
	field->box = reader_u8(r) % FIELD_BOX_COUNT;
	int16_t alignment = reader_i16(r);
	field->alignment = alignment == STORED_ALIGN_CENTER  ? FIELD_CENTER
	                   : alignment == STORED_ALIGN_RIGHT ? FIELD_RIGHT
	                                                     : FIELD_LEFT;
	field->background = record_read_color(r);
	field->scroll_top = reader_i16(r);
	member->rect = record_read_rect(r);
	field->box_height = reader_i16(r);
	field->text_shadow = reader_u8(r);
	uint8_t flags = reader_u8(r);
	field->editable = flags & FIELD_EDITABLE;
	field->auto_tab = flags & FIELD_AUTO_TAB;
	field->word_wrap = !(flags & FIELD_NO_WRAP);
	field->text_height = reader_i16(r);
	if (member->type == MEMBER_BUTTON)
		field->button = (ButtonKind)int_clamp(reader_u16(r), BUTTON_KIND_PUSH, BUTTON_KIND_RADIO);
}

static void read_shape(Reader *r, MemberRecord *member) {
	ShapeRecord *shape = &member->shape;
	shape->kind = (ShapeRecordKind)int_clamp(reader_u16(r), SHAPE_KIND_RECT, SHAPE_KIND_LINE);
	member->rect = record_read_rect(r);
	shape->pattern = reader_u16(r);
	shape->fore_color = reader_u8(r);
	shape->back_color = reader_u8(r);
	shape->filled = reader_u8(r);
	shape->line_size = (uint8_t)int_max(reader_u8(r) - 1, 0);
	shape->line_rises = reader_u8(r) == LINE_RISES;
}

static void read_playback(Reader *r, MemberRecord *member) {
	PlaybackRecord *play = &member->playback;
	member->rect = record_read_rect(r);
	uint32_t flags = reader_u32(r);
	play->center = flags & PLAY_CENTER;
	play->crop = !(flags & PLAY_SCALED);
	play->sound = flags & PLAY_SOUND;
	if (member->type != MEMBER_VIDEO) {
		play->loops = !(flags & PLAY_ONCE);
		play->scripts = flags & PLAY_SCRIPTS;
		return;
	}
	play->loops = flags & VIDEO_LOOPS;
	play->direct_to_stage = flags & VIDEO_DIRECT;
	play->controller = flags & VIDEO_CONTROLLER;
	play->paused_at_start = flags & VIDEO_PAUSED;
	play->video = !(flags & VIDEO_HIDDEN);
	play->preload = flags & VIDEO_PRELOAD;
	if (flags & VIDEO_EVERY_FRAME)
		play->rate = VIDEO_RATE_NORMAL + (flags >> VIDEO_RATE_SHIFT & 3) % VIDEO_RATE_FIXED;
	play->frame_rate = (uint8_t)(flags >> VIDEO_FRAME_RATE_SHIFT);
}

static void read_transition(Reader *r, TransitionRecord *transition) {
	reader_skip(r, 1);
	transition->chunk_size = reader_u8(r);
	transition->type = reader_u8(r);
	transition->changing_area_only = !(reader_u8(r) & TRANSITION_WHOLE_STAGE);
	transition->duration_ms = reader_u16(r);
}

static void read_details(Reader *r, const CastTable *cast, MemberRecord *member) {
	switch (member->type) {
	case MEMBER_BITMAP:
	case MEMBER_OLE:
		read_bitmap(r, cast, member);
		break;
	case MEMBER_FIELD:
	case MEMBER_BUTTON:
		read_field(r, member);
		break;
	case MEMBER_SHAPE:
		read_shape(r, member);
		break;
	case MEMBER_FILM_LOOP:
	case MEMBER_MOVIE:
	case MEMBER_VIDEO:
		read_playback(r, member);
		break;
	case MEMBER_RICH_TEXT:
		member->xtra_details = reader_bytes(r, reader_left(r));
		break;
	case MEMBER_PICTURE:
		if (reader_left(r) > 0) /* Director 6 saves some pictures without one. */
			member->rect = record_read_rect(r);
		break;
	case MEMBER_SCRIPT: {
		uint16_t type = reader_u16(r);
		bool known = type == SCRIPT_TYPE_MOVIE || type == SCRIPT_TYPE_PARENT;
		member->script_type = known ? type : SCRIPT_TYPE_SCORE;
		break;
	}
	case MEMBER_TRANSITION:
		read_transition(r, &member->transition);
		break;
	case MEMBER_XTRA:
		member->xtra_name = reader_bytes(r, reader_u32(r));
		if (reader_left(r) > 0)
			member->xtra_details = reader_bytes(r, reader_u32(r));
		break;
	default:
		break;
	}
}

/* Director 4 has the details first, after the type and a byte of flags that only the editor used;
 * later versions have the information first. */
static bool decode(Bytes bytes, const CastTable *cast, MemberRecord *member, Error *error) {
	Reader r = reader_big_endian(bytes);
	uint32_t type;
	Bytes info, details;
	if (cast->version >= 500) {
		type = reader_u32(&r);
		size_t info_size = reader_u32(&r), details_size = reader_u32(&r);
		info = reader_bytes(&r, info_size);
		details = reader_bytes(&r, details_size);
	} else {
		size_t details_size = reader_u16(&r), info_size = reader_u32(&r);
		details = reader_bytes(&r, details_size);
		info = reader_bytes(&r, info_size);
		type = details.size > 0 ? details.data[0] : MEMBER_EMPTY;
		details = bytes_slice(details, 2, SIZE_MAX);
	}
	if (type >= MEMBER_TYPE_COUNT)
		return error_set(error, "its type, %u, is unknown", type);
	member->type = type;
	Reader details_reader = reader_big_endian(details);
	read_details(&details_reader, cast, member);
	if (r.failed || details_reader.failed || !read_info(info, member))
		return error_set(error, "its record is cut short");
	member->info.hilites_by_ink = cast->version < 400 && info.size == 0;
	return true;
}

bool member_read(Container *container, const CastTable *cast, int32_t number, MemberRecord *member,
                 Error *error) {
	memset(member, 0, sizeof *member);
	member->chunk = cast_table_chunk(cast, number);
	Bytes bytes;
	if (member->chunk == CHUNK_NONE ||
	    (container_read(container, member->chunk, FOURCC('C', 'A', 'S', 't'), &bytes, error) &&
	     decode(bytes, cast, member, error)))
		return true;
	memset(member, 0, sizeof *member);
	return error_prefix(error, "member %d", number);
}

static const struct {
	const char *name;
	uint32_t media_tag;
} types[MEMBER_TYPE_COUNT] = {
	[MEMBER_EMPTY] = { "empty", 0 },
	[MEMBER_BITMAP] = { "bitmap", FOURCC('B', 'I', 'T', 'D') },
	[MEMBER_FILM_LOOP] = { "filmLoop", FOURCC('S', 'C', 'V', 'W') },
	[MEMBER_FIELD] = { "field", FOURCC('S', 'T', 'X', 'T') },
	[MEMBER_PALETTE] = { "palette", FOURCC('C', 'L', 'U', 'T') },
	[MEMBER_PICTURE] = { "picture", FOURCC('P', 'I', 'C', 'T') },
	[MEMBER_SOUND] = { "sound", FOURCC('s', 'n', 'd', ' ') },
	[MEMBER_BUTTON] = { "button", FOURCC('S', 'T', 'X', 'T') },
	[MEMBER_SHAPE] = { "shape", 0 },
	[MEMBER_MOVIE] = { "movie", 0 },
	[MEMBER_VIDEO] = { "digitalVideo", 0 },
	[MEMBER_SCRIPT] = { "script", 0 },
	[MEMBER_RICH_TEXT] = { "richText", 0 },
	[MEMBER_OLE] = { "ole", FOURCC('B', 'I', 'T', 'D') },
	[MEMBER_TRANSITION] = { "transition", 0 },
	[MEMBER_XTRA] = { "xtra", 0 },
};

uint32_t member_media_tag(MemberType type) {
	return types[type].media_tag;
}

const char *member_type_name(MemberType type) {
	return types[type].name;
}

bool member_read_media(Container *container, const MemberRecord *member, Bytes *media,
                       Error *error) {
	uint32_t tag = member_media_tag(member->type);
	*media = (Bytes){ 0 };
	if (!tag)
		return true;
	ChunkId id = container_find_owned(container, member->chunk, tag);
	if (container_encoding(container, id) != CHUNK_PLAIN)
		return error_set(error, "its Shockwave compression is not supported");
	return container_read(container, id, tag, media, error);
}
