#include "games/gouter/formats/tuning_format.hpp"

namespace recre::gouter {
namespace {

constexpr int tuningFormat = 1;
constexpr Range distanceRange = {0, 2000, Unit::Pixels};
constexpr Range radiusRange = {2, 200, Unit::Pixels};
constexpr Range speedRange = {0, 2000};
constexpr Range accelerationRange = {100, 10000};
constexpr Range secondsRange = {0, 60, Unit::Seconds};
constexpr Range periodRange = {0.05, 600, Unit::Seconds};
constexpr Range factorRange = {0, 5, Unit::Factor};
constexpr Range shareRange = {0.01, 1, Unit::Share};
constexpr Range weightRange = {0, 30};
constexpr Range countRange = {1, 50};
constexpr Range powerRange = {1, 10};
constexpr Range amountRange = {16, 1000000};
constexpr Range slopeRange = {30, 70};

void describe(Field field, Blow& out) {
  field["push"].number(out.push, speedRange);
  field["lift"].number(out.lift, speedRange);
  field["stunSeconds"].number(out.stunSeconds, secondsRange);
}

void describe(Field field, Bite& out) {
  field["clearance"].number(out.clearance, radiusRange);
  field["depth"].number(out.depth, radiusRange);
  field["power"].integer(out.power, powerRange);
}

void describe(Field field, Blast& out) {
  field["radius"].number(out.radius, radiusRange);
  field["power"].integer(out.power, powerRange);
  describe(field["blow"], out.blow);
}

void describe(Field field, Melee& out) {
  field["reach"].number(out.reach, distanceRange);
  describe(field["blow"], out.blow);
}

void describe(Field field, Shot& out) {
  field["speed"].number(out.speed, speedRange);
  field["weight"].number(out.weight, factorRange);
  field["seconds"].number(out.seconds, periodRange);
  field["radius"].number(out.radius, radiusRange);
}

void describe(Field field, Interval& out) {
  field["min"].number(out.min, periodRange);
  field["max"].number(out.max, periodRange);
}

void describe(Field field, MovementTuning& out) {
  field["gravity"].number(out.gravity, accelerationRange);
  field["fallFactor"].number(out.fallFactor, factorRange);
  field["shortHopFactor"].number(out.shortHopFactor, factorRange);
  field["fastestFall"].number(out.fastestFall, speedRange);
  field["acceleration"].number(out.acceleration, accelerationRange);
  field["braking"].number(out.braking, accelerationRange);
  field["airAcceleration"].number(out.airAcceleration, accelerationRange);
  field["airBraking"].number(out.airBraking, accelerationRange);
  field["coyoteSeconds"].number(out.coyoteSeconds, secondsRange);
  field["jumpBufferSeconds"].number(out.jumpBufferSeconds, secondsRange);
  field["steepestSlope"].number(out.steepestSlope, slopeRange);
  field["fullGripFriction"].number(out.fullGripFriction, shareRange);
  field["leastTraction"].number(out.leastTraction, shareRange);
  field["groundDrag"].number(out.groundDrag, weightRange);
  field["airDrag"].number(out.airDrag, weightRange);
  field["slowestBounce"].number(out.slowestBounce, speedRange);
  field["springFactor"].number(out.springFactor, factorRange);
  field["dazingFall"].number(out.dazingFall, distanceRange);
  field["dazeSeconds"].number(out.dazeSeconds, secondsRange);
  field["elbowing"].number(out.elbowing, accelerationRange);
}

void describe(Field field, FightTuning& out) {
  field["stunGuardSeconds"].number(out.stunGuardSeconds, secondsRange);
  field["blameSeconds"].number(out.blameSeconds, secondsRange);
  describe(field["scratch"], out.scratch);
  describe(field["chip"], out.chip);
  field["scratchSeconds"].number(out.scratchSeconds, periodRange);
  field["blastReach"].number(out.blastReach, factorRange);
}

void describe(Field field, CherryTuning& out) {
  field["radius"].number(out.radius, radiusRange);
  field["holderPace"].number(out.holderPace, factorRange);
  field["graceSeconds"].number(out.graceSeconds, secondsRange);
  field["popSpeed"].number(out.popSpeed, speedRange);
  field["freeSeconds"].number(out.freeSeconds, secondsRange);
  field["loserSeconds"].number(out.loserSeconds, secondsRange);
  field["lostSeconds"].number(out.lostSeconds, secondsRange);
  field["companyReach"].number(out.companyReach, distanceRange);
  field["lonelySeconds"].number(out.lonelySeconds, periodRange);
}

void describe(Field field, SpoonTuning& out) {
  field["returnSeconds"].number(out.returnSeconds, periodRange);
  field["seatedSeconds"].number(out.seatedSeconds, secondsRange);
  field["shieldSeconds"].number(out.shieldSeconds, secondsRange);
  field["safeHeight"].number(out.safeHeight, distanceRange);
}

void describe(Field field, ItemTuning& out) {
  field["radius"].number(out.radius, radiusRange);
  field["fallSpeed"].number(out.fallSpeed, speedRange);
  field["most"].integer(out.most, countRange);
  describe(field["candle"], out.candle);
  describe(field["candleBlast"], out.candleBlast);
  field["sugarSeconds"].number(out.sugarSeconds, secondsRange);
  field["sugarPace"].number(out.sugarPace, factorRange);
  describe(field["whiskBlow"], out.whiskBlow);
  field["whiskCuts"].integer(out.whiskCuts, countRange);
  field["whiskThickness"].number(out.whiskThickness, radiusRange);
}

void describe(Field field, BlockTuning& out) {
  field["gravity"].number(out.gravity, accelerationRange);
  field["fastestFall"].number(out.fastestFall, speedRange);
  field["fewestPixels"].integer(out.fewestPixels, amountRange);
  field["restSeconds"].number(out.restSeconds, periodRange);
  field["glue"].integer(out.glue, countRange);
  field["longestSeconds"].number(out.longestSeconds, periodRange);
  field["sinkSpeed"].number(out.sinkSpeed, speedRange);
  field["crushWeight"].integer(out.crushWeight, amountRange);
  field["crushSpeed"].number(out.crushSpeed, speedRange);
  describe(field["bonk"], out.bonk);
}

void describe(Field field, ReactionTuning& out) {
  field["crackRadius"].number(out.crackRadius, radiusRange);
  field["crackChance"].number(out.crackChance, shareRange);
  field["shockReach"].number(out.shockReach, distanceRange);
  describe(field["shock"], out.shock);
  field["burnSeconds"].number(out.burnSeconds, periodRange);
  field["burnRadius"].number(out.burnRadius, radiusRange);
  describe(field["scorch"], out.scorch);
}

void describe(Field field, ModifierTuning& out) {
  describe(field["calm"], out.calm);
  describe(field["gust"], out.gust);
  field["windAcceleration"].number(out.windAcceleration, accelerationRange);
  describe(field["cracks"], out.cracks);
}

void describe(Field field, BotTuning& out) {
  describe(field["reaction"], out.reaction);
  describe(field["hesitation"], out.hesitation);
  field["aimError"].number(out.aimError, {0, 1});
  field["turnSpeed"].number(out.turnSpeed, {1, 100});
  field["itemReach"].number(out.itemReach, distanceRange);
  describe(field["stroll"], out.stroll);
  field.optional("breathers").maybe(out.breathers, [](Field present, Breathers& breathers) {
    describe(present["lasting"], breathers.lasting);
    describe(present["apart"], breathers.apart);
  });
}

void describe(Field field, CastorKit& out) {
  describe(field["teeth"], out.teeth);
  describe(field["bite"], out.bite);
  describe(field["mouthful"], out.mouthful);
  field["mouthfulSeconds"].number(out.mouthfulSeconds, periodRange);
  field["eatSpeed"].number(out.eatSpeed, speedRange);
  field["bellyPixels"].integer(out.bellyPixels, amountRange);
  field["biteShare"].number(out.biteShare, shareRange);
  field["digestSeconds"].number(out.digestSeconds, periodRange);
  field["growth"].number(out.growth, factorRange);
  field["fallDepth"].number(out.fallDepth, distanceRange);
}

void describe(Field field, MamieKit& out) {
  describe(field["needle"], out.needle);
  describe(field["prick"], out.prick);
  describe(field["yarn"], out.yarn);
  field["threadRadius"].number(out.threadRadius, radiusRange);
  field["netGap"].number(out.netGap, radiusRange);
  describe(field["tangle"], out.tangle);
}

void describe(Field field, PyromanchotKit& out) {
  describe(field["cracker"], out.cracker);
  describe(field["bang"], out.bang);
  field["oneIn"].integer(out.oneIn, countRange);
  describe(field["backfire"], out.backfire);
  field["slideSpeed"].number(out.slideSpeed, speedRange);
  field["slideSeconds"].number(out.slideSeconds, periodRange);
  describe(field["arrival"], out.arrival);
  field["hopSpeed"].number(out.hopSpeed, speedRange);
}

void describe(Field field, GegeKit& out) {
  describe(field["headbutt"], out.headbutt);
  field["lungeSpeed"].number(out.lungeSpeed, speedRange);
  field["swimSpeed"].number(out.swimSpeed, speedRange);
  field["hardPace"].number(out.hardPace, shareRange);
  field["breathSeconds"].number(out.breathSeconds, periodRange);
  describe(field["burst"], out.burst);
  field["leapSpeed"].number(out.leapSpeed, speedRange);
  field["stunFactor"].number(out.stunFactor, factorRange);
}

void describe(Field field, BebeKit& out) {
  describe(field["jet"], out.jet);
  field["jetPush"].number(out.jetPush, speedRange);
  field["dropsToDrench"].integer(out.dropsToDrench, countRange);
  describe(field["drench"], out.drench);
  field["recoil"].number(out.recoil, speedRange);
  describe(field["gush"], out.gush);
  field["gushSeconds"].number(out.gushSeconds, periodRange);
  field["gushRecoil"].number(out.gushRecoil, speedRange);
  field["soakRadius"].number(out.soakRadius, radiusRange);
}

void describe(Field field, ProutKit& out) {
  describe(field["cape"], out.cape);
  field["puffs"].integer(out.puffs, countRange);
  field["puffSeconds"].number(out.puffSeconds, periodRange);
  field["puffSpeed"].number(out.puffSpeed, speedRange);
  field["cloudRadius"].number(out.cloudRadius, radiusRange);
  field["cloudSeconds"].number(out.cloudSeconds, periodRange);
  field["coughSeconds"].number(out.coughSeconds, secondsRange);
  field["coughPace"].number(out.coughPace, factorRange);
  field["coughEverySeconds"].number(out.coughEverySeconds, periodRange);
  field["coughDelaySeconds"].number(out.coughDelaySeconds, secondsRange);
}

void describe(Field field, ChatKit& out) {
  describe(field["paw"], out.paw);
  describe(field["shove"], out.shove);
  field["nudgeSpeed"].number(out.nudgeSpeed, speedRange);
  field["thingSpeed"].number(out.thingSpeed, speedRange);
  field["blockSpeed"].number(out.blockSpeed, speedRange);
  field["lumpRadius"].number(out.lumpRadius, radiusRange);
  describe(field["lickEvery"], out.lickEvery);
  field["lickSeconds"].number(out.lickSeconds, periodRange);
}

void describe(Field field, MagicienKit& out) {
  describe(field["spark"], out.spark);
  describe(field["zap"], out.zap);
  field["castSeconds"].number(out.castSeconds, periodRange);
  field["fizzleWhenLast"].number(out.fizzleWhenLast, shareRange);
  field["fizzleWhenFirst"].number(out.fizzleWhenFirst, shareRange);
  field["jellyWeight"].number(out.jellyWeight, weightRange);
  field["swapWeight"].number(out.swapWeight, weightRange);
  field["rabbitWeight"].number(out.rabbitWeight, weightRange);
  field["spellReach"].number(out.spellReach, distanceRange);
  field["jellyRadius"].number(out.jellyRadius, radiusRange);
  describe(field["rabbit"], out.rabbit);
  field["rabbitHopSpeed"].number(out.rabbitHopSpeed, speedRange);
  describe(field["stomp"], out.stomp);
}

}  // namespace

void describeTuning(Field root, Tuning& out) {
  root.formatVersion(tuningFormat);
  describe(root["movement"], out.movement);
  describe(root["fight"], out.fight);
  describe(root["cherry"], out.cherry);
  describe(root["spoon"], out.spoon);
  describe(root["items"], out.items);
  describe(root["blocks"], out.blocks);
  describe(root["reactions"], out.reactions);
  describe(root["modifiers"], out.modifiers);
  describe(root["bots"], out.bots);
  root.optional("gentleBots").maybe(out.gentleBots, [](Field field, BotTuning& bots) {
    describe(field, bots);
  });
}

void describeKit(Field field, Character character, Tuning& out) {
  switch (character) {
    case Character::Castor: return describe(field, out.castor);
    case Character::Mamie: return describe(field, out.mamie);
    case Character::Pyromanchot: return describe(field, out.pyromanchot);
    case Character::Gege: return describe(field, out.gege);
    case Character::Bebe: return describe(field, out.bebe);
    case Character::Prout: return describe(field, out.prout);
    case Character::Chat: return describe(field, out.chat);
    case Character::Magicien: return describe(field, out.magicien);
  }
}

}  // namespace recre::gouter
