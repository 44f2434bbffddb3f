#include "engines/director/cast/patches.h"

#include <stdlib.h>
#include <strings.h>

#include "engines/director/cast/cast.h"
#include "engines/director/lingo/compiler/compiler.h"

void patches_add(Patches *patches, const char *text) {
	int size = (int)strcspn(text, "\n"), colon = (int)strcspn(text, ":\n");
	int script = colon < size ? colon + 1 : 0;
	ARRAY_PUSH(patches->list, (Patch){ memory_format("%.*s", script ? colon : 0, text),
	                                   memory_format("%.*s", size - script, text + script),
	                                   memory_copy_text(text + size + (text[size] != '\0')) });
}

void patches_free(Patches *patches) {
	for (size_t i = 0; i < patches->list.count; i++) {
		free(patches->list.items[i].movie);
		free(patches->list.items[i].script);
		free(patches->list.items[i].source);
	}
	free(patches->list.items);
}

static ScriptRecord *compile(const char *source, const CompileOptions *options, uint32_t *line,
                             Error *error) {
	Buffer text = { 0 };
	encoding_convert(ENCODING_UTF8, options->encoding, bytes_of_text(source), &text);
	CompileError mistake;
	ScriptRecord *script = compiler_compile(buffer_bytes(&text), options, &mistake);
	buffer_free(&text);
	*line = script ? 1 : mistake.line;
	if (!script) {
		error_set(error, "%s", mistake.message);
	} else if (script->flags & (SCRIPT_FLAG_HAS_BODY | SCRIPT_FLAG_HAS_FACTORY)) {
		error_set(error, "the Lingo must be whole handlers, each from \"on\" to \"end\"");
		script_record_release(script);
		return NULL;
	}
	return script;
}

/* The game's version is not known yet, and each dialect has words that the other forbids. */
bool patches_check_source(const char *source, uint32_t *line, Error *error) {
	CompileOptions options = { .version = 400, .encoding = ENCODING_UTF8 };
	ScriptRecord *script = compile(source, &options, line, error);
	options.version = VERSION_NEWEST;
	script = script ? script : compile(source, &options, line, error);
	script_record_release(script);
	return script != NULL;
}

static bool is_meant(const Patch *patch, const Member *member) {
	const Cast *cast = member->cast;
	if (*patch->movie &&
	    lingo_name_match(patch->movie, path_name(cast->path), WANTED_MOVIE) < NAME_MATCH_STEM)
		return false;
	char *name =
	    encoding_to_utf8(cast->environment->vm->profile.encoding, buffer_bytes(&member->name));
	char *number = memory_format("%d", member->number);
	bool meant = !*patch->script || strcasecmp(patch->script, name) == 0 ||
	             strcmp(patch->script, number) == 0;
	free(number);
	free(name);
	return meant;
}

static HandlerRecord *handler_named(const ScriptRecord *script, Bytes name) {
	for (size_t i = 0; i < script->handlers.count; i++) {
		HandlerRecord *handler = &script->handlers.items[i];
		if (bytes_equal_ignoring_case(script_record_name(script, handler->name), name))
			return handler;
	}
	return NULL;
}

/* Moves handlers from `amendment`, which was compiled for this record. */
static void merge(ScriptRecord *record, ScriptRecord *amendment, bool adds) {
	bool changed = false;
	for (size_t i = 0; i < amendment->handlers.count; i++) {
		HandlerRecord *handler = &amendment->handlers.items[i];
		HandlerRecord *old = handler_named(record, script_record_name(amendment, handler->name));
		if (!old && !adds)
			continue;
		if (old) {
			handler_record_free(old);
			*old = *handler;
		} else {
			ARRAY_PUSH(record->handlers, *handler);
		}
		*handler = (HandlerRecord){ .name = NAME_NONE };
		changed = true;
	}
	for (size_t i = record->literals.count; changed && i < amendment->literals.count; i++) {
		ARRAY_PUSH(record->literals, amendment->literals.items[i]);
		amendment->literals.items[i] = (Literal){ 0 };
	}
	for (size_t i = record->properties.count; changed && i < amendment->properties.count; i++)
		ARRAY_PUSH(record->properties, amendment->properties.items[i]);
}

void patches_apply(const Patches *patches, const Member *member, ScriptRecord *record) {
	/* A record that two members share has been changed for the first, and is in use. */
	for (size_t i = 0; patches && record->holders == 1 && i < patches->list.count; i++) {
		const Patch *patch = &patches->list.items[i];
		if (!is_meant(patch, member))
			continue;
		CompileOptions options = { .version = record->version,
			                       .encoding = member->cast->environment->vm->profile.encoding,
			                       .names = record->names,
			                       .amends = record };
		uint32_t line;
		Error error;
		ScriptRecord *amendment = compile(patch->source, &options, &line, &error);
		if (amendment) {
			merge(record, amendment, *patch->script);
		} else {
			error_prefix(&error, "line %u of a quirk's Lingo", line);
			cast_warn(member->cast, &error);
		}
		script_record_release(amendment);
	}
}
