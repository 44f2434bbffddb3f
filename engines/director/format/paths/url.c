#include "engines/director/format/paths/url.h"

static bool is_letter(uint8_t c) {
	return ascii_lower(c) >= 'a' && ascii_lower(c) <= 'z';
}

static int hex_value(uint8_t c) {
	static const char digits[] = "0123456789abcdef";
	const char *digit = c ? strchr(digits, ascii_lower(c)) : NULL;
	return digit ? (int)(digit - digits) : -1;
}

/* What follows "://", or NULL. One letter is a drive, and no scheme. */
static const char *after_scheme(const char *url) {
	const char *rest = url;
	while (is_letter((uint8_t)*rest))
		rest++;
	return rest - url >= 2 && strncmp(rest, "://", 3) == 0 ? rest + 3 : NULL;
}

bool url_is_absolute(const char *url) {
	return after_scheme(url) != NULL;
}

const char *url_after_host(const char *url) {
	const char *host = after_scheme(url);
	return host ? host + strcspn(host, "/?#") : url;
}

Bytes url_host(const char *url) {
	const char *host = after_scheme(url);
	if (!host)
		return (Bytes){ 0 };
	size_t user = strcspn(host, "@/?#");
	host += host[user] == '@' ? user + 1 : 0;
	return bytes_slice(bytes_of_text(host), 0, strcspn(host, ":/?#"));
}

char *url_path(const char *url) {
	Buffer path = { 0 };
	for (const char *rest = url_after_host(url); *rest && *rest != '?' && *rest != '#'; rest++) {
		int high = *rest == '%' ? hex_value((uint8_t)rest[1]) : -1;
		int low = high >= 0 ? hex_value((uint8_t)rest[2]) : -1;
		buffer_append_byte(&path, (uint8_t)(low >= 0 ? high * 16 + low : *rest));
		rest += low >= 0 ? 2 : 0;
	}
	return buffer_take_text(&path);
}

void url_append_path(Buffer *url, const char *path) {
	for (; *path; path++) {
		if (strchr("%?#", *path))
			buffer_printf(url, "%%%02X", (unsigned)*path);
		else
			buffer_append_byte(url, (uint8_t)*path);
	}
}

void url_append_form_text(Buffer *url, Bytes text) {
	for (size_t i = 0; i < text.size; i++) {
		uint8_t c = text.data[i];
		if (is_letter(c) || (c != 0 && strchr("0123456789-_.* ", c)))
			buffer_append_byte(url, c == ' ' ? '+' : c);
		else
			buffer_printf(url, "%%%02X", c);
	}
}
