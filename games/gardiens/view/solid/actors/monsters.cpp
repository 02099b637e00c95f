// Monsters on the path, with their life bars and all that ails them.
#include "games/gardiens/view/solid/actors/effects/particles.hpp"
#include "games/gardiens/view/solid/figures/tones.hpp"

namespace recre::gardiens::solid::actors {
namespace {

constexpr double popSeconds = 0.55;

struct Walker : Walk {
  const Persona& persona;
  const Figure& figure;
  Action action = Action::Move;

  [[nodiscard]] double chance(int which) const { return unitAt(static_cast<int>(monster.id), which, 0); }
  [[nodiscard]] bool isFrozen() const { return monster.frozenSeconds > 0; }
};

Posture postureOf(const Walker& walker) {
  const double strides = walker.travelled / walker.figure.stride + walker.chance(1);
  if (walker.isFrozen()) return {.seconds = walker.chance(0), .strides = strides, .walk = 0.3};
  return {.seconds = walker.seconds,
          .strides = strides,
          .walk = walker.action == Action::Move ? 1.0 : 0.0,
          .strike = 1 - shareOf(walker.cues.breathed, breathSeconds - 0.15, breathSeconds + 0.15),
          .eyesShut = walker.action == Action::Stunned || isBlinking(walker.seconds)};
}

Attitude attitudeOf(const Show& show, const Walker& walker) {
  const Monster& monster = walker.monster;
  const MonsterCues& cues = walker.cues;
  // No two are quite alike, so that a pack has a ragged edge and no faces that coincide.
  Attitude attitude{.at = placeAt(walker.at, -walker.figure.height * walker.sunk()),
                    .size = glm::dvec3{0.94 + 0.1 * walker.chance(2)},
                    .yaw = monsterYawOf(show, walker) + 0.24 * (walker.chance(3) - 0.5)};
  attitude.size *= elasticOut(shareOf(std::min(cues.entered, cues.born), 0, popSeconds));
  attitude.at.y += 0.9 * arch(shareOf(cues.born, 0, birthSeconds));
  if (monster.flies) {
    const double bob = shareOf(monster.frozenSeconds, thawSeconds, 0) * onCircle(0.6 * walker.seconds).x;
    attitude.at.y += hoverCells + 0.6 * (walker.chance(4) - 0.4) + 0.1 * bob;
  }
  if (walker.isFrozen()) return attitude;

  attitude.size *= squashed(springBack(shareOf(cues.hurt, 0, 0.28), walker.type.boss ? 0.04 : 0.2));
  const double blown = shareOf(monster.pushLeft, 0, 0.4);
  attitude.pitch = -(monster.flies ? 0.9 : 0.5) * blown;
  attitude.at.y += 0.15 * blown;
  attitude.roll = 0.16 * shareOf(monster.stunSeconds, 0, 0.2) * onCircle(1.6 * walker.seconds).x;
  if (walker.type.breath) {
    // It rears as it breathes in, and lunges as it breathes out.
    const double inhaled = walker.action == Action::WindUp ? arch(monster.breathSeconds / inhaleSeconds) : 0;
    attitude.pitch += 0.3 * arch(shareOf(cues.breathed, 0, breathSeconds + 0.2)) - 0.15 * inhaled;
  }
  return attitude;
}

Stance stanceOf(const Show& show, const Walker& walker) {
  Stance stance{attitudeOf(show, walker), postureOf(walker)};
  stance.tint = mix(stance.tint, rgb(0xa8d8ff), walker.chill());
  stance.flash = walker.flash() > 0.3 * walker.chill() ? withAlpha(gleamColor, 0.85 * walker.flash())
                                                       : withAlpha(iceColor, 0.3 * walker.chill());
  return stance;
}

void putMound(const Show& show, const Walker& walker) {
  const double raised = walker.moundRise();
  if (raised <= 0) return;
  const Place ground = placeAt(walker.at);
  const double wide = 1.7 * walker.figure.radius;
  const double heave = 1 + 0.15 * onCircle(2 * walker.travelled).x;
  const double yaw = yawOf(show.route.headingAt(walker.travelled, walker.monster.segment));
  show.kit.rock({ground, glm::dvec3{wide, 0.45 * heave, 1.15 * wide} * raised, yaw}, earthColor);
  show.kit.rock(
      {ground + up(0.2 * raised), glm::dvec3{0.55 * wide, 0.4 / heave, 0.55 * wide} * raised, yaw + 0.4},
      mix(earthColor, dustColor, 0.2));
  if (!walker.monster.underground) return;
  forEachClod(show, walker, [&](Vec2 at, double freshness) {
    show.kit.stain(placeAt(at), 0.3, withAlpha(earthColor, freshness),
                   hashAt(static_cast<int>(8 * (at.x + at.y)), 0, 0));
  });
  burst(beatOf(show, 0.6 * walker.travelled, 0.45), ground + up(0.3),
        {.mote = Mote::Chip,
         .color = earthColor,
         .count = 2,
         .seconds = 0.3,
         .size = 0.15,
         .reach = 0.5,
         .toss = 0.35,
         .isMinor = true});
}

void putIceBlock(const Show& show, const Walker& walker, Attitude attitude) {
  const double left = walker.monster.frozenSeconds;
  const double wide = 2 * walker.figure.radius + 0.28;
  const double grown = elasticOut(shareOf(show.cues.froze, 0, 0.4));
  attitude.size *= glm::dvec3{wide, walker.figure.height + 0.16, wide} * grown;
  attitude.at.x += left < 2 * thawSeconds ? 0.03 * onCircle(12 * left).x : 0;
  show.kit.ice(attitude, shareOf(left, 0, thawSeconds));
  burst({show, 1.5 * thawSeconds - left, static_cast<uint32_t>(walker.monster.id)}, attitude.at + up(0.4),
        {.mote = Mote::Shard,
         .color = iceColor,
         .count = 4,
         .seconds = 1.5 * thawSeconds,
         .size = 0.26,
         .from = 0.3,
         .reach = 0.45,
         .dome = 1,
         .isMinor = true});
}

void putAilments(const Show& show, const Walker& walker, const Attitude& attitude) {
  const Monster& monster = walker.monster;
  const Place head = attitude.at + up(walker.figure.crest);
  if (walker.isFrozen()) {
    putIceBlock(show, walker, attitude);
  } else if (monster.stunSeconds > 0) {
    putDizzyStars(show, head, walker.figure.radius, monster.stunSeconds);
  } else if (monster.slowSeconds > 0) {
    burst(beatOf(show, walker.seconds, 0.7), head,
          {.mote = Mote::Snowflake,
           .color = iceColor,
           .count = 1,
           .seconds = 0.7,
           .size = 0.22 * walker.chill(),
           .from = walker.figure.radius,
           .reach = 0.1,
           .rise = -0.4,
           .isMinor = true});
  }
  if (walker.aura() <= 0) return;
  const Color color = auraColors[walker.auraRank()];
  show.kit.circle(
      {placeAt(walker.at), walker.figure.radius + 0.16, 0, withAlpha(color, 0.55 * walker.aura())});
  burst(beatOf(show, walker.seconds, 0.6), head,
        {.color = color,
         .count = 1 + walker.auraRank(),
         .seconds = 0.6,
         .size = 0.13 * walker.aura(),
         .from = 0.2,
         .reach = 0.1,
         .rise = 0.7,
         .isMinor = true});
}

// A ring throbs under a boss, and each of its steps raises dust.
void putPresence(const Show& show, const Walker& walker, const Stance& stance) {
  const Place ground = placeAt(walker.at);
  const double radius = (walker.figure.radius + 0.3) * stance.attitude.size.x;
  show.kit.circle({ground, radius + 0.05 * onCircle(walker.seconds).x, 0.1, dangerColor});
  if (walker.monster.flies || walker.action != Action::Move) return;
  const Moment step = beatOf(show, 2 * stance.posture.strides, 1);
  ripple(step, ground, {.color = dustColor, .from = radius, .radius = radius + 0.6, .seconds = 0.6});
  burst(step, ground + up(0.1),
        {.mote = Mote::Puff,
         .color = dustColor,
         .count = 5,
         .seconds = 0.6,
         .size = 0.34,
         .from = radius - 0.3,
         .reach = 0.45,
         .rise = 0.15});
}

// A bar opens with the first blow. In a throng, bars would hide the pack: those of the small ones that are
// left in peace close again.
double barOpeningOf(const Show& show, const Walker& walker) {
  if (walker.type.boss) return 1;
  if (walker.lifeLeft() >= 1) return 0;
  const Monster& monster = walker.monster;
  if (monster.life + walker.cues.damage >= monster.fullLife - 1e-6 && walker.cues.hurt < 0.12)
    return easeOut(shareOf(walker.cues.hurt, -0.02, 0.12));
  if (!show.plan.isThronged || isGiant(*walker.persona.look)) return 1;
  for (const Guardian& guardian : show.frame.game.guardians) {
    if (guardian.beamTarget == monster.id) return 1;
  }
  return shareOf(walker.cues.hurt, 0.9, 0.7);
}

void putLife(const Show& show, const Walker& walker, const Attitude& attitude) {
  const bool isBoss = walker.type.boss;
  const double shown =
      barOpeningOf(show, walker) * (1 - walker.sunk()) * shareOf(walker.cues.entered, 0, entranceSeconds);
  if (shown <= 0) return;
  const Vec2 size = isBoss ? Vec2{1.9, 0.17} : Vec2{0.14 + 0.8 * walker.figure.radius, 0.07};
  // The far side of a wide body shows higher than its middle.
  const Place centre =
      attitude.at + up(walker.figure.height) + show.kit.easel().across({0, 0.1 + 0.5 * walker.figure.radius});
  show.kit.bar({centre, size * shown, walker.lifeLeft(), walker.lifeJustLost()});
  if (isBoss)
    show.kit.sign(Sign::Skull, centre - show.kit.easel().across({shown * size.x / 2 + 0.1, 0}), 0.42 * shown,
                  dustColor);
}

void putMonster(const Show& show, const Walker& walker) {
  if (walker.type.burrow) putMound(show, walker);
  if (walker.sunk() >= 1) return;
  const Stance stance = stanceOf(show, walker);
  const Attitude& attitude = stance.attitude;
  // Only a shadow straight below tells where a flyer is.
  const Rendition rendition{show.plan.detailOf(walker.type),
                            show.plan.crowd.castsShadow && !walker.monster.flies};
  if (!rendition.castsShadow)
    putShade(show, placeAt(walker.at), 1.15 * walker.figure.radius * attitude.size.x * (1 - walker.sunk()),
             attitude.at.y);
  putFigure(show, walker.persona, rendition, stance, show.spare, isHidden(show.frame, walker.monster.id));
  if (walker.type.boss) putPresence(show, walker, stance);
  putAilments(show, walker, attitude);
  putLife(show, walker, attitude);
}

}  // namespace

double monsterYawOf(const Show& show, const Walk& walk) {
  const double ahead = walkingYawOf(show, show.route.headingAt(walk.travelled, walk.monster.segment));
  const double since = walk.cues.breathed;
  if (since >= longAgo) return ahead;
  const double turned =
      easeOut(shareOf(since, 0, 0.12)) - smoothStep(shareOf(since, breathSeconds, breathSeconds + 0.5));
  return yawBetween(ahead, yawOf(groundOf(footOf(show, walk.cues.victim)) - walk.at), turned);
}

void putMonsters(const Show& show) {
  for (const Monster& monster : show.frame.game.monsters) {
    const Walk walk = walkOf(show, monster);
    const Persona& persona = show.troupe.of(monster.kind);
    show.kit.easel().mute(isHidden(show.frame, monster.id));
    putMonster(show, {walk, persona, show.troupe.figureOf(persona), actionOf(show, walk)});
  }
  show.kit.easel().mute(false);
}

}  // namespace recre::gardiens::solid::actors
