/* A score as files store it, shared by its reader and its writer. A frame is the main channels'
 * cells and then one for each sprite, kept as the runs of bytes that differ from the frame before.
 *
 * From Director 6 the frames are the first of a table of entries. A cell names its span by an
 * entry, which has the span's frames; the next two have its behaviours and its name. */
#ifndef DIRECTOR_FORMAT_SCORE_CELLS_H
#define DIRECTOR_FORMAT_SCORE_CELLS_H

#include "common/reader.h"
#include "common/writer.h"
#include "engines/director/format/score/score.h"

enum { FRAMES_HEADER_SIZE = 20 };
enum { ENTRY_TABLE_MARK = -3, ENTRY_TABLE_AT = 12 };
enum { ENTRY_SPAN_FRAMES, ENTRY_SPAN_BEHAVIORS, ENTRY_SPAN_NAME, ENTRIES_PER_SPAN };
enum { BEHAVIOR_SIZE = 8 };

typedef struct {
	Version version; /* The first with this layout. */
	uint16_t code;   /* What the header calls it. */
	size_t main_size, cell_size;
	int32_t channel_count;
	const CastTable *owner; /* Of a film loop; NULL for a movie. */
} ScoreLayout;

ScoreLayout score_layout(Version version, const CastTable *owner);

/* Where a channel's cell is in a frame. Channel 0 stands for the main channels. */
static inline size_t cell_offset(const ScoreLayout *layout, int32_t channel) {
	return channel == 0 ? 0 : layout->main_size + (size_t)(channel - 1) * layout->cell_size;
}

static inline Bytes cell_of(const ScoreLayout *layout, const uint8_t *frame, int32_t channel) {
	return (Bytes){ frame + cell_offset(layout, channel),
		            channel == 0 ? layout->main_size : layout->cell_size };
}

static inline size_t frame_size(const ScoreLayout *layout) {
	return cell_offset(layout, layout->channel_count + 1);
}

/* Spans here are entries. The cells must be whole, and the encoders replace the buffer's contents.
 */
MainChannels main_cells_decode(Bytes cells, const ScoreLayout *layout);
SpriteRecord sprite_cell_decode(Bytes cell, const ScoreLayout *layout);
void main_cells_encode(const MainChannels *channels, const ScoreLayout *layout, Buffer *cells);
void sprite_cell_encode(const SpriteRecord *sprite, const ScoreLayout *layout, Buffer *cell);

MemberRef cell_read_member(Reader *r, const ScoreLayout *layout);
void cell_write_member(const Writer *w, const ScoreLayout *layout, MemberRef member);
/* Fills with zeros up to `size`. */
void cell_pad(Buffer *cell, size_t size);

#endif
