/* The commands that move the game, forwards and backwards. */
#include "base/debug/terminal/commands.h"

static bool move(Order *order) {
	Shell *shell = order->shell;
	DebugMotion motion = (DebugMotion)(order->variant & ~MOTION_BACK);
	uint32_t count = 1;
	if (!read_count(order->text, &count, order->error))
		return false;
	if (motion == MOTION_FINISH && debugger_frame_count(shell->debugger) == 0)
		return error_set(order->error, "no handler is running");
	StopReason goes_on = motion == MOTION_CONTINUE ? STOP_BREAKPOINT : STOP_MOTION;
	const DebugStop *stop;
	do {
		fflush(stdout);
		stop =
		    debug_session_move(&shell->debug, motion,
		                       order->variant & MOTION_BACK ? BACKWARDS : FORWARDS, shell->frame);
		shell->frame = 0;
	} while (count-- > 1 && stop->reason == goes_on && !shell->debug.wants_pause);
	if (motion >= MOTION_FRAME && debugger_frame_count(shell->debugger) > 0 &&
	    stop->reason == STOP_MOTION)
		say_position(shell);
	say_stop(shell, stop, motion == MOTION_INSTRUCTION);
	return true;
}

static bool run(Order *order) {
	Shell *shell = order->shell;
	if (*order->text)
		return error_set(order->error, "the game's options go on Matinee's command line");
	const DebugSession *debug = &shell->debug;
	if (debugger_stop(shell->debugger)->reason != STOP_START || debug_session_is_in_past(debug))
		debug_session_restart(&shell->debug);
	return move(order);
}

static bool advance(Order *order) {
	if (!add_temporary_breakpoint(order))
		return false;
	*order->text = '\0';
	return move(order);
}

static const ShellCommand commands[] = {
	{ "run r", "", run, MOTION_CONTINUE, ONCE, "Play from the start" },
	{ "start", "", run, MOTION_STEP, ONCE, "The same, up to the first line" },
	{ "continue c", "[N]", move, MOTION_CONTINUE, REPEATS, "Go on to a breakpoint" },
	{ "step s", "[N]", move, MOTION_STEP, REPEATS, "To the next line, into calls" },
	{ "next n", "[N]", move, MOTION_NEXT, REPEATS, "To the next line, over calls" },
	{ "finish fin", "", move, MOTION_FINISH, REPEATS, "Out of the selected handler" },
	{ "stepi si", "[N]", move, MOTION_INSTRUCTION, REPEATS, "To the next instruction" },
	{ "nextframe nf", "[N]", move, MOTION_FRAME, REPEATS, "To the next frame of the score" },
	{ "nextmovie nm", "", move, MOTION_MOVIE, REPEATS, "To the start of the next movie" },
	{ "advance until u", "PLACE", advance, MOTION_CONTINUE, ONCE, "Go on to a place" },
	{ "reverse-continue rc", "[N]", move, MOTION_BACK | MOTION_CONTINUE, REPEATS,
	  "Go back to a breakpoint, or a watched write" },
	{ "reverse-step rs", "[N]", move, MOTION_BACK | MOTION_STEP, REPEATS,
	  "Back a line, into calls" },
	{ "reverse-next rn", "[N]", move, MOTION_BACK | MOTION_NEXT, REPEATS,
	  "Back a line, over calls" },
	{ "reverse-finish rf", "", move, MOTION_BACK | MOTION_FINISH, REPEATS,
	  "Back to the handler's call" },
	{ "reverse-stepi rsi", "[N]", move, MOTION_BACK | MOTION_INSTRUCTION, REPEATS,
	  "Back an instruction" },
	{ "reverse-frame pf", "[N]", move, MOTION_BACK | MOTION_FRAME, REPEATS,
	  "Back a frame of the score" },
};

const CommandGroup running_commands = COMMAND_GROUP("Running", commands);
