/* The editor's breakpoints. It sends each kind, and each source's lines, as a whole list. */
#include <stdlib.h>

#include "base/dap/requests.h"
#include "common/json_text.h"

static Breakpoint *made_by(const Adapter *adapter, const Wish *wish, size_t index) {
	return adapter->shell.debugger && index < wish->made.count
	           ? debugger_breakpoint(adapter->shell.debugger, wish->made.items[index])
	           : NULL;
}

static const char *why_pending(const Adapter *adapter, const Wish *wish) {
	if (!adapter->shell.debugger)
		return "no game is being debugged yet";
	return json_object_get(wish->target, "path") ? "no script loaded so far has this file's code"
	                                             : "no script loaded so far has it";
}

static json_t *describe(Adapter *adapter, const Wish *wish) {
	const Breakpoint *made = made_by(adapter, wish, 0);
	/* Any game can have exceptions. */
	bool is_verified =
	    made ? !breakpoint_is_pending(made) : wish->kind == WISH_EXCEPTION && !wish->refusal;
	json_t *shown = json_pack("{si sb}", "id", (int)wish->id, "verified", is_verified), *more;
	if (!is_verified)
		more = json_pack("{ss so sO*}", "reason", wish->refusal ? "failed" : "pending", "message",
		                 json_of_text(wish->refusal ? wish->refusal : why_pending(adapter, wish)),
		                 "line", wish->target ? json_object_get(wish->given, "line") : NULL);
	else if (made && made->source)
		more = json_pack("{so sI so*}", "source", sources_describe(adapter, made->source), "line",
		                 line_for_editor(adapter, made->line), "instructionReference",
		                 made->address ? address_text(made->source, made->address) : NULL);
	else
		return shown;
	json_object_update_new(shown, more);
	return shown;
}

void wish_announce(Adapter *adapter, const Wish *wish) {
	send_event(adapter, "breakpoint",
	           json_pack("{ss so}", "reason", "changed", "breakpoint", describe(adapter, wish)));
}

Wish *wish_behind(Adapter *adapter, uint32_t breakpoint) {
	for (size_t i = 0; i < adapter->wishes.count; i++) {
		Wish *wish = &adapter->wishes.items[i];
		for (size_t k = 0; k < wish->made.count; k++) {
			if (wish->made.items[k] == breakpoint)
				return wish;
		}
	}
	return NULL;
}

static void set_refusal(Wish *wish, const Error *error) {
	free(wish->refusal);
	wish->refusal = error ? memory_copy_text(error->message) : NULL;
}

static void make(Adapter *adapter, Wish *wish, const DebugSource *source) {
	Error error;
	const Breakpoint *made = wish_make(adapter, wish, source, &error);
	set_refusal(wish, made ? NULL : &error);
	if (made)
		ARRAY_PUSH(wish->made, made->id);
}

/* A breakpoint serves every version of a member's script. */
static bool is_due_in(Adapter *adapter, const Wish *wish, const DebugSource *source) {
	if (!wish->target || !sources_is_target(adapter, wish->target, source))
		return false;
	for (size_t i = 0; i < wish->made.count; i++) {
		const Breakpoint *made = made_by(adapter, wish, i);
		if (made && made->source->member == source->member && made->source->cast == source->cast &&
		    strcmp(made->source->file, source->file) == 0)
			return false;
	}
	return true;
}

void wishes_make_in(Adapter *adapter, const DebugSource *source) {
	for (size_t i = 0; i < adapter->wishes.count; i++) {
		Wish *wish = &adapter->wishes.items[i];
		bool is_first = wish->made.count == 0;
		if (!is_due_in(adapter, wish, source))
			continue;
		make(adapter, wish, source);
		if (is_first)
			wish_announce(adapter, wish);
	}
}

static void make_everywhere(Adapter *adapter, Wish *wish) {
	if (!wish->target)
		make(adapter, wish, NULL);
	for (uint32_t id = 1; id <= adapter->sources.count; id++) {
		const DebugSource *source = debugger_source(adapter->shell.debugger, id);
		if (is_due_in(adapter, wish, source))
			make(adapter, wish, source);
	}
}

/* Lines are made as their scripts are seen, and instructions need those to have been. */
void wishes_make_all(Adapter *adapter) {
	for (size_t i = 0; i < adapter->wishes.count; i++) {
		Wish *wish = &adapter->wishes.items[i];
		bool was_made = wish->made.count > 0;
		wish->made.count = 0;
		if (wish->target && was_made)
			wish_announce(adapter, wish);
	}
	sources_announce(adapter);
	for (size_t i = 0; i < adapter->wishes.count; i++) {
		Wish *wish = &adapter->wishes.items[i];
		if (wish->target)
			continue;
		make(adapter, wish, NULL);
		wish_announce(adapter, wish);
	}
}

static void wish_free(Adapter *adapter, Wish *wish) {
	for (size_t i = 0; i < wish->made.count; i++) {
		Breakpoint *made = made_by(adapter, wish, i);
		if (made)
			debugger_remove_breakpoint(adapter->shell.debugger, made);
	}
	json_decref(wish->given);
	json_decref(wish->target);
	free(wish->made.items);
	free(wish->refusal);
}

void wishes_free(Adapter *adapter) {
	for (size_t i = 0; i < adapter->wishes.count; i++)
		wish_free(adapter, &adapter->wishes.items[i]);
	free(adapter->wishes.items);
}

static bool is_of_list(const Wish *wish, WishKind kind, const json_t *target) {
	return wish->kind == kind && (!target || json_equal(wish->target, target));
}

/* One that is sent again as it was keeps its count of hits, and the object that it watches. */
static bool take_unchanged(Adapter *adapter, size_t old_count, Wish *wish) {
	for (size_t i = 0; i < old_count; i++) {
		Wish *old = &adapter->wishes.items[i];
		const Breakpoint *made = made_by(adapter, old, 0);
		if (!made || !is_of_list(old, wish->kind, wish->target) ||
		    !json_equal(old->given, wish->given) ||
		    (wish->target && !sources_is_target(adapter, wish->target, made->source)))
			continue;
		wish->id = old->id;
		wish->made = old->made;
		memset(&old->made, 0, sizeof old->made);
		return true;
	}
	return false;
}

static json_t *add(Adapter *adapter, size_t old_count, Wish wish) {
	Error error;
	if (!take_unchanged(adapter, old_count, &wish)) {
		wish.id = ++adapter->last_wish_id;
		if (adapter->shell.debugger)
			make_everywhere(adapter, &wish);
		else if (!wish_is_sound(&wish, &error))
			set_refusal(&wish, &error);
	}
	ARRAY_PUSH(adapter->wishes, wish);
	return describe(adapter, &wish);
}

static bool replace_list(Request *request, json_t *target, const json_t *list) {
	enum { LIST_LIMIT = 1000 };
	Adapter *adapter = request->adapter;
	WishKind kind = (WishKind)request->variant;
	if ((list && !json_is_array(list)) || json_array_size(list) > LIST_LIMIT)
		return error_set(request->error,
		                 "wrong arguments: a list of up to %d breakpoints is needed", LIST_LIMIT);
	for (size_t i = 0; i < json_array_size(list); i++) {
		if (!wish_check(kind, json_array_get(list, i), request->error))
			return false;
	}
	json_t *shown = json_array();
	size_t old_count = adapter->wishes.count, kept = 0;
	for (size_t i = 0; i < json_array_size(list); i++) {
		Wish wish = { 0, kind, json_incref(json_array_get(list, i)),
			          .target = json_incref(target) };
		json_array_append_new(shown, add(adapter, old_count, wish));
	}
	for (size_t i = 0; i < adapter->wishes.count; i++) {
		if (i < old_count && is_of_list(&adapter->wishes.items[i], kind, target))
			wish_free(adapter, &adapter->wishes.items[i]);
		else
			adapter->wishes.items[kept++] = adapter->wishes.items[i];
	}
	adapter->wishes.count = kept;
	return reply(request, json_pack("{so}", "breakpoints", shown));
}

/* Joins a list of bare values, which each go under `key`, to a list of objects. Anything else is
 * left for replace_list to refuse. */
static json_t *join_lists(json_t *values, const char *key, json_t *objects) {
	if ((values && !json_is_array(values)) || (objects && !json_is_array(objects)))
		return json_null();
	json_t *list = json_array();
	for (size_t i = 0; i < json_array_size(values); i++)
		json_array_append_new(list, json_pack("{sO}", key, json_array_get(values, i)));
	json_array_extend(list, objects);
	return list;
}

static bool set_lines(Request *request) {
	json_t *source = NULL, *objects = NULL, *lines = NULL, *target;
	if (!unpack(request->arguments, request->error, "{so s?o s?o}", "source", &source,
	            "breakpoints", &objects, "lines", &lines) ||
	    !(target = sources_target(request->adapter, source, request->error)))
		return false;
	json_t *list = join_lists(objects ? NULL : lines, "line", objects);
	bool done = replace_list(request, target, list);
	json_decref(list);
	json_decref(target);
	return done;
}

static bool set_filters(Request *request) {
	json_t *list = join_lists(json_object_get(request->arguments, "filters"), "filterId",
	                          json_object_get(request->arguments, "filterOptions"));
	bool done = replace_list(request, NULL, list);
	json_decref(list);
	return done;
}

static bool set_others(Request *request) {
	return replace_list(request, NULL, json_object_get(request->arguments, "breakpoints"));
}

const RequestType breakpoint_requests[] = {
	{ "setBreakpoints", set_lines, NEEDS_NOTHING, WISH_LINE },
	{ "setFunctionBreakpoints", set_others, NEEDS_NOTHING, WISH_HANDLER },
	{ "setDataBreakpoints", set_others, NEEDS_NOTHING, WISH_DATA },
	{ "setInstructionBreakpoints", set_others, NEEDS_NOTHING, WISH_INSTRUCTION },
	{ "setExceptionBreakpoints", set_filters, NEEDS_NOTHING, WISH_EXCEPTION },
	{ "dataBreakpointInfo", describe_data_breakpoint, NEEDS_NOTHING, 0 },
	{ 0 },
};
