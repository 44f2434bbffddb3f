#include "engines/director/cast/member_weight.h"

#include "engines/director/cast/member_kind.h"

size_t member_media_weight(const Member *member) {
	const MemberKind *kind = member->kind;
	return surface_size(&member->pixels) + field_text_weight(&member->text) +
	       blob_bytes(member->media).size + (kind && kind->data_size ? kind->data_size(member) : 0);
}

static size_t contents_weight(const Member *member) {
	return sizeof *member + member->name.size + member->file_name.size + member->script_text.size +
	       member->comments.size + member_media_weight(member) +
	       (member->kind ? member->kind->size : 0);
}

void member_weigh(Member *member) {
	budget_weigh(member->cast->environment->vm, &member->weight,
	             member->revision ? contents_weight(member) : 0);
}

void member_weigh_later(Member *member) {
	members_finish_weighing(member->cast->environment);
	member->cast->environment->unweighed = member;
}

void members_finish_weighing(CastEnvironment *environment) {
	if (environment->unweighed)
		member_weigh(environment->unweighed);
	environment->unweighed = NULL;
}

void member_drop_weight(Member *member) {
	CastEnvironment *environment = member->cast->environment;
	if (environment->unweighed == member)
		environment->unweighed = NULL;
	budget_weigh(environment->vm, &member->weight, 0);
}
