/* The settings of text and rich text members, and the picture that rich text is saved with. */
#ifndef DIRECTOR_FORMAT_TEXT_RECORD_H
#define DIRECTOR_FORMAT_TEXT_RECORD_H

#include "engines/director/format/members/member.h"

typedef struct {
	FieldRecord field; /* What they have in common with fields. */
	bool anti_alias, kerning, hypertext_styles;
	int32_t anti_alias_threshold, kerning_threshold; /* The least font size. */
} TextSettings;

typedef struct {
	TextSettings settings;
	int32_t width;
	Color picture_color; /* Rich text only: what its picture starts in. */
} TextRecord;

/* As Director makes a new text member. */
TextRecord text_record_default(void);
/* From what a member's description has for the Xtra, and for a MEMBER_RICH_TEXT. */
bool text_record_decode(Bytes details, TextRecord *record, Error *error);
bool text_record_decode_rich(Bytes details, TextRecord *record, Error *error);
/* An 'RTE2' chunk, as colours with alpha. */
bool text_picture_decode(Bytes chunk, const TextRecord *record, Surface *picture, Error *error);
/* The other way. The picture decides the member's size. */
void text_record_encode_rich(const TextSettings *settings, const Surface *picture, Buffer *out);
void text_picture_encode(const Surface *picture, Buffer *out);

#endif
