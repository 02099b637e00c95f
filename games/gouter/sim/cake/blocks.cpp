#include "games/gouter/sim/cake/blocks.hpp"

#include "games/gouter/sim/cake/block_shape.hpp"
#include "games/gouter/sim/cake/cake.hpp"
#include "games/gouter/sim/cake/reactions.hpp"

namespace recre::gouter {
namespace {

constexpr double restingSpeed = 14;    // Of its fastest point.
constexpr double softestThud = 130;    // Speed lost in a step.
constexpr int fewestCrumbPixels = 24;  // A speck goes without a sound.
constexpr double thudPauseSeconds = 0.25;
constexpr uint32_t stepsBetweenSparks = 10;
constexpr double heaviestBlock = 60000;  // As far as effects go.
constexpr double easiestPush = 12000;    // A heavier block moves less.

double heftOf(double weight) { return std::min(std::sqrt(weight / heaviestBlock), 1.0); }
double extentOf(const Patch& patch) { return std::max(patch.area.width, patch.area.height) / 2.0; }

Event eventOfBlock(const Arena& arena, EventKind kind, BlockId id, double strength) {
  const Block& block = arena.blocks.at(id);
  return {.kind = kind,
          .place = block.motion.centreOfMass,
          .direction = angleOf(downward),
          .radius = extentOf(arena.patches.at(id)),
          .strength = strength * heftOf(block.weight),
          .other = block.author,
          .material = block.rim.back().material};
}

// The point of its rim that is furthest along `heading`.
Vec2 extremeOf(const Block& block, Vec2 heading) {
  const Vec2 local = block.motion.toLocal(block.motion.position + heading);
  const auto isNearer = [&](const Grain& a, const Grain& b) {
    return dot(a.place, local) < dot(b.place, local);
  };
  return block.motion.toWorld(std::max_element(block.rim.begin(), block.rim.end(), isNearer)->place);
}

// Every block ends with a merge, even an empty one, so that replicas can forget it.
void endBlock(Arena& arena, BlockId id, Patch remains) {
  const Seat author = arena.blocks.at(id).author;
  arena.physics.remove(id);
  arena.blocks.erase(id);
  arena.patches.erase(id);
  alter(arena, Merge{id, std::move(remains)}, author);
}

void feelImpact(Arena& arena, BlockId id, Block& block) {
  const double lost = lengthOf(block.motionBefore.velocity) - lengthOf(block.motion.velocity);
  if (!runDown(block.thudLeft) || lost < softestThud) return;
  block.thudLeft = thudPauseSeconds;
  Event thud = eventOfBlock(arena, EventKind::Thud, id, std::min(0.3 + lost / 600, 1.0));
  thud.place = extremeOf(block, downward);
  if (std::abs(block.motion.spin) < 0.2) thud.place.x = block.motion.centreOfMass.x;
  arena.tell(thud);
  if (block.weight >= arena.tuning.blocks.crushWeight) sendShock(arena, thud.place, 24, block.author);
}

void smoulder(const Arena& arena, const Block& block) {
  if (!block.ember || arena.step % stepsBetweenSparks != 0) return;
  arena.tell({.kind = EventKind::Burn,
              .place = block.motion.toWorld(block.ember->place),
              .direction = angleOf(upward),
              .radius = arena.tuning.reactions.burnRadius,
              .strength = 0.05,
              .other = block.author,
              .material = block.ember->material});
}

void startSinking(Arena& arena, BlockId id, Block& block) {
  block.isSinking = true;
  arena.physics.sink(id, arena.tuning.blocks.sinkSpeed);
  Event splash = eventOfBlock(arena, EventKind::Splash, id, 0.8);
  splash.place.y = arena.custardY;
  arena.tell(splash);
}

void spareFighters(const Arena& arena, Patch& patch) {
  for (const Actor& actor : arena.actors) {
    if (!actor.isInPlay() || actor.isBurrowed) continue;
    const Area near = areaRound(actor.position, actor.radius + 1);
    for (int y = std::max(near.y, patch.area.y); y < std::min(near.bottom(), patch.area.bottom()); ++y) {
      for (int x = std::max(near.x, patch.area.x); x < std::min(near.right(), patch.area.right()); ++x) {
        if (isWithin({x + 0.5, y + 0.5}, actor.position, actor.radius + 0.5))
          patch.pixels[static_cast<size_t>(y - patch.area.y) * patch.area.width + x - patch.area.x] =
              material::empty;
      }
    }
  }
}

// False while it lies on nothing but other blocks.
bool merge(Arena& arena, BlockId id) {
  const int glue = arena.tuning.blocks.glue;
  Patch patch = stamp(arena.patches.at(id), arena.blocks.at(id).motion, glue);
  if (!glueDown(patch, arena.terrain, glue)) return false;
  spareFighters(arena, patch);
  arena.tell(eventOfBlock(arena, EventKind::Merge, id, 0.15));
  const Block block = arena.blocks.at(id);
  endBlock(arena, id, std::move(patch));
  if (block.ember)
    ignite(arena, block.motion.toWorld(block.ember->place), arena.tuning.reactions.burnRadius / 2,
           block.author);
  return true;
}

}  // namespace

BlockId dropPiece(Arena& arena, const Patch& piece, const Change& change, Seat author) {
  if (change.pixels < fewestCrumbPixels) return noBlock;
  Block block{.author = author};
  BlockShape shape;
  if (change.pixels >= arena.tuning.blocks.fewestPixels) {
    block.rim = rimOf(piece);
    shape = shapeOf(piece, change.pixels, block.rim.size());
  }
  for (size_t id = 0; id < change.lost.size(); ++id)
    block.weight += change.lost[id] * arena.stuff(id).density;
  const MaterialId main = mostLost(change);
  arena.tell({.kind = shape.boxes.empty() ? EventKind::Crumble : EventKind::Detach,
              .place = centreOf(piece.area),
              .direction = angleOf(downward),
              .radius = extentOf(piece),
              .strength = heftOf(block.weight) * 0.6,
              .other = author,
              .material = main});
  if (shape.boxes.empty()) return noBlock;

  const BlockId id = ++arena.lastBlock;
  arena.physics.add(id, piece.area, shape, arena.stuff(main));
  block.motion = arena.physics.motionOf(id);
  block.motionBefore = block.motion;
  arena.blocks.emplace(id, std::move(block));
  arena.patches.emplace(id, piece);
  return id;
}

void pushBlock(Arena& arena, BlockId id, Vec2 velocity, Seat pusher) {
  Block& block = arena.blocks.at(id);
  if (block.isSinking) return;
  block.author = pusher;
  block.restSeconds = 0;
  arena.physics.push(id, velocity * std::min(std::sqrt(easiestPush / block.weight), 1.0));
}

void crumbleBlock(Arena& arena, BlockId id) {
  arena.tell(eventOfBlock(arena, EventKind::Crumble, id, 0.6));
  endBlock(arena, id, {});
}

void moveBlocks(Arena& arena) {
  arena.physics.step(arena.weather.wind * arena.tuning.modifiers.windAcceleration / 2);
  for (auto& [id, block] : arena.blocks) {
    block.motionBefore = block.motion;
    block.motion = arena.physics.motionOf(id);
    block.age += stepSeconds;
    if (block.isSinking) continue;
    const double speed =
        lengthOf(block.motion.velocity) + std::abs(block.motion.spin) * extentOf(arena.patches.at(id));
    block.restSeconds = speed < restingSpeed ? block.restSeconds + stepSeconds : 0;
    feelImpact(arena, id, block);
    smoulder(arena, block);
    if (block.motion.centreOfMass.y > arena.custardY) startSinking(arena, id, block);
  }
}

// At most one merges in a step, since a big one takes a while.
void settleBlocks(Arena& arena) {
  const BlockTuning& tuning = arena.tuning.blocks;
  for (auto next = arena.blocks.begin(); next != arena.blocks.end();) {
    const BlockId id = next->first;
    Block& block = (next++)->second;
    if (block.isSinking) {
      if (extremeOf(block, upward).y > arena.custardY + tuning.glue) endBlock(arena, id, {});
    } else if (block.restSeconds >= tuning.restSeconds || block.age >= tuning.longestSeconds) {
      block.restSeconds = tuning.restSeconds / 2;
      if (!merge(arena, id) && block.age >= tuning.longestSeconds) crumbleBlock(arena, id);
      return;
    }
  }
}

}  // namespace recre::gouter
