#include "engines/director/lingo/compiler/compiler.h"

#include <stdlib.h>

#include "engines/director/lingo/compiler/generator.h"
#include "engines/director/lingo/compiler/parser.h"

enum {
	LONGEST_SOURCE = 4 << 20,
	/* Bounds the time spent on a long text that is no expression. */
	MOST_PREFIXES_TRIED = 16,
};

/* The last token outside all brackets that starts before `offset`; `first` if there is none. */
static Token *last_cut_before(Token *first, size_t offset) {
	const Token *cut = first;
	for (const Token *token = first; token->offset < offset && !token_ends_line(token);
	     token = token_after_group(token))
		cut = token;
	return first + (cut - first);
}

/* Cuts the tokens shorter until they start with an expression. Failing that, the first error is the
 * one that stands. */
static NodeList parse_longest_expression(Parser *parser, Token *first) {
	while (first->kind == TOKEN_END_OF_LINE)
		first++;
	Source *source = parser->source;
	Source after_first_try = *source;
	NodeList nodes = { 0 };
	for (int tries = 0; tries < MOST_PREFIXES_TRIED; tries++) {
		node_pool_free(parser->pool);
		parser->at = first;
		source->failed = false;
		Node *expression = parse_expression(parser);
		if (!source->failed) {
			node_list_add(&nodes, expression);
			return nodes;
		}
		if (tries == 0)
			after_first_try = *source;
		Token *cut = last_cut_before(first, source->error.offset);
		/* `abs(1` is no expression, and `abs` is not what was meant. */
		if (cut == first || cut->kind == TOKEN_OPEN_PAREN)
			cut = last_cut_before(first, cut->offset);
		if (cut == first)
			break;
		*cut = (Token){ .kind = TOKEN_END_OF_SOURCE, .offset = cut->offset, .line = cut->line };
		parser->end = cut;
	}
	*source = after_first_try;
	return nodes;
}

static ScriptRecord *compile_source(Source *source, const CompileOptions *options) {
	TokenList list = lexer_scan(source);
	NodePool pool = { 0 };
	Parser parser = {
		.source = source,
		.pool = &pool,
		.at = list.tokens.items,
		.end = list.tokens.items + list.tokens.count - 1,
		.needs_handler_end = options->needs_handler_end,
	};
	NodeList nodes = options->mode == COMPILE_EXPRESSION
	                     ? parse_longest_expression(&parser, list.tokens.items)
	                     : parse_script(&parser);
	if (list.ends_in_continuation && options->needs_handler_end) {
		source_fail(source, parser.end->offset, "Another line expected");
		source->error.incomplete |= source->error.offset == parser.end->offset;
	}
	ScriptRecord *script =
	    source->failed ? NULL : generate_script(source, options, nodes, parser.end);
	node_pool_free(&pool);
	free(list.tokens.items);
	return script;
}

ScriptRecord *compiler_compile(Bytes text, const CompileOptions *options, CompileError *error) {
	Source source = { .text = text, .encoding = options->encoding, .version = options->version };
	ScriptRecord *script = NULL;
	if (text.size > LONGEST_SOURCE)
		source_fail(&source, source_start(text), "Script too long");
	else
		script = compile_source(&source, options);
	if (!source.failed)
		return script;
	script_record_release(script);
	source_locate_error(&source);
	*error = source.error;
	return NULL;
}
