/* Finds the member that a word of the manifest means. */
#include <stdlib.h>

#include "engines/director/tools/pack/packer.h"

const PackMember *pack_member_numbered(const Packer *packer, MemberRef ref) {
	for (size_t i = 0; i < packer->members.count; i++) {
		if (member_ref_equal(packer->members.items[i].ref, ref))
			return &packer->members.items[i];
	}
	return NULL;
}

static const PackMember *find_by_name(Packer *packer, uint32_t line, const char *name,
                                      MemberType type) {
	const PackMember *found = NULL, *other_type = NULL;
	for (size_t i = 0; *name && i < packer->members.count; i++) {
		const PackMember *member = &packer->members.items[i];
		if (!text_same(member->name, name))
			continue;
		if (type != MEMBER_EMPTY && member->record.type != type)
			other_type = member;
		else if (found)
			manifest_fail(&packer->manifest, line, "members %d and %d are both named \"%s\"",
			              found->ref.number, member->ref.number, name);
		else
			found = member;
	}
	if (!found && !other_type)
		manifest_fail(&packer->manifest, line, "no member is named \"%s\"", name);
	return found ? found : other_type;
}

/* Number 0 where the word is a name. */
static MemberRef read_numbers(Packer *packer, uint32_t line, const char *word) {
	Manifest *manifest = &packer->manifest;
	MemberRef ref = { CAST_DEFAULT, 0 };
	size_t digits = strspn(word, "0123456789");
	if (pack_version(packer) >= 500 && digits > 0 && word[digits] == ':' &&
	    word_is_number(word + digits + 1)) {
		char *cast = text_copy(bytes_slice(bytes_of_text(word), 0, digits));
		ref.cast =
		    word_number(manifest, line, "cast", cast, 1, (int32_t)packer->document.casts.count);
		free(cast);
		word += digits + 1;
	}
	if (word_is_number(word))
		ref.number = word_number(manifest, line, "member", word, 1, MEMBER_NUMBER_LIMIT);
	return ref;
}

MemberRef pack_member_named(Packer *packer, uint32_t line, const char *word, MemberType type) {
	MemberRef ref = read_numbers(packer, line, word);
	const PackMember *member =
	    ref.number ? pack_member_numbered(packer, ref) : find_by_name(packer, line, word, type);
	if (member && type != MEMBER_EMPTY && member->record.type != type &&
	    member->record.type != PACK_RAW)
		manifest_fail(&packer->manifest, line, "\"%s\" is a %s, not a %s", word,
		              pack_section_types.names[member->record.type],
		              pack_section_types.names[type]);
	return member ? member->ref : ref;
}
