/* The CD drive as a player of audio tracks, on movie time. Positions count sectors as a disc's
 * tracks do. The sound is read from the disc as it is heard, and is no part of the state. */
#ifndef DIRECTOR_PLAYER_SOUND_CD_PLAYER_H
#define DIRECTOR_PLAYER_SOUND_CD_PLAYER_H

#include "common/disc.h"
#include "common/mixer.h"
#include "engines/director/player/window.h"

/* What a CD player shows at position 0, and what no disc is longer than. */
enum { CD_LEAD_IN = 2 * CD_SECTORS_PER_SECOND, CD_SECTOR_LIMIT = 100 * 60 * CD_SECTORS_PER_SECOND };

typedef enum { CD_STOPPED, CD_PLAYING, CD_PAUSED, CD_FINISHED, CD_MODE_COUNT } CdMode;

typedef struct {
	MixerGuest guest;
	Player *player;
	CdMode mode;
	uint32_t disc;      /* That it was last told to play. */
	int32_t start, end; /* While it plays, it was at `start` at the output frame `since`. */
	uint64_t since;
	uint8_t volumes[AUDIO_CHANNELS];

	Blob *cached; /* Not state: a second of sound, from the sector below. */
	int32_t cached_sector;
} CdPlayer;

void cd_player_init(CdPlayer *cd, Player *player);
void cd_player_free(CdPlayer *cd);
void cd_player_sync(Serializer *s, CdPlayer *cd);

/* The player, brought up to the present. Get it anew before each use of what follows. */
CdPlayer *cd_player_of(Player *player);

int32_t cd_track_count(const CdPlayer *cd);
/* From 1. NULL where the disc has no such track. */
const DiscTrack *cd_track(const CdPlayer *cd, int32_t number);
/* The nearest one where the position lies in none; 0 on a disc without tracks. */
int32_t cd_track_at(const CdPlayer *cd, int32_t position);
int32_t cd_length(const CdPlayer *cd);
int32_t cd_position(const CdPlayer *cd);
/* When it will have finished, or 0 unless it is playing. */
uint64_t cd_end_time(const CdPlayer *cd);

/* Both are brought within the disc. One without tracks is reported. */
void cd_play(CdPlayer *cd, int32_t start, int32_t end);
/* Stops or pauses at a position. */
void cd_halt(CdPlayer *cd, CdMode mode, int32_t position);

static inline int32_t cd_sectors(int32_t minutes, int32_t seconds, int32_t frames) {
	enum { MOST = 6000 };
	return (int_clamp(minutes, 0, MOST) * 60 + int_clamp(seconds, 0, MOST)) *
	           CD_SECTORS_PER_SECOND +
	       int_clamp(frames, 0, CD_SECTOR_LIMIT);
}

/* Appends "mm:ss:ff". */
void cd_write_time(int32_t sectors, Buffer *out);

#endif
