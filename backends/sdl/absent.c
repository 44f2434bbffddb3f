/* Takes the place of this folder's other files after "configure --disable-sdl". */
#include "backends/backend.h"

Backend *sdl_backend_open(const WindowOptions *options, Error *error) {
	(void)options;
	error_set(error, "this build has no window (it was configured with --disable-sdl); "
	                 "use --headless");
	return NULL;
}
