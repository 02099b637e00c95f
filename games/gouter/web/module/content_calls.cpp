// The calls that read the game's data.
#include <stdexcept>

#include <nlohmann/json.hpp>

#include "games/gouter/formats/content.hpp"
#include "games/gouter/view/cast/cast.hpp"
#include "games/gouter/web/module/calls.hpp"

namespace recre::gouter {
namespace {

Json listContentFiles(const Call& /*call*/) {
  Json paths = contentFiles();
  paths.push_back(effectsFile);
  return paths;
}

Json charactersOf(const Content& content) {
  Json characters = Json::array();
  for (size_t index = 0; index < characterIds.size(); ++index) {
    const CharacterSheet& sheet = content.characters[index];
    characters.push_back({{"id", characterIds[index]},
                          {"name", toJson(sheet.name)},
                          {"attack", toJson(sheet.attack)},
                          {"special", toJson(sheet.special)},
                          {"flaw", toJson(sheet.flaw)}});
  }
  return characters;
}

Json seatColors() {
  Json colors = Json::array();
  for (Seat seat = 0; seat < seatCount; ++seat) {
    const Color color = seatColor(seat);
    colors.push_back({color.r, color.g, color.b});
  }
  return colors;
}

Json readContent(const Call& call) {
  Module& module = call.module;
  // The guest and the stage refer to it.
  if (module.content) throw std::logic_error("the content is already loaded");
  const DataFolder folder = module.folder();
  auto read = loadContent(folder);
  auto effects = loadEffects(folder);
  read.report.append(effects.report);
  if (!read.value || !effects.value) return loaded(read.report);
  module.content = std::move(read.value);
  module.effects = std::move(*effects.value);
  return loaded(
      read.report,
      {{"characters", charactersOf(call.content())},
       {"seatColors", seatColors()},
       {"limits",
        {{"nicknameLength", mostPlayerNameCharacters}, {"roomNameLength", mostRoomNameCharacters}}}});
}

}  // namespace

Calls contentCalls() {
  static constexpr auto calls = std::to_array<NamedCall>({
      {"contentFiles", listContentFiles},
      {"loadContent", readContent},
  });
  return calls;
}

}  // namespace recre::gouter
