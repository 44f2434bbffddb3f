#include <stdlib.h>

#include "engines/director/gfx/builtin_palette.h"
#include "engines/director/gfx/color_lookup.h"
#include "engines/director/tools/pack/median_cut.h"
#include "engines/director/tools/pack/packer.h"

MemberRef pack_palette_named(Packer *packer, uint32_t line, const char *word) {
	static const struct {
		const char *name;
		BuiltinPalette number;
	} builtins[] = {
		{ "mac", BUILTIN_PALETTE_SYSTEM_MAC },  { "windows", BUILTIN_PALETTE_SYSTEM_WINDOWS_4 },
		{ "rainbow", BUILTIN_PALETTE_RAINBOW }, { "grayscale", BUILTIN_PALETTE_GRAYSCALE },
		{ "pastels", BUILTIN_PALETTE_PASTELS }, { "vivid", BUILTIN_PALETTE_VIVID },
		{ "ntsc", BUILTIN_PALETTE_NTSC },       { "metallic", BUILTIN_PALETTE_METALLIC },
	};
	for (size_t i = 0; i < packer->members.count; i++) {
		const PackMember *member = &packer->members.items[i];
		if (member->record.type == MEMBER_PALETTE && text_same(member->name, word))
			return pack_member_named(packer, line, word, MEMBER_PALETTE);
	}
	for (size_t i = 0; i < COUNT_OF(builtins); i++) {
		if (text_same(word, builtins[i].name))
			return (MemberRef){ 0, builtins[i].number };
	}
	if (word_is_number(word) && strtol(word, NULL, 10) < 0)
		return (MemberRef){ 0,
			                word_number(&packer->manifest, line, "palette", word, INT16_MIN, -1) };
	return pack_member_named(packer, line, word, MEMBER_PALETTE);
}

MemberRef pack_palette_setting(Packer *packer, ManifestSection *section, MemberRef fallback) {
	const ManifestEntry *entry = setting_find(section, "palette");
	return entry ? pack_palette_named(packer, entry->line, entry->value) : fallback;
}

bool pack_find_palette(const Packer *packer, MemberRef palette, int32_t depth, Palette *colors) {
	const PackMember *member = pack_member_numbered(packer, palette);
	if (!member || !member->palette)
		return builtin_palette(palette.number, depth, colors);
	*colors = *member->palette;
	return true;
}

Palette pack_palette_colors(Packer *packer, uint32_t line, MemberRef palette, int32_t depth) {
	Palette colors = { 0 };
	if (!pack_find_palette(packer, palette, depth, &colors))
		manifest_fail(&packer->manifest, line, "the colours of palette %d are not in this movie",
		              palette.number);
	return colors;
}

uint8_t pack_color_index(Packer *packer, ManifestSection *section, const char *key,
                         uint8_t fallback) {
	const ManifestEntry *entry = setting_find(section, key);
	if (!entry || word_is_number(entry->value))
		return (uint8_t)setting_number(section, key, 0, UINT8_MAX, fallback);
	Color color = setting_rgb(section, key, 0);
	Palette palette = pack_palette_colors(packer, entry->line, packer->document.config.palette, 8);
	if (color == palette.colors[INDEX_BLACK]) /* Not one of the unused entries, also black. */
		return INDEX_BLACK;
	ColorLookup *lookup = color_lookup_new(&palette);
	uint8_t index = color_lookup_nearest(lookup, color);
	color_lookup_free(lookup);
	return index;
}

bool pack_exact_color(Packer *packer, ManifestSection *section, const char *key, Color *color) {
	const ManifestEntry *entry = setting_find(section, key);
	bool is_exact = entry && !word_is_number(entry->value) && pack_version(packer) >= 700;
	if (is_exact)
		*color = setting_rgb(section, key, 0);
	return is_exact;
}

/* Stores the key's colours from index `next` on, and returns the index after them. */
static size_t read_colors(ManifestSection *section, const char *key, Palette *palette, size_t next,
                          size_t end) {
	for (const ManifestEntry *entry = NULL; (entry = setting_next(section, key, entry));) {
		Words words = words_split(section->manifest, entry->line, entry->value, " \t,");
		if (words.count > end - next)
			manifest_fail(section->manifest, entry->line, "the palette is full");
		for (size_t i = 0; i < words.count && next < end; i++)
			palette->colors[next++] = word_rgb(section->manifest, entry->line, key, words.items[i]);
		words_free(&words);
	}
	return next;
}

static void read_swatches(Packer *packer, const ManifestEntry *file, Palette *palette) {
	Surface picture = pack_read_png(packer, file);
	int32_t count = picture.width * picture.height;
	if (count > PALETTE_SIZE)
		manifest_fail(&packer->manifest, file->line,
		              "\"%s\" has %d pixels, and a palette %d colours", file->value, count,
		              PALETTE_SIZE);
	else if (count > 0)
		surface_to_colors(&picture, NULL, surface_bounds(&picture), palette->colors,
		                  (size_t)picture.width);
	surface_free(&picture);
}

static bool is_among(Color color, const Color *colors, size_t count) {
	for (size_t i = 0; i < count; i++) {
		if (colors[i] == color)
			return true;
	}
	return false;
}

static void derive(Packer *packer, PackMember *member) {
	Color *colors = member->palette->colors;
	colors[INDEX_WHITE] = COLOR_WHITE;
	size_t fixed = read_colors(member->section, "keep", member->palette, 1, INDEX_BLACK);
	ARRAY(Color) pixels = { 0 };
	for (size_t i = 0; i < packer->members.count; i++) {
		const PackMember *user = &packer->members.items[i];
		if (!user->picture.pixels || user->record.bitmap.depth != 8 ||
		    !member_ref_equal(user->record.bitmap.palette, member->ref))
			continue;
		const Color *picture = surface_row(&user->picture, 0);
		for (size_t p = 0; p < user->picture.pixels->size / sizeof(Color); p++) {
			if (picture[p] != COLOR_BLACK && !is_among(picture[p], colors, fixed))
				ARRAY_PUSH(pixels, picture[p]);
		}
	}
	median_cut(pixels.items, pixels.count, colors + fixed, INDEX_BLACK - fixed);
	free(pixels.items);
}

void pack_prepare_palette(Packer *packer, PackMember *member) {
	member->palette = memory_new(1, sizeof *member->palette);
	for (size_t i = 0; i < PALETTE_SIZE; i++)
		member->palette->colors[i] = COLOR_BLACK;
	const ManifestEntry *file = setting_find(member->section, "file");
	if (file)
		read_swatches(packer, file, member->palette);
	else if (read_colors(member->section, "colors", member->palette, 0, PALETTE_SIZE) == 0)
		derive(packer, member);
}
