// Shots in flight, and beams.
#include "games/gardiens/view/acting/shots.hpp"

#include "games/gardiens/view/pixel/actors/particles.hpp"

namespace recre::gardiens::pixel {
namespace {

// A shot between the two steps of the frame.
struct Flight {
  Place from;
  Place at;
  Vec2 heading{};  // As it shows.
  Color color;
  int level = 1;
  double loops = 0;  // Drives its flicker and its spin.

  // A place that it has passed, never behind its guardian.
  [[nodiscard]] Place behind(double pixels) const {
    const double flown = distance(from.shown(), at.shown());
    return between(at, from, flown > pixels ? pixels / flown : 1);
  }
};

Place startOf(const Role& role, const Shot& shot) {
  return muzzleOf(role, {toPixels(shot.from), pedestalLift}, shot.position.x < shot.from.x);
}

// It glides from its guardian's weapon to its target's chest.
Flight flightOf(const Show& show, const Role& role, const Shot& shot) {
  const Place from = startOf(role, shot);
  const Monster* target = monsterWithId(show.frame.game, shot.target);
  const Place to = target != nullptr ? chestOf(show, *target) : feetAt(shot.position).raised(8);
  const Place at = between(from, to, progressOf(shot, target));
  return {from,       at,         directionOf(from.shown(), to.shown()),
          role.color, shot.level, distance(shot.from, shot.position)};
}

void putFireball(Stage& stage, const Flight& flight) {
  constexpr int balls = 6;
  for (int ball = 0; ball < balls; ++ball) {
    const double share = static_cast<double>(ball) / balls;
    const Place place = flight.behind((14 + 2 * flight.level) * share);
    putBlaze(stage, place.raised(1.6 * share * onCircle(flight.loops + 1.5 * share).x),
             (7 + flight.level) * (1 - 0.9 * share), flight.color, 1.15 - 1.2 * share,
             ball + snap(3 * flight.loops));
  }
}

void putIceShard(Stage& stage, const Flight& flight) {
  for (int glint = 1; glint <= 1 + flight.level; ++glint) {
    const int size = glint == 1 ? 1 : frameAt(flight.loops + glint * 0.5, 2);
    Place place = flight.behind(3 + 4.5 * glint);
    place.height += glint % 2 == 0 ? 1 : -1;
    putGlowing(stage, glyphSprite(stage, Glyph::Sparkle, size, flight.color), place);
  }
  const double steepness = std::abs(flight.heading.y);
  const int frame = steepness < 0.38 ? 0 : steepness < 0.92 ? 1 : 2;
  stage.put(
      glyphSprite(stage, Glyph::Shard, flight.heading.y < 0 && frame > 0 ? frame + 2 : frame, flight.color),
      {.at = flight.at.ground,
       .lift = flight.at.height,
       .layer = Layer::Air,
       .flip = flight.heading.x < 0,
       .glow = 1});
}

void putWhirlwind(Stage& stage, const Flight& flight) {
  const double grown = 0.5 + 0.5 * shareOf(flight.loops, 0, 0.8);
  stage.put(
      glyphSprite(stage, Glyph::Whirlwind, frameAt(flight.loops, framesOf(Glyph::Whirlwind)), flight.color),
      {.at = flight.at.ground,
       .lift = flight.at.height - 5,
       .layer = Layer::Air,
       .stretch = {grown, grown},
       .glow = 0.8});
  for (int wisp = 1; wisp <= 3; ++wisp) {
    const Place place = flight.behind(3 + 4.0 * wisp).raised(3 * onCircle(flight.loops + wisp * 0.3).y);
    stage.box(place.shown(), 4 - wisp, 1, {.color = white, .depth = place.ground.y, .glow = 0.8});
  }
}

void putRock(const Show& show, const Role& role, const Shot& shot) {
  Stage& stage = show.stage;
  const Place from = startOf(role, shot);
  const Place to = feetAt(show.frame.game.setup->path.pointAt(shot.aimTravelled)).raised(2);
  const double apex = 14 + 0.3 * distance(from.ground, to.ground);
  const auto placeAt = [&](double share) { return between(from, to, share).raised(apex * arch(share)); };
  const double share = shareOf(shot.flownSeconds, 0, shot.flightSeconds);
  for (int puff = 3; puff >= 1; --puff) {
    if (share < 0.07 * puff) continue;
    const Place place = placeAt(share - 0.07 * puff);
    stage.put(puffSprite(stage, 5 - puff, dustColor),
              {.at = place.ground, .lift = place.height, .layer = Layer::Air, .glow = 0.3});
  }
  const Place place = placeAt(share);
  stage.put(glyphSprite(stage, Glyph::Rock, frameAt(shot.flownSeconds * 3, framesOf(Glyph::Rock)),
                        rockColorOf(role)),
            {.at = place.ground, .lift = place.height, .layer = Layer::Air, .depthBias = 8, .glow = 0.4});
  stage.putFlatShadow(shadeSprite(stage, 4), place.ground);
}

void putBeam(const Show& show, const Guardian& guardian, const Monster& target) {
  Stage& stage = show.stage;
  const Role& role = show.troupe.of(guardian.kind, guardian.level);
  const Place from = muzzleOf(role, feetOn(show, guardian.pedestal), facesLeft(show, guardian));
  const Place to = between(from, chestOf(show, target), beamReachOf(show, guardian));
  const double seconds = show.frame.viewSeconds;
  const int core = 1 + snap(2 * guardian.heat);
  const int flicker = frameAt(seconds * 7, 2);

  Ink ink = {.depth = std::max(from.ground.y, to.ground.y) + 1, .glow = 1};
  ink.color = withAlpha(vividColorOf(role), 0.55 + 0.4 * guardian.heat);
  stage.line(from.shown(), to.shown(), core + 2, ink);
  ink.color = rampOf(role.color).gleam;
  stage.line(from.shown(), to.shown(), core, ink);

  // Motes of each colour of the rainbow wind round it.
  const Vec2 along = directionOf(from.shown(), to.shown());
  const int motes = 5 + snap(5 * guardian.heat);
  for (int mote = 0; mote < motes; ++mote) {
    const double share = fractionOf(seconds * 1.3 + mote * 0.382);
    const double aside = (core + 2.5) * onCircle(2 * share + mote * 0.5).y * std::min(1.0, 2 * arch(share));
    ink.color = rainbowColors[mote % rainbowColors.size()];
    stage.dot(between(from, to, share).shown() + Vec2{-along.y, along.x} * aside, 2, ink);
  }
  for (const Place& end : {from, to}) {
    stage.put(glyphSprite(stage, Glyph::Sparkle, 2 + (guardian.heat > 0.4 ? flicker : -flicker), role.color),
              {.at = end.ground,
               .lift = end.height,
               .layer = Layer::Air,
               .depthBias = ink.depth - end.ground.y + 1,
               .glow = 1});
  }
  burst(beatOf(show, seconds, 0.25), to,
        {.color = role.color, .count = 2 + core, .seconds = 0.25, .from = 2, .reach = 5.0 + 2 * core});
}

}  // namespace

void putShots(const Show& show) {
  for (const Shot& current : show.frame.game.shots) {
    const Shot shot = blended(show.frame, current);
    const Role& role = show.troupe.of(shot.kind, shot.level);
    if (isOver(show.frame.game)) {
      // Nothing moves any more, so it fizzles out where it is.
      burst({show, show.cues.ended, shot.id}, flightOf(show, role, shot).at,
            {.color = role.color, .size = 3});
      continue;
    }
    switch (role.power) {
      case Power::Rock: putRock(show, role, shot); break;
      case Power::Ice: putIceShard(show.stage, flightOf(show, role, shot)); break;
      case Power::Wind: putWhirlwind(show.stage, flightOf(show, role, shot)); break;
      default: putFireball(show.stage, flightOf(show, role, shot)); break;
    }
  }
  for (const Guardian& guardian : show.frame.game.guardians) {
    const Monster* target = beamTargetOf(show, guardian);
    if (target != nullptr && !isHidden(show.frame, guardian.pedestal)) putBeam(show, guardian, *target);
  }
}

}  // namespace recre::gardiens::pixel
