// Effects as a cartoonist draws them: round, flat and outlined.
#include "engine/core/noise.hpp"
#include "engine/gfx/model/shapes.hpp"
#include "games/gardiens/view/acting/motion.hpp"
#include "games/gardiens/view/solid/actors/kits/stickers.hpp"
#include "games/gardiens/view/solid/actors/kits/tones.hpp"

namespace recre::gardiens::solid::actors {
namespace {

constexpr double penCells = 0.034;  // The outline of a plain shape.
constexpr double overActors = 0.7;  // How much nearer the eye a piece is drawn, to cover whom it hits.

struct Cel {
  Sticker sticker = Sticker::Ball;
  Color color;
  float outline = 0.9;
  float shading = 1;
  float glow = 1;
  float middleOpacity = 1;
};

// Three flat tones, lit from the top left like the stickers.
constexpr const char* propSurface = R"(
vec4 shade() {
  float facing = dot(normalize(vNormal), vec3(-0.38, 0.86, 0.34));
  vec3 tone = facing > 0.3 ? vColor.rgb : vColor.rgb * mix(vec3(0.8, 0.6, 0.7), vColor.rgb, 0.25);
  if (facing > 0.88) tone = mix(tone, vec3(0.97, 0.93, 0.78), 0.4);
  vec3 light = min(world.skylight + world.sunlight * 0.7 + lamplightAt(vPlace), 1.0);
  return vec4(isInk() ? vColor.rgb : tone * mix(light, vec3(1.0), vTraits.x), 1.0);
}
)";

gfx::Geometry roundCross() {
  const gfx::Geometry arm = gfx::painted(gfx::roundedCube(0.45, 2), {.color = goldColor, .glow = 0.85});
  gfx::Geometry cross;
  gfx::append(cross, arm, gfx::matrixOf({.size = {0.62, 0.22, 0.19}}));
  gfx::append(cross, arm, gfx::matrixOf({.size = {0.22, 0.62, 0.2}}));
  return gfx::outlined(cross, inkFor(goldColor));
}

class CartoonKit final : public Kit {
 public:
  Easel& easel() override { return easel_; }
  [[nodiscard]] int bounces() const override { return 0; }

  void mote(const Speck& speck) override {
    const double roll = speck.turns * fullTurn;
    const Vec2 size{speck.size};
    const Vec2 way = easel_.seen(speck.heading);
    const auto put = [&](Sticker sticker, Vec2 sides, double turned, float glow, float shading = 1) {
      stick(Layer::Front, easel_.facing(speck.at, sides / stickerShare, turned, speck.size),
            {.sticker = sticker, .color = speck.color, .outline = 0.75, .shading = shading, .glow = glow});
    };
    switch (speck.mote) {
      case Mote::Spark: return speedLine(speck);
      case Mote::Puff: return puff(speck);
      case Mote::Blaze: return blaze(speck);
      case Mote::Confetti:
        return put(Sticker::Chip, size * Vec2{1.2, 0.3 + 0.6 * std::abs(std::cos(2 * roll))}, roll, 1, 0);
      case Mote::Sparkle: return put(Sticker::Sparkle, size * 1.2, 0, 1, 0);
      case Mote::Coin:
        return put(Sticker::Ball, size * Vec2{0.3 + 0.7 * std::abs(std::cos(roll)), 1}, 0.2, 1);
      case Mote::Chip: return put(Sticker::Chip, size, roll, 0.4);
      case Mote::Drop: return put(Sticker::Drop, size * 1.3, std::atan2(way.y, way.x), 0.6);
      case Mote::Snowflake: return put(Sticker::Snowflake, size * 1.3, roll / 3, 1, 0);
      case Mote::Star: return put(Sticker::Star, size * 1.2, roll / 2, 1, 0.6);
      case Mote::Shard: return put(Sticker::Shard, size * Vec2{1.3, 1}, std::atan2(way.y, way.x), 1);
    }
  }

  // A spiky burst that a hole eats from within, and lines that fly off it.
  void flare(Place at, double size, Color color, double share, uint32_t seed) override {
    const double roll = fullTurn * unitAt(0, 0, seed);
    const double side = size / stickerShare * (0.6 + 0.4 * easeOut(shareOf(share, 0, 0.25))) *
                        (1 - smoothStep(shareOf(share, 0.45, 1)));
    const double nearer = overActors + size / 2;
    stick(Layer::Front, easel_.facing(at, Vec2{side}, roll, nearer),
          {.sticker = Sticker::Burst, .color = color, .outline = 1.1, .shading = 0});
    stick(Layer::Front, easel_.facing(at, Vec2{0.64 * side}, roll + 0.1, nearer),
          {.sticker = Sticker::Burst, .color = hotter(color), .outline = 0, .shading = 0});
    const int lines = size > 1 ? 9 : 5;
    for (int line = 0; line < lines; ++line) {
      const Place way = easel_.across(onCircle((line + 0.6 * unitAt(line, 1, seed)) / lines + roll) * size);
      const Place from = at + way * (0.42 + 0.4 * share);
      capsule(Layer::Hot,
              easel_.along(from, at + way * (0.45 + 0.4 * easeOut(share)),
                           0.075 * std::sqrt(size) * (1 - share), nearer),
              hotter(color));
    }
  }

  void stroke(Stroke stroke, Place from, Place to, double width, Color color) override {
    const auto pass = [&](Layer layer, double wide, Color tone) {
      capsule(layer, easel_.along(from, to, wide, overActors), tone);
    };
    pass(Layer::Ink, width + std::min(width, 2 * penCells), inkFor(color));
    pass(Layer::Warm, width, stroke == Stroke::Wisp ? color : richer(color));
    if (stroke != Stroke::Wisp) pass(Layer::Hot, 0.5 * width, mix(hotter(color), gleamColor, 0.5));
  }

  // Bars of light shoot up all round it.
  void pillar(Place foot, double width, Color color, double share) override {
    constexpr int bars = 9;
    const double thinning = 1 - share * share;
    const Place top = foot + up(0.5 + 2.6 * easeOut(share));
    capsule(Layer::Marks, easel_.along(foot + up(0.5), top, width * thinning, -0.5), withAlpha(color, 0.5));
    for (int bar = 0; bar < bars; ++bar) {
      const Place from = foot + placeAt(onCircle(1.0 * bar / bars + 0.03) * width * 0.52);
      const double reach = 2 + 1.8 * unitAt(bar, 0, 5);
      capsule(
          Layer::Hot,
          easel_.along(from + up(reach * share * share), from + up(reach * easeOut(share)), 0.09 * thinning),
          bar % 2 == 0 ? hotter(color) : color);
    }
  }

  // A stack of rings that sways.
  void whirlwind(const Attitude& attitude, Color color) override {
    constexpr int rings = 4;
    for (int ring = 0; ring < rings; ++ring) {
      const double share = ring / (rings - 1.0);
      const double width = attitude.size.x * (0.3 + 0.7 * share);
      const Place at = attitude.at + up(attitude.size.y * share) +
                       easel_.across({0.12 * attitude.size.x * std::sin(attitude.yaw + 2.2 * ring), 0});
      stick(Layer::Front,
            easel_.facing(at, Vec2{width, 0.5 * width} / stickerShare, 0.2 * std::cos(attitude.yaw + ring),
                          overActors),
            {.color = ring % 2 == 0 ? color : mix(color, gleamColor, 0.55), .outline = 0.6, .shading = 1.6});
    }
  }

  void ice(const Attitude& attitude, double opacity) override {
    const Vec2 size{attitude.size.x, 0.7 * attitude.size.y + 0.45 * attitude.size.x};
    const Place centre = attitude.at + up(attitude.size.y / 2);
    stick(Layer::Body, easel_.facing(centre, size / stickerShare, 0, 0.5 * size.x),
          {.sticker = Sticker::Ice,
           .color = withAlpha(iceColor, opacity),
           .shading = 1.3,
           .glow = 0.8,
           .middleOpacity = 0.26});
    capsule(Layer::Body,
            easel_.along(centre + easel_.across(size * Vec2{-0.33, 0.05}),
                         centre + easel_.across(size * Vec2{-0.12, 0.3}), 0.07, 0.5 * size.x),
            withAlpha(rgb(0xd0f0fa), opacity));
  }

  void rock(const Attitude& attitude, Color color) override {
    easel_.put(rockMesh_, props_,
               {.place = attitude.matrix(), .tint = color, .glow = 0.3, .castsShadow = false},
               rock_.triangles());
  }

  void circle(const Circle& circle) override {
    if (circle.radius <= 0) return;
    const auto pass = [&](Layer layer, double pen, Color color) {
      const double outer = circle.radius + pen;
      const double hollow = circle.width > 0 ? (circle.radius - circle.width - pen) / outer : 0;
      easel_.put(layer, {.place = easel_.lying(circle.centre, Vec2{2 * outer}),
                         .tint = color,
                         .glow = 1,
                         .extra = {-1, 1, hollow, 0}});
    };
    if (circle.width == 0) return pass(Layer::Stains, 0, circle.color);
    pass(Layer::MarkInk, std::min(penCells, circle.width / 2),
         withAlpha(inkFor(circle.color), circle.color.a / 400.0));
    pass(Layer::Marks, 0, circle.color);
  }

  void stain(Place centre, double radius, Color color, uint32_t seed) override {
    stick(Layer::Stains, easel_.lying(centre, Vec2{2 * radius / stickerShare}, fullTurn * unitAt(0, 2, seed)),
          {.sticker = Sticker::Splat, .color = color, .outline = 0, .shading = 0, .glow = 0.2});
  }

  void arrow(Place centre, double yaw, double size, Color color) override {
    stick(Layer::Marks, easel_.lying(centre, Vec2{size / stickerShare}, yaw),
          {.sticker = Sticker::Arrow, .color = color, .shading = 0.5});
  }

  void trace(std::span<const Place> points, Color color) override {
    constexpr double width = 0.07;
    for (size_t end = 1; end < points.size(); ++end) {
      const auto stretch = [&](double wide) {
        return easel_.along(points[end - 1], points[end], wide, 0.25);
      };
      capsule(Layer::MarkInk, stretch(width + 2 * penCells), inkFor(color));
      capsule(Layer::Marks, stretch(width), color);
      if (end % 2 == 0) capsule(Layer::SignInk, stretch(0.7 * width), withAlpha(color, 0.75));
    }
  }

  void bead(Place at, double size, Color color) override {
    stick(Layer::Signs, easel_.facing(at, Vec2{size / stickerShare}), {.color = color, .shading = 0.5});
  }

  void bar(const LifeBar& bar) override {
    const Place start = bar.centre - easel_.across({bar.size.x / 2, 0});
    const auto fill = [&](double share, double height, double raised, Color color) {
      const Place from = start + easel_.across({0, raised});
      capsule(Layer::SignInk,
              easel_.along(from, from + easel_.across({bar.size.x * std::min(1.0, share), 0}), height),
              color);
    };
    fill(1, bar.size.y + std::min(bar.size.y, 2 * penCells), 0, rgb(0x302040));
    if (bar.justLost > 0) fill(bar.left + bar.justLost, bar.size.y, 0, gleamColor);
    fill(bar.left, bar.size.y, 0, lifeColorOf(bar.left));
    if (bar.size.y > 0.1) fill(bar.left, 0.3 * bar.size.y, 0.2 * bar.size.y, hotter(lifeColorOf(bar.left)));
  }

  void sign(Sign sign, Place centre, double size, Color color) override {
    const auto sticker = static_cast<Sticker>(static_cast<int>(Sticker::Shield) + static_cast<int>(sign));
    stick(Layer::Signs, easel_.facing(centre, Vec2{size / stickerShare}),
          {.sticker = sticker, .color = color, .shading = sign == Sign::Pennant ? 0.3F : 0.8F});
  }

  // Its figures spring up one after the other.
  void number(Place from, int amount, double size, double share) override {
    const std::string text = amountText(amount);
    for (size_t index = 0; index < text.size(); ++index) {
      const double own = shareOf(share, 0.03 * index, 1);
      const double side = size * elasticOut(shareOf(own, 0, 0.45)) * (1 - smoothStep(shareOf(share, 0.8, 1)));
      const Vec2 move{0.68 * side * (index - (text.size() - 1) / 2.0), 0.7 * easeOut(own)};
      const glm::mat4 place = easel_.facing(from + easel_.across(move), Vec2{side / stickerShare}, 0.08);
      const auto sticker =
          static_cast<Sticker>(static_cast<size_t>(Sticker::FirstNumeral) + numerals.find(text[index]));
      stick(Layer::Signs, place,
            {.sticker = sticker, .color = amountColor(amount), .outline = 1.3, .shading = 0.3});
    }
  }

  void marker(const glm::mat4& place, Color flash) override {
    easel_.put(markerMesh_, props_, {.place = place, .flash = flash, .castsShadow = false},
               marker_.triangles());
  }

  [[nodiscard]] const gfx::Geometry& markerShape() const override { return marker_; }

 private:
  void stick(Layer layer, const glm::mat4& place, const Cel& cel) {
    easel_.put(layer,
               {.place = place,
                .tint = cel.color,
                .flash = withAlpha(inkFor(cel.color), 0),
                .glow = cel.glow,
                .extra = {static_cast<int>(cel.sticker), cel.outline, cel.shading, cel.middleOpacity}});
  }

  void capsule(Layer layer, const glm::mat4& place, Color color) {
    const double width = glm::length(place[1]);
    if (width < 1e-3) return;
    const double length = glm::length(easel_.seen(glm::vec3{place[0]}));
    easel_.put(layer, {.place = place, .tint = color, .glow = 1, .extra = {-1, length / width, 0, 0}});
  }

  void speedLine(const Speck& speck) {
    const Place tail = speck.at - speck.heading * (1.8 * speck.size * (1 - speck.spent));
    capsule(Layer::Hot, easel_.along(tail, speck.at, 0.7 * speck.size, 0.2), speck.color);
  }

  void puff(const Speck& speck) {
    const glm::mat4 place = easel_.facing(speck.at, Vec2{1.25 * speck.size / stickerShare},
                                          0.6 * std::sin(4 * speck.turns), speck.size / 2);
    stick(Layer::Ink, place, {.sticker = Sticker::Cloud, .color = speck.color, .shading = 0, .glow = 0.35});
    stick(Layer::Body, place,
          {.sticker = Sticker::Cloud, .color = speck.color, .outline = 0, .shading = 0.8, .glow = 0.5});
  }

  void blaze(const Speck& speck) {
    const auto pass = [&](Layer layer, double side, Color color) {
      if (side > 0) capsule(layer, easel_.facing(speck.at, Vec2{side}, 0, 0.3 + speck.size / 2), color);
    };
    pass(Layer::Ink, speck.size + std::min(speck.size / 2, 2 * penCells), inkFor(speck.color));
    pass(Layer::Body, speck.size, richer(speck.color));
    pass(Layer::Warm, speck.size * (0.82 - 0.4 * speck.spent), speck.color);
    pass(Layer::Hot, speck.size * (0.6 - 0.85 * speck.spent), hotter(speck.color));
  }

  gfx::Material props_{{.surface = propSurface}};
  Easel easel_{stickerSurface, paintStickers(), {.isSmooth = true}};
  gfx::Geometry rock_ = gfx::outlined(gfx::sphere(6), rgb(0x484058));
  gfx::Mesh rockMesh_{rock_};
  gfx::Geometry marker_ = roundCross();
  gfx::Mesh markerMesh_{marker_};
};

}  // namespace

std::unique_ptr<Kit> makeCartoonKit() { return std::make_unique<CartoonKit>(); }

}  // namespace recre::gardiens::solid::actors
