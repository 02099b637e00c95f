#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "games/gouter/service/workbench/workbench.hpp"
#include "games/gouter/tests/network/support/remote_guest.hpp"
#include "games/gouter/tests/network/support/served_host.hpp"

namespace recre::gouter {
namespace {

TEST(Loopback, EachRudeGuestIsToldWhyItIsDroppedWhileTheOwnerPlaysOn) {
  const Workbench bench = Workbench::open().value();
  const ServedHost host;
  const Json made = callApi(host.endpoint(), "/api/gouter/rooms", R"({"name": "Test", "map": "roule"})");
  RemoteGuest owner(bench.content(), host.endpoint(),
                    {.room = made["id"], .token = "owner", .ownerKey = made["ownerKey"]});
  ASSERT_TRUE(owner.runUntil(Phase::WarmUp));
  EXPECT_EQ(owner.guest.room().map, "roule");

  const auto farewellAfter = [&](const Greeting& greeting, const std::vector<std::string>& messages) {
    RemoteGuest rude(bench.content(), host.endpoint(), greeting);
    if (!greeting.token.empty()) rude.runUntil(Phase::WarmUp);
    for (const std::string& message : messages) rude.socket.send(message);
    rude.runUntil([] { return false; });
    EXPECT_TRUE(rude.socket.isClosed());
    return rude.guest.farewell();
  };
  const Greeting greeting = {.room = made["id"], .token = "rude", .name = "Rude\n"};
  EXPECT_EQ(farewellAfter({.room = "nowhere", .token = "lost"}, {}), "no-such-room");
  EXPECT_EQ(farewellAfter({}, {{'\x92', 0, protocolVersion + 1}}), "other-version");
  EXPECT_EQ(farewellAfter(greeting, {"nonsense"}), "bad-message");
  EXPECT_EQ(farewellAfter(greeting, std::vector(20'000, encodeRequest(request::Press{}))), "flooding");

  owner.guest.ask(request::Adjust{.rounds = 9});
  EXPECT_TRUE(owner.runUntil([&] {
    return owner.guest.room().settings.rounds == 9 && host.log().find("(flooding)") != std::string::npos;
  }));
  EXPECT_THAT(host.log(), testing::HasSubstr("“Rude” was disconnected (bad-message)"));
}

}  // namespace
}  // namespace recre::gouter
