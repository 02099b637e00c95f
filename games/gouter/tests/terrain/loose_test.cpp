#include "games/gouter/terrain/loose.hpp"

#include <gtest/gtest.h>

#include "games/gouter/terrain/run_length.hpp"
#include "games/gouter/terrain/settle.hpp"
#include "games/gouter/tests/terrain/samples.hpp"

namespace recre::gouter {
namespace {

// The pieces put back on an empty map. Fails when two of them share a pixel.
std::vector<MaterialId> laidOut(const std::vector<Patch>& pieces, const Terrain& like) {
  static const Materials materials = sampleMaterials();
  Terrain laid(like.width(), like.height());
  for (const Patch& piece : pieces) {
    const auto holes = std::count(piece.pixels.begin(), piece.pixels.end(), material::empty);
    EXPECT_EQ(apply(laid, materials, Merge{1, piece}).pixels, std::ssize(piece.pixels) - holes);
  }
  return pixelsIn(laid);
}

TEST(APiece, IsNotHeldByACorner) {
  const Terrain terrain = drawnCake({"12..", ".23.", "...1", "...="});
  const auto pieces = LooseFinder().find(terrain, terrain.area());
  ASSERT_EQ(pieces.size(), 1U);
  EXPECT_EQ(pieces[0], (Patch{{0, 0, 3, 2}, {1, 2, 0, 0, 2, 3}}));
}

TEST(APiece, MayHangFromAPlateAboveIt) {
  const Terrain terrain = drawnCake({"=..", "111", "..1"});
  EXPECT_TRUE(LooseFinder().find(terrain, terrain.area()).empty());
}

TEST(APiece, IsNotHeldByTheEdgeOfTheMap) {
  const Terrain terrain = drawnCake({"1.=.2"});
  EXPECT_EQ(LooseFinder().find(terrain, terrain.area()).size(), 2U);
}

TEST(ASearch, FindsOnlyThePiecesThatTouchTheChange) {
  const Terrain terrain = drawnCake({"11...22.="});
  const auto pieces = LooseFinder().find(terrain, {2, 0, 1, 1});
  ASSERT_EQ(pieces.size(), 1U);
  EXPECT_EQ(pieces[0].area, (Area{0, 0, 2, 1}));
}

TEST(ASearch, AgreesWithANaiveFloodFillOnSpeckledCakesOfAnySize) {
  LooseFinder finder;  // One for all: what it remembers of a cake must not mislead it on the next.
  Random random(2);
  for (const auto& [width, height] :
       {std::pair{128, 64}, {128, 64}, {64, 128}, {131, 70}, {1, 200}, {65, 65}}) {
    const Terrain terrain = speckledCake(random, width, height);
    EXPECT_EQ(laidOut(finder.find(terrain, terrain.area()), terrain), loosePixelsNaively(terrain)) << width;
  }
}

// As a host plays it: each op is followed by what it detaches, and some blocks land again.
class RandomPlay : public testing::TestWithParam<uint32_t> {
 protected:
  void play(const Edit& edit) {
    stream.push_back(edit);
    const auto pieces = finder.find(host, apply(host, materials, edit).area);
    ASSERT_TRUE(laidOut(pieces, host) == loosePixelsNaively(host)) << "edit " << stream.size();
    for (const Patch& piece : pieces) {
      stream.emplace_back(Detach{1, piece});
      apply(host, materials, stream.back());
      falling.push_back(piece);
    }
  }

  void playSome(int count) {
    for (int turn = 0; turn < count && !HasFailure(); ++turn) {
      play(randomOp(random, host));
      if (falling.empty()) continue;
      Patch block = std::move(falling.back());
      falling.pop_back();
      block.area.y += random.below(30);
      ++landings;
      play(Merge{1, block});
    }
  }

  const Materials materials = sampleMaterials();
  Random random{GetParam()};
  Terrain host = layeredCake();
  LooseFinder finder;
  std::vector<Edit> stream;
  std::vector<Patch> falling;
  int landings = 0;
};

TEST_P(RandomPlay, LeavesNothingFloatingAndEveryClientEqualToTheHost) {
  playSome(25);
  const size_t joinedAt = stream.size();
  const auto joining = unpackRuns(packRuns(host.pixels()), host.pixels().size());
  Terrain lateClient(host.width(), host.height(), joining.value_or(pixelsIn(layeredCake())));
  playSome(25);

  Terrain client = layeredCake();
  for (size_t index = 0; index < stream.size(); ++index) {
    apply(client, materials, stream[index]);
    if (index >= joinedAt) apply(lateClient, materials, stream[index]);
  }
  EXPECT_GT(landings, 0);
  EXPECT_TRUE(loosePixelsNaively(client) == laidOut({}, client));
  EXPECT_TRUE(pixelsIn(client) == pixelsIn(host));
  EXPECT_EQ(lateClient.hash(), host.hash());
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomPlay, testing::Values(1U, 2U, 3U, 4U));

TEST(Settling, DropsPiecesOnEachOtherAndLosesThoseOverNothing) {
  Terrain terrain = drawnCake({"22...4", "......", ".333..", "......", "...1..", "====.."});
  const auto falls = settle(terrain);
  EXPECT_EQ(pixelsIn(terrain),
            pixelsIn(drawnCake({"......", "......", "22....", ".333..", "...1..", "====.."})));
  ASSERT_EQ(falls.size(), 3U);
  EXPECT_EQ(falls[0].pixels, 3);
}

TEST(Settling, LeavesNothingLoose) {
  Random random(3);
  Terrain terrain = speckledCake(random, 90, 70);
  EXPECT_GT(settle(terrain).size(), mostPiecesLanded);
  EXPECT_TRUE(loosePixelsNaively(terrain) == laidOut({}, terrain));
}

}  // namespace
}  // namespace recre::gouter
