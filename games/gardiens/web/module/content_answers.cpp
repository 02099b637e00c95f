
#include <nlohmann/json.hpp>

#include "engine/core/hash.hpp"
#include "engine/core/lists.hpp"
#include "games/gardiens/web/module/answers.hpp"

namespace recre::gardiens::answer {
namespace {

constexpr std::array<std::string_view, 3> standingNames = {"locked", "open", "won"};

Json profiles(const std::map<std::string, Profile>& byId) {
  Json all = Json::object();
  for (const auto& [id, profile] : byId) {
    Json names = Json::array();
    for (const Text& name : profile.names) names.push_back(toJson(name));
    all[id] = {{"names", names},
               {"role", toJson(profile.role)},
               {"description", toJson(profile.description)},
               {"tip", toJson(profile.tip)}};
  }
  return all;
}

template <typename Kinds>
Json idsOf(const Kinds& kinds) {
  Json all = Json::array();
  for (const auto& kind : kinds) all.push_back(kind.id);
  return all;
}

Json points(const std::vector<Vec2>& list) {
  Json all = Json::array();
  for (const Vec2 at : list) all.push_back(point(at));
  return all;
}

Json ponds(const Level& level) {
  Json all = Json::array();
  for (const Pond& pond : level.ponds) all.push_back({{"at", point(pond.centre)}, {"radius", pond.radius}});
  return all;
}

Json guardiansOffered(const Setup& setup) {
  Json all = Json::array();
  for (size_t kind = 0; kind < setup.level.arrivals.size(); ++kind) {
    if (const auto wave = setup.level.arrivals[kind]) {
      all.push_back({{"id", setup.numbers.guardians[kind].id}, {"wave", *wave}});
    }
  }
  return all;
}

Json monstersMet(const Setup& setup) {
  std::vector<std::string> ids;
  for (const Wave& wave : setup.level.waves) {
    for (const Group& group : wave) {
      const std::string& id = setup.numbers[group.kind].id;
      if (!isAmong(id, ids)) ids.push_back(id);
    }
  }
  return ids;
}

Json lessons(const Level& level) {
  Json all = Json::array();
  for (const Lesson lesson : level.tutorial.lessons) all.push_back(lessonNames[indexOf(lesson)]);
  return all;
}

Json campaignPlace(const std::optional<CampaignPlace>& place) {
  if (!place) return nullptr;
  return {{"world", place->world},
          {"level", place->level},
          {"endsWorld", place->endsWorld},
          {"next", place->next ? Json(*place->next) : Json()}};
}

}  // namespace

Json point(Vec2 at) { return {{"x", at.x}, {"y", at.y}}; }

Json content(const Content& content) {
  return {{"characters", profiles(content.characters)},
          {"guardians", idsOf(content.numbers.guardians)},
          {"monsters", idsOf(content.numbers.monsters)},
          {"blessings", profiles(content.blessings)}};
}

Json campaign(const Campaign& campaign, const std::set<std::string>& won) {
  Json worlds = Json::array();
  for (const World& world : campaign.worlds) {
    Json levels = Json::array();
    for (const std::string& id : world.levels) {
      levels.push_back({{"id", id}, {"standing", standingNames[indexOf(standingOf(campaign, won, id))]}});
    }
    worlds.push_back({{"era", eraNames[indexOf(world.era)]},
                      {"name", toJson(world.name)},
                      {"period", toJson(world.period)},
                      {"parade", world.parade},
                      {"levels", levels}});
  }
  return {{"worlds", worlds},
          {"arenas", campaign.arenas},
          {"extras", campaign.extras},
          {"ownLevels", campaign.ownLevels}};
}

Json level(const Scenario& scenario, const Campaign& campaign) {
  const Setup& setup = *scenario.setup;
  const Level& level = setup.level;
  return {{"id", level.id},
          {"fingerprint", seedOf(scenario.levelJson)},
          {"name", toJson(level.name)},
          {"description", toJson(level.description)},
          {"era", eraNames[indexOf(level.era)]},
          {"ambiance", ambianceNames[indexOf(level.ambiance)]},
          {"difficulty", difficultyNames[indexOf(level.difficulty)]},
          {"width", level.width},
          {"height", level.height},
          {"path", points(level.path)},
          {"pedestals", points(level.pedestals)},
          {"bonusPedestals", points(level.bonusPedestals)},
          {"ponds", ponds(level)},
          {"castle", point(level.castle)},
          {"waves", level.survival ? Json() : Json(level.waves.size())},
          {"guardians", guardiansOffered(setup)},
          {"monsters", monstersMet(setup)},
          {"hasHero", level.hero},
          {"lessons", lessons(level)},
          {"introduced", level.tutorial.introduced},
          {"rankedSeed", level.survival ? Json(setup.numbers.survival.rankedSeed) : Json()},
          {"place", campaignPlace(placeOf(campaign, level.id))}};
}

}  // namespace recre::gardiens::answer
