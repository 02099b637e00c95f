// Buying, selling, harvests and blessings.
#include "games/gardiens/view/solid/actors/effects/effects.hpp"

namespace recre::gardiens::solid::actors {
namespace {

constexpr Color farewellColor = rgb(0xdce0f0);

void spillCoins(const Moment& moment, Place from, int gold) {
  burst(moment, from,
        {.mote = Mote::Coin,
         .color = goldColor,
         .count = std::clamp(gold / 9, 3, 10),
         .seconds = 0.75,
         .size = 0.3,
         .from = 0.2,
         .reach = 1.3,
         .toss = 1.5,
         .stagger = 0.3});
}

void showPrice(const Moment& moment, const GuardianSeen& guardian, int amount) {
  const Show& show = moment.show;
  const double height = show.troupe.figureOf(show.troupe.of(guardian)).height;
  floatGold(moment, feetOn(show, guardian.pedestal) + up(height + 0.8), amount, 0.42);
}

// It waves, spins up into a cloud and is gone.
void sendAway(const Moment& moment, const GuardianSeen& guardian) {
  const Show& show = moment.show;
  const Place feet = feetOn(show, guardian.pedestal);
  if (moment.isWithin(farewellSeconds)) {
    const double share = moment.age / farewellSeconds;
    putFigure(show, show.troupe.of(guardian), show.plan.stars,
              {.attitude = {feet + up(0.7 * share), squashed({1 - share, (1 + share) * (1 - share * share)}),
                            restingYawOf(show, guardian.pedestal) + 5 * share * share},
               .posture = {.seconds = secondsOf(show, guardian.pedestal), .cheer = 1},
               .flash = withAlpha(gleamColor, 0.8 * share)},
              show.spare);
  }
  burst(moment.after(farewellSeconds / 3), feet + up(0.7),
        {.mote = Mote::Puff,
         .color = farewellColor,
         .count = 9,
         .seconds = 0.55,
         .size = 0.7,
         .from = 0.1,
         .reach = 0.65,
         .dome = 1,
         .rise = 0.4});
}

void bless(const Moment& moment, Place feet, double height, const Blessing& blessing) {
  constexpr double seconds = 1.8;
  pillar(moment, feet, 1.3, goldColor);
  sendSparklesUp(moment, feet, goldColor, 5);
  if (!moment.isWithin(seconds)) return;
  const double share = moment.age / seconds;
  const Show& show = moment.show;
  const double size = 0.95 * elasticOut(shareOf(share, 0, 0.35)) * (1 - smoothStep(shareOf(share, 0.85, 1)));
  show.troupe.putEmblem(
      show.take.scene, blessing.id,
      show.take.lens.facing(feet + up(height + 1.1 + 0.8 * easeOut(share)), {1, 1}) *
          Attitude{.size = glm::dvec3{size}, .yaw = fullTurn * easeOut(shareOf(share, 0, 0.5))}.matrix());
}

}  // namespace

void play(const Moment& moment, const event::Built& built) {
  const Place foot = footOf(moment.show, built.guardian.pedestal);
  const Color color = moment.show.troupe.of(built.guardian).look->light;
  ripple(moment, foot,
         {.color = color, .from = 1.5, .radius = 0.7, .seconds = dropSeconds + 0.05, .width = 0.2});
  const Moment landing = moment.after(dropSeconds);
  raiseDust(landing, foot, 0.6, 0.7);
  ripple(landing, foot, {.from = 0.6, .radius = 1.6, .seconds = 0.4});
  burst(landing, foot + up(0.7),
        {.mote = Mote::Star,
         .color = color,
         .count = 7,
         .seconds = 0.6,
         .size = 0.3,
         .from = 0.5,
         .reach = 0.9,
         .dome = 0.8,
         .rise = 0.4});
  quake(landing, 0.04, 0.15);
  showPrice(landing, built.guardian, -built.price);
}

void play(const Moment& moment, const event::Upgraded& upgraded) {
  const Place feet = feetOn(moment.show, upgraded.guardian.pedestal);
  pillar(moment, feet, 1.5, goldColor);
  for (int level = 1; level < upgraded.guardian.level; ++level) {
    ripple(moment.after(0.14 * (level - 1)), footOf(moment.show, upgraded.guardian.pedestal),
           {.color = goldColor, .from = 0.6, .radius = 1.8, .seconds = 0.55, .width = 0.24});
  }
  burst(moment, feet + up(1.2),
        {.mote = Mote::Star,
         .color = goldColor,
         .count = 4 * upgraded.guardian.level,
         .seconds = 0.85,
         .size = 0.34,
         .from = 0.3,
         .reach = 1.7,
         .toss = 1.9,
         .stagger = 0.25});
  sendSparklesUp(moment, feet, gleamColor);
  showPrice(moment, upgraded.guardian, -upgraded.price);
}

void play(const Moment& moment, const event::Sold& sold) {
  sendAway(moment, sold.guardian);
  spillCoins(moment.after(0.1), feetOn(moment.show, sold.guardian.pedestal) + up(0.7), sold.refund);
  showPrice(moment, sold.guardian, sold.refund);
}

void play(const Moment& moment, const event::TakenBack& taken) {
  const Place foot = footOf(moment.show, taken.guardian.pedestal);
  if (taken.guardian.level == 1) sendAway(moment, taken.guardian);
  raiseDust(moment, foot, 0.6, 0.5);
  spillCoins(moment.after(0.1), foot + up(1), taken.refund);
  showPrice(moment, taken.guardian, taken.refund);
}

// Every free pedestal beckons in the newcomer's colour.
void play(const Moment& moment, const event::GuardianArrived& arrived) {
  const Color color = moment.show.troupe.of(arrived.kind, 1).look->skin;
  forEachFreePedestal(moment, [&](const Moment& turn, PedestalId pedestal) {
    const Place foot = footOf(moment.show, pedestal);
    ripple(turn, foot, {.color = color, .from = 0.6, .radius = 1.3, .seconds = 0.7, .width = 0.22});
    sendSparklesUp(turn, foot, color, 5);
  });
}

void play(const Moment& moment, const event::Harvested& harvested) {
  const Place feet = feetOn(moment.show, harvested.guardian.pedestal);
  spillCoins(moment, feet + up(1.1), 2 * harvested.gold);
  sendSparklesUp(moment, feet, goldColor);
  showPrice(moment, harvested.guardian, harvested.gold);
}

// Motes of light rise all over the land.
void play(const Moment& moment, const event::BlessingsOffered& /*offered*/) {
  constexpr int motes = 60;
  const Level& level = moment.show.frame.game.setup->level;
  for (int index = 0; index < motes; ++index) {
    const Vec2 at{level.width * unitAt(index, 0, moment.seed), level.height * unitAt(index, 1, moment.seed)};
    burst(moment.after(1.5 * index / motes, index), floorAt(moment.show, at) + up(0.3),
          {.mote = Mote::Sparkle,
           .color = goldColor,
           .count = 1,
           .seconds = 1.3,
           .size = 0.5,
           .reach = 0.2,
           .rise = 2.4});
  }
}

// Its emblem shows over each guardian it helps, or else over the gate.
void play(const Moment& moment, const event::Blessed& blessed) {
  const Show& show = moment.show;
  const Blessing& blessing = show.frame.game.setup->numbers[blessed.kind];
  const bool helpsGuardians =
      forEachHelped(moment, blessing, [&](const Moment& turn, const Guardian& guardian) {
        bless(turn, feetOn(show, guardian.pedestal),
              show.troupe.figureOf(show.troupe.of(seen(guardian))).height, blessing);
      });
  if (helpsGuardians) return;
  bless(moment, gateOf(show), 2.4, blessing);
  if (blessing.family == BlessingFamily::Gold) spillCoins(moment, gateOf(show) + up(1.5), 100);
}

void play(const Moment& moment, const event::PedestalWoke& woke) {
  const Place foot = footOf(moment.show, woke.pedestal);
  raiseDust(moment, foot, 0.6, 0.5);
  burst(moment, foot,
        {.mote = Mote::Chip,
         .color = earthColor,
         .count = 12,
         .seconds = 0.5,
         .size = 0.2,
         .from = 0.6,
         .reach = 0.7,
         .toss = 0.8,
         .stagger = 0.6});
  quake(moment, 0.04, 0.7);
  const Moment risen = moment.after(0.55);
  pillar(risen, foot, 1.3, goldColor);
  ripple(risen, foot, {.color = goldColor, .from = 0.6, .radius = 1.8, .seconds = 0.6, .width = 0.22});
  sendSparklesUp(risen, foot, goldColor);
}

}  // namespace recre::gardiens::solid::actors
