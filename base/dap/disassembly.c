/* Bytecode as the editor's disassembly view wants it: in one memory, with something at every
 * address. Each script has a stretch of that, with its code in the middle. */
#include <inttypes.h>
#include <stdlib.h>

#include "base/dap/requests.h"
#include "common/json_text.h"

enum { STRETCH_BITS = 32, CODE_START = 1 << 28, INSTRUCTION_LIMIT = 1 << 16 };

json_t *address_text(const DebugSource *source, int64_t address) {
	return json_sprintf("0x%" PRIx64,
	                    ((uint64_t)source->id << STRETCH_BITS) + (uint64_t)(CODE_START + address));
}

const DebugSource *address_read(const Adapter *adapter, const char *text, json_int_t offset,
                                int64_t *address, Error *error) {
	char *end;
	uint64_t number = strtoull(text, &end, 0) + (uint64_t)offset;
	const DebugSource *source =
	    *end ? NULL : debugger_source(adapter->shell.debugger, (uint32_t)(number >> STRETCH_BITS));
	*address = (int64_t)(uint32_t)number - CODE_START;
	if (!source)
		error_set(error, "no script is at the address %s", text);
	return source;
}

static json_t *describe(Adapter *adapter, const DebugSource *source, const DebugInstructions *code,
                        int64_t index) {
	int64_t count = (int64_t)code->count, last = count ? code->items[count - 1].address : 0;
	if (index < 0 || index >= count)
		return json_pack("{so ss ss}", "address",
		                 address_text(source, index < 0 ? index + 1 : last + 1 + index - count),
		                 "instruction", "", "presentationHint", "invalid");
	const DebugInstruction *instruction = &code->items[index];
	json_t *shown = json_pack("{so so}", "address", address_text(source, instruction->address),
	                          "instruction", json_of_text(instruction->text));
	if (instruction->line)
		json_object_update_new(shown,
		                       json_pack("{so sI}", "location", sources_describe(adapter, source),
		                                 "line", line_for_editor(adapter, instruction->line)));
	return shown;
}

/* Outside the code, each byte counts as an instruction. */
static int64_t index_at(const DebugInstructions *code, int64_t address) {
	int64_t count = (int64_t)code->count, index = 0;
	if (address < 1 || count == 0)
		return address - 1;
	while (index + 1 < count && code->items[index + 1].address <= address)
		index++;
	return index + 1 < count ? index : index + address - code->items[index].address;
}

static bool disassemble(Request *request) {
	Adapter *adapter = request->adapter;
	const char *reference = "";
	json_int_t offset = 0, skipped = 0, count = 0;
	int64_t address;
	if (!unpack(request->arguments, request->error, "{ss sI s?I s?I}", "memoryReference",
	            &reference, "instructionCount", &count, "offset", &offset, "instructionOffset",
	            &skipped))
		return false;
	if (count < 0 || count > INSTRUCTION_LIMIT)
		return error_set(request->error, "instructionCount may be from 0 to %d", INSTRUCTION_LIMIT);
	if (skipped < -CODE_START || skipped > CODE_START)
		return error_set(request->error, "instructionOffset may be from -%d to %d", CODE_START,
		                 CODE_START);
	const DebugSource *source = address_read(adapter, reference, offset, &address, request->error);
	if (!source)
		return false;
	DebugInstructions code = debugger_disassemble_all(adapter->shell.debugger, source);
	json_t *list = json_array();
	for (int64_t first = index_at(&code, address) + skipped, i = 0; i < count; i++)
		json_array_append_new(list, describe(adapter, source, &code, first + i));
	debug_instructions_free(&code);
	return reply(request, json_pack("{so}", "instructions", list));
}

const RequestType disassembly_requests[] = {
	{ "disassemble", disassemble, NEEDS_DEBUGGER, 0 },
	{ 0 },
};
