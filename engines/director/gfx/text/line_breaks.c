/* Latin text breaks after a blank or a hyphen. Japanese breaks anywhere, but for the rules of
 * kinsoku shori (JIS X 4051), which keep punctuation with its word. */
#include "engines/director/gfx/text/line_breaks.h"

#include <uchar.h>

enum { FIRST_IDEOGRAPHIC = 0x3000 };

static const char32_t never_first[] =
    U"、。，．・：；？！゛゜ヽヾゝゞ々ー’”）〕］｝〉》」』】…‥　"
    U"ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ｡｣､･ｧｨｩｪｫｬｭｮｯｰﾞﾟ,.:;?!)]}";
static const char32_t never_last[] = U"‘“（〔［｛〈《「『【｢([{";

static bool is_among(uint32_t character, const char32_t *set) {
	while (*set && *set != character)
		set++;
	return *set != 0;
}

bool line_may_break_between(uint32_t before, uint32_t after) {
	if (before <= ' ' || before == '-')
		return true;
	return (before >= FIRST_IDEOGRAPHIC || after >= FIRST_IDEOGRAPHIC) &&
	       !is_among(after, never_first) && !is_among(before, never_last);
}
