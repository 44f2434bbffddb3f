/* The syntax tree. Whatever may repeat without limit is a list and not a spine of nodes, so the
 * tree is never much deeper than COMPILE_MOST_NESTING. */
#ifndef DIRECTOR_LINGO_COMPILER_SYNTAX_H
#define DIRECTOR_LINGO_COMPILER_SYNTAX_H

#include "engines/director/format/scripts/bytecode.h"
#include "engines/director/lingo/compiler/lexer.h"

/* Each comment names the fields of Node that the kind uses; those in brackets may be NULL. */
typedef enum {
	/* Expressions. */
	NODE_INTEGER,       /* integer */
	NODE_FLOAT,         /* real */
	NODE_STRING,        /* token, for lexer_string_value() */
	NODE_TEXT,          /* the rest of a `when` line after its token, with the line break */
	NODE_SYMBOL,        /* name */
	NODE_NAME,          /* name: a variable or a constant */
	NODE_LIST,          /* items */
	NODE_PROPERTY_LIST, /* items: key, value, ... */
	NODE_OPERATION,     /* opcode, applied to subject and [value] */
	NODE_CHAIN,       /* subject, then items: operations whose first operand is the result so far */
	NODE_CALL,        /* name(items) */
	NODE_NEW,         /* new name(items) */
	NODE_OBJECT,      /* `member 1 of castLib 2`: name, items; the token's keyword is its type */
	NODE_CHUNK,       /* chunk first [to last] of subject */
	NODE_LAST_CHUNK,  /* the last chunk of subject */
	NODE_CHUNK_COUNT, /* the number of chunks in subject */
	NODE_THE,         /* the name [of subject] */
	NODE_PATH,        /* subject, then items: the steps below */
	NODE_STEP_PROPERTY, /* .name */
	NODE_STEP_METHOD,   /* .name(items) */
	NODE_STEP_INDEX,    /* [items]: one index, or the two ends of a range */
	NODE_STEP_ELEMENT,  /* .name[items] */
	NODE_STEP_COUNT,    /* .name.count */

	/* Statements. A call or a path may be one too. */
	NODE_ASSIGN,     /* subject = value */
	NODE_PUT,        /* put value `mode` subject */
	NODE_DELETE,     /* subject */
	NODE_HILITE,     /* subject */
	NODE_GLOBALS,    /* items: names */
	NODE_PROPERTIES, /* items: names */
	NODE_EXIT,
	NODE_EXIT_REPEAT,
	NODE_NEXT_REPEAT,
	NODE_IF,           /* items: branches */
	NODE_CASE,         /* value, items: branches, end_line */
	NODE_BRANCH,       /* items: the condition or the labels, none for the default; body */
	NODE_REPEAT_WHILE, /* value, body, end_line */
	NODE_REPEAT_UP,    /* subject = first to last, body, end_line */
	NODE_REPEAT_DOWN,  /* Likewise. */
	NODE_REPEAT_IN,    /* subject in value, body, end_line */
	NODE_TELL,         /* value, body, end_line */

	/* Definitions, which stand among a script's statements. */
	NODE_HANDLER, /* name, items: arguments, body, end_line */
	NODE_FACTORY, /* name, body: handlers and declarations */
} NodeKind;

typedef struct Node Node;

typedef struct {
	Node *first, *last;
	uint32_t count;
} NodeList;

struct Node {
	NodeKind kind;
	bool parenthesized;
	const Token *token; /* Where it starts. */
	Bytes name;
	union {
		int32_t integer;
		double real;
		Opcode opcode;
		ChunkType chunk;
		PutMode mode;
		uint32_t end_line;
	};
	Node *subject, *value, *first, *last;
	NodeList items, body;
	Node *next;
};

/* Owns nodes. Zeroed, it is empty. */
typedef struct NodeBlock NodeBlock;
typedef struct {
	NodeBlock *newest;
	size_t used;
} NodePool;

/* Zeroed but for its kind and token, whose text is its name. */
Node *node_new(NodePool *pool, NodeKind kind, const Token *token) __attribute__((returns_nonnull));
/* Leaves it empty. */
void node_pool_free(NodePool *pool);
void node_list_add(NodeList *list, Node *node);

/* Parentheses make a value of what would otherwise be a reference. */
static inline bool node_is_bare(const Node *node, NodeKind kind) {
	return node->kind == kind && !node->parenthesized;
}

/* The type of object that a node names without parentheses, or KEYWORD_NONE. */
static inline Keyword node_object_type(const Node *node) {
	return node_is_bare(node, NODE_OBJECT) ? node->token->keyword : KEYWORD_NONE;
}

/* What `char`, `word`, `item` or `line` stands for; 0 for any other word. */
ChunkType syntax_chunk_type(Keyword keyword);

/* `.word[2]` and the like. */
static inline bool step_is_chunk(const Node *step) {
	return step->kind == NODE_STEP_ELEMENT && syntax_chunk_type(step->token->keyword);
}

/* Whether `the name` is a function to Director's compiler, like the mouseH, and not a property. */
bool syntax_is_the_function(Bytes name);

#endif
