#include <array>

#include "games/gardiens/formats/ids.hpp"
#include "games/gardiens/formats/numbers_format.hpp"

namespace recre::gardiens {
namespace {

constexpr Range pause = {0, 60, Unit::Seconds};
constexpr Range recharge = {1, 600, Unit::Seconds};
constexpr Range share = {0, 1, Unit::Share};
constexpr Range factor = {0.1, 10, Unit::Factor};
constexpr size_t topHeroLevel = 20;

void describePowers(Field field, Powers& out) {
  const Field meteor = field["meteore"];
  meteor["parVague"].integer(out.meteor.perWave, {0, 10});
  meteor["chute"].number(out.meteor.fallSeconds, durationRange);
  meteor["rayon"].number(out.meteor.radius, reachRange);
  meteor["part"].number(out.meteor.lifeShare, {0, 0.95, Unit::Share});
  meteor["partGele"].number(out.meteor.frozenLifeShare, {0, 0.95, Unit::Share});
  const Field frost = field["grandFroid"];
  frost["duree"].number(out.frost.seconds, durationRange);
  frost["recharge"].number(out.frost.rechargeSeconds, recharge);
  frost["fragile"].number(out.frost.damageFactor, {1, 10, Unit::Factor});
}

void describeHeroMove(Field field, HeroMove& out) {
  field["niveau"].integer(out.level, {1, topHeroLevel});
  field["rayon"].number(out.radius, reachRange);
  field["duree"].number(out.stunSeconds, pause);
  field["recharge"].number(out.rechargeSeconds, recharge);
  field["frappes"].number(out.strikes, {0, 20});
}

void describeHeroLevels(Field field, std::vector<HeroLevel>& out) {
  field.list(out, {1, topHeroLevel}, [&](Field level, HeroLevel& value) {
    level["degats"].number(value.damage, {0, 10000, Unit::Life});
    level["vie"].number(value.life, {1, 100000, Unit::Life});
    level["experience"].number(value.experience, {0, 1000000});
    if (&value == out.data() || !field.isSound()) return;
    const HeroLevel& below = *(&value - 1);
    if (value.experience <= below.experience || value.life < below.life)
      level.fail("hero-levels-out-of-order");
  });
}

void describeHero(Field field, HeroNumbers& out) {
  field["vitesse"].number(out.speed, {0.5, 10, Unit::CellsPerSecond});
  field["cadence"].number(out.reloadSeconds, durationRange);
  field["portee"].number(out.range, reachRange);
  field["monstresMax"].integer(out.maxVictims, {1, mostVictims});
  field["barrage"]["rayon"].number(out.blockRadius, reachRange);
  field["barrage"]["facteur"].number(out.blockFactor, {0.1, 1, Unit::Factor});
  field["soin"]["rayon"].number(out.calmRadius, reachRange);
  field["soin"]["delai"].number(out.calmSeconds, durationRange);
  field["soin"]["part"].number(out.healShare, share);
  field["partage"].number(out.sharedExperience, share);
  field["depart"].number(out.startBeforeGate, reachRange);
  field["pause"].number(out.settleSeconds, pause);
  field["saut"].number(out.leapSeconds, durationRange);
  describeHeroLevels(field["niveaux"], out.levels);
  const Field skin = field["peauDePierre"];
  skin["niveau"].integer(out.stoneSkin.level, {1, topHeroLevel});
  skin["coups"].number(out.stoneSkin.damageFactor, factor);
  skin["soin"].number(out.stoneSkin.healFactor, factor);
  describeHeroMove(field["ondeDeChoc"], out.shockwave);
  describeHeroMove(field["bond"], out.leap);
}

void describeSurvival(Field field, Survival& out, Names monsterIds) {
  field["graine"].seed(out.rankedSeed);
  field["croissance"].number(out.growth, {1.05, 3, Unit::Factor});
  field["monstresMax"].integer(out.maxGroupSize, {1, 100});
  field["ecart"].number(out.spacingSeconds, durationRange);
  field["resserrement"].number(out.spacingDecay, {0.5, 1, Unit::Factor});
  field["ecartMin"].number(out.shortestSpacingSeconds, durationRange);
  field["delai"].number(out.groupDelaySeconds, pause);
  field["benedictionToutesLes"].integer(out.wavesPerBlessing, {1, 50});
  field["benedictionsProposees"].integer(out.blessingsOffered, {1, 3});
  field["themes"].list(out.themes, {1, 20}, [&](Field theme, std::vector<ThemeGroup>& groups) {
    theme.list(groups, {1, 8}, [&](Field group, ThemeGroup& value) {
      group["type"].choice(value.kind, monsterIds);
      group["part"].number(value.share, {0.01, 1, Unit::Share});
      group.optional("ecart").number(value.spacingFactor, factor);
    });
  });
}

void describeBlessing(Field field, Blessing& out, Names guardianIds) {
  constexpr std::array<std::string_view, 5> families = {"gardien", "tous", "pouvoir", "or", "socle"};
  field["famille"].choice(out.family, families);
  field.optional("gardien").maybe(out.guardian,
                                  [&](Field id, GuardianKind& kind) { id.choice(kind, guardianIds); });
  field.optional("max").integer(out.maxTaken, {0, 100});
  field.optional("jusquA").integer(out.lastWave, {0, 1000});
  field.optional("degats").number(out.damageFactor, factor);
  field.optional("cadence").number(out.reloadFactor, factor);
  field.optional("portee").number(out.extraRange, reachRange);
  field.optional("facteurGel").number(out.slowFactor, {0.1, 1, Unit::Factor});
  field.optional("dureeGel").number(out.extraSlowSeconds, pause);
  field.optional("zone").number(out.extraBlastRadius, reachRange);
  field.optional("monstresMax").integer(out.extraVictims, {0, mostVictims});
  field.optional("meteores").integer(out.extraMeteors, {0, 5});
  field.optional("rayonMeteore").number(out.extraMeteorRadius, reachRange);
  field.optional("dureeFroid").number(out.extraFrostSeconds, pause);
  field.optional("rechargeFroid").number(out.frostRechargeSaved, pause);
  field.optional("or").integer(out.gold, {0, 10000, Unit::Coins});
  field.optional("prime").number(out.bountyFactor, factor);
  field.optional("socles").integer(out.pedestals, {0, 5});
}

}  // namespace

void describeArenaNumbers(Field root, Numbers& out) {
  describePowers(root["pouvoirs"], out.powers);
  describeHero(root["heros"], out.hero);
  describeSurvival(root["survie"], out.survival, idsOf(out.monsters));
  root["benedictions"].entries({0, 64}, [&](const std::string& id, Field blessing) {
    out.blessings.push_back({.id = id});
    describeBlessing(blessing, out.blessings.back(), idsOf(out.guardians));
  });
}

}  // namespace recre::gardiens
