#include "base/check/report.h"
#include "base/check/thumbnail.h"
#include "base/terminal.h"
#include "common/json_text.h"

static const char HEAD[] =
    "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
    "<meta http-equiv=\"Content-Security-Policy\""
    " content=\"default-src 'none'; img-src data:; style-src 'unsafe-inline'\">\n"
    "<meta name=\"viewport\" content=\"width=device-width\">\n<title>Matinee check</title>\n"
    "<style>\n"
    ":root { color-scheme: light dark }\n"
    "body { font: 15px/1.4 system-ui, sans-serif; max-width: 80rem; margin: 2rem auto;"
    " padding: 0 1rem; overflow-wrap: anywhere }\n"
    "table { border-collapse: collapse } th { text-align: left }\n"
    "td, th { padding: .15rem 1.5rem .15rem 0 } meter { width: 8rem }\n"
    ".ranking { max-height: 24rem; overflow: auto }\n"
    "main { display: grid; grid-template-columns: repeat(auto-fill, minmax(24rem, 1fr));"
    " gap: 1rem }\n"
    "article { display: grid; grid-template-columns: 160px 1fr; gap: .8rem; padding: .7rem;"
    " border: 1px solid #8885; border-radius: .4rem }\n"
    "figure { margin: 0; height: 120px; display: grid; place-items: center; background: #8882 }\n"
    "img { max-height: 120px }\n"
    "h3, article p, ul { margin: 0 0 .2rem; font-size: 1rem } ul { padding-left: 1.1rem }\n"
    "article p, details, ul { font-size: .85rem } summary { cursor: pointer }\n"
    "b { padding: 0 .4em; border-radius: .25em; color: #fff; background: #b3261e }\n"
    "b.ok { background: #1b7a3d } b.lacking { background: #1f5fa8 }"
    " b.errors { background: #8f5b00 }\n"
    "</style>\n<h1>Matinee check</h1>\n";

/* Every text that a result holds goes through here. */
static void append_text(Buffer *out, const char *text) {
	Buffer line = { 0 };
	terminal_escape_line(bytes_of_text(text), &line);
	for (size_t i = 0; i < line.size; i++) {
		uint8_t byte = line.data[i];
		const char *entity = byte == '<'    ? "&lt;"
		                     : byte == '>'  ? "&gt;"
		                     : byte == '&'  ? "&amp;"
		                     : byte == '"'  ? "&quot;"
		                     : byte == '\'' ? "&#39;"
		                                    : NULL;
		if (entity)
			buffer_append_text(out, entity);
		else
			buffer_append_byte(out, byte);
	}
	buffer_free(&line);
}

static void append_element(Buffer *out, const char *tag, const char *text) {
	buffer_printf(out, "<%s>", tag);
	append_text(out, text);
	buffer_printf(out, "</%s>", tag);
}

static void append_ranking(Buffer *out, const json_t *results) {
	json_t *ranked = results_rank_missing(results);
	buffer_append_text(out, "\n<h2>Missing features</h2>\n");
	buffer_append_text(out, json_array_size(ranked) == 0
	                            ? "<p>None.</p>\n"
	                            : "<div class=\"ranking\"><table>\n"
	                              "<tr><th>Games</th><th></th><th>Kind</th><th>Name</th></tr>\n");
	for (size_t i = 0; i < json_array_size(ranked); i++) {
		const json_t *row = json_array_get(ranked, i);
		uint32_t games = result_number(row, "games");
		buffer_printf(out, "<tr><td>%u</td><td><meter value=\"%u\" max=\"%u\"></meter></td>", games,
		              games, result_number(json_array_get(ranked, 0), "games"));
		append_element(out, "td", json_text_at(row, "kind"));
		append_element(out, "td", json_text_at(row, "name"));
		buffer_append_text(out, "</tr>\n");
	}
	if (json_array_size(ranked) > 0)
		buffer_append_text(out, "</table></div>\n");
	json_decref(ranked);
}

/* A message, a missing feature or a script error. */
static void describe_item(const json_t *item, Buffer *line) {
	static const char *const places[] = { "movie", "script", "handler" };
	if (json_is_string(item))
		buffer_append_text(line, json_string_value(item));
	else if (json_object_get(item, "kind"))
		buffer_printf(line, "%s %s", json_text_at(item, "kind"), json_text_at(item, "name"));
	buffer_append_text(line, json_text_at(item, "message"));
	for (size_t i = 0; i < COUNT_OF(places); i++) {
		if (*json_text_at(item, places[i]))
			buffer_printf(line, ", %s %s", places[i], json_text_at(item, places[i]));
	}
}

static void append_list(Buffer *out, const char *heading, const json_t *list) {
	if (json_array_size(list) == 0)
		return;
	buffer_printf(out, "<details><summary>%s: %zu</summary><ul>", heading, json_array_size(list));
	for (size_t i = 0; i < json_array_size(list); i++) {
		Buffer line = { 0 };
		describe_item(json_array_get(list, i), &line);
		append_element(out, "li", buffer_text(&line));
		buffer_free(&line);
	}
	buffer_append_text(out, "</ul></details>");
}

static void append_game(Buffer *out, const json_t *result, Verdict verdict) {
	const char *thumbnail = json_text_at(result, "thumbnail");
	buffer_append_text(out, "<article><figure>");
	if (thumbnail_is_plausible(thumbnail))
		buffer_printf(out, "<img alt=\"\" src=\"data:image/png;base64,%s\">", thumbnail);
	buffer_append_text(out, "</figure><div>");
	append_element(out, "h3", json_text_at(result, "title"));
	Buffer line = { 0 };
	result_append_version(result, &line);
	buffer_printf(out, "<p><b class=\"%s\">%s</b> %s, %u members, %u handlers</p>",
	              verdict_name(verdict), verdict_name(verdict),
	              line.size ? buffer_text(&line) : "unknown", result_number(result, "members"),
	              result_number(result, "handlers"));
	line.size = 0;
	result_append_game(result, &line);
	append_element(out, "p", buffer_text(&line));
	buffer_free(&line);
	if (*json_text_at(result, "cause"))
		append_element(out, "p", json_text_at(result, "cause"));
	append_list(out, "Missing", json_object_get(result, "missing"));
	append_list(out, "Script errors", json_object_get(result, "errors"));
	append_list(out, "Damage", json_object_get(result, "damage"));
	append_list(out, "Warnings", json_object_get(result, "warnings"));
	buffer_append_text(out, "</div></article>\n");
}

void page_write(const json_t *results, Buffer *out) {
	buffer_printf(out, "%s<p>", HEAD);
	results_append_totals(results, out);
	buffer_append_text(out, "</p>");
	append_ranking(out, results);
	buffer_append_text(out, "<h2>Games, worst first</h2>\n<main>\n");
	for (Verdict verdict = VERDICT_COUNT; verdict-- > VERDICT_OK;) {
		for (size_t i = 0; i < json_array_size(results); i++) {
			if (result_verdict(json_array_get(results, i)) == verdict)
				append_game(out, json_array_get(results, i), verdict);
		}
	}
	buffer_append_text(out, "</main>\n</html>\n");
}
