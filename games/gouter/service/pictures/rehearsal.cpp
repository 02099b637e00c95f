#include "games/gouter/service/pictures/rehearsal.hpp"

#include <utility>

#include "engine/core/step_clock.hpp"

namespace recre::gouter {
namespace {

Character characterAt(Seat seat, const ShotOptions& options) {
  return static_cast<Character>((static_cast<size_t>(options.first) + seat) % characterIds.size());
}

}  // namespace

Rehearsal::Rehearsal(const Content& content, const Map& map, const ShotOptions& options)
    : materials_(&content.materials),
      world_(content, map, {.seed = options.seed, .seconds = static_cast<double>(options.roundSeconds)}),
      bots_(content, options.seed) {
  for (Seat seat = 0; seat < options.players; ++seat) world_.enter(seat, characterAt(seat, options));
  sight_ = {.terrain = world_.terrain(), .untouched = map.terrain, .scene = world_.snapshot()};
  if (options.follow > 0) sight_.own = {options.follow - 1};
}

void Rehearsal::step() {
  sight_.news.clear();
  if (isOver()) return;
  Inputs inputs{};
  for (const Fighter& fighter : sight_.scene.fighters)
    inputs[fighter.seat] = bots_.play(fighter.seat, world_.terrain(), sight_.scene);
  StepNews news;
  world_.step(inputs, news);
  for (const Edit& edit : news.edits) apply(sight_.terrain, *materials_, edit);
  if (!news.edits.empty() || sight_.blocks.size() != world_.blocks().size()) sight_.blocks = world_.blocks();
  sight_.scene = world_.snapshot();
  sight_.news = std::move(news.events);
}

std::optional<Cue> findCue(const Content& content, const Map& map, const ShotOptions& options) {
  Rehearsal rehearsal(content, map, options);
  for (int step = 1; !rehearsal.isOver(); ++step) {
    rehearsal.step();
    if (step * stepSeconds < options.atSeconds) continue;
    for (const Event& event : rehearsal.sight().news) {
      const bool isTheirs =
          !options.by || (event.seat != nobody && characterAt(event.seat, options) == options.by);
      if (event.kind == options.strip && event.radius >= options.minRadius && isTheirs)
        return Cue{step, event};
    }
  }
  return std::nullopt;
}

}  // namespace recre::gouter
