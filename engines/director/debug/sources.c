/* Finds the listing for a member or for running code. It reads records and makes no Script, since
 * that would name symbols sooner than the game does, and a symbol keeps its first spelling. */
#include <stdlib.h>

#include "common/checksum.h"
#include "engines/director/cast/patches.h"
#include "engines/director/debug/core.h"
#include "engines/director/debug/record_copy.h"
#include "engines/director/format/scripts/script_code.h"

/* A game can write scripts without end. */
enum { LISTING_LIMIT = 1 << 16 };

Listing *sources_listing(const Debugger *d, const DebugSource *source) {
	return d->listings.items[source->id - 1];
}

const DebugSource *debugger_source(const Debugger *d, uint32_t id) {
	return id >= 1 && id <= d->listings.count ? &d->listings.items[id - 1]->shown : NULL;
}

static Listing *add_listing(Debugger *d, ScriptRecord *record, const Member *member) {
	const LingoProfile *profile = &d->player->vm->profile;
	CompileOptions options = {
		.mode =
		    record->flags & SCRIPT_FLAG_GLOBAL_VARIABLES ? COMPILE_EVENT_SCRIPT : COMPILE_SCRIPT,
		.version = record->version,
		.encoding = profile->encoding,
	};
	Listing *listing =
	    listing_new(record, member ? buffer_bytes(&member->script_text) : (Bytes){ 0 }, &options);
	ARRAY_PUSH(d->listings, listing);
	listing->shown.id = (uint32_t)d->listings.count;
	return listing;
}

static void introduce(Debugger *d, Listing *listing) {
	if (d->listener->seen)
		d->listener->seen(d->listener, &listing->shown);
	breakpoints_bind(d, listing);
}

static ScriptRecord *record_of(Member *member) {
	ScriptRecord *stored =
	    member->revision ? NULL : cast_script_record(member->cast, member->record.info.script_id);
	return stored || value_is_void(member->script) ? stored
	                                               : value_as_script(member->script)->record;
}

static uint32_t place_of(const Member *member) {
	const uint32_t numbers[] = { member->cast->table.owner, (uint32_t)member->number };
	return checksum_add(checksum_add(0, bytes_of_text(member->cast->path)),
	                    (Bytes){ (const uint8_t *)numbers, sizeof numbers });
}

static Listing *find_listing(Debugger *d, const Member *member, ScriptRecord *record) {
	uint32_t place = place_of(member);
	uint64_t key = (uint64_t)place << 32 |
	               checksum_add(listing_checksum(record), buffer_bytes(&member->script_text));
	size_t id = map_get(&d->listing_ids, key);
	if (id || d->listings.count >= LISTING_LIMIT)
		return id ? d->listings.items[id - 1] : NULL;
	Listing *listing = add_listing(d, record, member);
	map_put(&d->listing_ids, key, listing->shown.id);
	listing->place = place;
	listing->shown.name = member->name.size ? core_text(d, buffer_bytes(&member->name))
	                                        : memory_format("%d", member->number);
	listing->shown.file = memory_copy_text(path_name(member->cast->path));
	listing->shown.cast = member->cast->table.number;
	listing->shown.member = member->number;
	introduce(d, listing);
	return listing;
}

/* Quirks change a record as its Script is made, and only if nothing else holds it. Until then the
 * listing is of a copy, with the same changes. */
Listing *sources_listing_of(Debugger *d, Member *member) {
	ScriptRecord *record = member ? record_of(member) : NULL;
	if (!record)
		return NULL;
	const Patches *patches = member->cast->environment->patches;
	if (!patches || patches->list.count == 0 || !value_is_void(member->script))
		return find_listing(d, member, record);
	ScriptRecord *copy = record_copy_script(record);
	patches_apply(patches, member, copy);
	Listing *listing = find_listing(d, member, copy);
	script_record_release(copy);
	return listing;
}

/* For a script that has outlived its movie, and was never seen with it. */
static Listing *add_orphan(Debugger *d, const Script *script) {
	Listing *listing = add_listing(d, script->record, NULL);
	listing->place = listing_checksum(script->record);
	listing->shown.name = core_text(d, string_bytes(script->name));
	listing->shown.file = memory_copy_text("");
	listing->shown.cast = value_member_cast(script->member);
	listing->shown.member = value_as_integer(script->member);
	introduce(d, listing);
	return listing;
}

static Routine *routine_in(Listing *listing, const Handler *handler, uint32_t checksum) {
	for (size_t i = 0; listing && i < listing->routines.count; i++) {
		Routine *routine = &listing->routines.items[i];
		if (routine->script_checksum == checksum &&
		    routine->record->code.size == handler->record->code.size &&
		    routine->record - routine->script->handlers.items ==
		        handler - handler->script->handlers) {
			listing_lay_out(listing);
			return routine;
		}
	}
	return NULL;
}

/* A handler that was replaced while it ran has its lines in the text of before. */
static Routine *find_earlier(const Debugger *d, Routine *routine) {
	for (size_t i = routine->listing->shown.id - 1; routine->lines.count == 0 && i-- > 0;) {
		Listing *listing = d->listings.items[i];
		Routine *earlier = listing->place == routine->listing->place
		                       ? listing_routine_named(listing, routine->name)
		                       : NULL;
		if (earlier &&
		    bytes_equal(buffer_bytes(&earlier->record->code), buffer_bytes(&routine->record->code)))
			return earlier;
	}
	return routine;
}

Routine *sources_routine(Debugger *d, const Handler *handler) {
	const Script *script = handler->script;
	if (value_type(script->member) != VALUE_MEMBER)
		return NULL;
	MemberRef ref = { value_member_cast(script->member), value_as_integer(script->member) };
	uint32_t checksum = listing_checksum(script->record);
	Routine *routine = NULL;
	for (size_t i = 0; !routine && i < WINDOW_LIMIT; i++) {
		const Window *window = d->player->windows[(d->player->scheduler.turn + i) % WINDOW_LIMIT];
		if (window && window->movie)
			routine = routine_in(sources_listing_of(d, movie_member(window->movie, ref)), handler,
			                     checksum);
	}
	for (size_t i = d->listings.count; !routine && i-- > 0;) {
		if (d->listings.items[i]->shown.member == ref.number)
			routine = routine_in(d->listings.items[i], handler, checksum);
	}
	if (routine)
		return find_earlier(d, routine);
	return d->listings.count < LISTING_LIMIT ? routine_in(add_orphan(d, script), handler, checksum)
	                                         : NULL;
}

typedef ARRAY(Member *) Members;

static void add_scripted(Cast *cast, Members *members) {
	for (int32_t number = 1, last = cast ? cast_last_number(cast) : 0; number <= last; number++) {
		Member *member = cast_member(cast, number);
		if (member && record_of(member))
			ARRAY_PUSH(*members, member);
	}
}

static Members scripted_members(const Debugger *d) {
	Members members = { 0 };
	for (size_t i = 0; i < WINDOW_LIMIT; i++) {
		const Window *window = d->player->windows[i];
		if (!window || !window->movie)
			continue;
		for (size_t k = 0; k < window->movie->casts.own.count; k++)
			add_scripted(window->movie->casts.own.items[k], &members);
		add_scripted(window->movie->casts.shared, &members);
	}
	return members;
}

DebugSources debugger_sources(Debugger *d) {
	DebugSources sources = { 0 };
	Members members = scripted_members(d);
	Map seen = { 0 }; /* Several windows can have one cast. */
	for (size_t i = 0; i < members.count; i++) {
		const Listing *listing = sources_listing_of(d, members.items[i]);
		if (listing && !map_get(&seen, listing->shown.id)) {
			map_put(&seen, listing->shown.id, 1);
			ARRAY_PUSH(sources, &listing->shown);
		}
	}
	map_free(&seen);
	free(members.items);
	return sources;
}

Member *sources_member(Debugger *d, const DebugSource *source) {
	Members members = scripted_members(d);
	Member *found = NULL;
	for (size_t i = 0; !found && i < members.count; i++) {
		if (place_of(members.items[i]) == sources_listing(d, source)->place)
			found = members.items[i];
	}
	free(members.items);
	return found;
}

bool file_is_called(const char *file, const char *name) {
	char *stem = path_stem(file);
	bool matches = text_same(file, name) || text_same(stem, name);
	free(stem);
	return matches;
}

static bool member_is_called(const DebugSource *source, const char *name) {
	char *end;
	return text_same(source->name, name) || (strtol(name, &end, 10) == source->member && !*end);
}

bool source_is_called(const DebugSource *source, const char *name) {
	const char *slash = strchr(name, '/');
	if (member_is_called(source, name))
		return true;
	if (!slash || !member_is_called(source, slash + 1))
		return false;
	char *file = memory_format("%.*s", (int)(slash - name), name);
	bool matches = file_is_called(source->file, file);
	free(file);
	return matches;
}

const DebugSource *debugger_find_source(Debugger *d, const char *name) {
	DebugSources sources = debugger_sources(d);
	const DebugSource *found = NULL;
	for (size_t i = 0; !found && i < sources.count; i++)
		found = source_is_called(sources.items[i], name) ? sources.items[i] : NULL;
	free(sources.items);
	return found;
}

DebugText debugger_text(Debugger *d, const DebugSource *source) {
	Listing *listing = sources_listing(d, source);
	listing_lay_out(listing);
	return (DebugText){ buffer_text(&listing->text), (uint32_t)listing->line_starts.count - 1,
		                listing->is_decompiled };
}

bool debugger_take_text(Debugger *d, const DebugSource *source, Bytes text) {
	Listing *listing = sources_listing(d, source);
	Buffer converted = { 0 };
	encoding_convert(ENCODING_UTF8, listing->options.encoding, text, &converted);
	bool taken = listing_take_text(listing, buffer_bytes(&converted));
	buffer_free(&converted);
	d->breakpoint_changes += taken;
	return taken;
}

Bytes debugger_line(Debugger *d, const DebugSource *source, uint32_t line) {
	DebugText text = debugger_text(d, source);
	if (line < 1 || line > text.line_count)
		return bytes_of_text("");
	const size_t *start = &sources_listing(d, source)->line_starts.items[line - 1];
	return (Bytes){ (const uint8_t *)text.text + start[0], start[1] - start[0] - 1 };
}

uint32_t debugger_code_line(Debugger *d, const DebugSource *source, uint32_t line) {
	LineMark mark = { 0 };
	listing_routine_at(sources_listing(d, source), line, &mark);
	return mark.line;
}

uint32_t debugger_handler_line(Debugger *d, const DebugSource *source, const char *name) {
	const Routine *routine = listing_routine_named(sources_listing(d, source), name);
	return routine ? routine_line(routine, 0) : 0;
}

DebugNames debugger_handler_names(Debugger *d, const DebugSource *source) {
	const Listing *listing = sources_listing(d, source);
	DebugNames names = { 0 };
	for (size_t i = 0; i < listing->routines.count; i++) {
		if (*listing->routines.items[i].name)
			ARRAY_PUSH(names, listing->routines.items[i].name);
	}
	return names;
}

static void disassemble(const Debugger *d, const Routine *routine, DebugInstructions *out) {
	ResolvedCode code = { 0 };
	handler_resolve(routine->script, routine->record, &code);
	for (size_t i = 0; i < code.count; i++) {
		uint32_t offset = code.items[i].instruction.offset;
		Buffer text = { 0 };
		resolved_describe(&code, i, &text);
		ARRAY_PUSH(*out, (DebugInstruction){ offset, routine_line(routine, offset),
		                                     routine->address + offset,
		                                     core_text(d, buffer_bytes(&text)) });
		buffer_free(&text);
	}
	free(code.items);
}

DebugInstructions debugger_disassemble(Debugger *d, const DebugSource *source, uint32_t line) {
	LineMark mark = { 0 };
	const Routine *routine = listing_routine_at(sources_listing(d, source), line, &mark);
	DebugInstructions instructions = { 0 };
	if (routine)
		disassemble(d, routine, &instructions);
	return instructions;
}

DebugInstructions debugger_disassemble_all(Debugger *d, const DebugSource *source) {
	Listing *listing = sources_listing(d, source);
	DebugInstructions instructions = { 0 };
	listing_lay_out(listing);
	for (size_t i = 0; i < listing->routines.count; i++)
		disassemble(d, &listing->routines.items[i], &instructions);
	return instructions;
}

void debug_instructions_free(DebugInstructions *instructions) {
	for (size_t i = 0; i < instructions->count; i++)
		free(instructions->items[i].text);
	free(instructions->items);
}
