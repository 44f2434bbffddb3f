#include "engines/director/cast/text_member.h"

#include "engines/director/cast/cast.h"
#include "engines/director/cast/font_member.h"
#include "engines/director/format/media/paige.h"

typedef struct {
	TextSettings settings;
	Surface saved_picture;

	Surface image; /* A cache, as is the look that Member.cache.picture was drawn for. */
	FieldLook drawn_look;
} TextMember;

static TextMember *data_of(Member *member) {
	return member_data(member, member->kind);
}

TextSettings *text_member_settings(Member *member) {
	return &data_of(member)->settings;
}

void text_member_forget_picture(Member *member) {
	surface_free(&data_of(member)->saved_picture);
}

bool text_member_lacks_font(const Member *member, const TextStyle *style) {
	FontRequest request = { .name = style->font, .size = style->size };
	return strchr(style->font, '*') && !font_member_find(member->cast, request);
}

static void adopt_record(Member *member, const TextRecord *record) {
	((TextMember *)member->data)->settings = record->settings;
	member->record.rect = rect_at(0, 0, record->width, record->settings.field.box_height);
}

static void create(Member *member) {
	TextRecord record = text_record_default();
	adopt_record(member, &record);
	TextStyle plain = { .font = "Arial",
		                .size = DEFAULT_FONT_SIZE,
		                .color = paint_rgb(COLOR_BLACK) };
	field_text_append(&member->text, (Bytes){ 0 }, &plain);
}

static Buffer imported(Cast *cast, Bytes text) {
	Buffer out = { 0 };
	cast_import_text(cast, text, &out);
	return out;
}

static TextStyle style_of(Cast *cast, const PaigeStyle *stored, const ParagraphFormat *format) {
	TextStyle style = { .size = int_clamp(stored->size, 1, FONT_SIZE_LIMIT),
		                .face = stored->face,
		                .color = paint_rgb(stored->color),
		                .line_height = stored->line_height,
		                .ascent = stored->ascent,
		                .effects = stored->effects,
		                .spacing = measure_of(stored->spacing),
		                .paragraph = *format };
	Buffer font = imported(cast, bytes_slice(stored->font, 0, FONT_NAME_SOURCE_SIZE));
	text_style_set_font(&style, cast->environment->vm->profile.encoding, buffer_bytes(&font));
	buffer_free(&font);
	return style;
}

/* Moves `*run` on to the one that holds `offset`, and cuts `*end` to that run's. */
static uint32_t index_at(const PaigeRuns *runs, size_t *run, size_t offset, size_t *end) {
	while (*run + 1 < runs->count && runs->items[*run + 1].start <= offset)
		++*run;
	if (*run + 1 < runs->count && runs->items[*run + 1].start < *end)
		*end = runs->items[*run + 1].start;
	return runs->items[*run].index;
}

/* The same for links, which have gaps. Gives a number for TextStyle.link. */
static uint32_t link_at(const PaigeDocument *document, size_t *next, size_t offset, size_t *end) {
	while (*next < document->links.count && document->links.items[*next].end <= offset)
		++*next;
	if (*next == document->links.count)
		return 0;
	const PaigeLink *link = &document->links.items[*next];
	bool inside = offset >= link->start;
	size_t edge = inside ? link->end : link->start;
	*end = edge < *end ? edge : *end;
	return inside ? (uint32_t)*next + 1 : 0;
}

static void adopt_document(Member *member, const PaigeDocument *document) {
	for (size_t i = 0; i < document->links.count; i++) {
		Buffer data = imported(member->cast, document->links.items[i].data);
		field_text_add_link(&member->text, buffer_bytes(&data));
		buffer_free(&data);
	}
	Buffer text = imported(member->cast, buffer_bytes(&document->text));
	size_t start = 0, style_run = 0, format_run = 0, link = 0;
	do {
		size_t end = text.size;
		TextStyle style = style_of(
		    member->cast,
		    &document->styles.items[index_at(&document->style_runs, &style_run, start, &end)],
		    &document->formats.items[index_at(&document->format_runs, &format_run, start, &end)]);
		style.link = link_at(document, &link, start, &end);
		field_text_append(&member->text, bytes_slice(buffer_bytes(&text), start, end - start),
		                  &style);
		start = end;
	} while (start < text.size);
	buffer_free(&text);
}

static bool load_document(Member *member, uint32_t tag, Error *error) {
	Bytes chunk;
	if (!member_read_chunk(member, tag, &chunk, error))
		return false;
	if (chunk.size == 0)
		return true;
	PaigeDocument document;
	bool decoded = paige_decode(chunk, &document, error);
	if (decoded)
		adopt_document(member, &document);
	if (decoded && member->kind == &text_kind) {
		text_member_settings(member)->field.word_wrap = document.word_wrap;
		text_member_settings(member)->field.background = document.background;
	}
	paige_free(&document);
	return decoded;
}

static bool load_text(Member *member, Error *error) {
	create(member);
	TextRecord record;
	if (!text_record_decode(member->record.xtra_details, &record, error))
		return false;
	adopt_record(member, &record);
	return load_document(member, FOURCC('X', 'M', 'E', 'D'), error);
}

/* A projector needed only the bare text and the picture, and may have no more. */
static bool load_rich_text(Member *member, Error *error) {
	create(member);
	TextMember *data = member->data;
	TextRecord record;
	Bytes bare, picture;
	if (!text_record_decode_rich(member->record.xtra_details, &record, error) ||
	    !member_read_chunk(member, FOURCC('R', 'T', 'E', '1'), &bare, error) ||
	    !member_read_chunk(member, FOURCC('R', 'T', 'E', '2'), &picture, error) ||
	    (picture.size > 0 && !text_picture_decode(picture, &record, &data->saved_picture, error)))
		return false;
	if (data->saved_picture.pixels) {
		record.width = int_min(data->saved_picture.width, INT16_MAX);
		record.settings.field.box = FIELD_FIXED;
		record.settings.field.box_height = (int16_t)data->saved_picture.height;
	}
	adopt_record(member, &record);
	bool loaded = load_document(member, FOURCC('R', 'T', 'E', '0'), error);
	if (member->text.bytes.size == 0)
		cast_import_text(member->cast, bytes_slice(bare, 0, FIELD_TEXT_LIMIT), &member->text.bytes);
	return loaded;
}

static void copy(Member *member, Member *source) {
	const TextMember *original = data_of(source);
	*data_of(member) = (TextMember){ .settings = original->settings,
		                             .saved_picture = surface_share(&original->saved_picture) };
}

static void drop_caches(Member *member) {
	surface_free(&((TextMember *)member->data)->image);
}

static size_t cache_size(const Member *member) {
	return surface_size(&((const TextMember *)member->data)->image);
}

static size_t data_size(const Member *member) {
	return surface_size(&((const TextMember *)member->data)->saved_picture);
}

static void free_data(Member *member) {
	surface_free(&((TextMember *)member->data)->saved_picture);
}

static void sync_data(Serializer *s, Member *member) {
	TextMember *data = member->data;
	TextSettings *settings = &data->settings;
	field_record_sync(s, &settings->field);
	sync_bool(s, &settings->anti_alias);
	sync_bool(s, &settings->kerning);
	sync_bool(s, &settings->hypertext_styles);
	sync_i32(s, &settings->anti_alias_threshold);
	sync_i32(s, &settings->kerning_threshold);
	sync_surface(s, &data->saved_picture);
	sync_check(s, !data->saved_picture.pixels || data->saved_picture.format == PIXEL_COLOR,
	           "a text's picture");
	field_text_sync_rich(s, &member->text);
}

static Rect extent(Member *member) {
	Point size = field_member_size(member);
	return rect_at(0, 0, size.x, size.y);
}

/* Text changes its looks when an embedded font comes or goes. */
static uint64_t moment(Member *member, const MemberLook *look) {
	(void)look;
	const CastEnvironment *environment = member->cast->environment;
	return environment->font_changes + environment->font_changes_offset;
}

static Surface render(Member *member, ColorLookup *colors, const FieldBox *box) {
	const Surface *saved = &data_of(member)->saved_picture;
	if (saved->pixels && box->clear)
		return surface_share(saved);
	if (!member_cache_make_room(member))
		return (Surface){ 0 };
	Canvas model = { .surface = &(Surface){ .format = PIXEL_COLOR }, .colors = colors };
	if (!saved->pixels)
		return field_render(&model, box, field_member_layout(member));
	Surface picture = surface_new(saved->width, saved->height, PIXEL_COLOR);
	Canvas canvas = canvas_over(&model, &picture);
	canvas_fill(&canvas, canvas.clip, box->background);
	Paint plain = { .fore = paint_rgb(COLOR_BLACK), .back = paint_rgb(COLOR_WHITE) };
	ink_draw(&canvas, &(Picture){ .pixels = saved, .alpha = ALPHA_BLENDS }, canvas.clip, &plain);
	return picture;
}

const Surface *text_member_image(Member *member, ColorLookup *colors) {
	FieldBox box = field_member_box(member);
	TextMember *data = data_of(member);
	box.clear = true;
	box.scroll_bar = false;
	if (!data->image.pixels)
		data->image = render(member, colors, &box);
	return &data->image;
}

static bool hides_background(const Member *member, Ink ink) {
	return ink == INK_BACKGROUND_TRANSPARENT || ink == INK_BLEND ||
	       (member->kind == &rich_text_kind && ink == INK_MATTE);
}

static bool looks_alike(const FieldLook *a, const FieldLook *b) {
	return a->has_focus == b->has_focus && a->selection_start == b->selection_start &&
	       a->selection_end == b->selection_end;
}

static bool picture_of(Member *member, const Canvas *stage, const MemberLook *look,
                       Picture *picture) {
	TextMember *data = data_of(member);
	FieldBox box = field_member_box_in(member, &look->field);
	box.clear = hides_background(member, look->paint.ink);
	if (!member->cache.picture.pixels || member->cache.picture_key != box.clear ||
	    !looks_alike(&data->drawn_look, &look->field)) {
		surface_free(&member->cache.picture);
		member->cache.picture = render(member, stage->colors, &box);
		member->cache.picture_key = box.clear;
		data->drawn_look = look->field;
	}
	*picture = (Picture){ .pixels = &member->cache.picture,
		                  .alpha = box.clear ? ALPHA_BLENDS : ALPHA_NONE };
	return member->cache.picture.pixels != NULL;
}

#define SHARED_FUNCTIONS                                                                           \
	.size = sizeof(TextMember), .create = create, .copy = copy, .drop_caches = drop_caches,        \
	.cache_size = cache_size, .data_size = data_size, .free = free_data, .sync = sync_data,        \
	.extent = extent, .moment = moment, .picture = picture_of, .knows_background = true

const MemberKind text_kind = {
	.name = "text", .type = MEMBER_XTRA, .xtra_name = "text", .load = load_text, SHARED_FUNCTIONS
};
const MemberKind rich_text_kind = {
	.name = "richText", .type = MEMBER_RICH_TEXT, .load = load_rich_text, SHARED_FUNCTIONS
};
