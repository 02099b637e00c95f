#include "games/gardiens/view/pixel/actors/particles.hpp"

#include <array>

namespace recre::gardiens::pixel {
namespace {

// How far in front of the last each tone of a fire is sorted.
constexpr double tonePixels = 40;

void putMote(Stage& stage, const Burst& burst, Place place, Layer layer, double share, int index) {
  const double ending = shareOf(share, 0.75, 1);
  // A ball swells quickly, then shrinks.
  const int diameter = snap(burst.size * (0.6 + 0.4 * shareOf(share, 0, 0.2)) * (1 - share * share) *
                            (index % 3 == 0 ? 1 : 0.75));
  const int spin = index + static_cast<int>(share * burst.seconds * 14);
  Pose pose = {.at = place.ground,
               .lift = place.height,
               .layer = layer,
               .tint = withAlpha(white, 1 - ending),
               .glow = 1};
  const Ink ink = {withAlpha(burst.color, 1 - ending), layer, place.ground.y, 0, 1};
  switch (burst.mote) {
    case Mote::Spark: return stage.dot(place.shown(), std::max(1, snap(burst.size * (1 - share) + 0.4)), ink);
    case Mote::Confetti: return stage.box(place.shown(), 1 + spin % 3, 3 - spin % 3 / 2 - spin % 2, ink);
    case Mote::Blaze: return putBlaze(stage, place, diameter * 1.2, burst.color, 1.2 - 1.3 * share, spin);
    case Mote::Puff:
      pose.glow = 0.25;
      if (diameter > 0) stage.put(puffSprite(stage, diameter, burst.color), pose);
      return;
    case Mote::Sparkle:
      return stage.put(glyphSprite(stage, Glyph::Sparkle, snap(burst.size * arch(share)), burst.color), pose);
    case Mote::Coin: return stage.put(glyphSprite(stage, Glyph::Coin, spin, burst.color), pose);
    case Mote::Chip:
      pose.glow = 0.25;
      return stage.put(glyphSprite(stage, Glyph::Chip, spin, burst.color), pose);
    case Mote::Snowflake: return stage.put(glyphSprite(stage, Glyph::Snowflake, spin / 2, burst.color), pose);
  }
}

}  // namespace

void burst(const Moment& moment, Place place, const Burst& options) {
  if (!moment.isWithin(options.seconds + options.stagger)) return;
  Random random(moment.seed, static_cast<uint32_t>(options.mote));
  // What starts at the feet of an actor passes behind it as well as in front.
  const Layer layer = place.height <= pedestalLift ? Layer::Standing : Layer::Air;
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
    putMote(moment.show.stage, options, {ground, height}, layer, share, index);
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

void putBlaze(Stage& stage, Place place, double diameter, Color color, double heat, int shape) {
  const Ramp ramp = rampOf(color);
  const std::array tones = {deepened(color), color, mix(ramp.light, ramp.gleam, 0.5)};
  const std::array sizes = {1.0, 0.55 + 0.25 * heat, 0.55 * heat};
  for (int tone = 0; tone < 3; ++tone) {
    const int size = snap(diameter * sizes[tone]);
    if (size < 1) return;
    stage.put(blobSprite(stage, size, shape + tone), {.at = place.ground,
                                                      .lift = place.height,
                                                      .layer = Layer::Air,
                                                      .depthBias = tone * tonePixels,
                                                      .tint = tones[tone],
                                                      .glow = 1});
  }
}

void flare(const Moment& moment, Place place, double diameter, Color color) {
  const double seconds = 0.1 + diameter / 300;
  if (!moment.isWithin(seconds)) return;
  const double share = moment.age / seconds;
  // Large ones come in few sizes, to spare the atlas.
  const int grain = diameter > 16 ? 6 : 2;
  const int shown = std::max(1, snap(1.3 * diameter * (1 - share * share) / grain)) * grain;
  Stage& stage = moment.show.stage;
  stage.put(starburstSprite(stage, shown, color), {.at = place.ground,
                                                   .lift = place.height,
                                                   .layer = Layer::Air,
                                                   .depthBias = 4 * tonePixels,
                                                   .flip = (moment.seed + frameAt(share, 3)) % 2 == 0,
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
  moment.show.stage.shake(shakeOf(moment, pixels, seconds));
}

void putGlowing(Stage& stage, const Sprite& sprite, Place place, double fade) {
  stage.put(sprite, {.at = place.ground,
                     .lift = place.height,
                     .layer = Layer::Air,
                     .tint = withAlpha(white, 1 - fade),
                     .glow = 1});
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
    stage.box(corner + at, width, height,
              {.color = withAlpha(color, (1 - bar.fade) * color.a / 255), .layer = Layer::Signs});
  };
  const auto lengthOf = [&](double share) {
    return static_cast<int>(std::ceil(bar.width * std::clamp(share, 0.0, 1.0)));
  };
  const Color color = lifeColorOf(bar.share);
  paint({-1, -1}, bar.width + 2, bar.height + 2, withAlpha(inkColor, 0.72));
  if (bar.justLost > 0) paint({0, 0}, lengthOf(bar.share + bar.justLost), bar.height, white);
  paint({0, 0}, lengthOf(bar.share), 1, color);
  paint({0, 1}, lengthOf(bar.share), bar.height - 1, mix(color, inkColor, 0.3));
}

}  // namespace recre::gardiens::pixel
