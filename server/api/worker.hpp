// A thread that takes slow work off the network's: one task at a time, in order.
#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace recre::server {

struct WorkerOptions {
  size_t capacity = 64;  // Of tasks waiting.
  // Housekeeping, done first and then at each period. An exception goes to standard error.
  std::function<void()> chore;
  std::chrono::milliseconds chorePeriod = std::chrono::minutes(10);
};

// Its destructor finishes the task under way, and drops those that wait.
class Worker {
 public:
  explicit Worker(WorkerOptions options = {});

  // False when too many tasks are waiting. A task must not throw.
  [[nodiscard]] bool offer(std::function<void()> task);

 private:
  void work(const std::stop_token& stop);
  void doChore() const;

  WorkerOptions options_;
  std::mutex mutex_;
  std::condition_variable_any wakeUp_;
  std::deque<std::function<void()>> tasks_;
  std::jthread thread_;  // Last, so that it is joined first.
};

}  // namespace recre::server
