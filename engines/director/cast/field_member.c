#include "engines/director/cast/field_member.h"

#include <stdlib.h>

#include "engines/director/cast/cast.h"

void field_member_create(Member *member) {
	enum { WIDTH = 200 };
	member_edit(member);
	member->record = (MemberRecord){ .type = MEMBER_FIELD,
		                             .rect = { .right = WIDTH },
		                             .field = { .background = COLOR_WHITE, .word_wrap = true } };
	field_text_init(&member->text);
}

Bytes field_member_text(Member *member) {
	member_load(member);
	return buffer_bytes(&member->text.bytes);
}

void field_member_replace(Member *member, uint32_t start, uint32_t end, Bytes insert) {
	member_edit(member);
	uint32_t size = (uint32_t)member->text.bytes.size;
	end = end < size ? end : size;
	field_text_replace(&member->text, start < end ? start : end, end, insert);
}

const TextLayout *field_member_layout(Member *member) {
	static const Justification justifications[FIELD_ALIGNMENT_COUNT] = {
		[FIELD_LEFT] = JUSTIFY_LEFT,
		[FIELD_CENTER] = JUSTIFY_CENTER,
		[FIELD_RIGHT] = JUSTIFY_RIGHT,
	};
	if (member->cache.layout)
		return member->cache.layout;
	member_load(member);
	const FieldText *text = &member->text;
	TextSpan *spans = memory_new(text->runs.count, sizeof *spans);
	for (size_t i = 0; i < text->runs.count; i++) {
		const TextStyle *style = &text->runs.items[i].style;
		spans[i] = (TextSpan){ .start = text->runs.items[i].start,
			                   .font = style->font,
			                   .size = style->size,
			                   .face = style->face,
			                   .color = style->color,
			                   .line_height = style->line_height,
			                   .ascent = style->ascent };
	}
	const CastEnvironment *environment = member->cast->environment;
	TextSource source = { .text = buffer_bytes(&text->bytes),
		                  .encoding = environment->vm->profile.encoding,
		                  .spans = spans,
		                  .span_count = text->runs.count,
		                  .width = rect_width(member->record.rect),
		                  .justification = justifications[member->record.field.alignment],
		                  .no_wrap = !member->record.field.word_wrap };
	member->cache.layout = text_layout_new(environment->fonts, &source);
	free(spans);
	return member->cache.layout;
}

static int32_t text_height(Member *member) {
	return int_min(text_layout_height(field_member_layout(member)), SURFACE_SIDE_LIMIT / 2);
}

FieldBox field_member_box(Member *member) {
	const FieldRecord *field = &member->record.field;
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

void field_member_scroll_to(Member *member, int32_t top) {
	FieldBox box = field_member_box(member);
	int32_t limit = int_min(field_scroll_limit(&box, field_member_layout(member)), INT16_MAX);
	top = int_clamp(top, 0, limit);
	if (top == member->record.field.scroll_top)
		return;
	member_edit(member);
	member->record.field.scroll_top = (int16_t)top;
}

static Surface render(Member *member, const Canvas *stage, const FieldLook *look) {
	if (member_is(member, MEMBER_BUTTON)) {
		ButtonFace face = button_face(member);
		face.pressed = look->pressed;
		face.check_mark = look->check_mark;
		return button_render(stage, &face, field_member_layout(member));
	}
	FieldBox box = field_member_box(member);
	box.shows_selection = look->has_focus;
	box.selection_start = look->selection_start;
	box.selection_end = look->selection_end;
	return field_render(stage, &box, field_member_layout(member));
}

const Surface *field_member_picture(Member *member, const Canvas *stage, const FieldLook *look,
                                    uint64_t key) {
	if (!member->cache.picture.pixels || member->cache.picture_key != key) {
		surface_free(&member->cache.picture);
		member->cache.picture = render(member, stage, look);
		member->cache.picture_key = key;
	}
	return &member->cache.picture;
}
