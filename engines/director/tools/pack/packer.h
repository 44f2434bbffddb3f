/* A movie on its way from a manifest to a document. Members are declared first, so that anything
 * may name any of them; then come palettes, the other members, and the score. */
#ifndef DIRECTOR_TOOLS_PACK_PACKER_H
#define DIRECTOR_TOOLS_PACK_PACKER_H

#include "engines/director/format/document.h"
#include "engines/director/format/font_map.h"
#include "engines/director/format/score/score.h"
#include "engines/director/tools/pack/keywords.h"

enum { PACK_FRAME_LIMIT = 32000, PACK_CAST_LIMIT = CAST_LINK_LIMIT };

typedef struct {
	MemberRef ref;
	char *name;
	ManifestSection *section; /* The cells of a sheet share one. */
	MemberRecord record;      /* Its info is filled only while it is written. */
	Surface picture;          /* A bitmap's colours, with pure white for what is transparent. */
	Surface indices;          /* With `keep-indices`, those of a PNG that has a palette. */
	bool has_transparency;
	Palette *palette;
	bool is_built;
} PackMember;

typedef struct {
	const char *name;
	int32_t frame;
	uint32_t line;
} PackMarker;

typedef struct {
	Manifest manifest;
	MovieDocument document;
	ARRAY(PackMember) members;
	ARRAY(PackMarker) markers; /* In order of frame. */
	ARRAY(FontRecord) fonts;
	ARRAY(Blob *) font_names; /* What the fonts borrow. */
} Packer;

static inline Version pack_version(const Packer *packer) {
	return packer->document.config.version;
}

/* pack_cast.c */
/* Whether the movie's version is `since` or later. If not, using `what` is a mistake. */
bool pack_require_version(Packer *packer, uint32_t line, Version since, const char *what);
/* Makes it a mistake that a name is too long to be stored whole. */
void pack_check_name(Packer *packer, uint32_t line, const char *what, Bytes stored);
/* Starts the cast of a `[cast]` section. `is_first` where no cast or member came before it. */
void pack_declare_cast(Packer *packer, ManifestSection *section, bool is_first);
/* The cast that members are being added to. */
DocumentCast *pack_current_cast(const Packer *packer);

/* pack_member.c */
bool pack_is_member_section(const ManifestSection *section);
void pack_declare_members(Packer *packer);
void pack_build_members(Packer *packer);
Point pack_origin(ManifestSection *section, Point fallback);

/* pack_lookup.c */
/* NULL where nothing has that number. */
const PackMember *pack_member_numbered(const Packer *packer, MemberRef ref);
/* A member by name, number or cast:number, which must be of the given type unless that is
 * MEMBER_EMPTY. */
MemberRef pack_member_named(Packer *packer, uint32_t line, const char *word, MemberType type);

/* pack_bitmap.c */
/* Adds a copy of `member` for each cell of its PNG, numbered from its own number on. */
void pack_declare_bitmaps(Packer *packer, const PackMember *member);
/* Reads the depth and palette, which a derived palette needs before the pixels are written. */
void pack_prepare_bitmap(Packer *packer, PackMember *member);
void pack_bitmap(Packer *packer, PackMember *member, Buffer *media);
uint8_t pack_depth(ManifestSection *section);
/* Empty after a mistake. */
Surface pack_read_png(Packer *packer, const ManifestEntry *file);

/* pack_palette.c */
MemberRef pack_palette_named(Packer *packer, uint32_t line, const char *word);
MemberRef pack_palette_setting(Packer *packer, ManifestSection *section, MemberRef fallback);
void pack_prepare_palette(Packer *packer, PackMember *member);
/* The second makes it a mistake that the palette is neither built in nor in this movie. */
bool pack_find_palette(const Packer *packer, MemberRef palette, int32_t depth, Palette *colors);
Palette pack_palette_colors(Packer *packer, uint32_t line, MemberRef palette, int32_t depth);
/* An index, or a colour to be found in the movie's palette. */
uint8_t pack_color_index(Packer *packer, ManifestSection *section, const char *key,
                         uint8_t fallback);

/* From Director 7, `#rrggbb` is kept exactly. Returns whether the key has such a colour. */
bool pack_exact_color(Packer *packer, ManifestSection *section, const char *key, Color *color);

/* pack_raw.c: gives the member the chunks that its `data` keys name. */
void pack_raw_chunks(Packer *packer, const PackMember *member);

/* pack_field.c */
void pack_field(Packer *packer, PackMember *member, Buffer *media);
/* The number of the font that text has unless it names one. */
uint16_t pack_usual_font(Packer *packer, uint32_t line);

/* pack_script.c: fills the member's script id and text, which it keeps in `source`. */
void pack_script(Packer *packer, PackMember *member, Buffer *source);

/* pack_score.c: the section's unused keys are the score's lines. Film loops come before any marker
 * is known. Returns the area that the sprites cover. */
typedef struct {
	int32_t frames, channels; /* The least that it has. */
	const CastTable *owner;   /* A film loop's, or NULL. */
} PackScoreSettings;

Rect pack_score(Packer *packer, ManifestSection *section, PackScoreSettings settings, Buffer *out);

/* pack_cell.c: what one line of a score puts in its cells. */
typedef struct {
	SpriteRecord sprite;
	Point end;          /* Its position in the last frame. */
	Point registration; /* At the sprite's size. */
	bool continues;     /* It is the same sprite as in the frame before. */
} PackSprite;

/* These two give `span` its name and behaviours, which Director 6 and later keep there. */
PackSprite pack_sprite_cell(Packer *packer, uint32_t line, const Words *words, SpanRecord *span);
MemberRef pack_script_cell(Packer *packer, uint32_t line, const Words *words, SpanRecord *span);
TempoRecord pack_tempo_cell(Packer *packer, uint32_t line, const Words *words);
/* `kind` is its number as puppetTransition takes it. */
TransitionRecord pack_transition(Packer *packer, ManifestSection *settings, const char *kind);
TransitionRecord pack_transition_cell(Packer *packer, uint32_t line, const Words *words);
PaletteRecord pack_palette_cell(Packer *packer, uint32_t line, const Words *words);
MemberRef pack_member_cell(Packer *packer, uint32_t line, const Words *words, MemberType type);

#endif
