/* The settings of Flash, vector shape and animated GIF members. */
#include "engines/director/bindings/assets/assets.h"

#include "engines/director/bindings/colors.h"

static AssetSettings *settings_of(Vm *vm, const Call *call) {
	return asset_settings(subject_member(vm, call));
}

static bool changes_bounds(AssetSetting setting) {
	return setting == ASSET_CLOSED || setting == ASSET_STROKE_WIDTH ||
	       setting == ASSET_REGISTRATION_VERTEX;
}

/* A sprite shows its member's settings, and cannot have its own. */
static Step store(Vm *vm, const Call *call, const double *values, size_t count) {
	if (value_type(call->args[0]) == VALUE_SPRITE) {
		vm_unsupported(vm, "property", call->name);
		return STEP_DONE;
	}
	Member *member = subject_member_to_edit(vm, call);
	AssetSettings *settings = asset_settings(member);
	AssetSetting setting = (AssetSetting)call->variant;
	Rect extent = member_extent(member);
	asset_set_point(settings, ASSET_REGISTRATION_X, (Point){ -extent.left, -extent.top });
	for (uint32_t i = 0; i < count; i++)
		asset_set(settings, setting + i, values[i]);
	if (setting == ASSET_REGISTRATION_X) {
		asset_set(settings, ASSET_CENTERED, false);
		asset_set(settings, ASSET_REGISTRATION_VERTEX, 0);
	}
	if (member->kind == &vector_kind && changes_bounds(setting))
		vector_member_reshape(member);
	return STEP_DONE;
}

static Step get_integer(Vm *vm, Call *call) {
	return return_integer(call, asset_integer(settings_of(vm, call), (AssetSetting)call->variant));
}

static Step get_float(Vm *vm, Call *call) {
	return call_return(call, value_float(settings_of(vm, call)->values[call->variant]));
}

static Step set_number(Vm *vm, Call *call) {
	double value;
	return lingo_to_float(vm, new_value(call), &value) ? store(vm, call, &value, 1) : STEP_ERROR;
}

static Step set_flag(Vm *vm, Call *call) {
	return store(vm, call, &(double){ lingo_truth(new_value(call)) }, 1);
}

static Step get_point(Vm *vm, Call *call) {
	Point point = asset_point(settings_of(vm, call), (AssetSetting)call->variant);
	return call_return(call, list_of_point(vm, point));
}

static Step set_point(Vm *vm, Call *call) {
	Point point;
	if (!lingo_to_point(vm, new_value(call), &point))
		return STEP_ERROR;
	return store(vm, call, (double[]){ point.x, point.y }, 2);
}

static Step get_registration(Vm *vm, Call *call) {
	Rect extent = member_extent(subject_member(vm, call));
	return call_return(call, list_of_point(vm, (Point){ -extent.left, -extent.top }));
}

static Step get_rect(Vm *vm, Call *call) {
	Point size = asset_point(settings_of(vm, call), ASSET_WIDTH);
	return call_return(call, list_of_rect(vm, rect_at(0, 0, size.x, size.y)));
}

static Step get_color(Vm *vm, Call *call) {
	Color color = (Color)asset_integer(settings_of(vm, call), (AssetSetting)call->variant);
	return call_return(call, lingo_rgb(vm, color | color_rgb(0, 0, 0)));
}

static Step set_color(Vm *vm, Call *call) {
	Color color;
	return value_to_color(vm, new_value(call), &color)
	           ? store(vm, call, &(double){ color & ~COLOR_BLACK }, 1)
	           : STEP_ERROR;
}

enum { WORD_LIMIT = 5 };

static const char *const words[ASSET_SETTING_COUNT][WORD_LIMIT] = {
	[ASSET_PLAYBACK_MODE] = { "normal", "lockStep", "fixed" },
	[ASSET_SCALE_MODE] = { "showAll", "noBorder", "exactFit", "autoSize", "noScale" },
	[ASSET_ORIGIN_MODE] = { "center", "topLeft", "point" },
	[ASSET_FILL_MODE] = { "none", "solid", "gradient" },
	[ASSET_GRADIENT_TYPE] = { "linear", "radial" },
};

static Step get_word(Vm *vm, Call *call) {
	int32_t index = asset_integer(settings_of(vm, call), (AssetSetting)call->variant);
	return call_return(call, symbol_of(vm, words[call->variant][index]));
}

static Step set_word(Vm *vm, Call *call) {
	int32_t index = value_choice(vm, new_value(call), words[call->variant], WORD_LIMIT);
	return index >= 0 ? store(vm, call, &(double){ index }, 1)
	                  : vm_error(vm, "Invalid value for #%s", atom_text(vm, call->name));
}

static Step get_file_name(Vm *vm, Call *call) {
	return use_row(vm, call, vm_find_property(vm, SCOPE_ANY_MEMBER, atom_of(vm, "fileName")),
	               false);
}

static Step set_file_name(Vm *vm, Call *call) {
	Value name = lingo_to_string(vm, new_value(call));
	budget_charge_media(vm, FILE_SEARCH_NS);
	asset_link(subject_member(vm, call), bytes_slice(string_bytes(name), 0, SPELLING_SIZE_LIMIT));
	value_release(vm, name);
	return STEP_DONE;
}

static const Property member_properties[] = {
	{ "centerRegPoint", V_ANY, V_OPEN, get_integer, set_flag, ASSET_CENTERED },
	{ "defaultRect", V_ANY, V_OPEN, get_rect, call_missing_property, 0 },
	{ "flashRect", V_ANY, V_OPEN, get_rect, NULL, 0 },
	{ "regPoint", V_ANY, V_OPEN, get_registration, set_point, ASSET_REGISTRATION_X },
};

static const Property file_properties[] = {
	{ "fileName", V_ANY, V_OPEN, get_file_name, set_file_name, 0 },
	{ "pathName", V_ANY, V_OPEN, get_file_name, set_file_name, 0 },
};

/* Sprites have those from here to the vector shape's too. */
static const Property playback_properties[] = {
	{ "directToStage", V_ANY, V_OPEN, get_integer, set_flag, ASSET_DIRECT_TO_STAGE },
	{ "fixedRate", V_ANY, V_OPEN, get_integer, set_number, ASSET_FIXED_RATE },
	{ "playBackMode", V_ANY, V_OPEN, get_word, set_word, ASSET_PLAYBACK_MODE },
};

static const Property flash_properties[] = {
	{ "loop", V_ANY, V_OPEN, get_integer, set_flag, ASSET_LOOP },
	{ "pausedAtStart", V_ANY, V_OPEN, get_integer, set_flag, ASSET_PAUSED_AT_START },
	{ "sound", V_ANY, V_OPEN, get_integer, set_flag, ASSET_SOUND },
};

static const Property view_properties[] = {
	{ "antiAlias", V_ANY, V_OPEN, get_integer, set_flag, ASSET_ANTI_ALIAS },
	{ "directToStage", V_ANY, V_OPEN, get_integer, set_flag, ASSET_DIRECT_TO_STAGE },
	{ "imageEnabled", V_ANY, V_OPEN, get_integer, set_flag, ASSET_IMAGE_ENABLED },
	{ "originH", V_ANY, V_OPEN, get_float, set_number, ASSET_ORIGIN_X },
	{ "originMode", V_ANY, V_OPEN, get_word, set_word, ASSET_ORIGIN_MODE },
	{ "originPoint", V_ANY, V_OPEN, get_point, set_point, ASSET_ORIGIN_X },
	{ "originV", V_ANY, V_OPEN, get_float, set_number, ASSET_ORIGIN_Y },
	{ "scale", V_ANY, V_OPEN, get_float, set_number, ASSET_SCALE },
	{ "scaleMode", V_ANY, V_OPEN, get_word, set_word, ASSET_SCALE_MODE },
	{ "static", V_ANY, V_OPEN, get_integer, set_flag, ASSET_STATIC },
	{ "viewH", V_ANY, V_OPEN, get_float, set_number, ASSET_VIEW_X },
	{ "viewPoint", V_ANY, V_OPEN, get_point, set_point, ASSET_VIEW_X },
	{ "viewScale", V_ANY, V_OPEN, get_float, set_number, ASSET_VIEW_SCALE },
	{ "viewV", V_ANY, V_OPEN, get_float, set_number, ASSET_VIEW_Y },
};

static const Property vector_properties[] = {
	{ "backgroundColor", V_ANY, V_OPEN, get_color, set_color, ASSET_BACKGROUND_COLOR },
	{ "closed", V_ANY, V_OPEN, get_integer, set_flag, ASSET_CLOSED },
	{ "endColor", V_ANY, V_OPEN, get_color, set_color, ASSET_END_COLOR },
	{ "fillColor", V_ANY, V_OPEN, get_color, set_color, ASSET_FILL_COLOR },
	{ "fillCycles", V_ANY, V_OPEN, get_integer, set_number, ASSET_FILL_CYCLES },
	{ "fillDirection", V_ANY, V_OPEN, get_float, set_number, ASSET_FILL_DIRECTION },
	{ "fillMode", V_ANY, V_OPEN, get_word, set_word, ASSET_FILL_MODE },
	{ "fillOffset", V_ANY, V_OPEN, get_point, set_point, ASSET_FILL_X },
	{ "fillScale", V_ANY, V_OPEN, get_float, set_number, ASSET_FILL_SCALE },
	{ "gradientType", V_ANY, V_OPEN, get_word, set_word, ASSET_GRADIENT_TYPE },
	{ "regPointVertex", V_ANY, V_OPEN, get_integer, set_number, ASSET_REGISTRATION_VERTEX },
	{ "strokeColor", V_ANY, V_OPEN, get_color, set_color, ASSET_STROKE_COLOR },
	{ "strokeWidth", V_ANY, V_OPEN, get_float, set_number, ASSET_STROKE_WIDTH },
};

static void add_for_sprites_too(Vm *vm, const MemberKind *kind, const Property *rows,
                                size_t count) {
	vm_add_properties(vm, scope_of_kind(kind), rows, count);
	vm_add_properties(vm, sprite_scope_of_kind(kind), rows, count);
}

void bind_assets(Vm *vm) {
	static const MemberKind *const clips[] = { &flash_kind, &gif_kind };
	for (size_t i = 0; i < COUNT_OF(clips); i++) {
		ADD_PROPERTIES(vm, scope_of_kind(clips[i]), member_properties);
		ADD_PROPERTIES(vm, scope_of_kind(clips[i]), file_properties);
		add_for_sprites_too(vm, clips[i], playback_properties, COUNT_OF(playback_properties));
	}
	add_for_sprites_too(vm, &flash_kind, flash_properties, COUNT_OF(flash_properties));
	add_for_sprites_too(vm, &flash_kind, view_properties, COUNT_OF(view_properties));
	add_for_sprites_too(vm, &vector_kind, view_properties, COUNT_OF(view_properties));
	ADD_PROPERTIES(vm, scope_of_kind(&vector_kind), member_properties);
	ADD_PROPERTIES(vm, scope_of_kind(&vector_kind), vector_properties);
	bind_clips(vm);
	bind_vertices(vm);
}
