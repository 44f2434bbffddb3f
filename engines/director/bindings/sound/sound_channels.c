/* `sound(n)`. */
#include <math.h>

#include "engines/director/bindings/sound/sounds.h"

typedef enum {
	STATUS_IDLE,
	STATUS_QUEUED = 2, /* Nothing takes time to load, so none is ever at 1. */
	STATUS_PLAYING,
	STATUS_PAUSED
} Status;

/* The properties of an entry in a play list. */
typedef enum {
	PART_START,
	PART_END,
	PART_LOOP_START,
	PART_LOOP_END,
	PART_LOOP_COUNT,
	PART_RATE_SHIFT,
	PART_COUNT
} Part;

static const char *const part_names[PART_COUNT] = { "startTime",   "endTime",   "loopStartTime",
	                                                "loopEndTime", "loopCount", "rateShift" };

enum { SEMITONES = 12, USUAL_FADE_MS = 1000, USUAL_PRELOAD_MS = 1500, US_PER_MS = 1000 };

/* A channel at the present time. */
typedef struct {
	Player *player;
	int32_t number;
	size_t index;
	Mixer *mixer;
	SoundChannel *channel;
	bool busy;
} Subject;

static bool find_subject(Vm *vm, const Call *call, Subject *subject) {
	Player *player = call->host;
	int32_t number;
	if (!sound_channel_argument(vm, call, 0, &number))
		return false;
	*subject = (Subject){ .player = player,
		                  .number = number,
		                  .index = (size_t)number - 1,
		                  .mixer = sounds_mixer(player),
		                  .channel = sounds_channel(player, number),
		                  .busy = sounds_busy(player, number) };
	return true;
}

static MixerChannel *voice(const Subject *subject) {
	return &subject->mixer->channels[subject->index];
}

static uint32_t *course_point(Course *course, Part part) {
	uint32_t *const points[] = { &course->start, &course->end, &course->loop_start,
		                         &course->loop_end };
	return points[part];
}

/* Junkbot ends each bar of its music at the member's `duration`, which is rounded. */
static uint32_t end_frame(const Pcm *sound, double milliseconds) {
	bool is_all = milliseconds + 1 > pcm_milliseconds(sound, sound->frames);
	return is_all ? sound->frames : pcm_frame_at(sound, milliseconds);
}

static void set_part(Track *track, Part part, double value) {
	const Pcm *sound = &track->clip.sound;
	if (part == PART_LOOP_COUNT)
		track->course.passes = (uint32_t)fmin(fmax(value, 0), INT32_MAX);
	else if (part == PART_RATE_SHIFT)
		track->course.rate =
		    (uint32_t)fmin(round(sound->rate * exp2(value / SEMITONES)), PCM_RATE_LIMIT);
	else if (part == PART_START || part == PART_LOOP_START)
		*course_point(&track->course, part) = pcm_frame_at(sound, value);
	else if (value > 0)
		*course_point(&track->course, part) = end_frame(sound, value);
}

static Value get_part(Track track, Part part) {
	const Pcm *sound = &track.clip.sound;
	if (part == PART_LOOP_COUNT)
		return value_integer((int32_t)(track.course.passes & INT32_MAX));
	if (part != PART_RATE_SHIFT)
		return value_float(pcm_milliseconds(sound, *course_point(&track.course, part)));
	if (!sound->blob)
		return value_integer(0);
	return value_integer((int32_t)round(SEMITONES * log2((double)track.course.rate / sound->rate)));
}

/* A member, or a property list that names one. The track borrows its sound. */
static bool value_to_track(Vm *vm, Value entry, Track *track) {
	bool has_parts = value_is_prop_list(entry);
	MemberRef ref;
	if (!value_to_member_ref(vm, has_parts ? option_named(vm, entry, "member") : entry, &ref))
		return false;
	*track = track_of_member(movie_member(current_movie(vm), ref));
	for (Part part = 0; has_parts && part < PART_COUNT; part++) {
		Value given = option_named(vm, entry, part_names[part]);
		double value;
		if (value_is_void(given))
			continue;
		if (!lingo_to_float(vm, given, &value))
			return false;
		set_part(track, part, value);
	}
	return true;
}

static Value track_to_value(Vm *vm, const Track *track) {
	PropList *entry = prop_list_new(vm, PART_COUNT + 1);
	prop_list_append(vm, entry, symbol_of(vm, "member"), member_ref_value(track->member));
	Track whole = { .clip = track->clip, .course = course_of(&track->clip.sound) };
	Track trimmed = whole; /* The usual loop depends on the start and the end. */
	trimmed.course.start = track->course.start;
	trimmed.course.end = track->course.end;
	course_fit(&trimmed.course, &trimmed.clip.sound);
	for (Part part = 0; part < PART_COUNT; part++) {
		Value value = get_part(*track, part);
		if (!value_same(value, get_part(part <= PART_END ? whole : trimmed, part)))
			prop_list_append(vm, entry, symbol_of(vm, part_names[part]), value);
	}
	return value_of(entry);
}

static bool queue_entry(Vm *vm, const Subject *subject, Value entry) {
	Track track;
	if (!value_to_track(vm, entry, &track))
		return false;
	sounds_queue(subject->player, subject->number, &track);
	return true;
}

static bool play(Vm *vm, const Call *call, const Subject *subject) {
	Track track;
	if (call->argc > 1) {
		if (!value_to_track(vm, call->args[1], &track))
			return false;
		sounds_play(subject->player, subject->number, &track, SOUND_FROM_PUPPET);
	} else if (subject->busy) {
		mixer_set_paused(subject->mixer, subject->index, false);
	} else {
		sounds_play_next(subject->player, subject->number);
	}
	return true;
}

/* Anything but a linear list, such as the `[:]` that Junkbot passes, only empties the queue. */
static bool set_play_list(Vm *vm, const Subject *subject, Value entries) {
	sounds_clear_queue(subject->player, subject->number);
	const List *list = value_is_list(entries) ? value_as_list(entries) : NULL;
	charge_each(vm, list ? list->count : 0, TEXT_WORK);
	for (uint32_t i = 0; list && i < list->count; i++) {
		if (!queue_entry(vm, subject, list->items[i]))
			return false;
	}
	return true;
}

typedef enum {
	DO_PLAY,
	DO_QUEUE,
	DO_SET_PLAY_LIST,
	DO_PLAY_FILE,
	DO_PLAY_NEXT,
	DO_STOP,
	DO_PAUSE,
	DO_REWIND,
	DO_BREAK_LOOP
} Command;

static Step command(Vm *vm, Call *call) {
	Subject subject;
	if (!find_subject(vm, call, &subject))
		return STEP_ERROR;
	vm_changed(vm);
	switch ((Command)call->variant) {
	case DO_PLAY:
		return step_of(play(vm, call, &subject));
	case DO_QUEUE:
		return step_of(queue_entry(vm, &subject, call->args[1]));
	case DO_SET_PLAY_LIST:
		return step_of(set_play_list(vm, &subject, call->args[1]));
	case DO_PLAY_FILE:
		sound_play_file(subject.player, subject.number, call->args[1]);
		break;
	case DO_PLAY_NEXT:
		sounds_play_next(subject.player, subject.number);
		break;
	case DO_STOP:
		sounds_stop(subject.player, subject.number);
		break;
	case DO_PAUSE:
		mixer_set_paused(subject.mixer, subject.index, true);
		break;
	case DO_REWIND:
		sounds_seek(subject.player, subject.number, subject.channel->track.course.start);
		break;
	case DO_BREAK_LOOP:
		mixer_end_loop(subject.mixer, subject.index);
		break;
	}
	return STEP_DONE;
}

typedef enum { FADE_IN, FADE_OUT, FADE_TO } Fade;

static uint8_t clamp_volume(int32_t volume) {
	return (uint8_t)int_clamp(volume, 0, MIXER_FULL_VOLUME);
}

static Step fade(Vm *vm, Call *call) {
	Subject subject;
	bool has_volume = call->variant == FADE_TO;
	int32_t volume = 0, milliseconds;
	if (!find_subject(vm, call, &subject) ||
	    (has_volume && !integer_argument(vm, call, 1, 0, &volume)) ||
	    !integer_argument(vm, call, has_volume ? 2 : 1, USUAL_FADE_MS, &milliseconds))
		return STEP_ERROR;
	vm_changed(vm);
	uint64_t duration_us = (uint64_t)int_max(milliseconds, 0) * US_PER_MS;
	if (has_volume)
		mixer_fade_to(subject.mixer, subject.index, clamp_volume(volume), duration_us);
	else if (call->variant == FADE_IN)
		mixer_fade_in(subject.mixer, subject.index, duration_us);
	else
		mixer_fade_out(subject.mixer, subject.index, duration_us);
	return STEP_DONE;
}

double sound_current_time(Player *player, int32_t channel) {
	if (!sounds_busy(player, channel))
		return 0;
	const Mixer *mixer = sounds_mixer(player);
	const MixerChannel *playing = &mixer->channels[channel - 1];
	return pcm_milliseconds(
	    &playing->sound,
	    course_frame(&playing->course, mixer_position(mixer, (size_t)channel - 1)));
}

int32_t sound_cues_past(Vm *vm, int32_t channel, Value cue) {
	Playback playback = sounds_playback(vm->host, channel);
	if (!value_is_string(cue))
		return value_is_integer(cue) && cue_is_past(playback, value_as_integer(cue));
	int32_t count = 0;
	for (size_t i = 0; i < clip_cue_count(playback.clip); i++) {
		count += cue_is_past(playback, (int32_t)i + 1) &&
		         library_text_equal(vm, clip_cue(playback.clip, i).name, string_bytes(cue));
	}
	return count;
}

static uint64_t loop_returns(const Subject *subject) {
	return course_returns(&voice(subject)->course, mixer_position(subject->mixer, subject->index));
}

static int32_t loops_remaining(const Subject *subject) {
	uint32_t passes = subject->busy ? voice(subject)->course.passes : COURSE_ENDLESS;
	return passes == COURSE_ENDLESS ? 0 : (int32_t)(passes - 1 - loop_returns(subject));
}

static Status status(const Subject *subject) {
	if (subject->busy)
		return voice(subject)->paused ? STATUS_PAUSED : STATUS_PLAYING;
	return subject->channel->queue.count > 0 ? STATUS_QUEUED : STATUS_IDLE;
}

/* The one that is playing or paused, or else the first that is queued. */
static Track present_track(const Subject *subject) {
	const SoundChannel *channel = subject->channel;
	if (subject->busy)
		return channel->track;
	return channel->queue.count > 0 ? channel->queue.items[0] : (Track){ 0 };
}

static Value play_list(Vm *vm, const SoundChannel *channel) {
	List *list = list_new(vm, VALUE_LIST, (uint32_t)channel->queue.count);
	for (size_t i = 0; i < channel->queue.count; i++)
		list_append(vm, list, track_to_value(vm, &channel->queue.items[i]));
	return value_of(list);
}

typedef enum {
	ASK_BUSY,
	ASK_STATUS,
	ASK_MEMBER,
	ASK_PLAY_LIST,
	ASK_CURRENT_TIME,
	ASK_WHOLE_CURRENT_TIME,
	ASK_ELAPSED_TIME,
	ASK_PRELOAD_TIME,
	ASK_LOOPS_REMAINING,
	ASK_RECENT_CUE,
	ASK_PAST_CUE,
	ASK_HEARD_VOLUME,
} Question;

static Value answer(Vm *vm, const Call *call, const Subject *subject) {
	switch ((Question)call->variant) {
	case ASK_BUSY:
		return value_boolean(subject->busy);
	case ASK_STATUS:
		return value_integer((int32_t)status(subject));
	case ASK_MEMBER: {
		MemberRef member = present_track(subject).member;
		return member.number ? member_ref_value(member) : VOID_VALUE;
	}
	case ASK_PLAY_LIST:
		return play_list(vm, subject->channel);
	case ASK_CURRENT_TIME:
		return value_float(sound_current_time(subject->player, subject->number));
	case ASK_WHOLE_CURRENT_TIME:
		return value_integer(
		    (int32_t)fmin(sound_current_time(subject->player, subject->number), INT32_MAX));
	case ASK_ELAPSED_TIME:
		return value_float(subject->busy ? mixer_played_milliseconds(subject->mixer, subject->index)
		                                 : 0);
	case ASK_PRELOAD_TIME:
		return value_integer(USUAL_PRELOAD_MS);
	case ASK_LOOPS_REMAINING:
		return value_integer(loops_remaining(subject));
	case ASK_RECENT_CUE:
		return value_integer(cue_most_recent(sounds_playback(subject->player, subject->number)));
	case ASK_PAST_CUE:
		return value_integer(sound_cues_past(vm, subject->number, call->args[1]));
	default:
		return value_integer(mixer_heard_volume(subject->mixer, subject->index));
	}
}

/* Whatever is asked moves with time, so scripts may wait for it in a loop. */
static bool poll_subject(Vm *vm, const Call *call, Subject *subject) {
	vm_poll(vm);
	return find_subject(vm, call, subject);
}

static Step ask(Vm *vm, Call *call) {
	Subject subject;
	return poll_subject(vm, call, &subject) ? call_return(call, answer(vm, call, &subject))
	                                        : STEP_ERROR;
}

static Step get_track_part(Vm *vm, Call *call) {
	Subject subject;
	if (!poll_subject(vm, call, &subject))
		return STEP_ERROR;
	return call_return(call, get_part(present_track(&subject), (Part)call->variant));
}

static Step get_clip_fact(Vm *vm, Call *call) {
	Subject subject;
	if (!poll_subject(vm, call, &subject))
		return STEP_ERROR;
	Track track = present_track(&subject);
	return call_return(call, clip_fact(vm, &track.clip, (ClipFact)call->variant));
}

/* The dictionary lets only a play list set these, and games that try anyway go on. */
static Step set_fixed(Vm *vm, Call *call) {
	vm_unsupported(vm, "property", call->name);
	return STEP_DONE;
}

/* It stays in the same pass of a loop. */
static Step set_current_time(Vm *vm, Call *call) {
	Subject subject;
	double milliseconds;
	if (!find_subject(vm, call, &subject) || !lingo_to_float(vm, new_value(call), &milliseconds))
		return STEP_ERROR;
	if (!subject.busy)
		return STEP_DONE;
	const Course *course = &voice(&subject)->course;
	uint32_t frame = pcm_frame_at(&voice(&subject)->sound, milliseconds);
	uint64_t pass = course->loop_start +
	                loop_returns(&subject) * (uint64_t)(course->loop_end - course->loop_start);
	uint64_t position = course_find(course, frame, frame < course->loop_start ? 0 : pass);
	sounds_seek(subject.player, subject.number,
	            position == COURSE_NEVER && course_end(course) == COURSE_NEVER ? pass : position);
	return STEP_DONE;
}

typedef enum { KNOB_VOLUME, KNOB_PAN } Knob;

static Step get_knob(Vm *vm, Call *call) {
	Subject subject;
	if (!find_subject(vm, call, &subject))
		return STEP_ERROR;
	const MixerChannel *channel = voice(&subject);
	return return_integer(call, call->variant == KNOB_PAN ? channel->pan : channel->volume);
}

static Step set_knob(Vm *vm, Call *call) {
	Subject subject;
	int32_t value;
	if (!find_subject(vm, call, &subject) || !lingo_to_integer(vm, new_value(call), &value))
		return STEP_ERROR;
	if (call->variant == KNOB_PAN)
		voice(&subject)->pan = int_clamp(value, -MIXER_FULL_PAN, MIXER_FULL_PAN);
	else
		voice(&subject)->volume = clamp_volume(value);
	return STEP_DONE;
}

/* It ends any fade. */
static Step set_heard_volume(Vm *vm, Call *call) {
	Subject subject;
	int32_t volume;
	if (!find_subject(vm, call, &subject) || !lingo_to_integer(vm, new_value(call), &volume))
		return STEP_ERROR;
	mixer_fade_to(subject.mixer, subject.index, clamp_volume(volume), 0);
	return STEP_DONE;
}

static const Builtin methods[] = {
	{ "play", 800, V_OPEN, 1, 2, command, DO_PLAY },
	{ "queue", 800, V_OPEN, 2, 2, command, DO_QUEUE },
	{ "setPlayList", 800, V_OPEN, 2, 2, command, DO_SET_PLAY_LIST },
	{ "playFile", 800, V_OPEN, 2, 2, command, DO_PLAY_FILE },
	{ "playNext", 800, V_OPEN, 1, 1, command, DO_PLAY_NEXT },
	{ "stop", 700, V_OPEN, 1, 1, command, DO_STOP },
	{ "pause", 800, V_OPEN, 1, 1, command, DO_PAUSE },
	{ "rewind", 800, V_OPEN, 1, 1, command, DO_REWIND },
	{ "breakLoop", 800, V_OPEN, 1, 1, command, DO_BREAK_LOOP },
	{ "fadeIn", 800, V_OPEN, 1, 2, fade, FADE_IN },
	{ "fadeOut", 800, V_OPEN, 1, 2, fade, FADE_OUT },
	{ "fadeTo", 800, V_OPEN, 2, 3, fade, FADE_TO },
	{ "isBusy", 800, V_OPEN, 1, 1, ask, ASK_BUSY },
	{ "getPlayList", 800, V_OPEN, 1, 1, ask, ASK_PLAY_LIST },
	{ "isPastCuePoint", 600, V_OPEN, 2, 2, ask, ASK_PAST_CUE },
};

static const Property properties[] = {
	{ "volume", V_ANY, 800, get_knob, set_knob, KNOB_VOLUME },
	{ "volume", 800, V_OPEN, ask, set_heard_volume, ASK_HEARD_VOLUME }, /* Fades move it. */
	{ "pan", 800, V_OPEN, get_knob, set_knob, KNOB_PAN },
	{ "status", 800, V_OPEN, ask, NULL, ASK_STATUS },
	{ "member", 800, V_OPEN, ask, set_fixed, ASK_MEMBER },
	{ "currentTime", 600, 800, ask, set_current_time, ASK_WHOLE_CURRENT_TIME },
	{ "currentTime", 800, V_OPEN, ask, set_current_time, ASK_CURRENT_TIME },
	{ "elapsedTime", 800, V_OPEN, ask, NULL, ASK_ELAPSED_TIME },
	{ "preLoadTime", 800, V_OPEN, ask, set_fixed, ASK_PRELOAD_TIME },
	{ "loopsRemaining", 800, V_OPEN, ask, NULL, ASK_LOOPS_REMAINING },
	{ "mostRecentCuePoint", 600, V_OPEN, ask, NULL, ASK_RECENT_CUE },
	{ "startTime", 800, V_OPEN, get_track_part, set_fixed, PART_START },
	{ "endTime", 800, V_OPEN, get_track_part, set_fixed, PART_END },
	{ "loopStartTime", 800, V_OPEN, get_track_part, set_fixed, PART_LOOP_START },
	{ "loopEndTime", 800, V_OPEN, get_track_part, set_fixed, PART_LOOP_END },
	{ "loopCount", 800, V_OPEN, get_track_part, set_fixed, PART_LOOP_COUNT },
	{ "rateShift", 800, V_OPEN, get_track_part, set_fixed, PART_RATE_SHIFT },
	{ "channelCount", 800, V_OPEN, get_clip_fact, NULL, CLIP_CHANNELS },
	{ "sampleRate", 800, V_OPEN, get_clip_fact, NULL, CLIP_RATE },
	{ "sampleCount", 800, V_OPEN, get_clip_fact, NULL, CLIP_FRAMES },
	{ "cuePointNames", 600, V_OPEN, get_clip_fact, NULL, CLIP_CUE_NAMES },
	{ "cuePointTimes", 600, V_OPEN, get_clip_fact, NULL, CLIP_CUE_TIMES },
};

void bind_sound_channels(Vm *vm) {
	ADD_BUILTINS(vm, VALUE_SOUND_CHANNEL, methods);
	ADD_PROPERTIES(vm, VALUE_SOUND_CHANNEL, properties);
}
