/* The list of targets, and the layout of their inputs. */
#include <stdlib.h>

#include "engines/director/format/containers/movie_file.h"
#include "test/fuzz/fuzz.h"

static const FuzzTarget *const targets[] = {
	&fuzz_container, &fuzz_projector, &fuzz_movie,     &fuzz_cast,       &fuzz_score,
	&fuzz_bitmap,    &fuzz_text,      &fuzz_font,      &fuzz_sound,      &fuzz_bytecode,
	&fuzz_lingo,     &fuzz_state,     &fuzz_page,      &fuzz_recording,  &fuzz_manifest,
	&fuzz_editor,    &fuzz_disc,      &fuzz_detection, &fuzz_state_file, &fuzz_notation,
};

static const char PART_MARK[] = "\xfePART";
static const Version versions[] = { 404, 500, 600, 700, 800, 850, 1000, 1150 };

const FuzzTarget *fuzz_target(size_t index) {
	return index < COUNT_OF(targets) ? targets[index] : NULL;
}

const FuzzTarget *fuzz_target_named(const char *name) {
	for (size_t i = 0; i < COUNT_OF(targets); i++) {
		if (strcmp(targets[i]->name, name) == 0)
			return targets[i];
	}
	return NULL;
}

void fuzz_sow(const FuzzTarget *target, const char *name, Blob *file, Seeds *seeds) {
	Error error;
	Sample sample = { name, blob_bytes(file), .container = movie_file_open(file, &error) };
	if (sample.container &&
	    !(config_read(sample.container, &sample.config, &error) &&
	      cast_list_read(sample.container, &sample.config, &sample.casts, &error))) {
		container_release(sample.container);
		sample.container = NULL;
	}
	target->sow(&sample, seeds);
	container_release(sample.container);
	free(sample.casts.items);
}

void seeds_free(Seeds *seeds) {
	for (size_t i = 0; i < seeds->count; i++)
		buffer_free(&seeds->items[i]);
	free(seeds->items);
	*seeds = (Seeds){ 0 };
}

Bytes fuzz_take_part(Bytes *input) {
	Bytes mark = bytes_of_text(PART_MARK);
	size_t size = 0;
	while (size < input->size && (input->data[size] != mark.data[0] ||
	                              !bytes_equal(bytes_slice(*input, size, mark.size), mark)))
		size++;
	Bytes part = bytes_slice(*input, 0, size);
	*input = bytes_slice(*input, size + mark.size, SIZE_MAX);
	return part;
}

uint8_t fuzz_take_byte(Bytes *input) {
	uint8_t byte = input->size > 0 ? input->data[0] : 0;
	*input = bytes_slice(*input, 1, SIZE_MAX);
	return byte;
}

MovieConfig fuzz_take_config(Bytes *input) {
	uint8_t byte = fuzz_take_byte(input);
	return (MovieConfig){ .version = versions[byte / PLATFORM_COUNT % COUNT_OF(versions)],
		                  .platform = (Platform)(byte % PLATFORM_COUNT),
		                  .stage = { 0, 0, 64, 48 },
		                  .color_depth = 8,
		                  .tempo = 120,
		                  .palette.number = -1,
		                  .first_member = 1,
		                  .last_member = 1 };
}

Buffer *seeds_add(Seeds *seeds, const MovieConfig *config) {
	ARRAY_PUSH(*seeds, (Buffer){ 0 });
	Buffer *seed = &seeds->items[seeds->count - 1];
	size_t index = 0;
	while (config && index + 1 < COUNT_OF(versions) && versions[index + 1] <= config->version)
		index++;
	if (config)
		buffer_append_byte(seed, (uint8_t)(index * PLATFORM_COUNT + config->platform));
	return seed;
}

void seed_add_part(Buffer *seed, Bytes part) {
	buffer_append(seed, part);
	buffer_append_text(seed, PART_MARK);
}

bool sample_has_extension(const Sample *sample, const char *extensions) {
	Bytes extension = bytes_of_text(path_extension(sample->name));
	for (size_t size; (size = strcspn(extensions, " ")) > 0;
	     extensions += size + (extensions[size] == ' ')) {
		if (bytes_equal_ignoring_case(extension, bytes_slice(bytes_of_text(extensions), 0, size)))
			return true;
	}
	return false;
}

void seeds_add_file(Seeds *seeds, const Sample *sample, const char *extensions) {
	if (sample_has_extension(sample, extensions))
		buffer_append(seeds_add(seeds, NULL), sample->bytes);
}

void sample_visit_members(const Sample *sample, MemberVisitor visit, Seeds *seeds) {
	for (size_t i = 0; sample->container && i < sample->casts.count; i++) {
		const CastTable *cast = &sample->casts.items[i];
		/* Thousands of seeds that are alike would use up a run before it mutates any. */
		size_t seen[MEMBER_TYPE_COUNT] = { 0 };
		for (int32_t number = cast->first; number <= cast->last; number++) {
			MemberRecord member;
			Error error;
			if (member_read(sample->container, cast, number, &member, &error) &&
			    member.type != MEMBER_EMPTY &&
			    seen[member.type]++ < (member.type == MEMBER_XTRA ? 4 : 1) * SEEDS_OF_A_KIND)
				visit(sample, &member, seeds);
		}
	}
}

Bytes sample_owned_chunk(const Sample *sample, uint32_t owner, uint32_t tag) {
	Bytes contents;
	Error error;
	ChunkId id = container_find_owned(sample->container, owner, tag);
	return container_read(sample->container, id, tag, &contents, &error) ? contents : (Bytes){ 0 };
}
