/* The parts of the decompiler that write Lingo, and the state that they share. */
#ifndef DIRECTOR_LINGO_DECOMPILER_PRINTER_H
#define DIRECTOR_LINGO_DECOMPILER_PRINTER_H

#include "engines/director/lingo/decompiler/decompiler.h"
#include "engines/director/lingo/decompiler/tree.h"

typedef struct {
	Buffer *out;
	const ScriptRecord *script;
	LineMarks *marks;
	uint32_t line; /* The one being written, from 1. */
	size_t indent;
	size_t discarded; /* Bytes written and then thrown away. */
	/* Sticks once something has no form in Lingo. The handler's text is then thrown away. */
	bool failed;
} Printer;

/* How tightly an expression holds together, loosest first. */
typedef enum {
	PRECEDENCE_ANY,
	PRECEDENCE_LOGIC,
	PRECEDENCE_COMPARISON,
	PRECEDENCE_JOIN,
	PRECEDENCE_SUM,
	PRECEDENCE_PRODUCT,
	PRECEDENCE_UNARY,
	PRECEDENCE_PHRASE, /* Starts with a keyword: `the locH of sprite 1`, `char 2 of x`. */
	PRECEDENCE_CONSTANT,
	PRECEDENCE_CHAIN, /* A dot or a bracket may follow. */
} Precedence;

static inline bool printer_uses_dots(const Printer *p) {
	return p->script->version >= 700;
}

/* printer.c: words, constants and lines. */
/* Fails once the script has too much text. */
void printer_check_size(Printer *p);
void print_text(Printer *p, const char *text);
/* Puts all after the space at this offset in parentheses, if it starts with one of `characters`. */
void printer_enclose_if_starts(Printer *p, size_t space, const char *characters);
/* Fails for bytes that cannot be a name. */
void print_name(Printer *p, Bytes name);
void print_constant(Printer *p, const ResolvedInstruction *constant);
void print_line_start(Printer *p);
/* Starts a line whose code begins at `offset`. */
void print_marked_line_start(Printer *p, uint32_t offset);
void print_line_end(Printer *p);

/* expression.c */
Precedence expression_precedence(const Printer *p, const Node *node);
/* In parentheses if it holds together less tightly than `least`. */
void print_expression(Printer *p, const Node *node, Precedence least);
void print_parenthesised(Printer *p, const Node *node);
/* The same as print_expression where the word `of` will follow, which a phrase would take. */
void print_before_of(Printer *p, const Node *node, Precedence least);
/* The operands of an ARGS from `first` on, with commas between. */
void print_arguments(Printer *p, const Node *arguments, size_t first);
void print_call(Printer *p, const Node *call);

/* phrase.c: the verbose syntax. `slots` are stack slots as bytecode.h describes them. */
bool phrase_is_reference(const Printer *p, const Node *call);
/* What follows a word such as `sprite`, with its space. */
void print_object_number(Printer *p, const Node *which, Precedence least);
void print_reference(Printer *p, const Node *call);
void print_variable(Printer *p, VariableType type, const Node *const *slots);
/* `char 1 of word 2 of `, up to the text that it is part of. */
void print_chunk(Printer *p, const Node *const *slots);
void print_entity(Printer *p, const Entity *entity, const Node *const *slots);
/* A GET_OF or a SET_OF as `the name of object`. */
void print_property_phrase(Printer *p, const Node *node);

/* chain.c: the dot syntax. */
/* Whether a GET_OF or a SET_OF is written as `object.name`. */
bool chain_suits_property(const Printer *p, const Node *node);
/* A property or a method call, with all that leads up to it. */
void print_chain(Printer *p, const Node *node);
void print_method_statement(Printer *p, const Node *call);

/* statement.c: all but the statements that hold others, without the line's start or end. */
void print_statement(Printer *p, const Node *node);
void print_put_mode(Printer *p, PutMode mode);
void print_assigned_value(Printer *p, const char *sign, const Node *value);

/* flow.c: a handler's statements. Gives the offset of the code for its `end`. */
uint32_t print_body(Printer *p, const Tree *tree);

#endif
