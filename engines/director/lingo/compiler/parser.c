#include "engines/director/lingo/compiler/parser.h"

bool token_ends_statement(const Token *token) {
	return token_ends_line(token) || token->keyword == KEYWORD_ELSE ||
	       (token->keyword == KEYWORD_END && token[1].keyword == KEYWORD_IF);
}

bool token_starts_operand(const Token *token) {
	switch (token->kind) {
	case TOKEN_NAME:
		return keyword_role(token->keyword) == ROLE_NAME;
	case TOKEN_MINUS: /* `item -1 of x` has an operand, but `item - 1` and `item-1` subtract. */
		return token->after_space && !token[1].after_space;
	case TOKEN_SYMBOL:
	case TOKEN_STRING:
	case TOKEN_NUMBER:
	case TOKEN_OPEN_PAREN:
		return true;
	case TOKEN_OPEN_BRACKET:
		return token->after_space;
	default:
		return false;
	}
}

const Token *token_after_group(const Token *token) {
	size_t depth = 0;
	while (!token_ends_line(token)) {
		if (token_opens(token))
			depth++;
		else if (depth && token_closes(token))
			depth--;
		token++;
		if (depth == 0)
			break;
	}
	return token;
}

const Token *parser_next(Parser *parser) {
	return parser->at < parser->end ? parser->at++ : parser->end;
}

bool parser_accept(Parser *parser, TokenKind kind) {
	bool is_here = parser->at->kind == kind;
	if (is_here)
		parser_next(parser);
	return is_here;
}

bool parser_accept_word(Parser *parser, Keyword keyword) {
	return parser->at->keyword == keyword && parser_accept(parser, TOKEN_NAME);
}

void parser_expected(Parser *parser, const char *what) {
	source_fail(parser->source, parser->at->offset, "%s expected", what);
	parser->at = parser->end;
}

void parser_expect(Parser *parser, TokenKind kind, const char *what) {
	if (!parser_accept(parser, kind))
		parser_expected(parser, what);
}

void parser_expect_word(Parser *parser, Keyword keyword, const char *what) {
	if (!parser_accept_word(parser, keyword))
		parser_expected(parser, what);
}

bool parser_enter(Parser *parser) {
	if (parser->depth == COMPILE_MOST_NESTING) {
		source_fail(parser->source, parser->at->offset, "Nested more than %d deep",
		            COMPILE_MOST_NESTING);
		parser->at = parser->end;
		return false;
	}
	parser->depth++;
	return true;
}

void parser_leave(Parser *parser) {
	parser->depth--;
}

Node *parser_node(Parser *parser, NodeKind kind) {
	return node_new(parser->pool, kind, parser->at);
}

Node *parser_take(Parser *parser, NodeKind kind) {
	return node_new(parser->pool, kind, parser_next(parser));
}

Node *parser_take_name(Parser *parser, NodeKind kind) {
	Node *node = parser_node(parser, kind);
	parser_expect(parser, TOKEN_NAME, "Name");
	return node;
}
