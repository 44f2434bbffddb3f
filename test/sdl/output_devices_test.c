/* SDL's picture and sound when devices come and go. The test draws into a surface of its own, which
 * has two pixels to each of the window's points, as a dense display has. */
#include "backends/sdl/sdl.h"
#include "test/support/test.h"

enum { WIDTH = 40, HEIGHT = 20, DENSITY = 2 };

static const Color BLACK = 0xff000000, RED = 0xffff0000, BLUE = 0xff0000ff;

typedef struct {
	Backend *backend;
	SDL_Surface *screen;
} Rig;

static Surface filled(int32_t width, int32_t height, Color color) {
	Surface surface = surface_new(width, height, PIXEL_COLOR);
	for (int32_t i = 0; i < width * height; i++)
		((Color *)surface_edit_row(&surface, 0))[i] = color;
	return surface;
}

static void show_red_stage(const Rig *rig, int32_t width) {
	Surface stage = filled(width, HEIGHT, RED);
	Video *video = rig->backend->video;
	assert_true(video->present(video, &stage, NULL, (Rect){ 0 }, &(Error){ 0 }));
	surface_free(&stage);
}

/* Returns the last event that came of it. */
static ControlEvent push(const Rig *rig, SDL_Event event) {
	ControlEvent last = { 0 };
	SDL_PushEvent(&event);
	while (rig->backend->controls->poll(rig->backend->controls, &last))
		continue;
	return last;
}

static Color pixel_at(const Rig *rig, int x, int y) {
	return color_with_alpha(((const Color *)rig->screen->pixels)[y * rig->screen->w + x],
	                        UINT8_MAX);
}

static int open_rig(void **state) {
	setenv("SDL_VIDEODRIVER", "dummy", true);
	setenv("SDL_AUDIODRIVER", "dummy", true);
	Rig *rig = *state = memory_new(1, sizeof *rig);
	rig->backend = sdl_backend_open(&(WindowOptions){ "", .keeps_size = true }, &(Error){ 0 });
	SdlVideo *video = (SdlVideo *)rig->backend->video;
	rig->screen = SDL_CreateRGBSurfaceWithFormat(0, WIDTH * DENSITY, HEIGHT * DENSITY, 32,
	                                             SDL_PIXELFORMAT_ARGB8888);
	video->window = SDL_CreateWindow("", 0, 0, WIDTH, HEIGHT, 0);
	video->renderer = SDL_CreateSoftwareRenderer(rig->screen);
	return !video->renderer;
}

static int close_rig(void **state) {
	Rig *rig = *state;
	rig->backend->destroy(rig->backend);
	SDL_FreeSurface(rig->screen);
	free(rig);
	return 0;
}

static void the_stage_is_drawn_in_pixels_and_the_mouse_moves_in_points(void **state) {
	const Rig *rig = *state;
	show_red_stage(rig, WIDTH / 2);
	assert_int_equal(pixel_at(rig, 19, 0), BLACK);
	assert_int_equal(pixel_at(rig, 20, 0), RED);
	assert_int_equal(pixel_at(rig, 59, 39), RED);
	assert_int_equal(pixel_at(rig, 60, 39), BLACK);
	Point position =
	    push(rig, (SDL_Event){ .motion = { SDL_MOUSEMOTION, .x = 29, .y = 7 } }).input.position;
	assert_int_equal(position.x, 19);
	assert_int_equal(position.y, 7);
}

static void a_dialog_outlasts_the_renderer_losing_its_textures(void **state) {
	const Rig *rig = *state;
	Surface dialog = filled(10, 10, BLUE);
	rig->backend->video->set_panel(rig->backend->video, PANEL_DIALOG, &dialog);
	surface_free(&dialog);
	show_red_stage(rig, WIDTH);
	static const SDL_EventType resets[] = { SDL_RENDER_TARGETS_RESET, SDL_RENDER_DEVICE_RESET };
	for (size_t i = 0; i < COUNT_OF(resets); i++) {
		SDL_FillRect(rig->screen, NULL, BLACK);
		push(rig, (SDL_Event){ .type = resets[i] });
		show_red_stage(rig, WIDTH);
		assert_int_equal(pixel_at(rig, 29, 20), RED);
		assert_int_equal(pixel_at(rig, 30, 20), BLUE);
		assert_int_equal(pixel_at(rig, 49, 20), BLUE);
	}
}

static SDL_AudioStatus status_of(const SdlSpeaker *speaker) {
	return SDL_GetAudioDeviceStatus(speaker->device);
}

/* A paused device stands for one that is gone, as the next may get the same number. */
static void sound_moves_on_from_an_unplugged_device(void **state) {
	const Rig *rig = *state;
	SdlSpeaker *speaker = (SdlSpeaker *)rig->backend->speaker;
	SDL_PauseAudioDevice(speaker->device, 1);
	push(rig, (SDL_Event){ .adevice = { SDL_AUDIODEVICEREMOVED, .which = speaker->device + 1 } });
	assert_int_equal(status_of(speaker), SDL_AUDIO_PAUSED);
	push(rig, (SDL_Event){ .adevice = { SDL_AUDIODEVICEREMOVED, .which = speaker->device } });
	assert_int_equal(status_of(speaker), SDL_AUDIO_PLAYING);

	SDL_AudioQuit();
	push(rig, (SDL_Event){ .adevice = { SDL_AUDIODEVICEREMOVED, .which = speaker->device } });
	assert_int_equal(speaker->device, 0);
	speaker->speaker.audio.write(&speaker->speaker.audio, (int16_t[AUDIO_CHANNELS]){ 0 }, 1);
	SDL_AudioInit("dummy");
	push(rig, (SDL_Event){ .type = SDL_AUDIODEVICEADDED });
	assert_int_equal(status_of(speaker), SDL_AUDIO_PLAYING);
}

int main(void) {
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(the_stage_is_drawn_in_pixels_and_the_mouse_moves_in_points),
		cmocka_unit_test(a_dialog_outlasts_the_renderer_losing_its_textures),
		cmocka_unit_test(sound_moves_on_from_an_unplugged_device),
	};
	return cmocka_run_group_tests(tests, open_rig, close_rig);
}
