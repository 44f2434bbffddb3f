#include "engines/director/lingo/compiler/lexer.h"

#include "common/text_match.h"

typedef struct {
	const Source *source;
	size_t at;
	uint32_t line;
	TokenList list;
} Lexer;

/* Longer spellings come before their prefixes. */
static const struct {
	uint8_t text[3];
	TokenKind kind;
} punctuation[] = {
	{ ",", TOKEN_COMMA },          { "(", TOKEN_OPEN_PAREN },      { ")", TOKEN_CLOSE_PAREN },
	{ "[", TOKEN_OPEN_BRACKET },   { "]", TOKEN_CLOSE_BRACKET },   { ":", TOKEN_COLON },
	{ "=", TOKEN_EQUAL },          { "..", TOKEN_RANGE },          { ".", TOKEN_DOT },
	{ "+", TOKEN_PLUS },           { "-", TOKEN_MINUS },           { "*", TOKEN_STAR },
	{ "/", TOKEN_SLASH },          { "&&", TOKEN_TWO_AMPERSANDS }, { "&", TOKEN_AMPERSAND },
	{ "<>", TOKEN_NOT_EQUAL },     { "<=", TOKEN_LESS_EQUAL },     { "<", TOKEN_LESS },
	{ ">=", TOKEN_GREATER_EQUAL }, { ">", TOKEN_GREATER },
};

/* The not sign, in either platform's encoding: Director 7 for Windows kept the Mac's byte. */
enum { NOT_SIGN_MAC = 0xC2, NOT_SIGN_WINDOWS = 0xAC, NOT_SIGN_CP932 = 0x81CA };

static uint8_t byte_at(const Lexer *lexer, size_t ahead) {
	Bytes text = lexer->source->text;
	return lexer->at + ahead < text.size ? text.data[lexer->at + ahead] : 0;
}

static bool is_digit(uint8_t byte) {
	return byte >= '0' && byte <= '9';
}

/* The no-break space of text that was pasted from a web page, or Japanese's full-width one. */
static bool odd_space_at(const Lexer *lexer, size_t ahead) {
	static const char spaces[ENCODING_COUNT][3] = { [ENCODING_MAC_ROMAN] = "\xCA",
		                                            [ENCODING_WINDOWS_1252] = "\xA0",
		                                            [ENCODING_CP932] = "\x81\x40",
		                                            [ENCODING_UTF8] = "\xC2\xA0" };
	const Source *source = lexer->source;
	return byte_at(lexer, ahead) >= 0x80 &&
	       bytes_hold_at(source->text, lexer->at + ahead, spaces[source->encoding]);
}

static bool letter_at(const Lexer *lexer, size_t ahead) {
	uint8_t byte = ascii_lower(byte_at(lexer, ahead));
	return (byte >= 'a' && byte <= 'z') || byte == '_' ||
	       (byte >= 0x80 && !odd_space_at(lexer, ahead));
}

static bool at_line_end(const Lexer *lexer) {
	return lexer->at >= lexer->source->text.size || byte_at(lexer, 0) == '\r' ||
	       byte_at(lexer, 0) == '\n';
}

static bool at_comment(const Lexer *lexer) {
	return byte_at(lexer, 0) == '-' && byte_at(lexer, 1) == '-';
}

static void skip_character(Lexer *lexer) {
	const Source *source = lexer->source;
	/* A double-byte character that was cut short must not swallow a quote or a line break. */
	if (byte_at(lexer, 0) < 0x80 || byte_at(lexer, 1) < '@')
		lexer->at++;
	else
		lexer->at += encoding_character_size(source->encoding,
		                                     bytes_slice(source->text, lexer->at, SIZE_MAX));
}

static void skip_blanks(Lexer *lexer) {
	while (!at_line_end(lexer) && (byte_at(lexer, 0) <= ' ' || odd_space_at(lexer, 0)))
		skip_character(lexer);
}

static void skip_line_break(Lexer *lexer) {
	size_t size = source_line_break(lexer->source->text, lexer->at);
	lexer->at += size;
	lexer->line += size > 0;
}

static size_t not_sign_size(const Lexer *lexer) {
	uint8_t first = byte_at(lexer, 0), second = byte_at(lexer, 1);
	if (first == NOT_SIGN_MAC && second == NOT_SIGN_WINDOWS)
		return 2;
	if (lexer->source->encoding == ENCODING_CP932 && (first << 8 | second) == NOT_SIGN_CP932)
		return 2;
	return first == NOT_SIGN_MAC || first == NOT_SIGN_WINDOWS;
}

/* Skips a mark that ends its line, and the line break. In a string or a comment, a backslash is a
 * mark only in the versions that knew it as one, since a DOS path may end the line. */
static bool skip_continuation(Lexer *lexer, bool in_text) {
	size_t size = not_sign_size(lexer), start = lexer->at;
	if (byte_at(lexer, 0) == '\\')
		size = !in_text || lexer->source->version >= VERSION_WITH_BACKSLASH;
	if (size == 0)
		return false;
	lexer->at += size;
	skip_blanks(lexer);
	if (!in_text && at_comment(lexer)) {
		while (!at_line_end(lexer))
			lexer->at++;
	}
	if (!at_line_end(lexer)) {
		lexer->at = start;
		return false;
	}
	skip_line_break(lexer);
	lexer->list.ends_in_continuation = lexer->at >= lexer->source->text.size;
	return true;
}

static bool at_continuation(const Lexer *lexer) {
	Lexer trial = *lexer;
	return skip_continuation(&trial, false);
}

static void skip_space(Lexer *lexer) {
	do
		skip_blanks(lexer);
	while (skip_continuation(lexer, false));
	if (!at_comment(lexer))
		return;
	while (!at_line_end(lexer)) {
		if (!skip_continuation(lexer, true))
			skip_character(lexer);
	}
}

static void skip_name(Lexer *lexer) {
	bool takes_dots = lexer->source->version < VERSION_WITH_DOTS;
	for (;;) {
		uint8_t byte = byte_at(lexer, 0);
		if (!letter_at(lexer, 0) && !is_digit(byte) && !(byte == '.' && takes_dots))
			return;
		if (byte >= 0x80 && at_continuation(lexer))
			return;
		skip_character(lexer);
	}
}

static void skip_digits(Lexer *lexer) {
	while (is_digit(byte_at(lexer, 0)))
		lexer->at++;
}

/* The size of the `e` and sign that start an exponent so far ahead, or 0. */
static size_t exponent_mark_size(const Lexer *lexer, size_t ahead) {
	if (ascii_lower(byte_at(lexer, ahead)) != 'e')
		return 0;
	size_t size = byte_at(lexer, ahead + 1) == '-' || byte_at(lexer, ahead + 1) == '+' ? 2 : 1;
	return is_digit(byte_at(lexer, ahead + size)) ? size : 0;
}

static void skip_number(Lexer *lexer) {
	skip_digits(lexer);
	/* In `1..3` and `5.float` the dot is not the number's. */
	bool dot_is_operator =
	    lexer->source->version >= VERSION_WITH_DOTS &&
	    (byte_at(lexer, 1) == '.' || (letter_at(lexer, 1) && !exponent_mark_size(lexer, 1)));
	if (byte_at(lexer, 0) == '.' && !dot_is_operator) {
		lexer->at++;
		skip_digits(lexer);
	}
	lexer->at += exponent_mark_size(lexer, 0);
	skip_digits(lexer);
}

/* Stops at the closing quote or, lacking one, at the end of the line. `value` may be NULL. */
static void read_text(Lexer *lexer, bool is_quoted, Buffer *value) {
	size_t start = lexer->at;
	for (;;) {
		size_t end = lexer->at;
		bool is_over = at_line_end(lexer) || (is_quoted && byte_at(lexer, 0) == '"');
		if (!is_over && !skip_continuation(lexer, true)) {
			skip_character(lexer);
			continue;
		}
		if (value)
			buffer_append(value, bytes_slice(lexer->source->text, start, end - start));
		if (is_over)
			return;
		start = lexer->at;
	}
}

void lexer_string_value(const Source *source, const Token *token, Buffer *out) {
	read_text(&(Lexer){ .source = source, .at = token->offset + 1 }, true, out);
}

void lexer_rest_of_line(const Source *source, size_t offset, Buffer *out) {
	read_text(&(Lexer){ .source = source, .at = offset }, false, out);
}

static TokenKind read_punctuation(Lexer *lexer) {
	for (size_t i = 0; i < COUNT_OF(punctuation); i++) {
		const uint8_t *text = punctuation[i].text;
		if (byte_at(lexer, 0) == text[0] && (!text[1] || byte_at(lexer, 1) == text[1])) {
			lexer->at += text[1] ? 2 : 1;
			return punctuation[i].kind;
		}
	}
	lexer->at++;
	return TOKEN_INVALID;
}

static void read_token(Lexer *lexer, Token *token) {
	uint8_t first = byte_at(lexer, 0), second = byte_at(lexer, 1);
	size_t start = lexer->at;
	if (at_line_end(lexer)) {
		token->kind = start < lexer->source->text.size ? TOKEN_END_OF_LINE : TOKEN_END_OF_SOURCE;
		skip_line_break(lexer);
	} else if (letter_at(lexer, 0)) {
		token->kind = TOKEN_NAME;
		skip_name(lexer);
	} else if (is_digit(first) || (first == '.' && is_digit(second))) {
		token->kind = TOKEN_NUMBER;
		skip_number(lexer);
	} else if (first == '#' && (letter_at(lexer, 1) || is_digit(second))) {
		token->kind = TOKEN_SYMBOL;
		start = ++lexer->at;
		skip_name(lexer);
	} else if (first == '"') {
		token->kind = TOKEN_STRING;
		start = ++lexer->at;
		read_text(lexer, true, NULL);
	} else {
		token->kind = read_punctuation(lexer);
	}
	token->text = bytes_slice(lexer->source->text, start, lexer->at - start);
	if (token->kind == TOKEN_STRING && !at_line_end(lexer))
		lexer->at++;
	if (token->kind == TOKEN_NAME)
		token->keyword = keyword_find(token->text);
}

static void count_later_ofs(TokenList *list) {
	uint32_t count = 0;
	for (size_t i = list->tokens.count; i-- > 0;) {
		Token *token = &list->tokens.items[i];
		if (token->kind == TOKEN_END_OF_LINE || token->keyword == KEYWORD_THEN)
			count = 0;
		token->later_ofs = count;
		count += token->keyword == KEYWORD_OF;
	}
}

TokenList lexer_scan(const Source *source) {
	Lexer lexer = { .source = source, .at = source_start(source->text), .line = 1 };
	Token token;
	do {
		size_t before = lexer.at;
		skip_space(&lexer);
		token = (Token){ .offset = (uint32_t)lexer.at,
			             .line = lexer.line,
			             .after_space = lexer.at > before };
		read_token(&lexer, &token);
		if (token.keyword == KEYWORD_ENDIF) {
			token.keyword = KEYWORD_END;
			ARRAY_PUSH(lexer.list.tokens, token);
			token.keyword = KEYWORD_IF;
		}
		ARRAY_PUSH(lexer.list.tokens, token);
	} while (token.kind != TOKEN_END_OF_SOURCE);
	count_later_ofs(&lexer.list);
	return lexer.list;
}
