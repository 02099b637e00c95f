// How `recre` ends. The games' commands also give 1, when a check ran and fell short.
#pragma once

namespace recre::app {

constexpr int done = 0;
constexpr int badInput = 2;

}  // namespace recre::app
