#include "games/gouter/service/balance/bot_round.hpp"

#include <algorithm>

#include "engine/core/random.hpp"
#include "engine/core/step_clock.hpp"
#include "games/gouter/bots/bot.hpp"

namespace recre::gouter {
namespace {

class Recorder {
 public:
  explicit Recorder(uint32_t seed) : seed_(seed) {}

  void watch(const World& world, const StepNews& news) {
    for (const Event& event : news.events) count(event);
    for (const Edit& edit : news.edits) {
      const auto* detach = std::get_if<Detach>(&edit);
      if (detach != nullptr && detach->block != noBlock) ++record_.blocks;
    }
    for (const Fighter& fighter : world.snapshot().fighters) {
      follow(world.snapshot(), fighter);
      record_.seats[fighter.seat].tally = world.tallies()[fighter.seat];
    }
  }

  [[nodiscard]] const RoundRecord& record() const { return record_; }

 private:
  struct Stay {
    Vec2 place{};
    uint32_t sinceStep = 0;
  };

  void count(const Event& event) {
    if (event.kind == EventKind::Attack) ++record_.seats[event.seat].attacks;
    if (event.kind == EventKind::Special) ++record_.seats[event.seat].specials;
    if (event.kind != EventKind::CherryTaken) return;
    if (lastHolder_ != nobody && lastHolder_ != event.seat) ++record_.handovers;
    lastHolder_ = event.seat;
  }

  void follow(const Snapshot& scene, const Fighter& fighter) {
    const bool isAtCherry =
        std::any_of(scene.things.begin(), scene.things.end(), [&fighter](const Thing& thing) {
          return thing.kind == ThingKind::Cherry && isWithin(thing.position, fighter.position, contestReach);
        });
    Stay& stay = stays_[fighter.seat];
    if (isAtCherry || fighter.presence != Presence::Playing ||
        !isWithin(fighter.position, stay.place, stuckReach))
      stay = {fighter.position, scene.step};
    const double seconds = (scene.step - stay.sinceStep) / double{stepsPerSecond};
    if (seconds > record_.longestStall.seconds)
      record_.longestStall = {seconds, seed_, scene.step / double{stepsPerSecond}, fighter.character,
                              stay.place};
  }

  uint32_t seed_;
  RoundRecord record_;
  Seat lastHolder_ = nobody;
  std::array<Stay, seatCount> stays_{};
};

}  // namespace

Lineup drawLineup(uint32_t seed, int players, double seconds) {
  std::vector<Character> left(characterIds.size());
  for (size_t index = 0; index < left.size(); ++index) left[index] = static_cast<Character>(index);
  Random random(seed);
  Lineup lineup{.options = {.seed = seed, .seconds = seconds}};
  for (Seat seat = 0; seat < players; ++seat) {
    const auto drawn = left.begin() + random.below(static_cast<int>(left.size()));
    lineup.characters.push_back(*drawn);
    left.erase(drawn);
  }
  return lineup;
}

void playBotRound(const Content& content, const Map& map, const Lineup& lineup,
                  const std::function<void(const World&, const StepNews&)>& watch) {
  World world(content, map, lineup.options);
  Bots bots(content, lineup.options.seed);
  const auto players = static_cast<Seat>(lineup.characters.size());
  for (Seat seat = 0; seat < players; ++seat) world.enter(seat, lineup.characters[seat]);
  while (!world.isOver() && world.snapshot().step < lineup.options.seconds * stepsPerSecond) {
    Inputs inputs{};
    for (Seat seat = 0; seat < players; ++seat)
      inputs[seat] = bots.play(seat, world.terrain(), world.snapshot());
    StepNews news;
    world.step(inputs, news);
    watch(world, news);
  }
}

RoundRecord recordBotRound(const Content& content, const Map& map, const Lineup& lineup) {
  Recorder recorder(lineup.options.seed);
  playBotRound(content, map, lineup,
               [&recorder](const World& world, const StepNews& news) { recorder.watch(world, news); });
  return recorder.record();
}

}  // namespace recre::gouter
