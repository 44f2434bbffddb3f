/* The Shockwave movie that a web page embeds. */
#ifndef DIRECTOR_DETECTION_WEB_PAGE_H
#define DIRECTOR_DETECTION_WEB_PAGE_H

#include "engines/director/format/paths/parameters.h"

/* Adds the attributes of the first embed tag that names a movie, or the params of the first such
 * object tag, "src" among them. Gives false, and adds nothing, where there is neither. */
bool web_page_read(Bytes html, Parameters *parameters);

#endif
