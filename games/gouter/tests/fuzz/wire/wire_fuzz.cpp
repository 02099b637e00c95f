// Messages to the host and to a guest, a page's commands, and the datagrams of discovery. No socket is
// opened.
#include <cmath>
#include <string>

#include <nlohmann/json.hpp>

#include "engine/core/step_clock.hpp"
#include "engine/tests/fuzz/kit/seeds.hpp"
#include "engine/tests/fuzz/kit/target.hpp"
#include "games/gouter/party/room.hpp"
#include "games/gouter/protocol/guest.hpp"
#include "games/gouter/service/host/neighbours.hpp"
#include "games/gouter/tests/fuzz/table.hpp"
#include "games/gouter/view/show/show.hpp"

namespace recre::gouter {
namespace {

using fuzz::expect;
using fuzz::Parts;
using fuzz::Trial;

const MapList& twoCakes() {
  static const MapList maps = [] {
    Map other = stripedCake();
    other.id = "other";
    return MapList{packMap(stripedCake()), packMap(other)};
  }();
  return maps;
}

// A room that others write to, and a guest who only listens: whatever they send, it must follow.
class WatchedRoom {
 public:
  static constexpr int mostTicks = 450;  // A whole match of one short round.

  void send(const std::string& message) {
    if (const auto greeting = readGreeting(message); std::holds_alternative<Greeting>(greeting)) {
      room_.admit(++speaker_, std::get<Greeting>(greeting));
    } else {
      room_.receive(speaker_, message);
    }
  }

  void tick(int count) {
    for (; count > 0 && ticks_ < mostTicks; --count, ++ticks_) {
      answerAsWatcher();
      room_.tick();
      for (const Letter& letter : room_.takeLetters()) {
        if (letter.to == watcherLink) watcher_.receive(*letter.bytes, ticks_ * stepSeconds);
      }
    }
    expect(watcher_.farewell() != "bad-message", "a guest can read all that the host sends");
    for (const Incident& incident : room_.takeIncidents())
      expect(incident.dismissal || incident.player != "watcher", "a guest's cake stays the host's");
  }

 private:
  static constexpr LinkId watcherLink = 1;

  // It comes after the first speaker, who could otherwise not start alone.
  void answerAsWatcher() {
    if (ticks_ == 0) {
      room_.admit(watcherLink, std::get<Greeting>(readGreeting(watcher_.takeOutbox().at(0))));
      watcher_.ask(request::Ready{});
    }
    for (const std::string& message : watcher_.takeOutbox()) room_.receive(watcherLink, message);
  }

  Room room_{
      shippedContent(),
      twoCakes(),
      {.name = "Room", .ownerKey = "key", .settings = {.rounds = 1, .roundSeconds = 1, .pauseSeconds = 1}}};
  Guest watcher_{shippedContent(), {.token = "a token that no seed has", .name = "watcher"}};
  LinkId speaker_ = watcherLink + 1;
  int ticks_ = 0;
};

// A greeting is a new connection, and an empty message a second's wait.
void useRequests(Trial& trial) {
  WatchedRoom room;
  for (const std::string& message : trial.parts()) {
    if (const auto request = decodeRequest(message)) {
      const std::string written = encodeRequest(*request);
      const auto again = decodeRequest(written);
      expect(again && encodeRequest(*again) == written, "a request reads back alike");
    } else {
      trial.accepts(message.empty());
    }
    if (!message.empty()) room.send(message);
    room.tick(message.empty() ? stepsPerSecond : 1);
  }
}

std::vector<Parts> requestSeeds() {
  const std::string owner = encodeRequest(Greeting{.token = "one", .name = "Zoé", .ownerKey = "key"});
  const std::string ready = encodeRequest(request::Ready{});
  const request::Adjust adjust = {2, 1, 1, 4, Rotation::Some, std::vector<std::string>{"other"}};
  const std::vector<Request> requests = {request::Press{0, {.keys = 0x62, .aim = 1}},
                                         request::Proof{1, 0, "0123456789abcdef"},
                                         request::Become{0, Character::Chat},
                                         request::Rename{" Léo "},
                                         request::Join{Character::Gege},
                                         request::Leave{1},
                                         adjust,
                                         request::Remove{2},
                                         request::Choose{"other", Character::Bebe},
                                         request::Rematch{true},
                                         Greeting{.token = "two", .name = "Max"}};
  std::vector<Parts> seeds;
  seeds.reserve(requests.size() + 3);
  for (const Request& request : requests) seeds.push_back({owner, encodeRequest(request)});
  seeds.push_back({owner, encodeRequest(adjust), ready, "", "", "", "", encodeRequest(requests[8]), ""});
  seeds.push_back(
      {owner, ready, "", "", "", encodeRequest(request::Hold{}), encodeRequest(request::Hold{false})});
  seeds.push_back({owner, ready, "", "", "", encodeRequest(requests[0]), "", "", encodeRequest(requests[9])});
  return seeds;
}

// What newcomers are told of a brawl between bots, less most of its frames.
std::vector<Parts> noticeSeeds() {
  const Settings settings = {.rounds = 1, .roundSeconds = 6, .players = seatCount};
  Room room(shippedContent(), twoCakes(), {.name = "Room", .settings = settings, .isExhibition = true});
  std::vector<Parts> seeds;
  for (LinkId link = 1; link <= 20; ++link) {
    Parts& told = seeds.emplace_back();
    room.admit(link, {.token = "same", .name = "Zoé"});
    for (int tick = 0; tick < 30; ++tick) {
      room.tick();
      for (const Letter& letter : room.takeLetters()) {
        const bool isKept = letter.kind == Letter::Kind::Needed || tick % 14 == 1;
        if (letter.to == link && isKept) told.push_back(*letter.bytes);
      }
    }
  }
  seeds.push_back({encodeFarewell(Dismissal::RoomFull)});
  return seeds;
}

void useNotices(Trial& trial) {
  Guest guest(shippedContent(), {});
  double now = 0;
  for (const std::string& message : trial.parts()) guest.receive(message, now += stepSeconds);
  trial.accepts(guest.farewell() != "bad-message");
  toText(toJson(guest.room()));
  Show show(shippedContent(), shippedEffects());
  for (const double later : {0.0, 0.5}) {
    const Sight* sight = guest.look(now + later);
    if (sight == nullptr) return;
    for (const Fighter& fighter : sight->scene.fighters)
      expect(std::isfinite(fighter.position.x + fighter.position.y), "a fighter is somewhere");
    // Softening the cake's outline takes longer than all the rest.
    if (trial.random().chance(0.15)) show.advance(*sight, {}, 0.1);
  }
}

void useCommand(Trial& trial) {
  const auto shallow = [](int depth, Json::parse_event_t /*event*/, Json& /*value*/) { return depth < 32; };
  const auto request = requestOf(Json::parse(trial.part(), shallow, false));
  if (trial.accepts(request.has_value()))
    expect(decodeRequest(encodeRequest(*request)).has_value(), "the host can read what a page asks");
}

std::vector<Parts> datagramSeeds() {
  const Listing room = {.id = "ab12", .name = "Goûter", .map = "crepes", .mapName = {"Crêpes", "Pancakes"}};
  return {{encodeAnnouncement({.host = "one", .port = 47100, .room = room}),
           encodeAnnouncement({.host = "two", .port = 47100})}};
}

void useDatagrams(Trial& trial) {
  Neighbours neighbours("own");
  for (const std::string& datagram : trial.parts()) {
    trial.accepts(decodeAnnouncement(datagram).has_value());
    neighbours.hear("sender", datagram, {});
  }
  for (const Neighbour& neighbour : neighbours.list({})) {
    const std::string& name = neighbour.room.name;
    expect(printable(name, mostRoomNameCharacters) == name, "a room's name is short and printable");
  }
}

std::vector<fuzz::Reader> wireReaders() {
  const auto commands = fuzz::seedTexts(
      {R"({"do":"ready","local":1,"ready":false})", R"({"do":"character","character":"le-chat"})",
       R"({"do":"name","name":" Zoé "})", R"({"do":"join"})", R"({"do":"leave","local":2})",
       R"({"do":"settings","rounds":2,"roundSeconds":60,"pauseSeconds":5,"players":4,"rotation":"some","maps":["a"]})",
       R"({"do":"remove","member":3})", R"({"do":"choose","map":"a"})", R"({"do":"rematch","warmUp":true})",
       R"({"do":"hold","held":true})"});
  return {{"requests", requestSeeds, useRequests, fuzz::Layout::Packed},
          {"notices", noticeSeeds, useNotices, fuzz::Layout::Packed},
          fuzz::briefly({"command", commands, useCommand}),
          fuzz::briefly({"datagrams", datagramSeeds, useDatagrams, fuzz::Layout::Sequence})};
}

}  // namespace
}  // namespace recre::gouter

std::vector<recre::fuzz::Reader> recre::fuzz::targetReaders() { return gouter::wireReaders(); }
