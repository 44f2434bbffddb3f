#include "engines/director/player/mouse.h"

#include "engines/director/player/compositor.h"
#include "engines/director/player/editor.h"
#include "engines/director/player/events.h"
#include "engines/director/player/player.h"
#include "engines/director/player/sprite_draw.h"
#include "engines/director/player/video/video_mouse.h"
#include "engines/director/player/window_frame.h"

#define SCROLL_FIRST_REPEAT (300 * NS_PER_MS)
#define SCROLL_REPEAT (60 * NS_PER_MS)

/* `the checkBoxAccess` */
enum { CHECK_BOX_ON_AND_OFF, CHECK_BOX_ON_ONLY };

void press_sync(Serializer *s, Press *press) {
	SYNC_ENUM(s, press->kind, PRESS_KIND_COUNT);
	sync_u8(s, &press->window);
	press->channel = sync_ranged(s, press->channel, 0, CHANNEL_LIMIT);
	member_ref_sync(s, &press->member);
	sync_rect(s, &press->bounds);
	sync_point(s, &press->grab);
	sync_point(s, &press->tracked);
	sync_bool(s, &press->inside);
	sync_u64(s, &press->repeats);
	sync_i32(s, &press->click_on);
}

bool mouse_is_pressing(const Window *window, int32_t channel) {
	const Press *press = &window->player->press;
	return press->kind == PRESS_CLICK && press->window == window->context &&
	       press->channel == channel && press->inside &&
	       member_ref_equal(press->member, window->channels[channel].sprite.member);
}

bool mouse_hilites(const Channel *channel, const Member *member) {
	/* States do not hold `hilites_by_ink`, so it lapses with the first edit. */
	return member && (member->record.info.auto_hilite ||
	                  (member->record.info.hilites_by_ink && member->revision == 0 &&
	                   channel->sprite.ink == INK_MATTE));
}

static Point within(Rect bounds, Point point) {
	return (Point){ point.x - bounds.left, point.y - bounds.top };
}

static void scroll(Member *field, Point point) {
	FieldBox box = field_member_box(field);
	const TextLayout *layout = field_member_layout(field);
	TextLine top = text_layout_line(layout, text_layout_line_at(layout, box.scroll_top));
	int32_t line = rect_height(top.box), page = int_max(box.height - line, line);
	const int32_t distances[] = { [FIELD_PART_LINE_UP] = -line,
		                          [FIELD_PART_PAGE_UP] = -page,
		                          [FIELD_PART_PAGE_DOWN] = page,
		                          [FIELD_PART_LINE_DOWN] = line };
	field_member_scroll_to(field, box.scroll_top + distances[field_part_at(&box, layout, point)]);
}

static void follow_to(Window *window, Point on_stage) {
	Player *player = window->player;
	Press *press = &player->press;
	if (press_is_on_frame(press)) {
		window_frame_follow(window, on_stage);
		return;
	}
	Channel *channel = &window->channels[press->channel];
	Point point = mouse_position_in(window, on_stage);
	Member *field = movie_member(window->movie, press->member);
	press->tracked = on_stage;
	press->inside = sprite_contains(channel, window->movie, point);
	if (press->kind == PRESS_DRAG && channel->sprite.moveable) {
		window_move_sprite(window, channel,
		                   (Point){ point.x + press->grab.x, point.y + press->grab.y });
		channel->dragged = true;
	} else if (press->kind == PRESS_VIDEO_SLIDER) {
		video_mouse_slide(window, press->channel, point);
	} else if (press->kind == PRESS_SELECT) {
		editor_click(window, press->channel, point, true);
	} else if (press->kind == PRESS_THUMB && member_has_text_box(field)) {
		FieldBox box = field_member_box(field);
		field_member_scroll_to(field, field_scroll_for_thumb(&box, field_member_layout(field),
		                                                     within(press->bounds, point).y));
	} else if (press->kind == PRESS_SCROLL && player->vm->now_ns >= press->repeats) {
		if (member_has_text_box(field))
			scroll(field, within(press->bounds, point));
		press->repeats = player->vm->now_ns + SCROLL_REPEAT;
	}
}

uint64_t mouse_follow_time(const Window *window) {
	const Player *player = window->player;
	const Press *press = &player->press;
	if (press->kind == PRESS_NONE || press->window != window->context ||
	    (press->channel == 0 && !press_is_on_frame(press)))
		return TIME_NEVER;
	if (press->tracked.x != player->input.mouse.x || press->tracked.y != player->input.mouse.y)
		return 0;
	return press->kind == PRESS_SCROLL ? press->repeats : TIME_NEVER;
}

void mouse_follow(Window *window) {
	if (mouse_follow_time(window) <= window->player->vm->now_ns)
		follow_to(window, window->player->input.mouse);
}

static PressKind kind_of_press(Window *window, const Press *press, Point point) {
	const SpriteRecord *sprite = &window->channels[press->channel].sprite;
	Member *member = sprite_member(sprite, window->movie);
	if (member_has_text_box(member)) {
		FieldBox box = field_member_box(member);
		FieldPart part =
		    field_part_at(&box, field_member_layout(member), within(press->bounds, point));
		if (part != FIELD_PART_TEXT)
			return part == FIELD_PART_THUMB ? PRESS_THUMB : PRESS_SCROLL;
	}
	if (sprite->moveable)
		return PRESS_DRAG;
	return editor_field(window, press->channel) ? PRESS_SELECT : PRESS_CLICK;
}

/* Most presses change nothing that shows, and must not bring a script's changes on stage early. */
static void show_press(Window *window) {
	const Press *press = &window->player->press;
	const Member *member = movie_member(window->movie, press->member);
	if (press->kind == PRESS_DRAG || member_has_text(member) ||
	    (member_is_rich(member) && press->kind != PRESS_CLICK) ||
	    mouse_hilites(&window->channels[press->channel], member))
		compositor_update(window);
}

enum { PRESS_SEND_DOWN, PRESS_SEND_UP, PRESS_SENT, PRESS_PHASE_COUNT };

/* An `immediate` sprite gets its mouseUp straight after its mouseDown. */
static Step immediate_press_step(Vm *vm, Call *call) {
	Window *window = player_current_window(vm);
	Press *press = &window->player->press;
	switch (call->phase++) {
	case PRESS_SEND_DOWN:
		return event_send_to_sprite(window, EVENT_MOUSE_DOWN, press->channel, press->member);
	case PRESS_SEND_UP:
		return mouse_release(window, press->tracked);
	default:
		return STEP_DONE;
	}
}

static const Native immediate_press = { "immediatePress", 0, PRESS_PHASE_COUNT, BOUNDARY_NONE,
	                                    immediate_press_step };

Step mouse_press(Window *window, Point on_stage) {
	Player *player = window->player;
	Press *press = &player->press;
	if (window_frame_press(window, on_stage))
		return STEP_DONE;
	/* A modal window is sent the presses that miss it only so that nobody else gets them. */
	if (window->modal && !rect_contains(screen_window_area(window), on_stage))
		return STEP_DONE;
	Point point = mouse_position_in(window, on_stage);
	int32_t number;
	if (video_mouse_press(window, point, &number)) {
		*press = (Press){ .kind = number ? PRESS_VIDEO_SLIDER : PRESS_NONE,
			              .window = window->context,
			              .channel = number,
			              .tracked = on_stage,
			              .click_on = press->click_on };
		return STEP_DONE;
	}
	number = mouse_clickable_sprite_at(window, point);
	const Channel *channel = &window->channels[number];
	*press = (Press){ .window = window->context,
		              .channel = number,
		              .member = channel->sprite.member,
		              .bounds = channel_bounds(channel, window->movie),
		              .grab = { channel->sprite.position.x - point.x,
		                        channel->sprite.position.y - point.y },
		              .click_on = mouse_active_sprite_at(window, point) };
	press->kind = kind_of_press(window, press, point);
	player->input.click_position = on_stage;
	window->playhead.waits_for_input = false;
	if (player->settings[SETTING_TIMEOUT_MOUSE])
		player->timeout_start = player->vm->now_ns;
	if (press->click_on == 0 && player->settings[SETTING_BEEP_ON])
		sounds_beep(player, 1);

	if (press->kind == PRESS_SELECT)
		editor_click(window, number, point, false);
	follow_to(window, on_stage);
	press->repeats = player->vm->now_ns + SCROLL_FIRST_REPEAT;
	show_press(window);
	if (press->kind == PRESS_THUMB || press->kind == PRESS_SCROLL)
		return STEP_DONE;
	if (channel->immediate)
		return vm_start(player->vm, &immediate_press, NULL, 0);
	return event_send_to_sprite(window, EVENT_MOUSE_DOWN, number, press->member);
}

static void toggle(const Player *player, Member *button) {
	int32_t access = player->settings[SETTING_CHECK_BOX_ACCESS];
	if (button->record.field.button == BUTTON_KIND_PUSH ||
	    !(access == CHECK_BOX_ON_AND_OFF || (access == CHECK_BOX_ON_ONLY && !button->hilite)))
		return;
	member_edit(button);
	button->hilite = !button->hilite;
}

enum { LINK_SEND_CLICK, LINK_SEND_UP, LINK_SENT, LINK_PHASE_COUNT };

/* The arguments are the link's data and range. */
static Step link_click_step(Vm *vm, Call *call) {
	Window *window = player_current_window(vm);
	const Press *press = &window->player->press;
	int32_t channel = int_min(press->channel, window->channel_count);
	switch (call->phase++) {
	case LINK_SEND_CLICK:
		return event_send_message(window, EVENT_FOR_SPRITE, channel,
		                          atom_of(vm, "hyperlinkClicked"), call->args, call->argc);
	case LINK_SEND_UP:
		return event_send_to_sprite(window, EVENT_MOUSE_UP, channel, press->member);
	default:
		return STEP_DONE;
	}
}

static const Native link_click = { "linkClick", 0, LINK_PHASE_COUNT, BOUNDARY_NONE,
	                               link_click_step };

static Step follow_link(Vm *vm, const TextHit *hit) {
	member_edit(hit->member);
	hit->link->state = LINK_VISITED;
	const Value args[] = { string_new(vm, blob_bytes(hit->link->data)),
		                   field_member_range_value(hit->member, hit->link_range) };
	Step step = vm_start(vm, &link_click, args, COUNT_OF(args));
	for (size_t i = 0; i < COUNT_OF(args); i++)
		value_release(vm, args[i]);
	return step;
}

/* Gives the member that hears of a release over this sprite, after toggling it if it is a button
 * that was clicked. The one that was pressed hears of it even if it has left the stage since. */
static MemberRef release_member(Window *window, int32_t number, Point point) {
	const Player *player = window->player;
	const Press *press = &player->press;
	const SpriteRecord *pressed = &window->channels[press->channel].sprite;
	bool left_stage =
	    pressed->type == SPRITE_TYPE_NONE || !member_ref_equal(pressed->member, press->member);
	bool stayed = press->channel != 0 &&
	              (number == press->channel || (left_stage && rect_contains(press->bounds, point)));
	MemberRef target = stayed ? press->member : window->channels[number].sprite.member;
	Member *button = movie_member(window->movie, target);
	bool slid_onto = player->settings[SETTING_BUTTON_STYLE] == 0 &&
	                 member_is(movie_member(window->movie, press->member), MEMBER_BUTTON);
	if (member_is(button, MEMBER_BUTTON) && (stayed || slid_onto))
		toggle(player, button);
	return target;
}

Step mouse_release(Window *window, Point on_stage) {
	Player *player = window->player;
	Press *press = &player->press;
	PressKind kind = press->kind;
	if (kind == PRESS_NONE)
		return STEP_DONE;
	if (press_is_on_frame(press))
		return window_frame_release(window, on_stage);
	follow_to(window, on_stage);
	press->kind = PRESS_NONE;
	if (kind == PRESS_THUMB || kind == PRESS_SCROLL || kind == PRESS_VIDEO_SLIDER) {
		show_press(window);
		return STEP_DONE;
	}

	Point point = mouse_position_in(window, on_stage);
	int32_t number = mouse_clickable_sprite_at(window, point);
	int32_t active = mouse_active_sprite_at(window, point);
	if (active != 0)
		press->click_on = active;
	MemberRef target = release_member(window, number, point);
	if (kind == PRESS_DRAG)
		compositor_update(window);
	else
		show_press(window);
	if (player->profile.has_behaviors && number != press->channel)
		player->hover.abandoned = press->channel;
	TextHit hit = editor_hit(window, number, point);
	if (hit.link && kind == PRESS_CLICK && number == press->channel)
		return follow_link(player->vm, &hit);
	return event_send_to_sprite(window, EVENT_MOUSE_UP, number, target);
}

Step mouse_right_button(Window *window, Point on_stage, bool down) {
	Point point = mouse_position_in(window, on_stage);
	int32_t number = mouse_clickable_sprite_at(window, point);
	window->player->press.click_on = number;
	return event_send_to_sprite(window, down ? EVENT_RIGHT_MOUSE_DOWN : EVENT_RIGHT_MOUSE_UP,
	                            number, window->channels[number].sprite.member);
}

void mouse_leave_movie(Window *window) {
	if (window->player->hover.window == window->context)
		window->player->hover = (Hover){ .frame_is_new = true };
	Press *press = &window->player->press;
	if (press->window == window->context)
		*press = (Press){ .window = window->context, .click_on = press->click_on };
}

void mouse_register(Vm *vm) {
	vm_add_native(vm, &immediate_press);
	vm_add_native(vm, &link_click);
}
