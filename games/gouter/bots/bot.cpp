#include "games/gouter/bots/bot.hpp"

#include <algorithm>
#include <array>

#include "engine/core/step_clock.hpp"
#include "games/gouter/bots/mind.hpp"

namespace recre::gouter {
namespace {

constexpr size_t rememberedSteps = 64;  // No reaction is slower.
constexpr int searchEffortPerStep = 10000;

}  // namespace

// One route is searched at a time, for a slice of each step, whatever the number of bots.
struct Bots::Minds {
  const Content& content;
  const BotTuning& skill;
  std::vector<bots::Mind> bySeat{};
  std::vector<bots::Gait> gaits{};  // By character.

  std::vector<Snapshot> memory = std::vector<Snapshot>(rememberedSteps);  // A ring.
  size_t stepsSeen = 0;

  bots::NavGrid grid{};
  bool isGridFresh = false;
  bots::RouteFinder finder{};
  Seat seeker = nobody;
  std::vector<std::pair<Seat, bots::Quest>> queue{};

  void beginStep(const Terrain& terrain, const Snapshot& scene);
  void search();
  [[nodiscard]] bool isWaiting(Seat seat) const;
  [[nodiscard]] const Snapshot& recall(size_t stepsAgo) const {
    return memory[(stepsSeen - 1 - std::min({stepsAgo, stepsSeen - 1, rememberedSteps - 1})) %
                  rememberedSteps];
  }
};

void Bots::Minds::beginStep(const Terrain& terrain, const Snapshot& scene) {
  memory[stepsSeen++ % rememberedSteps] = scene;
  isGridFresh = grid.refresh(terrain, content.materials);
  if (isGridFresh) search();
}

void Bots::Minds::search() {
  if (seeker == nobody) {
    if (queue.empty()) return;
    seeker = queue.front().first;
    finder.begin(grid, std::move(queue.front().second));
    queue.erase(queue.begin());
  }
  std::optional<bots::Route> route = finder.advance(grid, searchEffortPerStep);
  if (!route) return;
  bySeat[seeker].receive(std::move(*route));
  seeker = nobody;
}

bool Bots::Minds::isWaiting(Seat seat) const {
  return seeker == seat ||
         std::any_of(queue.begin(), queue.end(), [seat](const auto& entry) { return entry.first == seat; });
}

Bots::Bots(const Content& content, uint32_t seed, BotLevel level)
    : minds_(std::make_unique<Minds>(Minds{content, content.tuning->skillOf(level)})) {
  for (Seat seat = 0; seat < seatCount; ++seat)
    minds_->bySeat.emplace_back(minds_->skill, Random(seed, seat + 1));
  for (size_t character = 0; character < characterIds.size(); ++character)
    minds_->gaits.push_back(bots::gaitOf(content, static_cast<Character>(character)));
}

Bots::~Bots() = default;

Input Bots::play(Seat seat, const Terrain& terrain, const Snapshot& scene) {
  Minds& minds = *minds_;
  if (minds.stepsSeen == 0 || minds.recall(0).step != scene.step) minds.beginStep(terrain, scene);
  const auto self = std::find_if(scene.fighters.begin(), scene.fighters.end(),
                                 [seat](const Fighter& fighter) { return fighter.seat == seat; });
  if (self == scene.fighters.end() || minds.grid.count() == 0) return {};

  bots::Mind& mind = minds.bySeat[seat];
  bots::Situation now{.content = minds.content,
                      .tuning = *minds.content.tuning,
                      .skill = minds.skill,
                      .terrain = terrain,
                      .grid = minds.grid,
                      .scene = scene,
                      .self = *self,
                      .seen = minds.recall(mind.reactionSteps()),
                      .lagSeconds = static_cast<double>(mind.reactionSteps()) / stepsPerSecond};
  now.takeIn();
  const Input input = mind.play(now);
  if (!minds.isGridFresh || minds.isWaiting(seat)) return input;
  if (std::optional<bots::Quest> quest = mind.ask(now)) {
    quest->gait = &minds.gaits[static_cast<size_t>(self->character)];
    minds.queue.emplace_back(seat, std::move(*quest));
  }
  return input;
}

}  // namespace recre::gouter
