// The cards and the figures, with their rule text in both languages.
#include <algorithm>
#include <string>

#include "games/duel/formats/wording.hpp"
#include "games/duel/web/module/answers.hpp"

namespace recre::duel {
namespace {

Json textNamed(const Catalogue& words, std::string_view kind, std::string_view id) {
  const std::string code = std::string(kind) + "-" + std::string(id);
  return toJson(Text{words.word(code, {}, Language::French), words.word(code, {}, Language::English)});
}

Json cardSheet(const Content& content, const Catalogue& words, const Card& card) {
  const CardText text = wordCard(words, content, card);
  Json notes = Json::array();
  for (const Text& note : text.notes) notes.push_back(toJson(note));
  return {{"id", card.id},
          {"name", toJson(card.name)},
          {"family", idAmong(familyIds, card.family)},
          {"cost", card.cost},
          {"keyPhrase", toJson(text.keyPhrase)},
          {"target", toJson(text.target)},
          {"rule", toJson(text.rules)},
          {"footnotes", std::move(notes)}};
}

Json deckSheet(const Content& content, const std::vector<CardId>& deck) {
  Json cards = Json::array();
  for (auto place = deck.begin(); place != deck.end(); ++place) {
    if (std::find(deck.begin(), place, *place) != place) continue;
    cards.push_back({{"card", content.card(*place).id},
                     {"copies", std::count(place, deck.end(), *place)},
                     {"isStarting", place - deck.begin() < content.numbers.startingCards}});
  }
  return cards;
}

Json figureSheet(const Content& content, const Catalogue& words, size_t index) {
  const Profile& profile = content.profiles[index];
  const ProfileText text = wordProfile(words, content, profile);
  const Json talent = {{"name", toJson(profile.talent.name)}, {"rule", toJson(text.talent)}};
  return {{"id", figureIds[index]},
          {"name", toJson(profile.name)},
          {"title", toJson(profile.title)},
          {"advice", toJson(profile.advice)},
          {"life", profile.life},
          {"stride", profile.stride},
          {"talent", text.talent.fr.empty() ? Json() : talent},
          {"blow", profile.blow ? toJson(text.blow) : Json()},
          {"deck", deckSheet(content, profile.deck)}};
}

Json glossaryOf(const Content& content, const Catalogue& words) {
  Json glossary;
  for (const std::string_view id : familyIds)
    glossary["families"][std::string(id)] = textNamed(words, "family", id);
  for (size_t index = 0; index < refusalIds.size(); ++index)
    glossary["refusals"][std::string(refusalIds[index])] =
        toJson(wordRefusal(words, static_cast<Refusal>(index)));
  for (size_t index = 0; index < statusIds.size(); ++index) {
    glossary["statuses"][std::string(statusIds[index])] = {
        {"name", textNamed(words, "status", statusIds[index])},
        {"rule", toJson(wordStatus(words, content, static_cast<Status>(index)))}};
  }
  for (size_t index = 1; index < terrainIds.size(); ++index) {
    glossary["terrains"][std::string(terrainIds[index])] = {
        {"name", textNamed(words, "terrain", terrainIds[index])},
        {"rule", toJson(wordTerrain(words, content, static_cast<Terrain>(index)))}};
  }
  glossary["raisedCell"] = toJson(wordRaisedCell(words, content));
  return glossary;
}

}  // namespace

Json contentAnswer(const Content& content, const Catalogue& words) {
  const Settings usual;
  Json answer = {{"cards", Json::array()},
                 {"figures", Json::array()},
                 {"sorcerers", Json::array()},
                 {"glossary", glossaryOf(content, words)},
                 {"teamSize", {{"min", 1}, {"max", maxTeam}, {"usual", usual.sorcerers}}},
                 {"boardSize", {{"min", minBoardSize}, {"max", maxBoardSize}, {"usual", usual.boardSize}}},
                 {"turns", content.numbers.turns},
                 {"maxPoints", content.numbers.maxPoints},
                 {"roundsToWin", roundsToWin}};
  for (const Card& card : content.cards) answer["cards"].push_back(cardSheet(content, words, card));
  for (size_t index = 0; index < figureIds.size(); ++index)
    answer["figures"].push_back(figureSheet(content, words, index));
  for (const Figure figure : content.grimoire) answer["sorcerers"].push_back(idAmong(figureIds, figure));
  return answer;
}

}  // namespace recre::duel
