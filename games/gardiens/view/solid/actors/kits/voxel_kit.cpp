// Effects in a world of blocks: cubes that tumble, bounce and glow, and marks made of square pixels.
#include "engine/core/noise.hpp"
#include "engine/gfx/model/shapes.hpp"
#include "games/gardiens/view/acting/motion.hpp"
#include "games/gardiens/view/solid/actors/kits/bitmaps.hpp"
#include "games/gardiens/view/solid/actors/kits/tones.hpp"

namespace recre::gardiens::solid::actors {
namespace {

constexpr double groundPixel = 0.125;
constexpr size_t cubeTriangles = 12;

struct Shine {
  float glow = 0;
  float bloom = 0;
};
constexpr Shine matt{0.3, 0};
constexpr Shine bright{0.85, 0.15};
constexpr Shine burning{1, 0.8};

Attitude tumbling(const Speck& speck, glm::dvec3 shape) {
  return {speck.at + up(speck.size * shape.y / 2), shape * speck.size, speck.turns * 4,
          speck.turns * fullTurn};
}

// Its Z runs from end to end.
Attitude rodBetween(Place from, Place to, double width) {
  const Place way = to - from;
  return {(from + to) / 2.0,
          {width, width, glm::length(way) + width},
          yawOf(groundOf(way)),
          -std::atan2(way.y, glm::length(groundOf(way)))};
}

gfx::Geometry squareCross() {
  gfx::Geometry cross;
  const auto add = [&cross](Color color, float glow, glm::vec3 size) {
    gfx::append(cross, gfx::painted(gfx::cube(), {.color = color, .glow = glow}),
                gfx::matrixOf({.size = size}));
  };
  add(rgb(0x985020), 0.5, {0.66, 0.28, 0.12});
  add(rgb(0x985020), 0.5, {0.28, 0.66, 0.125});
  add(goldColor, 0.9, {0.54, 0.16, 0.2});
  add(goldColor, 0.9, {0.16, 0.54, 0.205});
  return cross;
}

class VoxelKit final : public Kit {
 public:
  Easel& easel() override { return easel_; }
  [[nodiscard]] int bounces() const override { return 2; }

  void mote(const Speck& speck) override {
    const double size = speck.size;
    switch (speck.mote) {
      case Mote::Spark: return ember(speck.at, Vec2{0.85 * size}, speck.color);
      case Mote::Puff:
        return block({speck.at, glm::dvec3{0.68 * size}, speck.turns},
                     mix(speck.color, smokeColor, 0.1 + 0.3 * speck.spent), matt);
      case Mote::Blaze: return blaze(speck);
      case Mote::Confetti: return block(tumbling(speck, {1, 0.25, 0.8}), speck.color, bright);
      case Mote::Sparkle:
        ember(speck.at, {size, 0.3 * size}, speck.color);
        return ember(speck.at, {0.3 * size, size}, speck.color);
      case Mote::Coin:
        return block(
            {speck.at + up(size / 2), glm::dvec3{0.85, 0.85, 0.28} * size, speck.turns * fullTurn, -0.4},
            speck.color, {0.8, 0.35});
      case Mote::Chip:
      case Mote::Drop: return block(tumbling(speck, glm::dvec3{0.8}), speck.color, matt);
      case Mote::Snowflake: return block(tumbling(speck, glm::dvec3{0.5}), speck.color, bright);
      case Mote::Star: return block(tumbling(speck, glm::dvec3{0.55}), speck.color, burning);
      case Mote::Shard: {
        const Place half = speck.heading * (0.4 * size);
        Attitude rod = rodBetween(speck.at - half, speck.at + half, 0.36 * size);
        rod.roll = speck.turns * fullTurn;
        return block(rod, speck.color, {0.9, 0.5});
      }
    }
  }

  // A glowing cube that breaks into smaller ones.
  void flare(Place at, double size, Color color, double share, uint32_t seed) override {
    const Place centre = at + easel_.eyeward() * 0.75;
    const double yaw = fullTurn * unitAt(0, 0, seed);
    const double left = 1 - share * share;
    block({centre, glm::dvec3{0.36 * size * (1 - shareOf(share, 0.25, 0.8))}, yaw, 0.5}, hotter(color),
          burning);
    const int pieces = size > 1 ? 12 : 6;
    for (int piece = 0; piece < pieces; ++piece) {
      const double reach = size * (0.3 + 0.48 * easeOut(share)) * (piece % 2 == 0 ? 1 : 0.72);
      ember(centre + easel_.across(onCircle(1.0 * piece / pieces + yaw) * reach),
            Vec2{(piece % 2 == 0 ? 0.18 : 0.22) * std::sqrt(size) * left},
            piece % 2 == 0 ? color : richer(color));
    }
  }

  void stroke(Stroke stroke, Place from, Place to, double width, Color color) override {
    if (stroke == Stroke::Wisp) return ember(to, Vec2{1.3 * width}, color, bright);
    const Place nearer = easel_.eyeward() * 0.3;
    block(rodBetween(from + nearer, to + nearer, 0.7 * width), richer(color), {1, 1});
    shine(easel_.along(from, to, 0.36 * width, 0.3 + width), mix(hotter(color), gleamColor, 0.4), {1, 1});
  }

  // A beacon: a clear column, and rods that climb its corners.
  void pillar(Place foot, double width, Color color, double share) override {
    const double left = 1 - share * share;
    const double height = 3.4 * easeOut(shareOf(share, 0, 0.6));
    const Attitude column{foot + up(height / 2), {0.8 * width * left, height, 0.8 * width * left}, share};
    easel_.put(cube_, easel_.glass(), flat(column.matrix(), Bitmap::Plain, withAlpha(color, 0.22 * left)),
               cubeTriangles);
    constexpr int rods = 6;
    for (int rod = 0; rod < rods; ++rod) {
      const Place from = foot + placeAt(onCircle(1.0 * rod / rods + share / 4) * width * 0.55);
      const double reach = 2.2 + 1.6 * unitAt(rod, 0, 5);
      block(rodBetween(from + up(reach * share * share), from + up(reach * easeOut(share)), 0.07 * left),
            color, burning);
    }
  }

  // Slabs that turn, each a little behind the one above.
  void whirlwind(const Attitude& attitude, Color color) override {
    constexpr int slabs = 4;
    for (int slab = 0; slab < slabs; ++slab) {
      const double share = slab / (slabs - 1.0);
      const double width = attitude.size.x * (0.22 + 0.55 * share);
      const Vec2 sway = onCircle(attitude.yaw / fullTurn + 0.3 * slab) * (0.08 * attitude.size.x);
      block({attitude.at + placeAt(sway, attitude.size.y * share),
             {width, 0.12 * attitude.size.y, width},
             attitude.yaw + 0.5 * slab},
            slab % 2 == 0 ? color : mix(color, gleamColor, 0.55), bright);
    }
  }

  void ice(const Attitude& attitude, double opacity) override {
    const Attitude box{attitude.at + up(attitude.size.y / 2), attitude.size * glm::dvec3{0.88, 1, 0.88},
                       attitude.yaw};
    easel_.put(cube_, easel_.glass(),
               flat(box.matrix(), Bitmap::Glass, withAlpha(iceColor, opacity), 12, 0.8), cubeTriangles);
  }

  void rock(const Attitude& attitude, Color color) override {
    Attitude smaller = attitude;
    smaller.size *= 0.78;
    block(smaller, color, {0.15, 0});
  }

  void circle(const Circle& circle) override {
    if (circle.radius <= 0) return;
    const double pixels = std::max(6.0, 2 * std::round(circle.radius / groundPixel));
    gfx::Instance disc =
        flat(easel_.lying(circle.centre, Vec2{2 * circle.radius}), Bitmap::Circle, circle.color, pixels);
    if (circle.width > 0) {
      // A ring thinner than a pixel grows fainter instead.
      disc.extra.z = static_cast<float>(1 - std::max(circle.width / circle.radius, 2 / pixels));
      disc.tint =
          withAlpha(circle.color, std::min(1.0, 2 * circle.width / groundPixel) * circle.color.a / 255);
    }
    easel_.put(circle.width > 0 ? Layer::Marks : Layer::Stains, disc);
  }

  void stain(Place centre, double radius, Color color, uint32_t seed) override {
    gfx::Instance splat = flat(easel_.lying(centre, Vec2{2.3 * radius}), Bitmap::Splat, color,
                               std::max(4.0, std::round(2.3 * radius / groundPixel)), 0.2);
    splat.extra.w = static_cast<float>(seed % 64);
    easel_.put(Layer::Stains, splat);
  }

  void arrow(Place centre, double yaw, double size, Color color) override {
    easel_.put(Layer::Marks, flat(easel_.lying(centre, Vec2{size}, yaw), Bitmap::Arrow, color));
  }

  void trace(std::span<const Place> points, Color color) override {
    constexpr double side = 0.12;
    for (size_t end = 1; end < points.size(); ++end) {
      const Place at = points[end];
      easel_.put(Layer::MarkInk,
                 flat(easel_.lying(at, Vec2{side + 0.09}), Bitmap::Plain, withAlpha(inkColor, 0.6)));
      easel_.put(Layer::Marks, flat(easel_.lying(at, Vec2{side}), Bitmap::Plain, color));
      easel_.put(Layer::SignInk, flat(easel_.lying(at, Vec2{side}), Bitmap::Plain, withAlpha(color, 0.6)));
    }
  }

  void bead(Place at, double size, Color color) override {
    easel_.put(Layer::Signs, flat(easel_.facing(at, Vec2{0.8 * size + 0.06}), Bitmap::Plain, inkFor(color)));
    easel_.put(Layer::Signs, flat(easel_.facing(at, Vec2{0.8 * size}), Bitmap::Plain, color));
  }

  void bar(const LifeBar& bar) override {
    const auto fill = [&](double share, Vec2 size, double raised, Color color) {
      const double width = size.x * std::min(1.0, share);
      const Place centre = bar.centre + easel_.across({(width - size.x) / 2, raised});
      easel_.put(Layer::SignInk, flat(easel_.facing(centre, {width, size.y}), Bitmap::Plain, color));
    };
    // It empties by whole notches.
    const double notches = bar.size.y > 0.1 ? 16 : 8;
    const double left = std::ceil(bar.left * notches) / notches;
    fill(1, bar.size + std::min(bar.size.y, 0.045), 0, rgb(0x302440, 215));
    if (bar.justLost > 0) fill(bar.left + bar.justLost, bar.size, 0, gleamColor);
    fill(left, bar.size, 0, lifeColorOf(bar.left));
    if (bar.size.y > 0.1)
      fill(left, bar.size * Vec2{1, 0.36}, -0.32 * bar.size.y, mix(lifeColorOf(bar.left), inkColor, 0.3));
  }

  void sign(Sign sign, Place centre, double size, Color color) override {
    const auto bitmap = static_cast<Bitmap>(static_cast<int>(Bitmap::Shield) + static_cast<int>(sign));
    easel_.put(Layer::Signs, flat(easel_.facing(centre, Vec2{1.1 * size}), bitmap, color));
  }

  // It is tossed up, and bounces once.
  void number(Place from, int amount, double size, double share) override {
    const std::string text = amountText(amount);
    const double side = 1.2 * size * easeOut(shareOf(share, 0, 0.12));
    const double height =
        0.55 * easeOut(share) + 0.3 * arch(shareOf(share, 0, 0.3)) + 0.1 * arch(shareOf(share, 0.3, 0.5));
    const Color color = withAlpha(amountColor(amount), 1 - shareOf(share, 0.8, 1));
    for (size_t index = 0; index < text.size(); ++index) {
      const Vec2 move{side * 6 / bitmapSide * (index - (text.size() - 1) / 2.0), height};
      const auto bitmap =
          static_cast<Bitmap>(static_cast<size_t>(Bitmap::FirstNumeral) + numerals.find(text[index]));
      easel_.put(Layer::Signs, flat(easel_.facing(from + easel_.across(move), Vec2{side}), bitmap, color));
    }
  }

  void marker(const glm::mat4& place, Color flash) override {
    easel_.put(markerMesh_, blocks_,
               {.place = place, .flash = flash, .extra = {0.2, 0, 0, 0}, .castsShadow = false},
               marker_.triangles());
  }

  [[nodiscard]] const gfx::Geometry& markerShape() const override { return marker_; }

 private:
  static gfx::Instance flat(const glm::mat4& place, Bitmap bitmap, Color color, double pixels = bitmapSide,
                            float glow = 1) {
    return {.place = place, .tint = color, .glow = glow, .extra = {static_cast<int>(bitmap), pixels, 0, 0}};
  }

  static gfx::Instance solid(const glm::mat4& place, Color color, Shine shine) {
    return {.place = place,
            .tint = color,
            .glow = shine.glow,
            .extra = {shine.bloom, 0, 0, 0},
            .castsShadow = false};
  }

  void block(const Attitude& attitude, Color color, Shine shine) {
    if (attitude.size.x > 0)
      easel_.put(cube_, blocks_, solid(attitude.matrix(), color, shine), cubeTriangles);
  }

  // Too small for its sides to show, so one face is enough.
  void ember(Place at, Vec2 size, Color color, Shine own = burning) {
    shine(easel_.facing(at, size, 0, 0.15), color, own);
  }

  void shine(const glm::mat4& place, Color color, Shine own) {
    easel_.put(easel_.square(), blocks_, solid(place, color, own), 2);
  }

  // From yellow through its own colour to a cinder.
  void blaze(const Speck& speck) {
    // Some run hotter than others, so that a fire is not one flat colour.
    const double cooled = std::clamp(speck.spent + 0.3 * std::sin(5 * speck.turns), 0.0, 1.0);
    const Color flame = cooled < 0.3 ? mix(hotter(speck.color), speck.color, cooled / 0.3)
                                     : mix(speck.color, richer(speck.color), shareOf(cooled, 0.3, 0.65));
    const double cinder = shareOf(speck.spent, 0.7, 1);
    block({speck.at, glm::dvec3{0.66 * speck.size}, speck.turns * 3, speck.turns * 2},
          mix(flame, smokeColor, 0.7 * cinder), {1, static_cast<float>(0.7 * (1 - cinder))});
  }

  Easel easel_{bitmapSurface, paintBitmaps(), {}};
  gfx::Mesh cube_{gfx::cube()};
  gfx::Geometry marker_ = squareCross();
  gfx::Mesh markerMesh_{marker_};
  gfx::Material blocks_{{.surface = blockSurface}};
};

}  // namespace

std::unique_ptr<Kit> makeVoxelKit() { return std::make_unique<VoxelKit>(); }

}  // namespace recre::gardiens::solid::actors
