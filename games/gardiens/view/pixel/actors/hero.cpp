// The hero, and the effects of all he does.
#include "games/gardiens/view/acting/hero.hpp"

#include "games/gardiens/rules/stats.hpp"
#include "games/gardiens/view/pixel/actors/effects.hpp"

namespace recre::gardiens::pixel {
namespace {

constexpr double leapPixels = 30;

Place feetOf(const Show& show, const Hero& hero) {
  const HeroStep step = stepOf(show.frame, hero);
  return feetAt(step.at).raised(leapPixels * arch(step.leapt));
}

// He looks where he goes, or else up the path.
bool facesLeft(const Show& show, const Hero& hero) {
  if (hero.destination) return hero.destination->x < hero.position.x;
  return !show.route.facesLeft(show.route.travelledAt(hero.position));
}

// The ground gives under a blow.
void slam(const Moment& moment, Vec2 at, double radiusCells, Color color) {
  const Place feet = feetAt(at);
  const double radius = radiusCells * cellPixels;
  ripple(moment, feet.ground, {.color = color, .from = 8, .radius = radius, .seconds = 0.35, .thickness = 3});
  burst(moment, feet,
        {.mote = Mote::Puff,
         .color = dustColor,
         .count = snap(radius / 2.5),
         .seconds = 0.45,
         .size = 6,
         .from = 11,
         .reach = radius - 11,
         .flatten = 0.7,
         .rise = 3});
  burst(moment, feet,
        {.mote = Mote::Chip,
         .color = earthColor,
         .count = 5,
         .from = 9,
         .reach = radius / 2,
         .flatten = 0.7,
         .toss = 9});
}

}  // namespace

void putHero(const Show& show) {
  const Game& game = show.frame.game;
  if (!game.hero || show.frame.hidden.hero) return;
  const Hero& hero = *game.hero;
  const Role& role = show.troupe.hero();
  const Place feet = feetOf(show, hero);
  const double seconds = show.frame.viewSeconds;
  const Action action = actionOf(show, hero);
  const Posture posture = {action, frameAt(seconds * (action == Action::Move ? 2.6 : 0.9), loopFrames),
                           action == Action::Idle && isBlinking(seconds)};

  Pose pose = {.at = feet.ground,
               .lift = feet.height,
               .layer = hero.leapSeconds > 0 ? Layer::Air : Layer::Standing,
               .flip = facesLeft(show, hero),
               .shadow = true};
  pose.stretch = springBack(shareOf(show.cues.hero.struck, 0, strikeSeconds), 0.14);
  if (action == Action::Cheer) pose.lift += 5 * arch(fractionOf(2 * heroCheerOf(show) / heroCheerSeconds));
  if (action == Action::WindUp && hero.leapSeconds <= 0) {
    pose.lift += 6 * arch(hero.reloadSeconds / heroWindUpSeconds);
  }
  pose.flash =
      withAlpha(white, 1 - shareOf(std::min(show.cues.hero.levelled, show.cues.hero.revived), 0, 0.3));
  if (const double red = sufferingOf(show, hero); red > 0) pose.flash = withAlpha(dangerColor, red);
  show.stage.put(spriteOf(show.stage, role, posture), pose);

  if (action == Action::Move) {
    constexpr double strideSeconds = 0.25;
    const Moment step = beatOf(show, seconds, strideSeconds);
    const Vec2 behind = directionOf(*hero.destination, hero.position) * (9 + 30 * step.age);
    burst(step, {feet.ground + behind},
          {.mote = Mote::Puff,
           .color = dustColor,
           .count = 2,
           .seconds = strideSeconds,
           .size = 4,
           .reach = 3,
           .rise = 3});
  }
  const double share = hero.life / statsOf(game, hero).life;
  if (hero.life <= 0) {
    putDizzyStars(show, feet.raised(14), 11, show.cues.hero.fell);
  } else if (share < 1) {
    putLifeBar(show.stage, feet.raised(role.height + 4).shown(),
               {.width = 22, .share = share, .fade = shareOf(share, 0.98, 1)});
  }
}

void play(const Moment& moment, const event::HeroSent& sent) {
  ripple(moment, toPixels(sent.to), {.color = goldColor, .from = 13, .radius = 3, .seconds = 0.4});
}

void play(const Moment& moment, const event::HeroStruck& struck) {
  slam(moment, struck.at, struck.radius, white);
}

void play(const Moment& moment, const event::HeroLevelled& levelled) {
  const Place feet = feetAt(levelled.at);
  pillar(moment, feet, 30, goldColor);
  ripple(moment, feet.ground, {.color = goldColor, .from = 8, .radius = 28, .seconds = 0.6, .thickness = 3});
  burst(moment, feet,
        {.mote = Mote::Sparkle,
         .color = goldColor,
         .count = 18,
         .seconds = 0.8,
         .size = 3,
         .from = 11,
         .reach = 7,
         .flatten = 0.5,
         .rise = 46,
         .stagger = 0.5});
}

void play(const Moment& moment, const event::HeroKnockedOut& fallen) {
  const Place feet = feetAt(fallen.at);
  flare(moment, feet.raised(12), 20, dangerColor);
  quake(moment.after(heroFallSeconds), 1.5, 0.25);
  burst(moment.after(heroFallSeconds), feet,
        {.mote = Mote::Puff,
         .color = dustColor,
         .count = 10,
         .seconds = 0.6,
         .size = 8,
         .from = 10,
         .reach = 12,
         .flatten = 0.45,
         .rise = 4});
}

void play(const Moment& moment, const event::HeroRevived& revived) {
  const Place feet = feetAt(revived.at);
  pillar(moment, feet, 26, healingColor);
  burst(moment, feet,
        {.mote = Mote::Sparkle,
         .color = healingColor,
         .count = 12,
         .seconds = 0.7,
         .from = 11,
         .reach = 4,
         .flatten = 0.5,
         .rise = 34,
         .stagger = 0.4});
}

void play(const Moment& moment, const event::Shockwaved& wave) {
  const Place feet = feetAt(wave.at);
  const double radius = wave.radius * cellPixels;
  slam(moment, wave.at, wave.radius, white);
  stain(moment, feet.ground, radius / 2, withAlpha(inkColor, 0.3), 1.6);
  for (uint32_t echo = 1; echo <= 2; ++echo) {
    ripple(moment.after(0.08 * echo), feet.ground,
           {.color = goldColor, .from = 8, .radius = radius + 3, .seconds = 0.45, .thickness = 4});
  }
  burst(moment, feet,
        {.mote = Mote::Sparkle,
         .color = goldColor,
         .count = 14,
         .seconds = 0.6,
         .size = 3,
         .from = 12,
         .reach = radius - 6,
         .flatten = 0.8,
         .rise = 8});
  quake(moment, 2.5, 0.35);
}

void play(const Moment& moment, const event::HeroLeapt& leapt) {
  burst(moment, feetAt(leapt.from),
        {.mote = Mote::Puff,
         .color = dustColor,
         .count = 8,
         .size = 7,
         .from = 4,
         .reach = 12,
         .flatten = 0.5,
         .rise = 3});
  // He leaves a trail of sparkles along his arc.
  constexpr uint32_t sparkles = 10;
  const double seconds = heroNumbersOf(moment.show.frame.game).leapSeconds;
  for (uint32_t index = 1; index < sparkles; ++index) {
    const double share = static_cast<double>(index) / sparkles;
    burst(moment.after(share * seconds, index),
          feetAt(lerp(leapt.from, leapt.to, share)).raised(10 + leapPixels * arch(share)),
          {.mote = Mote::Sparkle, .color = goldColor, .count = 2, .reach = 5, .rise = -4});
  }
}

void play(const Moment& moment, const event::HeroLanded& landed) {
  slam(moment, landed.at, landed.radius, goldColor);
  stain(moment, feetAt(landed.at).ground, 14, withAlpha(inkColor, 0.3), 1.4);
  quake(moment, 2, 0.25);
}

}  // namespace recre::gardiens::pixel
