// The few props that people built, and the rule that says where any prop may stand.
#pragma once

#include <span>
#include <vector>

#include "games/gardiens/view/landscape/props.hpp"

namespace recre::gardiens {

// Whether `prop` is on level ground, and clear of the game and of `others`.
bool fits(const Landscape& landscape, const Prop& prop, std::span<const Prop> others);

// Buildings in the play area's idle corners, and fences along the road.
std::vector<Prop> landmarksOf(const Landscape& landscape);

}  // namespace recre::gardiens
