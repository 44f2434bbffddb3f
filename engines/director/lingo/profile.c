#include "engines/director/lingo/profile.h"

enum { POLL_NS = 1000000 };

static Encoding default_encoding(Version version, Platform platform) {
	if (version >= 1100)
		return ENCODING_UTF8;
	return platform == PLATFORM_MAC ? ENCODING_MAC_ROMAN : ENCODING_WINDOWS_1252;
}

/* Chosen, not measured: a fast machine of each version's day, so that no game is starved. */
static uint32_t bytecode_cost(Version version) {
	return version >= 700 ? 20 : version >= 500 ? 200 : 1000;
}

LingoProfile lingo_profile(Version version, Platform platform) {
	return (LingoProfile){
		.version = version,
		.platform = platform,
		.encoding = default_encoding(version, platform),
		.bytecode_ns = bytecode_cost(version),
		.poll_ns = POLL_NS,
		.integer_adds_half = version < 500,
		.integer_reads_fractions = version >= 500,
		.empty_is_no_number = version >= 500,
		.floats_truncate = version_within(version, 400, 700),
		.void_is_least = version < 500,
		.extremes_confuse_void = version < 500,
		.symbols_equal_strings = version >= 500,
		.lists_equal_scalars = version < 700,
		.lists_equal_longer = version < (platform == PLATFORM_MAC ? 404 : 500),
		.lists_found_by_identity = version < 600,
		.keys_heed_case = version >= 700,
		.prints_cast_libs = version >= 500,
		.prints_color = version >= 1000,
	};
}
