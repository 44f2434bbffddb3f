/* What edited members add to all that scripts hold; see lingo/budget.h. */
#ifndef DIRECTOR_CAST_MEMBER_WEIGHT_H
#define DIRECTOR_CAST_MEMBER_WEIGHT_H

#include "engines/director/cast/cast.h"

/* The bytes that loading it takes, without any caches. */
size_t member_media_weight(const Member *member);
void member_weigh(Member *member);
/* For a member that is about to change. It is weighed once another is, or at the next audit. */
void member_weigh_later(Member *member);
void members_finish_weighing(CastEnvironment *environment);
/* For one that is being cleared. */
void member_drop_weight(Member *member);

#endif
