#include "base/debug/terminal/line_reader.h"

#include <stdlib.h>
#include <strings.h>
#include <unistd.h>
#include <wchar.h>

#include "backends/files/disk.h"
#include "base/terminal.h"
#include "common/encoding.h"
#include "common/text_lines.h"
#include "common/utf8.h"

/* The timeline has a History too. */
#define History EditHistory
#include <histedit.h>
#undef History

enum { HISTORY_LIMIT = 1000, LISTED_CANDIDATE_LIMIT = 100, READ_SIZE = 4096 };

struct LineReader {
	DebugSession *debug; /* NULL where all the text is in `pending`. */
	Buffer pending;
	size_t used;
	bool after_return;

	EditLine *editor; /* NULL unless the input is typed. */
	EditHistory *history;
	char *history_path;
	char prompt[16];
	bool is_editing, was_interrupted;
	Completer completer;
	void *context;
};

typedef enum { GOT_BYTE, GOT_SIGNAL, GOT_END } Got;

static Got read_byte(LineReader *reader, uint8_t *byte) {
	Buffer *pending = &reader->pending;
	if (reader->used == pending->size) {
		if (!reader->debug)
			return GOT_END;
		if (!debug_session_wait(reader->debug, STDIN_FILENO))
			return debug_session_is_closed(reader->debug) ? GOT_END : GOT_SIGNAL;
		reader->used = pending->size = 0;
		ssize_t size = read(STDIN_FILENO, buffer_extend(pending, READ_SIZE), READ_SIZE);
		pending->size = size > 0 ? (size_t)size : 0;
		if (size <= 0)
			return GOT_END;
	}
	*byte = pending->data[reader->used++];
	return GOT_BYTE;
}

static LineReader *reader_of(EditLine *editor) {
	LineReader *reader = NULL;
	el_get(editor, EL_CLIENTDATA, &reader);
	return reader;
}

static int read_character(EditLine *editor, wchar_t *character) {
	LineReader *reader = reader_of(editor);
	mbstate_t state = { 0 };
	size_t size = (size_t)-2;
	while (size == (size_t)-2) {
		uint8_t byte;
		Got got = read_byte(reader, &byte);
		reader->was_interrupted = got == GOT_SIGNAL;
		if (got != GOT_BYTE)
			return 0;
		size = mbrtowc(character, (const char *)&byte, 1, &state);
	}
	*character = size == (size_t)-1 ? L'?' : *character;
	return 1;
}

static char *give_prompt(EditLine *editor) {
	return reader_of(editor)->prompt;
}

static size_t shared_length(const Candidates *candidates) {
	size_t length = strlen(candidates->items[0]);
	for (size_t i = 1; i < candidates->count; i++) {
		while (strncasecmp(candidates->items[0], candidates->items[i], length) != 0)
			length--;
	}
	while (!utf8_is_valid(bytes_slice(bytes_of_text(candidates->items[0]), 0, length)))
		length--;
	return length;
}

static uint8_t offer(EditLine *editor, const Candidates *candidates, const char *word) {
	size_t shared = shared_length(candidates), typed = strlen(word);
	if (shared > typed || shared == strlen(candidates->items[candidates->count - 1])) {
		char *text = memory_format("%.*s", (int)shared, candidates->items[0]);
		el_deletestr(editor, (int)mbstowcs(NULL, word, 0));
		el_insertstr(editor, text);
		free(text);
		if (shared > typed || candidates->count == 1)
			return CC_REFRESH;
	}
	putchar('\n');
	for (size_t i = 0; i < candidates->count && i < LISTED_CANDIDATE_LIMIT; i++)
		terminal_printf(stdout, "%s  ", candidates->items[i]);
	puts(candidates->count > LISTED_CANDIDATE_LIMIT ? "..." : "");
	return CC_REDISPLAY;
}

static unsigned char complete(EditLine *editor, int key) {
	(void)key;
	const LineReader *reader = reader_of(editor);
	const LineInfo *info = el_line(editor);
	char *line = memory_format("%.*s", (int)(info->cursor - info->buffer), info->buffer);
	const char *word = line + strlen(line);
	while (word > line && !strchr(" \t\"#&()*+,./:<=>[]", word[-1]))
		word--;
	Candidates candidates = { 0 };
	reader->completer(reader->context, line, word, &candidates);
	uint8_t outcome = candidates.count ? offer(editor, &candidates, word) : CC_ERROR;
	for (size_t i = 0; i < candidates.count; i++)
		free(candidates.items[i]);
	free(candidates.items);
	free(line);
	return outcome;
}

static void open_history(LineReader *reader) {
	char *folder = disk_user_folder(USER_STATE);
	Error error;
	if (!disk_make_folders(folder, &error))
		terminal_complain("no history is kept: %s", error.message);
	reader->history_path = path_join(folder, "debug_history");
	free(folder);
	HistEvent event;
	reader->history = history_init();
	history(reader->history, &event, H_SETSIZE, HISTORY_LIMIT);
	history(reader->history, &event, H_SETUNIQUE, 1);
	history(reader->history, &event, H_LOAD, reader->history_path);
}

static void open_editor(LineReader *reader) {
	terminal_expect_utf8();
	open_history(reader);
	EditLine *editor = reader->editor = el_init("matinee", stdin, stdout, stderr);
	el_set(editor, EL_CLIENTDATA, reader);
	el_set(editor, EL_EDITOR, "emacs");
	el_set(editor, EL_PROMPT, give_prompt);
	el_set(editor, EL_HIST, history, reader->history);
	el_wset(editor, EL_GETCFN, read_character);
	el_set(editor, EL_ADDFN, "complete", "Complete a name", complete);
	el_set(editor, EL_BIND, "^I", "complete", NULL);
	el_set(editor, EL_BIND, "^R", "em-inc-search-prev", NULL);
}

LineReader *line_reader_for_input(DebugSession *debug, Completer completer, void *context) {
	LineReader *reader = memory_new(1, sizeof *reader);
	*reader = (LineReader){ .debug = debug, .completer = completer, .context = context };
	if (isatty(STDIN_FILENO) && isatty(STDOUT_FILENO))
		open_editor(reader);
	return reader;
}

LineReader *line_reader_for_text(Bytes text) {
	LineReader *reader = memory_new(1, sizeof *reader);
	buffer_append(&reader->pending, text);
	return reader;
}

void line_reader_free(LineReader *reader) {
	if (reader->editor) {
		el_end(reader->editor);
		history_end(reader->history);
	}
	free(reader->history_path);
	buffer_free(&reader->pending);
	free(reader);
}

/* Ctrl+C drops what has been typed. */
static char *read_typed(LineReader *reader, const char *prompt) {
	snprintf(reader->prompt, sizeof reader->prompt, "%s", prompt);
	const char *typed;
	do {
		int count;
		reader->is_editing = true;
		typed = el_gets(reader->editor, &count);
		reader->is_editing = false;
		if (!typed)
			putchar('\n');
	} while (!typed && reader->was_interrupted);
	if (!typed)
		return NULL;
	char *line =
	    encoding_to_utf8(ENCODING_UTF8, (Bytes){ (const uint8_t *)typed, strcspn(typed, "\r\n") });
	HistEvent event;
	if (line[strspn(line, " \t")]) {
		history(reader->history, &event, H_ENTER, line);
		history(reader->history, &event, H_SAVE, reader->history_path);
	}
	return line;
}

/* It ends in CR, LF or both. */
static char *read_plain(LineReader *reader) {
	Buffer line = { 0 };
	uint8_t byte = 0;
	Got got;
	while ((got = read_byte(reader, &byte)) != GOT_END) {
		if (got == GOT_SIGNAL)
			continue;
		bool is_second_half = reader->after_return && byte == '\n';
		reader->after_return = byte == '\r';
		if (byte == '\r' || (byte == '\n' && !is_second_half))
			break;
		if (!is_second_half)
			buffer_append_byte(&line, byte);
	}
	Bytes text = text_skip_byte_order_mark(buffer_bytes(&line));
	char *result = got == GOT_END && line.size == 0 ? NULL : encoding_to_utf8(ENCODING_UTF8, text);
	buffer_free(&line);
	return result;
}

char *line_reader_read(LineReader *reader, const char *prompt) {
	fflush(stdout);
	return reader->editor ? read_typed(reader, prompt) : read_plain(reader);
}

bool line_reader_is_typed(const LineReader *reader) {
	return reader->editor != NULL;
}

void line_reader_hide(LineReader *reader) {
	if (reader->is_editing)
		putchar('\n');
}

void line_reader_show(LineReader *reader) {
	if (reader->is_editing)
		el_set(reader->editor, EL_REFRESH);
	fflush(stdout);
}
