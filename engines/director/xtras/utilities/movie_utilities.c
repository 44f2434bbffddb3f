/* MovUtils, David Jackson-Shields' XObject with what Lingo lacked: bits, classes of characters,
 * volume names and the system's folders. */
#include <ctype.h>
#include <stdlib.h>

#include "engines/director/bindings/images/image.h"
#include "engines/director/player/system/drives.h"
#include "engines/director/player/system/system_files.h"
#include "engines/director/xtras/printing/printout.h"
#include "engines/director/xtras/xtras.h"

static Step get_volume_name(Vm *vm, Call *call) {
	Drive drive = drives_of_path(call->host, call->args[1]);
	return call_return(
	    call, string_from_utf8(vm, drive == DRIVE_ABSENT ? "" : drives_label(call->host, drive)));
}

static Step get_system_folder(Vm *vm, Call *call) {
	const char *path = system_folder_path(vm->profile.platform, (SystemFolder)call->variant);
	return call_return(call, drives_spell(call->host, DRIVE_HARD_DISK, path, true));
}

typedef enum {
	BIT_SET,
	BIT_TEST,
	BIT_CLEAR,
	BIT_LEFT,
	BIT_RIGHT,
	BIT_AND,
	BIT_OR,
	BIT_XOR,
	BIT_NOT
} BitOperation;

static Step compute_bits(Vm *vm, Call *call) {
	int32_t operands[2];
	if (!integer_arguments(vm, call, 1, 2, operands))
		return STEP_ERROR;
	uint32_t a = (uint32_t)operands[0], b = (uint32_t)operands[1];
	uint32_t bit = b < 32 ? 1U << b : 0, shift = call->argc > 2 ? b % 32 : 1;
	const uint32_t results[] = {
		[BIT_SET] = a | bit,     [BIT_TEST] = (a & bit) != 0, [BIT_CLEAR] = a & ~bit,
		[BIT_LEFT] = a << shift, [BIT_RIGHT] = a >> shift,    [BIT_AND] = a & b,
		[BIT_OR] = a | b,        [BIT_XOR] = a ^ b,           [BIT_NOT] = ~a
	};
	return return_integer(call, (int32_t)results[call->variant]);
}

static Step read_binary(Vm *vm, Call *call) {
	char *digits = value_to_utf8(vm, call->args[1]);
	uint32_t number = (uint32_t)strtoull(digits, NULL, 2);
	free(digits);
	return return_integer(call, (int32_t)number);
}

enum {
	IS_ALPHANUMERIC,
	IS_LETTER,
	IS_UPPER,
	IS_LOWER,
	IS_DIGIT,
	IS_PUNCTUATION,
	IS_SPACE,
	IS_PRINTABLE,
	IS_GRAPHIC,
	IS_CONTROL,
	IS_HEX
};

/* Only ASCII is in any class, so the host's locale has no say. */
static bool is_in_class(uint8_t byte, int32_t class) {
	static int (*const tests[])(int) = { isalnum, isalpha, isupper, islower, isdigit, ispunct,
		                                 isspace, isprint, isgraph, iscntrl, isxdigit };
	return byte <= INT8_MAX && tests[class](byte);
}

static Step classify(Vm *vm, Call *call) {
	Value string = lingo_to_string(vm, call->args[1]);
	Bytes text = string_bytes(string);
	bool is_member = text.size > 0 && is_in_class(text.data[0], call->variant);
	value_release(vm, string);
	return return_integer(call, is_member);
}

typedef enum { TO_UPPER, TO_LOWER, DROP_PUNCTUATION, ADD_LINE_FEEDS, DROP_LINE_FEEDS } Conversion;

static void convert_byte(uint8_t byte, Conversion conversion, Buffer *out) {
	if ((conversion == DROP_PUNCTUATION && is_in_class(byte, IS_PUNCTUATION)) ||
	    (conversion == DROP_LINE_FEEDS && byte == '\n'))
		return;
	if (conversion == TO_UPPER && is_in_class(byte, IS_LOWER))
		byte -= 'a' - 'A';
	buffer_append_byte(out, conversion == TO_LOWER ? ascii_lower(byte) : byte);
	if (conversion == ADD_LINE_FEEDS && byte == '\r')
		buffer_append_byte(out, '\n');
}

static Step convert(Vm *vm, Call *call) {
	Value string = lingo_to_string(vm, call->args[1]);
	charge_each(vm, string_bytes(string).size, ITEM_WORK);
	Buffer out = { 0 };
	for (Bytes rest = string_bytes(string); rest.size > 0 && out.size < STRING_SIZE_LIMIT;) {
		size_t size = encoding_character_size(vm->profile.encoding, rest);
		if (size == 1)
			convert_byte(rest.data[0], (Conversion)call->variant, &out);
		else
			buffer_append(&out, bytes_slice(rest, 0, size));
		rest = bytes_slice(rest, size, SIZE_MAX);
	}
	value_release(vm, string);
	return return_buffer(vm, call, &out);
}

static Step trim(Vm *vm, Call *call) {
	Value string = lingo_to_string(vm, call->args[1]);
	Bytes text = string_bytes(string);
	while (text.size > 0 && is_in_class(text.data[0], IS_SPACE))
		text = bytes_slice(text, 1, SIZE_MAX);
	while (text.size > 0 && is_in_class(text.data[text.size - 1], IS_SPACE))
		text.size--;
	charge_each(vm, string_bytes(string).size - text.size, 1);
	Step step = return_bytes(vm, call, text);
	value_release(vm, string);
	return step;
}

enum { WORD_START, WORD_END, LINE_START, LINE_END };

static Step locate_chunk(Vm *vm, Call *call) {
	ChunkPath path = { { { call->variant < LINE_START ? CHUNK_WORD : CHUNK_LINE, 0, 0 } }, 1 };
	if (!lingo_to_integer(vm, call->args[2], &path.ranges[0].first))
		return STEP_ERROR;
	Value text = lingo_to_string(vm, call->args[1]);
	uint32_t start, end;
	chunk_locate(vm, text, &path, &start, &end);
	value_release(vm, text);
	bool wants_start = call->variant == WORD_START || call->variant == LINE_START;
	return return_integer(call, (int32_t)(wants_start ? start + 1 : end));
}

static Step stage_to_picture(Vm *vm, Call *call) {
	Rect area;
	if (!lingo_to_rect(vm, call->args[1], &area))
		return STEP_ERROR;
	Surface pixels = stage_as_colors(call->host, area);
	image_charge_pass(vm, surface_bounds(&pixels), PASS_SCAN);
	return call_return(call,
	                   image_like(vm, &picture_class, pixels, &(BitmapRecord){ .depth = 32 }));
}

static Step print_landscape(Vm *vm, Call *call) {
	Player *player = call->host;
	Printout document = { .landscape = true };
	printout_append_picture(&document, player, stage_as_colors(player, (Rect){ 0 }));
	printout_print(&document, player);
	printout_free(vm, &document);
	return return_integer(call, 0);
}

static const Builtin methods[] = {
	{ "mNew", V_ANY, V_OPEN, 1, 1, xobject_new, 0 },
	{ "mDispose", V_ANY, V_OPEN, 1, 1, give_variant, 0 },
	{ "mGetVolName", V_ANY, V_OPEN, 2, 2, get_volume_name, 0 },
	{ "mGetSystemPath", V_ANY, V_OPEN, 1, 1, get_system_folder, FOLDER_EXTENSIONS },
	{ "mGetWindowsPath", V_ANY, V_OPEN, 1, 1, get_system_folder, FOLDER_OS },
	{ "mPrintLandscape", V_ANY, V_OPEN, 1, 1, print_landscape, 0 },
	{ "mStageToCast", V_ANY, V_OPEN, 2, 2, stage_to_picture, 0 },
	{ "mNoPunct", V_ANY, V_OPEN, 2, 2, convert, DROP_PUNCTUATION },
	{ "mToUpperCase", V_ANY, V_OPEN, 2, 2, convert, TO_UPPER },
	{ "mToLowerCase", V_ANY, V_OPEN, 2, 2, convert, TO_LOWER },
	{ "mCRtoCRLF", V_ANY, V_OPEN, 2, 2, convert, ADD_LINE_FEEDS },
	{ "mCRLFtoCR", V_ANY, V_OPEN, 2, 2, convert, DROP_LINE_FEEDS },
	{ "mTrimWhiteChars", V_ANY, V_OPEN, 2, 2, trim, 0 },
	{ "mGetWordStart", V_ANY, V_OPEN, 3, 3, locate_chunk, WORD_START },
	{ "mGetWordEnd", V_ANY, V_OPEN, 3, 3, locate_chunk, WORD_END },
	{ "mGetLineStart", V_ANY, V_OPEN, 3, 3, locate_chunk, LINE_START },
	{ "mGetLineEnd", V_ANY, V_OPEN, 3, 3, locate_chunk, LINE_END },
	{ "mIsAlphaNum", V_ANY, V_OPEN, 2, 2, classify, IS_ALPHANUMERIC },
	{ "mIsAlpha", V_ANY, V_OPEN, 2, 2, classify, IS_LETTER },
	{ "mIsUpper", V_ANY, V_OPEN, 2, 2, classify, IS_UPPER },
	{ "mIsLower", V_ANY, V_OPEN, 2, 2, classify, IS_LOWER },
	{ "mIsDigit", V_ANY, V_OPEN, 2, 2, classify, IS_DIGIT },
	{ "mIsPunctuation", V_ANY, V_OPEN, 2, 2, classify, IS_PUNCTUATION },
	{ "mIsWhiteSpace", V_ANY, V_OPEN, 2, 2, classify, IS_SPACE },
	{ "mIsPrintable", V_ANY, V_OPEN, 2, 2, classify, IS_PRINTABLE },
	{ "mIsGraphic", V_ANY, V_OPEN, 2, 2, classify, IS_GRAPHIC },
	{ "mIsControl", V_ANY, V_OPEN, 2, 2, classify, IS_CONTROL },
	{ "mIsHex", V_ANY, V_OPEN, 2, 2, classify, IS_HEX },
	{ "mBitSet", V_ANY, V_OPEN, 3, 3, compute_bits, BIT_SET },
	{ "mBitTest", V_ANY, V_OPEN, 3, 3, compute_bits, BIT_TEST },
	{ "mBitClear", V_ANY, V_OPEN, 3, 3, compute_bits, BIT_CLEAR },
	{ "mBitShiftL", V_ANY, V_OPEN, 2, 3, compute_bits, BIT_LEFT },
	{ "mBitShiftR", V_ANY, V_OPEN, 2, 3, compute_bits, BIT_RIGHT },
	{ "mBitAnd", V_ANY, V_OPEN, 3, 3, compute_bits, BIT_AND },
	{ "mBitOr", V_ANY, V_OPEN, 3, 3, compute_bits, BIT_OR },
	{ "mBitXOr", V_ANY, V_OPEN, 3, 3, compute_bits, BIT_XOR },
	{ "mBitNot", V_ANY, V_OPEN, 2, 2, compute_bits, BIT_NOT },
	{ "mBitStringToNumber", V_ANY, V_OPEN, 2, 2, read_binary, 0 },
	{ NULL, V_ANY, V_OPEN, 1, ARGS_ANY, xtra_lacks_method, 0 },
};

static const HostClass class = { XOBJECT_CLASS("MovUtils", HostObject, methods) };

const XObject movie_utilities_xobject = { .class = &class, .libraries = "MovieUtilities|MovieUti" };
