/* Assignments, calls, and the commands that have a syntax of their own. Most of those are plain
 * calls in bytecode: `go to movie "x"` is go(1, "x"). */
#include "engines/director/lingo/compiler/parser.h"

static const struct {
	const char *event, *property;
} primary_handlers[] = {
	{ "mouseDown", "mouseDownScript" }, { "mouseUp", "mouseUpScript" },
	{ "keyDown", "keyDownScript" },     { "keyUp", "keyUpScript" },
	{ "timeout", "timeoutScript" },
};

void parse_names(Parser *parser, NodeList *names) {
	do {
		while (parser->at->kind == TOKEN_NAME && !token_ends_statement(parser->at))
			node_list_add(names, parser_take(parser, NODE_NAME));
	} while (parser_accept(parser, TOKEN_COMMA));
}

static Node *parse_declaration(Parser *parser, NodeKind kind) {
	Node *node = parser_take(parser, kind);
	parse_names(parser, &node->items);
	return node;
}

static Node *parse_plain_call(Parser *parser) {
	Node *call = parser_take(parser, NODE_CALL);
	parse_arguments(parser, &call->items);
	return call;
}

static Node *parse_set(Parser *parser) {
	Node *node = parser_take(parser, NODE_ASSIGN);
	node->subject = parse_target(parser);
	if (!parser_accept_word(parser, KEYWORD_TO))
		parser_expect(parser, TOKEN_EQUAL, "\"=\" or \"to\"");
	node->value = parse_expression(parser);
	return node;
}

/* `x = 1`, `the ink of sprite 1 = 0`, `list.add(1)`. */
static Node *parse_assignment_or_method(Parser *parser) {
	Node *node = parser_node(parser, NODE_ASSIGN);
	node->subject = parse_target(parser);
	if (node->subject->kind == NODE_PATH && parser->at->kind != TOKEN_EQUAL) {
		NodeKind last = node->subject->items.last->kind;
		if (last == NODE_STEP_METHOD || last == NODE_STEP_PROPERTY)
			return node->subject;
	}
	parser_expect(parser, TOKEN_EQUAL, "\"=\"");
	node->value = parse_expression(parser);
	return node;
}

static Node *parse_put(Parser *parser) {
	Node *node = parse_plain_call(parser);
	Keyword word = parser->at->keyword;
	if (node->items.count != 1 ||
	    (word != KEYWORD_INTO && word != KEYWORD_AFTER && word != KEYWORD_BEFORE))
		return node;
	parser_next(parser);
	node->kind = NODE_PUT;
	node->mode = word == KEYWORD_INTO ? PUT_INTO : word == KEYWORD_AFTER ? PUT_AFTER : PUT_BEFORE;
	node->value = node->items.first;
	node->subject = parse_target(parser);
	return node;
}

/* Takes a word that is optional before an operand, and is a variable where none follows. */
static bool accept_prefix(Parser *parser, Keyword word) {
	return token_starts_operand(parser_peek(parser, 1)) && parser_accept_word(parser, word);
}

/* `go` and `play`. */
static Node *parse_navigation(Parser *parser) {
	Node *call = parser_take(parser, NODE_CALL);
	bool is_go = call->token->keyword == KEYWORD_GO;
	if (is_go)
		parser_accept_word(parser, KEYWORD_TO);
	Keyword word = parser->at->keyword;
	if (!is_go && (token_ends_statement(parser->at) || parser_accept_word(parser, KEYWORD_DONE)))
		return call;
	if (is_go && (word == KEYWORD_LOOP || word == KEYWORD_NEXT || word == KEYWORD_PREVIOUS) &&
	    token_ends_statement(parser_peek(parser, 1))) {
		node_list_add(&call->items, parser_take(parser, NODE_SYMBOL));
		return call;
	}
	bool names_movie = accept_prefix(parser, KEYWORD_MOVIE);
	if (names_movie) {
		node_list_add(&call->items, parser_node(parser, NODE_INTEGER));
		call->items.first->integer = 1;
	} else {
		accept_prefix(parser, KEYWORD_FRAME);
		node_list_add(&call->items, parse_expression(parser));
		call->items.first->parenthesized = true;
		names_movie = parser_accept_word(parser, KEYWORD_OF) || parser_accept(parser, TOKEN_COMMA);
		names_movie = accept_prefix(parser, KEYWORD_MOVIE) || names_movie;
	}
	if (names_movie)
		node_list_add(&call->items, parse_expression(parser));
	return call;
}

/* `sound fadeIn 1, 60`. */
static Node *parse_sound(Parser *parser) {
	Node *call = parser_take(parser, NODE_CALL);
	if (parser->at->kind == TOKEN_NAME && !token_ends_statement(parser->at))
		node_list_add(&call->items, parser_take(parser, NODE_SYMBOL));
	if (parser->at->kind == TOKEN_OPEN_PAREN && token_ends_statement(token_after_group(parser->at)))
		parse_parenthesized_arguments(parser, &call->items);
	else
		parse_arguments(parser, &call->items);
	return call;
}

static Node *parse_open(Parser *parser) {
	Node *call = parse_plain_call(parser);
	if (parser_accept_word(parser, KEYWORD_WITH))
		node_list_add(&call->items, parse_expression(parser));
	return call;
}

/* `playAccel "file", loop, clickStop`: the options are bare words. */
static Node *parse_play_accel(Parser *parser) {
	Node *call = parse_plain_call(parser);
	for (Node *option = call->items.first; option; option = option->next) {
		if (option != call->items.first && node_is_bare(option, NODE_NAME))
			option->kind = NODE_SYMBOL;
	}
	return call;
}

/* `delete` and `hilite` of anything but text call a handler of that name. */
static Node *parse_text_command(Parser *parser, NodeKind kind) {
	Node *node = parse_plain_call(parser), *subject = node->items.first;
	if (node->items.count != 1)
		return node;
	if (subject->kind == NODE_CHUNK || subject->kind == NODE_LAST_CHUNK ||
	    node_object_type(subject) == KEYWORD_FIELD ||
	    (subject->kind == NODE_PATH && subject->items.last->kind == NODE_STEP_ELEMENT)) {
		node->kind = kind;
		node->subject = subject;
	}
	return node;
}

/* `when keyDown then beep` sets the keyDownScript to the rest of the line. */
static Node *parse_when(Parser *parser) {
	Node *node = parser_take(parser, NODE_ASSIGN);
	node->subject = parser_node(parser, NODE_THE);
	size_t event = 0;
	while (event < COUNT_OF(primary_handlers) &&
	       !text_is(parser->at->text, primary_handlers[event].event))
		event++;
	if (event == COUNT_OF(primary_handlers)) {
		parser_expected(parser, "Event");
		return node;
	}
	node->subject->name = bytes_of_text(primary_handlers[event].property);
	parser_next(parser);
	node->value = parser_take(parser, NODE_TEXT);
	while (!token_ends_line(parser->at))
		parser_next(parser);
	return node;
}

static Node *parse_loop_jump(Parser *parser, NodeKind kind) {
	Node *node = parser_take(parser, kind);
	parser_next(parser);
	return node;
}

/* Whether the first word begins a path, as in `sprite(1).ink = 0` and `list[1].add(2)`, and is not
 * a command whose argument has brackets, as in `put (a).b` and `cursor [1, 2]`. */
static bool starts_path(const Parser *parser) {
	const Token *word = parser->at, *token = word + 1;
	if (parser->source->version < VERSION_WITH_DOTS || word->keyword == KEYWORD_PUT ||
	    word->keyword == KEYWORD_RETURN)
		return false;
	if (token->kind == TOKEN_DOT)
		return true;
	if (!token_opens(token))
		return false;
	bool has_dot = false;
	while (token_opens(token) || token->kind == TOKEN_DOT) {
		has_dot |= token->kind == TOKEN_DOT;
		token = token_after_group(token->kind == TOKEN_DOT ? token + 1 : token);
	}
	if (token->kind == TOKEN_EQUAL)
		return has_dot || token[-1].kind == TOKEN_CLOSE_BRACKET;
	bool ends_in_method = token[-1].kind == TOKEN_CLOSE_PAREN && word[1].kind == TOKEN_OPEN_PAREN;
	return has_dot && token_ends_statement(token) && (!word[1].after_space || ends_in_method);
}

/* Whether a parenthesis holds all of a command's arguments, and not just the start of the first. */
static bool holds_arguments(const Token *paren) {
	const Token *after = token_after_group(paren);
	if (token_ends_statement(after) || paren[1].kind == TOKEN_CLOSE_PAREN)
		return true;
	for (const Token *token = paren + 1; token < after; token = token_after_group(token)) {
		if (token->kind == TOKEN_COMMA)
			return true;
	}
	return false;
}

static Node *parse_worded_command(Parser *parser) {
	const Token *second = parser_peek(parser, 1);
	switch (parser->at->keyword) {
	case KEYWORD_SET:
		return parse_set(parser);
	case KEYWORD_PUT:
		return parse_put(parser);
	case KEYWORD_GO:
	case KEYWORD_PLAY:
		return parse_navigation(parser);
	case KEYWORD_SOUND:
		return parse_sound(parser);
	case KEYWORD_OPEN:
		return parse_open(parser);
	case KEYWORD_PLAYACCEL:
		return parse_play_accel(parser);
	case KEYWORD_DELETE:
		return parse_text_command(parser, NODE_DELETE);
	case KEYWORD_HILITE:
		return parse_text_command(parser, NODE_HILITE);
	case KEYWORD_GLOBAL:
		return parse_declaration(parser, NODE_GLOBALS);
	case KEYWORD_PROPERTY:
	case KEYWORD_INSTANCE:
		return parse_declaration(parser, NODE_PROPERTIES);
	case KEYWORD_EXIT:
		return second->keyword == KEYWORD_REPEAT ? parse_loop_jump(parser, NODE_EXIT_REPEAT)
		                                         : parser_take(parser, NODE_EXIT);
	case KEYWORD_NEXT:
		return second->keyword == KEYWORD_REPEAT ? parse_loop_jump(parser, NODE_NEXT_REPEAT)
		                                         : parse_plain_call(parser);
	case KEYWORD_WHEN:
		return parser_peek(parser, 2)->keyword == KEYWORD_THEN ? parse_when(parser)
		                                                       : parse_plain_call(parser);
	default:
		return parse_plain_call(parser);
	}
}

/* `field "a" = x` and `word 2 of s = x`, but not a call such as `line 1, the top of r`. */
static bool assigns_to_text(const Token *word) {
	if ((word->keyword != KEYWORD_FIELD &&
	     !(syntax_chunk_type(word->keyword) && word->later_ofs)) ||
	    !token_starts_operand(word + 1))
		return false;
	/* An unclosed bracket must not have every statement of a line read the rest of it. */
	int depth = 0;
	for (const Token *token = word; !token_ends_statement(token); token++) {
		if (depth == 0 && (token->kind == TOKEN_EQUAL || token->kind == TOKEN_COMMA))
			return token->kind == TOKEN_EQUAL;
		depth += token_opens(token) - (depth > 0 && token_closes(token));
	}
	return false;
}

Node *parse_command(Parser *parser) {
	const Token *first = parser->at, *second = parser_peek(parser, 1);
	if (first->kind == TOKEN_OPEN_PAREN || first->keyword == KEYWORD_THE)
		return parse_assignment_or_method(parser);
	if (first->kind != TOKEN_NAME || keyword_role(first->keyword) == ROLE_RESERVED) {
		parser_expected(parser, "Command");
		return parser_node(parser, NODE_EXIT);
	}
	if (second->kind == TOKEN_EQUAL || starts_path(parser) || assigns_to_text(first))
		return parse_assignment_or_method(parser);
	if (second->kind != TOKEN_OPEN_PAREN || !holds_arguments(second))
		return parse_worded_command(parser);
	Node *call = parser_take(parser, NODE_CALL);
	parse_parenthesized_arguments(parser, &call->items);
	return call;
}
