#include "games/gouter/tests/sim/table.hpp"

#include "engine/platform/files.hpp"
#include "engine/tests/support/problems.hpp"
#include "games/gouter/formats/content.hpp"

namespace recre::gouter {

const Content& shippedContent() {
  static const Content content = valueOf(loadContent(platform::openFolder("games/gouter/data")));
  return content;
}

Table::Table() : tuning(*shippedContent().tuning), content_(shippedContent()) {
  map.terrain = Terrain(1280, 704);
  paint({160, floorY, 960, plateY - floorY}, material::sponge);
  paint({160, plateY, 960, 20}, material::plate);
  map.cherrySpawn = {1000, 300};
  map.custard = {.startY = 660, .speed = 0, .finalRushSpeed = 0};
  map.items.minSeconds = map.items.maxSeconds = 1000;
  tuning.chat.lickEvery = {500, 500};
}

void Table::seat(Character character, double x, double feetY) {
  characters_.push_back(character);
  map.spawns.emplace_back(x, feetY - content_.sheet(character).radius - 0.1);
}

void Table::serveCherryAt(double x, double groundY) {
  options.isWarmUp = false;
  map.cherrySpawn = {x, groundY - tuning.cherry.radius - 1};
}

void Table::dropOnly(double ItemDrops::*item) {
  options.isWarmUp = false;
  map.items = {.minSeconds = 6, .maxSeconds = 6, .candle = 0, .smarties = 0, .whisk = 0};
  map.items.*item = 1;
}

void Table::fetch(ThingKind kind) {
  playUntil([&] { return thing(kind) != nullptr; }, 7);
  playUntil(
      [&] {
        const Thing* item = thing(kind);
        if (item != nullptr) hold(0, {item->position.x < fighter().position.x ? Key::Left : Key::Right});
        return item == nullptr;
      },
      5);
  hold(0, {});
}

World& Table::world() {
  if (world_) return *world_;
  content_.tuning = std::make_shared<const Tuning>(tuning);
  world_ = std::make_unique<World>(content_, map, options);
  for (size_t seat = 0; seat < characters_.size(); ++seat)
    world_->enter(static_cast<Seat>(seat), characters_[seat]);
  StepNews landing;
  world_->step({}, landing);
  events = landing.events;
  edits = landing.edits;
  return *world_;
}

void Table::hold(Seat seat, std::initializer_list<Key> keys, double aim) {
  inputs_[seat] = {.aim = aim};
  for (const Key key : keys) inputs_[seat].hold(key);
}

void Table::tap(Seat seat, Key key, double aim) {
  hold(seat, {key}, aim);
  step();
  hold(seat, {}, aim);
}

void Table::step() {
  StepNews news;
  world().step(inputs_, news);
  events.insert(events.end(), news.events.begin(), news.events.end());
  for (Edit& edit : news.edits) edits.push_back(std::move(edit));
}

void Table::play(double seconds) {
  for (long steps = std::lround(seconds * 60); steps > 0; --steps) step();
}

bool Table::playUntil(const std::function<bool()>& isDone, double seconds) {
  for (long steps = std::lround(seconds * 60); steps > 0 && !isDone(); --steps) step();
  return isDone();
}

bool Table::playUntil(EventKind kind, double seconds) {
  const int before = count(kind);
  return playUntil([&] { return count(kind) > before; }, seconds);
}

const Fighter& Table::fighter(Seat seat) { return world().snapshot().fighters.at(seat); }

const Thing* Table::thing(ThingKind kind) {
  for (const Thing& found : world().snapshot().things) {
    if (found.kind == kind) return &found;
  }
  return nullptr;
}

int Table::count(EventKind kind) const {
  int total = 0;
  for (const Event& event : events) total += event.kind == kind ? 1 : 0;
  return total;
}

Event Table::last(EventKind kind) const {
  const auto found =
      std::find_if(events.rbegin(), events.rend(), [&](const Event& event) { return event.kind == kind; });
  if (found != events.rend()) return *found;
  ADD_FAILURE() << "No event " << eventIds[static_cast<size_t>(kind)];
  return {};
}

int Table::pixelsOf(MaterialId material) {
  const auto pixels = world().terrain().pixels();
  const MaterialId* pixel = pixels.data();
  int total = 0;
  for (const MaterialId* end = pixel + pixels.size(); pixel != end; ++pixel)
    total += *pixel == material ? 1 : 0;
  return total;
}

bool isInsideCake(const Terrain& terrain, const Fighter& fighter) {
  for (int index = 0; index < 24; ++index) {
    const Vec2 offset = headingOf(index * fullTurn / 24) * (fighter.radius - 2) * (index % 3 == 0 ? 0.5 : 1);
    if (materialAt(terrain, fighter.position + offset) != material::empty) return true;
  }
  return materialAt(terrain, fighter.position) != material::empty;
}

}  // namespace recre::gouter
