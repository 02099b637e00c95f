#include "engine/platform/parallel.hpp"

#include <atomic>
#include <future>
#include <thread>
#include <vector>

#include "engine/platform/progress_bar.hpp"

namespace recre::platform {

void runInParallel(size_t count, int threads, const std::function<void(size_t)>& work) {
  if (threads == 0) threads = static_cast<int>(std::thread::hardware_concurrency());
  std::atomic<size_t> next = 0;
  std::vector<std::future<void>> others;
  for (int thread = 1; thread < threads; ++thread) {
    others.push_back(std::async(std::launch::async, [&] {
      for (size_t index = next++; index < count; index = next++) work(index);
    }));
  }
  ProgressBar progress(count);
  for (size_t index = next++; index < count; index = next++) {
    progress.show(index);
    work(index);
  }
  for (auto& other : others) other.get();
  progress.clear();
}

}  // namespace recre::platform
