/* What the bindings of Flash, vector shape and animated GIF members share. */
#ifndef DIRECTOR_BINDINGS_ASSETS_H
#define DIRECTOR_BINDINGS_ASSETS_H

#include "engines/director/bindings/binding.h"
#include "engines/director/cast/asset_member.h"

void bind_clips(Vm *vm);
void bind_vertices(Vm *vm);

/* The member that is args[0], or that the sprite there shows. */
Member *asset_subject(Vm *vm, const Call *call);

/* For rows in a sprite_scope_of_kind, which are only found for a sprite that exists. */
static inline Channel *asset_channel(Vm *vm, const Call *call) {
	return &player_current_window(vm)->channels[value_as_integer(call->args[0])];
}

#endif
