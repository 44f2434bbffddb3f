#include "engines/director/tools/vocabulary.h"

#include <stdlib.h>

#include "engines/director/bindings/bindings.h"
#include "engines/director/lingo/compiler/compiler.h"
#include "engines/director/lingo/compiler/keyword.h"
#include "engines/director/lingo/vocabulary.h"
#include "engines/director/player/events.h"
#include "engines/director/xtras/xtras.h"

/* Where several rows share a name and a kind, the first of these that any has is shown. */
typedef enum { STATUS_REFUSED, STATUS_WORKS, STATUS_DOES_NOTHING, STATUS_MISSING } Status;

typedef struct {
	Bytes name;
	NameKind kind;
	Status status;
	Version since, until;
} Entry;

typedef ARRAY(Entry) Entries;

/* Messages that are sent by name, from outside the table of events. */
static const NameGroup other_events[] = {
	{ NAME_EVENT, 400, "stepFrame" },
	{ NAME_EVENT, 500,
	  "activateWindow closeWindow deactivateWindow moveWindow openWindow resizeWindow zoomWindow" },
	{ NAME_EVENT, 600, "alertHook cuePassed streamStatus" },
	{ NAME_EVENT, 700, "hyperlinkClicked" },
};

/* These have rows, which do no more than count their use. */
static const NameGroup refused[] = {
	{ NAME_FUNCTION, 500, "setNewLineConversion" },
	{ NAME_PROPERTY, 400, "trace" },
};

/* Only the authoring program sent these. */
static const NameGroup authoring_events[] = {
	{ NAME_EVENT, 600, "getBehaviorDescription getPropertyDescriptionList runPropertyDialog" },
	{ NAME_EVENT, 700, "getBehaviorTooltip" },
	{ NAME_EVENT, 800, "isOKToAttach" },
};

static void add(Entries *entries, const char *name, NameKind kind, Status status, Version since,
                Version until) {
	if (name)
		ARRAY_PUSH(*entries, (Entry){ bytes_of_text(name), kind, status, since, until });
}

static void add_groups(Entries *entries, const NameGroup *groups, size_t count, Status status) {
	for (size_t i = 0; i < count; i++) {
		for (const char *rest = groups[i].names; *rest;)
			ARRAY_PUSH(*entries, (Entry){ name_group_next(&rest), groups[i].kind, status,
			                              groups[i].since, V_OPEN });
	}
}

static Status status_of(Function function) {
	if (function == call_missing_function || function == call_missing_property)
		return STATUS_MISSING;
	return function == call_does_nothing ? STATUS_DOES_NOTHING : STATUS_WORKS;
}

/* The rows that are in force from one version until the next. */
static void add_rows(Entries *entries, Version version, Version next) {
	Vm *vm = vm_new(lingo_profile(version, PLATFORM_WINDOWS), NULL, NULL, NULL);
	bindings_register(vm);
	xtras_register(vm);
	for (size_t i = 0; i < vm->builtins.capacity; i++) {
		size_t place = vm->builtins.slots[i].value;
		const Builtin *row = place ? vm->rows.items[place - 1] : NULL;
		if (row)
			add(entries, row->name, NAME_FUNCTION, status_of(row->function), version, next);
	}
	for (size_t i = 0; i < vm->properties.capacity; i++) {
		size_t place = vm->properties.slots[i].value;
		const Property *row = place ? vm->rows.items[place - 1] : NULL;
		if (row)
			add(entries, row->name, NAME_PROPERTY,
			    status_of(row->set == call_does_nothing ? row->set : row->get), version, next);
	}
	vm_free(vm);
}

static void add_language(Entries *entries) {
	static const char *const keywords[] = {
#define X(word, role) #word,
		KEYWORDS(X)
#undef X
	};
	for (size_t i = 0; i < COUNT_OF(keywords); i++)
		add(entries, keywords[i], NAME_KEYWORD, STATUS_WORKS, VERSION_OLDEST, V_OPEN);
	Version since;
	const char *name;
	for (size_t i = 0; (name = compiler_constant(i, &since)); i++)
		add(entries, name, NAME_KEYWORD, STATUS_WORKS, since, V_OPEN);
	add(entries, "me", NAME_KEYWORD, STATUS_WORKS, VERSION_OLDEST, V_OPEN);
	add(entries, "paragraph", NAME_KEYWORD, STATUS_WORKS, 700, V_OPEN);
	add(entries, "ancestor", NAME_PROPERTY, STATUS_WORKS, 400, V_OPEN);
	for (Event event = 0; event < EVENT_COUNT; event++)
		add(entries, event_name(event), NAME_EVENT, STATUS_WORKS, event_since(event), V_OPEN);
	add_groups(entries, other_events, COUNT_OF(other_events), STATUS_WORKS);
	add_groups(entries, authoring_events, COUNT_OF(authoring_events), STATUS_DOES_NOTHING);
}

static int compare_names(const Entry *a, const Entry *b) {
	for (size_t i = 0; i < a->name.size && i < b->name.size; i++) {
		int difference = ascii_lower(a->name.data[i]) - ascii_lower(b->name.data[i]);
		if (difference != 0)
			return difference;
	}
	return a->name.size != b->name.size ? (int)a->name.size - (int)b->name.size
	                                    : (int)a->kind - (int)b->kind;
}

static int compare_entries(const void *first, const void *second) {
	const Entry *a = first, *b = second;
	int order = compare_names(a, b);
	order = order ? order : (int)a->status - (int)b->status;
	order = order ? order : a->since - b->since;
	return order ? order : memcmp(a->name.data, b->name.data, a->name.size);
}

static void append_entry(const Entry *entry, Buffer *out) {
	static const char *const kinds[NAME_KIND_COUNT] = { "function", "property", "event",
		                                                "keyword" };
	static const char *const statuses[] = { "missing", "works", "does nothing", "missing" };
	int last = entry->until == V_OPEN ? VERSION_NEWEST : entry->until - 1;
	buffer_append(out, entry->name);
	buffer_printf(out, "\t%s\t%d%s-%d\t%s\n", kinds[entry->kind], entry->since / 100,
	              entry->since % 100 ? ".5" : "", last / 100, statuses[entry->status]);
}

void vocabulary_list(Buffer *out) {
	static const Version versions[] = { 200, 300, 400,  500,  600,  700,   800,
		                                850, 900, 1000, 1100, 1200, V_OPEN };
	Entries entries = { 0 };
	add_language(&entries);
	for (size_t i = 0; i + 1 < COUNT_OF(versions); i++)
		add_rows(&entries, versions[i], versions[i + 1]);
	add_groups(&entries, missing_names, missing_group_count, STATUS_MISSING);
	add_groups(&entries, refused, COUNT_OF(refused), STATUS_REFUSED);
	qsort(entries.items, entries.count, sizeof *entries.items, compare_entries);
	buffer_append_text(out, "name\tkind\tversions\tstatus\n");
	for (size_t i = 0; i < entries.count;) {
		Entry merged = entries.items[i];
		for (; i < entries.count && compare_names(&merged, &entries.items[i]) == 0; i++) {
			if (entries.items[i].status == merged.status && entries.items[i].until > merged.until)
				merged.until = entries.items[i].until;
		}
		append_entry(&merged, out);
	}
	free(entries.items);
}
