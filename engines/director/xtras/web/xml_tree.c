#include "engines/director/xtras/web/xml_tree.h"

#define XML_DTD /* Without it Expat 2.5 does not declare its limits on entities. */
#include <expat.h>

#include "common/utf8.h"
#include "engines/director/bindings/binding.h"

enum { DEPTH_LIMIT = 256, NODE_LIMIT = 1 << 19, MOST_GROWTH = 2 };
enum { NODE_NS = 128 }; /* To put one in a list. */

typedef struct {
	Vm *vm;
	XML_Parser parser;
	bool keeps_white_space;
	List *open[DEPTH_LIMIT + 1]; /* The children of each element that has not ended. */
	size_t depth, node_count;
	Buffer text; /* Expat gives it in pieces. */
} Builder;

Value xml_tree_part(Value node, NodePart part) {
	bool is_node = value_is_list(node) && value_as_list(node)->count == NODE_PART_COUNT;
	Value value = is_node ? value_as_list(node)->items[part] : VOID_VALUE;
	bool fits = part == NODE_CHILDREN     ? value_is_list(value)
	            : part == NODE_ATTRIBUTES ? value_is_prop_list(value)
	                                      : true;
	return fits ? value : VOID_VALUE;
}

static Value node_new(Vm *vm, const char *type, const char *name, const char *text) {
	List *node = list_new(vm, VALUE_LIST, NODE_PART_COUNT);
	list_append(vm, node, symbol_of(vm, type));
	list_append(vm, node, name ? string_from_utf8(vm, name) : VOID_VALUE);
	list_append(vm, node, text ? string_from_utf8(vm, text) : VOID_VALUE);
	list_append(vm, node, text ? VOID_VALUE : list_of(vm, VALUE_LIST, NULL, 0));
	list_append(vm, node, text ? VOID_VALUE : value_of(prop_list_new(vm, 0)));
	return value_of(node);
}

/* Takes the node. */
static void add_node(Builder *builder, Value node) {
	list_append(builder->vm, builder->open[builder->depth], node);
	if (++builder->node_count == NODE_LIMIT)
		XML_StopParser(builder->parser, XML_FALSE);
}

static void end_text(Builder *builder) {
	const char *text = buffer_text(&builder->text);
	if (text[builder->keeps_white_space ? 0 : strspn(text, " \t\r")])
		add_node(builder, node_new(builder->vm, "text", NULL, text));
	builder->text.size = 0;
}

/* Expat makes every line end a line feed, and Lingo's is a return. */
static void on_text(void *data, const char *text, int size) {
	Builder *builder = data;
	for (int i = 0; i < size; i++)
		buffer_append_byte(&builder->text, text[i] == '\n' ? '\r' : (uint8_t)text[i]);
}

static void on_start(void *data, const char *name, const char **attributes) {
	Builder *builder = data;
	Vm *vm = builder->vm;
	end_text(builder);
	Value node = node_new(vm, "element", name, NULL);
	for (; *attributes; attributes += 2)
		prop_list_append(vm, value_as_prop_list(xml_tree_part(node, NODE_ATTRIBUTES)),
		                 string_from_utf8(vm, attributes[0]), string_from_utf8(vm, attributes[1]));
	add_node(builder, node);
	if (builder->depth < DEPTH_LIMIT)
		builder->open[++builder->depth] = value_as_list(xml_tree_part(node, NODE_CHILDREN));
	else
		XML_StopParser(builder->parser, XML_FALSE);
}

static void on_end(void *data, const char *name) {
	(void)name;
	Builder *builder = data;
	end_text(builder);
	builder->depth -= builder->depth > 0;
}

static void on_instruction(void *data, const char *name, const char *text) {
	Builder *builder = data;
	end_text(builder);
	add_node(builder, node_new(builder->vm, "procInst", name, text));
}

int32_t xml_tree_parse(Vm *vm, Bytes text, bool keeps_white_space, Value *root, Buffer *problem) {
	/* Whatever a document declares, one that is not UTF-8 has been in a field or a string. */
	Buffer utf8 = { 0 };
	encoding_convert(utf8_is_valid(text) ? ENCODING_UTF8 : vm->profile.encoding, ENCODING_UTF8,
	                 bytes_slice(text, 0, STRING_SIZE_LIMIT), &utf8);
	budget_charge_slow_work(vm, text.size, TEXT_WORK);
	*root = node_new(vm, "element", "ROOT OF XML DOCUMENT", NULL);
	XML_Parser parser = XML_ParserCreate("UTF-8");
	if (!parser) {
		buffer_append_text(problem, XML_ErrorString(XML_ERROR_NO_MEMORY));
		buffer_free(&utf8);
		return XML_ERROR_NO_MEMORY;
	}
	Builder builder = { .vm = vm,
		                .parser = parser,
		                .keeps_white_space = keeps_white_space,
		                .open = { value_as_list(xml_tree_part(*root, NODE_CHILDREN)) } };
	/* It applies past 8 MiB. By default entities may swell any text a hundredfold. */
	XML_SetBillionLaughsAttackProtectionMaximumAmplification(parser, MOST_GROWTH);
	XML_SetUserData(parser, &builder);
	XML_SetElementHandler(parser, on_start, on_end);
	XML_SetCharacterDataHandler(parser, on_text);
	XML_SetProcessingInstructionHandler(parser, on_instruction);
	XML_Parse(parser, buffer_text(&utf8), (int)utf8.size, XML_TRUE);
	enum XML_Error error = XML_GetErrorCode(parser);
	if (error != XML_ERROR_NONE)
		buffer_printf(problem, "%s at line %lu, column %lu", XML_ErrorString(error),
		              XML_GetCurrentLineNumber(parser), XML_GetCurrentColumnNumber(parser));
	XML_ParserFree(parser);
	buffer_free(&builder.text);
	buffer_free(&utf8);
	return (int32_t)error;
}

static Value copy_attributes(Vm *vm, Value attributes) {
	const PropList *source = value_as_prop_list(attributes);
	PropList *copy = prop_list_new(vm, source->count);
	for (uint32_t i = 0; i < source->count; i++)
		prop_list_append(vm, copy, value_retain(source->entries[i].key),
		                 value_retain(source->entries[i].value));
	return value_of(copy);
}

/* The limits hold for any parsed tree, but not for whatever a damaged state has in its place. */
static void add_entry(Vm *vm, PropList *list, Value node, size_t depth, size_t *budget) {
	if (depth > DEPTH_LIMIT + 1 || *budget == 0)
		return;
	--*budget;
	Value name = xml_tree_part(node, NODE_NAME), text = xml_tree_part(node, NODE_TEXT);
	Value attributes = xml_tree_part(node, NODE_ATTRIBUTES);
	Value children = xml_tree_part(node, NODE_CHILDREN);
	if (value_is_void(name)) {
		prop_list_append(vm, list, string_of(vm, "!CHARDATA"), value_retain(text));
		return;
	}
	PropList *contents = prop_list_new(vm, 0);
	if (value_is_void(attributes) || value_is_void(children)) {
		prop_list_append(vm, contents, string_of(vm, "NAME"), value_retain(name));
		prop_list_append(vm, contents, string_of(vm, "TEXT"), value_retain(text));
		prop_list_append(vm, list, string_of(vm, "!PROCINST"), value_of(contents));
		return;
	}
	prop_list_append(vm, contents, string_of(vm, "!ATTRIBUTES"), copy_attributes(vm, attributes));
	for (uint32_t i = 0; i < value_as_list(children)->count; i++)
		add_entry(vm, contents, value_as_list(children)->items[i], depth + 1, budget);
	prop_list_append(vm, list, value_retain(name), value_of(contents));
}

Value xml_tree_to_list(Vm *vm, Value node) {
	PropList *list = prop_list_new(vm, 0);
	size_t budget = NODE_LIMIT + 1;
	if (!value_is_void(node))
		add_entry(vm, list, node, 0, &budget);
	charge_each(vm, NODE_LIMIT + 1 - budget, NODE_NS);
	return value_of(list);
}
