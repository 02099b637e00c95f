#include "games/duel/rules/watches.hpp"

#include "games/duel/rules/board.hpp"
#include "games/duel/rules/hands.hpp"
#include "games/duel/rules/stats.hpp"

namespace recre::duel {
namespace {

bool awaits(const Round& round, const Piece& watcher, const Watch& watch, const Stimulus& stimulus) {
  if (watch.trigger != stimulus.trigger) return false;
  if (watch.trigger == Trigger::Plays && watch.family != stimulus.family) return false;
  const bool isTooFar =
      watch.range > 0 && stimulus.other != nullptr && distance(watcher.at, stimulus.other->at) > watch.range;
  return !isTooFar && meets(round, watcher, watch.condition);
}

Casting castingFor(const Piece& watcher, const Stimulus& stimulus) {
  Casting casting = {.side = watcher.side, .caster = watcher.id, .from = watcher.at, .targets = {watcher.at}};
  if (stimulus.trigger == Trigger::Plays) {
    casting.targets = {stimulus.target};
  } else if (stimulus.trigger == Trigger::AllyDying) {
    casting.targets = {stimulus.other->at};
  } else if (stimulus.other != nullptr) {
    casting.attacker = stimulus.other->id;
  }
  return casting;
}

Answer react(Action action, const Piece& watcher, const Stimulus& stimulus) {
  Round& round = action.round;
  const auto card = std::exchange(round.hand(watcher.id).reaction, std::nullopt);
  if (!card) return Answer::None;
  revealSecret(round, watcher.id, *card);
  const Casting casting = castingFor(watcher, stimulus);
  announce(action, casting, *card, Occasion::Reaction);
  return resolve(action, round.content->card(*card).spell, casting);
}

void stir(Action action, const Piece& watcher, const Reflex& reflex, const Stimulus& stimulus) {
  action.tell(TalentStirred{watcher.id});
  const size_t told = action.events != nullptr ? action.events->size() : 0;
  resolve(action, reflex.spell, castingFor(watcher, stimulus));
  // A talent that changed nothing is not worth a line of the log.
  if (action.events != nullptr && action.events->size() == told) action.events->pop_back();
}

}  // namespace

bool wouldReact(const Round& round, const Piece& watcher, const Stimulus& stimulus) {
  if (!isSorcerer(watcher.figure)) return false;
  const auto& card = round.hand(watcher.id).reaction;
  return card && awaits(round, watcher, round.content->card(*card).watch, stimulus);
}

Answer notice(Action action, Piece& watcher, const Stimulus& stimulus) {
  const Answer answer =
      wouldReact(action.round, watcher, stimulus) ? react(action, watcher, stimulus) : Answer::None;
  const auto& reflex = talentOf(action.round, watcher).reflex;
  const bool isAble = watcher.stands() || stimulus.trigger == Trigger::Fallen;
  if (reflex && isAble && awaits(action.round, watcher, reflex->watch, stimulus)) {
    stir(action, watcher, *reflex, stimulus);
  }
  return answer;
}

}  // namespace recre::duel
