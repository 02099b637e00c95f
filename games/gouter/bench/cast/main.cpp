// What it costs to paint the cast, and to pose it.
#include <vector>

#include "engine/bench/measure.hpp"
#include "games/gouter/view/cast/cast.hpp"

namespace recre::gouter {
namespace {

void measureCast() {
  StickerBook book;
  std::vector<double> steps;
  for (bool hasMore = true; hasMore;)
    steps.push_back(cpuMillisecondsOf([&] { hasMore = paintAhead(static_cast<int>(steps.size()), book); }));
  printMeasure("A step of painting the cast ahead, p95", percentileOf(steps, 95), "ms", {.atMost = 2});

  std::vector<double> frames(600);
  Stamps stamps;
  for (size_t frame = 0; frame < frames.size(); ++frame) {
    stamps.clear();
    frames[frame] = cpuMillisecondsOf([&] {
      for (Seat seat = 0; seat < seatCount; ++seat) {
        const Fighter fighter{.seat = seat, .character = static_cast<Character>(seat), .velocity = {260, 0}};
        stampFighter(fighter, {.seconds = frame / 60.0}, book, stamps);
      }
    });
  }
  printMeasure("Posing eight characters, p95", percentileOf(frames, 95), "ms", {.atMost = 0.2});

  std::vector<double> portraits(characterIds.size());
  for (size_t rank = 0; rank < portraits.size(); ++rank)
    portraits[rank] = cpuMillisecondsOf([&] { portraitOf(static_cast<Character>(rank), Mood::Calm, 256); });
  printMeasure("A portrait of 256 px, p95", percentileOf(portraits, 95), "ms", {.atMost = 16});
}

}  // namespace
}  // namespace recre::gouter

int main() { recre::gouter::measureCast(); }
