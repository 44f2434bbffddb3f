#include "backends/files/names.h"

#include "common/encoding.h"
#include "common/language_code.h"
#include "common/utf8.h"

/* An accent and the letter after it often make a valid pair, so it takes a run to tell. */
static bool has_japanese_run(Bytes name) {
	enum { FIRST_KANA = 0x3041, LAST_KANA = 0x30ff, KANA = 3, KANJI = 2, ENOUGH = 6 };
	Decoding decoding = { .encoding = ENCODING_CP932 };
	unsigned run = 0;
	while (name.size > 0 && run < ENOUGH) {
		size_t size = encoding_character_size(ENCODING_CP932, name);
		uint32_t character = decoding_first(&decoding, name);
		bool is_kana = character >= FIRST_KANA && character <= LAST_KANA;
		run = size == 1 ? 0 : run + (is_kana ? KANA : KANJI);
		name = bytes_slice(name, size, SIZE_MAX);
	}
	decoding_end(&decoding);
	return run >= ENOUGH;
}

void name_survey_add(NameSurvey *survey, const char *name) {
	Bytes text = bytes_of_text(name);
	if (utf8_is_valid(text))
		return;
	Buffer converted = { 0 };
	survey->has_other |= !encoding_convert(ENCODING_CP932, ENCODING_UTF8, text, &converted);
	survey->has_japanese |= has_japanese_run(text);
	buffer_free(&converted);
}

bool name_survey_is_japanese(const NameSurvey *survey, const char *language) {
	if (language && *language)
		return language_code_is_japanese(language);
	return survey->has_japanese && !survey->has_other;
}

bool name_is_allowed(Bytes name) {
	return !bytes_equal(name, bytes_slice(bytes_of_text(".."), 0, name.size));
}
