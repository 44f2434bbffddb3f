#include "base/check/result.h"

#include <inttypes.h>
#include <stdlib.h>
#include <strings.h>

#include "backends/files/disk.h"
#include "common/json_text.h"
#include "common/text_lines.h"

static const char *const verdict_names[VERDICT_COUNT] = {
	"ok", "lacking", "errors", "damaged", "unreadable", "memory", "timeout", "crash",
};

const char *verdict_name(Verdict verdict) {
	return verdict_names[verdict];
}

Verdict result_verdict(const json_t *result) {
	Verdict verdict = VERDICT_OK;
	while (verdict < VERDICT_COUNT &&
	       strcmp(verdict_names[verdict], json_text_at(result, "status")) != 0)
		verdict++;
	return verdict;
}

void result_set_verdict(json_t *result, Verdict verdict, const char *cause) {
	json_object_set_new(result, "status", json_string(verdict_names[verdict]));
	if (cause)
		json_object_set_new(result, "cause", json_of_text(cause));
}

uint32_t result_number(const json_t *object, const char *key) {
	json_int_t number = json_integer_value(json_object_get(object, key));
	return number >= 0 && number <= UINT32_MAX ? (uint32_t)number : 0;
}

size_t result_count(const json_t *object, const char *key) {
	return json_array_size(json_object_get(object, key));
}

void result_append_game(const json_t *result, Buffer *out) {
	buffer_append_text(out, json_text_at(result, "path"));
	if (*json_text_at(result, "start_file"))
		buffer_printf(out, " (%s)", json_text_at(result, "start_file"));
}

void result_append_version(const json_t *result, Buffer *out) {
	uint32_t version = result_number(result, "director_version");
	if (version > 0)
		buffer_printf(out, "%u.%u %.3s", version / 100, version / 10 % 10,
		              strcmp(json_text_at(result, "platform"), "mac") == 0 ? "mac" : "win");
}

static int compare_features(const void *left, const void *right) {
	const json_t *a = *(json_t *const *)left, *b = *(json_t *const *)right;
	uint32_t games_a = result_number(a, "games"), games_b = result_number(b, "games");
	if (games_a != games_b)
		return games_a > games_b ? -1 : 1;
	int order = strcasecmp(json_text_at(a, "kind"), json_text_at(b, "kind"));
	return order ? order : strcasecmp(json_text_at(a, "name"), json_text_at(b, "name"));
}

/* The feature's row in `set`, which is added if need be. */
static json_t *find_feature(json_t *set, const json_t *feature) {
	const char *kind = json_text_at(feature, "kind"), *name = json_text_at(feature, "name");
	char *key = memory_format("%s\n%s", kind, name);
	for (char *at = key; *at; at++)
		*at = (char)ascii_lower((uint8_t)*at);
	if (!json_object_get(set, key))
		json_object_set_new(set, key, json_pack("{s:s, s:s}", "kind", kind, "name", name));
	json_t *row = json_object_get(set, key);
	free(key);
	return row;
}

/* Frees the set. */
static void list_features(json_t *set, json_t *list) {
	json_t **rows = memory_new(json_object_size(set), sizeof *rows), *row;
	size_t count = 0;
	const char *key;
	json_object_foreach(set, key, row) {
		rows[count++] = row;
	}
	qsort(rows, count, sizeof *rows, compare_features);
	for (size_t i = 0; i < count; i++)
		json_array_append(list, rows[i]);
	free(rows);
	json_decref(set);
}

void missing_merge(json_t *list, const json_t *more) {
	json_t *set = json_object();
	for (size_t i = 0; i < json_array_size(list); i++)
		find_feature(set, json_array_get(list, i));
	for (size_t i = 0; i < json_array_size(more); i++)
		find_feature(set, json_array_get(more, i));
	json_array_clear(list);
	list_features(set, list);
}

json_t *results_rank_missing(const json_t *results) {
	json_t *set = json_object(), *ranked = json_array();
	for (size_t i = 0; i < json_array_size(results); i++) {
		json_t *distinct = json_array();
		missing_merge(distinct, json_object_get(json_array_get(results, i), "missing"));
		for (size_t m = 0; m < json_array_size(distinct); m++) {
			json_t *row = find_feature(set, json_array_get(distinct, m));
			json_object_set_new(row, "games", json_integer(result_number(row, "games") + 1LL));
		}
		json_decref(distinct);
	}
	list_features(set, ranked);
	return ranked;
}

void results_append_totals(const json_t *results, Buffer *out) {
	static const char *const sizes[] = { "movies", "members", "handlers" };
	size_t games = json_array_size(results), verdicts[VERDICT_COUNT + 1] = { 0 };
	uint64_t sums[COUNT_OF(sizes)] = { 0 };
	for (size_t i = 0; i < games; i++) {
		verdicts[result_verdict(json_array_get(results, i))]++;
		for (size_t s = 0; s < COUNT_OF(sizes); s++)
			sums[s] += result_number(json_array_get(results, i), sizes[s]);
	}
	buffer_printf(out, "%zu game%s", games, games == 1 ? "" : "s");
	const char *separator = ":";
	for (Verdict verdict = 0; verdict < VERDICT_COUNT; verdict++) {
		if (verdicts[verdict] == 0)
			continue;
		buffer_printf(out, "%s %zu %s", separator, verdicts[verdict], verdict_names[verdict]);
		separator = ",";
	}
	for (size_t s = 0; s < COUNT_OF(sizes); s++)
		buffer_printf(out, "%s %s: %" PRIu64, s ? "," : ";", sizes[s], sums[s]);
}

static bool read_line(Bytes line, json_t *results, Error *error) {
	if (line.size == 0)
		return true;
	json_error_t mistake;
	json_t *result = json_loadb((const char *)line.data, line.size, 0, &mistake);
	if (!result)
		return error_set(error, "%s", mistake.text);
	json_array_append_new(results, result);
	return (result_verdict(result) != VERDICT_COUNT && *json_text_at(result, "path")) ||
	       error_set(error, "expected a line of \"check --json\", with a path and a status");
}

bool results_read(const char *path, json_t *results, Error *error) {
	Blob *file = disk_read(path, error);
	Bytes rest = text_skip_byte_order_mark(blob_bytes(file));
	bool read = file != NULL;
	for (size_t number = 1; read && rest.size > 0; number++) {
		read = read_line(text_trim(text_take_line(&rest)), results, error) ||
		       error_prefix(error, "%s:%zu", path, number);
	}
	blob_release(file);
	return read;
}
