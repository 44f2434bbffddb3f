/* SDL's names for keys, without SDL, and what the keys of a US keyboard type. */
#ifndef BASE_PLAY_RECORDING_KEY_NAMES_H
#define BASE_PLAY_RECORDING_KEY_NAMES_H

#include "common/buffer.h"
#include "common/input.h"

#define KEY_LETTER(capital) ((Key)(KEY_A + ((capital) - 'A')))

/* Ignores case and spaces. A key that has no name goes by its number, as in "Key135". */
bool key_from_name(const char *name, Key *key);
void key_append_name(Key key, Buffer *out);

/* 0 for a key that types nothing printable. */
uint32_t key_character(Key key, bool shifted);
/* KEY_NONE where no key types it. */
Key key_for_character(uint32_t character);

#endif
