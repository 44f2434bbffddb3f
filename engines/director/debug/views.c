/* Sprites, members, markers and timeouts, and the way of a click. */
#include "engines/director/debug/views.h"

#include <stdlib.h>

#include "engines/director/cast/member_kind.h"
#include "engines/director/debug/core.h"
#include "engines/director/player/behaviors.h"

enum { VALUE_SIZE = 200 };

static const char *type_of(const Member *member) {
	const MemberKind *kind = member->kind ? member->kind : member_kind_of(&member->record);
	return kind ? kind->name : member_type_name(member->record.type);
}

static void append_member(const Debugger *d, const Movie *movie, MemberRef ref, Buffer *out) {
	const Member *member = movie_member(movie, ref);
	buffer_printf(out, "%s %d", member ? type_of(member) : "member", ref.number);
	if (ref.cast > 1)
		buffer_printf(out, " of castLib %d", ref.cast);
	if (member && member->name.size) {
		buffer_append_text(out, " \"");
		core_append_text(d, buffer_bytes(&member->name), out);
		buffer_append_byte(out, '"');
	}
}

static void append_behavior(const Debugger *d, Vm *vm, Value behavior, Buffer *out) {
	buffer_append_text(out, "      ");
	variables_describe((Held){ vm, behavior }, VALUE_SIZE, out);
	const Instance *instance = value_is_instance(behavior) ? value_as_instance(behavior) : NULL;
	for (uint32_t i = 0; instance && i < instance->count; i++) {
		buffer_append_text(out, i ? ", " : " with ");
		core_append_text(d, atom_bytes(vm, instance->script->property_names[i]), out);
		buffer_append_text(out, " = ");
		variables_describe((Held){ vm, instance->properties[i] }, VALUE_SIZE / 8, out);
	}
	buffer_append_byte(out, '\n');
}

static void append_scripts(const Debugger *d, const Window *window, int32_t number, Buffer *out) {
	const Channel *channel = &window->channels[number];
	const SpanRecord *span = behaviors_span(window, number);
	for (size_t i = 0; span && i < span->behaviors.count; i++) {
		const BehaviorRecord *behavior = &span->behaviors.items[i];
		buffer_append_text(out, "      ");
		append_member(d, window->movie, behavior->script, out);
		buffer_append_text(out, behavior->parameters.size ? " with parameters " : "");
		core_append_text(d, buffer_bytes(&behavior->parameters), out);
		buffer_append_byte(out, '\n');
	}
	if (!window_plays_spans(window) && channel->sprite.script.number) {
		buffer_append_text(out, "      ");
		append_member(d, window->movie, channel->sprite.script, out);
		buffer_append_byte(out, '\n');
	}
	const List *list = value_is_list(channel->behaviors) ? value_as_list(channel->behaviors) : NULL;
	for (uint32_t i = 0; list && i < list->count; i++)
		append_behavior(d, window->player->vm, list->items[i], out);
}

static void append_sprite(const Debugger *d, const Window *window, int32_t number, Buffer *out) {
	const Channel *channel = &window->channels[number];
	Rect rect = channel_bounds(channel, window->movie);
	buffer_printf(out, "%4d  ", number);
	if (sprite_is_bare_shape(&channel->sprite))
		buffer_append_text(out, "shape");
	else
		append_member(d, window->movie, channel->sprite.member, out);
	buffer_printf(out, ", rect(%d, %d, %d, %d), ink %d%s%s\n", rect.left, rect.top, rect.right,
	              rect.bottom, channel->sprite.ink, channel->puppet ? ", puppet" : "",
	              channel->hidden ? ", invisible" : "");
	append_scripts(d, window, number, out);
}

void debugger_show_sprites(Debugger *d, int32_t channel, Buffer *out) {
	const Window *stage = player_stage(d->player);
	for (int32_t number = 1; number <= stage->channel_count; number++) {
		if ((!channel || channel == number) &&
		    stage->channels[number].sprite.type != SPRITE_TYPE_NONE)
			append_sprite(d, stage, number, out);
	}
}

static void show_cast(const Debugger *d, Cast *cast, const char *filter, Buffer *out) {
	size_t start = out->size;
	for (int32_t number = 1, last = cast ? cast_last_number(cast) : 0; number <= last; number++) {
		const Member *member = cast_member(cast, number);
		if (!member)
			continue;
		char *name = core_text(d, buffer_bytes(&member->name)), *end;
		long wanted = strtol(filter, &end, 10);
		if (*filter && !*end ? wanted == number
		                     : text_holds(bytes_of_text(name), filter) ||
		                           text_holds(bytes_of_text(type_of(member)), filter)) {
			if (out->size == start)
				buffer_printf(out, "castLib %d, in %s\n", cast->table.number,
				              path_name(cast->path));
			buffer_printf(out, *name ? "%5d  %-12s %s\n" : "%5d  %s%s\n", number, type_of(member),
			              name);
		}
		free(name);
	}
}

void debugger_show_members(Debugger *d, const char *filter, Buffer *out) {
	const CastSet *casts = &player_stage(d->player)->movie->casts;
	for (size_t i = 0; i < casts->own.count; i++)
		show_cast(d, casts->own.items[i], filter, out);
	show_cast(d, casts->shared, filter, out);
}

void debugger_show_markers(Debugger *d, Buffer *out) {
	const Movie *movie = player_stage(d->player)->movie;
	for (size_t i = 0; i < movie->markers.count; i++) {
		buffer_printf(out, "%5d  ", movie->markers.items[i].frame);
		core_append_text(d, buffer_bytes(&movie->markers.items[i].name), out);
		buffer_append_byte(out, '\n');
	}
}

void debugger_show_timeouts(Debugger *d, Buffer *out) {
	Vm *vm = d->player->vm;
	for (size_t i = 0; i < d->player->timers.count; i++) {
		const Timer *timer = &d->player->timers.items[i];
		variables_describe((Held){ vm, timer->name }, VALUE_SIZE, out);
		buffer_append_text(out, " calls ");
		variables_describe((Held){ vm, timer->handler }, VALUE_SIZE, out);
		if (!value_is_void(timer->target)) {
			buffer_append_text(out, " of ");
			variables_describe((Held){ vm, timer->target }, VALUE_SIZE, out);
		}
		buffer_printf(out, " every %d ms", timer->period_ms);
		if (timer->period_ms > 0)
			buffer_printf(out, ", next in %d ms",
			              (int)((time_max(timer->due, vm->now_ns) - vm->now_ns) / NS_PER_MS));
		buffer_append_byte(out, '\n');
	}
}

typedef struct {
	const Debugger *debugger;
	Window *window;
	Event event;
	Buffer *out;
	size_t count;
} Route;

static void add_stop(Route *route, const char *role, const Handler *handler) {
	if (!handler)
		return;
	buffer_printf(route->out, "%s%s \"", route->count++ ? ", then " : "", role);
	core_append_text(route->debugger, string_bytes(handler->script->name), route->out);
	buffer_append_byte(route->out, '"');
}

/* A sprite's bare statements stand for its mouseUp. */
static void add_script(Route *route, const char *role, MemberRef ref, bool of_sprite) {
	const Script *script = member_script(movie_member(route->window->movie, ref));
	if (!script)
		return;
	const Handler *handler =
	    script_find_handler(script, route->window->player->event_names[route->event]);
	const Handler *bare = script_find_handler(script, ATOM_NONE);
	if (!handler && of_sprite && route->event == EVENT_MOUSE_UP && bare &&
	    bare->record->code.size > 1)
		handler = bare;
	add_stop(route, role, handler);
}

static void add_behaviors(Route *route, const char *role, Value behaviors) {
	Player *player = route->window->player;
	for (uint32_t i = 0; value_is_list(behaviors) && i < value_as_list(behaviors)->count; i++) {
		Value behavior = value_as_list(behaviors)->items[i];
		Instance *owner;
		if (value_is_instance(behavior))
			add_stop(route, role,
			         instance_find_handler(player->vm, value_as_instance(behavior),
			                               player->event_names[route->event], &owner));
	}
}

static void show_route(Route *route, int32_t number) {
	Window *window = route->window;
	const Player *player = window->player;
	const Channel *channel = &window->channels[number];
	Value primary = player->primary[route->event].script;
	buffer_printf(route->out, "%s: ", event_name(route->event));
	if (!value_is_void(primary))
		add_stop(route, "the primary script", value_as_script(primary)->handlers);
	if (number) {
		add_behaviors(route, "behaviour", channel->behaviors);
		if (!window_plays_spans(window))
			add_script(route, "sprite script", channel->sprite.script, true);
		add_script(route, "member script", channel->sprite.member, true);
	}
	add_behaviors(route, "frame script", window->channels[0].behaviors);
	if (!window_plays_spans(window))
		add_script(route, "frame script",
		           score_record_main(&window->movie->score, window->playhead.frame)->script, false);
	add_stop(route, "movie script",
	         cast_set_find_handler(&window->movie->casts, player->event_names[route->event], 0));
	buffer_append_text(route->out, route->count ? "\n" : "no script\n");
}

static Rect show_click(const Debugger *d, Player *player, Point on_stage, Buffer *out) {
	Window *window = mouse_window_at(player, on_stage);
	Point point = mouse_position_in(window, on_stage);
	int32_t front = mouse_sprite_at(window, point),
	        clicked = mouse_clickable_sprite_at(window, point);
	buffer_printf(out, "At %d, %d of %s is %s\n", point.x, point.y, path_name(window->movie->path),
	              front ? "sprite" : "no sprite");
	if (front)
		append_sprite(d, window, front, out);
	if (clicked && clicked != front) {
		buffer_append_text(out, "A click falls through to sprite\n");
		append_sprite(d, window, clicked, out);
	}
	show_route(&(Route){ d, window, EVENT_MOUSE_DOWN, out, 0 }, clicked);
	show_route(&(Route){ d, window, EVENT_MOUSE_UP, out, 0 }, clicked);
	Rect area = screen_window_area(window);
	return front ? rect_offset(channel_bounds(&window->channels[front], window->movie), area.left,
	                           area.top)
	             : (Rect){ 0 };
}

/* In a copy, since asking what a script would hear makes the script. */
Rect debugger_show_click(Debugger *d, Point point, Buffer *out) {
	Error error;
	Game *copy = core_copy_game(d, VOID_VALUE, &error);
	if (!copy) {
		buffer_printf(out, "%s\n", error.message);
		return (Rect){ 0 };
	}
	Rect bounds = show_click(d, d->ops->player(copy), point, out);
	d->ops->close(copy);
	return bounds;
}

DebugOutlines debugger_outlines(Debugger *d) {
	const Window *stage = player_stage(d->player);
	DebugOutlines outlines = { 0 };
	for (int32_t number = 1; number <= stage->channel_count; number++) {
		if (channel_is_shown(&stage->channels[number]))
			ARRAY_PUSH(outlines, channel_bounds(&stage->channels[number], stage->movie));
	}
	return outlines;
}
