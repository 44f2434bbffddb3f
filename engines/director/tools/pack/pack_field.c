#include <stdlib.h>

#include "engines/director/format/members/styled_text.h"
#include "engines/director/tools/pack/packer.h"

enum {
	DEFAULT_WIDTH = 200,
	DEFAULT_FONT_SIZE = 12,
	FIRST_FONT_ID = 0x400, /* Clear of the Mac's standard numbers. */
};

static uint16_t font_id(Packer *packer, uint32_t line, Bytes utf8) {
	const MovieConfig *config = &packer->document.config;
	Buffer encoded = { 0 };
	manifest_encode(&packer->manifest, line, utf8, config_encoding(config), &encoded);
	Blob *name = blob_from_buffer(&encoded);
	for (size_t i = 0; i < packer->fonts.count; i++) {
		if (bytes_equal_ignoring_case(packer->fonts.items[i].name, blob_bytes(name))) {
			blob_release(name);
			return packer->fonts.items[i].id;
		}
	}
	uint16_t id = (uint16_t)(FIRST_FONT_ID + packer->fonts.count);
	ARRAY_PUSH(packer->font_names, name);
	ARRAY_PUSH(packer->fonts, (FontRecord){ id, config->platform, blob_bytes(name) });
	return id;
}

uint16_t pack_usual_font(Packer *packer, uint32_t line) {
	static const char *const names[PLATFORM_COUNT][2] = {
		[PLATFORM_MAC] = { "Geneva", "Osaka" },
		[PLATFORM_WINDOWS] = { "Arial", "ＭＳ ゴシック" },
	};
	const MovieConfig *config = &packer->document.config;
	return font_id(packer, line, bytes_of_text(names[config->platform][config->is_japanese]));
}

static uint8_t read_face(Manifest *manifest, const ManifestEntry *entry) {
	Words words = words_split(manifest, entry->line, entry->value, " \t,");
	unsigned face = 0;
	for (size_t i = 0; i < words.count; i++)
		face |= 1U << word_choice(manifest, entry->line, "style", words.items[i], pack_faces);
	words_free(&words);
	return (uint8_t)(face >> 1);
}

/* What the section does not set stays as in `style`, which is zeroed for a field's first run. */
static StyleRecord read_style(Packer *packer, ManifestSection *section, StyleRecord style) {
	const ManifestEntry *font = setting_find(section, "font"),
	                    *face = setting_find(section, "style");
	if (font)
		style.font_id = font_id(packer, font->line, bytes_of_text(font->value));
	else if (!style.font_id)
		style.font_id = pack_usual_font(packer, section->line);
	if (face)
		style.face = read_face(&packer->manifest, face);
	int32_t size = setting_number(section, "font-size", 0, UINT16_MAX,
	                              style.size ? style.size : DEFAULT_FONT_SIZE);
	int32_t height =
	    size == style.size ? style.line_height : int_min((size * 4 + 2) / 3, INT16_MAX);
	style.size = (uint16_t)size;
	style.line_height =
	    (int16_t)setting_number(section, "line-height", INT16_MIN, INT16_MAX, height);
	style.ascent = (int16_t)setting_number(section, "ascent", INT16_MIN, INT16_MAX,
	                                       int_min(size, style.line_height));
	style.color = setting_rgb(section, "color", style.color);
	return style;
}

static void add_run(Packer *packer, const ManifestEntry *entry, StyledTextRecord *text) {
	Manifest *manifest = &packer->manifest;
	Words words = words_split(manifest, entry->line, entry->value, " \t");
	ManifestSection options = words_as_options(manifest, entry->line, &words, 1);
	StyleRecord last = text->runs.items[text->runs.count - 1];
	StyleRecord run = read_style(packer, &options, last);
	int32_t first = word_number(manifest, entry->line, "run", words.count ? words.items[0] : "",
	                            (int32_t)last.start + 1, int_max((int32_t)text->text.size, 1));
	run.start = (uint32_t)first - 1;
	if (run.start == last.start)
		text->runs.count--;
	ARRAY_PUSH(text->runs, run);
	setting_check_all_known(&options);
	manifest_section_free(&options);
	words_free(&words);
}

/* Without fonts this cannot know where lines wrap; a player lays the text out again. */
static int32_t height_of_lines(const StyledTextRecord *text) {
	int32_t height = 0, tallest = 0;
	for (size_t i = 0, run = 0; i <= text->text.size && height < PACK_COORDINATE_LIMIT; i++) {
		if (run + 1 < text->runs.count && text->runs.items[run + 1].start == i)
			run++;
		tallest = int_max(tallest, text->runs.items[run].line_height);
		if (i == text->text.size || text->text.data[i] == '\r') {
			height += tallest;
			tallest = 0;
		}
	}
	return height;
}

static uint8_t read_pixels(ManifestSection *section, const char *key) {
	return (uint8_t)setting_number(section, key, 0, UINT8_MAX, 0);
}

static void read_box(ManifestSection *section, int32_t text_height, MemberRecord *record) {
	FieldRecord *field = &record->field;
	field->border = read_pixels(section, "border");
	field->margin = read_pixels(section, "margin");
	field->box_shadow = read_pixels(section, "box-shadow");
	field->text_shadow = read_pixels(section, "text-shadow");
	field->box = (FieldBoxType)setting_choice(section, "box", pack_boxes, FIELD_ADJUST);
	field->alignment =
	    (FieldAlignment)setting_choice(section, "align", pack_alignments, FIELD_LEFT);
	field->background = setting_rgb(section, "background", field->background);
	field->scroll_top = (int16_t)setting_number(section, "scroll", 0, PACK_COORDINATE_LIMIT, 0);
	field->editable = setting_switch(section, "editable", false);
	field->auto_tab = setting_switch(section, "auto-tab", false);
	field->word_wrap = setting_switch(section, "wrap", true);
	if (record->type == MEMBER_BUTTON)
		field->button = (ButtonKind)setting_choice(section, "kind", pack_buttons, BUTTON_KIND_PUSH);
	Point size = setting_pair(section, "size", 0, PACK_COORDINATE_LIMIT,
	                          (Point){ DEFAULT_WIDTH, text_height });
	field->box_height = (int16_t)size.y;
	int32_t usual = field->box == FIELD_ADJUST ? size.y : text_height;
	Point heights =
	    setting_pair(section, "text-height", INT16_MIN, INT16_MAX, (Point){ usual, usual });
	field->text_height = (int16_t)heights.x;
	record->rect = (Rect){ 0, 0, size.x, heights.y };
}

void pack_field(Packer *packer, PackMember *member, Buffer *media) {
	ManifestSection *section = member->section;
	Buffer characters = { 0 };
	setting_lines(section, "file", "text", config_encoding(&packer->document.config), &characters);
	StyledTextRecord text = { .text = buffer_bytes(&characters) };
	ARRAY_PUSH(text.runs,
	           read_style(packer, section, (StyleRecord){ .color = color_rgb(0, 0, 0) }));
	for (const ManifestEntry *run = NULL; (run = setting_next(section, "run", run));)
		add_run(packer, run, &text);
	read_box(section, height_of_lines(&text), &member->record);
	styled_text_encode(&text, media);
	free(text.runs.items);
	buffer_free(&characters);
}
