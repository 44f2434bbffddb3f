#include "common/png.h"

#include <png.h>
#include <stdlib.h>

#include "common/memory.h"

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

Surface png_to_indices(Bytes file) {
	png_image image = { .version = PNG_IMAGE_VERSION };
	Surface indices = { 0 };
	if (png_image_begin_read_from_memory(&image, file.data, file.size) &&
	    image.format & PNG_FORMAT_FLAG_COLORMAP)
		indices = surface_new((int32_t)image.width, (int32_t)image.height, PIXEL_INDEXED);
	image.format = COLOR_FORMAT | PNG_FORMAT_FLAG_COLORMAP;
	Palette unused;
	if (indices.pixels && !png_image_finish_read(&image, NULL, indices.pixels->data, 0, &unused))
		surface_free(&indices);
	png_image_free(&image);
	return indices;
}

bool png_to_surface(Bytes file, Surface *surface, Error *error) {
	*surface = (Surface){ 0 };
	png_image image = { .version = PNG_IMAGE_VERSION };
	if (!png_image_begin_read_from_memory(&image, file.data, file.size))
		return error_set(error, "not a PNG picture (%s)", image.message);
	if (!surface_size_allowed((int32_t)image.width, (int32_t)image.height)) {
		png_image_free(&image);
		return error_set(error, "the picture is too large (%u by %u)", image.width, image.height);
	}
	*surface = surface_new((int32_t)image.width, (int32_t)image.height, PIXEL_COLOR);
	image.format = COLOR_FORMAT;
	image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB; /* Editors write 16 bits as they do 8, not linear. */
	if (png_image_finish_read(&image, NULL, surface->pixels->data, 0, NULL))
		return true;
	surface_free(surface);
	return error_set(error, "the picture is damaged (%s)", image.message);
}
