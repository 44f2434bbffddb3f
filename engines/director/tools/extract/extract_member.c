#include <stdlib.h>

#include "engines/director/cast/sound_member.h"
#include "engines/director/lingo/decompiler/decompiler.h"
#include "engines/director/tools/extract/extractor.h"
#include "engines/director/tools/score_json.h"

#define TAG_MEMBER FOURCC('C', 'A', 'S', 't')
#define TAG_THUMBNAIL FOURCC('T', 'h', 'u', 'm')
#define TAG_CUE_POINTS FOURCC('c', 'u', 'p', 't')

void extract_member_damage(Extractor *x, const Member *member, Error *cause) {
	error_prefix(cause, "member %d", member->number);
	tour_damage(&x->tour, x->stop, cause->message);
}

static bool compiles(const Extractor *x, const Member *member) {
	const MovieConfig *config = &x->stop->config;
	CompileOptions options = { .version = extract_version(x),
		                       .encoding = config_script_encoding(config) };
	CompileError error;
	ScriptRecord *script = compiler_compile(member->record.info.script_text, &options, &error);
	script_record_release(script);
	return script != NULL;
}

/* Director keeps text that has mistakes, and plays the code that it last compiled. */
static void put_script(Extractor *x, const Member *member, const char *key) {
	Encoding encoding = config_script_encoding(&x->stop->config);
	const MemberInfo *info = &member->record.info;
	bool has_source = info->script_text.size > 0, is_usable = has_source && compiles(x, member);
	if (has_source)
		put_text_file(x, is_usable ? key : NULL, ".ls", encoding, info->script_text);
	const ScriptRecord *script = script_context_find(&x->scripts, info->script_id);
	if (is_usable || !script)
		return;
	Decompilation lingo = decompile_script(script, DECOMPILE_LINGO);
	if (lingo.text.size > 0)
		put_text_file(x, key, has_source ? ".compiled.ls" : ".ls", encoding,
		              bytes_slice(buffer_bytes(&lingo.text), 0, lingo.text.size - 1));
	decompilation_free(&lingo);
}

static void put_chunk(Extractor *x, ChunkId id, uint32_t tag) {
	Bytes contents;
	Error unused; /* Loading has reported it, if it matters. */
	if (!container_read(x->stop->container, id, tag, &contents, &unused))
		return;
	TagName name = tag_name(tag);
	Buffer ending = { 0 }, file = { 0 };
	buffer_printf(&ending, ".%u", id);
	append_file_name(&ending, name.text);
	buffer_append_text(&ending, ".bin");
	char *line = memory_format("%s %s%s", name.text, buffer_text(&x->stem), buffer_text(&ending));
	put_text(x, "data", ENCODING_UTF8, bytes_of_text(line));
	free(line);
	buffer_append(&file, contents);
	put_file(x, NULL, buffer_text(&ending), &file);
	buffer_free(&ending);
}

static void put_raw(Extractor *x, const Member *member) {
	ChunkId record = cast_table_chunk(&member->cast->table, member->number);
	put_chunk(x, record, TAG_MEMBER);
	size_t count;
	const ChunkKey *keys = container_owned(x->stop->container, record, &count);
	for (size_t i = 0; i < count; i++) {
		if (keys[i].tag != TAG_THUMBNAIL && keys[i].tag != TAG_MEMBER)
			put_chunk(x, keys[i].id, keys[i].tag);
	}
}

static void put_size(Extractor *x, const Member *member) {
	put_line(x, "size = %d %d", rect_width(member->record.rect), rect_height(member->record.rect));
}

static void put_shape(Extractor *x, const Member *member) {
	const ShapeRecord *shape = &member->record.shape;
	put_choice(x, "kind", pack_shape_kinds, shape->kind);
	put_size(x, member);
	put_number(x, "color", shape->fore_color, UINT8_MAX);
	put_number(x, "back-color", shape->back_color, 0);
	put_number(x, "pattern", shape->pattern, 1);
	put_switch(x, "filled", shape->filled, true);
	put_number(x, "line-size", shape->line_size, 1);
	put_switch(x, "rising", shape->line_rises, false);
}

static void put_video(Extractor *x, const PlaybackRecord *play) {
	put_switch(x, "video", play->video, true);
	put_switch(x, "paused", play->paused_at_start, false);
	put_switch(x, "controller", play->controller, false);
	put_switch(x, "direct", play->direct_to_stage, false);
	put_switch(x, "preload", play->preload, false);
	if (play->rate == VIDEO_RATE_FIXED)
		put_number(x, "rate", play->frame_rate, 0);
	else
		put_choice(x, "rate", pack_video_rates, play->rate);
}

static void put_playback(Extractor *x, Member *member) {
	const PlaybackRecord *play = &member->record.playback;
	put_size(x, member);
	put_switch(x, "loop", play->loops, !member_is(member, MEMBER_VIDEO));
	put_switch(x, "sound", play->sound, true);
	put_switch(x, "crop", play->crop, false);
	put_switch(x, "center", play->center, false);
	if (member_is(member, MEMBER_VIDEO)) {
		put_video(x, play);
	} else if (member_is(member, MEMBER_MOVIE)) {
		put_switch(x, "scripts", play->scripts, false);
	} else {
		Buffer file = { 0 };
		score_json_write(member_film_loop(member), &(LabelList){ 0 }, &x->stop->config, &file);
		put_file(x, "file", ".json", &file);
	}
}

static void put_transition(Extractor *x, const TransitionRecord *transition) {
	put_line(x, "kind = %d\nduration = %d\nchunk = %d", transition->type, transition->duration_ms,
	         transition->chunk_size);
	put_switch(x, "changing-area", transition->changing_area_only, false);
}

static void put_details(Extractor *x, Member *member) {
	const MemberRecord *record = &member->record;
	switch (record->type) {
	case MEMBER_BITMAP:
		extract_bitmap(x, member);
		break;
	case MEMBER_PALETTE:
		extract_palette(x, member);
		break;
	case MEMBER_FIELD:
	case MEMBER_BUTTON:
		extract_field(x, member);
		break;
	case MEMBER_SOUND:
		put_switch(x, "loop", record->info.sound_loops, false);
		if (!record->info.linked)
			extract_sound(x, member);
		put_chunk(x, container_find_owned(x->stop->container, record->chunk, TAG_CUE_POINTS),
		          TAG_CUE_POINTS);
		break;
	case MEMBER_SHAPE:
		put_shape(x, member);
		break;
	case MEMBER_SCRIPT:
		put_choice(x, "kind", pack_script_kinds, record->script_type);
		break;
	case MEMBER_TRANSITION:
		put_transition(x, &record->transition);
		break;
	default:
		put_playback(x, member);
	}
}

static bool fits_manifest(Rect rect) {
	return rect_width(rect) >= 0 && rect_width(rect) <= PACK_COORDINATE_LIMIT &&
	       rect_height(rect) >= 0 && rect_height(rect) <= PACK_COORDINATE_LIMIT;
}

/* Whether the keys of its type can say all that it is. */
static bool can_describe(Member *member) {
	const MemberRecord *record = &member->record;
	bool linked = record->info.linked;
	Palette palette;
	if (!fits_manifest(record->rect) || (linked && member->file_name.size == 0))
		return false;
	switch (record->type) {
	case MEMBER_BITMAP:
		return !linked && member_pixels(member);
	case MEMBER_PALETTE:
		return !linked && member_palette(member, &palette);
	case MEMBER_FILM_LOOP:
		return !linked && member_film_loop(member);
	case MEMBER_SOUND:
		return linked || member_clip(member).sound.frames > 0;
	case MEMBER_MOVIE:
	case MEMBER_VIDEO:
		return linked;
	case MEMBER_TRANSITION:
		return record->transition.type >= 1 && record->transition.type <= PACK_TRANSITION_COUNT &&
		       record->transition.chunk_size >= 1 &&
		       record->transition.chunk_size <= PACK_CHUNK_LIMIT &&
		       record->transition.duration_ms <= PACK_TRANSITION_LONGEST_MS;
	case MEMBER_SHAPE:
		return record->shape.line_size <= PACK_LINE_SIZE_LIMIT;
	default:
		return member_has_text(member) || record->type == MEMBER_SCRIPT;
	}
}

static void put_link(Extractor *x, const Member *member) {
	const MemberInfo *info = &member->record.info;
	uint8_t separator = x->stop->config.platform == PLATFORM_MAC ? ':' : '\\';
	Buffer link = { 0 };
	buffer_append(&link, info->folder);
	if (link.size > 0 && link.data[link.size - 1] != separator)
		buffer_append_byte(&link, separator);
	buffer_append(&link, info->file_name);
	put_name(x, "link", buffer_bytes(&link));
	buffer_free(&link);
}

static void put_described(Extractor *x, Member *member) {
	const MemberRecord *record = &member->record;
	if (record->info.linked)
		put_link(x, member);
	put_switch(x, "auto-hilite", record->info.auto_hilite, false);
	if (record->info.purge_priority != member_record_default(record->type).info.purge_priority)
		put_choice(x, "purge", pack_purge_priorities, record->info.purge_priority);
	if (record->rect.left || record->rect.top)
		put_line(x, "origin = %d %d", record->rect.left, record->rect.top);
	put_details(x, member);
}

static void name_files(Extractor *x, const Member *member) {
	x->stem.size = 0;
	if (x->stop->casts.own.count > 1)
		buffer_printf(&x->stem, "%d-", member->cast->table.number);
	buffer_printf(&x->stem, "%04d", member->number);
	char *name =
	    encoding_to_utf8(config_script_encoding(&x->stop->config), member->record.info.name);
	append_file_name(&x->stem, name);
	free(name);
}

void extract_member(void *user, Member *member) {
	Extractor *x = user;
	if (x->failed)
		return;
	bool linked = member->record.info.linked && !member_has_text(member);
	bool is_whole = linked || tour_load_member(&x->tour, member);
	bool described = is_whole && can_describe(member);
	name_files(x, member);
	put_line(x, "\n[%s]\nnumber = %d",
	         pack_section_types.names[described ? member->record.type : PACK_RAW], member->number);
	put_name(x, "name", member->record.info.name);
	put_script(x, member, described && member_is(member, MEMBER_SCRIPT) ? "file" : "script");
	if (described)
		put_described(x, member);
	else
		put_raw(x, member);
	if (!described && is_whole && !linked)
		extract_previews(x, member);
	x->totals->members += !member_is(member, MEMBER_EMPTY);
}
