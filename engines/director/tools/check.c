#include "engines/director/tools/check.h"

#include <stdlib.h>

#include "common/json_text.h"
#include "common/sound_decoder.h"
#include "engines/director/cast/sound_member.h"
#include "engines/director/cast/video_member.h"
#include "engines/director/game.h"
#include "engines/director/lingo/vm/verify.h"
#include "engines/director/player/video/reel.h"
#include "engines/director/player/video/videos.h"
#include "engines/director/tools/needs.h"
#include "engines/director/tools/tool_text.h"

enum { MESSAGE_LIMIT = 100 };

typedef struct {
	Tour tour;
	TourStop *stop;
	Needs needs;
	json_t *damage, *warnings; /* As keys, so that each is there once. */
	size_t members, handlers;
} Survey;

static void take_trouble(Tour *tour, const char *message, bool is_damage) {
	const Survey *survey = (Survey *)tour;
	json_t *messages = is_damage ? survey->damage : survey->warnings, *text = json_of_name(message);
	if (json_object_size(messages) < MESSAGE_LIMIT)
		json_object_set(messages, json_string_value(text), text);
	json_decref(text);
}

static void take_unsupported(Tour *tour, const char *kind, const char *name) {
	needs_add(&((Survey *)tour)->needs, kind, name);
}

static void survey_handler(Survey *survey, const Member *member, const ScriptRecord *script,
                           const HandlerRecord *handler) {
	Verified verified = { 0 };
	Error error;
	survey->handlers += handler->name != NAME_NONE;
	if (verify_handler(script, handler, &verified, &error)) {
		needs_read_code(&survey->needs, script, &verified);
	} else {
		error_prefix(&error, "the script of member %d", member->number);
		tour_damage(&survey->tour, survey->stop, error.message);
	}
	free(verified.actions.items);
}

static void survey_script(Survey *survey, const Member *member, const ScriptRecord *script) {
	if (script->is_javascript) {
		needs_add(&survey->needs, "script", "JavaScript");
		return;
	}
	needs_read_definitions(&survey->needs, script);
	for (size_t i = 0; i < script->handlers.count; i++)
		survey_handler(survey, member, script, &script->handlers.items[i]);
	for (size_t i = 0; i < script->factories.count; i++)
		survey_script(survey, member, script->factories.items[i]);
}

static void open_video(Survey *survey, const Member *member) {
	Player *player = survey->stop->player;
	Error error;
	char *path = member_find_linked_file(member, &error);
	ReelShelf shelf = { 0 };
	survey->tour.reads_other_files = true;
	Reel *reel = path ? reel_open(player, &shelf, path) : NULL;
	if (!path)
		member_warn(member, &error);
	survey->tour.reads_other_files = false;
	videos_report_lacks(player, reel_file(reel));
	reel_release(reel);
	reel_shelf_free(&shelf);
	free(path);
}

static void decode(Survey *survey, Member *member) {
	if (member_is(member, MEMBER_XTRA) && !member->kind) {
		char *name = encoding_to_utf8(ENCODING_MAC_ROMAN, member->record.xtra_name);
		needs_add(&survey->needs, "member", name);
		free(name);
		return;
	}
	if (!tour_load_member(&survey->tour, member))
		return;
	if (member->file_name.size > 0 && member_is_video(member))
		open_video(survey, member);
	Surface picture = tour_render_member(member);
	surface_free(&picture);
	Pcm sound = member_clip(member).sound;
	if (sound.frames > 0 && sound.codec.kind != CODEC_PLAIN) {
		SoundDecoder *decoder = sound_decoder_new(&sound, survey->tour.host.codecs);
		sound_decoder_reach(decoder, sound.frames);
		sound_decoder_free(decoder);
	}
}

static void survey_member(void *user, Member *member) {
	Survey *survey = user;
	survey->members += !member_is(member, MEMBER_EMPTY);
	decode(survey, member);
	const ScriptRecord *script = cast_script_record(member->cast, member->record.info.script_id);
	if (script)
		survey_script(survey, member, script);
}

static void survey_score(Tour *tour, const TourStop *stop) {
	ScoreRecord score = { 0 };
	LabelList markers = { 0 };
	tour_read_score(tour, stop, &score, &markers);
	score_record_free(&score);
	free(markers.items);
}

static bool survey_movie(Tour *tour, TourStop *stop) {
	Survey *survey = (Survey *)tour;
	survey->stop = stop;
	survey_score(tour, stop);
	needs_enter_movie(&survey->needs, tour, stop);
	for (size_t i = 0; i < stop->casts.own.count; i++) {
		if (!stop->casts.own.items[i]->is_external)
			tour_members(stop->casts.own.items[i], survey_member, survey);
	}
	return true;
}

json_t *check_survey(const Host *host, const char *start, const char *root_name) {
	Survey survey = { .tour = { .host = *host,
		                        .visit = survey_movie,
		                        .trouble = take_trouble,
		                        .unsupported = take_unsupported },
		              .needs = needs_new(),
		              .damage = json_object(),
		              .warnings = json_object() };
	Error error;
	if (!tour_game(&survey.tour, start, root_name, &error))
		take_trouble(&survey.tour, error.message, true);
	return json_pack("{s:I, s:I, s:I, s:o, s:o, s:o}", "movies", (json_int_t)survey.tour.stops,
	                 "members", (json_int_t)survey.members, "handlers", (json_int_t)survey.handlers,
	                 "damage", json_take_values(survey.damage), "warnings",
	                 json_take_values(survey.warnings), "missing", needs_finish(&survey.needs));
}

/* Its centre may be covered or transparent, so the centres of its ninths are tried, from there on.
 */
static void add_target(const Window *window, int32_t channel, ClickTargets *targets) {
	enum { PARTS = 3, PLACES = PARTS * PARTS };
	Rect area = screen_window_area(window);
	Rect bounds = rect_intersect(channel_bounds(&window->channels[channel], window->movie),
	                             rect_at(0, 0, rect_width(area), rect_height(area)));
	for (int32_t i = 0; i < PLACES && !rect_is_empty(bounds); i++) {
		int32_t place = (i + PLACES / 2) % PLACES;
		Point point = { bounds.left + rect_width(bounds) * (2 * (place % PARTS) + 1) / (2 * PARTS),
			            bounds.top +
			                rect_height(bounds) * (2 * (place / PARTS) + 1) / (2 * PARTS) };
		if (mouse_clickable_sprite_at(window, point) == channel) {
			ARRAY_PUSH(*targets, (Point){ area.left + point.x, area.top + point.y });
			return;
		}
	}
}

void check_click_targets(const Game *game, ClickTargets *targets) {
	for (size_t i = 0; i < WINDOW_LIMIT; i++) {
		const Window *window = game->player->windows[i];
		if (!window || !window->movie || (i != CONTEXT_STAGE && !window->visible))
			continue;
		for (int32_t channel = 1; channel <= window->channel_count; channel++) {
			if (channel_is_shown(&window->channels[channel]))
				add_target(window, channel, targets);
		}
	}
}
