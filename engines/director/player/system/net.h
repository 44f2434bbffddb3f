/* The network, which is the game's own files (see format/paths/site.h). A transfer takes a short,
 * fixed movie time, and one that leads to no file fails as it would offline. */
#ifndef DIRECTOR_PLAYER_SYSTEM_NET_H
#define DIRECTOR_PLAYER_SYSTEM_NET_H

#include "engines/director/format/paths/parameters.h"
#include "engines/director/player/window.h"

/* As netError gives them. */
typedef enum {
	NET_OK = 0,
	NET_NO_CONNECTION = 4146,
	NET_INVALID_URL = 4159,
	NET_NOT_FOUND = 4165,
	NET_ABORTED = 4242,
} NetError;

typedef struct {
	int32_t id;
	char *url;  /* As the script spelled it, in UTF-8. */
	char *path; /* NULL where it fails. */
	int32_t size;
	int32_t error; /* A NetError. */
	uint64_t end;
} Transfer;

/* Saved states hold these numbers. */
typedef enum {
	NOTICE_STATUS,  /* streamStatus, about the transfer whose id is the subject. */
	NOTICE_MOVIE,   /* That transfer's movie has arrived. */
	NOTICE_HANDLER, /* A net_call with the subject as its receiver. */
	NOTICE_KIND_COUNT
} NoticeKind;

/* Something that the frame cycle is to do between its other tasks. */
typedef struct {
	NoticeKind kind;
	uint64_t due;
	Context context;
	Value subject;
	Atom handler;
} Notice;

typedef struct {
	Parameters parameters;
	ARRAY(Transfer) transfers; /* The latest, oldest first. */
	ARRAY(Notice) notices;
	int32_t last_id;
	bool tells_status;
} Net;

void net_free(Vm *vm, Net *net);
/* With the base URL, so it comes before any movie is loaded. */
void net_sync(Serializer *s, Player *player);

/* Transfers are valid until the next one starts. */
Transfer *net_start(Window *window, Bytes url) __attribute__((returns_nonnull));
/* The same, and the window goes to that movie when it has arrived. */
Transfer *net_start_movie(Window *window, Bytes url) __attribute__((returns_nonnull));
/* The latest transfer with this id or URL, or of all for VOID; NULL where there is none. */
Transfer *net_find(Player *player, Value designator);
void net_abort(Player *player, Transfer *transfer);
bool net_is_done(const Player *player, const Transfer *transfer);
/* The file, or NULL. */
Blob *net_read(const Player *player, const Transfer *transfer);
/* What netError gives: "" while it goes on, then "OK" or a number. */
Value net_error_value(Player *player, const Transfer *transfer);
/* What getStreamStatus gives. A URL that was never asked for is complete if the game has it. */
Value net_status(Window *window, Value designator);
void net_tell_status(Window *window, bool wanted);

/* When a connection that is tried now has failed. */
uint64_t net_failure_time(const Player *player);
/* Calls the receiver's handler, or a movie script's where it is no object. */
Step net_call(Window *window, Value receiver, Atom handler);
void net_call_later(Window *window, uint64_t due, Value receiver, Atom handler);

/* For the frame cycle: when the window's next notice is due, and the native step that gives it. */
uint64_t net_notice_time(const Window *window);
Step net_give_notice(Window *window);

#endif
