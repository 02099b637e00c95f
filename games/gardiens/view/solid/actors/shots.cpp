// Shots in flight, and beams.
#include "games/gardiens/view/acting/shots.hpp"

#include "games/gardiens/view/solid/actors/effects/particles.hpp"

namespace recre::gardiens::solid::actors {
namespace {

struct Flight {
  Place from{};
  Place at{};
  Place heading{};
  Color color;
  int level = 1;
  double flown = 0;  // Cells. It drives flicker and spin too.

  // A place that it has passed, never behind its guardian.
  [[nodiscard]] Place behind(double cells) const { return at - heading * std::min(cells, flown); }
  [[nodiscard]] double grown() const { return 0.5 + 0.5 * shareOf(flown, 0, 0.5); }
};

// It glides from its guardian's weapon to its target's chest.
Flight flightOf(const Show& show, const Persona& persona, const Shot& shot) {
  const Monster* target = monsterWithId(show.frame.game, shot.target);
  const Place to = target != nullptr ? chestOf(show, seen(*target)) : placeAt(shot.position, 0.5);
  const Place from = muzzleOf(show, GuardianSeen{shot.pedestal, shot.kind, shot.level}, groundOf(to));
  const Place at = glm::mix(from, to, progressOf(shot, target));
  return {from, at, glm::normalize(to - from + up(1e-6)), persona.color, shot.level, glm::distance(from, at)};
}

// Motes left along its way, every `spacing` cells. They stay where they fell, and shrink.
void putWake(const Show& show, const Flight& flight, Speck speck, double spacing, int count) {
  const double dropped = flight.flown / spacing;
  const double size = speck.size;
  for (int back = 0; back < count && back <= dropped; ++back) {
    const int number = static_cast<int>(dropped) - back;
    speck.spent = (back + fractionOf(dropped)) / count;
    const Vec2 drift = onCircle(unitAt(number, 0, 7)) * (0.2 * speck.spent);
    speck.at = flight.behind(speck.spent * count * spacing) + show.kit.easel().across(drift);
    speck.size = size * (1 - speck.spent) * flight.grown();
    speck.turns = unitAt(number, 1, 7) + speck.spent / 2;
    speck.heading = flight.heading;
    show.kit.mote(speck);
  }
}

void putFireball(const Show& show, const Flight& flight) {
  const double size = 0.42 + 0.06 * flight.level;
  putWake(show, flight, {.mote = Mote::Blaze, .size = 0.9 * size, .color = flight.color}, 0.15, 9);
  show.kit.mote({.mote = Mote::Blaze,
                 .at = flight.at,
                 .size = size * flight.grown(),
                 .color = flight.color,
                 .turns = flight.flown});
}

void putIceShard(const Show& show, const Flight& flight) {
  putWake(show, flight, {.mote = Mote::Sparkle, .size = 0.3, .color = flight.color}, 0.3, 3 + flight.level);
  show.kit.mote({.mote = Mote::Shard,
                 .at = flight.at,
                 .size = (0.44 + 0.06 * flight.level) * flight.grown(),
                 .color = flight.color,
                 .turns = flight.flown / 2,
                 .heading = flight.heading});
}

void putWhirlwind(const Show& show, const Flight& flight) {
  putWake(show, flight, {.mote = Mote::Spark, .size = 0.14, .color = gleamColor}, 0.3, 4);
  const double size = (0.55 + 0.06 * flight.level) * flight.grown();
  show.kit.whirlwind({flight.at - up(size / 2), glm::dvec3{size}, 5 * flight.flown}, flight.color);
}

void putRock(const Show& show, const Persona& persona, const Shot& shot) {
  const Place to = placeAt(show.frame.game.setup->path.pointAt(shot.aimTravelled), 0.15);
  const Place from = muzzleOf(show, GuardianSeen{shot.pedestal, shot.kind, shot.level}, groundOf(to));
  const double apex = 1.3 + 0.4 * glm::distance(from, to);
  const auto pointAt = [&](double share) { return glm::mix(from, to, share) + up(apex * arch(share)); };
  const double share = shareOf(shot.flownSeconds, 0, shot.flightSeconds);
  constexpr int puffs = 4;
  constexpr double puffsPerFlight = 16;
  for (int back = 0; back < puffs && back <= share * puffsPerFlight; ++back) {
    const double spent = (back + fractionOf(share * puffsPerFlight)) / puffs;
    show.kit.mote({.mote = Mote::Puff,
                   .at = pointAt(share - spent * puffs / puffsPerFlight),
                   .size = 0.26 * arch(std::sqrt(spent)),
                   .color = dustColor,
                   .spent = spent,
                   .turns = spent});
  }
  const Place at = pointAt(share);
  const double size = (0.36 + 0.04 * shot.level) * easeOut(shareOf(share, -0.03, 0.12));
  show.kit.rock({at, glm::dvec3{size}, 5 * shot.flownSeconds, 9 * shot.flownSeconds}, rockColorOf(persona));
  putShade(show, floorAt(show, groundOf(at)), 0.7 * size, at.y);
}

}  // namespace

void putBeam(const Show& show, const Guardian& guardian, Place from, const Monster& target) {
  const Persona& persona = show.troupe.of(seen(guardian));
  const Color color = vividColorOf(persona);
  const Place to = glm::mix(from, chestOf(show, seen(target)), beamReachOf(show, guardian));
  const double seconds = secondsOf(show, guardian.pedestal);
  const double width = (0.11 + 0.2 * guardian.heat) * (1 + 0.1 * onCircle(7 * seconds).x);
  show.kit.stroke(Stroke::Beam, from, to, width, color);

  // Motes of each colour of the rainbow wind round it.
  const Vec2 along = directionOf({}, show.kit.easel().seen(to - from));
  constexpr int motes = 8;
  for (int mote = 0; mote < motes; ++mote) {
    const double share = fractionOf(seconds * 1.1 + mote * 0.382);
    const double aside = (width + 0.1) * onCircle(2 * share + mote * 0.5).y;
    show.kit.mote({.mote = Mote::Sparkle,
                   .at = glm::mix(from, to, share) + show.kit.easel().across(Vec2{-along.y, along.x} * aside),
                   .size = (0.13 + 0.13 * guardian.heat) * std::min(1.0, 2 * arch(share)),
                   .color = rainbowColors[mote % rainbowColors.size()]});
  }
  const Moment beat = beatOf(show, seconds, 0.2);
  show.kit.flare(to, 0.4 + 0.45 * guardian.heat, color, 0.1 + 2.5 * beat.age, beat.seed);
}

void putShots(const Show& show) {
  for (const Shot& current : show.frame.game.shots) {
    const Shot shot = blended(show.frame, current);
    const Persona& persona = show.troupe.of(shot.kind, shot.level);
    if (isOver(show.frame.game)) {
      // Nothing moves any more, so it fizzles out where it is.
      burst({show, show.cues.ended, shot.id}, flightOf(show, persona, shot).at,
            {.color = persona.color, .size = 0.2, .dome = 1});
      continue;
    }
    switch (persona.power) {
      case Power::Rock: putRock(show, persona, shot); break;
      case Power::Ice: putIceShard(show, flightOf(show, persona, shot)); break;
      case Power::Wind: putWhirlwind(show, flightOf(show, persona, shot)); break;
      default: putFireball(show, flightOf(show, persona, shot)); break;
    }
  }
}

}  // namespace recre::gardiens::solid::actors
