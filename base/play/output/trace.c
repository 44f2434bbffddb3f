#include "base/play/output/trace.h"

#include <inttypes.h>

#include "backends/files/disk.h"
#include "base/terminal.h"

void csv_append_text(Bytes text, Buffer *row) {
	Buffer escaped = { 0 };
	terminal_escape(text, &escaped);
	const char *cell = buffer_text(&escaped), *first = cell + strspn(cell, " ");
	bool is_formula = *first && strchr("=+-@\t\n", *first);
	/* Spreadsheets in many countries split at a semicolon. */
	bool needs_quotes = cell[strcspn(cell, ",;\"\t\n")] != '\0';
	buffer_printf(row, "%s%s", needs_quotes ? "\"" : "", is_formula ? "'" : "");
	for (; *cell; cell++) {
		if (*cell == '"')
			buffer_append_byte(row, '"');
		buffer_append_byte(row, (uint8_t)*cell);
	}
	if (needs_quotes)
		buffer_append_byte(row, '"');
	buffer_free(&escaped);
}

static void write_row(Trace *trace, Buffer *row) {
	fprintf(trace->file, "%s\n", buffer_text(row));
	buffer_free(row);
}

static Evaluation append_value(Buffer *row, const Timeline *timeline, const char *expression,
                               Error *error) {
	Buffer value = { 0 };
	Evaluation kind = timeline->source->engine->evaluate(timeline->game, expression, &value, error);
	if (kind == EVALUATED_NUMBER)
		buffer_append(row, buffer_bytes(&value));
	else if (kind == EVALUATED_TEXT)
		csv_append_text(buffer_bytes(&value), row);
	else
		error_prefix(error, "--trace \"%s\"", expression);
	buffer_free(&value);
	return kind;
}

bool trace_open(Trace *trace, const char *path, const TextList *expressions,
                const Timeline *timeline, Error *error) {
	*trace = (Trace){ path, .expressions = expressions };
	Buffer row = { 0 };
	bool valid = true;
	for (size_t i = 0; valid && i < expressions->count; i++)
		valid = append_value(&row, timeline, expressions->items[i], error) != EVALUATION_INVALID;
	buffer_free(&row);
	if (valid)
		trace->file = path ? disk_open_stream(path, "wb", error) : stdout;
	if (!trace->file)
		return false;
	buffer_append_text(&row, "step,ms,movie,frame");
	for (size_t i = 0; i < expressions->count; i++) {
		buffer_append_byte(&row, ',');
		csv_append_text(bytes_of_text(expressions->items[i]), &row);
	}
	write_row(trace, &row);
	return true;
}

void trace_add_row(Trace *trace, const Timeline *timeline) {
	if (!trace->file)
		return;
	GameStatus status = timeline_status(timeline);
	Buffer row = { 0 };
	buffer_printf(&row, "%" PRIu64 ",%" PRIu64 ",", status.steps, status.time_us / 1000);
	csv_append_text(bytes_of_text(status.movie), &row);
	buffer_printf(&row, ",%d", status.frame);
	for (size_t i = 0; i < trace->expressions->count; i++) {
		Error error;
		buffer_append_byte(&row, ',');
		Evaluation kind = append_value(&row, timeline, trace->expressions->items[i], &error);
		if (kind == EVALUATION_FAILED || kind == EVALUATION_INVALID)
			timeline->host->console->warning(timeline->host->console, error.message);
	}
	write_row(trace, &row);
}

bool trace_close(Trace *trace, Error *error) {
	FILE *file = trace->path ? trace->file : NULL;
	trace->file = NULL;
	return disk_close_stream(file, trace->path, error);
}
