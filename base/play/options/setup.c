#include "base/play/options/setup.h"

#include <inttypes.h>
#include <stdio.h>
#include <strings.h>
#include <time.h>

#include "base/play/recording/words.h"

static const char FIXED_DATE[] = "2000-01-01T12:00:00";

/* POSIX's formula for "seconds since the Epoch". */
static int64_t seconds_of(const struct tm *date) {
	int64_t year = date->tm_year;
	int64_t days =
	    date->tm_yday + (year - 70) * 365 + (year - 69) / 4 - (year - 1) / 100 + (year + 299) / 400;
	return ((days * 24 + date->tm_hour) * 60 + date->tm_min) * 60 + date->tm_sec;
}

bool option_date(const char *text, void *field, Error *expected) {
	static const char *const formats[] = { "%Y-%m-%d", "%Y-%m-%dT%R", "%Y-%m-%dT%T", "%Y-%m-%d %R",
		                                   "%Y-%m-%d %T" };
	for (size_t i = 0; i < COUNT_OF(formats); i++) {
		struct tm date = { 0 }, again;
		const char *end = strptime(text, formats[i], &date);
		time_t seconds = (time_t)seconds_of(&date);
		/* The way back shows up a day that its month lacks. */
		if (end && !*end && seconds >= 0 && gmtime_r(&seconds, &again) &&
		    again.tm_mday == date.tm_mday) {
			*(OptionalNumber *)field = (OptionalNumber){ true, (uint64_t)seconds };
			return true;
		}
	}
	return error_set(expected, "a date from 1970 on, as 1996-12-24 or 1996-12-24T18:30:00");
}

bool option_setup_text(const char *text, void *field, Error *expected) {
	SetupText *target = field;
	return (size_t)snprintf(target->text, sizeof target->text, "%s", text) < sizeof target->text ||
	       error_set(expected, "at most %zu bytes", sizeof target->text - 1);
}

bool option_start_point(const char *text, void *field, Error *expected) {
	StartPoint *start = field;
	if (!option_setup_text(text, &start->movie, expected))
		return false;
	const char *at = strrchr(text, '@');
	if (at)
		start->movie.text[at - text] = '\0';
	return option_setup_text(at ? at + 1 : "", &start->frame, expected);
}

bool option_parameter(const char *text, void *field, Error *expected) {
	SetupParameters *parameters = field;
	size_t size = strlen(text) + 1;
	if (*text == '=' || !strchr(text, '='))
		return error_set(expected, "NAME=VALUE");
	if (size > sizeof parameters->text - parameters->size)
		return error_set(expected, "at most %zu bytes in all", sizeof parameters->text - 1);
	memcpy(parameters->text + parameters->size, text, size);
	parameters->size += size;
	return true;
}

bool option_color_depth(const char *text, void *field, Error *expected) {
	uint64_t depth;
	if (!parse_number(text, UINT8_MAX, &depth) || (depth != 8 && depth != 32))
		return error_set(expected, "8 or 32");
	*(uint8_t *)field = (uint8_t)depth;
	return true;
}

bool option_max_tempo(const char *text, void *field, Error *expected) {
	uint64_t tempo;
	if (!parse_number(text, FASTEST_TEMPO, &tempo) || tempo == 0)
		return error_set(expected, "frames a second, from 1 to %d", FASTEST_TEMPO);
	((GamePace *)field)->max_tempo = (uint16_t)tempo;
	return true;
}

bool option_cpu_speed(const char *text, void *field, Error *expected) {
	uint64_t percent;
	if (!parse_number(text, FULL_CPU_SPEED, &percent) || percent == 0)
		return error_set(expected, "a percentage from 1 to %d", FULL_CPU_SPEED);
	((GamePace *)field)->cpu_speed = (uint8_t)percent;
	return true;
}

void setup_complete(Setup *setup, bool repeatable) {
	struct timespec now;
	clock_gettime(CLOCK_REALTIME, &now);
	if (!setup->seed.given)
		setup->seed =
		    (OptionalNumber){ true, repeatable ? 1 : (uint32_t)(now.tv_sec ^ now.tv_nsec) };
	if (setup->date.given)
		return;
	struct tm local;
	Error unused;
	if (!repeatable && localtime_r(&now.tv_sec, &local))
		setup->date = (OptionalNumber){ true, (uint64_t)seconds_of(&local) };
	else
		option_date(FIXED_DATE, &setup->date, &unused);
}

static void text_fall_back(SetupText *text, const SetupText *usual) {
	if (!text->text[0])
		*text = *usual;
}

static bool prepend(char *text, size_t *size, size_t room, const char *earlier,
                    size_t earlier_size) {
	if (earlier_size > room - *size)
		return false;
	memmove(text + earlier_size, text, *size);
	memcpy(text, earlier, earlier_size);
	*size += earlier_size;
	return true;
}

bool setup_fall_back(Setup *setup, const Setup *defaults, Error *error) {
	text_fall_back(&setup->start_file, &defaults->start_file);
	if (!setup->start.movie.text[0]) /* A frame is one of its own movie's. */
		text_fall_back(&setup->start.frame, &defaults->start.frame);
	text_fall_back(&setup->start.movie, &defaults->start.movie);
	text_fall_back(&setup->language, &defaults->language);
	text_fall_back(&setup->base_url, &defaults->base_url);
	setup->version = setup->version ? setup->version : defaults->version;
	setup->platform = setup->platform ? setup->platform : defaults->platform;
	setup->color_depth = setup->color_depth ? setup->color_depth : defaults->color_depth;
	setup->loops |= defaults->loops;
	setup->runs_from_cd |= defaults->runs_from_cd;
	option_fall_back(&setup->dialogs_until_us, defaults->dialogs_until_us);
	GamePace *pace = &setup->pace;
	pace->max_tempo = pace->max_tempo ? pace->max_tempo : defaults->pace.max_tempo;
	pace->cpu_speed = pace->cpu_speed ? pace->cpu_speed : defaults->pace.cpu_speed;
	option_fall_back(&setup->seed, defaults->seed);
	option_fall_back(&setup->date, defaults->date);
	SetupParameters *parameters = &setup->parameters;
	SetupQuirks *quirks = &setup->quirks;
	if (!prepend(parameters->text, &parameters->size, sizeof parameters->text,
	             defaults->parameters.text, defaults->parameters.size))
		return error_set(error, "a game's parameters may take %zu bytes in all",
		                 sizeof parameters->text);
	return prepend(quirks->text, &quirks->size, sizeof quirks->text, defaults->quirks.text,
	               defaults->quirks.size) ||
	       error_set(error, "a game's quirks may take %zu bytes in all", sizeof quirks->text);
}

static const char *text_or_null(const SetupText *text) {
	return text->text[0] ? text->text : NULL;
}

GameOptions setup_game_options(const Setup *setup) {
	return (GameOptions){ .start_movie = text_or_null(&setup->start.movie),
		                  .start_frame = text_or_null(&setup->start.frame),
		                  .version = setup->version,
		                  .platform = setup->platform,
		                  .language = text_or_null(&setup->language),
		                  .color_depth = setup->color_depth,
		                  .loops = setup->loops,
		                  .pace = setup->pace,
		                  .runs_from_cd = setup->runs_from_cd,
		                  .dialogs_until_us = setup->dialogs_until_us.value,
		                  .revision = setup->revision,
		                  .base_url = text_or_null(&setup->base_url),
		                  .parameters = { (const uint8_t *)setup->parameters.text,
		                                  setup->parameters.size },
		                  .quirks = { (const uint8_t *)setup->quirks.text, setup->quirks.size },
		                  .random_seed = (uint32_t)setup->seed.value,
		                  .start_date = (int64_t)setup->date.value };
}

static void write_text(const char *name, const char *text, Buffer *out) {
	buffer_printf(out, "%s ", name);
	word_encode(bytes_of_text(text), out);
	buffer_append_byte(out, '\n');
}

void setup_write(const Setup *setup, Buffer *out) {
	time_t seconds = (time_t)setup->date.value;
	struct tm date = { 0 };
	char text[2 * sizeof(SetupText)];
	gmtime_r(&seconds, &date);
	strftime(text, sizeof text, "%Y-%m-%dT%T", &date);
	buffer_printf(out, "random-seed %" PRIu64 "\ndate %s\n", setup->seed.value, text);
	const char *frame = setup->start.frame.text;
	bool frame_stands_apart = strchr(frame, '@') != NULL; /* NAME@FRAME is cut at its last "@". */
	snprintf(text, sizeof text, "%s@%s", setup->start.movie.text, frame_stands_apart ? "" : frame);
	if (strcmp(text, "@") != 0)
		write_text("start-movie", text, out);
	if (frame_stands_apart)
		write_text("start-frame", frame, out);
	if (setup->language.text[0])
		write_text("language", setup->language.text, out);
	if (setup->base_url.text[0])
		write_text("base-url", setup->base_url.text, out);
	const SetupParameters *parameters = &setup->parameters;
	for (size_t at = 0; at < parameters->size; at += strlen(parameters->text + at) + 1)
		write_text("param", parameters->text + at, out);
	const SetupQuirks *quirks = &setup->quirks;
	for (size_t at = 0; at < quirks->size; at += strlen(quirks->text + at) + 1)
		write_text(quirk_kind_name((QuirkKind)quirks->text[at]), quirks->text + at + 1, out);
	if (setup->version)
		buffer_printf(out, "director-version %d\n", setup->version);
	if (setup->platform != GAME_PLATFORM_DETECT)
		write_text("platform", setup->platform == GAME_PLATFORM_MAC ? "mac" : "win", out);
	if (setup->color_depth)
		buffer_printf(out, "color-depth %d\n", setup->color_depth);
	if (setup->loops)
		buffer_append_text(out, "loop yes\n");
	if (setup->pace.max_tempo)
		buffer_printf(out, "max-tempo %d\n", setup->pace.max_tempo);
	if (setup->pace.cpu_speed)
		buffer_printf(out, "cpu-speed %d\n", setup->pace.cpu_speed);
	if (setup->runs_from_cd)
		buffer_append_text(out, "run-from-cd yes\n");
	uint64_t until_us = setup->dialogs_until_us.value;
	if (until_us)
		buffer_printf(out, "dialogs-until %" PRIu64 ".%06" PRIu64 "\n", until_us / 1000000,
		              until_us % 1000000);
}

static bool option_yes(const char *text, void *field, Error *expected) {
	*(bool *)field = strcasecmp(text, "yes") == 0;
	return *(bool *)field || error_set(expected, "the word yes");
}

bool setup_read(Setup *setup, const char *name, char *value, Error *error) {
	const struct {
		const char *name;
		OptionParser parse;
		void *field;
	} choices[] = {
		{ "random-seed", option_number, &setup->seed },
		{ "date", option_date, &setup->date },
		{ "start-movie", option_start_point, &setup->start },
		{ "start-frame", option_setup_text, &setup->start.frame },
		{ "language", option_setup_text, &setup->language },
		{ "base-url", option_setup_text, &setup->base_url },
		{ "param", option_parameter, &setup->parameters },
		{ "director-version", option_director_version, &setup->version },
		{ "platform", option_platform, &setup->platform },
		{ "color-depth", option_color_depth, &setup->color_depth },
		{ quirk_kind_name(QUIRK_START), option_quirk_start, &setup->quirks },
		{ quirk_kind_name(QUIRK_SEARCH_PATH), option_quirk_search_path, &setup->quirks },
		{ quirk_kind_name(QUIRK_FILE), option_quirk_file, &setup->quirks },
		{ quirk_kind_name(QUIRK_FONT), option_quirk_font, &setup->quirks },
		{ quirk_kind_name(QUIRK_HANDLERS), option_quirk_handlers, &setup->quirks },
		{ quirk_kind_name(QUIRK_PROPERTY), option_quirk_property, &setup->quirks },
		{ quirk_kind_name(QUIRK_SKIP), option_quirk_skip, &setup->quirks },
		{ "loop", option_yes, &setup->loops },
		{ "max-tempo", option_max_tempo, &setup->pace },
		{ "cpu-speed", option_cpu_speed, &setup->pace },
		{ "run-from-cd", option_yes, &setup->runs_from_cd },
		{ "dialogs-until", option_seconds, &setup->dialogs_until_us },
	};
	for (size_t i = 0; i < COUNT_OF(choices); i++) {
		Bytes decoded;
		Error expected;
		if (strcasecmp(name, choices[i].name) == 0)
			return word_decode(value, &decoded, error) &&
			       (choices[i].parse(value, choices[i].field, &expected) ||
			        error_set(error, "%s needs %s", name, expected.message));
	}
	return error_set(error, "\"%s\" is neither a time nor a setting", name);
}

/* The text form is used here too, so that both kinds of file are checked by the same rules. */
void setup_sync(Serializer *s, Setup *setup) {
	Section section = sync_begin(s, FOURCC('S', 'E', 'T', 'U'), 1);
	Buffer text = { 0 };
	if (!s->loading)
		setup_write(setup, &text);
	sync_buffer(s, &text);
	Lines lines = lines_of(buffer_bytes(&text));
	for (char *line; s->loading && (line = lines_next(&lines));) {
		const char *name = words_next(&line);
		Error unused;
		sync_check(s, setup_read(setup, name, words_next(&line), &unused), "a setting");
	}
	lines_free(&lines);
	buffer_free(&text);
	sync_end(s, section);
}
