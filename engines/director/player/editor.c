#include "engines/director/player/editor.h"

#include "engines/director/player/compositor.h"
#include "engines/director/player/keyboard.h"
#include "engines/director/player/player.h"

/* From the window to the laid-out text. */
static Point point_in_text(const FieldBox *box, Rect bounds, Point point) {
	Point origin = field_text_origin(box);
	return (Point){ point.x - bounds.left - origin.x, point.y - bounds.top - origin.y };
}

TextHit editor_hit(const Window *window, int32_t channel, Point point) {
	const Channel *holder =
	    &window->channels[channel > 0 && channel <= window->channel_count ? channel : 0];
	Member *member = sprite_member(&holder->sprite, window->movie);
	if (!member_has_text_box(member))
		return (TextHit){ 0 };
	Rect bounds = channel_bounds(holder, window->movie);
	FieldBox box = field_member_box(member);
	const TextLayout *layout = field_member_layout(member);
	if (!rect_contains(bounds, point) ||
	    field_part_at(&box, layout, (Point){ point.x - bounds.left, point.y - bounds.top }) !=
	        FIELD_PART_TEXT)
		return (TextHit){ 0 };
	point = point_in_text(&box, bounds, point);
	TextHit hit = { member, .offset = (uint32_t)text_layout_character_at(layout, point) };
	if (rect_contains(text_layout_character_box(layout, hit.offset), point))
		hit.link = field_text_link_at(&member->text, hit.offset, &hit.link_range);
	return hit;
}

Member *editor_field(const Window *window, int32_t channel) {
	const Channel *holder = &window->channels[channel];
	Member *member = holder->hidden ? NULL : sprite_member(&holder->sprite, window->movie);
	bool editable = member_has_text_box(member) &&
	                (holder->sprite.editable || field_member_record(member)->editable);
	return editable ? member : NULL;
}

/* The first editable field after `channel`, going round in `direction`, or 0. */
static int32_t next_field(const Window *window, int32_t channel, int32_t direction) {
	for (int32_t tries = 0; tries < window->channel_count; tries++) {
		channel = (channel - 1 + direction + window->channel_count) % window->channel_count + 1;
		if (editor_field(window, channel))
			return channel;
	}
	return 0;
}

static void give_focus(Window *window, int32_t channel, uint32_t anchor, uint32_t caret) {
	window->focus =
	    (Focus){ channel, window->channels[channel].sprite.member, anchor, caret, false };
}

void editor_keep_focus(Window *window) {
	Focus *focus = &window->focus;
	if (editor_field(window, focus->channel)) {
		focus->member = window->channels[focus->channel].sprite.member;
		return;
	}
	int32_t channel = focus->withheld ? 0 : next_field(window, 0, 1);
	bool chosen_by_script = focus->channel == 0 && (focus->anchor != 0 || focus->caret != 0);
	if (channel != 0 && chosen_by_script)
		give_focus(window, channel, focus->anchor, focus->caret);
	else if (channel != 0 && member_is_rich(editor_field(window, channel)))
		editor_set_focus(window, channel);
	else if (channel != 0)
		give_focus(window, channel, 0,
		           (uint32_t)field_member_text(editor_field(window, channel)).size);
	else if (focus->channel != 0)
		*focus = (Focus){ 0 };
}

void editor_set_focus(Window *window, int32_t channel) {
	if (channel <= 0)
		window->focus = (Focus){ .withheld = channel == 0 };
	else if (channel <= window->channel_count && channel != window->focus.channel &&
	         editor_field(window, channel))
		give_focus(window, channel, FIELD_TEXT_LIMIT, FIELD_TEXT_LIMIT);
}

Member *editor_selection(const Window *window, uint32_t *start, uint32_t *end) {
	const Focus *focus = &window->focus;
	Member *field = movie_member(window->movie, focus->member);
	if (!member_has_text_box(field))
		field = NULL;
	uint32_t size = field ? (uint32_t)field_member_text(field).size : FIELD_TEXT_LIMIT;
	uint32_t anchor = focus->anchor < size ? focus->anchor : size;
	uint32_t caret = focus->caret < size ? focus->caret : size;
	*start = anchor < caret ? anchor : caret;
	*end = anchor < caret ? caret : anchor;
	return field;
}

Rect editor_caret(const Window *window) {
	uint32_t start, end;
	Member *field = editor_selection(window, &start, &end);
	if (!field || !editor_field(window, window->focus.channel))
		return (Rect){ 0 };
	FieldBox box = field_member_box(field);
	Rect bounds = channel_bounds(&window->channels[window->focus.channel], window->movie);
	Rect place = text_layout_character_box(field_member_layout(field), end);
	Point origin = field_text_origin(&box);
	return rect_at(bounds.left + origin.x + place.left, bounds.top + origin.y + place.top, 1,
	               rect_height(place));
}

void editor_describe(const Window *window, int32_t channel, FieldLook *look) {
	const Focus *focus = &window->focus;
	uint32_t start, end;
	if (!member_ref_equal(window->channels[channel].sprite.member, focus->member) ||
	    !editor_selection(window, &start, &end) || (channel != focus->channel && start == end))
		return;
	look->has_focus = true;
	look->selection_start = start;
	look->selection_end = end;
}

void editor_select(Window *window, MemberRef member, uint32_t start, uint32_t end) {
	int32_t channel = window->channel_count;
	while (channel > 0 && !(editor_field(window, channel) &&
	                        member_ref_equal(window->channels[channel].sprite.member, member)))
		channel--;
	window->focus = (Focus){ channel, member, start, end, channel == 0 && window->focus.withheld };
}

void editor_click(Window *window, int32_t channel, Point point, bool extend) {
	Member *field = editor_field(window, channel);
	if (!field)
		return;
	FieldBox box = field_member_box(field);
	Rect bounds = channel_bounds(&window->channels[channel], window->movie);
	uint32_t caret = (uint32_t)text_layout_caret_at(field_member_layout(field),
	                                                point_in_text(&box, bounds, point));
	give_focus(window, channel, extend ? window->focus.anchor : caret, caret);
}

static uint32_t offset_after(Encoding encoding, Bytes text, uint32_t offset) {
	if (offset >= text.size)
		return offset;
	return offset +
	       (uint32_t)encoding_character_size(encoding, bytes_slice(text, offset, SIZE_MAX));
}

/* Only from the start can one tell where a character of several bytes begins. */
uint32_t editor_offset_before(Encoding encoding, Bytes text, uint32_t offset) {
	uint32_t previous = 0;
	for (uint32_t at = 0; at < offset; at = offset_after(encoding, text, at))
		previous = at;
	return previous;
}

/* Where a key that moves the caret takes it, or -1 for any other key. */
static int64_t caret_after_key(Member *field, uint32_t character, uint32_t caret,
                               Encoding encoding) {
	Bytes text = field_member_text(field);
	const TextLayout *layout = field_member_layout(field);
	Rect box = text_layout_character_box(layout, caret);
	switch (character) {
	case CHARACTER_LEFT:
		return editor_offset_before(encoding, text, caret);
	case CHARACTER_RIGHT:
		return offset_after(encoding, text, caret);
	case CHARACTER_UP:
		return (int64_t)text_layout_caret_at(layout, (Point){ box.left, box.top - 1 });
	case CHARACTER_DOWN:
		return (int64_t)text_layout_caret_at(layout, (Point){ box.left, box.bottom });
	case CHARACTER_HOME:
		return (int64_t)text_layout_caret_at(layout, (Point){ INT16_MIN, box.top });
	case CHARACTER_END:
		return (int64_t)text_layout_caret_at(layout, (Point){ INT16_MAX, box.top });
	default:
		return -1;
	}
}

/* A field that is limited to its box refuses what would not fit. */
static void replace(Window *window, Member *field, uint32_t start, uint32_t end, Bytes insert) {
	FieldText before = field_text_copy(&field->text);
	field_member_replace(field, start, end, insert);
	const FieldRecord *record = field_member_record(field);
	const TextLayout *layout = field_member_layout(field);
	if (record->box == FIELD_LIMIT && insert.size > 0 && text_layout_line_count(layout) > 1 &&
	    text_layout_height(layout) > record->box_height) {
		member_edit(field);
		field_text_free(&field->text);
		field->text = before;
		return;
	}
	field_text_free(&before);
	window->focus.anchor = window->focus.caret = start + (uint32_t)insert.size;
}

static void change_text(Window *window, Member *field, uint32_t character, uint32_t start,
                        uint32_t end) {
	Encoding encoding = window->player->vm->profile.encoding;
	Bytes text = field_member_text(field);
	Buffer typed = { 0 };
	if (character == CHARACTER_BACKSPACE)
		replace(window, field, start == end ? editor_offset_before(encoding, text, start) : start,
		        end, (Bytes){ 0 });
	else if (character == CHARACTER_DELETE)
		replace(window, field, start, start == end ? offset_after(encoding, text, end) : end,
		        (Bytes){ 0 });
	else if ((character >= ' ' || character == CHARACTER_RETURN || character == CHARACTER_TAB) &&
	         encoding_encode(encoding, character, &typed))
		replace(window, field, start, end, buffer_bytes(&typed));
	buffer_free(&typed);
}

static void scroll_to_caret(Member *field, uint32_t caret) {
	FieldBox box = field_member_box(field);
	Rect place = text_layout_character_box(field_member_layout(field), caret);
	field_member_scroll_to(field,
	                       int_min(int_max(box.scroll_top, place.bottom - box.height), place.top));
}

void editor_type(Window *window) {
	const Input *input = &window->player->input;
	input_take_due(window->player);
	Focus *focus = &window->focus;
	uint32_t start, end;
	Member *field = editor_selection(window, &start, &end);
	if (!field || !editor_field(window, focus->channel) || input_command_down(input))
		return;
	bool shift = input_modifier_down(input, KEY_LEFT_SHIFT);
	uint32_t character = input->character;
	if (character == CHARACTER_TAB && field_member_record(field)->auto_tab) {
		give_focus(window, next_field(window, focus->channel, shift ? -1 : 1), 0, FIELD_TEXT_LIMIT);
		compositor_update(window);
		return;
	}
	int64_t moved = caret_after_key(field, character, focus->caret < end ? start : end,
	                                window->player->vm->profile.encoding);
	if (moved < 0) {
		change_text(window, field, character, start, end);
	} else if (shift) {
		focus->caret = (uint32_t)moved;
	} else if (start != end && (character == CHARACTER_LEFT || character == CHARACTER_RIGHT)) {
		focus->anchor = focus->caret = character == CHARACTER_LEFT ? start : end;
	} else {
		focus->anchor = focus->caret = (uint32_t)moved;
	}
	scroll_to_caret(field, focus->caret);
	compositor_update(window);
}
