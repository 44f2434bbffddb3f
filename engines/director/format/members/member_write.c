#include "engines/director/format/members/member.h"
#include "engines/director/format/members/member_layout.h"
#include "engines/director/format/record_parts.h"

MemberRecord member_record_default(MemberType type) {
	MemberRecord member;
	memset(&member, 0, sizeof member);
	member.type = type;
	member.info.purge_priority = PURGE_NORMAL;
	if (type == MEMBER_BITMAP)
		member.bitmap = (BitmapRecord){ .depth = 8, .palette = { 0, -1 } };
	else if (type == MEMBER_FIELD || type == MEMBER_BUTTON)
		member.field = (FieldRecord){ .background = color_rgb(255, 255, 255),
			                          .word_wrap = true,
			                          .button = BUTTON_KIND_PUSH };
	else if (type == MEMBER_SHAPE)
		member.shape = (ShapeRecord){
			.kind = SHAPE_KIND_RECT, .pattern = 1, .fore_color = 255, .filled = true, .line_size = 1
		};
	else if (type == MEMBER_FILM_LOOP || type == MEMBER_MOVIE)
		member.playback = (PlaybackRecord){ .loops = true, .sound = true };
	else if (type == MEMBER_VIDEO)
		member.playback = (PlaybackRecord){ .sound = true, .video = true };
	else if (type == MEMBER_SCRIPT)
		member.script_type = SCRIPT_TYPE_MOVIE;
	return member;
}

static uint32_t flag(bool set, uint32_t bits) {
	return set ? bits : 0;
}

static void write_bitmap(const Writer *w, const MemberRecord *member, const CastTable *cast) {
	const BitmapRecord *bitmap = &member->bitmap;
	writer_u16(w, (uint16_t)(bitmap->pitch | flag(bitmap->depth > 1, PITCH_HAS_DEPTH)));
	record_write_rect(w, member->rect);
	if (cast->version >= 700) {
		writer_u8(w, bitmap->alpha_threshold);
		buffer_extend(w->buffer, BITMAP_EDITOR_SIZE);
	} else {
		record_write_rect(w, member->rect);
	}
	record_write_point(w, (Point){ member->rect.left + bitmap->registration.x,
	                               member->rect.top + bitmap->registration.y });
	if (bitmap->depth > 1) {
		writer_u8(w, (uint8_t)(flag(bitmap->uses_alpha, BITMAP_USES_ALPHA) |
		                       flag(bitmap->centered, BITMAP_IS_CENTERED) |
		                       flag(bitmap->dithers, BITMAP_DITHERS) |
		                       flag(bitmap->keeps_white_space, BITMAP_KEEPS_WHITE_SPACE)));
		writer_u8(w, bitmap->depth);
		record_write_palette(w, cast->version, cast, bitmap->palette);
	}
}

static void write_field(const Writer *w, const MemberRecord *member) {
	static const int16_t alignments[FIELD_ALIGNMENT_COUNT] = {
		[FIELD_CENTER] = STORED_ALIGN_CENTER,
		[FIELD_RIGHT] = STORED_ALIGN_RIGHT,
	};
	const FieldRecord *field = &member->field;
	writer_u8(w, field->border);
	writer_u8(w, field->margin);
	writer_u8(w, field->box_shadow);
	writer_u8(w, (uint8_t)field->box);
	writer_i16(w, alignments[field->alignment]);
	record_write_color(w, field->background);
	writer_i16(w, field->scroll_top);
	record_write_rect(w, member->rect);
	writer_i16(w, field->box_height);
	writer_u8(w, field->text_shadow);
	writer_u8(w, (uint8_t)(flag(field->editable, FIELD_EDITABLE) |
	                       flag(field->auto_tab, FIELD_AUTO_TAB) |
	                       flag(!field->word_wrap, FIELD_NO_WRAP)));
	writer_i16(w, field->text_height);
	if (member->type == MEMBER_BUTTON)
		writer_u16(w, (uint16_t)field->button);
}

static void write_shape(const Writer *w, const MemberRecord *member) {
	const ShapeRecord *shape = &member->shape;
	writer_u16(w, (uint16_t)shape->kind);
	record_write_rect(w, member->rect);
	writer_u16(w, shape->pattern);
	writer_u8(w, shape->fore_color);
	writer_u8(w, shape->back_color);
	writer_u8(w, shape->filled);
	writer_u8(w, (uint8_t)(shape->line_size + 1));
	writer_u8(w, shape->line_rises ? LINE_RISES : LINE_FALLS);
}

static uint32_t video_flags(const PlaybackRecord *play) {
	uint32_t rate = (uint32_t)(play->rate - VIDEO_RATE_NORMAL) << VIDEO_RATE_SHIFT;
	return flag(play->loops, VIDEO_LOOPS) | flag(play->direct_to_stage, VIDEO_DIRECT) |
	       flag(play->controller, VIDEO_CONTROLLER) | flag(play->paused_at_start, VIDEO_PAUSED) |
	       flag(!play->video, VIDEO_HIDDEN) | flag(play->preload, VIDEO_PRELOAD) |
	       flag(play->rate != VIDEO_RATE_SYNC, VIDEO_EVERY_FRAME | rate) |
	       (uint32_t)play->frame_rate << VIDEO_FRAME_RATE_SHIFT;
}

static void write_playback(const Writer *w, const MemberRecord *member) {
	const PlaybackRecord *play = &member->playback;
	uint32_t flags = flag(play->center, PLAY_CENTER) | flag(!play->crop, PLAY_SCALED) |
	                 flag(play->sound, PLAY_SOUND);
	record_write_rect(w, member->rect);
	if (member->type == MEMBER_VIDEO) {
		writer_u32(w, flags | video_flags(play));
	} else {
		writer_u32(w, flags | flag(!play->loops, PLAY_ONCE) | flag(play->scripts, PLAY_SCRIPTS));
		writer_u16(w, 0);
	}
}

static void write_transition(const Writer *w, const TransitionRecord *transition) {
	writer_u8(w, 0);
	writer_u8(w, transition->chunk_size);
	writer_u8(w, transition->type);
	writer_u8(w, (uint8_t)(TRANSITION_BUILT_IN |
	                       flag(!transition->changing_area_only, TRANSITION_WHOLE_STAGE)));
	writer_u16(w, transition->duration_ms);
}

static void write_details(const Writer *w, const MemberRecord *member, const CastTable *cast) {
	if (member->type == MEMBER_PALETTE || member->type == MEMBER_SOUND)
		return;
	if (cast->version < 500)
		writer_u8(w, 0); /* The editor's flags. */
	if (member->type == MEMBER_BITMAP)
		write_bitmap(w, member, cast);
	else if (member->type == MEMBER_TRANSITION)
		write_transition(w, &member->transition);
	else if (member->type == MEMBER_FIELD || member->type == MEMBER_BUTTON)
		write_field(w, member);
	else if (member->type == MEMBER_SHAPE)
		write_shape(w, member);
	else if (member->type == MEMBER_SCRIPT)
		writer_u16(w, (uint16_t)member->script_type);
	else if (member->type == MEMBER_RICH_TEXT)
		buffer_append(w->buffer, member->xtra_details);
	else if (member->type == MEMBER_PICTURE)
		record_write_rect(w, member->rect);
	else
		write_playback(w, member);
}

static void write_info(const Writer *w, const MemberRecord *member) {
	const MemberInfo *info = &member->info;
	const ListItem items[INFO_ITEM_COUNT] = {
		[INFO_SCRIPT_TEXT] = { info->script_text, false },
		[INFO_NAME] = { info->name, true },
		[INFO_FOLDER] = { info->folder, true },
		[INFO_FILE_NAME] = { info->file_name, true },
	};
	uint32_t flags = flag(info->linked, INFO_LINKED) | flag(info->auto_hilite, INFO_AUTO_HILITE) |
	                 flag(member->type == MEMBER_SOUND && !info->sound_loops, INFO_PLAYS_ONCE) |
	                 (info->purge_priority + 1U) % PURGE_PRIORITIES << INFO_PURGE_SHIFT;
	item_list_write(w, flags, info->script_id, items, COUNT_OF(items));
}

void member_encode(const MemberRecord *member, const CastTable *cast, Buffer *out) {
	Buffer info = { 0 }, details = { 0 };
	Writer w = record_writer(&info);
	write_info(&w, member);
	w = record_writer(&details);
	write_details(&w, member, cast);
	w = record_writer(out);
	if (cast->version >= 500) {
		writer_u32(&w, member->type);
		writer_u32(&w, (uint32_t)info.size);
		writer_u32(&w, (uint32_t)details.size);
	} else {
		writer_u16(&w, (uint16_t)(1 + details.size));
		writer_u32(&w, (uint32_t)info.size);
		writer_u8(&w, (uint8_t)member->type);
	}
	buffer_append(out, buffer_bytes(cast->version >= 500 ? &info : &details));
	buffer_append(out, buffer_bytes(cast->version >= 500 ? &details : &info));
	buffer_free(&details);
	buffer_free(&info);
}

bool member_set_script_id(Buffer *record, Version version, uint32_t script_id) {
	enum { SCRIPT_ID_AT = INFO_FLAGS_AT + sizeof(uint32_t) };
	Reader r = reader_big_endian(buffer_bytes(record));
	uint32_t first = version >= 500 ? reader_u32(&r) : reader_u16(&r), info_size = reader_u32(&r);
	reader_skip(&r, (version >= 500 ? sizeof(uint32_t) : first) + SCRIPT_ID_AT);
	if (r.failed || reader_left(&r) < sizeof script_id ||
	    info_size < SCRIPT_ID_AT + sizeof script_id)
		return script_id == 0;
	Writer w = record_writer(record);
	writer_patch(&w, r.pos, script_id, sizeof script_id);
	return true;
}
