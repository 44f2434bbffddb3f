/* Director compiles brackets to method calls:
 *
 *   x[i]          getAt(x, i)             x[i] = v       setAt(x, i, v)
 *   x.name[i]     getProp(x, #name, i)    x.name[i] = v  setProp(x, #name, i, v)
 *   x.name.count  count(x, #name)
 *
 * and getPropRef in place of getProp where the chain goes on. A call that the short form would not
 * give back is written out as the call that it is. */
#include "engines/director/lingo/decompiler/printer.h"

/* Whether more follows a link. */
typedef enum { LINK_LAST, LINK_INNER } LinkPlace;

static const char *const content_setters[] = {
	[PUT_INTO] = "setContents",
	[PUT_AFTER] = "setContentsAfter",
	[PUT_BEFORE] = "setContentsBefore",
};

static void print_link(Printer *p, const Node *node, LinkPlace place);

static bool is_method(const Node *node, const char *name, size_t argument_count) {
	return node_is_named(node, OP_CALL_METHOD, name) &&
	       node_arguments(node)->count == argument_count;
}

static bool names_property(const Node *call) {
	return node_arguments(call)->operands[1]->opcode == OP_PUSH_SYMBOL;
}

/* `extra` counts the arguments after the index or range. */
static bool is_indexed_property(const Node *node, const char *method, size_t extra) {
	return (is_method(node, method, 3 + extra) || is_method(node, method, 4 + extra)) &&
	       names_property(node);
}

static bool is_property_count(const Node *node) {
	return is_method(node, "count", 2) && names_property(node);
}

/* A bracket or `.count` after such a link would be compiled together with it. */
static bool ends_with_name(const Node *node) {
	return node->opcode == OP_GET_OF || node->opcode == OP_GET_CHAINED || is_property_count(node);
}

/* From 8.5 a property inside a chain has its own opcode, so this one stood outside. */
static bool ends_chain(const Printer *p, const Node *node) {
	return node->opcode == OP_GET_OF && p->script->version >= 850;
}

bool chain_suits_property(const Printer *p, const Node *node) {
	if (!printer_uses_dots(p))
		return false;
	const Node *object = node->operands[0];
	if (ends_chain(p, object) || is_indexed_property(object, "getProp", 0))
		return false;
	return !(ends_with_name(object) && node_is_named(node, node->opcode, "count"));
}

/* What stands before a dot or a bracket. */
static void print_head(Printer *p, const Node *node) {
	if (p->failed)
		return;
	bool is_link = node->opcode == OP_GET_OF || node->opcode == OP_GET_CHAINED ||
	               node->opcode == OP_CALL_METHOD;
	if (ends_chain(p, node) ||
	    (node_is_named(node, OP_GET_OF, "count") && !chain_suits_property(p, node)))
		print_parenthesised(p, node);
	else if (is_link)
		print_link(p, node, LINK_INNER);
	else
		print_expression(p, node, PRECEDENCE_CHAIN);
}

static void print_dotted(Printer *p, const Node *head, Bytes name) {
	print_head(p, head);
	print_text(p, ".");
	print_name(p, name);
}

static void print_bracket(Printer *p, const Node *const *bounds, size_t count) {
	print_text(p, "[");
	print_expression(p, bounds[0], PRECEDENCE_ANY);
	if (count > 1) {
		print_text(p, "..");
		print_expression(p, bounds[1], PRECEDENCE_ANY);
	}
	print_text(p, "]");
}

static void print_index(Printer *p, const Node *arguments) {
	print_head(p, arguments->operands[0]);
	print_bracket(p, arguments->operands + 1, 1);
}

static void print_indexed_property(Printer *p, const Node *arguments, size_t extra) {
	print_dotted(p, arguments->operands[0], arguments->operands[1]->value->text);
	print_bracket(p, arguments->operands + 2, arguments->count - 2 - extra);
}

static bool is_index(const Node *call, const char *method, size_t extra) {
	return is_method(call, method, 2 + extra) && !ends_with_name(node_arguments(call)->operands[0]);
}

static void print_method_call(Printer *p, const Node *call) {
	const Node *arguments = node_arguments(call);
	if (arguments->count == 0) {
		p->failed = true;
		return;
	}
	print_dotted(p, arguments->operands[0], call->value->text);
	print_text(p, "(");
	print_arguments(p, arguments, 1);
	print_text(p, ")");
}

static void print_link(Printer *p, const Node *node, LinkPlace place) {
	const Node *first = node->operands[0];
	if (node->opcode != OP_CALL_METHOD) {
		print_dotted(p, first, node->value->text);
	} else if (is_index(node, "getAt", 0)) {
		print_index(p, first);
	} else if (is_indexed_property(node, place == LINK_INNER ? "getPropRef" : "getProp", 0)) {
		print_indexed_property(p, first, 0);
	} else if (is_property_count(node)) {
		print_dotted(p, first->operands[0], first->operands[1]->value->text);
		print_text(p, ".count");
	} else {
		print_method_call(p, node);
	}
}

void print_chain(Printer *p, const Node *node) {
	print_link(p, node, LINK_LAST);
}

/* Whether a chunk of this is compiled as the target of `delete` or `hilite` would be. Those take a
 * reference to a variable, where `x.char[1].delete()` takes its value. */
static bool is_chunk_target(const Node *node) {
	if (!is_indexed_property(node, "getPropRef", 0))
		return false;
	while (is_indexed_property(node, "getPropRef", 0))
		node = node_arguments(node)->operands[0];
	return node->count > 0;
}

static bool print_put(Printer *p, const Node *call) {
	for (PutMode mode = PUT_INTO; mode <= PUT_BEFORE; mode++) {
		const Node *arguments = node_arguments(call);
		if (is_method(call, content_setters[mode], 2) && arguments->operands[0]->is_swapped) {
			print_text(p, "put ");
			print_expression(p, arguments->operands[1], PRECEDENCE_ANY);
			print_put_mode(p, mode);
			print_head(p, arguments->operands[0]);
			return true;
		}
	}
	return false;
}

void print_method_statement(Printer *p, const Node *call) {
	const Node *arguments = node_arguments(call);
	bool sets_index = is_index(call, "setAt", 1);
	bool is_written_out =
	    arguments->opcode == OP_ARGS_DISCARD && bytecode_set_prop_lacks_discard(p->script->version);
	if (sets_index || (is_indexed_property(call, "setProp", 1) && !is_written_out)) {
		if (sets_index)
			print_index(p, arguments);
		else
			print_indexed_property(p, arguments, 1);
		print_assigned_value(p, " = ", arguments->operands[arguments->count - 1]);
	} else if ((is_method(call, "delete", 1) || is_method(call, "hilite", 1)) &&
	           is_chunk_target(arguments->operands[0])) {
		print_text(p, is_method(call, "delete", 1) ? "delete " : "hilite ");
		print_head(p, arguments->operands[0]);
	} else if (!print_put(p, call)) {
		print_method_call(p, call);
	}
}
