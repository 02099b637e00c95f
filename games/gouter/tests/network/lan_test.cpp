#include <future>
#include <numbers>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "games/gouter/service/host/neighbours.hpp"
#include "games/gouter/service/workbench/workbench.hpp"
#include "games/gouter/tests/network/private_lan.hpp"
#include "games/gouter/tests/network/support/remote_guest.hpp"
#include "games/gouter/tests/network/support/served_host.hpp"
#include "games/gouter/tests/network/wifi_relay.hpp"
#include "server/discovery/beacon.hpp"

namespace recre::gouter {
namespace {

using namespace std::chrono_literals;
using server::Endpoint;

constexpr int hostMachine = 1;
constexpr int clientCount = 4;

template <typename Condition>
bool comesTrue(Condition condition, std::chrono::milliseconds patience = 20s) {
  for (const auto deadline = std::chrono::steady_clock::now() + patience; !condition();) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(20ms);
  }
  return true;
}

// Listens on the calling thread's machine, and says nothing.
class Ear {
 public:
  [[nodiscard]] int datagrams() const { return datagrams_; }
  std::vector<Neighbour> parties() { return heard_.list(std::chrono::steady_clock::now()); }

 private:
  Neighbours heard_{"ear"};
  std::atomic<int> datagrams_ = 0;
  server::Beacon beacon_{{.port = discoveryPort,
                          .announcements = [] { return std::vector<std::string>(); },
                          .hear =
                              [this](const std::string& address, std::string_view datagram) {
                                heard_.hear(address, datagram, std::chrono::steady_clock::now());
                                ++datagrams_;
                              }}};
};

struct Souvenir {
  std::string room;
  std::string cake;  // Hashes.
  std::string untouched;
  int cakesInMatch = 0;
  int audits = 0;
};

// All that it knows of the host, it has heard.
Souvenir discoverAndPlay(const Content& content, int machine, bool isOnWifi) {
  Ear ear;
  if (!comesTrue([&] { return !ear.parties().empty(); })) throw std::runtime_error("no party was heard");
  const Neighbour party = ear.parties().front();
  const Endpoint host = {party.address, static_cast<uint16_t>(party.port)};
  std::optional<WifiRelay> relay;
  if (isOnWifi) relay.emplace(host, machine);
  const auto start = std::chrono::steady_clock::now();
  RemoteGuest client(content, relay ? relay->endpoint() : host,
                     {.room = party.room.id,
                      .token = PrivateLan::addressOf(machine),
                      .character = static_cast<Character>(machine % 3)});
  EXPECT_GE(std::chrono::steady_clock::now() - start, isOnWifi ? 30ms : 0ms) << "The handshake's round trip.";
  const RoomState& room = client.guest.room();

  EXPECT_TRUE(client.runUntil([&] {
    return std::count_if(room.members.begin(), room.members.end(), std::not_fn(&Member::isBot)) ==
           clientCount;
  }));
  client.guest.ask(request::Ready{});
  EXPECT_TRUE(client.runUntil(Phase::Round));
  client.cakes = 0;
  int messages = 0;
  EXPECT_TRUE(client.runUntil([&] {
    Input digging{.aim = std::numbers::pi / 2};
    digging.hold(++messages / 20 % 2 == 0 ? Key::Attack : Key::Special);
    client.guest.press(0, digging);
    return room.phase == Phase::Trophies;
  }));
  // Time for the last audit to be answered, and for a repair to come if it failed.
  int frames = 0;
  EXPECT_TRUE(client.runUntil([&] { return ++frames > 10; }));
  const Sight& sight = *client.look();
  return {party.room.id, sight.terrain.hash(), sight.untouched.hash(), client.cakes, client.audits};
}

class Lan : public testing::Test {
 protected:
  void SetUp() override {
    if (const auto refusal = leaveRealNetwork())
      GTEST_SKIP() << "NOT TESTED: network namespaces are not available here (" << *refusal << ").";
    lan.emplace(1 + clientCount);
    lan->moveTo(hostMachine);
  }

  void playOneMatch(bool isOnWifi) {
    const ServedHost host({"--lan", "--name=Test", "--players=8", "--rounds=1", "--round=3"});
    std::vector<std::future<Souvenir>> clients;
    for (int machine = 2; machine <= 1 + clientCount; ++machine) {
      clients.push_back(std::async(std::launch::async, [=, this] {
        lan->moveTo(machine);
        return discoverAndPlay(bench.content(), machine, isOnWifi);
      }));
    }
    std::vector<Souvenir> souvenirs(clients.size());
    std::transform(clients.begin(), clients.end(), souvenirs.begin(),
                   [](auto& client) { return client.get(); });

    // A newcomer is sent the host's own pixels.
    RemoteGuest witness(bench.content(), host.endpoint(),
                        {.room = souvenirs.front().room, .token = "witness"});
    ASSERT_TRUE(witness.runUntil(Phase::Trophies));
    for (const Souvenir& souvenir : souvenirs) {
      EXPECT_EQ(souvenir.cake, witness.look()->terrain.hash());
      EXPECT_NE(souvenir.cake, souvenir.untouched);
      EXPECT_EQ(souvenir.cakesInMatch, 0) << "It was repaired.";
      EXPECT_GE(souvenir.audits, 2);
    }
    EXPECT_EQ(host.log(), "");
  }

  const Workbench bench = Workbench::open().value();
  std::optional<PrivateLan> lan;
};

TEST_F(Lan, FourMachinesDiscoverTheHostAndFinishAMatchOnTheSameCake) { playOneMatch(false); }

TEST_F(Lan, TheyDoSoThroughThirtyPlusOrMinusFifteenMilliseconds) { playOneMatch(true); }

TEST_F(Lan, NothingLeavesLoopbackUntilTheHostsOwnButtonAndNothingAfterIt) {
  const ServedHost host({"--name=Ours"});
  const Endpoint fromAfar = {PrivateLan::addressOf(hostMachine), host.endpoint().port};
  const auto press = [&](const Endpoint& to, const std::string& open, const std::string& headers = "") {
    return callApi(to, "/api/gouter/lan", R"({"open":)" + open + "}", headers);
  };
  EXPECT_EQ(press(host.endpoint(), "true", "Host: rebound.test\r\nOrigin: http://rebound.test\r\n")["code"],
            "host-only");
  EXPECT_EQ(press(host.endpoint(), "true", "Host: localhost\r\nOrigin: http://other.test\r\n")["code"],
            "other-site");
  lan->moveTo(2);
  Ear ear;
  EXPECT_FALSE(comesTrue([&] { return ear.datagrams() > 0; }, 1200ms));
  EXPECT_EQ(callApi(fromAfar, "/api/gouter"), nullptr);

  const ServedHost neighbour({"--lan", "--name=Theirs"});
  lan->moveTo(hostMachine);
  const std::string address = "http://" + fromAfar.address + ":" + std::to_string(fromAfar.port) + "/";
  EXPECT_EQ(press(host.endpoint(), "true")["addresses"], Json::array({address}));
  Json nearby;
  ASSERT_TRUE(
      comesTrue([&] { return !(nearby = callApi(host.endpoint(), "/api/gouter")["nearby"]).empty(); }));
  EXPECT_EQ(nearby.size(), 1U);
  EXPECT_EQ(nearby[0]["name"], "Theirs");

  lan->moveTo(2);
  EXPECT_TRUE(comesTrue([&] { return ear.parties().size() == 2; }));
  EXPECT_EQ(press(fromAfar, "false", "Host: localhost\r\n")["code"], "host-only");
  const Json seenFromAfar = callApi(fromAfar, "/api/gouter");
  EXPECT_EQ(seenFromAfar["isLocal"], false);
  const std::string room = seenFromAfar["rooms"][0]["id"];
  RemoteGuest far(bench.content(), fromAfar, {.room = room, .token = "far"});
  EXPECT_TRUE(far.runUntil(Phase::WarmUp));

  lan->moveTo(hostMachine);
  RemoteGuest near(bench.content(), host.endpoint(), {.room = room, .token = "near"});
  EXPECT_EQ(press(host.endpoint(), "false")["lan"], false);
  far.runUntil([] { return false; });
  EXPECT_TRUE(far.socket.isClosed());
  EXPECT_TRUE(near.runUntil(Phase::WarmUp));
  lan->moveTo(2);
  EXPECT_EQ(callApi(fromAfar, "/api/gouter"), nullptr);
  const auto isSilent = [&] { return ear.parties().size() == 1; };
  EXPECT_TRUE(comesTrue(isSilent));
}

}  // namespace
}  // namespace recre::gouter
