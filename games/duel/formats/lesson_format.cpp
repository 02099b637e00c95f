#include "games/duel/formats/lesson_format.hpp"

#include <utility>

#include "games/duel/formats/content_parts.hpp"
#include "games/duel/formats/opening_format.hpp"
#include "games/duel/formats/recording_format.hpp"
#include "games/duel/formats/references.hpp"

namespace recre::duel {
namespace {

void adoptCards(Field root, Content& content) {
  Content own;
  describeCards(root, own);
  for (Card& card : own.cards) {
    if (const auto known = content.findCard(card.id)) {
      content.cards[static_cast<size_t>(*known)] = std::move(card);
    } else {
      root["cards"][card.id].fail("not-in-game");
    }
  }
}

void makePlain(Field root, const Opening& opening, Content& content) {
  Profile plain;
  root["life"].integer(plain.life, {1, 40, Unit::Life});
  root["stride"].integer(plain.stride, {1, 4, Unit::Cells});
  for (const Placement& placement : opening.pieces) {
    Profile& profile = content.profiles[static_cast<size_t>(placement.figure)];
    profile.life = plain.life;
    profile.stride = plain.stride;
    profile.talent = {};
  }
}

void rehearse(Field field, Round& round, Decision decision) {
  if (auto* play = std::get_if<Play>(&decision);
      play != nullptr && static_cast<size_t>(play->piece) < maxSorcerers) {
    const Discards spare = spareCards(round, play->piece, play->card, play->discards.size());
    if (spare.size() == play->discards.size()) play->discards = spare;
  }
  Events events;
  if (const auto refusal = decide(round, decision, events)) failAsRefused(field, *refusal);
}

void describeScript(Field steps, Lesson& out) {
  Round round = startRound(*out.content, out.opening);
  steps.entries({1, 100}, [&](const std::string& step, Field list) {
    std::vector<Decision> decisions;
    list.list(decisions, {1, 10}, [&](Field item, Decision& decision) {
      describeDecision(item, decision, *out.content, out.opening.size);
      if (steps.isSound()) rehearse(item, round, decision);
      out.script.push_back({step, decision});
    });
  });
  if (steps.isSound() && (!round.outcome || round.outcome->winner != Side::Rubis)) steps.fail("not-won");
}

}  // namespace

Loaded<Lesson> readLesson(const DataFile& file, const Content& game) {
  const auto content = std::make_shared<Content>(game);
  Lesson lesson = {.content = content};
  Report report = readJson(file, [&](Field root) {
    if (root.formatVersion(lessonFormat) > lessonFormat) return root.skipRest();
    adoptCards(root, *content);
    describeOpening(root["opening"], lesson.opening, *content);
    makePlain(root, lesson.opening, *content);
    if (!root.isSound()) return root.skipRest();
    describeScript(root["steps"], lesson);
  });
  return loadedIfOk(std::move(lesson), std::move(report));
}

bool follows(const Decision& decision, const Decision& scripted) {
  const auto* play = std::get_if<Play>(&decision);
  const auto* wanted = std::get_if<Play>(&scripted);
  if (play == nullptr || wanted == nullptr) return decision == scripted;
  return play->piece == wanted->piece && play->card == wanted->card && play->targets == wanted->targets &&
         play->threshold() == wanted->threshold();
}

}  // namespace recre::duel
