/* A vector shape's vertices, and its image. */
#include <stdlib.h>

#include "engines/director/bindings/assets/assets.h"
#include "engines/director/bindings/images/image.h"

/* Virtual time for each vertex: to work on it, and to draw a row of the image. */
enum { VERTEX_NS = 128, ROW_NS = 32 };

static VectorMember *vector_of(Vm *vm, const Call *call) {
	Member *member = value_to_member(vm, call->args[0]);
	VectorMember *vector = member_data(member, &vector_kind);
	if (member && !vector)
		vm_fail(vm, "Vector shape expected");
	if (vector)
		budget_charge_media(vm, vector->vertices.count * VERTEX_NS);
	return vector;
}

static Step finish_edit(Vm *vm, const Call *call) {
	vector_member_reshape(subject_member_to_edit(vm, call));
	return STEP_DONE;
}

static bool is_zero(Point point) {
	return point.x == 0 && point.y == 0;
}

static Value vertex_value(Vm *vm, const Vertex *vertex) {
	if (vertex->starts_curve)
		return list_of(vm, VALUE_LIST, (Value[]){ symbol_of(vm, "newCurve") }, 1);
	NamedValue parts[3] = { { "vertex", list_of_point(vm, vertex->place) } };
	if (is_zero(vertex->leaving) && is_zero(vertex->arriving))
		return prop_list_of(vm, parts, 1);
	parts[1] = (NamedValue){ "handle1", list_of_point(vm, vertex->leaving) };
	parts[2] = (NamedValue){ "handle2", list_of_point(vm, vertex->arriving) };
	return prop_list_of(vm, parts, COUNT_OF(parts));
}

/* Leaves the point alone for VOID. */
static bool optional_point(Vm *vm, Value value, Point *point) {
	return value_is_void(value) || lingo_to_point(vm, value, point);
}

static bool value_to_vertex(Vm *vm, Value value, Vertex *vertex) {
	bool is_single = value_is_list(value) && value_as_list(value)->count == 1;
	Value word = is_single ? value_as_list(value)->items[0] : value;
	*vertex = (Vertex){ .starts_curve = value_is_word(vm, word, "newCurve") };
	if (vertex->starts_curve)
		return true;
	if (!value_is_prop_list(value))
		return vm_fail(vm, "Property list expected");
	return optional_point(vm, option_named(vm, value, "vertex"), &vertex->place) &&
	       optional_point(vm, option_named(vm, value, "handle1"), &vertex->leaving) &&
	       optional_point(vm, option_named(vm, value, "handle2"), &vertex->arriving);
}

static Step get_vertex_list(Vm *vm, Call *call) {
	const Vertices *vertices = &vector_of(vm, call)->vertices;
	List *list = list_new(vm, VALUE_LIST, (uint32_t)vertices->count);
	for (size_t i = 0; i < vertices->count; i++)
		list_append(vm, list, vertex_value(vm, &vertices->items[i]));
	return call_return(call, value_of(list));
}

static Step set_vertex_list(Vm *vm, Call *call) {
	if (!value_is_list(new_value(call)))
		return vm_error(vm, "List expected");
	const List *list = value_as_list(new_value(call));
	if (list->count > VERTEX_LIMIT)
		return vm_error(vm, "Too many vertices");
	Vertices vertices = { memory_new(list->count, sizeof(Vertex)), list->count, list->count };
	for (uint32_t i = 0; i < list->count; i++) {
		if (!value_to_vertex(vm, list->items[i], &vertices.items[i])) {
			free(vertices.items);
			return STEP_ERROR;
		}
	}
	VectorMember *vector = vector_of(vm, call);
	free(vector->vertices.items);
	vector->vertices = vertices;
	return finish_edit(vm, call);
}

static Step get_places(Vm *vm, Call *call) {
	const Vertices *vertices = &vector_of(vm, call)->vertices;
	List *list = list_new(vm, VALUE_LIST, (uint32_t)vertices->count);
	for (size_t i = 0; i < vertices->count; i++)
		list_append(vm, list, list_of_point(vm, vertices->items[i].place));
	return call_return(call, value_of(list));
}

static Step get_curves(Vm *vm, Call *call) {
	const Vertices *vertices = &vector_of(vm, call)->vertices;
	List *curves = list_new(vm, VALUE_LIST, 0), *curve = NULL;
	for (size_t i = 0; i < vertices->count; i++) {
		if (vertices->items[i].starts_curve) {
			curve = NULL;
			continue;
		}
		if (!curve) {
			curve = list_new(vm, VALUE_LIST, 0);
			list_append(vm, curves, value_of(curve));
		}
		list_append(vm, curve, vertex_value(vm, &vertices->items[i]));
	}
	return call_return(call, value_of(curves));
}

/* The one that the argument numbers. */
static Vertex *vertex_argument(Vm *vm, const Call *call, uint32_t index) {
	VectorMember *vector = vector_of(vm, call);
	int32_t number;
	if (!vector || !lingo_to_integer(vm, call->args[index], &number))
		return NULL;
	if (number >= 1 && (size_t)number <= vector->vertices.count)
		return &vector->vertices.items[number - 1];
	vm_fail(vm, "Index out of range");
	return NULL;
}

/* `addVertex` and `newCurve`. A position beyond the end is the end. */
static Step insert_vertex(Vm *vm, Call *call) {
	VectorMember *vector = vector_of(vm, call);
	Vertex vertex = { .starts_curve = call->variant };
	int32_t number;
	if (!vector || !lingo_to_integer(vm, call->args[1], &number) ||
	    !optional_point(vm, call_argument(call, 2), &vertex.place) ||
	    !optional_point(vm, call_argument(call, 3), &vertex.leaving) ||
	    !optional_point(vm, call_argument(call, 4), &vertex.arriving))
		return STEP_ERROR;
	Vertices *vertices = &vector->vertices;
	if (vertices->count == VERTEX_LIMIT)
		return vm_error(vm, "Too many vertices");
	ARRAY_PUSH(*vertices, vertex);
	size_t at = (size_t)int_clamp(number, 1, (int32_t)vertices->count) - 1;
	memmove(&vertices->items[at + 1], &vertices->items[at],
	        (vertices->count - 1 - at) * sizeof vertex);
	vertices->items[at] = vertex;
	return finish_edit(vm, call);
}

static Step delete_vertex(Vm *vm, Call *call) {
	Vertex *vertex = vertex_argument(vm, call, 1);
	if (!vertex)
		return STEP_ERROR;
	Vertices *vertices = &vector_of(vm, call)->vertices;
	memmove(vertex, vertex + 1,
	        (size_t)(vertices->items + --vertices->count - vertex) * sizeof *vertex);
	return finish_edit(vm, call);
}

static bool move_coordinate(Vm *vm, Value distance, int32_t *coordinate) {
	int32_t change;
	if (!lingo_to_integer(vm, distance, &change))
		return false;
	change = int_clamp(change, -COORDINATE_LIMIT, COORDINATE_LIMIT);
	*coordinate = sprite_coordinate(*coordinate + change);
	return true;
}

/* By the last two arguments. */
static Step move_point(Vm *vm, const Call *call, Point *point) {
	Point moved = *point;
	if (!move_coordinate(vm, call->args[call->argc - 2], &moved.x) ||
	    !move_coordinate(vm, call->args[call->argc - 1], &moved.y))
		return STEP_ERROR;
	*point = moved;
	return finish_edit(vm, call);
}

static Step move_vertex(Vm *vm, Call *call) {
	Vertex *vertex = vertex_argument(vm, call, 1);
	return vertex ? move_point(vm, call, &vertex->place) : STEP_ERROR;
}

static Step move_handle(Vm *vm, Call *call) {
	Vertex *vertex = vertex_argument(vm, call, 1);
	int32_t handle;
	if (!vertex || !lingo_to_integer(vm, call->args[2], &handle))
		return STEP_ERROR;
	if (handle != 1 && handle != 2)
		return vm_error(vm, "Index out of range");
	return move_point(vm, call, handle == 1 ? &vertex->leaving : &vertex->arriving);
}

/* `member.vertex[2] = point(1, 2)`. Any other list that a member gives is a copy. */
static Step set_indexed(Vm *vm, Call *call) {
	if (!value_is_word(vm, call->args[1], "vertex")) {
		vm_unsupported(vm, "property",
		               value_is_symbol(call->args[1]) ? value_as_symbol(call->args[1])
		                                              : call->name);
		return STEP_DONE;
	}
	Vertex *vertex = vertex_argument(vm, call, 2);
	Point place;
	if (!vertex || !lingo_to_point(vm, new_value(call), &place))
		return STEP_ERROR;
	vertex->place = place;
	return finish_edit(vm, call);
}

static Step get_image(Vm *vm, Call *call) {
	enum { DEPTH = 32 };
	Member *member = subject_member(vm, call);
	const Surface *pixels =
	    vector_member_picture(member, asset_point(asset_settings(member), ASSET_WIDTH), false);
	image_charge(vm, surface_bounds(pixels));
	charge_each(vm, vector_of(vm, call)->vertices.count * (size_t)pixels->height, ROW_NS);
	return call_return(call, image_value(vm, surface_share(pixels), DEPTH, (MemberRef){ 0 }, true));
}

static const Builtin methods[] = {
	{ "addVertex", 700, V_OPEN, 3, 5, insert_vertex, false },
	{ "deleteVertex", 700, V_OPEN, 2, 2, delete_vertex, 0 },
	{ "moveVertex", 700, V_OPEN, 4, 4, move_vertex, 0 },
	{ "moveVertexHandle", 700, V_OPEN, 5, 5, move_handle, 0 },
	{ "newCurve", 800, V_OPEN, 2, 2, insert_vertex, true },
	{ "setProp", 700, V_OPEN, 4, 4, set_indexed, 0 },
};

static const Property properties[] = {
	{ "curve", 800, V_OPEN, get_curves, NULL, 0 },
	{ "image", 800, V_OPEN, get_image, NULL, 0 },
	{ "vertex", 700, V_OPEN, get_places, NULL, 0 },
	{ "vertexList", 700, V_OPEN, get_vertex_list, set_vertex_list, 0 },
};

void bind_vertices(Vm *vm) {
	ADD_BUILTINS(vm, VALUE_MEMBER, methods);
	ADD_PROPERTIES(vm, scope_of_kind(&vector_kind), properties);
}
