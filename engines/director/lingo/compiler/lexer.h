/* Source text to tokens. It never fails: what it cannot read becomes TOKEN_INVALID, because junk
 * after a statement is no error. */
#ifndef DIRECTOR_LINGO_COMPILER_LEXER_H
#define DIRECTOR_LINGO_COMPILER_LEXER_H

#include "engines/director/lingo/compiler/keyword.h"
#include "engines/director/lingo/compiler/source.h"

typedef enum {
	TOKEN_END_OF_SOURCE,
	TOKEN_END_OF_LINE,
	TOKEN_INVALID,
	TOKEN_NAME,
	TOKEN_SYMBOL,
	TOKEN_STRING,
	TOKEN_NUMBER,
	TOKEN_OPEN_PAREN,
	TOKEN_CLOSE_PAREN,
	TOKEN_OPEN_BRACKET,
	TOKEN_CLOSE_BRACKET,
	TOKEN_COMMA,
	TOKEN_COLON,
	TOKEN_DOT,
	TOKEN_RANGE,
	TOKEN_PLUS,
	TOKEN_MINUS,
	TOKEN_STAR,
	TOKEN_SLASH,
	TOKEN_AMPERSAND,
	TOKEN_TWO_AMPERSANDS,
	TOKEN_EQUAL,
	TOKEN_NOT_EQUAL,
	TOKEN_LESS,
	TOKEN_LESS_EQUAL,
	TOKEN_GREATER,
	TOKEN_GREATER_EQUAL,
} TokenKind;

typedef struct {
	TokenKind kind;
	Keyword keyword; /* For a name. */
	Bytes text;      /* Without a symbol's # and a string's quotes. */
	uint32_t offset, line;
	bool after_space;
	/* How many times `of` comes later in the line, which decides what an earlier word means. */
	uint32_t later_ofs;
} Token;

typedef struct {
	ARRAY(Token) tokens; /* The last is TOKEN_END_OF_SOURCE. */
	bool ends_in_continuation;
} TokenList;

/* The caller frees tokens.items. */
TokenList lexer_scan(const Source *source);
/* Appends a string token's characters, leaving out continuation marks and their line breaks. */
void lexer_string_value(const Source *source, const Token *token, Buffer *out);
/* The same for all from `offset` to the end of its line. */
void lexer_rest_of_line(const Source *source, size_t offset, Buffer *out);

#endif
