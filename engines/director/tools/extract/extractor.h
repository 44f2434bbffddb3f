/* One movie or cast on its way to a folder with a manifest. */
#ifndef DIRECTOR_TOOLS_EXTRACT_EXTRACTOR_H
#define DIRECTOR_TOOLS_EXTRACT_EXTRACTOR_H

#include "engines/director/tools/extract.h"
#include "engines/director/tools/pack/keywords.h"
#include "engines/director/tools/tool_text.h"
#include "engines/director/tools/tour.h"

typedef struct {
	Tour tour;
	const ExtractJob *job;
	ExtractTotals *totals;
	json_t *folders; /* As keys, those in use. */
	bool failed;     /* By take_file, with `error` set. */
	Error *error;

	TourStop *stop;
	char *folder;
	Buffer manifest;
	ScriptContext scripts; /* The current cast's, as the file has them. */
	Buffer stem;           /* How the names of the current member's files start. */
} Extractor;

/* The latest that `pack` writes and that is not later than the movie, or else its first. */
Version extract_version(const Extractor *x);

/* extract_output.c: lines of the manifest. */
void put_line(Extractor *x, const char *format, ...) __attribute__((format(printf, 2, 3)));
/* These two leave out a value that `pack` takes anyway. */
void put_number(Extractor *x, const char *key, int32_t value, int32_t usual);
void put_switch(Extractor *x, const char *key, bool value, bool usual);
void put_choice(Extractor *x, const char *key, Choices choices, size_t value);
void put_color(Extractor *x, const char *key, Color color);
/* Leaves out an empty text. */
void put_text(Extractor *x, const char *key, Encoding encoding, Bytes text);
/* The same in the encoding of the movie's names. */
void put_name(Extractor *x, const char *key, Bytes name);
void put_palette(Extractor *x, MemberRef palette);
/* The member as the manifest spells it, for the caller to free. */
char *spell_member(const Extractor *x, MemberRef member);
/* Hands over the file named by the stem and the ending, and frees `contents`. Unless `key` is NULL,
 * a line names the file. */
void put_file(Extractor *x, const char *key, const char *ending, Buffer *contents);
/* The same for text, which becomes UTF-8 with LF after every line. */
void put_text_file(Extractor *x, const char *key, const char *ending, Encoding encoding,
                   Bytes text);

/* extract_member.c: `user` is the extractor. */
void extract_member(void *user, Member *member);
/* Reports damage to the member. */
void extract_member_damage(Extractor *x, const Member *member, Error *cause);

/* extract_media.c: each takes a member that is loaded. */
void extract_bitmap(Extractor *x, Member *member);
void extract_palette(Extractor *x, Member *member);
void extract_sound(Extractor *x, Member *member);
void extract_field(Extractor *x, Member *member);
/* Files to read, hear or look at, for a member that `pack` takes as raw chunks or in another form.
 */
void extract_previews(Extractor *x, Member *member);

#endif
