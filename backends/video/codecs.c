#include "backends/video/codecs.h"

#include <dlfcn.h>
#include <stdlib.h>

#include "backends/video/ffmpeg.h"

/* The structures in the headers that we were built with fit only these major versions. */
static const char *const library_names[] = {
	"libavformat.so." AV_STRINGIFY(LIBAVFORMAT_VERSION_MAJOR),
	"libswresample.so." AV_STRINGIFY(LIBSWRESAMPLE_VERSION_MAJOR),
	"libswscale.so." AV_STRINGIFY(LIBSWSCALE_VERSION_MAJOR),
};

typedef struct {
	const char *name;
	size_t offset;
} Symbol;

#define FFMPEG_SYMBOL(name) { #name, offsetof(Ffmpeg, name) },
static const Symbol symbols[] = { FFMPEG_FUNCTIONS(FFMPEG_SYMBOL) };

/* The libraries stay for good, as some of those that they bring along cannot be unloaded. */
static bool find_functions(Ffmpeg *av) {
	void *libraries[COUNT_OF(library_names)];
	for (size_t i = 0; i < COUNT_OF(libraries); i++) {
		if (!(libraries[i] = dlopen(library_names[i], RTLD_LAZY)))
			return false;
	}
	for (const Symbol *symbol = symbols; symbol < symbols + COUNT_OF(symbols); symbol++) {
		void *function = NULL;
		for (size_t i = 0; !function && i < COUNT_OF(libraries); i++)
			function = dlsym(libraries[i], symbol->name);
		if (!function)
			return false;
		memcpy((char *)av + symbol->offset, &function, sizeof function);
	}
	return true;
}

static bool load(Codecs *codecs) {
	Ffmpeg *av = (Ffmpeg *)codecs;
	if (av->status != FFMPEG_UNTRIED)
		return av->status == FFMPEG_LOADED;
	if (find_functions(av)) {
		av->status = FFMPEG_LOADED;
		av->av_log_set_level(AV_LOG_QUIET);
		return true;
	}
	av->status = FFMPEG_ABSENT;
	Error error;
	error_set(&error, "digital video and some sounds will not play until FFmpeg is installed (%s)",
	          dlerror());
	av->console->warning(av->console, error.message);
	return false;
}

static TrackDecoder *start(const VideoFile *file, size_t track) {
	return decoder_new(&((const OpenVideo *)file)->streams[track], &file->tracks[track]);
}

Codecs *codecs_create(Console *console) {
	Ffmpeg *av = memory_new(1, sizeof *av);
	av->service = (Codecs){ .load = load,
		                    .open = demuxer_open,
		                    .close = demuxer_close,
		                    .start = start,
		                    .stop = decoder_free,
		                    .frame = pictures_decode,
		                    .sound = samples_decode,
		                    .expand = samples_expand };
	av->console = console;
	return &av->service;
}

void codecs_destroy(Codecs *codecs) {
	free(codecs);
}
