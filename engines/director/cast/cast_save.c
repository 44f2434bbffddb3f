#include "engines/director/cast/cast_save.h"

#include <stdlib.h>

#include "engines/director/cast/cast_set.h"
#include "engines/director/cast/field_member.h"
#include "engines/director/cast/text_member.h"
#include "engines/director/format/document.h"
#include "engines/director/format/members/bitmap.h"
#include "engines/director/lingo/compiler/compiler.h"

typedef struct {
	Cast *cast;
	const Palette *palette;
	MovieDocument *document;
	DocumentCast *target;
	ARRAY(FontRecord) fonts;
	ARRAY(Blob *) font_names; /* Of the fonts that the file did not have. */
} Saving;

static bool is_edited(const Member *member) {
	return member && member->revision != 0;
}

static bool has_edits(const Cast *cast) {
	for (size_t i = 0; i < cast->members.count; i++) {
		if (is_edited(cast->members.items[i]))
			return true;
	}
	return false;
}

bool cast_is_edited(const Cast *cast) {
	for (size_t i = 0; i < cast->set->own.count; i++) {
		const Cast *other = cast->set->own.items[i];
		if (other->container == cast->container && has_edits(other))
			return true;
	}
	return false;
}

/* `mapped` says that the file wants the text as the other platform has it. */
static Buffer export_text(Cast *cast, const Buffer *text, bool mapped) {
	Platform platform = cast->environment->vm->profile.platform;
	Buffer exported = { 0 };
	buffer_append(&exported, buffer_bytes(text));
	for (size_t i = 0; mapped && i < exported.size; i++)
		exported.data[i] = cast_fonts(cast)->characters[platform][exported.data[i]];
	return exported;
}

static uint16_t font_number(Saving *saving, const char *font) {
	enum { FIRST_ADDED_FONT = 0x8000 };
	Buffer name = { 0 };
	encoding_convert(ENCODING_UTF8, config_encoding(&saving->cast->config), bytes_of_text(font),
	                 &name);
	ARRAY_PUSH(saving->font_names, blob_from_buffer(&name));
	FontRecord added = { FIRST_ADDED_FONT, saving->cast->config.platform,
		                 blob_bytes(saving->font_names.items[saving->font_names.count - 1]) };
	for (size_t i = 0; i < saving->fonts.count; i++) {
		const FontRecord *known = &saving->fonts.items[i];
		if (known->platform == added.platform && bytes_equal_ignoring_case(known->name, added.name))
			return known->id;
		if (known->id >= added.id)
			added.id = (uint16_t)(known->id + 1);
	}
	ARRAY_PUSH(saving->fonts, added);
	return added.id;
}

static void encode_text(Saving *saving, Member *member, MemberRecord *record, Buffer *media) {
	const TextLayout *layout = field_member_layout(member);
	Buffer text = export_text(saving->cast, &member->text.bytes,
	                          saving->cast->config.platform !=
	                              saving->cast->environment->vm->profile.platform);
	StyledTextRecord styled = { .text = buffer_bytes(&text) };
	for (size_t i = 0; i < member->text.runs.count; i++) {
		const TextRun *run = &member->text.runs.items[i];
		const TextStyle *style = &run->style;
		TextLine line = text_layout_line(layout, text_layout_line_of_offset(layout, run->start));
		bool measured = style->line_height == 0;
		StyleRecord stored = {
			.start = run->start,
			.line_height = (int16_t)(measured ? rect_height(line.box) : style->line_height),
			.ascent = (int16_t)(measured ? line.baseline - line.box.top : style->ascent),
			.font_id = font_number(saving, style->font),
			.face = style->face,
			.size = (uint16_t)style->size,
			.color =
			    style->color.is_rgb ? style->color.rgb : saving->palette->colors[style->color.index]
		};
		ARRAY_PUSH(styled.runs, stored);
	}
	styled_text_encode(&styled, media);
	record->field.text_height = (int16_t)int_min(text_layout_height(layout), INT16_MAX);
	record->rect.bottom = record->rect.top + record->field.text_height;
	free(styled.runs.items);
	buffer_free(&text);
}

/* With the bare text and the picture, which are all that a projector used. */
static void put_rich_text(Saving *saving, Member *member, MemberRecord record) {
	ColorLookup *colors = color_lookup_new(saving->palette);
	const Surface *image = text_member_image(member, colors);
	Buffer details = { 0 }, picture = { 0 };
	Buffer text = export_text(saving->cast, &member->text.bytes, cast_maps_text(saving->cast));
	text_record_encode_rich(text_member_settings(member), image, &details);
	text_picture_encode(image, &picture);
	record.xtra_details = buffer_bytes(&details);
	const Bytes chunks[] = { { 0 }, buffer_bytes(&text), buffer_bytes(&picture) };
	document_set_member(saving->target, member->number, &record, &chunks[0]);
	for (uint32_t i = 0; i < COUNT_OF(chunks); i++)
		document_set_member_chunk(saving->target, member->number, FOURCC('R', 'T', 'E', '0' + i),
		                          chunks[i]);
	buffer_free(&text);
	buffer_free(&picture);
	buffer_free(&details);
	color_lookup_free(colors);
}

static bool add_script(Saving *saving, const Member *member, MemberInfo *info, Error *error) {
	MovieDocument *document = saving->document;
	info->script_id = 0;
	if (info->script_text.size == 0)
		return true;
	CompileOptions options = { .mode = member_compile_mode(member),
		                       .version = document->config.version,
		                       .encoding = config_script_encoding(&document->config),
		                       .names = saving->target->scripts.names };
	CompileError failure;
	ScriptRecord *script = compiler_compile(info->script_text, &options, &failure);
	if (!script)
		return error_set(error, "line %u: %s", failure.line, failure.message);
	script->member = (uint16_t)member->number;
	if (member_is(member, MEMBER_SCRIPT) && member->record.script_type == SCRIPT_TYPE_MOVIE)
		script->flags |= SCRIPT_FLAG_GLOBAL_HANDLERS;
	info->script_id = document_add_script(saving->target, script);
	script_record_release(script);
	return true;
}

static bool put_member(Saving *saving, Member *member, Error *error) {
	if (member_is(member, MEMBER_EMPTY)) {
		document_erase_member(saving->target, member->number);
		return true;
	}
	MemberRecord record = member->record;
	if (record.type > MEMBER_SCRIPT && record.type != MEMBER_TRANSITION &&
	    member->kind != &rich_text_kind)
		return error_set(error, "member %d: a changed %s member cannot be saved", member->number,
		                 member_type_name(record.type));
	bool mapped = cast_maps_text(saving->cast);
	Buffer name = export_text(saving->cast, &member->name, mapped);
	Buffer file_name = export_text(saving->cast, &member->file_name, mapped);
	Buffer script = export_text(saving->cast, &member->script_text, mapped), media = { 0 };
	record.info.name = buffer_bytes(&name);
	record.info.folder = (Bytes){ 0 };
	record.info.file_name = buffer_bytes(&file_name);
	record.info.script_text = buffer_bytes(&script);
	bool put = add_script(saving, member, &record.info, error);
	if (member_has_text(member))
		encode_text(saving, member, &record, &media);
	else if (member_pixels(member))
		put = put && bitmap_encode(&record, &member->pixels, &media, error);
	else if (!record.info.linked)
		buffer_append(&media, blob_bytes(member->media));
	Bytes contents = buffer_bytes(&media);
	if (put && member->kind == &rich_text_kind)
		put_rich_text(saving, member, record);
	else if (put)
		document_set_member(saving->target, member->number, &record, media.size ? &contents : NULL);
	buffer_free(&media);
	buffer_free(&script);
	buffer_free(&file_name);
	buffer_free(&name);
	return put || error_prefix(error, "member %d", member->number);
}

static bool put_members(Saving *saving, Error *error) {
	Cast *cast = saving->cast;
	const FontMap *fonts = cast_fonts(cast);
	for (size_t i = 0; i < fonts->fonts.count; i++)
		ARRAY_PUSH(saving->fonts, fonts->fonts.items[i]);
	for (size_t i = 0; i < cast->members.count; i++) {
		if (is_edited(cast->members.items[i]) && !put_member(saving, cast->members.items[i], error))
			return false;
	}
	if (saving->fonts.count > fonts->fonts.count)
		document_set_fonts(saving->document, saving->target->table.number, saving->fonts.items,
		                   saving->fonts.count);
	return true;
}

static bool put_cast(Cast *cast, const Palette *palette, MovieDocument *document, int32_t number,
                     Error *error) {
	Saving saving = { .cast = cast,
		              .palette = palette,
		              .document = document,
		              .target = document_cast(document, number) };
	bool put = put_members(&saving, error);
	for (size_t i = 0; i < saving.font_names.count; i++)
		blob_release(saving.font_names.items[i]);
	free(saving.font_names.items);
	free(saving.fonts.items);
	return put;
}

static bool put_casts(Cast *cast, const Palette *palette, MovieDocument *document, Error *error) {
	if (!document->lists_casts)
		return put_cast(cast, palette, document, CAST_DEFAULT, error);
	for (size_t i = 0; i < document->casts.count && i < cast->set->own.count; i++) {
		Cast *listed = cast->set->own.items[i];
		if (!listed->is_external && !put_cast(listed, palette, document, (int32_t)i + 1, error))
			return false;
	}
	return true;
}

bool cast_save(Cast *cast, const Palette *palette, Buffer *out, Error *error) {
	if (!cast->container)
		return error_set(error, "its file is missing");
	if (cast->config.is_protected)
		return error_set(error, "a protected movie cannot be saved");
	MovieDocument document;
	if (!document_load(cast->container, &document, error))
		return false;
	bool saved =
	    put_casts(cast, palette, &document, error) && document_write(&document, out, error);
	document_free(&document);
	return saved;
}
