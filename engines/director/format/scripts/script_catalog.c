#include "engines/director/format/scripts/script_catalog.h"

#include <stdlib.h>

#include "engines/director/format/scripts/script_reader.h"

static void note_damage(ScriptCatalog *catalog, const CastTable *cast, const char *message) {
	ARRAY_PUSH(catalog->damage, catalog->cast_count > 1
	                                ? memory_format("cast %d: %s", (int)cast->number, message)
	                                : memory_copy_text(message));
}

/* Moves a script out of the context, so that it is listed once. */
static ScriptRecord *claim(const ScriptContext *context, uint32_t script_id) {
	ScriptRecord *script = script_context_find(context, script_id);
	if (script)
		context->scripts.items[script_id - 1] = NULL;
	return script;
}

static void add_member(ScriptCatalog *catalog, const CastTable *cast, int32_t number,
                       const ScriptContext *context) {
	MemberRecord member;
	Error error;
	if (!member_read(catalog->container, cast, number, &member, &error)) {
		note_damage(catalog, cast, error.message);
		return;
	}
	CatalogEntry entry = {
		.cast = cast->number,
		.member = number,
		.script_id = member.info.script_id,
		.name = member.info.name,
		.member_type = member.type,
		.source = member.info.script_text,
		.script = claim(context, member.info.script_id),
	};
	if (member.type == MEMBER_SCRIPT)
		entry.script_type = member.script_type;
	if (entry.script || entry.source.size)
		ARRAY_PUSH(catalog->entries, entry);
}

static void add_cast(ScriptCatalog *catalog, const CastTable *cast) {
	ScriptContext context = { 0 };
	Error error;
	if (!script_context_read(catalog->container, cast->owner, cast->version, &context, &error))
		note_damage(catalog, cast, error.message);
	for (size_t i = 0; i < context.damage.count; i++)
		note_damage(catalog, cast, context.damage.items[i]);
	for (int32_t number = cast->first; number <= cast->last; number++)
		add_member(catalog, cast, number, &context);
	for (uint32_t id = 1; id <= context.scripts.count; id++) {
		CatalogEntry entry = { .cast = cast->number,
			                   .script_id = id,
			                   .script = claim(&context, id) };
		if (entry.script)
			ARRAY_PUSH(catalog->entries, entry);
	}
	script_context_free(&context);
}

bool script_catalog_read(Container *container, ScriptCatalog *catalog, Error *error) {
	*catalog = (ScriptCatalog){ .container = container_retain(container) };
	CastList casts = { 0 };
	bool ok = config_read(container, &catalog->config, error) &&
	          cast_list_read(container, &catalog->config, &casts, error);
	catalog->cast_count = casts.count;
	for (size_t i = 0; ok && i < casts.count; i++) {
		if (casts.items[i].path.size == 0)
			add_cast(catalog, &casts.items[i]);
	}
	free(casts.items);
	return ok;
}

void script_catalog_free(ScriptCatalog *catalog) {
	for (size_t i = 0; i < catalog->entries.count; i++)
		script_record_release(catalog->entries.items[i].script);
	for (size_t i = 0; i < catalog->damage.count; i++)
		free(catalog->damage.items[i]);
	free(catalog->entries.items);
	free(catalog->damage.items);
	container_release(catalog->container);
}
