#include "test/support/corpus_scripts.h"

#include <stdlib.h>

#include "engines/director/format/containers/movie_file.h"
#include "test/support/test.h"

static void visit_file(const char *name, CatalogVisitor visitor, void *context) {
	Blob *file = test_read_file(test_corpus_path(name).text);
	Error error;
	Container *container = movie_file_open(file, &error);
	ScriptCatalog catalog = { 0 };
	if (!container || !script_catalog_read(container, &catalog, &error))
		fail_msg("%s: %s", name, error.message);
	visitor(context, name, &catalog);
	script_catalog_free(&catalog);
	container_release(container);
	blob_release(file);
}

void corpus_visit_scripts(CatalogVisitor visitor, void *context) {
	Blob *facts = test_read_file(test_corpus_path("FACTS.tsv").text);
	Buffer rows = { 0 };
	buffer_append(&rows, blob_bytes(facts));
	blob_release(facts);
	char *text = buffer_take_text(&rows), *rest;
	strtok_r(text, "\n", &rest);
	for (char *row; (row = strtok_r(NULL, "\n", &rest));) {
		row[strcspn(row, "\t")] = '\0';
		visit_file(row, visitor, context);
	}
	free(text);
}
