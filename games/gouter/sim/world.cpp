#include "games/gouter/sim/world.hpp"

#include <cassert>

#include "games/gouter/sim/actors.hpp"
#include "games/gouter/sim/cake/blocks.hpp"
#include "games/gouter/sim/cake/cake.hpp"
#include "games/gouter/sim/cake/reactions.hpp"
#include "games/gouter/sim/cherry.hpp"
#include "games/gouter/sim/items.hpp"
#include "games/gouter/sim/modifiers.hpp"
#include "games/gouter/sim/movement.hpp"
#include "games/gouter/sim/props.hpp"
#include "games/gouter/sim/spoon.hpp"
#include "games/gouter/sim/squeeze.hpp"

namespace recre::gouter {
namespace {

uint32_t lastStepOf(const Arena& arena) {
  return std::max(std::lround(arena.options.seconds * stepsPerSecond), 1L);
}

// How far into a usual round this one would be.
double usualSecondsAt(const Arena& arena, uint32_t step) {
  return Custard::usualRoundSeconds * std::min(step, lastStepOf(arena)) / lastStepOf(arena);
}

void raiseCustard(Arena& arena) {
  const double now = usualSecondsAt(arena, arena.step);
  arena.custardY = arena.map.custard.startY - arena.map.custard.riseAt(now);
  const double rush = Custard::rushStartSeconds;
  if (now < rush || usualSecondsAt(arena, arena.step - 1) >= rush) return;
  arena.tell({.kind = EventKind::FinalRush,
              .place = {arena.terrain.width() / 2.0, arena.custardY},
              .direction = angleOf(upward),
              .radius = arena.terrain.width() / 2.0,
              .strength = 0.6});
}

// Blocks, wool and shots have changed the cake since the fighters moved.
void freeActors(Arena& arena) {
  for (Actor& actor : arena.actors) {
    if (actor.isInPlay() && !actor.isBurrowed) makeRoom(arena, actor);
  }
}

void takeSnapshot(const Arena& arena, Snapshot& scene) {
  scene.step = arena.step;
  scene.custardY = arena.custardY;
  scene.wind = arena.weather.wind;
  if (!arena.options.isWarmUp) {
    const double wholeRise = arena.map.custard.riseAt(Custard::usualRoundSeconds);
    const double now = usualSecondsAt(arena, arena.step);
    scene.urgency =
        wholeRise > 0 ? arena.map.custard.riseAt(now) / wholeRise : now / Custard::usualRoundSeconds;
    scene.secondsLeft = (lastStepOf(arena) - std::min(arena.step, lastStepOf(arena))) * stepSeconds;
  }
  scene.fighters.clear();
  for (const Actor& actor : arena.actors) scene.fighters.push_back(fighterOf(arena, actor));
  scene.things.clear();
  for (const Thing& thing : arena.props) scene.things.push_back(thing);
  scene.blocks.clear();
  for (const auto& [id, block] : arena.blocks)
    scene.blocks.push_back({id, block.motion.position, block.motion.angle});
}

}  // namespace

struct World::State {
  State(const Content& content, const Map& map, const RoundOptions& options)
      : arena{.content = content,
              .tuning = *content.tuning,
              .map = map,
              .options = options,
              .random = Random(options.seed),
              .terrain = map.terrain,
              .looseFinder = LooseFinder(),
              .physics = BlockPhysics(content.tuning->blocks.gravity, content.tuning->blocks.fastestFall),
              .custardY = map.custard.startY,
              .tallies = options.tallies} {}

  Arena arena;
  Snapshot scene;
};

World::World(const Content& content, const Map& map, const RoundOptions& options)
    : state_(std::make_unique<State>(content, map, options)) {
  Arena& arena = state_->arena;
  serveCake(arena);
  if (!options.isWarmUp) serveCherry(arena);
  scheduleItem(arena);
  startModifiers(arena);
  takeSnapshot(arena, state_->scene);
}

World::~World() = default;

void World::enter(Seat seat, Character character) {
  assert(seat >= 0 && seat < seatCount);
  Arena& arena = state_->arena;
  const std::vector<Vec2>& spawns = arena.map.spawns;
  Actor fresh = newActor(arena.content, seat, character);
  // The spawns turn with the seed, so that no seat always has the best.
  const size_t turn = arena.options.isWarmUp ? 0 : arena.options.seed - 1;
  fresh.position = spawns.empty() ? arena.map.cherrySpawn : spawns[(seat + turn) % spawns.size()];
  fresh.facesLeft = fresh.position.x > arena.map.cherrySpawn.x;
  if (const Actor* former = arena.actorAt(seat); former != nullptr && former->isInPlay()) {
    fresh.position = former->position;
    fresh.facesLeft = former->facesLeft;
  } else if (former != nullptr || (arena.step > 0 && !arena.options.isWarmUp)) {
    awaitSpoon(arena, fresh,
               std::max(arena.tuning.spoon.seatedSeconds, former != nullptr ? former->returnSeconds : 0));
  }
  fresh.summitY = arena.terrain.height();  // The first drop never dazes.
  leave(seat);
  const auto next = std::find_if(arena.actors.begin(), arena.actors.end(),
                                 [&](const Actor& actor) { return actor.seat > seat; });
  arena.actors.insert(next, std::move(fresh));
  takeSnapshot(arena, state_->scene);
}

void World::leave(Seat seat) {
  Arena& arena = state_->arena;
  releaseCherry(arena, seat);
  std::erase_if(arena.actors, [&](const Actor& actor) { return actor.seat == seat; });
  takeSnapshot(arena, state_->scene);
}

void World::step(const Inputs& inputs, StepNews& news) {
  if (isOver()) return;
  Arena& arena = state_->arena;
  arena.news = &news;
  if (++arena.step == 1) dropWhatFloats(arena);
  if (!arena.options.isWarmUp) {
    raiseCustard(arena);
    dropItems(arena);
    applyModifiers(arena);
  }
  moveBlocks(arena);
  partActors(arena);
  // The first to act wins a tie, so that turn goes round.
  for (size_t turn = 0; turn < arena.actors.size(); ++turn) {
    Actor& actor = arena.actors[(turn + arena.step) % arena.actors.size()];
    stepActor(arena, actor, inputs[actor.seat]);
  }
  stepProps(arena);
  sag(arena);
  breakWeakPlaces(arena);
  settleBlocks(arena);
  freeActors(arena);
  arena.news = nullptr;
  takeSnapshot(arena, state_->scene);
}

bool World::isOver() const {
  const Arena& arena = state_->arena;
  return !arena.options.isWarmUp && arena.step >= lastStepOf(arena);
}

const Snapshot& World::snapshot() const { return state_->scene; }
const Terrain& World::terrain() const { return state_->arena.terrain; }
const std::map<BlockId, Patch>& World::blocks() const { return state_->arena.patches; }
const Tallies& World::tallies() const { return state_->arena.tallies; }

}  // namespace recre::gouter
