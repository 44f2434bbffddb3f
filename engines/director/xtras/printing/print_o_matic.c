/* Electronic Ink's PrintOMatic. The XObject takes coordinates one by one and the Xtra takes points
 * and rects; the Lite Xtra is a part of the full one. */
#include <stdlib.h>

#include "common/text_match.h"
#include "engines/director/bindings/binding.h"
#include "engines/director/xtras/printing/printable.h"
#include "engines/director/xtras/xtras.h"

enum { PRINTABLE_MARGIN = 18, COORDINATE_COUNT = 9, SHAPE_FILLED = 0x100 };

/* Zeroed, it writes in black at 12 points with lines of one. */
typedef struct {
	char *font;
	int32_t size, face, line_spacing, extra_line_width;
	Color color;
} Pen;

typedef struct {
	HostObject object;
	Printout document;
	Pen pen;
} Printer;

static Printer *self(const Call *call) {
	return value_as_object(call->args[0]);
}

static TextStyle style_of(const Pen *pen) {
	TextStyle style = { .size = pen->size ? pen->size : DEFAULT_FONT_SIZE,
		                .face = (uint8_t)pen->face,
		                .color = paint_rgb(color_with_alpha(pen->color, UINT8_MAX)),
		                .line_height = pen->line_spacing };
	text_style_set_font(&style, ENCODING_UTF8, bytes_of_text(pen->font ? pen->font : "Arial"));
	return style;
}

/* A call's numbers from some argument on, with those of points and rects one by one. */
typedef struct {
	int32_t at[COORDINATE_COUNT];
	size_t count;
} Numbers;

static bool read_numbers(Vm *vm, const Call *call, uint32_t first, Numbers *numbers) {
	*numbers = (Numbers){ 0 };
	for (uint32_t i = first; i < call->argc; i++) {
		ValueType type = value_type(call->args[i]);
		const List *row =
		    type == VALUE_POINT || type == VALUE_RECT ? value_as_list(call->args[i]) : NULL;
		for (uint32_t k = 0; k < (row ? row->count : 1) && numbers->count < COORDINATE_COUNT; k++) {
			int32_t number;
			if (!lingo_to_integer(vm, row ? row->items[k] : call->args[i], &number))
				return false;
			numbers->at[numbers->count++] =
			    int_clamp(number, -PRINT_PLACE_LIMIT, PRINT_PLACE_LIMIT);
		}
	}
	return true;
}

static Rect rect_from(const Numbers *numbers, size_t first) {
	const int32_t *at = numbers->at + first;
	return (Rect){ at[0], at[1], at[2], at[3] };
}

static void printer_free(Vm *vm, HostObject *object) {
	Printer *printer = (Printer *)object;
	printout_free(vm, &printer->document);
	free(printer->pen.font);
	printer->pen = (Pen){ 0 };
}

static void printer_sync(Vm *vm, Serializer *s, HostObject *object) {
	Pen *pen = &((Printer *)object)->pen;
	printout_sync(vm, s, &((Printer *)object)->document);
	sync_text(s, &pen->font);
	pen->size = sync_ranged(s, pen->size, 0, FONT_SIZE_LIMIT);
	pen->face = sync_ranged(s, pen->face, 0, UINT8_MAX);
	pen->line_spacing = sync_ranged(s, pen->line_spacing, 0, FONT_SIZE_LIMIT);
	pen->extra_line_width = sync_ranged(s, pen->extra_line_width, 0, FONT_SIZE_LIMIT);
	sync_u32(s, &pen->color);
}

static Step reset(Vm *vm, Call *call) {
	printer_free(vm, &self(call)->object);
	return STEP_DONE;
}

typedef enum {
	SET_PAGE,
	SET_LANDSCAPE,
	SET_MARGINS,
	SET_SIZE,
	SET_SPACING,
	SET_LINE_WIDTH,
	SET_COLOR,
	SET_GRAY
} NumberSetting;

static uint8_t component(int32_t number) {
	return (uint8_t)int_clamp(number, 0, UINT8_MAX);
}

static Step set_numbers(Vm *vm, Call *call) {
	Printout *document = &self(call)->document;
	Pen *pen = &self(call)->pen;
	Numbers numbers;
	if (!read_numbers(vm, call, 1, &numbers))
		return STEP_ERROR;
	int32_t first = int_clamp(numbers.at[0], 0, FONT_SIZE_LIMIT);
	uint8_t gray = component(UINT8_MAX - first * UINT8_MAX / 100); /* 100 is black. */
	switch ((NumberSetting)call->variant) {
	case SET_PAGE:
		printout_go_to_page(document, first);
		break;
	case SET_LANDSCAPE:
		document->landscape = first != 0;
		break;
	case SET_MARGINS:
		document->has_margins = true;
		document->margins = numbers.count > 0 ? rect_from(&numbers, 0)
		                                      : (Rect){ PRINTABLE_MARGIN, PRINTABLE_MARGIN,
			                                            PRINTABLE_MARGIN, PRINTABLE_MARGIN };
		break;
	case SET_SIZE:
		pen->size = first;
		break;
	case SET_SPACING:
		pen->line_spacing = first;
		break;
	case SET_LINE_WIDTH:
		pen->extra_line_width = int_max(first - 1, 0);
		break;
	case SET_COLOR:
		pen->color =
		    color_rgb(component(first), component(numbers.at[1]), component(numbers.at[2]));
		break;
	case SET_GRAY:
		pen->color = color_rgb(gray, gray, gray);
		break;
	}
	return return_integer(call, true);
}

static Step set_font(Vm *vm, Call *call) {
	Pen *pen = &self(call)->pen;
	char *name = value_to_utf8(vm, call->args[1]);
	free(pen->font);
	pen->font = memory_format("%.*s", FONT_NAME_SIZE, name);
	free(name);
	return return_integer(call, true);
}

static Step set_face(Vm *vm, Call *call) {
	Value text = lingo_to_string(vm, call->args[1]);
	Bytes words = bytes_slice(string_bytes(text), 0, NAME_SIZE_LIMIT);
	self(call)->pen.face = (text_holds(words, "bold") ? FACE_BOLD : 0) |
	                       (text_holds(words, "italic") ? FACE_ITALIC : 0) |
	                       (text_holds(words, "underline") ? FACE_UNDERLINE : 0);
	value_release(vm, text);
	return STEP_DONE;
}

static Step set_justification(Vm *vm, Call *call) {
	Value text = lingo_to_string(vm, call->args[1]);
	Bytes words = bytes_slice(string_bytes(text), 0, NAME_SIZE_LIMIT);
	self(call)->document.justification = text_holds(words, "right")  ? JUSTIFY_RIGHT
	                                     : text_holds(words, "cent") ? JUSTIFY_CENTER
	                                                                 : JUSTIFY_LEFT;
	value_release(vm, text);
	return STEP_DONE;
}

enum { PAGE_WIDTH, PAGE_HEIGHT, PAPER_WIDTH, PAPER_HEIGHT };

static Step get_measure(Vm *vm, Call *call) {
	(void)vm;
	Rect page = printout_page_area(&self(call)->document);
	Point paper = printout_paper_size(&self(call)->document);
	const int32_t measures[] = { rect_width(page), rect_height(page), paper.x, paper.y };
	return return_integer(call, measures[call->variant]);
}

static Step new_page(Vm *vm, Call *call) {
	(void)vm;
	return return_integer(call, printout_new_page(&self(call)->document, call->host));
}

/* A line's two points are not in order, and its width lies below and right of them. */
static void shape_line(Mark *mark) {
	Rect ends = mark->place.area;
	mark->figure =
	    (ends.left < ends.right) == (ends.top < ends.bottom) ? FIGURE_LINE_DOWN : FIGURE_LINE_UP;
	mark->place.area = (Rect){ int_min(ends.left, ends.right), int_min(ends.top, ends.bottom),
		                       int_max(ends.left, ends.right) + mark->line_width,
		                       int_max(ends.top, ends.bottom) + mark->line_width };
}

/* The variant is a Figure, perhaps with SHAPE_FILLED. The Xtra says that in a last argument. */
static Step draw_shape(Vm *vm, Call *call) {
	const Pen *pen = &self(call)->pen;
	Numbers numbers;
	if (!read_numbers(vm, call, 1, &numbers))
		return STEP_ERROR;
	Mark mark = { .kind = MARK_SHAPE,
		          .place.area = rect_from(&numbers, 0),
		          .figure = (Figure)(call->variant & ~SHAPE_FILLED),
		          .line_width = pen->extra_line_width + 1,
		          .color = pen->color };
	bool is_round = mark.figure == FIGURE_ROUND_RECTANGLE;
	mark.corner = is_round ? int_clamp(2 * numbers.at[4], 0, PRINT_PLACE_LIMIT) : 0;
	mark.filled = call->variant & SHAPE_FILLED || numbers.at[is_round ? 5 : 4];
	if (mark.figure == FIGURE_OVAL && numbers.count == 3) /* A centre and a radius. */
		mark.place.area =
		    rect_inset(rect_at(numbers.at[0], numbers.at[1], 0, 0), -numbers.at[2], -numbers.at[2]);
	if (mark.figure == FIGURE_LINE_DOWN)
		shape_line(&mark);
	printout_add_mark(&self(call)->document, call->host, mark);
	return STEP_DONE;
}

/* The point is on the first baseline, at the end or middle that the justification names. */
static Step draw_text(Vm *vm, Call *call) {
	Printer *printer = self(call);
	Numbers point;
	if (!read_numbers(vm, call, 2, &point))
		return STEP_ERROR;
	TextStyle style = style_of(&printer->pen);
	Mark mark = { .kind = MARK_TEXT, .justification = printer->document.justification };
	Value text = lingo_to_string(vm, call->args[1]);
	field_text_append(&mark.text, bytes_slice(string_bytes(text), 0, UINT16_MAX), &style);
	value_release(vm, text);
	int32_t width = PRINT_PLACE_LIMIT / 2;
	int32_t before = mark.justification == JUSTIFY_RIGHT    ? width
	                 : mark.justification == JUSTIFY_CENTER ? width / 2
	                                                        : 0;
	mark.place.area = rect_at(point.at[0] - before, point.at[1], width, 0);
	TextLayout *layout = mark_lay_out_text(&mark, call->host);
	mark.place.area.top -= text_layout_line(layout, 0).baseline / PRINT_SCALE;
	text_layout_free(layout);
	printout_add_mark(&printer->document, call->host, mark);
	return return_integer(call, 0);
}

enum { PICTURE_GIVEN, PICTURE_OF_STAGE };

/* It goes at a point or is fitted into a rect. The stage's may be followed by the part to take. */
static Step draw_picture(Vm *vm, Call *call) {
	bool of_stage = call->variant == PICTURE_OF_STAGE;
	uint32_t first = of_stage ? 1 : 2;
	Numbers numbers;
	if (!read_numbers(vm, call, first, &numbers))
		return STEP_ERROR;
	bool at_point = numbers.count < 4 || value_type(call->args[first]) == VALUE_POINT;
	Surface picture = of_stage ? stage_as_colors(call->host, rect_from(&numbers, at_point ? 2 : 4))
	                           : printable_picture(call->host, call->args[1]);
	Point size = { picture.width, picture.height };
	Rect area = at_point ? rect_at(numbers.at[0], numbers.at[1], size.x, size.y)
	                     : picture_fitted(size, rect_from(&numbers, 0));
	printout_add_mark(&self(call)->document, call->host,
	                  (Mark){ .kind = MARK_PICTURE, .place.area = area, .picture = picture });
	return STEP_DONE;
}

static Step new_frame(Vm *vm, Call *call) {
	Numbers numbers;
	if (!read_numbers(vm, call, 1, &numbers))
		return STEP_ERROR;
	printout_add_frame(&self(call)->document, call->host, rect_from(&numbers, 0),
	                   numbers.at[4] != 0);
	return STEP_DONE;
}

enum { APPEND_VALUES, APPEND_FILES };

static Step append(Vm *vm, Call *call) {
	(void)vm;
	TextStyle style = style_of(&self(call)->pen);
	for (uint32_t i = 1; i < call->argc; i++)
		(call->variant == APPEND_FILES ? printable_append_file : printable_append)(
		    &self(call)->document, call->host, call->args[i], &style);
	return return_integer(call, 0);
}

/* Without an argument it is the stage's. */
static Step append_picture(Vm *vm, Call *call) {
	(void)vm;
	Surface picture = call->argc > 1 ? printable_picture(call->host, call->args[1])
	                                 : stage_as_colors(call->host, (Rect){ 0 });
	printout_append_picture(&self(call)->document, call->host, picture);
	return STEP_DONE;
}

static Step get_insertion_point(Vm *vm, Call *call) {
	PagePlace place = printout_settle(&self(call)->document, call->host);
	Buffer text = { 0 };
	buffer_printf(&text, "%d,%d,%d", place.page + 1, place.area.left, place.area.top);
	return return_buffer(vm, call, &text);
}

static Step print_document(Vm *vm, Call *call) {
	(void)vm;
	printout_print(&self(call)->document, call->host);
	return STEP_DONE;
}

static Step print_values(Vm *vm, Call *call) {
	Printout document = { 0 };
	TextStyle style = style_of(&(Pen){ 0 });
	for (uint32_t i = 0; i < call->argc; i++)
		printable_append(&document, call->host, call->args[i], &style);
	printout_print(&document, call->host);
	printout_free(vm, &document);
	return STEP_DONE;
}

/* The dialogs of the printer's driver, and the one that shows progress, are all agreed to. */
static const Builtin xobject_methods[] = {
	{ "mNew", V_ANY, V_OPEN, 1, 1, xobject_new, 0 },
	{ "mDispose", V_ANY, V_OPEN, 1, 1, reset, 0 },
	{ "mReset", V_ANY, V_OPEN, 1, 1, reset, 0 },
	{ "mNewPage", V_ANY, V_OPEN, 1, 1, new_page, 0 },
	{ "mSetPage", V_ANY, V_OPEN, 2, 2, set_numbers, SET_PAGE },
	{ "mSetMargins", V_ANY, V_OPEN, 5, 5, set_numbers, SET_MARGINS },
	{ "mSetPrintableMargins", V_ANY, V_OPEN, 1, 1, set_numbers, SET_MARGINS },
	{ "mSetLandscapeMode", V_ANY, V_OPEN, 2, 2, set_numbers, SET_LANDSCAPE },
	{ "mGetPageWidth", V_ANY, V_OPEN, 1, 1, get_measure, PAGE_WIDTH },
	{ "mGetPageHeight", V_ANY, V_OPEN, 1, 1, get_measure, PAGE_HEIGHT },
	{ "mSetColor", V_ANY, V_OPEN, 4, 4, set_numbers, SET_COLOR },
	{ "mSetGray", V_ANY, V_OPEN, 2, 2, set_numbers, SET_GRAY },
	{ "mSetPenSize", V_ANY, V_OPEN, 2, 2, set_numbers, SET_LINE_WIDTH },
	{ "mSetTextFont", V_ANY, V_OPEN, 2, 2, set_font, 0 },
	{ "mSetTextSize", V_ANY, V_OPEN, 2, 2, set_numbers, SET_SIZE },
	{ "mSetTextStyle", V_ANY, V_OPEN, 2, 2, set_face, 0 },
	{ "mSetTextJust", V_ANY, V_OPEN, 2, 2, set_justification, 0 },
	{ "mTextBox", V_ANY, V_OPEN, 5, 6, new_frame, 0 },
	{ "mMasterTextBox", V_ANY, V_OPEN, 5, 5, new_frame, 0 },
	{ "mMasterPictBox", V_ANY, V_OPEN, 5, 5, new_frame, 0 },
	{ "mSetText", V_ANY, V_OPEN, 2, 2, append, APPEND_VALUES },
	{ "mAppendText", V_ANY, V_OPEN, 2, 2, append, APPEND_VALUES },
	{ "mAppendMasterText", V_ANY, V_OPEN, 2, 2, append, APPEND_VALUES },
	{ "mAppendTextFile", V_ANY, V_OPEN, 2, 2, append, APPEND_FILES },
	{ "mAppendMasterTextFiles", V_ANY, V_OPEN, 2, ARGS_ANY, append, APPEND_FILES },
	{ "mAppendMasterPict", V_ANY, V_OPEN, 2, 2, append_picture, 0 },
	{ "mStageToMasterPict", V_ANY, V_OPEN, 1, 1, append_picture, 0 },
	{ "mDrawText", V_ANY, V_OPEN, 4, 4, draw_text, 0 },
	{ "mGetInsertionPoint", V_ANY, V_OPEN, 1, 1, get_insertion_point, 0 },
	{ "mStrokedRect", V_ANY, V_OPEN, 5, 5, draw_shape, FIGURE_RECTANGLE },
	{ "mFilledRect", V_ANY, V_OPEN, 5, 5, draw_shape, FIGURE_RECTANGLE | SHAPE_FILLED },
	{ "mStrokedRoundRect", V_ANY, V_OPEN, 6, 6, draw_shape, FIGURE_ROUND_RECTANGLE },
	{ "mFilledRoundRect", V_ANY, V_OPEN, 6, 6, draw_shape, FIGURE_ROUND_RECTANGLE | SHAPE_FILLED },
	{ "mStrokedOval", V_ANY, V_OPEN, 4, 5, draw_shape, FIGURE_OVAL },
	{ "mFilledOval", V_ANY, V_OPEN, 4, 5, draw_shape, FIGURE_OVAL | SHAPE_FILLED },
	{ "mLine", V_ANY, V_OPEN, 5, 5, draw_shape, FIGURE_LINE_DOWN },
	{ "mPicture", V_ANY, V_OPEN, 2, 6, draw_picture, PICTURE_GIVEN },
	{ "mStagePicture", V_ANY, V_OPEN, 1, 9, draw_picture, PICTURE_OF_STAGE },
	{ "m1BitStagePicture", V_ANY, V_OPEN, 1, 9, draw_picture, PICTURE_OF_STAGE },
	{ "mPrint", V_ANY, V_OPEN, 1, 1, print_document, 0 },
	{ "mPrintPreview", V_ANY, V_OPEN, 1, 1, give_variant, true },
	{ "mDoPageSetup", V_ANY, V_OPEN, 1, 1, give_variant, true },
	{ "mDoJobSetup", V_ANY, V_OPEN, 1, 1, give_variant, true },
	{ "mRegister", V_ANY, V_OPEN, 1, 1, give_variant, true },
	{ "mSetDocumentName", V_ANY, V_OPEN, 1, 1, give_variant, 0 },
	{ "mSetProgressMsg", V_ANY, V_OPEN, 1, 1, give_variant, 0 },
	{ "mSetProgressPict", V_ANY, V_OPEN, 1, 1, give_variant, 0 },
	{ "mSetProgressLoc", V_ANY, V_OPEN, 1, 1, give_variant, 0 },
	{ "mHideMessages", V_ANY, V_OPEN, 1, 1, give_variant, 0 },
	{ NULL, V_ANY, V_OPEN, 1, ARGS_ANY, xtra_lacks_method, 0 },
};

static const Builtin xtra_methods[] = {
	{ "forget", V_XTRAS, V_OPEN, 1, 1, reset, 0 },
	{ "reset", V_XTRAS, V_OPEN, 1, 1, reset, 0 },
	{ "newPage", V_XTRAS, V_OPEN, 1, 1, new_page, 0 },
	{ "setPage", V_XTRAS, V_OPEN, 2, 2, set_numbers, SET_PAGE },
	{ "setMargins", V_XTRAS, V_OPEN, 2, 2, set_numbers, SET_MARGINS },
	{ "setPrintableMargins", V_XTRAS, V_OPEN, 1, 1, set_numbers, SET_MARGINS },
	{ "setLandscapeMode", V_XTRAS, V_OPEN, 2, 2, set_numbers, SET_LANDSCAPE },
	{ "getPageWidth", V_XTRAS, V_OPEN, 1, 1, get_measure, PAGE_WIDTH },
	{ "getPageHeight", V_XTRAS, V_OPEN, 1, 1, get_measure, PAGE_HEIGHT },
	{ "getPaperWidth", V_XTRAS, V_OPEN, 1, 1, get_measure, PAPER_WIDTH },
	{ "getPaperHeight", V_XTRAS, V_OPEN, 1, 1, get_measure, PAPER_HEIGHT },
	{ "setColor", V_XTRAS, V_OPEN, 4, 4, set_numbers, SET_COLOR },
	{ "setGray", V_XTRAS, V_OPEN, 2, 2, set_numbers, SET_GRAY },
	{ "setLineWeight", V_XTRAS, V_OPEN, 2, 2, set_numbers, SET_LINE_WIDTH },
	{ "setTextFont", V_XTRAS, V_OPEN, 2, 2, set_font, 0 },
	{ "setTextSize", V_XTRAS, V_OPEN, 2, 2, set_numbers, SET_SIZE },
	{ "setTextStyle", V_XTRAS, V_OPEN, 2, 2, set_face, 0 },
	{ "setTextJust", V_XTRAS, V_OPEN, 2, 2, set_justification, 0 },
	{ "setTextLineSpacing", V_XTRAS, V_OPEN, 2, 2, set_numbers, SET_SPACING },
	{ "drawRect", V_XTRAS, V_OPEN, 2, 3, draw_shape, FIGURE_RECTANGLE },
	{ "drawRoundRect", V_XTRAS, V_OPEN, 3, 4, draw_shape, FIGURE_ROUND_RECTANGLE },
	{ "drawOval", V_XTRAS, V_OPEN, 2, 3, draw_shape, FIGURE_OVAL },
	{ "drawLine", V_XTRAS, V_OPEN, 3, 3, draw_shape, FIGURE_LINE_DOWN },
	{ "drawText", V_XTRAS, V_OPEN, 3, 3, draw_text, 0 },
	{ "drawPicture", V_XTRAS, V_OPEN, 2, 3, draw_picture, PICTURE_GIVEN },
	{ "drawStagePicture", V_XTRAS, V_OPEN, 1, 3, draw_picture, PICTURE_OF_STAGE },
	{ "newFrame", V_XTRAS, V_OPEN, 2, 3, new_frame, 0 },
	{ "append", V_XTRAS, V_OPEN, 1, ARGS_ANY, append, APPEND_VALUES },
	{ "appendFile", V_XTRAS, V_OPEN, 1, ARGS_ANY, append, APPEND_FILES },
	{ "getInsertionPoint", V_XTRAS, V_OPEN, 1, 1, get_insertion_point, 0 },
	{ "print", V_XTRAS, V_OPEN, 1, 1, print_document, 0 },
	{ "doPageSetup", V_XTRAS, V_OPEN, 1, 1, give_variant, true },
	{ "doJobSetup", V_XTRAS, V_OPEN, 1, 1, give_variant, true },
	{ "setDocumentName", V_XTRAS, V_OPEN, 1, 1, give_variant, 0 },
	{ "setProgressMsg", V_XTRAS, V_OPEN, 1, 1, give_variant, 0 },
	{ "setProgressPict", V_XTRAS, V_OPEN, 1, 1, give_variant, 0 },
	{ "setProgressLoc", V_XTRAS, V_OPEN, 1, 1, give_variant, 0 },
	{ "hideMessages", V_XTRAS, V_OPEN, 1, 1, give_variant, 0 },
	{ NULL, V_XTRAS, V_OPEN, 1, ARGS_ANY, xtra_lacks_method, 0 },
};

static const Builtin globals[] = {
	{ "print", V_XTRAS, V_OPEN, 1, ARGS_ANY, print_values, 0 },
	{ "printPreview", V_XTRAS, V_OPEN, 0, 0, give_variant, true },
};

static const HostClass xobject_class = { XOBJECT_CLASS("PrintOMatic", Printer, xobject_methods),
	                                     .free = printer_free, .sync = printer_sync };
static const HostClass xtra_class = { XTRA_CLASS("PrintOMatic Xtra", Printer, xtra_methods),
	                                  .free = printer_free, .sync = printer_sync };

const XObject print_o_matic_xobject = { .class = &xobject_class, .libraries = "PMatic|PrintOMa" };
const Xtra print_o_matic_xtra = { "PrintOMatic", V_XTRAS, &xtra_class, globals, COUNT_OF(globals) };
const Xtra print_o_matic_lite_xtra = { .name = "PrintOMatic_Lite",
	                                   .since = V_XTRAS,
	                                   .instances = &xtra_class };
