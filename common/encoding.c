#include "common/encoding.h"

#include <iconv.h>

#include "common/reader.h"
#include "common/writer.h"

/* Only for single characters, so it is no Encoding that a movie can have. */
static const Encoding UNICODE_VALUES = ENCODING_COUNT;

static const char *const iconv_names[ENCODING_COUNT + 1] = {
	[ENCODING_MAC_ROMAN] = "MACINTOSH", [ENCODING_WINDOWS_1252] = "CP1252",
	[ENCODING_CP932] = "CP932",         [ENCODING_UTF8] = "UTF-8",
	[ENCODING_COUNT] = "UTF-32BE",
};

static bool is_ascii(Bytes text) {
	uint8_t bits = 0;
	for (size_t i = 0; i < text.size; i++)
		bits |= text.data[i];
	return bits < 0x80;
}

size_t encoding_character_size(Encoding encoding, Bytes text) {
	uint8_t lead = text.data[0];
	size_t size = 1;
	if (encoding == UNICODE_VALUES) {
		size = sizeof(uint32_t);
	} else if (encoding == ENCODING_CP932) {
		size = (lead >= 0x81 && lead <= 0x9f) || (lead >= 0xe0 && lead <= 0xfc) ? 2 : 1;
	} else if (encoding == ENCODING_UTF8 && lead >= 0xc0) {
		while (size < text.size && size < 4 && (text.data[size] & 0xc0) == 0x80)
			size++;
	}
	return size < text.size ? size : text.size;
}

static bool convert(Encoding from, Encoding to, Bytes text, Buffer *out) {
	enum { MOST_BYTES_OUT_PER_BYTE_IN = 4 };
	iconv_t converter = iconv_open(iconv_names[to], iconv_names[from]);
	bool opened = (intptr_t)converter != -1;
	union {
		const uint8_t *bytes;
		char *for_iconv; /* It only reads, whatever its declaration says. */
	} in = { text.data };
	size_t in_left = text.size, out_left = text.size * MOST_BYTES_OUT_PER_BYTE_IN;
	char *at = (char *)buffer_extend(out, out_left);
	bool whole = true;
	while (in_left > 0) {
		if (opened && iconv(converter, &in.for_iconv, &in_left, &at, &out_left) != (size_t)-1)
			break;
		size_t skipped = encoding_character_size(from, (Bytes){ in.bytes, in_left });
		in.bytes += skipped;
		in_left -= skipped;
		*at++ = '?';
		out_left--;
		whole = false;
	}
	out->size -= out_left;
	if (opened)
		iconv_close(converter);
	return whole;
}

bool encoding_convert(Encoding from, Encoding to, Bytes text, Buffer *out) {
	if (!is_ascii(text))
		return convert(from, to, text, out);
	buffer_append(out, text);
	return true;
}

char *encoding_to_utf8(Encoding from, Bytes text) {
	Buffer converted = { 0 };
	encoding_convert(from, ENCODING_UTF8, text, &converted);
	return buffer_take_text(&converted);
}

uint32_t encoding_decode(Encoding encoding, Bytes text) {
	if (text.data[0] < 0x80)
		return text.data[0];
	Buffer value = { 0 };
	text.size = encoding_character_size(encoding, text);
	bool known = convert(encoding, UNICODE_VALUES, text, &value);
	Reader reader = reader_big_endian(buffer_bytes(&value));
	uint32_t character = known ? reader_u32(&reader) : '?';
	buffer_free(&value);
	return character;
}

bool encoding_encode(Encoding encoding, uint32_t character, Buffer *out) {
	Buffer value = { 0 };
	writer_u32(&(Writer){ &value, true }, character);
	size_t size_before = out->size;
	bool known = convert(UNICODE_VALUES, encoding, buffer_bytes(&value), out);
	if (!known)
		out->size = size_before;
	buffer_free(&value);
	return known;
}
