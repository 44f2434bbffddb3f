#include "engines/director/tools/pack/packer.h"

bool pack_require_version(Packer *packer, uint32_t line, Version since, const char *what) {
	if (pack_version(packer) < since)
		manifest_fail(&packer->manifest, line, "%s needs version = %d or later", what, since);
	return pack_version(packer) >= since;
}

void pack_check_name(Packer *packer, uint32_t line, const char *what, Bytes stored) {
	if (stored.size > UINT8_MAX)
		manifest_fail(&packer->manifest, line, "%s has %zu bytes, and a movie holds %d", what,
		              stored.size, UINT8_MAX);
}

DocumentCast *pack_current_cast(const Packer *packer) {
	return document_cast(&packer->document, (int32_t)packer->document.casts.count);
}

void pack_declare_cast(Packer *packer, ManifestSection *section, bool is_first) {
	Manifest *manifest = &packer->manifest;
	if (!pack_require_version(packer, section->line, 500, "[cast]"))
		return;
	bool in_movie = packer->document.lists_casts;
	if (!in_movie && !setting_find(section, "link"))
		manifest_fail(manifest, section->line, "an external cast cannot have casts of its own");
	if (packer->document.casts.count == PACK_CAST_LIMIT)
		manifest_fail(manifest, section->line, "a movie has up to %d casts", PACK_CAST_LIMIT);
	DocumentCast *cast =
	    is_first && in_movie ? pack_current_cast(packer) : document_add_cast(&packer->document);
	const ManifestEntry *name = setting_find(section, "name");
	cast->name.size = 0;
	manifest_encode(manifest, section->line, bytes_of_text(name ? name->value : section->name),
	                config_script_encoding(&packer->document.config), &cast->name);
	cast->table.preload_mode = (uint16_t)setting_choice(section, "preload", pack_preload_modes, 0);
	const ManifestEntry *link = setting_find(section, "link");
	if (link) {
		manifest_encode(manifest, link->line, bytes_of_text(link->value),
		                config_script_encoding(&packer->document.config), &cast->path);
		cast->table.owner = CHUNK_OWNER_MOVIE; /* What its own file calls it. */
	}
	pack_check_name(packer, section->line, "the name", buffer_bytes(&cast->name));
	pack_check_name(packer, section->line, "the link", buffer_bytes(&cast->path));
	setting_check_all_known(section);
}
