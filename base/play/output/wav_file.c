#include "base/play/output/wav_file.h"

#include "backends/files/disk.h"
#include "common/wav.h"

enum { SAMPLE_BITS = 16, FRAME_SIZE = AUDIO_CHANNELS * 2 };
enum { HEADER_AFTER_SIZE = 36 };

static const uint32_t DATA_LIMIT = (UINT32_MAX - HEADER_AFTER_SIZE) / FRAME_SIZE * FRAME_SIZE;

static void write_header(FILE *file, uint32_t data_size) {
	Buffer header = { 0 };
	wav_append_header(&header, AUDIO_RATE, AUDIO_CHANNELS, SAMPLE_BITS, data_size);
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
