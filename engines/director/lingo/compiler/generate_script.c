/* Handlers, factories and the nameless handler. */
#include <stdlib.h>

#include "engines/director/lingo/compiler/generator.h"

enum { MOST_HANDLERS = 4096 };

/* Starts a handler that shares a script's tables with `model`. */
static Generator generator_like(const Generator *model, ScriptRecord *script, const Token *token) {
	return (Generator){
		.source = model->source,
		.script = script,
		.outer = model->outer,
		.siblings = model->siblings,
		.handler = { .name = NAME_NONE },
		.undeclared_are_implicit = script->flags & SCRIPT_FLAG_GLOBAL_VARIABLES,
		.shares_literals = model->shares_literals,
		.token = token,
	};
}

static void generate_handler(const Generator *model, ScriptRecord *script, const Node *node) {
	Generator generator = generator_like(model, script, node->token);
	HandlerRecord *handler = &generator.handler;
	handler->name = generator_intern(&generator, node->name);
	handler->source_offset = node->token[1].offset + (uint32_t)node->name.size;
	handler->source_line =
	    (uint16_t)(node->token->line < UINT16_MAX ? node->token->line : UINT16_MAX);
	if (script->flags & SCRIPT_FLAG_FACTORY)
		ARRAY_PUSH(handler->arguments, NAME_NONE);
	/* A repeated name still takes an argument's place. */
	for (const Node *argument = node->items.first; argument; argument = argument->next)
		ARRAY_PUSH(handler->arguments, generator_intern(&generator, argument->name));
	if (handler->arguments.count > MOST_VARIABLES)
		generator_fail(&generator, node->token, "Too many variables");
	if (script->handlers.count >= MOST_HANDLERS)
		generator_fail(&generator, node->token, "Too many handlers");
	for (const Node *line = node->body.first; line && !model->source->failed; line = line->next)
		generate_statement(&generator, line);
	emit_handler_end(&generator, node->end_line);
	ARRAY_PUSH(script->handlers, *handler);
}

/* A method is only ever reached through its object, so it has no siblings to call directly. */
static void generate_factory(const Generator *body, const Node *node) {
	ScriptRecord *factory = script_record_new(body->script->version, body->script->names);
	ARRAY_PUSH(body->script->factories, factory);
	body->script->flags |= SCRIPT_FLAG_HAS_FACTORY;
	factory->flags = SCRIPT_FLAG_FACTORY;
	ARRAY_PUSH(factory->properties, NAME_NONE);
	Generator model = generator_like(body, factory, node->token);
	model.siblings = &(NameList){ 0 };
	factory->factory_name = generator_intern(&model, node->name);
	for (const Node *part = node->body.first; part; part = part->next) {
		if (part->kind == NODE_HANDLER)
			generate_handler(&model, factory, part);
		else
			generate_declaration(&model, part, &factory->properties);
	}
}

static bool has_bare_statements(NodeList nodes) {
	for (const Node *node = nodes.first; node; node = node->next) {
		if (node->kind != NODE_HANDLER && node->kind != NODE_FACTORY &&
		    node->kind != NODE_GLOBALS && node->kind != NODE_PROPERTIES)
			return true;
	}
	return false;
}

static void add_names(Generator *generator, NameList *list, CompileNames names) {
	for (size_t i = 0; i < names.count; i++)
		ARRAY_PUSH(*list, generator_intern(generator, names.items[i]));
}

static void enter_scope(Generator *body, const CompileScope *scope) {
	add_names(body, &body->handler.arguments, scope->arguments);
	add_names(body, &body->handler.locals, scope->locals);
	add_names(body, &body->handler.globals, scope->globals);
	add_names(body, &body->script->properties, scope->properties);
}

static void generate_top_level(Generator *body, const Node *node, CompileMode mode) {
	if (mode == COMPILE_EXPRESSION) {
		emit_line(body, node->token->line);
		generate_expression(body, node);
		emit_call(body, OP_CALL, bytes_of_text("return"), 1, false);
	} else if (node->kind == NODE_HANDLER) {
		generate_handler(body, body->script, node);
	} else if (node->kind == NODE_FACTORY) {
		generate_factory(body, node);
	} else if (node->kind == NODE_GLOBALS && mode != COMPILE_EVENT_SCRIPT) {
		generate_declaration(body, node, &body->script->globals);
	} else {
		generate_statement(body, node);
	}
}

static ScriptRecord *new_script(const CompileOptions *options) {
	NameTable *names = options->names ? name_table_retain(options->names) : name_table_new();
	ScriptRecord *script = script_record_new(
	    options->version > VERSION_OLDEST_BYTECODE ? options->version : VERSION_OLDEST_BYTECODE,
	    names);
	name_table_release(names);
	for (size_t i = 0; options->constants && i < options->constants->literals.count; i++) {
		const Literal *old = &options->constants->literals.items[i];
		Literal copy = { .type = old->type, .integer = old->integer, .real = old->real };
		buffer_append(&copy.string, buffer_bytes(&old->string));
		ARRAY_PUSH(script->literals, copy);
	}
	if (options->mode == COMPILE_EVENT_SCRIPT)
		script->flags = SCRIPT_FLAG_GLOBAL_VARIABLES;
	return script;
}

static void continue_from(const ScriptRecord *amended, ScriptRecord *script, NameList *siblings) {
	for (size_t i = 0; i < amended->literals.count; i++)
		ARRAY_PUSH(script->literals, (Literal){ 0 });
	for (size_t i = 0; i < amended->properties.count; i++)
		ARRAY_PUSH(script->properties, amended->properties.items[i]);
	for (size_t i = 0; i < amended->globals.count; i++)
		ARRAY_PUSH(script->globals, amended->globals.items[i]);
	for (size_t i = 0; i < amended->handlers.count; i++)
		ARRAY_PUSH(*siblings, amended->handlers.items[i].name);
}

ScriptRecord *generate_script(Source *source, const CompileOptions *options, NodeList nodes,
                              const Token *end) {
	ScriptRecord *script = new_script(options);
	NameList siblings = { 0 };
	Generator body = {
		.source = source,
		.script = script,
		.outer = script,
		.siblings = &siblings,
		.handler = { .name = NAME_NONE },
		.undeclared_are_implicit =
		    options->undeclared_are_global || options->mode == COMPILE_EVENT_SCRIPT,
		/* The search for a twin is not worth its time in code that runs once. */
		.shares_literals =
		    script->version >= VERSION_COMPACT_CODE && options->mode == COMPILE_SCRIPT,
		.token = end,
	};
	bool has_body = options->mode != COMPILE_SCRIPT || has_bare_statements(nodes);
	if (has_body) {
		script->flags |= SCRIPT_FLAG_HAS_BODY;
		ARRAY_PUSH(script->handlers, (HandlerRecord){ 0 });
		ARRAY_PUSH(siblings, NAME_NONE);
		enter_scope(&body, &options->scope);
	}
	if (options->amends)
		continue_from(options->amends, script, &siblings);
	for (const Node *node = nodes.first; node && siblings.count < MOST_HANDLERS;
	     node = node->next) {
		body.token = node->token;
		if (node->kind == NODE_HANDLER && !options->amends)
			ARRAY_PUSH(siblings, generator_intern(&body, node->name));
	}
	for (const Node *node = nodes.first; node && !source->failed; node = node->next)
		generate_top_level(&body, node, options->mode);
	emit_handler_end(&body, end->line);
	if (has_body)
		script->handlers.items[0] = body.handler;
	else
		handler_record_free(&body.handler);
	free(siblings.items);
	return script;
}
