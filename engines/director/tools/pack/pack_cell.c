#include <stdlib.h>

#include "engines/director/tools/pack/packer.h"

enum {
	DELAY_LIMIT = 60,
	TRANSITION_STEP_MS = 250,
	PALETTE_FASTEST = 30,
	FULL_TURN = 360,
	HUNDREDTHS = 100,
};

static void finish_options(ManifestSection *options) {
	setting_check_all_known(options);
	manifest_section_free(options);
}

static SpriteType sprite_type(const MemberRecord *member) {
	switch (member->type) {
	case MEMBER_BITMAP:
		return SPRITE_TYPE_BITMAP;
	case MEMBER_FIELD:
		return SPRITE_TYPE_TEXT;
	case MEMBER_BUTTON:
		return SPRITE_TYPE_BUTTON + (member->field.button - BUTTON_KIND_PUSH);
	default:
		return SPRITE_TYPE_MEMBER;
	}
}

/* What Director gives a member that is dragged to the stage. */
static SpriteRecord sprite_of(const MemberRecord *member) {
	SpriteRecord sprite = { .type = sprite_type(member),
		                    .fore_color = UINT8_MAX,
		                    .width = rect_width(member->rect),
		                    .height = rect_height(member->rect) };
	if (member->type == MEMBER_FIELD)
		sprite.height = member->field.box_height;
	if (member->type == MEMBER_SHAPE) {
		sprite.fore_color = member->shape.fore_color;
		sprite.back_color = member->shape.back_color;
		sprite.line_size = member->shape.line_size;
	}
	return sprite;
}

static Point registration_of(const MemberRecord *member, const SpriteRecord *sprite) {
	switch (member->type) {
	case MEMBER_BITMAP:
		return (Point){
			member->bitmap.registration.x * sprite->width / int_max(rect_width(member->rect), 1),
			member->bitmap.registration.y * sprite->height / int_max(rect_height(member->rect), 1)
		};
	case MEMBER_FILM_LOOP:
	case MEMBER_MOVIE:
	case MEMBER_PICTURE:
	case MEMBER_VIDEO:
		return (Point){ sprite->width / 2, sprite->height / 2 };
	default:
		return (Point){ 0 };
	}
}

/* A number that this movie lacks gives an empty record. */
static MemberRecord shown_member(Packer *packer, uint32_t line, MemberRef ref) {
	const PackMember *member = pack_member_numbered(packer, ref);
	if (!member)
		return member_record_default(MEMBER_EMPTY);
	MemberType type = member->record.type;
	if (type == MEMBER_SOUND || type == MEMBER_PALETTE || type == MEMBER_SCRIPT ||
	    type == MEMBER_TRANSITION)
		manifest_fail(&packer->manifest, line, "a sprite cannot show a %s", member_type_name(type));
	if (!member->is_built)
		manifest_fail(&packer->manifest, line, "a film loop can show only earlier film loops");
	return member->record;
}

static uint8_t read_ink(ManifestSection *options) {
	static const char *const inks[] = {
		"copy",        "transparent",  "reverse",
		"ghost",       "not-copy",     "not-transparent",
		"not-reverse", "not-ghost",    "matte",
		"mask",        [32] = "blend", "add-pin",
		"add",         "subtract-pin", "background-transparent",
		"lightest",    "subtract",     "darkest",
		"lighten",     "darken",
	};
	const ManifestEntry *ink = setting_find(options, "ink");
	if (ink && word_is_number(ink->value))
		return (uint8_t)setting_number(options, "ink", 0, COUNT_OF(inks) - 1, 0);
	return (uint8_t)setting_choice(options, "ink", CHOICES(inks), 0);
}

static void read_look(Packer *packer, ManifestSection *options, SpriteRecord *sprite) {
	sprite->ink = read_ink(options);
	int32_t blend = setting_number(options, "blend", 0, 100, 100);
	sprite->blends = blend < 100;
	sprite->transparency = (uint8_t)(((100 - blend) * UINT8_MAX) / 100);
	sprite->fore_color = pack_color_index(packer, options, "color", sprite->fore_color);
	sprite->back_color = pack_color_index(packer, options, "back-color", sprite->back_color);
	sprite->line_size =
	    (uint8_t)setting_number(options, "line-size", 0, PACK_LINE_SIZE_LIMIT, sprite->line_size);
	Point size = setting_pair(options, "size", 0, PACK_COORDINATE_LIMIT,
	                          (Point){ sprite->width, sprite->height });
	sprite->width = size.x;
	sprite->height = size.y;
	sprite->stretch = setting_switch(options, "stretch", setting_find(options, "size"));
	sprite->trails = setting_switch(options, "trails", false);
}

static void read_later_look(Packer *packer, ManifestSection *options, SpriteRecord *sprite) {
	sprite->fore_is_rgb = pack_exact_color(packer, options, "color", &sprite->fore_rgb);
	sprite->back_is_rgb = pack_exact_color(packer, options, "back-color", &sprite->back_rgb);
	sprite->flip_h = setting_switch(options, "flip-h", false);
	sprite->flip_v = setting_switch(options, "flip-v", false);
	sprite->rotation = setting_number(options, "rotation", -FULL_TURN, FULL_TURN, 0) * HUNDREDTHS;
	sprite->skew = setting_number(options, "skew", -FULL_TURN, FULL_TURN, 0) * HUNDREDTHS;
	if (sprite->flip_h || sprite->flip_v || sprite->rotation || sprite->skew)
		pack_require_version(packer, options->line, 700, "flipping, rotation or skew");
}

/* A script's name, then perhaps a property list, which has ' for the " that a word cannot hold. */
static MemberRef add_behavior(Packer *packer, uint32_t line, const char *word, SpanRecord *span) {
	size_t name_size = strcspn(word, "[");
	char *name = text_copy(text_trim(bytes_slice(bytes_of_text(word), 0, name_size)));
	BehaviorRecord behavior = { .script = pack_member_named(packer, line, name, MEMBER_SCRIPT) };
	free(name);
	Buffer *parameters = &behavior.parameters;
	manifest_encode(&packer->manifest, line, bytes_of_text(word + name_size),
	                config_encoding(&packer->document.config), parameters);
	for (size_t i = 0; i < parameters->size; i++) {
		if (parameters->data[i] == '\'')
			parameters->data[i] = '"';
	}
	if (parameters->size > 0 || span->behaviors.count > 0)
		pack_require_version(packer, line, 600, "a second script or a script's parameters");
	ARRAY_PUSH(span->behaviors, behavior);
	return behavior.script;
}

static void read_span(Packer *packer, ManifestSection *options, PackSprite *cell,
                      SpanRecord *span) {
	uint32_t line = options->line;
	for (const ManifestEntry *script = NULL; (script = setting_next(options, "script", script));)
		cell->sprite.script = add_behavior(packer, line, script->value, span);
	const ManifestEntry *name = setting_find(options, "name");
	if (name && pack_require_version(packer, line, 1000, "a sprite's name"))
		manifest_encode(&packer->manifest, line, bytes_of_text(name->value),
		                config_encoding(&packer->document.config), &span->name);
	cell->continues = setting_switch(options, "continues", false) &&
	                  pack_require_version(packer, line, 600, "continues");
	if (cell->continues && (name || span->behaviors.count > 0))
		manifest_fail(&packer->manifest, line,
		              "a sprite has its name and scripts from its first line");
}

PackSprite pack_sprite_cell(Packer *packer, uint32_t line, const Words *words, SpanRecord *span) {
	const int32_t limit = PACK_COORDINATE_LIMIT;
	MemberRef ref = pack_member_named(packer, line, words->items[0], MEMBER_EMPTY);
	MemberRecord member = shown_member(packer, line, ref);
	PackSprite cell = { .sprite = sprite_of(&member) };
	SpriteRecord *sprite = &cell.sprite;
	sprite->member = ref;
	if (pack_version(packer) >= 500)
		sprite->type = SPRITE_TYPE_MEMBER;
	ManifestSection options = words_as_options(&packer->manifest, line, words, 1);
	read_look(packer, &options, sprite);
	read_later_look(packer, &options, sprite);
	sprite->moveable = setting_switch(&options, "moveable", false);
	sprite->editable = setting_switch(&options, "editable", false);
	read_span(packer, &options, &cell, span);
	cell.registration = registration_of(&member, sprite);
	sprite->position = setting_pair(&options, "at", -limit, limit, cell.registration);
	cell.end = setting_pair(&options, "to", -limit, limit, sprite->position);
	if (abs(cell.registration.x) > limit || abs(cell.registration.y) > limit)
		manifest_fail(&packer->manifest, line,
		              "at this size its registration point is too far away");
	finish_options(&options);
	return cell;
}

static const char *only_word(Packer *packer, uint32_t line, const Words *words) {
	if (words->count > 1)
		manifest_fail(&packer->manifest, line,
		              "expected one member; put a name with spaces in quotes");
	return words->items[0];
}

MemberRef pack_member_cell(Packer *packer, uint32_t line, const Words *words, MemberType type) {
	return pack_member_named(packer, line, only_word(packer, line, words), type);
}

MemberRef pack_script_cell(Packer *packer, uint32_t line, const Words *words, SpanRecord *span) {
	return add_behavior(packer, line, only_word(packer, line, words), span);
}

/* From the words after a wait for a sound or a video. */
static int32_t read_cue(Packer *packer, uint32_t line, const Words *words, size_t first) {
	ManifestSection options = words_as_options(&packer->manifest, line, words, first);
	const ManifestEntry *entry = setting_find(&options, "cue");
	int32_t cue = CUE_END;
	if (entry && pack_require_version(packer, line, 600, "cue"))
		cue = text_same(entry->value, "next") ? CUE_NEXT
		                                      : setting_number(&options, "cue", 1, INT16_MAX, 1);
	finish_options(&options);
	return cue;
}

TempoRecord pack_tempo_cell(Packer *packer, uint32_t line, const Words *words) {
	const struct {
		const char *words[2]; /* Before the number. */
		TempoKind kind;
		int32_t highest; /* 0 where no number follows. */
	} forms[] = {
		{ { "delay" }, TEMPO_DELAY, DELAY_LIMIT },
		{ { "wait", "click" }, TEMPO_WAIT_INPUT, 0 },
		{ { "wait", "sound" }, TEMPO_WAIT_SOUND, SCORE_SOUND_CHANNELS },
		{ { "wait", "video" },
		  TEMPO_WAIT_VIDEO,
		  pack_version(packer) >= 600 ? SCORE_CHANNELS_D6 : SCORE_CHANNELS_D4 },
		{ { NULL }, TEMPO_RATE, pack_tempo_limit(pack_version(packer)) },
	};
	for (size_t i = 0; i < COUNT_OF(forms); i++) {
		size_t keywords = (size_t)(forms[i].words[0] != NULL) + (forms[i].words[1] != NULL);
		size_t count = keywords + (forms[i].highest > 0);
		bool takes_cue = forms[i].kind == TEMPO_WAIT_SOUND || forms[i].kind == TEMPO_WAIT_VIDEO;
		bool matches = takes_cue ? words->count >= count : words->count == count;
		for (size_t k = 0; matches && k < keywords; k++)
			matches = text_same(words->items[k], forms[i].words[k]);
		if (!matches)
			continue;
		TempoRecord tempo = { .kind = forms[i].kind, .cue = read_cue(packer, line, words, count) };
		if (forms[i].highest > 0)
			tempo.value = word_number(&packer->manifest, line, "tempo", words->items[keywords], 1,
			                          forms[i].highest);
		return tempo;
	}
	manifest_fail(&packer->manifest, line,
	              "tempo: expected a number, delay N, wait click, wait sound N or wait video N");
	return (TempoRecord){ 0 };
}

TransitionRecord pack_transition(Packer *packer, ManifestSection *settings, const char *kind) {
	Manifest *manifest = &packer->manifest;
	TransitionRecord transition = { .type =
		                                (uint8_t)word_number(manifest, settings->line, "transition",
		                                                     kind, 1, PACK_TRANSITION_COUNT) };
	transition.duration_ms = (uint16_t)setting_number(
	    settings, "duration", 0, PACK_TRANSITION_LONGEST_MS, TRANSITION_STEP_MS);
	if (pack_version(packer) < 500 && transition.duration_ms % TRANSITION_STEP_MS)
		manifest_fail(manifest, settings->line, "duration: expected a multiple of %d milliseconds",
		              TRANSITION_STEP_MS);
	transition.chunk_size = (uint8_t)setting_number(settings, "chunk", 1, PACK_CHUNK_LIMIT, 1);
	transition.changing_area_only = setting_switch(settings, "changing-area", false);
	return transition;
}

TransitionRecord pack_transition_cell(Packer *packer, uint32_t line, const Words *words) {
	ManifestSection options = words_as_options(&packer->manifest, line, words, 1);
	TransitionRecord transition = pack_transition(packer, &options, words->items[0]);
	finish_options(&options);
	return transition;
}

PaletteRecord pack_palette_cell(Packer *packer, uint32_t line, const Words *words) {
	static const char *const fades[] = { [PALETTE_FADE_DIRECT] = "none",
		                                 [PALETTE_FADE_BLACK] = "black",
		                                 [PALETTE_FADE_WHITE] = "white" };
	ManifestSection options = words_as_options(&packer->manifest, line, words, 1);
	PaletteRecord palette = { .member = pack_palette_named(packer, line, words->items[0]) };
	palette.speed = (uint8_t)setting_number(&options, "speed", 1, PALETTE_FASTEST, PALETTE_FASTEST);
	palette.fade =
	    (PaletteFade)setting_choice(&options, "fade", CHOICES(fades), PALETTE_FADE_DIRECT);
	palette.over_time = setting_switch(&options, "over-time", false);
	palette.cycles = setting_find(&options, "cycle");
	Point range = setting_pair(&options, "cycle", 0, UINT8_MAX, (Point){ 0 });
	if (range.x > range.y)
		manifest_fail(&packer->manifest, line, "cycle: the first colour comes after the last");
	palette.first_color = (uint8_t)range.x;
	palette.last_color = (uint8_t)range.y;
	palette.cycle_count = (uint16_t)setting_number(&options, "cycles", 1, INT16_MAX, 1);
	palette.auto_reverse = setting_switch(&options, "auto-reverse", false);
	finish_options(&options);
	return palette;
}
