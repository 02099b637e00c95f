// Shows on standard error how far a long command is, when a person is watching.
#pragma once

#include <cstddef>

namespace recre::platform {

class ProgressBar {
 public:
  explicit ProgressBar(size_t total);

  void show(size_t finished);

  // Call it before printing results.
  void clear();

 private:
  size_t total_;
  bool isWatched_;
  int shownPercent_ = -1;
};

}  // namespace recre::platform
