/* Compiled Lingo as plain records, the same for every version from 4 to 12. The reader and the
 * compiler build them; the VM, the decompiler and the writer use them. A record owns all its data,
 * so it outlives the file that it came from. Text is in the movie's encoding. */
#ifndef DIRECTOR_FORMAT_SCRIPT_H
#define DIRECTOR_FORMAT_SCRIPT_H

#include "common/buffer.h"
#include "common/memory.h"
#include "engines/director/format/version.h"

/* An index into a NameTable. Files hold bad ones too, so look names up with name_table_get. */
typedef uint16_t NameId;
enum { NAME_NONE = UINT16_MAX };
typedef ARRAY(NameId) NameList;

/* The identifiers that the scripts of one cast share. It only ever grows. */
typedef struct {
	size_t holders;
	ARRAY(Buffer) names;
} NameTable;

NameTable *name_table_new(void) __attribute__((returns_nonnull));
NameTable *name_table_retain(NameTable *table);
/* Accepts NULL. */
void name_table_release(NameTable *table);
/* Empty for NAME_NONE and any other id out of range. Valid as long as the table is. */
Bytes name_table_get(const NameTable *table, uint32_t id);
/* Appends a name without looking for it. Gives NAME_NONE when the table is full. */
NameId name_table_add(NameTable *table, Bytes name);

/* The values are those in the file. */
typedef enum { LITERAL_STRING = 1, LITERAL_INTEGER = 4, LITERAL_FLOAT = 9 } LiteralType;

typedef struct {
	LiteralType type;
	int32_t integer;
	double real;
	Buffer string; /* Owned; without the file's terminator. */
} Literal;

/* The code from `offset` up to the next mark came from this line of the script, counting from 1. */
typedef struct {
	uint32_t offset, line;
} LineMark;

typedef struct {
	/* NAME_NONE for the statements that stand outside any handler, which come first. */
	NameId name;
	Buffer code;
	/* A factory method's first argument is `me`, which files store as NAME_NONE. */
	NameList arguments;
	NameList locals;
	NameList globals; /* Declared inside this handler. */
	/* For each line of source after the `on` line, the number of code bytes that it gave: one byte,
	 * or from 128 on two with the top bit set. */
	Buffer line_sizes;
	/* Where the handler's name ends in the script's source: the character, counted from 0, and the
	 * line, counted from 1. Both are 0 for the unnamed handler. */
	uint32_t source_offset;
	uint16_t source_line;
	/* In order of offset. Only the compiler knows them: files do not hold them. */
	ARRAY(LineMark) line_marks;
} HandlerRecord;

/* The source line of the instruction at `offset`, or 0 if the handler has no line_marks. */
uint32_t handler_record_line(const HandlerRecord *handler, size_t offset);
/* The same from the line table in a file, which describes the source that Director compiled. For a
 * movie without its source, see lingo/decompiler/decompiler.h. */
uint32_t handler_record_stored_line(const HandlerRecord *handler, size_t offset);

/* The bits of ScriptRecord.flags that have a known meaning. */
enum {
	SCRIPT_FLAG_GLOBAL_HANDLERS = 1 << 1,  /* A movie script. */
	SCRIPT_FLAG_GLOBAL_VARIABLES = 1 << 2, /* Undeclared variables are global, as in `do`. */
	SCRIPT_FLAG_FACTORY = 1 << 4,
	SCRIPT_FLAG_HAS_FACTORY = 1 << 8,
	SCRIPT_FLAG_HAS_BODY = 1 << 9, /* The first handler is the unnamed one. */
};

typedef struct ScriptRecord ScriptRecord;
struct ScriptRecord {
	size_t holders;
	Version version; /* Decides how the code is laid out; see bytecode.h. */
	uint32_t flags;
	/* Written in the JavaScript syntax of version 10 on. Its code is not read: it is empty here. */
	bool is_javascript;
	/* The member's number as Director last wrote it. It is often stale: trust the member's own
	 * script id instead. */
	uint16_t member;
	NameTable *names;    /* Held. */
	NameId factory_name; /* NAME_NONE unless this is a factory. */
	/* For a factory these are its instance variables, after a NAME_NONE, and may include `me`. */
	NameList properties;
	NameList globals; /* Declared outside any handler. */
	ARRAY(Literal) literals;
	ARRAY(HandlerRecord) handlers;
	/* Each factory that this script's source defines is a script of its own. Held. */
	ARRAY(ScriptRecord *) factories;
};

/* An empty script with one holder. It retains `names`. Fill it with ARRAY_PUSH: whatever is pushed
 * becomes the script's. Once shared, a script is not changed. */
ScriptRecord *script_record_new(Version version, NameTable *names) __attribute__((returns_nonnull));
ScriptRecord *script_record_retain(ScriptRecord *script);
/* Accepts NULL. */
void script_record_release(ScriptRecord *script);
/* For a handler that was never pushed onto a script. */
void handler_record_free(HandlerRecord *handler);

static inline Bytes script_record_name(const ScriptRecord *script, uint32_t id) {
	return name_table_get(script->names, id);
}

/* All the scripts of one cast. */
typedef struct {
	NameTable *names; /* Held; NULL in a zeroed context. */
	/* By a member's script id less one. Held. NULL for a free slot, a damaged script, and a
	 * factory, which is found through the script that defines it. */
	ARRAY(ScriptRecord *) scripts;
	ARRAY(char *) damage; /* One message for each script that could not be read. */
} ScriptContext;

/* The script with a member's script id, which counts from 1, or NULL. Borrowed. */
ScriptRecord *script_context_find(const ScriptContext *context, uint32_t script_id);
void script_context_free(ScriptContext *context);

#endif
