#include "games/gouter/formats/content.hpp"

#include <algorithm>

#include "engine/core/field.hpp"
#include "games/gouter/formats/tuning_format.hpp"
#include "games/gouter/rules/material_looks.hpp"

namespace recre::gouter {
namespace {

constexpr int materialsFormat = 1;
constexpr int characterFormat = 1;
constexpr size_t longestTitle = 40;
constexpr size_t longestBlurb = 120;
constexpr const char* materialsPath = "materials.json";
constexpr const char* tuningPath = "tuning.json";

std::string characterPath(std::string_view id) { return "characters/" + std::string(id) + "/character.json"; }

// The view has a plain look for a name that it does not know.
void describeLook(Field field, std::string& out, Names names) {
  field.id(out);
  if (field.isSound() && std::find(names.begin(), names.end(), out) == names.end())
    field.advise("unknown-word", {{"found", '"' + out + '"'}, {"choices", joinNames(names)}});
}

void describeMaterial(Field field, Material& out) {
  out.exists = true;
  field["name"].text(out.name, longestTitle);
  field["hardness"].integer(out.hardness, {1, 10});
  field["friction"].number(out.friction, {0, 1, Unit::Factor});
  field["restitution"].number(out.restitution, {0, 0.95, Unit::Factor});
  field["density"].number(out.density, {0.1, 10, Unit::Factor});
  field.optional("flammable").flag(out.isFlammable);
  field.optional("pace").number(out.pace, {0.1, 2, Unit::Factor});
  field.optional("sag").number(out.sagPixelsPerSecond, {0, 60});
  field.optional("brittle").flag(out.isBrittle);
  field.optional("carriesShocks").flag(out.carriesShocks);
  field["color"].color(out.color);
  describeLook(field["texture"], out.texture, patternIds);
  describeLook(field["particles"], out.particles, speckIds);
  field["sfx"].id(out.sound);
}

void describeMaterials(Field root, Materials& out) {
  root.formatVersion(materialsFormat);
  std::vector<Material> listed;
  const Field list = root["materials"];
  list.list(listed, {1, 255}, [&](Field field, Material& material) {
    int id = 0;
    field["id"].integer(id, {1, 255});
    describeMaterial(field, material);
    if (id == 0) return;
    if (out[id].exists) field["id"].fail("material-twice", {{"id", std::to_string(id)}});
    out[id] = material;
  });
  if (!list.isSound()) return;
  // The rules make or name these themselves.
  for (const MaterialId id :
       {material::sponge, material::jelly, material::wool, material::soggySponge, material::plate}) {
    if (!out[id].exists) list.fail("material-needed", {{"id", std::to_string(id)}});
  }
}

void describeSheet(Field root, CharacterSheet& out) {
  root.formatVersion(characterFormat);
  root["name"].text(out.name, longestTitle);
  root["attack"].text(out.attack, longestBlurb);
  root["special"].text(out.special, longestBlurb);
  root["flaw"].text(out.flaw, longestBlurb);
  root["speed"].number(out.speed, {60, 600});
  root["jump"].number(out.jump, {40, 300, Unit::Pixels});
  root["mass"].number(out.mass, {0.3, 5, Unit::Factor});
  root["size"].number(out.radius, {14, 30, Unit::Pixels});
  root["cooldowns"]["attack"].number(out.attackReloadSeconds, {0.05, 10, Unit::Seconds});
  root["cooldowns"]["special"].number(out.specialReloadSeconds, {0.05, 30, Unit::Seconds});
}

}  // namespace

std::vector<std::string> contentFiles() {
  std::vector<std::string> paths = {materialsPath, tuningPath};
  for (const std::string_view id : characterIds) paths.push_back(characterPath(id));
  return paths;
}

Loaded<Content> loadContent(const DataFolder& folder) {
  Content content;
  Report report =
      readJson(folder(materialsPath), [&](Field root) { describeMaterials(root, content.materials); });
  Tuning tuning;
  report.append(readJson(folder(tuningPath), [&](Field root) { describeTuning(root, tuning); }));
  for (size_t index = 0; index < characterIds.size(); ++index) {
    report.append(readJson(folder(characterPath(characterIds[index])), [&](Field root) {
      describeSheet(root, content.characters[index]);
      describeKit(root["kit"], static_cast<Character>(index), tuning);
    }));
  }
  content.tuning = std::make_shared<const Tuning>(tuning);
  return loadedIfOk(std::move(content), std::move(report));
}

}  // namespace recre::gouter
