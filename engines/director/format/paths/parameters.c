#include "engines/director/format/paths/parameters.h"

#include <stdlib.h>

#include "common/text_match.h"

void parameters_free(Parameters *parameters) {
	for (size_t i = 0; i < parameters->count; i++) {
		free(parameters->items[i].name);
		free(parameters->items[i].value);
	}
	free(parameters->items);
	*parameters = (Parameters){ 0 };
}

void parameters_sync(Serializer *s, Parameters *parameters) {
	SYNC_ARRAY_SIZE(s, *parameters);
	for (size_t i = 0; i < parameters->count; i++) {
		Parameter *parameter = &parameters->items[i];
		sync_text(s, &parameter->name);
		sync_text(s, &parameter->value);
		sync_check(s, parameter->name && parameter->value, "a page's parameter");
	}
}

static size_t position_of(const Parameters *parameters, Bytes name) {
	size_t i = 0;
	while (i < parameters->count && !text_is(name, parameters->items[i].name))
		i++;
	return i;
}

const Parameter *parameters_find(const Parameters *parameters, Bytes name) {
	size_t position = position_of(parameters, name);
	return position < parameters->count ? &parameters->items[position] : NULL;
}

void parameters_set(Parameters *parameters, Bytes name, const char *value) {
	size_t position = position_of(parameters, name);
	if (position < parameters->count) {
		free(parameters->items[position].value);
		parameters->items[position].value = memory_copy_text(value);
	} else if (name.size > 0 && parameters->count < PARAMETER_LIMIT) {
		char *own_name = memory_format("%.*s", (int)name.size, (const char *)name.data);
		ARRAY_PUSH(*parameters, (Parameter){ own_name, memory_copy_text(value) });
	}
}
