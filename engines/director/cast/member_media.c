/* Decoding a member's pixels, text and frames. */
#include <stdlib.h>

#include "engines/director/cast/bitmap_member.h"
#include "engines/director/cast/member_kind.h"
#include "engines/director/cast/member_weight.h"
#include "engines/director/cast/picture_member.h"
#include "engines/director/format/members/bitmap.h"
#include "engines/director/gfx/matte.h"

/* A Mac file may have its picture in its other fork, as startup screens and clippings did. */
static void take_picture_resource(Member *member, const char *path) {
	ResourceFork fork;
	locator_read_resources(member->cast->environment->locator, path, &fork);
	const Resource *picture = resource_fork_first(&fork, member_media_tag(MEMBER_PICTURE));
	if (picture) {
		blob_release(member->media);
		member->media = resource_fork_blob(&fork, picture);
	}
	resource_fork_free(&fork);
}

char *member_find_linked_file(const Member *member, Error *error) {
	const CastEnvironment *environment = member->cast->environment;
	char *spelling =
	    encoding_to_utf8(environment->vm->profile.encoding, buffer_bytes(&member->file_name));
	char *folder = path_folder(member->cast->path);
	char *path = locator_find(environment->locator, &(SearchFrom){ .folder = folder }, spelling,
	                          WANTED_FILE);
	if (!path)
		error_set(error, "its file \"%s\" is missing", spelling);
	free(folder);
	free(spelling);
	return path;
}

bool member_read_linked_file(Member *member, Error *error) {
	char *path = member_find_linked_file(member, error);
	if (path)
		member->media = locator_read(member->cast->environment->locator, path, error);
	if (path && (member_is(member, MEMBER_BITMAP) || member_is(member, MEMBER_PICTURE)) &&
	    !picture_file_is_readable(blob_bytes(member->media)))
		take_picture_resource(member, path);
	free(path);
	return member->media != NULL;
}

bool member_read_chunk(const Member *member, uint32_t tag, Bytes *chunk, Error *error) {
	return container_read_owned(member->cast->container, member->record.chunk, tag, chunk, error);
}

bool member_load_xtra_media(Member *member, Error *error) {
	if (member->record.info.linked)
		return member_read_linked_file(member, error);
	Bytes media;
	if (!member_read_chunk(member, FOURCC('X', 'M', 'E', 'D'), &media, error))
		return false;
	member->media = media.size > 0 ? blob_copy(media) : NULL;
	return true;
}

static bool decode_text(Member *member, Bytes media, Error *error) {
	StyledTextRecord record;
	if (!styled_text_decode(media, &record, error))
		return false;
	const LingoProfile *profile = &member->cast->environment->vm->profile;
	field_text_from_record(&member->text, &record, cast_fonts(member->cast), profile->platform,
	                       profile->encoding);
	free(record.runs.items);
	return true;
}

static bool load_media(Member *member, Error *error) {
	const MemberRecord *record = &member->record;
	Console *console = member->cast->environment->vm->console;
	if (member->kind)
		return !member->kind->load || member->kind->load(member, error);
	switch (record->type) {
	case MEMBER_EMPTY:
	case MEMBER_SHAPE:
	case MEMBER_MOVIE:
	case MEMBER_SCRIPT:
	case MEMBER_TRANSITION:
	case MEMBER_VIDEO: /* The player opens its file. */
		return true;
	case MEMBER_BITMAP:
		return (!record->info.linked || member_read_linked_file(member, error)) &&
		       bitmap_member_load(member, error);
	case MEMBER_FIELD:
	case MEMBER_BUTTON:
	case MEMBER_PALETTE:
	case MEMBER_FILM_LOOP:
		break;
	default:
		console->unsupported(console, "member", member_type_name(record->type));
		return true;
	}
	Bytes media;
	if (!member_read_media(member->cast->container, record, &media, error))
		return false;
	if (member_has_text(member))
		return decode_text(member, media, error);
	member->media = blob_copy(media);
	return true;
}

/* Decoding a bitmap brings its record into line with its pixels, so it starts again from the
 * file's. Any damage was reported the first time. */
static void load_again(Member *member) {
	const Cast *cast = member->cast;
	Error ignored;
	if (member_is(member, MEMBER_BITMAP))
		member_read(cast->container, &cast->table, member->number, &member->record, &ignored);
	member->cache.was_unloaded = false;
	load_media(member, &ignored);
}

/* For media from the movie's file that stays for as long as its cast does. */
static bool load_to_keep(Member *member, Error *error) {
	MemberCache *cache = &member->cast->environment->members;
	if (cache->kept_size > MEMBER_KEPT_LIMIT) {
		if (member->kind && member->kind->create)
			member->kind->create(member);
		return error_set(error, "it is left out, as those before it take more than %d MiB",
		                 MEMBER_KEPT_LIMIT >> 20);
	}
	bool loaded = load_media(member, error);
	member->cache.kept_size = member_media_weight(member);
	cache->kept_size += member->cache.kept_size;
	return loaded;
}

void member_load_regardless(Member *member) {
	member_cache_use(member);
	if (member->loaded)
		return;
	member->loaded = true;
	bool is_kept = member->revision == 0 && !member_cache_reloads(member);
	Error error;
	if (member->cache.was_unloaded) {
		load_again(member);
	} else if (!(is_kept ? load_to_keep : load_media)(member, &error)) {
		member_warn(member, &error);
		if (member_has_text(member))
			field_text_init(&member->text);
	}
}

void member_load(Member *member) {
	member_cache_use(member);
	if (!member->loaded && (!member_cache_reloads(member) || member_cache_make_room(member)))
		member_load_regardless(member);
}

void member_unload(Member *member) {
	if (member->kind) {
		if (member->kind->free)
			member->kind->free(member);
		memset(member->data, 0, member->kind->size);
	}
	surface_free(&member->pixels);
	blob_release(member->media);
	member->media = NULL;
	member->loaded = false;
	member->cache.was_unloaded = true;
}

void member_link(Member *member, Bytes file_name) {
	member_edit(member);
	member->file_name.size = 0;
	buffer_append(&member->file_name, file_name);
	if (member_has_text(member))
		return;
	member->record.info.linked = true;
	blob_release(member->media);
	member->media = NULL;
	member->loaded = !member_is(member, MEMBER_SOUND) && !member_is(member, MEMBER_BITMAP) &&
	                 !member_is(member, MEMBER_PICTURE);
	member_load(member);
}

static bool load_as(Member *member, MemberType type) {
	if (!member_is(member, type))
		return false;
	member_load(member);
	return type == MEMBER_BITMAP ? !rect_is_empty(surface_bounds(&member->pixels))
	                             : member->media != NULL;
}

const Surface *member_pixels(Member *member) {
	return load_as(member, MEMBER_BITMAP) ? &member->pixels : NULL;
}

const Surface *member_matte(Member *member) {
	if (!load_as(member, MEMBER_BITMAP))
		return NULL;
	if (!member->cache.matte.pixels)
		member->cache.matte = matte_new(&member->pixels);
	return &member->cache.matte;
}

bool member_palette(Member *member, Palette *palette) {
	return load_as(member, MEMBER_PALETTE) && clut_decode(blob_bytes(member->media), palette) > 0;
}

const ScoreRecord *member_film_loop(Member *member) {
	if (!load_as(member, MEMBER_FILM_LOOP))
		return NULL;
	if (!member->cache.loop) {
		member->cache.loop = memory_new(1, sizeof(ScoreRecord));
		Error error;
		if (!score_record_decode(blob_bytes(member->media), member->cast->config.version,
		                         &member->cast->table, member->cache.loop, &error))
			member_warn(member, &error);
	}
	return member->cache.loop->frame_count > 0 ? member->cache.loop : NULL;
}
