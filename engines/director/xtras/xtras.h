/* The XObjects and Xtras that are built in. No library file is needed to open one. */
#ifndef DIRECTOR_XTRAS_XTRAS_H
#define DIRECTOR_XTRAS_XTRAS_H

#include "engines/director/lingo/vm.h"

/* One class serves an XObject and its instances: `Name(mNew)` is a method of an object of it. */
extern const HostClass file_io_class, unit_test_class;

/* What `xtra "name"` finds. */
typedef struct {
	const char *name;
	Version since;
	const HostClass *instances; /* Each starts zeroed. NULL where it has none. */
	const Builtin *globals;     /* Its handlers that need no instance. */
	size_t global_count;
} Xtra;

extern const Xtra file_io_xtra, multiuser_xtra, xml_parser_xtra;

/* For the classes of their instances. */
Step xtra_instance_ilk(Vm *vm, Call *call);
void xtra_instance_print(Vm *vm, const HostObject *object, Buffer *out);
extern const Property xtra_instance_properties[1];

/* Adds the classes, and the commands that open and list them. */
void xtras_register(Vm *vm);
/* For Lingo without a movie, which has only the XML parser. */
void xtras_register_without_player(Vm *vm);
void xobjects_register(Vm *vm);
/* For a new game: opens those that Director itself carried. */
void xobjects_open_standard(Vm *vm);

/* What stands in for an XObject or an Xtra that is missing here, and for its instances. Each use
 * is counted, `new` gives the stand-in again, and all else gives 0. */
extern const HostClass missing_xtra_class;
Value missing_xtra_new(Vm *vm, Atom name);

#endif
