/* FlushXObj, which throws away the clicks and keys that came while a game was busy. Its masks are
 * those of the Macintosh's FlushEvents. */
#include <stdlib.h>

#include "engines/director/bindings/binding.h"
#include "engines/director/xtras/xtras.h"

enum { MOUSE_DOWN_MASK = 2, MOUSE_UP_MASK = 4, KEY_DOWN_MASK = 8, KEY_UP_MASK = 16 };

typedef struct {
	HostObject object;
	int32_t spared, stops; /* Masks. A new one spares nothing. */
} Flusher;

static Flusher *self(const Call *call) {
	return value_as_object(call->args[0]);
}

static int32_t mask_of(InputKind kind) {
	static const int32_t masks[INPUT_KIND_COUNT] = { [INPUT_MOUSE_DOWN] = MOUSE_DOWN_MASK,
		                                             [INPUT_MOUSE_UP] = MOUSE_UP_MASK,
		                                             [INPUT_KEY_DOWN] = KEY_DOWN_MASK,
		                                             [INPUT_KEY_UP] = KEY_UP_MASK };
	return masks[kind];
}

static Step flush_events(Player *player, int32_t dropped, int32_t stops) {
	Input *input = &player->input;
	input_take_due(player);
	size_t kept = 0;
	for (size_t i = 0; i < input->waiting.count; i++) {
		InputEvent event = input->waiting.items[i];
		dropped = mask_of(event.kind) & stops ? 0 : dropped;
		if (mask_of(event.kind) & dropped)
			free(event.command);
		else
			input->waiting.items[kept++] = event;
	}
	input->waiting.count = kept;
	return STEP_DONE;
}

static Step flush(Vm *vm, Call *call) {
	(void)vm;
	return flush_events(call->host, ~self(call)->spared, self(call)->stops);
}

static Step flush_with_masks(Vm *vm, Call *call) {
	int32_t masks[2];
	return integer_arguments(vm, call, 1, 2, masks) ? flush_events(call->host, masks[0], masks[1])
	                                                : STEP_ERROR;
}

static Step clear_masks(Vm *vm, Call *call) {
	(void)vm;
	self(call)->spared = ~0;
	self(call)->stops = 0;
	return STEP_DONE;
}

static Step add_to_masks(Vm *vm, Call *call) {
	int32_t masks[2];
	if (!integer_arguments(vm, call, 1, 2, masks))
		return STEP_ERROR;
	self(call)->spared &= ~masks[0];
	self(call)->stops |= masks[1];
	return STEP_DONE;
}

static void flusher_sync(Vm *vm, Serializer *s, HostObject *object) {
	(void)vm;
	sync_i32(s, &((Flusher *)object)->spared);
	sync_i32(s, &((Flusher *)object)->stops);
}

static const Builtin methods[] = {
	{ "mNew", V_ANY, V_OPEN, 1, 1, xobject_new, 0 },
	{ "mDispose", V_ANY, V_OPEN, 1, 1, give_variant, 0 },
	{ "mFlush", V_ANY, V_OPEN, 1, 1, flush, 0 },
	{ "mFlushEvents", V_ANY, V_OPEN, 2, 3, flush_with_masks, 0 },
	{ "mClearMask", V_ANY, V_OPEN, 1, 1, clear_masks, 0 },
	{ "mAddToMask", V_ANY, V_OPEN, 2, 3, add_to_masks, 0 },
	{ NULL, V_ANY, V_OPEN, 1, ARGS_ANY, xtra_lacks_method, 0 },
};

static const HostClass class = { XOBJECT_CLASS("FlushXObj", Flusher, methods),
	                             .sync = flusher_sync };

const XObject flush_xobject = { .class = &class,
	                            .libraries = "FlushEvents|FlushXOb|Johnny|Toilet" };
