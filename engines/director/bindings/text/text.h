/* What the bindings of fields, buttons and text members share. */
#ifndef DIRECTOR_BINDINGS_TEXT_H
#define DIRECTOR_BINDINGS_TEXT_H

#include "engines/director/bindings/colors.h"
#include "engines/director/cast/text_member.h"

/* Whose rows a table holds. */
enum { FOR_FIELDS = 1, FOR_RICH = 2, FOR_CHUNKS = 4, FOR_ALL = 7 };
void text_add_properties(Vm *vm, unsigned owners, const Property *rows, size_t count);
#define ADD_TEXT_PROPERTIES(vm, owners, rows) text_add_properties(vm, owners, rows, COUNT_OF(rows))

void bind_hyperlinks(Vm *vm);
void bind_text_boxes(Vm *vm);
void bind_text_members(Vm *vm);
void bind_text_positions(Vm *vm);
void bind_text_styles(Vm *vm);

/* A member with any text, and one that is rich. Both are loaded, or NULL after vm_fail. */
Member *value_to_field(Vm *vm, Value value);
Member *value_to_rich_text(Vm *vm, Value value);
/* The chunk that a property's call is about, or all of the text where it is about the member. */
TextRange text_range_of(const Call *call, Member *member);
/* The number of the chunk that holds a byte. */
int32_t text_chunk_at(Vm *vm, Member *member, uint32_t offset, ChunkType type);
/* Where a character starts, counting from 1; the end for one beyond it. */
uint32_t text_character_offset(Vm *vm, Member *member, int32_t number);
/* The number of the chunk that a point of the window is over in a sprite, or -1. */
int32_t text_chunk_under(Vm *vm, int32_t channel, Point point, ChunkType type);

#endif
