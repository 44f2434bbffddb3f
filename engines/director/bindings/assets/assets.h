/* What the bindings of Flash, vector shape and animated GIF members share. */
#ifndef DIRECTOR_BINDINGS_ASSETS_H
#define DIRECTOR_BINDINGS_ASSETS_H

#include "engines/director/bindings/binding.h"
#include "engines/director/cast/asset_member.h"

void bind_clips(Vm *vm);
void bind_vertices(Vm *vm);

#endif
