/* One Lingo world: its names, heap, globals, clock and tables. fiber.h runs code in it.
 *
 * A call `name(first, ...)` goes to the first of these that has the name:
 *   1. the handlers of `first` and its ancestors, if it is an instance or a script;
 *   2. the methods of `first`, if it is a list of any kind, an instance, a script or a host object;
 *   3. the calling script's own handler, where the compiler found one, or a movie script's;
 *   4. a factory or an XObject of that name, with `first` naming the method;
 *   5. the methods for the type of `first`;
 *   6. the builtins;
 *   7. the method for any name (see Builtin.name) of `first`;
 *   8. an object in the global of that name, as in 4.
 * `first.name(...)` leaves out 3, 4 and 8, and tries 7 before 6. */
#ifndef DIRECTOR_LINGO_VM_H
#define DIRECTOR_LINGO_VM_H

#include "common/host.h"
#include "engines/director/lingo/atom.h"
#include "engines/director/lingo/budget.h"
#include "engines/director/lingo/host_object.h"
#include "engines/director/lingo/map.h"
#include "engines/director/lingo/profile.h"
#include "engines/director/lingo/prop_list.h"
#include "engines/director/lingo/string.h"

/* The movie that a frame runs in. Callees inherit it and `tell` switches it. The host gives the
 * numbers their meaning, and checks them: a frame can outlive its movie. */
typedef uint8_t Context;

/* Whose rows a table holds. Every ValueType is a scope too, with the value as args[0]: so
 * `the locH of sprite 1` and `sprite(1).locH` both reach the VALUE_SPRITE row "locH", and members
 * and fields arrive as a VALUE_MEMBER. Numbered properties have the names that
 * format/scripts/bytecode_entity.h gives them, such as "long date" and "number of menuItems". */
typedef enum {
	SCOPE_GLOBAL = VALUE_TYPE_COUNT, /* Builtins, `the name` and `_movie`: no arguments. */
	SCOPE_MENU,                      /* The menu's name or number. */
	SCOPE_MENU_ITEM,                 /* The menu's, then the item's. */
	SCOPE_FIELD_CHUNK,               /* The member, then the chunk's start and end in bytes. */
	SCOPE_FIRST_CLASS,               /* Host classes follow. */
} Scope;

/* What the language needs from the player. Any function may be NULL, and then the feature is a
 * script error. Those that give a bool call vm_fail before giving false. They act in vm_context. */
typedef struct {
	/* A VALUE_MEMBER for a name, a number or a member. `cast` is VOID or 0 for any. */
	bool (*find_member)(Vm *vm, Value designator, Value cast, Value *member);
	bool (*get_field)(Vm *vm, Value member, Value *text);
	/* `is_edit` where the text is the old one with a chunk changed, or with more at one end. */
	bool (*set_field)(Vm *vm, Value member, Value text, bool is_edit);
	bool (*hilite)(Vm *vm, Value member, uint32_t start, uint32_t end);
	/* `sprite a within b`, or else `sprite a intersects b`. The operands are as written. */
	bool (*compare_sprites)(Vm *vm, Value a, Value b, bool within, bool *answer);
	bool (*tell)(Vm *vm, Value target, Context *context);
	/* A movie script's handler, or NULL. Call sites remember the answer until vm_relink. */
	Handler *(*find_handler)(Vm *vm, Atom name);
	/* A factory's Script or an open XObject, borrowed, or VOID. Likewise remembered. */
	Value (*find_factory)(Vm *vm, Atom name);
	/* For `script "name"`: borrowed, or NULL. `cast` is VOID if none was given. */
	Script *(*find_script)(Vm *vm, Value designator, Value cast);
	/* Whether an unknown handler is a feature of Director that is missing here. A call of one is
	 * counted and gives VOID, where any other is a script error. */
	bool (*is_unsupported)(Vm *vm, Atom name);
	/* The file name of a context's movie, for errors. UTF-8, borrowed. */
	const char *(*movie_name)(Vm *vm, Context context);
	/* For colours given by palette index. Without it they are those of the Mac's system palette. */
	const Palette *(*palette)(Vm *vm);
	/* Before an audit: brings what it has told budget_weigh up to date. */
	void (*weigh)(Vm *vm);
} LingoHost;

typedef struct Fiber Fiber;
typedef struct SyncSession SyncSession;

/* A registered Builtin or Property. */
typedef ARRAY(const void *) RowList;

typedef enum {
	REQUEST_HANDLER,
	REQUEST_NESTED,
	REQUEST_METHOD,
	REQUEST_SITE,
	REQUEST_NATIVE,
} RequestKind;

/* What the function that gave STEP_CALL asked for. */
typedef struct {
	RequestKind kind;
	Handler *handler;
	Instance *self; /* Held. */
	const Native *native;
	Atom name;
	uint32_t style;    /* For REQUEST_SITE, a CallStyle. */
	ARRAY(Value) args; /* Held. */
} Request;

/* A table of names as snapshots share it. Both are held. */
typedef struct {
	NameTable *table;
	size_t count;
	Blob *packed;
} PackedNames;

/* Likewise a long string, which cannot change while this holds it. */
typedef struct {
	Value string;
	Blob *packed;
} PackedString;

enum { POLL_SITE_LIMIT = 8, CHARACTER_COUNT = 256 };

struct Vm {
	LingoProfile profile;
	const LingoHost *host_ops;
	void *host;
	Console *console;

	/* State that the library and the host read and write; sync.h saves it. */
	uint64_t now_ns;         /* The virtual clock. It only goes forward. */
	uint32_t timer_start;    /* `the ticks` when `the timer` was 0. */
	uint32_t random_state;   /* Starts at 1. */
	int32_t float_precision; /* Starts at 4. */
	Value item_delimiter;    /* A string. */
	Value result;            /* `the result` */
	ARRAY(Atom) globals;     /* The names in use, in order of first use. Read only. */

	Value library_cache; /* For the library: released with the Vm, and never saved. */

	/* The rest is the VM's own. */
	bool changed;     /* Since the last poll. */
	uint64_t stop_ns; /* When the interpreter next hands back to fiber_run. */
	uint64_t link_generation;
	AtomTable atoms;
	Heap heap;
	Budget budget;
	Value characters[CHARACTER_COUNT], empty_string;
	uint32_t last_object_id;
	uint64_t last_serial;
	uint32_t poll_sites[POLL_SITE_LIMIT], poll_site_count;
	RowList rows;
	Map builtins, properties; /* From a scope and an atom to a place in `rows`, plus one. */
	ARRAY(const HostClass *) classes;
	ARRAY(const Native *) natives;
	Fiber *fiber; /* The one that is running, or NULL. */
	Request request;
	Error error;
	Buffer scratch;
	SyncSession *sync;
	ARRAY(PackedNames) packed_names;
	ARRAY(PackedString) packed_strings;
	Probe *probe;       /* See probe.h. Set it before any code is run or loaded. */
	Blob *packed_atoms; /* NULL once a name has been added since it was made. */
};

/* With the core library in place. `host_ops` may be NULL; it and `console` must outlive the Vm. */
Vm *vm_new(LingoProfile profile, Console *console, const LingoHost *host_ops, void *host)
    __attribute__((returns_nonnull));
/* Free all fibers and release all values first. Accepts NULL. */
void vm_free(Vm *vm);

/* The tables must outlive the Vm. Rows for other versions are skipped, and a later row replaces an
 * earlier one of the same scope and name. `scope` is a Scope, or a ValueType for its methods. */
void vm_add_builtins(Vm *vm, uint32_t scope, const Builtin *rows, size_t count);
void vm_add_properties(Vm *vm, uint32_t scope, const Property *rows, size_t count);
#define ADD_BUILTINS(vm, scope, rows) vm_add_builtins(vm, scope, rows, COUNT_OF(rows))
#define ADD_PROPERTIES(vm, scope, rows) vm_add_properties(vm, scope, rows, COUNT_OF(rows))
/* An operation must be added before a state that holds it is loaded. */
void vm_add_native(Vm *vm, const Native *native);
/* The row that is in force, or NULL. ATOM_NONE finds the row for any name. */
const Builtin *vm_find_builtin(const Vm *vm, uint32_t scope, Atom name);
const Property *vm_find_property(const Vm *vm, uint32_t scope, Atom name);
/* The scope of a value's methods and properties. */
static inline uint32_t value_scope(Value value) {
	ValueType type = value_type(value);
	return type == VALUE_HOST_OBJECT ? ((const HostObject *)value_as_object(value))->scope : type;
}

/* Call this whenever find_handler or find_factory would answer differently, and before releasing a
 * script or an XObject that they gave. */
void vm_relink(Vm *vm);

/* Borrowed. */
Value vm_global(const Vm *vm, Atom name);
/* Takes the value. */
void vm_set_global(Vm *vm, Atom name, Value value);
void vm_declare_global(Vm *vm, Atom name);
void vm_clear_globals(Vm *vm);

/* For getters of the clock and of input, before they read it. When the same place in a script
 * polls again with nothing changed but locals, it is a busy-wait, and the clock jumps on. */
void vm_poll(Vm *vm);

/* Ends a busy-wait. Setting any global or property or a list's item does this already; commands
 * that change something else, and the start of an event, should. */
static inline void vm_changed(Vm *vm) {
	vm->changed = true;
}

/* For whatever can make much in one go, as a script may do that many times between two audits. This
 * goes by the memory that is really taken, and allows twice the limit. False after vm_fail. */
static inline bool vm_has_room(Vm *vm) {
	size_t ceiling = 2 * vm->budget.limit;
	return (vm->heap.size <= ceiling && vm->budget.text_size <= ceiling) || budget_fail(vm);
}

/* The number that the next object prints with. */
static inline uint32_t vm_next_object_id(Vm *vm) {
	return ++vm->last_object_id;
}

/* One line for the Message window, in the profile's encoding. */
void vm_print(Vm *vm, Bytes line);
void vm_unsupported(Vm *vm, const char *kind, Atom name);

#endif
