/* The stage's movie, described for a person. Each function appends whole lines. */
#ifndef DIRECTOR_DEBUG_VIEWS_H
#define DIRECTOR_DEBUG_VIEWS_H

#include "engines/director/debug/debugger.h"

/* Frames across and channels down. `first` 0 starts a little before the playhead. */
void debugger_show_score(Debugger *debugger, int32_t first, int32_t count, Buffer *out);
/* One channel, or with 0 all that are in use, with behaviours and their parameters. */
void debugger_show_sprites(Debugger *debugger, int32_t channel, Buffer *out);
/* Those whose name or type holds `filter`, or whose number it is. */
void debugger_show_members(Debugger *debugger, const char *filter, Buffer *out);
void debugger_show_markers(Debugger *debugger, Buffer *out);
void debugger_show_timeouts(Debugger *debugger, Buffer *out);
/* Which sprite is at a point of the stage, and which scripts a click there would reach. Gives the
 * sprite's bounds on the stage, which are empty if there is none. */
Rect debugger_show_click(Debugger *debugger, Point point, Buffer *out);

typedef ARRAY(Rect) DebugOutlines;

/* The bounds of the stage's visible sprites. The caller frees the items. */
DebugOutlines debugger_outlines(Debugger *debugger);

#endif
