#include "games/gouter/view/show/shouts.hpp"

#include <algorithm>
#include <cmath>

#include "games/gouter/view/cast/cast.hpp"
#include "games/gouter/view/show/motion.hpp"

namespace recre::gouter {
namespace {

constexpr double wordEntrySeconds = 0.14;
constexpr double wordExitSeconds = 0.14;
constexpr double wordRiseSpeed = 42;
constexpr double linesInView = 21;  // Words shrink, by up to a quarter, for so many lines to fit the screen.
constexpr double earshot = 300;
constexpr int maxNeighbours = 2;  // Within earshot, and about as large or larger.
constexpr Vec2 letterRoom{19, 30};

double halfWidthOf(const Text& text) {
  return letterRoom.x * static_cast<double>(std::max(countCharacters(text.fr), countCharacters(text.en))) / 2;
}

// Beside the event or above it, wherever the word meets fewest fighters. `half` is half its size, and the
// sign of its x says which side to try first.
Vec2 clearestPlace(Vec2 event, Vec2 half, const Snapshot& scene) {
  constexpr Vec2 figure{30, 62};  // Half a fighter, with its badge and its name.
  const double aside = half.x + std::copysign(figure.x, half.x);
  Vec2 clearest = event;
  size_t fewest = scene.fighters.size() + 1;
  for (const Vec2 offset :
       {Vec2{aside, -40}, Vec2{-aside, -40}, Vec2{aside / 2, -120}, Vec2{-aside / 2, -120}, Vec2{0, 70}}) {
    const Vec2 place{event.x + offset.x, std::min(event.y + offset.y, scene.custardY - 2 * half.y)};
    const size_t met =
        std::count_if(scene.fighters.begin(), scene.fighters.end(), [&](const Fighter& fighter) {
          const Vec2 gap = fighter.position - Vec2{0, 26} - place;
          return std::abs(gap.x) < std::abs(half.x) + figure.x - 4 && std::abs(gap.y) < half.y + figure.y;
        });
    if (met >= fewest) continue;
    fewest = met;
    clearest = place;
  }
  return clearest;
}

}  // namespace

bool Shouts::overlap(const Word& first, const Word& second) {
  const Vec2 gap = first.place - second.place;
  return std::abs(gap.x) < halfWidthOf(*first.text) * first.size + halfWidthOf(*second.text) * second.size &&
         std::abs(gap.y) < letterRoom.y * (first.size + second.size) * 0.7;
}

void Shouts::add(const Shout& shout, const Event& event, const Snapshot& scene) {
  if (shout.texts.empty() || !random_.chance(shout.chance)) return;
  Word word{.text = &shout.texts[random_.below(static_cast<int>(shout.texts.size()))],
            .color = shout.color,
            .size = shout.size * (0.74 + 0.3 * event.strength),
            .secondsLeft = 0.3 + 0.42 * shout.size};
  if (word.color.a == 0) word.color = event.seat == nobody ? rgb(0xffffff) : seatColor(event.seat);
  const double side = random_.chance(0.5) ? 1 : -1;
  word.place = clearestPlace(
      event.place, {side * halfWidthOf(*word.text) * word.size, letterRoom.y * word.size / 2}, scene);
  word.tilt = side * random_.between(0.05, 0.22);

  int neighbours = 0;
  for (const Word& other : words_) {
    if (other.secondsLeft <= wordExitSeconds || other.size < 0.85 * word.size) continue;
    if (overlap(word, other)) return;
    neighbours += isWithin(other.place, word.place, earshot) ? 1 : 0;
  }
  if (neighbours >= maxNeighbours) return;
  for (Word& other : words_) {
    if (overlap(word, other)) other.secondsLeft = std::min(other.secondsLeft, wordExitSeconds);
  }
  words_.push_back(word);
}

void Shouts::advance(double seconds) {
  for (Word& word : words_) {
    word.age += seconds;
    word.secondsLeft -= seconds;
    word.place.y -= wordRiseSpeed * seconds;
  }
  std::erase_if(words_, [](const Word& word) { return word.secondsLeft <= 0; });
}

void Shouts::stamp(const Viewport& viewport, const Screen& screen, StickerBook& book, Stamps& stamps) const {
  // They stay legible from afar, and leave room on a small screen.
  const double zoom = viewport.camera.zoom;
  const double fitting = std::min(viewport.size.x, viewport.size.y) / zoom / linesInView / letterRoom.y;
  const double boost = std::max(0.75, std::min(std::clamp(0.6 * screen.density / zoom, 1.0, 1.3), fitting));
  for (const Word& word : words_) {
    // It is whole on screen for as long as what it tells of is, then slides off.
    const double halfWidth = halfWidthOf(*word.text) * word.size * boost;
    const double room = std::max(0.0, viewport.size.x / viewport.camera.zoom / 2 - halfWidth);
    const double aside = word.place.x - viewport.camera.centre.x;
    const double nudge = std::clamp(std::clamp(aside, -room, room) - aside, -2 * halfWidth, 2 * halfWidth);
    const Vec2 place = word.place + Vec2{nudge, 0};
    if (!viewport.shows(place, halfWidth)) continue;
    const double size = word.size * boost * overshoot(0.1 + word.age / wordEntrySeconds) *
                        std::min(1.0, word.secondsLeft / wordExitSeconds);
    stamps.push_back({wordSticker(word.text->in(screen.language), book),
                      Placement{place}.turned(word.tilt).scaled(size), word.color});
  }
}

}  // namespace recre::gouter
