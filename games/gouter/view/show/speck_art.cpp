#include "games/gouter/view/show/speck_art.hpp"

#include <array>

#include "engine/core/noise.hpp"

namespace recre::gouter {
namespace {

constexpr Color blank = rgb(0xffffff);
constexpr Coat thinCoat{.outline = 1.4, .hatch = 0.4};
constexpr Coat evenCoat{.outline = 1.4, .shade = 0, .hatch = 0};

void sketchCrumb(Pen& pen) {
  pen.shape({{-5, -1}, {-3, -4}, {0, -3}, {3, -4.5}, {5.5, 0}, {3, 1.5}, {2, 4}, {-3.5, 3}}, blank,
            {1.1, 1, 0.4});
  pen.flat(paths::disc({1, 0}, 1), rgb(0xd0b090));
}

void sketchShaving(Pen& pen) {
  pen.cord(paths::curve({{-6, 3}, {-3, -3}, {4, -3}, {5, 2}, {1, 3}}), 3.4, blank, 1.2);
}

void sketchPuff(Pen& pen) {
  const Path outline = paths::puff({}, 8, 6.5, 5, 0.24);
  pen.line(outline, 2.2, rgb(0x9a7470));
  pen.shape(outline, blank, {.outline = 0, .shade = 0.6, .hatch = 0});
}

void sketchDrop(Pen& pen) {
  pen.shape(paths::blob({{-9, 0}, {-9, 0}, {1, -4.2}, {5.5, 0}, {1, 4.2}}), blank, thinCoat);
}

void sketchShard(Pen& pen) { pen.shape({{-6, 4}, {-3, -5}, {7, -1}, {2, 4}}, blank, thinCoat); }

void sketchString(Pen& pen) {
  pen.shape(paths::limb({{-12, 1}, {-6, -1.5}, {0, 1}, {6, 0}}, 0.7, 3.2), blank, thinCoat);
}

void sketchFluff(Pen& pen) {
  pen.cord(paths::curve({{-8, 3}, {-2, 2}, {2, -3}, {-1, -5}, {-2, -1}, {3, 3}, {8, 1}}), 2.2, blank, 1);
}

void sketchSpark(Pen& pen) { pen.shape(paths::star({}, 8, 2.6, 4), blank, {1.1, 0, 0}); }

void sketchSmoke(Pen& pen) {
  pen.shape(paths::puff({}, 22, 19, 7, 0.2), blank, {.outline = 2, .hatch = 0.6});
  pen.line(paths::arc({-3, 2}, 8, 7, 0.4, 3.2), 1.5, rgb(0x2b1a24, 110));
}

void sketchStar(Pen& pen) { pen.shape(paths::star({}, 10, 5), blank, {1.8, 0.6, 0.3}); }

void sketchBang(Pen& pen) {
  constexpr int corners = 22;
  Path outline;
  for (int corner = 0; corner < corners; ++corner) {
    const double reach = corner % 2 == 0 ? 46 + 18 * unitAt(corner, 0, 3) : 33;
    outline.push_back(paths::polar(corner * paths::fullTurn / corners, reach));
  }
  pen.shape(outline, blank, {.outline = 2.6, .shade = 0});
}

void sketchRing(Pen& pen) {
  for (int dash = 0; dash < 7; ++dash) {
    const double from = dash * paths::fullTurn / 7;
    pen.cord(paths::arc({}, 46, 46, from, from + 0.62), 3.6, blank, 1.2);
  }
}

void sketchFlame(Pen& pen) {
  pen.shape(paths::blob({{1, -15}, {1, -15}, {4, -6}, {8, 2}, {0, 9}, {-8, 3}, {-6, -6}, {-6, -6}, {-3, -4}}),
            blank, evenCoat);
}

void sketchStreak(Pen& pen) {
  pen.cord(paths::curve({{-42, 2}, {-18, -1}, {8, 2}, {30, 0}, {36, -7}, {29, -11}, {25, -6}}), 2.4, blank,
           0.7);
}

void sketchSwipe(Pen& pen) {
  pen.shape(paths::blob(
                {{-4, -25}, {-4, -25}, {13, -14}, {18, 0}, {13, 14}, {-4, 25}, {-4, 25}, {7, 10}, {7, -10}}),
            blank, evenCoat);
}

void sketchHeart(Pen& pen) { pen.shape(paths::heart({}, 8), blank, thinCoat); }

void sketchSweet(Pen& pen) { pen.shape(paths::oval({}, 6, 4.6), blank, thinCoat); }

void sketchConfetti(Pen& pen) { pen.shape(paths::box({-5, -2.4}, {5, 2.4}, 1), blank, {1, 0, 0}); }

void sketchBubble(Pen& pen) {
  pen.flat(paths::disc({}, 9), rgb(0xffffff, 200));
  pen.line(paths::arc({}, 9, 9, 0, paths::fullTurn), 1.5, rgb(0xa8682c));
  pen.line(paths::arc({}, 5.5, 5.5, 3.4, 4.6), 2, blank);
}

void sketchBolt(Pen& pen) {
  pen.shape({{-15, -5}, {1, -6}, {0, -1}, {16, 4}, {-5, 6}, {-4, 1}}, blank, evenCoat);
}

}  // namespace

const SpeckArt& artOf(Speck speck) {
  static constexpr std::array<SpeckArt, speckIds.size()> arts = {{
      {sketchCrumb, 5},
      {sketchCrumb, 5},
      {sketchShaving, 5},
      {sketchPuff, 7},
      {sketchDrop, 5, Poise::AlongItsWay},
      {sketchShard, 5},
      {sketchString, 4, Poise::AlongItsWay},
      {sketchFluff, 5},
      {sketchSpark, 6},
      {sketchSmoke, 21},
      {sketchStar, 8},
      {sketchBang, 48, Poise::AlongItsWay},
      {sketchRing, 46, Poise::AlongItsWay, true},
      {sketchFlame, 9, Poise::Upright},
      {sketchStreak, 30, Poise::AlongItsWay, true},
      {sketchSwipe, 22, Poise::AlongItsWay, true},
      {sketchHeart, 8, Poise::Upright},
      {sketchSweet, 5},
      {sketchConfetti, 4},
      {sketchBubble, 9, Poise::Upright, true},
      {sketchBolt, 12, Poise::AlongItsWay},
  }};
  return arts[static_cast<size_t>(speck)];
}

}  // namespace recre::gouter
