#include "engines/director/tools/detect.h"

#include "engines/director/cast/patches.h"
#include "engines/director/detection/traits.h"

DetectedTraits detect_traits(const Finding *game) {
	Traits traits = traits_of(node_movie(game->start));
	const char *platform = traits.platform == PLATFORM_MAC ? "mac" : "win";
	return (DetectedTraits){ traits.version, traits.version ? platform : "",
		                     traits.is_japanese ? "ja" : "" };
}

/* As ScummVM chooses: a Mac file's resources, a projector's end, where its movies are, and a
 * movie's start. */
static Fingerprint usual_fingerprint(Node *file, bool *taken) {
	Fingerprint print = { .part = HASHED_RESOURCES_START };
	*taken = fingerprint_take(file->files, file->path, &print);
	if (!*taken) {
		print.part = node_role(file) == ROLE_PROJECTOR ? HASHED_END : HASHED_START;
		*taken = fingerprint_take(file->files, file->path, &print);
	}
	return print;
}

bool detect_fingerprints(const Finding *game, Fingerprints *prints, Error *error) {
	Node *file = node_movie(game->start);
	/* With fewer files, the new entry would lose to the one that matches now. */
	for (size_t i = 0; file->entry && i < file->entry->files.count; i++) {
		Fingerprint print = file->entry->files.items[i];
		print.path = memory_copy_text(print.path);
		ARRAY_PUSH(*prints, print);
	}
	if (file->entry)
		return true;
	bool taken;
	Fingerprint print = usual_fingerprint(file, &taken);
	if (!taken)
		return error_set(error, "%s: it cannot be read", file->path);
	/* The name alone matches wherever the game's folder is taken to begin. */
	print.path = memory_copy_text(file->name);
	ARRAY_PUSH(*prints, print);
	/* Many Mac projectors and movies have the same resources, and differ in their data. */
	print = (Fingerprint){ .part = HASHED_END };
	if (prints->items[0].part == HASHED_RESOURCES_START &&
	    fingerprint_take(file->files, file->path, &print) && print.size > 0) {
		print.path = memory_copy_text(file->name);
		ARRAY_PUSH(*prints, print);
	}
	return true;
}

bool detect_check_lingo(const char *source, uint32_t *line, Error *error) {
	return patches_check_source(source, line, error);
}
