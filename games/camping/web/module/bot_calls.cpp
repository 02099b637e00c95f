// The page's instance observes, and a worker's instance thinks. Only the observation goes between them.
#include <stdexcept>

#include <nlohmann/json.hpp>

#include "games/camping/bots/bots.hpp"
#include "games/camping/formats/content_format.hpp"
#include "games/camping/web/module/module.hpp"
#include "games/camping/web/module/shapes.hpp"

namespace recre::camping {
namespace {

Json observeForBot(const Call& call) {
  const auto& [recording, game] = call.current();
  if (game.site.outcome) throw std::logic_error("the game is over");
  const Observation seen = observe(game, game.site.toMove);
  Json faces = Json::array();
  for (const Card& card : recording.content.cards) faces.push_back({card.face.category, card.face.value});
  Json pitches = Json::array();
  for (const Pitch& pitch : seen.site.pitches)
    pitches.push_back({pitch.owner.value_or(Camper::Blue), pitch.strength});
  return toText({{"tuning", toText(toJson(recording.content.tuning))},
                 {"faces", faces},
                 {"pitches", pitches},
                 {"specials", seen.site.specials.values},
                 {"glasses", seen.site.glasses.values},
                 {"turnsToSkip", seen.site.turnsToSkip.values},
                 {"turn", seen.site.turn},
                 {"first", seen.site.first},
                 {"camper", seen.camper},
                 {"hand", seen.hand}});
}

Content contentIn(const Json& json) {
  Content content;
  const auto describe = [&](Field tuning) { describeTuning(tuning, content.tuning); };
  if (!readJson({"tuning", json.at("tuning").get<std::string>()}, describe).ok())
    throw std::invalid_argument("not an observation");
  for (const Json& face : json.at("faces"))
    content.cards.push_back({{face.at(0).get<Category>(), face.at(1).get<int>()}});
  return content;
}

Observation observationIn(const Json& json) {
  Observation seen;
  for (size_t number = 0; number < pitchCount; ++number) {
    const auto [owner, strength] = json.at("pitches").at(number).get<std::pair<Camper, int8_t>>();
    if (strength > 0) seen.site.pitches[number] = {owner, strength};
  }
  json.at("specials").get_to(seen.site.specials.values);
  json.at("glasses").get_to(seen.site.glasses.values);
  json.at("turnsToSkip").get_to(seen.site.turnsToSkip.values);
  json.at("turn").get_to(seen.site.turn);
  json.at("first").get_to(seen.site.first);
  json.at("camper").get_to(seen.camper);
  json.at("hand").get_to(seen.hand);
  seen.site.toMove = seen.camper;
  return seen;
}

Json thinkAsBot(const Call& call) {
  const Json json = Json::parse(call.string("observation"));
  return moveJson(think(choiceOf<Bot>(call.args.at("bot"), botNames), contentIn(json), observationIn(json),
                        call.args.at("seed").get<uint32_t>()));
}

}  // namespace

Calls botCalls() {
  static constexpr auto calls = std::to_array<NamedCall>({{"observe", observeForBot}, {"think", thinkAsBot}});
  return calls;
}

}  // namespace recre::camping
