/* Usage: raw_tool 1|2 <IMAGE >BIN
 * Puts an image into raw CD sectors of that mode, with blank checksums. Debian has no tool for it.
 */
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#include "common/disc.h"

enum { DATA_SIZE = 2048, SYNC_ONES = 10, ADDRESS_AT = 12, MODE_AT = 15, SUBHEADER_SIZE = 8 };

static uint8_t in_bcd(unsigned number) {
	return (uint8_t)(number / 10 * 16 + number % 10);
}

int main(int argc, char **argv) {
	uint8_t mode = argc > 1 && strcmp(argv[1], "2") == 0 ? 2 : 1;
	uint8_t sector[CD_SECTOR_SIZE] = { [MODE_AT] = mode };
	uint8_t *data = sector + MODE_AT + 1 + (mode == 2 ? SUBHEADER_SIZE : 0);
	memset(sector + 1, UINT8_MAX, SYNC_ONES);
	for (unsigned at = 2 * CD_SECTORS_PER_SECOND; fread(data, DATA_SIZE, 1, stdin) == 1; at++) {
		sector[ADDRESS_AT] = in_bcd(at / CD_SECTORS_PER_SECOND / 60);
		sector[ADDRESS_AT + 1] = in_bcd(at / CD_SECTORS_PER_SECOND % 60);
		sector[ADDRESS_AT + 2] = in_bcd(at % CD_SECTORS_PER_SECOND);
		fwrite(sector, sizeof sector, 1, stdout);
	}
	return fflush(stdout) != 0;
}
