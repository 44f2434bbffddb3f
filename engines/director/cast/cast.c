#include "engines/director/cast/cast.h"

#include <stdlib.h>

#include "engines/director/lingo/compiler/cast_scripts.h"

Cast *cast_new(CastEnvironment *environment, const char *path, Container *container,
               const MovieConfig *config, const CastTable *table) {
	Cast *cast = memory_new(1, sizeof *cast);
	cast->environment = environment;
	environment->font_changes++;
	cast->path = memory_copy_text(path);
	cast->container = container_retain(container);
	cast->config = *config;
	cast->table = *table;
	cast->first_vacancy = 1;
	cast->last_in_use = int_min(table->last, MEMBER_NUMBER_LIMIT);
	cast->preload_mode = table->preload_mode;
	for (int32_t number = 0; number <= int_min(table->last, MEMBER_NUMBER_LIMIT); number++)
		ARRAY_PUSH(cast->members, NULL);
	cast_import_text(cast, table->name, &cast->name);
	return cast;
}

void cast_drop_caches(Cast *cast) {
	for (size_t i = 0; i < cast->members.count; i++) {
		if (cast->members.items[i])
			member_drop_caches(cast->members.items[i]);
	}
}

void cast_free(Cast *cast) {
	if (!cast)
		return;
	cast->environment->font_changes++;
	cast_forget_scripts(cast);
	free(cast->movie_scripts.items);
	free(cast->font_members.items);
	name_index_free(&cast->names);
	for (size_t i = 0; i < cast->members.count; i++)
		member_free(cast->members.items[i]);
	free(cast->members.items);
	script_context_free(&cast->scripts);
	if (cast->fonts_read)
		font_map_free(&cast->fonts);
	container_release(cast->container);
	blob_release(cast->written);
	buffer_free(&cast->name);
	free(cast->path);
	free(cast);
}

void cast_warn(const Cast *cast, Error *error) {
	Console *console = cast->environment->vm->console;
	error_prefix(error, "%s", cast->path);
	console->warning(console, error->message);
}

const FontMap *cast_fonts(Cast *cast) {
	Error error;
	if (!cast->fonts_read && cast->container &&
	    !font_map_read(cast->container, &cast->config, &cast->table, &cast->fonts, &error))
		cast_warn(cast, &error);
	cast->fonts_read = true;
	return &cast->fonts;
}

bool cast_maps_text(const Cast *cast) {
	return cast->container && config_script_encoding(&cast->config) == ENCODING_MAC_ROMAN &&
	       cast->environment->vm->profile.encoding == ENCODING_WINDOWS_1252;
}

void cast_import_text(Cast *cast, Bytes text, Buffer *out) {
	size_t start = out->size;
	buffer_append(out, text);
	for (size_t i = start; i < out->size && cast_maps_text(cast); i++) {
		if (out->data[i] >= 0x80)
			out->data[i] = cast_fonts(cast)->characters[PLATFORM_MAC][out->data[i]];
	}
}

/* Strings in scripts cross platforms as the text of fields does, so that the two still match. */
static void import_literals(Cast *cast, ScriptRecord *script) {
	for (size_t i = 0; i < script->literals.count; i++) {
		Buffer *stored = &script->literals.items[i].string, imported = { 0 };
		cast_import_text(cast, buffer_bytes(stored), &imported);
		buffer_free(stored);
		*stored = imported;
	}
}

static void read_scripts(Cast *cast) {
	Error error;
	if (!cast_scripts_read(cast->container, &cast->table, cast->environment->vm->profile.encoding,
	                       &cast->scripts, &error))
		cast_warn(cast, &error);
	for (size_t i = 0; i < cast->scripts.damage.count; i++) {
		error_set(&error, "%s", cast->scripts.damage.items[i]);
		cast_warn(cast, &error);
	}
	if (!cast_maps_text(cast))
		return;
	for (size_t i = 0; i < cast->scripts.scripts.count; i++) {
		ScriptRecord *script = cast->scripts.scripts.items[i];
		if (!script)
			continue;
		import_literals(cast, script);
		for (size_t j = 0; j < script->factories.count; j++)
			import_literals(cast, script->factories.items[j]);
	}
}

ScriptRecord *cast_script_record(Cast *cast, uint32_t script_id) {
	if (script_id == 0)
		return NULL;
	if (!cast->scripts_read)
		read_scripts(cast);
	cast->scripts_read = true;
	return script_context_find(&cast->scripts, script_id);
}

Member *cast_slot(Cast *cast, int32_t number) {
	if (number < 1 || number > MEMBER_NUMBER_LIMIT)
		return NULL;
	while (cast->members.count <= (size_t)number)
		ARRAY_PUSH(cast->members, NULL);
	if (!cast->members.items[number])
		cast->members.items[number] = member_open(cast, number);
	return cast->members.items[number];
}

Member *cast_member(Cast *cast, int32_t number) {
	if (number < 1 || (size_t)number >= cast->members.count)
		return NULL;
	if (!cast->members.items[number] && cast_table_chunk(&cast->table, number) == CHUNK_NONE)
		return NULL;
	Member *member = cast_slot(cast, number);
	return member_is(member, MEMBER_EMPTY) ? NULL : member;
}

void cast_note_name(const Member *member) {
	if (member->cast->names_listed)
		name_index_set(&member->cast->names, (size_t)member->number, buffer_bytes(&member->name));
}

static void list_names(Cast *cast) {
	if (cast->names_listed)
		return;
	cast->names_listed = true;
	for (int32_t number = 1; (size_t)number < cast->members.count; number++) {
		/* A slot that is still empty can have a name already. */
		if (cast_member(cast, number) || cast->members.items[number])
			cast_note_name(cast->members.items[number]);
	}
}

Member *cast_member_named(Cast *cast, Bytes name) {
	list_names(cast);
	size_t number = 0;
	while (name.size > 0 && (number = name_index_next(&cast->names, name, number)) != 0) {
		Member *member = cast_member(cast, (int32_t)number);
		if (member && bytes_equal_ignoring_case(buffer_bytes(&member->name), name))
			return member;
	}
	return NULL;
}

void cast_note_change(const Member *member) {
	Cast *cast = member->cast;
	cast->first_vacancy = int_min(cast->first_vacancy, member->number);
	cast->last_in_use = int_max(cast->last_in_use, member->number);
}

int32_t cast_last_number(Cast *cast) {
	int32_t number = cast->last_in_use;
	while (number > 0 && !(cast_table_shows(&cast->table, number) && cast_member(cast, number)))
		number--;
	return cast->last_in_use = int_max(number, 0);
}

int32_t cast_first_vacancy(Cast *cast) {
	while (cast_member(cast, cast->first_vacancy))
		cast->first_vacancy++;
	return cast->first_vacancy;
}

Value cast_member_value(const Cast *cast, int32_t number) {
	return value_member((uint16_t)cast->table.number, number);
}

void cast_take_place(Cast *cast, int32_t number, const CastList *listed) {
	cast->table.number = number;
	if (cast->container)
		cast_table_link(cast->container, &cast->table, listed);
	for (size_t i = 0; i < cast->members.count; i++) {
		Member *member = cast->members.items[i];
		MemberRecord stored;
		Error ignored; /* It was reported when the member was opened. */
		if (member_is(member, MEMBER_BITMAP) && member->revision == 0 &&
		    member_read(cast->container, &cast->table, member->number, &stored, &ignored))
			member->record.bitmap.palette = stored.bitmap.palette;
	}
}

void cast_forget_scripts(Cast *cast) {
	vm_relink(cast->environment->vm);
	cast->movie_scripts.count = 0;
	cast->movie_scripts_listed = false;
}

static void list_movie_scripts(Cast *cast) {
	if (cast->movie_scripts_listed)
		return;
	cast->movie_scripts_listed = true;
	for (int32_t number = 1; (size_t)number < cast->members.count; number++) {
		Member *member = cast_member(cast, number);
		if (member_is(member, MEMBER_SCRIPT) && member->record.script_type == SCRIPT_TYPE_MOVIE &&
		    member_script(member))
			ARRAY_PUSH(cast->movie_scripts, member_script(member));
	}
}

Handler *cast_find_handler(Cast *cast, Atom name, uint32_t *skip) {
	list_movie_scripts(cast);
	for (size_t i = 0; i < cast->movie_scripts.count; i++) {
		Handler *handler = script_find_handler(cast->movie_scripts.items[i], name);
		if (handler && (*skip)-- == 0)
			return handler;
	}
	return NULL;
}

Script *cast_find_factory(Cast *cast, Atom name) {
	list_movie_scripts(cast);
	Script *factory = NULL;
	for (size_t i = 0; i < cast->movie_scripts.count && !factory; i++)
		factory = script_find_factory(cast->environment->vm, cast->movie_scripts.items[i], name);
	return factory;
}

static bool has_state(const Member *member) {
	return member && (member->revision != 0 || !value_is_void(member->script) ||
	                  !value_is_void(member->image));
}

/* The members that have state, each after its number, and then a 0. */
void cast_sync(Serializer *s, Cast *cast) {
	int32_t previous = 0;
	for (;;) {
		int32_t number = previous + 1;
		while ((size_t)number < cast->members.count && !has_state(cast->members.items[number]))
			number++;
		number = sync_ranged(s, (size_t)number < cast->members.count ? number : 0, 0,
		                     MEMBER_NUMBER_LIMIT);
		if (number == 0 || !sync_check(s, number > previous, "the order of members"))
			return;
		member_sync(s, cast_slot(cast, number));
		if (s->loading)
			cast_note_change(cast->members.items[number]);
		previous = number;
	}
}
