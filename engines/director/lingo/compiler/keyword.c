#include "engines/director/lingo/compiler/keyword.h"

#include <stdlib.h>

#include "common/memory.h"

typedef struct {
	const char *word;
	KeywordRole role;
} KeywordRow;

/* By Keyword less one. */
static const KeywordRow keywords[] = {
#define X(word, role) { #word, ROLE_##role },
	KEYWORDS(X)
#undef X
};

static int compare_with_row(const void *key, const void *row) {
	const Bytes *name = key;
	const char *word = ((const KeywordRow *)row)->word;
	for (size_t i = 0; i < name->size; i++) {
		int difference = ascii_lower(name->data[i]) - ascii_lower((uint8_t)word[i]);
		if (difference != 0 || word[i] == '\0')
			return difference < 0 ? -1 : 1;
	}
	return word[name->size] == '\0' ? 0 : -1;
}

Keyword keyword_find(Bytes name) {
	const KeywordRow *row =
	    bsearch(&name, keywords, COUNT_OF(keywords), sizeof *keywords, compare_with_row);
	return row ? (Keyword)(row - keywords + 1) : KEYWORD_NONE;
}

KeywordRole keyword_role(Keyword keyword) {
	return keyword == KEYWORD_NONE ? ROLE_NAME : keywords[keyword - 1].role;
}

bool name_is_among(Bytes name, const char *const *words, size_t count) {
	for (size_t i = 0; i < count; i++) {
		if (ascii_lower(name.size > 0 ? name.data[0] : 0) == ascii_lower((uint8_t)words[i][0]) &&
		    text_is(name, words[i]))
			return true;
	}
	return false;
}
