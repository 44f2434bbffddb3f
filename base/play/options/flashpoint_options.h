/* The flags of Flashpoint's Shockwave Projector Redirector, as rows of the options for playing. */
#ifndef BASE_PLAY_OPTIONS_FLASHPOINT_OPTIONS_H
#define BASE_PLAY_OPTIONS_FLASHPOINT_OPTIONS_H

#include "base/play/options/settings.h"

/* X(flag, property, form of its value). Each forces a property. */
#define FLASHPOINT_PROPERTIES(X)                                                                   \
	X(setTheRunMode, "runMode", "\"%s\"")                                                          \
	X(setTheMovieName, "movieName", "\"%s\"")                                                      \
	X(setThePlatform, "platform", "\"%s\"")                                                        \
	X(setTheProductVersion, "productVersion", "\"%s\"")                                            \
	X(setTheMachineType, "machineType", "%s")                                                      \
	X(setTheEnvironment_shockMachine, "shockMachine", "%s")                                        \
	X(setTheEnvironment_shockMachineVersion, "shockMachineVersion", "\"%s\"")                      \
	X(setTheEnvironment_productBuildVersion, "productBuildVersion", "\"%s\"")                      \
	X(setTheEnvironment_osVersion, "osVersion", "\"%s\"")                                          \
	X(forceTheExitLock, "exitLock", "%s")                                                          \
	X(forceTheSafePlayer, "safePlayer", "%s")

/* Each of these parsers fills a Setup. */
#define DECLARE_PARSER(flag, property, form)                                                       \
	bool option_##flag(const char *text, void *field, Error *expected);
FLASHPOINT_PROPERTIES(DECLARE_PARSER)
#undef DECLARE_PARSER
bool option_movie_path(const char *text, void *field, Error *expected);
bool option_no_net_movie(const char *text, void *field, Error *expected);
bool option_no_net_page(const char *text, void *field, Error *expected);
/* For a flag that mends a fault that Matinee does not have. */
bool option_needless(const char *text, void *field, Error *expected);

#define FLASHPOINT_ROW(flag, value_name, parse, field)                                             \
	{ #flag, 0, value_name, parse, offsetof(PlaySettings, field), NULL },
#define FLASHPOINT_PROPERTY_ROW(flag, property, form)                                              \
	FLASHPOINT_ROW(flag, "VALUE", option_##flag, setup)

#define FLASHPOINT_OPTIONS                                                                         \
	FLASHPOINT_PROPERTIES(FLASHPOINT_PROPERTY_ROW)                                                 \
	FLASHPOINT_ROW(setExternalParam, "NAME VALUE", option_parameter, setup.parameters)             \
	FLASHPOINT_ROW(setTheMoviePath, "URL", option_movie_path, setup)                               \
	FLASHPOINT_ROW(go, "FRAME", option_setup_text, setup.start.frame)                              \
	FLASHPOINT_ROW(disableGoToNetMovie, NULL, option_no_net_movie, setup)                          \
	FLASHPOINT_ROW(disableGoToNetPage, NULL, option_no_net_page, setup)                            \
	FLASHPOINT_ROW(bugfixShockwave3DBadDriverList, NULL, option_needless, setup)

#endif
