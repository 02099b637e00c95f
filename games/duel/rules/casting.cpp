#include "games/duel/rules/casting.hpp"

#include "games/duel/rules/effects.hpp"
#include "games/duel/rules/watches.hpp"

namespace recre::duel {
namespace {

// Each foe in the way of an attack may dodge it, or put the attacker in its place.
void gatherSubjects(Action action, Working& working) {
  Round& round = action.round;
  const Casting& casting = working.casting;
  Subjects reached;
  for (const Cell cell : working.cells) {
    const Piece* piece = round.pieceAt(cell);
    if (piece == nullptr) continue;
    reached.add({piece->id, piece->side != casting.side, cell == casting.targets[0], piece->life});
  }
  for (Subject subject : reached) {
    Piece& piece = round.piece(subject.id);
    const bool mayAnswer = casting.isDirect && casting.isAttack && subject.isFoe && piece.stands();
    const Answer answer =
        mayAnswer ? notice(action, piece, {Trigger::Attacked, &round.piece(casting.caster)}) : Answer::None;
    if (answer == Answer::Reflect) subject.id = casting.caster;
    if (answer != Answer::Cancel) working.subjects.add(subject);
  }
}

void provoke(Action action, const Working& working) {
  const Piece& caster = action.round.piece(working.casting.caster);
  for (const Subject& subject : working.subjects) {
    Piece& piece = action.round.piece(subject.id);
    if (piece.side != caster.side && piece.stands() && piece.life < subject.lifeBefore) {
      notice(action, piece, {Trigger::Hurt, &caster});
    }
  }
}

// Where a reaction strikes beyond its own area, so that the view can aim at it.
void addDistantMarks(const Round& round, const Spell& spell, const Casting& casting, Cast& cast) {
  for (const Effect& effect : spell.effects) {
    const bool answers = effect.verb == Verb::Cancel || effect.verb == Verb::Reflect;
    const Piece* mark = distantMarkOf(round, casting, answers ? Whom::Attacker : effect.whom);
    if (mark == nullptr) continue;
    cast.targets = {mark->at};
    cast.area = {mark->at};
  }
}

}  // namespace

void announce(Action action, const Casting& casting, CardId card, Occasion occasion) {
  if (action.events == nullptr) return;
  const Round& round = action.round;
  const Card& played = round.content->card(card);
  const bool isOnlySet =
      occasion == Occasion::Played && (played.family == Family::Trap || played.family == Family::Reaction);
  const Cells area =
      cellsOf(round, isOnlySet ? Area{} : played.spell.area, casting.side, casting.from, casting.targets[0]);
  Cast cast = {.side = casting.side,
               .caster = round.piece(casting.caster).stands() ? std::optional(casting.caster) : std::nullopt,
               .card = card,
               .occasion = occasion,
               .from = casting.from,
               .targets = {casting.targets.begin(), casting.targets.end()},
               .area = {area.begin(), area.end()}};
  if (occasion == Occasion::Reaction) addDistantMarks(round, played.spell, casting, cast);
  action.tell(std::move(cast));
}

Answer resolve(Action action, const Spell& spell, const Casting& casting) {
  Working working = {
      .casting = casting,
      .area = spell.area,
      .cells = cellsOf(action.round, spell.area, casting.side, casting.from, casting.targets[0])};
  gatherSubjects(action, working);
  for (const Effect& effect : spell.effects) {
    if (!working.isCutShort) applyEffect(action, working, effect);
  }
  if (casting.isDirect) provoke(action, working);
  return working.answer;
}

}  // namespace recre::duel
