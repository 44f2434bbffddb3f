/* URLEncode, of a text or of a property list as a form. */
#include "common/text_match.h"
#include "engines/director/format/paths/url.h"
#include "engines/director/lingo/library/internal.h"

static const char *server_line_end(const Call *call) {
	Value server = call_argument(call, 1);
	Bytes name = value_is_string(server) ? string_bytes(server) : (Bytes){ 0 };
	return text_is(name, "Win") ? "\r\n" : text_is(name, "Mac") ? "\r" : "\n";
}

static void append_encoded(Vm *vm, Value value, const char *line_end, Buffer *out) {
	Value string = lingo_to_string(vm, value);
	Bytes text = string_bytes(string);
	for (size_t i = 0; i < text.size && out->size <= STRING_SIZE_LIMIT; i++)
		url_append_form_text(out, text.data[i] == '\r' ? bytes_of_text(line_end)
		                                               : bytes_slice(text, i, 1));
	value_release(vm, string);
}

static Step url_encode(Vm *vm, Call *call) {
	const char *line_end = server_line_end(call);
	const PropList *form =
	    value_is_prop_list(call->args[0]) ? value_as_prop_list(call->args[0]) : NULL;
	Buffer out = { 0 };
	if (!form)
		append_encoded(vm, call->args[0], line_end, &out);
	for (uint32_t i = 0; form && i < form->count && out.size <= STRING_SIZE_LIMIT; i++) {
		buffer_append_text(&out, i > 0 ? "&" : "");
		append_encoded(vm, form->entries[i].key, line_end, &out);
		buffer_append_byte(&out, '=');
		append_encoded(vm, form->entries[i].value, line_end, &out);
	}
	budget_charge_slow_work(vm, out.size, ITEM_WORK);
	bool fits = out.size <= STRING_SIZE_LIMIT || string_fail_too_long(vm);
	Step step = fits ? call_return(call, string_new(vm, buffer_bytes(&out))) : STEP_ERROR;
	buffer_free(&out);
	return step;
}

static const Builtin BUILTINS[] = {
	{ "URLEncode", 700, V_OPEN, 1, 2, url_encode, 0 },
};

void url_encoding_register(Vm *vm) {
	ADD_BUILTINS(vm, SCOPE_GLOBAL, BUILTINS);
}
