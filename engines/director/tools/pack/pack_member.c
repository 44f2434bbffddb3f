#include <stdlib.h>

#include "engines/director/format/media/pict.h"
#include "engines/director/format/members/bitmap.h"
#include "engines/director/format/members/sound.h"
#include "engines/director/tools/pack/packer.h"

static const Point USUAL_MOVIE_SIZE = { 160, 120 }, USUAL_SHAPE_SIZE = { 32, 32 };

bool pack_is_member_section(const ManifestSection *section) {
	return word_find(section->type, pack_section_types) >= 0 || text_same(section->type, "cast");
}

/* `lines` has, by number, the line that declared each member. */
static void claim_number(Packer *packer, const PackMember *member, uint32_t *lines) {
	uint32_t line = member->section->line;
	if (member->ref.number > MEMBER_NUMBER_LIMIT)
		manifest_fail(&packer->manifest, line, "a cast ends at member %d", MEMBER_NUMBER_LIMIT);
	else if (lines[member->ref.number])
		manifest_fail(&packer->manifest, line, "member %d is already made on line %u",
		              member->ref.number, lines[member->ref.number]);
	else
		lines[member->ref.number] = line;
}

/* Returns the number after the section's last member. */
static int32_t declare_section(Packer *packer, ManifestSection *section, MemberType type,
                               int32_t next, uint32_t *lines) {
	const DocumentCast *cast = pack_current_cast(packer);
	if (cast->path.size > 0)
		manifest_fail(&packer->manifest, section->line,
		              "a linked cast has its members in its own file");
	if (type == MEMBER_TRANSITION)
		pack_require_version(packer, section->line, 500, "[transition]");
	const ManifestEntry *name = setting_find(section, "name");
	PackMember member = {
		.ref = { cast->table.number,
		         setting_number(section, "number", 1, MEMBER_NUMBER_LIMIT, next) },
		.name = memory_copy_text(name ? name->value : section->name),
		.section = section,
		.record = member_record_default(type),
	};
	size_t first = packer->members.count;
	if (type == MEMBER_BITMAP && !setting_find(section, "link")) {
		pack_declare_bitmaps(packer, &member);
		free(member.name);
	} else {
		ARRAY_PUSH(packer->members, member);
	}
	for (size_t added = first; added < packer->members.count; added++)
		claim_number(packer, &packer->members.items[added], lines);
	return member.ref.number + (int32_t)(packer->members.count - first);
}

void pack_declare_members(Packer *packer) {
	Manifest *manifest = &packer->manifest;
	uint32_t *lines = memory_new(MEMBER_NUMBER_LIMIT + 1, sizeof *lines);
	int32_t next = 1;
	bool is_first = true;
	buffer_append_text(&pack_current_cast(packer)->name, "Internal");
	for (size_t i = 0; i < manifest->sections.count && !manifest->failed; i++) {
		ManifestSection *section = &manifest->sections.items[i];
		if (!pack_is_member_section(section))
			continue;
		int32_t type = word_find(section->type, pack_section_types);
		if (type >= 0) {
			next = declare_section(packer, section, (MemberType)type, next, lines);
		} else {
			pack_declare_cast(packer, section, is_first);
			memset(lines, 0, (MEMBER_NUMBER_LIMIT + 1) * sizeof *lines);
			next = 1;
		}
		is_first = false;
	}
	free(lines);
}

Point pack_origin(ManifestSection *section, Point fallback) {
	return setting_pair(section, "origin", INT16_MIN, INT16_MAX, fallback);
}

static Rect read_size(ManifestSection *section, Point fallback) {
	Point size = setting_pair(section, "size", 0, PACK_COORDINATE_LIMIT, fallback);
	return (Rect){ 0, 0, size.x, size.y };
}

static void pack_shape(Packer *packer, PackMember *member) {
	enum { PATTERN_COUNT = 64 };
	ManifestSection *section = member->section;
	ShapeRecord *shape = &member->record.shape;
	member->record.rect = read_size(section, USUAL_SHAPE_SIZE);
	shape->kind =
	    (ShapeRecordKind)setting_choice(section, "kind", pack_shape_kinds, SHAPE_KIND_RECT);
	shape->fore_color = pack_color_index(packer, section, "color", shape->fore_color);
	shape->back_color = pack_color_index(packer, section, "back-color", shape->back_color);
	shape->pattern = (uint16_t)setting_number(section, "pattern", 0, PATTERN_COUNT, shape->pattern);
	shape->filled = setting_switch(section, "filled", shape->filled);
	shape->line_size =
	    (uint8_t)setting_number(section, "line-size", 0, PACK_LINE_SIZE_LIMIT, shape->line_size);
	shape->line_rises = setting_switch(section, "rising", false);
}

static bool encode_sound(ManifestSection *section, Bytes file, Buffer *media, Error *error) {
	SoundRecord sound;
	if (!sound_file_decode(file, &sound, error))
		return false;
	Point whole = { 0, (int32_t)sound.frames };
	Point loop = setting_pair(section, "loop-points", whole.x, whole.y, whole);
	if (loop.y <= loop.x)
		return error_set(error, "%s",
		                 sound.frames ? "its loop ends before it starts" : "it has no samples");
	sound.loop_start = (uint32_t)loop.x;
	sound.loop_end = (uint32_t)loop.y;
	return sound_encode(&sound, media, error);
}

static bool encode_picture(MemberRecord *record, Bytes file, Buffer *media, Error *error) {
	Pict pict;
	if (!pict_open(file, &pict))
		return error_set(error, "not a PICT file");
	record->rect = pict.frame;
	buffer_append(media, (Bytes){ pict.reader.data, pict.reader.size });
	return true;
}

static void pack_sound_or_picture(Packer *packer, PackMember *member, Buffer *media) {
	const ManifestEntry *entry = setting_require(member->section, "file");
	Blob *file = entry ? manifest_file(&packer->manifest, entry) : NULL;
	if (!file)
		return;
	Error error;
	if (member->record.type == MEMBER_SOUND
	        ? !encode_sound(member->section, blob_bytes(file), media, &error)
	        : !encode_picture(&member->record, blob_bytes(file), media, &error))
		manifest_fail(&packer->manifest, entry->line, "\"%s\": %s", entry->value, error.message);
	blob_release(file);
}

static void read_video(ManifestSection *section, PlaybackRecord *play) {
	play->video = setting_switch(section, "video", true);
	play->paused_at_start = setting_switch(section, "paused", false);
	play->controller = setting_switch(section, "controller", false);
	play->direct_to_stage = setting_switch(section, "direct", false);
	play->preload = setting_switch(section, "preload", false);
	const ManifestEntry *rate = setting_find(section, "rate");
	if (rate && word_is_number(rate->value)) {
		play->rate = VIDEO_RATE_FIXED;
		play->frame_rate = (uint8_t)setting_number(section, "rate", 1, UINT8_MAX, 1);
	} else {
		play->rate = (VideoRate)setting_choice(section, "rate", pack_video_rates, VIDEO_RATE_SYNC);
	}
}

static void pack_film_loop(Packer *packer, PackMember *member, Buffer *media) {
	const int32_t limit = PACK_COORDINATE_LIMIT;
	ManifestSection *section = member->section;
	CastTable *owner = &document_cast(&packer->document, member->ref.cast)->table;
	for (size_t cast = 1; cast <= packer->document.casts.count; cast++)
		cast_table_add_link(owner, (int32_t)cast);
	PackScoreSettings settings = { .frames = 1, .owner = owner };
	/* All its other keys are lines of its score. */
	bool has_file = setting_find(section, "file");
	Rect given = has_file ? read_size(section, USUAL_MOVIE_SIZE) : (Rect){ 0 };
	Rect covered = pack_score(packer, section, settings, media);
	member->record.rect = has_file ? given : covered;
	if (!rect_equal(covered, rect_intersect(covered, (Rect){ -limit, -limit, limit, limit })))
		manifest_fail(&packer->manifest, section->line, "its sprites reach beyond %d pixels",
		              limit);
}

static void pack_playback(Packer *packer, PackMember *member, Buffer *media) {
	ManifestSection *section = member->section;
	PlaybackRecord *play = &member->record.playback;
	play->loops = setting_switch(section, "loop", play->loops);
	play->sound = setting_switch(section, "sound", play->sound);
	play->crop = setting_switch(section, "crop", play->crop);
	play->center = setting_switch(section, "center", play->center);
	if (member->record.type == MEMBER_FILM_LOOP) {
		pack_film_loop(packer, member, media);
		return;
	}
	setting_require(section, "link");
	member->record.rect = read_size(section, USUAL_MOVIE_SIZE);
	if (member->record.type == MEMBER_VIDEO)
		read_video(section, play);
	else
		play->scripts = setting_switch(section, "scripts", false);
}

static void pack_media(Packer *packer, PackMember *member, Buffer *media) {
	switch (member->record.type) {
	case MEMBER_BITMAP:
		pack_bitmap(packer, member, media);
		break;
	case MEMBER_PALETTE:
		clut_encode(member->palette, PALETTE_SIZE, media);
		break;
	case MEMBER_FIELD:
	case MEMBER_BUTTON:
		pack_field(packer, member, media);
		break;
	case MEMBER_SHAPE:
		pack_shape(packer, member);
		break;
	case MEMBER_SOUND:
	case MEMBER_PICTURE:
		if (!member->record.info.linked)
			pack_sound_or_picture(packer, member, media);
		break;
	case MEMBER_FILM_LOOP:
	case MEMBER_MOVIE:
	case MEMBER_VIDEO:
		pack_playback(packer, member, media);
		break;
	case MEMBER_TRANSITION: {
		const ManifestEntry *kind = setting_require(member->section, "kind");
		if (kind)
			member->record.transition = pack_transition(packer, member->section, kind->value);
		break;
	}
	default:
		break;
	}
}

/* A link is kept as a folder, with its last separator, and a name. */
static void read_link(Packer *packer, PackMember *member, Buffer *path) {
	const ManifestEntry *link = setting_find(member->section, "link");
	if (!link)
		return;
	manifest_encode(&packer->manifest, link->line, bytes_of_text(link->value),
	                config_script_encoding(&packer->document.config), path);
	size_t name = encoding_after_last(config_script_encoding(&packer->document.config),
	                                  buffer_bytes(path), ":/\\");
	MemberInfo *info = &member->record.info;
	info->linked = true;
	info->folder = bytes_slice(buffer_bytes(path), 0, name);
	info->file_name = bytes_slice(buffer_bytes(path), name, SIZE_MAX);
	pack_check_name(packer, link->line, "the link's folder", info->folder);
	pack_check_name(packer, link->line, "the link's file name", info->file_name);
}

static void build_member(Packer *packer, PackMember *member) {
	ManifestSection *section = member->section;
	MemberInfo *info = &member->record.info;
	Buffer name = { 0 }, link = { 0 }, source = { 0 }, media = { 0 };
	manifest_encode(&packer->manifest, section->line, bytes_of_text(member->name),
	                config_script_encoding(&packer->document.config), &name);
	info->name = buffer_bytes(&name);
	pack_check_name(packer, section->line, "the name", info->name);
	info->auto_hilite = setting_switch(section, "auto-hilite", false);
	info->purge_priority =
	    (uint8_t)setting_choice(section, "purge", pack_purge_priorities, info->purge_priority);
	if (member->record.type == MEMBER_SOUND)
		info->sound_loops = setting_switch(section, "loop", false);
	read_link(packer, member, &link);
	pack_script(packer, member, &source);
	bool is_placed = setting_find(section, "origin");
	pack_media(packer, member, &media);
	Rect *rect = &member->record.rect;
	Point origin = pack_origin(section, (Point){ 0 });
	if (is_placed)
		*rect = rect_at(origin.x, origin.y, rect_width(*rect), rect_height(*rect));
	Bytes contents = buffer_bytes(&media);
	if (member->record.type != PACK_RAW)
		document_set_member(document_cast(&packer->document, member->ref.cast), member->ref.number,
		                    &member->record, &contents);
	pack_raw_chunks(packer, member);
	setting_check_all_known(section);
	*info = (MemberInfo){ 0 };
	member->is_built = true;
	buffer_free(&media);
	buffer_free(&source);
	buffer_free(&link);
	buffer_free(&name);
}

/* Film loops come last, as they need the sizes of what they show. */
void pack_build_members(Packer *packer) {
	for (size_t i = 0; i < packer->members.count && !packer->manifest.failed; i++) {
		if (packer->members.items[i].record.type != MEMBER_FILM_LOOP)
			build_member(packer, &packer->members.items[i]);
	}
	for (size_t i = 0; i < packer->members.count && !packer->manifest.failed; i++) {
		if (!packer->members.items[i].is_built)
			build_member(packer, &packer->members.items[i]);
	}
}
