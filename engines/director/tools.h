/* What the tool commands in base/ may use of the engine: one header for each tool. */
#ifndef DIRECTOR_TOOLS_H
#define DIRECTOR_TOOLS_H

#include "engines/director/debug/breakpoints.h"
#include "engines/director/debug/inspection.h"
#include "engines/director/debug/profiler.h"
#include "engines/director/debug/views.h"
#include "engines/director/tools/check.h"
#include "engines/director/tools/decompile.h"
#include "engines/director/tools/detect.h"
#include "engines/director/tools/extract.h"
#include "engines/director/tools/info.h"
#include "engines/director/tools/lingo_session.h"
#include "engines/director/tools/pack.h"
#include "engines/director/tools/vocabulary.h"

#endif
