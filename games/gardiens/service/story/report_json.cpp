#include <nlohmann/json.hpp>

#include "games/gardiens/formats/outcome.hpp"
#include "games/gardiens/service/story/report.hpp"

namespace recre::gardiens {
namespace {

Json deedsJson(const Deeds& deeds) {
  Json json;
  for (const DeedName& deed : deedNames) json[std::string(deed.name)] = deeds.*deed.count;
  return json;
}

Json dealersJson(const std::vector<Dealer>& dealers) {
  Json json = Json::array();
  for (const Dealer& dealer : dealers)
    json.push_back({{"id", dealer.id}, {"share", dealer.share}, {"kills", dealer.kills}});
  return json;
}

Json wavesJson(const std::vector<WaveStory>& waves) {
  Json json = Json::array();
  for (const WaveStory& wave : waves) {
    json.push_back({{"wave", json.size() + 1},
                    {"steps", wave.steps},
                    {"kills", wave.kills},
                    {"gold", wave.gold},
                    {"closest", wave.closest},
                    {"deeds", deedsJson(wave.deeds)},
                    {"damage", dealersJson(wave.dealers)}});
  }
  return json;
}

Json storyJson(const Story& story) {
  const Game& game = story.end;
  const Numbers& numbers = game.setup->numbers;
  Json json = outcomeOf(game);
  json["lost"] = nullptr;
  if (const auto& breach = game.breach) {
    json["lost"] = {{"wave", game.wavesHeld + 1},
                    {"monster", numbers[breach->kind].id},
                    {"lifeShare", breach->life / breach->fullLife}};
  }
  json["defence"] = Json::array();
  for (const Guardian& guardian : game.guardians) {
    json["defence"].push_back({{"pedestal", indexOf(guardian.pedestal)},
                               {"id", numbers[guardian.kind].id},
                               {"level", guardian.level}});
  }
  json["blessings"] = Json::array();
  for (const BlessingStory& choice : story.blessings)
    json["blessings"].push_back(
        {{"afterWave", choice.afterWave}, {"taken", choice.taken}, {"left", choice.left}});
  json["heroLevel"] = game.hero ? Json(game.hero->level) : Json();
  json["deeds"] = deedsJson(story.deeds);
  json["damage"] = dealersJson(story.dealers);
  json["byWave"] = wavesJson(story.waves);
  return json;
}

Json toldGameJson(const ToldGame& game) {
  Json json = {{"source", game.source},
               {"id", game.label.id},
               {"date", game.label.date},
               {"nickname", game.label.nickname},
               {"level", game.story.end.setup->level.id},
               {"diverged", game.story.divergedAt.has_value()}};
  json.update(storyJson(game.story));
  if (game.whatIf) {
    json["whatIf"] = storyJson(*game.whatIf);
    json["whatIf"]["departures"] = toJson(game.whatIf->departures);
  }
  return json;
}

Json summaryJson(const std::vector<LevelSummary>& levels) {
  Json json = Json::array();
  for (const LevelSummary& level : levels) {
    Json defeats = Json::array();
    for (const auto& [wave, games] : level.defeatsByWave)
      defeats.push_back({{"wave", wave}, {"games", games}});
    Json blessings = Json::array();
    for (const auto& [id, count] : level.blessings)
      blessings.push_back({{"id", id}, {"offered", count.offered}, {"taken", count.taken}});
    json.push_back({{"level", level.id},
                    {"games", level.games},
                    {"won", level.won},
                    {"lost", level.lost},
                    {"medianWaves", level.medianWaves},
                    {"mostWaves", level.mostWaves},
                    {"defeats", std::move(defeats)},
                    {"guardians", level.guardians},
                    {"blessings", std::move(blessings)},
                    {"deeds", deedsJson(level.deeds)},
                    {"damage", dealersJson(level.dealers)}});
  }
  return json;
}

}  // namespace

Json toJson(const Departures& departures) {
  return {{"late", departures.late}, {"dropped", departures.dropped}, {"replaced", departures.replaced}};
}

Json toJson(const StoryReport& report) {
  Json json = {{"games", Json::array()}, {"summary", summaryJson(report.summary)}};
  for (const ToldGame& game : report.games) json["games"].push_back(toldGameJson(game));
  if (report.whatIfSummary) json["whatIfSummary"] = summaryJson(*report.whatIfSummary);
  return json;
}

}  // namespace recre::gardiens
