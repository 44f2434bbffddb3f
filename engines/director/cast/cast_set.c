#include "engines/director/cast/cast_set.h"

#include <stdlib.h>

#include "engines/director/cast/cast_file.h"
#include "engines/director/gfx/builtin_palette.h"

/* The casts in the order in which they are searched; NULL after the last. */
static Cast *cast_at(const CastSet *set, size_t index) {
	if (index < set->own.count)
		return set->own.items[index];
	return index == set->own.count ? set->shared : NULL;
}

/* The first cast in a file, which it closes. A failure, of which `error` may tell already, is
 * reported and gives NULL. */
static Cast *first_cast(CastEnvironment *environment, const char *path, CastFile file,
                        Error *error) {
	MovieConfig config;
	CastList tables = { 0 };
	Cast *cast = NULL;
	if (file.container && config_read(file.container, &config, error) &&
	    cast_list_read(file.container, &config, &tables, error) &&
	    (tables.count > 0 || error_set(error, "it has no cast"))) {
		cast = cast_new(environment, path, file.container, &config, &tables.items[0]);
		cast->written = blob_retain(file.written);
	} else {
		if (file.container)
			error_prefix(error, "%s", path);
		environment->vm->console->warning(environment->vm->console, error->message);
	}
	free(tables.items);
	cast_file_close(file);
	return cast;
}

static Cast *join(CastSet *set, Cast *cast, int32_t number) {
	if (cast) {
		cast->set = set;
		cast_take_place(cast, number, &set->listed);
	}
	return cast;
}

/* Moves the cast at `path` out of another set, as a movie change leaves it open. */
static Cast *take_over(CastSet *previous, const char *path) {
	Cast *found = NULL;
	for (size_t i = 0; previous && !found && i <= previous->own.count; i++) {
		Cast **slot = i < previous->own.count ? &previous->own.items[i] : &previous->shared;
		if (*slot && ((*slot)->is_external || slot == &previous->shared) &&
		    strcmp((*slot)->path, path) == 0) {
			found = *slot;
			*slot = NULL;
			cast_drop_caches(found);
		}
	}
	return found;
}

/* NULL for no path too. */
static Cast *open_file(CastEnvironment *environment, const char *path, CastSet *previous) {
	Cast *cast = path ? take_over(previous, path) : NULL;
	if (cast || !path)
		return cast;
	Error error;
	return first_cast(environment, path, cast_file_open(environment, path, &error), &error);
}

/* `cast` is NULL where the file is missing. One is there all the same, with no members. */
static Cast *external_cast(CastSet *set, const Cast *like, Cast *cast) {
	if (!cast)
		cast = cast_new(like->environment, "", NULL, &like->config, &(CastTable){ .first = 1 });
	cast->is_external = true;
	cast->preload_mode = like->preload_mode;
	cast->name.size = 0;
	buffer_append(&cast->name, buffer_bytes(&like->name));
	return join(set, cast, like->table.number);
}

static char *find_external(Cast *listed) {
	char *folder = path_folder(listed->path);
	Buffer name = { 0 };
	cast_import_text(listed, listed->table.path, &name);
	char *spelling =
	    encoding_to_utf8(listed->environment->vm->profile.encoding, buffer_bytes(&name));
	buffer_free(&name);
	char *path = locator_find(listed->environment->locator, &(SearchFrom){ .folder = folder },
	                          spelling, WANTED_MOVIE);
	Error error;
	if (!path && !error_set(&error, "its cast \"%s\" is missing", spelling))
		cast_warn(listed, &error);
	free(spelling);
	free(folder);
	return path;
}

static void open_shared(CastSet *set, const char *movie_path, CastSet *previous) {
	CastEnvironment *environment = set->environment;
	char *path = locator_find_shared_cast(environment->locator, movie_path);
	set->shared = join(set, open_file(environment, path, previous), CAST_DEFAULT);
	free(path);
}

bool cast_set_read(CastSet *set, CastEnvironment *environment, const CastSource *source,
                   CastSet *previous, Error *error) {
	CastList tables = { 0 };
	bool read = cast_list_read(source->container, source->config, &tables, error) &&
	            (tables.count > 0 || error_set(error, "it has no cast"));
	if (read && source->opens_links && tables.count == 1)
		cast_list_add_linked(source->container, &tables);
	set->environment = environment;
	set->listed = tables;
	for (size_t i = 0; read && i < tables.count; i++) {
		Cast *cast = join(set,
		                  cast_new(environment, source->path, source->container, source->config,
		                           &tables.items[i]),
		                  (int32_t)i + 1);
		if (tables.items[i].path.size > 0) {
			Cast *listed = cast;
			char *path = source->leaves_files ? NULL : find_external(listed);
			cast = external_cast(set, listed, open_file(environment, path, previous));
			free(path);
			cast_free(listed);
		}
		ARRAY_PUSH(set->own, cast);
	}
	if (read && source->has_shared_cast)
		open_shared(set, source->path, previous);
	return read;
}

void cast_set_drop_caches(CastSet *set) {
	for (size_t i = 0; cast_at(set, i); i++)
		cast_drop_caches(cast_at(set, i));
}

static void replace(CastSet *set, Cast *cast, Cast *opened) {
	set->own.items[cast->table.number - 1] = external_cast(set, cast, opened);
	cast_free(cast);
}

void cast_set_link(CastSet *set, Cast *cast, const char *path) {
	cast_set_drop_caches(set);
	replace(set, cast, open_file(set->environment, path, NULL));
}

void cast_set_free(CastSet *set) {
	for (size_t i = 0; i < set->own.count; i++)
		cast_free(set->own.items[i]);
	free(set->own.items);
	free(set->listed.items);
	cast_free(set->shared);
	*set = (CastSet){ 0 };
}

/* The file of a cast, which may be NULL. Loading gives the first cast in it, or NULL. */
static Cast *file_sync(Serializer *s, CastEnvironment *environment, const Cast *cast) {
	char *path = cast && cast->container ? memory_copy_text(cast->path) : NULL;
	Blob *written = cast ? blob_retain(cast->written) : NULL;
	sync_text(s, &path);
	sync_blob(s, &written);
	Error error;
	Cast *opened = NULL;
	if (s->loading && !s->failed && path)
		opened = first_cast(environment, path, cast_file_reopen(environment, path, written, &error),
		                    &error);
	blob_release(written);
	free(path);
	return opened;
}

static void load_path_alone(Serializer *s, CastSet *set, Cast *cast) {
	char *path = NULL;
	sync_text(s, &path);
	if (!s->failed && path && (!cast->is_external || strcmp(path, cast->path) != 0))
		cast_set_link(set, cast, *path ? path : NULL);
	free(path);
}

static void link_sync(Serializer *s, CastSet *set, Cast *cast, bool holds_files) {
	sync_buffer(s, &cast->name);
	sync_i32(s, &cast->preload_mode);
	bool external = cast->is_external;
	sync_bool(s, &external);
	if (external && !holds_files) {
		load_path_alone(s, set, cast);
	} else if (external) {
		Cast *opened = file_sync(s, set->environment, cast);
		if (s->loading)
			replace(set, cast, opened);
	}
}

void cast_set_sync(Serializer *s, CastSet *set, bool holds_files) {
	Cast *shared = holds_files ? file_sync(s, set->environment, set->shared) : NULL;
	if (shared)
		set->shared = join(set, shared, CAST_DEFAULT);
	int32_t count = (int32_t)set->own.count + (set->shared != NULL);
	sync_check(s, sync_ranged(s, count, 1, INT32_MAX) == count, "its movie has other casts");
	for (size_t i = 0; i < set->own.count; i++)
		link_sync(s, set, set->own.items[i], holds_files);
	for (size_t i = 0; cast_at(set, i); i++)
		cast_sync(s, cast_at(set, i));
}

Cast *cast_set_cast(const CastSet *set, int32_t number) {
	return number >= 1 && (size_t)number <= set->own.count ? set->own.items[number - 1] : NULL;
}

Cast *cast_set_cast_named(const CastSet *set, Bytes name) {
	for (size_t i = 0; i < set->own.count; i++) {
		if (bytes_equal_ignoring_case(buffer_bytes(&set->own.items[i]->name), name))
			return set->own.items[i];
	}
	return NULL;
}

Member *cast_set_member(const CastSet *set, MemberRef ref) {
	Cast *cast = cast_set_cast(set, ref.cast);
	Member *member = cast ? cast_member_if_read(cast, ref.number) : NULL;
	if (cast && !member)
		member = cast_member(cast, ref.number);
	return member || !set->shared ? member : cast_member(set->shared, ref.number);
}

Member *cast_set_slot(const CastSet *set, MemberRef ref) {
	Cast *cast = cast_set_cast(set, ref.cast);
	Member *member = cast_set_member(set, ref);
	return member || !cast ? member : cast_slot(cast, ref.number);
}

Member *cast_set_member_named(const CastSet *set, Bytes name) {
	Member *member = NULL;
	for (size_t i = 0; !member && cast_at(set, i); i++)
		member = cast_member_named(cast_at(set, i), name);
	return member;
}

Handler *cast_set_find_handler(const CastSet *set, Atom name, uint32_t skip) {
	Handler *handler = NULL;
	for (size_t i = 0; !handler && cast_at(set, i); i++)
		handler = cast_find_handler(cast_at(set, i), name, &skip);
	return handler;
}

Script *cast_set_find_factory(const CastSet *set, Atom name) {
	Script *factory = NULL;
	for (size_t i = 0; !factory && cast_at(set, i); i++)
		factory = cast_find_factory(cast_at(set, i), name);
	return factory;
}

int32_t cast_set_next_vacancy(const CastSet *set, MemberRef from) {
	Cast *cast = cast_set_cast(set, from.cast);
	from.number = cast ? int_max(from.number, cast_first_vacancy(cast)) : from.number;
	while (cast_set_member(set, from))
		from.number++;
	return from.number;
}

int32_t cast_set_last_number(const CastSet *set) {
	int32_t last = cast_last_number(set->own.items[0]);
	return set->shared ? int_max(last, cast_last_number(set->shared)) : last;
}

bool cast_set_palette(const CastSet *set, MemberRef ref, int32_t depth, Palette *palette) {
	return ref.number < 0 ? builtin_palette(ref.number, depth, palette)
	                      : member_palette(cast_set_member(set, ref), palette);
}
