/* Digital video files, and the rare sound codecs that come with them. Pictures and sound depend on
 * nothing but the file and the position, so none of this is ever saved. */
#ifndef COMMON_VIDEO_H
#define COMMON_VIDEO_H

#include "common/host.h"
#include "common/pcm.h"

/* Ticks, milliseconds, frames of output and the usual time scales all come to whole units. */
typedef int64_t VideoTime;
#define VIDEO_SECOND INT64_C(705600000)
#define VIDEO_TIME_LIMIT (INT64_C(1) << 43) /* Over three hours. */

enum { VIDEO_TRACK_LIMIT = 32, VIDEO_SIDE_LIMIT = 4096 };

typedef enum { VIDEO_QUICKTIME, VIDEO_AVI, VIDEO_MPEG } VideoFormat;

typedef enum {
	TRACK_PICTURES,
	TRACK_SOUND,
	TRACK_TEXT,
	TRACK_MUSIC,
	TRACK_PANORAMA, /* QuickTime VR's. */
	TRACK_OTHER
} VideoTrackKind;

typedef struct {
	VideoTime time;
	Bytes data; /* As the file stores it. */
	bool is_key;
	uint32_t packet; /* Its place in the order of decoding. */
} VideoSample;

typedef struct {
	VideoTrackKind kind;
	bool enabled;
	bool decodable; /* Pictures or sound in a codec that the host has. */
	uint32_t codec; /* Its four characters. */
	VideoTime start, end;
	ARRAY(VideoSample) samples; /* In order of time. */
} VideoTrack;

typedef struct {
	VideoFormat format;
	Point size; /* Zero without pictures. */
	VideoTime duration;
	int32_t time_scale; /* The file's own units in a second. */
	size_t track_count;
	VideoTrack tracks[VIDEO_TRACK_LIMIT];
} VideoFile;

typedef struct {
	Surface pixels;  /* Colours are opaque. */
	Palette palette; /* For indexed pixels. */
} VideoFrame;

typedef struct TrackDecoder TrackDecoder;

struct Codecs {
	/* Call this before the rest. Where the host lacks its decoders it warns once. */
	bool (*load)(Codecs *codecs);

	/* Holds `data`. `header` is empty, or a QuickTime movie's 'moov' resource. The message names
	 * the cause but not the file. */
	VideoFile *(*open)(Codecs *codecs, Blob *data, Bytes header, Error *error);
	void (*close)(VideoFile *file);

	/* For a decodable track. Stop it before its file is closed. */
	TrackDecoder *(*start)(const VideoFile *file, size_t track);
	void (*stop)(TrackDecoder *decoder);
	/* Lent until the next call. NULL where damage leaves no picture. */
	const VideoFrame *(*frame)(TrackDecoder *decoder, size_t sample);
	/* Decodes at least what comes before `end`, and lends plain sound that starts at time 0. What
	 * is damaged or missing is silence. */
	const Pcm *(*sound)(TrackDecoder *decoder, VideoTime end);

	/* All of a sound from pcm_hold, in a codec that the host decodes, as 16 bits little-endian. */
	Blob *(*expand)(Codecs *codecs, const Pcm *sound);
};

#endif
