#include "games/gouter/view/pen/pen.hpp"

#include <set>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "games/gouter/view/pen/lettering.hpp"
#include "games/gouter/view/pen/stickers.hpp"

namespace recre::gouter {
namespace {

constexpr Hand steadyHand{.wobble = 0};
constexpr Color testRed = rgb(0xe02020);
constexpr Color testBlue = rgb(0x2040e0);

double coverOf(const Image& image) {
  double cover = 0;
  for (const Color color : image.pixels) cover += color.a / 255.0;
  return cover;
}

int brightnessOf(Color color) { return color.r + color.g + color.b; }

TEST(Pen, CoversExactlyTheAreaOfAShapeWhicheverWayItWinds) {
  for (const Path& triangle :
       {Path{{2.3, 1.5}, {22.3, 1.5}, {9, 16.5}}, Path{{9, 16.5}, {22.3, 1.5}, {2.3, 1.5}}}) {
    Pen pen(steadyHand);
    pen.flat(triangle, testRed);
    EXPECT_NEAR(coverOf(pen.picture(30, 30)), 20 * 15 / 2.0, 0.5);
  }
}

TEST(Pen, SoftensAnEdgeThatCrossesATexel) {
  Pen pen(steadyHand);
  pen.flat(paths::box({2.5, 2}, {8, 8}), testRed);
  const Image image = pen.picture(10, 10);
  EXPECT_NEAR(image.get(2, 4).a, 128, 2);
  EXPECT_EQ(image.get(3, 4), testRed);
}

TEST(Pen, OutlinesOverlappingShapesAsOne) {
  Pen pen(steadyHand);
  pen.shapes({paths::box({10, 10}, {25, 30}), paths::box({20, 10}, {40, 30})}, testRed,
             {.shade = 0, .hatch = 0});
  const Image image = pen.picture(50, 40);
  for (int x = 10; x < 40; ++x) EXPECT_EQ(image.get(x, 20), testRed) << x;
  EXPECT_EQ(image.get(8, 20), feltInk);
  EXPECT_EQ(image.get(41, 20), feltInk);
  EXPECT_EQ(image.get(4, 20).a, 0);
}

TEST(Pen, ShadesTheLowerRightOfAShape) {
  Pen pen(steadyHand);
  pen.shape(paths::disc({20, 20}, 18), testRed, {.outline = 0, .hatch = 0});
  const Image image = pen.picture(40, 40);
  EXPECT_EQ(image.get(9, 9), testRed);
  EXPECT_LT(brightnessOf(image.get(30, 31)), brightnessOf(testRed) - 20);
}

TEST(Pen, HatchesLighterAndDarkerThanItsColour) {
  Pen pen(steadyHand);
  pen.crayon(paths::box({-2, -2}, {40, 40}), testBlue);
  std::set<int> brightnesses;
  for (const Color color : pen.picture(32, 32).pixels) brightnesses.insert(brightnessOf(color));
  EXPECT_LT(*brightnesses.begin(), brightnessOf(testBlue) - 10);
  EXPECT_GT(*brightnesses.rbegin(), brightnessOf(testBlue) + 60);
}

TEST(Pen, ClipsToEveryOutlineThatItIsInside) {
  Pen pen(steadyHand);
  pen.inside(paths::box({0, 0}, {10, 10}), [&] {
    pen.inside(paths::box({6, 0}, {20, 10}), [&] { pen.flat(paths::disc({}, 100), testRed); });
  });
  pen.flat(paths::box({15, 15}, {17, 17}), testBlue);
  EXPECT_NEAR(coverOf(pen.picture(20, 20)), 4 * 10 + 2 * 2, 0.1);
  EXPECT_LT(pen.drawing(1).image.width, 25);
}

TEST(Pen, CutsADrawingRoundItsMarksAndLosesNone) {
  Pen pen;
  pen.placed(Placement{{40, 30}}.turned(1).scaled(1.5), [&] { pen.shape(paths::star({}, 12, 5), testRed); });
  const Drawing drawing = pen.drawing(1);
  EXPECT_NEAR(coverOf(drawing.image), coverOf(pen.picture(80, 80)), 0.01);
  EXPECT_LT(drawing.image.width, 52);
  const Vec2 middle = drawing.pivot + Vec2{40, 30};
  EXPECT_GT(drawing.image.get(static_cast<int>(middle.x), static_cast<int>(middle.y)).r, 180);
}

TEST(Pen, BacksADrawingWithWhiteThatShowsAllRound) {
  Pen pen;
  pen.shape(paths::disc({}, 10), testRed, {.outline = 3});
  const Image backing = pen.backing(2, 1).image;
  EXPECT_NEAR(coverOf(backing), paths::halfTurn * 15 * 15, 70);
  EXPECT_EQ(backing.get(backing.width / 2, backing.height / 2), rgb(0xffffff));
}

TEST(Pen, GivesClearTexelsTheColourOfTheirNeighbours) {
  Pen pen(steadyHand);
  pen.flat(paths::box({4, 4}, {8, 8}), testRed);
  EXPECT_EQ(pen.picture(12, 12).get(3, 5), rgb(0xe02020, 0));
}

TEST(Pen, DrawsNothingForAnEmptyPath) {
  Pen pen;
  pen.shape({}, testRed);
  pen.line(paths::curve({}));
  EXPECT_EQ(coverOf(pen.drawing().image), 0);
  EXPECT_EQ(coverOf(pen.fitted(8)), 0);
}

TEST(Lettering, HasADifferentShapeForEverySign) {
  std::vector<std::string> signs{"É", "È", "Ê", "Ë", "À", "Â", "Î", "Ï", "Ô", "Ù", "Û", "Ü", "Ç", "×"};
  for (const char sign : std::string("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!?+-.,':/"))
    signs.emplace_back(1, sign);
  std::vector<std::vector<Path>> seen{{}};
  for (const std::string& sign : signs) {
    const std::vector<Path> strokes = lettering(sign, 20);
    for (const auto& other : seen) ASSERT_TRUE(strokes != other) << sign;
    seen.push_back(strokes);
  }
}

TEST(Lettering, WritesSmallLettersAsCapitalsAndOtherSignsAsSpaces) {
  EXPECT_TRUE(lettering("goûté ça", 20) == lettering("GOÛTÉ ÇA", 20));
  EXPECT_TRUE(lettering("A語B\xff"
                        "C\xc3",
                        20) == lettering("A B C ", 20));
}

TEST(StickerBook, PaintsEachNameOnce) {
  StickerBook book;
  int paintings = 0;
  const auto paint = [&] {
    ++paintings;
    return Drawing{Image(5, 7, testRed), {2, 3}};
  };
  const Sticker first = book.get("crumb", paint);
  EXPECT_EQ(book.get("crumb", paint).texels, first.texels);
  EXPECT_EQ(paintings, 1);
  EXPECT_EQ(first.texels.height, 7);
  EXPECT_EQ(book.atlas().image().get(first.texels.x + 4, first.texels.y + 6), testRed);
}

TEST(StickerBook, SaysWhenItIsFullAndStartsAfresh) {
  StickerBook book;
  EXPECT_EQ(book.get("banner", [] { return Drawing{Image(3000, 1)}; }).texels.width, 0);
  EXPECT_TRUE(book.isFull());
  book.clear();
  EXPECT_FALSE(book.isFull());
  EXPECT_EQ(book.get("banner", [] { return Drawing{Image(30, 1)}; }).texels.width, 30);
}

}  // namespace
}  // namespace recre::gouter
