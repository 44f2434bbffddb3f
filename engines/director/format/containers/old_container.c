/* Presents a movie of Director 2 or 3 as the chunks of Director 4, so that one set of readers
 * serves both. Media is borrowed as it is; the cast's records and the score are laid out anew.
 * Scripts, which were no members yet, become members above OLD_MEMBER_LIMIT.
 *
 * The movie's own resources share an id, and a member's have that id plus its number. */
#include <stdlib.h>

#include "common/text_match.h"
#include "engines/director/format/containers/container_map.h"
#include "engines/director/format/containers/riff_resources.h"
#include "engines/director/format/members/member.h"
#include "engines/director/format/members/member_layout.h"
#include "engines/director/format/members/sound.h"
#include "engines/director/format/members/styled_text.h"
#include "engines/director/format/record_parts.h"
#include "engines/director/format/score/old_score.h"
#include "engines/director/format/scripts/script_text.h"

#define TAG_CONFIG FOURCC('V', 'W', 'C', 'F')
#define TAG_FILE_INFO FOURCC('V', 'W', 'F', 'I')
#define TAG_SCORE FOURCC('V', 'W', 'S', 'C')
#define TAG_DIB FOURCC('D', 'I', 'B', ' ')

enum { MOVIE_SCRIPT_NUMBER = OLD_MEMBER_LIMIT + OLD_SCORE_SCRIPT_LIMIT + 1 };
enum { SHAPE_COLORS_AT = 14, COLOR_BIAS = 0x80, BUTTON_KIND_AT = 31, LONGEST_DETAILS = 32 };

typedef struct {
	Container *container;
	const ResourceFork *fork;
	int32_t movie_id, cast_id;
	Bytes records[OLD_MEMBER_LIMIT + 1]; /* By member number. */
	size_t allowance; /* Resources may overlap, so the file's size bounds the work only by this. */
	OldScoreContext score;
	ARRAY(Chunk) chunks;
	ARRAY(ChunkId) slots; /* By member number. */
	int32_t next_macros_number;
} Import;

static ChunkId add_chunk(Import *import, uint32_t tag, uint32_t owner, Bytes contents) {
	/* A member with the movie's id would own the movie's chunks. */
	if (import->chunks.count == CHUNK_NONE || import->chunks.count == CHUNK_OWNER_MOVIE)
		ARRAY_PUSH(import->chunks, (Chunk){ 0 });
	ChunkId id = (ChunkId)import->chunks.count;
	ARRAY_PUSH(import->chunks, (Chunk){ .tag = tag, .owned = true, .stored = contents });
	ARRAY_PUSH(import->container->keys, (ChunkKey){ owner, tag, id });
	return id;
}

static ChunkId add_made_chunk(Import *import, uint32_t tag, uint32_t owner, Buffer *contents) {
	Blob *made = blob_from_buffer(contents);
	ChunkId id = add_chunk(import, tag, owner, blob_bytes(made));
	import->chunks.items[id].inflated = made;
	return id;
}

static Bytes afford(Import *import, Bytes contents) {
	if (contents.size > import->allowance)
		return (Bytes){ 0 };
	import->allowance -= contents.size;
	return contents;
}

static const Resource *movie_resource(const Import *import, uint32_t type) {
	size_t movies;
	resource_fork_list(import->fork, TAG_CONFIG, &movies);
	const Resource *own = resource_fork_find(import->fork, type, import->movie_id);
	return own || movies > 1 ? own : resource_fork_first(import->fork, type);
}

static Bytes contents_of(const Resource *resource) {
	return resource ? resource->contents : (Bytes){ 0 };
}

typedef struct {
	uint32_t flags;
	Bytes script, name, folder, file_name;
} OldInfo;

static OldInfo read_info(Bytes bytes) {
	ItemList list;
	if (!item_list_read(bytes, &list))
		return (OldInfo){ 0 };
	Reader header = reader_big_endian(bytes_slice(list.header, INFO_FLAGS_AT, SIZE_MAX));
	return (OldInfo){ reader_u32(&header) & INFO_AUTO_HILITE,
		              item_list_get(&list, INFO_SCRIPT_TEXT), item_list_text(&list, INFO_NAME),
		              item_list_text(&list, INFO_FOLDER), item_list_text(&list, INFO_FILE_NAME) };
}

/* `info` may be NULL. A script's id is its member's number. */
static ChunkId add_record(Import *import, int32_t number, Bytes details, const OldInfo *info) {
	Buffer record = { 0 };
	Writer w = record_writer(&record);
	writer_u16(&w, (uint16_t)details.size);
	writer_u32(&w, 0);
	buffer_append(&record, details);
	size_t info_at = record.size;
	if (info) {
		const ListItem items[] = { [INFO_SCRIPT_TEXT] = { afford(import, info->script), false },
			                       [INFO_NAME] = { info->name, true },
			                       [INFO_FOLDER] = { info->folder, true },
			                       [INFO_FILE_NAME] = { info->file_name, true } };
		item_list_write(&w, info->flags, info->script.size > 0 ? (uint32_t)number : 0, items,
		                COUNT_OF(items));
	}
	writer_patch(&w, sizeof(uint16_t), record.size - info_at, sizeof(uint32_t));
	while (import->slots.count <= (size_t)number)
		ARRAY_PUSH(import->slots, CHUNK_NONE);
	import->slots.items[number] =
	    add_made_chunk(import, FOURCC('C', 'A', 'S', 't'), CHUNK_NONE, &record);
	return import->slots.items[number];
}

/* Frees the name. */
static void add_script(Import *import, int32_t number, ScriptMemberType type, Bytes text,
                       char *name) {
	const uint8_t details[] = { MEMBER_SCRIPT, 0, 0, (uint8_t)type };
	if (text.size > 0)
		add_record(import, number, (Bytes){ details, sizeof details },
		           &(OldInfo){ .script = text, .name = bytes_of_text(name) });
	free(name);
}

/* A text that starts with a comment may define macros and factories. */
static void add_macros(Import *import, int32_t number, Bytes media) {
	StyledTextRecord record;
	Error ignored; /* It is reported when the field is shown. */
	if (!styled_text_decode(afford(import, media), &record, &ignored))
		return;
	Bytes text = record.text;
	free(record.runs.items);
	if (bytes_start_with(text, "--") &&
	    script_text_find_line(text, 0, "macro factory on") < text.size)
		add_script(import, import->next_macros_number++, SCRIPT_TYPE_MOVIE, text,
		           memory_format("Macros of cast %d", number));
}

/* There was no switch for it yet: a sound loops if it has loop points. */
static bool sound_loops(Bytes media) {
	SoundRecord sound;
	Error ignored; /* It is reported when the sound is played. */
	return sound_decode(media, &sound, &ignored) && sound.has_loop;
}

/* A damaged film loop is left without media, which is reported when it is shown. */
static void add_media(Import *import, ChunkId member, const Resource *media) {
	Buffer frames = { 0 };
	Error ignored;
	if (media->type != member_media_tag(MEMBER_FILM_LOOP))
		add_chunk(import, media->type, member, media->contents);
	else if (old_score_convert(afford(import, media->contents), &import->score, &frames, &ignored))
		add_made_chunk(import, media->type, member, &frames);
}

static const Resource *find_media(const Import *import, MemberType type, int32_t id) {
	const Resource *media = resource_fork_find(import->fork, member_media_tag(type), id);
	return media || type != MEMBER_BITMAP ? media : resource_fork_find(import->fork, TAG_DIB, id);
}

/* Early records stop short of the fields that came later, which are left at zero. Only a picture's
 * length has a meaning. */
static Bytes convert_details(Bytes stored, ButtonKind shown_as, uint8_t details[UINT8_MAX]) {
	memcpy(details, stored.data, stored.size);
	if (details[0] == MEMBER_SHAPE) {
		details[SHAPE_COLORS_AT] ^= COLOR_BIAS;
		details[SHAPE_COLORS_AT + 1] ^= COLOR_BIAS;
	} else if (details[0] == MEMBER_FIELD && shown_as != 0) {
		details[0] = MEMBER_BUTTON;
		details[BUTTON_KIND_AT] = (uint8_t)shown_as;
	}
	return (Bytes){ details, details[0] == MEMBER_BITMAP ? stored.size : LONGEST_DETAILS };
}

static void add_member(Import *import, int32_t number, int16_t id, Bytes stored) {
	uint8_t details[UINT8_MAX] = { 0 };
	Bytes record = convert_details(stored, import->score.shown_as[number], details);
	MemberType type = details[0] < MEMBER_TYPE_COUNT ? details[0] : MEMBER_EMPTY;
	const Resource *media = find_media(import, type, id);
	const Resource *described = resource_fork_find(import->fork, FOURCC('V', 'W', 'C', 'I'), id);
	OldInfo info = read_info(contents_of(described));
	if (info.file_name.size > 0 && contents_of(media).size == 0)
		info.flags |= INFO_LINKED;
	if (type == MEMBER_SOUND && !sound_loops(contents_of(media)))
		info.flags |= INFO_PLAYS_ONCE;
	if (type == MEMBER_SOUND && media && info.name.size == 0)
		info.name = media->name;
	ChunkId member =
	    add_record(import, number, record, described || type != MEMBER_BITMAP ? &info : NULL);
	if (media)
		add_media(import, member, media);
	if (type == MEMBER_FIELD)
		add_macros(import, number, contents_of(media));
}

/* 'VWCR' is each member's record after a byte for its size. */
static void list_members(Import *import, int32_t first) {
	const Resource *cast = movie_resource(import, FOURCC('V', 'W', 'C', 'R'));
	Reader r = reader_big_endian(contents_of(cast));
	import->cast_id = cast ? cast->id : 0;
	for (int32_t number = first; number <= OLD_MEMBER_LIMIT && reader_left(&r) > 0; number++) {
		Bytes stored = import->records[number] = reader_pascal(&r);
		import->score.is_text[number] = stored.size > 0 && stored.data[0] == MEMBER_FIELD;
	}
}

static void add_cast(Import *import, int32_t first) {
	for (int32_t number = first; number <= OLD_MEMBER_LIMIT; number++) {
		if (import->records[number].size > 0)
			add_member(import, number, (int16_t)(import->cast_id + number),
			           import->records[number]);
	}
	for (int32_t number = 1; number <= OLD_SCORE_SCRIPT_LIMIT; number++)
		add_script(import, OLD_MEMBER_LIMIT + number, SCRIPT_TYPE_SCORE,
		           import->score.scripts[number], memory_format("Score script %d", number));
	add_script(import, MOVIE_SCRIPT_NUMBER, SCRIPT_TYPE_MOVIE,
	           read_info(contents_of(movie_resource(import, TAG_FILE_INFO))).script,
	           memory_copy_text("Movie script"));
	Buffer slots = { 0 };
	Writer w = record_writer(&slots);
	for (size_t number = (size_t)first; number < import->slots.count; number++)
		writer_u32(&w, import->slots.items[number]);
	add_made_chunk(import, FOURCC('C', 'A', 'S', '*'), CHUNK_OWNER_MOVIE, &slots);
}

static bool import_movie(Import *import, Error *error) {
	static const uint32_t unchanged[] = { TAG_CONFIG, TAG_FILE_INFO, FOURCC('V', 'W', 'L', 'B'),
		                                  FOURCC('V', 'W', 'F', 'M'), FOURCC('V', 'W', 'T', 'L') };
	for (size_t i = 0; i < COUNT_OF(unchanged); i++) {
		const Resource *resource = movie_resource(import, unchanged[i]);
		if (resource)
			add_chunk(import, unchanged[i], CHUNK_OWNER_MOVIE, resource->contents);
	}
	MovieConfig config;
	if (!config_decode_old(contents_of(movie_resource(import, TAG_CONFIG)), import->score.platform,
	                       &config, error))
		return false;
	import->score.version = config.version;
	old_score_read_scripts(contents_of(movie_resource(import, FOURCC('V', 'W', 'A', 'C'))),
	                       &import->score);
	list_members(import, config.first_member);
	Buffer score = { 0 };
	if (!old_score_convert(contents_of(movie_resource(import, TAG_SCORE)), &import->score, &score,
	                       error))
		return false;
	add_made_chunk(import, TAG_SCORE, CHUNK_OWNER_MOVIE, &score);
	add_cast(import, config.first_member);
	return true;
}

bool old_container_recognise(Bytes file, size_t offset) {
	return riff_resources_recognise(bytes_slice(file, offset, SIZE_MAX)) ||
	       resource_fork_has_type(file, TAG_CONFIG);
}

static const Resource *config_at(const ResourceFork *fork, size_t offset) {
	size_t count;
	const Resource *configs = resource_fork_list(fork, TAG_CONFIG, &count);
	for (size_t i = 0; i < count; i++) {
		if (configs[i].contents.data == fork->file->data + offset)
			return &configs[i];
	}
	return configs;
}

bool old_container_read(Container *container, size_t offset, Error *error) {
	Blob *file = container->file;
	bool windows = riff_resources_recognise(bytes_slice(blob_bytes(file), offset, SIZE_MAX));
	ResourceFork fork;
	if (windows ? !riff_resources_open(file, offset, &fork, error)
	            : !resource_fork_open(file, &fork, error))
		return false;
	const Resource *config = config_at(&fork, offset);
	Import import = { .container = container,
		              .fork = &fork,
		              .movie_id = config ? config->id : 0,
		              .allowance = 2 * file->size, /* A macro's text is counted twice. */
		              .score.platform = windows ? PLATFORM_WINDOWS : PLATFORM_MAC,
		              .next_macros_number = MOVIE_SCRIPT_NUMBER + 1 };
	bool read = import_movie(&import, error);
	container->is_old = true;
	container->big_endian = !windows;
	container->chunks = import.chunks.items;
	container->chunk_count = import.chunks.count;
	container_sort_keys(container);
	free(import.slots.items);
	resource_fork_free(&fork);
	return read;
}
