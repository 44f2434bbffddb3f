/* Values whose insides belong to the host: XObjects, Xtras, their instances, windows, images. */
#ifndef DIRECTOR_LINGO_HOST_OBJECT_H
#define DIRECTOR_LINGO_HOST_OBJECT_H

#include "common/serializer.h"
#include "engines/director/lingo/call.h"

typedef struct HostObject HostObject;

/* Any function may be NULL. Methods answer `object(mName, ...)`, `name(object, ...)` and
 * `object.name(...)` alike, with the object as args[0]. */
typedef struct {
	const char *name; /* Saved states know it by this, and `ilk` and printing may show it. */
	size_t size;      /* Of the host's struct, whose first member is a HostObject. */
	const Builtin *methods;
	size_t method_count;
	const Property *properties;
	size_t property_count;
	/* Shows each value that the object holds. The heap releases those itself. */
	void (*visit)(HostObject *object, Visitor visitor, void *context);
	/* Frees all else that it owns. Its values are VOID by now. */
	void (*free)(Vm *vm, HostObject *object);
	/* Describes all its state, using value_sync for values. Loading starts from a zeroed object,
	 * and the objects that it holds may be filled in only later. */
	void (*sync)(Vm *vm, Serializer *s, HostObject *object);
	/* Appends what `put` shows. */
	void (*print)(Vm *vm, const HostObject *object, Buffer *out);
} HostClass;

struct HostObject {
	Collectable container;
	const HostClass *class;
	uint32_t id;    /* What printing shows in place of an address. */
	uint32_t scope; /* Under which the class's rows are registered. */
	size_t weight;  /* See host_object_weigh. */
};

/* A class must be added before a state that holds one of its objects is loaded. Returns the scope
 * of its rows. */
uint32_t vm_add_class(Vm *vm, const HostClass *class);
/* Zeroed, with one holder. Adds the class if need be. */
void *host_object_new(Vm *vm, const HostClass *class) __attribute__((returns_nonnull));
/* Says how many bytes an object keeps outside the heap, so that cycles which hold it go in time. */
void host_object_weigh(Vm *vm, HostObject *object, size_t weight);

/* The object if the value is one of this class, or NULL. */
static inline void *value_as_host_object(Value value, const HostClass *class) {
	if (value_type(value) != VALUE_HOST_OBJECT)
		return NULL;
	HostObject *object = value_as_object(value);
	return object->class == class ? object : NULL;
}

#endif
