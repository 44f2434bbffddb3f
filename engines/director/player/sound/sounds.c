#include "engines/director/player/sound/sounds.h"

#include <stdlib.h>

#include "engines/director/player/player.h"
#include "engines/director/player/sound/sound_streams.h"
#include "engines/director/player/sprite_draw.h"

void sounds_init(Sounds *sounds, Audio *audio) {
	*sounds = (Sounds){ .level = SOUND_LEVEL_HIGHEST,
		                .enabled = true,
		                .choices = { [SOUND_KEEP_DEVICE] = true, [SOUND_MIX_MEDIA] = true } };
	mixer_init(&sounds->mixer, audio);
}

static void empty_queue(SoundChannel *channel) {
	while (channel->queue.count > 0)
		clip_free(&channel->queue.items[--channel->queue.count].clip);
}

void sounds_free(Sounds *sounds) {
	for (size_t i = 0; i < SOUND_CHANNEL_COUNT; i++) {
		SoundChannel *channel = &sounds->channels[i];
		clip_free(&channel->track.clip);
		empty_queue(channel);
		free(channel->queue.items);
		cue_watch_free(&channel->cues);
	}
	mixer_free(&sounds->mixer);
}

static void track_sync(Serializer *s, Track *track) {
	member_ref_sync(s, &track->member);
	clip_sync(s, &track->clip);
	if (track->clip.sound.blob)
		course_sync(s, &track->course, &track->clip.sound);
}

void sounds_sync(Serializer *s, Sounds *sounds) {
	mixer_sync(s, &sounds->mixer);
	for (size_t i = 0; i < SOUND_CHANNEL_COUNT; i++) {
		SoundChannel *channel = &sounds->channels[i];
		SYNC_ENUM(s, channel->source, SOUND_SOURCE_COUNT);
		track_sync(s, &channel->track);
		SYNC_ARRAY_SIZE(s, channel->queue);
		for (size_t place = 0; place < channel->queue.count; place++)
			track_sync(s, &channel->queue.items[place]);
		cue_watch_sync(s, &channel->cues);
		channel->sprite = sync_ranged(s, channel->sprite, 0, CHANNEL_LIMIT);
	}
	sounds->level = sync_ranged(s, sounds->level, 0, SOUND_LEVEL_HIGHEST);
	sync_bool(s, &sounds->enabled);
	sync_fixed_bytes(s, sounds->choices, sizeof sounds->choices);
}

static Playback playback_in(const Sounds *sounds, size_t index) {
	return (Playback){ &sounds->channels[index].track.clip, &sounds->mixer, index };
}

/* Takes the track, once the mixer has been given it. */
static void set_track(Sounds *sounds, size_t index, Track track) {
	SoundChannel *channel = &sounds->channels[index];
	clip_free(&channel->track.clip);
	channel->track = track;
	channel->sprite = 0;
	channel->cues.position = track.course.start;
}

static Track take_from_queue(SoundChannel *channel) {
	Track *tracks = channel->queue.items, first = tracks[0];
	memmove(tracks, tracks + 1, --channel->queue.count * sizeof *tracks);
	return first;
}

/* Stops short at the end of a sound, so that the next in its queue can start there. */
static void advance_piece(Sounds *sounds, uint64_t time_us) {
	Mixer *mixer = &sounds->mixer;
	bool busy[SOUND_CHANNEL_COUNT];
	for (size_t i = 0; i < SOUND_CHANNEL_COUNT; i++) {
		busy[i] = mixer_busy(mixer, i);
		if (busy[i])
			time_us = time_min(time_us, mixer_end_time(mixer, i));
	}
	mixer_advance(mixer, time_us);
	for (size_t i = 0; i < SOUND_CHANNEL_COUNT; i++) {
		SoundChannel *channel = &sounds->channels[i];
		if (!busy[i])
			continue;
		cue_watch_update(&channel->cues, playback_in(sounds, i));
		if (mixer_busy(mixer, i) || channel->queue.count == 0 ||
		    channel->source == SOUND_FROM_SCORE)
			continue;
		Track next = take_from_queue(channel);
		set_track(sounds, i, next);
		if (mixer_follow(mixer, i, &next.clip.sound, next.course))
			cue_watch_update(&channel->cues, playback_in(sounds, i));
	}
}

Mixer *sounds_mixer(Player *player) {
	Sounds *sounds = &player->sounds;
	uint64_t time_us = player->vm->now_ns / NS_PER_US;
	while (sounds->mixer.time_us < time_us)
		advance_piece(sounds, time_us);
	return &sounds->mixer;
}

SoundChannel *sounds_channel(Player *player, int32_t channel) {
	sounds_mixer(player);
	return &player->sounds.channels[channel - 1];
}

bool sounds_busy(Player *player, int32_t channel) {
	return mixer_busy(sounds_mixer(player), (size_t)channel - 1);
}

Playback sounds_playback(Player *player, int32_t channel) {
	sounds_mixer(player);
	return playback_in(&player->sounds, (size_t)channel - 1);
}

Track track_of_member(Member *member) {
	Clip clip = member_clip(member);
	if (!clip.sound.blob)
		return (Track){ 0 };
	return (Track){ member_ref_of(member), clip, course_of(&clip.sound) };
}

/* With a course that fits its sound, or else with no sound. */
static Track track_share(const Track *track) {
	Track shared = { track->member, clip_share(&track->clip), track->course };
	if (course_fit(&shared.course, &shared.clip.sound))
		return shared;
	clip_free(&shared.clip);
	return (Track){ 0 };
}

/* Takes the track. */
static void start(Player *player, int32_t channel, Track track) {
	Sounds *sounds = &player->sounds;
	size_t index = (size_t)channel - 1;
	bool plays = mixer_play_course(sounds_mixer(player), index, &track.clip.sound, track.course);
	set_track(sounds, index, track);
	if (plays)
		cue_watch_update(&sounds->channels[index].cues, playback_in(sounds, index));
}

void sounds_play(Player *player, int32_t channel, const Track *track, SoundSource source) {
	start(player, channel, track_share(track));
	sounds_channel(player, channel)->source = source;
}

void sounds_queue(Player *player, int32_t channel, const Track *track) {
	SoundChannel *target = sounds_channel(player, channel);
	Track shared = target->queue.count < SOUND_QUEUE_LIMIT ? track_share(track) : (Track){ 0 };
	if (shared.clip.sound.blob)
		ARRAY_PUSH(target->queue, shared);
}

void sounds_clear_queue(Player *player, int32_t channel) {
	empty_queue(sounds_channel(player, channel));
}

void sounds_play_next(Player *player, int32_t channel) {
	SoundChannel *target = sounds_channel(player, channel);
	if (target->queue.count == 0) {
		sounds_stop(player, channel);
		return;
	}
	start(player, channel, take_from_queue(target));
	target->source = SOUND_FROM_PUPPET;
}

void sounds_stop(Player *player, int32_t channel) {
	start(player, channel, (Track){ 0 });
}

void sounds_seek(Player *player, int32_t channel, uint64_t position) {
	if (!sounds_busy(player, channel))
		return;
	Sounds *sounds = &player->sounds;
	size_t index = (size_t)channel - 1;
	mixer_seek(&sounds->mixer, index, position);
	sounds->channels[index].cues.position = mixer_position(&sounds->mixer, index);
	cue_watch_update(&sounds->channels[index].cues, playback_in(sounds, index));
}

void sounds_beep(Player *player, int32_t times) {
	enum { RATE = 8000, LENGTH = RATE / 4, TONE_LENGTH = LENGTH / 2, HALF_WAVE = 5, LOUDNESS = 40 };
	enum { MOST_BEEPS = 16 };
	uint32_t frames = (uint32_t)int_clamp(times, 0, MOST_BEEPS) * LENGTH;
	Pcm beeps = { .blob = blob_new(frames),
		          .frames = frames,
		          .rate = RATE,
		          .bits = 8,
		          .channels = 1,
		          .is_signed = true };
	for (uint32_t i = 0; i < frames; i++) {
		int32_t loudness = LOUDNESS * int_max(TONE_LENGTH - (int32_t)(i % LENGTH), 0) / TONE_LENGTH;
		beeps.blob->data[i] = (uint8_t)(i / HALF_WAVE % 2 ? loudness : -loudness);
	}
	/* The system's beep takes none of Director's channels. */
	mixer_play(sounds_mixer(player), SOUND_CHANNEL_COUNT, &beeps);
	blob_release(beeps.blob);
}

void sounds_set_level(Player *player, int32_t level, bool enabled) {
	Sounds *sounds = &player->sounds;
	sounds->level = int_clamp(level, 0, SOUND_LEVEL_HIGHEST);
	sounds->enabled = enabled;
	sounds_mixer(player)->level =
	    (uint8_t)(enabled ? sounds->level * MIXER_FULL_VOLUME / SOUND_LEVEL_HIGHEST : 0);
}

uint64_t sounds_wait_time(Player *player, int32_t channel) {
	const Sounds *sounds = &player->sounds;
	const CueWatch *cues = &sounds_channel(player, channel)->cues;
	size_t index = (size_t)channel - 1;
	if (cues->awaited == CUE_MET)
		return 0;
	return time_from_us(time_min(mixer_end_time(&sounds->mixer, index),
	                             cue_watch_time(cues, playback_in(sounds, index), cues->awaited)));
}

/* The next news may also come from a sound that is still in the queue. */
static uint64_t channel_cue_time(Player *player, int32_t number) {
	const Sounds *sounds = &player->sounds;
	size_t index = (size_t)number - 1;
	const SoundChannel *channel = &sounds->channels[index];
	if (channel->queue.count == 0 && channel->cues.news.count == 0 &&
	    !channel->track.clip.cue_points)
		return TIME_NEVER;
	bool busy = sounds_busy(player, number);
	if (channel->cues.news.count > 0)
		return time_from_us(channel->cues.news.items[0].time_us);
	uint64_t time_us = cue_watch_time(&channel->cues, playback_in(sounds, index), CUE_NEXT);
	if (busy && channel->queue.count > 0)
		time_us = time_min(time_us, mixer_end_time(&sounds->mixer, index));
	return time_from_us(time_us);
}

static uint64_t next_cue_time(Player *player, int32_t *channel) {
	uint64_t first = TIME_NEVER;
	for (int32_t number = 1; number <= SOUND_CHANNEL_COUNT; number++) {
		uint64_t time = channel_cue_time(player, number);
		if (time < first) {
			first = time;
			*channel = number;
		}
	}
	return first;
}

uint64_t sounds_cue_time(Window *window) {
	int32_t channel;
	return window->context == CONTEXT_STAGE && window->player->profile.has_cue_points
	           ? next_cue_time(window->player, &channel)
	           : TIME_NEVER;
}

Step sounds_tell_of_cue(Window *window, Value source, const Blob *cue_points, int32_t cue) {
	Vm *vm = window->player->vm;
	Value name = string_new(vm, cue_point_at(blob_bytes(cue_points), (size_t)cue - 1).name);
	const Value args[] = { source, value_integer(cue), name };
	Step step = event_send_message(window, EVENT_FOR_ALL, EVERY_CHANNEL, atom_of(vm, "cuePassed"),
	                               args, COUNT_OF(args));
	value_release(vm, name);
	return step;
}

Step sounds_send_cue(Window *window) {
	Vm *vm = window->player->vm;
	int32_t number = 1;
	next_cue_time(window->player, &number);
	SoundChannel *channel = sounds_channel(window->player, number);
	if (channel->cues.news.count == 0)
		return STEP_DONE;
	const PassedCue *passed = channel->cues.news.items;
	/* Games take the channel's number from the last character of this symbol. */
	char name[] = { 's', 'o', 'u', 'n', 'd', (char)('0' + number), '\0' };
	Value source =
	    channel->sprite ? value_integer(channel->sprite) : value_symbol(atom_of(vm, name));
	Step step = sounds_tell_of_cue(window, source, passed->cue_points, passed->cue);
	cue_watch_told(&channel->cues);
	return step;
}

/* The frame's own cell, or else that of the first film loop on the stage that has a sound. */
static MemberRef scored_sound(Window *window, size_t index) {
	const Movie *movie = window->movie;
	MemberRef sound = score_record_main(&movie->score, window->playhead.frame)->sounds[index];
	for (int32_t number = 1; number <= window->channel_count && sound.number == 0; number++) {
		const Channel *channel = &window->channels[number];
		Member *loop = channel->hidden ? NULL : sprite_member(&channel->sprite, movie);
		const ScoreRecord *score = member_film_loop(loop);
		if (loop && score && loop->record.playback.sound)
			sound =
			    score_record_main(score, film_loop_frame(loop, channel->loop_step))->sounds[index];
	}
	return sound;
}

static void follow_cell(Window *window, size_t index) {
	Player *player = window->player;
	int32_t number = (int32_t)index + 1;
	SoundChannel *channel = &player->sounds.channels[index];
	if (channel->source == SOUND_FROM_PUPPET) {
		if (!player->profile.frees_puppet_sounds || sounds_busy(player, number))
			return;
		channel->source = SOUND_FROM_SCORE;
	}
	MemberRef wanted = scored_sound(window, index);
	MemberRef *last = &window->playhead.scored_sounds[index];
	if (member_ref_equal(wanted, *last))
		return;
	*last = wanted;
	Track track = track_of_member(movie_member(window->movie, wanted));
	if (track.clip.sound.blob)
		sounds_play(player, number, &track, SOUND_FROM_SCORE);
	else if (channel->source == SOUND_FROM_SCORE && player->profile.cuts_score_sounds)
		sounds_stop(player, number);
	else if (channel->source == SOUND_FROM_SCORE)
		mixer_end_loop(sounds_mixer(player), index);
}

static void await_cue(Window *window) {
	Player *player = window->player;
	TempoRecord tempo = score_record_main(&window->movie->score, window->playhead.frame)->tempo;
	/* The sprite that is waited for may play a stream. */
	for (int32_t i = 0; tempo.kind == TEMPO_WAIT_VIDEO && i < SOUND_CHANNEL_COUNT; i++) {
		if (tempo.value != 0 && player->sounds.channels[i].sprite == tempo.value)
			window->playhead.awaited_sound = i + 1;
	}
	int32_t number = window->playhead.awaited_sound, cue = tempo.cue;
	if (number == 0)
		return;
	CueWatch *cues = &sounds_channel(player, number)->cues;
	bool is_past = sounds_busy(player, number) && cue_is_past(sounds_playback(player, number), cue);
	cues->awaited = is_past ? CUE_MET : cue;
}

void sounds_follow_score(Window *window) {
	for (size_t index = 0; index < SCORE_SOUND_CHANNELS; index++)
		follow_cell(window, index);
	if (window->player->profile.has_cue_points)
		streams_follow_sprites(window);
	await_cue(window);
}

void sounds_leave_movie(Player *player) {
	for (int32_t number = 1; number <= SOUND_CHANNEL_COUNT; number++) {
		SoundChannel *channel = sounds_channel(player, number);
		if (channel->source == SOUND_FROM_STREAM ||
		    (channel->source == SOUND_FROM_SCORE && player->profile.cuts_score_sounds))
			sounds_stop(player, number);
		channel->source = SOUND_FROM_FILE;
	}
}
