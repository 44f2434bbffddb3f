/* An editor's requests to the debugger. An input is the bytes of a session, and then parts that
 * each become a message with the right header. */
#include <stdlib.h>
#include <unistd.h>

#include "backends/files/disk.h"
#include "base/dap/adapter.h"
#include "common/text_lines.h"
#include "test/fuzz/fuzz.h"
#include "test/support/movie_fixture.h"

static const char MANIFEST[] = "[movie]\nversion = 850\nsize = 16 16\ntempo = 120\n"
                               "[script Main]\n"
                               "lingo = global gList\nlingo = property pSum\n"
                               "lingo = on startMovie\nlingo = gList = [1, [#a: script(1).new()]]\n"
                               "lingo = repeat with i = 1 to 3\nlingo = put twice(i)\n"
                               "lingo = end repeat\nlingo = put gList[9]\nlingo = end\n"
                               "lingo = on twice n\nlingo = return n * 2\nlingo = end\n"
                               "[shape Box]\nsize = 4 4\n[score]\nsprite 1 1..3 = Box\n";

static void serve(Bytes session, const char *folder) {
	char *path = path_join(folder, "main.dir");
	Blob *movie = fixture_pack(MANIFEST);
	Error error;
	AdapterChannel channel = { session, -1, fopen("/dev/null", "wb"),
		                       json_pack("{ss sb sb s[s s s s]}", "program", path, "headless", true,
		                                 "stopOnEntry", true, "args", "--no-entries",
		                                 "--seconds=0.03", "--savepath", folder) };
	if (!channel.output || !disk_write_output(path, blob_bytes(movie), &error))
		abort();
	adapter_serve(&channel);
	fclose(channel.output);
	json_decref(channel.fixed_launch);
	blob_release(movie);
	unlink(path);
	free(path);
}

static void run_editor(Bytes input) {
	char folder[] = P_tmpdir "/matinee-fuzz-XXXXXX";
	Buffer session = { 0 };
	buffer_append(&session, fuzz_take_part(&input));
	while (input.size > 0) {
		Bytes message = fuzz_take_part(&input);
		buffer_printf(&session, "Content-Length: %zu\r\n\r\n", message.size);
		buffer_append(&session, message);
	}
	if (!mkdtemp(folder))
		abort();
	serve(buffer_bytes(&session), folder);
	rmdir(folder);
	buffer_free(&session);
}

/* A sample has a line for each request: its command, a space and its arguments. */
static void sow_editor(const Sample *sample, Seeds *seeds) {
	if (strcmp(path_extension(sample->name), "requests") != 0)
		return;
	Buffer *seed = seeds_add(seeds, NULL);
	seed_add_part(seed, bytes_of_text("Content-Length: 2\r\n\r\n{}"));
	for (Bytes rest = sample->bytes; rest.size > 0;) {
		Bytes line = text_take_line(&rest);
		char *text = memory_format("%.*s", (int)line.size, (const char *)line.data);
		int size = (int)strcspn(text, " ");
		buffer_printf(seed, "{\"seq\":1,\"type\":\"request\",\"command\":\"%.*s\",\"arguments\":%s",
		              size, text, text + size);
		seed_add_part(seed, bytes_of_text("}"));
		free(text);
	}
}

const FuzzTarget fuzz_editor = { "editor", run_editor, sow_editor };
