/* Handlers, factories and the nameless handler. */
#include <stdlib.h>

#include "engines/director/lingo/compiler/generator.h"

enum { MOST_HANDLERS = 4096 };

/* Starts a nameless handler in the script of `model`. The generator must not move from here on. */
static void begin_handler(Generator *generator, const Generator *model, const Token *token) {
	*generator = (Generator){
		.source = model->source,
		.unit = model->unit,
		.script = model->script,
		.scopes = model->scopes,
		.handler = { .name = NAME_NONE },
		.globals.names = &generator->handler.globals,
		.arguments.names = &generator->handler.arguments,
		.locals.names = &generator->handler.locals,
		.undeclared_are_implicit = model->script->flags & SCRIPT_FLAG_GLOBAL_VARIABLES,
		.token = token,
	};
}

/* The caller takes the record. */
static HandlerRecord end_handler(Generator *generator, uint32_t heading_line, uint32_t end_line) {
	emit_handler_end(generator, heading_line, end_line);
	list_index_free(&generator->globals.index);
	list_index_free(&generator->arguments.index);
	list_index_free(&generator->locals.index);
	return generator->handler;
}

static void script_scopes_free(ScriptScopes *scopes) {
	list_index_free(&scopes->properties.index);
	list_index_free(&scopes->siblings.index);
	list_index_free(&scopes->literals);
	free(scopes->siblings.names->items);
}

static void generate_handler(const Generator *model, const Node *node) {
	ScriptRecord *script = model->script;
	Generator generator;
	begin_handler(&generator, model, node->token);
	HandlerRecord *handler = &generator.handler;
	handler->name = names_intern(&generator, node->name);
	handler->source_offset = node->token[1].offset + (uint32_t)node->name.size;
	handler->source_line =
	    (uint16_t)(node->token->line < UINT16_MAX ? node->token->line : UINT16_MAX);
	if (script->flags & SCRIPT_FLAG_FACTORY)
		ARRAY_PUSH(handler->arguments, NAME_NONE);
	/* A repeated name still takes an argument's place. */
	for (const Node *argument = node->items.first; argument; argument = argument->next)
		ARRAY_PUSH(handler->arguments, names_intern(&generator, argument->name));
	if (handler->arguments.count > MOST_VARIABLES)
		generator_fail(&generator, node->token, "Too many variables");
	if (script->handlers.count >= MOST_HANDLERS)
		generator_fail(&generator, node->token, "Too many handlers");
	for (const Node *line = node->body.first; line && !model->source->failed; line = line->next)
		generate_statement(&generator, line);
	ARRAY_PUSH(script->handlers, end_handler(&generator, node->token->line, node->end_line));
}

/* A method is only ever reached through its object, so it has no siblings to call directly. */
static void generate_factory(const Generator *body, const Node *node) {
	ScriptRecord *factory = script_record_new(body->script->version, body->script->names);
	ARRAY_PUSH(body->script->factories, factory);
	body->script->flags |= SCRIPT_FLAG_HAS_FACTORY;
	factory->flags = SCRIPT_FLAG_FACTORY;
	ARRAY_PUSH(factory->properties, NAME_NONE);
	ScriptScopes scopes = { .properties.names = &factory->properties,
		                    .siblings.names = &(NameList){ 0 } };
	Generator model = { body->source, body->unit, factory, &scopes, .token = node->token };
	factory->factory_name = names_intern(&model, node->name);
	for (const Node *part = node->body.first; part; part = part->next) {
		if (part->kind == NODE_HANDLER)
			generate_handler(&model, part);
		else
			generate_declaration(&model, part, &scopes.properties);
	}
	script_scopes_free(&scopes);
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
		ARRAY_PUSH(*list, names_intern(generator, names.items[i]));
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
		generate_handler(body, node);
	} else if (node->kind == NODE_FACTORY) {
		generate_factory(body, node);
	} else if (node->kind == NODE_GLOBALS && mode != COMPILE_EVENT_SCRIPT) {
		generate_declaration(body, node, &body->unit->globals);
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

/* A handler may call those that come after it. */
static void list_siblings(Generator *body, NodeList nodes) {
	NameList *siblings = body->scopes->siblings.names;
	for (const Node *node = nodes.first; node && siblings->count < MOST_HANDLERS;
	     node = node->next) {
		body->token = node->token;
		if (node->kind == NODE_HANDLER)
			ARRAY_PUSH(*siblings, names_intern(body, node->name));
	}
}

static void fill_script(const Generator *model, const CompileOptions *options, NodeList nodes,
                        const Token *end) {
	ScriptRecord *script = model->script;
	Generator body;
	begin_handler(&body, model, end);
	body.undeclared_are_implicit |= options->undeclared_are_global;
	bool has_body = options->mode != COMPILE_SCRIPT || has_bare_statements(nodes);
	if (has_body) {
		script->flags |= SCRIPT_FLAG_HAS_BODY;
		ARRAY_PUSH(script->handlers, (HandlerRecord){ 0 });
		ARRAY_PUSH(*body.scopes->siblings.names, NAME_NONE);
		enter_scope(&body, &options->scope);
	}
	if (options->amends)
		continue_from(options->amends, script, body.scopes->siblings.names);
	else
		list_siblings(&body, nodes);
	for (const Node *node = nodes.first; node && !body.source->failed; node = node->next)
		generate_top_level(&body, node, options->mode);
	HandlerRecord nameless = end_handler(&body, 0, end->line);
	if (has_body)
		script->handlers.items[0] = nameless;
	else
		handler_record_free(&nameless);
}

ScriptRecord *generate_script(Source *source, const CompileOptions *options, NodeList nodes,
                              const Token *end) {
	ScriptRecord *script = new_script(options);
	Unit unit = {
		.globals.names = &script->globals,
		/* The search for a twin is not worth its time in code that runs once. */
		.shares_literals =
		    script->version >= VERSION_COMPACT_CODE && options->mode == COMPILE_SCRIPT,
	};
	ScriptScopes scopes = { .properties.names = &script->properties,
		                    .siblings.names = &(NameList){ 0 } };
	fill_script(&(Generator){ source, &unit, script, &scopes, .token = end }, options, nodes, end);
	script_scopes_free(&scopes);
	list_index_free(&unit.names);
	list_index_free(&unit.globals.index);
	return script;
}
