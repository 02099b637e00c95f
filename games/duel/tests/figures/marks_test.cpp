#include <set>
#include <utility>

#include <gtest/gtest.h>

#include "games/duel/tests/support/shipped.hpp"
#include "games/duel/view/marks/inventory.hpp"
#include "games/duel/view/marks/trinkets/glyphs.hpp"
#include "games/duel/view/marks/trinkets/trinkets.hpp"

namespace recre::duel::marks {
namespace {

size_t countOf(Kind kind, const Tableau& tableau) {
  size_t count = 0;
  for (const Mark& mark : marksOf(tableau, {})) count += mark.kind == kind ? 1 : 0;
  return count;
}

TEST(Marks, NeverPopInOrOut) {
  for (const Kind kind : {Kind::Block, Kind::Terrain, Kind::Trap, Kind::Walk, Kind::Hovered, Kind::Status}) {
    const Mark mark{kind};
    Growth growth;
    growth.follow({}, 0);
    float share = 0;
    for (int frame = 1; frame <= 60; ++frame) {
      const bool isWanted = frame <= 30;
      growth.follow(isWanted ? std::vector{mark} : std::vector<Mark>{}, frame / 60.0);
      EXPECT_NEAR(growth.shareOf(mark), share, 0.2);
      share = growth.shareOf(mark);
      if (frame == 30) {
        EXPECT_EQ(share, 1);
      }
    }
    EXPECT_TRUE(growth.marks().empty());
  }
}

TEST(Marks, LeaveNoTraceOfAHiddenTrapAfterACut) {
  Growth growth;
  growth.follow({{Kind::HiddenTrap}}, 0);
  EXPECT_EQ(growth.shareOf({Kind::HiddenTrap}), 1);
  growth.cut();
  growth.follow({}, 0);
  EXPECT_TRUE(growth.marks().empty());
}

TEST(Marks, LightARuneOrTheOtherSidesSanctumWhenItIsHeld) {
  const auto litUnderRubis = [](Site site) {
    return countOf(Kind::HeldSite, {1, 1, {{.site = site}}, {{.side = Side::Rubis}}});
  };
  EXPECT_EQ(litUnderRubis(Site::Rune), 1U);
  EXPECT_EQ(litUnderRubis(Site::MyrtilleSanctum), 1U);
  EXPECT_EQ(litUnderRubis(Site::RubisSanctum), 0U);
  EXPECT_EQ(litUnderRubis(Site::None), 0U);
  EXPECT_EQ(countOf(Kind::HeldSite, {1, 1, {{.site = Site::Rune}}}), 0U);
}

TEST(Marks, GiveEachTrapCardALookOfItsOwn) {
  std::set<sculpt::Trinket> looks{sculpt::steelJaws};
  for (const Card& card : shippedContent()->cards) {
    if (card.family != Family::Trap) continue;
    EXPECT_TRUE(looks.insert(sculpt::trapOf(card.id)).second) << card.id;
  }
  EXPECT_GT(looks.size(), 1U);
  EXPECT_EQ(sculpt::trapOf("a-card-of-my-own"), sculpt::steelJaws);
}

TEST(Marks, OutlineAReachAsAWhole) {
  std::set<std::pair<int, int>> edges;  // The column, and the heading.
  for (const Mark& mark : marksOf({}, {.reach = {{0, 0}, {1, 0}}})) {
    if (mark.kind == Kind::ReachEdge) edges.emplace(mark.at.x, mark.detail);
  }
  EXPECT_EQ(edges, (std::set<std::pair<int, int>>{{0, 0}, {0, 4}, {0, 6}, {1, 0}, {1, 2}, {1, 4}}));
}

TEST(Marks, LeaveARuneInSightUnderAReachOrAnArea) {
  for (const Glyph glyph : {Glyph::Reach, Glyph::ReachEdge, Glyph::Area}) {
    const Image field = fieldOf(glyph);
    const int quarter = field.width / 4;
    int covered = 0;
    for (int row = quarter; row < 3 * quarter; ++row) {
      for (int column = quarter; column < 3 * quarter; ++column)
        covered += field.pixels[row * field.width + column].r > 128 ? 1 : 0;
    }
    EXPECT_LT(covered, 4 * quarter * quarter / 8) << static_cast<int>(glyph);
  }
}

TEST(Marks, TellHighlightsApartWithoutColour) {
  std::vector<Image> fields;
  for (int glyph = 0; glyph <= static_cast<int>(Glyph::Cursor); ++glyph) {
    const Image field = fieldOf(static_cast<Glyph>(glyph));
    for (const Image& other : fields) {
      int both = 0;
      int either = 0;
      for (size_t at = 0; at < field.pixels.size(); at += 3) {
        const int lines = (field.pixels[at].r > 128 ? 1 : 0) + (other.pixels[at].r > 128 ? 1 : 0);
        both += lines / 2;
        either += (lines + 1) / 2;
      }
      EXPECT_LT(2 * both, either) << glyph << ", " << &other - fields.data();
    }
    fields.push_back(field);
  }
}

}  // namespace
}  // namespace recre::duel::marks
