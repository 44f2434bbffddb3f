#include "common/language_code.h"

#include "common/memory.h"
#include "common/text_match.h"

bool language_code_is_japanese(const char *code) {
	static const char *const spellings[] = { "ja", "jp", "jpn", "japanese" };
	Bytes language = bytes_slice(bytes_of_text(code), 0, strcspn(code, "_-."));
	for (size_t i = 0; i < COUNT_OF(spellings); i++) {
		if (text_is(language, spellings[i]))
			return true;
	}
	return false;
}
