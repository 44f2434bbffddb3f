/* The debugger in a terminal. docs/debugging.md describes its commands. */
#ifndef BASE_DEBUG_TERMINAL_SHELL_H
#define BASE_DEBUG_TERMINAL_SHELL_H

#include "base/play/loop.h"

/* Debugs the loop's game. It runs the files' commands, and then those on
 * standard input. Without `command_files` the game has been playing, and stops at its next line.
 * Unless the user detaches, the loop is then closing. */
void shell_debug(Loop *loop, const TextList *command_files);
/* Plays until the loop ends. If there is a terminal, Ctrl+Alt+D breaks into the game. */
void shell_play(Loop *loop);

#endif
