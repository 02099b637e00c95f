#pragma once

#include <cstddef>
#include <functional>

namespace recre::platform {

// Calls `work` once for each index below `count`, in rising order of start, on `threads` threads
// (0: one a core), and shows a progress bar meanwhile.
void runInParallel(size_t count, int threads, const std::function<void(size_t)>& work);

}  // namespace recre::platform
