/* A member in a saved state: its script if that has been made, and all of it once it is edited. */
#include "engines/director/cast/bitmap_member.h"
#include "engines/director/cast/member_kind.h"
#include "engines/director/cast/member_weight.h"
#include "engines/director/lingo/sync.h"

void member_ref_sync(Serializer *s, MemberRef *ref) {
	sync_i32(s, &ref->cast);
	sync_i32(s, &ref->number);
}

void transition_sync(Serializer *s, TransitionRecord *transition) {
	sync_u8(s, &transition->type);
	sync_u8(s, &transition->chunk_size);
	sync_u16(s, &transition->duration_ms);
	sync_bool(s, &transition->changing_area_only);
}

void field_record_sync(Serializer *s, FieldRecord *field) {
	sync_u8(s, &field->border);
	sync_u8(s, &field->margin);
	sync_u8(s, &field->box_shadow);
	sync_u8(s, &field->text_shadow);
	SYNC_ENUM(s, field->box, FIELD_BOX_COUNT);
	SYNC_ENUM(s, field->alignment, FIELD_ALIGNMENT_COUNT);
	sync_u32(s, &field->background);
	sync_i16(s, &field->scroll_top);
	sync_i16(s, &field->box_height);
	sync_bool(s, &field->editable);
	sync_bool(s, &field->auto_tab);
	sync_bool(s, &field->word_wrap);
	SYNC_ENUM(s, field->button, BUTTON_KIND_RADIO + 1);
}

static void shape_sync(Serializer *s, ShapeRecord *shape) {
	SYNC_ENUM(s, shape->kind, SHAPE_KIND_LINE + 1);
	sync_u16(s, &shape->pattern);
	sync_u8(s, &shape->fore_color);
	sync_u8(s, &shape->back_color);
	sync_bool(s, &shape->filled);
	sync_u8(s, &shape->line_size);
	sync_bool(s, &shape->line_rises);
}

void playback_record_sync(Serializer *s, PlaybackRecord *playback) {
	bool *const flags[] = {
		&playback->loops,           &playback->sound,      &playback->crop,
		&playback->center,          &playback->scripts,    &playback->video,
		&playback->paused_at_start, &playback->controller, &playback->direct_to_stage,
		&playback->preload
	};
	for (size_t i = 0; i < COUNT_OF(flags); i++)
		sync_bool(s, flags[i]);
	SYNC_ENUM(s, playback->rate, VIDEO_RATE_FIXED + 1);
	sync_u8(s, &playback->frame_rate);
}

static void contents_sync(Serializer *s, Member *member) {
	MemberRecord *record = &member->record;
	member->loaded = true;
	SYNC_ENUM(s, record->type, MEMBER_TYPE_COUNT);
	sync_rect(s, &record->rect);
	sync_bool(s, &record->info.linked);
	sync_bool(s, &record->info.auto_hilite);
	sync_bool(s, &record->info.sound_loops);
	sync_u8(s, &record->info.purge_priority);
	sync_buffer(s, &member->name);
	cast_note_name(member);
	sync_buffer(s, &member->file_name);
	sync_buffer(s, &member->script_text);
	if (member->cast->environment->vm->profile.version >= 800)
		sync_buffer(s, &member->comments);
	sync_bool(s, &member->hilite);
	sync_blob(s, &member->media);
	Bytes kind = sync_bytes(s, bytes_of_text(member->kind ? member->kind->name : ""));
	if (s->loading) {
		member_adopt_kind(member, member_kind_named(kind));
		sync_check(s, member->kind || kind.size == 0, "a member's type");
	}
	if (member->kind && member->kind->sync)
		member->kind->sync(s, member);
	switch (record->type) {
	case MEMBER_BITMAP:
		bitmap_sync(s, &member->pixels, &record->bitmap);
		break;
	case MEMBER_FIELD:
	case MEMBER_BUTTON:
		field_record_sync(s, &record->field);
		field_text_sync(s, &member->text);
		break;
	case MEMBER_SHAPE:
		shape_sync(s, &record->shape);
		break;
	case MEMBER_FILM_LOOP:
	case MEMBER_MOVIE:
	case MEMBER_VIDEO:
		playback_record_sync(s, &record->playback);
		break;
	case MEMBER_TRANSITION:
		transition_sync(s, &record->transition);
		break;
	case MEMBER_SCRIPT:
		SYNC_ENUM(s, record->script_type, SCRIPT_TYPE_PARENT + 1);
		break;
	default:
		break;
	}
}

void member_sync(Serializer *s, Member *member) {
	Vm *vm = member->cast->environment->vm;
	uint32_t revision = member->revision;
	sync_u32(s, &revision);
	if (s->loading && revision != 0)
		member_clear(member);
	member->revision = revision;
	script_slot_sync(vm, s, &member->script);
	if (revision != 0)
		contents_sync(s, member);
	bitmap_member_sync_image(s, member);
	if (s->loading)
		member_weigh(member);
}

void script_slot_sync(Vm *vm, Serializer *s, Value *slot) {
	value_sync(vm, s, slot);
	sync_check(s, value_is_void(*slot) || value_type(*slot) == VALUE_SCRIPT, "a script");
}
