/* A tiny game for testing the program's side: any file plays it. A step takes 50 ms. A dot follows
 * the mouse, moves right while the right arrow is held, and leaves a trail in random colours.
 *
 * Commands: put TEXT, alert TEXT, fault TEXT, lack NAME, write NAME TEXT, delete NAME, read NAME,
 * beep, quit, end. Expressions: x, typed, down (how many keys are held) and "TEXT. */
#ifndef TEST_SUPPORT_FAKE_ENGINE_H
#define TEST_SUPPORT_FAKE_ENGINE_H

#include "engines/engine.h"

enum { FAKE_STEP_US = 50000, FAKE_WIDTH = 320, FAKE_HEIGHT = 240 };

extern const Engine fake_engine;

#endif
