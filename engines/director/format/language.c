#include "engines/director/format/language.h"

#include <stdlib.h>

/* Parts of the names of the fonts that came with KanjiTalk and Japanese Windows, in UTF-8. */
static const char *const japanese_font_marks[] = {
	"Osaka", "MS Gothic", "MS PGothic", "MS UI Gothic", "Mincho",   "ＭＳ",
	"明朝",  "ゴシック",  "ｺﾞｼｯｸ",      "平成",         "ヒラギノ", "メイリオ",
};

bool language_font_is_japanese(const FontRecord *font) {
	if (font->platform == PLATFORM_MAC && font->id >= FIRST_JAPANESE_FONT_ID &&
	    font->id <= LAST_JAPANESE_FONT_ID)
		return true;
	char *name = encoding_to_utf8(ENCODING_CP932, font->name);
	bool is_japanese = false;
	for (size_t i = 0; i < COUNT_OF(japanese_font_marks); i++)
		is_japanese |= strstr(name, japanese_font_marks[i]) != NULL;
	free(name);
	return is_japanese;
}

bool language_is_japanese(Container *container, Platform platform) {
	FontMap map = { .platform = platform };
	font_map_list_all(container, &map);
	bool is_japanese = false;
	for (size_t i = 0; i < map.fonts.count && !is_japanese; i++)
		is_japanese = language_font_is_japanese(&map.fonts.items[i]);
	font_map_free(&map);
	return is_japanese;
}
