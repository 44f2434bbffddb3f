#include "base/play/wav_file.h"

#include "backends/files/disk.h"
#include "common/writer.h"

enum { FORMAT_SIZE = 16, FORMAT_PCM = 1, SAMPLE_BITS = 16, FRAME_SIZE = AUDIO_CHANNELS * 2 };
enum { HEADER_AFTER_SIZE = 36 };

static const uint32_t DATA_LIMIT = (UINT32_MAX - HEADER_AFTER_SIZE) / FRAME_SIZE * FRAME_SIZE;

static void write_header(FILE *file, uint32_t data_size) {
	Buffer header = { 0 };
	const Writer writer = { &header, .big_endian = false };
	buffer_append_text(&header, "RIFF");
	writer_u32(&writer, HEADER_AFTER_SIZE + data_size);
	buffer_append_text(&header, "WAVEfmt ");
	writer_u32(&writer, FORMAT_SIZE);
	writer_u16(&writer, FORMAT_PCM);
	writer_u16(&writer, AUDIO_CHANNELS);
	writer_u32(&writer, AUDIO_RATE);
	writer_u32(&writer, AUDIO_RATE * FRAME_SIZE);
	writer_u16(&writer, FRAME_SIZE);
	writer_u16(&writer, SAMPLE_BITS);
	buffer_append_text(&header, "data");
	writer_u32(&writer, data_size);
	fwrite(header.data, 1, header.size, file);
	buffer_free(&header);
}

bool wav_file_open(WavFile *wav, const char *path, Error *error) {
	*wav = (WavFile){ path, .file = disk_open_stream(path, "wb", error) };
	/* Until the size is known, and for good in a pipe, readers take this as "to the end". */
	if (wav->file)
		write_header(wav->file, DATA_LIMIT);
	return wav->file != NULL;
}

void wav_file_write(WavFile *wav, Bytes samples) {
	wav->size += samples.size;
	if (wav->file && samples.size > 0 && wav->size <= DATA_LIMIT)
		fwrite(samples.data, 1, samples.size, wav->file);
}

bool wav_file_close(WavFile *wav, Error *error) {
	if (!wav->file)
		return true;
	bool fits = wav->size <= DATA_LIMIT;
	if (fits && fseek(wav->file, 0, SEEK_SET) == 0)
		write_header(wav->file, (uint32_t)wav->size);
	bool written = disk_close_stream(wav->file, wav->path, error);
	wav->file = NULL;
	return written &&
	       (fits || error_set(error, "%s: cut off at the 4 GiB that WAV can hold", wav->path));
}
