#pragma once

#include "engine/platform/picture_size.hpp"
#include "games/duel/service/pictures/shot.hpp"

namespace recre::duel {

// The box's picture: fire against ice on a small board, seen from close and low.
int shootCover(const Workbench& bench, const PictureOptions& options, platform::PictureSize size);

}  // namespace recre::duel
