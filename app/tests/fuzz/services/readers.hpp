#pragma once

#include "engine/tests/fuzz/kit/target.hpp"

namespace recre::gouter {

fuzz::Reader hostReader();
fuzz::Reader workshopReader();

}  // namespace recre::gouter

namespace recre::gardiens {

fuzz::Reader studioSaveReader();
fuzz::Reader studioFolderReader();
fuzz::Reader storyReader();

}  // namespace recre::gardiens
