/* Where menus lie on the stage, and how they look. */
#include "engines/director/gfx/shape.h"
#include "engines/director/player/chrome.h"
#include "engines/director/player/menus.h"
#include "engines/director/player/player.h"
#include "engines/director/player/signature.h"

enum { BAR_MARGIN = 10, TITLE_MARGIN = 7, APPLE_SIDE = 11 };
enum { ITEM_HEIGHT = 16, MARK_WIDTH = 16, KEY_WIDTH = 56, ITEM_MARGIN = 8 };

static Caption title_of(const Menu *menu) {
	return (Caption){ .text = buffer_bytes(&menu->name) };
}

static Caption caption_of(const MenuItem *item) {
	return (Caption){ buffer_bytes(&item->name), item->face };
}

static bool is_apple(const Menu *menu) {
	return bytes_equal(buffer_bytes(&menu->name), bytes_of_text("@"));
}

static Rect title_after(const Player *player, const Menu *menu, Rect previous) {
	int32_t width = is_apple(menu) ? APPLE_SIDE : chrome_text_width(player, title_of(menu));
	return rect_at(int_max(previous.right, BAR_MARGIN), 0, width + 2 * TITLE_MARGIN,
	               MENU_BAR_HEIGHT - 1);
}

int32_t menus_title_at(const Player *player, Point point) {
	const MenuList *list = &player->screen.menus->list;
	Rect title = { 0 };
	for (size_t i = 0; i < list->count && point.y < MENU_BAR_HEIGHT; i++) {
		title = title_after(player, &list->items[i], title);
		if (point.x >= title.left && point.x < title.right)
			return (int32_t)i + 1;
	}
	return 0;
}

/* A menu that is taller than the stage goes on in another column. */
typedef struct {
	const Menu *menu;
	Rect area; /* Inside its border. */
	int32_t rows, column_width;
} OpenMenu;

static OpenMenu open_menu(const Player *player) {
	const Menus *menus = player->screen.menus;
	const Surface *stage = &player_stage(player)->surface;
	Rect title = { 0 };
	for (int32_t i = 0; i < menus->open; i++)
		title = title_after(player, &menus->list.items[i], title);
	OpenMenu open = { .menu = &menus->list.items[menus->open - 1] };
	int32_t count = (int32_t)open.menu->items.count;
	for (int32_t i = 0; i < count; i++) {
		const MenuItem *item = &open.menu->items.items[i];
		open.column_width = int_max(open.column_width, chrome_text_width(player, caption_of(item)) +
		                                                   (item->key ? KEY_WIDTH : 0));
	}
	open.column_width += MARK_WIDTH + ITEM_MARGIN;
	open.rows = int_max(int_min(count, (stage->height - MENU_BAR_HEIGHT) / ITEM_HEIGHT), 1);
	int32_t width = (count + open.rows - 1) / open.rows * open.column_width;
	int32_t left = int_max(int_min(title.left, stage->width - width - 2), 1);
	open.area = rect_at(left, MENU_BAR_HEIGHT, width, open.rows * ITEM_HEIGHT);
	return open;
}

static Rect item_area(const OpenMenu *open, int32_t index) {
	return rect_at(open->area.left + index / open->rows * open->column_width,
	               open->area.top + index % open->rows * ITEM_HEIGHT, open->column_width,
	               ITEM_HEIGHT);
}

int32_t menus_item_at(const Player *player, Point point) {
	if (player->screen.menus->open == 0)
		return 0;
	OpenMenu open = open_menu(player);
	for (int32_t i = 0; i < (int32_t)open.menu->items.count; i++) {
		if (rect_contains(item_area(&open, i), point))
			return i + 1;
	}
	return 0;
}

static void draw_check_mark(const Canvas *canvas, Rect area) {
	static const Rect short_stroke = { 3, 7, 8, 12 }, long_stroke = { 6, 4, 14, 12 };
	PaintColor black = paint_index(INDEX_BLACK);
	shape_paint(canvas, (Shape){ .figure = FIGURE_LINE_DOWN, .line_width = 2 },
	            rect_offset(short_stroke, area.left, area.top), black);
	shape_paint(canvas, (Shape){ .figure = FIGURE_LINE_UP, .line_width = 2 },
	            rect_offset(long_stroke, area.left, area.top), black);
}

static void draw_item(const Player *player, const Canvas *canvas, const MenuItem *item, Rect area) {
	if (menu_item_is_divider(item)) {
		canvas_fill(canvas, rect_at(area.left, area.top + ITEM_HEIGHT / 2, rect_width(area), 1),
		            paint_index(INDEX_BLACK));
	} else {
		chrome_text(player, canvas, caption_of(item),
		            (Rect){ area.left + MARK_WIDTH, area.top, area.right, area.bottom });
	}
	if (item->checked)
		draw_check_mark(canvas, area);
	if (item->key) {
		char keys[] = "Ctrl+?";
		*strchr(keys, '?') =
		    (char)(item->key >= 'a' && item->key <= 'z' ? item->key - 'a' + 'A' : item->key);
		chrome_text(
		    player, canvas, (Caption){ .text = bytes_of_text(keys) },
		    (Rect){ area.right - KEY_WIDTH + ITEM_MARGIN / 2, area.top, area.right, area.bottom });
	}
	if (!menu_item_can_be_chosen(item))
		chrome_dim(canvas, area);
}

static void draw_open_menu(const Player *player, const Canvas *canvas) {
	OpenMenu open = open_menu(player);
	if (rect_is_empty(open.area))
		return;
	Rect box = rect_inset(open.area, -1, -1);
	canvas_fill(canvas, rect_offset(box, 1, 1), paint_index(INDEX_BLACK));
	chrome_box(canvas, box);
	for (int32_t i = 0; i < (int32_t)open.menu->items.count; i++) {
		const MenuItem *item = &open.menu->items.items[i];
		draw_item(player, canvas, item, item_area(&open, i));
		if (player->screen.menus->pointed == i + 1 && menu_item_can_be_chosen(item))
			canvas_invert(canvas, item_area(&open, i), NULL);
	}
}

void menus_draw(const Player *player, const Canvas *canvas) {
	const Menus *menus = player->screen.menus;
	chrome_box(canvas, (Rect){ -1, -1, canvas->surface->width + 1, MENU_BAR_HEIGHT });
	Rect title = { 0 };
	for (size_t i = 0; i < menus->list.count; i++) {
		const Menu *menu = &menus->list.items[i];
		title = title_after(player, menu, title);
		Rect text = rect_inset(title, TITLE_MARGIN, 0);
		if (is_apple(menu))
			shape_paint(canvas, (Shape){ .figure = FIGURE_OVAL, .filled = true },
			            rect_inset(text, 0, (rect_height(text) - APPLE_SIDE) / 2),
			            paint_index(INDEX_BLACK));
		else
			chrome_text(player, canvas, title_of(menu), text);
		if ((size_t)menus->open == i + 1)
			canvas_invert(canvas, title, NULL);
	}
	if (menus->open != 0)
		draw_open_menu(player, canvas);
}

uint64_t menus_signature(const Menus *menus) {
	uint64_t signature = signature_add(1, (uint64_t)menus->open << 32 | (uint32_t)menus->pointed);
	for (size_t i = 0; i < menus->list.count; i++) {
		const Menu *menu = &menus->list.items[i];
		signature = signature_add_bytes(signature, buffer_bytes(&menu->name));
		for (size_t j = 0; (size_t)menus->open == i + 1 && j < menu->items.count; j++) {
			const MenuItem *item = &menu->items.items[j];
			const uint8_t looks[] = { item->key, item->face, item->enabled, item->checked };
			signature = signature_add_bytes(signature, (Bytes){ looks, sizeof looks });
			signature = signature_add_bytes(signature, buffer_bytes(&item->name));
		}
	}
	return signature;
}
