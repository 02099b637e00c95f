#include <filesystem>
#include <set>

#include "games/gouter/maps/map_folder.hpp"
#include "games/gouter/terrain/loose.hpp"
#include "games/gouter/tests/sim/mashing.hpp"
#include "games/gouter/tests/sim/table.hpp"

namespace recre::gouter {
namespace {

bool isFinite(Vec2 vector) { return std::isfinite(vector.x) && std::isfinite(vector.y); }

// What a page knows, from the stream alone.
struct Replica {
  Terrain terrain;
  std::set<BlockId> blocks;

  void follow(const Edit& edit) {
    apply(terrain, shippedContent().materials, edit);
    if (const auto* detach = std::get_if<Detach>(&edit); detach != nullptr && detach->block != noBlock)
      blocks.insert(detach->block);
    if (const auto* merge = std::get_if<Merge>(&edit)) blocks.erase(merge->block);
  }
};

void expectSoundFighters(const World& world, std::array<int, seatCount>& stepsInside) {
  for (const Fighter& fighter : world.snapshot().fighters) {
    ASSERT_TRUE(isFinite(fighter.position) && isFinite(fighter.velocity));
    const bool isSwimming = fighter.character == Character::Gege && fighter.action == Action::Special;
    const bool isFree = fighter.presence != Presence::Playing || isSwimming || fighter.isShielded;
    int& steps = stepsInside[fighter.seat];
    steps = !isFree && isInsideCake(world.terrain(), fighter) ? steps + 1 : 0;
    ASSERT_LE(steps, 1) << "seat " << fighter.seat << " at step " << world.snapshot().step;
  }
}

void expectSoundThings(const World& world, const Events& events) {
  const Snapshot& scene = world.snapshot();
  ASSERT_EQ(scene.things.front().kind, ThingKind::Cherry);
  for (const Thing& thing : scene.things)
    ASSERT_TRUE(isFinite(thing.position) && isFinite(thing.velocity) && std::isfinite(thing.angle));
  for (const BlockPose& pose : scene.blocks)
    ASSERT_TRUE(isFinite(pose.position) && std::isfinite(pose.angle));
  for (const Event& event : events) {
    ASSERT_TRUE(isFinite(event.place) && std::isfinite(event.direction) && event.radius > 0 &&
                event.strength >= 0 && event.strength <= 1)
        << eventIds[static_cast<size_t>(event.kind)];
  }
}

// Returns the hash of what is left of the cake.
std::string mashThrough(const Map& map, uint32_t seed, double seconds) {
  World world(shippedContent(), map, {.seed = seed, .seconds = seconds});
  enterEveryone(world);
  Replica replica{map.terrain};
  LooseFinder finder;
  Random random(seed, 1);
  Inputs inputs{};
  std::array<int, seatCount> stepsInside{};
  while (!world.isOver() && !testing::Test::HasFailure()) {
    mash(inputs, random);
    StepNews news;
    world.step(inputs, news);
    for (const Edit& edit : news.edits) replica.follow(edit);
    expectSoundFighters(world, stepsInside);
    expectSoundThings(world, news.events);
    EXPECT_EQ(replica.blocks.size(), world.blocks().size());
    if (world.snapshot().step % 120 != 0) continue;
    EXPECT_EQ(replica.terrain.hash(), world.terrain().hash());
    EXPECT_TRUE(finder.find(world.terrain(), world.terrain().area()).empty());
  }
  return world.terrain().hash();
}

TEST(RandomPlay, KeepsReplicasEqualNothingFloatingAndNobodyInsideOnEveryMap) {
  for (const auto& folder : std::filesystem::directory_iterator("games/gouter/data/maps")) {
    SCOPED_TRACE(folder.path().string());
    Map map = loadMap(openMapFolder(folder.path()), shippedContent().materials).value.value_or(Map{});
    ASSERT_FALSE(map.spawns.empty());
    map.items.minSeconds = map.items.maxSeconds = 0.5;
    map.custard.speed = 0.5;
    // `--gtest_shuffle --gtest_repeat=N` tries other seeds.
    const uint32_t seed = GTEST_FLAG_GET(shuffle) ? testing::UnitTest::GetInstance()->random_seed() : 1;
    EXPECT_NE(mashThrough(map, seed, 8), map.terrain.hash());
  }
}

TEST(RandomPlay, GoesTheSameWayFromTheSameSeed) {
  Table table;
  table.map.spawns = {{300, 300}, {600, 300}, {900, 300}};
  const std::string first = mashThrough(table.map, 7, 3);
  EXPECT_EQ(mashThrough(table.map, 7, 3), first);
  EXPECT_NE(mashThrough(table.map, 8, 3), first);
}

TEST(Inputs, WithAnAimThatIsNoNumberKeepTheLastAim) {
  Table table;
  table.seat(Character::Castor, 300);
  table.tap(0, Key::Left, aimDown);
  table.tap(0, Key::Attack, std::nan(""));
  EXPECT_EQ(table.fighter().aim, aimDown);
  EXPECT_GT(table.tally().pixelsDug, 0);
}

}  // namespace
}  // namespace recre::gouter
