#include "engines/director/xtras/printing/printable.h"

#include <stdlib.h>

#include "engines/director/bindings/images/image.h"
#include "engines/director/format/media/picture_file.h"
#include "engines/director/player/system/drives.h"

static Member *member_of(Vm *vm, Value value) {
	Window *window = player_current_window(vm);
	MemberRef ref;
	int32_t number;
	Member *member = NULL;
	if (value_type(value) == VALUE_SPRITE && lingo_to_integer(vm, value, &number)) {
		const Channel *channel = window_channel(window, number);
		member = channel ? sprite_member(&channel->sprite, window->movie) : NULL;
	} else if (value_type(value) == VALUE_MEMBER && value_to_member_ref(vm, value, &ref)) {
		member = movie_member(window->movie, ref);
	}
	if (member)
		member_load(member);
	return member;
}

static Blob *read_file(const Player *player, Value name) {
	DriveFile file = drives_find_file(player, name, FIND_LOOSELY);
	Blob *contents = drives_read(&file);
	free(file.path);
	return contents;
}

static Surface picture_in_file(const Player *player, const Blob *file) {
	Surface decoded = { 0 };
	Error error;
	if (!file || !picture_file_decode(blob_bytes(file), &decoded, &error))
		return decoded;
	Surface colors = picture_as_colors(&(Picture){ .pixels = &decoded, .alpha = ALPHA_BLENDS },
	                                   color_lookup_palette(player->screen.colors));
	surface_free(&decoded);
	return colors;
}

Surface printable_picture(Player *player, Value value) {
	Vm *vm = player->vm;
	Member *member = member_of(vm, value);
	ImageView image = { 0 };
	Surface colors = { 0 };
	if (member_pixels(member))
		image = (ImageView){ &member->pixels, &member->record.bitmap, &member->cache.matte, member,
			                 NULL };
	if (image.pixels || (value_is_image(value) && value_to_image(vm, value, &image))) {
		Picture picture = image_picture(vm, &image);
		colors = picture_as_colors(&picture, color_lookup_palette(player->screen.colors));
	} else if (value_is_string(value)) {
		Blob *file = read_file(player, value);
		colors = picture_in_file(player, file);
		blob_release(file);
	}
	if (!colors.pixels)
		player_unsupported(player, "printing", "something that is neither text nor a picture");
	return colors;
}

static void append_one(Printout *document, Player *player, Value value, const TextStyle *style) {
	const Member *member = member_of(player->vm, value);
	if (value_is_string(value)) {
		printout_append_text(document, player, string_bytes(value), style);
	} else if (member && member->text.runs.count > 0) {
		const FieldText *text = &member->text;
		for (size_t i = 0; i < text->runs.count; i++) {
			const TextRun *run = &text->runs.items[i];
			Bytes bytes = bytes_slice(buffer_bytes(&text->bytes), run->start,
			                          field_text_run_end(text, i) - run->start);
			printout_append_text(document, player, bytes, &run->style);
		}
	} else if (!value_is_number(value)) {
		Surface picture = printable_picture(player, value);
		if (picture.pixels)
			printout_append_picture(document, player, picture);
	}
}

void printable_append(Printout *document, Player *player, Value value, const TextStyle *style) {
	if (!value_is_list(value))
		append_one(document, player, value, style);
	for (uint32_t i = 0; value_is_list(value) && i < value_as_list(value)->count; i++)
		append_one(document, player, value_as_list(value)->items[i], style);
}

void printable_append_file(Printout *document, Player *player, Value name, const TextStyle *style) {
	Blob *file = value_is_string(name) ? read_file(player, name) : NULL;
	Bytes bytes = blob_bytes(file);
	if (picture_file_recognise(bytes)) {
		printout_append_picture(document, player, picture_in_file(player, file));
	} else if (file) {
		Buffer text = { 0 };
		for (size_t i = 0; i < bytes.size; i++) {
			if (bytes.data[i] != '\n' || i == 0 || bytes.data[i - 1] != '\r')
				buffer_append_byte(&text, bytes.data[i] == '\n' ? '\r' : bytes.data[i]);
		}
		printout_append_text(document, player, buffer_bytes(&text), style);
		buffer_free(&text);
	} else if (value_is_string(name)) {
		player_unsupported(player, "printing", "a file that is missing");
	}
	blob_release(file);
}
