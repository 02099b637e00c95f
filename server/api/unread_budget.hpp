// Bounds the memory that clients can hold by asking for large answers and not reading them.
#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "server/http/message.hpp"

namespace recre::server {

class UnreadBudget {
 public:
  static constexpr size_t freeBytes = 64 * 1024;  // A body up to this size is never refused.
  static constexpr size_t totalBytes = 1024 * freeBytes;

  // A body that counts against the budget as long as it lives. Gives nothing when there is no room.
  // Any thread may call it.
  [[nodiscard]] std::optional<Body> bodyOf(std::string text) const;

 private:
  // Shared, because a connection may outlive the budget.
  std::shared_ptr<std::atomic<size_t>> held_ = std::make_shared<std::atomic<size_t>>(0);
};

}  // namespace recre::server
