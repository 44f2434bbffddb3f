/* How long a full stage takes in each ink, with each level of kernels that this processor has. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "common/memory.h"
#include "engines/director/gfx/builtin_palette.h"
#include "engines/director/gfx/ink.h"
#include "engines/director/gfx/matte.h"

enum { WIDTH = 640, HEIGHT = 480, ROUNDS = 40 };

typedef enum { WORK_INK, WORK_ALPHA, WORK_COPY_PIXELS, WORK_SCREEN, WORK_MEMCPY } WorkKind;

typedef struct {
	const char *name;
	WorkKind kind;
	Ink ink;
	uint8_t transparency;
} Work;

typedef struct {
	Surface stage, art, matte, translucent, screen;
	Palette palette;
} Scene;

static double now_us(void) {
	struct timespec now;
	clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
	return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

/* Stripes of noise on white, which reach the edge, so that a matte leaves the white out. */
static Surface paint_art(const Palette *palette, PixelFormat format, bool has_alpha) {
	Surface art = surface_new(WIDTH, HEIGHT, format);
	uint32_t random = 1;
	for (int32_t y = 0; y < HEIGHT; y++) {
		void *row = surface_edit_row(&art, y);
		for (int32_t x = 0; x < WIDTH; x++) {
			random = random * 1664525 + 1013904223;
			int32_t across = (x + y) % 96;
			uint8_t index = across < 32 ? INDEX_WHITE : (uint8_t)(1 + (random >> 24) % 255);
			uint8_t alpha =
			    has_alpha ? (uint8_t)int_clamp((across - 32) * 8, 0, UINT8_MAX) : UINT8_MAX;
			if (format == PIXEL_COLOR)
				((Color *)row)[x] = color_with_alpha(palette->colors[index], alpha);
			else
				((uint8_t *)row)[x] = index;
		}
	}
	return art;
}

static void do_work(const Work *work, Scene *scene, const Canvas *canvas) {
	Picture picture = { .pixels = &scene->art };
	Paint paint = { work->ink, paint_index(INDEX_BLACK), paint_index(INDEX_WHITE),
		            work->transparency };
	if (work->kind == WORK_MEMCPY) {
		memcpy(surface_edit_row(&scene->stage, 0), scene->art.pixels->data,
		       scene->art.pixels->size);
	} else if (work->kind == WORK_SCREEN) {
		for (int32_t y = 0; y < HEIGHT; y++)
			color_lookup_kernels(canvas->colors)
			    ->look_up(PIXEL_COLOR, surface_edit_row(&scene->screen, y),
			              surface_row(&scene->art, y), scene->palette.colors, WIDTH);
	} else {
		if (work->kind == WORK_ALPHA)
			picture = (Picture){ .pixels = &scene->translucent, .alpha = ALPHA_BLENDS };
		if (work->ink == INK_MATTE || work->kind == WORK_COPY_PIXELS)
			picture.coverage = &scene->matte;
		picture.graded = work->kind == WORK_COPY_PIXELS;
		ink_draw(canvas, &picture, surface_bounds(&scene->stage), &paint);
	}
}

static double least_us(const Work *work, Scene *scene, const SpanKernels *kernels) {
	Canvas canvas = { &scene->stage, color_lookup_new(&scene->palette),
		              surface_bounds(&scene->stage), COLORING_TINT };
	color_lookup_set_kernels(canvas.colors, kernels);
	double least = 0;
	for (int round = 0; round < ROUNDS; round++) {
		double start = now_us();
		do_work(work, scene, &canvas);
		double taken = now_us() - start;
		least = round == 0 || taken < least ? taken : least;
	}
	color_lookup_free(canvas.colors);
	return least;
}

static void measure(const Work *work, Scene *scene) {
	printf("%-30s %2d", work->name, scene->stage.format == PIXEL_COLOR ? 32 : 8);
	double best = 0, scalar = least_us(work, scene, span_kernels_at(SPAN_LEVEL_SCALAR));
	for (SpanLevel level = 0; level < SPAN_LEVEL_COUNT; level++) {
		if (!span_kernels_at(level))
			continue;
		best = level == SPAN_LEVEL_SCALAR ? scalar : least_us(work, scene, span_kernels_at(level));
		printf(" %9.1f", best);
	}
	if (work->kind == WORK_INK && work->ink == INK_COPY)
		printf("  %.2f times memcpy's time\n",
		       best / least_us(&(Work){ .kind = WORK_MEMCPY }, scene, span_kernels()));
	else
		printf("  %.1f times the scalar speed\n", scalar / best);
}

static void measure_depth(PixelFormat format) {
	static const Work works[] = {
		{ "copy", WORK_INK, INK_COPY, 0 },
		{ "background transparent", WORK_INK, INK_BACKGROUND_TRANSPARENT, 0 },
		{ "matte", WORK_INK, INK_MATTE, 0 },
		{ "blend", WORK_INK, INK_BLEND, 100 },
		{ "alpha", WORK_ALPHA, INK_COPY, 0 },
		{ "add pin", WORK_INK, INK_ADD_PIN, 0 },
		{ "subtract", WORK_INK, INK_SUBTRACT, 0 },
		{ "darkest", WORK_INK, INK_DARKEST, 0 },
		{ "copyPixels with mask and blend", WORK_COPY_PIXELS, INK_COPY, 60 },
		{ "palette to screen", WORK_SCREEN, INK_COPY, 0 },
	};
	Scene scene = { .screen = surface_new(WIDTH, HEIGHT, PIXEL_COLOR) };
	builtin_palette(BUILTIN_PALETTE_SYSTEM_MAC, 8, &scene.palette);
	scene.stage = surface_new(WIDTH, HEIGHT, format);
	scene.art = paint_art(&scene.palette, format, false);
	scene.translucent = paint_art(&scene.palette, PIXEL_COLOR, true);
	scene.matte = matte_new(&scene.art);
	for (size_t i = 0; i < COUNT_OF(works); i++) {
		if (works[i].kind != WORK_SCREEN || format == PIXEL_INDEXED)
			measure(&works[i], &scene);
	}
	Surface *const surfaces[] = { &scene.stage, &scene.art, &scene.matte, &scene.translucent,
		                          &scene.screen };
	for (size_t i = 0; i < COUNT_OF(surfaces); i++)
		surface_free(surfaces[i]);
}

int main(void) {
	printf("%-33s", "Microseconds for 640 by 480");
	for (SpanLevel level = 0; level < SPAN_LEVEL_COUNT; level++) {
		if (span_kernels_at(level))
			printf(" %9s", span_kernels_at(level)->name);
	}
	putchar('\n');
	measure_depth(PIXEL_INDEXED);
	measure_depth(PIXEL_COLOR);
	return EXIT_SUCCESS;
}
