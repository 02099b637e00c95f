// Crumbs, smoke, stars and the like, in flight.
#pragma once

#include <vector>

#include "engine/core/random.hpp"
#include "games/gouter/rules/sight.hpp"
#include "games/gouter/view/pen/stickers.hpp"
#include "games/gouter/view/show/effects.hpp"
#include "games/gouter/view/show/screen.hpp"

namespace recre::gouter {

inline constexpr size_t maxSpecks = 700;

class Specks {
 public:
  // `materials` must outlive them.
  explicit Specks(const Materials& materials) : materials_(&materials) {}

  // More, and faster, for a stronger event. Fewer where the air is already full of them.
  void throwBurst(const Burst& burst, const Event& event, const Terrain& terrain);
  // Takes the burst's count as a rate.
  void trickle(const Burst& burst, const Event& event, double seconds);

  void advance(const Sight& sight, double seconds);
  // Nearly all go behind the fighters, who must stay in sight. Liquids go in front of the custard.
  enum class Layer : uint8_t { Behind, InFront };
  void stamp(Layer layer, const Viewport& viewport, StickerBook& book, Stamps& stamps) const;

 private:
  struct Flying {
    Speck speck = Speck::Crumb;
    Color color;
    Vec2 place{};
    Vec2 velocity{};
    double angle = 0;
    double spin = 0;
    double size = 1;
    double age = 0;
    double seconds = 1;
    const Burst* burst = nullptr;
  };

  void throwOne(const Burst& burst, const Event& event);
  [[nodiscard]] double roomFor(const Burst& burst, Vec2 place) const;
  void raiseFromGround(const Burst& burst, const Event& event, const Terrain& terrain);
  Color colorFor(const Burst& burst, const Event& event);
  static void move(Flying& flying, const Sight& sight, double seconds);

  const Materials* materials_;
  std::vector<Flying> flying_;
  Random random_{1};
};

}  // namespace recre::gouter
