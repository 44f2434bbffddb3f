/* `the` properties, by number where Director has one and otherwise by name, and objects. */
#include "engines/director/format/scripts/bytecode_entity.h"
#include "engines/director/lingo/compiler/generator.h"

void generate_member_address(Generator *generator, const Node *object) {
	const Node *which = object->items.first;
	generate_expression(generator, which);
	if (bytecode_member_slots(generator->script->version) == 1) {
		if (which->next)
			generator_fail(generator, which->next->token, "There is one cast before Director 5");
	} else if (which->next) {
		generate_expression(generator, which->next);
	} else {
		emit_integer(generator, 0);
	}
}

void generate_object(Generator *generator, const Node *object) {
	if (object->token->keyword == KEYWORD_FIELD) {
		generate_member_address(generator, object);
		emit(generator, OP_GET_FIELD, 0);
	} else {
		generate_call(generator, object, true);
	}
}

/* What one instruction's worth of nested chunks are chunks of. */
static const Node *chunk_container(const Node *chunk) {
	while (node_is_bare(chunk->subject, NODE_CHUNK) && chunk->subject->chunk > chunk->chunk)
		chunk = chunk->subject;
	return chunk->subject;
}

static bool find_target(const Node *subject, EntityTarget *target) {
	bool of_chunk = node_is_bare(subject, NODE_CHUNK);
	const Node *owner = of_chunk ? chunk_container(subject) : subject;
	switch (node_object_type(owner)) {
	case KEYWORD_CAST:
	case KEYWORD_MEMBER:
		*target = of_chunk ? ENTITY_MEMBER_CHUNK : ENTITY_MEMBER;
		return true;
	case KEYWORD_FIELD:
		*target = of_chunk ? ENTITY_FIELD_CHUNK : ENTITY_FIELD;
		return true;
	case KEYWORD_MENUITEM:
		*target = ENTITY_MENU_ITEM;
		return !of_chunk && owner->items.count == 2;
	case KEYWORD_SPRITE:
		*target = ENTITY_SPRITE;
		break;
	case KEYWORD_SOUND:
		*target = ENTITY_SOUND;
		break;
	case KEYWORD_MENU:
		*target = ENTITY_MENU;
		break;
	case KEYWORD_CASTLIB:
		*target = ENTITY_CAST_LIB;
		break;
	default:
		return false;
	}
	return !of_chunk && owner->items.count == 1;
}

static const Entity *find_entity(Version version, const Node *node) {
	if (node->kind != NODE_THE) {
		EntityTarget target =
		    node->kind == NODE_LAST_CHUNK ? ENTITY_LAST_CHUNK : ENTITY_CHUNK_COUNT;
		return entity_by_name(version, target, node->name);
	}
	if (!node->subject) {
		const Entity *entity = entity_by_name(version, ENTITY_MOVIE, node->name);
		return entity ? entity : entity_by_name(version, ENTITY_CAST_LIB, node->name);
	}
	EntityTarget target;
	return find_target(node->subject, &target) ? entity_by_name(version, target, node->name) : NULL;
}

static void generate_entity_target(Generator *generator, const Entity *entity, const Node *owner) {
	if (!owner) {
		/* `the number of castMembers` without a cast. */
		if (entity->target == ENTITY_CAST_LIB)
			emit_integer(generator, 0);
		return;
	}
	switch (entity->target) {
	case ENTITY_LAST_CHUNK:
	case ENTITY_CHUNK_COUNT:
		generate_expression(generator, owner);
		break;
	case ENTITY_MEMBER:
	case ENTITY_FIELD:
		generate_member_address(generator, owner);
		break;
	case ENTITY_MEMBER_CHUNK:
	case ENTITY_FIELD_CHUNK:
		generate_member_address(generator, generate_chunk_bounds(generator, owner, false));
		break;
	default:
		generate_each(generator, owner->items.first);
		break;
	}
}

/* A field's property without a number is its member's: the field itself is only text. */
static void generate_owner(Generator *generator, const Node *owner) {
	if (node_object_type(owner) != KEYWORD_FIELD) {
		generate_expression(generator, owner);
		return;
	}
	Node member = *owner;
	member.name =
	    bytes_of_text(generator->source->version < VERSION_WITH_CASTS ? "cast" : "member");
	generate_call(generator, &member, true);
}

void generate_the(Generator *generator, const Node *node) {
	if (!node->subject && syntax_is_the_function(node->name)) {
		emit_call(generator, OP_CALL_THE, node->name, 0, true);
		return;
	}
	const Entity *entity = find_entity(generator->script->version, node);
	if (entity) {
		generate_entity_target(generator, entity, node->subject);
		emit_integer(generator, entity->id);
		emit(generator, OP_GET_ENTITY, entity->type);
		return;
	}
	if (node->subject)
		generate_owner(generator, node->subject);
	emit_named(generator, node->subject ? OP_GET_OF : OP_GET_THE, node->name);
}

void generate_set_the(Generator *generator, const Node *node, const Node *value) {
	const Entity *entity = find_entity(generator->script->version, node);
	if (entity) {
		generate_entity_target(generator, entity, node->subject);
		generate_expression(generator, value);
		emit_integer(generator, entity->id);
		emit(generator, OP_SET_ENTITY, entity->type);
		return;
	}
	if (node->subject)
		generate_owner(generator, node->subject);
	generate_expression(generator, value);
	emit_named(generator, node->subject ? OP_SET_OF : OP_SET_THE, node->name);
}
