/* A font whose letters are blocks of 2 by 2 in cells of 3 by 4: `(Fonts){ find_block_font }`. */
#ifndef TEST_SUPPORT_BLOCK_FONT_H
#define TEST_SUPPORT_BLOCK_FONT_H

#include "common/fonts.h"

Font *find_block_font(Fonts *fonts, FontRequest request);

#endif
