/* Values as text, as `put` and `string` give them. */
#include "engines/director/lingo/library/internal.h"
#include "engines/director/lingo/library/number_text.h"

enum { PRINTED_SIZE_LIMIT = STRING_SIZE_LIMIT, QUOTED_SIZE_LIMIT = 60 };

typedef struct {
	Vm *vm;
	Buffer *out;
	size_t end; /* No more items are added once the output is this long. */
} Printer;

/* The lists that are being printed, innermost first. */
typedef struct Enclosing Enclosing;
struct Enclosing {
	Value list;
	const Enclosing *outer;
	uint32_t depth;
};

static void print_value(const Printer *printer, Value value, const Enclosing *enclosing);

static void append_number(const Vm *vm, Value number, Buffer *out) {
	NumberText text = value_is_integer(number)
	                      ? number_text_of_int(value_as_integer(number))
	                      : number_text_of_float(value_as_float(number), vm->float_precision);
	buffer_append(out, number_text_bytes(&text));
}

static bool can_open(Value list, const Enclosing *enclosing) {
	if (enclosing && enclosing->depth == WALK_DEPTH_LIMIT)
		return false;
	while (enclosing && !value_same(enclosing->list, list))
		enclosing = enclosing->outer;
	return !enclosing;
}

static void print_items(const Printer *printer, Value list, uint32_t count, const char *opening,
                        const char *closing, const Enclosing *outer) {
	Enclosing enclosing = { list, outer, outer ? outer->depth + 1 : 1 };
	bool opened = can_open(list, outer);
	buffer_append_text(printer->out, opening);
	for (uint32_t i = 0; i < count && i < sequence_count(list); i++) {
		if (i > 0)
			buffer_append_text(printer->out, ", ");
		if (!opened || printer->out->size >= printer->end) {
			buffer_append_text(printer->out, "...");
			break;
		}
		if (value_is_prop_list(list)) {
			print_value(printer, value_as_prop_list(list)->entries[i].key, &enclosing);
			buffer_append_text(printer->out, ": ");
		}
		print_value(printer, sequence_item(list, i), &enclosing);
	}
	buffer_append_text(printer->out, closing);
}

static void print_list(const Printer *printer, Value list, const Enclosing *outer) {
	enum { DATE_PARTS_SHOWN = 3 };
	uint32_t count = sequence_count(list);
	const char *rgb = printer->vm->profile.prints_color ? "color( " : "rgb( ";
	switch (value_type(list)) {
	case VALUE_POINT:
		print_items(printer, list, count, "point(", ")", outer);
		break;
	case VALUE_RECT:
		print_items(printer, list, count, "rect(", ")", outer);
		break;
	case VALUE_COLOR:
		print_items(printer, list, count, count == 1 ? "paletteIndex( " : rgb, " )", outer);
		break;
	case VALUE_DATE:
		print_items(printer, list, DATE_PARTS_SHOWN, "date( ", " )", outer);
		break;
	default:
		print_items(printer, list, count, value_is_prop_list(list) && !count ? "[:" : "[", "]",
		            outer);
		break;
	}
}

/* The original shows an instance's count of references before its address. Ours would depend on
 * how the VM runs, so it is always that of an object in one variable. */
static void print_instance(const Instance *instance, Buffer *out) {
	bool is_script = instance == &instance->script->instance;
	bool is_factory = script_is_factory(instance->script);
	buffer_append_text(out, is_factory ? "<Object:#" : is_script ? "(script \"" : "<offspring \"");
	buffer_append(out, string_bytes(instance->script->name));
	if (is_factory)
		buffer_printf(out, " %x>", instance->id);
	else if (is_script)
		buffer_append_text(out, "\")");
	else
		buffer_printf(out, "\" 2 %x>", instance->id);
}

static void print_host_object(Vm *vm, const HostObject *object, Buffer *out) {
	if (object->class->print)
		object->class->print(vm, object, out);
	else
		buffer_printf(out, "<%s %x>", object->class->name, object->id);
}

static void print_member(const Vm *vm, Value member, Buffer *out) {
	if (vm->profile.prints_cast_libs)
		buffer_printf(out, "(member %d of castLib %d)", value_as_integer(member),
		              value_member_cast(member));
	else
		buffer_printf(out, "(cast %d)", value_as_integer(member));
}

static void print_value(const Printer *printer, Value value, const Enclosing *enclosing) {
	Buffer *out = printer->out;
	switch (value_type(value)) {
	case VALUE_VOID:
		buffer_append_text(out, "<Void>");
		break;
	case VALUE_INTEGER:
	case VALUE_FLOAT:
		append_number(printer->vm, value, out);
		break;
	case VALUE_SYMBOL:
		buffer_append_byte(out, '#');
		buffer_append(out, atom_bytes(printer->vm, value_as_symbol(value)));
		break;
	case VALUE_STRING:
		buffer_append_byte(out, '"');
		buffer_append(out, string_bytes(value));
		buffer_append_byte(out, '"');
		break;
	case VALUE_SPRITE:
		buffer_printf(out, "(sprite %d)", value_as_integer(value));
		break;
	case VALUE_CAST_LIB:
		buffer_printf(out, "(castLib %d)", value_as_integer(value));
		break;
	case VALUE_SOUND_CHANNEL:
		buffer_printf(out, "(sound %d)", value_as_integer(value));
		break;
	case VALUE_MEMBER:
		print_member(printer->vm, value, out);
		break;
	case VALUE_INSTANCE:
	case VALUE_SCRIPT:
		print_instance(value_as_instance(value), out);
		break;
	case VALUE_HOST_OBJECT:
		print_host_object(printer->vm, value_as_object(value), out);
		break;
	default:
		print_list(printer, value, enclosing);
		break;
	}
}

void lingo_append_printed(Vm *vm, Value value, Buffer *out) {
	size_t start = out->size;
	print_value(&(Printer){ vm, out, start + PRINTED_SIZE_LIMIT }, value, NULL);
	budget_charge_slow_work(vm, out->size - start, ITEM_WORK);
}

void lingo_append_briefly(Vm *vm, Value value, size_t size, Buffer *out) {
	print_value(&(Printer){ vm, out, out->size + size }, value, NULL);
}

void lingo_append_text(Vm *vm, Value value, Buffer *out) {
	if (value_is_string(value))
		buffer_append(out, string_bytes(value));
	else if (value_is_number(value))
		append_number(vm, value, out);
	else if (value_is_symbol(value))
		buffer_append(out, atom_bytes(vm, value_as_symbol(value)));
	else if (value_type(value) != VALUE_VOID)
		lingo_append_printed(vm, value, out);
}

Bytes text_of(Vm *vm, Value value, Buffer *spare) {
	if (value_is_string(value))
		return string_bytes(value);
	if (value_is_symbol(value))
		return atom_bytes(vm, value_as_symbol(value));
	lingo_append_text(vm, value, spare);
	return buffer_bytes(spare);
}

Value lingo_to_string(Vm *vm, Value value) {
	if (value_is_string(value))
		return value_retain(value);
	if (value_is_integer(value)) {
		NumberText digits = number_text_of_int(value_as_integer(value));
		return string_new(vm, number_text_bytes(&digits));
	}
	Buffer spare = { 0 };
	Value string = string_new(vm, bytes_slice(text_of(vm, value, &spare), 0, STRING_SIZE_LIMIT));
	buffer_free(&spare);
	return string;
}

Step error_about(Vm *vm, const char *message, Value value) {
	Buffer shown = { 0 };
	print_value(&(Printer){ vm, &shown, QUOTED_SIZE_LIMIT }, value, NULL);
	Step step = vm_error(vm, "%s: %.*s", message, 2 * QUOTED_SIZE_LIMIT, buffer_text(&shown));
	buffer_free(&shown);
	return step;
}
