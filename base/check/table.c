#include "base/check/report.h"
#include "base/terminal.h"
#include "common/json_text.h"

/* Prints it on one line, whatever it holds, and frees it. */
static void print_line(Buffer *line) {
	Buffer escaped = { 0 };
	terminal_escape_line(buffer_bytes(line), &escaped);
	puts(buffer_text(&escaped));
	buffer_free(&escaped);
	buffer_free(line);
}

void table_print_heading(void) {
	puts("STATUS      DIRECTOR  MEMBERS  HANDLERS  MISSING  ERRORS  GAME");
}

/* Why it failed, where it did. */
static void print_cause(const json_t *result) {
	const json_t *damage = json_array_get(json_object_get(result, "damage"), 0);
	const char *cause = json_text_at(result, "cause");
	if (!*cause && !json_is_string(damage))
		return;
	Buffer line = { 0 };
	buffer_printf(&line, "            %s", *cause ? cause : json_string_value(damage));
	if (*json_text_at(result, "phase"))
		buffer_printf(&line, " while %s", json_text_at(result, "phase"));
	if (!*cause && result_count(result, "damage") > 1)
		buffer_printf(&line, " (and %zu more)", result_count(result, "damage") - 1);
	print_line(&line);
}

void table_print_row(const json_t *result) {
	Buffer line = { 0 }, version = { 0 };
	result_append_version(result, &version);
	buffer_printf(&line, "%-10s  %-8s  %7u  %8u  %7zu  %6zu  ", json_text_at(result, "status"),
	              buffer_text(&version), result_number(result, "members"),
	              result_number(result, "handlers"), result_count(result, "missing"),
	              result_count(result, "errors"));
	result_append_game(result, &line);
	print_line(&line);
	print_cause(result);
	buffer_free(&version);
}

void table_print_totals(const json_t *results) {
	json_t *ranked = results_rank_missing(results);
	Buffer line = { 0 };
	if (json_array_size(ranked) > 0)
		puts("\nGAMES  MISSING");
	for (size_t i = 0; i < json_array_size(ranked); i++) {
		const json_t *row = json_array_get(ranked, i);
		buffer_printf(&line, "%5u  %s %s", result_number(row, "games"), json_text_at(row, "kind"),
		              json_text_at(row, "name"));
		print_line(&line);
	}
	json_decref(ranked);
	putchar('\n');
	results_append_totals(results, &line);
	print_line(&line);
}
