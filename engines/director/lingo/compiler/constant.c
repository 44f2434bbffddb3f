/* Names with a fixed meaning. A variable of the same name hides any of them. */
#include "engines/director/lingo/compiler/generator.h"

typedef enum {
	CONSTANT_INTEGER,
	CONSTANT_STRING,
	CONSTANT_FUNCTION, /* Called without arguments. */
	CONSTANT_TOP_LEVEL,
} ConstantKind;

typedef struct {
	const char *name;
	Version since;
	ConstantKind kind;
	const char *text;
	int32_t integer;
} Constant;

static const Constant constants[] = {
	{ "TRUE", VERSION_OLDEST, CONSTANT_INTEGER, NULL, 1 },
	{ "FALSE", VERSION_OLDEST, CONSTANT_INTEGER, NULL, 0 },
	{ "EMPTY", VERSION_OLDEST, CONSTANT_STRING, "", 0 },
	{ "RETURN", VERSION_OLDEST, CONSTANT_STRING, "\r", 0 },
	{ "QUOTE", VERSION_OLDEST, CONSTANT_STRING, "\"", 0 },
	{ "TAB", VERSION_OLDEST, CONSTANT_STRING, "\t", 0 },
	{ "ENTER", VERSION_OLDEST, CONSTANT_STRING, "\x03", 0 },
	{ "BACKSPACE", VERSION_OLDEST, CONSTANT_STRING, "\b", 0 },
	{ "pi", VERSION_OLDEST, CONSTANT_FUNCTION, NULL, 0 },
	{ "space", VERSION_WITH_CASTS, CONSTANT_FUNCTION, NULL, 0 },
	{ "void", VERSION_WITH_CASTS, CONSTANT_FUNCTION, NULL, 0 },
	{ "_global", VERSION_WITH_TOP_LEVEL, CONSTANT_TOP_LEVEL, NULL, 0 },
	{ "_key", VERSION_WITH_TOP_LEVEL, CONSTANT_TOP_LEVEL, NULL, 0 },
	{ "_mouse", VERSION_WITH_TOP_LEVEL, CONSTANT_TOP_LEVEL, NULL, 0 },
	{ "_movie", VERSION_WITH_TOP_LEVEL, CONSTANT_TOP_LEVEL, NULL, 0 },
	{ "_player", VERSION_WITH_TOP_LEVEL, CONSTANT_TOP_LEVEL, NULL, 0 },
	{ "_sound", VERSION_WITH_TOP_LEVEL, CONSTANT_TOP_LEVEL, NULL, 0 },
	{ "_system", VERSION_WITH_TOP_LEVEL, CONSTANT_TOP_LEVEL, NULL, 0 },
};

const char *compiler_constant(size_t index, Version *since) {
	if (index >= COUNT_OF(constants))
		return NULL;
	*since = constants[index].since;
	return constants[index].name;
}

/* Early casts were eight banks of eight rows of eight, from A11 to H88. Gives 0 for other names. */
static int32_t cast_position(Bytes name) {
	enum { SIDE = 8 };
	static const uint8_t lowest[] = { 'a', '1', '1' };
	if (name.size != sizeof lowest)
		return 0;
	int32_t position = 0;
	for (size_t i = 0; i < sizeof lowest; i++) {
		int32_t digit = ascii_lower(name.data[i]) - lowest[i];
		if (digit < 0 || digit >= SIDE)
			return 0;
		position = position * SIDE + digit;
	}
	return position + 1;
}

static bool find_constant(const Generator *generator, Bytes name, Constant *found) {
	Version version = generator->source->version;
	for (size_t i = 0; i < COUNT_OF(constants); i++) {
		if (version >= constants[i].since && text_is(name, constants[i].name)) {
			*found = constants[i];
			return true;
		}
	}
	*found = (Constant){ .kind = CONSTANT_INTEGER, .integer = cast_position(name) };
	return version < VERSION_WITH_CASTS && found->integer > 0;
}

bool constant_exists(const Generator *generator, Bytes name) {
	return find_constant(generator, name, &(Constant){ 0 });
}

bool constant_emit(Generator *generator, Bytes name) {
	Constant constant;
	if (!find_constant(generator, name, &constant))
		return false;
	Buffer text = { 0 };
	switch (constant.kind) {
	case CONSTANT_INTEGER:
		emit_integer(generator, constant.integer);
		break;
	case CONSTANT_STRING:
		buffer_append_text(&text, constant.text);
		emit_string(generator, text);
		break;
	case CONSTANT_FUNCTION:
		emit_call(generator, OP_CALL, bytes_of_text(constant.name), 0, true);
		break;
	case CONSTANT_TOP_LEVEL:
		emit_named(generator, OP_GET_TOP_LEVEL, name);
		break;
	}
	return true;
}
