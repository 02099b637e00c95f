#include "server/api/unread_budget.hpp"

#include <sstream>

namespace recre::server {
namespace {

class CountedStream : public std::istringstream {
 public:
  CountedStream(std::string text, std::shared_ptr<std::atomic<size_t>> held)
      : std::istringstream(std::move(text)), held_(std::move(held)) {
    *held_ += view().size();
  }
  ~CountedStream() override { *held_ -= view().size(); }

 private:
  std::shared_ptr<std::atomic<size_t>> held_;
};

}  // namespace

std::optional<Body> UnreadBudget::bodyOf(std::string text) const {
  const size_t size = text.size();
  if (size <= freeBytes) return Body{std::make_unique<std::istringstream>(std::move(text)), size};
  Body body{std::make_unique<CountedStream>(std::move(text), held_), size};
  if (*held_ > totalBytes) return std::nullopt;
  return body;
}

}  // namespace recre::server
