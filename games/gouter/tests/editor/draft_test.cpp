#include "games/gouter/editor/draft.hpp"

#include <gmock/gmock.h>

#include "games/gouter/editor/sheet_json.hpp"
#include "games/gouter/formats/map/checks.hpp"
#include "games/gouter/formats/map/mask.hpp"
#include "games/gouter/tests/maps/sample_folder.hpp"
#include "games/gouter/tests/terrain/samples.hpp"

namespace recre::gouter {
namespace {

std::vector<MaterialId> marked(Terrain terrain, const Mark& mark) {
  makeMark(terrain, mark);
  return pixelsIn(terrain);
}

Mark dabAt(int x, MaterialId made) { return {MarkShape::Box, {x, 0}, {x, 0}, 0, made}; }

TEST(ABox, CoversAllBetweenItsCornersEvenThePlateAndStopsAtTheEdge) {
  EXPECT_EQ(marked(drawnCake({"....", ".=1.", "...."}), {MarkShape::Box, {9, 9}, {1, 1}, 5, 2}),
            pixelsIn(drawnCake({"....", ".222", ".222"})));
}

TEST(AnOval, TouchesTheFourSidesOfItsBox) {
  EXPECT_EQ(marked(Terrain(7, 5), {MarkShape::Oval, {0, 0}, {6, 4}}),
            pixelsIn(drawnCake({".11111.", "1111111", "1111111", "1111111", ".11111."})));
}

TEST(AFlood, GoesRoundCornersButNotThroughThem) {
  EXPECT_EQ(marked(drawnCake({"1.11.", "1.1.1", "111.1"}), {MarkShape::Flood, {}, {0, 0}, 0, 4}),
            pixelsIn(drawnCake({"4.44.", "4.4.1", "444.1"})));
  EXPECT_EQ(marked(drawnCake({".."}), {MarkShape::Flood, {}, {-1, 0}}), pixelsIn(drawnCake({".."})));
}

TEST(AMirroredMark, IsMadeOnBothSides) {
  EXPECT_EQ(
      marked(Terrain(6, 1), {.shape = MarkShape::Box, .from = {1, 0}, .to = {1, 0}, .isMirrored = true}),
      pixelsIn(drawnCake({".1..1."})));
}

TEST(AnInlaidMark, SparesTheVoidAndThePlate) {
  EXPECT_EQ(marked(drawnCake({".12=."}), {.to = {4, 0}, .material = 4, .isInlaid = true}),
            pixelsIn(drawnCake({".44=."})));
}

TEST(Undoing, TakesBackAWholeStepAndRedoingBringsItAgain) {
  Draft draft({.terrain = Terrain(3, 1)});
  draft.mark(dabAt(0, 1));
  draft.mark(dabAt(1, 2));
  draft.endStep();
  draft.setSheet({.spawns = {{1, 0}}});
  draft.setWall(7);
  draft.endStep();

  draft.undo();
  EXPECT_TRUE(draft.map().spawns.empty());
  EXPECT_EQ(draft.wall(), 0);
  EXPECT_EQ(pixelsIn(draft.map().terrain), pixelsIn(drawnCake({"12."})));
  draft.undo();
  EXPECT_EQ(pixelsIn(draft.map().terrain), pixelsIn(drawnCake({"..."})));
  EXPECT_FALSE(draft.canUndo());
  draft.redo();
  draft.redo();
  EXPECT_EQ(draft.wall(), 7);
  EXPECT_EQ(pixelsIn(draft.map().terrain), pixelsIn(drawnCake({"12."})));
}

TEST(AStep, ForgetsWhatWasUndoneUnlessItChangesNothing) {
  Draft draft({.terrain = Terrain(3, 1)});
  draft.mark(dabAt(0, 1));
  draft.undo();
  draft.mark(dabAt(2, material::empty));
  draft.endStep();
  EXPECT_TRUE(draft.canRedo());
  draft.mark(dabAt(2, 3));
  draft.endStep();
  EXPECT_FALSE(draft.canRedo());
}

TEST(Undoing, GoesBackAHundredSteps) {
  Draft draft({.terrain = Terrain(1, 1)});
  for (int wall = 1; wall <= 130; ++wall) {
    draft.setWall(wall);
    draft.endStep();
  }
  while (draft.canUndo()) draft.undo();
  EXPECT_EQ(draft.wall(), 30);
}

TEST(TheStarterMap, IsFaultless) {
  Map map = starterMap();
  const Report report = settleAndInspect(map).report;
  EXPECT_THAT(told(report.errors), testing::IsEmpty());
  EXPECT_THAT(told(report.advice), testing::IsEmpty());
}

TEST(AWrittenMap, LoadsAsItWas) {
  SampleFolder folder;
  Map map = folder.load().value.value_or(Map{});
  map.name = {"Un \"gâteau\"", "A cake"};
  map.spawns[0] = {30.5, 20};
  map.items = {2, 3.5, 0, 1, 7};
  map.modifiers = {Modifier::Wind, Modifier::RandomCracks};
  map.terrain.paint({30, 70, 9, 9}, material::wool);

  folder.files["map.json"] = sheetText(map, realMaterials());
  folder.mask = maskOf(map.terrain, realMaterials());
  const Map again = folder.load().value.value_or(Map{});
  EXPECT_EQ(again.name, map.name);
  EXPECT_EQ(again.spawns, map.spawns);
  EXPECT_EQ(again.items.maxSeconds, 3.5);
  EXPECT_EQ(again.modifiers, map.modifiers);
  EXPECT_EQ(again.terrain.hash(), map.terrain.hash());
  EXPECT_EQ(folder.files["map.json"], sheetText(again, realMaterials()));
}

TEST(AnId, IsTheNameInPlainLetters) {
  EXPECT_EQ(idFromName(" Crème brûlée n° 2 !"), "creme-brulee-n-2");
  EXPECT_EQ(idFromName("../../etc"), "etc");
  EXPECT_NE(idFromName("ケーキ"), idFromName("торт"));
  EXPECT_LE(idFromName(std::string(60, 'a')).size(), 48U);
}

}  // namespace
}  // namespace recre::gouter
