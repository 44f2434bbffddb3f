#include <stdlib.h>

#include "common/png.h"
#include "common/wav.h"
#include "engines/director/cast/sound_member.h"
#include "engines/director/cast/text_member.h"
#include "engines/director/gfx/builtin_palette.h"
#include "engines/director/tools/extract/extractor.h"

enum { COLORS_A_LINE = 8 };

static void put_png(Extractor *x, const char *key, const Member *member, const Surface *pixels,
                    const Palette *palette) {
	Buffer file = { 0 };
	Error error;
	if (png_from_pixels(pixels, palette, &file, &error))
		put_file(x, key, ".png", &file);
	else
		extract_member_damage(x, member, &error);
	buffer_free(&file);
}

/* A picture whose palette is not there shows in the current one, which starts as the movie's. */
static Palette colors_of(const Extractor *x, const BitmapRecord *bitmap) {
	const CastSet *casts = &x->stop->casts;
	Palette palette;
	if (bitmap->depth == 1 ||
	    (!cast_set_palette(casts, bitmap->palette, bitmap->depth, &palette) &&
	     !cast_set_palette(casts, x->stop->config.palette, bitmap->depth, &palette)))
		builtin_palette(BUILTIN_PALETTE_SYSTEM_MAC, bitmap->depth, &palette);
	return palette;
}

void extract_bitmap(Extractor *x, Member *member) {
	const BitmapRecord *bitmap = &member->record.bitmap;
	Palette palette = colors_of(x, bitmap);
	put_png(x, "file", member, &member->pixels, &palette);
	put_number(x, "depth", bitmap->depth, 8);
	if (bitmap->depth > 1)
		put_palette(x, bitmap->palette);
	put_switch(x, "keep-indices", bitmap->depth > 1 && bitmap->depth <= 8, false);
	put_line(x, "registration = %d %d", bitmap->registration.x, bitmap->registration.y);
	if (x->stop->config.version < 700)
		return;
	put_switch(x, "use-alpha", bitmap->uses_alpha, bitmap->depth == 32);
	put_number(x, "alpha-threshold", bitmap->alpha_threshold, bitmap->depth == 32);
	put_switch(x, "centered", bitmap->centered, false);
	put_switch(x, "dither", bitmap->dithers, false);
	put_switch(x, "trim", !bitmap->keeps_white_space, true);
}

void extract_palette(Extractor *x, Member *member) {
	Palette palette = { 0 };
	member_palette(member, &palette);
	for (size_t i = 0; i < PALETTE_SIZE; i++)
		buffer_printf(&x->manifest, "%s #%06x%s",
		              i % COLORS_A_LINE ? "" : "colors =", color_with_alpha(palette.colors[i], 0),
		              (i + 1) % COLORS_A_LINE ? "" : "\n");
	enum { SIDE = 16 };
	Surface swatches = surface_new(SIDE, SIDE, PIXEL_COLOR);
	memcpy(surface_edit_row(&swatches, 0), palette.colors, sizeof palette.colors);
	put_png(x, NULL, member, &swatches, NULL);
	surface_free(&swatches);
}

void extract_sound(Extractor *x, Member *member) {
	Pcm sound = member_clip(member).sound;
	Buffer file = { 0 };
	wav_from_pcm(&sound, x->tour.host.codecs, &file);
	put_file(x, "file", ".wav", &file);
	if (sound.loop_start < sound.loop_end && sound.loop_end <= sound.frames &&
	    sound.loop_end - sound.loop_start < sound.frames)
		put_line(x, "loop-points = %u %u", sound.loop_start, sound.loop_end);
}

static void put_run(Extractor *x, const TextRun *run) {
	const TextStyle *style = &run->style;
	Buffer line = { 0 };
	buffer_printf(&line, "%u font=\"", run->start + 1);
	for (const char *at = style->font; *at; at++)
		buffer_append_byte(&line, *at == '"' ? '\'' : (uint8_t)*at);
	buffer_printf(&line, "\" font-size=%d line-height=%d ascent=%d color=#%06x style=plain",
	              style->size, style->line_height, style->ascent,
	              color_with_alpha(style->color.rgb, 0));
	for (size_t face = 1; face < pack_faces.count; face++) {
		if (style->face >> (face - 1) & 1)
			buffer_printf(&line, ",%s", pack_faces.names[face]);
	}
	put_text(x, "run", ENCODING_UTF8, buffer_bytes(&line));
	buffer_free(&line);
}

static void put_characters(Extractor *x, const char *key, const Member *member) {
	Encoding encoding = config_encoding(&x->stop->config);
	Bytes text = buffer_bytes(&member->text.bytes);
	/* In a file, a line feed would come back as a line's end. */
	bool is_odd = key && text.size > 0 && memchr(text.data, '\n', text.size) &&
	              !memchr(text.data, '\0', text.size);
	put_text_file(x, is_odd ? NULL : key, ".txt", encoding, text);
	if (is_odd)
		put_text(x, "text", encoding, text);
}

void extract_field(Extractor *x, Member *member) {
	const FieldRecord *field = &member->record.field;
	put_characters(x, "file", member);
	for (size_t i = 0; i < member->text.runs.count; i++)
		put_run(x, &member->text.runs.items[i]);
	put_line(x, "size = %d %d", rect_width(member->record.rect), field->box_height);
	put_line(x, "text-height = %d %d", field->text_height, rect_height(member->record.rect));
	put_choice(x, "box", pack_boxes, field->box);
	put_choice(x, "align", pack_alignments, field->alignment);
	put_color(x, "background", field->background);
	put_number(x, "border", field->border, 0);
	put_number(x, "margin", field->margin, 0);
	put_number(x, "box-shadow", field->box_shadow, 0);
	put_number(x, "text-shadow", field->text_shadow, 0);
	put_number(x, "scroll", int_max(field->scroll_top, 0), 0);
	put_switch(x, "editable", field->editable, false);
	put_switch(x, "auto-tab", field->auto_tab, false);
	put_switch(x, "wrap", field->word_wrap, true);
	if (member_is(member, MEMBER_BUTTON))
		put_choice(x, "kind", pack_buttons, field->button);
}

static void extract_picture(Extractor *x, Member *member) {
	Bytes media;
	Error error;
	if (!member_read_media(x->stop->container, &member->record, &media, &error))
		return; /* Loading has said so. */
	Buffer file = { 0 };
	buffer_extend(&file, PICT_FILE_HEADER_SIZE);
	buffer_append(&file, media);
	put_file(x, NULL, ".pict", &file);
}

void extract_previews(Extractor *x, Member *member) {
	if (member_is(member, MEMBER_PICTURE))
		extract_picture(x, member);
	if (member_is_rich(member)) {
		put_characters(x, NULL, member);
		return;
	}
	Surface picture = tour_render_member(member);
	if (!rect_is_empty(surface_bounds(&picture)))
		put_png(x, NULL, member, &picture, NULL);
	surface_free(&picture);
}
