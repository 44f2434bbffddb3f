#include "backends/files/discs/image.h"

#include "backends/files/discs/hfs.h"
#include "backends/files/discs/iso9660.h"
#include "backends/files/sniff.h"
#include "common/disc.h"

/* A raw sector starts with these bytes, then its address and its mode. */
static const uint8_t SYNC[] = { 0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 0 };

enum { ADDRESS_SIZE = 3, LEAD_IN = 2 * CD_SECTORS_PER_SECOND };

static bool is_raw(Source *image) {
	return source_has(image, 0, (Bytes){ SYNC, sizeof SYNC });
}

static bool has_volume(Source *track) {
	return iso9660_recognise(track) || hfs_locate(track, &(size_t){ 0 });
}

/* The image without its sectors' headers and checksums, or NULL where no volume shows. */
static Source *data_of(Source *image) {
	/* Mode 1 and mode 2, each also with subchannels, and mode 2 without its first 16 bytes. */
	static const SectorLayout layouts[] = {
		{ CD_SECTOR_SIZE, 16, ISO_SECTOR_SIZE },
		{ CD_SECTOR_SIZE, 24, ISO_SECTOR_SIZE },
		{ 2448, 16, ISO_SECTOR_SIZE },
		{ 2448, 24, ISO_SECTOR_SIZE },
		{ 2336, 8, ISO_SECTOR_SIZE },
	};
	if (has_volume(image))
		return source_retain(image);
	bool is_mode_2 =
	    !is_raw(image) || source_has(image, sizeof SYNC + ADDRESS_SIZE, bytes_of_text("\2"));
	for (size_t i = 0; i < COUNT_OF(layouts); i++) {
		const SectorLayout *layout = &layouts[i];
		bool has_sync = layout->header > sizeof SYNC;
		if (is_mode_2 == (layout->header == 16) ||
		    (has_sync && !source_has(image, layout->stride, (Bytes){ SYNC, sizeof SYNC })))
			continue;
		Source *data = source_of_sectors(image, *layout);
		if (has_volume(data))
			return data;
		source_release(data);
	}
	return NULL;
}

bool image_recognise(Source *image) {
	Source *data = data_of(image);
	bool is_image = data != NULL;
	source_release(data);
	return is_image;
}

static size_t from_bcd(uint8_t digits) {
	return (size_t)(digits >> 4) * 10 + (digits & 15);
}

static size_t first_sector_of(Source *image) {
	Blob *address =
	    is_raw(image) ? source_read(image, sizeof SYNC, ADDRESS_SIZE, &(Error){ 0 }) : NULL;
	size_t seconds = address ? from_bcd(address->data[0]) * 60 + from_bcd(address->data[1]) : 0;
	size_t sector = address ? seconds * CD_SECTORS_PER_SECOND + from_bcd(address->data[2]) : 0;
	blob_release(address);
	return sector > LEAD_IN ? sector - LEAD_IN : 0;
}

static bool has_resource_forks(const Volume *volume) {
	for (size_t i = 0; i < volume->index.count; i++) {
		if (volume->index.items[i].forks[FORK_RESOURCES].count > 0)
			return true;
	}
	return false;
}

typedef struct {
	bool exists;
	Volume *volume; /* NULL where it cannot be read, for this cause: */
	Error damage;
} Side;

/* What only a Macintosh saw: an HFS volume, or else ISO 9660 with resource forks. */
static void open_mac_side(Source *data, IsoOptions iso, Side *side) {
	size_t start;
	iso.as_mac = true;
	bool is_hfs = hfs_locate(data, &start);
	Volume *volume = is_hfs ? hfs_open(data, start, iso.language, &side->damage)
	                        : iso9660_open(data, &iso, &side->damage);
	side->exists = is_hfs || (volume && has_resource_forks(volume));
	side->volume = volume;
}

static unsigned signs_of(const Side *side) {
	return side->volume ? sniff_signs(&side->volume->files) : 0;
}

/* Where neither side shows a movie, a damaged one probably held the game. */
static bool shows_mac(const Side *mac, const Side *windows, DiscSide wanted) {
	if (!mac->exists || !windows->exists || wanted != SIDE_WITH_GAME)
		return mac->exists && (!windows->exists || wanted == SIDE_MAC);
	unsigned for_windows = signs_of(windows);
	if (for_windows == (SIGN_MOVIE | SIGN_PROGRAM))
		return false;
	unsigned for_mac = signs_of(mac);
	if (!((for_mac | for_windows) & SIGN_MOVIE) && (!mac->volume || !windows->volume))
		return !mac->volume;
	return for_mac > for_windows;
}

Volume *image_open(Source *image, const DiscOptions *options, bool *is_mac, Error *error) {
	Source *data = data_of(image);
	if (!data) {
		error_set(error, "its data track is damaged, or neither ISO 9660 nor HFS");
		return NULL;
	}
	const IsoOptions iso = { false, first_sector_of(image), options->language };
	Side mac = { 0 }, windows = { .exists = iso9660_recognise(data) };
	open_mac_side(data, iso, &mac);
	if (windows.exists)
		windows.volume = iso9660_open(data, &iso, &windows.damage);
	source_release(data);
	*is_mac = shows_mac(&mac, &windows, options->side);
	volume_free(*is_mac ? windows.volume : mac.volume);
	const Side *shown = *is_mac ? &mac : &windows;
	if (!shown->volume)
		*error = shown->damage;
	return shown->volume;
}
