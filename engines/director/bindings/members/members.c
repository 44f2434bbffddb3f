/* The properties of cast members, but for their text. */
#include "engines/director/bindings/binding.h"
#include "engines/director/cast/bitmap_member.h"
#include "engines/director/cast/field_member.h"
#include "engines/director/cast/video_member.h"

/* Any slot up to the last member may be asked about, empty or not. */
static Member *subject(Vm *vm, const Call *call) {
	MemberRef ref = subject_ref(call);
	const CastSet *casts = &current_movie(vm)->casts;
	Member *member = cast_set_member(casts, ref);
	if (!member &&
	    (!casts->environment->has_shared_casts || ref.number <= cast_set_last_number(casts)))
		member = cast_set_slot(casts, ref);
	if (!member)
		vm_fail(vm, "Cast member not found");
	return member;
}

/* An empty sprite's member is number 0, which has no slot but measures as an empty one. */
static bool subject_is_nothing(Vm *vm, const Call *call) {
	return value_as_integer(call->args[0]) == 0 &&
	       !current_movie(vm)->casts.environment->has_shared_casts;
}

static Member *subject_to_edit(Vm *vm, const Call *call) {
	Member *member = subject(vm, call);
	if (member)
		member_edit(member);
	return member;
}

enum { NUMBER_OVERALL, NUMBER_IN_CAST, NUMBER_OF_CAST };

static Step get_member_number(Vm *vm, Call *call) {
	(void)vm;
	MemberRef ref = subject_ref(call);
	const int32_t numbers[] = { member_ref_number(ref), ref.number, ref.cast };
	return return_integer(call, numbers[call->variant]);
}

static Step get_cast_type(Vm *vm, Call *call) {
	const Member *member = movie_member(current_movie(vm), subject_ref(call));
	MemberType type = member ? member->record.type : MEMBER_EMPTY;
	const char *name = member && member->kind ? member->kind->name : member_type_name(type);
	/* Fields were "text" until Director 5 brought another kind. */
	return call_return(call, symbol_of(vm, type == MEMBER_FIELD && call->variant ? "text" : name));
}

static const char *const script_type_names[] = {
	[SCRIPT_TYPE_SCORE] = "score", [SCRIPT_TYPE_MOVIE] = "movie", [SCRIPT_TYPE_PARENT] = "parent"
};

static Step get_script_type(Vm *vm, Call *call) {
	ScriptMemberType type = subject(vm, call)->record.script_type;
	bool known = type < COUNT_OF(script_type_names) && script_type_names[type];
	return call_return(call, symbol_of(vm, script_type_names[known ? type : SCRIPT_TYPE_SCORE]));
}

static Step set_script_type(Vm *vm, Call *call) {
	Member *member = subject_to_edit(vm, call);
	cast_forget_scripts(member->cast);
	int32_t type =
	    value_choice(vm, new_value(call), script_type_names, COUNT_OF(script_type_names));
	if (type >= 0)
		member->record.script_type = (ScriptMemberType)type;
	return STEP_DONE;
}

static Step get_script(Vm *vm, Call *call) {
	const Script *script = member_script(subject(vm, call));
	return call_return(call, script ? value_retain(value_of(script)) : VOID_VALUE);
}

typedef enum { TEXT_NAME, TEXT_FILE_NAME, TEXT_SCRIPT, TEXT_COMMENTS } MemberText;

static Step get_text(Vm *vm, Call *call) {
	MemberRef ref = subject_ref(call);
	const Member *member = movie_member(current_movie(vm), ref);
	if (!member)
		return ref.number < 0 && current_movie(vm)->casts.environment->has_shared_casts
		           ? vm_error(vm, "Cast member not found")
		           : call_return(call, string_of(vm, ""));
	const Buffer *texts[] = { [TEXT_NAME] = &member->name,
		                      [TEXT_FILE_NAME] = &member->file_name,
		                      [TEXT_SCRIPT] = &member->script_text,
		                      [TEXT_COMMENTS] = &member->comments };
	return return_bytes(vm, call, buffer_bytes(texts[call->variant]));
}

static Step set_name(Vm *vm, Call *call) {
	Member *member = subject_to_edit(vm, call);
	if (!member || !store_text(vm, new_value(call), NAME_SIZE_LIMIT, &member->name))
		return STEP_ERROR;
	cast_note_name(member);
	return STEP_DONE;
}

static Step set_comments(Vm *vm, Call *call) {
	Member *member = subject_to_edit(vm, call);
	return step_of(member && store_text(vm, new_value(call), STRING_SIZE_LIMIT, &member->comments));
}

static Step set_file_name(Vm *vm, Call *call) {
	Member *member = subject(vm, call);
	if (member)
		link_member(vm, member, new_value(call));
	return step_of(member != NULL);
}

static Step set_script_text(Vm *vm, Call *call) {
	Member *member = subject(vm, call);
	Value text = lingo_to_string(vm, new_value(call));
	bool compiled = member && member_set_script_text(member, string_bytes(text));
	value_release(vm, text);
	return step_of(compiled);
}

typedef enum {
	MEMBER_DEPTH,
	MEMBER_HEIGHT,
	MEMBER_HILITE,
	MEMBER_LINKED,
	MEMBER_LOADED,
	MEMBER_MODIFIED,
	MEMBER_PALETTE_NUMBER,
	MEMBER_PURGE_PRIORITY,
	MEMBER_SIZE,
	MEMBER_WIDTH,
} MemberNumber;

static Rect member_area(Member *member) {
	Rect rect = member_extent(member);
	Point size = member_has_text(member) ? field_member_size(member)
	                                     : (Point){ rect_width(rect), rect_height(rect) };
	return rect_at(0, 0, size.x, size.y);
}

static int32_t size_in_memory(Member *member) {
	member_load(member);
	size_t size =
	    blob_bytes(member->media).size + member->text.bytes.size + member->script_text.size;
	if (member_is(member, MEMBER_BITMAP))
		size += blob_bytes(member->pixels.pixels).size *
		        (size_t)int_min(member->record.bitmap.depth, 8) / 8;
	return (int32_t)size;
}

static Step get_number(Vm *vm, Call *call) {
	if (subject_is_nothing(vm, call))
		return return_integer(call, 0);
	Member *member = subject(vm, call);
	if (!member)
		return STEP_ERROR;
	const BitmapRecord *bitmap = member_is(member, MEMBER_BITMAP) ? &member->record.bitmap : NULL;
	switch ((MemberNumber)call->variant) {
	case MEMBER_DEPTH:
		return return_integer(call, bitmap ? bitmap->depth : 0);
	case MEMBER_HEIGHT:
		return return_integer(call, rect_height(member_area(member)));
	case MEMBER_HILITE:
		return return_integer(call, member->hilite);
	case MEMBER_LOADED: /* Loading takes no time, so everything counts as loaded. */
		return return_integer(call, !member_is(member, MEMBER_EMPTY));
	case MEMBER_LINKED:
		return return_integer(call, member->record.info.linked);
	case MEMBER_MODIFIED:
		return return_integer(call, member->revision != 0);
	case MEMBER_PALETTE_NUMBER:
		return return_integer(call, bitmap ? bitmap->palette.number : 0);
	case MEMBER_PURGE_PRIORITY:
		return return_integer(call, member->record.info.purge_priority);
	case MEMBER_SIZE:
		return return_integer(call, size_in_memory(member));
	default:
		return return_integer(call, rect_width(member_area(member)));
	}
}

static Step set_number(Vm *vm, Call *call) {
	int32_t value;
	Member *member =
	    lingo_to_integer(vm, new_value(call), &value) ? subject_to_edit(vm, call) : NULL;
	if (!member)
		return STEP_ERROR;
	if (call->variant == MEMBER_HILITE)
		member->hilite = value != 0;
	else if (call->variant == MEMBER_PURGE_PRIORITY)
		member->record.info.purge_priority = (uint8_t)int_clamp(value, 0, 3);
	else if (member_is(member, MEMBER_BITMAP))
		member->record.bitmap.palette = (MemberRef){ value < 0 ? 0 : CAST_DEFAULT, value };
	return STEP_DONE;
}

static Step get_rect(Vm *vm, Call *call) {
	if (subject_is_nothing(vm, call))
		return call_return(call, list_of_rect(vm, (Rect){ 0 }));
	Member *member = subject(vm, call);
	return member ? call_return(call, list_of_rect(vm, member_area(member))) : STEP_ERROR;
}

static Step get_registration(Vm *vm, Call *call) {
	if (subject_is_nothing(vm, call))
		return call_return(call, list_of_point(vm, (Point){ 0 }));
	Member *member = subject(vm, call);
	if (!member)
		return STEP_ERROR;
	if (member->kind) {
		Rect extent = member_extent(member);
		return call_return(call, list_of_point(vm, (Point){ -extent.left, -extent.top }));
	}
	Point point =
	    member_is(member, MEMBER_BITMAP) ? member->record.bitmap.registration : (Point){ 0 };
	return call_return(call, list_of_point(vm, point));
}

static Step set_registration(Vm *vm, Call *call) {
	Point point;
	Member *member = lingo_to_point(vm, new_value(call), &point) ? subject_to_edit(vm, call) : NULL;
	if (member_is(member, MEMBER_BITMAP))
		bitmap_member_register(member, point);
	return step_of(member != NULL);
}

typedef enum {
	PLAYBACK_CENTER,
	PLAYBACK_CONTROLLER,
	PLAYBACK_CROP,
	PLAYBACK_DIRECT_TO_STAGE,
	PLAYBACK_LOOP,
	PLAYBACK_PAUSED_AT_START,
	PLAYBACK_PRELOAD,
	PLAYBACK_SCRIPTS,
	PLAYBACK_SOUND,
	PLAYBACK_VIDEO,
} PlaybackFlag;

/* NULL for a type that has no such flag. */
static bool *playback_flag(Member *member, PlaybackFlag flag) {
	PlaybackRecord *playback =
	    member_is_video(member) ? video_member_playback(member) : &member->record.playback;
	bool *const flags[] = { [PLAYBACK_CENTER] = &playback->center,
		                    [PLAYBACK_CONTROLLER] = &playback->controller,
		                    [PLAYBACK_CROP] = &playback->crop,
		                    [PLAYBACK_DIRECT_TO_STAGE] = &playback->direct_to_stage,
		                    [PLAYBACK_LOOP] = &playback->loops,
		                    [PLAYBACK_PAUSED_AT_START] = &playback->paused_at_start,
		                    [PLAYBACK_PRELOAD] = &playback->preload,
		                    [PLAYBACK_SCRIPTS] = &playback->scripts,
		                    [PLAYBACK_SOUND] = &playback->sound,
		                    [PLAYBACK_VIDEO] = &playback->video };
	if (member_is(member, MEMBER_SOUND) && flag == PLAYBACK_LOOP)
		return &member->record.info.sound_loops;
	bool plays = member_is(member, MEMBER_FILM_LOOP) || member_is(member, MEMBER_MOVIE) ||
	             member_is_video(member);
	return plays ? flags[flag] : NULL;
}

static Step get_playback_flag(Vm *vm, Call *call) {
	Member *member = subject(vm, call);
	if (!member)
		return STEP_ERROR;
	const bool *flag = playback_flag(member, (PlaybackFlag)call->variant);
	return return_integer(call, flag && *flag);
}

static Step set_playback_flag(Vm *vm, Call *call) {
	Member *member = subject_to_edit(vm, call);
	if (!member)
		return STEP_ERROR;
	bool *flag = playback_flag(member, (PlaybackFlag)call->variant);
	if (flag)
		*flag = lingo_truth(new_value(call));
	return STEP_DONE;
}

typedef enum { HISTORY_CREATED, HISTORY_MODIFIED, HISTORY_AUTHOR } MemberHistory;

/* Only the authoring tool changes these, so they come from the file even for an edited member. */
static Step get_history(Vm *vm, Call *call) {
	const Member *member = subject(vm, call);
	if (!member)
		return STEP_ERROR;
	MemberRecord stored;
	Error ignored; /* It was reported when the member was opened. */
	member_read(member->cast->container, &member->cast->table, member->number, &stored, &ignored);
	if (call->variant == HISTORY_AUTHOR) {
		Buffer name = { 0 };
		cast_import_text(member->cast, stored.info.modified_by, &name);
		return return_buffer(vm, call, &name);
	}
	uint32_t time = call->variant == HISTORY_CREATED ? stored.info.created : stored.info.modified;
	return call_return(call, date_of_seconds(vm, time));
}

static const Property script_properties[] = {
	{ "scriptType", 500, V_OPEN, get_script_type, set_script_type, 0 },
};

static const Property properties[] = {
	{ "castLibNum", 500, V_OPEN, get_member_number, NULL, NUMBER_OF_CAST },
	{ "castType", V_ANY, V_OPEN, get_cast_type, NULL, true },
	{ "comments", 800, V_OPEN, get_text, set_comments, TEXT_COMMENTS },
	{ "creationDate", 800, V_OPEN, get_history, NULL, HISTORY_CREATED },
	{ "modifiedBy", 800, V_OPEN, get_history, NULL, HISTORY_AUTHOR },
	{ "modifiedDate", 800, V_OPEN, get_history, NULL, HISTORY_MODIFIED },
	{ "imageCompression", 800, V_OPEN, call_does_nothing, call_does_nothing, 0 },
	{ "imageQuality", 800, V_OPEN, call_does_nothing, call_does_nothing, 0 },
	{ "linked", 800, V_OPEN, get_number, NULL, MEMBER_LINKED },
	{ "member", 500, V_OPEN, get_itself, NULL, 0 },
	{ "memberNum", 500, V_OPEN, get_member_number, NULL, NUMBER_IN_CAST },
	{ "script", 700, V_OPEN, get_script, NULL, 0 },
	{ "type", 500, V_OPEN, get_cast_type, NULL, false },
	{ "center", V_ANY, V_OPEN, get_playback_flag, set_playback_flag, PLAYBACK_CENTER },
	{ "controller", V_ANY, V_OPEN, get_playback_flag, set_playback_flag, PLAYBACK_CONTROLLER },
	{ "crop", V_ANY, V_OPEN, get_playback_flag, set_playback_flag, PLAYBACK_CROP },
	{ "depth", V_ANY, V_OPEN, get_number, NULL, MEMBER_DEPTH },
	{ "directToStage", V_ANY, V_OPEN, get_playback_flag, set_playback_flag,
	  PLAYBACK_DIRECT_TO_STAGE },
	{ "fileName", V_ANY, V_OPEN, get_text, set_file_name, TEXT_FILE_NAME },
	{ "height", V_ANY, V_OPEN, get_number, NULL, MEMBER_HEIGHT },
	{ "hilite", V_ANY, V_OPEN, get_number, set_number, MEMBER_HILITE },
	{ "loaded", V_ANY, V_OPEN, get_number, NULL, MEMBER_LOADED },
	{ "loop", V_ANY, V_OPEN, get_playback_flag, set_playback_flag, PLAYBACK_LOOP },
	{ "modified", V_ANY, V_OPEN, get_number, NULL, MEMBER_MODIFIED },
	{ "name", V_ANY, V_OPEN, get_text, set_name, TEXT_NAME },
	{ "number", V_ANY, V_OPEN, get_member_number, NULL, NUMBER_OVERALL },
	{ "palette", V_ANY, V_OPEN, get_number, set_number, MEMBER_PALETTE_NUMBER },
	{ "pausedAtStart", V_ANY, V_OPEN, get_playback_flag, set_playback_flag,
	  PLAYBACK_PAUSED_AT_START },
	{ "preLoad", V_ANY, V_OPEN, get_playback_flag, set_playback_flag, PLAYBACK_PRELOAD },
	{ "purgePriority", V_ANY, V_OPEN, get_number, set_number, MEMBER_PURGE_PRIORITY },
	{ "rect", V_ANY, V_OPEN, get_rect, NULL, 0 },
	{ "regPoint", V_ANY, V_OPEN, get_registration, set_registration, 0 },
	{ "scriptsEnabled", V_ANY, V_OPEN, get_playback_flag, set_playback_flag, PLAYBACK_SCRIPTS },
	{ "scriptText", V_ANY, V_OPEN, get_text, set_script_text, TEXT_SCRIPT },
	{ "size", V_ANY, V_OPEN, get_number, NULL, MEMBER_SIZE },
	{ "sound", V_ANY, V_OPEN, get_playback_flag, set_playback_flag, PLAYBACK_SOUND },
	{ "video", V_ANY, V_OPEN, get_playback_flag, set_playback_flag, PLAYBACK_VIDEO },
	{ "width", V_ANY, V_OPEN, get_number, NULL, MEMBER_WIDTH },
};

void bind_members(Vm *vm) {
	ADD_PROPERTIES(vm, scope_of_type(MEMBER_SCRIPT), script_properties);
	ADD_PROPERTIES(vm, SCOPE_ANY_MEMBER, properties);
}
