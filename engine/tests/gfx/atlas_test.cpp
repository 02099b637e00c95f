#include "engine/gfx/atlas.hpp"

#include <gtest/gtest.h>

#include "engine/core/random.hpp"

namespace recre::gfx {
namespace {

TEST(Atlas, KeepsEveryPictureWholeAndApartUntilItIsFull) {
  Atlas atlas(128);
  Random random(1);
  std::vector<Rect> places;
  for (;;) {
    const int width = 1 + random.below(20);
    const int height = 1 + random.below(20);
    const auto place = atlas.add(Image(width, height, rgb(places.size())));
    if (!place) break;
    for (const Rect& earlier : places) EXPECT_FALSE(earlier.grown(1).overlaps(*place));
    places.push_back(*place);
  }
  ASSERT_GT(places.size(), 20U);
  for (size_t index = 0; index < places.size(); ++index) {
    const Rect& place = places[index];
    EXPECT_EQ(atlas.image().get(place.x, place.y), rgb(index));
    EXPECT_EQ(atlas.image().get(place.right() - 1, place.bottom() - 1), rgb(index));
  }
}

TEST(Atlas, RefusesAPictureLargerThanItself) {
  Atlas atlas(32);
  EXPECT_FALSE(atlas.add(Image(40, 4)));
  EXPECT_FALSE(atlas.add(Image(4, 40)));
}

TEST(Atlas, LeavesNothingOfAnOldPictureBesideANewOne) {
  Atlas atlas(32);
  ASSERT_TRUE(atlas.add(Image(30, 30, rgb(0xff0000))));
  atlas.clear();
  const Rect place = atlas.add(Image(4, 4, rgb(0x00ff00))).value();
  EXPECT_EQ(atlas.image().get(place.right(), place.y), Color{});
  EXPECT_EQ(atlas.image().get(place.x, place.bottom()), Color{});
}

TEST(Atlas, ReportsChangedRowsOnce) {
  Atlas atlas(64);
  const Rect small = atlas.add(Image(4, 4)).value();
  const Rect tall = atlas.add(Image(4, 20)).value();
  const Rect changes = atlas.takeChanges().value();
  EXPECT_TRUE(changes.contains(small) && changes.contains(tall));
  EXPECT_FALSE(atlas.takeChanges());
}

}  // namespace
}  // namespace recre::gfx
