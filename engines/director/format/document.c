#include "engines/director/format/document.h"

#include <stdlib.h>

#include "engines/director/format/container_write.h"
#include "engines/director/format/record_parts.h"
#include "engines/director/format/script_layout.h"
#include "engines/director/format/script_reader.h"
#include "engines/director/format/script_writer.h"

#define TAG_CONFIG FOURCC('V', 'W', 'C', 'F')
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

static DocumentChunks *member_slot(MovieDocument *document, int32_t number) {
	while (document->members.count < (size_t)number)
		ARRAY_PUSH(document->members, (DocumentChunks){ 0 });
	return &document->members.items[number - 1];
}

MovieDocument document_new(const MovieConfig *config) {
	return (MovieDocument){ .big_endian = config->platform == PLATFORM_MAC,
		                    .config = *config,
		                    .scripts.names = name_table_new() };
}

void document_free(MovieDocument *document) {
	for (size_t i = 0; i < document->members.count; i++)
		chunks_free(&document->members.items[i]);
	free(document->members.items);
	chunks_free(&document->chunks);
	script_context_free(&document->scripts);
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
		if (tag != TAG_SLOTS && tag != TAG_SCRIPT_CONTEXT &&
		    !load_chunk(container, keys[i].id, tag, chunks, error))
			return false;
	}
	return true;
}

static bool load_members(Container *container, MovieDocument *document, Error *error) {
	CastList casts;
	if (!cast_list_read(container, &document->config, &casts, error))
		return false;
	const CastTable cast = casts.items[0];
	free(casts.items);
	for (int32_t number = cast.first; number <= cast.last; number++) {
		ChunkId id = cast_table_chunk(&cast, number);
		if (id == CHUNK_NONE)
			continue;
		DocumentChunks *member = member_slot(document, number);
		if (!load_chunk(container, id, TAG_MEMBER, member, error) ||
		    !load_owned(container, id, member, error))
			return error_prefix(error, "member %d", number);
	}
	return true;
}

static bool load(Container *container, MovieDocument *document, Error *error) {
	ScriptContext *scripts = &document->scripts;
	if (!config_read(container, &document->config, error))
		return false;
	if (document->config.version >= 500)
		return error_set(error, "only Director 4 movies can be written");
	if (!script_context_read(container, CHUNK_OWNER_MOVIE, document->config.version, scripts,
	                         error))
		return false;
	if (scripts->damage.count > 0)
		return error_set(error, "%s", scripts->damage.items[0]);
	if (!scripts->names)
		scripts->names = name_table_new();
	return load_owned(container, CHUNK_OWNER_MOVIE, &document->chunks, error) &&
	       load_members(container, document, error);
}

bool document_load(Container *container, MovieDocument *document, Error *error) {
	*document = (MovieDocument){ .big_endian = container_is_big_endian(container) };
	if (load(container, document, error))
		return true;
	document_free(document);
	return false;
}

void document_set_member(MovieDocument *document, int32_t number, const MemberRecord *member,
                         const Bytes *media) {
	DocumentChunks *slot = member_slot(document, number);
	if (media)
		chunks_free(slot);
	Buffer record = { 0 };
	member_encode(member, &record);
	chunks_set(slot, TAG_MEMBER, buffer_bytes(&record));
	buffer_free(&record);
	if (media && member_media_tag(member->type))
		chunks_set(slot, member_media_tag(member->type), *media);
}

void document_erase_member(MovieDocument *document, int32_t number) {
	chunks_free(member_slot(document, number));
}

void document_copy_member(MovieDocument *document, int32_t from, int32_t to) {
	const DocumentChunks source = *member_slot(document, from);
	DocumentChunks copy = { 0 };
	for (size_t i = 0; i < source.count; i++)
		ARRAY_PUSH(copy,
		           (DocumentChunk){ source.items[i].tag, blob_retain(source.items[i].contents) });
	document_erase_member(document, to);
	*member_slot(document, to) = copy;
}

uint32_t document_add_script(MovieDocument *document, ScriptRecord *script) {
	ARRAY_PUSH(document->scripts.scripts, script_record_retain(script));
	return (uint32_t)document->scripts.scripts.count;
}

void document_set_chunk(MovieDocument *document, uint32_t tag, Bytes contents) {
	chunks_set(&document->chunks, tag, contents);
}

static ChunkId plan_member(ContainerPlan *plan, const DocumentChunks *member) {
	/* A member with the movie's id would own the movie's chunks. */
	if (member->count > 0 && container_plan_next_id(plan) == CHUNK_OWNER_MOVIE)
		container_plan_add(plan, FOURCC('j', 'u', 'n', 'k'), CHUNK_NONE, (Bytes){ 0 });
	ChunkId owner = CHUNK_NONE;
	for (size_t i = 0; i < member->count; i++) {
		const DocumentChunk *chunk = &member->items[i];
		ChunkId id = container_plan_add(plan, chunk->tag, owner, blob_bytes(chunk->contents));
		if (i == 0)
			owner = id;
	}
	return owner;
}

/* The slots run from the first member to the last. */
static void plan_members(ContainerPlan *plan, const MovieDocument *document, MovieConfig *config,
                         Buffer *slots) {
	const DocumentChunks *members = document->members.items;
	size_t first = 0, end = document->members.count;
	while (end > 0 && members[end - 1].count == 0)
		end--;
	while (first < end && members[first].count == 0)
		first++;
	config->first_member = (int32_t)first + 1;
	config->last_member = (int32_t)end;
	Writer w = record_writer(slots);
	for (size_t i = first; i < end; i++)
		writer_u32(&w, plan_member(plan, &members[i]));
	container_plan_add(plan, TAG_SLOTS, CHUNK_OWNER_MOVIE, buffer_bytes(slots));
}

static void plan_movie_chunks(ContainerPlan *plan, const DocumentChunks *chunks,
                              const MovieConfig *config, Buffer *settings) {
	Bytes original = { 0 };
	for (size_t i = 0; i < chunks->count; i++) {
		Bytes contents = blob_bytes(chunks->items[i].contents);
		if (chunks->items[i].tag == TAG_CONFIG)
			original = contents;
		else
			container_plan_add(plan, chunks->items[i].tag, CHUNK_OWNER_MOVIE, contents);
	}
	config_encode(config, original, settings);
	container_plan_add(plan, TAG_CONFIG, CHUNK_OWNER_MOVIE, buffer_bytes(settings));
}

bool document_write(const MovieDocument *document, Buffer *out, Error *error) {
	ContainerPlan plan = { 0 };
	ScriptChunks scripts = { 0 };
	bool written =
	    document->scripts.scripts.count == 0 ||
	    script_context_write(&document->scripts, container_plan_next_id(&plan), &scripts, error);
	for (size_t i = 0; i < scripts.count; i++)
		container_plan_add(&plan, scripts.items[i].tag, i == 0 ? CHUNK_OWNER_MOVIE : CHUNK_NONE,
		                   buffer_bytes(&scripts.items[i].contents));
	MovieConfig config = document->config;
	Buffer slots = { 0 }, settings = { 0 };
	plan_members(&plan, document, &config, &slots);
	plan_movie_chunks(&plan, &document->chunks, &config, &settings);
	written = written && container_write(&plan, document->big_endian, out, error);
	buffer_free(&settings);
	buffer_free(&slots);
	script_chunks_free(&scripts);
	free(plan.items);
	return written;
}
