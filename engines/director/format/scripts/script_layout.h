/* What the reader and the writer of script chunks both know. All three chunks are big-endian, and
 * their offsets count from the start of the chunk's contents. */
#ifndef DIRECTOR_FORMAT_SCRIPT_LAYOUT_H
#define DIRECTOR_FORMAT_SCRIPT_LAYOUT_H

#include "common/bytes.h"

#define TAG_SCRIPT_CONTEXT FOURCC('L', 'c', 't', 'x')
#define TAG_SCRIPT_CONTEXT_850 FOURCC('L', 'c', 't', 'X')
#define TAG_SCRIPT_NAMES FOURCC('L', 'n', 'a', 'm')
#define TAG_SCRIPT FOURCC('L', 's', 'c', 'r')

/* Field offsets. A "table" is a 16-bit count and then the 32-bit offset of that many entries. */
enum {
	LCTX_SLOT_COUNT = 8, /* Twice. */
	LCTX_SLOTS_OFFSET = 16,
	LCTX_NAMES_CHUNK = 32,
	LCTX_FIRST_FREE = 40,
	LCTX_SLOT_SIZE = 12,
	LCTX_SLOT_CHUNK = 4,
	LCTX_SLOT_NEXT_FREE = 10,

	LNAM_SIZE = 8, /* Twice. */
	LNAM_NAMES_OFFSET = 16,
	LNAM_HEADER_SIZE = 20,

	LSCR_SIZE = 8, /* Twice. */
	LSCR_PARENT = 22,
	LSCR_FLAGS = 38,
	LSCR_MEMBER = 46,
	LSCR_FACTORY_NAME = 48,
	LSCR_EVENT_TABLE = 50,
	LSCR_EVENT_MASK = 56,
	LSCR_PROPERTY_TABLE = 60,
	LSCR_GLOBAL_TABLE = 66,
	LSCR_HANDLER_TABLE = 72,
	LSCR_LITERAL_TABLE = 78,
	LSCR_LITERAL_DATA_SIZE = 84,
	LSCR_LITERAL_DATA_OFFSET = 88,
	LSCR_HEADER_SIZE = 92,

	HANDLER_CODE_SIZE = 4,
	HANDLER_CODE_OFFSET = 8,
	HANDLER_ARGUMENT_TABLE = 12,
	HANDLER_LOCAL_TABLE = 18,
	HANDLER_GLOBAL_TABLE = 24,
	HANDLER_SOURCE_OFFSET = 30,
	HANDLER_LINE_TABLE = 36,
	HANDLER_SIZE = 42,
	HANDLER_SIZE_850 = 46, /* Adds the stack's height. */
};

/* Director 4's floats have 80 bits: a sign, 15 of exponent and 64 with no hidden one. */
enum { EXTENDED_SIZE = 10, EXTENDED_SIGN = 0x8000, EXTENDED_BIAS = 16383, EXTENDED_BITS = 64 };

#endif
