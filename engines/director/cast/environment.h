/* What members need from the player that holds them. */
#ifndef DIRECTOR_CAST_ENVIRONMENT_H
#define DIRECTOR_CAST_ENVIRONMENT_H

#include "common/sandbox.h"
#include "engines/director/cast/member_cache.h"
#include "engines/director/cast/palette_cache.h"
#include "engines/director/format/paths/locator.h"
#include "engines/director/lingo/vm.h"

typedef struct Member Member;
typedef struct Patches Patches; /* See patches.h. */

typedef struct {
	Vm *vm; /* Its profile gives the platform and the encoding that text is brought into. */
	Fonts *fonts;
	Locator *locator;
	Sandbox *sandbox;       /* What the locator reads. */
	const Patches *patches; /* NULL for a game that has none. */
	bool has_shared_casts;
	uint32_t edit_count; /* State: how often a member has been changed. */
	Member *unweighed;   /* See member_weight.h. */
	PaletteCache palettes;
	MemberCache members;
	/* Not state: it only tells cached text that embedded fonts may have come or gone. */
	uint32_t font_changes;
	/* Added to that, it gives the count of a run that was never restored, which is state. */
	uint32_t font_changes_offset;
} CastEnvironment;

#endif
