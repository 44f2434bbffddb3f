/* A movie's or cast's settings ('VWCF', later 'DRCF') and its file information ('VWFI'). */
#ifndef DIRECTOR_FORMAT_CONFIG_H
#define DIRECTOR_FORMAT_CONFIG_H

#include "common/encoding.h"
#include "common/surface.h"
#include "engines/director/format/containers/container.h"
#include "engines/director/format/member_ref.h"
#include "engines/director/format/version.h"

typedef struct {
	Version version;   /* Of the Director that saved the file. */
	Platform platform; /* Where it was saved, which decides the encoding of its text. */
	bool is_protected;
	bool is_japanese;    /* See language.h. */
	Rect stage;          /* On the author's screen. Empty in an external cast. */
	uint8_t stage_color; /* A palette index, unless `stage_color_is_rgb` (Director 7 on). */
	bool stage_color_is_rgb;
	Color stage_rgb;
	uint8_t color_depth; /* Of the author's screen, in bits. */
	uint16_t tempo;      /* Frames a second until the score sets one. */
	MemberRef palette;   /* Until the score sets one. */
	int32_t first_member, last_member;
} MovieConfig;

/* Its text is borrowed from the container, in the movie's encoding. */
typedef struct {
	bool remap_palettes;       /* "Remap Palettes When Needed". */
	bool allow_outdated_lingo; /* Set in movies brought up from Director 3. */
	Bytes created_by, changed_by;
	Bytes folder; /* Where the author kept the movie. */
} FileInfo;

bool config_read(Container *container, MovieConfig *config, Error *error);
/* The settings of Director 2 and 3, which do not name their platform. */
bool config_decode_old(Bytes bytes, Platform platform, MovieConfig *config, Error *error);
/* The encoding of the movie's fields. */
Encoding config_encoding(const MovieConfig *config);
/* The encoding of its names and scripts. Director for Windows stores these in Mac Roman too, and
 * maps them by the font map on loading: its continuation mark is the Mac's 0xc2. */
Encoding config_script_encoding(const MovieConfig *config);
/* A movie without the chunk gives an empty record. */
bool file_info_read(Container *container, FileInfo *info, Error *error);

uint32_t config_tag(Version version);
/* What the record lacks is kept from `original`, the chunk that it was read from, if any. */
void config_encode(const MovieConfig *config, Bytes original, Buffer *out);
void file_info_encode(const FileInfo *info, Buffer *out);

#endif
