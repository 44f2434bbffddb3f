#include "backends/sdl/icon.h"
#include "backends/sdl/sdl.h"

enum { PANEL_MARGIN = 8 };

static Point texture_size(SDL_Texture *texture) {
	Point size = { 0 };
	if (texture)
		SDL_QueryTexture(texture, NULL, NULL, &size.x, &size.y);
	return size;
}

static void drop_texture(SDL_Texture **texture) {
	if (*texture)
		SDL_DestroyTexture(*texture);
	*texture = NULL;
}

/* The largest size of this shape within `room`. */
static Point fit(Point size, Point room) {
	if ((int64_t)room.x * size.y <= (int64_t)room.y * size.x)
		return (Point){ room.x, int_max(1, (int32_t)((int64_t)size.y * room.x / size.x)) };
	return (Point){ int_max(1, (int32_t)((int64_t)size.x * room.y / size.y)), room.y };
}

static Point shrink_to_fit(Point size, Point room) {
	return size.x <= room.x && size.y <= room.y ? size : fit(size, room);
}

static SDL_Rect centred(Point size, Point room) {
	return (SDL_Rect){ (room.x - size.x) / 2, (room.y - size.y) / 2, size.x, size.y };
}

static Point window_size(const SdlVideo *video) {
	Point size;
	SDL_GetWindowSize(video->window, &size.x, &size.y);
	return (Point){ int_max(1, size.x), int_max(1, size.y) };
}

static Point size_in_pixels(const SdlVideo *video) {
	Point size = { 0 };
	SDL_GetRendererOutputSize(video->renderer, &size.x, &size.y);
	return (Point){ int_max(1, size.x), int_max(1, size.y) };
}

/* Between points and pixels, given the window's size in each. */
static SDL_Rect rescale(SDL_Rect rect, Point from, Point to) {
	return (SDL_Rect){ rect.x * to.x / from.x, rect.y * to.y / from.y, rect.w * to.x / from.x,
		               rect.h * to.y / from.y };
}

static Point first_window_size(Point stage_size) {
	SDL_Rect desktop;
	if (SDL_GetDisplayUsableBounds(0, &desktop) != 0 || SDL_RectEmpty(&desktop))
		return stage_size;
	return shrink_to_fit(stage_size, (Point){ desktop.w, desktop.h });
}

static bool open_window(SdlVideo *video, Point stage_size) {
	Point size = first_window_size(stage_size);
	uint32_t flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
	if (video->options.fullscreen)
		flags |= SDL_WINDOW_FULLSCREEN_DESKTOP;
	video->window = SDL_CreateWindow(video->options.title, SDL_WINDOWPOS_CENTERED,
	                                 SDL_WINDOWPOS_CENTERED, size.x, size.y, flags);
	if (!video->window)
		return false;
	sdl_icon_set(video->window);
	video->renderer = SDL_CreateRenderer(video->window, -1, 0);
	return video->renderer != NULL;
}

/* A window that the user has not resized follows the stage. */
static bool make_stage(SdlVideo *video, Point size) {
	if (!video->window && !open_window(video, size))
		return false;
	Point window = window_size(video), next = first_window_size(size);
	if (!video->options.keeps_size && window.x == video->stage_size.x &&
	    window.y == video->stage_size.y)
		SDL_SetWindowSize(video->window, next.x, next.y);
	video->stage_size = size;
	drop_texture(&video->stage);
	video->stage = SDL_CreateTexture(video->renderer, SDL_PIXELFORMAT_RGB888,
	                                 SDL_TEXTUREACCESS_STREAMING, size.x, size.y);
	video->needs_drawing = true;
	return video->stage != NULL;
}

static bool upload(SdlVideo *video, const Surface *stage, const Palette *palette, Rect area) {
	SDL_Rect rect = { area.left, area.top, rect_width(area), rect_height(area) };
	void *pixels;
	int pitch;
	if (SDL_LockTexture(video->stage, &rect, &pixels, &pitch) != 0)
		return false;
	surface_to_colors(stage, palette, area, pixels, (size_t)pitch / sizeof(Color));
	SDL_UnlockTexture(video->stage);
	video->needs_drawing = true;
	return true;
}

static SDL_Rect stage_place(const SdlVideo *video, Point window) {
	Point stage = video->stage_size, size = fit(stage, window);
	int factor = int_min(window.x / stage.x, window.y / stage.y);
	if (video->options.scale == SCALE_INTEGER && factor > 0)
		size = (Point){ stage.x * factor, stage.y * factor };
	return centred(size, window);
}

/* Sharp scaling repeats pixels up to the next whole factor, and blends only the rest of the way. */
static SDL_Texture *enlarge(SdlVideo *video, int factor) {
	Point size = { video->stage_size.x * factor, video->stage_size.y * factor };
	Point present = texture_size(video->enlarged);
	if (present.x != size.x || present.y != size.y) {
		drop_texture(&video->enlarged);
		video->enlarged = SDL_CreateTexture(video->renderer, SDL_PIXELFORMAT_RGB888,
		                                    SDL_TEXTUREACCESS_TARGET, size.x, size.y);
	}
	if (!video->enlarged || SDL_SetRenderTarget(video->renderer, video->enlarged) != 0)
		return video->stage;
	SDL_SetTextureScaleMode(video->stage, SDL_ScaleModeNearest);
	SDL_RenderCopy(video->renderer, video->stage, NULL, NULL);
	SDL_SetRenderTarget(video->renderer, NULL);
	return video->enlarged;
}

static void draw_stage(SdlVideo *video, SDL_Rect place) {
	int factor = place.w / video->stage_size.x;
	bool is_whole = place.w == video->stage_size.x * factor;
	bool smooth = video->options.scale == SCALE_SMOOTH;
	SDL_Texture *texture =
	    !is_whole && !smooth && factor > 0 ? enlarge(video, factor + 1) : video->stage;
	bool blends = !is_whole || (smooth && factor > 1);
	SDL_SetTextureScaleMode(texture, blends ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
	SDL_SetRenderDrawColor(video->renderer, 0, 0, 0, SDL_ALPHA_OPAQUE);
	SDL_RenderClear(video->renderer);
	SDL_RenderCopy(video->renderer, texture, NULL, &place);
}

static SDL_Texture *panel_texture(const SdlVideo *video, SdlPanel *panel) {
	if (panel->texture)
		return panel->texture;
	const Surface *picture = &panel->picture;
	panel->texture = SDL_CreateTexture(video->renderer, SDL_PIXELFORMAT_ARGB8888,
	                                   SDL_TEXTUREACCESS_STATIC, picture->width, picture->height);
	SDL_UpdateTexture(panel->texture, NULL, surface_row(picture, 0), (int)surface_pitch(picture));
	SDL_SetTextureBlendMode(panel->texture, SDL_BLENDMODE_BLEND);
	SDL_SetTextureScaleMode(panel->texture, SDL_ScaleModeLinear);
	return panel->texture;
}

static SDL_Rect panel_rect(const SdlVideo *video, PanelPlace place, Point window) {
	const Surface *picture = &video->panels[place].picture;
	SDL_Rect rect =
	    centred(shrink_to_fit((Point){ picture->width, picture->height }, window), window);
	if (place == PANEL_NOTICE) {
		rect.x = int_min(rect.x, PANEL_MARGIN);
		rect.y = int_min(rect.y, PANEL_MARGIN);
	} else if (place == PANEL_POINTER) {
		rect.x = video->pointer_corner.x;
		rect.y = video->pointer_corner.y;
	}
	return rect;
}

/* The stage is placed in pixels, so that a whole factor is one on the display. */
static void draw(SdlVideo *video) {
	Point points = window_size(video), pixels = size_in_pixels(video);
	SDL_Rect stage = stage_place(video, pixels);
	video->place = rescale(stage, pixels, points);
	draw_stage(video, stage);
	for (PanelPlace place = 0; place < PANEL_COUNT; place++) {
		SdlPanel *panel = &video->panels[place];
		if (rect_is_empty(surface_bounds(&panel->picture)))
			continue;
		SDL_Rect rect = rescale(panel_rect(video, place, points), points, pixels);
		SDL_RenderCopy(video->renderer, panel_texture(video, panel), NULL, &rect);
	}
	SDL_RenderPresent(video->renderer);
	video->needs_drawing = false;
}

static bool present(Video *base, const Surface *stage, const Palette *palette, Rect changed,
                    Error *error) {
	SdlVideo *video = (SdlVideo *)base;
	Point size = { int_max(1, stage->width), int_max(1, stage->height) };
	bool is_new = !video->stage || size.x != video->stage_size.x || size.y != video->stage_size.y;
	changed = is_new ? surface_bounds(stage) : rect_intersect(changed, surface_bounds(stage));
	if ((is_new && !make_stage(video, size)) ||
	    (!rect_is_empty(changed) && !upload(video, stage, palette, changed)))
		return error_set(error, "cannot show the stage in a window (%s)", SDL_GetError());
	if (video->needs_drawing)
		draw(video);
	return true;
}

static void set_cursor(Video *base, const Cursor *cursor) {
	SdlVideo *video = (SdlVideo *)base;
	int width = int_max(1, video->stage_size.x);
	sdl_cursor_set(&video->cursor, cursor, int_max(1, (video->place.w + width / 2) / width));
}

static void set_panel(Video *base, PanelPlace place, const Surface *picture) {
	SdlVideo *video = (SdlVideo *)base;
	SdlPanel *panel = &video->panels[place];
	drop_texture(&panel->texture);
	surface_free(&panel->picture);
	if (picture)
		panel->picture = surface_share(picture);
	video->needs_drawing = true;
}

static void toggle_fullscreen(Video *base) {
	SdlVideo *video = (SdlVideo *)base;
	bool is_full = SDL_GetWindowFlags(video->window) & SDL_WINDOW_FULLSCREEN;
	SDL_SetWindowFullscreen(video->window, is_full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

/* Each change is a message to the input method. */
static void set_caret(Video *base, Rect caret) {
	SdlVideo *video = (SdlVideo *)base;
	if (rect_is_empty(caret) || !video->window)
		return;
	double scale = (double)video->place.w / video->stage_size.x;
	SDL_Rect shown = { video->place.x + (int)(caret.left * scale),
		               video->place.y + (int)(caret.top * scale), 1,
		               (int)(rect_height(caret) * scale) };
	if (!SDL_RectEquals(&shown, &video->caret))
		SDL_SetTextInputRect(&shown);
	video->caret = shown;
}

static void reuse(Video *base, const WindowOptions *options) {
	SdlVideo *video = (SdlVideo *)base;
	if (video->window) {
		SDL_SetWindowTitle(video->window, options->title);
		if (options->fullscreen != video->options.fullscreen)
			SDL_SetWindowFullscreen(video->window,
			                        options->fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
	}
	video->options = *options;
	drop_texture(&video->stage);
	set_panel(base, PANEL_NOTICE, NULL);
	set_panel(base, PANEL_DIALOG, NULL);
}

static Point size_if_open(Video *base) {
	SdlVideo *video = (SdlVideo *)base;
	return video->window ? window_size(video) : (Point){ 0 };
}

static void drop_textures(SdlVideo *video) {
	drop_texture(&video->stage);
	drop_texture(&video->enlarged);
	for (size_t i = 0; i < PANEL_COUNT; i++)
		drop_texture(&video->panels[i].texture);
}

void sdl_video_init(SdlVideo *video, const WindowOptions *options) {
	*video = (SdlVideo){ { present, set_cursor, set_panel, toggle_fullscreen, set_caret, reuse,
		                   size_if_open },
		                 .options = *options };
}

/* On X11, SDL ends a wait with a message to its own window over a second connection. Xlib exits if
 * a busy server destroys the window first, and SDL has no call that waits for the message. */
static void close_window(SDL_Window *window) {
	enum { SERVER_CATCH_UP_MS = 20 };
	if (strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0) {
		SDL_HideWindow(window);
		SDL_Delay(SERVER_CATCH_UP_MS);
	}
	SDL_DestroyWindow(window);
}

void sdl_video_free(SdlVideo *video) {
	sdl_cursor_free(&video->cursor);
	drop_textures(video);
	for (size_t i = 0; i < PANEL_COUNT; i++)
		surface_free(&video->panels[i].picture);
	if (video->renderer)
		SDL_DestroyRenderer(video->renderer);
	if (video->window)
		close_window(video->window);
}

/* SDL_RENDER_TARGETS_RESET needs only drawing, which fills the one target anew. */
void sdl_video_notice(SdlVideo *video, const SDL_Event *event) {
	if (event->type == SDL_RENDER_DEVICE_RESET)
		drop_textures(video);
	video->needs_drawing = true;
}

/* Rounds down, so that the border beside the stage never counts as its first pixel. */
static int32_t to_stage(int offset, int stage_side, int shown_side) {
	int64_t scaled = (int64_t)offset * stage_side, divisor = int_max(1, shown_side);
	int64_t pixel = (scaled - (scaled < 0 ? divisor - 1 : 0)) / divisor;
	return int_clamp((int32_t)pixel, -COORDINATE_LIMIT, COORDINATE_LIMIT);
}

Point sdl_video_to_stage(const SdlVideo *video, int x, int y) {
	return (Point){ to_stage(x - video->place.x, video->stage_size.x, video->place.w),
		            to_stage(y - video->place.y, video->stage_size.y, video->place.h) };
}
