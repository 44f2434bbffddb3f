/* The XML parser Xtra. A parser is also the root node of its document, so one class serves both. */
#include "engines/director/bindings/binding.h"
#include "engines/director/lingo/sync.h"
#include "engines/director/xtras/web/xml_tree.h"
#include "engines/director/xtras/xtras.h"

typedef struct {
	HostObject object;
	Value node;
	Value problem; /* What getError gives. */
	bool keeps_white_space;
	uint64_t done_time;
} XmlParser;

static const HostClass instances;

static XmlParser *self(const Call *call) {
	return value_as_host_object(call->args[0], &instances);
}

static int32_t parse(Vm *vm, XmlParser *parser, Bytes text) {
	Buffer problem = { 0 };
	Value root;
	int32_t error = xml_tree_parse(vm, text, parser->keeps_white_space, &root, &problem);
	value_store(vm, &parser->node, root);
	value_store(vm, &parser->problem, error ? string_new(vm, buffer_bytes(&problem)) : VOID_VALUE);
	buffer_free(&problem);
	return error;
}

static Step parse_string(Vm *vm, Call *call) {
	Value text = lingo_to_string(vm, call->args[1]);
	int32_t error = parse(vm, self(call), string_bytes(text));
	value_release(vm, text);
	return error ? return_integer(call, error) : STEP_DONE;
}

static Step parse_url(Vm *vm, Call *call) {
	Window *window = player_current_window(vm);
	XmlParser *parser = self(call);
	Value url = lingo_to_string(vm, call->args[1]), handler = call_argument(call, 2);
	const Transfer *transfer = net_start(window, string_bytes(url));
	Blob *file = net_read(window->player, transfer);
	parse(vm, parser, blob_bytes(file));
	if (!file)
		value_store(vm, &parser->problem, string_of(vm, "the document could not be fetched"));
	parser->done_time = transfer->end;
	if (value_is_symbol(handler))
		net_call_later(window, transfer->end, call_argument(call, 3), value_as_symbol(handler));
	blob_release(file);
	value_release(vm, url);
	return STEP_DONE;
}

static Step done_parsing(Vm *vm, Call *call) {
	vm_poll(vm);
	return return_integer(call, vm->now_ns >= self(call)->done_time);
}

static Step get_error(Vm *vm, Call *call) {
	(void)vm;
	return call_return(call, value_retain(self(call)->problem));
}

static Step ignore_white_space(Vm *vm, Call *call) {
	(void)vm;
	self(call)->keeps_white_space = !lingo_truth(call->args[1]);
	return STEP_DONE;
}

static Step make_list(Vm *vm, Call *call) {
	return call_return(call, xml_tree_to_list(vm, self(call)->node));
}

static Step get_part(Vm *vm, Call *call) {
	(void)vm;
	return call_return(call,
	                   value_retain(xml_tree_part(self(call)->node, (NodePart)call->variant)));
}

/* `node.child.count` and `node.child[1]` name the row in their second argument. */
static uint32_t row_length(Vm *vm, const Call *call, Value *row) {
	bool of_children = value_is_word(vm, call->args[1], "child");
	*row = xml_tree_part(self(call)->node, of_children ? NODE_CHILDREN : NODE_ATTRIBUTES);
	if (value_is_void(*row))
		return 0;
	return of_children ? value_as_list(*row)->count : value_as_prop_list(*row)->count;
}

static Step count_row(Vm *vm, Call *call) {
	Value row;
	return return_integer(call, (int32_t)row_length(vm, call, &row));
}

static Step get_in_row(Vm *vm, Call *call) {
	Value row, key = call->args[2];
	uint32_t length = row_length(vm, call, &row);
	uint32_t index = value_is_integer(key) ? (uint32_t)value_as_integer(key) - 1 : length;
	if (value_is_list(row) && index < length) {
		XmlParser *child = host_object_new(vm, &instances);
		child->node = value_retain(value_as_list(row)->items[index]);
		return call_return(call, value_of(child));
	}
	if (!value_is_prop_list(row))
		return STEP_DONE;
	PropList *attributes = value_as_prop_list(row);
	const PropEntry *entry =
	    index < length ? &attributes->entries[index] : prop_list_find(vm, attributes, key);
	if (entry)
		call->result = value_retain(
		    value_is_word(vm, call->args[1], "attributeName") ? entry->key : entry->value);
	return STEP_DONE;
}

/* The whole row, as a list. */
static Step get_row(Vm *vm, Call *call) {
	Value args[] = { call->args[0], value_symbol(call->name), VOID_VALUE }, row;
	Call item = { .args = args, .argc = COUNT_OF(args) };
	uint32_t length = row_length(vm, &item, &row);
	charge_each(vm, length, TEXT_WORK);
	List *list = list_new(vm, VALUE_LIST, length);
	for (uint32_t i = 0; i < length; i++) {
		args[2] = value_integer((int32_t)i + 1);
		get_in_row(vm, &item);
		list_append(vm, list, value_take(&item.result));
	}
	return call_return(call, value_of(list));
}

static void parser_visit(HostObject *object, Visitor visitor, void *context) {
	visitor(context, &((XmlParser *)object)->node);
	visitor(context, &((XmlParser *)object)->problem);
}

static void parser_sync(Vm *vm, Serializer *s, HostObject *object) {
	XmlParser *parser = (XmlParser *)object;
	value_sync(vm, s, &parser->node);
	value_sync(vm, s, &parser->problem);
	sync_bool(s, &parser->keeps_white_space);
	sync_u64(s, &parser->done_time);
}

static const Builtin methods[] = {
	{ "parseString", 700, V_OPEN, 2, 2, parse_string, 0 },
	{ "parseURL", 700, V_OPEN, 2, 4, parse_url, 0 },
	{ "doneParsing", 700, V_OPEN, 1, 1, done_parsing, 0 },
	{ "getError", 700, V_OPEN, 1, 1, get_error, 0 },
	{ "ignoreWhiteSpace", 700, V_OPEN, 2, 2, ignore_white_space, 0 },
	{ "makeList", 700, V_OPEN, 1, 1, make_list, 0 },
	{ "makeSubList", 700, V_OPEN, 1, 1, make_list, 0 },
	{ "count", 700, V_OPEN, 2, 2, count_row, 0 },
	{ "getProp", 700, V_OPEN, 3, 3, get_in_row, 0 },
	{ "getPropRef", 700, V_OPEN, 3, 3, get_in_row, 0 },
};

static const Property properties[] = {
	{ "ilk", 700, V_OPEN, xtra_instance_ilk, NULL, 0 },
	{ "type", 700, V_OPEN, get_part, NULL, NODE_TYPE },
	{ "name", 700, V_OPEN, get_part, NULL, NODE_NAME },
	{ "text", 700, V_OPEN, get_part, NULL, NODE_TEXT },
	{ "child", 700, V_OPEN, get_row, NULL, 0 },
	{ "attributeName", 700, V_OPEN, get_row, NULL, 0 },
	{ "attributeValue", 700, V_OPEN, get_row, NULL, 0 },
};

static const HostClass instances = { XOBJECT_CLASS("XmlParser", XmlParser, methods),
	                                 .properties = properties,
	                                 .property_count = COUNT_OF(properties),
	                                 .visit = parser_visit,
	                                 .sync = parser_sync,
	                                 .print = xtra_instance_print };

const Xtra xml_parser_xtra = { .name = "XmlParser", .since = 700, .instances = &instances };
