#include "games/duel/view/camera/camera.hpp"

#include <cmath>

#include <glm/geometric.hpp>
#include <gtest/gtest.h>

#include "games/duel/tests/stage/boards.hpp"
#include "games/duel/view/camera/pick.hpp"
#include "games/duel/view/kit/frame.hpp"

namespace recre::duel {
namespace {

TEST(TheCamera, KeepsEveryBoardWithinTheWindowFromEveryAngle) {
  for (const int size : {6, 9, 14}) {
    const float half = static_cast<float>(size) / 2 + frameWidth;
    for (int step = 0; step < 12; ++step) {
      const Viewpoint viewpoint{.yaw = 0.55F * static_cast<float>(step),
                                .pitch = 0.3F + 0.1F * static_cast<float>(step)};
      const gfx::Lens lens = cameraAt(viewpoint).lensOn(emptyBoard(size));
      for (const glm::vec3 corner : gfx::Bounds{{-half, 0, -half}, {half, 0, half}}.corners()) {
        const glm::ivec2 pixel{lens.toPixel(corner)};
        EXPECT_TRUE(testWindow.grown(1).contains({pixel.x, pixel.y, 0, 0})) << size << ", " << step;
      }
    }
  }
}

TEST(TheCamera, ShowsEachSideItsOwnBackRowNearest) {
  const Tableau board = emptyBoard(8);
  const auto isLower = [&](Side side, Cell one, Cell other) {
    const gfx::Lens lens = cameraAt(viewpointOf(side)).lensOn(board);
    return lens.toPixel(placeOf(board, one)).y > lens.toPixel(placeOf(board, other)).y;
  };
  EXPECT_TRUE(isLower(Side::Rubis, {3, 7}, {3, 0}));
  EXPECT_TRUE(isLower(Side::Myrtille, {3, 0}, {3, 7}));
}

TEST(TheCamera, HasTheBoardFollowAPanFromAnySide) {
  const Tableau board = emptyBoard(8);
  for (const float yaw : {0.0F, 1.0F, 3.1F, -2.0F}) {
    Camera camera = cameraAt({.yaw = yaw, .zoom = 2});
    const glm::vec2 before = camera.lensOn(board).toPixel({});
    camera.pan({40, -25}, board);
    EXPECT_LT(glm::distance(camera.lensOn(board).toPixel({}), before + glm::vec2{40, -25}), 5) << yaw;
  }
}

TEST(TheCamera, HasTheNearEdgeFollowAnOrbit) {
  Camera camera = cameraAt({});
  const float before = camera.lensOn(emptyBoard(8)).toPixel({0, 0, 4}).x;
  camera.orbit({50, 0});
  EXPECT_GT(camera.lensOn(emptyBoard(8)).toPixel({0, 0, 4}).x, before + 20);
}

TEST(TheCamera, StopsAtItsLimitsAndIgnoresWhatIsNoNumber) {
  Camera camera = cameraAt({});
  camera.orbit({0, -1e6F});
  camera.zoom(1000);
  camera.pan({1e6F, 0}, emptyBoard(8));
  const Viewpoint farthest{.pitch = lowestPitch, .zoom = closestZoom, .target = {-1, 0}};
  EXPECT_EQ(camera.viewpoint(), farthest);
  camera.zoom(std::nanf(""));
  EXPECT_EQ(camera.viewpoint(), farthest);
}

TEST(TheCamera, GlidesByTheShorterWayAndArrives) {
  Camera camera = cameraAt({.yaw = 3});
  camera.glideTo({.yaw = -3});
  for (int frame = 0; frame < 90; ++frame) {
    camera.advance(1.0 / 60);
    EXPECT_GT(std::abs(camera.viewpoint().yaw), 2.99F);
  }
  EXPECT_FALSE(camera.isGliding());
  EXPECT_FLOAT_EQ(camera.viewpoint().yaw, -3);
}

TEST(Picking, FindsEveryCellByItsMiddleFromAnyAngle) {
  for (const Viewpoint& viewpoint : {Viewpoint{}, {2.2F, lowestPitch}, {-1, highestPitch, 2, {0.5F, 0}}}) {
    const Tableau board = emptyBoard(7);
    const gfx::Lens lens = cameraAt(viewpoint).lensOn(board);
    for (int8_t x = 0; x < 7; ++x) {
      for (int8_t y = 0; y < 7; ++y)
        EXPECT_EQ(pick(lens, board, lens.toPixel(placeOf(board, {x, y}))).cell, (Cell{x, y}));
    }
  }
}

TEST(Picking, FindsNothingOnTheFrameOrInTheSky) {
  const Tableau board = emptyBoard(8);
  const gfx::Lens lens = cameraAt({}).lensOn(board);
  EXPECT_FALSE(pick(lens, board, lens.toPixel({4.2F, 0, 0})).cell);
  EXPECT_FALSE(pick(lens, board, lens.toPixel({0, 0, 4.1F})).cell);
  EXPECT_FALSE(pick(lens, board, {640, -4000}).cell);
}

TEST(Picking, MeetsARaisedCellByItsTopAndItsSideBeforeTheCellBehind) {
  Tableau board = emptyBoard(8);
  const gfx::Lens lens = cameraAt({}).lensOn(board);
  const glm::vec2 farEdge = lens.toPixel({0.5F, raisedHeight, 0.05F});
  EXPECT_EQ(pick(lens, board, farEdge).cell, (Cell{4, 3}));
  board.tiles[board.indexOf({4, 4})].isRaised = true;
  EXPECT_EQ(pick(lens, board, farEdge).cell, (Cell{4, 4}));
  EXPECT_EQ(pick(lens, board, lens.toPixel({0.5F, 0.1F, 1})).cell, (Cell{4, 4}));
}

TEST(Picking, FindsAPieceByItsHeadAndStillTellsTheCellBehind) {
  Tableau board = emptyBoard(8);
  board.tiles[board.indexOf({4, 4})].isRaised = true;
  board.pieces = {{.id = PieceId{7}, .figure = Figure::Witch, .at = {4, 4}}};
  const gfx::Lens lens = cameraAt({}).lensOn(board);
  const Pick head = pick(lens, board, lens.toPixel(placeOf(board, {4, 4}) + glm::vec3{0, 1, 0}));
  EXPECT_EQ(head.piece, PieceId{7});
  EXPECT_EQ(head.cell, (Cell{4, 4}));
  EXPECT_LT(head.ground.value_or(Cell{4, 4}).y, 4);
  EXPECT_EQ(pick(lens, board, lens.toPixel({0.95F, raisedHeight, 0.95F})).piece, PieceId{7});
}

TEST(Picking, PrefersTheNearerOfTwoPiecesAndSeesOverAToad) {
  Tableau board = emptyBoard(8);
  board.pieces = {{.id = PieceId{0}, .figure = Figure::Witch, .at = {4, 4}},
                  {.id = PieceId{1}, .figure = Figure::Illusionist, .at = {4, 5}}};
  const gfx::Lens lens = cameraAt({}).lensOn(board);
  const glm::vec2 chest = lens.toPixel(placeOf(board, {4, 4}) + glm::vec3{0, 0.45F, 0});
  EXPECT_EQ(pick(lens, board, chest).piece, PieceId{1});
  board.pieces[1].form = Figure::Toad;
  EXPECT_EQ(pick(lens, board, chest).piece, PieceId{0});
}

}  // namespace
}  // namespace recre::duel
