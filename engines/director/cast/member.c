#include "engines/director/cast/member.h"

#include <stdlib.h>

#include "engines/director/cast/bitmap_member.h"
#include "engines/director/cast/cast_set.h"
#include "engines/director/cast/font_member.h"
#include "engines/director/cast/member_weight.h"
#include "engines/director/gfx/builtin_palette.h"

enum { LAYOUT_NS = 8 }; /* For each byte of text. */

Member *member_open(Cast *cast, int32_t number) {
	Member *member = memory_new(1, sizeof *member);
	member->cast = cast;
	member->number = number;
	Error error;
	if (!member_read(cast->container, &cast->table, number, &member->record, &error)) {
		member->record = (MemberRecord){ 0 };
		cast_warn(cast, &error);
	}
	member_adopt_kind(member, member_kind_of(&member->record));
	const MemberInfo *info = &member->record.info;
	cast_import_text(cast, info->name, &member->name);
	cast_import_text(cast, info->script_text, &member->script_text);
	cast_import_text(cast, info->comments, &member->comments);
	if (info->linked) {
		cast_import_text(cast, info->folder, &member->file_name);
		const char *separator = cast->config.platform == PLATFORM_MAC ? ":" : "\\";
		if (encoding_after_last(cast->environment->vm->profile.encoding,
		                        buffer_bytes(&member->file_name),
		                        separator) < member->file_name.size)
			buffer_append_text(&member->file_name, separator);
		cast_import_text(cast, info->file_name, &member->file_name);
	}
	return member;
}

void member_drop_caches(Member *member) {
	if (member->kind && member->kind->drop_caches)
		member->kind->drop_caches(member);
	surface_free(&member->cache.matte);
	surface_free(&member->cache.picture);
	value_store(member->cast->environment->vm, &member->cache.string, VOID_VALUE);
	text_layout_free(member->cache.layout);
	if (member->cache.loop)
		score_record_free(member->cache.loop);
	free(member->cache.loop);
	member->cache.layout = NULL;
	member->cache.loop = NULL;
}

void member_clear(Member *member) {
	bitmap_member_release_image(member);
	member_cache_remove(member);
	member->cast->environment->members.kept_size -= member->cache.kept_size;
	member_drop_weight(member);
	member_drop_caches(member);
	if (member->kind && member->kind->free)
		member->kind->free(member);
	free(member->data);
	buffer_free(&member->name);
	buffer_free(&member->file_name);
	buffer_free(&member->script_text);
	buffer_free(&member->comments);
	value_release(member->cast->environment->vm, member->script);
	surface_free(&member->pixels);
	field_text_free(&member->text);
	blob_release(member->media);
	*member = (Member){ .cast = member->cast, .number = member->number };
}

void member_free(Member *member) {
	if (member)
		member_clear(member);
	free(member);
}

void member_edit(Member *member) {
	member_load_regardless(member);
	member_script(member);
	member_drop_caches(member);
	member->revision = ++member->cast->environment->edit_count;
	member_weigh_later(member);
	if (member_is(member, MEMBER_EMPTY))
		cast_note_change(member);
	/* For laying its text out again. */
	Vm *vm = member->cast->environment->vm;
	size_t size = member->text.bytes.size;
	budget_charge_slow_work(vm, size, TEXT_WORK);
	budget_charge_media(vm, (size < FREE_WORK ? size : FREE_WORK) * LAYOUT_NS);
}

void member_assign(Member *member, Member *source) {
	if (member == source)
		return;
	Vm *vm = member->cast->environment->vm;
	if (member_is(member, MEMBER_SCRIPT) || member_is(source, MEMBER_SCRIPT))
		cast_forget_scripts(member->cast);
	if (member->kind == &font_kind || (source && source->kind == &font_kind))
		cast_set_drop_caches(member->cast->set);
	member_clear(member);
	member->loaded = true;
	member_edit(member);
	if (!source)
		return;
	member_load_regardless(source);
	member->record = source->record;
	member->hilite = source->hilite;
	buffer_append(&member->name, buffer_bytes(&source->name));
	cast_note_name(member);
	buffer_append(&member->file_name, buffer_bytes(&source->file_name));
	buffer_append(&member->script_text, buffer_bytes(&source->script_text));
	buffer_append(&member->comments, buffer_bytes(&source->comments));
	member->pixels = surface_share(&source->pixels);
	member->text = field_text_copy(&source->text);
	budget_charge_work(vm, member->text.bytes.size);
	size_t copied = member->comments.size + member->script_text.size + member->file_name.size;
	budget_charge_media(vm, member->text.bytes.size * LAYOUT_NS + copied / BYTES_COPIED_PER_NS);
	member->media = blob_retain(source->media);
	member_adopt_kind(member, source->kind);
	if (member->kind && member->kind->copy)
		member->kind->copy(member, source);
	const Script *script = member_script(source);
	if (script)
		member->script = value_of(script_new(vm, script->record, string_bytes(script->name),
		                                     cast_member_value(member->cast, member->number)));
}

void member_create(Member *member, MemberType type, const MemberKind *kind) {
	enum { SHAPE_SIDE = 32 };
	member_assign(member, NULL);
	MemberRecord *record = &member->record;
	if (type == MEMBER_FIELD || type == MEMBER_BUTTON)
		field_member_create(member);
	record->type = type;
	member_adopt_kind(member, kind);
	if (kind && kind->create) {
		kind->create(member);
	} else if (type == MEMBER_BUTTON) {
		record->field.button = BUTTON_KIND_PUSH;
	} else if (type == MEMBER_BITMAP) {
		record->bitmap =
		    (BitmapRecord){ .depth = 32, .palette = { 0, BUILTIN_PALETTE_SYSTEM_MAC } };
	} else if (type == MEMBER_SHAPE) {
		record->rect = rect_at(0, 0, SHAPE_SIDE, SHAPE_SIDE);
		record->shape = (ShapeRecord){
			.kind = SHAPE_KIND_RECT, .pattern = 1, .fore_color = INDEX_BLACK, .filled = true
		};
	} else if (type == MEMBER_SCRIPT) {
		record->script_type = SCRIPT_TYPE_MOVIE;
	}
}

void member_warn(const Member *member, Error *error) {
	error_prefix(error, "member %d", member->number);
	cast_warn(member->cast, error);
}
