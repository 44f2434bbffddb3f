/* A cue sheet: the text that says which tracks of a CD lie where in which files. */
#ifndef BACKENDS_FILES_DISCS_CUE_SHEET_H
#define BACKENDS_FILES_DISCS_CUE_SHEET_H

#include "common/blob.h"
#include "common/error.h"
#include "common/memory.h"

enum { CUE_SHEET_LIMIT = 64 << 10 };

typedef enum { CUE_BINARY, CUE_BIG_ENDIAN, CUE_WAVE, CUE_COMPRESSED } CueFileKind;

typedef struct {
	char *name; /* As it is written, which may be a path on another machine. */
	CueFileKind kind;
} CueFile;

typedef struct {
	uint8_t number;
	bool is_audio;
	size_t file, sector_size;
	/* In sectors from the start of the file: where its gap starts, and where it does itself. */
	uint32_t gap, start;
	uint32_t silence; /* Sectors before it that no file holds. */
} CueTrack;

typedef struct {
	ARRAY(CueFile) files;
	ARRAY(CueTrack) tracks;
} CueSheet;

/* False beyond CUE_SHEET_LIMIT. */
bool cue_sheet_recognise(Bytes text);
/* Free the sheet after a failure too. One that is read has a track. */
bool cue_sheet_read(Bytes text, CueSheet *sheet, Error *error);
void cue_sheet_free(CueSheet *sheet);

#endif
