#include "engines/director/player/sounds.h"

#include "engines/director/player/player.h"
#include "engines/director/player/sprite_draw.h"

void sounds_init(Sounds *sounds, Audio *audio) {
	*sounds = (Sounds){ .level = SOUND_LEVEL_HIGHEST, .enabled = true };
	mixer_init(&sounds->mixer, audio);
}

void sounds_sync(Serializer *s, Sounds *sounds) {
	mixer_sync(s, &sounds->mixer);
	for (size_t i = 1; i <= SOUND_CHANNEL_COUNT; i++)
		SYNC_ENUM(s, sounds->sources[i], SOUND_SOURCE_COUNT);
	sounds->level = sync_ranged(s, sounds->level, 0, SOUND_LEVEL_HIGHEST);
	sync_bool(s, &sounds->enabled);
}

Mixer *sounds_mixer(Player *player) {
	mixer_advance(&player->sounds.mixer, player->vm->now_ns / NS_PER_US);
	return &player->sounds.mixer;
}

void sounds_play(Player *player, int32_t channel, const Pcm *sound, SoundSource source) {
	Mixer *mixer = sounds_mixer(player);
	player->sounds.sources[channel] = source;
	if (!sound || !mixer_play(mixer, (size_t)channel - 1, sound))
		mixer_stop(mixer, (size_t)channel - 1);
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

uint64_t sounds_end_time(Player *player, int32_t channel) {
	return time_from_us(mixer_end_time(sounds_mixer(player), (size_t)channel - 1));
}

/* The frame's own cell, or else that of the first film loop on the stage that has a sound. */
static MemberRef scored_sound(Window *window, size_t index) {
	const Movie *movie = window->movie;
	MemberRef sound = score_record_main(&movie->score, window->playhead.frame)->sounds[index];
	for (int32_t number = 1; number <= window->channel_count && sound.number == 0; number++) {
		const Channel *channel = &window->channels[number];
		Member *loop = channel->hidden ? NULL : sprite_member(&channel->sprite, movie);
		const ScoreRecord *score = member_film_loop(loop);
		if (score && loop->record.playback.sound)
			sound =
			    score_record_main(score, film_loop_frame(loop, channel->loop_step))->sounds[index];
	}
	return sound;
}

void sounds_follow_score(Window *window) {
	Player *player = window->player;
	for (size_t index = 0; index < SCORE_SOUND_CHANNELS; index++) {
		int32_t channel = (int32_t)index + 1;
		SoundSource source = player->sounds.sources[channel];
		MemberRef wanted = scored_sound(window, index);
		MemberRef *last = &window->playhead.scored_sounds[index];
		if (source == SOUND_FROM_PUPPET || member_ref_equal(wanted, *last))
			continue;
		*last = wanted;
		Pcm sound;
		if (member_sound(movie_member(window->movie, wanted), &sound))
			sounds_play(player, channel, &sound, SOUND_FROM_SCORE);
		else if (source == SOUND_FROM_SCORE) /* An empty cell lets the sound play out. */
			mixer_end_loop(sounds_mixer(player), index);
	}
}

void sounds_leave_movie(Player *player) {
	for (int32_t channel = 1; channel <= SOUND_CHANNEL_COUNT; channel++)
		player->sounds.sources[channel] = SOUND_FROM_FILE;
}
