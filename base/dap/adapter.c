/* Takes requests, finds their functions, and sends responses and events. */
#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/dap/requests.h"
#include "base/terminal.h"
#include "common/json_text.h"

enum { READ_SIZE = 1 << 16, ERROR_ID = 1 };

/* The protocol's own word for this failure. */
static const char NOT_STOPPED[] = "notStopped";

void spool_open(Spool *spool) {
	spool->stream = open_memstream(&spool->text, &spool->size);
	if (!spool->stream)
		abort(); /* Out of memory, which ends the process everywhere. */
}

char *spool_take(Spool *spool) {
	fflush(spool->stream);
	char *text = memory_format("%.*s", (int)spool->size, spool->text);
	fseek(spool->stream, 0, SEEK_SET);
	return text;
}

void spool_close(Spool *spool) {
	fclose(spool->stream);
	free(spool->text);
}

bool unpack(json_t *object, Error *error, const char *format, ...) {
	json_error_t failure;
	va_list arguments;
	va_start(arguments, format);
	int status = json_vunpack_ex(object, &failure, 0, format, arguments);
	va_end(arguments);
	return status == 0 || error_set(error, "wrong arguments: %s", failure.text);
}

uint32_t reference_from_editor(json_int_t reference) {
	return reference < 0 || reference > UINT32_MAX ? UINT32_MAX : (uint32_t)reference;
}

bool reply(Request *request, json_t *body) {
	request->body = body;
	return true;
}

static void send(Adapter *adapter, json_t *message) {
	json_object_set_new(message, "seq", json_integer(++adapter->last_seq));
	adapter->is_done |= !wire_write(adapter->channel->output, message);
	json_decref(message);
}

static json_t *make_event(const char *name, json_t *body) {
	return json_pack("{ss ss so*}", "type", "event", "event", name, "body", body);
}

static void send_text(Adapter *adapter, const char *category, const char *text) {
	if (*text)
		send(adapter, make_event("output", json_pack("{ss so}", "category", category, "output",
		                                             json_of_text(text))));
}

static void send_printed(Adapter *adapter) {
	char *text = spool_take(&adapter->printed);
	send_text(adapter, "stdout", text);
	free(text);
}

void send_output(Adapter *adapter, const char *category, const char *text) {
	send_printed(adapter);
	send_text(adapter, category, text);
}

void send_event(Adapter *adapter, const char *name, json_t *body) {
	send_printed(adapter);
	if (adapter->sequels)
		json_array_append_new(adapter->sequels, make_event(name, body));
	else
		send(adapter, make_event(name, body));
}

/* Takes the body. `error` is NULL for success. */
static void respond(Adapter *adapter, const json_t *message, json_t *body, const Error *error) {
	json_t *response = json_pack(
	    "{ss sI so sb}", "type", "response", "request_seq",
	    json_integer_value(json_object_get(message, "seq")), "command",
	    json_of_text(json_string_value(json_object_get(message, "command"))), "success", !error);
	if (error) {
		/* As a variable, the text may hold braces. */
		json_t *text = json_of_text(error->message);
		json_object_set(response, "message", text);
		body = json_pack("{s{si ss s{so}}}", "error", "id", ERROR_ID, "format", "{_reason}",
		                 "variables", "_reason", text);
	}
	if (body)
		json_object_set_new(response, "body", body);
	send_printed(adapter);
	send(adapter, response);
}

static const RequestType *find_type(const char *name) {
	static const RequestType *const groups[] = {
		launch_requests,   motion_requests,  source_requests,      breakpoint_requests,
		variable_requests, console_requests, disassembly_requests,
	};
	for (size_t i = 0; i < COUNT_OF(groups); i++) {
		for (const RequestType *type = groups[i]; type->name; type++) {
			if (strcmp(type->name, name) == 0)
				return type;
		}
	}
	return NULL;
}

/* Some editors write null for what they leave out. */
static void drop_nulls(json_t *value) {
	const char *key;
	json_t *child;
	void *next;
	json_object_foreach_safe(value, next, key, child) {
		if (json_is_null(child))
			json_object_del(value, key);
		else
			drop_nulls(child);
	}
	for (size_t i = 0; i < json_array_size(value); i++)
		drop_nulls(json_array_get(value, i));
}

/* Leaves the message with an object for its arguments. Lua's empty table comes as an array. */
static const RequestType *read_request(json_t *message, Error *error) {
	drop_nulls(message);
	const char *kind = json_string_value(json_object_get(message, "type"));
	const char *name = json_string_value(json_object_get(message, "command"));
	const json_t *arguments = json_object_get(message, "arguments");
	const RequestType *type = name ? find_type(name) : NULL;
	if (!arguments || (json_is_array(arguments) && json_array_size(arguments) == 0))
		json_object_set_new(message, "arguments", json_object());
	if (!kind || !name || strcmp(kind, "request") != 0 ||
	    !json_is_integer(json_object_get(message, "seq")))
		error_set(error, "a request needs a seq, a command and the type \"request\"");
	else if (!type)
		error_set(error, "there is no request \"%s\"", name);
	else if (!json_is_object(json_object_get(message, "arguments")))
		error_set(error, "wrong arguments: they are not an object");
	else
		return type;
	return NULL;
}

static bool has_what_it_needs(const Adapter *adapter, Need need, Error *error) {
	if (need != NEEDS_DEBUGGER && need != NEEDS_STOP)
		return true;
	if (!adapter->shell.debugger)
		return error_set(error, "no game is being debugged");
	return need != NEEDS_STOP || !adapter->is_running || error_set(error, NOT_STOPPED);
}

/* Takes the message. */
static void answer(Adapter *adapter, json_t *message) {
	Error error;
	const RequestType *type = read_request(message, &error);
	if (type && type->need == CAUSES_STOP && adapter->is_running) {
		adapter->postponed = message;
		return;
	}
	Request request = { adapter, json_object_get(message, "arguments"), type ? type->variant : 0,
		                .error = &error };
	json_t *sequels = adapter->sequels = json_array();
	bool done = type && has_what_it_needs(adapter, type->need, &error) && type->run(&request);
	adapter->sequels = NULL;
	respond(adapter, message, request.body, done ? NULL : &error);
	for (size_t i = 0; i < json_array_size(sequels); i++)
		send(adapter, json_incref(json_array_get(sequels, i)));
	json_decref(sequels);
	json_decref(message);
}

/* False where no whole message has come. */
static bool answer_next(Adapter *adapter) {
	json_t *message = NULL;
	Error error;
	WireResult result = wire_take(&adapter->reader, &message, &error);
	if (result == WIRE_MESSAGE)
		answer(adapter, message);
	else if (result == WIRE_MALFORMED)
		respond(adapter, NULL, NULL, &error);
	return result != WIRE_NOTHING;
}

static void read_input(Adapter *adapter) {
	uint8_t bytes[READ_SIZE];
	ssize_t size = read(adapter->channel->input, bytes, sizeof bytes);
	if (size > 0)
		wire_add(&adapter->reader, (Bytes){ bytes, (size_t)size });
	else
		adapter->is_done = true;
}

static int poll_input(const Adapter *adapter, int timeout_ms) {
	return poll(&(struct pollfd){ .fd = adapter->channel->input, .events = POLLIN }, 1, timeout_ms);
}

void adapter_attend(Adapter *adapter) {
	send_printed(adapter);
	if (adapter->postponed || adapter->is_done || answer_next(adapter))
		return;
	if (adapter->channel->input < 0 || poll_input(adapter, 0) > 0)
		read_input(adapter);
}

/* A signal that was caught ends a wait, and the adapter with it. */
static void wait_for_input(Adapter *adapter) {
	DebugSession *debug = &adapter->shell.debug;
	int input = adapter->channel->input;
	if (input < 0 ||
	    (adapter->shell.debugger ? debug_session_wait(debug, input) : poll_input(adapter, -1) > 0))
		read_input(adapter);
	else if (!adapter->shell.debugger)
		adapter->is_done = true;
	else if (debug_session_is_closed(debug))
		debuggee_end(adapter);
}

static void hear_diagnostic(void *listener, const char *text) {
	Adapter *adapter = listener;
	if (adapter->complaints)
		buffer_append_text(adapter->complaints, text);
	else
		send_output(adapter, "stderr", text);
}

static void take_turn(Adapter *adapter) {
	json_t *postponed = adapter->postponed;
	adapter->postponed = NULL;
	if (postponed)
		answer(adapter, postponed);
	else if (adapter->move.is_wanted)
		motion_run(adapter);
	else if (!answer_next(adapter))
		wait_for_input(adapter);
}

void adapter_serve(const AdapterChannel *channel) {
	Adapter adapter = { .channel = channel, .first_line = 1, .first_column = 1 };
	spool_open(&adapter.printed);
	wire_add(&adapter.reader, channel->first_input);
	terminal_divert(hear_diagnostic, &adapter);
	while (!adapter.is_done)
		take_turn(&adapter);
	debuggee_end(&adapter);
	terminal_divert(NULL, NULL);
	json_decref(adapter.postponed);
	wishes_free(&adapter);
	source_files_free(&adapter);
	spool_close(&adapter.printed);
	buffer_free(&adapter.reader.bytes);
}
