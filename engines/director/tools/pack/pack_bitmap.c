#include <stdlib.h>

#include "common/png.h"
#include "engines/director/format/members/bitmap.h"
#include "engines/director/gfx/color_lookup.h"
#include "engines/director/tools/pack/packer.h"

enum { HALF_OPAQUE = 0x80 };

/* The nearest colours to white that are not white, in 24 bits and in 15. */
#define NEARLY_WHITE 0xfffefefeU
#define NEARLY_WHITE_15 0xfff7f7f7U
#define BITS_KEPT_IN_15 0xfff8f8f8U

Surface pack_read_png(Packer *packer, const ManifestEntry *file) {
	Blob *contents = file ? manifest_file(&packer->manifest, file) : NULL;
	Surface picture = { 0 };
	Error error;
	if (contents && !png_to_surface(blob_bytes(contents), &picture, &error))
		manifest_fail(&packer->manifest, file->line, "\"%s\": %s", file->value, error.message);
	blob_release(contents);
	return picture;
}

static bool is_transparent(Color color) {
	return color_alpha(color) < HALF_OPAQUE;
}

/* Director 4 has no alpha: its inks leave out white. Returns whether any pixel was transparent. */
static bool flatten(Surface *picture) {
	Color *pixels = surface_edit_row(picture, 0);
	size_t count = (size_t)picture->width * (size_t)picture->height;
	bool any = false;
	for (size_t i = 0; i < count && !any; i++)
		any = is_transparent(pixels[i]);
	for (size_t i = 0; i < count; i++) {
		Color opaque = pixels[i] | COLOR_BLACK;
		if (is_transparent(pixels[i]))
			pixels[i] = COLOR_WHITE;
		else
			pixels[i] = any && opaque == COLOR_WHITE ? NEARLY_WHITE : opaque;
	}
	return any;
}

static Surface cut_cell(const Surface *sheet, Point size, int32_t index) {
	int32_t columns = sheet->width / size.x;
	Surface cell = surface_new(size.x, size.y, PIXEL_COLOR);
	surface_to_colors(sheet, NULL,
	                  rect_at(index % columns * size.x, index / columns * size.y, size.x, size.y),
	                  surface_edit_row(&cell, 0), (size_t)size.x);
	return cell;
}

static Words read_cell_names(ManifestSection *section) {
	Words names = { 0 };
	for (const ManifestEntry *entry = NULL; (entry = setting_next(section, "names", entry));) {
		Words more = words_split(section->manifest, entry->line, entry->value, ",");
		for (size_t i = 0; i < more.count; i++)
			ARRAY_PUSH(names, more.items[i]);
		free(more.items);
	}
	return names;
}

static void declare_cells(Packer *packer, const PackMember *sheet, const ManifestEntry *cell) {
	ManifestSection *section = sheet->section;
	const Surface *picture = &sheet->picture;
	Point size = setting_pair(section, "cell", 1, PACK_COORDINATE_LIMIT, (Point){ 1, 1 });
	if (picture->width % size.x || picture->height % size.y)
		manifest_fail(&packer->manifest, cell->line,
		              "cells of %d by %d do not fill a PNG of %d by %d", size.x, size.y,
		              picture->width, picture->height);
	int32_t cells = picture->width / size.x * (picture->height / size.y);
	Words names = read_cell_names(section);
	int32_t count =
	    setting_number(section, "count", 1, cells, names.count ? (int32_t)names.count : cells);
	if (count > cells || (names.count && names.count != (size_t)count))
		manifest_fail(&packer->manifest, cell->line, "there are %zu names for %d cells",
		              names.count, int_min(count, cells));
	if (count > MEMBER_NUMBER_LIMIT)
		manifest_fail(&packer->manifest, cell->line, "%d cells are more than a cast holds", count);
	for (int32_t i = 0; i < count && !packer->manifest.failed; i++) {
		PackMember member = *sheet;
		member.ref.number += i;
		if (names.count)
			member.name = memory_copy_text(names.items[i]);
		else
			member.name =
			    *sheet->name ? memory_format("%s %d", sheet->name, i + 1) : memory_copy_text("");
		member.picture = cut_cell(picture, size, i);
		ARRAY_PUSH(packer->members, member);
	}
	words_free(&names);
}

static bool keeps_alpha(const Packer *packer, ManifestSection *section) {
	return pack_version(packer) >= 700 && pack_depth(section) == 32;
}

static void read_later_settings(ManifestSection *section, BitmapRecord *bitmap) {
	bitmap->uses_alpha = setting_switch(section, "use-alpha", bitmap->has_alpha);
	bitmap->alpha_threshold =
	    (uint8_t)setting_number(section, "alpha-threshold", 0, UINT8_MAX, bitmap->has_alpha);
	bitmap->centered = setting_switch(section, "centered", false);
	bitmap->dithers = setting_switch(section, "dither", false);
	bitmap->keeps_white_space = !setting_switch(section, "trim", true);
}

static Surface read_indices(Packer *packer, ManifestSection *section) {
	if (!setting_switch(section, "keep-indices", false))
		return (Surface){ 0 };
	Blob *file = manifest_file(&packer->manifest, setting_find(section, "file"));
	Surface indices = png_to_indices(blob_bytes(file));
	blob_release(file);
	return indices;
}

void pack_declare_bitmaps(Packer *packer, const PackMember *member) {
	PackMember whole = *member;
	whole.picture = pack_read_png(packer, setting_require(member->section, "file"));
	if (!whole.picture.pixels)
		return;
	BitmapRecord *bitmap = &whole.record.bitmap;
	bitmap->has_alpha = keeps_alpha(packer, member->section);
	if (pack_version(packer) >= 700)
		read_later_settings(member->section, bitmap);
	if (!bitmap->has_alpha)
		whole.has_transparency = flatten(&whole.picture);
	const ManifestEntry *cell = setting_find(member->section, "cell");
	if (cell) {
		declare_cells(packer, &whole, cell);
		surface_free(&whole.picture);
	} else {
		whole.name = memory_copy_text(member->name);
		whole.indices = read_indices(packer, member->section);
		ARRAY_PUSH(packer->members, whole);
	}
}

uint8_t pack_depth(ManifestSection *section) {
	static const char *const depths[] = { "1", "2", "4", "8", "16", "32" };
	enum { EIGHT_BITS = 3 };
	return (uint8_t)(1 << setting_choice(section, "depth", CHOICES(depths), EIGHT_BITS));
}

void pack_prepare_bitmap(Packer *packer, PackMember *member) {
	BitmapRecord *bitmap = &member->record.bitmap;
	bitmap->depth = pack_depth(member->section);
	bitmap->palette =
	    pack_palette_setting(packer, member->section, packer->document.config.palette);
}

/* Entries that a picture must not use are given the colour of its last, and count as that one. */
static Surface to_indices(Packer *packer, const PackMember *member) {
	const BitmapRecord *bitmap = &member->record.bitmap;
	Palette palette = { { COLOR_WHITE, COLOR_BLACK } };
	if (bitmap->depth > 1)
		palette =
		    pack_palette_colors(packer, member->section->line, bitmap->palette, bitmap->depth);
	bool reserves_white = member->has_transparency && bitmap->depth > 1;
	unsigned first = reserves_white, last = (1U << bitmap->depth) - 1;
	for (unsigned i = 0; i < PALETTE_SIZE; i++) {
		if (i < first || i > last)
			palette.colors[i] = palette.colors[last];
	}
	ColorLookup *lookup = color_lookup_new(&palette);
	Surface indices = surface_new(member->picture.width, member->picture.height, PIXEL_INDEXED);
	const Color *colors = surface_row(&member->picture, 0);
	uint8_t *out = surface_edit_row(&indices, 0);
	for (size_t i = 0; i < indices.pixels->size; i++) {
		if (i > 0 && colors[i] == colors[i - 1]) {
			out[i] = out[i - 1];
		} else if (!reserves_white || colors[i] != COLOR_WHITE) {
			uint8_t index = color_lookup_nearest(lookup, colors[i]);
			out[i] = index < first || palette.colors[index] == palette.colors[last] ? (uint8_t)last
			                                                                        : index;
		}
	}
	color_lookup_free(lookup);
	return indices;
}

/* A paint program may have rearranged the PNG's palette. One in another file is taken on trust. */
static bool indices_hold(const Packer *packer, const PackMember *member) {
	const BitmapRecord *bitmap = &member->record.bitmap;
	if (!member->indices.pixels)
		return false;
	Palette palette;
	bool known = pack_find_palette(packer, bitmap->palette, bitmap->depth, &palette);
	const uint8_t *indices = surface_row(&member->indices, 0);
	const Color *colors = surface_row(&member->picture, 0);
	for (size_t i = 0; i < member->indices.pixels->size; i++) {
		if (indices[i] >> bitmap->depth || (known && palette.colors[indices[i]] != colors[i]))
			return false;
	}
	return true;
}

static Surface to_direct_colors(const PackMember *member) {
	Surface picture = surface_share(&member->picture);
	if (!member->has_transparency || member->record.bitmap.depth != 16)
		return picture;
	Color *colors = surface_edit_row(&picture, 0);
	for (size_t i = 0; i < picture.pixels->size / sizeof(Color); i++) {
		if (colors[i] != COLOR_WHITE && (colors[i] & BITS_KEPT_IN_15) == BITS_KEPT_IN_15)
			colors[i] = NEARLY_WHITE_15;
	}
	return picture;
}

void pack_bitmap(Packer *packer, PackMember *member, Buffer *media) {
	ManifestSection *section = member->section;
	BitmapRecord *bitmap = &member->record.bitmap;
	bitmap->registration = (Point){ member->picture.width / 2, member->picture.height / 2 };
	const ManifestEntry *registration = setting_find(section, "registration");
	if (registration && !text_same(registration->value, "center"))
		bitmap->registration =
		    setting_pair(section, "registration", INT16_MIN, INT16_MAX, bitmap->registration);
	if (!member->picture.pixels)
		return;
	Surface pixels = bitmap->depth > 8              ? to_direct_colors(member)
	                 : indices_hold(packer, member) ? surface_share(&member->indices)
	                                                : to_indices(packer, member);
	Error error;
	if (!bitmap_encode(&member->record, &pixels, media, &error))
		manifest_fail(&packer->manifest, section->line, "%s", error.message);
	surface_free(&pixels);
}
