/* A movie's score ('VWSC') and its markers ('VWLB'), and a film loop's frames ('SCVW'). Frames and
 * sprite channels count from 1. */
#ifndef DIRECTOR_FORMAT_SCORE_H
#define DIRECTOR_FORMAT_SCORE_H

#include "common/memory.h"
#include "engines/director/format/members/member.h"

enum {
	SCORE_SOUND_CHANNELS = 2,
	SCORE_CHANNELS_D4 = 48,
	SCORE_CHANNELS_D6 = 120,
	SCORE_CHANNEL_LIMIT = 1000,
	SCORE_FRAME_LIMIT = 1 << 20
};

typedef enum {
	TEMPO_NONE,
	TEMPO_RATE,       /* The value is in frames a second. */
	TEMPO_DELAY,      /* In seconds. */
	TEMPO_WAIT_INPUT, /* For a click or a key. */
	TEMPO_WAIT_SOUND, /* A sound channel. */
	TEMPO_WAIT_VIDEO, /* A sprite channel. */
} TempoKind;

typedef struct {
	TempoKind kind;
	int32_t value;
	int32_t cue; /* For the waits on media: a cue point's number, or one of those below. */
} TempoRecord;

enum { CUE_END = 0, CUE_NEXT = -1 };

typedef enum { PALETTE_FADE_DIRECT, PALETTE_FADE_BLACK, PALETTE_FADE_WHITE } PaletteFade;

typedef struct {
	MemberRef member; /* Number 0 where the cell is empty. */
	uint8_t speed;    /* Steps a second, 1 to 30; at 30 a change is immediate. */
	bool over_time;   /* Spread over `frame_count` frames, not done between two. */
	uint16_t frame_count;
	PaletteFade fade;
	bool cycles, auto_reverse; /* Colour cycling, of the inclusive range below. */
	uint8_t first_color, last_color;
	uint16_t cycle_count;
} PaletteRecord;

typedef struct {
	MemberRef script;
	TempoRecord tempo;
	TransitionRecord transition;
	MemberRef transition_member; /* From Director 5, in place of the record. */
	uint32_t script_span;        /* See ScoreRecord.spans. */
	PaletteRecord palette;
	MemberRef sounds[SCORE_SOUND_CHANNELS];
} MainChannels;

/* As `the type of sprite` numbers them. Director 4 writes SPRITE_TYPE_MEMBER for shapes and often
 * for the rest; the shapes here come from older movies, and have a pattern instead of a member. */
typedef enum {
	SPRITE_TYPE_NONE,
	SPRITE_TYPE_BITMAP,
	SPRITE_TYPE_RECT,
	SPRITE_TYPE_ROUND_RECT,
	SPRITE_TYPE_OVAL,
	SPRITE_TYPE_LINE_FALLING,
	SPRITE_TYPE_LINE_RISING,
	SPRITE_TYPE_TEXT,
	SPRITE_TYPE_BUTTON,
	SPRITE_TYPE_CHECK_BOX,
	SPRITE_TYPE_RADIO_BUTTON,
	SPRITE_TYPE_PICTURE,
	SPRITE_TYPE_OUTLINED_RECT,
	SPRITE_TYPE_OUTLINED_ROUND_RECT,
	SPRITE_TYPE_OUTLINED_OVAL,
	SPRITE_TYPE_THICK_LINE,
	SPRITE_TYPE_MEMBER,
	SPRITE_TYPE_COUNT
} SpriteType;

typedef struct {
	SpriteType type;
	MemberRef member, script;
	uint16_t pattern; /* For the types that are shapes. */
	uint8_t ink;      /* As Lingo numbers them. */
	bool trails, stretch, moveable, editable;
	bool blends;          /* The amount below applies whatever the ink, not only to Blend. */
	uint8_t transparency; /* 0 is `the blend` 100, and 255 is 0. */
	uint8_t fore_color, back_color;
	uint8_t line_size;   /* In pixels; 0 for no outline. */
	uint8_t score_color; /* Of its cell in the score window. */
	Point position;      /* Of the member's registration point. */
	int32_t width, height;

	/* From Director 6 and 7. */
	uint32_t span; /* See ScoreRecord.spans. */
	bool fore_is_rgb, back_is_rgb;
	Color fore_rgb, back_rgb;
	bool flip_h, flip_v;
	int32_t rotation, skew; /* In hundredths of a degree. */
} SpriteRecord;

typedef struct {
	MemberRef script;
	Buffer parameters; /* The text of a property list, or empty. */
} BehaviorRecord;

/* A sprite's life in the score, or a frame script's. */
typedef struct {
	int32_t first_frame, last_frame;
	Buffer name;
	ARRAY(BehaviorRecord) behaviors;
} SpanRecord;

void span_record_free(SpanRecord *span);

/* A channel is kept as the frames at which it changes. */
typedef struct {
	int32_t frame; /* First, so that one search serves both kinds. */
	MainChannels channels;
} MainChange;

typedef struct {
	int32_t frame;
	SpriteRecord sprite;
} SpriteChange;

typedef ARRAY(SpriteChange) SpriteTrack;

/* It owns its memory. A zeroed one has no frames. */
typedef struct {
	int32_t frame_count;
	int32_t channel_count; /* The highest that is ever used. */
	ARRAY(MainChange) main;
	SpriteTrack *tracks;
	int32_t last_channel; /* How many the movie has, used or not; 0 stands for 48. */
	/* From Director 6. Cells name them by number from 1, and have 0 where they are in none. */
	ARRAY(SpanRecord) spans;
} ScoreRecord;

/* How many of the changes, which are in order and each begin with their frame, have happened by
 * `frame`. */
size_t score_changes_by(const void *changes, size_t count, size_t size, int32_t frame);

/* How many sprite channels a version can have. */
int32_t score_channel_limit(Version version);

/* A file without a score gives no frames. Tweening is already worked out in every frame. */
bool score_record_read(Container *container, Version version, ScoreRecord *score, Error *error);
/* The same for a film loop's media and the cast that it is in. */
bool score_record_decode(Bytes media, Version version, const CastTable *owner, ScoreRecord *score,
                         Error *error);
/* Channels that the version lacks are left out. `owner` is NULL for a movie's score. */
void score_record_encode(const ScoreRecord *score, Version version, const CastTable *owner,
                         Buffer *out);
void score_record_free(ScoreRecord *score);
bool score_count_frames(Container *container, Version version, int32_t *count, Error *error);

/* Both are never NULL: out of range they give an empty record. Two frames give the same pointer
 * where the channel does not change between them. */
const MainChannels *score_record_main(const ScoreRecord *score, int32_t frame);
const SpriteRecord *score_record_sprite(const ScoreRecord *score, int32_t frame, int32_t channel);

/* These build a score. Each sets a channel from `frame` on; a channel's frames must not fall. */
void score_record_set_main(ScoreRecord *score, int32_t frame, const MainChannels *channels);
void score_record_set_sprite(ScoreRecord *score, int32_t frame, int32_t channel,
                             const SpriteRecord *sprite);

/* Text is borrowed from the container. */
typedef struct {
	int32_t frame;
	Bytes name, comment;
} LabelRecord;

typedef ARRAY(LabelRecord) LabelList;

/* In order of frame. Release with free(items). */
bool labels_read(Container *container, LabelList *labels, Error *error);
/* Fails where the names are too long for the format. */
bool labels_encode(const LabelList *labels, Buffer *out, Error *error);

#endif
