#include <set>

#include <gtest/gtest.h>

#include "games/gardiens/tests/view/scene/fixtures.hpp"
#include "games/gardiens/view/measures/grain.hpp"
#include "games/gardiens/view/voxel/blocks/mason.hpp"
#include "games/gardiens/view/voxel/voxel.hpp"

namespace recre::gardiens::voxel {
namespace {

const Recipes& recipes() { return *fixtures::art()->voxelRecipes; }

Faces facesOf(const Grid& grid) {
  Faces faces;
  Mason(recipes(), faces).add(grid, {});
  return faces;
}

Grid filled(glm::ivec3 last, Stuff stuff) {
  Grid grid({}, last + 1);
  grid.fill({}, last, {stuff});
  return grid;
}

Report reportWith(const std::string& word, const std::string& replacement) {
  DataFile file{"textures", shippedFolder()("voxel/textures.json").bytes};
  file.bytes->replace(file.bytes->find(word), word.size(), replacement);
  return loadRecipes(file).report;
}

TEST(Blocks, ShowOnlyTheFacesThatACameraInTheSouthCanSee) {
  const Faces faces = facesOf(filled({2, 1, 3}, Stuff::Bricks));
  EXPECT_EQ(faces.blocks, 3 * 2 * 4);
  EXPECT_EQ(faces.solid.triangles(), 2 * (3 * 4 + 3 * 2 + 2 * 4 * 2));
}

TEST(Blocks, ThatLookAlikeInARowShareAQuadButLeavesNeverDo) {
  Grid grid = filled({3, 0, 3}, Stuff::Bricks);
  const auto stripCount = [&grid] { return stripsOf(grid, {.longestStrip = 4}).list.size(); };
  EXPECT_EQ(stripCount(), 4 + 3);
  grid.set({3, 0, 0}, {Stuff::Bricks, rgb(0x808080)});
  EXPECT_EQ(stripCount(), 5 + 4);
  grid.fill({}, {3, 0, 3}, {Stuff::GreenLeaves});
  EXPECT_EQ(stripCount(), 16 + 3 * 4);
}

TEST(Blocks, BehindLeavesKeepTheirFacesWhichSwayingBares) {
  Grid grid = filled({}, Stuff::Rock);
  grid.set({0, 1, 0}, {Stuff::GreenLeaves});
  EXPECT_EQ(facesOf(grid).solid.triangles(), 2 * 4);
}

TEST(Blocks, DarkenACornerByItsNeighboursAndCutTheQuadAwayFromIt) {
  for (const glm::ivec3 neighbour : {glm::ivec3{-1, 1, -1}, {1, 1, -1}, {-1, 1, 1}, {1, 1, 1}}) {
    Grid grid({-1, 0, -1}, {1, 1, 1});
    grid.set({}, {Stuff::Rock});
    grid.set(neighbour, {Stuff::Unseen});
    const gfx::Geometry solid = facesOf(grid).solid;
    const glm::vec3 touched = grid.cornerOf((neighbour + 1) / 2);
    int darkUses = 0;
    for (const uint32_t index : solid.casting) {
      const gfx::Vertex& vertex = solid.vertices[index];
      if (vertex.normal[1] == 0) continue;
      EXPECT_EQ(vertex.occlusion > 0, vertex.position == touched);
      darkUses += static_cast<int>(vertex.occlusion > 0);
    }
    EXPECT_EQ(darkUses, 1);
  }
}

TEST(Blocks, TakeEveryVariantTurnAndMirrorOnTopButStayUprightOnTheirSides) {
  const gfx::Geometry solid = facesOf(filled({29, 0, 29}, Stuff::Rock)).solid;
  std::set<std::array<long, 5>> aspects;
  for (size_t first = 0; first < solid.vertices.size(); first += 4) {
    const gfx::Vertex& corner = solid.vertices[first];
    const glm::vec2 next = solid.vertices[first + 1].uv;
    if (corner.normal[1] > 0) {
      aspects.insert({corner.layer, std::lround(corner.uv.x), std::lround(corner.uv.y), std::lround(next.x),
                      std::lround(next.y)});
    } else {
      EXPECT_NEAR(corner.uv.y, 1 - corner.position.y / blockSide, 1e-4);
    }
  }
  EXPECT_EQ(aspects.size(), recipes().of(Stuff::Rock).variants * 8);
}

TEST(Blocks, OfLeavesAllSwayAlikeSoTheirCornersStayJoined) {
  Grid grid = filled({1, 1, 1}, Stuff::Blossom);
  grid.set({2, 0, 0}, {Stuff::Needles});
  const Faces faces = facesOf(grid);
  std::set<int> sways;
  for (const gfx::Vertex& vertex : faces.leaves.vertices) sways.insert(vertex.sway);
  ASSERT_EQ(sways.size(), 1);
  EXPECT_GT(*sways.begin(), 0);
}

TEST(VoxelTextures, GroundsAreClumpedAndShowNoGrid) {
  for (size_t index = 0; isGround(static_cast<Stuff>(index)); ++index) {
    const Grain grain = grainOf(recipes().byStuff[index]);
    EXPECT_LE(grain.seams.value(), Grain::mostSeams) << stuffNames[index];
    EXPECT_GE(grain.clumping, 0.25) << stuffNames[index];
  }
}

TEST(VoxelTextures, TheRoadIsLighterThanTheGrass) {
  EXPECT_GE(grainOf(recipes().of(Stuff::Road)).meanLuma - grainOf(recipes().of(Stuff::Grass)).meanLuma, 0.12);
}

TEST(VoxelTextures, AnUnknownWordIsNamedWithItsPlace) {
  const Report report = reportWith("\"hasard\"", "\"bazar\"");
  ASSERT_EQ(report.errors.size(), 1);
  EXPECT_EQ(report.errors[0].path, "herbe.couches[0].type");
}

TEST(VoxelTextures, MoreVariantsThanTheArrayHoldsAreRefused) {
  const Report report = reportWith("\"variantes\": 6", "\"variantes\": 9");
  ASSERT_EQ(report.errors.size(), 1);
  EXPECT_EQ(report.errors[0].path, "herbe.variantes");
}

}  // namespace
}  // namespace recre::gardiens::voxel
