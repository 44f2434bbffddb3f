/* `the media of member` and `the score`, which can be set to each other for a film loop. */
#include "engines/director/bindings/binding.h"
#include "engines/director/lingo/sync.h"
#include "engines/director/player/recording.h"

/* A member's media only names the member, so it is good for as long as that is unchanged, which
 * covers copying from one member to another. */
typedef struct {
	HostObject object;
	MemberRef source;
	Value score; /* The bytes of a score as a string, or VOID for a member's media. */
} MediaObject;

static void media_visit(HostObject *object, Visitor visitor, void *context) {
	visitor(context, &((MediaObject *)object)->score);
}

static void media_sync(Vm *vm, Serializer *s, HostObject *object) {
	member_ref_sync(s, &((MediaObject *)object)->source);
	value_sync(vm, s, &((MediaObject *)object)->score);
}

static const HostClass media_class = {
	.name = "media", .size = sizeof(MediaObject), .visit = media_visit, .sync = media_sync
};

static Step get_media(Vm *vm, Call *call) {
	MediaObject *media = host_object_new(vm, &media_class);
	media->source = subject_ref(call);
	return call_return(call, value_of(media));
}

/* Encoding goes through every cell, whether it changes or not. */
static void charge_cells(Vm *vm, const ScoreRecord *score) {
	enum { CELL_NS = 128 };
	charge_each(vm, (size_t)score->frame_count * (size_t)(score->channel_count + 1), CELL_NS);
}

static Step get_score(Vm *vm, Call *call) {
	const ScoreRecord *score = &current_movie(vm)->score;
	Buffer bytes = { 0 };
	charge_cells(vm, score);
	score_record_encode(score, vm->profile.version, NULL, &bytes);
	bool fits = bytes.size <= STRING_SIZE_LIMIT ? vm_has_room(vm) : string_fail_too_long(vm);
	if (fits) {
		MediaObject *media = host_object_new(vm, &media_class);
		media->score = string_new(vm, buffer_bytes(&bytes));
		call->result = value_of(media);
	}
	buffer_free(&bytes);
	return step_of(fits);
}

static bool read_score(Vm *vm, const MediaObject *media, ScoreRecord *score) {
	Error error;
	if (media && value_is_string(media->score))
		return score_record_decode(string_bytes(media->score), vm->profile.version, NULL, score,
		                           &error) ||
		       player_fail(vm->host, &error);
	Member *loop = media ? movie_member(current_movie(vm), media->source) : NULL;
	if (!member_is(loop, MEMBER_FILM_LOOP))
		return vm_fail(vm, "A score or a film loop's media expected");
	member_load(loop);
	return score_record_decode(blob_bytes(loop->media), loop->cast->config.version,
	                           &loop->cast->table, score, &error) ||
	       player_fail(vm->host, &error);
}

static Step set_score(Vm *vm, Call *call) {
	ScoreRecord score = { 0 };
	if (!read_score(vm, value_as_host_object(new_value(call), &media_class), &score))
		return STEP_ERROR;
	charge_cells(vm, &score);
	recording_replace_score(player_current_window(vm), &score);
	return STEP_DONE;
}

static Rect area_of_sprites(const ScoreRecord *score, const Movie *movie) {
	Rect area = { 0 };
	for (int32_t channel = 0; channel < score->channel_count; channel++) {
		for (size_t i = 0; i < score->tracks[channel].count; i++) {
			Placement place =
			    sprite_placement(&score->tracks[channel].items[i].sprite, movie, false);
			area = rect_union(area, placement_bounds(&place));
		}
	}
	return area;
}

static void make_film_loop(Member *member, const ScoreRecord *score, const Movie *movie) {
	Rect area = area_of_sprites(score, movie);
	Buffer bytes = { 0 };
	score_record_encode(score, member->cast->config.version, &member->cast->table, &bytes);
	member_assign(member, NULL);
	member->record.type = MEMBER_FILM_LOOP;
	member->record.rect = area;
	member->record.playback.loops = true;
	member->media = blob_from_buffer(&bytes);
}

static Step set_media(Vm *vm, Call *call) {
	const MediaObject *media = value_as_host_object(new_value(call), &media_class);
	const Movie *movie = current_movie(vm);
	Member *member = cast_set_slot(&movie->casts, subject_ref(call));
	if (!member || !media)
		return vm_error(vm, "%s", member ? "Media expected" : "Cast member not found");
	ScoreRecord score = { 0 };
	if (value_is_string(media->score) && !read_score(vm, media, &score))
		return STEP_ERROR;
	charge_cells(vm, &score);
	Buffer name = member->name;
	member->name = (Buffer){ 0 };
	if (value_is_string(media->score))
		make_film_loop(member, &score, movie);
	else
		member_assign(member, movie_member(movie, media->source));
	score_record_free(&score);
	buffer_free(&member->name);
	member->name = name;
	cast_note_name(member);
	return STEP_DONE;
}

static const Property member_properties[] = {
	{ "media", 500, V_OPEN, get_media, set_media, 0 },
};

static const Property global_properties[] = {
	{ "score", 500, V_OPEN, get_score, set_score, 0 },
};

void bind_media(Vm *vm) {
	vm_add_class(vm, &media_class);
	ADD_PROPERTIES(vm, SCOPE_ANY_MEMBER, member_properties);
	ADD_PROPERTIES(vm, SCOPE_GLOBAL, global_properties);
}
