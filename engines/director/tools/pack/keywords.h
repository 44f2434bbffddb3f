/* The words and limits of a manifest, which `pack` reads and `extract` writes. */
#ifndef DIRECTOR_TOOLS_PACK_KEYWORDS_H
#define DIRECTOR_TOOLS_PACK_KEYWORDS_H

#include "engines/director/format/members/member.h"
#include "engines/director/tools/pack/setting.h"

/* Positions and sizes stay within this, so that their sums fit the format's 16 bits. */
enum { PACK_COORDINATE_LIMIT = 16000 };
enum {
	PACK_LINE_SIZE_LIMIT = 14,
	PACK_TRANSITION_COUNT = 52,
	PACK_TRANSITION_LONGEST_MS = 30000,
	PACK_CHUNK_LIMIT = 128,
	PICT_FILE_HEADER_SIZE = 512, /* Its application's, before the picture. */
};

/* Stands for a member of any type that is given as the chunks that store it. */
#define PACK_RAW MEMBER_XTRA

/* Each is in the order of the values in format/. */
extern const Choices pack_section_types, pack_platforms, pack_preload_modes, pack_purge_priorities;
extern const Choices pack_shape_kinds, pack_script_kinds, pack_video_rates;
extern const Choices pack_boxes, pack_alignments, pack_buttons;
/* "plain", then the rest in the order of their bits. */
extern const Choices pack_faces;
/* Numbers, in rising order. */
extern const Choices pack_versions;

static inline int32_t pack_tempo_limit(Version version) {
	return version >= 700 ? 999 : 120;
}

#endif
