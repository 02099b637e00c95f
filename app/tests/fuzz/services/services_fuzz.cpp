// What the games add to the program around their files: the brawler's host, the studio, and stories.
#include <vector>

#include "app/tests/fuzz/services/readers.hpp"

std::vector<recre::fuzz::Reader> recre::fuzz::targetReaders() {
  return {briefly(gouter::hostReader()), gouter::workshopReader(), gardiens::studioSaveReader(),
          gardiens::studioFolderReader(), gardiens::storyReader()};
}
