#include "engines/director/format/media/picture_file.h"

#include <turbojpeg.h>

#include "common/bmp.h"
#include "common/memory.h"
#include "common/picture_limit.h"
#include "common/png.h"
#include "common/text_match.h"
#include "engines/director/format/media/gif.h"

typedef bool Decoder(Bytes file, Surface *surface, Error *error);

/* Photoshop, and all that follows it, stores the light that each ink leaves. */
static void colors_from_inks(Blob *pixels) {
	for (uint8_t *ink = pixels->data; ink < pixels->data + pixels->size; ink += sizeof(Color)) {
		int light = ink[3];
		Color color =
		    color_rgb((uint8_t)(ink[0] * light / UINT8_MAX), (uint8_t)(ink[1] * light / UINT8_MAX),
		              (uint8_t)(ink[2] * light / UINT8_MAX));
		memcpy(ink, &color, sizeof color);
	}
}

/* The accurate transform gives the same pixels on every processor. A picture that is merely cut
 * short shows as far as it goes. */
static bool decode_jpeg(tjhandle decoder, Bytes file, Surface *surface, Error *error) {
	const int as_colors = __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? TJPF_BGRA : TJPF_ARGB;
	int width = 0, height = 0, sampling, color_space = TJCS_RGB;
	/* This also fails for a rare sampling that decodes well, so its sizes are the test. */
	tjDecompressHeader3(decoder, file.data, file.size, &width, &height, &sampling, &color_space);
	if (!picture_size_allowed(width, height, file.size))
		return error_set(error, "the JPEG picture is too large (%d by %d)", width, height);
	int format = color_space == TJCS_CMYK || color_space == TJCS_YCCK ? TJPF_CMYK : as_colors;
	*surface = surface_new(width, height, PIXEL_COLOR);
	bool decoded = surface->pixels->size > 0 &&
	               (tjDecompress2(decoder, file.data, file.size, surface->pixels->data, width, 0,
	                              height, format, TJFLAG_ACCURATEDCT | TJFLAG_LIMITSCANS) == 0 ||
	                tjGetErrorCode(decoder) == TJERR_WARNING);
	if (!decoded) {
		error_set(error, "the JPEG picture is damaged (%s)", tjGetErrorStr2(decoder));
		surface_free(surface);
	} else if (format == TJPF_CMYK) {
		colors_from_inks(surface->pixels);
	}
	return decoded;
}

static bool jpeg_to_surface(Bytes file, Surface *surface, Error *error) {
	tjhandle decoder = tjInitDecompress();
	if (!decoder)
		return error_set(error, "%s", tjGetErrorStr2(NULL));
	bool decoded = decode_jpeg(decoder, file, surface, error);
	tjDestroy(decoder);
	return decoded;
}

static bool first_gif_frame(Bytes file, Surface *surface, Error *error) {
	GifFrames frames;
	bool decoded = gif_decode(file, &frames, error);
	if (decoded)
		*surface = surface_share(&frames.items[0].pixels);
	gif_free(&frames);
	return decoded;
}

static Decoder *decoder_of(Bytes file) {
	static const struct {
		const char *signature;
		Decoder *decode;
	} kinds[] = {
		{ "BM", bmp_to_surface },
		{ "GIF8", first_gif_frame },
		{ "\x89PNG", png_to_surface },
		{ "\xff\xd8\xff", jpeg_to_surface },
	};
	for (size_t i = 0; i < COUNT_OF(kinds); i++) {
		if (bytes_start_with(file, kinds[i].signature))
			return kinds[i].decode;
	}
	return NULL;
}

bool picture_file_recognise(Bytes file) {
	return decoder_of(file) != NULL;
}

bool picture_file_decode(Bytes file, Surface *surface, Error *error) {
	Decoder *decode = decoder_of(file);
	*surface = (Surface){ 0 };
	return decode ? decode(file, surface, error)
	              : error_set(error, "not a BMP, GIF, JPEG or PNG picture");
}
