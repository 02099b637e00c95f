// The meteor and the great frost. A frozen monster's block of ice is drawn with it.
#include "games/gardiens/rules/stats.hpp"
#include "games/gardiens/view/acting/shots.hpp"
#include "games/gardiens/view/solid/actors/effects/effects.hpp"

namespace recre::gardiens::solid::actors {
namespace {

// From the top right, faster and faster.
void putMeteor(const Show& show, Place target, double share) {
  Kit& kit = show.kit;
  const double radius = powersOf(show.frame.game).meteor.radius;
  const double grown = easeOut(shareOf(share, 0, 0.25));
  kit.circle({target, radius * share, 0, withAlpha(fireColor, 0.3)});
  kit.circle({target, radius, 0.1 * grown, fireColor});
  putShade(show, target, 0.7 * share);

  const Place sky = kit.easel().across({5.5, 0}) + up(11);
  const auto pointAt = [&](double gone) { return target + up(0.4) + sky * (1 - gone * (0.6 + 0.4 * gone)); };
  constexpr int balls = 20;
  constexpr double ballsPerFall = 50;
  for (int back = 0; back < balls && back <= share * ballsPerFall; ++back) {
    const double spent = (back + fractionOf(share * ballsPerFall)) / balls;
    const double chance = unitAt(static_cast<int>(share * ballsPerFall) - back, 0, 0);
    kit.mote({.mote = Mote::Blaze,
              .at = pointAt(share - spent * balls / ballsPerFall) +
                    kit.easel().across(onCircle(chance) * 0.5 * std::sqrt(spent)),
              .size = 1.5 * (1 - spent) * grown,
              .color = fireColor,
              .spent = spent,
              .turns = chance + spent / 2});
  }
  kit.rock({pointAt(share) + kit.easel().eyeward() * 1.2, glm::dvec3{1.05 * grown}, 4 * share, 7 * share},
           rgb(0x84505c));
}

}  // namespace

void putMeteors(const Show& show) {
  if (isOver(show.frame.game)) return;
  for (const Meteor& meteor : show.frame.game.meteors)
    putMeteor(show, floorAt(show, meteor.target), fallOf(show.frame, meteor));
}

void play(const Moment& moment, const event::MeteorCalled& called) {
  const double radius = powersOf(moment.show.frame.game).meteor.radius;
  ripple(moment, floorAt(moment.show, called.at),
         {.color = goldColor, .from = radius + 1, .radius = 0.3, .seconds = 0.6, .width = 0.22});
}

void play(const Moment& moment, const event::MeteorLanded& landed) {
  const Place ground = floorAt(moment.show, landed.at);
  const double radius = landed.radius;
  veil(moment, rgb(0xffc070, 70), 0.25);
  quake(moment, 0.26, 0.5);
  stain(moment, ground, radius, withAlpha(inkColor, 0.55), 2.9);
  stain(moment.after(0, 1), ground, radius / 2, withAlpha(fireColor, 0.8), 1.5);
  ripple(moment, ground, {.from = 0.5, .radius = radius * 1.9, .seconds = 0.5, .width = 0.45});
  flare(moment, ground + up(0.5), std::min(radius * 2, 4.0), goldColor);
  burst(moment, ground + up(0.3),
        {.mote = Mote::Blaze,
         .color = fireColor,
         .count = 22,
         .seconds = 0.75,
         .size = 1.15,
         .from = 0.3,
         .reach = radius,
         .dome = 1,
         .rise = 0.9});
  burst(moment.after(0.25), ground + up(0.8),
        {.mote = Mote::Puff,
         .color = smokeColor,
         .count = 11,
         .seconds = 1.1,
         .size = 0.95,
         .from = 0.2,
         .reach = radius * 0.7,
         .dome = 0.7,
         .rise = 2.8,
         .stagger = 0.2});
  burst(moment, ground,
        {.color = goldColor, .count = 22, .seconds = 1, .size = 0.18, .reach = radius * 2.2, .toss = 2.8});
  burst(moment, ground,
        {.mote = Mote::Chip,
         .color = landed.frozenVictims > 0 ? iceColor : earthColor,
         .count = 16,
         .seconds = 0.9,
         .size = 0.32,
         .from = 0.6 * radius,
         .reach = radius * 2,
         .toss = 2.3});
}

// A blue wash, a ring of cold from the gate, and a squall of snow.
void play(const Moment& moment, const event::FrostCast& /*cast*/) {
  const Show& show = moment.show;
  const Level& level = show.frame.game.setup->level;
  const Vec2 size{level.width, level.height};
  veil(moment, rgb(0x84c4ff, 105), 0.5);
  veil(moment, rgb(0x84c4ff, 55), 2.8);
  ripple(moment, gateOf(show) + up(0.1),
         {.color = rgb(0xbce8fa), .radius = size.x + 4, .seconds = 1, .width = 0.7});
  const int flakes = static_cast<int>(170 * show.moteShare);
  constexpr double flakeSeconds = 1.4;
  for (int flake = 0; flake < flakes; ++flake) {
    const Moment fall = moment.after(1.4 * flake * flake / (flakes * flakes));
    if (!fall.isWithin(flakeSeconds)) continue;
    const double share = fall.age / flakeSeconds;
    const Vec2 end = (size + 4.0) * Vec2{unitAt(flake, 0, moment.seed), unitAt(flake, 1, moment.seed)} - 2.0;
    show.kit.mote(
        {.mote = flake % 2 == 0 ? Mote::Snowflake : Mote::Sparkle,
         .at = placeAt(end + Vec2{3.5 * (1 - share), 0.2 * onCircle(share + flake * 0.1).y}, 3.2 - 3 * share),
         .size = (flake % 4 == 0 ? 0.36 : 0.22) * std::min(1.0, 2 * arch(share)),
         .color = rgb(0xbce8fa),
         .turns = share + 0.13 * flake});
  }
}

}  // namespace recre::gardiens::solid::actors
