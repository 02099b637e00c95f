// Buying, selling, harvests and blessings.
#include "engine/core/noise.hpp"
#include "games/gardiens/view/pixel/actors/effects.hpp"
#include "games/gardiens/view/pixel/cast/icons.hpp"

namespace recre::gardiens::pixel {
namespace {

void raiseDust(const Moment& moment, Place feet) {
  burst(moment, feet,
        {.mote = Mote::Puff,
         .color = dustColor,
         .count = 9,
         .seconds = 0.5,
         .size = 7,
         .from = 8,
         .reach = 10,
         .flatten = 0.5,
         .rise = 3});
}

void spillCoins(const Moment& moment, Place from, int gold) {
  burst(moment, from,
        {.mote = Mote::Coin,
         .color = goldColor,
         .count = std::clamp(gold / 9, 3, 10),
         .seconds = 0.75,
         .reach = 17,
         .flatten = 0.5,
         .toss = 20,
         .stagger = 0.3});
}

void sendSparklesUp(const Moment& moment, Place feet, Color color) {
  burst(moment, feet,
        {.mote = Mote::Sparkle,
         .color = color,
         .count = 7,
         .seconds = 0.7,
         .size = 2.4,
         .from = 8,
         .reach = 4,
         .flatten = 0.5,
         .rise = 28,
         .stagger = 0.4});
}

// It waves, shrinks into a cloud and is gone.
void sendAway(const Moment& moment, const GuardianSeen& guardian) {
  const Show& show = moment.show;
  const Place feet = feetOn(show, guardian.pedestal);
  if (moment.isWithin(farewellSeconds)) {
    const double share = moment.age / farewellSeconds;
    show.stage.put(spriteOf(show.stage, show.troupe.of(guardian), {Action::Cheer}),
                   {.at = feet.ground,
                    .lift = feet.height + 8 * share,
                    .flip = watchesLeft(show, guardian.pedestal),
                    .stretch = {1 - 0.8 * share, 1 - 0.6 * share * share},
                    .flash = withAlpha(white, share),
                    .shadow = true});
  }
  burst(moment.after(farewellSeconds / 2), feet.raised(12),
        {.mote = Mote::Puff,
         .color = rgb(0xecf0fa),
         .count = 7,
         .seconds = 0.5,
         .size = 10,
         .reach = 10,
         .rise = 6});
}

void raiseEmblem(const Moment& moment, Place head, const std::string& name) {
  constexpr double seconds = 1.8;
  if (!moment.isWithin(seconds)) return;
  const double share = moment.age / seconds;
  Stage& stage = moment.show.stage;
  stage.put(stage.sprite(spriteKey("emblem", spriteKey(name)), [&] { return paintIcon(name); }),
            {.at = head.ground,
             .lift = head.height + 10 * easeOut(share),
             .layer = Layer::Signs,
             .fade = 1 - shareOf(share, 0, 0.08) + shareOf(share, 0.8, 1)});
}

}  // namespace

void play(const Moment& moment, const event::Built& built) {
  const Place feet = feetOn(moment.show, built.guardian.pedestal);
  const Color color = moment.show.troupe.of(built.guardian).look->light;
  ripple(moment, feet.ground, {.color = color, .from = 18, .radius = 8, .seconds = dropSeconds});
  const Moment landing = moment.after(dropSeconds);
  raiseDust(landing, feet);
  burst(landing, feet.raised(9),
        {.mote = Mote::Sparkle,
         .color = color,
         .seconds = 0.6,
         .size = 2.6,
         .from = 8,
         .reach = 10,
         .rise = 8});
}

void play(const Moment& moment, const event::Upgraded& upgraded) {
  const Place feet = feetOn(moment.show, upgraded.guardian.pedestal);
  pillar(moment, feet, 24, goldColor);
  ripple(moment, feet.ground, {.color = goldColor, .from = 8, .radius = 22, .seconds = 0.5, .thickness = 3});
  burst(moment, feet.raised(22),
        {.mote = Mote::Sparkle,
         .color = goldColor,
         .count = 8 * upgraded.guardian.level,
         .seconds = 0.8,
         .size = 2.2,
         .reach = 28,
         .flatten = 0.5,
         .toss = 30,
         .stagger = 0.35});
  sendSparklesUp(moment, feet, goldColor);
}

void play(const Moment& moment, const event::Sold& sold) {
  sendAway(moment, sold.guardian);
  spillCoins(moment.after(0.1), feetOn(moment.show, sold.guardian.pedestal).raised(10), sold.refund);
}

void play(const Moment& moment, const event::TakenBack& taken) {
  const Place feet = feetOn(moment.show, taken.guardian.pedestal);
  if (taken.guardian.level == 1) sendAway(moment, taken.guardian);
  raiseDust(moment, feet);
  spillCoins(moment.after(0.1), feet.raised(10), taken.refund);
}

// Every free pedestal beckons in the newcomer's colour.
void play(const Moment& moment, const event::GuardianArrived& arrived) {
  const Color color = moment.show.troupe.of(arrived.kind, 1).look->skin;
  forEachFreePedestal(moment, [&](const Moment& turn, PedestalId pedestal) {
    ripple(turn, feetOn(moment.show, pedestal).ground,
           {.color = color, .from = 9, .radius = 17, .seconds = 0.6});
    sendSparklesUp(turn, feetOn(moment.show, pedestal), color);
  });
}

void play(const Moment& moment, const event::Harvested& harvested) {
  const Place feet = feetOn(moment.show, harvested.guardian.pedestal);
  spillCoins(moment, feet.raised(18), 2 * harvested.gold);
  sendSparklesUp(moment, feet, goldColor);
}

// Motes of light rise all over the land.
void play(const Moment& moment, const event::BlessingsOffered& /*offered*/) {
  constexpr int motes = 48;
  const gfx::Rect& view = moment.show.stage.view();
  for (int index = 0; index < motes; ++index) {
    const Vec2 at = {view.x + view.width * unitAt(index, 0, moment.seed),
                     view.y + view.height * unitAt(index, 1, moment.seed)};
    burst(moment.after(1.5 * index / motes, index), {at},
          {.mote = Mote::Sparkle,
           .color = goldColor,
           .count = 1,
           .seconds = 1.3,
           .size = 3,
           .reach = 3,
           .rise = 26});
  }
}

// Its emblem shows over each guardian it helps, or else over the gate.
void play(const Moment& moment, const event::Blessed& blessed) {
  const Show& show = moment.show;
  const Blessing& blessing = show.frame.game.setup->numbers[blessed.kind];
  const bool helpsGuardians =
      forEachHelped(moment, blessing, [&](const Moment& turn, const Guardian& guardian) {
        const Place feet = feetOn(show, guardian.pedestal);
        pillar(turn, feet, 22, goldColor);
        sendSparklesUp(turn, feet, goldColor);
        raiseEmblem(turn, feet.raised(show.troupe.of(guardian.kind, guardian.level).height - 4), blessing.id);
      });
  if (helpsGuardians) return;
  pillar(moment, gateOf(show), 26, goldColor);
  sendSparklesUp(moment, gateOf(show), goldColor);
  raiseEmblem(moment, gateOf(show).raised(20), blessing.id);
  if (blessing.family == BlessingFamily::Gold) spillCoins(moment, gateOf(show).raised(20), 100);
}

void play(const Moment& moment, const event::PedestalWoke& woke) {
  const Place feet = feetOn(moment.show, woke.pedestal);
  raiseDust(moment, feet);
  sendSparklesUp(moment.after(0.2), feet, goldColor);
}

}  // namespace recre::gardiens::pixel
