#include "games/gardiens/view/pixel/scenery/castle.hpp"

#include <numbers>

#include "games/gardiens/view/pixel/scenery/masonry.hpp"

namespace recre::gardiens::pixel {
namespace {

constexpr Shades slateShades{{0x20204c, 0x2c3878, 0x38509c, 0x4870c0, 0x6494dc, 0x94c0f0}};
constexpr Shades bannerShades{{0x48182c, 0x782038, 0xa82c3c, 0xd8443c, 0xf07050, 0xf8d060}};
constexpr int flagFrames = 6;

class Builder {
 public:
  explicit Builder(bool isLit) : isLit_(isLit) {}

  void wall(const Wall& wall) { paintWall(sketch_, wall); }

  void tower(const Tower& tower, bool hasFlag) {
    paintTower(sketch_, tower);
    paintWindow(sketch_, tower.x - 1, tower.foot - tower.height + 8, isLit_);
    const int tip = paintSpire(sketch_, tower, slateShades);
    if (hasFlag) flagpoles_.emplace_back(tower.x, tip + 1);
  }

  void keep(int x, int foot, int height) {
    const int top = foot - height;
    wall({.left = x - 11, .right = x + 11, .foot = foot, .height = height, .hasBattlements = false});
    for (const int across : {-7, -1, 5}) paintWindow(sketch_, x + across, top + 4, isLit_);
    paintRoof(sketch_, {.left = x - 13, .right = x + 13, .eave = top, .height = 13, .inset = 10},
              slateShades);
    flagpoles_.emplace_back(x, top - 13);
  }

  void yard(int left, int right, int top, int bottom) {
    sketch_.box(left, top, right - left, bottom - top, wallShades[0]);
  }

  // Two long halls, one on each side of an open yard.
  void wings() {
    for (const int x : {-23, 11}) {
      paintRoof(sketch_, {.left = x, .right = x + 12, .eave = 8, .height = 25, .inset = 1}, slateShades);
    }
  }

  void banner(int x, int top) {
    sketch_.stamp(x, top + 8, {"#####", "23321", "23421", "24441", "23421", "23321", "22.11", "1...0"},
                  bannerShades);
  }

  // An arch in the middle of `wall`. Seen from inside the castle, the road shows through it.
  void gate(const Wall& wall, int halfWidth, bool isSeenFromInside = false) {
    const int middle = (wall.left + wall.right) / 2;
    const auto archAt = [](int x, int half, int height) {
      const double across = (x + 0.5) / half;
      return height - half + snap(half * std::sqrt(1 - across * across));
    };
    for (int x = -halfWidth - 2; x < halfWidth + 2; ++x) {
      const int foot = wall.footAt(middle + x);
      for (int up = 0; up < archAt(x, halfWidth + 2, 17); ++up) {
        sketch_.set(middle + x, foot - up - 1, wallShades[(up + x + 40) % 4 == 0 ? 2 : 4]);
      }
      if (x < -halfWidth || x >= halfWidth) continue;
      const int height = archAt(x, halfWidth, 15);
      for (int up = -1; up < height; ++up) {
        const bool isEdge = up == height - 1 || x == -halfWidth || x == halfWidth - 1;
        const bool isBar = up > 8 && (x % 2 == 0 || up == 11);
        Color color = isSeenFromInside ? Color{} : hallAt(up);
        if (isBar) color = woodShades[2];
        sketch_.set(middle + x, foot - up - 1, isEdge ? wallShades.ink() : color);
      }
    }
    gate_ = {middle, wall.foot};
  }

  CastleDrawing finish() { return {sketch_.finish(), gate_, flagpoles_}; }

 private:
  [[nodiscard]] Color hallAt(int up) const {
    if (isLit_) return glowing(mix(rgb(0xf8c060), rgb(0x803828), std::min(3, (up + 1) / 3) / 3.0));
    return mix(rgb(0x80604c), rgb(0x241c34), std::min(2, (up + 1) / 2) / 2.0);
  }

  bool isLit_;
  Sketch sketch_ = buildingSketch();
  Vec2 gate_{};
  std::vector<Vec2> flagpoles_;
};

// A side wall cannot be seen from the south, so the gate is in a corner cut on the slant.
// `way` is -1 for the west and 1 for the east.
void buildWithSideGate(Builder& castle, int way) {
  const auto span = [way](int from, int to, Wall wall) {
    wall.left = std::min(from * way, to * way);
    wall.right = std::max(from * way, to * way);
    return wall;
  };
  castle.wall(span(-19, 19, {.foot = -8, .height = 14}));
  castle.yard(-19, 19, -10, 6);
  castle.tower({.x = -19 * way, .foot = -7, .radius = 5, .height = 23}, true);
  castle.keep(-2 * way, 2, 30);
  castle.tower({.x = 23 * way, .foot = -2, .radius = 4, .height = 25}, true);
  const Wall gatehouse = span(6, 26, {.foot = 7, .height = 21, .slope = -0.5 * way});
  castle.wall(gatehouse);
  castle.gate(gatehouse, 6);
  castle.wall(span(-19, 3, {.foot = 18, .height = 14}));
  castle.banner(-8 * way - 1, 7);
  castle.tower({.x = 3 * way, .foot = 18, .radius = 5, .height = 20}, false);
  castle.tower({.x = -19 * way, .foot = 18, .radius = 6, .height = 21}, false);
}

void buildWithSouthGate(Builder& castle) {
  castle.wall({.left = -19, .right = 19, .foot = -8, .height = 14});
  castle.yard(-19, 19, -10, 8);
  for (const int x : {-19, 19}) castle.tower({.x = x, .foot = -7, .radius = 5, .height = 23}, true);
  castle.keep(0, 2, 30);
  castle.banner(0, -17);
  castle.wall({.left = -19, .right = 19, .foot = 19, .height = 14});
  const Wall gatehouse{.left = -11, .right = 12, .foot = 21, .height = 22};
  castle.wall(gatehouse);
  castle.gate(gatehouse, 7);
  for (const int x : {-19, 19}) castle.tower({.x = x, .foot = 19, .radius = 6, .height = 21}, false);
}

// Low and open in the middle, so that the road shows all the way to the gate.
void buildWithNorthGate(Builder& castle) {
  const Wall gatehouse{.left = -16, .right = 17, .foot = -13, .height = 19};
  castle.wall(gatehouse);
  castle.gate(gatehouse, 8, true);
  for (const int x : {-17, 17}) castle.tower({.x = x, .foot = -11, .radius = 6, .height = 27}, true);
  castle.wings();
  castle.wall({.left = -19, .right = 19, .foot = 21, .height = 13});
  for (const int x : {-6, 6}) castle.banner(x, 11);
  for (const int x : {-19, 19}) castle.tower({.x = x, .foot = 21, .radius = 6, .height = 20}, false);
}

Picture paintFlag(int frame) {
  Sketch sketch(16, 14);
  for (int x = 0; x < 9; ++x) {
    const double wave = x * 0.8 - frame * 2 * std::numbers::pi / flagFrames;
    const int top = -8 + snap(std::sin(wave) * std::min(1.0, x / 4.0)) + x / 4;
    sketch.box(x, top, 1, 4 - x / 3, bannerShades[std::cos(wave) > 0.2 ? 3 : 2]);
  }
  sketch.outline(bannerShades.ink());
  sketch.box(-1, -9, 1, 10, wallShades.ink());
  sketch.set(-1, -10, bannerShades[4]);
  return sketch.finish();
}

Picture paintFootprint() {
  Sketch sketch(24, 24, 24);
  sketch.box(-17, -10, 34, 30, rgb(0));
  for (const double x : {-17, 17}) {
    for (const double y : {-8, 4, 16}) sketch.ellipse({x, y}, {7, 6}, rgb(0));
  }
  return sketch.finish();
}

}  // namespace

CastleDrawing paintCastle(Side gateSide, bool isLit) {
  Builder castle(isLit);
  switch (gateSide) {
    case Side::West: buildWithSideGate(castle, -1); break;
    case Side::East: buildWithSideGate(castle, 1); break;
    case Side::North: buildWithNorthGate(castle); break;
    case Side::South: buildWithSouthGate(castle); break;
  }
  return castle.finish();
}

Castle::Castle(const Level& level)
    : centre_(toPixels(level.castle)),
      gateSide_(gateSideOf(level)),
      flagpoles_(paintCastle(gateSide_, false).flagpoles) {}

void Castle::put(Stage& stage, double seconds, bool isLit) const {
  const Sprite castle =
      stage.sprite(spriteKey("castle", isLit), [&] { return paintCastle(gateSide_, isLit).picture; });
  // Walkers show in front of a side gate, and behind the wall of a north one.
  const double depth = gateSide_ == Side::North ? 0 : -10;
  stage.put(castle, {.at = centre_, .depthBias = depth, .glow = 0.15});

  // The walls' shadow is swept along the ground; the towers add their silhouettes to it.
  constexpr int wallHeight = 16;
  constexpr int front = 21;
  const Sprite footprint = stage.sprite(spriteKey("castle footprint"), paintFootprint);
  for (int up = 4; up <= wallHeight; up += 2) {
    stage.putFlatShadow(footprint, centre_ + stage.shadowSlant() * static_cast<double>(up));
  }
  stage.putShadow({castle.texels, castle.footX, castle.footY + front},
                  {.at = centre_ + Vec2{0, front}, .stretch = {1, 0.7}});

  for (const Vec2 pole : flagpoles_) {
    const int frame = static_cast<int>(std::fmod(seconds * 9 + std::abs(pole.x), flagFrames));
    const Sprite flag = stage.sprite(spriteKey("flag", frame), [&] { return paintFlag(frame); });
    stage.put(flag, {.at = centre_ + Vec2{pole.x, 0}, .lift = -pole.y, .depthBias = depth, .glow = 0.15});
  }
}

}  // namespace recre::gardiens::pixel
