#include "backends/files/mount.h"

#include <stdlib.h>
#include <strings.h>

#include "backends/files/archives/archives.h"
#include "backends/files/folder.h"
#include "backends/files/mac_files.h"
#include "backends/files/obstacles.h"
#include "backends/files/sniff.h"
#include "common/file_walk.h"

/* Among more files than a disc can have tracks, or in deeper folders, an image is not alone. */
enum { NEIGHBOUR_LIMIT = 256, NEIGHBOUR_DEPTH = 2 };
enum { WRAPPING_LIMIT = 8 };

typedef enum { CONTENT_OTHER, CONTENT_ZIP, CONTENT_7Z, CONTENT_CUE, CONTENT_IMAGE } Content;

/* A folder or an archive, in which there may be images. */
typedef struct {
	FileSystem *files;
	bool is_mapped;
} Holder;

/* The last two are how PKZIP and Info-ZIP mark an archive that might have spanned several disks. */
static bool starts_as_zip(Source *source) {
	static const char *const starts[] = { "PK\3\4", "PK\5\6", "PK00PK", "PK\7\10PK" };
	for (size_t i = 0; i < COUNT_OF(starts); i++) {
		if (source_has(source, 0, bytes_of_text(starts[i])))
			return true;
	}
	return false;
}

static Content content_of_source(Source *source) {
	if (starts_as_zip(source))
		return CONTENT_ZIP;
	if (source_has(source, 0, bytes_of_text("7z\xbc\xaf\x27\x1c")))
		return CONTENT_7Z;
	if (image_recognise(source))
		return CONTENT_IMAGE;
	Blob *text = source->size <= CUE_SHEET_LIMIT
	                 ? source_read(source, 0, source->size, &(Error){ 0 })
	                 : NULL;
	bool is_cue = text && cue_sheet_recognise(blob_bytes(text));
	blob_release(text);
	return is_cue ? CONTENT_CUE : CONTENT_OTHER;
}

static Content content_of(Holder holder, const char *path) {
	Source *source = source_of_file(holder.files, path, holder.is_mapped, &(Error){ 0 });
	bool is_movie = source && (source_has(source, 0, bytes_of_text("RIFX")) ||
	                           source_has(source, 0, bytes_of_text("XFIR")));
	Content content = source && !is_movie ? content_of_source(source) : CONTENT_OTHER;
	source_release(source);
	return content;
}

static void replace_text(char **text, const char *replacement) {
	char *copy = memory_copy_text(replacement);
	free(*text);
	*text = copy;
}

static FileSystem *take_volume(Mount *mount, Volume *volume) {
	if (!mount->refused && volume->refused)
		mount->refused = memory_copy_text(volume->refused);
	return mac_files_open(&volume->files);
}

static bool has_file_called(FileSystem *files, const char *stem) {
	FileList entries = { 0 };
	files->ops->list(files, "", &entries);
	bool has = false;
	for (size_t i = 0; !has && i < entries.count; i++) {
		char *own = path_stem(entries.items[i].name);
		has = !entries.items[i].is_folder && strcasecmp(own, stem) == 0;
		free(own);
	}
	file_list_free(&entries);
	return has;
}

/* The engine starts the movie that is named like the title, so the disc's own name is preferred to
 * its file's only where it names one. */
static void add_disc(Mount *mount, Disc disc, Tracks tracks, const char *file_name) {
	char *stem = path_stem(file_name);
	if (!disc.name || !*disc.name)
		disc.name = stem;
	if (!mount->title)
		mount->title = memory_copy_text(has_file_called(disc.files, disc.name) ? disc.name : stem);
	disc_set_add(mount->set, disc, tracks);
	free(stem);
}

/* Takes over the tracks. A disc with sound may list its audio tracks as files beyond its data. */
static bool add_image(Mount *mount, Source *image, Tracks tracks, const char *path, Error *error) {
	bool is_mac = false;
	Volume *volume = image ? image_open(image, mount->options, &is_mac, error) : NULL;
	if (!volume || (tracks.table.count <= 1 && !volume_check_whole(volume, error))) {
		volume_free(volume);
		tracks_free(&tracks);
		return false;
	}
	add_disc(mount, (Disc){ take_volume(mount, volume), volume->name, true, .is_mac = is_mac },
	         tracks, path);
	return true;
}

static bool mount_cue(Mount *mount, Holder holder, const char *path, Error *error) {
	Tracks tracks = { 0 };
	bool opened = tracks_open(&tracks, holder.files, path, holder.is_mapped, error) &&
	              (tracks_data(&tracks) || error_set(error, "this CD has only audio tracks"));
	return add_image(mount, opened ? tracks_data(&tracks) : NULL, tracks, path, error);
}

/* The sheet of the same name knows the audio tracks. Without it the image still has its files. */
static bool mount_image(Mount *mount, Holder holder, const char *path, Error *error) {
	const char *extension = path_extension(path);
	char *sheet = memory_format("%.*scue", (int)(*extension ? extension - path : 0), path);
	bool mounted =
	    content_of(holder, sheet) == CONTENT_CUE && mount_cue(mount, holder, sheet, error);
	free(sheet);
	if (mounted)
		return true;
	Source *image = source_of_file(holder.files, path, holder.is_mapped, error);
	mounted = add_image(mount, image, (Tracks){ 0 }, path, error);
	source_release(image);
	return mounted;
}

static bool mount_either(Mount *mount, Holder holder, const char *path, Error *error) {
	return (content_of(holder, path) == CONTENT_CUE ? mount_cue : mount_image)(mount, holder, path,
	                                                                           error);
}

typedef struct {
	PathList files;
	size_t seen;
} Neighbours;

static WalkStep add_neighbour(void *context, WalkEntry entry) {
	Neighbours *neighbours = context;
	if (++neighbours->seen > NEIGHBOUR_LIMIT || (entry.is_folder && entry.depth == NEIGHBOUR_DEPTH))
		return WALK_END;
	if (!entry.is_folder)
		ARRAY_PUSH(neighbours->files, memory_copy_text(entry.path));
	return WALK_ON;
}

/* All the files, or none where they are too many or one is a movie. */
static PathList possible_images(FileSystem *files) {
	Neighbours neighbours = { 0 };
	bool is_possible = file_walk_visit(files, "", WALK_AS_LISTED, add_neighbour, &neighbours);
	for (size_t i = 0; is_possible && i < neighbours.files.count; i++)
		is_possible = !sniff_is_movie(files, neighbours.files.items[i]);
	if (!is_possible)
		path_list_free(&neighbours.files);
	return neighbours.files;
}

/* The cue sheets, or else the images, of a holder that has no movie of its own. */
static PathList find_images(Holder holder) {
	PathList all = possible_images(holder.files), sheets = { 0 }, images = { 0 };
	for (size_t i = 0; i < all.count; i++) {
		Content content = content_of(holder, all.items[i]);
		if (content == CONTENT_CUE)
			ARRAY_PUSH(sheets, memory_copy_text(all.items[i]));
		else if (content == CONTENT_IMAGE)
			ARRAY_PUSH(images, memory_copy_text(all.items[i]));
	}
	path_list_free(&all);
	path_list_free(sheets.count > 0 ? &images : &sheets);
	return sheets.count > 0 ? sheets : images;
}

static bool mount_all(Mount *mount, Holder holder, const PathList *images, Error *error) {
	ARRAY_PUSH(mount->set->containers, holder.files);
	for (size_t i = 0; i < images->count; i++) {
		if (!mount_either(mount, holder, images->items[i], error))
			return error_prefix(error, "%s", images->items[i]);
	}
	return true;
}

/* What follows the path's first name if that is `name`, and else all of it. */
static const char *path_below(const char *path, const char *name) {
	size_t size = strlen(name);
	if (strncasecmp(path, name, size) != 0 || (path[size] && path[size] != '/'))
		return path;
	return path + size + (path[size] == '/');
}

/* Enters the folder that an archive's maker put around everything, and gives its name or NULL. */
static char *enter_wrapping(Mount *mount, FileSystem *files) {
	FileList entries = { 0 };
	files->ops->list(files, "", &entries);
	const FileEntry *only = NULL;
	size_t shown = 0;
	for (size_t i = 0; i < entries.count; i++) {
		if (entries.items[i].name[0] != '.') {
			only = &entries.items[i];
			shown++;
		}
	}
	bool wraps = shown == 1 && only->is_folder && !path_name_is_host(bytes_of_text(only->name));
	char *name = wraps ? memory_copy_text(only->name) : NULL;
	if (name) {
		mac_files_enter(files, name);
		mount->inner = path_below(mount->inner, name);
	}
	file_list_free(&entries);
	return name;
}

/* Where the user's path within an archive leads through one of its images, only that one counts. */
static void narrow_to_named(Mount *mount, PathList *images) {
	for (size_t i = 0; i < images->count; i++) {
		const char *below = path_below(mount->inner, images->items[i]);
		if (below != mount->inner) {
			char *named = memory_copy_text(images->items[i]);
			path_list_free(images);
			ARRAY_PUSH(*images, named);
			mount->inner = below;
			return;
		}
	}
}

static bool mount_archive(Mount *mount, FileSystem *folder, const char *path, Content content,
                          Error *error) {
	Blob *file = folder->ops->read(folder, path, error);
	Volume *volume = !file ? NULL
	                 : content == CONTENT_ZIP
	                     ? zip_volume_open(file, mount->options->language, error)
	                     : seven_zip_volume_open(file, error);
	blob_release(file);
	if (!volume)
		return false;
	Holder archive = { take_volume(mount, volume), false };
	char *name = NULL, *deeper;
	for (int i = 0; i < WRAPPING_LIMIT && (deeper = enter_wrapping(mount, archive.files)); i++) {
		free(name);
		name = deeper;
	}
	PathList images = find_images(archive);
	narrow_to_named(mount, &images);
	bool mounted = images.count == 0 || mount_all(mount, archive, &images, error);
	if (images.count == 0)
		add_disc(mount, (Disc){ archive.files, .name = name }, (Tracks){ 0 }, path);
	path_list_free(&images);
	free(name);
	return mounted;
}

static void add_plain(Mount *mount, FileSystem *files, const char *folder) {
	replace_text(&mount->title, path_name(folder));
	mount->is_plain = true;
	disc_set_add(mount->set, (Disc){ files, .name = mount->title }, (Tracks){ 0 });
}

/* A folder of several images is a collection, not a game. */
static bool mount_folder(Mount *mount, Holder holder, const char *folder, Error *error) {
	PathList images = find_images(holder);
	bool is_alone = images.count == 1 && !strchr(images.items[0], '/');
	bool mounted = !is_alone || mount_all(mount, holder, &images, error);
	if (!is_alone)
		add_plain(mount, holder.files, folder);
	path_list_free(&images);
	return mounted;
}

static bool mount_file(Mount *mount, Holder holder, const char *folder, const char *name,
                       Error *error) {
	Content content = content_of(holder, name);
	if (content == CONTENT_OTHER) {
		add_plain(mount, holder.files, folder);
		if (*mount->inner)
			return error_set(error, "%s is not a folder, an archive or a disc image", name);
		mount->inner = name;
		return !obstacle_is_archive(holder.files, name, error);
	}
	ARRAY_PUSH(mount->set->containers, holder.files);
	return content == CONTENT_ZIP || content == CONTENT_7Z
	           ? mount_archive(mount, holder.files, name, content, error)
	           : mount_either(mount, holder, name, error);
}

bool mount_path(Mount *mount, const char *folder, const char *name, Error *error) {
	Holder holder = { mac_files_open(folder_open_fixed(folder)), true };
	size_t first = mount->set->discs.count;
	if (!(*name ? mount_file(mount, holder, folder, name, error)
	            : mount_folder(mount, holder, folder, error)))
		return false;
	for (size_t i = first; !mount->start && i < mount->set->discs.count; i++)
		mount->start =
		    file_system_find(mount->set->discs.items[i].disc.files, mount->inner, &(bool){ false });
	return mount->start || error_set(error, "no such file or folder");
}
