/* The XObjects and Xtras that are built in. No library file is needed to open one. */
#ifndef DIRECTOR_XTRAS_XTRAS_H
#define DIRECTOR_XTRAS_XTRAS_H

#include "engines/director/player/window.h"

enum { V_XTRAS = 500 };

/* What `openXLib` finds. */
typedef struct {
	/* It serves the XObject and its instances: `Name(mNew)` is a method of an object of it. Its
	 * name is the XObject's, and that of a library. */
	const HostClass *class;
	const char *libraries;   /* Other libraries' first words, between bars. May be NULL. */
	const Native *operation; /* One that its methods start. May be NULL. */
	bool is_standard;        /* Director itself carried it. */
} XObject;

extern const XObject apple_audio_cd_xobject, apple_cd_xobject, file_io_xobject, fix_palette_xobject,
    flush_xobject, move_mouse_xobject, movie_utilities_xobject, print_o_matic_xobject,
    rear_window_xobject, unit_test_xobject, xcmd_glue_xobject;

/* What `xtra "name"` finds. */
typedef struct {
	const char *name;
	Version since;
	const HostClass *instances; /* Each starts zeroed. NULL where it has none. */
	const Builtin *globals;     /* Its handlers that need no instance. */
	size_t global_count;
} Xtra;

extern const Xtra buddy_api_xtra, file_io_xtra, file_xtra, file_xtra_3, file_xtra_4, key_poll_xtra,
    multiuser_xtra, print_o_matic_xtra, print_o_matic_lite_xtra, set_mouse_xtra, xml_parser_xtra;

/* The first fields of their classes. */
#define XOBJECT_CLASS(class_name, Type, rows)                                                      \
	.name = (class_name), .size = sizeof(Type), .methods = (rows), .method_count = COUNT_OF(rows)
#define XTRA_CLASS(class_name, Type, rows)                                                         \
	XOBJECT_CLASS(class_name, Type, rows), .properties = xtra_instance_properties,                 \
	                                       .property_count = COUNT_OF(xtra_instance_properties),   \
	                                       .print = xtra_instance_print

Step xtra_instance_ilk(Vm *vm, Call *call);
void xtra_instance_print(Vm *vm, const HostObject *object, Buffer *out);
extern const Property xtra_instance_properties[1];

/* Methods that many have: a zeroed instance; and, for the row without a name, 0 and a line in the
 * report. */
Step xobject_new(Vm *vm, Call *call);
Step xtra_lacks_method(Vm *vm, Call *call);

/* Reads `count` arguments from number `first` on. Those that the call lacks are 0. */
bool integer_arguments(Vm *vm, const Call *call, uint32_t first, uint32_t count, int32_t *integers);

/* Adds the classes, and the commands that open and list them. */
void xtras_register(Vm *vm);
/* For Lingo without a movie, which has only the XML parser. */
void xtras_register_without_player(Vm *vm);
void xobjects_register(Vm *vm);
void print_from_register(Vm *vm);
/* For a new game: opens those that Director and the projector carried. */
void xobjects_open_standard(Vm *vm);
/* Likewise those in the resources of a movie and its shared cast. */
void xobjects_open_carried(Player *player, const char *movie_path);
bool xtra_is_built_in(Bytes name);
/* Whether the name is one of Buddy API's that is missing here. */
bool buddy_api_lacks(Vm *vm, Atom name);

/* What stands in for an XObject or an Xtra of which nothing is known, and for its instances. Each
 * use is counted, `new` gives the stand-in again, and all else gives 0. */
extern const HostClass missing_xtra_class;
Value missing_xtra_new(Vm *vm, Atom name);

#endif
