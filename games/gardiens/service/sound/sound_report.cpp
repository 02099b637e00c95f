#include <iostream>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "engine/core/json.hpp"
#include "engine/platform/exit_status.hpp"
#include "engine/platform/parallel.hpp"
#include "engine/platform/table.hpp"
#include "games/gardiens/service/sound/commands.hpp"
#include "games/gardiens/service/sound/sound_data.hpp"
#include "games/gardiens/sound/measures/targets.hpp"

namespace recre::gardiens::sound {
namespace {

using SoundRows = std::vector<SoundRow>;

struct SoundSection {
  std::string id;
  SoundRows rows;
};

SoundRows musicRows(const SoundData& data) {
  SoundRows rows(moodNames.size() * eraNames.size());
  platform::runInParallel(rows.size(), 0, [&](size_t index) {
    rows[index] = measureMusic(data.orchestras, static_cast<Era>(index % eraNames.size()),
                               static_cast<Mood>(index / eraNames.size()));
  });
  return rows;
}

SoundRows effectRows(const SoundData& data, const Numbers& numbers, const SoundRows& music) {
  std::array<double, eraNames.size()> waveLufs{};
  for (const SoundRow& row : music) {
    if (row.id == moodNames[indexOf(Mood::Wave)]) waveLufs[indexOf(row.era)] = row.find("loudness")->value;
  }
  const auto cues = everyCue(data.book, numbers);
  SoundRows rows(cues.size() * eraNames.size());
  platform::runInParallel(cues.size(), 0, [&](size_t index) {
    const auto& [id, cue] = cues[index];
    const SoundRows byEra = measureEffect(data.book, data.orchestras, id, cue, waveLufs);
    std::copy(byEra.begin(), byEra.end(), &rows[index * eraNames.size()]);
  });
  return rows;
}

// Each is heard in all three eras, since a player may change style in any level.
std::optional<SoundRows> situationRows(const Workbench& bench, const SoundData& data) {
  std::vector<Excerpt> excerpts;
  for (const Situation& situation : situations) {
    auto played = playSituation(bench, data.book, situation);
    if (!played) return std::nullopt;
    excerpts.push_back(std::move(played->excerpt));
  }
  SoundRows rows(situations.size() * eraNames.size());
  platform::runInParallel(rows.size(), 0, [&](size_t index) {
    const size_t situation = index / eraNames.size();
    rows[index] = measureSituation(data.book, data.orchestras, static_cast<Era>(index % eraNames.size()),
                                   situations[situation], excerpts[situation]);
  });
  return rows;
}

Json jsonOfRows(const SoundRows& rows) {
  Json list = Json::array();
  for (const SoundRow& row : rows) {
    Json entry = {{"id", row.id}, {"era", eraNames[indexOf(row.era)]}};
    for (const SoundMeasure& measure : row.measures) {
      Json& cell = entry[measure.name] = {{"value", measure.value}, {"met", measure.isMet()}};
      if (measure.atLeast) cell["atLeast"] = *measure.atLeast;
      if (measure.atMost) cell["atMost"] = *measure.atMost;
    }
    list.push_back(std::move(entry));
  }
  return list;
}

std::string cellOf(const SoundMeasure& measure) {
  std::string cell = fmt::format("{:.{}f}", measure.value, measure.decimals);
  if (measure.atLeast && measure.atMost) {
    cell += fmt::format(" ({}…{})", *measure.atLeast, *measure.atMost);
  } else if (measure.atMost) {
    cell += fmt::format(" (≤{})", *measure.atMost);
  }
  return measure.isMet() ? cell : cell + " ✗";
}

// The first row has every column.
platform::Table tableOfRows(const Workbench& bench, const SoundSection& section) {
  const std::vector<SoundMeasure>& columns = section.rows.front().measures;
  platform::Table table = {{bench.word("sound-" + section.id), ""}};
  for (const SoundMeasure& column : columns) table.front().push_back(bench.word("sound-" + column.name));
  for (const SoundRow& row : section.rows) {
    auto& cells = table.emplace_back();
    cells = {row.id, std::string(eraNames[indexOf(row.era)])};
    for (const SoundMeasure& column : columns) {
      const SoundMeasure* measure = row.find(column.name);
      cells.push_back(measure != nullptr ? cellOf(*measure) : "-");
    }
  }
  return table;
}

struct TargetTally {
  int targets = 0;
  int missed = 0;

  void count(const SoundRow& row) {
    for (const SoundMeasure& measure : row.measures) {
      if (measure.atLeast || measure.atMost) ++targets;
      if (!measure.isMet()) ++missed;
    }
  }
};

}  // namespace

int runSoundReport(const Workbench& bench, const SoundReportOptions& options) {
  const std::optional<SoundData> data = loadSoundData(bench);
  const std::optional<SoundRows> played = data ? situationRows(bench, *data) : std::nullopt;
  if (!played) return platform::badInput;
  const SoundRows music = musicRows(*data);
  const std::array<SoundSection, 3> sections = {
      {{"music", music},
       {"effects", effectRows(*data, bench.content().numbers, music)},
       {"situations", *played}}};
  TargetTally tally;
  for (const SoundSection& section : sections) {
    for (const SoundRow& row : section.rows) tally.count(row);
  }
  if (options.json) {
    Json report = {{"targets", tally.targets}, {"missed", tally.missed}};
    for (const SoundSection& section : sections) report[section.id] = jsonOfRows(section.rows);
    std::cout << toText(report) << '\n';
  } else {
    for (const SoundSection& section : sections)
      std::cout << platform::layOut(tableOfRows(bench, section)) << '\n';
    std::cout << bench.word("sound-tally", {{"targets", std::to_string(tally.targets)},
                                            {"missed", std::to_string(tally.missed)}})
              << '\n';
  }
  return tally.missed == 0 ? platform::done : platform::fellShort;
}

}  // namespace recre::gardiens::sound
