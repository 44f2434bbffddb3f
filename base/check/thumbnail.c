#include "base/check/thumbnail.h"

#include "common/png.h"
#include "common/shrink.h"

/* Detail is measured at so many places across and down. */
enum { SAMPLES = 32 };

static const char BASE64[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=";
static const char PNG_SIGNATURE_IN_BASE64[] = "iVBORw0KGg";

/* One more than how often the colour changes from one place to the next. */
static uint32_t detail_of(const Surface *stage, const Palette *palette) {
	uint32_t detail = 1;
	Color color, last = 0;
	for (int32_t i = 0; i < SAMPLES * SAMPLES; i++, last = color) {
		Rect pixel = rect_at(i % SAMPLES * stage->width / SAMPLES,
		                     i / SAMPLES * stage->height / SAMPLES, 1, 1);
		surface_to_colors(stage, palette, pixel, &color, 1);
		detail += color != last;
	}
	return detail;
}

void thumbnail_consider(Thumbnail *thumbnail, const Surface *stage, const Palette *palette,
                        int32_t longest_side) {
	uint32_t detail = rect_is_empty(surface_bounds(stage)) ? 0 : detail_of(stage, palette);
	if (detail <= thumbnail->detail)
		return;
	surface_free(&thumbnail->picture);
	*thumbnail = (Thumbnail){ surface_shrink(stage, palette, longest_side), detail };
}

static json_t *base64_json(Bytes bytes) {
	enum { GROUP = 3, DIGIT_BITS = 6, PADDING = 1 << DIGIT_BITS };
	Buffer text = { 0 };
	for (size_t at = 0; at < bytes.size; at += GROUP) {
		Bytes group = bytes_slice(bytes, at, GROUP);
		uint32_t bits = 0;
		for (size_t i = 0; i < GROUP; i++)
			bits = bits << 8 | (i < group.size ? group.data[i] : 0);
		for (size_t i = 0; i <= GROUP; i++) {
			uint32_t digit =
			    i > group.size ? PADDING : (bits >> (GROUP - i) * DIGIT_BITS) % PADDING;
			buffer_append_byte(&text, (uint8_t)BASE64[digit]);
		}
	}
	json_t *string = json_string(buffer_text(&text));
	buffer_free(&text);
	return string;
}

json_t *thumbnail_json(const Thumbnail *thumbnail) {
	Buffer file = { 0 };
	Error unused; /* There was no stage. */
	json_t *text = png_from_surface(&thumbnail->picture, NULL, &file, &unused)
	                   ? base64_json(buffer_bytes(&file))
	                   : NULL;
	buffer_free(&file);
	return text;
}

bool thumbnail_is_plausible(const char *text) {
	return strncmp(text, PNG_SIGNATURE_IN_BASE64, strlen(PNG_SIGNATURE_IN_BASE64)) == 0 &&
	       !text[strspn(text, BASE64)];
}
