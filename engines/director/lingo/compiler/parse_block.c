/* Statements that hold others, handlers and factories. */
#include "engines/director/lingo/compiler/parser.h"

typedef enum { BLOCK_PLAIN, BLOCK_IF, BLOCK_CASE } BlockKind;

static Node *parse_statement(Parser *parser);

/* Director ignores whatever follows a complete statement. */
static void skip_junk(Parser *parser) {
	while (!token_ends_statement(parser->at))
		parser_next(parser);
}

static void skip_line(Parser *parser) {
	while (!token_ends_line(parser->at))
		parser_next(parser);
}

static const Token *after_blank_lines(const Token *token) {
	while (token->kind == TOKEN_END_OF_LINE)
		token++;
	return token;
}

/* Whether a statement starts with this keyword, and not with a variable that is spelled like it. */
static bool at_keyword(const Parser *parser, Keyword keyword) {
	const Token *second = parser_peek(parser, 1);
	return parser->at->keyword == keyword && second->kind != TOKEN_EQUAL &&
	       second->kind != TOKEN_DOT && (second->kind != TOKEN_OPEN_BRACKET || second->after_space);
}

static bool at_end_of(const Parser *parser, Keyword what) {
	return parser->at->keyword == KEYWORD_END && parser_peek(parser, 1)->keyword == what;
}

static bool at_definition(const Parser *parser) {
	Keyword word = parser->at->keyword;
	return parser_peek(parser, 1)->kind == TOKEN_NAME &&
	       (word == KEYWORD_ON || word == KEYWORD_MACRO || word == KEYWORD_FACTORY ||
	        (word == KEYWORD_METHOD && parser->in_factory));
}

/* No statement has a colon outside brackets. */
static bool at_case_label(const Parser *parser) {
	if (parser->at->keyword == KEYWORD_OTHERWISE)
		return true;
	const Token *token = parser->at;
	while (!token_ends_line(token) && token->kind != TOKEN_COLON)
		token = token_after_group(token);
	return token->kind == TOKEN_COLON && parser->at->keyword != KEYWORD_CASE;
}

/* Moves to the next statement, past blank lines, a stray `then`, and an `end if` that closes a
 * one-line `if`. False where the block ends. */
static bool find_statement(Parser *parser, BlockKind kind) {
	for (;;) {
		parser->at = after_blank_lines(parser->at);
		if (kind != BLOCK_IF && parser->optional_end_ifs > 0 && at_end_of(parser, KEYWORD_IF)) {
			parser->optional_end_ifs--;
			skip_line(parser);
		} else if (!parser_accept_word(parser, KEYWORD_THEN)) {
			break;
		}
	}
	return parser->at != parser->end && !at_keyword(parser, KEYWORD_END) &&
	       !at_definition(parser) && !(kind == BLOCK_IF && parser->at->keyword == KEYWORD_ELSE) &&
	       !(kind == BLOCK_CASE && at_case_label(parser));
}

static void parse_block(Parser *parser, BlockKind kind, NodeList *body) {
	while (find_statement(parser, kind))
		node_list_add(body, parse_statement(parser));
}

static void fail_unclosed(Parser *parser, const char *what) {
	bool ran_out = parser->at == parser->end && !parser->source->failed;
	parser_expected(parser, what);
	parser->source->error.incomplete |= ran_out;
}

/* Director 2 and 3 let the end of a handler close whatever is open in it. */
static bool may_stay_open(Parser *parser) {
	bool ends_handler = parser->at == parser->end || at_definition(parser) ||
	                    (parser->at->keyword == KEYWORD_END && !at_end_of(parser, KEYWORD_IF) &&
	                     !at_end_of(parser, KEYWORD_REPEAT));
	if (parser->source->version >= 400 || parser->needs_handler_end || !ends_handler)
		return false;
	/* Back on the line before, so that what ends the handler is not skipped as junk. */
	parser->at -= parser->at[-1].kind == TOKEN_END_OF_LINE;
	return true;
}

static void parse_end(Parser *parser, Node *node, Keyword what, const char *spelling) {
	node->end_line = parser->at->line;
	if (at_end_of(parser, what))
		parser->at += 2;
	else if (!may_stay_open(parser))
		fail_unclosed(parser, spelling);
}

/* `then` may be on the next line, doubled, or left out at the end of a line. */
static void parse_then(Parser *parser) {
	if (after_blank_lines(parser->at)->keyword == KEYWORD_THEN)
		parser->at = after_blank_lines(parser->at);
	if (!token_ends_line(parser->at))
		parser_expect_word(parser, KEYWORD_THEN, "\"then\"");
}

/* Returns whether the body is a block, and not one statement on the same line. */
static bool parse_branch_body(Parser *parser, Node *branch) {
	while (parser_accept_word(parser, KEYWORD_THEN))
		continue;
	if (token_ends_line(parser->at)) {
		parse_block(parser, BLOCK_IF, &branch->body);
		return true;
	}
	if (!token_ends_statement(parser->at))
		node_list_add(&branch->body, parse_statement(parser));
	return false;
}

/* Each branch is a block or one statement, and only a last branch that is a block needs `end if`.
 * As in Director, an `else` on the line after a one-line `if` belongs to that `if`. */
static Node *parse_if(Parser *parser) {
	Node *node = parser_node(parser, NODE_IF), *branch = parser_node(parser, NODE_BRANCH);
	bool is_block;
	for (;;) {
		node_list_add(&node->items, branch);
		if (parser_accept_word(parser, KEYWORD_IF)) {
			node_list_add(&branch->items, parse_expression(parser));
			parse_then(parser);
		}
		is_block = parse_branch_body(parser, branch);
		if (branch->items.count == 0 || after_blank_lines(parser->at)->keyword != KEYWORD_ELSE)
			break;
		parser->at = after_blank_lines(parser->at);
		branch = parser_take(parser, NODE_BRANCH);
	}
	if (is_block || at_end_of(parser, KEYWORD_IF))
		parse_end(parser, node, KEYWORD_IF, "\"end if\"");
	else
		parser->optional_end_ifs++;
	return node;
}

static Node *parse_case_branch(Parser *parser) {
	Node *branch = parser_node(parser, NODE_BRANCH);
	if (parser_accept_word(parser, KEYWORD_OTHERWISE)) {
		parser_accept(parser, TOKEN_COLON);
	} else {
		do
			node_list_add(&branch->items, parse_expression(parser));
		while (parser_accept(parser, TOKEN_COMMA) && parser->at->kind != TOKEN_COLON);
		parser_expect(parser, TOKEN_COLON, "Colon");
	}
	parse_block(parser, BLOCK_CASE, &branch->body);
	return branch;
}

static Node *parse_case(Parser *parser) {
	Node *node = parser_take(parser, NODE_CASE);
	node->value = parse_expression(parser);
	if (!token_ends_line(parser->at))
		parser_expect_word(parser, KEYWORD_OF, "\"of\"");
	if (!at_case_label(parser))
		skip_junk(parser);
	bool has_default = false;
	while (!has_default && find_statement(parser, BLOCK_PLAIN)) {
		node_list_add(&node->items, parse_case_branch(parser));
		has_default = node->items.last->items.count == 0;
	}
	parse_end(parser, node, KEYWORD_CASE, "\"end case\"");
	return node;
}

static void parse_repeat_with(Parser *parser, Node *node) {
	node->subject = parser_take_name(parser, NODE_NAME);
	if (parser_accept_word(parser, KEYWORD_IN)) {
		node->kind = NODE_REPEAT_IN;
		node->value = parse_expression(parser);
		return;
	}
	parser_expect(parser, TOKEN_EQUAL, "\"=\" or \"in\"");
	node->first = parse_expression(parser);
	node->kind = parser_accept_word(parser, KEYWORD_DOWN) ? NODE_REPEAT_DOWN : NODE_REPEAT_UP;
	parser_expect_word(parser, KEYWORD_TO, "\"to\"");
	node->last = parse_expression(parser);
}

static Node *parse_repeat(Parser *parser) {
	Node *node = parser_take(parser, NODE_REPEAT_WHILE);
	if (parser_accept_word(parser, KEYWORD_WITH)) {
		parse_repeat_with(parser, node);
	} else {
		parser_expect_word(parser, KEYWORD_WHILE, "\"while\" or \"with\"");
		node->value = parse_expression(parser);
	}
	skip_line(parser);
	parse_block(parser, BLOCK_PLAIN, &node->body);
	parse_end(parser, node, KEYWORD_REPEAT, "\"end repeat\"");
	return node;
}

static Node *parse_tell(Parser *parser) {
	Node *node = parser_take(parser, NODE_TELL);
	node->value = parse_expression(parser);
	if (parser_accept_word(parser, KEYWORD_TO) && !token_ends_line(parser->at)) {
		node_list_add(&node->body, parse_statement(parser));
		node->end_line = parser->at->line;
		return node;
	}
	skip_line(parser);
	parse_block(parser, BLOCK_PLAIN, &node->body);
	parse_end(parser, node, KEYWORD_TELL, "\"end tell\"");
	return node;
}

static Node *parse_statement(Parser *parser) {
	if (!parser_enter(parser))
		return parser_node(parser, NODE_EXIT);
	Node *node;
	if (parser->at->keyword == KEYWORD_IF)
		node = parse_if(parser);
	else if (at_keyword(parser, KEYWORD_REPEAT))
		node = parse_repeat(parser);
	else if (at_keyword(parser, KEYWORD_CASE))
		node = parse_case(parser);
	else if (at_keyword(parser, KEYWORD_TELL))
		node = parse_tell(parser);
	else
		node = parse_command(parser);
	skip_junk(parser);
	parser_leave(parser);
	return node;
}

/* Without an `end`, a handler runs to the next definition. Any word may follow its `end`, so a
 * surplus `end if` ends it too (the corpus has one in centipede.dir). */
static Node *parse_handler(Parser *parser) {
	Node *handler = parser_take(parser, NODE_HANDLER);
	handler->name = parser_next(parser)->text;
	parser_accept(parser, TOKEN_OPEN_PAREN);
	parse_names(parser, &handler->items);
	skip_line(parser);
	parser->optional_end_ifs = 0;
	parse_block(parser, BLOCK_PLAIN, &handler->body);
	handler->end_line = parser->at->line;
	if (parser->at->keyword == KEYWORD_END)
		skip_line(parser);
	else if (parser->at == parser->end && parser->needs_handler_end)
		fail_unclosed(parser, "\"end\"");
	return handler;
}

static Node *parse_factory(Parser *parser) {
	Node *factory = parser_take(parser, NODE_FACTORY);
	factory->name = parser_next(parser)->text;
	skip_line(parser);
	parser->in_factory = true;
	return factory;
}

/* A factory takes the methods that follow it, up to the next definition of another kind. */
NodeList parse_script(Parser *parser) {
	NodeList script = { 0 };
	Node *factory = NULL;
	for (bool has_handlers = false;;) {
		if (find_statement(parser, BLOCK_PLAIN)) {
			Node *node = parse_statement(parser);
			node_list_add(factory && node->kind == NODE_PROPERTIES ? &factory->body : &script,
			              node);
		} else if (parser->at == parser->end) {
			return script;
		} else if (parser->at->keyword == KEYWORD_END) {
			/* A handler that a surplus `end if` cut short leaves its own `end` behind. */
			if (!has_handlers)
				parser_expected(parser, "Command");
			skip_line(parser);
		} else if (parser->at->keyword == KEYWORD_FACTORY) {
			has_handlers = true;
			factory = parse_factory(parser);
			node_list_add(&script, factory);
		} else if (factory && parser->at->keyword == KEYWORD_METHOD) {
			node_list_add(&factory->body, parse_handler(parser));
		} else {
			has_handlers = true;
			factory = NULL;
			parser->in_factory = false;
			node_list_add(&script, parse_handler(parser));
		}
	}
}
