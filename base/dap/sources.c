/* Scripts as the editor knows them: by a file that has their code, or else by reference. */
#include <stdlib.h>
#include <strings.h>

#include "base/dap/requests.h"
#include "common/json_text.h"

SourceState *sources_state(Adapter *adapter, const DebugSource *source) {
	while (adapter->sources.count < source->id)
		ARRAY_PUSH(adapter->sources, (SourceState){ 0 });
	return &adapter->sources.items[source->id - 1];
}

/* Editors keep this with a breakpoint, so it finds the script in a later session too. */
static json_t *place_of(const DebugSource *source) {
	return json_pack("[o i i]", json_of_text(source->file), source->cast, source->member);
}

json_t *sources_describe(Adapter *adapter, const DebugSource *source) {
	const SourceFile *file = sources_state(adapter, source)->file;
	if (file)
		return json_pack("{so so}", "name", json_of_text(path_name(file->path)), "path",
		                 json_of_text(file->spelling));
	return json_pack("{so si so so}", "name", json_of_text(source->name), "sourceReference",
	                 (int)source->id, "origin", json_of_text(source->file), "adapterData",
	                 place_of(source));
}

static json_t *name_target(const char *name) {
	char *script =
	    strcasecmp(path_extension(name), "ls") == 0 ? path_stem(name) : memory_copy_text(name);
	json_t *target = json_pack("{so}", "name", json_of_text(script));
	free(script);
	return target;
}

/* It is a place, or an object with the path of a file or the name of a script. */
json_t *sources_target(Adapter *adapter, json_t *given, Error *error) {
	const Debugger *debugger = adapter->shell.debugger;
	const char *path = NULL, *name = NULL;
	json_int_t reference = 0;
	if (!unpack(given, error, "{s?s s?s s?I}", "path", &path, "name", &name, "sourceReference",
	            &reference))
		return NULL;
	if (json_is_array(json_object_get(given, "adapterData")))
		return json_incref(json_object_get(given, "adapterData"));
	const DebugSource *source =
	    debugger ? debugger_source(debugger, reference_from_editor(reference)) : NULL;
	if (source)
		return place_of(source);
	if (path && source_files_open(adapter, path))
		return json_pack("{ss}", "path", path);
	if (name || path)
		return name_target(name ? name : path);
	error_set(error, "there is no such source");
	return NULL;
}

bool sources_is_target(Adapter *adapter, const json_t *target, const DebugSource *source) {
	const char *path = json_string_value(json_object_get(target, "path"));
	const char *name = json_string_value(json_object_get(target, "name"));
	const SourceFile *file = sources_state(adapter, source)->file;
	if (path)
		return file && strcmp(file->spelling, path) == 0;
	if (name)
		return source_is_called(source, name);
	json_t *place = place_of(source);
	bool is_there = json_equal(place, target);
	json_decref(place);
	return is_there;
}

static void announce(Adapter *adapter, const DebugSource *source, bool is_loaded) {
	SourceState *state = sources_state(adapter, source);
	if (state->is_announced == is_loaded)
		return;
	state->is_announced = is_loaded;
	send_event(adapter, "loadedSource",
	           json_pack("{ss so}", "reason", is_loaded ? "new" : "removed", "source",
	                     sources_describe(adapter, source)));
}

static void announce_only(Adapter *adapter, DebugSources loaded) {
	for (size_t i = 0; i < loaded.count; i++)
		announce(adapter, loaded.items[i], true);
	bool *stays = memory_new(adapter->sources.count + 1, sizeof *stays);
	for (size_t i = 0; i < loaded.count; i++)
		stays[loaded.items[i]->id] = true;
	for (uint32_t id = 1; id <= adapter->sources.count; id++)
		announce(adapter, debugger_source(adapter->shell.debugger, id), stays[id]);
	free(stays);
	free(loaded.items);
}

void sources_announce(Adapter *adapter) {
	announce_only(adapter, debugger_sources(adapter->shell.debugger));
	free(adapter->movie);
	adapter->movie =
	    memory_copy_text(timeline_status(&adapter->shell.debug.session->timeline).movie);
}

void sources_forget(Adapter *adapter) {
	announce_only(adapter, (DebugSources){ 0 });
	free(adapter->sources.items);
	free(adapter->movie);
	adapter->sources.items = NULL;
	adapter->sources.count = adapter->sources.capacity = 0;
	adapter->movie = NULL;
}

static bool list_loaded(Request *request) {
	Debugger *debugger = request->adapter->shell.debugger;
	DebugSources sources = debugger ? debugger_sources(debugger) : (DebugSources){ 0 };
	json_t *list = json_array();
	for (size_t i = 0; i < sources.count; i++)
		json_array_append_new(list, sources_describe(request->adapter, sources.items[i]));
	free(sources.items);
	return reply(request, json_pack("{so}", "sources", list));
}

/* The newest script that it stands for, or NULL. */
static const DebugSource *find(Adapter *adapter, const json_t *target) {
	for (size_t id = adapter->sources.count; id > 0; id--) {
		const DebugSource *source = debugger_source(adapter->shell.debugger, (uint32_t)id);
		if (sources_is_target(adapter, target, source))
			return source;
	}
	return NULL;
}

static bool give_text(Request *request) {
	Adapter *adapter = request->adapter;
	json_t *given = json_object_get(request->arguments, "source");
	json_int_t reference = 0;
	if (!unpack(request->arguments, request->error, "{s?I s?{s?I}}", "sourceReference", &reference,
	            "source", "sourceReference", &reference))
		return false;
	const DebugSource *source =
	    debugger_source(adapter->shell.debugger, reference_from_editor(reference));
	json_t *target = source || !given ? NULL : sources_target(adapter, given, request->error);
	source = target ? find(adapter, target) : source;
	json_decref(target);
	if (!source)
		return error_set(request->error, "there is no such source");
	return reply(request,
	             json_pack("{so ss}", "content",
	                       json_of_text(debugger_text(adapter->shell.debugger, source).text),
	                       "mimeType", "text/x-lingo"));
}

static bool list_locations(Request *request) {
	Adapter *adapter = request->adapter;
	json_t *given = NULL, *target;
	json_int_t first = 0, last = -1;
	if (!unpack(request->arguments, request->error, "{so sI s?I}", "source", &given, "line", &first,
	            "endLine", &last) ||
	    !(target = sources_target(adapter, given, request->error)))
		return false;
	const DebugSource *source = find(adapter, target);
	uint32_t line = line_from_editor(adapter, first);
	json_t *list = json_array();
	while (source && (line = debugger_code_line(adapter->shell.debugger, source, line)) &&
	       line_for_editor(adapter, line) <= (last < 0 ? first : last))
		json_array_append_new(list, json_pack("{sI}", "line", line_for_editor(adapter, line++)));
	json_decref(target);
	return reply(request, json_pack("{so}", "breakpoints", list));
}

const RequestType source_requests[] = {
	{ "loadedSources", list_loaded, NEEDS_NOTHING, 0 },
	{ "source", give_text, NEEDS_DEBUGGER, 0 },
	{ "breakpointLocations", list_locations, NEEDS_NOTHING, 0 },
	{ 0 },
};
