#include "games/gouter/bots/bot.hpp"

#include <array>
#include <cmath>

#include "engine/core/random.hpp"

namespace recre::gouter {

struct Bots::Minds {
  Random random;
  std::array<double, seatCount> strollX{};
};

Bots::Bots(const Content& /*content*/, uint32_t seed)
    : minds_(std::make_unique<Minds>(Minds{Random(seed)})) {}
Bots::~Bots() = default;

Input Bots::play(Seat seat, const Terrain& terrain, const Snapshot& scene) {
  Input input;
  for (const Fighter& self : scene.fighters) {
    if (self.seat != seat || self.presence != Presence::Playing) continue;
    double& strollX = minds_->strollX[seat];
    if (strollX == 0 || minds_->random.chance(0.005))
      strollX = minds_->random.between(0.3, 0.7) * terrain.width();
    Vec2 goal{strollX, self.position.y};
    for (const Thing& thing : scene.things)
      if (thing.kind == ThingKind::Cherry && thing.seat != seat) goal = thing.position;

    const Vec2 way = goal - self.position;
    input.aim = std::atan2(way.y, way.x);
    if (std::abs(way.x) > 12) input.hold(way.x < 0 ? Key::Left : Key::Right);
    const bool isBlocked = std::abs(way.x) > 12 && std::abs(self.velocity.x) < 30;
    if ((isBlocked || way.y < -60) && (scene.step + seat * 7) % 45 < 25) input.hold(Key::Jump);
    if (isBlocked || isWithin(goal, self.position, 70)) input.hold(Key::Attack);
  }
  return input;
}

}  // namespace recre::gouter
