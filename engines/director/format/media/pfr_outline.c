/* A PFR1 glyph's program. It is a stream of nibbles: first a ruler for each axis, the places of the
 * glyph's stems, then drawing commands whose points are distances or steps along a ruler. */
#include "engines/director/format/media/pfr.h"

enum {
	SIMPLE_RULER_COUNTS = 0x03,
	SIMPLE_EXTRAS = 0x08,
	SIMPLE_FIRST_MARK_WIDE = 0x10, /* For x; the next bit is for y. */
	SIMPLE_MARK_WIDTHS = 0x40,
	SIMPLE_GHOST_STEM = 0x04,
	COMPOUND = 0x80,
	COMPOUND_EXTRAS = 0x40,
	COMPOUND_COUNT = 0x3f,
};
enum { COUNTS_NONE, COUNTS_NIBBLES, COUNTS_BYTES, COUNTS_BYTES_AND_WORDS };
enum { ALL_BYTES = 0xaa, RULER_SIZE = 256, PART_LIMIT = 64, PART_SCALE_UNIT = 4096 };
enum { STEP_LIMIT = 1 << 14 }; /* Parts may repeat one long program. */

typedef enum { AXIS_X, AXIS_Y, AXIS_COUNT } Axis;

typedef enum {
	COMMAND_LINE_TO_MARK,
	COMMAND_SHORT_ACROSS,
	COMMAND_SHORT_UP,
	COMMAND_LONG_ACROSS,
	COMMAND_LONG_UP,
	COMMAND_LINE,
	COMMAND_MOVE,
	/* Quarter turns that start level and upright, with three ways to give their points' forms. */
	COMMAND_LEVEL_TURN,
	COMMAND_UPRIGHT_TURN,
	COMMAND_LEVEL_TURN_NIBBLE,
	COMMAND_UPRIGHT_TURN_NIBBLE,
	COMMAND_LEVEL_TURN_BYTE,
	COMMAND_UPRIGHT_TURN_BYTE,
	COMMAND_CURVE_NIBBLE,
	COMMAND_CURVE_BYTE,
	COMMAND_CURVE,
} Command;

/* How one coordinate is given. A curve has six, and their forms are packed from the low end. */
typedef enum { FORM_IMPLIED, FORM_NIBBLE, FORM_BYTE, FORM_LONG } Form;

typedef struct {
	int32_t marks[RULER_SIZE + 2];
	int32_t count;
	int32_t pen, travel; /* Where the last point was, and how far from the one before. */
} Ruler;

typedef struct {
	Bytes bytes;
	size_t position; /* In nibbles. */
	bool failed;
	Ruler rulers[AXIS_COUNT];
} Program;

static uint32_t take(Program *program, size_t nibbles) {
	uint32_t value = 0;
	for (; nibbles > 0; nibbles--, program->position++) {
		if (program->position / 2 >= program->bytes.size) {
			program->failed = true;
			return 0;
		}
		uint32_t byte = program->bytes.data[program->position / 2];
		value = value << 4 | (program->position % 2 ? byte & 15 : byte >> 4);
	}
	return value;
}

static int32_t take_signed(Program *program, size_t nibbles) {
	int32_t sign = 1 << (nibbles * 4 - 1);
	return ((int32_t)take(program, nibbles) ^ sign) - sign;
}

/* Twelve bits. What would have fitted in a byte is the high part of a longer number. */
static int32_t take_long(Program *program) {
	int32_t value = take_signed(program, 3);
	return value < INT8_MIN || value > INT8_MAX ? value : value * 256 + (int32_t)take(program, 2);
}

static void skip_extras(Program *program) {
	for (uint32_t left = take(program, 2); left > 0; left--) {
		size_t size = take(program, 2);
		program->position += 2 * (size + 1);
	}
}

static void read_rulers(Program *program, uint32_t flags) {
	Ruler *across = &program->rulers[AXIS_X], *up = &program->rulers[AXIS_Y];
	uint32_t counts = flags & SIMPLE_RULER_COUNTS;
	if (counts == COUNTS_NIBBLES) {
		up->count = (int32_t)take(program, 1);
		across->count = (int32_t)take(program, 1);
	} else if (counts != COUNTS_NONE) {
		across->count = (int32_t)take(program, 2);
		up->count = (int32_t)take(program, 2);
	}
	uint32_t widths = 1; /* Bits still to be used, below a leading 1. */
	for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
		Ruler *ruler = &program->rulers[axis];
		for (int32_t i = 0, mark = 0; i < ruler->count; i++) {
			bool wide = i == 0 && flags & (uint32_t)SIMPLE_FIRST_MARK_WIDE << axis;
			if (i > 0 && flags & SIMPLE_MARK_WIDTHS) {
				widths = widths == 1 ? 16 | take(program, 1) : widths;
				wide = widths & 1;
				widths >>= 1;
			}
			mark += wide ? take_signed(program, counts == COUNTS_BYTES_AND_WORDS ? 4 : 3)
			             : (int32_t)take(program, 2);
			ruler->marks[i] = (int16_t)mark;
		}
	}
	program->position += program->position % 2;
	/* Stems have two edges, so a lone edge at the bottom or the top counts twice. */
	if (flags & SIMPLE_GHOST_STEM && up->count > 0)
		memmove(up->marks + 1, up->marks, (size_t)up->count++ * sizeof *up->marks);
	if (up->count % 2) {
		up->marks[up->count] = up->marks[up->count - 1];
		up->count++;
	}
}

/* The mark that is so many beyond the pen, or the last in that direction. */
static int32_t mark_beyond(const Ruler *ruler, int32_t steps) {
	int32_t found = ruler->pen, sign = steps < 0 ? -1 : 1;
	for (int32_t i = 0; i < ruler->count && steps != 0; i++) {
		int32_t mark = ruler->marks[sign < 0 ? ruler->count - 1 - i : i];
		if ((mark - ruler->pen) * sign > 0) {
			found = mark;
			steps -= sign;
		}
	}
	return found;
}

/* Step counts leave out 0. */
static int32_t mark_numbered(const Ruler *ruler, int32_t number) {
	return mark_beyond(ruler, number < 0 ? number : number + 1);
}

typedef enum { IMPLY_SAME, IMPLY_NEXT_MARK, IMPLY_SAME_TRAVEL } Implied;

static int32_t read_coordinate(Program *program, const Ruler *ruler, Form form, Implied implied) {
	switch (form) {
	case FORM_NIBBLE:
		return ruler->pen + (int32_t)take(program, 1) - 8;
	case FORM_BYTE: {
		int32_t value = take_signed(program, 2);
		return value >= -8 && value < 8 ? mark_numbered(ruler, value) : ruler->pen + value;
	}
	case FORM_LONG:
		return ruler->pen + take_long(program);
	default:
		if (implied == IMPLY_NEXT_MARK)
			return mark_beyond(ruler, int_clamp(ruler->travel, -1, 1));
		return ruler->pen + (implied == IMPLY_SAME_TRAVEL ? ruler->travel : 0);
	}
}

static Vector move_pen(Program *program, const int32_t to[AXIS_COUNT]) {
	for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
		Ruler *ruler = &program->rulers[axis];
		ruler->travel = (int16_t)to[axis] - ruler->pen;
		ruler->pen += ruler->travel;
	}
	return (Vector){ program->rulers[AXIS_X].pen, program->rulers[AXIS_Y].pen };
}

static Vector read_point(Program *program, uint32_t forms, const Implied implied[AXIS_COUNT]) {
	int32_t to[AXIS_COUNT];
	for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
		to[axis] = read_coordinate(program, &program->rulers[axis], (Form)(forms >> 2 * axis & 3),
		                           implied[axis]);
	return move_pen(program, to);
}

static Vector read_straight_line(Program *program, Command command) {
	int32_t to[AXIS_COUNT] = { program->rulers[AXIS_X].pen, program->rulers[AXIS_Y].pen };
	if (command == COMMAND_LINE_TO_MARK) {
		uint32_t operand = take(program, 1), axis = operand >> 3;
		to[axis] = mark_numbered(&program->rulers[axis], (int32_t)((operand & 7) ^ 4) - 4);
	} else {
		to[command % 2 ? AXIS_X : AXIS_Y] +=
		    command < COMMAND_LONG_ACROSS ? take_signed(program, 2) : take_long(program);
	}
	return move_pen(program, to);
}

/* A turn gives four of its six coordinates, each in a form of `bits` bits; one bit chooses between
 * a nibble and a byte. The order is that of the coordinates' places. */
static uint32_t spread_forms(uint32_t packed, uint32_t bits, const uint8_t places[4]) {
	uint32_t forms = 0;
	for (size_t i = 0; i < 4; i++, packed >>= bits)
		forms |= (bits == 1 ? FORM_NIBBLE + (packed & 1) : packed & 3) << 2 * places[i];
	return forms;
}

static uint32_t read_curve_forms(Program *program, Command command) {
	static const uint8_t level[] = { 0, 2, 3, 5 }, upright[] = { 1, 2, 3, 4 };
	static const uint16_t common[] = { 0xfff, 0x3aa, 0xcaa, 0xaa3, 0xaac, 0xaaa, 0x2aa, 0x8aa,
		                               0xaa2, 0xaa8, 0x0aa, 0x555, 0x155, 0x455, 0x551, 0x554 };
	const uint8_t *places = command % 2 ? level : upright;
	switch (command) {
	case COMMAND_LEVEL_TURN:
	case COMMAND_UPRIGHT_TURN:
		return spread_forms(ALL_BYTES, 2, places);
	case COMMAND_LEVEL_TURN_NIBBLE:
	case COMMAND_UPRIGHT_TURN_NIBBLE:
		return spread_forms(take(program, 1), 1, places);
	case COMMAND_LEVEL_TURN_BYTE:
	case COMMAND_UPRIGHT_TURN_BYTE:
		return spread_forms(take(program, 2), 2, places);
	case COMMAND_CURVE_NIBBLE:
		return common[take(program, 1)];
	case COMMAND_CURVE_BYTE:
		break;
	default:
		return take(program, 3);
	}
	/* The end points' forms are counted from 1 in base 3, and the middle one's are one bit each. */
	uint32_t packed = take(program, 2), first = (packed & 7) + 1, last = (packed >> 5) + 1;
	uint32_t middle = (FORM_NIBBLE + (packed >> 3 & 1)) | (FORM_NIBBLE + (packed >> 4 & 1)) << 2;
	return (first % 3 | first / 3 << 2) | middle << 4 | (last % 3 | last / 3 << 2) << 8;
}

static OutlineStep read_curve(Program *program, Command command) {
	static const Implied
	    level[3][AXIS_COUNT] = { [1][AXIS_X] = IMPLY_NEXT_MARK, [2][AXIS_Y] = IMPLY_NEXT_MARK },
	    upright[3][AXIS_COUNT] = { [1][AXIS_Y] = IMPLY_NEXT_MARK, [2][AXIS_X] = IMPLY_NEXT_MARK },
	    smooth[3][AXIS_COUNT] = { { IMPLY_SAME_TRAVEL, IMPLY_SAME_TRAVEL } };
	const Implied(*implied)[AXIS_COUNT] = command >= COMMAND_CURVE_NIBBLE ? smooth
	                                      : command % 2                   ? level
	                                                                      : upright;
	uint32_t forms = read_curve_forms(program, command);
	OutlineStep step = { .verb = OUTLINE_CURVE };
	step.leaving = read_point(program, forms, implied[0]);
	step.arriving = read_point(program, forms >> 4, implied[1]);
	step.to = read_point(program, forms >> 8, implied[2]);
	return step;
}

static OutlineStep read_step(Program *program, Command command) {
	static const Implied same[AXIS_COUNT] = { IMPLY_SAME, IMPLY_SAME };
	if (command > COMMAND_MOVE)
		return read_curve(program, command);
	if (command < COMMAND_LINE)
		return (OutlineStep){ .verb = OUTLINE_LINE, .to = read_straight_line(program, command) };
	return (OutlineStep){ .verb = command == COMMAND_MOVE ? OUTLINE_MOVE : OUTLINE_LINE,
		                  .to = read_point(program, take(program, 1), same) };
}

static void read_simple(Program *program, uint32_t flags, Outline *outline) {
	read_rulers(program, flags);
	if (flags & SIMPLE_EXTRAS)
		skip_extras(program);
	/* No command is shorter than a byte, so a last nibble is padding. */
	for (bool first = true; program->position + 1 < program->bytes.size * 2; first = false) {
		OutlineStep step = read_step(program, first ? COMMAND_MOVE : (Command)take(program, 1));
		program->failed |= outline->count >= STEP_LIMIT;
		if (program->failed)
			return;
		ARRAY_PUSH(*outline, step);
	}
}

static void read_part_axis(Program *program, uint32_t form, double *scale, double *shift) {
	static const struct {
		uint8_t scale, shift;
	} nibbles[] = { { 0, 0 }, { 0, 2 }, { 0, 4 }, { 4, 2 }, { 4, 4 }, { 0, 0 } };
	*scale = nibbles[form].scale ? take_signed(program, 4) / (double)PART_SCALE_UNIT : 1;
	*scale = form == COUNT_OF(nibbles) - 1 ? 0 : *scale;
	*shift = nibbles[form].shift ? take_signed(program, nibbles[form].shift) : 0;
}

/* New parts lie just before the glyph, last first; `start` moves back over them. */
static PfrCharacter read_part_place(Program *program, uint32_t form, uint32_t *start) {
	PfrCharacter part = { 0 };
	if (form < 3) {
		part.size = form == 2 ? take(program, 4) : form * 256 + take(program, 2);
		part.offset = *start -= part.size;
	} else if (form < 6) {
		uint32_t offset_bits = form == 5 ? 23 : 15, both = take(program, form == 5 ? 8 : 6);
		part.size = both >> offset_bits;
		part.offset = both & ((1U << offset_bits) - 1);
		part.offset = form == 3 ? *start - part.offset : part.offset;
	} else {
		part.size = take(program, 4);
		part.offset = take(program, 6);
	}
	return part;
}

static bool read_glyph(const PfrFont *font, const PfrCharacter *glyph, Outline *outline,
                       int *parts_left) {
	Program program = { .bytes = bytes_slice(font->programs, glyph->offset, glyph->size) };
	if (glyph->size == 0)
		return true;
	uint32_t flags = take(&program, 2), start = glyph->offset;
	if (!(flags & COMPOUND)) {
		read_simple(&program, flags, outline);
		return !program.failed;
	}
	if (flags & COMPOUND_EXTRAS)
		skip_extras(&program);
	for (uint32_t left = flags & COMPOUND_COUNT; left > 0; left--) {
		uint32_t forms = take(&program, 2); /* Three digits in base 6. */
		Transform transform = { 0 };
		read_part_axis(&program, forms % 6, &transform.scale.x, &transform.shift.x);
		read_part_axis(&program, forms / 6 % 6, &transform.scale.y, &transform.shift.y);
		PfrCharacter part = read_part_place(&program, forms / 36, &start);
		size_t first = outline->count;
		if (program.failed || --*parts_left < 0 || !read_glyph(font, &part, outline, parts_left))
			return false;
		for (size_t i = first; i < outline->count; i++)
			outline->items[i] = outline_step_transformed(outline->items[i], &transform);
	}
	return true;
}

bool pfr_outline(const PfrFont *font, const PfrCharacter *character, Outline *outline) {
	int parts_left = PART_LIMIT;
	return read_glyph(font, character, outline, &parts_left);
}
