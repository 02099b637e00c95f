// The start and end of a wave, and of the game.
#include "games/gardiens/view/pixel/actors/effects.hpp"

namespace recre::gardiens::pixel {
namespace {

void throwConfetti(const Moment& moment, Place from, int eachColor, double reach) {
  for (uint32_t index = 0; index < partyColors.size(); ++index) {
    burst(moment.after(0, index), from,
          {.mote = Mote::Confetti,
           .color = partyColors[index],
           .count = eachColor,
           .seconds = 1.2,
           .reach = reach,
           .flatten = 0.5,
           .toss = reach,
           .stagger = 0.15});
  }
}

// Streaks that fly out from a point, slow down and droop.
void putPetals(const Moment& moment, Place centre, double radius, int count, Color color) {
  if (!moment.isWithin(rocketBloomSeconds)) return;
  const double share = moment.age / rocketBloomSeconds;
  const double left = 1 - shareOf(share, 0.55, 1);
  Stage& stage = moment.show.stage;
  for (int petal = 0; petal < count; ++petal) {
    const Vec2 way = onCircle((petal + 0.3) / count) * (radius * (petal % 2 == 0 ? 1 : 0.85));
    const auto pointAt = [&](double at) {
      return centre.shown() + way * easeOut(at) + Vec2{0, 12 * at * at};
    };
    stage.line(pointAt(std::max(0.03, share - 0.22)), pointAt(share), share < 0.45 ? 2 : 1,
               {.color = withAlpha(color, left), .layer = Layer::Signs});
    stage.dot(pointAt(share), 2, {.color = withAlpha(rampOf(color).gleam, left), .layer = Layer::Signs});
  }
}

void launchRocket(const Moment& moment, Vec2 ground) {
  Random random(moment.seed);
  const Color color = partyColors[random.below(partyColors.size())];
  const Place top = {ground, random.between(36, 60)};
  const double radius = random.between(24, 36);
  Stage& stage = moment.show.stage;
  if (moment.isWithin(rocketClimbSeconds)) {
    for (int ember = 0; ember < 5; ++ember) {
      const double share = shareOf(moment.age - 0.025 * ember, 0, rocketClimbSeconds);
      stage.dot(between({ground}, top, share * (2 - share)).shown(), ember < 2 ? 2 : 1,
                {.color = ember == 0 ? white : goldColor, .depth = ground.y, .glow = 1});
    }
  }
  const Moment bloom = moment.after(rocketClimbSeconds);
  flare(bloom, top, 14, color);
  putPetals(bloom, top, radius, 16, color);
  putPetals(bloom, top, radius / 2, 9, rampOf(color).light);
  burst(bloom, top,
        {.mote = Mote::Sparkle,
         .color = color,
         .count = 9,
         .seconds = 0.8,
         .size = 3,
         .from = radius / 3,
         .reach = radius / 2,
         .rise = -8,
         .stagger = 0.4});
}

}  // namespace

// Arrows run down the path, showing the way the monsters will take.
void play(const Moment& moment, const event::WaveLaunched& /*launched*/) {
  Stage& stage = moment.show.stage;
  const Path& path = moment.show.frame.game.setup->path;
  forEachArrow(moment, [&](double travelled, double share) {
    const Vec2 heading = path.headingAt(travelled);
    const bool isLevel = std::abs(heading.x) >= std::abs(heading.y);
    stage.put(glyphSprite(stage, Glyph::Arrow,
                          isLevel         ? 0
                          : heading.y > 0 ? 1
                                          : 2,
                          dangerColor),
              {.at = toPixels(path.pointAt(travelled)),
               .layer = Layer::Marks,
               .flip = heading.x < 0,
               .tint = withAlpha(white, 1.4 * arch(share)),
               .glow = 0.8});
  });
}

void play(const Moment& moment, const event::WaveHeld& /*held*/) {
  throwConfetti(moment, gateOf(moment.show).raised(20), 6, 32);
  for (const Guardian& guardian : moment.show.frame.game.guardians) {
    throwConfetti(moment.after(0.1, indexOf(guardian.pedestal)),
                  feetOn(moment.show, guardian.pedestal).raised(18), 2, 16);
  }
}

void play(const Moment& moment, const event::Won& /*won*/) {
  const Place gate = gateOf(moment.show);
  throwConfetti(moment, gate.raised(24), 14, 56);
  for (uint32_t rocket = 0; rocket < 3; ++rocket) {
    launchRocket(moment.after(0.15 * rocket, rocket), gate.ground + Vec2{26.0 * rocket - 26, 0});
  }
}

void play(const Moment& moment, const event::Lost& /*lost*/) {
  const Place gate = gateOf(moment.show);
  moment.show.stage.flash(withAlpha(dangerColor, 0.35 * (1 - shareOf(moment.age, 0, 0.6))));
  quake(moment, 3.5, 0.7);
  flare(moment, gate.raised(9), 32, fireColor);
  ripple(moment, gate.ground, {.color = dangerColor, .radius = 44, .seconds = 0.7, .thickness = 4});
  burst(moment, gate.raised(9),
        {.mote = Mote::Puff,
         .color = smokeColor,
         .count = 10,
         .seconds = 1.3,
         .size = 14,
         .reach = 24,
         .flatten = 0.6,
         .rise = 20});
  burst(moment, gate.raised(9),
        {.mote = Mote::Blaze,
         .color = fireColor,
         .count = 8,
         .seconds = 0.6,
         .size = 12,
         .reach = 18,
         .rise = 8});
  burst(moment, gate.raised(9),
        {.mote = Mote::Chip,
         .color = earthColor,
         .count = 18,
         .seconds = 1,
         .reach = 44,
         .flatten = 0.6,
         .toss = 30});
}

void putEnding(const Show& show) {
  const Game& game = show.frame.game;
  if (game.phase == Phase::Won) {
    forEachRocket(show, [](const Moment& beat, Vec2 at) { launchRocket(beat, toPixels(at)); });
  } else if (game.phase == Phase::Lost) {
    constexpr double smokeSeconds = 1.8;
    forEachBeat(show, 0.2, smokeSeconds, [&](const Moment& beat) {
      burst(beat, gateOf(show).raised(12),
            {.mote = Mote::Puff,
             .color = smokeColor,
             .count = 1,
             .seconds = smokeSeconds,
             .size = 11,
             .reach = 9,
             .rise = 54});
      burst(beat, gateOf(show).raised(8),
            {.color = fireColor, .count = 2, .seconds = 0.9, .from = 4, .reach = 7, .rise = 30});
    });
  }
}

}  // namespace recre::gardiens::pixel
