#!/bin/sh
# The check of the layers must notice each thing that it forbids.
. "$MATINEE_SOURCE/test/support/tap.sh"

mkdir -p base backends common engines/director/gfx engines/director/cast
printf '#include "%s"\n' engines/engine.h engines/director/cast/a.h backends/b.h >base/a.c
printf '#include "%s"\n' common/a.h base/a.h >backends/a.c
printf '#include <SDL.h>\n' | tee common/a.c >backends/b.c
printf '#include "engines/director/%s/a.h"\n' format lingo cast >engines/director/gfx/a.c
printf '#include "engines/director/%s/a.h"\n' lingo gfx >engines/director/cast/a.c
cat >bad.c <<END
#include <stdlib.h>
int counter;
const char *const names[] = { "constant" };
void stop(void) { abort(); }
END
cc -c bad.c

check_equal "it names every breach and nothing else" 'backends/a.c:2: may not include base/a.h
bad.o: counter is a mutable global
bad.o: the engine may not use abort
base/a.c:2: may not include engines/director/cast/a.h
common/a.c:1: only backends/ may include SDL
engines/director/gfx/a.c:2: may not include engines/director/lingo/a.h
engines/director/gfx/a.c:3: may not include engines/director/cast/a.h' \
	"$("$MATINEE_SOURCE/.ci/check-layers" . bad.o 2>&1 | LC_ALL=C sort)"
