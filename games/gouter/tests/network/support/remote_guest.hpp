// The page's own Guest, on a real WebSocket.
#pragma once

#include <functional>

#include "games/gouter/protocol/guest.hpp"
#include "games/gouter/protocol/notices.hpp"
#include "server/tests/client/socket_client.hpp"

namespace recre::gouter {

class RemoteGuest {
 public:
  // `content` must outlive it.
  RemoteGuest(const Content& content, const server::Endpoint& host, const Greeting& greeting)
      : guest(content, greeting), socket(host, "/api/gouter/socket") {}

  // Carries messages both ways until `isDone`, which is asked after each. False when the host hangs up first,
  // or after a minute.
  bool runUntil(const std::function<bool()>& isDone);
  bool runUntil(Phase phase);
  const Sight* look();

  Guest guest;
  server::SocketClient socket;
  Notice lastNotice;
  int cakes = 0;
  int audits = 0;
};

}  // namespace recre::gouter
