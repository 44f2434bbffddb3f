/* The decoders of pictures, text, fonts and sound, each tried on the same bytes. */
#include <stdlib.h>

#include "backends/fonts/mac_strike.h"
#include "common/reader.h"
#include "common/sound_decoder.h"
#include "common/writer.h"
#include "engines/director/cast/text_markup.h"
#include "engines/director/format/media/gif.h"
#include "engines/director/format/media/paige.h"
#include "engines/director/format/media/pfr.h"
#include "engines/director/format/media/picture_file.h"
#include "engines/director/format/media/swf.h"
#include "engines/director/format/members/bitmap.h"
#include "engines/director/format/members/sound.h"
#include "engines/director/gfx/pict_render.h"
#include "engines/director/gfx/raster.h"
#include "test/fuzz/fuzz.h"
#include "test/support/block_font.h"

static void sow_chunk(const Sample *sample, const MemberRecord *member, uint32_t tag,
                      Seeds *seeds) {
	Bytes contents = sample_owned_chunk(sample, member->chunk, tag);
	if (contents.size > 0)
		buffer_append(seeds_add(seeds, NULL), contents);
}

static void decode_picture_file(Bytes input) {
	Error error;
	Surface pixels;
	GifFrames frames;
	SwfSummary flash;
	if (picture_file_decode(input, &pixels, &error))
		surface_free(&pixels);
	if (gif_decode(input, &frames, &error))
		gif_free(&frames);
	if (swf_summarise(input, &flash, &error))
		swf_summary_free(&flash);
}

static void draw_pict(Bytes input) {
	enum { MOST_PIXELS = 1 << 20 };
	Pict pict;
	if (!pict_open(input, &pict) ||
	    (int64_t)rect_width(pict.frame) * rect_height(pict.frame) > MOST_PIXELS)
		return;
	PictPicture picture;
	Error error;
	pict_render(input, &(PictOptions){ .fonts = &(Fonts){ find_block_font } }, &picture, &error);
	pict_picture_free(&picture);
}

static void run_bitmap(Bytes input) {
	draw_pict(input);
	decode_picture_file(input);
	Reader r = reader_big_endian(input);
	MemberRecord member = member_record_default(MEMBER_BITMAP);
	member.rect.right = reader_u8(&r);
	member.rect.bottom = reader_u8(&r);
	member.bitmap.depth = (uint8_t)(1 << reader_u8(&r) % 6);
	member.bitmap.has_alpha = reader_u8(&r);
	member.bitmap.pitch = reader_u16(&r);
	Surface pixels;
	Error error;
	if (bitmap_decode(&member, reader_bytes(&r, reader_left(&r)), &pixels, &error))
		surface_free(&pixels);
}

static void sow_picture(const Sample *sample, const MemberRecord *member, Seeds *seeds) {
	if (member->type == MEMBER_PICTURE)
		sow_chunk(sample, member, member_media_tag(MEMBER_PICTURE), seeds);
	if (member->type != MEMBER_BITMAP)
		return;
	Writer w = { seeds_add(seeds, NULL), true };
	writer_u8(&w, (uint8_t)rect_width(member->rect));
	writer_u8(&w, (uint8_t)rect_height(member->rect));
	writer_u8(&w, (uint8_t)__builtin_ctz(member->bitmap.depth));
	writer_u8(&w, member->bitmap.has_alpha);
	writer_u16(&w, member->bitmap.pitch);
	buffer_append(w.buffer, sample_owned_chunk(sample, member->chunk, FOURCC('B', 'I', 'T', 'D')));
}

static void sow_bitmap(const Sample *sample, Seeds *seeds) {
	seeds_add_file(seeds, sample, "bmp png gif jpg pct pict swf");
	sample_visit_members(sample, sow_picture, seeds);
}

const FuzzTarget fuzz_bitmap = { "bitmap", run_bitmap, sow_bitmap };

static void write_markup(FieldText text, Encoding encoding) {
	Buffer markup = { 0 };
	text_to_html(&text, COLOR_WHITE, encoding, FIELD_TEXT_LIMIT, &markup);
	text_to_rtf(&text, encoding, FIELD_TEXT_LIMIT, &markup);
	buffer_free(&markup);
	field_text_free(&text);
}

static void run_text(Bytes input) {
	Error error;
	StyledTextRecord styled;
	PaigeDocument document;
	Color background;
	if (styled_text_decode(input, &styled, &error))
		free(styled.runs.items);
	paige_decode(input, &document, &error);
	paige_free(&document);
	Encoding encoding = (Encoding)(input.size % ENCODING_COUNT);
	write_markup(text_from_html(input, encoding, &background), encoding);
	write_markup(text_from_rtf(input, encoding), encoding);
}

static void sow_text_member(const Sample *sample, const MemberRecord *member, Seeds *seeds) {
	sow_chunk(sample, member, FOURCC('S', 'T', 'X', 'T'), seeds);
	sow_chunk(sample, member, FOURCC('R', 'T', 'E', '0'), seeds);
	if (member->type == MEMBER_XTRA && bytes_equal(member->xtra_name, bytes_of_text("text")))
		sow_chunk(sample, member, FOURCC('X', 'M', 'E', 'D'), seeds);
}

static void sow_text(const Sample *sample, Seeds *seeds) {
	seeds_add_file(seeds, sample, "rtf htm html");
	sample_visit_members(sample, sow_text_member, seeds);
}

const FuzzTarget fuzz_text = { "text", run_text, sow_text };

static void draw_outline(const PfrFont *font, const PfrCharacter *character) {
	Outline outline = { 0 };
	if (pfr_outline(font, character, &outline)) {
		double scale = 12.0 / font->outline_units;
		Outline flat = outline_flatten(&outline, &(Transform){ .scale = { scale, -scale } });
		Surface pixels = outline_fill(&flat, (Rect){ -4, -16, 20, 8 }, FILL_NONZERO, true);
		surface_free(&pixels);
		free(flat.items);
	}
	free(outline.items);
}

static void run_font(Bytes input) {
	enum { GLYPH_LIMIT = 100 };
	MacStrike strike;
	for (int32_t code = 0; code <= UINT8_MAX && mac_strike_read(input, &strike); code++)
		mac_strike_glyph(&strike, code);
	PfrFont font;
	Error error;
	if (!pfr_decode(input, &font, &error))
		return;
	for (size_t i = 0; i < font.characters.count && i < GLYPH_LIMIT; i++)
		draw_outline(&font, &font.characters.items[i]);
	for (size_t i = 0; i < font.strikes.count; i++) {
		const PfrCharacters *characters = &font.strikes.items[i].characters;
		PfrBitmap bitmap;
		for (size_t j = 0; j < characters->count && j < GLYPH_LIMIT; j++) {
			if (pfr_bitmap(&font, &characters->items[j], &bitmap))
				surface_free(&bitmap.pixels);
		}
	}
	pfr_kerning(&font, 'A', 'V');
	pfr_free(&font);
}

static void sow_font_member(const Sample *sample, const MemberRecord *member, Seeds *seeds) {
	if (member->type == MEMBER_XTRA && bytes_equal(member->xtra_name, bytes_of_text("font")))
		sow_chunk(sample, member, FOURCC('X', 'M', 'E', 'D'), seeds);
}

static void sow_font(const Sample *sample, Seeds *seeds) {
	seeds_add_file(seeds, sample, "nfnt");
	sample_visit_members(sample, sow_font_member, seeds);
}

const FuzzTarget fuzz_font = { "font", run_font, sow_font };

static void decode_samples(const SoundRecord *sound, Blob *file) {
	Pcm described = sound_to_pcm(sound, file), held = pcm_hold(&described);
	if (held.blob && held.codec.kind != CODEC_PLAIN) {
		SoundDecoder *decoder = sound_decoder_new(&held, NULL);
		sound_decoder_reach(decoder, held.frames < AUDIO_RATE ? held.frames : AUDIO_RATE);
		sound_decoder_free(decoder);
	}
	pcm_release(&held);
}

static void run_sound(Bytes input) {
	Blob *file = blob_copy(input);
	Bytes whole = blob_bytes(file), samples = whole, header = fuzz_take_part(&samples);
	SoundRecord sound;
	Error error;
	if (sound_decode(whole, &sound, &error))
		decode_samples(&sound, file);
	if (sound_decode_shockwave(whole, &sound, &error))
		decode_samples(&sound, file);
	if (sound_decode_split(header, samples, &sound, &error))
		decode_samples(&sound, file);
	if (sound_file_decode(whole, &sound, &error)) {
		decode_samples(&sound, file);
		Buffer cues = { 0 };
		sound_file_cue_points(whole, sound.rate, &cues);
		buffer_free(&cues);
	}
	blob_release(file);
}

static void sow_sound_member(const Sample *sample, const MemberRecord *member, Seeds *seeds) {
	if (member->type != MEMBER_SOUND)
		return;
	sow_chunk(sample, member, FOURCC('s', 'n', 'd', ' '), seeds);
	sow_chunk(sample, member, FOURCC('e', 'd', 'i', 'M'), seeds);
	Buffer *seed = seeds_add(seeds, NULL);
	seed_add_part(seed, sample_owned_chunk(sample, member->chunk, FOURCC('s', 'n', 'd', 'H')));
	buffer_append(seed, sample_owned_chunk(sample, member->chunk, FOURCC('s', 'n', 'd', 'S')));
}

static void sow_sound(const Sample *sample, Seeds *seeds) {
	seeds_add_file(seeds, sample, "wav aif aiff au swa mp3");
	sample_visit_members(sample, sow_sound_member, seeds);
}

const FuzzTarget fuzz_sound = { "sound", run_sound, sow_sound };
