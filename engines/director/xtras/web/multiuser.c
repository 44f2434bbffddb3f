/* The Multiuser Xtra, with no server to reach: each attempt to connect soon fails, and says so in a
 * message, as it does offline. */
#include "engines/director/bindings/binding.h"
#include "engines/director/lingo/sync.h"
#include "engines/director/xtras/xtras.h"

enum { ERROR_NONE = 0, ERROR_CONNECTION_REFUSED = -2147216216, ERROR_NO_CONNECTION = -2147216214 };

static const char SUBJECT[] = "ConnectToNetServer";

typedef struct {
	HostObject object;
	Value listener;
	Atom handler;
	bool handler_is_specific; /* It was set for the subject, and so comes before one for any. */
	bool has_message;
	uint64_t message_time;
} Connection;

static const HostClass instances;

static Connection *self(const Call *call) {
	return value_as_host_object(call->args[0], &instances);
}

static bool is_any(Value filter) {
	return !value_is_string(filter) || string_bytes(filter).size == 0;
}

/* Only one message ever comes, so only the handler that would get it is kept. */
static Step set_message_handler(Vm *vm, Call *call) {
	Connection *connection = self(call);
	Value subject = call_argument(call, 3), sender = call_argument(call, 4);
	bool is_specific = value_is_word(vm, subject, SUBJECT);
	if ((is_specific || (is_any(subject) && !connection->handler_is_specific)) &&
	    (is_any(sender) || value_is_word(vm, sender, "System"))) {
		Value listener = call_argument(call, 2);
		connection->handler =
		    value_is_symbol(call->args[1]) ? value_as_symbol(call->args[1]) : ATOM_NONE;
		connection->handler_is_specific = is_specific && connection->handler != ATOM_NONE;
		value_store(vm, &connection->listener,
		            value_is_instance(listener) ? value_retain(listener) : VOID_VALUE);
	}
	return return_integer(call, ERROR_NONE);
}

static Step try_to_connect(Vm *vm, Call *call) {
	Connection *connection = self(call);
	connection->has_message = true;
	connection->message_time = net_failure_time(call->host);
	net_call_later(player_current_window(vm), connection->message_time, call->args[0],
	               atom_of(vm, "checkNetMessages"));
	return return_integer(call, ERROR_NONE);
}

static bool message_waits(const Vm *vm, const Connection *connection) {
	return connection->has_message && vm->now_ns >= connection->message_time;
}

static Step check_messages(Vm *vm, Call *call) {
	const Connection *connection = self(call);
	if (!message_waits(vm, connection) || connection->handler == ATOM_NONE)
		return return_integer(call, ERROR_NONE);
	return net_call(player_current_window(vm), connection->listener, connection->handler);
}

static Step count_messages(Vm *vm, Call *call) {
	vm_poll(vm);
	return return_integer(call, message_waits(vm, self(call)));
}

static Step get_message(Vm *vm, Call *call) {
	Connection *connection = self(call);
	if (!message_waits(vm, connection))
		return STEP_DONE;
	connection->has_message = false;
	const NamedValue message[] = {
		{ "errorCode", value_integer(ERROR_CONNECTION_REFUSED) },
		{ "recipients", list_of(vm, VALUE_LIST, NULL, 0) },
		{ "senderID", string_of(vm, "System") },
		{ "subject", string_of(vm, SUBJECT) },
		{ "content", VOID_VALUE },
		{ "timeStamp", value_integer(0) },
	};
	return call_return(call, prop_list_of(vm, message, COUNT_OF(message)));
}

static Step describe_error(Vm *vm, Call *call) {
	int32_t error;
	if (!lingo_to_integer(vm, call->args[1], &error))
		return STEP_ERROR;
	const char *text = error == ERROR_NONE                 ? "No error"
	                   : error == ERROR_CONNECTION_REFUSED ? "Connection was refused"
	                   : error == ERROR_NO_CONNECTION      ? "There is no current connection"
	                                                       : "Unknown error";
	return call_return(call, string_of(vm, text));
}

static Step get_address(Vm *vm, Call *call) {
	return call_return(call, string_of(vm, "127.0.0.1"));
}

static Step get_peers(Vm *vm, Call *call) {
	return call_return(call, list_of(vm, VALUE_LIST, NULL, 0));
}

static void connection_visit(HostObject *object, Visitor visitor, void *context) {
	visitor(context, &((Connection *)object)->listener);
}

static void connection_sync(Vm *vm, Serializer *s, HostObject *object) {
	Connection *connection = (Connection *)object;
	value_sync(vm, s, &connection->listener);
	atom_sync(vm, s, &connection->handler);
	sync_bool(s, &connection->handler_is_specific);
	sync_bool(s, &connection->has_message);
	sync_u64(s, &connection->message_time);
}

static const Builtin methods[] = {
	{ "breakConnection", 700, V_OPEN, 1, 1, give_variant, ERROR_NO_CONNECTION },
	{ "checkNetMessages", 700, V_OPEN, 1, 1, check_messages, 0 },
	{ "connectToNetServer", 700, V_OPEN, 1, 1, try_to_connect, 0 },
	{ "getNetAddressCookie", 700, V_OPEN, 1, 1, get_address, 0 },
	{ "getNetErrorString", 700, V_OPEN, 2, 2, describe_error, 0 },
	{ "getNetMessage", 700, V_OPEN, 1, 1, get_message, 0 },
	{ "getNetOutgoingBytes", 700, V_OPEN, 1, 1, give_variant, 0 },
	{ "getNumberWaitingNetMessages", 700, V_OPEN, 1, 1, count_messages, 0 },
	{ "getPeerConnectionList", 700, V_OPEN, 1, 1, get_peers, 0 },
	{ "sendNetMessage", 700, V_OPEN, 1, 1, give_variant, ERROR_NO_CONNECTION },
	{ "setNetBufferLimits", 700, V_OPEN, 1, 1, give_variant, ERROR_NONE },
	{ "setNetMessageHandler", 700, V_OPEN, 2, 5, set_message_handler, 0 },
	{ "waitForNetConnection", 700, V_OPEN, 1, 1, give_variant, ERROR_NONE },
};

static const HostClass instances = { XTRA_CLASS("Multiuser", Connection, methods),
	                                 .visit = connection_visit, .sync = connection_sync };

const Xtra multiuser_xtra = { .name = "Multiuser", .since = 700, .instances = &instances };
