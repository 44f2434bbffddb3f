/* Tokens to a syntax tree, by recursive descent without backtracking. After an error the parser
 * sees only the end of the source, so every function still returns a node and every loop ends. */
#ifndef DIRECTOR_LINGO_COMPILER_PARSER_H
#define DIRECTOR_LINGO_COMPILER_PARSER_H

#include "engines/director/lingo/compiler/syntax.h"

typedef struct {
	Source *source;
	NodePool *pool;
	const Token *at, *end; /* `end` is the TOKEN_END_OF_SOURCE. */
	unsigned depth;
	/* Chunk expressions, inside the innermost brackets, that still wait for their `of`. */
	unsigned open_chunks;
	/* One-line `if` statements in this handler, each of which excuses a later `end if`. */
	unsigned optional_end_ifs;
	bool in_factory;
	bool needs_handler_end;
} Parser;

/* parser.c: the cursor. */

static inline const Token *parser_peek(const Parser *parser, size_t ahead) {
	return ahead < (size_t)(parser->end - parser->at) ? parser->at + ahead : parser->end;
}

static inline bool token_ends_line(const Token *token) {
	return token->kind == TOKEN_END_OF_LINE || token->kind == TOKEN_END_OF_SOURCE;
}

static inline bool token_opens(const Token *token) {
	return token->kind == TOKEN_OPEN_PAREN || token->kind == TOKEN_OPEN_BRACKET;
}

static inline bool token_closes(const Token *token) {
	return token->kind == TOKEN_CLOSE_PAREN || token->kind == TOKEN_CLOSE_BRACKET;
}

/* The end of the line, or the `else` or `end if` of a one-line `if`. */
bool token_ends_statement(const Token *token);
/* Whether an operand that the grammar does not insist on starts here. */
bool token_starts_operand(const Token *token);
/* The token after this one and, if it opens a bracket, after all that the bracket holds. */
const Token *token_after_group(const Token *token);

const Token *parser_next(Parser *parser);
bool parser_accept(Parser *parser, TokenKind kind);
bool parser_accept_word(Parser *parser, Keyword keyword);
/* Each fails with "`what` expected". */
void parser_expected(Parser *parser, const char *what);
void parser_expect(Parser *parser, TokenKind kind, const char *what);
void parser_expect_word(Parser *parser, Keyword keyword, const char *what);
/* False, with an error, past COMPILE_MOST_NESTING. Pair a success with parser_leave(). */
bool parser_enter(Parser *parser);
void parser_leave(Parser *parser);
/* A node that starts at the current token; the second also moves past that token. */
Node *parser_node(Parser *parser, NodeKind kind);
Node *parser_take(Parser *parser, NodeKind kind);
/* Takes a name of any spelling. */
Node *parser_take_name(Parser *parser, NodeKind kind);

/* parse_expression.c */

Node *parse_expression(Parser *parser);
/* Carries on from a first operand, but stops before a comparison, so that `=` can follow. */
Node *parse_concatenation(Parser *parser, Node *first);
/* One operand with its prefixes and suffixes, but no operator between two. */
Node *parse_operand(Parser *parser);
/* Adds expressions for as long as they come, with or without commas. */
void parse_arguments(Parser *parser, NodeList *arguments);
void parse_parenthesized_arguments(Parser *parser, NodeList *arguments);

/* parse_reference.c */

/* `the ...`, a chunk or an object, or NULL where none starts. */
Node *parse_reference(Parser *parser);
/* What a statement changes. An object's number may be a sum: `set the ink of sprite n + 1 to 0`. */
Node *parse_target(Parser *parser);

/* parse_command.c */

/* A statement that holds no others. */
Node *parse_command(Parser *parser);
/* Names for as long as they come, with or without commas. */
void parse_names(Parser *parser, NodeList *names);

/* parse_block.c */

/* Statements, handlers and factories in the order of the source. */
NodeList parse_script(Parser *parser);

#endif
