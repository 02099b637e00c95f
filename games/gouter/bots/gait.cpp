#include "games/gouter/bots/gait.hpp"

#include <algorithm>
#include <cmath>

#include "games/gouter/bots/nav_grid.hpp"
#include "games/gouter/rules/tuning.hpp"

namespace recre::gouter::bots {
namespace {

constexpr int longestFall = 48;  // In cells.
constexpr int anyWidth = 1000;
// A leap is planned with some speed to spare, since it may start from a standstill.
constexpr double trustedSpeed = 0.85;

struct LeapShape {
  Move move = Move::Jump;
  double height = 0;
  double riseSeconds = 0;
  double waitSeconds = 0;
  int widest = anyWidth;  // In cells.
  double extraSeconds = 0;
};

Leap leapOf(const LeapShape& shape, double speed, const MovementTuning& movement) {
  Leap leap{shape.move, static_cast<int>(shape.height / cellSide), shape.waitSeconds, shape.extraSeconds};
  for (int cell = 1; cell <= leap.rise + longestFall; ++cell) {
    const double risen = cell * cellSide / std::max(shape.height, 1.0);
    const double fallen = (cell - leap.rise) * cellSide;
    double seconds = shape.riseSeconds;
    if (cell > leap.rise) {
      seconds += std::sqrt(2 * fallen / (movement.gravity * movement.fallFactor));
    } else if (cell < leap.rise) {
      seconds *= shape.move == Move::Fly ? risen : 1 - std::sqrt(1 - risen);
    }
    const auto covered =
        static_cast<int>(std::max(seconds - shape.waitSeconds, 0.0) * speed * trustedSpeed / cellSide);
    leap.seconds.push_back(seconds);
    leap.sideways.push_back(std::min(covered, shape.widest));
  }
  return leap;
}

std::vector<LeapShape> leapShapesOf(const Content& content, Character character) {
  const Tuning& tuning = *content.tuning;
  const double height = content.sheet(character).jump - 4;
  const double rise = std::sqrt(2 * height / tuning.movement.gravity);
  std::vector<LeapShape> shapes = {
      {.move = Move::Drop, .widest = 0},
      {.move = Move::Drop, .extraSeconds = 0.05},
      {.height = height, .riseSeconds = rise, .extraSeconds = 0.3},
      {.height = height, .riseSeconds = rise, .widest = 5, .extraSeconds = 0.15},
      {.height = height, .riseSeconds = rise, .waitSeconds = rise / 2, .widest = 3, .extraSeconds = 0.15},
  };
  if (character == Character::Prout) {
    // He keeps one puff for a mishap.
    const ProutKit& kit = tuning.prout;
    const double flight = (kit.puffs - 1) * kit.puffSeconds;
    const double climb =
        height + (kit.puffs - 1) * kit.puffSpeed * kit.puffSpeed / (2 * tuning.movement.gravity) * 0.85;
    shapes.push_back({Move::Fly, climb, rise + flight, 0, anyWidth, 0.3});
    shapes.push_back({Move::Fly, climb, rise + flight, rise + flight * 0.6, 5, 0.1});
  }
  return shapes;
}

}  // namespace

Gait gaitOf(const Content& content, Character character) {
  const Tuning& tuning = *content.tuning;
  const CharacterSheet& sheet = content.sheet(character);
  const Bite& bite = character == Character::Castor ? tuning.castor.bite : tuning.fight.scratch;
  const double blowSeconds =
      character == Character::Castor ? sheet.attackReloadSeconds : tuning.fight.scratchSeconds;

  Gait gait{.speed = sheet.speed};
  for (size_t id = 0; id < content.materials.size(); ++id) {
    const Material& material = content.materials[id];
    const Bite& used = material.hardness <= bite.power ? bite : tuning.fight.chip;
    gait.walkSeconds[id] = cellSide / (sheet.speed * material.pace);
    gait.digSeconds[id] = cellSide * blowSeconds / std::max(used.depth + used.clearance, 1.0);
  }
  for (const LeapShape& shape : leapShapesOf(content, character))
    gait.leaps.push_back(leapOf(shape, sheet.speed, tuning.movement));
  return gait;
}

}  // namespace recre::gouter::bots
