/* MCI's device "cdaudio". Its times count from the disc's lead-in, but for those within a track. */
#include <stdlib.h>

#include "engines/director/player/sound/mci_command.h"

enum { MS_PER_SECOND = 1000, TIME_PART_COUNT = 4 };

static MciTimeFormat *format_of(const MciCommand *command) {
	return &command->player->machine->mci.cd_format;
}

static int32_t read_number(const char **text) {
	char *end;
	long number = strtol(*text, &end, 10);
	*text = end + (*end == ':');
	return number < 0 ? 0 : number < INT32_MAX ? (int32_t)number : INT32_MAX;
}

static int32_t read_position(const MciCommand *command, const CdPlayer *cd, const char *word,
                             int32_t fallback) {
	const char *text = mci_after(command, word);
	if (!text)
		return fallback;
	if (mci_same(text, "start") || mci_same(text, "end"))
		return mci_same(text, "end") ? cd_length(cd) : 0;
	int32_t parts[TIME_PART_COUNT];
	for (size_t i = 0; i < TIME_PART_COUNT; i++)
		parts[i] = read_number(&text);
	if (*format_of(command) == MCI_MSF)
		return cd_sectors(parts[0], parts[1], parts[2]) - CD_LEAD_IN;
	if (*format_of(command) == MCI_MILLISECONDS)
		return (int32_t)(((int64_t)parts[0] * CD_SECTORS_PER_SECOND + MS_PER_SECOND / 2) /
		                 MS_PER_SECOND) -
		       CD_LEAD_IN;
	const DiscTrack *track = cd_track(cd, int_max(parts[0], 1));
	return track ? (int32_t)track->start + cd_sectors(parts[1], parts[2], parts[3]) : cd_length(cd);
}

static void write_length(const MciCommand *command, int32_t sectors) {
	if (*format_of(command) == MCI_MILLISECONDS)
		buffer_printf(command->answer, "%d",
		              (int)((int64_t)sectors * MS_PER_SECOND / CD_SECTORS_PER_SECOND));
	else
		cd_write_time(sectors, command->answer);
}

static void write_position(const MciCommand *command, const CdPlayer *cd, int32_t position) {
	int32_t number = cd_track_at(cd, position);
	if (*format_of(command) != MCI_TMSF || number == 0) {
		write_length(command, position + CD_LEAD_IN);
		return;
	}
	buffer_printf(command->answer, "%02d:", number);
	cd_write_time(int_max(position - (int32_t)cd_track(cd, number)->start, 0), command->answer);
}

static bool give_status(const MciCommand *command, const CdPlayer *cd) {
	static const char *const formats[] = { "msf", "tmsf", "milliseconds" };
	const char *number = mci_after(command, "track");
	const DiscTrack *track = number ? cd_track(cd, read_number(&number)) : NULL;
	Buffer *answer = command->answer;
	if (mci_after(command, "mode")) /* The driver knew no pause but a stop. */
		buffer_append_text(answer, cd->mode == CD_PLAYING ? "playing" : "stopped");
	else if (mci_after(command, "number"))
		buffer_printf(answer, "%d", int_max(cd_track_count(cd), 1));
	else if (mci_after(command, "current"))
		buffer_printf(answer, "%d", int_max(cd_track_at(cd, cd_position(cd)), 1));
	else if (mci_after(command, "length"))
		write_length(command, track ? (int32_t)track->length : cd_length(cd));
	else if (mci_after(command, "start"))
		write_position(command, cd, 0);
	else if (mci_after(command, "position"))
		write_position(command, cd, track ? (int32_t)track->start : cd_position(cd));
	else if (mci_after(command, "type"))
		buffer_append_text(answer, track && track->is_audio ? "audio" : "other");
	else if (mci_after(command, "format"))
		buffer_append_text(answer, formats[*format_of(command)]);
	else if (mci_after(command, "media") || mci_after(command, "ready"))
		buffer_append_text(answer, "true");
	return answer->size > 0;
}

/* There is no door to open. */
static void set_up(const MciCommand *command, CdPlayer *cd) {
	const char *format = mci_after(command, "format"), *side = mci_after(command, "audio");
	if (format)
		*format_of(command) = mci_same(format, "msf")    ? MCI_MSF
		                      : mci_same(format, "tmsf") ? MCI_TMSF
		                                                 : MCI_MILLISECONDS;
	uint8_t volume = mci_after(command, "off") ? 0 : MIXER_FULL_VOLUME;
	if (side && !mci_same(side, "right"))
		cd->volumes[0] = volume;
	if (side && !mci_same(side, "left"))
		cd->volumes[1] = volume;
}

/* The dictionary's example is "play cdaudio from 200 to 600 track 7". */
static void play(MciCommand *command, CdPlayer *cd) {
	const char *number = mci_after(command, "track");
	const DiscTrack *track = number ? cd_track(cd, read_number(&number)) : NULL;
	if (track)
		cd_play(cd, (int32_t)track->start, (int32_t)(track->start + track->length));
	else
		cd_play(cd, read_position(command, cd, "from", cd_position(cd)),
		        read_position(command, cd, "to", cd_length(cd)));
	command->end_time = cd_end_time(cd);
}

bool mci_command_cd(MciCommand *command) {
	CdPlayer *cd = cd_player_of(command->player);
	const char *verb = command->verb;
	if (mci_same(verb, "status"))
		return give_status(command, cd);
	if (mci_same(verb, "play"))
		play(command, cd);
	else if (mci_same(verb, "stop") || mci_same(verb, "seek"))
		cd_halt(cd, CD_STOPPED, read_position(command, cd, "to", cd_position(cd)));
	else if (mci_same(verb, "pause"))
		cd_halt(cd, CD_PAUSED, cd_position(cd));
	else if (mci_same(verb, "resume") && cd->mode == CD_PAUSED)
		cd_play(cd, cd->start, cd->end);
	else if (mci_same(verb, "set"))
		set_up(command, cd);
	else if (mci_same(verb, "capability"))
		buffer_append_text(command->answer, "true");
	else if (mci_same(verb, "close")) /* The drive played on by itself. */
		*format_of(command) = MCI_MSF;
	else
		return mci_same(verb, "resume");
	return true;
}
