// The hero, on foot, in the air or knocked out.
#include "games/gardiens/view/acting/hero.hpp"

#include "games/gardiens/rules/stats.hpp"
#include "games/gardiens/view/solid/actors/effects/particles.hpp"

namespace recre::gardiens::solid::actors {
namespace {

constexpr double setOffSeconds = 0.15;
constexpr double slowingCells = 0.4;

// From 0 to 1 as he sets off, and back as he arrives.
double motionOf(const Show& show, const Hero& hero, Vec2 at) {
  if (!hero.destination || hero.life <= 0) return 0;
  return shareOf(show.cues.hero.sent, 0, setOffSeconds) *
         shareOf(distance(at, *hero.destination), 0, slowingCells);
}

// He looks where he goes, or else up the path.
double heroYawOf(const Show& show, const Hero& hero, Vec2 at) {
  const Vec2 upThePath = -show.route.headingAt(show.route.travelledAt(at));
  const double resting = show.eyeYaw + 0.4 * std::sin(turnFromEye(show, upThePath));
  if (!hero.destination) return resting;
  return yawBetween(resting, walkingYawOf(show, *hero.destination - at),
                    smoothStep(motionOf(show, hero, at)));
}

// The mean height round his feet, so that a step in the ground is a slope to him.
double footingAt(const Show& show, Vec2 at) {
  constexpr int samples = 8;
  double sum = 0;
  for (int sample = 0; sample < samples; ++sample)
    sum += show.land.floorAt(at + onCircle((sample + 0.3) / samples) * 0.3);
  return std::max(sum / samples, show.land.floorAt(at));
}

// He turns a somersault, about his middle.
void leap(const Show& show, const Hero& hero, const HeroStep& step, const Figure& figure,
          Attitude& attitude) {
  const double ground =
      std::lerp(footingAt(show, hero.leapFrom), footingAt(show, *hero.destination), step.leapt);
  const Place middle = placeAt(step.at, ground + leapCells * arch(step.leapt) + figure.crest / 2);
  attitude.pitch = fullTurn * smoothStep(step.leapt);
  attitude.at = {};
  attitude.at = middle - Place{attitude.matrix() * glm::vec4{0, figure.crest / 2, 0, 0}};
}

// He topples sideways and bounces, and springs up again when revived.
void topple(const Show& show, const Hero& hero, const Figure& figure, Stance& stance) {
  const HeroCues& cues = show.cues.hero;
  const double fall = shareOf(cues.fell, 0, heroFallSeconds);
  const double down = hero.life <= 0 ? fall * fall : 1 - elasticOut(shareOf(cues.revived, 0, 0.6));
  stance.attitude.pitch -= 0.5 * down;
  stance.attitude.roll = 1.45 * down;
  stance.attitude.at +=
      show.kit.easel().across({0.45 * figure.crest * down, 0}) + up(0.8 * figure.radius * std::abs(down));
  stance.tint = mix(stance.tint, rgb(0xd4ccdc), std::clamp(down, 0.0, 1.0));
  if (hero.life <= 0) stance.attitude.at.y += 0.2 * arch(shareOf(cues.fell - heroFallSeconds, 0, 0.25));
}

Stance heroStanceOf(const Show& show, const Hero& hero, const HeroStep& step, const Figure& figure) {
  const HeroCues& cues = show.cues.hero;
  const Action action = actionOf(show, hero);
  const double seconds = show.frame.viewSeconds;
  const double walk = hero.leapSeconds > 0 ? 0 : motionOf(show, hero, step.at);
  Stance stance{{.at = placeAt(step.at, footingAt(show, step.at)),
                 .size = squashed(springBack(shareOf(cues.struck, 0, 1.4 * strikeSeconds), 0.24)),
                 .yaw = heroYawOf(show, hero, step.at),
                 .pitch = 0.14 * walk},
                {.seconds = seconds,
                 .strides = hero.destination ? -distance(step.at, *hero.destination) / figure.stride : 0,
                 .walk = walk,
                 .strike = 1 - shareOf(cues.struck, 0, 1.4 * strikeSeconds),
                 .cheer = action == Action::Cheer || action == Action::WindUp ? 1.0 : 0.0,
                 .eyesShut = action == Action::Fallen || action == Action::Stunned || isBlinking(seconds)}};
  Attitude& attitude = stance.attitude;
  if (hero.leapSeconds > 0 && hero.destination) {
    leap(show, hero, step, figure, attitude);
  } else if (action == Action::WindUp) {
    attitude.at.y += 0.5 * arch(shareOf(hero.reloadSeconds, 0, heroWindUpSeconds));
  } else if (action == Action::Cheer) {
    attitude.at.y += 0.4 * arch(fractionOf(2 * heroCheerOf(show) / heroCheerSeconds));
  }
  attitude.size *= 1 + 0.25 * arch(shareOf(cues.levelled, 0, 0.45));
  topple(show, hero, figure, stance);
  const double red = sufferingOf(show, hero);
  stance.flash =
      red > 0 ? withAlpha(dangerColor, 0.8 * red)
              : withAlpha(goldColor, 0.8 * (1 - shareOf(std::min(cues.levelled, cues.revived), 0, 0.35)));
  return stance;
}

}  // namespace

void putHero(const Show& show) {
  const Game& game = show.frame.game;
  if (!game.hero) return;
  const Hero& hero = *game.hero;
  const Persona& persona = show.troupe.hero();
  const Figure& figure = show.troupe.figureOf(persona);
  const HeroStep step = stepOf(show.frame, hero);
  const Stance stance = heroStanceOf(show, hero, step, figure);
  const Place ground = floorAt(show, step.at);

  show.kit.easel().mute(show.frame.hidden.hero);
  if (!show.plan.stars.castsShadow || hero.leapSeconds > 0)
    putShade(show, ground, figure.radius, stance.attitude.at.y - ground.y);
  putFigure(show, persona, show.plan.stars, stance, show.pickables.hero, show.frame.hidden.hero);
  show.pickables.heroAt = hero.position;

  if (stance.posture.walk > 0) {
    const Moment stride = beatOf(show, show.frame.viewSeconds, 0.3);
    const Vec2 behind =
        directionOf(*hero.destination, step.at) * (0.4 + heroNumbersOf(game).speed * stride.age);
    burst(stride, ground + placeAt(behind, 0.1),
          {.mote = Mote::Puff,
           .color = dustColor,
           .count = 2,
           .seconds = 0.3,
           .size = 0.34 * stance.posture.walk,
           .reach = 0.25,
           .rise = 0.2});
  }
  const double share = hero.life / statsOf(game, hero).life;
  if (hero.life <= 0) {
    const Place head =
        glm::vec3{stance.attitude.matrix() * glm::vec4{0, 0.6 * figure.crest, figure.radius, 1}};
    putDizzyStars(show, head + up(0.1), 0.6, show.cues.hero.fell);
  } else if (share < 1) {
    const Place centre = stance.attitude.at + up(figure.height) + show.kit.easel().across({0, 0.55});
    show.kit.bar({centre, Vec2{1.25, 0.13} * shareOf(share, 1, 0.98), share});
  }
  show.kit.easel().mute(false);
}

}  // namespace recre::gardiens::solid::actors
