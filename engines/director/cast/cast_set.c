#include "engines/director/cast/cast_set.h"

#include <stdlib.h>

#include "engines/director/gfx/builtin_palette.h"

bool cast_set_read(CastSet *set, CastEnvironment *environment, const char *path,
                   Container *container, const MovieConfig *config, Error *error) {
	CastList tables = { 0 };
	bool read = cast_list_read(container, config, &tables, error);
	for (size_t i = 0; read && i < tables.count; i++)
		ARRAY_PUSH(set->own, cast_new(environment, path, container, config, &tables.items[i]));
	free(tables.items);
	return read && (set->own.count > 0 || error_set(error, "it has no cast"));
}

static Cast *open_shared(CastEnvironment *environment, const char *path) {
	Error error;
	Container *container = locator_open_movie(environment->locator, path, &error);
	MovieConfig config;
	CastSet set = { 0 };
	Cast *shared = NULL;
	if (container && config_read(container, &config, &error) &&
	    cast_set_read(&set, environment, path, container, &config, &error)) {
		shared = set.own.items[0];
		set.own.items[0] = NULL;
	} else {
		if (container)
			error_prefix(&error, "%s", path);
		environment->vm->console->warning(environment->vm->console, error.message);
	}
	cast_set_free(&set);
	container_release(container);
	return shared;
}

void cast_set_share(CastSet *set, const char *path, CastSet *previous) {
	CastEnvironment *environment = set->own.items[0]->environment;
	char *shared_path = locator_find_shared_cast(environment->locator, path);
	if (!shared_path)
		return;
	if (previous && previous->shared && strcmp(previous->shared->path, shared_path) == 0) {
		set->shared = previous->shared;
		previous->shared = NULL;
	} else {
		set->shared = open_shared(environment, shared_path);
	}
	free(shared_path);
}

void cast_set_free(CastSet *set) {
	for (size_t i = 0; i < set->own.count; i++)
		cast_free(set->own.items[i]);
	free(set->own.items);
	cast_free(set->shared);
	*set = (CastSet){ 0 };
}

/* The casts in the order in which they are searched; NULL after the last. */
static Cast *cast_at(const CastSet *set, size_t index) {
	return index < set->own.count    ? set->own.items[index]
	       : index == set->own.count ? set->shared
	                                 : NULL;
}

void cast_set_sync(Serializer *s, CastSet *set) {
	int32_t count = (int32_t)set->own.count + (set->shared != NULL);
	sync_check(s, sync_ranged(s, count, 1, INT32_MAX) == count, "its movie has other casts");
	for (size_t i = 0; cast_at(set, i); i++)
		cast_sync(s, cast_at(set, i));
}

static Cast *own_cast(const CastSet *set, MemberRef ref) {
	return ref.cast >= 1 && (size_t)ref.cast <= set->own.count ? set->own.items[ref.cast - 1]
	                                                           : NULL;
}

Member *cast_set_member(const CastSet *set, MemberRef ref) {
	Cast *cast = own_cast(set, ref);
	Member *member = cast ? cast_member(cast, ref.number) : NULL;
	return member || !set->shared ? member : cast_member(set->shared, ref.number);
}

Member *cast_set_slot(const CastSet *set, MemberRef ref) {
	Cast *cast = own_cast(set, ref);
	Member *member = cast_set_member(set, ref);
	return member || !cast ? member : cast_slot(cast, ref.number);
}

Member *cast_set_member_named(const CastSet *set, Bytes name) {
	Member *member = NULL;
	for (size_t i = 0; !member && cast_at(set, i); i++)
		member = cast_member_named(cast_at(set, i), name);
	return member;
}

Handler *cast_set_find_handler(const CastSet *set, Atom name) {
	Handler *handler = NULL;
	for (size_t i = 0; !handler && cast_at(set, i); i++)
		handler = cast_find_handler(cast_at(set, i), name);
	return handler;
}

Script *cast_set_find_factory(const CastSet *set, Atom name) {
	Script *factory = NULL;
	for (size_t i = 0; !factory && cast_at(set, i); i++)
		factory = cast_find_factory(cast_at(set, i), name);
	return factory;
}

int32_t cast_set_last_number(const CastSet *set) {
	int32_t last = cast_last_number(set->own.items[0]);
	return set->shared ? int_max(last, cast_last_number(set->shared)) : last;
}

bool cast_set_palette(const CastSet *set, MemberRef ref, int32_t depth, Palette *palette) {
	return ref.number < 0 ? builtin_palette(ref.number, depth, palette)
	                      : member_palette(cast_set_member(set, ref), palette);
}
