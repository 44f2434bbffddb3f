#include "engines/director/format/media/gif.h"

#include <gif_lib.h>
#include <stdlib.h>

#include "common/picture_limit.h"
#include "common/reader.h"
#include "common/text_match.h"

enum { PREFIX_LIMIT = 256, FRAME_LIMIT = 4096, CLEAR = 0x00ffffff };
/* Delays are in hundredths of a second. Browsers slow the shortest, and authors relied on it. */
enum { DELAY_MS = 10, SHORTEST_DELAY = 2, DEFAULT_DELAY = 10 };

static const GraphicsControlBlock no_control = { .TransparentColor = NO_TRANSPARENT_COLOR };

typedef struct {
	GifFileType *file;
	GraphicsControlBlock control; /* For the next image. */
	Surface screen;
	int64_t pixels_left;
} Decoder;

static int supply(GifFileType *file, GifByteType *out, int size) {
	Bytes bytes = reader_bytes(file->UserData, (size_t)size);
	if (bytes.size > 0)
		memcpy(out, bytes.data, bytes.size);
	return (int)bytes.size;
}

static void clear(Surface *screen, Rect area) {
	area = rect_intersect(area, surface_bounds(screen));
	for (int32_t y = area.top; y < area.bottom; y++) {
		Color *row = surface_edit_row(screen, y);
		for (int32_t x = area.left; x < area.right; x++)
			row[x] = CLEAR;
	}
}

static bool read_extension(Decoder *decoder) {
	int code;
	GifByteType *block;
	if (!DGifGetExtension(decoder->file, &code, &block))
		return false;
	if (block && code == GRAPHICS_EXT_FUNC_CODE)
		DGifExtensionToGCB(block[0], block + 1, &decoder->control);
	while (block) {
		if (!DGifGetExtensionNext(decoder->file, &block))
			return false;
	}
	return true;
}

static void paint_line(Decoder *decoder, const GifPixelType *line, int32_t y) {
	const GifImageDesc *image = &decoder->file->Image;
	const ColorMapObject *map = image->ColorMap ? image->ColorMap : decoder->file->SColorMap;
	if (!map || y >= decoder->screen.height)
		return;
	Color *row = surface_edit_row(&decoder->screen, y);
	for (int32_t x = 0; x < int_min(image->Width, decoder->screen.width - image->Left); x++) {
		if (line[x] == decoder->control.TransparentColor || line[x] >= map->ColorCount)
			continue;
		GifColorType color = map->Colors[line[x]];
		row[image->Left + x] = color_rgb(color.Red, color.Green, color.Blue);
	}
}

static bool paint_image(Decoder *decoder) {
	/* Each pass's first row and step. The first is for a plain image, and the rest interlace. */
	static const uint8_t passes[][2] = { { 0, 1 }, { 0, 8 }, { 4, 8 }, { 2, 4 }, { 1, 2 } };
	const GifImageDesc *image = &decoder->file->Image;
	GifPixelType *line = memory_new((size_t)image->Width, sizeof *line);
	bool well = image->Width > 0;
	for (size_t pass = image->Interlace; pass < (image->Interlace ? COUNT_OF(passes) : 1); pass++) {
		for (int32_t y = passes[pass][0]; well && y < image->Height; y += passes[pass][1]) {
			well = DGifGetLine(decoder->file, line, image->Width);
			if (well)
				paint_line(decoder, line, image->Top + y);
		}
	}
	free(line);
	return well;
}

/* Some encoders state a screen of no size, or one too small. Browsers fit it to the first image. */
static Point screen_size(const GifFileType *file) {
	return (Point){ int_max(file->SWidth, file->Image.Left + file->Image.Width),
		            int_max(file->SHeight, file->Image.Top + file->Image.Height) };
}

/* A frame costs its copy of the screen, or its image, which may reach beyond that. */
static bool afford_frame(Decoder *decoder, Point screen) {
	const GifImageDesc *image = &decoder->file->Image;
	int64_t kept = (int64_t)screen.x * screen.y, decoded = (int64_t)image->Width * image->Height;
	decoder->pixels_left -= kept > decoded ? kept : decoded;
	return kept > 0 && surface_size_allowed(screen.x, screen.y) && decoder->pixels_left >= 0;
}

static bool start_frame(Decoder *decoder) {
	if (!DGifGetImageDesc(decoder->file))
		return false;
	if (decoder->screen.pixels)
		return afford_frame(decoder, (Point){ decoder->screen.width, decoder->screen.height });
	Point size = screen_size(decoder->file);
	if (!afford_frame(decoder, size))
		return false;
	decoder->screen = surface_new(size.x, size.y, PIXEL_COLOR);
	clear(&decoder->screen, surface_bounds(&decoder->screen));
	return true;
}

static bool read_frame(Decoder *decoder, GifFrames *frames) {
	if (frames->count == FRAME_LIMIT || !start_frame(decoder))
		return false;
	Surface before = surface_share(&decoder->screen);
	bool well = paint_image(decoder);
	int delay = decoder->control.DelayTime;
	uint32_t starts = frames->count > 0 ? frames->items[frames->count - 1].ends_ms : 0;
	uint32_t lasts = (uint32_t)(delay < SHORTEST_DELAY ? DEFAULT_DELAY : delay) * DELAY_MS;
	if (well)
		ARRAY_PUSH(*frames, (GifFrame){ surface_share(&decoder->screen), starts + lasts });
	const GifImageDesc *image = &decoder->file->Image;
	if (decoder->control.DisposalMode == DISPOSE_BACKGROUND)
		clear(&decoder->screen, rect_at(image->Left, image->Top, image->Width, image->Height));
	if (decoder->control.DisposalMode == DISPOSE_PREVIOUS) {
		surface_free(&decoder->screen);
		decoder->screen = surface_share(&before);
	}
	surface_free(&before);
	decoder->control = no_control;
	return well;
}

static void read_frames(GifFileType *file, size_t file_size, GifFrames *frames) {
	Decoder decoder = { .file = file,
		                .control = no_control,
		                .pixels_left = picture_pixel_limit(file_size) };
	GifRecordType type;
	bool well = true;
	while (well && DGifGetRecordType(file, &type))
		well = type == EXTENSION_RECORD_TYPE
		           ? read_extension(&decoder)
		           : type == IMAGE_DESC_RECORD_TYPE && read_frame(&decoder, frames);
	surface_free(&decoder.screen);
}

bool gif_decode(Bytes media, GifFrames *frames, Error *error) {
	*frames = (GifFrames){ 0 };
	size_t start = 0;
	while (start < PREFIX_LIMIT && !bytes_hold_at(media, start, "GIF8"))
		start++;
	Reader reader = reader_little_endian(bytes_slice(media, start, SIZE_MAX));
	int cause;
	GifFileType *file = DGifOpen(&reader, supply, &cause);
	if (!file)
		return error_set(error, "it is not a GIF picture");
	read_frames(file, reader.size, frames);
	DGifCloseFile(file, &cause);
	return frames->count > 0 || error_set(error, "the GIF picture is damaged or too large");
}

void gif_free(GifFrames *frames) {
	for (size_t i = 0; i < frames->count; i++)
		surface_free(&frames->items[i].pixels);
	free(frames->items);
	*frames = (GifFrames){ 0 };
}
