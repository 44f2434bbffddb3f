#include "engines/director/lingo/decompiler/printer.h"

static const char *const go_words[] = { "loop", "next", "previous", NULL };
static const char *const sound_words[] = { "playFile", "stop", "fadeIn", "fadeOut", "close", NULL };
static const char *const bare_commands[] = { "put", "return", NULL };

/* By the id of the property that holds each event's script. */
static const char *const when_events[] = { NULL,      "mouseDown", "mouseUp",
	                                       "keyDown", "keyUp",     "timeOut" };

void print_put_mode(Printer *p, PutMode mode) {
	p->failed |= mode < PUT_INTO || mode > PUT_BEFORE;
	print_text(p, mode == PUT_INTO ? " into " : mode == PUT_AFTER ? " after " : " before ");
}

void print_assigned_value(Printer *p, const char *sign, const Node *value) {
	print_text(p, sign);
	print_expression(p, value, value->opcode == OP_EQUAL ? PRECEDENCE_JOIN : PRECEDENCE_ANY);
}

/* `when keyDown then beep` sets the event's script to all that follows `then`, even the space. */
static bool print_when(Printer *p, const Node *node) {
	const Entity *entity = node->entity;
	const ResolvedInstruction *value = node->operands[node->count - 1]->value;
	if (entity->type != 0 || entity->id >= COUNT_OF(when_events) || !when_events[entity->id] ||
	    value->kind != RESOLVED_STRING || value->text.size == 0)
		return false;
	Bytes text = value->text;
	if (text.data[text.size - 1] == '\r')
		text.size--;
	if (text.data[0] != ' ' || memchr(text.data, '\r', text.size) ||
	    memchr(text.data, '\n', text.size))
		return false;
	buffer_printf(p->out, "when %s then", when_events[entity->id]);
	buffer_append(p->out, text);
	return true;
}

static void print_assignment(Printer *p, const Node *node) {
	bool is_the = node->opcode == OP_SET_THE || node->opcode == OP_SET_ENTITY;
	bool is_phrase =
	    node->opcode == OP_SET_OF ? !chain_suits_property(p, node) : is_the && node->count > 1;
	bool needs_set = is_phrase || !printer_uses_dots(p);
	print_text(p, needs_set ? "set " : "");
	if (node->opcode == OP_SET_ENTITY) {
		print_entity(p, node->entity, node->operands);
	} else if (node->opcode != OP_SET_OF) {
		print_text(p, is_the ? "the " : "");
		print_name(p, node->value->text);
	} else if (is_phrase) {
		print_property_phrase(p, node);
	} else {
		print_chain(p, node);
	}
	print_assigned_value(p, needs_set && (is_the || is_phrase) ? " to " : " = ",
	                     node->operands[node->count - 1]);
}

static void print_chunk_of_variable(Printer *p, VariableType type, const Node *const *slots) {
	print_chunk(p, slots);
	print_variable(p, type, slots + CHUNK_BOUND_COUNT);
}

static void print_put(Printer *p, const Node *node) {
	VariableType type = bytecode_put_variable(node->value->integer);
	print_text(p, "put ");
	print_expression(p, node->operands[0], PRECEDENCE_ANY);
	print_put_mode(p, bytecode_put_mode(node->value->integer));
	if (node->opcode == OP_PUT_CHUNK)
		print_chunk_of_variable(p, type, node->operands + 1);
	else
		print_variable(p, type, node->operands + 1);
}

/* The place after `go to` or `play`: a frame, a movie or both. */
static void print_destination(Printer *p, const Node *arguments) {
	const Node *frame = arguments->operands[0];
	if (arguments->count == 1) {
		bool reads_well = frame->opcode == OP_CALL_THE || node_is_named(frame, OP_CALL, "marker");
		print_text(p, reads_well ? "" : "frame ");
		print_expression(p, frame, PRECEDENCE_ANY);
		return;
	}
	if (!node_is_integer(frame, 1)) {
		print_text(p, "frame ");
		print_before_of(p, frame, PRECEDENCE_ANY);
		print_text(p, " of ");
	}
	print_text(p, "movie ");
	print_expression(p, arguments->operands[1], PRECEDENCE_ANY);
}

static void print_spaced_arguments(Printer *p, const Node *arguments, size_t first) {
	print_text(p, arguments->count > first ? " " : "");
	print_arguments(p, arguments, first);
}

/* The commands that have a grammar of their own. */
static bool print_special_command(Printer *p, const Node *call) {
	const Node *arguments = node_arguments(call);
	bool is_go = node_is_named(call, call->opcode, "go");
	bool is_play = node_is_named(call, call->opcode, "play");
	bool is_sound = node_is_named(call, call->opcode, "sound");
	if (node_is_among(call, call->opcode, bare_commands)) {
		print_name(p, call->value->text);
		print_spaced_arguments(p, arguments, 0);
	} else if (arguments->count == 0) {
		print_text(p, is_play ? "play done" : is_go ? "go()" : "");
		return is_play || is_go;
	} else if ((is_sound && node_is_among(arguments->operands[0], OP_PUSH_SYMBOL, sound_words)) ||
	           (is_go && arguments->count == 1 &&
	            node_is_among(arguments->operands[0], OP_PUSH_SYMBOL, go_words))) {
		print_text(p, is_go ? "go " : "sound ");
		print_name(p, arguments->operands[0]->value->text);
		print_spaced_arguments(p, arguments, 1);
	} else if ((is_go || is_play) && arguments->count <= 2) {
		print_text(p, is_go ? "go to " : "play ");
		print_destination(p, arguments);
	} else {
		return false;
	}
	return true;
}

static void print_command(Printer *p, const Node *call) {
	if (call->opcode != OP_CALL_LOCAL && print_special_command(p, call))
		return;
	if (printer_uses_dots(p)) {
		print_call(p, call);
		return;
	}
	print_name(p, call->value->text);
	size_t space = p->out->size;
	print_spaced_arguments(p, node_arguments(call), 0);
	/* `beep (a + b) * 2` and `beep -1` read as something else without their own parentheses. */
	printer_enclose_if_starts(p, space, "(-");
}

void print_statement(Printer *p, const Node *node) {
	if (!node->is_statement) {
		p->failed = true;
		return;
	}
	switch (node->opcode) {
	case OP_RETURN:
	case OP_RETURN_METHOD:
		print_text(p, "exit");
		break;
	case OP_SET_ENTITY:
		if (!print_when(p, node))
			print_assignment(p, node);
		break;
	case OP_SET_IMPLICIT:
	case OP_SET_GLOBAL:
	case OP_SET_PROPERTY:
	case OP_SET_ARGUMENT:
	case OP_SET_LOCAL:
	case OP_SET_THE:
	case OP_SET_OF:
		print_assignment(p, node);
		break;
	case OP_PUT:
	case OP_PUT_CHUNK:
		print_put(p, node);
		break;
	case OP_DELETE_CHUNK:
		print_text(p, "delete ");
		print_chunk_of_variable(p, (VariableType)node->value->integer, node->operands);
		break;
	case OP_HILITE_CHUNK:
		print_text(p, "hilite ");
		print_chunk_of_variable(p, VARIABLE_FIELD, node->operands);
		break;
	case OP_CALL:
	case OP_CALL_LOCAL:
	case OP_CALL_TOLD:
		print_command(p, node);
		break;
	case OP_CALL_VARIABLE:
		print_call(p, node);
		break;
	case OP_CALL_METHOD:
		print_method_statement(p, node);
		break;
	default:
		p->failed = true;
	}
}
