#include "engines/director/player/video/reel.h"

#include <stdlib.h>

#include "common/resource_fork.h"
#include "engines/director/player/player.h"
#include "engines/director/player/video/video_clock.h"

enum { MILLISECONDS = 1000 };

Reel *reel_retain(Reel *reel) {
	if (reel)
		reel->holders++;
	return reel;
}

void reel_release(Reel *reel) {
	if (!reel || --reel->holders > 0)
		return;
	reel->codecs->close(reel->file);
	blob_release(reel->cue_points);
	free(reel->path);
	free(reel);
}

void reel_shelf_free(ReelShelf *shelf) {
	for (size_t i = 0; i < REEL_SHELF_SIZE; i++)
		reel_release(shelf->reels[i]);
}

const VideoFile *reel_file(const Reel *reel) {
	static const VideoFile missing = { .time_scale = TICKS_PER_SECOND };
	return reel ? reel->file : &missing;
}

const VideoTrack *reel_track(const Reel *reel, VideoTrackKind kind) {
	const VideoFile *file = reel_file(reel);
	for (size_t i = 0; i < file->track_count; i++) {
		if (file->tracks[i].kind == kind)
			return &file->tracks[i];
	}
	return NULL;
}

Bytes video_sample_text(const VideoSample *sample) {
	Reader r = reader_big_endian(sample->data);
	return reader_bytes(&r, reader_u16(&r));
}

/* The samples of a text track are a QuickTime movie's cue points, as in lesson 20. */
static Blob *list_cue_points(const VideoTrack *track) {
	Buffer rows = { 0 };
	for (size_t i = 0; track && i < track->samples.count; i++) {
		const VideoSample *sample = &track->samples.items[i];
		CuePoint point = { (uint32_t)int_max(video_time_to_units(sample->time, MILLISECONDS), 0),
			               video_sample_text(sample) };
		if (point.name.size > 0)
			cue_point_append(&rows, point);
	}
	return rows.size > 0 ? blob_from_buffer(&rows) : NULL;
}

int32_t reel_cues_by(const Reel *reel, VideoTime time) {
	Bytes rows = blob_bytes(reel ? reel->cue_points : NULL);
	size_t count = 0;
	while (count < cue_point_count(rows) &&
	       cue_point_at(rows, count).milliseconds * (VIDEO_SECOND / MILLISECONDS) <= time)
		count++;
	return (int32_t)count;
}

/* A movie that was not flattened for Windows has its header in the resource fork. */
static VideoFile *open_file(const Player *player, const char *path, Error *error) {
	Blob *data = locator_read(player->environment.locator, path, error);
	if (!data)
		return NULL;
	Blob *resources = file_system_read_resources(sandbox_files(player->sandbox), path);
	ResourceFork fork = { 0 };
	resource_fork_open(resources, &fork, error); /* The data fork may do without it. */
	const Resource *header = resource_fork_first(&fork, FOURCC('m', 'o', 'o', 'v'));
	Codecs *codecs = player->host.codecs;
	VideoFile *file = codecs->open(codecs, data, header ? header->contents : (Bytes){ 0 }, error);
	if (!file)
		error_prefix(error, "%s", path);
	resource_fork_free(&fork);
	blob_release(resources);
	blob_release(data);
	return file;
}

static Reel *reel_new(const Player *player, const char *path) {
	Codecs *codecs = player->host.codecs;
	if (!codecs || !codecs->load(codecs))
		return NULL;
	Error error;
	VideoFile *file = open_file(player, path, &error);
	if (!file) {
		player->host.console->warning(player->host.console, error.message);
		return NULL;
	}
	Reel *reel = memory_new(1, sizeof *reel);
	*reel = (Reel){ .path = memory_copy_text(path), .codecs = codecs, .file = file, .holders = 1 };
	reel->cue_points = list_cue_points(reel_track(reel, TRACK_TEXT));
	return reel;
}

Reel *reel_open(Player *player, ReelShelf *shelf, const char *path) {
	Reel **reels = shelf->reels;
	size_t place = 0;
	while (place < REEL_SHELF_SIZE && !(reels[place] && strcmp(reels[place]->path, path) == 0))
		place++;
	Reel *reel = place < REEL_SHELF_SIZE ? reels[place] : reel_new(player, path);
	if (!reel)
		return NULL;
	if (place == REEL_SHELF_SIZE)
		reel_release(reels[--place]);
	memmove(reels + 1, reels, place * sizeof *reels);
	reels[0] = reel;
	return reel_retain(reel);
}

/* Beside the member's cast, or wherever its movie would look. */
static char *find_file(const Window *window, const Member *member, const char *spelling) {
	char *folder = path_folder(member->cast->path);
	char *path = strcmp(folder, window->movie->folder) == 0
	                 ? NULL
	                 : locator_find(window->player->environment.locator,
	                                &(SearchFrom){ .folder = folder }, spelling, WANTED_FILE);
	free(folder);
	return path ? path : window_find_file(window, buffer_bytes(&member->file_name), WANTED_FILE);
}

Reel *reel_of_member(Window *window, ReelShelf *shelf, Member *member) {
	member_load(member);
	if (member->file_name.size == 0)
		return NULL;
	Player *player = window->player;
	char *spelling =
	    encoding_to_utf8(player->vm->profile.encoding, buffer_bytes(&member->file_name));
	char *path = find_file(window, member, spelling);
	Reel *reel = path ? reel_open(player, shelf, path) : NULL;
	if (!path) {
		Error error;
		error_set(&error, "member %d: its file \"%s\" is missing", member->number, spelling);
		cast_warn(member->cast, &error);
	}
	free(path);
	free(spelling);
	return reel;
}

size_t video_track_samples_by(const VideoTrack *track, VideoTime time) {
	size_t low = 0, high = track->samples.count;
	while (low < high) {
		size_t middle = low + (high - low) / 2;
		if (track->samples.items[middle].time <= time)
			low = middle + 1;
		else
			high = middle;
	}
	return low;
}

VideoTime video_track_next_time(const VideoTrack *track, VideoTime time, bool keys_only) {
	for (size_t i = video_track_samples_by(track, time); i < track->samples.count; i++) {
		if (!keys_only || track->samples.items[i].is_key)
			return track->samples.items[i].time;
	}
	return track->end;
}

VideoTime video_track_previous_time(const VideoTrack *track, VideoTime time, bool keys_only) {
	for (size_t i = video_track_samples_by(track, time - 1); i-- > 0;) {
		const VideoSample *sample = &track->samples.items[i];
		if (sample->time >= 0 && (!keys_only || sample->is_key))
			return sample->time;
	}
	return track->start;
}
