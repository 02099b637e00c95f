// What it costs to paint the cast, and to pose it.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <vector>

#include "games/gouter/view/cast/cast.hpp"

namespace recre::gouter {
namespace {

template <typename Work>
double millisecondsFor(const Work& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

void report(const char* measure, std::vector<double> times, double atMost) {
  std::sort(times.begin(), times.end());
  std::printf("{\"measure\": \"%s, p95\", \"value\": %.3f, \"unit\": \"ms\", \"atMost\": %g}\n", measure,
              times[times.size() * 95 / 100], atMost);
}

void measureCast() {
  StickerBook book;
  std::vector<double> steps;
  for (bool hasMore = true; hasMore;)
    steps.push_back(millisecondsFor([&] { hasMore = paintAhead(static_cast<int>(steps.size()), book); }));
  report("A step of painting the cast ahead", steps, 2);

  std::vector<double> frames(600);
  Stamps stamps;
  for (size_t frame = 0; frame < frames.size(); ++frame) {
    stamps.clear();
    frames[frame] = millisecondsFor([&] {
      for (Seat seat = 0; seat < seatCount; ++seat) {
        const Fighter fighter{.seat = seat, .character = static_cast<Character>(seat), .velocity = {260, 0}};
        stampFighter(fighter, {.seconds = frame / 60.0}, book, stamps);
      }
    });
  }
  report("Posing eight characters", frames, 0.2);

  std::vector<double> portraits(characterIds.size());
  for (size_t rank = 0; rank < portraits.size(); ++rank)
    portraits[rank] = millisecondsFor([&] { portraitOf(static_cast<Character>(rank), Mood::Calm, 256); });
  report("A portrait of 256 px", portraits, 16);
}

}  // namespace
}  // namespace recre::gouter

int main() { recre::gouter::measureCast(); }
