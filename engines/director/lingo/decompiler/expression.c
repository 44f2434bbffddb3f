#include <math.h>

#include "engines/director/lingo/decompiler/printer.h"

typedef struct {
	const char *text;
	Precedence precedence;
} BinaryOperator;

static const BinaryOperator binary_operators[] = {
	[OP_MULTIPLY] = { " * ", PRECEDENCE_PRODUCT },
	[OP_DIVIDE] = { " / ", PRECEDENCE_PRODUCT },
	[OP_MOD] = { " mod ", PRECEDENCE_PRODUCT },
	[OP_ADD] = { " + ", PRECEDENCE_SUM },
	[OP_SUBTRACT] = { " - ", PRECEDENCE_SUM },
	[OP_JOIN] = { " & ", PRECEDENCE_JOIN },
	[OP_JOIN_SPACED] = { " && ", PRECEDENCE_JOIN },
	[OP_LESS] = { " < ", PRECEDENCE_COMPARISON },
	[OP_LESS_EQUAL] = { " <= ", PRECEDENCE_COMPARISON },
	[OP_NOT_EQUAL] = { " <> ", PRECEDENCE_COMPARISON },
	[OP_EQUAL] = { " = ", PRECEDENCE_COMPARISON },
	[OP_GREATER] = { " > ", PRECEDENCE_COMPARISON },
	[OP_GREATER_EQUAL] = { " >= ", PRECEDENCE_COMPARISON },
	[OP_CONTAINS] = { " contains ", PRECEDENCE_COMPARISON },
	[OP_STARTS] = { " starts ", PRECEDENCE_COMPARISON },
	[OP_AND] = { " and ", PRECEDENCE_LOGIC },
	[OP_OR] = { " or ", PRECEDENCE_LOGIC },
};

/* Director compiles these constants as calls. */
static const struct {
	const char *name;
	Version since;
} called_constants[] = { { "VOID", 500 }, { "PI", 700 }, { "SPACE", 700 } };

static const BinaryOperator *binary_operator(const Node *node) {
	bool is_listed =
	    node->opcode < COUNT_OF(binary_operators) && binary_operators[node->opcode].text;
	return is_listed && node->count == 2 ? &binary_operators[node->opcode] : NULL;
}

static const char *called_constant(const Printer *p, const Node *call) {
	for (size_t i = 0; i < COUNT_OF(called_constants); i++) {
		if (node_is_named(call, OP_CALL, called_constants[i].name) &&
		    node_arguments(call)->count == 0 && p->script->version >= called_constants[i].since)
			return called_constants[i].name;
	}
	return NULL;
}

static Precedence constant_precedence(const ResolvedInstruction *constant) {
	if (constant->kind == RESOLVED_STRING)
		return PRECEDENCE_CHAIN;
	bool is_negative =
	    constant->kind == RESOLVED_FLOAT ? signbit(constant->real) : constant->integer < 0;
	return is_negative ? PRECEDENCE_UNARY : PRECEDENCE_CONSTANT;
}

static bool is_constant(const Node *node) {
	OperandKind kind = bytecode_info(node->opcode)->operand;
	return node->opcode == OP_PUSH_ZERO || kind == OPERAND_INTEGER || kind == OPERAND_FLOAT ||
	       kind == OPERAND_LITERAL;
}

Precedence expression_precedence(const Printer *p, const Node *node) {
	const BinaryOperator *binary = binary_operator(node);
	if (binary)
		return binary->precedence;
	if (is_constant(node))
		return constant_precedence(node->value);
	switch (node->opcode) {
	case OP_INTERSECTS:
	case OP_WITHIN:
		return PRECEDENCE_COMPARISON;
	case OP_NEGATE:
	case OP_NOT:
		return PRECEDENCE_UNARY;
	case OP_PUSH_SYMBOL:
		return PRECEDENCE_CONSTANT;
	case OP_GET_CHUNK:
	case OP_GET_FIELD:
	case OP_GET_ENTITY:
	case OP_GET_THE:
	case OP_CALL_THE:
	case OP_NEW_OBJECT:
		return PRECEDENCE_PHRASE;
	case OP_GET_OF:
		return chain_suits_property(p, node) ? PRECEDENCE_CHAIN : PRECEDENCE_PHRASE;
	case OP_CALL:
		return phrase_is_reference(p, node) ? PRECEDENCE_PHRASE : PRECEDENCE_CHAIN;
	case OP_PUSH_REFERENCE:
		return node->value->integer == VARIABLE_FIELD ? PRECEDENCE_PHRASE : PRECEDENCE_CHAIN;
	default:
		return PRECEDENCE_CHAIN;
	}
}

static void print_binary(Printer *p, const Node *node, const BinaryOperator *binary) {
	const Node *left = node->operands[0];
	Precedence tighter = binary->precedence + 1;
	/* Lingo would not need parentheses for `a = b = c` or `a or b and c`, but a reader does. */
	bool misleads = binary->precedence == PRECEDENCE_COMPARISON ||
	                (binary->precedence == PRECEDENCE_LOGIC && left->opcode != node->opcode);
	print_expression(p, left, misleads ? tighter : binary->precedence);
	print_text(p, binary->text);
	print_expression(p, node->operands[1], tighter);
}

void print_arguments(Printer *p, const Node *arguments, size_t first) {
	for (size_t i = first; i < arguments->count; i++) {
		print_text(p, i > first ? ", " : "");
		print_expression(p, arguments->operands[i], PRECEDENCE_ANY);
	}
}

static void print_property_list(Printer *p, const Node *items) {
	p->failed |= items->count % 2 != 0;
	print_text(p, items->count ? "[" : "[:");
	for (size_t i = 0; i + 1 < items->count; i += 2) {
		print_text(p, i ? ", " : "");
		print_expression(p, items->operands[i], PRECEDENCE_ANY);
		print_text(p, ": ");
		print_expression(p, items->operands[i + 1], PRECEDENCE_ANY);
	}
	print_text(p, "]");
}

void print_call(Printer *p, const Node *call) {
	const Node *arguments = node_arguments(call);
	size_t first = 0;
	if (call->opcode == OP_CALL_VARIABLE)
		print_variable(p, (VariableType)call->value->integer, call->operands + 1);
	else
		print_name(p, call->value->text);
	print_text(p, "(");
	if (call->opcode == OP_CALL_VARIABLE && arguments->count &&
	    arguments->operands[0]->opcode == OP_PUSH_SYMBOL) {
		print_name(p, arguments->operands[first++]->value->text);
		print_text(p, arguments->count > 1 ? ", " : "");
	}
	print_arguments(p, arguments, first);
	print_text(p, ")");
}

static void print_function(Printer *p, const Node *call) {
	const char *constant = called_constant(p, call);
	if (constant)
		print_text(p, constant);
	else if (phrase_is_reference(p, call))
		print_reference(p, call);
	else
		print_call(p, call);
}

static void print_prefixed_name(Printer *p, const char *prefix, const Node *node) {
	print_text(p, prefix);
	print_name(p, node->value->text);
}

static void print_chunk_expression(Printer *p, const Node *node) {
	const Node *text = node->operands[CHUNK_BOUND_COUNT];
	print_chunk(p, node->operands);
	/* Without parentheses, the two chunks would be compiled as one. */
	print_expression(p, text, text->opcode == OP_GET_CHUNK ? PRECEDENCE_CHAIN : PRECEDENCE_PHRASE);
}

static void print_other(Printer *p, const Node *node) {
	switch (node->opcode) {
	case OP_NEGATE:
	case OP_NOT:
		print_text(p, node->opcode == OP_NOT ? "not " : "-");
		print_expression(p, node->operands[0], PRECEDENCE_PHRASE);
		break;
	case OP_INTERSECTS:
	case OP_WITHIN:
		print_text(p, "sprite");
		print_object_number(p, node->operands[0], PRECEDENCE_CONSTANT);
		print_text(p, node->opcode == OP_WITHIN ? " within " : " intersects ");
		print_expression(p, node->operands[1], PRECEDENCE_PHRASE);
		break;
	case OP_PUSH_SYMBOL:
		print_prefixed_name(p, "#", node);
		break;
	case OP_GET_IMPLICIT:
	case OP_GET_GLOBAL:
	case OP_GET_PROPERTY:
	case OP_GET_ARGUMENT:
	case OP_GET_LOCAL:
	case OP_GET_TOP_LEVEL:
		print_name(p, node->value->text);
		break;
	case OP_PUSH_REFERENCE:
		print_variable(p, (VariableType)node->value->integer, node->operands);
		break;
	case OP_GET_FIELD:
		print_variable(p, VARIABLE_FIELD, node->operands);
		break;
	case OP_GET_CHUNK:
		print_chunk_expression(p, node);
		break;
	case OP_MAKE_LIST:
		print_text(p, "[");
		print_arguments(p, node_arguments(node), 0);
		print_text(p, "]");
		break;
	case OP_MAKE_PROPERTY_LIST:
		print_property_list(p, node_arguments(node));
		break;
	case OP_CALL:
	case OP_CALL_LOCAL:
	case OP_CALL_TOLD:
	case OP_CALL_VARIABLE:
		print_function(p, node);
		break;
	case OP_NEW_OBJECT:
		print_text(p, "new ");
		print_call(p, node);
		break;
	case OP_GET_THE:
	case OP_CALL_THE:
		p->failed |= node->count && node_arguments(node)->count;
		print_prefixed_name(p, "the ", node);
		break;
	case OP_GET_ENTITY:
		print_entity(p, node->entity, node->operands);
		break;
	case OP_GET_OF:
		if (chain_suits_property(p, node))
			print_chain(p, node);
		else
			print_property_phrase(p, node);
		break;
	case OP_GET_CHAINED:
	case OP_CALL_METHOD:
		print_chain(p, node);
		break;
	default:
		p->failed = true;
	}
}

void print_parenthesised(Printer *p, const Node *node) {
	print_text(p, "(");
	print_expression(p, node, PRECEDENCE_ANY);
	print_text(p, ")");
}

void print_expression(Printer *p, const Node *node, Precedence least) {
	printer_check_size(p);
	if (p->failed)
		return;
	const BinaryOperator *binary = binary_operator(node);
	if (least != PRECEDENCE_ANY && expression_precedence(p, node) < least)
		print_parenthesised(p, node);
	else if (binary)
		print_binary(p, node, binary);
	else if (is_constant(node))
		print_constant(p, node->value);
	else
		print_other(p, node);
}

static bool ends_with_phrase(const Printer *p, const Node *node) {
	Precedence precedence = expression_precedence(p, node);
	if (precedence >= PRECEDENCE_PHRASE || node->count == 0)
		return precedence == PRECEDENCE_PHRASE;
	return ends_with_phrase(p, node->operands[node->count - 1]);
}

void print_before_of(Printer *p, const Node *node, Precedence least) {
	if (ends_with_phrase(p, node))
		print_parenthesised(p, node);
	else
		print_expression(p, node, least);
}
