/* The numbers in a 'CASt' chunk, shared by its reader and its writer. */
#ifndef DIRECTOR_FORMAT_MEMBER_LAYOUT_H
#define DIRECTOR_FORMAT_MEMBER_LAYOUT_H

enum { INFO_SCRIPT_TEXT, INFO_NAME, INFO_FOLDER, INFO_FILE_NAME, INFO_FILE_TYPE, INFO_ITEM_COUNT };

enum {
	INFO_LINKED = 0x01,
	INFO_AUTO_HILITE = 0x02,
	INFO_PURGE_SHIFT = 2, /* Two bits: Lingo's priority plus one, so that normal is 0. */
	INFO_PLAYS_ONCE = 0x10,
};

enum { PURGE_PRIORITIES = 4, PURGE_NORMAL = 3 };

enum { PITCH_MASK = 0x3fff, PITCH_HAS_DEPTH = 0x8000 };

enum { FIELD_EDITABLE = 1, FIELD_AUTO_TAB = 2, FIELD_NO_WRAP = 4 };
enum { STORED_ALIGN_CENTER = 1, STORED_ALIGN_RIGHT = -1 };

enum { TRANSITION_WHOLE_STAGE = 1, TRANSITION_BUILT_IN = 2 };

enum { LINE_FALLS = 5, LINE_RISES = 6 };

enum {
	PLAY_CENTER = 0x01,
	PLAY_SCALED = 0x02,
	PLAY_SOUND = 0x08,
	/* Film loops and linked movies. Accounts of Director 4 put "once" in either of two bits. */
	PLAY_SCRIPTS = 0x10,
	PLAY_ONCE = 0x60,
	/* Video. */
	VIDEO_LOOPS = 0x10,
	VIDEO_DIRECT = 0x20,
	VIDEO_CONTROLLER = 0x40,
	VIDEO_PAUSED = 0x100,
	VIDEO_HIDDEN = 0x200,
	VIDEO_PRELOAD = 0x400,
	VIDEO_EVERY_FRAME = 0x800,
	VIDEO_RATE_SHIFT = 12,
	VIDEO_FRAME_RATE_SHIFT = 24,
};

#endif
