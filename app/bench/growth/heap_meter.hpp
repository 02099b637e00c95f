// Counts what `new` hands out, in a program of one thread.
#pragma once

#include <cstddef>
#include <functional>

namespace recre {

// The most that `work` held at once.
size_t peakBytesOf(const std::function<void()>& work);

}  // namespace recre
