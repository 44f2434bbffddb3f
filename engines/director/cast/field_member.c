#include "engines/director/cast/field_member.h"

#include <stdlib.h>

#include "engines/director/cast/cast.h"
#include "engines/director/cast/font_member.h"
#include "engines/director/cast/text_member.h"
#include "engines/director/lingo/operations.h"

void field_member_create(Member *member) {
	enum { WIDTH = 200 };
	member_edit(member);
	member->record = (MemberRecord){ .type = MEMBER_FIELD,
		                             .rect = { .right = WIDTH },
		                             .field = { .background = COLOR_WHITE, .word_wrap = true } };
	field_text_init(&member->text);
}

void field_member_edit(Member *member) {
	member_edit(member);
	if (member_is_rich(member))
		text_member_forget_picture(member);
}

FieldRecord *field_member_record(Member *member) {
	return member_is_rich(member) ? &text_member_settings(member)->field : &member->record.field;
}

Bytes field_member_text(Member *member) {
	member_load(member);
	return buffer_bytes(&member->text.bytes);
}

void field_member_replace(Member *member, uint32_t start, uint32_t end, Bytes insert) {
	field_member_edit(member);
	uint32_t size = (uint32_t)member->text.bytes.size;
	end = end < size ? end : size;
	field_text_replace(&member->text, start < end ? start : end, end, insert);
}

static int32_t count_characters(Member *member, uint32_t size) {
	Vm *vm = member->cast->environment->vm;
	if (!encoding_is_multibyte(vm->profile.encoding))
		return (int32_t)bytes_slice(field_member_text(member), 0, size).size;
	Value before = string_new(vm, bytes_slice(field_member_text(member), 0, size));
	int32_t count = chunk_count(vm, before, CHUNK_CHAR);
	value_release(vm, before);
	return count;
}

Value field_member_range_value(Member *member, TextRange range) {
	Vm *vm = member->cast->environment->vm;
	List *list = list_new(vm, VALUE_LIST, 2);
	list_append(vm, list, value_integer(count_characters(member, range.start) + (range.end > 0)));
	list_append(vm, list, value_integer(count_characters(member, range.end)));
	return value_of(list);
}

/* The movie's embedded fonts come before the host's. */
typedef struct {
	Fonts fonts;
	Cast *cast;
} CastFonts;

static Font *find_font(Fonts *fonts, FontRequest request) {
	Cast *cast = ((CastFonts *)fonts)->cast;
	Font *embedded = font_member_find(cast, request);
	return embedded ? embedded : cast->environment->fonts->find(cast->environment->fonts, request);
}

static TextSpan span_of(Member *member, const TextRun *run) {
	static const Color link_colors[LINK_STATE_COUNT] = { 0xff0000ff, 0xffff0000, 0xffff00ff };
	const TextStyle *style = &run->style;
	TextSpan span = { .start = run->start,
		              .font = style->font,
		              .size = style->size,
		              .face = style->face,
		              .color = style->color,
		              .line_height = style->line_height,
		              .ascent = style->ascent,
		              .effects = style->effects,
		              .spacing = style->spacing,
		              .paragraph = style->paragraph };
	if (!member_is_rich(member))
		return span;
	const TextSettings *settings = text_member_settings(member);
	span.smooth = settings->anti_alias && style->size >= settings->anti_alias_threshold;
	span.kerned = settings->kerning && style->size >= settings->kerning_threshold;
	if (style->link && settings->hypertext_styles) {
		span.face |= FACE_UNDERLINE;
		span.color = paint_rgb(link_colors[member->text.links.items[style->link - 1].state]);
	}
	return span;
}

const TextLayout *field_member_layout(Member *member) {
	static const Justification justifications[FIELD_ALIGNMENT_COUNT] = {
		[FIELD_LEFT] = JUSTIFY_LEFT,
		[FIELD_CENTER] = JUSTIFY_CENTER,
		[FIELD_RIGHT] = JUSTIFY_RIGHT,
	};
	const CastEnvironment *environment = member->cast->environment;
	member_load(member);
	if (member->cache.layout && member->cache.font_changes == environment->font_changes)
		return member->cache.layout;
	member_drop_caches(member);
	const FieldText *text = &member->text;
	const FieldRecord *field = field_member_record(member);
	TextSpan *spans = memory_new(text->runs.count, sizeof *spans);
	for (size_t i = 0; i < text->runs.count; i++)
		spans[i] = span_of(member, &text->runs.items[i]);
	TextSource source = { .text = buffer_bytes(&text->bytes),
		                  .encoding = environment->vm->profile.encoding,
		                  .spans = spans,
		                  .span_count = text->runs.count,
		                  .width = rect_width(member->record.rect),
		                  .justification = justifications[field->alignment],
		                  .no_wrap = !field->word_wrap,
		                  .is_rich = member_is_rich(member) };
	CastFonts fonts = { { find_font }, member->cast };
	member->cache.layout = text_layout_new(&fonts.fonts, &source);
	member->cache.font_changes = environment->font_changes;
	free(spans);
	return member->cache.layout;
}

static int32_t text_height(Member *member) {
	return int_min(text_layout_height(field_member_layout(member)), SURFACE_SIDE_LIMIT / 2);
}

FieldBox field_member_box(Member *member) {
	const FieldRecord *field = field_member_record(member);
	bool adjusts = field->box == FIELD_ADJUST;
	FieldBox box = { .width = rect_width(member->record.rect),
		             .height = adjusts ? text_height(member) : field->box_height,
		             .border = field->border,
		             .margin = field->margin,
		             .box_shadow = field->box_shadow,
		             .text_shadow = field->text_shadow,
		             .scroll_bar = field->box == FIELD_SCROLL,
		             .background = paint_rgb(field->background) };
	box.scroll_top =
	    int_clamp(field->scroll_top, 0, field_scroll_limit(&box, field_member_layout(member)));
	return box;
}

FieldBox field_member_box_in(Member *member, const FieldLook *look) {
	FieldBox box = field_member_box(member);
	box.shows_selection = look->has_focus;
	box.selection_start = look->selection_start;
	box.selection_end = look->selection_end;
	return box;
}

static ButtonFace button_face(Member *member) {
	const FieldRecord *field = &member->record.field;
	Control control = field->button == BUTTON_KIND_CHECK_BOX ? CONTROL_CHECK_BOX
	                  : field->button == BUTTON_KIND_RADIO   ? CONTROL_RADIO_BUTTON
	                                                         : CONTROL_PUSH_BUTTON;
	return (ButtonFace){ .control = control,
		                 .width = rect_width(member->record.rect),
		                 .height = text_height(member),
		                 .background = paint_rgb(field->background),
		                 .hilite = member->hilite };
}

Point field_member_size(Member *member) {
	if (member_is(member, MEMBER_BUTTON)) {
		ButtonFace face = button_face(member);
		return button_outer_size(&face);
	}
	FieldBox box = field_member_box(member);
	return field_outer_size(&box);
}

void field_member_resize(Member *member, Point size) {
	Point outer = field_member_size(member);
	FieldBox box = field_member_box(member);
	int32_t width =
	    int_clamp(int_clamp(size.x, 0, INT16_MAX) - (outer.x - box.width), 1, INT16_MAX);
	int32_t height =
	    int_clamp(int_clamp(size.y, 0, INT16_MAX) - (outer.y - box.height), 1, INT16_MAX);
	field_member_edit(member);
	member->record.rect = rect_at(0, 0, width, height);
	field_member_record(member)->box_height = (int16_t)height;
}

void field_member_scroll_to(Member *member, int32_t top) {
	FieldBox box = field_member_box(member);
	int32_t limit = int_min(field_scroll_limit(&box, field_member_layout(member)), INT16_MAX);
	top = int_clamp(top, 0, limit);
	if (top == field_member_record(member)->scroll_top)
		return;
	member_edit(member);
	field_member_record(member)->scroll_top = (int16_t)top;
}

static Surface render(Member *member, const Canvas *stage, const FieldLook *look) {
	if (!member_cache_make_room(member))
		return (Surface){ 0 };
	if (member_is(member, MEMBER_BUTTON)) {
		ButtonFace face = button_face(member);
		face.pressed = look->pressed;
		face.check_mark = look->check_mark;
		return button_render(stage, &face, field_member_layout(member));
	}
	FieldBox box = field_member_box_in(member, look);
	return field_render(stage, &box, field_member_layout(member));
}

const Surface *field_member_picture(Member *member, const Canvas *stage, const FieldLook *look,
                                    uint64_t key) {
	field_member_layout(member); /* Drops a picture whose fonts have gone. */
	if (!member->cache.picture.pixels || member->cache.picture_key != key) {
		surface_free(&member->cache.picture);
		member->cache.picture = render(member, stage, look);
		member->cache.picture_key = key;
	}
	return &member->cache.picture;
}
