/* What the devices of mci.h share: a command, cut into its words. */
#ifndef DIRECTOR_PLAYER_SOUND_MCI_COMMAND_H
#define DIRECTOR_PLAYER_SOUND_MCI_COMMAND_H

#include "engines/director/player/system/machine.h"

enum { MCI_WORD_LIMIT = 16 };

typedef struct {
	Player *player;
	const char *verb, *device;
	const char *words[MCI_WORD_LIMIT]; /* Those after the device. */
	size_t count;
	Buffer *answer;
	uint64_t end_time; /* Of what it starts. */
} MciCommand;

bool mci_same(const char *word, const char *other);
/* The word after this one: "" where it is the last, and NULL where the command lacks it. */
const char *mci_after(const MciCommand *command, const char *word);

/* These return whether the device knows the command. */
bool mci_command_cd(MciCommand *command);
bool mci_command_wave(MciCommand *command, size_t index);
/* Returns the index of the device, or MCI_WAVE_COUNT where the file cannot be played. */
size_t mci_open_wave(Player *player, const char *spelling, const char *name);

#endif
