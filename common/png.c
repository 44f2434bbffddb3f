#include "common/png.h"

#include <png.h>
#include <stdlib.h>

#include "common/memory.h"
#include "common/reader.h"

/* How a Color lies in memory. */
#define COLOR_FORMAT (__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? PNG_FORMAT_BGRA : PNG_FORMAT_ARGB)

static uint8_t *to_rgb(const Surface *surface, const Palette *palette) {
	size_t pitch = (size_t)surface->width * RGB_SIZE;
	uint8_t *rgb = memory_new((size_t)surface->height, pitch);
	for (int32_t y = 0; y < surface->height; y++)
		surface_row_to_rgb(surface, palette, y, rgb + (size_t)y * pitch);
	return rgb;
}

static bool write_image(const Surface *surface, uint32_t format, const void *pixels,
                        const Palette *palette, Buffer *out, Error *error) {
	if (rect_is_empty(surface_bounds(surface)))
		return error_set(error, "the picture is empty");
	png_image image = { .version = PNG_IMAGE_VERSION,
		                .width = (uint32_t)surface->width,
		                .height = (uint32_t)surface->height,
		                .format = format,
		                .flags = PNG_IMAGE_FLAG_FAST,
		                .colormap_entries = palette ? PALETTE_SIZE : 0 };
	size_t start = out->size;
	png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
	uint8_t *room = buffer_extend(out, size);
	bool written = png_image_write_to_memory(&image, room, &size, 0, pixels, 0, palette);
	out->size = start + (written ? size : 0);
	return written || error_set(error, "%s", image.message);
}

bool png_from_surface(const Surface *surface, const Palette *palette, Buffer *out, Error *error) {
	uint8_t *rgb = to_rgb(surface, palette);
	bool written = write_image(surface, PNG_FORMAT_RGB, rgb, NULL, out, error);
	free(rgb);
	return written;
}

bool png_from_pixels(const Surface *surface, const Palette *palette, Buffer *out, Error *error) {
	const void *pixels = blob_bytes(surface->pixels).data;
	if (surface->format == PIXEL_COLOR)
		return write_image(surface, COLOR_FORMAT, pixels, NULL, out, error);
	Palette opaque;
	for (size_t i = 0; i < PALETTE_SIZE; i++)
		opaque.colors[i] = color_with_alpha(palette->colors[i], UINT8_MAX);
	return write_image(surface, COLOR_FORMAT | PNG_FORMAT_FLAG_COLORMAP, pixels, &opaque, out,
	                   error);
}

/* Reading does without libpng's simplified calls. Since they were mended for CVE-2025-65018, some
 * versions lose all but the last pass of an interlaced picture of 16 bits. */
typedef struct {
	Reader input;
	PixelFormat format;
	Surface *surface;
	Error *error;
} Reading;

static void read_input(png_structp png, png_bytep out, size_t size) {
	Bytes part = reader_bytes(png_get_io_ptr(png), size);
	if (part.size < size)
		png_error(png, "it ends early");
	if (part.data)
		memcpy(out, part.data, size);
}

static void fail(png_structp png, const char *cause) {
	const Reading *reading = png_get_error_ptr(png);
	error_set(reading->error, "%s (%s)",
	          reading->surface->pixels ? "the picture is damaged" : "not a PNG picture", cause);
	png_longjmp(png, 1);
}

static void ignore_warning(png_structp png, const char *warning) {
	(void)png, (void)warning;
}

static void ask_for_colors(png_structp png) {
	png_set_alpha_mode(png, PNG_ALPHA_PNG, PNG_DEFAULT_sRGB);
	png_set_expand(png);
	png_set_scale_16(png);
	png_set_gray_to_rgb(png);
	if (COLOR_FORMAT == PNG_FORMAT_BGRA) {
		png_set_bgr(png);
		png_set_add_alpha(png, UINT8_MAX, PNG_FILLER_AFTER);
	} else {
		png_set_swap_alpha(png);
		png_set_add_alpha(png, UINT8_MAX, PNG_FILLER_BEFORE);
	}
}

static bool read_pixels(Reading *reading, png_structp png, png_infop info) {
	png_set_read_fn(png, &reading->input, read_input);
	png_set_benign_errors(png, true);
	/* Text and the like, which may be compressed, is passed over. */
	png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
	png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_AS_DEFAULT, (png_const_bytep) "gAMA\0sRGB",
	                            2);
	png_read_info(png, info);
	int32_t width = (int32_t)png_get_image_width(png, info);
	int32_t height = (int32_t)png_get_image_height(png, info);
	if (!surface_size_allowed(width, height))
		return error_set(reading->error, "the picture is too large (%d by %d)", width, height);
	if (reading->format == PIXEL_COLOR)
		ask_for_colors(png);
	else if (png_get_color_type(png, info) == PNG_COLOR_TYPE_PALETTE)
		png_set_packing(png);
	else
		return error_set(reading->error, "the picture has no palette");
	int passes = png_set_interlace_handling(png);
	png_read_update_info(png, info);
	*reading->surface = surface_new(width, height, reading->format);
	while (passes-- > 0) {
		for (int32_t y = 0; y < height; y++)
			png_read_row(png, surface_edit_row(reading->surface, y), NULL);
	}
	return true;
}

/* libpng can tell of an error only by jumping. */
static bool try_reading(Reading *reading, png_structp png, png_infop info) {
	if (setjmp(png_jmpbuf(png)))
		return false;
	return read_pixels(reading, png, info);
}

static bool read_image(Bytes file, PixelFormat format, Surface *surface, Error *error) {
	*surface = (Surface){ 0 };
	Reading reading = { reader_big_endian(file), format, surface, error };
	png_structp png =
	    memory_check(png_create_read_struct(PNG_LIBPNG_VER_STRING, &reading, fail, ignore_warning));
	png_infop info = memory_check(png_create_info_struct(png));
	bool read = try_reading(&reading, png, info);
	png_destroy_read_struct(&png, &info, NULL);
	if (!read)
		surface_free(surface);
	return read;
}

Surface png_to_indices(Bytes file) {
	Surface indices;
	read_image(file, PIXEL_INDEXED, &indices, &(Error){ 0 });
	return indices;
}

bool png_to_surface(Bytes file, Surface *surface, Error *error) {
	return read_image(file, PIXEL_COLOR, surface, error);
}
