#include "engines/director/lingo/compiler/compiler.h"
#include "engines/director/tools/pack/packer.h"

static ScriptMemberType read_kind(ManifestSection *section, Version version) {
	ScriptMemberType type =
	    (ScriptMemberType)setting_choice(section, "kind", pack_script_kinds, SCRIPT_TYPE_MOVIE);
	return type == SCRIPT_TYPE_PARENT && version < 500 ? SCRIPT_TYPE_SCORE : type;
}

/* The source is stored in the movie, where stray spaces and last lines should make no difference.
 */
static void trim_line_ends(Buffer *source) {
	size_t kept = 0, end = 0;
	for (size_t i = 0; i < source->size; i++) {
		uint8_t byte = source->data[i];
		while (byte == '\r' && kept > end && source->data[kept - 1] != '\r')
			kept--;
		source->data[kept++] = byte;
		if (!strchr(" \t\r", byte))
			end = kept;
	}
	source->size = end;
}

static void report(ManifestSection *section, const char *file_key, const CompileError *error) {
	const ManifestEntry *file = setting_find(section, file_key);
	if (file) {
		manifest_fail_in(section->manifest, file->value, error->line, error->message);
		return;
	}
	uint32_t line = section->line;
	const ManifestEntry *entry = NULL;
	for (uint32_t i = 0; i < error->line && (entry = setting_next(section, "lingo", entry)); i++)
		line = entry->line;
	manifest_fail(section->manifest, line, "%s", error->message);
}

void pack_script(Packer *packer, PackMember *member, Buffer *source) {
	ManifestSection *section = member->section;
	MemberRecord *record = &member->record;
	bool is_script = record->type == MEMBER_SCRIPT;
	const char *file_key = is_script && !setting_find(section, "script") ? "file" : "script";
	setting_lines(section, file_key, "lingo", config_script_encoding(&packer->document.config),
	              source);
	trim_line_ends(source);
	if (is_script)
		record->script_type = read_kind(section, pack_version(packer));
	if (source->size == 0 || packer->manifest.failed)
		return;
	DocumentCast *cast = document_cast(&packer->document, member->ref.cast);
	const CompileOptions options = { .version = packer->document.config.version,
		                             .encoding = config_script_encoding(&packer->document.config),
		                             .names = cast->scripts.names };
	CompileError error;
	ScriptRecord *script = compiler_compile(buffer_bytes(source), &options, &error);
	if (!script) {
		report(section, file_key, &error);
		return;
	}
	script->member = (uint16_t)member->ref.number;
	if (is_script && record->script_type == SCRIPT_TYPE_MOVIE)
		script->flags |= SCRIPT_FLAG_GLOBAL_HANDLERS;
	record->info.script_text = buffer_bytes(source);
	record->info.script_id = document_add_script(cast, script);
	script_record_release(script);
}
