// What happens to monsters, and the fire that some of them breathe.
#include "games/gardiens/rules/stats.hpp"
#include "games/gardiens/view/solid/actors/effects/effects.hpp"

namespace recre::gardiens::solid::actors {
namespace {

constexpr Color cloudColor = rgb(0xdce0f0);
constexpr double flattenSeconds = 0.26;

void throwEarth(const Moment& moment, Vec2 at) {
  stain(moment, placeAt(at), 0.5, rgb(0x4c3020, 170), 1.5);
  burst(moment, placeAt(at),
        {.mote = Mote::Chip,
         .color = earthColor,
         .count = 7,
         .seconds = 0.5,
         .size = 0.2,
         .from = 0.2,
         .reach = 0.8,
         .toss = 1,
         .isMinor = true});
}

// Its last instants: it winces, and is flattened like a pancake. A boss shudders for longer.
void putLastGasp(const Moment& moment, const event::Defeated& defeated, double gaspSeconds) {
  const double flattensAt = gaspSeconds - 0.12;
  if (!moment.isWithin(flattensAt + flattenSeconds)) return;
  const Show& show = moment.show;
  const Persona& persona = show.troupe.of(defeated.monster.kind);
  const double share = shareOf(moment.age, flattensAt, flattensAt + flattenSeconds);
  const double flat = easeOut(shareOf(share, 0, 0.55));
  const double shudder = share > 0 ? 0 : onCircle(14 * moment.age).y;
  const Attitude attitude{
      .at = placeAt(defeated.monster.at, persona.flies ? hoverCells * (1 - share * share) : 0),
      .size = squashed({1 + 0.45 * flat, 1 - 0.8 * flat}) * (1 - smoothStep(shareOf(share, 0.55, 1))),
      .yaw = walkingYawOf(show, show.route.headingAt(defeated.travelled)),
      .roll = 0.07 * shudder};
  putFigure(show, persona, {show.plan.detailOf(statsOf(show.frame.game, defeated.monster.kind)), false},
            {.attitude = attitude,
             .posture = {.eyesShut = true},
             .flash = withAlpha(gleamColor, 0.15 + 0.45 * shareOf(moment.age, flattensAt / 2, gaspSeconds))},
            show.spare);
}

// Blasts run over a boss before it falls.
void breakUp(const Moment& moment, Place chest, double seconds) {
  constexpr int blasts = 6;
  for (int blast = 0; blast < blasts; ++blast) {
    const Vec2 aside = onCircle(blast * 0.38) * (0.4 + 0.5 * unitAt(blast, 0, moment.seed));
    const Place place =
        chest + moment.show.kit.easel().across(aside) + moment.show.kit.easel().eyeward() * 0.6;
    const Moment turn = moment.after(seconds * blast / blasts, blast);
    flare(turn, place, 1, fireColor);
    burst(turn, place,
          {.mote = Mote::Blaze, .color = fireColor, .count = 4, .size = 0.5, .dome = 1, .rise = 0.4});
  }
  quake(moment, 0.08, seconds);
  const Moment fall = moment.after(seconds);
  quake(fall, 0.2, 0.5);
  veil(fall, withAlpha(goldColor, 0.2), 0.3);
  flare(fall, chest, 2.8, goldColor);
  ripple(fall, placeAt(groundOf(chest)), {.from = 0.6, .radius = 3.6, .seconds = 0.6, .width = 0.35});
}

}  // namespace

void play(const Moment& moment, const event::Entered& entered) {
  const Color color = entered.isChild ? moment.show.troupe.of(entered.monster.kind).look->light : dustColor;
  burst(moment, placeAt(entered.monster.at, 0.1),
        {.mote = Mote::Puff,
         .color = color,
         .count = 4,
         .size = 0.36,
         .from = 0.2,
         .reach = 0.45,
         .rise = 0.2,
         .isMinor = true});
  if (entered.isChild || !statsOf(moment.show.frame.game, entered.monster.kind).boss) return;
  quake(moment, 0.12, 0.8);
  ripple(moment, placeAt(entered.monster.at),
         {.color = dangerColor, .radius = 5, .seconds = 0.9, .width = 0.4});
}

void play(const Moment& moment, const event::Burrowed& burrowed) { throwEarth(moment, burrowed.monster.at); }

void play(const Moment& moment, const event::Surfaced& surfaced) { throwEarth(moment, surfaced.monster.at); }

void play(const Moment& moment, const event::Hurt& hurt) {
  constexpr double seconds = 0.5;
  if (!moment.isWithin(seconds)) return;
  const Show& show = moment.show;
  const Place chest = placeAt(hurt.monster.at, chestOf(show, hurt.monster.kind));
  if (!hurt.armoured) {
    burst(moment, chest,
          {.mote = Mote::Drop,
           .color = show.troupe.of(hurt.monster.kind).look->light,
           .count = 2,
           .seconds = 0.33,
           .size = 0.14,
           .from = 0.3,
           .reach = 0.5,
           .toss = 0.45,
           .isMinor = true});
    return;
  }
  const double share = moment.age / seconds;
  show.kit.sign(Sign::Shield, chest + show.kit.easel().across({-0.45, 0.3 + 0.35 * easeOut(share)}),
                0.34 * elasticOut(shareOf(share, 0, 0.6)) * (1 - shareOf(share, 0.7, 1)), rgb(0xb4c8e4));
  burst(moment, chest + up(0.25),
        {.color = goldColor,
         .count = 4,
         .seconds = 0.25,
         .size = 0.1,
         .from = 0.3,
         .dome = 1,
         .isMinor = true});
}

// Dust flies from under its feet as it skids.
void play(const Moment& moment, const event::Pushed& pushed) {
  if (!moment.isWithin(0.6)) return;
  const Vec2 to = whereIs(moment.show, pushed.monster);
  for (uint32_t puff = 0; puff < 3; ++puff) {
    burst(moment.after(0.05 * puff, puff), placeAt(lerp(pushed.monster.at, to, puff / 3.0), 0.1),
          {.mote = Mote::Puff,
           .color = dustColor,
           .count = 1,
           .size = 0.36,
           .reach = 0.3,
           .rise = 0.3,
           .isMinor = true});
  }
}

void play(const Moment& moment, const event::Defeated& defeated) {
  const Show& show = moment.show;
  const Persona& persona = show.troupe.of(defeated.monster.kind);
  const MonsterType& type = statsOf(show.frame.game, defeated.monster.kind);
  const double gaspSeconds = gaspSecondsOf(type);
  const Place chest = placeAt(defeated.monster.at, chestOf(show, defeated.monster.kind));
  putLastGasp(moment, defeated, gaspSeconds);
  if (type.boss) breakUp(moment, chest, gaspSeconds);

  const Moment poof = moment.after(gaspSeconds - 0.06);
  const double bulk = std::max(1.0, persona.look->size);
  const bool isJelly = persona.look->body == Body::Jelly;
  const Color color = persona.look->skin;
  if (isJelly) stain(poof, placeAt(defeated.monster.at), 0.55 * bulk, withAlpha(color, 0.7), 1.6);
  burst(poof, chest,
        {.mote = Mote::Puff,
         .color = cloudColor,
         .count = static_cast<int>(5 * bulk),
         .seconds = 0.45 * std::sqrt(bulk),
         .size = 0.3 + 0.28 * bulk,
         .from = 0.1,
         .reach = 0.45 * bulk,
         .dome = 0.8,
         .rise = 0.35,
         .isMinor = !type.boss});
  burst(poof, chest,
        {.mote = isJelly ? Mote::Drop : Mote::Chip,
         .color = color,
         .count = static_cast<int>(6 * bulk),
         .seconds = 0.55,
         .size = 0.21 * std::sqrt(bulk),
         .reach = 1.1 * bulk,
         .toss = 0.8 * bulk,
         .isMinor = !type.boss});
  if (defeated.bounty <= 0) return;
  const int coins = coinsOf(defeated);
  burst(poof, chest,
        {.mote = Mote::Coin,
         .color = goldColor,
         .count = coins,
         .seconds = 0.75,
         .size = 0.28,
         .reach = 0.5 + 0.14 * coins,
         .toss = 1.1 + 0.08 * coins,
         .isMinor = !type.boss});
  floatGold(poof, chest + up(0.9 * bulk), defeated.bounty, type.boss ? 0.6 : 0.3);
}

void play(const Moment& moment, const event::FireBreathed& fire) {
  const Show& show = moment.show;
  const Persona& persona = show.troupe.of(fire.monster.kind);
  const Place victim = feetOn(show, fire.victim.pedestal) + up(0.5);
  const Place feet = placeAt(whereIs(show, fire.monster), persona.flies ? hoverCells : 0);
  const Place mouth =
      muzzleOf(show, persona, {.at = feet, .yaw = yawOf(groundOf(victim - feet)), .pitch = 0.2});

  // A jet of balls that swell as they fly.
  constexpr int balls = 40;
  for (int ball = 0; ball < balls; ++ball) {
    const Moment flight = moment.after((breathSeconds - 0.05) * ball / balls);
    if (!flight.isWithin(breathFlightSeconds)) continue;
    const double share = flight.age / breathFlightSeconds;
    const double chance = unitAt(ball, 0, moment.seed);
    show.kit.mote(
        {.mote = Mote::Blaze,
         .at = glm::mix(mouth, victim, share) + show.kit.easel().across(onCircle(chance) * 0.28 * share),
         .size = 0.22 + 0.6 * share,
         .color = fireColor,
         .spent = 0.5 * share * chance,
         .turns = chance + share});
  }
  const Moment hit = moment.after(breathFlightSeconds);
  quake(hit, 0.05, 0.4);
  stain(hit, footOf(show, fire.victim.pedestal), 1.2, withAlpha(inkColor, 0.4), 2.4);
  burst(hit, victim,
        {.mote = Mote::Blaze,
         .color = fireColor,
         .count = 16,
         .size = 0.6,
         .from = 0.35,
         .reach = 0.5,
         .rise = 1.3,
         .stagger = breathSeconds - 0.1});
  burst(hit.after(0.4), victim + up(0.6),
        {.mote = Mote::Puff,
         .color = smokeColor,
         .count = 6,
         .seconds = 0.9,
         .size = 0.42,
         .reach = 0.35,
         .rise = 1.6,
         .stagger = 0.9});
}

}  // namespace recre::gardiens::solid::actors
