#include "engines/director/lingo/library/walk.h"

bool walk_spend(Walk *walk, uint64_t work) {
	walk->work += work;
	if (walk->work > FREE_WORK) {
		budget_charge(walk->vm, work);
		walk->failed = walk->failed || !vm_has_room(walk->vm);
	}
	if (!walk->failed && walk->work > WALK_WORK_LIMIT)
		walk->failed = !vm_fail(walk->vm, "List is too large");
	return !walk->failed;
}

bool walk_enter(Walk *walk, uint64_t work) {
	if (!walk->failed && walk->depth == WALK_DEPTH_LIMIT)
		walk->failed = !vm_fail(walk->vm, "List is nested too deeply, or holds itself");
	if (!walk_spend(walk, work))
		return false;
	walk->depth++;
	return true;
}
