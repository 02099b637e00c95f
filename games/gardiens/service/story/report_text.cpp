#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "engine/core/step_clock.hpp"
#include "games/gardiens/service/story/narrator.hpp"
#include "games/gardiens/service/story/report.hpp"

namespace recre::gardiens {
namespace {

using platform::Table;

constexpr size_t longestSource = 200;

void append(Table& table, const Table& more) { table.insert(table.end(), more.begin(), more.end()); }

std::string clockTime(int64_t steps) {
  const int64_t seconds = steps / stepsPerSecond;
  return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

std::string endingCode(const Game& game) {
  if (game.phase == Phase::Won) return "won";
  return game.phase == Phase::Lost ? "lost" : "unfinished";
}

std::string defenceLine(const Narrator& narrator, const Game& game) {
  std::map<std::pair<GuardianKind, int>, int> counts;
  for (const Guardian& guardian : game.guardians) ++counts[{guardian.kind, -guardian.level}];
  std::vector<std::string> groups;
  groups.reserve(counts.size());
  for (const auto& [key, count] : counts) {
    groups.push_back(
        narrator.say("guardians", {{"count", std::to_string(count)},
                                   {"name", narrator.character(game.setup->numbers[key.first].id)},
                                   {"level", std::to_string(-key.second)}}));
  }
  return listed(groups);
}

Table factsOf(const Narrator& narrator, const ToldGame& told) {
  const Game& game = told.story.end;
  std::vector<std::string> origin;
  for (const std::string& text : {told.label.nickname, told.label.date, told.label.browser, told.source}) {
    if (!text.empty()) origin.push_back(printable(text, longestSource));
  }
  Table facts = {
      {narrator.say("game"), listed(origin)},
      {narrator.say("result"), narrator.say("result-figures", {{"waves", std::to_string(game.wavesHeld)},
                                                               {"kills", std::to_string(game.kills)},
                                                               {"gold", std::to_string(game.gold)},
                                                               {"time", clockTime(game.steps)}})}};
  if (told.story.divergedAt) facts.push_back({narrator.say("warning"), narrator.say("diverged")});
  if (const auto& breach = game.breach) {
    facts.push_back(
        {narrator.say("breach"),
         narrator.say("breach-figures", {{"name", narrator.character(game.setup->numbers[breach->kind].id)},
                                         {"life", narrator.percent(breach->life / breach->fullLife)}})});
  }
  facts.push_back({narrator.say("defence"), defenceLine(narrator, game)});
  append(facts, narrator.deeds(told.story.deeds, 1));
  if (game.hero) facts.push_back({narrator.say("hero-level"), std::to_string(game.hero->level)});
  return facts;
}

Table blessingsOf(const Narrator& narrator, const Story& story) {
  if (story.blessings.empty()) return {};
  Table table = {{narrator.say("wave"), narrator.say("blessing-taken"), narrator.say("blessings-left")}};
  for (const BlessingStory& choice : story.blessings) {
    std::vector<std::string> left = choice.left;
    for (std::string& name : left) name = narrator.blessing(name);
    table.push_back({std::to_string(choice.afterWave), narrator.blessing(choice.taken), listed(left)});
  }
  return table;
}

Table wavesOf(const Narrator& narrator, const Story& story) {
  if (story.waves.empty()) return {};
  const Level& level = story.end.setup->level;
  std::vector<std::pair<const char*, int Deeds::*>> counts = {{"built", &Deeds::built},
                                                              {"upgraded", &Deeds::upgraded}};
  if (story.deeds.sold > 0) counts.emplace_back("sold", &Deeds::sold);
  if (level.powers)
    counts.insert(counts.end(),
                  {{"meteor", &Deeds::meteors}, {"frost", &Deeds::frosts}, {"combos", &Deeds::combos}});
  if (level.hero) counts.emplace_back("orders", &Deeds::heroOrders);

  Table table = {{narrator.say("wave"), narrator.say("time"), narrator.say("kills"), narrator.say("gold"),
                  narrator.say("closest")}};
  for (const auto& column : counts) table.front().push_back(narrator.say(column.first));
  table.front().push_back(narrator.say("top-dealer"));
  for (const WaveStory& wave : story.waves) {
    std::vector<std::string> row = {std::to_string(table.size()), clockTime(wave.steps),
                                    std::to_string(wave.kills), std::to_string(wave.gold),
                                    narrator.percent(wave.closest)};
    for (const auto& column : counts) {
      const int count = wave.deeds.*column.second;
      row.push_back(count == 0 ? "-" : std::to_string(count));
    }
    if (!wave.dealers.empty())
      row.push_back(narrator.character(wave.dealers[0].id) + " " + narrator.percent(wave.dealers[0].share));
    table.push_back(std::move(row));
  }
  return table;
}

// Before beside after: one row for each of `figures`, a function of either side.
template <typename Side, typename Figure>
std::vector<std::string> compared(std::string heading, const Side& before, const Side& after, Figure figure) {
  return {std::move(heading), figure(before), figure(after)};
}

Table gamesCompared(const Narrator& narrator, const Story& before, const Story& after) {
  const auto count = [&](const char* heading, int Game::*field) {
    return compared(narrator.say(heading), before.end, after.end,
                    [field](const Game& game) { return std::to_string(game.*field); });
  };
  const auto ending = [&](const Game& game) {
    return narrator.say(endingCode(game), {{"wave", std::to_string(game.wavesHeld + 1)}});
  };
  Table table = {{narrator.say("what-if"), narrator.say("before"), narrator.say("after")},
                 compared(narrator.say("result"), before.end, after.end, ending),
                 count("waves-held", &Game::wavesHeld),
                 count("kills", &Game::kills),
                 count("gold", &Game::gold)};
  append(table, narrator.dealersCompared(before.dealers, after.dealers));
  return table;
}

Table wavesCompared(const Narrator& narrator, const Story& before, const Story& after) {
  Table table = {{narrator.say("wave"), narrator.say("closest-before"), narrator.say("after"),
                  narrator.say("gold-before"), narrator.say("after")}};
  for (size_t wave = 0; wave < std::max(before.waves.size(), after.waves.size()); ++wave) {
    const auto closest = [&](const Story& story) {
      return wave < story.waves.size() ? narrator.percent(story.waves[wave].closest) : "-";
    };
    const auto gold = [&](const Story& story) {
      return wave < story.waves.size() ? std::to_string(story.waves[wave].gold) : "-";
    };
    table.push_back({std::to_string(wave + 1), closest(before), closest(after), gold(before), gold(after)});
  }
  return table;
}

std::string gameText(const Narrator& narrator, const ToldGame& told, bool isWaveByWave) {
  const Story& story = told.story;
  std::string text = wordEnding(narrator.bench(), story.end) + "\n" + paragraph(factsOf(narrator, told)) +
                     paragraph(blessingsOf(narrator, story)) + paragraph(narrator.dealers(story.dealers));
  if (isWaveByWave) text += paragraph(wavesOf(narrator, story));
  if (told.whatIf) {
    text += paragraph(gamesCompared(narrator, story, *told.whatIf));
    if (isWaveByWave) text += paragraph(wavesCompared(narrator, story, *told.whatIf));
    text += paragraph({{wordDepartures(narrator.bench(), told.whatIf->departures)}});
  }
  if (isWaveByWave && !story.waves.empty()) text += narrator.say("legend") + "\n";
  return text;
}

std::string defeatsLine(const LevelSummary& level) {
  std::vector<std::string> defeats;
  defeats.reserve(level.defeatsByWave.size());
  for (const auto& [wave, games] : level.defeatsByWave)
    defeats.push_back(games == 1 ? std::to_string(wave) : fmt::format("{} (×{})", wave, games));
  return listed(defeats);
}

std::string summaryText(const Narrator& narrator, const LevelSummary& level) {
  std::vector<std::string> defence;
  defence.reserve(level.guardians.size());
  for (const auto& [id, count] : level.guardians)
    defence.push_back(narrator.decimal(static_cast<double>(count) / level.games) + " " +
                      narrator.character(id));
  const Table results = {{narrator.say("waves-held"),
                          narrator.say("waves-figures", {{"median", narrator.decimal(level.medianWaves)},
                                                         {"most", std::to_string(level.mostWaves)}})},
                         {narrator.say("waves-lost"), defeatsLine(level)}};
  Table means = {{narrator.say("on-average")}, {narrator.say("defence"), listed(defence)}};
  append(means, narrator.deeds(level.deeds, level.games));
  Table blessings;
  for (const auto& [id, count] : level.blessings) {
    if (blessings.empty())
      blessings.push_back({narrator.say("blessing"), narrator.say("offered"), narrator.say("taken")});
    blessings.push_back({narrator.blessing(id), std::to_string(count.offered), std::to_string(count.taken)});
  }
  return narrator.say("summary", {{"name", narrator.bench().word(level.name)},
                                  {"games", std::to_string(level.games)},
                                  {"won", std::to_string(level.won)},
                                  {"lost", std::to_string(level.lost)},
                                  {"unfinished", std::to_string(level.games - level.won - level.lost)}}) +
         "\n" + paragraph(results) + paragraph(means) + paragraph(blessings) +
         paragraph(narrator.dealers(level.dealers));
}

Table summariesCompared(const Narrator& narrator, const LevelSummary& before, const LevelSummary& after) {
  Table table = {{narrator.say("what-if"), narrator.say("before"), narrator.say("after")},
                 {narrator.say("wins"), std::to_string(before.won), std::to_string(after.won)},
                 {narrator.say("defeats"), std::to_string(before.lost), std::to_string(after.lost)},
                 {narrator.say("median-waves"), narrator.decimal(before.medianWaves),
                  narrator.decimal(after.medianWaves)},
                 compared(narrator.say("waves-lost"), before, after, defeatsLine)};
  append(table, narrator.dealersCompared(before.dealers, after.dealers));
  return table;
}

}  // namespace

std::string wordEnding(const Workbench& bench, const Game& game) {
  return bench.word("game-" + endingCode(game), {{"name", bench.word(game.setup->level.name)},
                                                 {"wave", std::to_string(game.wavesHeld + 1)}});
}

std::string wordDepartures(const Workbench& bench, const Departures& departures) {
  return bench.word("story-departures", {{"late", std::to_string(departures.late)},
                                         {"dropped", std::to_string(departures.dropped)},
                                         {"replaced", std::to_string(departures.replaced)}});
}

std::string wordStories(const Workbench& bench, const StoryReport& report) {
  const Narrator narrator(bench);
  if (report.games.empty()) return narrator.say("no-games") + "\n";
  if (report.games.size() == 1) return gameText(narrator, report.games.front(), true);
  std::string text;
  for (const ToldGame& game : report.games) text += gameText(narrator, game, false);
  for (size_t level = 0; level < report.summary.size(); ++level) {
    text += summaryText(narrator, report.summary[level]);
    if (report.whatIfSummary)
      text += paragraph(summariesCompared(narrator, report.summary[level], report.whatIfSummary->at(level)));
  }
  return text;
}

}  // namespace recre::gardiens
