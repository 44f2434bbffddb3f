/* The scripts of every file that the corpus's FACTS.tsv lists. */
#ifndef TEST_SUPPORT_CORPUS_SCRIPTS_H
#define TEST_SUPPORT_CORPUS_SCRIPTS_H

#include "engines/director/format/scripts/script_catalog.h"

typedef void (*CatalogVisitor)(void *context, const char *file, const ScriptCatalog *catalog);

/* Skips the calling test when there is no corpus, so call it before allocating. */
void corpus_visit_scripts(CatalogVisitor visitor, void *context);

#endif
