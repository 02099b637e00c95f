#include "games/gouter/tests/network/wifi_relay.hpp"

#include <deque>
#include <stdexcept>

#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include "engine/core/random.hpp"

namespace recre::gouter {
namespace {

void carryLate(const server::TcpStream& from, const server::TcpStream& to, Random random,
               const std::stop_token& stop) {
  using std::chrono::milliseconds;
  using std::chrono::steady_clock;
  using namespace std::chrono_literals;
  std::deque<std::pair<steady_clock::time_point, std::string>> late;
  while (!stop.stop_requested()) {
    const auto wait =
        late.empty() ? 15ms : std::chrono::ceil<milliseconds>(late.front().first - steady_clock::now());
    if (auto block = from.receive(std::max(wait, 0ms))) {
      if (block->empty()) return;
      late.emplace_back(steady_clock::now() + milliseconds(15 + random.below(31)), std::move(*block));
    }
    for (; !late.empty() && late.front().first <= steady_clock::now(); late.pop_front())
      to.send(late.front().second);
  }
}

}  // namespace

WifiRelay::WifiRelay(const server::Endpoint& host, uint32_t seed)
    : listener_(socket(AF_INET, SOCK_STREAM, 0)) {
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  auto* any = reinterpret_cast<sockaddr*>(&address);
  socklen_t size = sizeof address;
  if (bind(listener_, any, size) != 0 || listen(listener_, 1) != 0 || getsockname(listener_, any, &size) != 0)
    throw std::runtime_error("the relay cannot listen");
  port_ = ntohs(address.sin_port);
  thread_ = std::thread([this, host, seed] {
    const server::TcpStream near(accept(listener_, nullptr, nullptr));
    if (!near.connected()) return;
    const server::TcpStream far(host);
    const std::jthread back(
        [&](const std::stop_token& stop) { carryLate(far, near, Random(seed, 1), stop); });
    carryLate(near, far, Random(seed), {});
  });
}

WifiRelay::~WifiRelay() {
  shutdown(listener_, SHUT_RDWR);  // In case no client ever came.
  thread_.join();
  close(listener_);
}

}  // namespace recre::gouter
