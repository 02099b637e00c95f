#include "games/camping/web/module/shapes.hpp"

#include <nlohmann/json.hpp>

#include "engine/module/calls.hpp"
#include "games/camping/formats/content_format.hpp"

namespace recre::camping {
namespace {

template <typename Enum>
Json nameIn(Names names, Enum value) {
  return names[static_cast<size_t>(value)];
}

Json camperJson(std::optional<Camper> camper) { return camper ? nameIn(camperNames, *camper) : Json(); }

Json targetJson(Target target) {
  return isPitch(target) ? Json(target) : nameIn(otherTargetNames, target - pitchCount);
}

Json outcomeJson(const Outcome& outcome) {
  return {{"winner", camperJson(outcome.winner)}, {"by", nameIn(endingNames, outcome.by)}};
}

Json handJson(const Content& content, const Observation& seen) {
  const bool mayPlay = !seen.site.outcome && seen.site.toMove == seen.camper;
  Json hand = Json::array();
  for (const CardId card : seen.hand) {
    Json targets = Json::array();
    for (Target target = 0; mayPlay && target < targetCount; ++target) {
      if (!checkTarget(seen.site, content.faceOf(card).category, target))
        targets.push_back(targetJson(target));
    }
    hand.push_back({{"card", card}, {"targets", targets}});
  }
  return hand;
}

struct EventWriter {
  const Observation& seen;

  Json operator()(const Played& event) const {
    return {{"type", "played"},
            {"camper", camperJson(event.camper)},
            {"slot", event.move.slot},
            {"card", event.card},
            {"target", targetJson(event.move.target)}};
  }
  Json operator()(const PitchChanged& event) const {
    return {{"type", "pitch"},
            {"pitch", event.number},
            {"owner", camperJson(event.pitch.owner)},
            {"strength", event.pitch.strength},
            {"cause", nameIn(pitchCauseNames, event.cause)}};
  }
  Json operator()(const GlassChanged& event) const {
    return {{"type", "glass"},
            {"camper", camperJson(event.camper)},
            {"level", event.level},
            {"cause", nameIn(glassCauseNames, event.cause)}};
  }
  Json operator()(const SpecialFired& event) const {
    return {{"type", "special"},
            {"camper", camperJson(event.camper)},
            {"special", nameIn(specialNames, event.special)}};
  }
  Json operator()(const Drew& event) const {
    return {{"type", "drew"},
            {"camper", camperJson(event.camper)},
            {"slot", event.slot},
            {"card", event.camper == seen.camper ? Json(seen.hand[event.slot]) : Json()}};
  }
  Json operator()(const Skipped& event) const {
    return {{"type", "skipped"}, {"camper", camperJson(event.camper)}};
  }
  Json operator()(const StakesRose& event) const { return {{"type", "stakes"}, {"stakes", event.stakes}}; }
  Json operator()(const Ended& event) const {
    return {{"type", "ended"}, {"outcome", outcomeJson(event.outcome)}};
  }
};

}  // namespace

Json rulesJson(const Tuning& tuning) {
  Json rules = {{"columns", columns},
                {"rows", rows},
                {"handSize", handSize},
                {"fullGlass", fullGlass},
                {"maxStrength", maxStrength}};
  rules.update(toJson(tuning));
  return rules;
}

Json viewJson(const Content& content, const Observation& seen) {
  const Site& site = seen.site;
  Json pitches = Json::array();
  for (const Pitch& pitch : site.pitches)
    pitches.push_back({{"owner", camperJson(pitch.owner)}, {"strength", pitch.strength}});
  const auto standing = [&](Camper camper) -> Json {
    return {{"special", nameIn(specialNames, site.specials[camper])},
            {"glass", site.glasses[camper]},
            {"turnsToSkip", site.turnsToSkip[camper]},
            {"pitches", pitchesOf(site, camper)}};
  };
  return {{"turn", site.turn},
          {"toMove", camperJson(site.toMove)},
          {"stakes", stakesOf(content.tuning, site.turn)},
          {"nextStakesTurn", nextStakesTurn(content.tuning, site.turn)},
          {"pitches", pitches},
          {"campers", {{"blue", standing(Camper::Blue)}, {"red", standing(Camper::Red)}}},
          {"hand", handJson(content, seen)},
          {"outcome", site.outcome ? outcomeJson(*site.outcome) : Json()}};
}

Json eventsJson(const Events& events, const Observation& seen) {
  Json list = Json::array();
  for (const Event& event : events) list.push_back(std::visit(EventWriter{seen}, event));
  return list;
}

Json moveJson(Move move) { return {{"slot", move.slot}, {"target", targetJson(move.target)}}; }

Move moveFrom(const Json& json) {
  const int slot = json.at("slot").get<int>();
  const Json& target = json.at("target");
  if (target.is_string()) return {slot, pitchCount + choiceOf<int>(target, otherTargetNames)};
  const int number = target.get<int>();
  return {slot, isPitch(number) ? number : targetCount};
}

}  // namespace recre::camping
