#include "engines/director/format/scripts/script_writer.h"

#include <math.h>
#include <stdlib.h>

#include "common/text_match.h"
#include "common/writer.h"
#include "engines/director/format/scripts/script_layout.h"

enum {
	NONE = UINT16_MAX,
	MOST_ENTRIES = INT16_MAX, /* Readers take counts and indices as signed. */
	EVENT_SLOTS = 20,         /* In a context's header, which gives each event's NameId. */
	SLOT_IN_USE = 4,
	CONTEXT_FLAGS = 5, /* As in most of Director's own files; the meaning is unknown. */
};

/* A script lists its handlers for these events in this order, to save looking them up. */
static const char *const events[] = {
	"mouseDown",  "mouseUp",   "keyDown",   "keyUp",      "timeout",   "idle",
	"startMovie", "stopMovie", "stepMovie", "enterFrame", "exitFrame",
};

typedef struct {
	const ScriptRecord *script; /* NULL where the slot is free. */
	uint16_t parent;
} Slot;

typedef ARRAY(Slot) Slots;

typedef struct {
	Writer w;
	Version version;
	bool too_large;
} ChunkWriter;

static size_t position(const ChunkWriter *c) {
	return c->w.buffer->size;
}

static void pad_to_even(const ChunkWriter *c) {
	buffer_extend(c->w.buffer, position(c) % 2);
}

static void patch_size_twice(const ChunkWriter *c, size_t field) {
	writer_patch(&c->w, field, position(c), 4);
	writer_patch(&c->w, field + 4, position(c), 4);
}

/* Points the table at `field` to what will be written next. */
static void start_table(ChunkWriter *c, size_t field, size_t count) {
	c->too_large |= count > MOST_ENTRIES;
	pad_to_even(c);
	writer_patch(&c->w, field, count, 2);
	writer_patch(&c->w, field + 2, position(c), 4);
}

static void write_name_list(ChunkWriter *c, size_t field, const NameList *names) {
	start_table(c, field, names->count);
	for (size_t i = 0; i < names->count; i++)
		writer_u16(&c->w, names->items[i]);
}

static uint16_t event_of(const NameTable *names, uint32_t name) {
	for (size_t i = 0; i < COUNT_OF(events); i++) {
		if (text_is(name_table_get(names, name), events[i]))
			return (uint16_t)i;
	}
	return NONE;
}

static void write_handler(ChunkWriter *c, size_t record, const ScriptRecord *script,
                          const HandlerRecord *handler) {
	pad_to_even(c);
	writer_patch(&c->w, record, handler->name, 2);
	writer_patch(&c->w, record + 2, event_of(script->names, handler->name), 2);
	writer_patch(&c->w, record + HANDLER_CODE_SIZE, handler->code.size, 4);
	writer_patch(&c->w, record + HANDLER_CODE_OFFSET, position(c), 4);
	buffer_append(c->w.buffer, buffer_bytes(&handler->code));
	write_name_list(c, record + HANDLER_ARGUMENT_TABLE, &handler->arguments);
	write_name_list(c, record + HANDLER_LOCAL_TABLE, &handler->locals);
	write_name_list(c, record + HANDLER_GLOBAL_TABLE, &handler->globals);
	writer_patch(&c->w, record + HANDLER_SOURCE_OFFSET, handler->source_offset, 4);
	writer_patch(&c->w, record + HANDLER_SOURCE_OFFSET + 4, handler->source_line, 2);
	start_table(c, record + HANDLER_LINE_TABLE, handler->line_sizes.size);
	buffer_append(c->w.buffer, buffer_bytes(&handler->line_sizes));
}

static void write_extended(const Writer *w, double value) {
	int exponent;
	double fraction = frexp(fabs(value), &exponent);
	int biased = value == 0 ? 0 : exponent - 1 + EXTENDED_BIAS;
	writer_u16(w, (uint16_t)(biased | (signbit(value) ? EXTENDED_SIGN : 0)));
	writer_unsigned(w, (uint64_t)ldexp(fraction, EXTENDED_BITS), sizeof(uint64_t));
}

static void write_literal_data(ChunkWriter *c, const Literal *literal) {
	if (literal->type == LITERAL_STRING) {
		writer_u32(&c->w, (uint32_t)literal->string.size + 1);
		buffer_append(c->w.buffer, buffer_bytes(&literal->string));
		writer_u8(&c->w, 0);
		pad_to_even(c);
	} else if (literal->type == LITERAL_FLOAT && c->version >= 500) {
		uint64_t bits;
		memcpy(&bits, &literal->real, sizeof bits);
		writer_u32(&c->w, sizeof bits);
		writer_unsigned(&c->w, bits, sizeof bits);
	} else if (literal->type == LITERAL_FLOAT && isfinite(literal->real)) {
		writer_u32(&c->w, EXTENDED_SIZE);
		write_extended(&c->w, literal->real);
	} else if (literal->type == LITERAL_FLOAT) {
		c->too_large = true;
	}
}

static void write_literals(ChunkWriter *c, const ScriptRecord *script) {
	size_t type_size = c->version >= 500 ? 4 : 2, entry_size = type_size + sizeof(uint32_t);
	start_table(c, LSCR_LITERAL_TABLE, script->literals.count);
	size_t entry = position(c);
	buffer_extend(c->w.buffer, script->literals.count * entry_size);
	size_t data = position(c);
	for (size_t i = 0; i < script->literals.count; i++, entry += entry_size) {
		const Literal *literal = &script->literals.items[i];
		bool is_inline = literal->type == LITERAL_INTEGER;
		writer_patch(&c->w, entry, literal->type, type_size);
		writer_patch(&c->w, entry + type_size,
		             is_inline ? (uint32_t)literal->integer : position(c) - data, 4);
		write_literal_data(c, literal);
	}
	writer_patch(&c->w, LSCR_LITERAL_DATA_SIZE, position(c) - data, 4);
	writer_patch(&c->w, LSCR_LITERAL_DATA_OFFSET, data, 4);
}

static void write_event_table(ChunkWriter *c, const ScriptRecord *script) {
	uint16_t handlers[COUNT_OF(events)] = { 0 };
	uint32_t mask = 0;
	size_t count = 0;
	for (size_t i = 0; i < script->handlers.count; i++) {
		uint16_t event = event_of(script->names, script->handlers.items[i].name);
		if (event == NONE)
			continue;
		handlers[event] = (uint16_t)i;
		mask |= 1U << event;
		count = event < count ? count : event + 1U;
	}
	start_table(c, LSCR_EVENT_TABLE, count);
	writer_patch(&c->w, LSCR_EVENT_MASK, mask, 4);
	for (size_t i = 0; i < count; i++)
		writer_u16(&c->w, mask >> i & 1 ? handlers[i] : NONE);
}

static void write_script(ChunkWriter *c, const Slot *slot, size_t index) {
	const ScriptRecord *script = slot->script;
	buffer_extend(c->w.buffer, LSCR_SIZE + 8);
	writer_u16(&c->w, LSCR_HEADER_SIZE);
	writer_u16(&c->w, (uint16_t)index);
	writer_u16(&c->w, 1); /* How often it has been compiled. */
	writer_u16(&c->w, slot->parent);
	writer_u16(&c->w, NONE);
	buffer_extend(c->w.buffer, LSCR_HEADER_SIZE - position(c));
	writer_patch(&c->w, LSCR_FLAGS, script->flags, 4);
	writer_patch(&c->w, LSCR_MEMBER, script->member, 2);
	writer_patch(&c->w, LSCR_FACTORY_NAME, script->factory_name, 2);
	/* Director puts the code before the handlers' records, and ScummVM looks for it only there. So
	 * the records are filled in here, then copied to their place. */
	size_t record_size = c->version >= 850 ? HANDLER_SIZE_850 : HANDLER_SIZE;
	size_t records_size = script->handlers.count * record_size;
	buffer_extend(c->w.buffer, records_size);
	for (size_t i = 0; i < script->handlers.count; i++)
		write_handler(c, LSCR_HEADER_SIZE + i * record_size, script, &script->handlers.items[i]);
	write_name_list(c, LSCR_PROPERTY_TABLE, &script->properties);
	write_name_list(c, LSCR_GLOBAL_TABLE, &script->globals);
	start_table(c, LSCR_HANDLER_TABLE, script->handlers.count);
	uint8_t *records = buffer_extend(c->w.buffer, records_size);
	memcpy(records, c->w.buffer->data + LSCR_HEADER_SIZE, records_size);
	write_literals(c, script);
	write_event_table(c, script);
	patch_size_twice(c, LSCR_SIZE);
}

static void write_names(ChunkWriter *c, const NameTable *names) {
	buffer_extend(c->w.buffer, LNAM_NAMES_OFFSET);
	writer_u16(&c->w, LNAM_HEADER_SIZE);
	writer_u16(&c->w, (uint16_t)names->names.count);
	c->too_large |= names->names.count > MOST_ENTRIES;
	for (uint32_t i = 0; i < names->names.count; i++) {
		Bytes name = name_table_get(names, i);
		c->too_large |= name.size > UINT8_MAX;
		writer_u8(&c->w, (uint8_t)name.size);
		buffer_append(c->w.buffer, name);
	}
	patch_size_twice(c, LNAM_SIZE);
}

static void write_event_names(ChunkWriter *c, const NameTable *names) {
	size_t table = position(c);
	for (size_t i = 0; i < EVENT_SLOTS; i++)
		writer_u16(&c->w, NONE);
	for (uint32_t id = 0; id < names->names.count; id++) {
		uint16_t event = event_of(names, id);
		if (event != NONE)
			writer_patch(&c->w, table + event * sizeof(NameId), id, sizeof(NameId));
	}
}

/* The scripts' chunks follow that of the names. */
static void write_context(ChunkWriter *c, const Slots *slots, const NameTable *names,
                          ChunkId names_id) {
	c->too_large |= slots->count > MOST_ENTRIES;
	buffer_extend(c->w.buffer, LCTX_SLOT_COUNT);
	writer_u32(&c->w, (uint32_t)slots->count);
	writer_u32(&c->w, (uint32_t)slots->count);
	writer_u16(&c->w, LCTX_FIRST_FREE + (1 + EVENT_SLOTS) * 2);
	writer_u16(&c->w, LCTX_SLOT_SIZE);
	writer_unsigned(&c->w, 0, 8);
	writer_i32(&c->w, -1);
	writer_u32(&c->w, names_id);
	size_t used_count_field = position(c);
	writer_u16(&c->w, 0);
	writer_u16(&c->w, CONTEXT_FLAGS);
	writer_u16(&c->w, NONE);
	write_event_names(c, names);
	size_t last_link = LCTX_FIRST_FREE;
	uint32_t used_count = 0;
	for (size_t i = 0; i < slots->count; i++) {
		bool is_used = slots->items[i].script != NULL;
		if (!is_used) {
			writer_patch(&c->w, last_link, i, 2);
			last_link = position(c) + LCTX_SLOT_NEXT_FREE;
		}
		writer_u32(&c->w, 0);
		writer_u32(&c->w, is_used ? names_id + ++used_count : UINT32_MAX);
		writer_u16(&c->w, is_used ? SLOT_IN_USE : 0);
		writer_u16(&c->w, NONE);
	}
	writer_patch(&c->w, used_count_field, used_count, 2);
}

/* Factories take new slots after the scripts'. */
static Slots list_slots(const ScriptContext *context) {
	Slots slots = { 0 };
	for (size_t i = 0; i < context->scripts.count; i++)
		ARRAY_PUSH(slots, (Slot){ context->scripts.items[i], NONE });
	for (size_t i = 0; i < context->scripts.count; i++) {
		const ScriptRecord *script = context->scripts.items[i];
		for (size_t k = 0; script && k < script->factories.count; k++)
			ARRAY_PUSH(slots, (Slot){ script->factories.items[k], (uint16_t)i });
	}
	return slots;
}

static void start_chunk(ChunkWriter *c, ScriptChunks *chunks, uint32_t tag) {
	ARRAY_PUSH(*chunks, (ScriptChunk){ .tag = tag });
	c->w = (Writer){ &chunks->items[chunks->count - 1].contents, true };
}

bool script_context_write(const ScriptContext *context, Version version, ChunkId first_id,
                          ScriptChunks *chunks, Error *error) {
	const NameTable no_names = { 0 };
	const NameTable *names = context->names ? context->names : &no_names;
	Slots slots = list_slots(context);
	ChunkWriter c = { .version = version };
	start_chunk(&c, chunks, version >= 850 ? TAG_SCRIPT_CONTEXT_850 : TAG_SCRIPT_CONTEXT);
	write_context(&c, &slots, names, first_id + 1);
	start_chunk(&c, chunks, TAG_SCRIPT_NAMES);
	write_names(&c, names);
	for (size_t i = 0; i < slots.count; i++) {
		if (!slots.items[i].script)
			continue;
		start_chunk(&c, chunks, TAG_SCRIPT);
		write_script(&c, &slots.items[i], i);
	}
	free(slots.items);
	return !c.too_large ||
	       error_set(error, "a script, a name or a number is too large for Director %d",
	                 version / 100);
}

void script_chunks_free(ScriptChunks *chunks) {
	for (size_t i = 0; i < chunks->count; i++)
		buffer_free(&chunks->items[i].contents);
	free(chunks->items);
	*chunks = (ScriptChunks){ 0 };
}
