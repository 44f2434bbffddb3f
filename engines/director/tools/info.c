#include "engines/director/tools/info.h"

#include <stdlib.h>

#include "common/json_text.h"
#include "engines/director/detection/start.h"
#include "engines/director/format/members/member.h"
#include "engines/director/format/paths/locator.h"
#include "engines/director/format/score/score.h"
#include "engines/director/format/xtra_list.h"
#include "engines/director/lingo/compiler/cast_scripts.h"
#include "engines/director/tools/tool_text.h"

typedef struct {
	Container *container;
	MovieConfig config;
	size_t members_of_type[MEMBER_TYPE_COUNT];
	size_t members, handlers;
	json_t *damage, *member_list;
} Survey;

static json_t *name_json(const Survey *survey, Bytes name) {
	return text_json(config_script_encoding(&survey->config), name);
}

static void note_damage(const Survey *survey, const char *message) {
	json_array_append_new(survey->damage, json_of_name(message));
}

static json_t *member_json(const Survey *survey, MemberRef ref, const MemberRecord *member) {
	const MemberInfo *info = &member->info;
	json_t *entry =
	    json_pack("{s:i, s:i, s:s, s:o, s:b}", "cast", ref.cast, "number", ref.number, "type",
	              member_type_name(member->type), "name", name_json(survey, info->name), "script",
	              info->script_id != 0 || info->script_text.size > 0);
	if (member->type == MEMBER_XTRA)
		json_object_set_new(entry, "xtra", name_json(survey, member->xtra_name));
	if (!rect_is_empty(member->rect)) {
		json_object_set_new(entry, "width", json_integer(rect_width(member->rect)));
		json_object_set_new(entry, "height", json_integer(rect_height(member->rect)));
	}
	if (member->type == MEMBER_BITMAP)
		json_object_set_new(entry, "depth", json_integer(member->bitmap.depth));
	if (info->linked)
		json_object_set_new(entry, "file", name_json(survey, info->file_name));
	return entry;
}

static size_t count_members(Survey *survey, const CastTable *cast) {
	size_t count = 0;
	for (int32_t number = cast->first; number <= cast->last && cast_table_shows(cast, number);
	     number++) {
		MemberRecord member;
		Error error;
		if (!member_read(survey->container, cast, number, &member, &error))
			note_damage(survey, error.message);
		survey->members_of_type[member.type]++;
		if (member.type == MEMBER_EMPTY)
			continue;
		count++;
		json_array_append_new(survey->member_list,
		                      member_json(survey, (MemberRef){ cast->number, number }, &member));
	}
	survey->members += count;
	return count;
}

static size_t named_handlers(const ScriptRecord *script) {
	size_t count = 0;
	for (size_t i = 0; i < script->handlers.count; i++)
		count += script->handlers.items[i].name != NAME_NONE;
	for (size_t i = 0; i < script->factories.count; i++)
		count += named_handlers(script->factories.items[i]);
	return count;
}

static void count_handlers(Survey *survey, const CastTable *cast) {
	ScriptContext context = { 0 };
	Error error;
	if (!cast_scripts_read(survey->container, cast, config_script_encoding(&survey->config),
	                       &context, &error))
		note_damage(survey, error.message);
	for (size_t i = 0; i < context.damage.count; i++)
		note_damage(survey, context.damage.items[i]);
	for (size_t i = 0; i < context.scripts.count; i++) {
		if (context.scripts.items[i])
			survey->handlers += named_handlers(context.scripts.items[i]);
	}
	script_context_free(&context);
}

static json_t *survey_casts(Survey *survey, const CastList *casts) {
	json_t *list = json_array();
	for (size_t i = 0; i < casts->count; i++) {
		const CastTable *cast = &casts->items[i];
		json_t *entry = json_pack("{s:o}", "name", name_json(survey, cast->name));
		if (cast->path.size > 0) {
			json_object_set_new(entry, "file", name_json(survey, cast->path));
		} else {
			json_object_set_new(entry, "members",
			                    json_integer((json_int_t)count_members(survey, cast)));
			count_handlers(survey, cast);
		}
		json_array_append_new(list, entry);
	}
	return list;
}

static json_t *member_types_json(const Survey *survey) {
	json_t *types = json_object();
	for (MemberType type = MEMBER_BITMAP; type < MEMBER_TYPE_COUNT; type++) {
		if (survey->members_of_type[type] > 0)
			json_object_set_new(types, member_type_name(type),
			                    json_integer((json_int_t)survey->members_of_type[type]));
	}
	return types;
}

static json_t *markers_json(const Survey *survey) {
	LabelList labels;
	Error error;
	if (!labels_read(survey->container, &labels, &error))
		note_damage(survey, error.message);
	json_t *list = json_array();
	for (size_t i = 0; i < labels.count; i++)
		json_array_append_new(list, json_pack("{s:o, s:i}", "name",
		                                      name_json(survey, labels.items[i].name), "frame",
		                                      labels.items[i].frame));
	free(labels.items);
	return list;
}

static json_t *xtras_json(const Survey *survey) {
	XtraList xtras;
	Error error;
	if (!xtra_list_read(survey->container, &xtras, &error))
		note_damage(survey, error.message);
	json_t *list = json_array();
	for (size_t i = 0; i < xtras.count; i++)
		json_array_append_new(list, name_json(survey, xtras.items[i]));
	free(xtras.items);
	return list;
}

/* One that cannot be read has no size. */
static json_t *chunks_json(const Survey *survey) {
	json_t *list = json_array();
	for (ChunkId id = 1; id < container_chunk_count(survey->container); id++) {
		uint32_t tag = container_tag(survey->container, id);
		if (tag == 0)
			continue;
		json_t *entry =
		    json_pack("{s:i, s:o}", "id", (int)id, "tag", json_of_name(tag_name(tag).text));
		Bytes contents;
		Error unused;
		if (container_read(survey->container, id, tag, &contents, &unused))
			json_object_set_new(entry, "size", json_integer((json_int_t)contents.size));
		json_array_append_new(list, entry);
	}
	return list;
}

static json_t *author_json(const Survey *survey) {
	FileInfo info;
	Error error;
	if (!file_info_read(survey->container, &info, &error))
		note_damage(survey, error.message);
	return name_json(survey, info.created_by);
}

static bool describe_movie(Survey *survey, json_t *info, Error *error) {
	const MovieConfig *config = &survey->config;
	int32_t frames;
	CastList casts;
	if (!config_read(survey->container, &survey->config, error) ||
	    !score_count_frames(survey->container, config->version, &frames, error) ||
	    !cast_list_read(survey->container, config, &casts, error))
		return false;
	json_t *cast_list = survey_casts(survey, &casts);
	free(casts.items);
	json_object_set_new(info, "director_version", json_integer(config->version));
	json_object_set_new(info, "platform",
	                    json_string(config->platform == PLATFORM_MAC ? "mac" : "win"));
	json_object_set_new(info, "protected", json_boolean(config->is_protected));
	json_object_set_new(info, "shockwave",
	                    json_boolean(container_is_afterburner(survey->container)));
	json_object_set_new(info, "author", author_json(survey));
	json_object_set_new(info, "width", json_integer(int_max(rect_width(config->stage), 0)));
	json_object_set_new(info, "height", json_integer(int_max(rect_height(config->stage), 0)));
	json_object_set_new(info, "color_depth", json_integer(config->color_depth));
	json_object_set_new(info, "tempo", json_integer(config->tempo));
	json_object_set_new(info, "frames", json_integer(frames));
	json_object_set_new(info, "members", json_integer((json_int_t)survey->members));
	json_object_set_new(info, "member_types", member_types_json(survey));
	json_object_set_new(info, "handlers", json_integer((json_int_t)survey->handlers));
	json_object_set_new(info, "casts", cast_list);
	json_object_set_new(info, "markers", markers_json(survey));
	json_object_set_new(info, "xtras", xtras_json(survey));
	json_object_set(info, "member_list", survey->member_list);
	json_object_set_new(info, "chunks", chunks_json(survey));
	return true;
}

static void describe_neighbours(const Locator *locator, const char *path, Version version,
                                json_t *info) {
	const char *movie = locator_start(locator);
	if (strcmp(movie, path) != 0) {
		json_t *movies = json_array();
		for (size_t i = 0; locator_projector_movie(locator, i); i++)
			json_array_append_new(movies,
			                      json_of_name(path_name(locator_projector_movie(locator, i))));
		json_object_set_new(info, "projector_movies", movies);
	}
	char *shared = version < 500 ? locator_find_shared_cast(locator, movie) : NULL;
	if (shared)
		json_object_set_new(info, "shared_cast", json_of_name(shared));
	free(shared);
}

static json_t *describe_file(const Locator *locator, const char *path, Error *error) {
	Survey survey = { .container = locator_open_movie(locator, locator_start(locator), error) };
	if (!survey.container)
		return NULL;
	survey.damage = json_array();
	survey.member_list = json_array();
	json_t *info = json_pack("{s:o}", "file", json_of_name(path));
	bool described = describe_movie(&survey, info, error);
	container_release(survey.container);
	json_decref(survey.member_list);
	describe_neighbours(locator, path, survey.config.version, info);
	json_object_set_new(info, "damage", survey.damage);
	if (described)
		return info;
	json_decref(info);
	error_prefix(error, "%s", path);
	return NULL;
}

json_t *info_describe(FileSystem *files, const char *start, const char *root_name, Error *error) {
	char *path = start_find(files, start, root_name, error);
	Locator *locator = path ? locator_new(files, path, error) : NULL;
	json_t *info = locator ? describe_file(locator, path, error) : NULL;
	locator_free(locator);
	free(path);
	return info;
}
