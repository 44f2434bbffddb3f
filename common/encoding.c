#include "common/encoding.h"

#include <iconv.h>

#include "common/reader.h"
#include "common/utf8.h"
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

size_t encoding_after_last(Encoding encoding, Bytes text, const char *characters) {
	size_t after = 0;
	for (size_t at = 0; at < text.size;) {
		bool is_one = text.data[at] != 0 && strchr(characters, text.data[at]);
		at += encoding_character_size(encoding, bytes_slice(text, at, SIZE_MAX));
		after = is_one ? at : after;
	}
	return after;
}

/* NULL where the C library lacks the encoding, and then nothing converts. */
static iconv_t open_converter(Encoding from, Encoding to) {
	iconv_t converter = iconv_open(iconv_names[to], iconv_names[from]);
	return (intptr_t)converter == -1 ? NULL : converter;
}

/* Converts up to the first character that fails, and returns what is left. */
static Bytes convert_prefix(iconv_t converter, Bytes text, char **out, size_t *room) {
	union {
		const uint8_t *bytes;
		char *for_iconv; /* It only reads, whatever its declaration says. */
	} in = { text.data };
	if (converter)
		iconv(converter, &in.for_iconv, &text.size, out, room);
	return (Bytes){ in.bytes, text.size };
}

static bool convert(Encoding from, Encoding to, Bytes text, Buffer *out) {
	enum { MOST_BYTES_OUT_PER_BYTE_IN = 4 };
	iconv_t converter = open_converter(from, to);
	size_t room = text.size * MOST_BYTES_OUT_PER_BYTE_IN;
	char *at = (char *)buffer_extend(out, room);
	bool whole = true;
	while ((text = convert_prefix(converter, text, &at, &room)).size > 0) {
		text = bytes_slice(text, encoding_character_size(from, text), SIZE_MAX);
		*at++ = '?';
		room--;
		whole = false;
	}
	out->size -= room;
	if (converter)
		iconv_close(converter);
	return whole;
}

/* glibc's iconv passes values beyond Unicode, which Jansson and Expat then refuse. */
static bool copy_utf8(Bytes text, Buffer *out) {
	bool whole = true;
	while (text.size > 0) {
		uint32_t character;
		size_t size = utf8_decode(text, &character);
		buffer_append(out, size ? bytes_slice(text, 0, size) : bytes_of_text("?"));
		whole &= size > 0;
		text =
		    bytes_slice(text, size ? size : encoding_character_size(ENCODING_UTF8, text), SIZE_MAX);
	}
	return whole;
}

bool encoding_convert(Encoding from, Encoding to, Bytes text, Buffer *out) {
	if (!is_ascii(text))
		return from == ENCODING_UTF8 && to == from ? copy_utf8(text, out)
		                                           : convert(from, to, text, out);
	buffer_append(out, text);
	return true;
}

char *encoding_to_utf8(Encoding from, Bytes text) {
	Buffer converted = { 0 };
	encoding_convert(from, ENCODING_UTF8, text, &converted);
	return buffer_take_text(&converted);
}

uint32_t decoding_first(Decoding *decoding, Bytes text) {
	if (text.data[0] < 0x80)
		return text.data[0];
	if (!decoding->converter)
		decoding->converter = open_converter(decoding->encoding, UNICODE_VALUES);
	uint8_t value[sizeof(uint32_t)];
	char *at = (char *)value;
	size_t room = sizeof value;
	text.size = encoding_character_size(decoding->encoding, text);
	if (convert_prefix(decoding->converter, text, &at, &room).size > 0 || room > 0)
		return '?';
	Reader reader = reader_big_endian((Bytes){ value, sizeof value });
	return reader_u32(&reader);
}

void decoding_end(Decoding *decoding) {
	if (decoding->converter)
		iconv_close(decoding->converter);
	decoding->converter = NULL;
}

uint32_t encoding_decode(Encoding encoding, Bytes text) {
	Decoding decoding = { .encoding = encoding };
	uint32_t character = decoding_first(&decoding, text);
	decoding_end(&decoding);
	return character;
}

/* Opening a converter costs far more than a character does, so the usual cases go without. */
bool encoding_encode(Encoding encoding, uint32_t character, Buffer *out) {
	if (encoding == ENCODING_UTF8 || character < 0x80)
		return utf8_encode(character, out);
	Buffer value = { 0 };
	writer_u32(&(Writer){ &value, true }, character);
	size_t size_before = out->size;
	bool known = convert(UNICODE_VALUES, encoding, buffer_bytes(&value), out);
	if (!known)
		out->size = size_before;
	buffer_free(&value);
	return known;
}
