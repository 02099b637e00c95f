#include "games/gardiens/reports/tuned_level.hpp"

#include <nlohmann/json.hpp>

#include "engine/core/form.hpp"
#include "engine/core/json_layout.hpp"
#include "games/gardiens/reports/text_edits.hpp"

namespace recre::gardiens {
namespace {

// Its own text, unless the edits do not read back as they should.
std::string textAfter(const Content& content, DataFile file, const Json& before, const Json& after) {
  if (before == after) return file.bytes.value_or("");
  const std::string edited = withNewValues(file.bytes.value_or(""), before, after);
  file.bytes = edited;
  Json form;
  const bool isSound = loadScenario(content, withForm(file, form)).report.ok();
  return isSound && Json::diff(form["document"], after).empty() ? edited : layOut(after);
}

}  // namespace

TunedLevel applyTuning(const Content& content, const DataFile& file, const Tuning& tuning) {
  Json form;
  const Loaded<Scenario> scenario = loadScenario(content, withForm(file, form));
  if (!tuning.draft || !scenario.value) return {};
  const Level& level = scenario.value->setup->level;
  Json document = form["document"];

  TunedLevel tuned;
  const auto change = [&](const std::string& code, Json& parent, const std::string& above, const char* key,
                          const Json& from, const Json& to, Parameters parameters = {}) {
    if (from == to) return;
    const auto write = [](const Json& value) {
      return value.is_string() ? value.get<std::string>() : formatNumber(value.get<double>());
    };
    parent[key] = to;
    parameters.insert(parameters.end(), {{"from", write(from)}, {"to", write(to)}});
    tuned.changes.push_back({code, level.id, above + key, std::move(parameters)});
  };
  change("tuned-difficulty", document, "", "difficulte", difficultyNames[indexOf(level.difficulty)],
         difficultyNames[indexOf(tuning.target)]);
  change("tuned-gold", document, "", "or", level.gold, tuning.draft->gold);
  for (size_t wave = 0; wave < level.waves.size(); ++wave) {
    for (size_t group = 0; group < level.waves[wave].size(); ++group) {
      const Group& was = level.waves[wave][group];
      const Group& is = tuning.draft->waves[wave][group];
      Json& written = document["vagues"][wave][group];
      const std::string path = "vagues[" + std::to_string(wave) + "][" + std::to_string(group) + "].";
      const Parameters place = {{"wave", std::to_string(wave + 1)},
                                {"monster", content.numbers[was.kind].id}};
      change("tuned-count", written, path, "nombre", was.count, is.count, place);
      change("tuned-spacing", written, path, "ecart", was.spacingSeconds, is.spacingSeconds, place);
    }
  }
  tuned.text = textAfter(content, file, form["document"], document);
  return tuned;
}

Json tuningReport(const Tuning& tuning, const TunedLevel& tuned) {
  Json changes = Json::array();
  for (const Problem& change : tuned.changes) changes.push_back(toJson(change));
  const Json seeds = {{"seed", tuning.confirmedOn.firstSeed}, {"games", tuning.confirmedOn.games}};
  return {{"target", difficultyNames[indexOf(tuning.target)]},
          {"reached", tuning.draft.has_value()},
          {"before", tuning.before ? Json(verdictNames[indexOf(*tuning.before)]) : Json()},
          {"confirmedOn", tuning.draft ? seeds : Json()},
          {"changes", std::move(changes)},
          {"obstacle", tuning.obstacle ? toJson(*tuning.obstacle) : Json()}};
}

}  // namespace recre::gardiens
