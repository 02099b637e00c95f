#include "games/duel/view/show/staging/sketch.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "engine/core/noise.hpp"
#include "engine/core/shares.hpp"

namespace recre::duel::theatre {
namespace {

constexpr float fullTurn = 2 * std::numbers::pi_v<float>;
constexpr float fullestFlash = 0.7F;  // More would wipe a figure's outline, and leave a ghost.
constexpr float lowestMote = 0.04F;

float signedUnit(Random& random) { return static_cast<float>(random.between(-1, 1)); }

glm::vec3 inCube(Random& random) {
  const float x = signedUnit(random);
  const float y = signedUnit(random);
  return {x, y, signedUnit(random)};
}

// Turns +Z towards `direction`.
gfx::Placing pointing(glm::vec3 at, glm::vec3 direction, glm::vec3 size) {
  return {.at = at,
          .size = size,
          .yaw = std::atan2(direction.x, direction.z),
          .pitch = -std::atan2(direction.y, std::hypot(direction.x, direction.z))};
}

gfx::Placing turnAt(const Motion& motion, float share, float scale) {
  const float size = motion.size.at(share) * scale;
  return {.size = {size, size * motion.stretch.at(share), size},
          .yaw = glm::radians(motion.yaw.at(share)),
          .pitch = glm::radians(motion.pitch.at(share)),
          .roll = glm::radians(motion.roll.at(share))};
}

// Sketches one showing of a part, `age` seconds after it began.
struct PartSketcher {
  Sketch& sketch;
  const Repertoire& repertoire;
  const Performance& performance;
  const Onlooker& onlooker;
  const Part& part;
  const Showing& showing;
  float age;
  uint32_t stream;  // Tells its randomness from the other parts'.

  [[nodiscard]] float shareAt(float seconds) const {
    return showing.seconds > 0 ? seconds / showing.seconds : 0;
  }
  [[nodiscard]] bool isOver() const { return age >= showing.seconds; }
  [[nodiscard]] glm::vec3 placeAt(float share) const { return showing.onPath(part.along.at(share)); }
  [[nodiscard]] Color colorAt(float share) const { return theatre::colorAt(performance, part, share); }
  [[nodiscard]] glm::vec3 ahead() const { return {std::sin(showing.heading), 0, std::cos(showing.heading)}; }

  [[nodiscard]] gfx::Placing stanceOf(Facing facing, float share) const {
    const glm::vec3 at = placeAt(share);
    if (facing == Facing::Screen) return pointing(at, onlooker.eyeward, glm::vec3{1});
    if (facing == Facing::Eye) return pointing(at, onlooker.eyeward * glm::vec3{1, 0.4F, 1}, glm::vec3{1});
    if (facing == Facing::Ahead || !part.from) return {.at = at, .yaw = showing.heading};
    const float along = part.along.at(share);
    return pointing(at, showing.onPath(along + 0.01F) - showing.onPath(along - 0.01F), glm::vec3{1});
  }

  void operator()(const Thing& thing) const {
    if (isOver()) return;
    const float share = shareAt(age);
    Random random(showing.seed, stream);
    const glm::vec3 oddness = inCube(random) * thing.jitter;
    const float slot = (static_cast<float>(showing.copy) - static_cast<float>(part.copies - 1) / 2) /
                       static_cast<float>(part.copies);
    const float orbit = glm::radians(thing.orbit.at(share) + thing.fan * slot) + oddness.y * 2;

    gfx::Placing stance = stanceOf(thing.facing, share);
    stance.at +=
        glm::vec3{0, thing.motion.lift.at(share) * part.scale, 0} + ahead() * thing.motion.ahead.at(share);
    gfx::Placing turn = turnAt(thing.motion, share, part.scale * (1 + 0.4F * oddness.x));
    turn.at.z = thing.ring.at(share) * part.scale;
    if (turn.size.x <= 0 || turn.size.y <= 0) return;
    const glm::mat4 place = matrixOf(stance) * gfx::matrixOf({.yaw = orbit}) * matrixOf(turn);
    sketch.add(repertoire, thing.bit,
               {.at = place[3],
                .size = turn.size.x,
                .color = withAlpha(colorAt(share), thing.alpha.at(share)),
                .roll = turn.roll,
                .streak = {0, std::max(0.0F, turn.size.y - turn.size.x), 0}},
               place, thing.motion.flash.at(share));
  }

  void operator()(const Spray& spray) const {
    constexpr float cellsAtFullCount = 7;
    float share = std::min(1.0F, cellsAtFullCount / static_cast<float>(showing.cells));
    if (onlooker.look.isEconomy || onlooker.look.isMotionReduced) share *= 0.5F;
    if (isToy(onlooker.look.style)) share *= 0.7F;
    const auto count = static_cast<int>(std::ceil(static_cast<float>(spray.count) * share));
    for (int index = 0; index < count; ++index) {
      const float birth = static_cast<float>(index) / static_cast<float>(count);
      const float lived = age - birth * showing.seconds;
      if (lived >= 0 && lived < spray.life) addSprayed(spray, index, birth, lived);
    }
  }

  void addSprayed(const Spray& spray, int index, float birth, float lived) const {
    Random random(hashAt(index, 0, showing.seed), stream);
    const glm::vec3 oddness = inCube(random);
    const glm::vec3 within = glm::abs(inCube(random));
    const glm::vec3 scattering = inCube(random) * spray.spread;
    const float share = lived / (spray.life * (1 - 0.3F * within.z));
    if (share >= 1) return;

    // A swirl could undo the golden angle, and bunch them.
    const float firstAngle = 2.4F * static_cast<float>(index) + static_cast<float>(showing.seed % 7) +
                             spray.swirl * (fullTurn * birth * showing.seconds);
    const float vigour = spray.isHollow ? 1 : 1 + 0.4F * oddness.x;
    const float radius = spray.radius * (spray.isHollow ? 1 : std::sqrt(within.x));
    const auto offsetAfter = [&](float seconds) {
      const float travel = spray.drag > 0 ? (1 - std::exp(-spray.drag * seconds)) / spray.drag : seconds;
      const float angle = firstAngle + spray.swirl * fullTurn * seconds;
      const float out = std::max(0.0F, radius + spray.outward * vigour * travel);
      const float up = spray.height * within.y + spray.rise * (1 + 0.3F * oddness.y) * travel -
                       spray.gravity * seconds * seconds / 2;
      return (glm::vec3{std::sin(angle) * out, up, std::cos(angle) * out} +
              (scattering + ahead() * spray.ahead * vigour) * travel) *
             part.scale;
    };
    constexpr float instant = 0.01F;
    const glm::vec3 offset = offsetAfter(lived);
    const glm::vec3 velocity = (offsetAfter(lived + instant) - offset) / instant;
    glm::vec3 at = placeAt(birth) + offset + onlooker.wind * (lived * lived * driftOf(spray.bit));
    at.y = std::max(at.y, lowestMote);

    const float size = spray.size.at(share) * part.scale * (1 + 0.25F * oddness.z);
    const float roll =
        spray.spin == 0 ? 0.25F * oddness.y : fullTurn * (oddness.y + spray.spin * lived * oddness.x);
    gfx::Placing placing = pointing(at, spray.streak > 0 ? velocity : onlooker.eyeward, glm::vec3{size});
    if (spray.spin != 0)
      placing = {.at = at, .size = placing.size, .yaw = roll, .pitch = roll * 0.7F, .roll = roll};

    if (spray.flap != 0) placing.size.y *= 0.9F + 0.4F * std::sin(fullTurn * (spray.flap * lived + within.x));
    if (size <= 0) return;
    sketch.add(repertoire, spray.bit,
               {.at = at,
                .size = size,
                .color = withAlpha(colorAt(share + 0.22F * oddness.x), spray.alpha.at(share)),
                .roll = roll,
                .streak = velocity * spray.streak},
               matrixOf(placing));
  }

  static float driftOf(Bit bit) {
    const auto is = [bit](MoteShape shape) { return bit == static_cast<Bit>(shape); };
    const bool isLight =
        is(MoteShape::Smoke) || is(MoteShape::Mist) || is(MoteShape::Flame) || is(MoteShape::Leaf);
    return isLight ? 0.7F : 0;
  }

  [[nodiscard]] glm::vec3 jointOf(const Ray& ray, float along, int joint) const {
    constexpr float flickersPerSecond = 12;
    const int flicker = onlooker.look.isMotionReduced ? 0 : static_cast<int>(age * flickersPerSecond);
    Random random(hashAt(joint, flicker, showing.seed));
    const float slack = std::min(1.0F, 6 * std::min(along, 1 - along));
    const float angle = fullTurn * (ray.turns * along - age +
                                    static_cast<float>(showing.copy) / static_cast<float>(part.copies));
    const glm::mat3 axes{matrixOf(pointing({}, showing.to - showing.from, glm::vec3{1}))};
    const glm::vec3 coil = glm::vec3{std::cos(angle), std::sin(angle), 0} * ray.coil;
    return showing.onPath(along) +
           axes * (coil + inCube(random) * glm::vec3{1, 1, 0.3F} * ray.jag) * (slack * part.scale);
  }

  void operator()(const Ray& ray) const {
    const float share = shareAt(age);
    const float tail = ray.tail.at(share);
    const float head = ray.head.at(share);
    if (isOver() || head <= tail) return;
    const Color color = withAlpha(colorAt(share), ray.alpha.at(share));
    glm::vec3 last = jointOf(ray, tail, 0);
    for (int link = 1; link <= ray.links; ++link) {
      const float reached = static_cast<float>(link) / static_cast<float>(ray.links);
      const glm::vec3 next = jointOf(ray, glm::mix(tail, head, reached), link);
      const float width = ray.width.at(share) * part.scale * (1 - ray.taper * reached);
      const glm::vec3 middle = (last + next) / 2.0F;
      if (width > 0) {
        sketch.add(repertoire, ray.bit, {.at = middle, .size = width, .color = color, .streak = next - last},
                   matrixOf(pointing(middle, next - last,
                                     {width, width, glm::distance(last, next) + width * 0.3F})));
      }
      last = next;
    }
  }

  void operator()(const Gesture& gesture) const {
    if (isOver() || !showing.piece) return;
    const float share = shareAt(age);
    const Motion& motion = gesture.motion;
    Nudge nudge{.piece = *showing.piece,
                .shift = glm::vec3{0, motion.lift.at(share), 0} + ahead() * motion.ahead.at(share),
                .turn = turnAt(motion, share, 1),
                .flash = withAlpha(colorAt(share), motion.flash.at(share) * fullestFlash)};
    if (onlooker.look.isMotionReduced) {
      // A piece that vanishes must still do so, and one that flies must still leave the ground.
      nudge.turn = {.size = glm::vec3{std::min(1.0F, nudge.turn.size.x)}};
      if (part.phase != Phase::Flight || part.on != Anchor::Caster) nudge.shift = {};
      nudge.flash.a /= 2;
    }
    sketch.nudges.push_back(nudge);
  }

  void operator()(const Gleam& gleam) const {
    if (isOver()) return;
    const float share = shareAt(age);
    const Color color = colorAt(share);
    const float strength = gleam.strength.at(share) * (onlooker.look.isMotionReduced ? 0.4F : 1);
    glm::vec3 at = placeAt(share);
    at.y = std::max(at.y, showing.to.y + 0.5F);
    sketch.lights.push_back(
        {at, glm::vec3{color.r, color.g, color.b} * (strength / 255), gleam.reach * part.scale});
  }

  void operator()(const Shake& shake) const {
    if (isOver() || onlooker.look.isMotionReduced) return;
    sketch.shake = std::max(sketch.shake, std::min(1.0F, shake.strength * part.scale) * (1 - shareAt(age)));
  }

  void operator()(const Shards& /*shards*/) const {}
};

}  // namespace

float Gloom::depthAt(glm::vec3 point) const {
  const glm::vec3 way = to - from;
  const float along =
      std::clamp(glm::dot(point - from, way) / std::max(glm::dot(way, way), 1e-3F), 0.0F, 1.0F);
  return depth * (1 - glm::smoothstep(1.5F, 5.0F, glm::distance(point, from + way * along)));
}

void Sketch::add(const Repertoire& repertoire, Bit bit, Mote mote, const glm::mat4& place, float flash) {
  if (mote.color.a == 0) return;
  if (const PropModel* model = repertoire.propOf(bit)) {
    const Color tint = model->isTinted ? mote.color : rgb(0xffffff, mote.color.a);
    props.push_back(
        {model,
         {.place = place, .tint = tint, .flash = rgb(0xffffff, shareAsByte(flash * 0.35F)), .glow = flash}});
  } else {
    mote.shape = static_cast<MoteShape>(bit);
    motes.push_back(mote);
  }
}

void addTo(Sketch& sketch, const Repertoire& repertoire, const Performance& performance, float age,
           const Onlooker& onlooker) {
  const float towardEye = std::atan2(onlooker.eyeward.x, onlooker.eyeward.z);
  const float settled = age - performance.impactSeconds() - performance.staging->hold;
  const float gloom = performance.staging->gloom * glm::smoothstep(0.0F, 0.3F, age) *
                      (1 - glm::smoothstep(0.2F, gloomSeconds, settled));
  if (gloom > 0) sketch.glooms.push_back({performance.caster.at, performance.targets.back().at, gloom});
  uint32_t stream = 0;
  for (const Part& part : performance.staging->parts) {
    ++stream;
    for (const Showing& showing : showingsOf(performance, part, towardEye)) {
      if (age < showing.start) continue;
      std::visit(
          PartSketcher{sketch, repertoire, performance, onlooker, part, showing, age - showing.start, stream},
          part.kind);
    }
  }
}

}  // namespace recre::duel::theatre
