#include "games/gouter/tests/party/party.hpp"

#include <algorithm>

#include <gtest/gtest.h>

#include "engine/core/step_clock.hpp"
#include "engine/platform/files.hpp"
#include "games/gouter/formats/content.hpp"

namespace recre::gouter {
namespace {

const Content& partyContent() {
  static const Content content = loadContent(platform::openFolder("games/gouter/data")).value.value();
  return content;
}

MapList fiveCakes() {
  static const MapList maps = {smallCake("a"), smallCake("b"), smallCake("c"), smallCake("d"),
                               smallCake("e")};
  return maps;
}

}  // namespace

SharedMap smallCake(const std::string& id) {
  Map map = {.id = id,
             .name = {id, id},
             .terrain = Terrain(512, 256),
             .spawns = {{100, 100}},
             .cherrySpawn = {100, 100},
             .custard = {250, 0, 0}};
  map.terrain.paint({0, 130, 512, 70}, material::sponge);
  map.terrain.paint({0, 200, 512, 20}, material::plate);
  for (int seat = 1; seat < seatCount; ++seat) map.spawns.emplace_back(100 + 50 * seat, 100);
  return packMap(std::move(map));
}

Party::Party(const Settings& settings, const std::string& ownerKey)
    : room(partyContent(), fiveCakes(), {.name = "Test", .ownerKey = ownerKey, .settings = settings}) {}

Guest& Party::arrive(const std::string& name, const std::string& ownerKey) {
  const Greeting greeting = {.token = name, .name = name, .ownerKey = ownerKey};
  Guest& newcomer = *(visits_[name] = {++lastLink_, std::make_unique<Guest>(partyContent(), greeting)}).guest;
  room.admit(lastLink_, std::get<Greeting>(readGreeting(newcomer.takeOutbox().at(0))));
  tick();
  return newcomer;
}

void Party::vanish(const std::string& name) {
  room.disconnect(linkOf(name));
  visits_.erase(name);
  tick();
}

void Party::ask(const std::string& name, const Request& request) {
  guest(name).ask(request);
  tick(7);  // The room's state goes out every sixth.
}

void Party::start() {
  for (auto& [name, visit] : visits_) {
    for (int local = 0; local < std::ssize(visit.guest->own()); ++local)
      visit.guest->ask(request::Ready{local});
  }
  playUntil(Phase::Round);
}

void Party::tick(int count) {
  for (; count > 0; --count) {
    for (auto& [name, visit] : visits_) {
      for (const std::string& message : visit.guest->takeOutbox()) room.receive(visit.link, message);
    }
    room.tick();
    ++ticks_;
    for (const Letter& letter : room.takeLetters()) {
      if (isLost(letter)) continue;
      for (auto& [name, visit] : visits_) {
        if (visit.link == letter.to) visit.guest->receive(*letter.bytes, ticks_ * stepSeconds);
      }
    }
  }
}

void Party::play(int seconds) { tick(seconds * stepsPerSecond); }

void Party::playUntil(Phase phase) {
  for (int count = 0; count < 30 * stepsPerSecond && room.match().phase() != phase; ++count) tick();
  ASSERT_EQ(room.match().phase(), phase);
}

const Sight& Party::sight(const std::string& name) {
  const Sight* seen = guest(name).look(ticks_ * stepSeconds);
  if (!seen) throw std::logic_error(name + " has no cake");
  return *seen;
}

Member Party::member(const std::string& name, int local) {
  const Guest& asked = guest(name);
  for (const Member& member : asked.room().members) {
    if (local < std::ssize(asked.own()) && member.id == asked.own()[local]) return member;
  }
  throw std::logic_error(name + " is no member");
}

int Party::bots() const {
  const std::vector<Member> members = state().members;
  return static_cast<int>(std::count_if(members.begin(), members.end(), std::mem_fn(&Member::isBot)));
}

}  // namespace recre::gouter
