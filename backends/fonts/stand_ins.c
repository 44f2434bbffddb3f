#include "backends/fonts/stand_ins.h"

#include "common/memory.h"
#include "common/text_match.h"
#include "common/utf8.h"

enum { STYLE_BOLD = 1, STYLE_ITALIC = 2, STYLE_COUNT = 4 };

typedef struct {
	const char *package;
	const char *files[STYLE_COUNT]; /* By style bits; NULL for a style that is imitated. */
	bool bitmaps_only;
} Family;

#define STYLES_OF(name)                                                                            \
	name "-Regular.ttf", name "-Bold.ttf", name "-Italic.ttf", name "-BoldItalic.ttf"

static const Family sans = { "fonts-liberation", { STYLES_OF("LiberationSans") }, false };
static const Family serif = { "fonts-liberation", { STYLES_OF("LiberationSerif") }, false };
static const Family mono = { "fonts-liberation", { STYLES_OF("LiberationMono") }, false };
static const Family tahoma = { "fonts-wine", { "tahoma.ttf", "tahomabd.ttf" }, false };
static const Family tahoma_bold = { "fonts-wine", { "tahomabd.ttf" }, false };
static const Family ms_sans_serif = { "fonts-wine", { "ms_sans_serif.ttf" }, true };
static const Family system_font = { "fonts-wine", { "system.ttf" }, true };
static const Family fixedsys = { "fonts-wine", { "fixedsys.ttf" }, true };
static const Family small_fonts = { "fonts-wine", { "small_fonts.ttf" }, true };
static const Family symbol = { "fonts-wine", { "symbol.ttf" }, false };
static const Family wingdings = { "fonts-wine", { "wingding.ttf" }, false };
static const Family gothic = { "fonts-ipafont-gothic", { "ipag.ttf" }, false };
static const Family proportional_gothic = { "fonts-ipafont-gothic", { "ipagp.ttf" }, false };

typedef struct {
	const char *name; /* Also matches names that go on with another word: "Times New Roman". */
	const Family *family;
	int32_t largest;    /* The row holds up to this size; 0 for any. */
	int32_t pixel_size; /* 0 for the size asked for. */
} Row;

/* The first row that fits is used, and where none does Liberation Sans, or for a Japanese name the
 * fixed-pitch Gothic. The Mac's screen fonts were large for their size, and Windows' bitmap fonts
 * exist in a few sizes only. */
static const Row rows[] = {
	{ "Geneva", &tahoma, 9, 10 },
	{ "Geneva", &tahoma, 10, 11 },
	{ "Geneva", &tahoma, 12, 13 },
	{ "Geneva", &tahoma, 14, 15 },
	{ "Geneva", &tahoma, 0, 0 },
	{ "Tahoma", &tahoma, 0, 0 },
	{ "Verdana", &tahoma, 0, 0 },
	{ "Chicago", &tahoma_bold, 0, 0 },
	{ "Charcoal", &tahoma_bold, 0, 0 },
	{ "System", &system_font, 18, 16 },
	{ "System", &tahoma_bold, 0, 0 },
	{ "MS Sans Serif", &ms_sans_serif, 12, 13 },
	{ "MS Sans Serif", &ms_sans_serif, 15, 16 },
	{ "MS Sans Serif", &ms_sans_serif, 18, 20 },
	{ "Small Fonts", &small_fonts, 11, 11 },
	{ "Fixedsys", &fixedsys, 18, 15 },
	{ "Fixedsys", &mono, 0, 0 },
	{ "Monaco", &mono, 9, 10 },
	{ "Monaco", &mono, 0, 0 },
	{ "Courier", &mono, 0, 0 },
	{ "Terminal", &mono, 0, 0 },
	{ "Lucida Console", &mono, 0, 0 },
	{ "Times", &serif, 0, 0 },
	{ "New York", &serif, 9, 10 },
	{ "New York", &serif, 10, 12 },
	{ "New York", &serif, 12, 14 },
	{ "New York", &serif, 14, 16 },
	{ "New York", &serif, 0, 0 },
	{ "MS Serif", &serif, 0, 0 },
	{ "Palatino", &serif, 0, 0 },
	{ "Book Antiqua", &serif, 0, 0 },
	{ "Bookman", &serif, 0, 0 },
	{ "Century Schoolbook", &serif, 0, 0 },
	{ "New Century Schlbk", &serif, 0, 0 },
	{ "Garamond", &serif, 0, 0 },
	{ "Georgia", &serif, 0, 0 },
	{ "Symbol", &symbol, 0, 0 },
	{ "Wingdings", &wingdings, 0, 0 },
	{ "Osaka", &proportional_gothic, 0, 0 },
	{ "MS PGothic", &proportional_gothic, 0, 0 },
	{ "MS PMincho", &proportional_gothic, 0, 0 },
	{ "MS UI Gothic", &proportional_gothic, 0, 0 },
	{ "ＭＳ Ｐゴシック", &proportional_gothic, 0, 0 },
	{ "ＭＳ Ｐ明朝", &proportional_gothic, 0, 0 },
	{ "MS Gothic", &gothic, 0, 0 },
	{ "MS Mincho", &gothic, 0, 0 },
};

static bool row_fits(const Row *row, FontRequest request) {
	Bytes wanted = bytes_of_text(request.name), name = bytes_of_text(row->name);
	return bytes_equal_ignoring_case(bytes_slice(wanted, 0, name.size), name) &&
	       (wanted.size == name.size || wanted.data[name.size] == ' ') &&
	       (row->largest == 0 || request.size <= row->largest);
}

static bool has_japanese_name(FontRequest request) {
	uint32_t character;
	for (size_t size; (size = utf8_decode(bytes_of_text(request.name), &character));
	     request.name += size) {
		if (character >= FIRST_JAPANESE_CHARACTER)
			return true;
	}
	return false;
}

static StandIn stand_in_of(Row row, FontRequest request) {
	unsigned wanted = (request.bold ? STYLE_BOLD : 0U) | (request.italic ? STYLE_ITALIC : 0U);
	unsigned style = wanted;
	if (!row.family->files[style])
		style &= STYLE_BOLD;
	if (!row.family->files[style])
		style = 0;
	return (StandIn){
		.file = row.family->files[style],
		.package = row.family->package,
		.pixel_size = row.pixel_size ? row.pixel_size : request.size,
		/* The Mac's screen Times kept the printer font's widths, as TEXTWRAP shows. */
		.design_widths = text_same(request.name, "Times"),
		.embolden = wanted & ~style & STYLE_BOLD,
		.slant = wanted & ~style & STYLE_ITALIC,
		.smooth = request.smooth && !row.family->bitmaps_only,
		.is_japanese = row.family == &gothic || row.family == &proportional_gothic,
	};
}

StandIn stand_in_for(FontRequest request) {
	for (size_t i = 0; i < COUNT_OF(rows); i++) {
		if (row_fits(&rows[i], request))
			return stand_in_of(rows[i], request);
	}
	return stand_in_of((Row){ .family = has_japanese_name(request) ? &gothic : &sans }, request);
}
