#include "engines/director/tools/pack/keywords.h"

static const char *const section_types[] = {
	[MEMBER_BITMAP] = "bitmap",
	[MEMBER_FILM_LOOP] = "film-loop",
	[MEMBER_FIELD] = "field",
	[MEMBER_PALETTE] = "palette",
	[MEMBER_PICTURE] = "picture",
	[MEMBER_SOUND] = "sound",
	[MEMBER_BUTTON] = "button",
	[MEMBER_SHAPE] = "shape",
	[MEMBER_MOVIE] = "linked-movie",
	[MEMBER_VIDEO] = "video",
	[MEMBER_SCRIPT] = "script",
	[MEMBER_TRANSITION] = "transition",
	[PACK_RAW] = "raw",
};
const Choices pack_section_types = { section_types, COUNT_OF(section_types) };

static const char *const shape_kinds[] = { [SHAPE_KIND_RECT] = "rect",
	                                       [SHAPE_KIND_ROUND_RECT] = "round-rect",
	                                       [SHAPE_KIND_OVAL] = "oval",
	                                       [SHAPE_KIND_LINE] = "line" };
const Choices pack_shape_kinds = { shape_kinds, COUNT_OF(shape_kinds) };

static const char *const video_rates[] = {
	[VIDEO_RATE_SYNC] = "sync", [VIDEO_RATE_NORMAL] = "normal", [VIDEO_RATE_FASTEST] = "fastest"
};
const Choices pack_video_rates = { video_rates, COUNT_OF(video_rates) };

static const char *const purge_priorities[] = { "never", "last", "next", "normal" };
const Choices pack_purge_priorities = { purge_priorities, COUNT_OF(purge_priorities) };

static const char *const script_kinds[] = {
	[SCRIPT_TYPE_SCORE] = "score", [SCRIPT_TYPE_MOVIE] = "movie", [SCRIPT_TYPE_PARENT] = "parent"
};
const Choices pack_script_kinds = { script_kinds, COUNT_OF(script_kinds) };

static const char *const preload_modes[] = { "when-needed", "after-frame-one", "before-frame-one" };
const Choices pack_preload_modes = { preload_modes, COUNT_OF(preload_modes) };

static const char *const faces[] = { "plain",   "bold",   "italic",   "underline",
	                                 "outline", "shadow", "condense", "extend" };
const Choices pack_faces = { faces, COUNT_OF(faces) };

static const char *const boxes[] = { "adjust", "scroll", "fixed", "limit" };
const Choices pack_boxes = { boxes, COUNT_OF(boxes) };

static const char *const alignments[] = { "left", "center", "right" };
const Choices pack_alignments = { alignments, COUNT_OF(alignments) };

static const char *const buttons[] = {
	[BUTTON_KIND_PUSH] = "push", [BUTTON_KIND_CHECK_BOX] = "checkbox", [BUTTON_KIND_RADIO] = "radio"
};
const Choices pack_buttons = { buttons, COUNT_OF(buttons) };

static const char *const platforms[] = { [PLATFORM_MAC] = "mac", [PLATFORM_WINDOWS] = "windows" };
const Choices pack_platforms = { platforms, COUNT_OF(platforms) };

static const char *const versions[] = { "404", "500",  "600",  "700",  "800",
	                                    "850", "1000", "1100", "1150", "1200" };
const Choices pack_versions = { versions, COUNT_OF(versions) };
