// The effects of all that the hero does.
#include "games/gardiens/rules/stats.hpp"
#include "games/gardiens/view/acting/hero.hpp"
#include "games/gardiens/view/solid/actors/effects/effects.hpp"

namespace recre::gardiens::solid::actors {
namespace {

// The ground gives under a blow.
void slam(const Moment& moment, Place feet, double radius, Color color) {
  ripple(moment, feet, {.color = color, .from = 0.5, .radius = radius, .seconds = 0.35, .width = 0.26});
  raiseDust(moment, feet, 0.7, std::max(0.2, radius - 0.7));
  burst(moment, feet,
        {.mote = Mote::Chip,
         .color = earthColor,
         .count = 5,
         .size = 0.19,
         .from = 0.6,
         .reach = radius / 2,
         .toss = 0.7});
}

}  // namespace

void play(const Moment& moment, const event::HeroSent& sent) {
  ripple(moment, floorAt(moment.show, sent.to),
         {.color = goldColor, .from = 0.95, .radius = 0.25, .seconds = 0.45});
}

void play(const Moment& moment, const event::HeroStruck& struck) {
  slam(moment, floorAt(moment.show, struck.at), struck.radius, gleamColor);
}

void play(const Moment& moment, const event::HeroLevelled& levelled) {
  const Place feet = floorAt(moment.show, levelled.at);
  pillar(moment, feet, 1.9, goldColor);
  ripple(moment, feet, {.color = goldColor, .from = 0.5, .radius = 2.1, .seconds = 0.6, .width = 0.26});
  sendSparklesUp(moment, feet, goldColor, 14);
  burst(moment, feet + up(1.4),
        {.mote = Mote::Star,
         .color = goldColor,
         .count = 8,
         .seconds = 0.9,
         .size = 0.42,
         .from = 0.3,
         .reach = 1.8,
         .toss = 1.8});
}

void play(const Moment& moment, const event::HeroKnockedOut& fallen) {
  const Place feet = floorAt(moment.show, fallen.at);
  flare(moment, feet + up(0.9), 1.5, dangerColor);
  quake(moment.after(heroFallSeconds), 0.1, 0.25);
  raiseDust(moment.after(heroFallSeconds), feet, 0.7, 0.8);
}

void play(const Moment& moment, const event::HeroRevived& revived) {
  const Place feet = floorAt(moment.show, revived.at);
  pillar(moment, feet, 1.7, healingColor);
  ripple(moment, feet, {.color = healingColor, .from = 0.5, .radius = 1.6, .seconds = 0.6, .width = 0.22});
  sendSparklesUp(moment, feet, healingColor, 12);
}

void play(const Moment& moment, const event::Shockwaved& wave) {
  const Place feet = floorAt(moment.show, wave.at);
  slam(moment, feet, wave.radius, gleamColor);
  stain(moment, feet, wave.radius / 2, withAlpha(inkColor, 0.3), 1.6);
  for (uint32_t echo = 1; echo <= 2; ++echo) {
    ripple(moment.after(0.09 * echo), feet + up(0.15 * echo),
           {.color = goldColor, .from = 0.5, .radius = wave.radius + 0.2, .seconds = 0.5, .width = 0.34});
  }
  burst(moment, feet + up(0.3),
        {.mote = Mote::Star,
         .color = goldColor,
         .count = 12,
         .seconds = 0.65,
         .size = 0.34,
         .from = 0.8,
         .reach = wave.radius - 0.4,
         .rise = 0.6});
  burst(moment, feet + up(0.3),
        {.count = 18, .seconds = 0.35, .size = 0.2, .from = 0.9, .reach = wave.radius});
  quake(moment, 0.16, 0.35);
}

// He leaves a trail of sparkles along his arc.
void play(const Moment& moment, const event::HeroLeapt& leapt) {
  const Place from = floorAt(moment.show, leapt.from);
  const Place to = floorAt(moment.show, leapt.to);
  raiseDust(moment, from, 0.3, 0.8);
  constexpr uint32_t sparkles = 12;
  const double seconds = heroNumbersOf(moment.show.frame.game).leapSeconds;
  for (uint32_t index = 1; index < sparkles; ++index) {
    const double share = static_cast<double>(index) / sparkles;
    burst(moment.after(share * seconds, index), glm::mix(from, to, share) + up(0.6 + leapCells * arch(share)),
          {.mote = Mote::Sparkle,
           .color = goldColor,
           .count = 2,
           .seconds = 0.5,
           .size = 0.38,
           .reach = 0.35,
           .rise = -0.3});
  }
}

void play(const Moment& moment, const event::HeroLanded& landed) {
  const Place feet = floorAt(moment.show, landed.at);
  slam(moment, feet, landed.radius, goldColor);
  stain(moment, feet, 1, withAlpha(inkColor, 0.3), 1.4);
  burst(moment, feet + up(0.3),
        {.color = goldColor,
         .count = 14,
         .seconds = 0.35,
         .size = 0.2,
         .from = 0.8,
         .reach = landed.radius,
         .dome = 0.5});
  quake(moment, 0.13, 0.25);
}

}  // namespace recre::gardiens::solid::actors
