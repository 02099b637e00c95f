#include "games/gouter/tests/network/support/remote_guest.hpp"

namespace recre::gouter {
namespace {

double secondsNow() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

}  // namespace

bool RemoteGuest::runUntil(const std::function<bool()>& isDone) {
  for (const double deadline = secondsNow() + 60; secondsNow() < deadline;) {
    const bool hasFinished = isDone();
    for (const std::string& message : guest.takeOutbox()) socket.send(message);
    if (hasFinished) return true;
    const auto message = socket.receive();
    if (!message) return false;
    guest.receive(*message, secondsNow());
    lastNotice = decodeNotice(*message).value();
    cakes += std::holds_alternative<notice::Cake>(lastNotice) ? 1 : 0;
    audits += std::holds_alternative<notice::Audit>(lastNotice) ? 1 : 0;
  }
  return false;
}

bool RemoteGuest::runUntil(Phase phase) {
  return runUntil([&] { return guest.room().phase == phase && look() != nullptr; });
}

const Sight* RemoteGuest::look() { return guest.look(secondsNow()); }

}  // namespace recre::gouter
