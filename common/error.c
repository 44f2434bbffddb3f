#include "common/error.h"

#include <stdio.h>

#include "common/buffer.h"

bool error_set(Error *error, const char *format, ...) {
	va_list arguments;
	va_start(arguments, format);
	vsnprintf(error->message, sizeof error->message, format, arguments);
	va_end(arguments);
	return false;
}

bool error_prefix(Error *error, const char *format, ...) {
	Buffer joined = { 0 };
	va_list arguments;
	va_start(arguments, format);
	buffer_vprintf(&joined, format, arguments);
	va_end(arguments);
	buffer_printf(&joined, ": %s", error->message);
	error_set(error, "%s", buffer_text(&joined));
	buffer_free(&joined);
	return false;
}
