// The start and end of a wave, and of the game.
#include "games/gardiens/view/solid/actors/effects/effects.hpp"

namespace recre::gardiens::solid::actors {
namespace {

void throwConfetti(const Moment& moment, Place from, int eachColor, double reach) {
  for (uint32_t index = 0; index < partyColors.size(); ++index) {
    burst(moment.after(0, index), from,
          {.mote = Mote::Confetti,
           .color = partyColors[index],
           .count = eachColor,
           .seconds = 1.3,
           .size = 0.22,
           .reach = reach,
           .toss = reach,
           .stagger = 0.15});
  }
}

// Motes that fly out in a ring, slow down and droop.
void putPetals(const Moment& moment, Place centre, double radius, int count, Speck speck) {
  if (!moment.isWithin(rocketBloomSeconds)) return;
  const Easel& easel = moment.show.kit.easel();
  const double share = moment.age / rocketBloomSeconds;
  speck.size *= shareOf(share, 0, 0.08) * (1 - shareOf(share, 0.5, 1));
  speck.spent = share / 2;
  for (int petal = 0; petal < count; ++petal) {
    const Vec2 way = onCircle((petal + 0.3) / count);
    speck.at = centre + easel.across(way * radius * easeOut(share) - Vec2{0, 0.7 * share * share});
    speck.heading = easel.across(way);
    speck.turns = share + 0.3 * petal;
    moment.show.kit.mote(speck);
  }
}

void launchRocket(const Moment& moment, Place ground) {
  Random random(moment.seed);
  const Color color = partyColors[random.below(partyColors.size())];
  const Place top = ground + up(random.between(3.5, 5.5));
  const double radius = random.between(1.6, 2.4);
  for (int ember = 0; ember < 4; ++ember) {
    const double share = (moment.age - 0.04 * ember) / rocketClimbSeconds;
    if (share <= 0 || share >= 1) continue;
    moment.show.kit.mote({.mote = Mote::Blaze,
                          .at = glm::mix(ground, top, share * (2 - share)),
                          .size = (0.3 - 0.06 * ember) * shareOf(share, 0, 0.1),
                          .color = color,
                          .spent = 0.2 * ember});
  }
  const Moment bloom = moment.after(rocketClimbSeconds);
  flare(bloom, top, 1.3, color);
  putPetals(bloom, top, radius, 12, {.mote = Mote::Star, .size = 0.36, .color = color});
  putPetals(bloom, top, 0.75 * radius, 18, {.size = 0.2, .color = color});
  putPetals(bloom, top, 0.42 * radius, 8, {.mote = Mote::Sparkle, .size = 0.36, .color = gleamColor});
}

}  // namespace

// Arrows run down the path, showing the way the monsters will take.
void play(const Moment& moment, const event::WaveLaunched& /*launched*/) {
  const Show& show = moment.show;
  forEachArrow(moment, [&](double travelled, double share) {
    show.kit.arrow(placeAt(show.route.pointAt(travelled, 0)), yawOf(show.route.headingAt(travelled)),
                   0.8 * std::min(1.0, 1.4 * arch(share)), dangerColor);
  });
}

void play(const Moment& moment, const event::WaveHeld& /*held*/) {
  throwConfetti(moment, gateOf(moment.show) + up(1.6), 6, 2.4);
  for (const Guardian& guardian : moment.show.frame.game.guardians) {
    throwConfetti(moment.after(0.1, indexOf(guardian.pedestal)),
                  feetOn(moment.show, guardian.pedestal) + up(1.2), 2, 1.3);
  }
}

void play(const Moment& moment, const event::Won& /*won*/) {
  const Place gate = gateOf(moment.show);
  veil(moment, withAlpha(goldColor, 0.2), 0.6);
  throwConfetti(moment, gate + up(1.8), 14, 4);
  for (uint32_t rocket = 0; rocket < 3; ++rocket)
    launchRocket(moment.after(0.15 * rocket, rocket), gate + Place{2.0 * rocket - 2, 0, 0});
}

void play(const Moment& moment, const event::Lost& /*lost*/) {
  const Place gate = gateOf(moment.show);
  veil(moment, withAlpha(dangerColor, 0.35), 0.6);
  quake(moment, 0.22, 0.7);
  flare(moment, gate + up(0.7), 2.6, fireColor);
  ripple(moment, gate, {.color = dangerColor, .radius = 3.4, .seconds = 0.7, .width = 0.4});
  burst(moment.after(0.1), gate + up(0.7),
        {.mote = Mote::Puff,
         .color = smokeColor,
         .count = 12,
         .seconds = 1.4,
         .size = 1,
         .reach = 1.6,
         .dome = 1,
         .rise = 1.8});
  burst(moment, gate + up(0.6),
        {.mote = Mote::Blaze,
         .color = fireColor,
         .count = 12,
         .seconds = 0.7,
         .size = 0.95,
         .reach = 1.4,
         .dome = 1,
         .rise = 0.7});
  burst(moment, gate + up(0.6),
        {.mote = Mote::Chip,
         .color = earthColor,
         .count = 18,
         .seconds = 1,
         .size = 0.3,
         .reach = 3.2,
         .toss = 2.2});
}

void putEnding(const Show& show) {
  const Phase phase = show.frame.game.phase;
  if (phase == Phase::Won) {
    forEachRocket(show, [&](const Moment& beat, Vec2 at) { launchRocket(beat, floorAt(show, at)); });
  } else if (phase == Phase::Lost) {
    constexpr double smokeSeconds = 2;
    forEachBeat(show, 0.16, smokeSeconds, [&](const Moment& beat) {
      burst(beat, gateOf(show) + up(1),
            {.mote = Mote::Puff,
             .color = smokeColor,
             .count = 1,
             .seconds = smokeSeconds,
             .size = 0.95,
             .reach = 0.6,
             .rise = 4.5});
      burst(beat, gateOf(show) + up(0.3),
            {.mote = Mote::Blaze,
             .color = fireColor,
             .count = 2,
             .seconds = 0.8,
             .size = 0.6,
             .from = 0.3,
             .reach = 0.2,
             .rise = 1.7});
    });
  }
}

}  // namespace recre::gardiens::solid::actors
