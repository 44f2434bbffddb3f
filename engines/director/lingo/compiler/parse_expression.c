/* Operators, literals, lists, calls and dot syntax. */
#include <stdlib.h>

#include "engines/director/lingo/compiler/parser.h"

/* Operators of one level apply from left to right, `and` and `or` too. */
typedef enum { LEVEL_LOGIC, LEVEL_COMPARISON, LEVEL_CONCATENATION, LEVEL_SUM, LEVEL_PRODUCT } Level;

typedef struct {
	TokenKind kind;
	Keyword keyword;
	Level level;
	Opcode opcode;
} Operator;

static const Operator operators[] = {
	{ TOKEN_NAME, KEYWORD_AND, LEVEL_LOGIC, OP_AND },
	{ TOKEN_NAME, KEYWORD_OR, LEVEL_LOGIC, OP_OR },
	{ TOKEN_EQUAL, KEYWORD_NONE, LEVEL_COMPARISON, OP_EQUAL },
	{ TOKEN_NOT_EQUAL, KEYWORD_NONE, LEVEL_COMPARISON, OP_NOT_EQUAL },
	{ TOKEN_LESS, KEYWORD_NONE, LEVEL_COMPARISON, OP_LESS },
	{ TOKEN_LESS_EQUAL, KEYWORD_NONE, LEVEL_COMPARISON, OP_LESS_EQUAL },
	{ TOKEN_GREATER, KEYWORD_NONE, LEVEL_COMPARISON, OP_GREATER },
	{ TOKEN_GREATER_EQUAL, KEYWORD_NONE, LEVEL_COMPARISON, OP_GREATER_EQUAL },
	{ TOKEN_NAME, KEYWORD_CONTAINS, LEVEL_COMPARISON, OP_CONTAINS },
	{ TOKEN_NAME, KEYWORD_STARTS, LEVEL_COMPARISON, OP_STARTS },
	{ TOKEN_AMPERSAND, KEYWORD_NONE, LEVEL_CONCATENATION, OP_JOIN },
	{ TOKEN_TWO_AMPERSANDS, KEYWORD_NONE, LEVEL_CONCATENATION, OP_JOIN_SPACED },
	{ TOKEN_PLUS, KEYWORD_NONE, LEVEL_SUM, OP_ADD },
	{ TOKEN_MINUS, KEYWORD_NONE, LEVEL_SUM, OP_SUBTRACT },
	{ TOKEN_STAR, KEYWORD_NONE, LEVEL_PRODUCT, OP_MULTIPLY },
	{ TOKEN_SLASH, KEYWORD_NONE, LEVEL_PRODUCT, OP_DIVIDE },
	{ TOKEN_NAME, KEYWORD_MOD, LEVEL_PRODUCT, OP_MOD },
};

static const Operator *operator_at(const Token *token, Level lowest) {
	for (size_t i = 0; i < COUNT_OF(operators); i++) {
		if (operators[i].kind == token->kind && operators[i].keyword == token->keyword)
			return operators[i].level >= lowest ? &operators[i] : NULL;
	}
	return NULL;
}

static Node *parse_from_level(Parser *parser, Level lowest);

static Node *parse_operations(Parser *parser, Node *first, Level lowest) {
	const Operator *found = operator_at(parser->at, lowest);
	if (!found)
		return first;
	Node *chain = node_new(parser->pool, NODE_CHAIN, first->token);
	chain->subject = first;
	for (; found; found = operator_at(parser->at, lowest)) {
		Node *operation = parser_take(parser, NODE_OPERATION);
		operation->opcode = found->opcode;
		operation->subject = parse_from_level(parser, found->level + 1);
		node_list_add(&chain->items, operation);
	}
	return chain;
}

static Node *parse_from_level(Parser *parser, Level lowest) {
	return parse_operations(parser, parse_operand(parser), lowest);
}

Node *parse_expression(Parser *parser) {
	return parse_from_level(parser, LEVEL_LOGIC);
}

Node *parse_concatenation(Parser *parser, Node *first) {
	return parse_operations(parser, first, LEVEL_CONCATENATION);
}

/* An expression inside brackets, where no outer chunk expression can claim an `of`. */
static Node *parse_enclosed(Parser *parser) {
	unsigned open_chunks = parser->open_chunks;
	parser->open_chunks = 0;
	Node *node = parse_expression(parser);
	parser->open_chunks = open_chunks;
	return node;
}

void parse_arguments(Parser *parser, NodeList *arguments) {
	bool after_comma = arguments->count == 0 || parser_accept(parser, TOKEN_COMMA);
	while (after_comma
	           ? !token_ends_statement(parser->at) && parser->at->kind != TOKEN_CLOSE_PAREN &&
	                 parser->at->keyword != KEYWORD_THEN
	           : token_starts_operand(parser->at)) {
		node_list_add(arguments, parse_enclosed(parser));
		after_comma = parser_accept(parser, TOKEN_COMMA);
	}
}

void parse_parenthesized_arguments(Parser *parser, NodeList *arguments) {
	parser_next(parser);
	parse_arguments(parser, arguments);
	parser_expect(parser, TOKEN_CLOSE_PAREN, "Comma or \")\"");
}

/* Digits that do not fit in 32 bits make a float. */
static Node *parse_number(Parser *parser) {
	Node *node = parser_take(parser, NODE_INTEGER);
	int64_t value = 0;
	for (size_t i = 0; i < node->name.size && value <= INT32_MAX; i++) {
		uint8_t digit = (uint8_t)(node->name.data[i] - '0');
		value = digit <= 9 ? value * 10 + digit : INT64_MAX;
	}
	if (value <= INT32_MAX) {
		node->integer = (int32_t)value;
		return node;
	}
	Buffer text = { 0 };
	buffer_append(&text, node->name);
	node->kind = NODE_FLOAT;
	node->real = strtod(buffer_text(&text), NULL);
	buffer_free(&text);
	return node;
}

static Node *parse_list(Parser *parser) {
	Node *list = parser_take(parser, NODE_LIST);
	if (parser_accept(parser, TOKEN_COLON)) {
		list->kind = NODE_PROPERTY_LIST;
		parser_expect(parser, TOKEN_CLOSE_BRACKET, "\"]\"");
		return list;
	}
	while (parser->at->kind != TOKEN_CLOSE_BRACKET) {
		node_list_add(&list->items, parse_enclosed(parser));
		if (list->items.count == 1 && parser->at->kind == TOKEN_COLON)
			list->kind = NODE_PROPERTY_LIST;
		if (list->kind == NODE_PROPERTY_LIST) {
			parser_expect(parser, TOKEN_COLON, "Colon");
			node_list_add(&list->items, parse_enclosed(parser));
		}
		if (!parser_accept(parser, TOKEN_COMMA))
			break;
	}
	parser_expect(parser, TOKEN_CLOSE_BRACKET, "Comma or \"]\"");
	return list;
}

static Node *parse_group(Parser *parser) {
	parser_next(parser);
	Node *node = parse_enclosed(parser);
	node->parenthesized = true;
	parser_expect(parser, TOKEN_CLOSE_PAREN, "\")\"");
	return node;
}

/* `new script("x", 1)` and `new xtra "x"`. */
static Node *parse_new(Parser *parser) {
	parser_next(parser);
	Node *node = parser_take(parser, NODE_NEW);
	if (parser->at->kind == TOKEN_OPEN_PAREN)
		parse_parenthesized_arguments(parser, &node->items);
	else
		node_list_add(&node->items, parse_operand(parser));
	return node;
}

static Node *parse_word(Parser *parser) {
	Node *node = parse_reference(parser);
	if (node)
		return node;
	const Token *second = parser_peek(parser, 1);
	if (parser->at->keyword == KEYWORD_NEW && second->kind == TOKEN_NAME &&
	    token_starts_operand(second) && token_starts_operand(second + 1))
		return parse_new(parser);
	node = parser_take(parser, NODE_NAME);
	if (parser->at->kind == TOKEN_OPEN_PAREN && node->token->keyword != KEYWORD_RETURN) {
		node->kind = NODE_CALL;
		parse_parenthesized_arguments(parser, &node->items);
	}
	return node;
}

static Node *parse_primary(Parser *parser) {
	switch (parser->at->kind) {
	case TOKEN_NUMBER:
		return parse_number(parser);
	case TOKEN_STRING:
		return parser_take(parser, NODE_STRING);
	case TOKEN_SYMBOL:
		return parser_take(parser, NODE_SYMBOL);
	case TOKEN_OPEN_BRACKET:
		return parse_list(parser);
	case TOKEN_OPEN_PAREN:
		return parse_group(parser);
	default:
		if (parser->at->kind == TOKEN_NAME && keyword_role(parser->at->keyword) != ROLE_RESERVED)
			return parse_word(parser);
		parser_expected(parser, "Operand");
		return parser_node(parser, NODE_INTEGER);
	}
}

static void parse_index(Parser *parser, Node *step) {
	parser_next(parser);
	node_list_add(&step->items, parse_enclosed(parser));
	if (parser_accept(parser, TOKEN_RANGE))
		node_list_add(&step->items, parse_enclosed(parser));
	parser_expect(parser, TOKEN_CLOSE_BRACKET, "\"]\"");
}

static Node *parse_step(Parser *parser) {
	if (!parser_accept(parser, TOKEN_DOT)) {
		Node *step = parser_node(parser, NODE_STEP_INDEX);
		parse_index(parser, step);
		return step;
	}
	Node *step = parser_take_name(parser, NODE_STEP_PROPERTY);
	if (parser->at->kind == TOKEN_OPEN_PAREN) {
		step->kind = NODE_STEP_METHOD;
		parse_parenthesized_arguments(parser, &step->items);
	} else if (parser->at->kind == TOKEN_OPEN_BRACKET) {
		step->kind = NODE_STEP_ELEMENT;
		parse_index(parser, step);
	} else if (parser->at->kind == TOKEN_DOT && parser_peek(parser, 1)->keyword == KEYWORD_COUNT &&
	           !token_opens(parser_peek(parser, 2))) {
		step->kind = NODE_STEP_COUNT;
		parser->at += 2;
	}
	return step;
}

static bool at_step(const Parser *parser) {
	return parser->source->version >= VERSION_WITH_DOTS &&
	       (parser->at->kind == TOKEN_DOT || parser->at->kind == TOKEN_OPEN_BRACKET);
}

static Node *parse_path(Parser *parser) {
	Node *subject = parse_primary(parser);
	bool is_number = node_is_bare(subject, NODE_INTEGER) || node_is_bare(subject, NODE_FLOAT);
	if (!at_step(parser) || (is_number && parser->at->kind == TOKEN_OPEN_BRACKET))
		return subject;
	Node *path = node_new(parser->pool, NODE_PATH, subject->token);
	path->subject = subject;
	while (at_step(parser))
		node_list_add(&path->items, parse_step(parser));
	return path;
}

Node *parse_operand(Parser *parser) {
	if (!parser_enter(parser))
		return parser_node(parser, NODE_INTEGER);
	Node *node;
	if (parser->at->kind == TOKEN_MINUS || parser->at->keyword == KEYWORD_NOT) {
		node = parser_take(parser, NODE_OPERATION);
		node->opcode = node->token->kind == TOKEN_MINUS ? OP_NEGATE : OP_NOT;
		node->subject = parse_operand(parser);
	} else if (parser_accept(parser, TOKEN_PLUS)) {
		node = parse_operand(parser);
	} else {
		node = parse_path(parser);
	}
	parser_leave(parser);
	return node;
}
