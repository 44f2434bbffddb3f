#include "engines/director/format/scripts/bytecode_entity.h"

#include "common/memory.h"
#include "common/text_match.h"

enum { FIRST_LAST_CHUNK_ID = 0x0C };

/* clang-format off */
static const Entity entities[] = {
	/* type, id, target, name, since, until */
	{ 0x00, 0x00, ENTITY_MOVIE, "floatPrecision", VERSION_OLDEST, V_OPEN },
	{ 0x00, 0x01, ENTITY_MOVIE, "mouseDownScript", VERSION_OLDEST, V_OPEN },
	{ 0x00, 0x02, ENTITY_MOVIE, "mouseUpScript", VERSION_OLDEST, V_OPEN },
	{ 0x00, 0x03, ENTITY_MOVIE, "keyDownScript", VERSION_OLDEST, V_OPEN },
	{ 0x00, 0x04, ENTITY_MOVIE, "keyUpScript", VERSION_OLDEST, V_OPEN },
	{ 0x00, 0x05, ENTITY_MOVIE, "timeoutScript", VERSION_OLDEST, V_OPEN },
	{ 0x00, 0x06, ENTITY_MOVIE, "short time", VERSION_OLDEST, V_OPEN },
	{ 0x00, 0x07, ENTITY_MOVIE, "abbr time", VERSION_OLDEST, V_OPEN },
	{ 0x00, 0x08, ENTITY_MOVIE, "long time", VERSION_OLDEST, V_OPEN },
	{ 0x00, 0x09, ENTITY_MOVIE, "short date", VERSION_OLDEST, V_OPEN },
	{ 0x00, 0x0A, ENTITY_MOVIE, "abbr date", VERSION_OLDEST, V_OPEN },
	{ 0x00, 0x0B, ENTITY_MOVIE, "long date", VERSION_OLDEST, V_OPEN },
	{ 0x00, 0x0C, ENTITY_LAST_CHUNK, "char", VERSION_OLDEST, V_OPEN },
	{ 0x00, 0x0D, ENTITY_LAST_CHUNK, "word", VERSION_OLDEST, V_OPEN },
	{ 0x00, 0x0E, ENTITY_LAST_CHUNK, "item", VERSION_OLDEST, V_OPEN },
	{ 0x00, 0x0F, ENTITY_LAST_CHUNK, "line", VERSION_OLDEST, V_OPEN },
	{ 0x01, 0x01, ENTITY_CHUNK_COUNT, "char", VERSION_OLDEST, V_OPEN },
	{ 0x01, 0x02, ENTITY_CHUNK_COUNT, "word", VERSION_OLDEST, V_OPEN },
	{ 0x01, 0x03, ENTITY_CHUNK_COUNT, "item", VERSION_OLDEST, V_OPEN },
	{ 0x01, 0x04, ENTITY_CHUNK_COUNT, "line", VERSION_OLDEST, V_OPEN },
	{ 0x02, 0x01, ENTITY_MENU, "name", VERSION_OLDEST, V_OPEN },
	{ 0x02, 0x02, ENTITY_MENU, "number of menuItems", VERSION_OLDEST, V_OPEN },
	{ 0x03, 0x01, ENTITY_MENU_ITEM, "name", VERSION_OLDEST, V_OPEN },
	{ 0x03, 0x02, ENTITY_MENU_ITEM, "checkMark", VERSION_OLDEST, V_OPEN },
	{ 0x03, 0x03, ENTITY_MENU_ITEM, "enabled", VERSION_OLDEST, V_OPEN },
	{ 0x03, 0x04, ENTITY_MENU_ITEM, "script", VERSION_OLDEST, V_OPEN },
	{ 0x04, 0x01, ENTITY_SOUND, "volume", VERSION_OLDEST, V_OPEN },
	{ 0x06, 0x01, ENTITY_SPRITE, "type", VERSION_OLDEST, V_OPEN },
	{ 0x06, 0x02, ENTITY_SPRITE, "backColor", VERSION_OLDEST, V_OPEN },
	{ 0x06, 0x03, ENTITY_SPRITE, "bottom", VERSION_OLDEST, V_OPEN },
	{ 0x06, 0x04, ENTITY_SPRITE, "castNum", VERSION_OLDEST, V_OPEN },
	{ 0x06, 0x05, ENTITY_SPRITE, "constraint", VERSION_OLDEST, V_OPEN },
	{ 0x06, 0x06, ENTITY_SPRITE, "cursor", VERSION_OLDEST, V_OPEN },
	{ 0x06, 0x07, ENTITY_SPRITE, "foreColor", VERSION_OLDEST, V_OPEN },
	{ 0x06, 0x08, ENTITY_SPRITE, "height", VERSION_OLDEST, V_OPEN },
	{ 0x06, 0x09, ENTITY_SPRITE, "immediate", VERSION_OLDEST, V_OPEN },
	{ 0x06, 0x0A, ENTITY_SPRITE, "ink", VERSION_OLDEST, V_OPEN },
	{ 0x06, 0x0B, ENTITY_SPRITE, "left", VERSION_OLDEST, V_OPEN },
	{ 0x06, 0x0C, ENTITY_SPRITE, "lineSize", VERSION_OLDEST, V_OPEN },
	{ 0x06, 0x0D, ENTITY_SPRITE, "locH", VERSION_OLDEST, V_OPEN },
	{ 0x06, 0x0E, ENTITY_SPRITE, "locV", VERSION_OLDEST, V_OPEN },
	{ 0x06, 0x0F, ENTITY_SPRITE, "movieRate", VERSION_OLDEST, V_OPEN },
	{ 0x06, 0x10, ENTITY_SPRITE, "movieTime", VERSION_OLDEST, V_OPEN },
	{ 0x06, 0x11, ENTITY_SPRITE, "pattern", VERSION_OLDEST, V_OPEN },
	{ 0x06, 0x12, ENTITY_SPRITE, "puppet", VERSION_OLDEST, V_OPEN },
	{ 0x06, 0x13, ENTITY_SPRITE, "right", VERSION_OLDEST, V_OPEN },
	{ 0x06, 0x14, ENTITY_SPRITE, "startTime", VERSION_OLDEST, V_OPEN },
	{ 0x06, 0x15, ENTITY_SPRITE, "stopTime", VERSION_OLDEST, V_OPEN },
	{ 0x06, 0x16, ENTITY_SPRITE, "stretch", VERSION_OLDEST, V_OPEN },
	{ 0x06, 0x17, ENTITY_SPRITE, "top", VERSION_OLDEST, V_OPEN },
	{ 0x06, 0x18, ENTITY_SPRITE, "trails", VERSION_OLDEST, V_OPEN },
	{ 0x06, 0x19, ENTITY_SPRITE, "visible", VERSION_OLDEST, V_OPEN },
	{ 0x06, 0x1A, ENTITY_SPRITE, "volume", VERSION_OLDEST, V_OPEN },
	{ 0x06, 0x1B, ENTITY_SPRITE, "width", VERSION_OLDEST, V_OPEN },
	{ 0x06, 0x1C, ENTITY_SPRITE, "blend", VERSION_OLDEST, V_OPEN },
	{ 0x06, 0x1D, ENTITY_SPRITE, "scriptNum", VERSION_OLDEST, V_OPEN },
	{ 0x06, 0x1E, ENTITY_SPRITE, "moveableSprite", VERSION_OLDEST, V_OPEN },
	{ 0x06, 0x1F, ENTITY_SPRITE, "editableText", VERSION_OLDEST, V_OPEN },
	{ 0x06, 0x20, ENTITY_SPRITE, "scoreColor", VERSION_OLDEST, V_OPEN },
	{ 0x06, 0x21, ENTITY_SPRITE, "loc", VERSION_OLDEST, V_OPEN },
	{ 0x06, 0x22, ENTITY_SPRITE, "rect", VERSION_OLDEST, V_OPEN },
	{ 0x06, 0x23, ENTITY_SPRITE, "memberNum", 500, V_OPEN },
	{ 0x06, 0x24, ENTITY_SPRITE, "castLibNum", 500, V_OPEN },
	{ 0x06, 0x25, ENTITY_SPRITE, "member", 500, V_OPEN },
	{ 0x06, 0x26, ENTITY_SPRITE, "scriptInstanceList", 600, V_OPEN },
	{ 0x06, 0x27, ENTITY_SPRITE, "currentTime", 600, V_OPEN },
	{ 0x06, 0x28, ENTITY_SPRITE, "mostRecentCuePoint", 600, V_OPEN },
	{ 0x06, 0x29, ENTITY_SPRITE, "tweened", 600, V_OPEN },
	{ 0x06, 0x2A, ENTITY_SPRITE, "name", 600, V_OPEN },
	{ 0x07, 0x01, ENTITY_MOVIE, "beepOn", VERSION_OLDEST, V_OPEN },
	{ 0x07, 0x02, ENTITY_MOVIE, "buttonStyle", VERSION_OLDEST, V_OPEN },
	{ 0x07, 0x03, ENTITY_MOVIE, "centerStage", VERSION_OLDEST, V_OPEN },
	{ 0x07, 0x04, ENTITY_MOVIE, "checkBoxAccess", VERSION_OLDEST, V_OPEN },
	{ 0x07, 0x05, ENTITY_MOVIE, "checkBoxType", VERSION_OLDEST, V_OPEN },
	{ 0x07, 0x06, ENTITY_MOVIE, "colorDepth", VERSION_OLDEST, V_OPEN },
	{ 0x07, 0x07, ENTITY_MOVIE, "colorQD", VERSION_OLDEST, V_OPEN },
	{ 0x07, 0x08, ENTITY_MOVIE, "exitLock", VERSION_OLDEST, V_OPEN },
	{ 0x07, 0x09, ENTITY_MOVIE, "fixStageSize", VERSION_OLDEST, V_OPEN },
	{ 0x07, 0x0A, ENTITY_MOVIE, "fullColorPermit", VERSION_OLDEST, V_OPEN },
	{ 0x07, 0x0B, ENTITY_MOVIE, "imageDirect", VERSION_OLDEST, V_OPEN },
	{ 0x07, 0x0C, ENTITY_MOVIE, "doubleClick", VERSION_OLDEST, V_OPEN },
	{ 0x07, 0x0D, ENTITY_MOVIE, "key", VERSION_OLDEST, V_OPEN },
	{ 0x07, 0x0E, ENTITY_MOVIE, "lastClick", VERSION_OLDEST, V_OPEN },
	{ 0x07, 0x0F, ENTITY_MOVIE, "lastEvent", VERSION_OLDEST, V_OPEN },
	{ 0x07, 0x10, ENTITY_MOVIE, "keyCode", VERSION_OLDEST, V_OPEN },
	{ 0x07, 0x11, ENTITY_MOVIE, "lastKey", VERSION_OLDEST, V_OPEN },
	{ 0x07, 0x12, ENTITY_MOVIE, "lastRoll", VERSION_OLDEST, V_OPEN },
	{ 0x07, 0x13, ENTITY_MOVIE, "timeoutLapsed", VERSION_OLDEST, V_OPEN },
	{ 0x07, 0x14, ENTITY_MOVIE, "multiSound", VERSION_OLDEST, V_OPEN },
	{ 0x07, 0x15, ENTITY_MOVIE, "pauseState", VERSION_OLDEST, V_OPEN },
	{ 0x07, 0x16, ENTITY_MOVIE, "quickTimePresent", VERSION_OLDEST, V_OPEN },
	{ 0x07, 0x17, ENTITY_MOVIE, "selEnd", VERSION_OLDEST, V_OPEN },
	{ 0x07, 0x18, ENTITY_MOVIE, "selStart", VERSION_OLDEST, V_OPEN },
	{ 0x07, 0x19, ENTITY_MOVIE, "soundEnabled", VERSION_OLDEST, V_OPEN },
	{ 0x07, 0x1A, ENTITY_MOVIE, "soundLevel", VERSION_OLDEST, V_OPEN },
	{ 0x07, 0x1B, ENTITY_MOVIE, "stageColor", VERSION_OLDEST, V_OPEN },
	{ 0x07, 0x1D, ENTITY_MOVIE, "switchColorDepth", VERSION_OLDEST, V_OPEN },
	{ 0x07, 0x1E, ENTITY_MOVIE, "timeoutKeyDown", VERSION_OLDEST, V_OPEN },
	{ 0x07, 0x1F, ENTITY_MOVIE, "timeoutLength", VERSION_OLDEST, V_OPEN },
	{ 0x07, 0x20, ENTITY_MOVIE, "timeoutMouse", VERSION_OLDEST, V_OPEN },
	{ 0x07, 0x21, ENTITY_MOVIE, "timeoutPlay", VERSION_OLDEST, V_OPEN },
	{ 0x07, 0x22, ENTITY_MOVIE, "timer", VERSION_OLDEST, V_OPEN },
	{ 0x07, 0x23, ENTITY_MOVIE, "preLoadRAM", VERSION_OLDEST, V_OPEN },
	{ 0x07, 0x24, ENTITY_MOVIE, "videoForWindowsPresent", VERSION_OLDEST, V_OPEN },
	{ 0x07, 0x25, ENTITY_MOVIE, "netPresent", 600, V_OPEN },
	{ 0x07, 0x26, ENTITY_MOVIE, "safePlayer", 600, V_OPEN },
	{ 0x07, 0x27, ENTITY_MOVIE, "soundKeepDevice", 700, V_OPEN },
	{ 0x07, 0x28, ENTITY_MOVIE, "soundMixMedia", 700, V_OPEN },
	{ 0x08, 0x01, ENTITY_MOVIE, "perFrameHook", VERSION_OLDEST, V_OPEN },
	{ 0x08, 0x02, ENTITY_MOVIE, "number of castMembers", VERSION_OLDEST, 500 },
	{ 0x08, 0x02, ENTITY_CAST_LIB, "number of castMembers", 500, V_OPEN },
	{ 0x08, 0x03, ENTITY_MOVIE, "number of menus", VERSION_OLDEST, V_OPEN },
	{ 0x08, 0x04, ENTITY_MOVIE, "number of castLibs", 500, V_OPEN },
	{ 0x08, 0x05, ENTITY_MOVIE, "number of xtras", 500, V_OPEN },
	/* From version 5, Director asks a member by name for all but its number. */
	{ 0x09, 0x01, ENTITY_MEMBER, "name", VERSION_OLDEST, 500 },
	{ 0x09, 0x02, ENTITY_MEMBER, "text", VERSION_OLDEST, 500 },
	{ 0x09, 0x03, ENTITY_MEMBER, "textStyle", VERSION_OLDEST, 500 },
	{ 0x09, 0x04, ENTITY_MEMBER, "textFont", VERSION_OLDEST, 500 },
	{ 0x09, 0x05, ENTITY_MEMBER, "textHeight", VERSION_OLDEST, 500 },
	{ 0x09, 0x06, ENTITY_MEMBER, "textAlign", VERSION_OLDEST, 500 },
	{ 0x09, 0x07, ENTITY_MEMBER, "textSize", VERSION_OLDEST, 500 },
	{ 0x09, 0x08, ENTITY_MEMBER, "picture", VERSION_OLDEST, 500 },
	{ 0x09, 0x09, ENTITY_MEMBER, "hilite", VERSION_OLDEST, 500 },
	{ 0x09, 0x0A, ENTITY_MEMBER, "number", VERSION_OLDEST, V_OPEN },
	{ 0x09, 0x0B, ENTITY_MEMBER, "size", VERSION_OLDEST, 500 },
	{ 0x09, 0x11, ENTITY_MEMBER, "foreColor", VERSION_OLDEST, 500 },
	{ 0x09, 0x12, ENTITY_MEMBER, "backColor", VERSION_OLDEST, 500 },
	{ 0x09, 0x13, ENTITY_MEMBER, "type", V_OPEN, V_OPEN }, /* Understood, but never emitted. */
	{ 0x0A, 0x03, ENTITY_MEMBER_CHUNK, "textStyle", VERSION_OLDEST, V_OPEN },
	{ 0x0A, 0x04, ENTITY_MEMBER_CHUNK, "textFont", VERSION_OLDEST, V_OPEN },
	{ 0x0A, 0x05, ENTITY_MEMBER_CHUNK, "textHeight", VERSION_OLDEST, V_OPEN },
	{ 0x0A, 0x06, ENTITY_MEMBER_CHUNK, "textAlign", VERSION_OLDEST, V_OPEN },
	{ 0x0A, 0x07, ENTITY_MEMBER_CHUNK, "textSize", VERSION_OLDEST, V_OPEN },
	{ 0x0A, 0x11, ENTITY_MEMBER_CHUNK, "foreColor", VERSION_OLDEST, V_OPEN },
	{ 0x0B, 0x01, ENTITY_FIELD, "name", VERSION_OLDEST, V_OPEN },
	{ 0x0B, 0x02, ENTITY_FIELD, "text", VERSION_OLDEST, V_OPEN },
	{ 0x0B, 0x03, ENTITY_FIELD, "textStyle", VERSION_OLDEST, V_OPEN },
	{ 0x0B, 0x04, ENTITY_FIELD, "textFont", VERSION_OLDEST, V_OPEN },
	{ 0x0B, 0x05, ENTITY_FIELD, "textHeight", VERSION_OLDEST, V_OPEN },
	{ 0x0B, 0x06, ENTITY_FIELD, "textAlign", VERSION_OLDEST, V_OPEN },
	{ 0x0B, 0x07, ENTITY_FIELD, "textSize", VERSION_OLDEST, V_OPEN },
	{ 0x0B, 0x08, ENTITY_FIELD, "picture", VERSION_OLDEST, V_OPEN },
	{ 0x0B, 0x09, ENTITY_FIELD, "hilite", VERSION_OLDEST, V_OPEN },
	{ 0x0B, 0x0A, ENTITY_FIELD, "number", VERSION_OLDEST, V_OPEN },
	{ 0x0B, 0x0B, ENTITY_FIELD, "size", VERSION_OLDEST, V_OPEN },
	{ 0x0B, 0x11, ENTITY_FIELD, "foreColor", VERSION_OLDEST, V_OPEN },
	{ 0x0B, 0x12, ENTITY_FIELD, "backColor", VERSION_OLDEST, V_OPEN },
	{ 0x0B, 0x13, ENTITY_FIELD, "type", 500, V_OPEN },
	{ 0x0C, 0x03, ENTITY_FIELD_CHUNK, "textStyle", VERSION_OLDEST, V_OPEN },
	{ 0x0C, 0x04, ENTITY_FIELD_CHUNK, "textFont", VERSION_OLDEST, V_OPEN },
	{ 0x0C, 0x05, ENTITY_FIELD_CHUNK, "textHeight", VERSION_OLDEST, V_OPEN },
	{ 0x0C, 0x06, ENTITY_FIELD_CHUNK, "textAlign", VERSION_OLDEST, V_OPEN },
	{ 0x0C, 0x07, ENTITY_FIELD_CHUNK, "textSize", VERSION_OLDEST, V_OPEN },
	{ 0x0C, 0x11, ENTITY_FIELD_CHUNK, "foreColor", VERSION_OLDEST, V_OPEN },
	{ 0x0D, 0x0C, ENTITY_MEMBER, "loop", VERSION_OLDEST, 500 },
	{ 0x0D, 0x0D, ENTITY_MEMBER, "duration", VERSION_OLDEST, 500 },
	{ 0x0D, 0x0E, ENTITY_MEMBER, "controller", VERSION_OLDEST, 500 },
	{ 0x0D, 0x0F, ENTITY_MEMBER, "directToStage", VERSION_OLDEST, 500 },
	{ 0x0D, 0x10, ENTITY_MEMBER, "sound", VERSION_OLDEST, 500 },
};
/* clang-format on */

const Entity *entity_by_code(Version version, int32_t type, int32_t id) {
	const Entity *found = NULL;
	for (size_t i = 0; i < COUNT_OF(entities); i++) {
		const Entity *entity = &entities[i];
		if (entity->type == type && entity->id == id && (!found || version >= entity->since))
			found = entity;
	}
	return found;
}

const Entity *entity_by_name(Version version, EntityTarget target, Bytes name) {
	for (size_t i = 0; i < COUNT_OF(entities); i++) {
		const Entity *entity = &entities[i];
		if (entity->target == target && version_within(version, entity->since, entity->until) &&
		    text_is(name, entity->name))
			return entity;
	}
	return NULL;
}

int entity_target_slots(Version version, EntityTarget target) {
	switch (target) {
	case ENTITY_MOVIE:
		return 0;
	case ENTITY_MENU_ITEM:
		return 2;
	case ENTITY_MEMBER:
	case ENTITY_FIELD:
		return bytecode_member_slots(version);
	case ENTITY_MEMBER_CHUNK:
	case ENTITY_FIELD_CHUNK:
		return CHUNK_BOUND_COUNT + bytecode_member_slots(version);
	default:
		return 1;
	}
}

ChunkType entity_chunk_type(const Entity *entity) {
	if (entity->target == ENTITY_LAST_CHUNK)
		return (ChunkType)(entity->id - FIRST_LAST_CHUNK_ID + CHUNK_CHAR);
	return (ChunkType)entity->id;
}
