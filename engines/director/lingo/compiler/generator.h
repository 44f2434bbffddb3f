/* A syntax tree to bytecode, in one pass and with the instructions that Director's compiler chose.
 * After an error it carries on, and the result is thrown away. */
#ifndef DIRECTOR_LINGO_COMPILER_GENERATOR_H
#define DIRECTOR_LINGO_COMPILER_GENERATOR_H

#include "engines/director/lingo/compiler/list_index.h"
#include "engines/director/lingo/compiler/syntax.h"

/* The versions at which the choice of instructions changed. */
enum {
	VERSION_OLDEST_BYTECODE = 400,
	VERSION_POPS_ON_RETURN = 800,
	VERSION_COMPACT_CODE = 850,
	VERSION_WITH_TOP_LEVEL = 1000,
};

/* So that an argument's or a local's address is a 16-bit integer in every version. */
enum { MOST_VARIABLES = 4096 };

/* The offsets of forward jumps that wait for one target. */
typedef ARRAY(size_t) JumpList;

typedef struct {
	JumpList exits, nexts;
	int32_t case_depth; /* Of the statements around the loop. */
} Loop;

typedef struct {
	NameList *names;
	ListIndex index;
} NameScope;

/* What all the handlers of one source share. */
typedef struct {
	ListIndex names;
	NameScope globals; /* Those declared outside any handler. */
	bool shares_literals;
} Unit;

/* What the handlers of one script share. A factory is a script of its own. */
typedef struct {
	NameScope properties;
	NameScope siblings; /* The names of the handlers that can be called by index. */
	ListIndex literals;
} ScriptScopes;

/* The state of one handler's compilation. */
typedef struct {
	Source *source;
	Unit *unit;
	ScriptRecord *script;
	ScriptScopes *scopes;
	HandlerRecord handler;
	NameScope globals, arguments, locals; /* The handler's. */
	bool undeclared_are_implicit;
	const Token *token; /* The statement being compiled, to blame when a table is full. */
	Loop *loop;         /* The innermost, or NULL. */
	int32_t case_depth; /* Each open `case` keeps its value on the stack. */
	unsigned tell_depth;
} Generator;

/* emit.c */

void generator_fail(Generator *generator, const Token *token, const char *message);
void emit(Generator *generator, Opcode opcode, int32_t operand);
void emit_named(Generator *generator, Opcode opcode, Bytes name);
void emit_integer(Generator *generator, int32_t value);
void emit_float(Generator *generator, double value);
/* Takes the buffer. */
void emit_string(Generator *generator, Buffer text);
/* Gathers the values pushed so far into arguments, and calls. */
void emit_call(Generator *generator, Opcode opcode, Bytes name, uint32_t count, bool keeps_result);
void emit_jump(Generator *generator, Opcode opcode, JumpList *list);
/* Makes the jumps lead to the next instruction, and empties the list. */
void emit_landing(Generator *generator, JumpList *list);
void emit_loop(Generator *generator, size_t target);
/* What is emitted next comes from this line. */
void emit_line(Generator *generator, uint32_t line);
/* Ends the handler at the line of its `end`, and fills its line table. The nameless handler's
 * heading is on line 0. */
void emit_handler_end(Generator *generator, uint32_t heading_line, uint32_t end_line);
void emit_return(Generator *generator);

/* names.c */

NameId names_intern(Generator *generator, Bytes name);
/* The first place of a name, in any case, or -1. */
int32_t names_find(const Generator *generator, NameScope *scope, Bytes name);
/* Adds a variable's name to a scope that lacks it. */
void names_declare(Generator *generator, NameScope *scope, Bytes name);

/* variable.c */

typedef struct {
	VariableType type; /* 0 for a name that is no variable yet. */
	NameId name;
	int32_t index; /* Of an argument or a local. */
} Variable;

Variable variable_find(Generator *generator, Bytes name);
/* The same, but an unknown name becomes a local or, where that is the rule, an implicit global. */
Variable variable_require(Generator *generator, Bytes name);
void variable_emit_get(Generator *generator, Variable variable);
void variable_emit_set(Generator *generator, Variable variable);
/* Pushes what tells the next instruction which variable is meant. */
void variable_emit_address(Generator *generator, Variable variable);
void variable_emit_reference(Generator *generator, Variable variable);

/* constant.c */

/* Whether a name has a fixed meaning here, as EMPTY and A11 do; the second also pushes it. */
bool constant_exists(const Generator *generator, Bytes name);
bool constant_emit(Generator *generator, Bytes name);

/* generate_expression.c */

void generate_expression(Generator *generator, const Node *node);
void generate_each(Generator *generator, const Node *first);
void generate_call(Generator *generator, const Node *call, bool keeps_result);

/* generate_property.c: `the` and objects. */

void generate_the(Generator *generator, const Node *node);
void generate_set_the(Generator *generator, const Node *node, const Node *value);
void generate_object(Generator *generator, const Node *object);
/* Pushes a member's name or number and, from version 5, its cast. */
void generate_member_address(Generator *generator, const Node *object);

/* generate_change.c */

/* Pushes the eight bounds of as many nested chunks as one instruction can take, which may be none.
 * Returns what they are chunks of. */
const Node *generate_chunk_bounds(Generator *generator, const Node *node, bool takes_last);
void generate_put(Generator *generator, const Node *target, PutMode mode, const Node *value);
void generate_assignment(Generator *generator, const Node *target, const Node *value);
/* `delete` and `hilite`. */
void generate_text_command(Generator *generator, const Node *command);

/* generate_path.c: dot syntax. */

void generate_path(Generator *generator, const Node *path, bool keeps_result);
void generate_set_path(Generator *generator, const Node *path, const Node *value);
/* Pushes an object through which a method changes what the path names. */
void generate_path_reference(Generator *generator, const Node *path);

/* generate_statement.c */

void generate_statement(Generator *generator, const Node *node);
/* Adds the names of a `global`, `property` or `instance` statement to a scope. */
void generate_declaration(Generator *generator, const Node *node, NameScope *scope);

/* generate_script.c */

/* For COMPILE_EXPRESSION the list is the one expression. The caller releases the script. */
ScriptRecord *generate_script(Source *source, const CompileOptions *options, NodeList nodes,
                              const Token *end);

#endif
