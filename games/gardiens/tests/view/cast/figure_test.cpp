#include "games/gardiens/view/pixel/cast/figure.hpp"

#include <algorithm>
#include <set>

#include <gtest/gtest.h>

#include "games/gardiens/tests/view/cast/shipped.hpp"
#include "games/gardiens/view/pixel/cast/icons.hpp"
#include "games/gardiens/view/pixel/cast/portrait.hpp"

namespace recre::gardiens::pixel {
namespace {

std::map<std::string, Look> wholeCast() {
  std::map<std::string, Look> cast = {{"heros", shipped::looks().hero}};
  cast.insert(shipped::looks().monsters.begin(), shipped::looks().monsters.end());
  for (const auto& [id, levels] : shipped::looks().guardians) {
    for (size_t level = 0; level < levels.size(); ++level)
      cast[id + std::to_string(level + 1)] = levels[level];
  }
  return cast;
}

// Each body in grey, small then large.
std::vector<Look> everyBody() {
  std::vector<Look> looks;
  for (size_t body = 0; body < bodyNames.size(); ++body) {
    for (const double size : {1.0, 2.0}) {
      looks.push_back({static_cast<Body>(body), rgb(0xcccccc), rgb(0x999999), rgb(0x666666)});
      looks.back().size = size;
    }
  }
  return looks;
}

std::string silhouetteOf(const Image& image) {
  std::string shape = std::to_string(image.width);
  for (const Color color : image.pixels) shape += color.a == 0 ? '.' : '#';
  return shape;
}

template <typename Predicate>
int countPixels(const Image& image, Predicate predicate) {
  return static_cast<int>(std::count_if(image.pixels.begin(), image.pixels.end(), predicate));
}

int areaOf(const Look& look) {
  return countPixels(paintPortrait(look), [](Color color) { return color.a != 0; });
}

TEST(Cast, HasThirtyOneDifferentSilhouettes) {
  std::set<std::string> silhouettes;
  for (const auto& [name, look] : wholeCast()) silhouettes.insert(silhouetteOf(paintPortrait(look)));
  EXPECT_EQ(silhouettes.size(), 31U);
}

TEST(Cast, MovesBlinksAndWincesWhereItStands) {
  for (const auto& [name, look] : wholeCast()) {
    const Image resting = paintFigure(look, {}).picture.image;
    EXPECT_NE(paintFigure(look, {Action::Idle, loopFrames / 2}).picture.image, resting) << name;
    EXPECT_NE(paintFigure(look, {.blinks = true}).picture.image, resting) << name;
    EXPECT_NE(paintFigure(look, {Action::Stunned}).picture.image, resting) << name;
  }
}

TEST(Cast, GrowsWithEachLevel) {
  for (const auto& [id, levels] : shipped::looks().guardians) {
    EXPECT_LT(areaOf(levels[0]), areaOf(levels[1])) << id;
    EXPECT_LT(areaOf(levels[1]), areaOf(levels[2])) << id;
  }
}

TEST(Bodies, HaveALargeDrawingOnlyForGuardianJellyAndGolem) {
  const std::vector<Look> looks = everyBody();
  for (size_t index = 0; index < looks.size(); index += 2) {
    const Body body = looks[index].body;
    const bool grows = body == Body::Guardian || body == Body::Jelly || body == Body::Golem;
    EXPECT_EQ(areaOf(looks[index + 1]) > areaOf(looks[index]), grows) << bodyNames[indexOf(body)];
  }
}

TEST(Accessories, EachShowOnEveryBodyInEveryAction) {
  const auto isBlue = [](Color color) { return color.b > color.r + 90; };
  for (Look look : everyBody()) {
    for (size_t gear = 0; gear < gearNames.size(); ++gear) {
      look.accessories = {{static_cast<Gear>(gear), rgb(0x0040ff)}};
      for (const Action action :
           {Action::Idle, Action::Move, Action::WindUp, Action::Attack, Action::Cheer}) {
        const Image image = paintFigure(look, {action, static_cast<int>(gear) % loopFrames}).picture.image;
        EXPECT_GE(countPixels(image, isBlue), 8)
            << gearNames[gear] << " on " << bodyNames[indexOf(look.body)] << " of size " << look.size;
      }
    }
  }
}

TEST(Accessories, AreNeverClippedEvenOnAPileOfHelmets) {
  for (Look look : everyBody()) {
    look.accessories.assign(maxAccessories - 1, {Gear::Helmet});
    look.accessories.push_back({Gear::Windmill});
    const Image image = paintFigure(look, {Action::Cheer}).picture.image;
    // Only outline touches the top of the picture.
    for (int x = 0; x < image.width; ++x) EXPECT_LT(image.get(x, 0).r, 100) << bodyNames[indexOf(look.body)];
  }
}

TEST(Accessories, RestOnAHelmetThatComesBeforeThem) {
  Look look = everyBody().front();
  look.accessories = {{Gear::Crown}, {Gear::Helmet}};
  const int underHelmet = paintPortrait(look).height;
  look.accessories = {{Gear::Helmet}, {Gear::Crown}};
  EXPECT_GT(paintPortrait(look).height, underHelmet);
}

TEST(Parades, AreOpaqueFramesOfOneSizeThatMove) {
  for (const auto& [name, look] : wholeCast()) {
    const std::vector<Image> frames = paintParade(look);
    std::set<std::string> silhouettes;
    for (const Image& frame : frames) {
      EXPECT_EQ(frame.width, frames.front().width) << name;
      EXPECT_EQ(frame.height, frames.front().height) << name;
      EXPECT_EQ(countPixels(frame, [](Color color) { return color.a % 255 != 0; }), 0) << name;
      silhouettes.insert(silhouetteOf(frame));
    }
    EXPECT_GE(silhouettes.size(), 3U) << name;
  }
}

TEST(Icons, DifferForEachPowerAndBlessing) {
  std::vector<std::string> names = {"meteore", "froid", "onde", "bond", "one-with-no-drawing"};
  for (const Blessing& blessing : shippedContent().numbers.blessings) names.push_back(blessing.id);
  std::set<std::string> silhouettes;
  for (const std::string& name : names) silhouettes.insert(silhouetteOf(paintIcon(name).image));
  EXPECT_EQ(silhouettes.size(), names.size());
}

}  // namespace
}  // namespace recre::gardiens::pixel
