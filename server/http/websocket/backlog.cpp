#include "server/http/websocket/backlog.hpp"

#include <algorithm>

namespace recre::server {

void Backlog::push(SharedBytes message, Delivery delivery) {
  if (delivery == Delivery::Fleeting) {
    const auto stale = std::find_if(waiting_.rbegin(), waiting_.rend(),
                                    [](const Waiting& one) { return one.delivery == Delivery::Fleeting; });
    if (stale != waiting_.rend()) {
      bytes_ -= stale->message->size();
      waiting_.erase(std::prev(stale.base()));
    }
  }
  bytes_ += message->size();
  waiting_.push_back({std::move(message), delivery});
}

SharedBytes Backlog::pop() {
  if (waiting_.empty()) return nullptr;
  SharedBytes message = std::move(waiting_.front().message);
  waiting_.pop_front();
  bytes_ -= message->size();
  return message;
}

bool Backlog::exceeds(size_t bytes) const {
  if (bytes_ <= bytes) return false;
  size_t largest = 0;
  for (const Waiting& one : waiting_) largest = std::max(largest, one.message->size());
  return bytes_ - largest > bytes;
}

}  // namespace recre::server
