#include "games/gardiens/service/pictures/exposure.hpp"

#include <algorithm>
#include <iostream>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "engine/core/json.hpp"
#include "engine/platform/exit_status.hpp"
#include "engine/platform/progress_bar.hpp"
#include "engine/platform/table.hpp"
#include "games/gardiens/moments/moments.hpp"
#include "games/gardiens/service/pictures/darkroom.hpp"
#include "games/gardiens/view/measures/exposure.hpp"

namespace recre::gardiens {
namespace {

struct Plate {
  std::string level;
  std::string style;
  std::string ambiance;
  Exposure exposure;
};

void addPlates(std::vector<Plate>& plates, const Darkroom& darkroom,
               const std::shared_ptr<const Setup>& setup, std::optional<Era> chosen) {
  const std::vector<Moment> moments = momentsOf(setup);
  for (const Era era : erasOf(chosen)) {
    const auto style = makeStyle(era, darkroom.art, setup);
    for (size_t ambiance = 0; ambiance < ambianceNames.size(); ++ambiance) {
      const Frame frame = moments[usualWaveOf(moments)].frame({}, static_cast<Ambiance>(ambiance));
      plates.push_back({setup->level.id, std::string(eraNames[indexOf(era)]),
                        std::string(ambianceNames[ambiance]), exposureOf(photograph(*style, frame).image)});
    }
  }
}

Json jsonOf(const std::vector<Plate>& plates) {
  Json rows = Json::array();
  for (const auto& [level, style, ambiance, exposure] : plates) {
    rows.push_back({{"map", level},
                    {"style", style},
                    {"ambiance", ambiance},
                    {"burnt", exposure.burnt},
                    {"burntSpots", exposure.burntSpots},
                    {"blocked", exposure.blocked},
                    {"meanLuma", exposure.meanLuma},
                    {"met", exposure.isSound()}});
  }
  return {{"rows", std::move(rows)}};
}

platform::Table tableOf(const Workbench& bench, const std::vector<Plate>& plates) {
  platform::Table table = {{"", "", "", bench.word("exposure-burnt"), bench.word("exposure-spots"),
                            bench.word("exposure-blocked"), bench.word("mean-luma"), ""}};
  for (const auto& [level, style, ambiance, exposure] : plates) {
    table.push_back({level, style, ambiance, fmt::format("{:.3f}%", 100 * exposure.burnt),
                     std::to_string(exposure.burntSpots), fmt::format("{:.2f}%", 100 * exposure.blocked),
                     fmt::format("{:.2f}", exposure.meanLuma), exposure.isSound() ? "" : "**"});
  }
  return table;
}

}  // namespace

int runExposure(const Workbench& bench, const ExposureOptions& options) {
  std::vector<Scenario> scenarios;
  for (const std::string& level :
       options.levels.empty() ? builtInLevels(bench.content().campaign) : options.levels) {
    auto scenario = bench.loadOrExplain(level);
    if (!scenario) return platform::badInput;
    scenarios.push_back(std::move(*scenario));
  }
  const auto darkroom = Darkroom::open(bench);
  if (!darkroom) return platform::badInput;

  std::vector<Plate> plates;
  platform::ProgressBar bar(scenarios.size());
  for (size_t index = 0; index < scenarios.size(); ++index) {
    addPlates(plates, *darkroom, scenarios[index].setup, options.style);
    bar.show(index + 1);
  }
  bar.clear();
  if (!Darkroom::drewWell(bench)) return platform::badInput;

  if (options.json) {
    std::cout << toText(jsonOf(plates)) << '\n';
  } else {
    std::cout << platform::layOut(tableOf(bench, plates)) << '\n'
              << bench.word("exposure-legend",
                            {{"burnt", fmt::format("{:g}", 100 * Exposure::mostBurnt)},
                             {"blocked", fmt::format("{:g}", 100 * Exposure::mostBlocked)}})
              << '\n';
  }
  const auto isSound = [](const Plate& plate) { return plate.exposure.isSound(); };
  return std::all_of(plates.begin(), plates.end(), isSound) ? platform::done : platform::fellShort;
}

}  // namespace recre::gardiens
