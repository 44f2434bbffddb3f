/* `printFrom`, which prints frames of the score, whether or not the playhead is in them. */
#include "engines/director/bindings/binding.h"
#include "engines/director/player/navigation.h"
#include "engines/director/player/sprite_draw.h"
#include "engines/director/xtras/printing/printout.h"
#include "engines/director/xtras/xtras.h"

enum { FULL_SIZE = 100, SMALLEST_SIZE = 25, GAP = 8 };

/* Puppets and hidden channels are in every frame as they are now. */
static void draw_sprites(Window *window, int32_t frame, const Canvas *canvas) {
	for (int32_t number = 1; number <= window->channel_count; number++) {
		Channel channel = window->channels[number];
		if (!channel.puppet) {
			const SpriteRecord *scored = score_record_sprite(&window->movie->score, frame, number);
			channel = (Channel){ .sprite = *scored, .hidden = channel.hidden };
		}
		if (!channel_is_shown(&channel))
			continue;
		const SpriteView view = { .movie = window->movie,
			                      .sprite = &channel.sprite,
			                      .place = channel_placement(&channel, window->movie),
			                      .palette_signature = window->player->screen.palette_signature,
			                      .graded_masks = window->player->profile.graded_masks };
		sprite_draw(&view, canvas);
	}
}

static Surface frame_as_colors(Window *window, int32_t frame) {
	const Screen *screen = &window->player->screen;
	Palette palette = *color_lookup_palette(screen->colors);
	Surface surface = surface_share(&window->surface);
	if (frame != window->playhead.frame || !window->background_drawn) {
		Canvas canvas = screen_canvas(window);
		canvas.surface = &surface;
		canvas_fill(&canvas, canvas.clip, window->stage_color);
		draw_sprites(window, frame, &canvas);
		if (!screen->puppet_palette)
			cast_set_palette(&window->movie->casts,
			                 movie_settings_at(window->movie, frame)->palette, 8, &palette);
	}
	Surface colors =
	    picture_as_colors(&(Picture){ .pixels = &surface, .alpha = ALPHA_IGNORED }, &palette);
	surface_free(&surface);
	return colors;
}

/* At full size each frame has a page. Smaller ones go in rows. */
static void print_frames(Window *window, int32_t first, int32_t last, int32_t percent) {
	Printout document = { 0 };
	Rect page = printout_page_area(&document);
	Point size = { window->surface.width, window->surface.height };
	Rect full = picture_fitted(
	    size, rect_at(0, 0, int_min(size.x, rect_width(page)), int_min(size.y, rect_height(page))));
	int32_t width = int_max(full.right * percent / FULL_SIZE, 1),
	        height = int_max(full.bottom * percent / FULL_SIZE, 1);
	int32_t columns = percent == FULL_SIZE ? 1 : (rect_width(page) + GAP) / (width + GAP);
	int32_t rows = percent == FULL_SIZE ? 1 : (rect_height(page) + GAP) / (height + GAP);
	last = int_min(last, first + PAGE_LIMIT * rows * columns - 1);
	for (int32_t frame = first; frame <= last; frame++) {
		int32_t place = (frame - first) % (rows * columns);
		Rect area = rect_at(place % columns * (width + GAP), place / columns * (height + GAP),
		                    width, height);
		printout_add_mark(&document, window->player,
		                  (Mark){ .kind = MARK_PICTURE,
		                          .place.area = area,
		                          .picture = frame_as_colors(window, frame) });
		if (place + 1 == rows * columns || frame == last) {
			printout_print(&document, window->player);
			printout_free(window->player->vm, &document);
		}
	}
}

static Step print_from(Vm *vm, Call *call) {
	Window *window = player_current_window(vm);
	int32_t first = navigation_find_frame(vm, window->movie, call->args[0]);
	int32_t last = call->argc > 1 ? navigation_find_frame(vm, window->movie, call->args[1]) : first;
	int32_t percent;
	if (!integer_argument(vm, call, 2, FULL_SIZE, &percent))
		return STEP_ERROR;
	if (first == 0 || last == 0)
		return vm_error(vm, "Frame not defined");
	int32_t count = movie_frame_count(window->movie);
	print_frames(window, int_min(first, count), int_min(last, count),
	             int_clamp(percent, SMALLEST_SIZE, FULL_SIZE));
	return STEP_DONE;
}

static const Builtin builtins[] = {
	{ "printFrom", V_ANY, V_OPEN, 1, 3, print_from, 0 },
};

void print_from_register(Vm *vm) {
	ADD_BUILTINS(vm, SCOPE_GLOBAL, builtins);
}
