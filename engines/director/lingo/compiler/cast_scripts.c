#include "engines/director/lingo/compiler/cast_scripts.h"

#include <stdlib.h>

#include "engines/director/format/scripts/script_reader.h"
#include "engines/director/format/scripts/script_text.h"

enum { MOST_ERRORS = 16 };

/* Spaces keep the numbers of the lines that are left. Gives false if nothing was there. */
static bool blank(Buffer *text, size_t start, size_t end) {
	bool changed = false;
	for (size_t i = start; i < end; i++) {
		if (text->data[i] > ' ') {
			text->data[i] = ' ';
			changed = true;
		}
	}
	return changed;
}

/* What a line of control would have guarded must not run, so the rest of its handler goes too. */
static bool drop_line(Buffer *text, size_t offset) {
	Bytes all = buffer_bytes(text);
	size_t start = offset < all.size ? offset : all.size;
	while (start > 0 && all.data[start - 1] != '\r' && all.data[start - 1] != '\n')
		start--;
	size_t end = script_text_line_end(all, start);
	if (script_text_find_line(bytes_slice(all, 0, end), start, "if else repeat") == start)
		end = script_text_find_line(all, end, "on macro method factory");
	return blank(text, start, end);
}

ScriptRecord *cast_scripts_salvage(Bytes source, const CompileOptions *options, const char *name,
                                   char **damage) {
	Buffer text = { 0 };
	buffer_append(&text, source);
	ScriptRecord *script = NULL;
	*damage = NULL;
	for (int errors = 0; errors < MOST_ERRORS; errors++) {
		CompileError error;
		script = compiler_compile(buffer_bytes(&text), options, &error);
		if (!script && !*damage)
			*damage = memory_format("%s, line %u: %s", name, error.line, error.message);
		if (script || !drop_line(&text, error.offset))
			break;
	}
	buffer_free(&text);
	return script;
}

static void compile_catalog(ScriptCatalog *catalog, Encoding encoding) {
	for (size_t i = 0; i < catalog->entries.count; i++) {
		CatalogEntry *entry = &catalog->entries.items[i];
		const CompileOptions options = { .mode = entry->script_type == SCRIPT_TYPE_SCORE
			                                         ? COMPILE_EVENT_SCRIPT
			                                         : COMPILE_SCRIPT,
			                             .version = catalog->config.version,
			                             .encoding = encoding };
		char *name = entry->member > OLD_MEMBER_LIMIT ? encoding_to_utf8(encoding, entry->name)
		                                              : memory_format("member %d", entry->member);
		char *damage;
		entry->script = cast_scripts_salvage(entry->source, &options, name, &damage);
		if (damage)
			ARRAY_PUSH(catalog->damage, damage);
		free(name);
	}
}

bool cast_scripts_catalog(Container *container, ScriptCatalog *catalog, Error *error) {
	bool read = script_catalog_read(container, catalog, error);
	if (read && container_is_old(container))
		compile_catalog(catalog, config_script_encoding(&catalog->config));
	return read;
}

bool cast_scripts_read(Container *container, const CastTable *cast, Encoding encoding,
                       ScriptContext *context, Error *error) {
	if (!container_is_old(container))
		return script_context_read(container, cast->owner, cast->version, context, error);
	ScriptCatalog catalog;
	bool read = script_catalog_read(container, &catalog, error);
	size_t members_damage = catalog.damage.count; /* That is reported as they are opened. */
	compile_catalog(&catalog, encoding);
	for (size_t i = 0; i < catalog.entries.count; i++) {
		const CatalogEntry *entry = &catalog.entries.items[i];
		while (context->scripts.count + 1 < entry->script_id)
			ARRAY_PUSH(context->scripts, NULL);
		ARRAY_PUSH(context->scripts, entry->script ? script_record_retain(entry->script) : NULL);
	}
	for (size_t i = members_damage; i < catalog.damage.count; i++)
		ARRAY_PUSH(context->damage, memory_copy_text(catalog.damage.items[i]));
	script_catalog_free(&catalog);
	return read;
}
