/* What a movie knows of the page and the browser around it, and its preferences. */
#include <stdlib.h>

#include "common/text_match.h"
#include "engines/director/bindings/binding.h"

enum { V_BROWSER = 500 };

static const char PREFERENCES_FOLDER[] = "Prefs";

static Step get_run_mode(Vm *vm, Call *call) {
	const Player *player = call->host;
	bool in_browser = locator_site(player->environment.locator)->base_url != NULL;
	return call_return(call, string_of(vm, in_browser ? "Plugin" : "Projector"));
}

/* The value of `the name`, for a property that neither waits nor fails. */
static Value read_property(Vm *vm, const char *name) {
	const Property *row = vm_find_property(vm, SCOPE_GLOBAL, atom_of(vm, name));
	Call call = { .host = vm->host, .variant = row ? row->variant : 0 };
	return row && row->get(vm, &call) == STEP_DONE ? call.result : VOID_VALUE;
}

static Step get_environment(Vm *vm, Call *call) {
	bool is_mac = vm->profile.platform == PLATFORM_MAC;
	const char *language = vm->profile.encoding == ENCODING_CP932 ? "Japanese" : "English";
	NamedValue entries[] = {
		{ "shockMachine", value_boolean(false) },
		{ "shockMachineVersion", string_of(vm, "") },
		{ "platform", VOID_VALUE },
		{ "runMode", VOID_VALUE },
		{ "colorDepth", VOID_VALUE },
		{ "internetConnected", symbol_of(vm, "offline") },
		{ "uiLanguage", string_of(vm, language) },
		{ "osLanguage", string_of(vm, language) },
		{ "productBuildVersion", string_of(vm, "0") },
		{ "productVersion", VOID_VALUE },
		{ "osVersion", string_of(vm, is_mac ? "Macintosh OS 9.2.2" : "Windows XP,5,1,148,2,") },
	};
	/* Some are properties too, and a quirk can make any of them one. */
	for (size_t i = 0; i < COUNT_OF(entries); i++) {
		Value own = read_property(vm, entries[i].name);
		if (!value_is_void(own))
			value_store(vm, &entries[i].value, own);
	}
	return call_return(call, prop_list_of(vm, entries, COUNT_OF(entries)));
}

static Step get_parameter_count(Vm *vm, Call *call) {
	(void)vm;
	return return_integer(call, (int32_t)((const Player *)call->host)->net.parameters.count);
}

enum { PARAMETER_NAME, PARAMETER_VALUE };

static Step get_parameter(Vm *vm, Call *call) {
	const Parameters *parameters = &((const Player *)call->host)->net.parameters;
	const Parameter *parameter;
	if (value_is_integer(call->args[0])) {
		size_t index = (size_t)value_as_integer(call->args[0]) - 1;
		parameter = index < parameters->count ? &parameters->items[index] : NULL;
	} else {
		char *name = value_to_utf8(vm, call->args[0]);
		parameter = parameters_find(parameters, bytes_of_text(name));
		free(name);
	}
	if (parameter)
		call->result = string_from_utf8(vm, call->variant == PARAMETER_NAME ? parameter->name
		                                                                    : parameter->value);
	return STEP_DONE;
}

/* There is no browser to open a page or to run its scripts, so the user is told. */
static Step tell_user(Vm *vm, Call *call) {
	char *argument = value_to_utf8(vm, call->args[0]);
	char *text = memory_format("%s: %s", atom_text(vm, call->name), argument);
	vm->console->warning(vm->console, text);
	free(text);
	free(argument);
	return STEP_DONE;
}

/* NULL for a path, which Director refuses. Only text and HTML files are kept there. */
static char *preference_path(Vm *vm, Value designator) {
	char *name = value_to_utf8(vm, designator), *path = NULL;
	Bytes extension = bytes_of_text(path_extension(name));
	bool is_text = text_is(extension, "txt") || lingo_name_is_page(name);
	if (*name && !strpbrk(name, ":/\\"))
		path = memory_format("%s/%s%s", PREFERENCES_FOLDER, name, is_text ? "" : ".txt");
	free(name);
	return path;
}

static Step get_pref(Vm *vm, Call *call) {
	const Player *player = call->host;
	char *path = preference_path(vm, call->args[0]);
	Error error;
	budget_charge_media(vm, FILE_SEARCH_NS);
	Blob *file = path ? locator_read(player->environment.locator, path, &error) : NULL;
	budget_charge_copy(vm, blob_bytes(file).size);
	if (file)
		call->result = string_new(vm, bytes_slice(blob_bytes(file), 0, STRING_SIZE_LIMIT));
	blob_release(file);
	free(path);
	return STEP_DONE;
}

static Step set_pref(Vm *vm, Call *call) {
	const Player *player = call->host;
	char *path = preference_path(vm, call->args[0]);
	Value text = lingo_to_string(vm, call->args[1]);
	Blob *file = blob_copy(string_bytes(text));
	budget_charge_work(vm, file->size);
	budget_charge_media(vm, FILE_SEARCH_NS);
	Error error;
	bool written = path ? sandbox_write(player->sandbox, path, file, &error)
	                    : error_set(&error, "the name must be a file's, with no path");
	if (!written) {
		error_prefix(&error, "setPref");
		vm->console->warning(vm->console, error.message);
	}
	blob_release(file);
	value_release(vm, text);
	free(path);
	return STEP_DONE;
}

static const Builtin builtins[] = {
	{ "externalParamName", V_BROWSER, V_OPEN, 1, 1, get_parameter, PARAMETER_NAME },
	{ "externalParamValue", V_BROWSER, V_OPEN, 1, 1, get_parameter, PARAMETER_VALUE },
	{ "externalEvent", V_BROWSER, V_OPEN, 1, 1, tell_user, 0 },
	{ "gotoNetPage", V_BROWSER, V_OPEN, 1, 1, tell_user, 0 },
	{ "netStatus", V_BROWSER, V_OPEN, 0, 0, call_does_nothing, 0 },
	{ "browserName", V_BROWSER, V_OPEN, 0, 0, give_empty_text, 0 },
	{ "getPref", V_BROWSER, V_OPEN, 1, 1, get_pref, 0 },
	{ "setPref", V_BROWSER, V_OPEN, 2, 2, set_pref, 0 },
};

static const Property properties[] = {
	{ "runMode", V_BROWSER, V_OPEN, get_run_mode, NULL, 0 },
	{ "environment", 700, V_OPEN, get_environment, NULL, 0 },
	{ "environmentPropList", 1000, V_OPEN, get_environment, NULL, 0 },
	{ "externalParamCount", V_BROWSER, V_OPEN, get_parameter_count, NULL, 0 },
};

void bind_browser(Vm *vm) {
	ADD_BUILTINS(vm, SCOPE_GLOBAL, builtins);
	ADD_PROPERTIES(vm, SCOPE_GLOBAL, properties);
}
