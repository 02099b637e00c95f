#include <future>

#include <gmock/gmock.h>

#include "games/gouter/service/host/neighbours.hpp"
#include "games/gouter/service/host/rooms.hpp"

namespace recre::gouter {
namespace {

using namespace std::chrono_literals;
using testing::IsEmpty;
using testing::SizeIs;

const Workbench& hostBench() {
  static const Workbench bench = Workbench::open().value();
  return bench;
}

// A client that has greeted a room.
class Caller {
 public:
  Caller(Rooms& rooms, const std::string& room) : usher_(rooms.greet(line_)) {
    usher_->receive(encodeRequest(Greeting{.room = room, .token = "token"}));
  }

  // The farewell's code, or "frame" once the room is seen to run.
  std::string outcome() { return line_->outcome.get_future().get(); }
  void hangUp() { usher_->hangUp(); }

 private:
  struct Line : server::Channel {
    void send(server::SharedBytes message, server::Delivery delivery) override {
      if (delivery == server::Delivery::Needed || std::exchange(isSettled, true)) return;
      const Notice notice = decodeNotice(*message).value();
      outcome.set_value(delivery == server::Delivery::Last ? std::get<notice::Farewell>(notice).code
                                                           : "frame");
    }

    std::promise<std::string> outcome;
    bool isSettled = false;
  };

  std::shared_ptr<Line> line_ = std::make_shared<Line>();
  std::unique_ptr<server::Correspondent> usher_;
};

SharedMap barePlate() {
  Map map = {.id = "plate", .terrain = Terrain(256, 128), .spawns = {{128, 50}}};
  map.terrain.paint({0, 100, 256, 28}, material::plate);
  return packMap(std::move(map));
}

RoomPlan planOf(const std::string& id, const SharedMap& map = barePlate()) {
  return {.id = id, .maps = [map] { return MapList{map}; }};
}

bool closes(Rooms& rooms, const std::string& id) {
  for (int tries = 0; tries < 2000 && rooms.find(id); ++tries) std::this_thread::sleep_for(5ms);
  return !rooms.find(id);
}

TEST(Rooms, AnErrorInOneClosesItAlone) {
  Rooms rooms(hostBench());
  rooms.open(planOf("sound"));
  rooms.open(planOf("broken", std::make_shared<const PackedMap>(PackedMap{.width = 9, .height = 9})));
  EXPECT_EQ(Caller(rooms, "broken").outcome(), "room-closed");
  EXPECT_TRUE(closes(rooms, "broken"));
  EXPECT_EQ(Caller(rooms, "broken").outcome(), "no-such-room");
  EXPECT_EQ(Caller(rooms, "sound").outcome(), "frame");
}

TEST(Rooms, AnEmptyOneClosesUnlessItIsStanding) {
  Rooms rooms(hostBench());
  for (const bool isStanding : {true, false}) {
    RoomPlan plan = planOf(isStanding ? "standing" : "owned");
    plan.emptyTime = 400ms;
    plan.isStanding = isStanding;
    rooms.open(plan);
    Caller caller(rooms, plan.id);
    EXPECT_EQ(caller.outcome(), "frame");
    caller.hangUp();
  }
  EXPECT_TRUE(closes(rooms, "owned"));
  EXPECT_EQ(Caller(rooms, "standing").outcome(), "frame");
}

TEST(Rooms, AreBoundedInNumber) {
  Rooms rooms(hostBench());
  for (size_t count = 0; count < Rooms::most; ++count) EXPECT_TRUE(rooms.open(planOf(std::to_string(count))));
  EXPECT_FALSE(rooms.open(planOf("extra")));
}

std::string announcing(const std::string& host, const std::string& room, const std::string& name = "Goûter") {
  return encodeAnnouncement(
      {.host = host, .port = 47100, .room = {{room, name, "roule", {"Roulé", "Roll"}}}});
}

TEST(Neighbours, AreListedOnceAndForgottenWhenTheyFallSilent) {
  Neighbours neighbours("us");
  const Neighbours::Instant start;
  neighbours.hear("10.0.0.1", announcing("us", "ours"), start);
  neighbours.hear("10.0.0.2", announcing("them", "theirs"), start);
  neighbours.hear("10.1.0.2", announcing("them", "theirs"), start);
  neighbours.hear("10.0.0.2", announcing("them", "theirs", "Renamed"), start + 1s);
  const std::vector<Neighbour> listed = neighbours.list(start + 4s);
  ASSERT_THAT(listed, SizeIs(1));
  EXPECT_EQ(listed[0].address, "10.0.0.2");
  EXPECT_EQ(listed[0].room.name, "Renamed");
  EXPECT_THAT(neighbours.list(start + 5s), IsEmpty());
}

TEST(Neighbours, AreBoundedAndOneAddressCannotCrowdOutTheOthers) {
  Neighbours neighbours("us");
  for (int room = 0; room < 100; ++room)
    neighbours.hear("10.0.0.2", announcing("a", std::to_string(room)), {});
  EXPECT_THAT(neighbours.list({}), SizeIs(Neighbours::mostFromOneAddress));
  for (int host = 0; host < 100; ++host)
    neighbours.hear("10.0.1." + std::to_string(host), announcing(std::to_string(host), "room"), {});
  EXPECT_THAT(neighbours.list({}), SizeIs(Neighbours::most));
}

TEST(Neighbours, TextIsMadePrintableAndNonsenseIgnored) {
  const auto heard = decodeAnnouncement(announcing("a", "b", "x\u009by" + std::string(200, 'z')));
  EXPECT_THAT(heard.value().room.value().name, testing::StartsWith("x\ufffdy"));
  EXPECT_EQ(countCharacters(heard->room->name), mostRoomNameCharacters);
  for (const std::string& datagram : {announcing("a", "../b?c"), announcing("a", "b", std::string(2000, 'z')),
                                      std::string(1000, '['), std::string("\xff\xfe"), std::string("{}")})
    EXPECT_FALSE(decodeAnnouncement(datagram)) << datagram;
}

}  // namespace
}  // namespace recre::gouter
