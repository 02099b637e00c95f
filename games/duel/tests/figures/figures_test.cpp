#include <algorithm>
#include <bitset>
#include <cmath>

#include <gtest/gtest.h>

#include "games/duel/view/figures/miniature.hpp"

namespace recre::duel {
namespace {

using sculpt::Bone;
using Bones = std::vector<glm::mat4>;

Miniature miniatureAt(size_t index, Side side = Side::Rubis, Style style = Style::Realiste) {
  return miniatureOf(static_cast<Figure>(index), side, style, Finesse::Board);
}

Bones bonesOf(const Miniature& miniature, const sculpt::Instant& instant) {
  Bones bones;
  poseBones(miniature.rig, instant, bones);
  return bones;
}

// The most that a bone's matrix differs by: a move in cells, or a turn in radians.
float changeBetween(const Bones& one, const Bones& other, Bone bone) {
  float change = 0;
  for (int cell = 0; cell < 16; ++cell) {
    const auto index = static_cast<size_t>(bone);
    change = std::max(change, std::abs(one[index][cell / 4][cell % 4] - other[index][cell / 4][cell % 4]));
  }
  return change;
}

// As the game's camera sees it, 45 degrees above, at 24 pixels to a cell.
constexpr int silhouetteSide = 48;
using Silhouette = std::bitset<size_t{silhouetteSide} * silhouetteSide>;

void fill(Silhouette& silhouette, const std::array<sculpt::Flat, 3>& corners) {
  const auto [a, b, c] = corners;
  const auto isLeftOf = [](sculpt::Flat from, sculpt::Flat to, int x, int y) {
    return (to.x - from.x) * (static_cast<float>(y) - from.y) >=
           (to.y - from.y) * (static_cast<float>(x) - from.x);
  };
  const auto right = static_cast<int>(std::fmax(a.x, std::fmax(b.x, c.x)));
  const auto top = static_cast<int>(std::fmax(a.y, std::fmax(b.y, c.y)));
  for (auto y = static_cast<int>(std::ceil(std::fmin(a.y, std::fmin(b.y, c.y)))); y <= top; ++y) {
    for (auto x = static_cast<int>(std::ceil(std::fmin(a.x, std::fmin(b.x, c.x)))); x <= right; ++x) {
      if (isLeftOf(a, b, x, y) && isLeftOf(b, c, x, y) && isLeftOf(c, a, x, y))
        silhouette.set(y * silhouetteSide + x);
    }
  }
}

// `facing` is 1 from the front and -1 from behind. The base, which all share, is left out.
Silhouette silhouetteOf(const Miniature& miniature, float facing) {
  constexpr float slope = 0.7071F;
  const Bones bones = bonesOf(miniature, {.eyeward = {0, slope, slope * facing}});
  std::vector<sculpt::Flat> points;
  for (const gfx::Vertex& vertex : miniature.geometry.vertices) {
    const float* by = &bones[vertex.bone][0].x;
    const glm::vec3& at = vertex.position;
    const auto posed = [&](int axis) {
      return by[axis] * at.x + by[4 + axis] * at.y + by[8 + axis] * at.z + by[12 + axis];
    };
    points.push_back({24 * (1 + facing * posed(0)), 24 * (0.45F + slope * (posed(1) - facing * posed(2)))});
  }
  Silhouette silhouette;
  const std::vector<uint32_t>& corners = miniature.geometry.casting;
  for (size_t corner = 0; corner < corners.size(); corner += 3) {
    const gfx::Vertex& first = miniature.geometry.vertices[corners[corner]];
    if (first.bone == 0 && first.position.y < 0.1F) continue;
    fill(silhouette, {points[corners[corner]], points[corners[corner + 1]], points[corners[corner + 2]]});
  }
  return silhouette;
}

// The measure: of the pixels that either covers, the share that only one does.
TEST(Figures, DifferPairwiseByAQuarterOfTheirSilhouettesFromTheFrontAndFromBehind) {
  std::vector<std::array<Silhouette, 2>> seen;
  for (size_t index = 0; index < figureIds.size(); ++index) {
    const Miniature miniature = miniatureAt(index);
    seen.push_back({silhouetteOf(miniature, 1), silhouetteOf(miniature, -1)});
    for (size_t other = 0; other < index; ++other) {
      for (const size_t view : {0, 1}) {
        const auto apart = static_cast<double>((seen[index][view] ^ seen[other][view]).count());
        const auto either = static_cast<double>((seen[index][view] | seen[other][view]).count());
        EXPECT_GE(apart / either, 0.25)
            << figureIds[index] << ", " << figureIds[other] << (view == 0 ? "" : ", behind");
      }
    }
  }
}

TEST(Figures, OfAFullBoardKeepWithinTheirTrianglesWithOutlinesAndShadows) {
  constexpr size_t familiarsOnTheBoard = 5;
  size_t drawn = 0;
  for (size_t index = 0; index < sorcererCount + familiarsOnTheBoard; ++index) {
    const gfx::Geometry geometry = miniatureAt(index, Side::Myrtille, Style::Cartoon).geometry;
    drawn += geometry.triangles() + geometry.casting.size() / 3;
  }
  EXPECT_LE(drawn, 150'000U);
}

void expectEyesThatBlink(const Miniature& miniature) {
  const auto isEyeOn = [&](float side) {
    return std::any_of(miniature.geometry.vertices.begin(), miniature.geometry.vertices.end(),
                       [&](const gfx::Vertex& vertex) {
                         return Bone{vertex.bone} == Bone::Eyes &&
                                side * (vertex.position.x - miniature.face.x) > 0.04F;
                       });
  };
  EXPECT_TRUE(isEyeOn(1) && isEyeOn(-1));
  const auto isShut = [&](double seconds) {
    return bonesOf(miniature, {.seconds = seconds})[static_cast<size_t>(Bone::Eyes)][1].y == 0;
  };
  EXPECT_FALSE(isShut(0));
  EXPECT_TRUE(isShut(2));
}

void expectActsThatMoveAndSettle(const Miniature& miniature) {
  const Bones idle = bonesOf(miniature, {});
  for (const Act act : {Act::Walk, Act::Cast, Act::Flinch, Act::Cheer}) {
    SCOPED_TRACE(actIds[static_cast<size_t>(act)]);
    EXPECT_GT(changeBetween(idle, bonesOf(miniature, {act, 0.3F}), Bone::Body), 0.05F);
    for (const float end : {0.0F, 1.0F})
      EXPECT_LT(changeBetween(idle, bonesOf(miniature, {act, end}), Bone::Arm), 1e-3F);
  }
}

TEST(Figures, EachBlinkBreatheFidgetAndEndTheirActsAtRest) {
  for (size_t index = 0; index < figureIds.size(); ++index) {
    SCOPED_TRACE(figureIds[index]);
    const Miniature miniature = miniatureAt(index);
    expectEyesThatBlink(miniature);
    expectActsThatMoveAndSettle(miniature);
    EXPECT_GT(changeBetween(bonesOf(miniature, {}), bonesOf(miniature, {.seconds = 0.6}), Bone::Body), 0.01F);

    Miniature placid{.rig = miniature.rig};
    placid.rig.manners.fidget = {};
    EXPECT_GT(changeBetween(bonesOf(miniature, {.seconds = 6}), bonesOf(placid, {.seconds = 6}), Bone::Head),
              0.04F);
  }
}

TEST(Figures, ShowTheirSideByTheShapeOfTheirBaseAndByWhatTheyWear) {
  for (size_t index = 0; index < figureIds.size(); ++index) {
    SCOPED_TRACE(figureIds[index]);
    const std::vector<gfx::Vertex> red = miniatureAt(index, Side::Rubis).geometry.vertices;
    const std::vector<gfx::Vertex> blue = miniatureAt(index, Side::Myrtille).geometry.vertices;
    const auto baseReach = [](const std::vector<gfx::Vertex>& vertices) {
      float reach = 0;
      for (size_t at = 0; vertices[at].position.y < 0.08F; ++at)
        reach = std::fmax(reach, vertices[at].position.x);
      return reach;
    };
    EXPECT_GT(baseReach(red), baseReach(blue) + 0.05F);
    const auto worn = [](const std::vector<gfx::Vertex>& vertices) {
      return std::count_if(vertices.begin(), vertices.end(), [](const gfx::Vertex& vertex) {
        return vertex.bone > 0 && vertex.color.b > vertex.color.r + 80;
      });
    };
    EXPECT_GT(worn(blue), worn(red) + 20);
  }
}

}  // namespace
}  // namespace recre::duel
