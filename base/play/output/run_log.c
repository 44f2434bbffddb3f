#include "base/play/output/run_log.h"

#include <stdlib.h>

#include "base/terminal.h"
#include "common/json_text.h"

/* A message that holds a changing value would otherwise grow the log without end. */
enum { ROW_LIMIT = 1000, MESSAGE_SIZE_LIMIT = 4096, KEPT_ALERT_LIMIT = 64 };

static const char *const kind_names[LOG_KIND_COUNT] = { "errors", "unsupported", "warnings",
	                                                    "alerts" };

/* Counts one occurrence, and frees `line`. The first prints it, and gets its row to fill in. */
static json_t *count(RunLog *log, LogKind kind, char *line) {
	json_t *rows = log->rows[kind], *row = json_object_get(rows, line), *added = NULL;
	if (!log->muted && row) {
		json_t *total = json_object_get(row, "count");
		json_integer_set(total, json_integer_value(total) + 1);
	} else if (!log->muted && json_object_size(rows) < ROW_LIMIT) {
		added = json_pack("{si}", "count", 1);
		json_object_set_new_nocheck(rows, line, added);
		terminal_complain("%s", line);
		if (json_object_size(rows) == ROW_LIMIT)
			terminal_complain("no more than %d different %s are listed", ROW_LIMIT,
			                  kind_names[kind]);
	}
	free(line);
	return added;
}

static void describe(json_t *row, const char *name, const char *text) {
	if (row)
		json_object_set_new(row, name, json_of_text(text));
}

static void print(Console *console, Bytes line) {
	RunLog *log = (RunLog *)console;
	if (log->muted || log->printed > PRINTING_LIMIT)
		return;
	terminal_write(log->output, line);
	fputc('\n', log->output);
	log->printed += line.size + 1;
	if (log->printed <= PRINTING_LIMIT)
		return;
	char *note = memory_format("scripts have printed more than %d MiB, and the rest is left out",
	                           PRINTING_LIMIT >> 20);
	console->warning(console, note);
	free(note);
}

/* For the caller to free. */
static char *shortened(const char *text) {
	size_t size = strnlen(text, MESSAGE_SIZE_LIMIT);
	while (size > 0 && ((uint8_t)text[size] & 0xc0) == 0x80) /* Within a character. */
		size--;
	return memory_format("%.*s%s", (int)size, text, text[size] ? "..." : "");
}

void run_log_keep_alert(RunLog *log, const char *text) {
	if (log->keeps_alerts && !log->muted && log->alerts.count < KEPT_ALERT_LIMIT)
		ARRAY_PUSH(log->alerts, shortened(text));
}

static void count_message(Console *console, LogKind kind, const char *label, const char *text) {
	char *message = shortened(text);
	json_t *row = count((RunLog *)console, kind, memory_format("%s: %s", label, message));
	describe(row, "message", message);
	free(message);
}

static void alert(Console *console, const char *text) {
	count_message(console, LOG_ALERTS, "alert", text);
	run_log_keep_alert((RunLog *)console, text);
}

static void warning(Console *console, const char *text) {
	count_message(console, LOG_WARNINGS, "warning", text);
}

static char *fault_line(const ScriptFault *fault) {
	const char *const places[][2] = { { "movie", fault->movie },
		                              { "script", fault->script },
		                              { "handler", fault->handler } };
	Buffer line = { 0 };
	buffer_printf(&line, "script error: %s", fault->message);
	for (size_t i = 0; i < COUNT_OF(places); i++) {
		if (places[i][1] && *places[i][1])
			buffer_printf(&line, ", %s %s", places[i][0], places[i][1]);
	}
	if (fault->line)
		buffer_printf(&line, ", line %u", fault->line);
	return buffer_take_text(&line);
}

static void script_fault(Console *console, const ScriptFault *fault) {
	json_t *row = count((RunLog *)console, LOG_ERRORS, fault_line(fault));
	if (!row)
		return;
	describe(row, "message", fault->message);
	describe(row, "movie", fault->movie);
	describe(row, "script", fault->script);
	describe(row, "handler", fault->handler);
	json_object_set_new(row, "line", json_integer(fault->line));
	for (const char *frame = fault->call_stack; frame && *frame;) {
		int size = (int)strcspn(frame, "\n");
		terminal_diagnose("    %.*s\n", size, frame);
		frame += size + (frame[size] == '\n');
	}
}

static void unsupported(Console *console, const char *kind, const char *name) {
	char *shown = shortened(name);
	json_t *row =
	    count((RunLog *)console, LOG_UNSUPPORTED, memory_format("unsupported %s: %s", kind, shown));
	describe(row, "kind", kind);
	describe(row, "name", shown);
	free(shown);
}

void run_log_init(RunLog *log, FILE *output) {
	*log = (RunLog){ { print, alert, warning, script_fault, unsupported }, .output = output };
	for (size_t i = 0; i < LOG_KIND_COUNT; i++)
		log->rows[i] = json_object();
}

void run_log_free(RunLog *log) {
	for (size_t i = 0; i < LOG_KIND_COUNT; i++)
		json_decref(log->rows[i]);
	for (size_t i = 0; i < log->alerts.count; i++)
		free(log->alerts.items[i]);
	free(log->alerts.items);
}

void run_log_dismiss_alert(RunLog *log) {
	free(log->alerts.items[0]);
	memmove(log->alerts.items, log->alerts.items + 1, --log->alerts.count * sizeof(char *));
}

void run_log_report(const RunLog *log, json_t *report) {
	for (size_t i = 0; i < LOG_KIND_COUNT; i++) {
		json_t *list = json_array(), *row;
		const char *line;
		json_object_foreach(log->rows[i], line, row) {
			json_array_append(list, row);
		}
		json_object_set_new(report, kind_names[i], list);
	}
}
