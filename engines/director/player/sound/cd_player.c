#include "engines/director/player/sound/cd_player.h"

#include "engines/director/player/system/drives.h"
#include "engines/director/player/system/machine.h"

enum { FRAMES_PER_SECTOR = AUDIO_RATE / CD_SECTORS_PER_SECOND, FRAME_SIZE = 4 };
enum { PERIOD_FRAMES = AUDIO_RATE / 100, PERIOD_US = 1000000 / 100 };

static uint64_t output_frame(const CdPlayer *cd) {
	return cd->player->vm->now_ns / NS_PER_US * PERIOD_FRAMES / PERIOD_US;
}

static Bytes sound_at(CdPlayer *cd, uint64_t frame) {
	int32_t sector = (int32_t)(frame / AUDIO_RATE) * CD_SECTORS_PER_SECOND;
	if (!cd->cached || cd->cached_sector != sector) {
		const Disc *disc = file_system_disc(cd->player->host.files, cd->disc);
		Error error;
		blob_release(cd->cached);
		cd->cached = disc && disc->track_count > 0
		                 ? disc->read_audio(disc, (uint32_t)sector, CD_SECTORS_PER_SECOND, &error)
		                 : NULL;
		cd->cached = cd->cached ? cd->cached : blob_new(0);
		cd->cached_sector = sector;
	}
	return bytes_slice(blob_bytes(cd->cached), frame % AUDIO_RATE * FRAME_SIZE, FRAME_SIZE);
}

static void add_sound(MixerGuest *guest, uint64_t first, size_t frames, uint8_t level,
                      int32_t *sums) {
	CdPlayer *cd = (CdPlayer *)guest;
	uint64_t start = (uint64_t)cd->start * FRAMES_PER_SECTOR;
	uint64_t length = (uint64_t)(cd->end - cd->start) * FRAMES_PER_SECTOR;
	for (size_t i = 0; cd->mode == CD_PLAYING && i < frames; i++) {
		uint64_t played = first + i - cd->since;
		if (first + i < cd->since || played >= length)
			continue;
		Reader samples = reader_little_endian(sound_at(cd, start + played));
		for (size_t side = 0; side < AUDIO_CHANNELS; side++)
			sums[i * AUDIO_CHANNELS + side] += reader_i16(&samples) * cd->volumes[side] /
			                                   MIXER_FULL_VOLUME * level / MIXER_FULL_VOLUME;
	}
}

void cd_player_init(CdPlayer *cd, Player *player) {
	*cd = (CdPlayer){ .guest.add = add_sound,
		              .player = player,
		              .end = CD_SECTOR_LIMIT,
		              .volumes = { MIXER_FULL_VOLUME, MIXER_FULL_VOLUME } };
	mixer_add_guest(&player->sounds.mixer, &cd->guest);
}

void cd_player_free(CdPlayer *cd) {
	blob_release(cd->cached);
}

void cd_player_sync(Serializer *s, CdPlayer *cd) {
	SYNC_ENUM(s, cd->mode, CD_MODE_COUNT);
	sync_u32(s, &cd->disc);
	cd->start = sync_ranged(s, cd->start, 0, CD_SECTOR_LIMIT);
	cd->end = sync_ranged(s, cd->end, cd->start, CD_SECTOR_LIMIT);
	sync_u64(s, &cd->since);
	sync_check(s, cd->since <= output_frame(cd), "when the CD started");
	sync_fixed_bytes(s, cd->volumes, sizeof cd->volumes);
}

CdPlayer *cd_player_of(Player *player) {
	CdPlayer *cd = &player->machine->cd;
	vm_poll(player->vm);
	sounds_mixer(player);
	if (cd->mode == CD_PLAYING && cd_position(cd) == cd->end)
		cd_halt(cd, CD_FINISHED, cd->end);
	return cd;
}

int32_t cd_track_count(const CdPlayer *cd) {
	const Disc *disc = drives_disc(cd->player);
	return disc ? (int32_t)disc->track_count : 0;
}

const DiscTrack *cd_track(const CdPlayer *cd, int32_t number) {
	return number >= 1 && number <= cd_track_count(cd)
	           ? &drives_disc(cd->player)->tracks[number - 1]
	           : NULL;
}

int32_t cd_track_at(const CdPlayer *cd, int32_t position) {
	int32_t number = cd_track_count(cd);
	while (number > 1 && (int64_t)cd_track(cd, number)->start > position)
		number--;
	return number;
}

int32_t cd_length(const CdPlayer *cd) {
	const DiscTrack *last = cd_track(cd, cd_track_count(cd));
	uint64_t length = last ? (uint64_t)last->start + last->length : 0;
	return length < CD_SECTOR_LIMIT ? (int32_t)length : CD_SECTOR_LIMIT;
}

int32_t cd_position(const CdPlayer *cd) {
	uint64_t played =
	    cd->mode == CD_PLAYING ? (output_frame(cd) - cd->since) / FRAMES_PER_SECTOR : 0;
	return played < (uint64_t)(cd->end - cd->start) ? cd->start + (int32_t)played : cd->end;
}

uint64_t cd_end_time(const CdPlayer *cd) {
	uint64_t frame = cd->since + (uint64_t)(cd->end - cd->start) * FRAMES_PER_SECTOR;
	uint64_t time_us = (frame * PERIOD_US + PERIOD_FRAMES - 1) / PERIOD_FRAMES;
	return cd->mode == CD_PLAYING ? time_from_us(time_us) : 0;
}

void cd_play(CdPlayer *cd, int32_t start, int32_t end) {
	if (cd_track_count(cd) == 0)
		player_unsupported(cd->player, "CD audio", "a disc without a cue sheet");
	blob_release(cd->cached);
	cd->cached = NULL;
	cd->disc = sandbox_disc_in_drive(cd->player->sandbox);
	cd->start = int_clamp(start, 0, cd_length(cd));
	cd->end = int_clamp(end, cd->start, cd_length(cd));
	cd->since = output_frame(cd);
	cd->mode = cd->start < cd->end ? CD_PLAYING : CD_FINISHED;
}

void cd_halt(CdPlayer *cd, CdMode mode, int32_t position) {
	cd->mode = mode;
	cd->start = int_clamp(position, 0, cd_length(cd));
	cd->end = mode == CD_PAUSED && cd->end > cd->start ? cd->end : CD_SECTOR_LIMIT;
}

void cd_write_time(int32_t sectors, Buffer *out) {
	int32_t seconds = sectors / CD_SECTORS_PER_SECOND;
	buffer_printf(out, "%02d:%02d:%02d", seconds / 60, seconds % 60,
	              sectors % CD_SECTORS_PER_SECOND);
}
