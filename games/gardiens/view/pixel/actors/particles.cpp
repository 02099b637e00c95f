#include "games/gardiens/view/pixel/actors/particles.hpp"

#include "engine/core/noise.hpp"

namespace recre::gardiens::pixel {
namespace {

void putMote(Stage& stage, const Burst& burst, Place place, double share, int index) {
  const double ending = shareOf(share, 0.7, 1);
  // A ball swells quickly, then shrinks.
  const int diameter = snap(burst.size * (0.6 + 0.4 * shareOf(share, 0, 0.2)) * (1 - share * share) *
                            (index % 3 == 0 ? 1 : 0.75));
  const int spin = index + static_cast<int>(share * burst.seconds * 14);
  Pose pose = {.at = place.ground, .lift = place.height, .layer = Layer::Air, .glow = 1};
  switch (burst.mote) {
    case Mote::Spark: {
      const Color color = share < 0.25 ? mix(burst.color, white, 0.6) : burst.color;
      const int side = std::max(1, snap(burst.size * (1 - share) + 0.3));
      return stage.dot(place.shown(), side,
                       {.color = color, .depth = place.ground.y, .fade = ending, .glow = 1});
    }
    case Mote::Confetti:
      return stage.box(place.shown(), 1 + spin % 2, 2 - spin % 2,
                       {.color = burst.color, .depth = place.ground.y, .fade = ending, .glow = 0.7});
    case Mote::Puff:
      pose.glow = 0.25;
      if (diameter > 0) stage.put(puffSprite(stage, diameter, burst.color), pose);
      return;
    case Mote::Blaze:
      if (diameter > 0) stage.put(blazeSprite(stage, diameter, burst.color), pose);
      return;
    case Mote::Sparkle:
      return stage.put(glyphSprite(stage, Glyph::Sparkle, snap(burst.size * arch(share)), burst.color), pose);
    case Mote::Coin:
      pose.fade = ending;
      return stage.put(glyphSprite(stage, Glyph::Coin, spin, burst.color), pose);
    case Mote::Chip:
      pose.fade = ending;
      pose.glow = 0.25;
      return stage.put(glyphSprite(stage, Glyph::Chip, spin, burst.color), pose);
    case Mote::Snowflake:
      pose.fade = ending;
      return stage.put(glyphSprite(stage, Glyph::Snowflake, spin / 2, burst.color), pose);
  }
}

}  // namespace

void burst(const Moment& moment, Place place, const Burst& options) {
  if (!moment.isWithin(options.seconds + options.stagger)) return;
  Random random(moment.seed, static_cast<uint32_t>(options.mote));
  const double firstTurn = random.unit();
  for (int index = 0; index < options.count; ++index) {
    const double turn = firstTurn + (index + random.between(-0.35, 0.35)) / options.count;
    const double vigour = random.between(0.55, 1);
    const double seconds = options.seconds * random.between(0.7, 1);
    const double share = (moment.age - options.stagger * random.unit()) / seconds;
    if (share < 0 || share >= 1) continue;

    const bool isTossed = options.toss > 0;
    const double out = options.from + options.reach * vigour * (isTossed ? share : easeOut(share));
    const double height = isTossed ? place.height * (1 - share) + options.toss * (1.55 - vigour) * arch(share)
                                   : place.height + options.rise * vigour * share;
    const Vec2 ground = place.ground + onCircle(turn) * Vec2{out, out * options.flatten};
    putMote(moment.show.stage, options, {ground, height}, share, index);
  }
}

void ripple(const Moment& moment, Vec2 centre, const Ripple& options) {
  if (!moment.isWithin(options.seconds)) return;
  const double share = moment.age / options.seconds;
  const double radius = options.from + (options.radius - options.from) * easeOut(share);
  const int thickness = std::max(1, snap(options.thickness * (1 - share) + 0.4));
  const Color color = withAlpha(options.color, 1 - shareOf(share, 0.5, 1));
  moment.show.stage.ring(centre, {radius, radius * 0.8}, thickness,
                         {.color = color, .layer = Layer::Marks, .glow = 0.8});
}

void stain(const Moment& moment, Vec2 centre, double radius, Color color, double seconds) {
  if (!moment.isWithin(seconds)) return;
  const double left = shareOf(moment.age, 0, 0.05) - shareOf(moment.age, seconds * 0.35, seconds);
  Stage& stage = moment.show.stage;
  stage.put(stainSprite(stage, std::clamp(snap(radius), 2, 48)),
            {.at = centre,
             .layer = Layer::Ground,
             .flip = moment.seed % 2 == 0,
             .tint = withAlpha(color, left * color.a / 255)});
}

void flare(const Moment& moment, Place place, double diameter, Color color) {
  const double seconds = 0.1 + diameter / 300;
  if (!moment.isWithin(seconds)) return;
  const double share = moment.age / seconds;
  // Large balls come in few sizes, to spare the atlas.
  const int grain = diameter > 16 ? 4 : 1;
  const int shown = std::max(1, snap(diameter * (1 - share * share) / grain)) * grain;
  Stage& stage = moment.show.stage;
  stage.put(blazeSprite(stage, shown, color), {.at = place.ground,
                                               .lift = place.height,
                                               .layer = Layer::Air,
                                               .depthBias = diameter,
                                               .flash = withAlpha(white, share < 0.3 ? 0.7 : 0),
                                               .glow = 1});
}

void pillar(const Moment& moment, Place foot, int width, Color color) {
  constexpr double seconds = 0.55;
  constexpr int bands = 6;
  constexpr int bandHeight = 9;
  if (!moment.isWithin(seconds)) return;
  const double share = moment.age / seconds;
  const int half = snap(width / 2.0 * (1 - share * share));
  for (int band = 0; band < bands && band <= moment.age * 60; ++band) {
    const Vec2 top = foot.shown() - Vec2{0, (band + 1) * bandHeight - 2};
    const double strength = 1 - static_cast<double>(band) / bands;
    Ink ink = {withAlpha(color, 0.55 * strength), Layer::Standing, foot.ground.y - 1, 0, 1};
    moment.show.stage.box(top - Vec2{half, 0}, 2 * half, bandHeight, ink);
    ink.color = withAlpha(white, 0.8 * strength);
    moment.show.stage.box(top - Vec2{half / 2, 0}, half / 2 * 2, bandHeight, ink);
  }
}

void quake(const Moment& moment, double pixels, double seconds) {
  if (!moment.isWithin(seconds)) return;
  const int jolt = static_cast<int>(moment.age * 30);
  const double strength = pixels * (1 - moment.age / seconds);
  moment.show.stage.shake(strength * Vec2{2 * unitAt(jolt, 0, moment.seed) - 1, jolt % 2 == 0 ? 1 : -1});
}

void putGlowing(Stage& stage, const Sprite& sprite, Place place, double fade) {
  stage.put(sprite, {.at = place.ground, .lift = place.height, .layer = Layer::Air, .fade = fade, .glow = 1});
}

void putDizzyStars(const Show& show, Place head, double radius, double secondsLeft) {
  constexpr int stars = 3;
  for (int star = 0; star < stars; ++star) {
    const Vec2 turn = onCircle(show.frame.viewSeconds * 1.1 + static_cast<double>(star) / stars);
    const Sprite sprite = glyphSprite(show.stage, Glyph::Star, turn.y < -0.3 ? 1 : 0, goldColor);
    putGlowing(show.stage, sprite, {head.ground + turn * Vec2{radius, 2.5}, head.height + 2},
               1 - shareOf(secondsLeft, 0, 0.2));
  }
}

void putLifeBar(Stage& stage, Vec2 centre, const LifeBar& bar) {
  const Vec2 corner = {snap(centre.x) - bar.width / 2, snap(centre.y) - 1};
  const auto paint = [&](Vec2 at, int width, int height, Color color) {
    stage.box(corner + at, width, height, {.color = withAlpha(color, 1 - bar.fade), .layer = Layer::Signs});
  };
  const auto lengthOf = [&](double share) {
    return static_cast<int>(std::ceil(bar.width * std::clamp(share, 0.0, 1.0)));
  };
  const Color color = bar.share > 0.5 ? rgb(0x6ce850) : bar.share > 0.25 ? goldColor : dangerColor;
  paint({-1, -1}, bar.width + 2, 4, inkColor);
  if (bar.justLost > 0) paint({0, 0}, lengthOf(bar.share + bar.justLost), 2, white);
  paint({0, 0}, lengthOf(bar.share), 1, color);
  paint({0, 1}, lengthOf(bar.share), 1, mix(color, inkColor, 0.3));
}

}  // namespace recre::gardiens::pixel
