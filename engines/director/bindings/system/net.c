/* Net Lingo: transfers and their results. */
#include <stdlib.h>

#include "common/text_lines.h"
#include "common/text_match.h"
#include "engines/director/bindings/binding.h"

enum { V_NET = 500 }; /* Shockwave for Director 4 had a few of these too, as an XObject. */

enum { START_TRANSFER, START_MOVIE };

/* No server is there to read a query or a form, so what follows the URL is dropped. */
static Transfer *start(Vm *vm, const Call *call) {
	Value url = lingo_to_string(vm, call->args[0]);
	Transfer *transfer = (call->variant == START_MOVIE ? net_start_movie : net_start)(
	    player_current_window(vm), string_bytes(url));
	value_release(vm, url);
	return transfer;
}

static Step start_transfer(Vm *vm, Call *call) {
	return return_integer(call, start(vm, call)->id);
}

static Step download_net_thing(Vm *vm, Call *call) {
	Player *player = call->host;
	Transfer *transfer = start(vm, call);
	Value spelling = lingo_to_string(vm, call->args[1]);
	char *path = window_place_file(player_current_window(vm), string_bytes(spelling));
	Blob *file = net_read(player, transfer);
	Error error;
	if (file && !(path && sandbox_write(player->sandbox, path, file, &error)))
		net_abort(player, transfer);
	blob_release(file);
	free(path);
	value_release(vm, spelling);
	return return_integer(call, transfer->id);
}

/* Asking is a poll, so that a loop which waits for a transfer costs little. */
static const Transfer *asked_transfer(Vm *vm, const Call *call) {
	vm_poll(vm);
	return net_find(call->host, call_argument(call, 0));
}

static const Transfer *finished_transfer(Vm *vm, const Call *call) {
	const Transfer *transfer = asked_transfer(vm, call);
	return transfer && transfer->path && net_is_done(call->host, transfer) ? transfer : NULL;
}

static Step net_done(Vm *vm, Call *call) {
	const Transfer *transfer = asked_transfer(vm, call);
	return return_integer(call, !transfer || net_is_done(call->host, transfer));
}

static Step net_error(Vm *vm, Call *call) {
	return call_return(call, net_error_value(call->host, asked_transfer(vm, call)));
}

/* The bytes as they are, unless a later editor has marked them as UTF-8. */
static Step net_text_result(Vm *vm, Call *call) {
	const Transfer *transfer = finished_transfer(vm, call);
	Blob *file = transfer ? net_read(call->host, transfer) : NULL;
	Bytes text = bytes_slice(blob_bytes(file), 0, STRING_SIZE_LIMIT);
	budget_charge_work(vm, text.size);
	Bytes unmarked = text_skip_byte_order_mark(text);
	Buffer converted = { 0 };
	if (unmarked.size < text.size) {
		encoding_convert(ENCODING_UTF8, vm->profile.encoding, unmarked, &converted);
		text = buffer_bytes(&converted);
	}
	call->result = string_new(vm, bytes_slice(text, 0, STRING_SIZE_LIMIT));
	buffer_free(&converted);
	blob_release(file);
	return STEP_DONE;
}

static const char *media_type(const char *path) {
	static const struct {
		const char *extension, *type;
	} types[] = {
		{ "txt", "text/plain" },  { "xml", "text/xml" },
		{ "gif", "image/gif" },   { "jpg", "image/jpeg" },
		{ "jpeg", "image/jpeg" }, { "png", "image/png" },
		{ "mp3", "audio/mpeg" },  { "swa", "application/x-director" },
		{ "wav", "audio/x-wav" }, { "swf", "application/x-shockwave-flash" },
	};
	if (lingo_name_is_movie(path) || lingo_name_is_cast(path))
		return "application/x-director";
	for (size_t i = 0; i < COUNT_OF(types); i++) {
		if (text_same(path_extension(path), types[i].extension))
			return types[i].type;
	}
	return lingo_name_is_page(path) ? "text/html" : "application/octet-stream";
}

static Step net_mime(Vm *vm, Call *call) {
	const Transfer *transfer = finished_transfer(vm, call);
	return call_return(call, string_of(vm, transfer ? media_type(transfer->path) : ""));
}

static Step abort_transfer(Vm *vm, Call *call) {
	(void)vm;
	net_abort(call->host, net_find(call->host, call_argument(call, 0)));
	return STEP_DONE;
}

static Step get_latest_net_id(Vm *vm, Call *call) {
	(void)vm;
	return return_integer(call, ((const Player *)call->host)->net.last_id);
}

static Step get_stream_status(Vm *vm, Call *call) {
	vm_poll(vm);
	return call_return(call, net_status(player_current_window(vm), call_argument(call, 0)));
}

static Step tell_stream_status(Vm *vm, Call *call) {
	bool wanted = ((const Player *)call->host)->net.tells_status;
	if (call->argc > 0)
		wanted = lingo_truth(call->args[0]);
	net_tell_status(player_current_window(vm), wanted);
	return return_integer(call, wanted);
}

static Step cache_doc_verify(Vm *vm, Call *call) {
	return call_return(call, symbol_of(vm, "once"));
}

enum { CACHE_KILOBYTES = 2000 };

static const Builtin builtins[] = {
	{ "getNetText", V_NET, V_OPEN, 1, 1, start_transfer, START_TRANSFER },
	{ "postNetText", 700, V_OPEN, 1, 1, start_transfer, START_TRANSFER },
	{ "preloadNetThing", V_NET, V_OPEN, 1, 1, start_transfer, START_TRANSFER },
	{ "gotoNetMovie", V_NET, V_OPEN, 1, 1, start_transfer, START_MOVIE },
	{ "downloadNetThing", V_NET, V_OPEN, 2, 2, download_net_thing, START_TRANSFER },
	{ "netDone", V_NET, V_OPEN, 0, 1, net_done, 0 },
	{ "netError", V_NET, V_OPEN, 0, 1, net_error, 0 },
	{ "netTextResult", V_NET, V_OPEN, 0, 1, net_text_result, 0 },
	{ "netMIME", V_NET, V_OPEN, 0, 1, net_mime, 0 },
	/* As from a server that gives no date: a file's own would differ from one copy to the next. */
	{ "netLastModDate", V_NET, V_OPEN, 0, 1, give_empty_text, 0 },
	{ "netAbort", V_NET, V_OPEN, 0, 1, abort_transfer, 0 },
	{ "getLatestNetID", V_NET, V_OPEN, 0, 0, get_latest_net_id, 0 },
	{ "getStreamStatus", 600, V_OPEN, 0, 1, get_stream_status, 0 },
	{ "tellStreamStatus", 600, V_OPEN, 0, 1, tell_stream_status, 0 },
	/* The answers of a machine that has the whole game already. */
	{ "frameReady", 600, V_OPEN, 0, 0, give_variant, true },
	{ "cacheSize", V_NET, V_OPEN, 0, 0, give_variant, CACHE_KILOBYTES },
	{ "cacheDocVerify", V_NET, V_OPEN, 0, 0, cache_doc_verify, 0 },
	{ "clearCache", V_NET, V_OPEN, 0, 0, call_does_nothing, 0 },
	{ "proxyServer", V_NET, V_OPEN, 0, 0, call_does_nothing, 0 },
};

static const Property properties[] = {
	{ "netPresent", V_NET, V_OPEN, give_variant, NULL, true },
};

static const Property media_properties[] = {
	{ "mediaReady", 600, V_OPEN, give_variant, NULL, true },
};

void bind_net(Vm *vm) {
	ADD_BUILTINS(vm, SCOPE_GLOBAL, builtins);
	ADD_PROPERTIES(vm, SCOPE_GLOBAL, properties);
	ADD_PROPERTIES(vm, SCOPE_ANY_MEMBER, media_properties);
	ADD_PROPERTIES(vm, VALUE_SPRITE, media_properties);
}
