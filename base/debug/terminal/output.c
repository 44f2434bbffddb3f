/* How places, frames and stops are shown. */
#include <inttypes.h>
#include <stdlib.h>

#include "base/debug/terminal/commands.h"
#include "base/terminal.h"

enum { ARGUMENT_LIMIT = 16, ARGUMENT_WIDTH = 48 };

void say(const Shell *shell, Style style, const char *format, ...) {
	static const char *const codes[] = {
		[STYLE_HANDLER] = "33", [STYLE_SCRIPT] = "32", [STYLE_NAME] = "36",
		[STYLE_DIM] = "2",      [STYLE_BOLD] = "1",
	};
	Buffer text = { 0 };
	va_list arguments;
	va_start(arguments, format);
	buffer_vprintf(&text, format, arguments);
	va_end(arguments);
	bool is_styled = shell->uses_color && style != STYLE_PLAIN;
	if (is_styled)
		fprintf(shell->output, "\033[%sm", codes[style]);
	terminal_write(shell->output, buffer_bytes(&text));
	if (is_styled)
		fputs("\033[m", shell->output);
	buffer_free(&text);
}

void say_place(const Shell *shell, const DebugSource *source, uint32_t line) {
	say(shell, STYLE_SCRIPT, "%s", source->name);
	say(shell, STYLE_PLAIN, ":%u", line);
}

void say_line(Shell *shell, const DebugSource *source, uint32_t line, bool is_marked) {
	Bytes text = debugger_line(shell->debugger, source, line);
	say(shell, STYLE_DIM, "%s%4u", is_marked ? "=>" : "  ", line);
	say(shell, is_marked ? STYLE_BOLD : STYLE_PLAIN, "%s%.*s", text.size ? "  " : "",
	    (int)text.size, (const char *)text.data);
	say(shell, STYLE_PLAIN, "\n");
}

static void say_arguments(Shell *shell, size_t index) {
	DebugHandle scope = debugger_scope(shell->debugger, index, DEBUG_ARGUMENTS);
	DebugVariables arguments = debugger_variables(shell->debugger, scope, 0, ARGUMENT_LIMIT);
	say(shell, STYLE_PLAIN, " (");
	for (size_t i = 0; i < arguments.count; i++) {
		const DebugVariable *argument = &arguments.items[i];
		bool is_long = strlen(argument->value) > ARGUMENT_WIDTH || strpbrk(argument->value, "\r\n");
		say(shell, STYLE_PLAIN, "%s", i ? ", " : "");
		say(shell, STYLE_NAME, "%s", argument->name);
		say(shell, STYLE_PLAIN, "=%s", is_long ? "..." : argument->value);
	}
	say(shell, STYLE_PLAIN, ")");
	debug_variables_free(&arguments);
}

static void say_frame_line(Shell *shell, const DebugFrame *frame) {
	if (!frame->source)
		return;
	say_line(shell, frame->source, frame->line, true);
	shell->listed = frame->source;
	shell->next_line = 0;
}

void say_frame(Shell *shell, size_t index, bool with_line) {
	DebugFrame frame;
	if (!debugger_frame(shell->debugger, index, &frame))
		return;
	say(shell, STYLE_HANDLER, "%s", *frame.handler ? frame.handler : "statements");
	if (*frame.handler)
		say_arguments(shell, index);
	say(shell, STYLE_PLAIN, frame.source ? " at " : " of %s", frame.script);
	if (frame.source)
		say_place(shell, frame.source, frame.line);
	if (frame.frozen_in)
		say(shell, STYLE_DIM, ", frozen in %s", frame.frozen_in);
	say(shell, STYLE_PLAIN, "\n");
	if (with_line)
		say_frame_line(shell, &frame);
	debug_frame_free(&frame);
}

void say_position(const Shell *shell) {
	GameStatus status = timeline_status(&shell->debug.session->timeline);
	say(shell, STYLE_PLAIN, "In frame %d of %s, at step %" PRIu64 " and %" PRIu64 " ms\n",
	    status.frame, status.movie, status.steps, status.time_us / 1000);
}

const char *breakpoint_noun(BreakKind kind) {
	return kind == BREAK_WATCH ? "Watchpoint" : kind >= BREAK_EVENT ? "Catchpoint" : "Breakpoint";
}

static void say_cause(const Shell *shell, const DebugStop *stop) {
	const Breakpoint *breakpoint = debugger_breakpoint(shell->debugger, stop->breakpoint);
	if (stop->reason == STOP_PAUSE)
		say(shell, STYLE_BOLD, "Interrupted.\n");
	else if (stop->reason == STOP_START)
		say(shell, STYLE_BOLD, "This is the start of the history.\n");
	else if (stop->reason == STOP_BREAKPOINT)
		say(shell, STYLE_BOLD, "%s %u", breakpoint_noun(stop->kind), stop->breakpoint);
	if (stop->reason == STOP_BREAKPOINT && stop->kind == BREAK_WATCH)
		say(shell, STYLE_PLAIN, ": %s\n", breakpoint ? breakpoint->name : "");
	else if (stop->reason == STOP_BREAKPOINT)
		say(shell, STYLE_PLAIN, ", ");
	say(shell, STYLE_PLAIN, "%s", stop->text ? stop->text : "");
}

static void say_instruction(const Shell *shell, const DebugFrame *frame) {
	DebugInstructions code = debugger_disassemble(shell->debugger, frame->source, frame->line);
	for (size_t i = 0; i < code.count; i++) {
		if (code.items[i].offset == frame->offset)
			say(shell, STYLE_PLAIN, "  %10u  %s\n", frame->offset, code.items[i].text);
	}
	debug_instructions_free(&code);
}

static void say_stop_place(Shell *shell, const DebugStop *stop, bool with_instruction) {
	DebugFrame frame;
	char *before = shell->shown_place;
	shell->shown_place = NULL;
	if (debugger_frame(shell->debugger, 0, &frame)) {
		shell->shown_place = memory_format("%zu %s %s", debugger_frame_count(shell->debugger),
		                                   frame.script, frame.handler);
		if (stop->reason == STOP_MOTION && frame.source && before &&
		    strcmp(before, shell->shown_place) == 0)
			say_frame_line(shell, &frame);
		else
			say_frame(shell, 0, true);
		if (with_instruction && frame.source)
			say_instruction(shell, &frame);
		debug_frame_free(&frame);
	} else {
		say_position(shell);
	}
	free(before);
}

void say_stop(Shell *shell, const DebugStop *stop, bool with_instruction) {
	shell->frame = 0;
	if (debug_session_is_closed(&shell->debug))
		return;
	say_cause(shell, stop);
	say_stop_place(shell, stop, with_instruction);
	say_displays(shell);
}
