/* What the methods of many XObjects and Xtras share. */
#include "engines/director/bindings/binding.h"
#include "engines/director/xtras/xtras.h"

static const HostClass *class_of_receiver(const Call *call) {
	return ((const HostObject *)value_as_object(call->args[0]))->class;
}

Step xobject_new(Vm *vm, Call *call) {
	return call_return(call, value_of(host_object_new(vm, class_of_receiver(call))));
}

Step xtra_lacks_method(Vm *vm, Call *call) {
	vm_unsupported(vm, class_of_receiver(call)->name, call->name);
	return return_integer(call, 0);
}

bool integer_arguments(Vm *vm, const Call *call, uint32_t first, uint32_t count,
                       int32_t *integers) {
	for (uint32_t i = 0; i < count; i++) {
		if (!integer_argument(vm, call, first + i, 0, &integers[i]))
			return false;
	}
	return true;
}
