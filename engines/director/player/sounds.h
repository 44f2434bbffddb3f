/* Director's sound channels, which count from 1, over the mixer. */
#ifndef DIRECTOR_PLAYER_SOUNDS_H
#define DIRECTOR_PLAYER_SOUNDS_H

#include "engines/director/player/window.h"

enum { SOUND_CHANNEL_COUNT = 8, SOUND_LEVEL_HIGHEST = 7 };

typedef enum {
	SOUND_FROM_SCORE,
	SOUND_FROM_PUPPET, /* The score has no say until `puppetSound 0`. */
	SOUND_FROM_FILE,   /* Or from an earlier movie. It lasts until something takes its channel. */
	SOUND_SOURCE_COUNT
} SoundSource;

typedef struct {
	Mixer mixer;
	SoundSource sources[SOUND_CHANNEL_COUNT + 1];
	int32_t level; /* `the soundLevel` */
	bool enabled;
} Sounds;

void sounds_init(Sounds *sounds, Audio *audio);
void sounds_sync(Serializer *s, Sounds *sounds);

/* The mixer, brought up to the player's time. Its channel is one below Director's. */
Mixer *sounds_mixer(Player *player);
/* A NULL sound only silences the channel. */
void sounds_play(Player *player, int32_t channel, const Pcm *sound, SoundSource source);
void sounds_beep(Player *player, int32_t times);
void sounds_set_level(Player *player, int32_t level, bool enabled);
/* When the channel falls silent: now, later, or TIME_NEVER. */
uint64_t sounds_end_time(Player *player, int32_t channel);

/* Starts what the window's frame asks for. */
void sounds_follow_score(Window *window);
/* Every sound plays on into the next movie, as the dictionary says of `puppetSound`, but no channel
 * is a puppet there. */
void sounds_leave_movie(Player *player);

#endif
