#include "games/gardiens/service/pictures/textures.hpp"

#include <iostream>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "engine/core/json.hpp"
#include "engine/platform/exit_status.hpp"
#include "engine/platform/table.hpp"
#include "games/gardiens/service/pictures/darkroom.hpp"
#include "games/gardiens/view/measures/texture_survey.hpp"

namespace recre::gardiens {
namespace {

Json jsonOf(Era era, const TextureSurvey& survey) {
  Json textures = Json::array();
  for (const auto& [name, grain, isGround] : survey.rows) {
    textures.push_back({{"id", name},
                        {"ground", isGround},
                        {"clumping", grain.clumping},
                        {"seams", grain.seams ? Json(*grain.seams) : Json()},
                        {"aspects", grain.aspects ? Json(*grain.aspects) : Json()},
                        {"contrast", grain.contrast},
                        {"colors", grain.colors},
                        {"meanLuma", grain.meanLuma}});
  }
  return {{"style", eraNames[indexOf(era)]},
          {"roadGap", survey.roadGap},
          {"met", survey.isSound()},
          {"textures", std::move(textures)}};
}

std::string textOf(const Workbench& bench, Era era, const TextureSurvey& survey) {
  platform::Table table = {{std::string(eraNames[indexOf(era)]), bench.word("texture-clumping"),
                            bench.word("texture-seams"), bench.word("texture-aspects"),
                            bench.word("texture-contrast"), bench.word("texture-colors"),
                            bench.word("mean-luma")}};
  for (const TextureSurvey::Row& row : survey.rows) {
    const Grain& grain = row.grain;
    const bool hasSeams = row.isGround && grain.seams;
    table.push_back({std::string(row.name), fmt::format("{:.2f}", grain.clumping),
                     hasSeams ? fmt::format("{:.2f}{}", *grain.seams, row.showsSeams() ? " **" : "") : "-",
                     grain.aspects ? std::to_string(*grain.aspects) : "-",
                     fmt::format("{:.3f}", grain.contrast), std::to_string(grain.colors),
                     fmt::format("{:.3f}", grain.meanLuma)});
  }
  return platform::layOut(table) +
         bench.word("texture-legend", {{"gap", fmt::format("{:.3f}", survey.roadGap)},
                                       {"least", fmt::to_string(TextureSurvey::leastRoadGap)},
                                       {"seams", fmt::to_string(Grain::mostSeams)}});
}

}  // namespace

int runTextures(const Workbench& bench, const TexturesOptions& options) {
  const auto art = loadArtOrExplain(bench);
  if (!art) return platform::badInput;
  Json styles = Json::array();
  bool isSound = true;
  for (const Era era : erasOf(options.style)) {
    const TextureSurvey survey = surveyTextures(era, *art);
    isSound = isSound && survey.isSound();
    styles.push_back(jsonOf(era, survey));
    if (!options.json) std::cout << textOf(bench, era, survey) << "\n\n";
  }
  if (options.json) std::cout << toText(Json{{"styles", std::move(styles)}}) << '\n';
  return isSound ? platform::done : platform::fellShort;
}

}  // namespace recre::gardiens
