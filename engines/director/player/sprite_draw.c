#include "engines/director/player/sprite_draw.h"

#include "engines/director/cast/bitmap_member.h"
#include "engines/director/cast/text_member.h"
#include "engines/director/gfx/image_ops.h"
#include "engines/director/gfx/shape.h"
#include "engines/director/player/video/video_draw.h"

/* Film loops can hold film loops, themselves included. */
enum { LOOP_NESTING_LIMIT = 8, LOOP_SPRITE_LIMIT = 4096 };

static uint64_t pair(int32_t high, int32_t low) {
	return (uint64_t)(uint32_t)high << 32 | (uint32_t)low;
}

int32_t film_loop_frame(Member *loop, uint32_t step) {
	const ScoreRecord *score = member_film_loop(loop);
	if (!score)
		return 0;
	uint32_t count = (uint32_t)score->frame_count;
	bool stays_on_last = !loop->record.playback.loops && step >= count;
	return (int32_t)(stays_on_last ? count : step % count + 1);
}

static uint64_t field_signature(const SpriteView *view) {
	const FieldLook *look = &view->field;
	uint64_t flags =
	    (uint64_t)look->check_mark << 2 | (uint64_t)look->has_focus << 1 | look->pressed;
	return signature_add(signature_add(view->palette_signature, flags),
	                     (uint64_t)look->selection_start << 32 | look->selection_end);
}

Paint sprite_paint(const SpriteRecord *sprite) {
	bool blends = sprite->blends || sprite->ink == INK_BLEND;
	return (Paint){ .ink = (Ink)sprite->ink,
		            .fore = { sprite->fore_is_rgb, sprite->fore_color, sprite->fore_rgb },
		            .back = { sprite->back_is_rgb, sprite->back_color, sprite->back_rgb },
		            .transparency = blends ? sprite->transparency : 0 };
}

static MemberLook look_of(const SpriteView *view) {
	return (MemberLook){ { rect_width(view->place.box), rect_height(view->place.box) },
		                 view->age_ns,
		                 sprite_paint(view->sprite),
		                 view->field,
		                 view->loop_step };
}

static uint64_t moment_of(const SpriteView *view, Member *member) {
	if (view->video)
		return video_moment(view);
	if (!member || !member->kind || !member->kind->moment)
		return 0;
	member_load(member);
	MemberLook look = look_of(view);
	return member->kind->moment(member, &look);
}

static uint64_t quad_signature(const Quad *quad) {
	uint64_t words[sizeof *quad / sizeof(uint64_t)], signature = 1;
	memcpy(words, quad, sizeof words);
	for (size_t i = 0; i < COUNT_OF(words); i++)
		signature = signature_add(signature, words[i]);
	return signature;
}

uint64_t sprite_signature(const SpriteView *view) {
	const SpriteRecord *sprite = view->sprite;
	Member *member = sprite_member(sprite, view->movie);
	bool is_loop = member_is(member, MEMBER_FILM_LOOP);
	const uint64_t parts[] = {
		pair(sprite->member.cast, sprite->member.number),
		pair((int32_t)sprite->type, sprite->pattern),
		pair(sprite->ink << 16 | sprite->fore_color << 8 | sprite->back_color,
		     sprite->transparency << 16 | sprite->line_size << 8 | sprite->blends << 1 |
		         view->inverted),
		(uint64_t)(sprite->fore_is_rgb ? sprite->fore_rgb | COLOR_BLACK : 0) << 32 |
		    (sprite->back_is_rgb ? sprite->back_rgb | COLOR_BLACK : 0),
		view->place.warped ? quad_signature(&view->place.quad) : 0,
		/* Masks and the sprites of film loops are other members, which may have been edited. */
		member && (is_loop || sprite->ink == INK_MASK) ? member->cast->environment->edit_count
		: member                                       ? member->revision
		                                               : UINT64_MAX,
		is_loop ? view->loop_step : moment_of(view, member),
	};
	uint64_t signature = field_signature(view);
	for (size_t i = 0; i < COUNT_OF(parts); i++)
		signature = signature_add(signature, parts[i]);
	return signature;
}

/* An 8-bit stage shows a picture's indices in whatever palette it has, right or wrong, unless the
 * movie asks for remapping. */
static Picture picture_of(Member *bitmap, const Movie *movie, const Canvas *canvas) {
	const BitmapRecord *record = &bitmap->record.bitmap;
	Picture picture = { .pixels = member_pixels(bitmap), .one_bit = record->depth == 1 };
	bool uses_own = record->depth == 2 || record->depth == 4 ||
	                (record->depth == 8 &&
	                 (movie->info.remap_palettes || canvas->surface->format == PIXEL_COLOR));
	const ColorLookup *colors = uses_own ? bitmap_colors(&movie->casts, record) : NULL;
	picture.palette = colors ? color_lookup_palette(colors) : NULL;
	picture.alpha = bitmap_alpha(record);
	return picture;
}

static void add_mask(const SpriteView *view, const Member *member, Picture *picture) {
	MemberRef next = { view->sprite->member.cast, member->number + 1 };
	Member *mask = movie_member(view->movie, next);
	const Surface *pixels = member_pixels(mask);
	if (pixels && pixels->format == PIXEL_COLOR && view->graded_masks)
		pixels = member_darkness(mask);
	if (pixels && pixels->format == PIXEL_INDEXED) {
		Point own = member->record.bitmap.registration, its = mask->record.bitmap.registration;
		picture->coverage = pixels;
		picture->graded = view->graded_masks && mask->record.bitmap.depth >= 8;
		picture->coverage_origin = (Point){ own.x - its.x, own.y - its.y };
	}
}

Rect sprite_reach(const SpriteView *view, const Canvas *canvas) {
	if (view->video)
		return video_reach(view);
	if (view->place.warped)
		return quad_bounds(&view->place.quad);
	Member *member =
	    view->sprite->ink == INK_MASK ? sprite_member(view->sprite, view->movie) : NULL;
	Picture picture = { .pixels = member_pixels(member) };
	if (!member || !picture.pixels)
		return view->place.box;
	picture.one_bit = member->record.bitmap.depth == 1;
	add_mask(view, member, &picture);
	return ink_reach(canvas->coloring, &picture, view->place.box, INK_MASK);
}

bool sprite_is_opaque(const SpriteView *view) {
	Paint paint = sprite_paint(view->sprite);
	if (paint.ink != INK_COPY || paint.transparency != 0 || view->place.warped)
		return false;
	Member *member = sprite_member(view->sprite, view->movie);
	return member_pixels(member) && bitmap_alpha(&member->record.bitmap) != ALPHA_BLENDS;
}

static void draw_picture(const SpriteView *view, const Canvas *canvas, const Picture *picture,
                         const Paint *paint) {
	if (view->place.warped)
		ink_draw_quad(canvas, picture, &view->place.quad, paint);
	else
		ink_draw(canvas, picture, view->place.box, paint);
}

/* An alpha channel takes the place of the matte. */
static void draw_bitmap(const SpriteView *view, Member *member, const Canvas *canvas) {
	Picture picture = picture_of(member, view->movie, canvas);
	if (!picture.pixels)
		return;
	Paint paint = sprite_paint(view->sprite);
	if (paint.ink == INK_MASK)
		add_mask(view, member, &picture);
	else if (picture.alpha != ALPHA_BLENDS && ink_uses_matte(paint.ink, picture.one_bit))
		picture.coverage = member_matte(member);
	if (paint.back.is_rgb && paint.ink == INK_BACKGROUND_TRANSPARENT)
		paint.back.rgb = image_color_at_depth(paint.back.rgb, member->record.bitmap.depth);
	draw_picture(view, canvas, &picture, &paint);
	if (view->inverted && !view->place.warped)
		canvas_invert(canvas, view->place.box,
		              paint.ink == INK_MATTE ? member_matte(member) : NULL);
}

static void draw_text(const SpriteView *view, Member *member, const Canvas *canvas) {
	Picture picture = { .pixels = field_member_picture(member, canvas, &view->field,
		                                               field_signature(view)) };
	FieldBox box = field_member_box(member);
	Surface coverage = member_is(member, MEMBER_FIELD) ? field_coverage(&box) : (Surface){ 0 };
	picture.coverage = coverage.pixels ? &coverage : NULL;
	/* Text has the member's colours. Scores often give its sprites white on white. */
	Paint paint = sprite_paint(view->sprite);
	paint.fore = paint_index(INDEX_BLACK);
	paint.back =
	    paint.ink == INK_BACKGROUND_TRANSPARENT ? box.background : paint_index(INDEX_WHITE);
	ink_draw(canvas, &picture, view->place.box, &paint);
	surface_free(&coverage);
}

static void draw_kind(const SpriteView *view, Member *member, const Canvas *canvas) {
	MemberLook look = look_of(view);
	Picture picture = { 0 };
	member_load(member);
	if (!member->kind->picture || !member->kind->picture(member, canvas, &look, &picture))
		return;
	if (member->kind->knows_background && look.paint.ink == INK_BACKGROUND_TRANSPARENT)
		look.paint.ink = INK_COPY;
	draw_picture(view, canvas, &picture, &look.paint);
}

static Shape bare_shape(const SpriteRecord *sprite) {
	static const Figure figures[SPRITE_TYPE_COUNT] = {
		[SPRITE_TYPE_ROUND_RECT] = FIGURE_ROUND_RECTANGLE,
		[SPRITE_TYPE_OUTLINED_ROUND_RECT] = FIGURE_ROUND_RECTANGLE,
		[SPRITE_TYPE_OVAL] = FIGURE_OVAL,
		[SPRITE_TYPE_OUTLINED_OVAL] = FIGURE_OVAL,
		[SPRITE_TYPE_LINE_FALLING] = FIGURE_LINE_DOWN,
		[SPRITE_TYPE_THICK_LINE] = FIGURE_LINE_DOWN,
		[SPRITE_TYPE_LINE_RISING] = FIGURE_LINE_UP,
	};
	return (Shape){ .figure = figures[sprite->type],
		            .filled = sprite->type <= SPRITE_TYPE_OVAL,
		            .line_width = sprite->line_size,
		            .pattern = sprite->pattern };
}

/* `member` is a shape, or NULL for a bare one. */
static Shape shape_of(const SpriteRecord *sprite, const Member *member) {
	if (!member)
		return bare_shape(sprite);
	const ShapeRecord *record = &member->record.shape;
	Figure figure = record->kind == SHAPE_KIND_ROUND_RECT ? FIGURE_ROUND_RECTANGLE
	                : record->kind == SHAPE_KIND_OVAL     ? FIGURE_OVAL
	                : record->kind != SHAPE_KIND_LINE     ? FIGURE_RECTANGLE
	                : record->line_rises                  ? FIGURE_LINE_UP
	                                                      : FIGURE_LINE_DOWN;
	return (Shape){ .figure = figure,
		            .filled = record->filled,
		            .line_width = member->revision ? record->line_size : sprite->line_size,
		            .pattern = record->pattern };
}

static void draw_shape(const SpriteView *view, const Member *member, const Canvas *canvas) {
	Shape shape = shape_of(view->sprite, member);
	Picture tile;
	int32_t tile_index = shape.pattern - PATTERN_FIRST_TILE;
	if (tile_index >= 0 && tile_index < MOVIE_TILE_COUNT) {
		const TileRecord *record = &view->movie->tiles[tile_index];
		Member *bitmap = movie_member(view->movie, record->member);
		if (member_pixels(bitmap)) {
			tile = picture_of(bitmap, view->movie, canvas);
			shape.tile = &tile;
			shape.tile_area =
			    rect_offset(record->area, -bitmap->record.rect.left, -bitmap->record.rect.top);
		}
	}
	Paint paint = sprite_paint(view->sprite);
	shape_draw(canvas, &shape, view->place.box, &paint);
}

static void draw_nested(const SpriteView *view, const Canvas *canvas, int depth, int *sprites_left);

static void draw_film_loop(const SpriteView *view, Member *loop, const Canvas *canvas, int depth,
                           int *sprites_left) {
	const ScoreRecord *score = member_film_loop(loop);
	if (!score || depth == LOOP_NESTING_LIMIT)
		return;
	Canvas clipped = *canvas;
	clipped.clip = rect_intersect(canvas->clip, view->place.box);
	Rect area = playback_area(&loop->record.playback, loop->record.rect, view->place.box);
	int32_t frame = film_loop_frame(loop, view->loop_step);
	for (int32_t channel = 1; channel <= score->channel_count && --*sprites_left > 0; channel++) {
		SpriteView inner = { .movie = view->movie,
			                 .sprite = score_record_sprite(score, frame, channel),
			                 .loop_step = view->loop_step,
			                 .age_ns = view->age_ns,
			                 .palette_signature = view->palette_signature };
		inner.graded_masks = view->graded_masks;
		inner.place = sprite_placement(inner.sprite, view->movie, false);
		placement_map(&inner.place, loop->record.rect, area);
		draw_nested(&inner, &clipped, depth + 1, sprites_left);
	}
}

static void report_nested_video(const SpriteView *view) {
	Console *console = view->movie->casts.environment->vm->console;
	console->unsupported(console, "video", "in a film loop");
}

static void draw_nested(const SpriteView *view, const Canvas *canvas, int depth,
                        int *sprites_left) {
	if (!rect_overlaps(sprite_reach(view, canvas), canvas->clip))
		return;
	Member *member = sprite_member(view->sprite, view->movie);
	if (sprite_is_bare_shape(view->sprite) || member_is(member, MEMBER_SHAPE))
		draw_shape(view, member, canvas);
	else if (member_is(member, MEMBER_BITMAP))
		draw_bitmap(view, member, canvas);
	else if (member_has_text(member))
		draw_text(view, member, canvas);
	else if (member_is(member, MEMBER_FILM_LOOP))
		draw_film_loop(view, member, canvas, depth, sprites_left);
	else if (view->video)
		video_draw(view, canvas);
	else if (depth > 0 && member_is_video(member))
		report_nested_video(view);
	else if (member && member->kind)
		draw_kind(view, member, canvas);
	else if (member)
		member_load(member); /* Reports the types that cannot be shown. */
}

void sprite_draw(const SpriteView *view, const Canvas *canvas) {
	int sprites_left = LOOP_SPRITE_LIMIT;
	draw_nested(view, canvas, 0, &sprites_left);
}

bool sprite_contains(const Channel *channel, const Movie *movie, Point point) {
	Rect bounds = channel_bounds(channel, movie);
	if (channel->hidden || !rect_contains(bounds, point))
		return false;
	const SpriteRecord *sprite = &channel->sprite;
	const Member *member = sprite_member(sprite, movie);
	if (sprite->ink != INK_MATTE ||
	    !(sprite_is_bare_shape(sprite) || member_is(member, MEMBER_SHAPE)))
		return silhouette_contains(channel_silhouette(channel, movie), point);
	Shape shape = shape_of(sprite, member);
	shape.filled = true; /* A matte takes in whatever an outline encloses. */
	Surface matte = shape_matte(&shape, rect_width(bounds), rect_height(bounds));
	bool inside = silhouette_contains(
	    (Silhouette){ .area = bounds, .matte = matte.width ? &matte : NULL }, point);
	surface_free(&matte);
	return inside;
}
