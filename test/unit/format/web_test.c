#include <stdlib.h>

#include "engines/director/detection/start.h"
#include "engines/director/detection/web_page.h"
#include "engines/director/format/paths/site.h"
#include "test/support/memory_files.h"
#include "test/support/test.h"

static void assert_text(char *actual, const char *expected) {
	assert_string_equal(actual ? actual : "(none)", expected);
	free(actual);
}

static void assert_page(const char *html, const char *expected) {
	Parameters parameters = { 0 };
	assert_int_equal(web_page_read(bytes_of_text(html), &parameters), *expected != '\0');
	Buffer text = { 0 };
	for (size_t i = 0; i < parameters.count; i++)
		buffer_printf(&text, "%s=%s|", parameters.items[i].name, parameters.items[i].value);
	assert_text(buffer_take_text(&text), expected);
	parameters_free(&parameters);
}

static void a_page_gives_its_first_movie(void **state) {
	(void)state;
	assert_page("\xef\xbb\xbf<EMBED\r\nSRC = a.DCR hidden sw1='x>y' sw2=\"&lt;&#233;&amp\">",
	            "SRC=a.DCR|sw1=x>y|sw2=<\xc3\xa9&amp|");
	assert_page("<object><param name=src value=a.dir><param value=\"\xe9\" name=\"sw1\"/>"
	            "<embed src=b.dir></object>",
	            "src=a.dir|sw1=\xc3\xa9|");
	assert_page("<object><param name=movie value=ad.swf><embed src=ad.swf></object>"
	            "<!-- <embed src=old.dcr> --><embed src=new.dcr?1>",
	            "src=new.dcr?1|");
	assert_page("<script><!--\ndocument.write(\"<embed src=\\\"a.dcr\\\" sw1=\\\"b\\\">\")//-->",
	            "src=a.dcr|sw1=b|");
	assert_page("<embed src=play.php type=application/x-director>",
	            "src=play.php|type=application/x-director|");
	assert_page("<embed src=\"tune.mid", "");
	assert_page("<object><param name=<!--", "");
}

static FileSystem *mirror(void) {
	static const char *const paths[] = { "www.a.com/games/x/main.dcr", "www.a.com/games/art.cct",
		                                 "www.a.com/top.txt", "www.a.com/games/x/own.txt",
		                                 "cdn.b.org/50% off.txt" };
	FileSystem *files = memory_files_new();
	for (size_t i = 0; i < COUNT_OF(paths); i++)
		memory_files_add(files, paths[i], bytes_of_text(""));
	return files;
}

static void urls_lead_to_the_games_files(void **state) {
	(void)state;
	static const char *const cases[][2] = {
		{ "OWN.txt?a=b#c", "www.a.com/games/x/own.txt" },
		{ "../art.cst", "www.a.com/games/art.cct" },
		{ "/top.txt", "www.a.com/top.txt" },
		{ "/own.txt", "www.a.com/games/x/own.txt" },
		{ "https://user@A.COM:443/games/x/../art.cct", "www.a.com/games/art.cct" },
		{ "http://cdn.b.org/50%25%20off.txt", "cdn.b.org/50% off.txt" },
		{ "http://cdn.b.org/own.txt", "(none)" },
		{ "http://c.net/games/x/own.txt", "(none)" },
		{ "own", "(none)" },
	};
	char *base = site_base_url(NULL, "www.a.com/games/x");
	const Site site = { mirror(), "www.a.com/games/x", base };
	for (size_t i = 0; i < COUNT_OF(cases); i++)
		assert_text(site_find(&site, site.folder, cases[i][0], WANTED_FILE), cases[i][1]);
	assert_text(site_url(&site, site.folder, true), "http://www.a.com/games/x/");
	assert_text(site_url(&site, "cdn.b.org/50% off.txt", false), "http://cdn.b.org/50%25 off.txt");
	site.files->ops->destroy(site.files);
	free(base);
}

static void assert_start(FileSystem *files, const char *path, const char *url,
                         const char *expected) {
	Start start;
	Error error;
	if (start_locate(files, path, "game", url, &start, &error))
		assert_text(memory_format("%s at %s", start.path, start.base_url), expected);
	else
		assert_string_equal(error.message, expected);
	start_free(&start);
}

static void a_game_starts_at_its_pages_movie(void **state) {
	(void)state;
	FileSystem *files = memory_files_new();
	memory_files_add(files, "a.dcr", bytes_of_text(""));
	memory_files_add(files, "sub/b.dir", bytes_of_text(""));
	memory_files_add(files, "INDEX.HTM", bytes_of_text("<embed src=/sub/b.dir>"));
	memory_files_add(files, "saved.html", bytes_of_text("<embed src=http://a.com/x/a.dcr>"));
	memory_files_add(files, "lost.html", bytes_of_text("<embed src=c.dcr>"));
	memory_files_add(files, "plain.html", bytes_of_text("<p>"));
	assert_start(files, "", NULL, "sub/b.dir at http://localhost/sub/");
	assert_start(files, "", "b.org/y", "sub/b.dir at http://b.org/y/");
	assert_start(files, "saved.html", NULL, "a.dcr at http://a.com/x/");
	assert_start(files, "a.dcr", NULL, "a.dcr at http://localhost/");
	assert_start(files, "lost.html", NULL, "lost.html: its movie, c.dcr, is missing");
	assert_start(files, "plain.html", NULL,
	             "plain.html: no embed or object tag names a Director movie");
	files->ops->destroy(files);
}

int main(void) {
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_page_gives_its_first_movie),
		cmocka_unit_test(urls_lead_to_the_games_files),
		cmocka_unit_test(a_game_starts_at_its_pages_movie),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
