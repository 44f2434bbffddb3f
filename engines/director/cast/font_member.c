#include "engines/director/cast/font_member.h"

Font *font_member_find(Cast *from, FontRequest request, bool smooth) {
	(void)from, (void)request, (void)smooth;
	return NULL;
}
