/* The verbose syntax: `the` properties, chunk expressions, and objects such as `sprite 1`. */
#include "engines/director/format/scripts/bytecode_entity.h"
#include "engines/director/lingo/compiler/parser.h"

/* Functions that may be written `the sqrt of 9`. Some gave way to properties of objects. */
static const struct {
	const char *name;
	Version until;
} functions_with_of[] = {
	{ "abs", V_OPEN },
	{ "charToNum", V_OPEN },
	{ "numToChar", V_OPEN },
	{ "soundBusy", V_OPEN },
	{ "sqrt", V_OPEN },
	{ "float", VERSION_WITH_DOTS },
	{ "integer", VERSION_WITH_DOTS },
	{ "length", VERSION_WITH_DOTS },
	{ "random", VERSION_WITH_DOTS },
	{ "label", VERSION_WITH_CASTS },
	{ "marker", VERSION_WITH_CASTS },
	{ "rollOver", VERSION_WITH_CASTS },
	{ "string", VERSION_WITH_CASTS },
	{ "value", VERSION_WITH_CASTS },
};

/* Properties whose names are two words, as the entity table spells them. */
static const struct {
	Keyword first, second;
	const char *name;
} dates_and_times[] = {
	{ KEYWORD_SHORT, KEYWORD_DATE, "short date" }, { KEYWORD_SHORT, KEYWORD_TIME, "short time" },
	{ KEYWORD_ABBR, KEYWORD_DATE, "abbr date" },   { KEYWORD_ABBR, KEYWORD_TIME, "abbr time" },
	{ KEYWORD_LONG, KEYWORD_DATE, "long date" },   { KEYWORD_LONG, KEYWORD_TIME, "long time" },
};

/* What `the number of` counts: a kind of chunk, or something with a row in the entity table. */
typedef struct {
	Keyword plural;
	ChunkType chunk;
	const char *name;
	Keyword owner;
} Countable;

static const Countable countables[] = {
	{ KEYWORD_CHARS, CHUNK_CHAR, "char", KEYWORD_NONE },
	{ KEYWORD_WORDS, CHUNK_WORD, "word", KEYWORD_NONE },
	{ KEYWORD_ITEMS, CHUNK_ITEM, "item", KEYWORD_NONE },
	{ KEYWORD_LINES, CHUNK_LINE, "line", KEYWORD_NONE },
	{ KEYWORD_CASTMEMBERS, 0, "number of castMembers", KEYWORD_CASTLIB },
	{ KEYWORD_MEMBERS, 0, "number of castMembers", KEYWORD_CASTLIB },
	{ KEYWORD_MENUITEMS, 0, "number of menuItems", KEYWORD_MENU },
	{ KEYWORD_MENUS, 0, "number of menus", KEYWORD_NONE },
	{ KEYWORD_CASTLIBS, 0, "number of castLibs", KEYWORD_NONE },
	{ KEYWORD_XTRAS, 0, "number of xtras", KEYWORD_NONE },
};

static bool is_of_or_in(const Token *token) {
	return token->keyword == KEYWORD_OF || token->keyword == KEYWORD_IN;
}

/* What may follow `of` to say where an object is. */
static Keyword owner_type(Keyword type) {
	switch (type) {
	case KEYWORD_CAST:
	case KEYWORD_MEMBER:
	case KEYWORD_FIELD:
	case KEYWORD_SCRIPT:
		return KEYWORD_CASTLIB;
	case KEYWORD_MENUITEM:
		return KEYWORD_MENU;
	default:
		return KEYWORD_NONE;
	}
}

static bool accept_owner(Parser *parser, Keyword type) {
	bool is_here =
	    type != KEYWORD_NONE && is_of_or_in(parser->at) && parser_peek(parser, 1)->keyword == type;
	if (is_here)
		parser_next(parser);
	return is_here;
}

static Node *parse_object(Parser *parser) {
	Node *object = parser_take(parser, NODE_OBJECT);
	if (parser->at->kind == TOKEN_OPEN_PAREN)
		parse_parenthesized_arguments(parser, &object->items);
	else
		node_list_add(&object->items, parse_operand(parser));
	if (object->items.count == 1 && accept_owner(parser, owner_type(object->token->keyword))) {
		parser_next(parser);
		node_list_add(&object->items, parse_operand(parser));
	}
	if (object->items.count == 0 || object->items.count > 2)
		object->kind = NODE_CALL;
	return object;
}

static Node *parse_sprite(Parser *parser) {
	Node *sprite = parse_object(parser);
	Keyword test = parser->at->keyword;
	if (sprite->items.count != 1 || (test != KEYWORD_INTERSECTS && test != KEYWORD_WITHIN))
		return sprite;
	Node *operation = parser_take(parser, NODE_OPERATION);
	operation->opcode = test == KEYWORD_WITHIN ? OP_WITHIN : OP_INTERSECTS;
	operation->subject = sprite->items.first;
	operation->value = parse_operand(parser);
	return operation;
}

static Node *parse_chunk(Parser *parser) {
	Node *chunk = parser_take(parser, NODE_CHUNK);
	chunk->chunk = syntax_chunk_type(chunk->token->keyword);
	parser->open_chunks++;
	chunk->first = parse_expression(parser);
	if (parser_accept_word(parser, KEYWORD_TO))
		chunk->last = parse_expression(parser);
	parser->open_chunks--;
	if (!parser_accept_word(parser, KEYWORD_IN))
		parser_expect_word(parser, KEYWORD_OF, "\"of\"");
	chunk->subject = parse_operand(parser);
	return chunk;
}

/* The parser is at `number`. */
static bool parse_number_of(Parser *parser, Node *node) {
	const Countable *found = NULL;
	for (size_t i = 0; i < COUNT_OF(countables); i++) {
		if (countables[i].plural == parser_peek(parser, 2)->keyword)
			found = &countables[i];
	}
	if (!found || (found->chunk && !is_of_or_in(parser_peek(parser, 3))))
		return false;
	parser->at += 3;
	node->name = bytes_of_text(found->name);
	if (found->chunk) {
		parser_next(parser);
		node->kind = NODE_CHUNK_COUNT;
		node->subject = parse_operand(parser);
	} else if (accept_owner(parser, found->owner)) {
		node->subject = parse_object(parser);
	}
	return true;
}

static bool parse_date_or_time(Parser *parser, Node *node) {
	Keyword first = parser->at->keyword, second = parser_peek(parser, 1)->keyword;
	if (first == KEYWORD_ABBREV || first == KEYWORD_ABBREVIATED)
		first = KEYWORD_ABBR;
	for (size_t i = 0; i < COUNT_OF(dates_and_times); i++) {
		if (dates_and_times[i].first == first && dates_and_times[i].second == second) {
			node->name = bytes_of_text(dates_and_times[i].name);
			parser->at += 2;
			return true;
		}
	}
	return false;
}

static bool parse_last_chunk(Parser *parser, Node *node) {
	const Token *type = parser_peek(parser, 1);
	if (!syntax_chunk_type(type->keyword) || !is_of_or_in(type + 1))
		return false;
	parser->at += 3;
	node->kind = NODE_LAST_CHUNK;
	node->name = type->text;
	node->chunk = syntax_chunk_type(type->keyword);
	node->subject = parse_operand(parser);
	return true;
}

/* The `of` after a property may belong to something else: `case the key of`, `go to the frame of
 * movie "x"`, `line the mouseLine of field 1`, `member the mouseCast of castLib 2`. */
static bool owns_of(const Parser *parser, Bytes name) {
	const Token *of = parser->at, *after = parser_peek(parser, 1);
	if (of->keyword != KEYWORD_OF || token_ends_line(after))
		return false;
	if (after->keyword == KEYWORD_MOVIE && token_starts_operand(after + 1))
		return false;
	if (parser->open_chunks == 0 && after->keyword != KEYWORD_CASTLIB)
		return true;
	return of->later_ofs >= parser->open_chunks && !syntax_is_the_function(name) &&
	       !entity_by_name(parser->source->version, ENTITY_MOVIE, name);
}

/* Sounds and menus are objects only here, and `sound(1).member` is dot syntax. */
static Node *parse_property_owner(Parser *parser) {
	Keyword type = parser->at->keyword;
	const Token *which = parser_peek(parser, 1);
	if ((type == KEYWORD_SOUND || type == KEYWORD_MENU || type == KEYWORD_MENUITEM) &&
	    token_starts_operand(which) &&
	    !(token_opens(which) && token_after_group(which)->kind == TOKEN_DOT))
		return parse_object(parser);
	return parse_operand(parser);
}

static bool is_function_with_of(Version version, Bytes name) {
	for (size_t i = 0; i < COUNT_OF(functions_with_of); i++) {
		if (version < functions_with_of[i].until && text_is(name, functions_with_of[i].name))
			return true;
	}
	return false;
}

static Node *parse_the(Parser *parser) {
	Node *node = parser_take(parser, NODE_THE);
	Keyword word = parser->at->keyword;
	if ((word == KEYWORD_NUMBER && parser_peek(parser, 1)->keyword == KEYWORD_OF &&
	     parse_number_of(parser, node)) ||
	    (word == KEYWORD_LAST && parse_last_chunk(parser, node)) ||
	    parse_date_or_time(parser, node))
		return node;
	node->name = parser->at->text;
	parser_expect(parser, TOKEN_NAME, "Property");
	if (!owns_of(parser, node->name))
		return node;
	parser_next(parser);
	node->subject = parse_property_owner(parser);
	if (is_function_with_of(parser->source->version, node->name)) {
		node->kind = NODE_CALL;
		node->subject->parenthesized = true;
		node_list_add(&node->items, node->subject);
	}
	return node;
}

Node *parse_reference(Parser *parser) {
	const Token *word = parser->at, *after = parser_peek(parser, 1);
	if (word->keyword == KEYWORD_THE)
		return parse_the(parser);
	if (!token_starts_operand(after))
		return NULL;
	switch (word->keyword) {
	case KEYWORD_SPRITE:
		return parse_sprite(parser);
	case KEYWORD_CAST:
	case KEYWORD_CASTLIB:
	case KEYWORD_FIELD:
	case KEYWORD_MEMBER:
	case KEYWORD_SCRIPT:
	case KEYWORD_WINDOW:
	case KEYWORD_XTRA:
		return parse_object(parser);
	case KEYWORD_SOUND: /* `isPastCuePoint(sound 1, 2)`. It is a common name for a variable too. */
		return after->kind == TOKEN_NUMBER ||
		               (after->kind == TOKEN_NAME && after->keyword == KEYWORD_NONE)
		           ? parse_object(parser)
		           : NULL;
	default:
		if (!syntax_chunk_type(word->keyword))
			return NULL;
		/* Without an `of` to come, `line(1)` calls a handler and `item -1` subtracts. */
		if ((token_opens(after) || after->kind == TOKEN_MINUS) &&
		    word->later_ofs <= parser->open_chunks)
			return NULL;
		return parse_chunk(parser);
	}
}

Node *parse_target(Parser *parser) {
	Node *target = parse_operand(parser), *innermost = target;
	while (!innermost->parenthesized && innermost->subject &&
	       (innermost->kind == NODE_THE || innermost->kind == NODE_CHUNK))
		innermost = innermost->subject;
	if (node_is_bare(innermost, NODE_OBJECT) && innermost->items.count == 1) {
		Node *which = parse_concatenation(parser, innermost->items.first);
		innermost->items = (NodeList){ which, which, 1 };
	}
	return target;
}
