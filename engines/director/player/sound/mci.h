/* The command strings of Windows' Media Control Interface, for CD audio and WAV files. */
#ifndef DIRECTOR_PLAYER_SOUND_MCI_H
#define DIRECTOR_PLAYER_SOUND_MCI_H

#include "common/pcm.h"
#include "engines/director/player/window.h"

enum { MCI_WAVE_COUNT = 4 };

typedef enum { MCI_MSF, MCI_TMSF, MCI_MILLISECONDS, MCI_TIME_FORMAT_COUNT } MciTimeFormat;

typedef struct {
	char *name; /* Its alias or else its file's spelling; NULL while it is closed. */
	Pcm sound;
	uint32_t frame; /* Where it is, or will be when what it is playing is over. */
} MciWave;

typedef struct {
	char *cd_alias;
	MciTimeFormat cd_format;
	MciWave waves[MCI_WAVE_COUNT];
} Mci;

void mci_free(Mci *mci);
void mci_sync(Serializer *s, Mci *mci);

/* Carries out a command in UTF-8, and appends its answer. Returns until when the script is to wait.
 * One that means nothing here is reported. */
uint64_t mci_send(Player *player, const char *text, Buffer *answer);

#endif
