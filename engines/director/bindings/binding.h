/* What the files of bindings/ share, with each other and with xtras/. */
#ifndef DIRECTOR_BINDINGS_BINDING_H
#define DIRECTOR_BINDINGS_BINDING_H

#include "engines/director/cast/member_kind.h"
#include "engines/director/lingo/library/library.h"
#include "engines/director/player/player.h"

/* What is kept of a name, which Director had as a Pascal string, and of a path or a URL. */
enum { NAME_SIZE_LIMIT = UINT8_MAX, SPELLING_SIZE_LIMIT = 1 << 14 };

/* Members' property rows go in these scopes, and not in VALUE_MEMBER. Those for one type or kind
 * come before those for any member. args[0] is the member all the same. */
enum {
	SCOPE_ANY_MEMBER = 1 << 16,
	SCOPE_FIRST_TYPE,
	SCOPE_FIRST_KIND = 2 << 16,
	SCOPE_FIRST_SPRITE_KIND = 3 << 16,
};

static inline uint32_t scope_of_type(MemberType type) {
	return SCOPE_FIRST_TYPE + (uint32_t)type;
}

static inline uint32_t scope_of_kind(const MemberKind *kind) {
	return SCOPE_FIRST_KIND + member_kind_index(kind);
}

/* Properties that a sprite has while its member is of this kind, or for NULL of none. Every
 * digital video counts as QuickTime's kind. args[0] is the sprite. */
static inline uint32_t sprite_scope_of_kind(const MemberKind *kind) {
	return SCOPE_FIRST_SPRITE_KIND + member_kind_index(kind);
}

/* Calls a row's getter or setter. Without a row the property counts as unsupported. */
Step use_row(Vm *vm, Call *call, const Property *row, bool sets);
/* Calls a builtin's row with this call's arguments, as the VM would. */
Step use_builtin(Vm *vm, Call *call, const Builtin *row);

void bind_assets(Vm *vm);
void bind_behaviors(Vm *vm);
void bind_bitmaps(Vm *vm);
void bind_browser(Vm *vm);
void bind_cast_commands(Vm *vm);
void bind_cast_libs(Vm *vm);
void bind_clock(Vm *vm);
void bind_cursor_members(Vm *vm);
void bind_fields(Vm *vm);
void bind_files(Vm *vm);
void bind_font_members(Vm *vm);
void bind_images(Vm *vm);
void bind_input(Vm *vm);
void bind_media(Vm *vm);
void bind_member_dispatch(Vm *vm);
void bind_members(Vm *vm);
void bind_menus(Vm *vm);
void bind_net(Vm *vm);
void bind_playback(Vm *vm);
void bind_recording(Vm *vm);
void bind_resource_files(Vm *vm);
void bind_shapes(Vm *vm);
void bind_sounds(Vm *vm);
void bind_sprite_looks(Vm *vm);
void bind_sprites(Vm *vm);
void bind_stage(Vm *vm);
void bind_system(Vm *vm);
void bind_timeouts(Vm *vm);
void bind_top_level(Vm *vm);
void bind_transitions(Vm *vm);
void bind_videos(Vm *vm);
void bind_windows(Vm *vm);

/* The host's operations that live beside the rows for the same things. */
bool fields_get_text(Vm *vm, Value member, Value *text);
bool fields_set_text(Vm *vm, Value member, Value text, bool is_edit);
bool fields_hilite(Vm *vm, Value member, uint32_t start, uint32_t end);
bool sprites_compare(Vm *vm, Value a, Value b, bool within, bool *answer);
bool windows_tell(Vm *vm, Value target, Context *context);

/* The functions that give a bool or a pointer call vm_fail before giving false or NULL. */

static inline Movie *current_movie(const Vm *vm) {
	return player_current_window(vm)->movie;
}

static inline Value symbol_of(Vm *vm, const char *name) {
	return value_symbol(atom_of(vm, name));
}

static inline MemberRef member_value_ref(Value member) {
	return (MemberRef){ int_max(value_member_cast(member), CAST_DEFAULT),
		                value_as_integer(member) };
}

/* What a setter is given. */
static inline Value new_value(const Call *call) {
	return call->args[call->argc - 1];
}

static inline Step return_integer(Call *call, int32_t integer) {
	return call_return(call, value_integer(integer));
}

/* A row in a scope of members is reached only with a member as args[0]. */
static inline MemberRef subject_ref(const Call *call) {
	return member_value_ref(call->args[0]);
}

/* For rows in a sprite_scope_of_kind, which are only found for a sprite that exists. */
static inline Channel *subject_channel(Vm *vm, const Call *call) {
	return &player_current_window(vm)->channels[value_as_integer(call->args[0])];
}

/* For rows of a type or a kind, which are only found for a member of it: that is args[0], or what
 * the sprite there shows. Neither gives NULL. */
Member *subject_member(Vm *vm, const Call *call);
Member *subject_member_to_edit(Vm *vm, const Call *call);

/* For work on so many bytes, pixels or items, which each take this long. */
static inline void charge_each(Vm *vm, size_t count, uint32_t ns) {
	if (count > FREE_WORK)
		budget_charge_media(vm, (uint64_t)(count - FREE_WORK) * ns);
}

/* Returns a copy of text that is kept outside the heap, cut to the longest that a string can be. */
Step return_bytes(Vm *vm, Call *call, Bytes text);
/* The same, and it frees the buffer. */
Step return_buffer(Vm *vm, Call *call, Buffer *text);
/* Replaces `text` by as much of a value as `limit` allows, as `string` sees it. */
bool store_text(Vm *vm, Value value, size_t limit, Buffer *text);

/* Rows whose answer never changes: the row's variant, and EMPTY. */
Step give_variant(Vm *vm, Call *call);
Step give_empty_text(Vm *vm, Call *call);
/* The getter of `member.member`, and of `channel.sprite`: one value serves for a channel and its
 * sprite. */
Step get_itself(Vm *vm, Call *call);
/* `fallback` where the call has no such argument. */
bool integer_argument(Vm *vm, const Call *call, uint32_t index, int32_t fallback, int32_t *integer);
/* Whether a symbol or a string is this word, in any case. */
bool value_is_word(Vm *vm, Value value, const char *word);
/* The place of that word among `count` names, which may have gaps; or else -1. */
int32_t value_choice(Vm *vm, Value value, const char *const *names, size_t count);
/* VOID where `options` is no property list, or lacks it. Borrowed. */
Value option_named(Vm *vm, Value options, const char *name);
/* For seconds since 1970. */
Value date_of_seconds(Vm *vm, uint64_t seconds);
/* A path within the game as the platform would spell it in full, with the game on a disk of its
 * own; in a browser, its URL. */
Value string_from_path(Vm *vm, const char *path, bool is_folder);
/* Any value as `string` sees it, for the caller to free. */
char *value_to_utf8(Vm *vm, Value value);
/* The path of a file that a script names, for the caller to free. NULL is no failure. */
char *value_to_file(Vm *vm, Value spelling);
/* The same for a movie or a cast, but it fails, and `noun` says with which. */
char *value_to_movie_file(Vm *vm, Value spelling, const char *noun);

/* Ties a member to the file that a script names. */
void link_member(Vm *vm, Member *member, Value spelling);

/* A name, a number or a member. A name that no member has gives the number -1. */
bool value_to_member_ref(Vm *vm, Value designator, MemberRef *ref);
/* The same in a cast, which is VOID or 0 for any. */
bool value_to_member_ref_in(Vm *vm, Value designator, Value cast, MemberRef *ref);
/* A name, a number or a cast. It gives NULL without failing. */
Cast *value_to_cast(Vm *vm, Value designator);
/* The member must exist. */
Member *value_to_member(Vm *vm, Value designator);
Value member_ref_value(MemberRef ref);
/* One number for both cast and member. Those of the first cast stay as they are. */
int32_t member_ref_number(MemberRef ref);
/* Whether a linear list has the very same value among its items. */
bool list_holds(Value list, Value item);

/* A list of four points. */
bool value_to_quad(Vm *vm, Value value, Quad *quad);
/* A built-in cursor's number, or a list of a picture and its mask. */
bool value_to_cursor(Vm *vm, Value value, CursorChoice *cursor);

#endif
