#include "engines/director/format/scripts/script_reader.h"

#include <math.h>
#include <stdlib.h>

#include "common/reader.h"
#include "engines/director/format/scripts/script_layout.h"

typedef struct {
	Reader r;
	/* How many more bytes may be copied. No two parts of a real script overlap; without this, a
	 * small chunk whose parts all did could fill memory. */
	size_t budget;
	ScriptRecord *script;
} ScriptParser;

static uint16_t u16_at(Reader *r, size_t offset) {
	reader_seek(r, offset);
	return reader_u16(r);
}

static uint32_t u32_at(Reader *r, size_t offset) {
	reader_seek(r, offset);
	return reader_u32(r);
}

NameTable *name_table_read(Bytes chunk, Error *error) {
	Reader r = reader_big_endian(chunk);
	uint16_t offset = u16_at(&r, LNAM_NAMES_OFFSET);
	uint16_t count = reader_u16(&r);
	reader_seek(&r, offset);
	NameTable *names = name_table_new();
	for (size_t i = 0; i < count && !r.failed; i++)
		name_table_add(names, reader_pascal(&r));
	if (!r.failed)
		return names;
	name_table_release(names);
	error_set(error, "the scripts' names are cut short");
	return NULL;
}

static Bytes take(ScriptParser *p, size_t offset, size_t size) {
	if (size == 0) /* An empty part's offset can be anything. */
		return (Bytes){ 0 };
	if (size > p->budget)
		p->r.failed = true;
	else
		p->budget -= size;
	reader_seek(&p->r, offset);
	return reader_bytes(&p->r, size);
}

/* The entries of the table whose count and offset are at `field`. */
static Bytes take_table(ScriptParser *p, Reader *record, size_t field, size_t entry_size) {
	size_t count = u16_at(record, field);
	return take(p, reader_u32(record), count * entry_size);
}

static NameList read_name_list(ScriptParser *p, Reader *record, size_t field) {
	Reader entries = reader_big_endian(take_table(p, record, field, sizeof(NameId)));
	NameList list = { 0 };
	while (reader_left(&entries))
		ARRAY_PUSH(list, reader_u16(&entries));
	return list;
}

static void read_handler(ScriptParser *p, Bytes bytes) {
	Reader record = reader_big_endian(bytes);
	HandlerRecord handler = { .name = reader_u16(&record) };
	uint32_t code_size = u32_at(&record, HANDLER_CODE_SIZE);
	buffer_append(&handler.code, take(p, u32_at(&record, HANDLER_CODE_OFFSET), code_size));
	handler.arguments = read_name_list(p, &record, HANDLER_ARGUMENT_TABLE);
	handler.locals = read_name_list(p, &record, HANDLER_LOCAL_TABLE);
	handler.globals = read_name_list(p, &record, HANDLER_GLOBAL_TABLE);
	handler.source_offset = u32_at(&record, HANDLER_SOURCE_OFFSET);
	handler.source_line = reader_u16(&record);
	buffer_append(&handler.line_sizes, take_table(p, &record, HANDLER_LINE_TABLE, 1));
	ARRAY_PUSH(p->script->handlers, handler);
}

static bool read_float(Bytes bytes, double *value) {
	Reader r = reader_big_endian(bytes);
	if (bytes.size == EXTENDED_SIZE) {
		uint16_t head = reader_u16(&r);
		int exponent = (head & ~EXTENDED_SIGN) - EXTENDED_BIAS - (EXTENDED_BITS - 1);
		double magnitude = ldexp((double)reader_unsigned(&r, sizeof(uint64_t)), exponent);
		*value = head & EXTENDED_SIGN ? -magnitude : magnitude;
		return true;
	}
	uint64_t bits = reader_unsigned(&r, sizeof bits);
	memcpy(value, &bits, sizeof *value);
	return bytes.size == sizeof bits;
}

static bool read_literal(ScriptParser *p, uint32_t type, uint32_t value, Literal *literal) {
	*literal = (Literal){ .type = (LiteralType)type };
	if (type == LITERAL_INTEGER) {
		literal->integer = (int32_t)value;
		return true;
	}
	size_t offset = (size_t)u32_at(&p->r, LSCR_LITERAL_DATA_OFFSET) + value;
	Bytes data = take(p, offset + sizeof(uint32_t), u32_at(&p->r, offset));
	if (type != LITERAL_STRING)
		return type == LITERAL_FLOAT && read_float(data, &literal->real);
	if (data.size > 0 && data.data[data.size - 1] == 0)
		data.size--;
	buffer_append(&literal->string, data);
	return true;
}

static bool read_literals(ScriptParser *p) {
	size_t type_size = p->script->version >= 500 ? 4 : 2;
	Bytes table = take_table(p, &p->r, LSCR_LITERAL_TABLE, type_size + sizeof(uint32_t));
	for (Reader entries = reader_big_endian(table); reader_left(&entries);) {
		uint32_t type = (uint32_t)reader_unsigned(&entries, type_size);
		Literal literal;
		if (!read_literal(p, type, reader_u32(&entries), &literal))
			return false;
		ARRAY_PUSH(p->script->literals, literal);
	}
	return !p->r.failed;
}

/* Such a script's first constant is another engine's compiled code. */
static bool is_javascript(ScriptParser *p) {
	enum { LITERAL_JAVASCRIPT = 11 };
	return p->script->version >= 1000 && u16_at(&p->r, LSCR_LITERAL_TABLE) > 0 &&
	       u32_at(&p->r, reader_u32(&p->r)) == LITERAL_JAVASCRIPT;
}

static bool read_script(ScriptParser *p, Error *error) {
	ScriptRecord *script = p->script;
	if (p->r.size < LSCR_HEADER_SIZE)
		return error_set(error, "its header is cut short");
	script->flags = u32_at(&p->r, LSCR_FLAGS);
	script->member = u16_at(&p->r, LSCR_MEMBER);
	script->is_javascript = is_javascript(p);
	if (script->is_javascript)
		return true;
	if (script->flags & SCRIPT_FLAG_FACTORY)
		script->factory_name = u16_at(&p->r, LSCR_FACTORY_NAME);
	script->properties = read_name_list(p, &p->r, LSCR_PROPERTY_TABLE);
	script->globals = read_name_list(p, &p->r, LSCR_GLOBAL_TABLE);
	if (p->r.failed)
		return error_set(error, "its declarations are damaged");
	size_t size = script->version >= 850 ? HANDLER_SIZE_850 : HANDLER_SIZE;
	Bytes handlers = take_table(p, &p->r, LSCR_HANDLER_TABLE, size);
	for (size_t offset = 0; offset < handlers.size; offset += size)
		read_handler(p, bytes_slice(handlers, offset, size));
	if (p->r.failed)
		return error_set(error, "its handlers are damaged");
	return read_literals(p) || error_set(error, "its constants are damaged");
}

ScriptRecord *script_record_read(Bytes chunk, Version version, NameTable *names, Error *error) {
	ScriptParser p = { reader_big_endian(chunk), chunk.size, script_record_new(version, names) };
	if (read_script(&p, error))
		return p.script;
	script_record_release(p.script);
	return NULL;
}

typedef struct {
	ChunkId chunk;
	uint16_t next_free;
	bool is_free;
	uint16_t parent; /* For a factory, the slot of the script that defines it. */
} Slot;

typedef ARRAY(Slot) Slots;

static bool read_slots(Reader *r, Slots *slots) {
	uint32_t count = u32_at(r, LCTX_SLOT_COUNT);
	uint16_t first_free = u16_at(r, LCTX_FIRST_FREE);
	reader_seek(r, u16_at(r, LCTX_SLOTS_OFFSET));
	/* Slots name each other in 16 bits. */
	if (count > UINT16_MAX || !reader_expect(r, count, LCTX_SLOT_SIZE))
		return false;
	for (size_t i = 0; i < count; i++) {
		Reader entry = reader_big_endian(reader_bytes(r, LCTX_SLOT_SIZE));
		Slot slot = { .chunk = u32_at(&entry, LCTX_SLOT_CHUNK) };
		slot.next_free = u16_at(&entry, LCTX_SLOT_NEXT_FREE);
		ARRAY_PUSH(*slots, slot);
	}
	/* A free slot may still name a chunk, which is then stale. */
	for (size_t i = first_free; i < slots->count && !slots->items[i].is_free;
	     i = slots->items[i].next_free)
		slots->items[i].is_free = true;
	return true;
}

static ScriptRecord *read_slot(Container *container, Slot *slot, Version version, NameTable *names,
                               Error *error) {
	Bytes chunk;
	if (!container_read(container, slot->chunk, TAG_SCRIPT, &chunk, error))
		return NULL;
	Reader r = reader_big_endian(chunk);
	slot->parent = u16_at(&r, LSCR_PARENT);
	return script_record_read(chunk, version, names, error);
}

static void read_scripts(Container *container, const Slots *slots, Version version,
                         ScriptContext *context) {
	size_t chunk_count = container_chunk_count(container);
	bool *taken = memory_new(chunk_count, sizeof *taken);
	for (size_t i = 0; i < slots->count; i++) {
		Slot *slot = &slots->items[i];
		ARRAY_PUSH(context->scripts, NULL);
		if (slot->is_free || (int32_t)slot->chunk < 0)
			continue;
		Error error;
		if (slot->chunk >= chunk_count || taken[slot->chunk]) {
			error_set(&error, "it has no chunk of its own");
		} else {
			taken[slot->chunk] = true;
			context->scripts.items[i] = read_slot(container, slot, version, context->names, &error);
		}
		if (!context->scripts.items[i])
			ARRAY_PUSH(context->damage, memory_format("script %zu: %s", i + 1, error.message));
	}
	free(taken);
}

static bool is_factory(const ScriptRecord *script) {
	return script && script->flags & SCRIPT_FLAG_FACTORY;
}

static void give_factories_to_parents(const Slots *slots, ScriptContext *context) {
	for (size_t i = 0; i < context->scripts.count; i++) {
		ScriptRecord *factory = context->scripts.items[i];
		if (!is_factory(factory))
			continue;
		context->scripts.items[i] = NULL;
		ScriptRecord *parent = script_context_find(context, slots->items[i].parent + 1U);
		if (parent && !is_factory(parent)) {
			ARRAY_PUSH(parent->factories, factory);
		} else {
			ARRAY_PUSH(context->damage,
			           memory_format("script %zu: no script defines this factory", i + 1));
			script_record_release(factory);
		}
	}
}

static bool read_context(Container *container, Bytes chunk, Version version, Slots *slots,
                         ScriptContext *context, Error *error) {
	Reader r = reader_big_endian(chunk);
	ChunkId names_id = u32_at(&r, LCTX_NAMES_CHUNK);
	if (!read_slots(&r, slots))
		return error_set(error, "the list of scripts is cut short");
	if (slots->count == 0)
		return true;
	Bytes names;
	if (!container_read(container, names_id, TAG_SCRIPT_NAMES, &names, error))
		return false;
	context->names = name_table_read(names, error);
	if (!context->names)
		return false;
	read_scripts(container, slots, version, context);
	give_factories_to_parents(slots, context);
	return true;
}

static ChunkId find_context(const Container *container, uint32_t owner) {
	ChunkId id = container_find_owned(container, owner, TAG_SCRIPT_CONTEXT_850);
	return id != CHUNK_NONE ? id : container_find_owned(container, owner, TAG_SCRIPT_CONTEXT);
}

bool script_context_read(Container *container, uint32_t owner, Version version,
                         ScriptContext *context, Error *error) {
	ChunkId id = find_context(container, owner);
	if (id == CHUNK_NONE)
		return true;
	uint32_t tag = container_tag(container, id);
	/* The tag is better evidence of the layout than the file's version. */
	if (tag == TAG_SCRIPT_CONTEXT_850 && version < 850)
		version = 850;
	Bytes chunk;
	Slots slots = { 0 };
	bool ok = container_read(container, id, tag, &chunk, error) &&
	          read_context(container, chunk, version, &slots, context, error);
	free(slots.items);
	return ok;
}

static uint64_t weight_if_tagged(const Container *container, ChunkId id, uint32_t tag) {
	return container_tag(container, id) == tag ? container_owner_weight(container, id) : 0;
}

uint64_t script_context_weight(Container *container, uint32_t owner) {
	ChunkId id = find_context(container, owner);
	Bytes chunk;
	Error ignored; /* It is reported when the scripts are read. */
	container_read(container, id, container_tag(container, id), &chunk, &ignored);
	Reader r = reader_big_endian(chunk);
	uint64_t weight = weight_if_tagged(container, u32_at(&r, LCTX_NAMES_CHUNK), TAG_SCRIPT_NAMES);
	Slots slots = { 0 };
	read_slots(&r, &slots);
	for (size_t i = 0; i < slots.count; i++) {
		if (!slots.items[i].is_free)
			weight += weight_if_tagged(container, slots.items[i].chunk, TAG_SCRIPT);
	}
	free(slots.items);
	return weight;
}
