#include "common/reader.h"
#include "engines/director/tools/pack/packer.h"

#define TAG_MEMBER FOURCC('C', 'A', 'S', 't')

enum { TAG_SIZE = 4 };

/* 0 after a mistake. */
static uint32_t read_chunk(Packer *packer, const ManifestEntry *entry, Buffer *contents) {
	if (strlen(entry->value) <= TAG_SIZE + 1 || entry->value[TAG_SIZE] != ' ') {
		manifest_fail(&packer->manifest, entry->line,
		              "data: expected a tag of four characters, a space and a file");
		return 0;
	}
	ManifestEntry named = { .value = entry->value + TAG_SIZE + 1, .line = entry->line };
	Blob *file = manifest_file(&packer->manifest, &named);
	buffer_append(contents, blob_bytes(file));
	blob_release(file);
	Reader r = reader_big_endian(bytes_of_text(entry->value));
	return reader_u32(&r);
}

/* The record goes first, so that a document knows it from the member's other chunks. */
void pack_raw_chunks(Packer *packer, const PackMember *member) {
	Manifest *manifest = &packer->manifest;
	DocumentCast *cast = document_cast(&packer->document, member->ref.cast);
	bool needs_record = member->record.type == PACK_RAW;
	for (const ManifestEntry *entry = NULL;
	     (entry = setting_next(member->section, "data", entry));) {
		Buffer contents = { 0 };
		uint32_t tag = read_chunk(packer, entry, &contents);
		if ((tag == TAG_MEMBER) != needs_record)
			manifest_fail(manifest, entry->line, "data: only the first of a [raw] member is CASt");
		if (needs_record &&
		    !member_set_script_id(&contents, pack_version(packer), member->record.info.script_id))
			manifest_fail(manifest, entry->line, "this record has no place for a script");
		if (!manifest->failed)
			document_set_member_chunk(cast, member->ref.number, tag, buffer_bytes(&contents));
		needs_record = false;
		buffer_free(&contents);
	}
}
