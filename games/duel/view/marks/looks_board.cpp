#include <cmath>
#include <numbers>

#include "games/duel/view/marks/looks.hpp"

namespace recre::duel::marks {
namespace {

constexpr float quarterTurn = std::numbers::pi_v<float> / 2;

Color paleColorOf(Side side) { return mix(colorOf(side), rgb(0xffffff), side == Side::Rubis ? 0.05 : 0.2); }

// A flat sign turned by this is upright on screen.
float uprightFor(const gfx::Lens& lens) {
  const glm::vec4 right = lens.facing({}, {1, 1})[0];
  return std::atan2(-right.z, right.x);
}

void drawFire(Frame& frame, const Spot& spot) {
  emit(frame, spot.moved(0, 0.14F, 0),
       {.shape = MoteShape::Flame,
        .young = rgb(0xffc22e),
        .old = rgb(0xe8301a),
        .count = 8,
        .seconds = 0.9F,
        .spread = 0.34F,
        .rise = 0.45F,
        .youngSize = 0.5F,
        .oldSize = 0.24F});
  emit(frame, spot.moved(0, 0.3F, 0),
       {.shape = MoteShape::Ember,
        .young = rgb(0xffd966),
        .old = rgb(0xff5a1e),
        .count = 2,
        .seconds = 1.5F,
        .rise = 0.9F,
        .youngSize = 0.07F,
        .oldSize = 0.04F,
        .windShare = 0.5F});
  emit(frame, spot.moved(0, 0.6F, 0),
       {.shape = MoteShape::Smoke,
        .young = rgb(0x4a3a44, 90),
        .old = rgb(0x5a5668, 60),
        .count = 1,
        .seconds = 2,
        .spread = 0.15F,
        .rise = 0.7F,
        .youngSize = 0.25F,
        .oldSize = 0.5F,
        .windShare = 0.5F});
  shine(frame, spot, rgb(0xff8a2e), 0.5F + 0.06F * spot.wave(3.1F));
}

void drawSmoke(Easel& easel, Frame& frame, const Spot& spot) {
  if (isToy(frame.look.style)) {
    easel.stand(
        frame, spot,
        {.trinket = sculpt::toyCloud, .yaw = 0.08F * spot.wave(0.2F), .height = 1 + 0.05F * spot.wave(0.5F)});
  }
  emit(frame, spot.moved(0, 0.2F, 0),
       {.shape = MoteShape::Smoke,
        .young = rgb(0x8a8ea8, 220),
        .old = rgb(0xc4c8dc, 150),
        .count = 7,
        .seconds = 3.4F,
        .spread = 0.28F,
        .rise = 0.6F,
        .youngSize = 0.55F,
        .oldSize = 0.7F,
        .windShare = 0.07F});
  easel.hang(frame, spot.moved(0, 0.72F, 0),
             {.glyph = Glyph::Blind,
              .color = rgb(0xffffff, 230),
              .size = 0.3F,
              .wash = 0.75F,
              .washDarkness = 0.9F});
}

}  // namespace

void drawTerrain(Easel& easel, Frame& frame, const Spot& spot, Terrain terrain) {
  const float anyQuarter = quarterTurn * std::floor(4 * spot.chance(0));
  switch (terrain) {
    case Terrain::Fire: drawFire(frame, spot); break;
    case Terrain::Water:
      emit(frame, spot.moved(0, 0.02F, 0),
           {.shape = MoteShape::Ring,
            .young = rgb(0xdcf8ff, 190),
            .old = rgb(0xdcf8ff, 90),
            .count = 1,
            .seconds = 2.4F,
            .spread = 0.16F,
            .rise = 0,
            .youngSize = 0.05F,
            .oldSize = 0.5F,
            .windShare = 0});
      break;
    case Terrain::Ice:
      easel.stand(
          frame, spot,
          {.trinket = sculpt::iceCrystals, .yaw = anyQuarter, .height = 0.8F + 0.4F * spot.chance(1)});
      emit(frame, spot.moved(0, 0.1F, 0),
           {.shape = MoteShape::Mist,
            .young = rgb(0xdcf4ff, 70),
            .old = rgb(0xdcf4ff, 40),
            .count = 1,
            .seconds = 4,
            .rise = 0.1F,
            .youngSize = 0.5F,
            .oldSize = 0.8F,
            .windShare = 0.08F});
      break;
    case Terrain::Brambles:
      easel.stand(
          frame, spot,
          {.trinket = sculpt::brambleBush, .yaw = 7 * spot.chance(0), .height = 1 + 0.03F * spot.wave(0.4F)});
      break;
    case Terrain::Smoke: drawSmoke(easel, frame, spot); break;
    case Terrain::Spores:
      easel.stand(
          frame, spot,
          {.trinket = sculpt::toadstools, .yaw = 7 * spot.chance(0), .height = 1 + 0.07F * spot.wave(0.6F)});
      emit(frame, spot.moved(0, 0.15F, 0),
           {.shape = MoteShape::Ember,
            .young = rgb(0xc8ff6a),
            .old = rgb(0xe08af5),
            .count = 5,
            .seconds = 3,
            .spread = 0.4F,
            .rise = 0.7F,
            .youngSize = 0.08F,
            .oldSize = 0.06F,
            .windShare = 0.12F});
      emit(frame, spot.moved(0, 0.2F, 0),
           {.shape = MoteShape::Mist,
            .young = rgb(0xb86af0, 90),
            .old = rgb(0xb8f06a, 50),
            .count = 2,
            .seconds = 3.5F,
            .youngSize = 0.5F,
            .oldSize = 0.7F,
            .windShare = 0.1F});
      break;
    case Terrain::None:
    case Terrain::Chasm: break;
  }
}

void drawSite(Easel& easel, Frame& frame, const Spot& spot, Site site) {
  const bool isRune = site == Site::Rune;
  const Side side = site == Site::RubisSanctum ? Side::Rubis : Side::Myrtille;
  const Glyph emblem = side == Side::Rubis ? Glyph::Flame : Glyph::Moon;
  const Color color = isRune ? rgb(0xf5cf6a) : colorOf(side);
  const Color pale = mix(color, rgb(0xffffff), isRune ? 0.1 : 0.65);
  easel.lay(
      frame, spot,
      {.glyph = Glyph::SiteBorder, .color = color, .wash = 0.7F, .washDarkness = isRune ? 0.85F : 0.35F});
  easel.lay(frame, spot,
            {.glyph = isRune ? Glyph::Rune : emblem,
             .color = pale,
             .size = 0.52F,
             .turn = uprightFor(frame.lens),
             .brightness = 1.2F + 0.1F * spot.wave(0.3F)});
  easel.stand(frame, spot, {.trinket = sculpt::cornerStones, .height = 0.6F, .tint = color});
}

void drawHeldSite(Easel& easel, Frame& frame, const Spot& spot, Side holder) {
  const Color color = paleColorOf(holder);
  easel.lay(frame, spot,
            {.glyph = Glyph::SiteBorder, .color = rgb(0xffd45a), .wash = 0.85F, .brightness = 1.6F});
  easel.stand(frame, spot,
              {.trinket = sculpt::cornerStones,
               .width = 1.02F,
               .height = 1.7F + 0.1F * spot.wave(0.7F),
               .tint = color,
               .glow = 1});
  emit(frame, spot,
       {.shape = MoteShape::Star,
        .young = rgb(0xfff0b8),
        .old = color,
        .count = 5,
        .seconds = 1.8F,
        .spread = 0.55F,
        .rise = 1.1F,
        .youngSize = 0.16F,
        .oldSize = 0.08F,
        .windShare = 0});
  shine(frame, spot, colorOf(holder), 0.6F);
}

void drawTrap(Easel& easel, Frame& frame, const Spot& spot, const Mark& trap, sculpt::Trinket trinket) {
  const bool isHidden = trap.kind == Kind::HiddenTrap;
  Color color = paleColorOf(trap.side);
  color.a = isHidden ? 170 : 255;
  easel.lay(frame, spot,
            {.glyph = trap.side == Side::Rubis ? Glyph::ToothedDiamond : Glyph::ToothedRound,
             .color = color,
             .size = 0.92F,
             .wash = 0.6F,
             .washDarkness = 0.85F});
  const Solid solid{.trinket = trinket,
                    .yaw = 0.25F * spot.seconds,
                    .width = 1.1F,
                    .height = 1.15F + 0.04F * spot.wave(0.8F)};
  if (isHidden)
    easel.haunt(frame, spot, solid, {.face = 0.4F + 0.1F * spot.wave(0.5F), .rim = 0.6F});
  else
    easel.stand(frame, spot, solid);

  const float upright = uprightFor(frame.lens) + 0.8F;
  const bool isKnown = trap.detail >= 2 && trap.detail <= 4;
  const auto tag = static_cast<Glyph>(static_cast<int>(Glyph::Unknown) + (isKnown ? trap.detail - 1 : 0));
  easel.hang(frame, spot.moved(0.42F * std::sin(upright), 0.2F, 0.42F * std::cos(upright)),
             {.glyph = tag,
              .color = mix(colorOf(trap.side), rgb(0xffffff), 0.8),
              .size = 0.3F,
              .wash = 0.92F,
              .washDarkness = 0.92F});
}

void drawOmen(Easel& easel, Frame& frame, const Spot& spot, Side owner) {
  easel.lay(frame, spot,
            {.glyph = Glyph::Reticle,
             .color = paleColorOf(owner),
             .size = 1.2F + 0.05F * spot.wave(1),
             .turn = -0.6F * spot.seconds,
             .wash = 0.45F,
             .washDarkness = 0.8F,
             .brightness = 1.3F});
  const Spot above = spot.moved(0, 1.85F + 0.05F * spot.wave(0.6F), 0);
  easel.stand(frame, above, {.trinket = sculpt::fallingStone, .yaw = spot.seconds, .glow = 0.4F});
  emit(frame, above.moved(0, 0.1F, 0),
       {.shape = MoteShape::Flame,
        .young = rgb(0xffc22e),
        .old = rgb(0xe8301a),
        .seconds = 0.6F,
        .spread = 0.08F,
        .youngSize = 0.36F,
        .oldSize = 0.14F});
  emit(frame, above,
       {.shape = MoteShape::Ember,
        .young = rgb(0xffb84a),
        .old = paleColorOf(owner),
        .count = 7,
        .seconds = 1.6F,
        .spread = 0,
        .rise = -1.85F,
        .youngSize = 0.1F,
        .oldSize = 0.1F,
        .windShare = 0});
}

void drawHighlight(Easel& easel, Frame& frame, const Spot& spot, const Mark& highlight) {
  constexpr Color white = rgb(0xffffff);
  constexpr Color reachColor = rgb(0xffdf9a);
  const float heading = static_cast<float>(highlight.detail) * quarterTurn / 2;
  const auto lay = [&](const Sign& sign) { easel.lay(frame, spot, sign); };
  switch (highlight.kind) {
    case Kind::Walk:
      lay({.glyph = Glyph::Walk,
           .color = rgb(0x4af0b4),
           .wash = 0.45F + 0.05F * spot.wave(0.6F),
           .washDarkness = 0.3F});
      break;
    case Kind::Ground:
      lay({.glyph = Glyph::Ground, .color = rgb(0xf5d27a), .wash = 0.3F, .washDarkness = 0.2F});
      break;
    case Kind::Reach: lay({.glyph = Glyph::Reach, .color = reachColor, .wash = 0.4F, .brightness = 1}); break;
    case Kind::ReachEdge:
      lay({.glyph = Glyph::ReachEdge, .color = reachColor, .turn = heading, .brightness = 1});
      break;
    case Kind::Area:
      lay({.glyph = Glyph::Area, .color = rgb(0xff7a2a), .wash = 0.3F, .washDarkness = 0.2F});
      break;
    case Kind::Goal:
      lay({.glyph = Glyph::Goal, .color = white, .size = 0.9F + 0.04F * spot.wave(1.2F), .wash = 0.3F});
      break;
    case Kind::Target:
      lay({.glyph = Glyph::Target,
           .color = rgb(0xffcc2a),
           .size = 0.98F + 0.025F * spot.wave(1.1F),
           .wash = 0.3F});
      break;
    case Kind::Selected:
      lay({.glyph = Glyph::Selected,
           .color = rgb(0xffe68a),
           .size = 1.2F,
           .turn = 0.5F * spot.seconds,
           .wash = 0.55F,
           .brightness = 1.4F});
      break;
    case Kind::Hovered: lay({.glyph = Glyph::Hovered, .color = white, .wash = 0.22F}); break;
    case Kind::Cursor: lay({.glyph = Glyph::Cursor, .color = white, .size = 1 + 0.02F * spot.wave(1)}); break;
    case Kind::Step: {
      const float back = (highlight.detail % 2 == 0 ? 0.42F : 0.56F) + 0.03F * spot.wave(1.2F);
      easel.lay(frame, spot.moved(-back * std::sin(heading), 0, -back * std::cos(heading)),
                {.glyph = Glyph::Step, .color = white, .size = 0.46F, .turn = heading});
      break;
    }
    default: break;
  }
}

}  // namespace recre::duel::marks
