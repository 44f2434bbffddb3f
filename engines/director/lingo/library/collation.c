#include "engines/director/lingo/library/collation.h"

#include "engines/director/lingo/library/characters.h"

/* An order lists its families, with a space after each. Control characters that it leaves out come
 * first and other characters last, by their codes. All four were measured by comparing every pair
 * of characters in the original. */
static const char MAC_ORDER[] =
    " \312 ! \"\307\310\322\323 # $ % & '\324\325 ( ) * + , - . / 0 1 2 3 4 5 6 7 8 9 : ; < = > ? "
    "@ A\347\313\345\200\314\201a\207\210\211\212\213\214 \256\276 Bb C\202c\215 Dd "
    "E\203\351\346\350e\216\217\220\221 Ff \336 \337 Gg Hh I\352\355\353\354i\365\222\223\224\225 "
    "Jj Kk Ll Mm N\204n\226 O\356\361\357\205\315\257o\227\230\231\232\233\277 \316\317 Pp Qq Rr "
    "Ss \247 Tt U\362\364\363\206u\234\235\236\237 Vv Ww Xx Yy\330\331 Zz ";

static const char WINDOWS_4_ORDER[] =
    " \240 ! \"\253\273 # $ % & '\221\222 ( ) * + , - . / 0 1 2 3 4 5 6 7 8 9 : ; < = > ? @ "
    "A\301\300\302\304\303\305\306a\341\340\342\344\343\345\346 Bb C\307c\347 D\320d\360 "
    "E\311\310\312\313e\351\350\352\353 Ff Gg Hh I\315\314\316\317i\355\354\356\357 Jj Kk Ll Mm "
    "N\321n\361 O\323\322\324\326\325\330\214o\363\362\364\366\365\370\234 Pp Qq Rr S\212s\232\337 "
    "Tt U\332\331\333\334u\372\371\373\374 Vv Ww Xx Y\335\237y\375\377 Zz [ \\ ] ^ _ ` { | } ~ "
    "\177 \200 \201 \202 \203 \204 \205 \206 \207 \210 \211 \213 \215 \216 \217 \220 \223 \224 "
    "\225 \226 \227 \230 \231 \233 \235 \236 \241 \242 \243 \244 \245 \246 \247 \250 \251 \252 "
    "\254 \255 \256 \257 \260 \261 \262 \263 \264 \265 \266 \267 \270 \271 \272 \274 \275 \276 "
    "\277 \327 \336\376 ";

static const char WINDOWS_6_ORDER[] =
    "\177 \201 \215 \217 \220 \235 ' - \255 \226 \227   \240 \t \n \v \f \r ! \" # $ % & ( ) * , . "
    "/ : ; ? @ [ \\ ] ^ \210 _ ` { | } ~ \241 \246 \250 \257 \264 \270 \277 \230 \221 \222 \202 "
    "\223 \224 \204 \213 \233 + < = > \261 \253 \273 \327 \367 \242 \243 \244 \245 \247 \251 \254 "
    "\256 \260 \265 \266 \267 \206 \207 \225 \205 \211 \200 0 \274 \275 \276 1 \271 2 \262 3 \263 "
    "4 5 6 7 8 9 aA\252\341\301\340\300\342\302\344\304\343\303\345\305\346\306 bB cC\347\307 "
    "dD\360\320 eE\351\311\350\310\352\312\353\313 fF \203 gG hH "
    "iI\355\315\354\314\356\316\357\317 jJ kK lL mM nN\361\321 "
    "oO\272\363\323\362\322\364\324\366\326\365\325\370\330\234\214 pP qQ rR sS\232\212\337 tT "
    "\376\336 \231 uU\372\332\371\331\373\333\374\334 vV wW xX yY\375\335\377\237 zZ \236\216 ";

/* Above ASCII this is the Cyrillic alphabet, so the measurement shows its machine's code page.
 * Later versions therefore go back to the Western order of 6. */
static const char WINDOWS_7_ORDER[] =
    "\177 ' - \226 \227   \240 \t \n \v \f \r ! \" # $ % & ( ) * , . / : ; ? @ [ \\ ] ^ _ ` { | } "
    "~ \246 \221 \222 \202 \223 \224 \204 \213 \233 \244 \210 + < = > \261 \253 \273 \247 \251 "
    "\254 \256 \260 \265 \266 \267 \205 \206 \207 \225 \211 \230 0 1 2 3 4 5 6 7 8 9 aA bB cC dD "
    "eE fF gG hH iI jJ kK lL mM nN \271 oO pP qQ rR sS tT \231 uU vV wW xX yY zZ \340\300 \341\301 "
    "\342\302 \343\303 \203\201 \264\245 \344\304 \220\200 \345\305 \270\250 \272\252 \346\306 "
    "\347\307 \276\275 \350\310 \351\311 \263\262 \277\257 \274\243 \352\312 \235\215 \353\313 "
    "\232\212 \354\314 \355\315 \234\214 \356\316 \357\317 \360\320 \361\321 \362\322 \236\216 "
    "\363\323 \242\241 \364\324 \365\325 \366\326 \367\327 \237\217 \370\330 \371\331 \372\332 "
    "\373\333 \374\334 \375\335 \376\336 \377\337 ";

/* Each character of a run equals the one as far along the run that starts at `to`. */
typedef struct {
	uint16_t first, last, to;
} FoldRun;

/* Case alone is ignored, but the original pairs 0xF1 to 0xF4 with the wrong capitals. */
static const FoldRun WINDOWS_5_FOLDS[] = {
	{ 'a', 'z', 'A' },    { 0x9A, 0x9A, 0x8A }, { 0x9C, 0x9C, 0x8C }, { 0xE0, 0xF0, 0xC0 },
	{ 0xF1, 0xF1, 0x98 }, { 0xF2, 0xF2, 0x8C }, { 0xF3, 0xF3, 0x9E }, { 0xF4, 0xF4, 0x9D },
	{ 0xF5, 0xF6, 0xD5 }, { 0xF8, 0xFE, 0xD8 }, { 0xFF, 0xFF, 0x9F }, { 0 },
};

/* Half-width kana equal their small forms. */
static const FoldRun JAPANESE_FOLDS[] = {
	{ 'a', 'z', 'A' }, { 0xB1, 0xB5, 0xA7 }, { 0xC2, 0xC2, 0xAF }, { 0xD4, 0xD6, 0xAC }, { 0 },
};

/* Latin-1, Greek and Cyrillic. */
static const FoldRun UNICODE_FOLDS[] = {
	{ 'a', 'z', 'A' },
	{ 0xE0, 0xF6, 0xC0 },
	{ 0xF8, 0xFE, 0xD8 },
	{ 0x3B1, 0x3C9, 0x391 },
	{ 0x430, 0x44F, 0x410 },
	{ 0x450, 0x45F, 0x400 },
	{ 0 },
};

typedef struct {
	Encoding encoding;
	Version since;
	const char *order;
	const FoldRun *folds;  /* NULL where all of a family are equal. */
	uint8_t twin, twin_of; /* The one pair that the order cannot tell apart. */
} Alphabet;

/* Newest first. */
static const Alphabet ALPHABETS[] = {
	{ ENCODING_UTF8, 0, WINDOWS_6_ORDER, UNICODE_FOLDS, 0, 0 },
	{ ENCODING_CP932, 0, WINDOWS_4_ORDER, JAPANESE_FOLDS, 0, 0 },
	{ ENCODING_WINDOWS_1252, 800, WINDOWS_6_ORDER, WINDOWS_5_FOLDS, 0, 0 },
	{ ENCODING_WINDOWS_1252, 700, WINDOWS_7_ORDER, WINDOWS_5_FOLDS, 0xAD, 0 },
	{ ENCODING_WINDOWS_1252, 600, WINDOWS_6_ORDER, WINDOWS_5_FOLDS, 0, 0 },
	{ ENCODING_WINDOWS_1252, 500, WINDOWS_4_ORDER, WINDOWS_5_FOLDS, 0, 0 },
	{ ENCODING_WINDOWS_1252, 0, WINDOWS_4_ORDER, NULL, 0, 0 },
	{ ENCODING_MAC_ROMAN, 0, MAC_ORDER, NULL, 0xF5, 'i' },
};

typedef struct {
	Collation *collation;
	bool placed[BYTE_VALUES];
	unsigned families, ranks;
} Placing;

static void place(Placing *placing, uint8_t byte) {
	placing->placed[byte] = true;
	placing->collation->family[byte] = (uint8_t)placing->families;
	placing->collation->rank[byte] = (uint8_t)placing->ranks++;
}

static void place_unlisted(Placing *placing, const char *order, unsigned end) {
	for (unsigned byte = 0; byte < end; byte++) {
		if (placing->placed[byte] || (byte && strchr(order, (int)byte)))
			continue;
		place(placing, (uint8_t)byte);
		placing->families++;
	}
}

static void place_all(Collation *collation, const char *order) {
	Placing placing = { .collation = collation };
	place_unlisted(&placing, order, ' ');
	for (const char *at = order; *at; at++, placing.families++) {
		do { /* A family's first member may be the space itself. */
			if (collation->encoding != ENCODING_CP932 || (uint8_t)*at < 0x80)
				place(&placing, (uint8_t)*at);
		} while (*++at != ' ');
	}
	if (collation->encoding != ENCODING_CP932) {
		place_unlisted(&placing, "", BYTE_VALUES);
		return;
	}
	for (unsigned byte = 0x80; byte < BYTE_VALUES; byte++)
		collation->family[byte] = collation->rank[byte] = (uint8_t)byte;
}

static uint32_t fold_by_runs(const FoldRun *runs, uint32_t code) {
	for (; runs->first; runs++) {
		if (code >= runs->first && code <= runs->last)
			return runs->to + (code - runs->first);
	}
	return code;
}

static void link_equals(Collation *collation) {
	uint8_t last[BYTE_VALUES] = { 0 };
	for (unsigned byte = 0; byte < BYTE_VALUES; byte++)
		last[collation->fold[byte]] = (uint8_t)byte;
	for (unsigned byte = 0; byte < BYTE_VALUES; byte++) {
		collation->next_equal[byte] = last[collation->fold[byte]];
		last[collation->fold[byte]] = (uint8_t)byte;
	}
}

void collation_init(Collation *collation, Version version, Encoding encoding) {
	const Alphabet *alphabet = ALPHABETS;
	while (alphabet->encoding != encoding || alphabet->since > version)
		alphabet++;
	collation->encoding = encoding;
	place_all(collation, alphabet->order);
	collation->family[alphabet->twin] = collation->family[alphabet->twin_of];
	collation->rank[alphabet->twin] = collation->rank[alphabet->twin_of];
	for (unsigned byte = 0; byte < BYTE_VALUES; byte++) {
		collation->fold[byte] = alphabet->folds ? (uint8_t)fold_by_runs(alphabet->folds, byte)
		                                        : collation->family[byte];
	}
	link_equals(collation);
}

static inline uint32_t take_character(const Collation *collation, Bytes *text) {
	size_t size = 1;
	uint32_t code = text->data[0];
	if (code >= 0x80 && encoding_is_multibyte(collation->encoding)) {
		size = encoding_character_size(collation->encoding, *text);
		code = character_code(collation->encoding, (Bytes){ text->data, size });
	}
	text->data += size;
	text->size -= size;
	return code;
}

/* Beyond the tables, a character stands for itself or its capital. */
static inline uint32_t look_up(const Collation *collation, const uint8_t *table, uint32_t code) {
	if (code < BYTE_VALUES)
		return table[code];
	return collation->encoding == ENCODING_UTF8 ? fold_by_runs(UNICODE_FOLDS, code) : code;
}

static inline bool bytes_start(const Collation *collation, const uint8_t *text, Bytes start) {
	for (size_t i = 0; i < start.size; i++) {
		if (collation->fold[text[i]] != collation->fold[start.data[i]])
			return false;
	}
	return true;
}

bool collation_starts(const Collation *collation, Bytes text, Bytes start) {
	if (start.size > text.size)
		return false;
	if (!encoding_is_multibyte(collation->encoding))
		return bytes_start(collation, text.data, start);
	while (text.size && start.size) {
		uint32_t a = take_character(collation, &text), b = take_character(collation, &start);
		if (a != b &&
		    look_up(collation, collation->fold, a) != look_up(collation, collation->fold, b))
			return false;
	}
	return start.size == 0;
}

bool collation_equal(const Collation *collation, Bytes a, Bytes b) {
	return a.size == b.size && collation_starts(collation, a, b);
}

int collation_compare(const Collation *collation, Bytes a, Bytes b) {
	int by_rank = 0;
	while (a.size && b.size) {
		uint32_t x = take_character(collation, &a), y = take_character(collation, &b);
		if (x == y)
			continue;
		uint32_t x_family = look_up(collation, collation->family, x);
		uint32_t y_family = look_up(collation, collation->family, y);
		if (x_family != y_family)
			return x_family < y_family ? -1 : 1;
		if (by_rank == 0 && x < BYTE_VALUES)
			by_rank = collation->rank[x] - collation->rank[y];
	}
	return a.size ? 1 : b.size ? -1 : by_rank;
}

/* The first byte from `at` up to `end` that equals this one, or else `end`. */
static const uint8_t *find_equal(const Collation *collation, const uint8_t *at, const uint8_t *end,
                                 uint8_t byte) {
	uint8_t equal = byte;
	do {
		const uint8_t *found = memchr(at, equal, (size_t)(end - at));
		end = found ? found : end;
		equal = collation->next_equal[equal];
	} while (equal != byte);
	return end;
}

/* It looks a stretch at a time, or a capital that the text lacks would be sought to its end for
 * each small letter that is found. */
static bool find_bytes(const Collation *collation, Bytes text, Bytes wanted, size_t *offset) {
	enum { STRETCH = 256 };
	const uint8_t *at = text.data, *last = at + (text.size - wanted.size);
	while (at <= last) {
		const uint8_t *end = last - at < STRETCH ? last + 1 : at + STRETCH;
		at = find_equal(collation, at, end, wanted.data[0]);
		if (at == end)
			continue;
		if (bytes_start(collation, at, wanted)) {
			*offset = (size_t)(at - text.data);
			return true;
		}
		at++;
	}
	return false;
}

static uint32_t take_folded(const Collation *collation, Bytes *text) {
	return look_up(collation, collation->fold, take_character(collation, text));
}

/* A hash rolls along the text, or a long near miss at every place would take hours. */
static bool find_long(const Collation *collation, Bytes text, Bytes wanted, size_t *offset) {
	enum { BASE = 1000003 };
	uint64_t sought = 0, seen = 0, leaving = 1;
	Bytes ahead = text;
	for (Bytes rest = wanted; rest.size > 0; leaving *= BASE) {
		if (ahead.size == 0)
			return false;
		sought = sought * BASE + take_folded(collation, &rest);
		seen = seen * BASE + take_folded(collation, &ahead);
	}
	Bytes place = text;
	while (seen != sought || !collation_starts(collation, place, wanted)) {
		if (ahead.size == 0)
			return false;
		seen = seen * BASE + take_folded(collation, &ahead);
		seen -= leaving * take_folded(collation, &place);
	}
	*offset = text.size - place.size;
	return true;
}

bool collation_find(const Collation *collation, Bytes text, Bytes wanted, size_t *offset) {
	*offset = 0;
	if (wanted.size == 0 || wanted.size > text.size)
		return wanted.size == 0;
	enum { LONG_SIZE = 128 };
	if (wanted.size > LONG_SIZE)
		return find_long(collation, text, wanted, offset);
	if (!encoding_is_multibyte(collation->encoding))
		return find_bytes(collation, text, wanted, offset);
	Bytes tail = wanted;
	uint32_t head = take_folded(collation, &tail);
	for (Bytes rest = text; rest.size >= wanted.size;) {
		size_t at = text.size - rest.size;
		if (take_folded(collation, &rest) == head && collation_starts(collation, rest, tail)) {
			*offset = at;
			return true;
		}
	}
	return false;
}
