#include "engines/director/player/system/net.h"

#include <stdlib.h>

#include "engines/director/format/paths/url.h"
#include "engines/director/lingo/operations.h"
#include "engines/director/lingo/sync.h"
#include "engines/director/player/navigation.h"
#include "engines/director/player/player.h"

/* Long enough that a script which starts a transfer sees it under way, as it always did. */
#define TRANSFER_TIME (30 * NS_PER_MS)
#define FAILURE_TIME (100 * NS_PER_MS)

enum { TRANSFER_LIMIT = 256, NOTICE_LIMIT = 1024, URL_SIZE_LIMIT = 4096 };

static void transfer_free(Transfer *transfer) {
	free(transfer->url);
	free(transfer->path);
}

void net_free(Vm *vm, Net *net) {
	parameters_free(&net->parameters);
	for (size_t i = 0; i < net->transfers.count; i++)
		transfer_free(&net->transfers.items[i]);
	free(net->transfers.items);
	for (size_t i = 0; i < net->notices.count; i++)
		value_release(vm, net->notices.items[i].subject);
	free(net->notices.items);
}

static void transfer_sync(Serializer *s, Transfer *transfer) {
	sync_i32(s, &transfer->id);
	sync_text(s, &transfer->url);
	sync_text(s, &transfer->path);
	sync_i32(s, &transfer->size);
	sync_i32(s, &transfer->error);
	sync_u64(s, &transfer->end);
	sync_check(s, transfer->url && !transfer->path == (transfer->error != NET_OK), "a transfer");
}

static void notice_sync(Vm *vm, Serializer *s, Notice *notice) {
	SYNC_ENUM(s, notice->kind, NOTICE_KIND_COUNT);
	sync_u64(s, &notice->due);
	sync_u8(s, &notice->context);
	value_sync(vm, s, &notice->subject);
	atom_sync(vm, s, &notice->handler);
}

static void base_url_sync(Serializer *s, Locator *locator) {
	const char *current = locator_site(locator)->base_url;
	char *url = current ? memory_copy_text(current) : NULL;
	sync_text(s, &url);
	if (s->loading)
		locator_set_base_url(locator, url);
	free(url);
}

void net_sync(Serializer *s, Player *player) {
	Net *net = &player->net;
	Section section = sync_begin(s, FOURCC('N', 'E', 'T', ' '), 1);
	base_url_sync(s, player->environment.locator);
	parameters_sync(s, &net->parameters);
	SYNC_ARRAY_SIZE(s, net->transfers);
	for (size_t i = 0; i < net->transfers.count; i++)
		transfer_sync(s, &net->transfers.items[i]);
	SYNC_ARRAY_SIZE(s, net->notices);
	for (size_t i = 0; i < net->notices.count; i++)
		notice_sync(player->vm, s, &net->notices.items[i]);
	net->last_id = sync_ranged(s, net->last_id, 0, INT32_MAX);
	sync_bool(s, &net->tells_status);
	sync_end(s, section);
}

static void post(Window *window, Notice notice) {
	Net *net = &window->player->net;
	if (net->notices.count >= NOTICE_LIMIT)
		return;
	notice.context = window->context;
	value_retain(notice.subject);
	ARRAY_PUSH(net->notices, notice);
}

static void post_about(Window *window, NoticeKind kind, const Transfer *transfer, uint64_t due) {
	post(window, (Notice){ .kind = kind, .due = due, .subject = value_integer(transfer->id) });
}

/* The caller takes the notice's subject. */
static Notice take_notice(Net *net, size_t index) {
	Notice *place = &net->notices.items[index], notice = *place;
	memmove(place, place + 1, (--net->notices.count - index) * sizeof *place);
	return notice;
}

uint64_t net_failure_time(const Player *player) {
	return player->vm->now_ns + FAILURE_TIME;
}

void net_call_later(Window *window, uint64_t due, Value receiver, Atom handler) {
	post(window,
	     (Notice){ .kind = NOTICE_HANDLER, .due = due, .subject = receiver, .handler = handler });
}

Blob *net_read(const Player *player, const Transfer *transfer) {
	Error error;
	return transfer->path ? locator_read(player->environment.locator, transfer->path, &error)
	                      : NULL;
}

/* A projector's movies also fetch files by their paths on the disk. */
static char *find_source(const Window *window, const char *url, Bytes spelling) {
	if (!url_is_absolute(url) && strcspn(url, ":\\@") < strcspn(url, "?#"))
		return window_find_file(window, spelling, WANTED_FILE);
	return site_find(locator_site(window->player->environment.locator), window->movie->folder, url,
	                 WANTED_FILE);
}

/* How a transfer would go, with no id or time yet. */
static Transfer resolve(const Window *window, Bytes spelling) {
	const Player *player = window->player;
	spelling = bytes_slice(spelling, 0, URL_SIZE_LIMIT);
	Transfer transfer = { .url = encoding_to_utf8(player->vm->profile.encoding, spelling) };
	budget_charge(player->vm, FILE_SEARCH_NS);
	transfer.path = find_source(window, transfer.url, spelling);
	Blob *file = net_read(player, &transfer);
	if (file) {
		transfer.size = file->size < INT32_MAX ? (int32_t)file->size : INT32_MAX;
		blob_release(file);
		return transfer;
	}
	free(transfer.path);
	transfer.path = NULL;
	bool host_answers = site_knows_host(locator_site(player->environment.locator), transfer.url);
	transfer.error = !*transfer.url ? NET_INVALID_URL
	                 : host_answers ? NET_NOT_FOUND
	                                : NET_NO_CONNECTION;
	return transfer;
}

static Transfer *add_transfer(Net *net, Transfer transfer) {
	if (net->transfers.count >= TRANSFER_LIMIT) {
		Transfer *first = net->transfers.items;
		transfer_free(first);
		memmove(first, first + 1, --net->transfers.count * sizeof *first);
	}
	ARRAY_PUSH(net->transfers, transfer);
	return &net->transfers.items[net->transfers.count - 1];
}

Transfer *net_start(Window *window, Bytes url) {
	Player *player = window->player;
	Net *net = &player->net;
	uint64_t now = player->vm->now_ns;
	Transfer transfer = resolve(window, url);
	transfer.id = net->last_id = net->last_id % INT32_MAX + 1;
	transfer.end = transfer.path ? now + TRANSFER_TIME : net_failure_time(player);
	post_about(window, NOTICE_STATUS, &transfer, now);
	post_about(window, NOTICE_STATUS, &transfer, transfer.end);
	vm_changed(player->vm);
	return add_transfer(net, transfer);
}

Transfer *net_start_movie(Window *window, Bytes url) {
	Player *player = window->player;
	for (size_t i = 0; i < player->net.notices.count; i++) {
		const Notice *earlier = &player->net.notices.items[i];
		if (earlier->kind == NOTICE_MOVIE && earlier->context == window->context)
			net_abort(player, net_find(player, earlier->subject));
	}
	Transfer *transfer = net_start(window, url);
	post_about(window, NOTICE_MOVIE, transfer, transfer->end);
	return transfer;
}

Transfer *net_find(Player *player, Value designator) {
	const Net *net = &player->net;
	char *url = value_is_string(designator)
	                ? encoding_to_utf8(player->vm->profile.encoding, string_bytes(designator))
	                : NULL;
	Transfer *found = NULL;
	for (size_t i = net->transfers.count; !found && i-- > 0;) {
		Transfer *transfer = &net->transfers.items[i];
		if (value_is_void(designator) || value_same(designator, value_integer(transfer->id)) ||
		    (url && strcmp(url, transfer->url) == 0))
			found = transfer;
	}
	free(url);
	return found;
}

bool net_is_done(const Player *player, const Transfer *transfer) {
	return player->vm->now_ns >= transfer->end;
}

void net_abort(Player *player, Transfer *transfer) {
	if (!transfer || net_is_done(player, transfer))
		return;
	free(transfer->path);
	*transfer = (Transfer){
		.id = transfer->id, .url = transfer->url, .error = NET_ABORTED, .end = player->vm->now_ns
	};
}

Value net_error_value(Player *player, const Transfer *transfer) {
	if (!transfer || !net_is_done(player, transfer))
		return string_of(player->vm, "");
	return transfer->path ? string_of(player->vm, "OK") : value_integer(transfer->error);
}

enum { STATUS_COUNT = 5 };

static Value describe(Player *player, const Transfer *transfer) {
	Vm *vm = player->vm;
	bool done = transfer && net_is_done(player, transfer);
	const char *state = !transfer        ? "NoInformation"
	                    : !done          ? "Connecting"
	                    : transfer->path ? "Complete"
	                                     : "Error";
	const NamedValue status[STATUS_COUNT] = {
		{ "URL", string_from_utf8(vm, transfer ? transfer->url : "") },
		{ "state", string_of(vm, state) },
		{ "bytesSoFar", value_integer(done ? transfer->size : 0) },
		{ "bytesTotal", value_integer(done ? transfer->size : 0) },
		{ "error", net_error_value(player, transfer) },
	};
	return prop_list_of(vm, status, STATUS_COUNT);
}

Value net_status(Window *window, Value designator) {
	const Transfer *transfer = net_find(window->player, designator);
	Transfer cached = { 0 };
	if (!transfer && value_is_string(designator))
		cached = resolve(window, string_bytes(designator));
	Value status = describe(window->player, cached.path ? &cached : transfer);
	transfer_free(&cached);
	return status;
}

/* In a browser the movie is a stream itself, and loading screens wait to hear of its end. */
void net_tell_status(Window *window, bool wanted) {
	Player *player = window->player;
	const Site *site = locator_site(player->environment.locator);
	if (wanted && !player->net.tells_status && site->base_url) {
		char *url = site_url(site, window->movie->path, false);
		Value subject = string_from_utf8(player->vm, url);
		post(window,
		     (Notice){ .kind = NOTICE_STATUS, .due = player->vm->now_ns, .subject = subject });
		value_release(player->vm, subject);
		free(url);
	}
	player->net.tells_status = wanted;
}

/* The first of those that are due soonest, or the count. A window that has gone leaves its own to
 * the stage. */
static size_t next_notice(const Window *window) {
	const Net *net = &window->player->net;
	size_t next = net->notices.count;
	for (size_t i = 0; i < net->notices.count; i++) {
		const Notice *notice = &net->notices.items[i];
		if (player_window(window->player, notice->context) == window &&
		    (next == net->notices.count || notice->due < net->notices.items[next].due))
			next = i;
	}
	return next;
}

uint64_t net_notice_time(const Window *window) {
	const Net *net = &window->player->net;
	size_t next = next_notice(window);
	return next < net->notices.count ? net->notices.items[next].due : TIME_NEVER;
}

static Step call_movie_handler(Window *window, Atom name, const Value *args, uint32_t argc) {
	Handler *handler = cast_set_find_handler(&window->movie->casts, name, 0);
	return handler ? vm_call_handler(window->player->vm, handler, NULL, args, argc) : STEP_DONE;
}

Step net_call(Window *window, Value receiver, Atom handler) {
	return value_is_object(receiver)
	           ? vm_call_method(window->player->vm, receiver, handler, NULL, 0)
	           : call_movie_handler(window, handler, NULL, 0);
}

static Step tell_status(Window *window, Value designator) {
	Vm *vm = window->player->vm;
	if (!window->player->net.tells_status)
		return STEP_DONE;
	Value status = net_status(window, designator), args[STATUS_COUNT];
	for (size_t i = 0; i < STATUS_COUNT; i++)
		args[i] = value_as_prop_list(status)->entries[i].value;
	Step step = call_movie_handler(window, atom_of(vm, "streamStatus"), args, STATUS_COUNT);
	value_release(vm, status);
	return step;
}

/* The URL may name a marker after a '#'. */
static Step go_to_movie(Window *window, const Transfer *transfer) {
	Vm *vm = window->player->vm;
	if (!transfer || !transfer->path)
		return STEP_DONE;
	const char *fragment = strchr(transfer->url, '#');
	char *marker = url_path(fragment ? fragment + 1 : "1");
	Value frame = fragment ? string_from_utf8(vm, marker) : value_integer(1);
	Step step = navigation_go(window, frame, transfer->path);
	value_release(vm, frame);
	free(marker);
	return step;
}

Step net_give_notice(Window *window) {
	Player *player = window->player;
	Notice notice = take_notice(&player->net, next_notice(window));
	vm_changed(player->vm);
	Step step;
	if (notice.kind == NOTICE_STATUS)
		step = tell_status(window, notice.subject);
	else if (notice.kind == NOTICE_MOVIE)
		step = go_to_movie(window, net_find(player, notice.subject));
	else
		step = net_call(window, notice.subject, notice.handler);
	value_release(player->vm, notice.subject);
	return step;
}
