/* The pieces that many of Director's records are made of. */
#ifndef DIRECTOR_FORMAT_RECORD_PARTS_H
#define DIRECTOR_FORMAT_RECORD_PARTS_H

#include "common/reader.h"
#include "common/surface.h"
#include "common/writer.h"
#include "engines/director/format/cast_table.h"

static inline Writer record_writer(Buffer *out) {
	return (Writer){ .buffer = out, .big_endian = true };
}

/* QuickDraw's forms: the vertical coordinate first, and 16 bits for each part of a colour. */
Point record_read_point(Reader *r);
Rect record_read_rect(Reader *r);
Color record_read_color(Reader *r);
void record_write_point(const Writer *w, Point point);
void record_write_rect(const Writer *w, Rect rect);
void record_write_color(const Writer *w, Color color);

Platform record_read_platform(Reader *r);
void record_write_platform(const Writer *w, Platform platform);

/* A number, with its cast before it from Director 5 on. In a member's record that cast is -1 for
 * its `owner`, or a place among the owner's links. The movie's own records have NULL for the owner,
 * and casts' numbers. */
MemberRef record_read_member(Reader *r, Version version, const CastTable *owner);
void record_write_member(const Writer *w, Version version, const CastTable *owner,
                         MemberRef member);
/* The same for a movie's or bitmap's palette. These count the built-in ones down from 0. */
MemberRef record_read_palette(Reader *r, Version version, const CastTable *owner);
void record_write_palette(const Writer *w, Version version, const CastTable *owner,
                          MemberRef palette);

/* A header that begins with its own size, then a table of items of any length. */
typedef struct {
	Bytes header, offsets, items;
} ItemList;

bool item_list_read(Bytes bytes, ItemList *list);
/* Both are empty for an item that is not there. A text item starts with its length. */
Bytes item_list_get(const ItemList *list, size_t index);
Bytes item_list_text(const ItemList *list, size_t index);

typedef struct {
	Bytes bytes;
	bool is_text; /* Cut to 255 bytes. */
} ListItem;

/* What follows a list's header. */
void item_table_write(const Writer *w, const ListItem *items, size_t count);
/* The header that members and the file information share. */
enum { INFO_FLAGS_AT = 12 };
void item_list_write(const Writer *w, uint32_t flags, uint32_t script_id, const ListItem *items,
                     size_t count);

#endif
