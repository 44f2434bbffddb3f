#include "engines/director/lingo/decompiler/printer.h"

static const char *const chunk_names[] = {
	[CHUNK_CHAR] = "char",
	[CHUNK_WORD] = "word",
	[CHUNK_ITEM] = "item",
	[CHUNK_LINE] = "line",
};

/* Words that make a call of the value after them. The first list's may name a cast as well. */
static const char *const member_words[] = { "cast", "member", "script", NULL };
static const char *const other_words[] = { "sprite", "window", "castLib", "xtra", NULL };

/* Inside `tell`, the same source gives another kind of call. */
static Opcode call_opcode(const Node *node) {
	return node->opcode == OP_CALL_TOLD ? OP_CALL_TOLD : OP_CALL;
}

void print_object_number(Printer *p, const Node *which, Precedence least) {
	size_t space = p->out->size;
	print_text(p, " ");
	print_expression(p, which, least);
	/* In `field (a & b).name`, the word would take only the parenthesis. */
	if (expression_precedence(p, which) == PRECEDENCE_CHAIN)
		printer_enclose_if_starts(p, space, "(");
}

static void print_numbered(Printer *p, const char *keyword, const Node *which) {
	print_text(p, keyword);
	print_object_number(p, which, PRECEDENCE_PHRASE);
}

/* `member 1 of castLib 2`, after its first word. `owner` may be NULL. */
static void print_owned(Printer *p, const Node *which, const char *words, const Node *owner) {
	/* A phrase would take the `of`, and so would `member(1)`. */
	if (owner && node_is_among(which, call_opcode(which), member_words)) {
		print_text(p, " ");
		print_parenthesised(p, which);
	} else {
		print_object_number(p, which, owner ? PRECEDENCE_CONSTANT : PRECEDENCE_PHRASE);
	}
	if (owner)
		print_numbered(p, words, owner);
}

static void print_member(Printer *p, const char *keyword, const Node *const *slots) {
	bool has_cast = bytecode_member_slots(p->script->version) > 1 && !node_is_integer(slots[1], 0);
	print_text(p, keyword);
	print_owned(p, slots[0], " of castLib", has_cast ? slots[1] : NULL);
}

bool phrase_is_reference(const Printer *p, const Node *call) {
	if (printer_uses_dots(p) || call->opcode != OP_CALL)
		return false;
	size_t count = node_arguments(call)->count;
	if (count == 2 && p->script->version >= 500)
		return node_is_among(call, OP_CALL, member_words);
	return count == 1 && (node_is_among(call, OP_CALL, member_words) ||
	                      node_is_among(call, OP_CALL, other_words));
}

void print_reference(Printer *p, const Node *call) {
	const Node *arguments = node_arguments(call);
	print_name(p, call->value->text);
	print_owned(p, arguments->operands[0], " of castLib",
	            arguments->count > 1 ? arguments->operands[1] : NULL);
}

void print_variable(Printer *p, VariableType type, const Node *const *slots) {
	if (type == VARIABLE_FIELD) {
		print_member(p, "field", slots);
		return;
	}
	const Node *name = slots[0];
	bool has_slot = type == VARIABLE_ARGUMENT || type == VARIABLE_LOCAL;
	p->failed |=
	    type < VARIABLE_IMPLICIT || type > VARIABLE_FIELD || name->value->kind != RESOLVED_NAME ||
	    (has_slot ? !node_is_integer(name, name->value->integer) : name->opcode != OP_PUSH_NAME);
	print_name(p, name->value->text);
}

/* The char slot has a number for the last of each type; the others, only for their own. */
static bool print_last_chunk(Printer *p, ChunkType slot, const Node *first) {
	for (ChunkType type = slot; type <= (slot == CHUNK_CHAR ? CHUNK_LINE : slot); type++) {
		if (node_is_integer(first, CHUNK_LAST - (int32_t)(type - slot))) {
			buffer_printf(p->out, "the last %s of ", chunk_names[type]);
			return true;
		}
	}
	return false;
}

void print_chunk(Printer *p, const Node *const *slots) {
	size_t start = p->out->size;
	for (ChunkType type = CHUNK_CHAR; type <= CHUNK_LINE; type++, slots += 2) {
		bool is_range = !node_is_integer(slots[1], 0);
		if (!is_range && (node_is_integer(slots[0], 0) || print_last_chunk(p, type, slots[0])))
			continue;
		buffer_printf(p->out, "%s ", chunk_names[type]);
		if (is_range) {
			print_expression(p, slots[0], PRECEDENCE_JOIN);
			print_text(p, " to ");
		}
		print_before_of(p, slots[is_range], PRECEDENCE_JOIN);
		print_text(p, " of ");
	}
	if (p->out->size == start)
		print_text(p, "char 0 of ");
}

static void print_entity_owner(Printer *p, EntityTarget target, const Node *const *slots) {
	if (target == ENTITY_MEMBER_CHUNK || target == ENTITY_FIELD_CHUNK) {
		print_chunk(p, slots);
		slots += CHUNK_BOUND_COUNT;
	}
	switch (target) {
	case ENTITY_MENU:
		print_numbered(p, "menu", slots[0]);
		break;
	case ENTITY_MENU_ITEM:
		print_text(p, "menuItem");
		print_owned(p, slots[0], " of menu", slots[1]);
		break;
	case ENTITY_SOUND:
		print_numbered(p, "sound", slots[0]);
		break;
	case ENTITY_SPRITE:
		print_numbered(p, "sprite", slots[0]);
		break;
	case ENTITY_FIELD:
	case ENTITY_FIELD_CHUNK:
		print_member(p, "field", slots);
		break;
	default:
		print_member(p, p->script->version >= 500 ? "member" : "cast", slots);
	}
}

void print_entity(Printer *p, const Entity *entity, const Node *const *slots) {
	switch (entity->target) {
	case ENTITY_MOVIE:
		buffer_printf(p->out, "the %s", entity->name);
		break;
	case ENTITY_LAST_CHUNK:
		buffer_printf(p->out, "the last %s of ", entity->name);
		print_expression(p, slots[0], PRECEDENCE_PHRASE);
		break;
	case ENTITY_CHUNK_COUNT:
		buffer_printf(p->out, "the number of %ss in ", entity->name);
		print_expression(p, slots[0], PRECEDENCE_PHRASE);
		break;
	case ENTITY_CAST_LIB:
		if (node_is_integer(slots[0], 0))
			print_text(p, "the number of castMembers");
		else
			print_numbered(p, "the number of members of castLib", slots[0]);
		break;
	default:
		buffer_printf(p->out, "the %s of ", entity->name);
		print_entity_owner(p, entity->target, slots);
	}
}

/* Whether `the name of object` would be compiled to a numbered property or, for a field, to one of
 * its member. */
static bool needs_parentheses(const Printer *p, Bytes name, const Node *object) {
	EntityTarget target;
	if (object->opcode == OP_GET_FIELD)
		return true;
	if (object->opcode == OP_GET_CHUNK)
		target = ENTITY_FIELD_CHUNK;
	else if (node_is_named(object, call_opcode(object), "sprite"))
		target = ENTITY_SPRITE;
	else if (node_is_named(object, call_opcode(object), "sound"))
		target = ENTITY_SOUND;
	else if (node_is_named(object, call_opcode(object), "member") ||
	         node_is_named(object, call_opcode(object), "cast"))
		target = ENTITY_MEMBER;
	else
		return false;
	return entity_by_name(p->script->version, target, name) != NULL;
}

void print_property_phrase(Printer *p, const Node *node) {
	print_text(p, "the ");
	print_name(p, node->value->text);
	print_text(p, " of ");
	if (needs_parentheses(p, node->value->text, node->operands[0]))
		print_parenthesised(p, node->operands[0]);
	else
		print_expression(p, node->operands[0], PRECEDENCE_PHRASE);
}
