// What happens to monsters, and the fire that some of them breathe.
#include "engine/core/noise.hpp"
#include "games/gardiens/rules/stats.hpp"
#include "games/gardiens/view/pixel/actors/effects.hpp"

namespace recre::gardiens::pixel {
namespace {

constexpr Color cloudColor = rgb(0xecf0fa);

void throwEarth(const Moment& moment, Vec2 at) {
  stain(moment, feetAt(at).ground, 7, withAlpha(rgb(0x4c3020), 0.7), 1.5);
  burst(moment, feetAt(at),
        {.mote = Mote::Chip,
         .color = earthColor,
         .count = 8,
         .seconds = 0.5,
         .from = 3,
         .reach = 11,
         .flatten = 0.6,
         .toss = 13});
}

// Its last instants: it winces, turns white and flattens. A boss shudders for longer.
void putLastGasp(const Moment& moment, const event::Defeated& defeated, double seconds) {
  if (!moment.isWithin(seconds)) return;
  const Show& show = moment.show;
  const Role& role = show.troupe.of(defeated.monster.kind);
  const double squash = shareOf(moment.age, seconds - 0.12, seconds);
  const double shudder = squash > 0 ? 0 : 2 * frameAt(moment.age * 15, 2) - 1;
  show.stage.put(spriteOf(show.stage, role, {Action::Stunned}),
                 {.at = feetAt(defeated.monster.at).ground + Vec2{shudder, 0},
                  .lift = static_cast<double>(role.hover),
                  .layer = role.hover > 0 ? Layer::Air : Layer::Standing,
                  .flip = show.route.facesLeft(defeated.travelled),
                  .stretch = {1 + 0.3 * squash, 1 - 0.5 * squash},
                  .flash = withAlpha(white, 0.15 + 0.85 * std::pow(moment.age / seconds, 3)),
                  .glow = 0.6});
}

// Blasts run over a boss before it falls.
void breakUp(const Moment& moment, Place chest, double seconds) {
  constexpr int blasts = 6;
  for (int blast = 0; blast < blasts; ++blast) {
    const Vec2 aside = onCircle(blast * 0.38) * (7 + 9 * unitAt(blast, 0, moment.seed));
    const Place place = {chest.ground + Vec2{aside.x, 0}, chest.height + aside.y};
    const Moment turn = moment.after(seconds * blast / blasts, blast);
    flare(turn, place, 15, fireColor);
    burst(turn, place, {.mote = Mote::Blaze, .color = fireColor, .count = 4, .size = 7, .rise = 5});
  }
  quake(moment, 1.5, seconds);
  const Moment fall = moment.after(seconds);
  quake(fall, 3, 0.5);
  flare(fall, chest, 44, goldColor);
  ripple(fall, chest.ground, {.from = 10, .radius = 52, .seconds = 0.6, .thickness = 4});
}

}  // namespace

void play(const Moment& moment, const event::Entered& entered) {
  const Color color = entered.isChild ? moment.show.troupe.of(entered.monster.kind).look->light : dustColor;
  burst(moment, feetAt(entered.monster.at),
        {.mote = Mote::Puff,
         .color = color,
         .count = 4,
         .size = 5,
         .from = 3,
         .reach = 6,
         .flatten = 0.5,
         .rise = 3});
}

void play(const Moment& moment, const event::Burrowed& burrowed) { throwEarth(moment, burrowed.monster.at); }

void play(const Moment& moment, const event::Surfaced& surfaced) { throwEarth(moment, surfaced.monster.at); }

void play(const Moment& moment, const event::Hurt& hurt) {
  constexpr double seconds = 0.4;
  if (!moment.isWithin(seconds)) return;
  const Role& role = moment.show.troupe.of(hurt.monster.kind);
  const Place chest = feetAt(hurt.monster.at).raised(role.chest());
  if (!hurt.armoured) {
    burst(moment, chest, {.color = role.look->light, .count = 2, .seconds = seconds, .from = 3, .toss = 6});
    return;
  }
  Stage& stage = moment.show.stage;
  const double share = moment.age / seconds;
  putGlowing(stage, glyphSprite(stage, Glyph::Shield, 0, rgb(0xd0dcec)),
             {chest.ground + Vec2{-9, 2}, role.hover + role.crest + 7 * easeOut(share)},
             shareOf(share, 0.6, 1));
  burst(moment, chest.raised(4),
        {.color = goldColor, .count = 4, .seconds = 0.22, .size = 1.5, .from = 3, .reach = 9});
}

// Dust flies from under its feet as it skids.
void play(const Moment& moment, const event::Pushed& pushed) {
  if (!moment.isWithin(0.6)) return;
  const Place from = feetAt(pushed.monster.at);
  const Place to = feetOf(moment.show, pushed.monster);
  for (uint32_t puff = 0; puff < 3; ++puff) {
    burst(moment.after(0.05 * puff, puff), between(from, to, puff / 3.0),
          {.mote = Mote::Puff, .color = dustColor, .count = 2, .size = 5, .reach = 3, .rise = 4});
  }
}

void play(const Moment& moment, const event::Defeated& defeated) {
  const Role& role = moment.show.troupe.of(defeated.monster.kind);
  const MonsterType& type = statsOf(moment.show.frame.game, defeated.monster.kind);
  const double gaspSeconds = gaspSecondsOf(type);
  const Place chest = feetAt(defeated.monster.at).raised(role.chest());
  putLastGasp(moment, defeated, gaspSeconds);
  if (type.boss) breakUp(moment, chest, gaspSeconds);

  const Moment poof = moment.after(gaspSeconds - 0.05);
  const double bulk = std::max(1.0, role.crest / 14.0);
  const Color color = role.look->skin;
  if (role.look->body == Body::Jelly) stain(poof, chest.ground, 7 * bulk, withAlpha(color, 0.7), 1.6);
  burst(poof, chest,
        {.mote = Mote::Puff,
         .color = cloudColor,
         .count = snap(5 * bulk),
         .seconds = 0.42 * std::sqrt(bulk),
         .size = 5 + 3 * bulk,
         .from = 1,
         .reach = 8 * bulk,
         .flatten = 0.8,
         .rise = 4});
  burst(poof, chest,
        {.mote = Mote::Chip,
         .color = color,
         .count = snap(5 * bulk),
         .seconds = 0.55,
         .reach = 15 * bulk,
         .flatten = 0.6,
         .toss = 11 * bulk});
  if (defeated.bounty <= 0) return;
  const int coins = coinsOf(defeated);
  burst(poof, chest,
        {.mote = Mote::Coin,
         .color = goldColor,
         .count = coins,
         .seconds = 0.8,
         .reach = 3.0 + 2 * coins,
         .flatten = 0.6,
         .toss = 16.0 + coins});
}

void play(const Moment& moment, const event::FireBreathed& fire) {
  const Show& show = moment.show;
  const Role& role = show.troupe.of(fire.monster.kind);
  const Place victim = feetOn(show, fire.victim.pedestal).raised(9);
  const Place feet = feetOf(show, fire.monster).raised(role.hover);
  const Place mouth = muzzleOf(role, feet, victim.ground.x < feet.ground.x);

  // A jet of balls that swell as they fly.
  constexpr int balls = 48;
  for (int ball = 0; ball < balls; ++ball) {
    const Moment flight = moment.after((breathSeconds - 0.05) * ball / balls);
    if (!flight.isWithin(breathFlightSeconds)) continue;
    const double share = flight.age / breathFlightSeconds;
    Place place = between(mouth, victim, share);
    place.ground += onCircle(unitAt(ball, 0, moment.seed)) * (5 * share);
    // Never behind the monster that breathes it.
    const double depth = std::max(place.ground.y, feet.ground.y + 1);
    putBlaze(show.stage, place.atDepth(depth), 5 + 10 * share, fireColor, 1.2 - 0.5 * share,
             ball + frameAt(share, 4));
  }
  const Moment hit = moment.after(breathFlightSeconds);
  stain(hit, victim.ground, 15, withAlpha(inkColor, 0.4), 2.4);
  burst(hit, victim,
        {.mote = Mote::Blaze,
         .color = fireColor,
         .count = 14,
         .size = 9,
         .from = 3,
         .reach = 9,
         .rise = 14,
         .stagger = breathSeconds - 0.1});
  burst(hit.after(0.4), victim.raised(8),
        {.mote = Mote::Puff,
         .color = smokeColor,
         .count = 6,
         .seconds = 0.9,
         .size = 6,
         .reach = 5,
         .rise = 20,
         .stagger = 0.9});
}

}  // namespace recre::gardiens::pixel
