// `recre backup`.
#pragma once

#include <string>

namespace recre::app {

struct BackupOptions {
  std::string dataFolder;
  std::string destination;
  bool json = false;
};

// Returns the exit status.
int backUp(const BackupOptions& options);

}  // namespace recre::app
