// All that styles read from the data folder. It never changes once loaded.
#pragma once

#include "games/gardiens/view/ambiances.hpp"
#include "games/gardiens/view/look.hpp"
#include "games/gardiens/view/textures/textures.hpp"

namespace recre::gardiens {

struct Art {
  Looks looks;
  Ambiances ambiances;
  Textures textures;
};

}  // namespace recre::gardiens
