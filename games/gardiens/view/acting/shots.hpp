// Where shots and meteors are between the two steps of a frame.
#pragma once

#include "games/gardiens/view/style.hpp"

namespace recre::gardiens {

Shot blended(const Frame& frame, Shot shot);

// The share of its way that a direct shot has gone. `target` is null once that is no more.
double progressOf(const Shot& shot, const Monster* target);

// The share of its time that a meteor has fallen.
double fallOf(const Frame& frame, const Meteor& meteor);

}  // namespace recre::gardiens
