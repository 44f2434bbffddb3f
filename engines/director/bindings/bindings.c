#include "engines/director/bindings/bindings.h"

#include "engines/director/bindings/binding.h"
#include "engines/director/cast/member_weight.h"
#include "engines/director/lingo/vocabulary.h"
#include "engines/director/player/recording.h"
#include "engines/director/player/system/machine.h"

static bool find_member(Vm *vm, Value designator, Value cast, Value *member) {
	MemberRef ref;
	if (!value_to_member_ref_in(vm, designator, cast, &ref))
		return false;
	*member = member_ref_value(ref);
	return true;
}

static Handler *find_handler(Vm *vm, Atom name) {
	return cast_set_find_handler(&current_movie(vm)->casts, name, 0);
}

static Value find_factory(Vm *vm, Atom name) {
	const Player *player = vm->host;
	const Script *factory = cast_set_find_factory(&current_movie(vm)->casts, name);
	if (factory)
		return value_of(factory);
	const PropEntry *xobject =
	    prop_list_find(vm, value_as_prop_list(player->values[PLAYER_XOBJECTS]), value_symbol(name));
	return xobject ? xobject->value : VOID_VALUE;
}

static Script *find_script(Vm *vm, Value designator, Value cast) {
	MemberRef ref;
	return value_to_member_ref_in(vm, designator, cast, &ref)
	           ? member_script(movie_member(current_movie(vm), ref))
	           : NULL;
}

static bool is_unsupported(Vm *vm, Atom name) {
	const Player *player = vm->host;
	return vocabulary_lacks(vm, name) || player->machine->libraries->has_handler(vm, name);
}

static const char *movie_name(Vm *vm, Context context) {
	return path_name(player_window(vm->host, context)->movie->path);
}

static const Palette *palette(Vm *vm) {
	const Player *player = vm->host;
	return color_lookup_palette(player->screen.colors);
}

static void weigh(Vm *vm) {
	Player *player = vm->host;
	members_finish_weighing(&player->environment);
	for (size_t i = 0; i < WINDOW_LIMIT; i++) {
		if (player->windows[i] && player->windows[i]->movie)
			recording_weigh(player->windows[i]->movie);
	}
}

const LingoHost bindings_host = {
	.find_member = find_member,
	.get_field = fields_get_text,
	.set_field = fields_set_text,
	.hilite = fields_hilite,
	.compare_sprites = sprites_compare,
	.tell = windows_tell,
	.find_handler = find_handler,
	.find_factory = find_factory,
	.find_script = find_script,
	.is_unsupported = is_unsupported,
	.movie_name = movie_name,
	.palette = palette,
	.weigh = weigh,
};

void bindings_register(Vm *vm) {
	bind_bitmaps(vm);
	bind_browser(vm);
	bind_cast_commands(vm);
	bind_cast_libs(vm);
	bind_clock(vm);
	bind_cursor_members(vm);
	bind_fields(vm);
	bind_files(vm);
	bind_font_members(vm);
	bind_images(vm);
	bind_input(vm);
	bind_media(vm);
	bind_member_dispatch(vm);
	bind_members(vm);
	bind_menus(vm);
	bind_net(vm);
	bind_playback(vm);
	bind_recording(vm);
	bind_resource_files(vm);
	bind_shapes(vm);
	bind_sounds(vm);
	bind_sprite_looks(vm);
	bind_sprites(vm);
	bind_assets(vm);
	bind_behaviors(vm); /* After the sprites, as it replaces some of their rows. */
	bind_stage(vm);
	bind_system(vm);
	bind_timeouts(vm);
	bind_top_level(vm);
	bind_transitions(vm);
	bind_videos(vm);
	bind_windows(vm);
}
