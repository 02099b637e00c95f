#include "games/gardiens/formats/content.hpp"

#include "games/gardiens/formats/level_format.hpp"
#include "games/gardiens/formats/numbers_format.hpp"

namespace recre::gardiens {
namespace {

constexpr int charactersFormat = 1;
constexpr int campaignFormat = 1;
constexpr size_t longestName = 40;
constexpr size_t longestSentence = 300;

void describeProfile(Field field, Profile& out, size_t levels) {
  if (levels == 1) {
    field["nom"].text(out.names.emplace_back(), longestName);
  } else {
    field["noms"].list(out.names, {levels, levels},
                       [](Field name, Text& text) { name.text(text, longestName); });
  }
  field.optional("role").text(out.role, longestSentence);
  field["description"].text(out.description, longestSentence);
  field.optional("conseil").text(out.tip, longestSentence);
}

void describeCharacters(Field root, Content& out) {
  root.formatVersion(charactersFormat);
  for (const GuardianType& type : out.numbers.guardians) {
    describeProfile(root["gardiens"][type.id], out.characters[type.id], topGuardianLevel);
  }
  for (const MonsterType& type : out.numbers.monsters) {
    describeProfile(root["monstres"][type.id], out.characters[type.id], 1);
  }
  describeProfile(root["heros"], out.characters[std::string(heroId)], 1);
  for (const Blessing& blessing : out.numbers.blessings) {
    describeProfile(root["benedictions"][blessing.id], out.blessings[blessing.id], 1);
  }
}

void describeCampaign(Field root, Content& out) {
  std::vector<std::string_view> characters;
  for (const auto& entry : out.characters) characters.emplace_back(entry.first);
  std::set<std::string> listed;
  const auto describeId = [&](Field field, std::string& id) {
    field.id(id);
    if (field.isSound() && !listed.insert(id).second) field.fail("listed-twice", {{"id", id}});
  };
  root.formatVersion(campaignFormat);
  root["mondes"].list(out.campaign.worlds, {1, 12}, [&](Field field, World& world) {
    field["style"].choice(world.era, eraNames);
    field["nom"].text(world.name, longestName);
    field["epoque"].text(world.period, longestName);
    field["niveaux"].list(world.levels, {1, 24}, describeId);
    field.optional("defile").list(world.parade, {0, 24}, [&](Field name, std::string& id) {
      size_t index = 0;
      name.choice(index, characters);
      id = characters[index];
    });
  });
  root.optional("arenes").list(out.campaign.arenas, {0, 24}, describeId);
  root.optional("autres").list(out.campaign.extras, {0, 100}, describeId);
  root.optional("mesNiveaux").list(out.campaign.ownLevels, {0, 200}, describeId);
}

}  // namespace

Loaded<Content> loadContent(const DataFolder& folder) {
  Content content;
  Report report = readJson(folder("numbers.json"), [&](Field root) {
    describeNumbers(root, content.numbers);
    content.numbersJson = root.understood();
  });
  // The other two are checked against the cast, so they wait for sound numbers.
  if (report.ok()) {
    report.append(
        readJson(folder("characters.json"), [&](Field root) { describeCharacters(root, content); }));
  }
  if (report.ok()) {
    report.append(readJson(folder("campaign.json"), [&](Field root) { describeCampaign(root, content); }));
  }
  return loadedIfOk(std::move(content), std::move(report));
}

Loaded<Scenario> loadScenario(const Content& content, const DataFile& levelFile) {
  Scenario scenario{.numbersJson = content.numbersJson};
  Report report = readJson(levelFile, [&](Field root) {
    Level level;
    describeLevel(root, level, content.numbers);
    adviseOnLevel(root, level, content.numbers);
    if (!root.isSound()) return;
    scenario.levelJson = root.understood();
    scenario.setup = std::make_shared<const Setup>(content.numbers, std::move(level));
  });
  return loadedIfOk(std::move(scenario), std::move(report));
}

}  // namespace recre::gardiens
