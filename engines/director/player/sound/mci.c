#include <stdlib.h>

#include "common/text_match.h"
#include "engines/director/player/sound/mci_command.h"

static const char CD_DEVICE[] = "cdaudio", WAVE_DEVICE[] = "waveaudio";

void mci_free(Mci *mci) {
	free(mci->cd_alias);
	for (size_t i = 0; i < MCI_WAVE_COUNT; i++) {
		free(mci->waves[i].name);
		pcm_release(&mci->waves[i].sound);
	}
}

void mci_sync(Serializer *s, Mci *mci) {
	sync_text(s, &mci->cd_alias);
	SYNC_ENUM(s, mci->cd_format, MCI_TIME_FORMAT_COUNT);
	for (size_t i = 0; i < MCI_WAVE_COUNT; i++) {
		MciWave *wave = &mci->waves[i];
		sync_text(s, &wave->name);
		pcm_sync(s, &wave->sound);
		sync_u32(s, &wave->frame);
		sync_check(s, (!wave->name || wave->sound.blob) && wave->frame <= wave->sound.frames,
		           "an MCI device");
	}
}

bool mci_same(const char *word, const char *other) {
	return word && other && text_same(word, other);
}

const char *mci_after(const MciCommand *command, const char *word) {
	for (size_t i = 0; i < command->count; i++) {
		if (mci_same(command->words[i], word))
			return i + 1 < command->count ? command->words[i + 1] : "";
	}
	return NULL;
}

/* Cuts the next word out of the text; quotes hold one together. */
static const char *next_word(char **text) {
	static const char blanks[] = " \t\r\n";
	char *word = *text + strspn(*text, blanks);
	bool quoted = *word == '"';
	word += quoted;
	char *end = word + strcspn(word, quoted ? "\"" : blanks);
	*text = end + (*end != '\0');
	*end = '\0';
	return word;
}

static bool is_wave_file(const char *spelling) {
	return mci_same(path_extension(spelling), "wav");
}

/* A file is named alone, before `type`, or as in "waveaudio!A.WAV". */
static bool open_device(const MciCommand *command) {
	const char *type = mci_after(command, "type"), *alias = mci_after(command, "alias");
	const char *bang = strchr(command->device, '!'), *file = bang ? bang + 1 : command->device;
	if (mci_same(command->device, CD_DEVICE) || mci_same(type, CD_DEVICE)) {
		Mci *mci = &command->player->machine->mci;
		free(mci->cd_alias);
		mci->cd_alias = memory_copy_text(alias ? alias : command->device);
		return true;
	}
	if (!mci_same(type, WAVE_DEVICE) && !is_wave_file(file))
		return false;
	mci_open_wave(command->player, file, alias ? alias : file);
	return true;
}

static bool command_all(MciCommand *command) {
	bool known = mci_command_cd(command);
	for (size_t i = 0; known && i < MCI_WAVE_COUNT; i++) {
		if (command->player->machine->mci.waves[i].name)
			mci_command_wave(command, i);
	}
	return known;
}

static bool perform(MciCommand *command) {
	const Mci *mci = &command->player->machine->mci;
	if (mci_same(command->verb, "open"))
		return open_device(command);
	if (mci_same(command->device, "all"))
		return command_all(command);
	if (mci_same(command->device, CD_DEVICE) || mci_same(command->device, mci->cd_alias))
		return mci_command_cd(command);
	for (size_t i = 0; i < MCI_WAVE_COUNT; i++) {
		if (mci_same(command->device, mci->waves[i].name))
			return mci_command_wave(command, i);
	}
	if (mci_same(command->verb, "close") || mci_same(command->verb, "stop"))
		return true; /* Scripts close what may be open, to be safe. */
	if (!is_wave_file(command->device))
		return false;
	size_t index = mci_open_wave(command->player, command->device, command->device);
	return index == MCI_WAVE_COUNT || mci_command_wave(command, index);
}

uint64_t mci_send(Player *player, const char *text, Buffer *answer) {
	char *copy = memory_copy_text(text), *rest = copy;
	MciCommand command = { .player = player, .answer = answer };
	command.verb = next_word(&rest);
	command.device = next_word(&rest);
	while (*rest && command.count < MCI_WORD_LIMIT)
		command.words[command.count++] = next_word(&rest);
	if (!perform(&command)) {
		char *name = memory_format("%s %s", command.verb, command.device);
		player_unsupported(player, "mci", name);
		free(name);
	}
	bool waits = mci_after(&command, "wait") != NULL;
	free(copy);
	return waits ? command.end_time : 0;
}
