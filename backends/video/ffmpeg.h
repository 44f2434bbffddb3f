/* What the files of this folder share. A file is demultiplexed once, into tables of packets, and
 * decoders are fed from those; so no demuxer ever seeks. */
#ifndef BACKENDS_VIDEO_FFMPEG_H
#define BACKENDS_VIDEO_FFMPEG_H

#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <libswresample/swresample.h>
#include <libswscale/swscale.h>

#include "common/video.h"

#define FFMPEG_FUNCTIONS(X)                                                                        \
	X(av_channel_layout_default)                                                                   \
	X(av_find_input_format)                                                                        \
	X(av_frame_alloc)                                                                              \
	X(av_frame_free)                                                                               \
	X(av_frame_move_ref)                                                                           \
	X(av_frame_unref)                                                                              \
	X(av_free)                                                                                     \
	X(av_log_set_level)                                                                            \
	X(av_malloc)                                                                                   \
	X(av_new_packet)                                                                               \
	X(av_packet_alloc)                                                                             \
	X(av_packet_free)                                                                              \
	X(av_packet_get_side_data)                                                                     \
	X(av_packet_new_side_data)                                                                     \
	X(av_packet_unref)                                                                             \
	X(av_read_frame)                                                                               \
	X(av_rescale)                                                                                  \
	X(avcodec_alloc_context3)                                                                      \
	X(avcodec_default_get_buffer2)                                                                 \
	X(avcodec_descriptor_get)                                                                      \
	X(avcodec_find_decoder)                                                                        \
	X(avcodec_free_context)                                                                        \
	X(avcodec_open2)                                                                               \
	X(avcodec_parameters_alloc)                                                                    \
	X(avcodec_parameters_copy)                                                                     \
	X(avcodec_parameters_free)                                                                     \
	X(avcodec_parameters_to_context)                                                               \
	X(avcodec_receive_frame)                                                                       \
	X(avcodec_send_packet)                                                                         \
	X(avformat_alloc_context)                                                                      \
	X(avformat_close_input)                                                                        \
	X(avformat_find_stream_info)                                                                   \
	X(avformat_open_input)                                                                         \
	X(avio_alloc_context)                                                                          \
	X(avio_context_free)                                                                           \
	X(avio_seek)                                                                                   \
	X(swr_alloc)                                                                                   \
	X(swr_close)                                                                                   \
	X(swr_convert_frame)                                                                           \
	X(swr_free)                                                                                    \
	X(sws_freeContext)                                                                             \
	X(sws_getCachedContext)                                                                        \
	X(sws_scale)

typedef struct {
	Codecs service;
	Console *console;
	enum { FFMPEG_UNTRIED, FFMPEG_LOADED, FFMPEG_ABSENT } status;
/* NOLINTNEXTLINE(bugprone-macro-parentheses): it declares the name. */
#define FFMPEG_POINTER(name) __typeof__(name) *name;
	FFMPEG_FUNCTIONS(FFMPEG_POINTER)
} Ffmpeg;

typedef struct {
	Bytes data;
	uint8_t *copy; /* What `data` points to, if the file does not have it in one piece. */
	VideoTime time;
	uint32_t palette; /* The one in force, from 1; or 0. */
	bool is_key;
	bool is_cut; /* An edit list leaves it out, but what follows depends on it. */
} Packet;

typedef struct {
	const Ffmpeg *av;
	AVCodecParameters *parameters;
	ARRAY(Packet) packets; /* In the order of decoding. */
	ARRAY(Palette) palettes;
	bool is_timed_as_stored; /* AVI does not say when a reordered picture is shown. */
	bool has_edits;          /* Its times are to be trusted over the count of what was decoded. */
} PacketStream;

typedef struct {
	VideoFile file;
	Blob *data;
	PacketStream streams[VIDEO_TRACK_LIMIT];
} OpenVideo;

struct TrackDecoder {
	const Ffmpeg *av;
	const PacketStream *stream;
	const VideoTrack *track;
	AVCodecContext *context; /* NULL where the codec refuses the stream. */
	AVPacket *packet;
	AVFrame *received;
	AVFrame *latest; /* The last picture, or sound that has been converted. */
	size_t next_packet;
	uint32_t palette; /* The last that the codec was given. */

	/* For pictures. */
	uint8_t background; /* What is under pixels that no packet has set. */
	bool *false_keys;   /* By packet. NULL until a key frame has been tried. */
	VideoTime latest_time;
	size_t sample; /* The one in `frame`, or SIZE_MAX. */
	VideoFrame frame;
	struct SwsContext *converter;

	/* For sound. */
	Pcm sound;
	SwrContext *resampler;
	int64_t place, filled; /* Where the next decoded frame belongs, and how many are final. */
};

VideoFile *demuxer_open(Codecs *codecs, Blob *data, Bytes header, Error *error);
void demuxer_close(VideoFile *file);
void packet_stream_free(PacketStream *stream);

TrackDecoder *decoder_new(const PacketStream *stream, const VideoTrack *track);
void decoder_free(TrackDecoder *decoder);
/* Forgets all that was decoded, and goes on from this packet. */
void decoder_restart(TrackDecoder *decoder, size_t packet);
/* Sends the next packet, or after the last asks for what is held back. False after that. */
bool decoder_feed(TrackDecoder *decoder);
/* Fills `received`, whose `pts` is the number of its packet. */
bool decoder_receive(TrackDecoder *decoder);

const VideoFrame *pictures_decode(TrackDecoder *decoder, size_t sample);
const Pcm *samples_decode(TrackDecoder *decoder, VideoTime end);
Blob *samples_expand(Codecs *codecs, const Pcm *sound);

#endif
