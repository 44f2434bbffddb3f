/* Movies in windows. A window object stands for a name, and using it makes the window if there is
 * none, as `window "name"` does. The stage's object has no name. */
#include <stdlib.h>

#include "engines/director/bindings/images/image.h"
#include "engines/director/bindings/stage/windows.h"
#include "engines/director/lingo/sync.h"
#include "engines/director/player/linked_movie.h"
#include "engines/director/player/window_stack.h"

typedef struct {
	HostObject object;
	Value name, frame;
} WindowObject;

static const HostClass window_class;

static Value object_of(Window *window) {
	if (!value_as_host_object(window->object, &window_class)) {
		WindowObject *object = host_object_new(window->player->vm, &window_class);
		object->name = value_retain(window->name);
		value_store(window->player->vm, &window->object, value_of(object));
	}
	return value_retain(window->object);
}

Value *window_frame_slot(Window *window) {
	Value object = object_of(window);
	WindowObject *own = value_as_host_object(object, &window_class);
	value_release(window->player->vm, object);
	return &own->frame;
}

static bool is_listed(const Window *window) {
	return window && window->context != CONTEXT_STAGE && !window->forgotten &&
	       !window_is_linked(window);
}

static Window *find_named(Vm *vm, Value name) {
	const Player *player = vm->host;
	for (size_t i = 0; i < WINDOW_LIMIT; i++) {
		Window *window = player->windows[i];
		if (is_listed(window) && value_is_string(window->name) &&
		    library_text_equal(vm, string_bytes(window->name), string_bytes(name)))
			return window;
	}
	return NULL;
}

static Window *window_named(Vm *vm, Value name) {
	Window *window = find_named(vm, name);
	if (window)
		return window;
	window = player_add_window(vm->host);
	if (!window) {
		vm_fail(vm, "Too many windows");
		return NULL;
	}
	window->name = value_retain(name);
	window->title = value_retain(name);
	window->file_name = value_retain(name);
	return window;
}

Window *value_to_window(Vm *vm, Value value) {
	const WindowObject *object = value_as_host_object(value, &window_class);
	if (!object) {
		vm_fail(vm, "Window expected");
		return NULL;
	}
	return value_is_string(object->name) ? window_named(vm, object->name) : player_stage(vm->host);
}

static bool load(Vm *vm, Window *window) {
	if (window->movie)
		return true;
	budget_charge_media(vm, FILE_SEARCH_NS);
	char *path = value_to_movie_file(vm, window->file_name, "Movie");
	Error error;
	bool loaded =
	    path && (window_load(window, path, &error) || player_fail(window->player, &error));
	free(path);
	return loaded;
}

static Window *movie_in_sprite(Vm *vm, int32_t number) {
	Window *owner = player_current_window(vm);
	Window *window = window_channel(owner, number) ? linked_movie_start(owner, number) : NULL;
	if (!window)
		vm_fail(vm, "Sprite %d plays no film loop or movie", number);
	return window;
}

bool windows_tell(Vm *vm, Value target, Context *context) {
	Window *window = value_type(target) == VALUE_SPRITE
	                     ? movie_in_sprite(vm, value_as_integer(target))
	                     : value_to_window(vm, target);
	if (!window || !load(vm, window))
		return false;
	*context = window->context;
	return true;
}

static Step find_window(Vm *vm, Call *call) {
	Player *player = call->host;
	Window *found = NULL;
	if (value_is_integer(call->args[0])) {
		int32_t number = value_as_integer(call->args[0]);
		for (size_t i = 0; i < WINDOW_LIMIT && number > 0; i++) {
			if (is_listed(player->windows[i]) && --number == 0)
				found = player->windows[i];
		}
		return found ? call_return(call, object_of(found)) : vm_error(vm, "Index out of range");
	}
	Value name = lingo_to_string(vm, call->args[0]);
	found = window_named(vm, name);
	value_release(vm, name);
	return found ? call_return(call, object_of(found)) : STEP_ERROR;
}

static Step show(Vm *vm, Window *window) {
	return load(vm, window) ? window_open(window) : STEP_ERROR;
}

typedef enum { ACTION_OPEN, ACTION_CLOSE, ACTION_FORGET, ACTION_TO_FRONT, ACTION_TO_BACK } Action;

static Step act(Vm *vm, Call *call) {
	Window *window = value_to_window(vm, call->args[0]);
	if (!window)
		return STEP_ERROR;
	if (call->variant == ACTION_OPEN)
		return show(vm, window);
	if (call->variant == ACTION_FORGET)
		window->forgotten = window->context != CONTEXT_STAGE;
	if (call->variant == ACTION_CLOSE || call->variant == ACTION_FORGET)
		return window_close(window);
	window_restack(window, call->variant == ACTION_TO_FRONT);
	return STEP_DONE;
}

typedef enum {
	WINDOW_BG_COLOR,
	WINDOW_DRAW_RECT,
	WINDOW_IMAGE,
	WINDOW_PICTURE,
	WINDOW_FILE_NAME,
	WINDOW_MODAL,
	WINDOW_NAME,
	WINDOW_RECT,
	WINDOW_SOURCE_RECT,
	WINDOW_TITLE,
	WINDOW_TITLE_VISIBLE,
	WINDOW_TYPE,
	WINDOW_VISIBLE,
} WindowProperty;

static Step get_area(Vm *vm, Call *call, Window *window) {
	if ((call->variant != WINDOW_RECT || rect_is_empty(window->rect)) && !load(vm, window))
		return STEP_ERROR;
	Rect rect = call->variant == WINDOW_RECT          ? window->rect
	            : call->variant == WINDOW_SOURCE_RECT ? window->movie->config.stage
	            : rect_is_empty(window->draw_rect)    ? surface_bounds(&window->surface)
	                                                  : window->draw_rect;
	return call_return(call, list_of_rect(vm, rect));
}

static Step get_property(Vm *vm, Call *call) {
	Window *window = value_to_window(vm, call->args[0]);
	if (!window)
		return STEP_ERROR;
	switch ((WindowProperty)call->variant) {
	case WINDOW_BG_COLOR:
		return call_return(call, paint_value(vm, window->stage_color));
	case WINDOW_IMAGE:
		return load(vm, window) ? call_return(call, image_of_window(window)) : STEP_ERROR;
	case WINDOW_PICTURE:
		return load(vm, window) ? call_return(call, picture_of_window(window)) : STEP_ERROR;
	case WINDOW_FILE_NAME:
		return call_return(call, window->movie ? string_from_path(vm, window->movie->path, false)
		                                       : value_retain(window->file_name));
	case WINDOW_MODAL:
		return return_integer(call, window->modal);
	case WINDOW_NAME:
		return call_return(call, lingo_to_string(vm, window->name));
	case WINDOW_TITLE:
		return call_return(call, lingo_to_string(vm, window->title));
	case WINDOW_TITLE_VISIBLE:
		return return_integer(call, window->title_visible);
	case WINDOW_TYPE:
		return return_integer(call, window->type);
	case WINDOW_VISIBLE:
		return return_integer(call, window->visible || window->context == CONTEXT_STAGE);
	default:
		return get_area(vm, call, window);
	}
}

static bool set_file_name(Vm *vm, Window *window, Value name) {
	value_store(vm, &window->file_name, lingo_to_string(vm, name));
	if (!window->movie)
		return true;
	char *path = value_to_movie_file(vm, window->file_name, "Movie");
	bool found = path != NULL;
	if (found)
		jump_set(vm, &window->playhead.jump, path, value_integer(1));
	free(path);
	return found;
}

static Step set_property(Vm *vm, Call *call) {
	Window *window = value_to_window(vm, call->args[0]);
	Value value = new_value(call);
	if (!window)
		return STEP_ERROR;
	switch ((WindowProperty)call->variant) {
	case WINDOW_BG_COLOR:
		return step_of(value_to_paint(vm, value, &window->stage_color));
	case WINDOW_FILE_NAME:
		return step_of(set_file_name(vm, window, value));
	case WINDOW_MODAL:
		window->modal = lingo_truth(value);
		return STEP_DONE;
	case WINDOW_DRAW_RECT:
		if (window->context != CONTEXT_STAGE)
			return step_of(lingo_to_rect(vm, value, &window->draw_rect));
		vm_unsupported(vm, "property", call->name);
		return STEP_DONE;
	case WINDOW_RECT:
		return step_of(lingo_to_rect(vm, value, &window->rect));
	case WINDOW_TITLE:
		value_store(vm, &window->title, lingo_to_string(vm, value));
		return STEP_DONE;
	case WINDOW_TITLE_VISIBLE:
		window->title_visible = lingo_truth(value);
		return STEP_DONE;
	case WINDOW_TYPE:
		return step_of(lingo_to_integer(vm, value, &window->type));
	case WINDOW_VISIBLE:
		return lingo_truth(value) ? show(vm, window) : window_close(window);
	default:
		return STEP_DONE;
	}
}

static Step get_stage(Vm *vm, Call *call) {
	(void)vm;
	return call_return(call, object_of(player_stage(call->host)));
}

enum { WINDOW_RUNNING, WINDOW_IN_FRONT };

static Step get_active_window(Vm *vm, Call *call) {
	return call_return(call,
	                   object_of(call->variant == WINDOW_IN_FRONT ? screen_front_window(call->host)
	                                                              : player_current_window(vm)));
}

/* The next window that is open in front of this one, or for a variant of -1 behind it. */
static Step get_neighbour(Vm *vm, Call *call) {
	const Window *window = value_to_window(vm, call->args[0]);
	if (!window)
		return STEP_ERROR;
	Window *nearest = NULL;
	int64_t least = INT64_MAX;
	for (size_t i = 0; i < WINDOW_LIMIT; i++) {
		Window *other = window->player->windows[i];
		if (!other || !(other->visible || other->context == CONTEXT_STAGE))
			continue;
		int64_t distance =
		    ((int64_t)other->height_in_stack - window->height_in_stack) * call->variant;
		if (distance > 0 && distance < least) {
			least = distance;
			nearest = other;
		}
	}
	return call_return(call, nearest ? object_of(nearest) : VOID_VALUE);
}

static Step window_present(Vm *vm, Call *call) {
	Value name = lingo_to_string(vm, call->args[0]);
	bool present = find_named(vm, name) != NULL;
	value_release(vm, name);
	return return_integer(call, present);
}

static Step get_window_list(Vm *vm, Call *call) {
	const Player *player = call->host;
	List *list = list_new(vm, VALUE_LIST, 0);
	for (size_t i = 0; i < WINDOW_LIMIT; i++) {
		if (is_listed(player->windows[i]))
			list_append(vm, list, object_of(player->windows[i]));
	}
	return call_return(call, value_of(list));
}

/* Windows that the new list leaves out are forgotten. */
static Step set_window_list(Vm *vm, Call *call) {
	const Player *player = call->host;
	if (!value_is_list(new_value(call)))
		return vm_error(vm, "List expected");
	for (size_t i = 0; i < WINDOW_LIMIT; i++) {
		Window *window = player->windows[i];
		if (is_listed(window) && !list_holds(new_value(call), window->object)) {
			window->visible = false;
			window->forgotten = true;
		}
	}
	return STEP_DONE;
}

static void window_visit(HostObject *object, Visitor visitor, void *context) {
	visitor(context, &((WindowObject *)object)->name);
	visitor(context, &((WindowObject *)object)->frame);
}

static void window_object_sync(Vm *vm, Serializer *s, HostObject *object) {
	value_sync(vm, s, &((WindowObject *)object)->name);
	value_sync(vm, s, &((WindowObject *)object)->frame);
}

static void window_print(Vm *vm, const HostObject *object, Buffer *out) {
	Value name = ((const WindowObject *)object)->name;
	buffer_append_text(out, value_is_string(name) ? "(window " : "(the stage");
	if (value_is_string(name))
		lingo_append_printed(vm, name, out);
	buffer_append_byte(out, ')');
}

static const Builtin methods[] = {
	{ "open", V_ANY, V_OPEN, 1, 1, act, ACTION_OPEN },
	{ "close", V_ANY, V_OPEN, 1, 1, act, ACTION_CLOSE },
	{ "forget", V_ANY, V_OPEN, 1, 1, act, ACTION_FORGET },
	{ "moveToFront", V_ANY, V_OPEN, 1, 1, act, ACTION_TO_FRONT },
	{ "moveToBack", V_ANY, V_OPEN, 1, 1, act, ACTION_TO_BACK },
};

static const Property properties[] = {
	{ "bgColor", 700, V_OPEN, get_property, set_property, WINDOW_BG_COLOR },
	{ "drawRect", V_ANY, V_OPEN, get_property, set_property, WINDOW_DRAW_RECT },
	{ "fileName", V_ANY, V_OPEN, get_property, set_property, WINDOW_FILE_NAME },
	{ "image", 800, V_OPEN, get_property, NULL, WINDOW_IMAGE },
	{ "modal", V_ANY, V_OPEN, get_property, set_property, WINDOW_MODAL },
	{ "name", V_ANY, V_OPEN, get_property, NULL, WINDOW_NAME },
	{ "picture", 700, V_OPEN, get_property, NULL, WINDOW_PICTURE },
	{ "rect", V_ANY, V_OPEN, get_property, set_property, WINDOW_RECT },
	{ "sourceRect", V_ANY, V_OPEN, get_property, NULL, WINDOW_SOURCE_RECT },
	{ "title", V_ANY, V_OPEN, get_property, set_property, WINDOW_TITLE },
	{ "titleVisible", V_ANY, V_OPEN, get_property, set_property, WINDOW_TITLE_VISIBLE },
	{ "visible", V_ANY, V_OPEN, get_property, set_property, WINDOW_VISIBLE },
	{ "windowBehind", 1000, V_OPEN, get_neighbour, NULL, -1 },
	{ "windowInFront", 1000, V_OPEN, get_neighbour, NULL, 1 },
	{ "windowType", V_ANY, V_OPEN, get_property, set_property, WINDOW_TYPE },
};

static const HostClass window_class = { .name = "window",
	                                    .size = sizeof(WindowObject),
	                                    .methods = methods,
	                                    .method_count = COUNT_OF(methods),
	                                    .properties = properties,
	                                    .property_count = COUNT_OF(properties),
	                                    .visit = window_visit,
	                                    .sync = window_object_sync,
	                                    .print = window_print };

static const Builtin builtins[] = {
	{ "window", V_ANY, V_OPEN, 1, 1, find_window, 0 },
	{ "windowPresent", 500, V_OPEN, 1, 1, window_present, 0 },
};

static const Property global_properties[] = {
	{ "activeWindow", 500, V_OPEN, get_active_window, NULL, WINDOW_RUNNING },
	{ "frontWindow", 500, V_OPEN, get_active_window, NULL, WINDOW_IN_FRONT },
	{ "stage", V_ANY, V_OPEN, get_stage, NULL, 0 },
	{ "windowList", V_ANY, V_OPEN, get_window_list, set_window_list, 0 },
};

void bind_windows(Vm *vm) {
	bind_window_frames(vm, vm_add_class(vm, &window_class));
	ADD_BUILTINS(vm, SCOPE_GLOBAL, builtins);
	ADD_PROPERTIES(vm, SCOPE_GLOBAL, global_properties);
}
