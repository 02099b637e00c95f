// The calls on a data file as a document to edit.

#include <nlohmann/json.hpp>

#include "engine/core/form.hpp"
#include "engine/core/json_layout.hpp"
#include "engine/core/lists.hpp"
#include "games/gardiens/sound/effect_book.hpp"
#include "games/gardiens/sound/orchestra.hpp"
#include "games/gardiens/web/workshop/module/topics.hpp"

namespace recre::gardiens::workshop {
namespace {

// Has the reader of `path` read it. Any file that the game does not know by its name is a level.
Report readAs(const Call& call, const std::string& path, const DataFolder& folder) {
  if (path == "sound/effects.json") return sound::loadEffectBook(folder).report;
  if (path.starts_with("sound/")) return sound::loadOrchestras(folder).report;
  if (path == "numbers.json" || path == "characters.json" || path == "campaign.json")
    return loadContent(folder).report;
  if (path == "looks.json" || path.ends_with("/ambiances.json") || path.ends_with("/textures.json"))
    return loadArt(folder, call.content().numbers).report;
  return loadScenario(call.content(), folder(path)).report;
}

Json form(const Call& call) {
  const std::string name = call.string("name");
  const Json omitted = call.args.value("omitted", Json::array());
  const auto isOmitted = [&omitted](const Json& keys) { return isAmong(keys, omitted); };
  Json found;
  const Report report = readAs(call, name, [&](const std::string& path) {
    return path == name ? withForm({name, std::string(call.bytes)}, found, isOmitted) : call.file(path);
  });
  Json answer = toJson(report);
  answer["form"] = std::move(found);
  return answer;
}

Json checkDocument(const Call& call) {
  const std::string name = call.string("name");
  return toJson(readAs(call, name, [&](const std::string& path) {
    return path == name ? DataFile{name, std::string(call.bytes)} : call.file(path);
  }));
}

Json layOutFile(const Call& call) {
  Json document;
  const Report report = readDocument({"", std::string(call.bytes)}, document);
  return report.ok() ? loaded(report, layOut(document)) : loaded(report);
}

}  // namespace

Calls documentCalls() {
  static constexpr auto calls =
      std::to_array<NamedCall>({{"form", form}, {"check", checkDocument}, {"layOut", layOutFile}});
  return calls;
}

}  // namespace recre::gardiens::workshop
