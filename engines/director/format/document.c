#include "engines/director/format/document.h"

#include <stdlib.h>

#include "engines/director/format/containers/container_write.h"
#include "engines/director/format/record_parts.h"
#include "engines/director/format/scripts/script_layout.h"
#include "engines/director/format/scripts/script_reader.h"
#include "engines/director/format/scripts/script_writer.h"

#define TAG_CAST_LIST FOURCC('M', 'C', 's', 'L')
#define TAG_LINKS FOURCC('c', 'c', 'l', ' ')
#define TAG_SLOTS FOURCC('C', 'A', 'S', '*')
#define TAG_MEMBER FOURCC('C', 'A', 'S', 't')

static void chunks_free(DocumentChunks *chunks) {
	for (size_t i = 0; i < chunks->count; i++)
		blob_release(chunks->items[i].contents);
	free(chunks->items);
	*chunks = (DocumentChunks){ 0 };
}

static void chunks_set(DocumentChunks *chunks, uint32_t tag, Bytes contents) {
	Blob *copy = blob_copy(contents);
	for (size_t i = 0; i < chunks->count; i++) {
		if (chunks->items[i].tag == tag) {
			blob_release(chunks->items[i].contents);
			chunks->items[i].contents = copy;
			return;
		}
	}
	ARRAY_PUSH(*chunks, (DocumentChunk){ tag, copy });
}

static DocumentChunks *member_slot(DocumentCast *cast, int32_t number) {
	while (cast->members.count < (size_t)number)
		ARRAY_PUSH(cast->members, (DocumentChunks){ 0 });
	return &cast->members.items[number - 1];
}

DocumentCast *document_add_cast(MovieDocument *document) {
	int32_t number = (int32_t)document->casts.count + 1;
	CastTable table = { .version = document->config.version,
		                .number = number,
		                .owner = (uint32_t)(CHUNK_OWNER_MOVIE + number - 1),
		                .first = 1 };
	ARRAY_PUSH(document->casts,
	           (DocumentCast){ .table = table, .scripts.names = name_table_new() });
	return document_cast(document, number);
}

MovieDocument document_new(const MovieConfig *config) {
	MovieDocument document = { .big_endian = config->platform == PLATFORM_MAC,
		                       .config = *config,
		                       .lists_casts =
		                           config->version >= 500 && !rect_is_empty(config->stage) };
	document_add_cast(&document);
	return document;
}

static void document_cast_free(DocumentCast *cast) {
	for (size_t i = 0; i < cast->members.count; i++)
		chunks_free(&cast->members.items[i]);
	free(cast->members.items);
	chunks_free(&cast->chunks);
	script_context_free(&cast->scripts);
	buffer_free(&cast->path);
	buffer_free(&cast->name);
}

void document_free(MovieDocument *document) {
	for (size_t i = 0; i < document->casts.count; i++)
		document_cast_free(&document->casts.items[i]);
	free(document->casts.items);
	chunks_free(&document->chunks);
	*document = (MovieDocument){ 0 };
}

static bool load_chunk(Container *container, ChunkId id, uint32_t tag, DocumentChunks *chunks,
                       Error *error) {
	Bytes contents;
	if (!container_read(container, id, tag, &contents, error))
		return false;
	ARRAY_PUSH(*chunks, (DocumentChunk){ tag, blob_copy(contents) });
	return true;
}

/* Chunks that hold the ids of others are made anew on writing. */
static bool load_owned(Container *container, uint32_t owner, DocumentChunks *chunks, Error *error) {
	size_t count;
	const ChunkKey *keys = container_owned(container, owner, &count);
	for (size_t i = 0; i < count; i++) {
		uint32_t tag = keys[i].tag;
		if (tag != TAG_SLOTS && tag != TAG_SCRIPT_CONTEXT && tag != TAG_CAST_LIST &&
		    tag != TAG_LINKS && !load_chunk(container, keys[i].id, tag, chunks, error))
			return false;
	}
	return true;
}

static bool load_members(Container *container, const CastTable *table, DocumentCast *cast,
                         Error *error) {
	for (int32_t number = table->first; number <= table->last; number++) {
		ChunkId id = cast_table_chunk(table, number);
		if (id == CHUNK_NONE)
			continue;
		DocumentChunks *member = member_slot(cast, number);
		if (!load_chunk(container, id, TAG_MEMBER, member, error) ||
		    !load_owned(container, id, member, error))
			return error_prefix(error, "member %d", number);
	}
	return true;
}

static bool load_cast(Container *container, const CastTable *table, DocumentCast *cast,
                      Error *error) {
	buffer_append(&cast->name, table->name);
	buffer_append(&cast->path, table->path);
	cast->table = *table;
	cast->table.name = cast->table.path = cast->table.slots = (Bytes){ 0 };
	if (table->path.size > 0)
		return true;
	ScriptContext *scripts = &cast->scripts;
	script_context_free(scripts);
	if (!script_context_read(container, cast->table.owner, cast->table.version, scripts, error))
		return false;
	if (scripts->damage.count > 0)
		return error_set(error, "%s", scripts->damage.items[0]);
	if (!scripts->names)
		scripts->names = name_table_new();
	return (cast->table.owner == CHUNK_OWNER_MOVIE ||
	        load_owned(container, cast->table.owner, &cast->chunks, error)) &&
	       load_members(container, table, cast, error);
}

static bool load(Container *container, MovieDocument *document, Error *error) {
	if (!config_read(container, &document->config, error))
		return false;
	if (!version_within(document->config.version, 400, 600))
		return error_set(error, "only Director 4 and 5 movies can be saved");
	CastList casts;
	if (!cast_list_read(container, &document->config, &casts, error))
		return false;
	document->lists_casts = container_find(container, TAG_CAST_LIST) != CHUNK_NONE;
	bool loaded = load_owned(container, CHUNK_OWNER_MOVIE, &document->chunks, error);
	for (size_t i = 0; loaded && i < casts.count; i++)
		loaded = load_cast(container, &casts.items[i], document_add_cast(document), error);
	free(casts.items);
	return loaded;
}

bool document_load(Container *container, MovieDocument *document, Error *error) {
	*document = (MovieDocument){ .big_endian = container_is_big_endian(container) };
	if (load(container, document, error))
		return true;
	document_free(document);
	return false;
}

void document_set_member(DocumentCast *cast, int32_t number, const MemberRecord *member,
                         const Bytes *media) {
	DocumentChunks *slot = member_slot(cast, number);
	if (media)
		chunks_free(slot);
	Buffer record = { 0 };
	if (member->type == MEMBER_BITMAP && cast->table.version >= 500)
		cast_table_add_link(&cast->table, member->bitmap.palette.cast);
	member_encode(member, &cast->table, &record);
	chunks_set(slot, TAG_MEMBER, buffer_bytes(&record));
	buffer_free(&record);
	if (media && member_media_tag(member->type))
		chunks_set(slot, member_media_tag(member->type), *media);
}

void document_set_member_chunk(DocumentCast *cast, int32_t number, uint32_t tag, Bytes contents) {
	chunks_set(member_slot(cast, number), tag, contents);
}

void document_erase_member(DocumentCast *cast, int32_t number) {
	chunks_free(member_slot(cast, number));
}

uint32_t document_add_script(DocumentCast *cast, ScriptRecord *script) {
	ARRAY_PUSH(cast->scripts.scripts, script_record_retain(script));
	return (uint32_t)cast->scripts.scripts.count;
}

void document_set_chunk(MovieDocument *document, uint32_t tag, Bytes contents) {
	chunks_set(&document->chunks, tag, contents);
}

void document_set_fonts(MovieDocument *document, int32_t cast, const FontRecord *fonts,
                        size_t count) {
	DocumentCast *user = document_cast(document, cast);
	Buffer chunk = { 0 };
	font_map_encode(fonts, count, &chunk);
	chunks_set(user->table.owner == CHUNK_OWNER_MOVIE ? &document->chunks : &user->chunks,
	           FOURCC('F', 'm', 'a', 'p'), buffer_bytes(&chunk));
	buffer_free(&chunk);
}

typedef struct {
	const MovieDocument *document;
	ContainerPlan plan;
	ScriptChunks scripts;
	ARRAY(Blob *) made; /* What the plan borrows besides. */
	CastList casts;
} Writing;

static void plan_made(Writing *w, uint32_t tag, uint32_t owner, Buffer *contents) {
	Blob *made = blob_from_buffer(contents);
	ARRAY_PUSH(w->made, made);
	container_plan_add(&w->plan, tag, owner, blob_bytes(made));
}

static bool is_owner(const MovieDocument *document, ChunkId id) {
	for (size_t i = 0; i < document->casts.count; i++) {
		if (document->casts.items[i].table.owner == id)
			return true;
	}
	return id == CHUNK_OWNER_MOVIE;
}

static ChunkId plan_member(Writing *w, const DocumentChunks *member) {
	/* A member with the id of the movie or of a cast would own its chunks. */
	while (member->count > 0 && is_owner(w->document, container_plan_next_id(&w->plan)))
		container_plan_add(&w->plan, FOURCC('j', 'u', 'n', 'k'), CHUNK_NONE, (Bytes){ 0 });
	ChunkId owner = CHUNK_NONE;
	for (size_t i = 0; i < member->count; i++) {
		const DocumentChunk *chunk = &member->items[i];
		ChunkId id = container_plan_add(&w->plan, chunk->tag, owner, blob_bytes(chunk->contents));
		if (i == 0)
			owner = id;
	}
	return owner;
}

/* The slots run from the first member to the last. */
static void plan_members(Writing *w, const DocumentCast *cast, CastTable *table) {
	const DocumentChunks *members = cast->members.items;
	size_t first = 0, end = cast->members.count;
	while (end > 0 && members[end - 1].count == 0)
		end--;
	while (first < end && members[first].count == 0)
		first++;
	table->first = (int32_t)first + 1;
	table->last = (int32_t)end;
	Buffer slots = { 0 };
	Writer slot_writer = record_writer(&slots);
	for (size_t i = first; i < end; i++)
		writer_u32(&slot_writer, plan_member(w, &members[i]));
	plan_made(w, TAG_SLOTS, cast->table.owner, &slots);
}

static bool plan_scripts(Writing *w, const DocumentCast *cast, Error *error) {
	size_t first = w->scripts.count;
	if (cast->scripts.scripts.count > 0 &&
	    !script_context_write(&cast->scripts, cast->table.version, container_plan_next_id(&w->plan),
	                          &w->scripts, error))
		return false;
	for (size_t i = first; i < w->scripts.count; i++)
		container_plan_add(&w->plan, w->scripts.items[i].tag,
		                   i == first ? cast->table.owner : CHUNK_NONE,
		                   buffer_bytes(&w->scripts.items[i].contents));
	return true;
}

static bool plan_cast(Writing *w, const DocumentCast *cast, Error *error) {
	CastTable table = cast->table;
	table.name = buffer_bytes(&cast->name);
	table.path = buffer_bytes(&cast->path);
	if (cast->path.size == 0) {
		if (!plan_scripts(w, cast, error))
			return false;
		plan_members(w, cast, &table);
	}
	for (size_t i = 0; i < cast->chunks.count; i++)
		container_plan_add(&w->plan, cast->chunks.items[i].tag, cast->table.owner,
		                   blob_bytes(cast->chunks.items[i].contents));
	ARRAY_PUSH(w->casts, table);
	return true;
}

static void plan_links(Writing *w) {
	for (size_t i = 0; i < w->casts.count; i++) {
		const CastTable *table = &w->casts.items[i];
		if (table->link_count == 0 || table->path.size > 0)
			continue;
		Buffer links = { 0 };
		cast_links_encode(table, &w->casts, &links);
		plan_made(w, TAG_LINKS, table->owner, &links);
	}
}

static void plan_movie_chunks(Writing *w) {
	const DocumentChunks *chunks = &w->document->chunks;
	MovieConfig config = w->document->config;
	Bytes original = { 0 };
	for (size_t i = 0; i < chunks->count; i++) {
		Bytes contents = blob_bytes(chunks->items[i].contents);
		if (chunks->items[i].tag == config_tag(config.version))
			original = contents;
		else
			container_plan_add(&w->plan, chunks->items[i].tag, CHUNK_OWNER_MOVIE, contents);
	}
	Buffer list = { 0 }, settings = { 0 };
	if (w->document->lists_casts) {
		cast_list_encode(&w->casts, &list);
		plan_made(w, TAG_CAST_LIST, CHUNK_OWNER_MOVIE, &list);
	} else if (w->casts.count > 0) {
		config.first_member = w->casts.items[0].first;
		config.last_member = w->casts.items[0].last;
	}
	config_encode(&config, original, &settings);
	plan_made(w, config_tag(config.version), CHUNK_OWNER_MOVIE, &settings);
}

bool document_write(const MovieDocument *document, Buffer *out, Error *error) {
	Writing w = { .document = document };
	bool written = true;
	for (size_t i = 0; written && i < document->casts.count; i++)
		written = plan_cast(&w, &document->casts.items[i], error);
	if (written) {
		plan_links(&w);
		plan_movie_chunks(&w);
	}
	written = written && container_write(&w.plan, document->big_endian, out, error);
	for (size_t i = 0; i < w.made.count; i++)
		blob_release(w.made.items[i]);
	free(w.made.items);
	free(w.casts.items);
	script_chunks_free(&w.scripts);
	free(w.plan.items);
	return written;
}
