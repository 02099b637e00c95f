#include "games/gouter/view/cast/cast.hpp"

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "engine/core/lists.hpp"
#include "engine/core/random.hpp"
#include "games/gouter/view/cast/puppet.hpp"

namespace recre::gouter {
namespace {

constexpr int characterCount = characterIds.size();
constexpr int thingKindCount = static_cast<int>(ThingKind::Flame) + 1;

Fighter standing(int character) { return {.character = static_cast<Character>(character), .ground = 1}; }

Stamps stampsOf(const Fighter& fighter, const Bearing& bearing, StickerBook& book) {
  Stamps stamps;
  stampFighter(fighter, bearing, book, stamps);
  return stamps;
}

// The corners of every stamp.
Path cornersOf(const Stamps& stamps) {
  Path corners;
  for (const auto& [sticker, placement, tint, flash] : stamps) {
    for (const int x : {0, sticker.texels.width}) {
      for (const int y : {0, sticker.texels.height})
        corners.push_back(placement.apply((Vec2{x, y} - sticker.pivot) / texelsPerPixel));
    }
  }
  return corners;
}

// The share of what either picture covers that the other does not.
double unlikeness(const Image& first, const Image& second) {
  int either = 0;
  int onlyOne = 0;
  for (size_t i = 0; i < first.pixels.size(); ++i) {
    const bool inFirst = first.pixels[i].a > 127;
    const bool inSecond = second.pixels[i].a > 127;
    either += inFirst || inSecond ? 1 : 0;
    onlyOne += inFirst != inSecond ? 1 : 0;
  }
  return static_cast<double>(onlyOne) / std::max(either, 1);
}

void expectAllUnlike(const std::vector<Image>& pictures, double share) {
  for (size_t i = 0; i < pictures.size(); ++i) {
    for (size_t j = 0; j < i; ++j)
      EXPECT_GT(unlikeness(pictures[i], pictures[j]), share) << j << " and " << i;
  }
}

constexpr double silhouetteScale = 0.5;
constexpr int silhouetteFloor = 50;

Image silhouetteOf(const Fighter& fighter) {
  Pen pen;
  pen.placed({Vec2{32, silhouetteFloor} / silhouetteScale},
             [&] { puppetOf(fighter.character, poseOf(fighter, {}), paperWhite).draw(pen); });
  return pen.picture(64, 60, silhouetteScale);
}

Fighter anyFighter(Random& random) {
  return {.seat = random.below(seatCount),
          .character = static_cast<Character>(random.below(characterCount)),
          .presence = random.chance(0.1) ? Presence::OnSpoon : Presence::Playing,
          .velocity = {random.between(-900, 900), random.between(-900, 900)},
          .aim = random.between(-4, 4),
          .facesLeft = random.chance(0.5),
          .ground = static_cast<MaterialId>(random.below(2)),
          .action = static_cast<Action>(random.below(static_cast<int>(Action::Stunned) + 1)),
          .actionSeconds = random.between(0, 0.4),
          .attackCharge = random.chance(0.5) ? 1.0 : 0.0,
          .belly = random.unit(),
          .returnSeconds = random.unit(),
          .hasCandle = random.chance(0.3),
          .isSugared = random.chance(0.2),
          .isCoughing = random.chance(0.2),
          .isShielded = random.chance(0.2)};
}

void paintAll(StickerBook& book) {
  for (int step = 0; paintAhead(step, book);) ++step;
}

TEST(Cast, IsKnownBySilhouetteAlone) {
  std::vector<Image> silhouettes;
  silhouettes.reserve(characterCount);
  for (int character = 0; character < characterCount; ++character)
    silhouettes.push_back(silhouetteOf(standing(character)));
  expectAllUnlike(silhouettes, 0.15);
}

TEST(Cast, StandsOnTheBottomOfItsBall) {
  for (int character = 0; character < characterCount; ++character) {
    const Image image = silhouetteOf(standing(character));
    const auto last =
        std::find_if(image.pixels.rbegin(), image.pixels.rend(), [](Color color) { return color.a > 127; });
    const auto lowestRow = (image.pixels.rend() - last - 1) / image.width;
    EXPECT_NEAR(lowestRow, silhouetteFloor, 1) << characterIds[character];
  }
}

TEST(Cast, ShowsItsAttackAndItsSpecialInSilhouette) {
  for (int character = 0; character < characterCount; ++character) {
    SCOPED_TRACE(characterIds[character]);
    Fighter fighter = standing(character);
    const Image atRest = silhouetteOf(fighter);
    fighter.actionSeconds = 0.1;
    for (const Action action : {Action::Attack, Action::Special}) {
      fighter.action = action;
      EXPECT_GT(unlikeness(atRest, silhouetteOf(fighter)), 0.1);
    }
  }
}

TEST(Cast, StaysNearItsBallAndNeedsNoStickerThatWasNotPaintedAhead) {
  StickerBook book;
  paintAll(book);
  book.atlas().takeChanges();
  Random random(1);
  for (int trial = 0; trial < 400; ++trial) {
    const Fighter fighter = anyFighter(random);
    const Bearing bearing{.seconds = random.between(0, 900),
                          .stride = random.between(0, 9000),
                          .flash = random.chance(0.1) ? 1.0 : 0.0,
                          .holdsCherry = random.chance(0.2)};
    double farthest = 0;
    for (const Vec2 corner : cornersOf(stampsOf(fighter, bearing, book))) {
      ASSERT_TRUE(std::isfinite(corner.x + corner.y)) << trial;
      farthest = std::max(farthest, distance(corner, fighter.position));
    }
    ASSERT_LT(farthest, 6 * fighter.radius) << trial;
    ASSERT_FALSE(book.atlas().takeChanges()) << trial;
  }
}

TEST(Cast, LeavesMostOfTheAtlasToWordsAndCrumbs) {
  StickerBook book;
  paintAll(book);
  EXPECT_LT(book.atlas().takeChanges().value_or(gfx::Rect{0, 0, 0, 9999}).bottom(),
            book.atlas().image().height / 3);

  const Sticker word = wordSticker("BADABOUM !", book);
  const auto blank = [&](int count, int width, int height) {
    for (int i = 0; i < count; ++i)
      book.get(std::to_string(width) + " " + std::to_string(i),
               [&] { return Drawing{Image(width, height)}; });
  };
  blank(50, word.texels.width, word.texels.height);
  blank(80, 48, 48);
  EXPECT_FALSE(book.isFull());
}

TEST(Cast, WearsItsSeatsColourAndIsNotDrawnWhenOut) {
  StickerBook book;
  for (int character = 0; character < characterCount; ++character) {
    Fighter fighter = standing(character);
    fighter.seat = character;
    const Stamps stamps = stampsOf(fighter, {}, book);
    EXPECT_TRUE(std::any_of(stamps.begin(), stamps.end(),
                            [&](const Stamp& stamp) { return stamp.tint == seatColor(character); }));
    EXPECT_EQ(stamps.back().sticker.texels, badgeSticker(character, book).texels);
    fighter.presence = Presence::Out;
    EXPECT_TRUE(stampsOf(fighter, {}, book).empty());
  }
}

TEST(Seats, DifferInShapeAsWellAsColour) {
  std::vector<Image> badges;
  for (Seat seat = 0; seat < seatCount; ++seat) {
    badges.push_back(badgeImage(seat, 32));
    for (Seat other = 0; other < seat; ++other) EXPECT_NE(seatColor(seat), seatColor(other));
  }
  expectAllUnlike(badges, 0.1);
}

TEST(Things, AreEachDrawnWithAStickerOfTheirOwn) {
  StickerBook book;
  std::vector<std::vector<gfx::Rect>> seen{{}};
  for (int kind = 0; kind < thingKindCount; ++kind) {
    Stamps stamps;
    stampThing({.kind = static_cast<ThingKind>(kind), .life = 0.5}, 0, book, stamps);
    std::vector<gfx::Rect> stickers;
    for (const Stamp& stamp : stamps) stickers.push_back(stamp.sticker.texels);
    EXPECT_TRUE(!isAmong(stickers, seen)) << kind;
    seen.push_back(stickers);
  }
}

TEST(Things, LeaveAHeldCherryToItsHolder) {
  StickerBook book;
  Stamps stamps;
  stampThing({.kind = ThingKind::Cherry, .seat = 0}, 0, book, stamps);
  EXPECT_TRUE(stamps.empty());
  EXPECT_GT(stampsOf(standing(0), {.holdsCherry = true}, book).size(),
            stampsOf(standing(0), {}, book).size());
}

TEST(Portraits, ShowEachMoodAndTrophyWholeAndDifferent) {
  constexpr int side = 48;
  std::vector<Image> pictures;
  for (const Mood mood : {Mood::Calm, Mood::Proud, Mood::Sorry})
    pictures.push_back(portraitOf(Character::Mamie, mood, side));
  for (size_t rank = 0; rank < trophyIds.size(); ++rank)
    pictures.push_back(trophyImage(static_cast<Trophy>(rank), side));
  for (size_t rank = 0; rank < iconIds.size(); ++rank)
    pictures.push_back(iconOf(static_cast<Icon>(rank), side));
  expectAllUnlike(pictures, 0.05);
  for (const Image& picture : pictures) {
    for (int along = 0; along < side; ++along) {
      for (const int edge : {0, side - 1})
        ASSERT_LT(std::max(picture.get(along, edge).a, picture.get(edge, along).a), 64);
    }
  }
}

TEST(Portraits, OfOneCharacterDifferFromSeatToSeat) {
  EXPECT_FALSE(portraitOf(Character::Prout, Mood::Calm, 32, 0) ==
               portraitOf(Character::Prout, Mood::Calm, 32, 1));
}

TEST(Backgrounds, AreLightEnoughToSendToEveryPlayer) {
  for (const auto& map : std::filesystem::directory_iterator("games/gouter/data/maps"))
    EXPECT_LE(std::filesystem::file_size(map.path() / "background.png"), 250'000U) << map.path();
}

}  // namespace
}  // namespace recre::gouter
