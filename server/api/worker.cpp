#include "server/api/worker.hpp"

#include <iostream>

namespace recre::server {

Worker::Worker(WorkerOptions options)
    : options_(std::move(options)), thread_([this](const std::stop_token& stop) { work(stop); }) {}

bool Worker::offer(std::function<void()> task) {
  {
    const std::scoped_lock lock(mutex_);
    if (tasks_.size() >= options_.capacity) return false;
    tasks_.push_back(std::move(task));
  }
  wakeUp_.notify_one();
  return true;
}

void Worker::work(const std::stop_token& stop) {
  using std::chrono::steady_clock;
  for (auto choreDue = steady_clock::now(); !stop.stop_requested();) {
    if (steady_clock::now() >= choreDue) {
      doChore();
      choreDue = steady_clock::now() + options_.chorePeriod;
    }
    std::unique_lock lock(mutex_);
    if (!wakeUp_.wait_until(lock, stop, choreDue, [this] { return !tasks_.empty(); })) continue;
    const std::function<void()> task = std::move(tasks_.front());
    tasks_.pop_front();
    lock.unlock();
    task();
  }
}

void Worker::doChore() const {
  try {
    if (options_.chore) options_.chore();
  } catch (const std::exception& error) {
    std::cerr << "recre: " + std::string(error.what()) + '\n';
  }
}

}  // namespace recre::server
