#include <stdlib.h>

#include "engines/director/tools/extract/extractor.h"

void put_line(Extractor *x, const char *format, ...) {
	va_list arguments;
	va_start(arguments, format);
	buffer_vprintf(&x->manifest, format, arguments);
	va_end(arguments);
	buffer_append_byte(&x->manifest, '\n');
}

void put_number(Extractor *x, const char *key, int32_t value, int32_t usual) {
	if (value != usual)
		put_line(x, "%s = %d", key, value);
}

void put_switch(Extractor *x, const char *key, bool value, bool usual) {
	if (value != usual)
		put_line(x, "%s = %s", key, value ? "yes" : "no");
}

void put_choice(Extractor *x, const char *key, Choices choices, size_t value) {
	if (value < choices.count && choices.names[value])
		put_line(x, "%s = %s", key, choices.names[value]);
}

void put_color(Extractor *x, const char *key, Color color) {
	put_line(x, "%s = #%06x", key, color_with_alpha(color, 0));
}

/* Whether the manifest's reader leaves it as it is. */
static bool is_plain(const char *text) {
	size_t size = strlen(text);
	for (size_t i = 0; i < size; i++) {
		if ((uint8_t)text[i] < ' ')
			return false;
	}
	return size > 0 && !strpbrk(text, ";#") && !strstr(text, "\xc2\xa0") &&
	       !strchr(" \"$", text[0]) && text[size - 1] != ' ';
}

void put_text(Extractor *x, const char *key, Encoding encoding, Bytes text) {
	if (text.size == 0)
		return;
	json_t *string = text_json(encoding, text);
	char *quoted = json_dumps(string, JSON_ENCODE_ANY);
	if (is_plain(json_string_value(string)))
		put_line(x, "%s = %s", key, json_string_value(string));
	else
		put_line(x, "%s = $%s", key, quoted);
	free(quoted);
	json_decref(string);
}

void put_name(Extractor *x, const char *key, Bytes name) {
	put_text(x, key, config_script_encoding(&x->stop->config), name);
}

char *spell_member(const Extractor *x, MemberRef member) {
	return x->stop->casts.own.count > 1 ? memory_format("%d:%d", member.cast, member.number)
	                                    : memory_format("%d", member.number);
}

void put_palette(Extractor *x, MemberRef palette) {
	const Member *member = cast_set_member(&x->stop->casts, palette);
	bool is_member = palette.number > 0 && palette.number <= MEMBER_NUMBER_LIMIT &&
	                 cast_set_cast(&x->stop->casts, palette.cast) &&
	                 (!member || member_is(member, MEMBER_PALETTE));
	/* A reference that `pack` would refuse becomes one to nothing, which plays alike. */
	char *spelling =
	    is_member ? spell_member(x, palette)
	              : memory_format("%d", palette.number < 0 ? int_max(palette.number, INT16_MIN)
	                                                       : MEMBER_NUMBER_LIMIT);
	put_line(x, "palette = %s", spelling);
	free(spelling);
}

void put_file(Extractor *x, const char *key, const char *ending, Buffer *contents) {
	char *name = memory_format("%s%s", buffer_text(&x->stem), ending);
	char *path = path_join(x->folder, name);
	if (key)
		put_line(x, "%s = %s", key, name);
	x->failed =
	    x->failed || !x->job->take_file(x->job->user, path, buffer_bytes(contents), x->error);
	free(path);
	free(name);
	buffer_free(contents);
}

void put_text_file(Extractor *x, const char *key, const char *ending, Encoding encoding,
                   Bytes text) {
	Buffer file = { 0 };
	encoding_convert(encoding, ENCODING_UTF8, text, &file);
	for (size_t i = 0; i < file.size; i++) {
		if (file.data[i] == '\r' || file.data[i] == '\0')
			file.data[i] = file.data[i] ? '\n' : ' ';
	}
	if (file.size > 0)
		buffer_append_byte(&file, '\n');
	put_file(x, key, ending, &file);
}
