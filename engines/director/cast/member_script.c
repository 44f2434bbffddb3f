/* A member's script: made from its cast's records on first use, or compiled from new text. */
#include "engines/director/cast/cast.h"
#include "engines/director/cast/patches.h"
#include "engines/director/lingo/decompiler/decompiler.h"

static Value make_script(const Member *member, ScriptRecord *record) {
	Buffer name = { 0 };
	buffer_append(&name, buffer_bytes(&member->name));
	if (name.size == 0)
		buffer_printf(&name, "%d", member->number);
	Script *script = script_new(member->cast->environment->vm, record, buffer_bytes(&name),
	                            cast_member_value(member->cast, member->number));
	buffer_free(&name);
	return value_of(script);
}

/* Without source, errors name the lines that `matinee decompile` shows. */
static void mark_decompiled_lines(ScriptRecord *record) {
	Decompilation decompilation = decompile_script(record, DECOMPILE_LINGO);
	const DecompiledHandler *decompiled = decompilation.handlers.items;
	for (size_t part = 0; part <= record->factories.count; part++) {
		ScriptRecord *script = part == 0 ? record : record->factories.items[part - 1];
		for (size_t i = 0; i < script->handlers.count; i++, decompiled++) {
			HandlerRecord *handler = &script->handlers.items[i];
			for (size_t mark = handler->line_marks.count; mark < decompiled->marks.count; mark++)
				ARRAY_PUSH(handler->line_marks, decompiled->marks.items[mark]);
		}
	}
	decompilation_free(&decompilation);
}

Script *member_script(Member *member) {
	if (!member)
		return NULL;
	if (value_is_void(member->script) && member->revision == 0) {
		ScriptRecord *record = cast_script_record(member->cast, member->record.info.script_id);
		/* A record that is in use has been marked for another member. */
		if (record && record->holders == 1 && member->script_text.size == 0)
			mark_decompiled_lines(record);
		if (record) {
			patches_apply(member->cast->environment->patches, member, record);
			member->script = make_script(member, record);
		}
	}
	return value_is_void(member->script) ? NULL : value_as_script(member->script);
}

/* No score script in the corpus from Director 5 on makes its undeclared variables global. */
CompileMode member_compile_mode(const Member *member) {
	const Vm *vm = member->cast->environment->vm;
	if (vm->profile.version >= 500 && budget_has_revision(&vm->budget, REVISION_MEDIA))
		return COMPILE_SCRIPT;
	bool in_score =
	    member_is(member, MEMBER_SCRIPT) && member->record.script_type == SCRIPT_TYPE_SCORE;
	return in_score ? COMPILE_EVENT_SCRIPT : COMPILE_SCRIPT;
}

bool member_set_script_text(Member *member, Bytes source) {
	Vm *vm = member->cast->environment->vm;
	CompileOptions options = { .mode = member_compile_mode(member),
		                       .version = vm->profile.version,
		                       .encoding = vm->profile.encoding };
	CompileError error;
	budget_charge_slow_work(vm, source.size, TEXT_WORK);
	ScriptRecord *record = compiler_compile(source, &options, &error);
	if (!record)
		return vm_fail(vm, "%s in line %u of the script's text", error.message, error.line);
	member_edit(member);
	cast_forget_scripts(member->cast);
	member->script_text.size = 0;
	buffer_append(&member->script_text, source);
	value_store(vm, &member->script, source.size ? make_script(member, record) : VOID_VALUE);
	script_record_release(record);
	return true;
}
