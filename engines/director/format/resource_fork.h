/* It lives in common/, since the font service reads forks too. */
#include "common/resource_fork.h"
