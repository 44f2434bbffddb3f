#include "engines/director/player/sound/sound_streams.h"

#include "engines/director/player/player.h"
#include "engines/director/player/sprite_draw.h"

int32_t stream_channel(Player *player, const Member *member) {
	for (int32_t number = 1; number <= SOUND_CHANNEL_COUNT; number++) {
		const SoundChannel *channel = sounds_channel(player, number);
		if (channel->source == SOUND_FROM_STREAM &&
		    member_ref_equal(channel->track.member, member_ref_of(member)))
			return number;
	}
	return 0;
}

static int32_t choose_channel(Player *player, const Stream *stream) {
	if (stream->channel >= 1 && stream->channel <= SOUND_CHANNEL_COUNT)
		return stream->channel;
	for (int32_t number = SOUND_CHANNEL_COUNT; number > 0; number--) {
		if (!sounds_busy(player, number) && !sounds_channel(player, number)->sprite)
			return number;
	}
	return SOUND_CHANNEL_COUNT;
}

void stream_settle(Player *player, Member *member) {
	member_edit(member);
	((Stream *)member->data)->settled_ns = player->vm->now_ns + 1;
}

void stream_play(Player *player, Member *member) {
	stream_settle(player, member);
	int32_t channel = stream_channel(player, member);
	if (channel && sounds_busy(player, channel)) {
		mixer_set_paused(sounds_mixer(player), (size_t)channel - 1, false);
		return;
	}
	stream_stop(player, member);
	if (!stream_open(member))
		return;
	Stream *stream = member->data;
	stream->phase = STREAM_STARTED;
	Track track = track_of_member(member);
	track.course.volume = (uint8_t)stream->volume;
	sounds_play(player, choose_channel(player, stream), &track, SOUND_FROM_STREAM);
}

void stream_stop(Player *player, Member *member) {
	int32_t channel = stream_channel(player, member);
	if (channel)
		sounds_stop(player, channel);
	member_edit(member);
	((Stream *)member->data)->phase = STREAM_STOPPED;
}

static Member *stream_shown(Window *window, int32_t sprite) {
	const Channel *channel = window_channel(window, sprite);
	Member *member = channel ? sprite_member(&channel->sprite, window->movie) : NULL;
	return member && member->kind == &stream_kind ? member : NULL;
}

static void stop_orphans(Window *window) {
	Player *player = window->player;
	for (int32_t number = 1; number <= SOUND_CHANNEL_COUNT; number++) {
		const SoundChannel *channel = &player->sounds.channels[number - 1];
		if (!channel->sprite)
			continue;
		Member *playing = movie_member(window->movie, channel->track.member);
		if (member_data(playing, &stream_kind) && playing != stream_shown(window, channel->sprite))
			stream_stop(player, playing);
	}
}

void streams_follow_sprites(Window *window) {
	if (window->context != CONTEXT_STAGE)
		return;
	Player *player = window->player;
	stop_orphans(window);
	for (int32_t sprite = 1; sprite <= window->channel_count; sprite++) {
		if (window->channels[sprite].sprite.type == SPRITE_TYPE_NONE)
			continue;
		Member *member = stream_shown(window, sprite);
		const Stream *stream = member_data(member, &stream_kind);
		if (!stream || window->channels[sprite].member_since < stream->settled_ns)
			continue;
		stream_play(player, member);
		int32_t channel = stream_channel(player, member);
		if (channel)
			sounds_channel(player, channel)->sprite = sprite;
	}
}
