#include "engines/director/cast/font_member.h"

#include <stdlib.h>

#include "engines/director/cast/cast_set.h"
#include "engines/director/gfx/text/embedded_font.h"

static bool load(Member *member, Error *error) {
	FontMember *font = member->data;
	FontSettings settings;
	if (!font_settings_decode(member->record.xtra_details, &settings, error))
		return false;
	cast_import_text(member->cast, settings.name, &font->name);
	cast_import_text(member->cast, settings.original_name, &font->original_name);
	font->bold = settings.bold;
	font->italic = settings.italic;
	return member_load_xtra_media(member, error) &&
	       (!member->media || pfr_decode(blob_bytes(member->media), &font->source, error));
}

/* Text that is laid out holds glyphs, and may now mean another font by a name. */
static void announce_change(Member *member) {
	member->cast->environment->font_changes++;
}

/* Media that does not decode was reported when it was loaded, and leaves the font empty. */
static void decode_again(Member *member) {
	FontMember *font = member->data;
	announce_change(member);
	Error error;
	pfr_decode(blob_bytes(member->media), &font->source, &error);
}

static void copy(Member *member, Member *source) {
	FontMember *font = member->data;
	const FontMember *from = source->data;
	buffer_append(&font->name, buffer_bytes(&from->name));
	buffer_append(&font->original_name, buffer_bytes(&from->original_name));
	font->bold = from->bold;
	font->italic = from->italic;
	decode_again(member);
}

static void release(Member *member) {
	FontMember *font = member->data;
	for (size_t i = 0; i < font->sizes.count; i++)
		embedded_font_free(font->sizes.items[i]);
	free(font->sizes.items);
	pfr_free(&font->source);
	buffer_free(&font->name);
	buffer_free(&font->original_name);
}

static void sync_font(Serializer *s, Member *member) {
	FontMember *font = member->data;
	sync_buffer(s, &font->name);
	sync_buffer(s, &font->original_name);
	sync_bool(s, &font->bold);
	sync_bool(s, &font->italic);
	if (s->loading)
		decode_again(member);
}

const MemberKind font_kind = {
	.name = "font",
	.type = MEMBER_XTRA,
	.xtra_name = "font",
	.size = sizeof(FontMember),
	.load = load,
	.copy = copy,
	.drop_caches = announce_change,
	.free = release,
	.sync = sync_font,
};

static Bytes without_mark(Bytes name) {
	while (name.size > 0 && (name.data[name.size - 1] == '*' || name.data[name.size - 1] == ' '))
		name.size--;
	return name;
}

/* How well a member suits: by which of its names matches, and then by style. 0 is not at all. */
static int32_t suitability(Member *member, Bytes name, FontRequest request) {
	const FontMember *font = member_data(member, &font_kind);
	if (!font || font->source.characters.count == 0)
		return 0;
	const Buffer *names[] = { &font->original_name, &member->name, &font->name };
	int32_t rank = COUNT_OF(names);
	while (rank > 0 &&
	       !bytes_equal_ignoring_case(without_mark(buffer_bytes(names[rank - 1])), name))
		rank--;
	return rank == 0
	           ? 0
	           : rank * 4 + (font->bold == request.bold) * 2 + (font->italic == request.italic);
}

static void list_font_members(Cast *cast) {
	if (cast->font_members_listed)
		return;
	cast->font_members.count = 0;
	for (int32_t number = 1; (size_t)number < cast->members.count; number++) {
		const Member *member = cast_member(cast, number);
		if (member && member->kind == &font_kind)
			ARRAY_PUSH(cast->font_members, number);
	}
	cast->font_members_listed = true;
}

static Member *best_member(const CastSet *set, FontRequest request) {
	Buffer name = { 0 };
	Member *best = NULL;
	int32_t highest = 0;
	for (size_t i = 0; i < set->own.count; i++) {
		Cast *cast = set->own.items[i];
		list_font_members(cast);
		for (size_t j = 0; j < cast->font_members.count; j++) {
			if (name.size == 0)
				encoding_convert(ENCODING_UTF8, set->environment->vm->profile.encoding,
				                 without_mark(bytes_of_text(request.name)), &name);
			Member *member = cast_member(cast, cast->font_members.items[j]);
			int32_t score = name.size > 0 ? suitability(member, buffer_bytes(&name), request) : 0;
			best = score > highest ? member : best;
			highest = int_max(score, highest);
		}
	}
	buffer_free(&name);
	return best;
}

Font *font_member_find(Cast *from, FontRequest request) {
	Member *member = best_member(from->set, request);
	if (!member)
		return NULL;
	FontMember *font = member->data;
	EmbeddedStyle style = {
		.source = &font->source,
		.encoding = member->cast->config.platform == PLATFORM_MAC ? ENCODING_MAC_ROMAN
		                                                          : ENCODING_WINDOWS_1252,
		.size = int_clamp(request.size, 1, FONT_SIZE_LIMIT),
		.smooth = request.smooth,
		.thickened = request.bold && !font->bold,
		.slanted = request.italic && !font->italic,
	};
	for (size_t i = 0; i < font->sizes.count; i++) {
		const EmbeddedStyle *made = embedded_font_style(font->sizes.items[i]);
		if (made->size == style.size && made->smooth == style.smooth &&
		    made->thickened == style.thickened && made->slanted == style.slanted)
			return font->sizes.items[i];
	}
	Fonts *fonts = from->environment->fonts;
	style.stand_in =
	    fonts->find(fonts, (FontRequest){ "", style.size, font->bold || request.bold,
	                                      font->italic || request.italic, request.smooth });
	ARRAY_PUSH(font->sizes, embedded_font_new(&style));
	return font->sizes.items[font->sizes.count - 1];
}
