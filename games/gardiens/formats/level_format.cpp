#include "games/gardiens/formats/level_format.hpp"

#include "engine/core/lists.hpp"
#include "games/gardiens/formats/ids.hpp"
#include "games/gardiens/rules/path.hpp"

namespace recre::gardiens {
namespace {

constexpr int levelFormat = 1;
constexpr int widest = 48;
constexpr int tallest = 32;
constexpr int margin = 8;  // How far outside the map anything may stand.
constexpr int mostWaves = 100;
constexpr int mostMonstersInWave = 2000;
constexpr double latestEntrySeconds = 900;
constexpr double longestPathCells = 500;
constexpr double shortestSegmentCells = 0.01;

// Positions are checked against the map's own size, when that could be read.
struct Bounds {
  Range x;
  Range y;

  Bounds(Vec2 size, int outside)
      : x{0.0 - outside, size.x + outside, Unit::Cells}, y{0.0 - outside, size.y + outside, Unit::Cells} {}

  void operator()(Field point, Vec2& out) const {
    point["x"].number(out.x, x);
    point["y"].number(out.y, y);
  }
};

void checkPath(Field field, const std::vector<Vec2>& points) {
  for (size_t index = 1; index < points.size(); ++index) {
    if (!field.item(index - 1).isSound() || !field.item(index).isSound()) continue;
    if (isWithin(points[index - 1], points[index], shortestSegmentCells))
      field.item(index).fail("repeated-point");
  }
  if (!field.isSound()) return;
  if (const double length = Path(points).length(); length > longestPathCells) {
    field.fail("path-too-long",
               {{"found", formatNumber(std::ceil(length))}, {"max", formatNumber(longestPathCells)}});
  }
}

void describeMap(Field root, Level& out) {
  root["largeur"].integer(out.width, {8, widest, Unit::Cells});
  root["hauteur"].integer(out.height, {6, tallest, Unit::Cells});
  const Vec2 size(root["largeur"].isSound() ? out.width : widest,
                  root["hauteur"].isSound() ? out.height : tallest);
  const Bounds onMap(size, 0);
  const Bounds nearMap(size, margin);

  root["chemin"].list(out.path, {2, 200}, nearMap);
  checkPath(root["chemin"], out.path);
  root["socles"].list(out.pedestals, {1, 64}, onMap);
  root.optional("soclesBonus").list(out.bonusPedestals, {0, 16}, onMap);
  nearMap(root["chateau"], out.castle);
  root.optional("etangs").list(out.ponds, {0, 32}, [&](Field field, Pond& pond) {
    nearMap(field, pond.centre);
    field["rayon"].number(pond.radius, {0.2, 12, Unit::Cells});
  });
  root.optional("lanternes").list(out.lanterns, {0, 64}, nearMap);
  root.optional("decor").optional("graine").seed(out.scenerySeed);
  root.optional("decor").optional("arbres").number(out.treeDensity, {0, 1, Unit::Share});
}

void describeArrivals(Field field, Level& out, const Numbers& numbers) {
  const auto ids = idsOf(numbers.guardians);
  // With no list, every guardian is there from the start.
  out.arrivals.assign(ids.size(), field.isPresent() ? std::nullopt : std::optional(1));
  const auto describeWave = [](Field wave, int& number) { wave.integer(number, {1, mostWaves}); };
  if (!field.isPresent()) {
    for (size_t kind = 0; kind < ids.size(); ++kind)
      describeWave(field.optional(ids[kind]), *out.arrivals[kind]);
    return;
  }
  field.entries({0, ids.size() * 2}, [&](const std::string& id, Field wave) {
    if (const auto kind = findGuardian(numbers, id)) {
      field.optional(id).maybe(out.arrivals[indexOf(*kind)], describeWave);
    } else {
      wave.failAsUnknown(id, ids);
    }
  });
  const bool anyAtStart = isAmong(1, out.arrivals);
  if (field.isSound() && !anyAtStart) field.fail("no-guardian-at-start");
}

void describeTutorial(Field field, Tutorial& out, const Numbers& numbers) {
  auto characters = idsOf(numbers.guardians);
  for (const MonsterType& monster : numbers.monsters) characters.emplace_back(monster.id);
  field.optional("lecons").list(out.lessons, {0, 16},
                                [](Field name, Lesson& lesson) { name.choice(lesson, lessonNames); });
  field.optional("presenter").list(out.introduced, {0, 64}, [&](Field name, std::string& id) {
    size_t index = 0;
    name.choice(index, characters);
    id = characters[index];
  });
}

void describeGroup(Field field, Group& out, Names monsterIds) {
  field["type"].choice(out.kind, monsterIds);
  field["nombre"].integer(out.count, {1, mostMonstersInWave});
  field.optional("ecart").number(out.spacingSeconds, {0, 60, Unit::Seconds});
  field.optional("delai").number(out.delaySeconds, {0, 600, Unit::Seconds});
  field.optional("force").number(out.strength, {0.01, 10000, Unit::Factor});
  const double lastEntry = out.delaySeconds + (out.count - 1) * out.spacingSeconds;
  if (field.isSound() && lastEntry > latestEntrySeconds) {
    field.fail("group-too-long",
               {{"found", formatNumber(lastEntry)}, {"max", formatNumber(latestEntrySeconds)}});
  }
}

void describeWaves(Field field, std::vector<Wave>& out, const Numbers& numbers) {
  const auto ids = idsOf(numbers.monsters);
  field.list(out, {1, mostWaves}, [&](Field waveField, Wave& wave) {
    waveField.list(wave, {1, 32}, [&](Field group, Group& value) { describeGroup(group, value, ids); });
    if (!waveField.isSound()) return;
    int monsters = 0;
    for (const Group& group : wave) monsters += group.count * familySize(numbers, group.kind);
    if (monsters <= mostMonstersInWave) return;
    waveField.fail("too-many-monsters",
                   {{"found", std::to_string(monsters)}, {"max", std::to_string(mostMonstersInWave)}});
  });
}

}  // namespace

void describeLevel(Field root, Level& out, const Numbers& numbers) {
  root.formatVersion(levelFormat);
  root["id"].id(out.id);
  root["nom"].text(out.name, 60);
  root.optional("description").text(out.description, 400);
  root.optional("difficulte").choice(out.difficulty, difficultyNames);
  root["style"].choice(out.era, eraNames);
  root.optional("ambiance").choice(out.ambiance, ambianceNames);
  root.optional("survie").flag(out.survival);
  root.optional("pouvoirs").flag(out.powers);
  root.optional("benedictions").flag(out.blessings);
  root.optional("heros").flag(out.hero);
  root["or"].integer(out.gold, {0, 1000000, Unit::Coins});
  describeMap(root, out);
  describeArrivals(root.optional("gardiens"), out, numbers);
  describeTutorial(root.optional("didacticiel"), out.tutorial, numbers);
  describeWaves(root["vagues"], out.waves, numbers);
}

}  // namespace recre::gardiens
