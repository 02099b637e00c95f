// The messages that wait for a client to read.
#pragma once

#include <deque>

#include "server/http/web_socket.hpp"

namespace recre::server {

class Backlog {
 public:
  void push(SharedBytes message, Delivery delivery);
  // Null when none waits.
  SharedBytes pop();

  // Less the largest message: a single large one does not make a slow reader.
  [[nodiscard]] bool exceeds(size_t bytes) const;

 private:
  struct Waiting {
    SharedBytes message;
    Delivery delivery = Delivery::Needed;
  };

  std::deque<Waiting> waiting_;
  size_t bytes_ = 0;
};

}  // namespace recre::server
