/* The mixer's sound, written to a WAV file as it arrives. */
#ifndef BASE_PLAY_OUTPUT_WAV_FILE_H
#define BASE_PLAY_OUTPUT_WAV_FILE_H

#include <stdio.h>

#include "common/host.h"

typedef struct {
	const char *path;
	FILE *file; /* NULL where there is none. */
	uint64_t size;
} WavFile;

bool wav_file_open(WavFile *wav, const char *path, Error *error);
/* Takes 16-bit little-endian samples. */
void wav_file_write(WavFile *wav, Bytes samples);
bool wav_file_close(WavFile *wav, Error *error);

#endif
