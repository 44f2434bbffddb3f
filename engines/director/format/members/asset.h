/* The settings of the members that Director's "Asset" Xtras make: Flash movies, vector shapes and
 * animated GIFs. They are one table of numbers, of which each kind uses a part. */
#ifndef DIRECTOR_FORMAT_ASSET_H
#define DIRECTOR_FORMAT_ASSET_H

#include "common/error.h"
#include "common/memory.h"
#include "common/surface.h"

/* A point's y follows its x. */
typedef enum {
	ASSET_WIDTH,
	ASSET_HEIGHT,
	ASSET_CENTERED,
	ASSET_REGISTRATION_X,
	ASSET_REGISTRATION_Y,
	ASSET_DIRECT_TO_STAGE,
	ASSET_IMAGE_ENABLED,
	ASSET_STATIC,

	ASSET_SOUND,
	ASSET_PAUSED_AT_START,
	ASSET_LOOP,
	ASSET_PLAYBACK_MODE,
	ASSET_FIXED_RATE,

	ASSET_SCALE_MODE,
	ASSET_SCALE,
	ASSET_VIEW_SCALE,
	ASSET_VIEW_X,
	ASSET_VIEW_Y,
	ASSET_ORIGIN_MODE,
	ASSET_ORIGIN_X,
	ASSET_ORIGIN_Y,

	ASSET_ANTI_ALIAS,
	ASSET_CLOSED,
	ASSET_STROKE_WIDTH,
	ASSET_FILL_MODE,
	ASSET_GRADIENT_TYPE,
	ASSET_FILL_SCALE,
	ASSET_FILL_DIRECTION,
	ASSET_FILL_X,
	ASSET_FILL_Y,
	ASSET_FILL_CYCLES,
	ASSET_STROKE_COLOR,
	ASSET_FILL_COLOR,
	ASSET_BACKGROUND_COLOR,
	ASSET_END_COLOR,
	ASSET_REGISTRATION_VERTEX,
	ASSET_SETTING_COUNT
} AssetSetting;

/* These have the values that files use. */
typedef enum { ASSET_PLAYS_NORMALLY, ASSET_PLAYS_IN_STEP, ASSET_PLAYS_FIXED } AssetPlayback;
typedef enum {
	ASSET_SHOW_ALL,
	ASSET_NO_BORDER,
	ASSET_EXACT_FIT,
	ASSET_AUTO_SIZE,
	ASSET_NO_SCALE
} AssetScaling;
typedef enum { ASSET_ORIGIN_CENTER, ASSET_ORIGIN_TOP_LEFT, ASSET_ORIGIN_POINT } AssetOrigin;
typedef enum { ASSET_FILL_NONE, ASSET_FILL_SOLID, ASSET_FILL_GRADIENT } AssetFill;
typedef enum { ASSET_GRADIENT_LINEAR, ASSET_GRADIENT_RADIAL } AssetGradient;

/* Change them with asset_set, which keeps each within its range. Colours are 0xRRGGBB. */
typedef struct {
	double values[ASSET_SETTING_COUNT];
} AssetSettings;

enum { VERTEX_LIMIT = 8192 };

typedef struct {
	bool starts_curve; /* A mark between vertices, which has no points. */
	Point place;
	Point leaving, arriving; /* `handle1` and `handle2`, counted from the place. */
} Vertex;

typedef ARRAY(Vertex) Vertices;

AssetSettings asset_defaults(void);
void asset_set(AssetSettings *settings, AssetSetting setting, double value);

static inline int32_t asset_integer(const AssetSettings *settings, AssetSetting setting) {
	return (int32_t)settings->values[setting];
}

static inline Point asset_point(const AssetSettings *settings, AssetSetting x) {
	return (Point){ (int32_t)settings->values[x], (int32_t)settings->values[x + 1] };
}

static inline void asset_set_point(AssetSettings *settings, AssetSetting x, Point point) {
	asset_set(settings, x, point.x);
	asset_set(settings, x + 1, point.y);
}

/* Each takes an Xtra's details, and keeps what it had read before a failure. */
bool flash_settings_decode(Bytes details, AssetSettings *settings, Error *error);
bool vector_shape_decode(Bytes details, AssetSettings *settings, Vertices *vertices, Error *error);

#endif
