/* The commands that show the movie, and the topics of `info`. */
#include <strings.h>

#include "base/debug/terminal/commands.h"

enum { SCORE_FRAMES = 10, SCORE_FRAME_LIMIT = 1000 };
enum { VIEW_SCORE, VIEW_SPRITES, VIEW_MEMBERS, VIEW_MARKERS, VIEW_TIMEOUTS, VIEW_CLICK };

static bool describe(Order *order, Buffer *text) {
	Debugger *debugger = order->shell->debugger;
	uint32_t first = 0, second = SCORE_FRAMES;
	if (order->variant == VIEW_CLICK && !strpbrk(order->text, " \t"))
		return error_set(order->error, "pick needs X and Y");
	if (order->variant != VIEW_MEMBERS &&
	    (!read_count(take_word(&order->text), &first, order->error) ||
	     !read_count(order->text, &second, order->error)))
		return false;
	switch (order->variant) {
	case VIEW_SCORE:
		debugger_show_score(debugger, (int32_t)first, int_min((int32_t)second, SCORE_FRAME_LIMIT),
		                    text);
		break;
	case VIEW_SPRITES:
		debugger_show_sprites(debugger, (int32_t)first, text);
		break;
	case VIEW_MEMBERS:
		debugger_show_members(debugger, unquote(order->text), text);
		break;
	case VIEW_MARKERS:
		debugger_show_markers(debugger, text);
		break;
	case VIEW_TIMEOUTS:
		debugger_show_timeouts(debugger, text);
		break;
	default:
		debug_session_pick(
		    &order->shell->debug,
		    (Point){ int_min((int32_t)first, INT16_MAX), int_min((int32_t)second, INT16_MAX) },
		    text);
	}
	return true;
}

static bool show(Order *order) {
	Buffer text = { 0 };
	bool described = describe(order, &text);
	if (described)
		say(order->shell, STYLE_PLAIN, "%s", text.size ? buffer_text(&text) : "None.\n");
	buffer_free(&text);
	return described;
}

static bool outline(Order *order) {
	bool *shows = &order->shell->debug.shows_outlines, is_on = strcasecmp(order->text, "on") == 0;
	if (*order->text && !is_on && strcasecmp(order->text, "off") != 0)
		return error_set(order->error, "outline takes on or off");
	*shows = *order->text ? is_on : !*shows;
	return true;
}

static bool show_position(Order *order) {
	say_position(order->shell);
	if (debug_session_is_in_past(&order->shell->debug))
		say(order->shell, STYLE_PLAIN, "This is the past: going on repeats what happened.\n");
	return true;
}

static const ShellCommand commands[] = {
	{ "score", "[FRAME [COUNT]]", show, VIEW_SCORE, ONCE, "Show the score, frames by channels" },
	{ "sprites channels chan", "[N]", show, VIEW_SPRITES, ONCE, "List sprites and behaviours" },
	{ "members cast", "[TEXT]", show, VIEW_MEMBERS, ONCE, "List members, by name, type or number" },
	{ "markers", "", show, VIEW_MARKERS, ONCE, "List the markers" },
	{ "timeouts", "", show, VIEW_TIMEOUTS, ONCE, "List the timeout objects" },
	{ "movie m", "", show_position, 0, ONCE, "Show the movie, frame and time" },
	{ "pick", "X Y", show, VIEW_CLICK, ONCE, "Say what a click would reach; or click the stage" },
	{ "outline draw", "[on|off]", outline, 0, ONCE, "Outline the sprites in the window" },
};

const CommandGroup movie_commands = COMMAND_GROUP("The movie", commands);

static const ShellCommand topics[] = {
	{ "breakpoints b watchpoints", "", show_breakpoints, 0, ONCE, "Of all kinds" },
	{ "args", "", show_scope, DEBUG_ARGUMENTS, ONCE, "Of the selected handler" },
	{ "locals", "", show_scope, DEBUG_LOCALS, ONCE, "Of the selected handler" },
	{ "properties", "", show_scope, DEBUG_PROPERTIES, ONCE, "Of its object and the ancestors" },
	{ "globals variables", "", show_scope, DEBUG_GLOBALS, ONCE, "All that are in use" },
	{ "scripts sources", "[TEXT]", show_scripts, 0, ONCE, "Of the loaded casts" },
	{ "handlers functions", "[TEXT]", show_handlers, 0, ONCE, "Of the loaded casts" },
	{ "program frame", "", show_position, 0, ONCE, "The movie, frame and time" },
	{ "score", "[FRAME [COUNT]]", show, VIEW_SCORE, ONCE, "Frames by channels" },
	{ "sprites", "[N]", show, VIEW_SPRITES, ONCE, "With their behaviours" },
	{ "members", "[TEXT]", show, VIEW_MEMBERS, ONCE, "By name, type or number" },
	{ "markers", "", show, VIEW_MARKERS, ONCE, "With their frames" },
	{ "timeouts", "", show, VIEW_TIMEOUTS, ONCE, "With their handlers and periods" },
};

const CommandGroup info_commands = COMMAND_GROUP("Topics", topics);
