/* A cast member's description ('CASt'). Its pixels, text, samples or frames are in a second chunk,
 * its media, which bitmap.h, styled_text.h, sound.h and score.h decode. */
#ifndef DIRECTOR_FORMAT_MEMBER_H
#define DIRECTOR_FORMAT_MEMBER_H

#include "engines/director/format/cast_table.h"

/* The enums here have the values that files use. */
typedef enum {
	MEMBER_EMPTY,
	MEMBER_BITMAP,
	MEMBER_FILM_LOOP,
	MEMBER_FIELD,
	MEMBER_PALETTE,
	MEMBER_PICTURE,
	MEMBER_SOUND,
	MEMBER_BUTTON,
	MEMBER_SHAPE,
	MEMBER_MOVIE,
	MEMBER_VIDEO,
	MEMBER_SCRIPT,
	MEMBER_RICH_TEXT,
	MEMBER_OLE,
	MEMBER_TRANSITION,
	MEMBER_XTRA,
	MEMBER_TYPE_COUNT
} MemberType;

/* Text is borrowed from the container, in the movie's encoding. */
typedef struct {
	Bytes name;
	Bytes script_text;  /* Protected movies have none. */
	uint32_t script_id; /* The row, from 1, of its script in the cast's context; or 0. */
	bool linked;        /* The media is in the file named below. */
	Bytes folder, file_name;
	Bytes guid; /* Only a member that an Xtra refers to has one. */
	bool auto_hilite;
	bool hilites_by_ink; /* Before it had that switch, a picture in Matte ink did so. */
	bool sound_loops;
	uint8_t purge_priority; /* As Lingo has it: 0 never, 1 last, 2 next, 3 normal. */
	/* From Director 8. The times are seconds since 1970, or 0. */
	Bytes comments, modified_by;
	uint32_t created, modified;
} MemberInfo;

typedef struct {
	Point registration; /* From the top left of the picture. */
	uint8_t depth;      /* Bits a pixel: 1, 2, 4, 8, 16 or 32. */
	uint16_t pitch;     /* Bytes a row in the media. */
	MemberRef palette;
	bool packs_whole_pixels; /* Before Director 4, packed rows are not split into planes. */

	/* From Director 7. */
	bool uses_alpha;
	bool has_alpha;          /* Some pixel may be less than opaque. Decoding settles it. */
	uint8_t alpha_threshold; /* The least alpha that the mouse can hit. */
	bool centered, dithers, keeps_white_space;
} BitmapRecord;

typedef enum { FIELD_ADJUST, FIELD_SCROLL, FIELD_FIXED, FIELD_LIMIT, FIELD_BOX_COUNT } FieldBoxType;
typedef enum { FIELD_LEFT, FIELD_CENTER, FIELD_RIGHT, FIELD_ALIGNMENT_COUNT } FieldAlignment;
typedef enum { BUTTON_KIND_PUSH = 1, BUTTON_KIND_CHECK_BOX, BUTTON_KIND_RADIO } ButtonKind;

/* Fields and buttons. The member's rect is that of all its text, without the border. */
typedef struct {
	uint8_t border, margin, box_shadow, text_shadow;
	FieldBoxType box;
	FieldAlignment alignment;
	Color background;
	int16_t scroll_top;
	int16_t box_height;  /* What a fixed or scrolling box shows. */
	int16_t text_height; /* As the author's machine laid it out. */
	bool editable, auto_tab, word_wrap;
	ButtonKind button; /* Buttons only. */
} FieldRecord;

typedef enum {
	SHAPE_KIND_RECT = 1,
	SHAPE_KIND_ROUND_RECT,
	SHAPE_KIND_OVAL,
	SHAPE_KIND_LINE
} ShapeRecordKind;

typedef struct {
	ShapeRecordKind kind;
	uint16_t pattern; /* From 1, which is solid; 57 to 64 are the tiles. */
	uint8_t fore_color, back_color;
	bool filled;
	uint8_t line_size; /* In pixels; 0 for no outline. */
	bool line_rises;   /* From bottom left to top right. */
} ShapeRecord;

typedef enum { VIDEO_RATE_SYNC, VIDEO_RATE_NORMAL, VIDEO_RATE_FASTEST, VIDEO_RATE_FIXED } VideoRate;

/* Film loops, linked movies and digital video. A film loop's rect is the area that its sprites
 * cover, in the coordinates of its own score. */
typedef struct {
	bool loops, sound, crop, center;
	bool scripts; /* Linked movies only. The rest is for video. */
	bool video, paused_at_start, controller, direct_to_stage, preload;
	VideoRate rate;
	uint8_t frame_rate; /* For VIDEO_RATE_FIXED. */
} PlaybackRecord;

typedef struct {
	uint8_t type; /* As puppetTransition numbers them; 0 for none. */
	uint8_t chunk_size;
	uint16_t duration_ms;
	bool changing_area_only;
} TransitionRecord;

typedef enum {
	SCRIPT_TYPE_SCORE = 1,
	SCRIPT_TYPE_MOVIE = 3,
	SCRIPT_TYPE_PARENT = 7,
} ScriptMemberType;

typedef struct {
	MemberType type;
	ChunkId chunk; /* Owns the member's other chunks. */
	MemberInfo info;
	Rect rect; /* Its size is the member's; empty for the types that have none. */
	union {
		BitmapRecord bitmap;
		FieldRecord field;
		ShapeRecord shape;
		PlaybackRecord playback;
		TransitionRecord transition;
		ScriptMemberType script_type;
		struct {
			Bytes xtra_name;    /* Such as "text" or "flash". */
			Bytes xtra_details; /* Its settings, without their length; also rich text's. */
		};
	};
} MemberRecord;

/* An empty slot, or a number out of range, gives MEMBER_EMPTY. The message names the member. */
bool member_read(Container *container, const CastTable *cast, int32_t number, MemberRecord *member,
                 Error *error);
/* Fails where the type has media and the file lacks it, as it may for a linked member. */
bool member_read_media(Container *container, const MemberRecord *member, Bytes *media,
                       Error *error);
/* The tag of a type's media, or 0. */
uint32_t member_media_tag(MemberType type);
/* As Lingo spells it from Director 5 on: "bitmap", "filmLoop". */
const char *member_type_name(MemberType type);

/* A member with the settings that Director gives a new one. */
MemberRecord member_record_default(MemberType type);
/* Takes the types up to MEMBER_SCRIPT and, from Director 5, rich text and transitions. */
void member_encode(const MemberRecord *member, const CastTable *cast, Buffer *out);
/* Changes an encoded record. Fails where it has no place for an id that is not 0. */
bool member_set_script_id(Buffer *record, Version version, uint32_t script_id);

#endif
