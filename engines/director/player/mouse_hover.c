/* mouseEnter, mouseWithin, mouseLeave and mouseUpOutside. */
#include "engines/director/player/mouse.h"
#include "engines/director/player/player.h"

void hover_sync(Serializer *s, Hover *hover) {
	sync_u8(s, &hover->window);
	hover->channel = sync_ranged(s, hover->channel, 0, CHANNEL_LIMIT);
	sync_point(s, &hover->seen);
	sync_bool(s, &hover->frame_is_new);
	hover->abandoned = sync_ranged(s, hover->abandoned, 0, CHANNEL_LIMIT);
}

bool mouse_hover_is_due(const Window *window) {
	const Player *player = window->player;
	const Hover *hover = &player->hover;
	Point mouse = player->input.mouse;
	return player->profile.has_behaviors && window == player_window(player, hover->window) &&
	       (hover->abandoned || hover->frame_is_new || hover->seen.x != mouse.x ||
	        hover->seen.y != mouse.y);
}

/* Sends one event, and stays due until there is none left to send. */
Step mouse_hover(Window *window) {
	Player *player = window->player;
	Hover *hover = &player->hover;
	Point mouse = player->input.mouse;
	const Window *under = mouse_window_at(player, mouse);
	int32_t was = hover->channel, abandoned = hover->abandoned;
	int32_t number = under == window && player->input.mouse_seen
	                     ? mouse_clickable_sprite_at(window, mouse_position_in(window, mouse))
	                     : 0;
	hover->abandoned = 0;
	if (abandoned != 0)
		return event_send_to_sprite(window, EVENT_MOUSE_UP_OUTSIDE, abandoned, (MemberRef){ 0 });
	if (number != was) {
		hover->channel = was != 0 ? 0 : number;
		return event_send_to_sprite(window, was != 0 ? EVENT_MOUSE_LEAVE : EVENT_MOUSE_ENTER,
		                            was != 0 ? was : number, (MemberRef){ 0 });
	}
	bool within = hover->frame_is_new && number != 0;
	*hover = (Hover){ under->context, number, mouse, .frame_is_new = under != window };
	return within ? event_send_to_sprite(window, EVENT_MOUSE_WITHIN, number, (MemberRef){ 0 })
	              : STEP_DONE;
}
