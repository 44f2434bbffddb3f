#include "engines/director/player/effects.h"

#include "engines/director/cast/cast.h"
#include "engines/director/player/time.h"

/* A fade at speed 1 takes this long. */
enum { SLOWEST_FADE_TICKS = 464 };

static int32_t progress_between(uint64_t start, uint64_t end, uint64_t now) {
	if (now >= end || now < start)
		return now >= end ? TRANSITION_COMPLETE : 0;
	return (int32_t)((double)(now - start) / (double)(end - start) * TRANSITION_COMPLETE);
}

void picture_effect_sync(Serializer *s, PictureEffect *effect) {
	sync_surface(s, &effect->before);
	sync_i32(s, &effect->transition.type);
	effect->transition.chunk_size = sync_ranged(s, effect->transition.chunk_size, 0, UINT8_MAX);
	sync_rect(s, &effect->transition.area);
	sync_u64(s, &effect->start);
	sync_u64(s, &effect->end);
}

int32_t picture_effect_progress(const PictureEffect *effect, uint64_t now) {
	return effect->before.pixels ? progress_between(effect->start, effect->end, now)
	                             : TRANSITION_COMPLETE;
}

Surface picture_effect_apply(const PictureEffect *effect, const Surface *picture, uint64_t now) {
	const Surface *before = &effect->before;
	if (!before->pixels || before->format != picture->format ||
	    !rect_equal(surface_bounds(before), surface_bounds(picture)))
		return surface_share(picture);
	return now < effect->start ? surface_share(before)
	                           : transition_picture(&effect->transition, before, picture,
	                                                picture_effect_progress(effect, now));
}

void palette_cell_sync(Serializer *s, PaletteRecord *cell) {
	member_ref_sync(s, &cell->member);
	sync_u8(s, &cell->speed);
	sync_bool(s, &cell->over_time);
	sync_u16(s, &cell->frame_count);
	SYNC_ENUM(s, cell->fade, PALETTE_FADE_WHITE + 1);
	sync_bool(s, &cell->cycles);
	sync_bool(s, &cell->auto_reverse);
	sync_u8(s, &cell->first_color);
	sync_u8(s, &cell->last_color);
	sync_u16(s, &cell->cycle_count);
}

void palette_effect_sync(Serializer *s, PaletteEffect *effect) {
	sync_palette(s, &effect->shown);
	SYNC_ENUM(s, effect->motion, PALETTE_MOTION_COUNT);
	sync_u64(s, &effect->start);
	sync_u64(s, &effect->end);
	sync_palette(s, &effect->before);
	palette_cell_sync(s, &effect->cell);
	sync_u32(s, &effect->frames_done);
}

static uint8_t mix_channel(uint8_t from, uint8_t to, int32_t progress) {
	return (uint8_t)(from + (to - from) * progress / TRANSITION_COMPLETE);
}

static Color mix(Color from, Color to, int32_t progress) {
	return color_rgb(mix_channel(color_red(from), color_red(to), progress),
	                 mix_channel(color_green(from), color_green(to), progress),
	                 mix_channel(color_blue(from), color_blue(to), progress));
}

/* Straight from one palette to the other, or with black or white half way. */
static Palette faded(const Palette *from, const Palette *to, PaletteFade fade, int32_t progress) {
	Color middle = fade == PALETTE_FADE_BLACK ? COLOR_BLACK : COLOR_WHITE;
	Palette palette;
	for (size_t i = 0; i < PALETTE_SIZE; i++) {
		if (fade == PALETTE_FADE_DIRECT)
			palette.colors[i] = mix(from->colors[i], to->colors[i], progress);
		else if (2 * progress < TRANSITION_COMPLETE)
			palette.colors[i] = mix(from->colors[i], middle, 2 * progress);
		else
			palette.colors[i] = mix(middle, to->colors[i], 2 * progress - TRANSITION_COMPLETE);
	}
	return palette;
}

static uint32_t cycle_length(const PaletteRecord *cell) {
	return (uint32_t)int_max(cell->last_color - cell->first_color + 1, 1);
}

static uint32_t steps_in_round(const PaletteRecord *cell) {
	return cycle_length(cell) * (cell->auto_reverse ? 2 : 1);
}

static Palette cycled(const Palette *palette, const PaletteRecord *cell, uint64_t steps) {
	uint32_t length = cycle_length(cell), step = (uint32_t)(steps % steps_in_round(cell));
	uint32_t shift = step < length ? step : 2 * length - step;
	Palette turned = *palette;
	for (uint32_t i = 0; i < length; i++)
		turned.colors[cell->first_color + (i + shift) % length] =
		    palette->colors[cell->first_color + i];
	return turned;
}

static uint64_t cycle_step_time(const PaletteRecord *cell) {
	return NS_PER_SECOND / (uint64_t)int_max(cell->speed, 1);
}

void palette_effect_cut(PaletteEffect *effect, const Palette *palette) {
	*effect = (PaletteEffect){ .shown = *palette };
}

static bool continues(const PaletteRecord *last, const PaletteRecord *cell) {
	return last->over_time && member_ref_equal(last->member, cell->member) &&
	       last->cycles == cell->cycles && last->fade == cell->fade;
}

static void play_over_frames(PaletteEffect *effect, const Palette *palette) {
	const PaletteRecord *cell = &effect->cell;
	uint32_t count = (uint32_t)int_max(cell->frame_count, 1);
	effect->frames_done++;
	if (cell->cycles)
		effect->shown = cycled(palette, cell, effect->frames_done);
	else if (effect->frames_done < count)
		effect->shown =
		    faded(&effect->before, palette, cell->fade,
		          (int32_t)((uint64_t)effect->frames_done * TRANSITION_COMPLETE / count));
	else
		effect->shown = *palette;
}

PaletteTimes palette_effect_play(PaletteEffect *effect, const PaletteRecord *cell,
                                 const Palette *palette, uint64_t now) {
	if (!cell->over_time || !continues(&effect->cell, cell))
		*effect = (PaletteEffect){ .shown = *palette, .before = effect->shown };
	effect->cell = *cell;
	PaletteTimes times = { 0 };
	bool changes =
	    cell->fade != PALETTE_FADE_DIRECT || memcmp(&effect->before, palette, sizeof *palette) != 0;
	if (cell->over_time) {
		play_over_frames(effect, palette);
	} else if (cell->cycles) {
		effect->motion = PALETTE_CYCLING;
		times.after_frame =
		    (uint64_t)steps_in_round(cell) * cell->cycle_count * cycle_step_time(cell);
	} else if (changes && cell->speed < PALETTE_SPEED_AT_ONCE) {
		effect->motion = PALETTE_FADING;
		times.before_frame = time_from_ticks(SLOWEST_FADE_TICKS / int_max(cell->speed, 1));
		times.after_frame = cell->fade == PALETTE_FADE_DIRECT ? 0 : times.before_frame;
	}
	effect->start = now;
	effect->end = now + times.before_frame + times.after_frame;
	return times;
}

Palette palette_effect_apply(const PaletteEffect *effect, uint64_t now) {
	if (effect->motion == PALETTE_STILL || now >= effect->end)
		return effect->shown;
	if (effect->motion == PALETTE_CYCLING)
		return cycled(&effect->shown, &effect->cell,
		              (now - effect->start) / cycle_step_time(&effect->cell));
	return faded(&effect->before, &effect->shown, effect->cell.fade,
	             progress_between(effect->start, effect->end, now));
}
