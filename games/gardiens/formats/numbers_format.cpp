#include "games/gardiens/formats/numbers_format.hpp"

#include "games/gardiens/formats/ids.hpp"

namespace recre::gardiens {
namespace {

constexpr int numbersFormat = 1;
constexpr Count castSize = {1, 32};
constexpr Range damage = {0, 10000, Unit::Life};
constexpr int largestFamily = 100;

void describeProjectile(Field field, Projectile& out) {
  field.optional("vitesse").number(out.speed, {1, 60, Unit::CellsPerSecond});
  field.optional("cloche").flag(out.lobbed);
  field.optional("instantane").flag(out.instant);
  if (out.lobbed && out.instant) field.fail("lobbed-and-instant");
}

void describeAbilities(Field field, GuardianStats& out) {
  field.optional("zone").number(out.blastRadius, reachRange);
  field.optional("monstresMax").integer(out.maxVictims, {0, mostVictims});
  field.optional("recolte").integer(out.harvest, {0, 5000, Unit::Coins});
  field.optional("ralentissement").maybe(out.slow, [](Field slow, Slow& value) {
    slow["facteur"].number(value.factor, {strongestSlowFactor, 1, Unit::Factor});
    slow["duree"].number(value.seconds, durationRange);
    slow["zone"].number(value.radius, reachRange);
  });
  field.optional("rebonds").maybe(out.chain, [](Field chain, Chain& value) {
    chain["nombre"].integer(value.jumps, {1, mostVictims});
    chain["saut"].number(value.reach, reachRange);
    chain["attenuation"].number(value.falloff, {0, 1, Unit::Factor});
  });
  field.optional("souffle").maybe(out.gust, [](Field gust, Gust& value) {
    gust["recul"].number(value.push, reachRange);
    gust["zone"].number(value.radius, reachRange);
  });
  field.optional("rayon").maybe(out.beam, [](Field beam, Beam& value) {
    beam["montee"].number(value.heatSeconds, durationRange);
    beam["max"].number(value.maxFactor, {1, 20, Unit::Factor});
  });
}

void describeGuardian(Field field, GuardianType& out) {
  std::optional<Projectile> projectile;
  field.optional("projectile").maybe(projectile, describeProjectile);
  std::vector<GuardianStats> levels;
  field["niveaux"].list(levels, {topGuardianLevel, topGuardianLevel}, [&](Field level, GuardianStats& stats) {
    stats.projectile = projectile;
    level["cout"].integer(stats.price, {1, 10000, Unit::Coins});
    level.optional("degats").number(stats.damage, damage);
    level.optional("cadence").number(stats.reloadSeconds, durationRange);
    level.optional("portee").number(stats.range, reachRange);
    describeAbilities(level, stats);
    if (stats.beam && projectile) level.optional("rayon").fail("beam-and-projectile");
    if (level.isSound() && stats.damage > 0 && !stats.attacks()) level.advise("never-attacks");
  });
  std::copy(levels.begin(), levels.end(), out.levels.begin());
}

void describeMonster(Field field, MonsterType& out, Names monsterIds) {
  field["pv"].number(out.life, {1, 1000000, Unit::Life});
  field["vitesse"].number(out.speed, {0.1, 10, Unit::CellsPerSecond});
  field["prime"].integer(out.bounty, {0, richestBounty, Unit::Coins});
  field.optional("coup").number(out.blow, damage);
  field.optional("vent").number(out.windFactor, {0, 5, Unit::Factor});
  field.optional("gel").number(out.frostFactor, {0, 1, Unit::Factor});
  field.optional("armure").number(out.armour, damage);
  field.optional("volant").flag(out.flies);
  field.optional("chef").flag(out.boss);
  field.optional("enfants").maybe(out.children, [&](Field children, Children& value) {
    children["type"].choice(value.kind, monsterIds);
    children["nombre"].integer(value.count, {1, 20});
  });
  field.optional("creuse").maybe(out.burrow, [](Field burrow, Burrow& value) {
    burrow["dessus"].number(value.aboveSeconds, durationRange);
    burrow["dessous"].number(value.belowSeconds, durationRange);
    burrow["vitesse"].number(value.speedFactor, {0.1, 5, Unit::Factor});
  });
  field.optional("feu").maybe(out.breath, [](Field breath, Breath& value) {
    breath["toutesLes"].number(value.everySeconds, durationRange);
    breath["portee"].number(value.range, reachRange);
    breath["duree"].number(value.stunSeconds, durationRange);
  });
}

// A monster among its own descendants is the extreme case: its wave would never end.
bool hasTooManyDescendants(const Numbers& numbers, const MonsterType& type) {
  int size = 1;
  int generation = 1;
  for (auto children = type.children; children && size <= largestFamily;
       children = numbers[children->kind].children) {
    generation *= children->count;
    size += generation;
  }
  return size > largestFamily;
}

void describeMonsters(Field field, Numbers& out) {
  // Ids come first, since a monster may name a later one as its child.
  std::vector<Field> fields;
  field.entries(castSize, [&](const std::string& id, Field monster) {
    if (id == heroId || findGuardian(out, id)) monster.fail("id-taken", {{"id", printable(id)}});
    out.monsters.push_back({.id = id});
    fields.push_back(monster);
  });
  const auto ids = idsOf(out.monsters);
  for (size_t index = 0; index < fields.size(); ++index)
    describeMonster(fields[index], out.monsters[index], ids);
  if (!field.isSound()) return;
  for (size_t index = 0; index < fields.size(); ++index) {
    if (!hasTooManyDescendants(out, out.monsters[index])) continue;
    fields[index].optional("enfants").fail("too-many-descendants", {{"max", std::to_string(largestFamily)}});
  }
}

void describeEconomy(Field field, Economy& out) {
  field["revente"].integer(out.resalePercent, {0, 100});
  field["bonusVague"].integer(out.waveBonus, {0, 5000, Unit::Coins});
  field["bonusParVague"].integer(out.waveBonusGrowth, {0, 500, Unit::Coins});
}

void describeCombat(Field field, Combat& out) {
  field["decalage"].number(out.laneHalfWidth, {0, 1, Unit::Cells});
  field["premierTir"].number(out.firstShotSeconds, {0, 10, Unit::Seconds});
  field["volMin"].number(out.shortestLobSeconds, durationRange);
  field["degatsMin"].number(out.leastDamage, damage);
  field["vitesseRecul"].number(out.pushSpeed, {1, 60, Unit::CellsPerSecond});
  field["resistance"].number(out.braceSeconds, durationRange);
  field["reculsMax"].integer(out.maxPushes, {0, 20});
  field["ecartEnfants"].number(out.childSpacing, {0, 2, Unit::Cells});
  field["nouvelEssaiFeu"].number(out.breathRetrySeconds, durationRange);
}

}  // namespace

void describeNumbers(Field root, Numbers& out) {
  root.formatVersion(numbersFormat);
  root["gardiens"].entries(castSize, [&](const std::string& id, Field guardian) {
    if (id == heroId) guardian.fail("id-taken", {{"id", id}});
    out.guardians.push_back({.id = id});
    describeGuardian(guardian, out.guardians.back());
  });
  describeMonsters(root["monstres"], out);
  describeEconomy(root["economie"], out.economy);
  describeCombat(root["combat"], out.combat);
  describeArenaNumbers(root, out);
}

}  // namespace recre::gardiens
