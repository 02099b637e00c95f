// Events, with the names that the log and the floating numbers need.
#include <variant>

#include "games/duel/formats/coordinates.hpp"
#include "games/duel/web/module/answers.hpp"

namespace recre::duel {
namespace {

constexpr std::array<std::string_view, 4> occasionNames = {"played", "reaction", "trap", "omen"};

struct EntryWriter {
  const Round& known;

  [[nodiscard]] Json actor(PieceId id) const {
    const Piece& piece = known.piece(id);
    return {
        {"piece", id}, {"figure", idAmong(figureIds, piece.figure)}, {"side", idAmong(sideIds, piece.side)}};
  }
  [[nodiscard]] Json card(CardId id) const { return known.content->card(id).id; }
  [[nodiscard]] Json place(Cell cell) const { return nameOf(cell, known.size); }

  Json operator()(const TurnBegan& event) const {
    return {{"kind", "turn"}, {"side", idAmong(sideIds, event.side)}, {"turn", event.turn}};
  }
  Json operator()(const HandChanged& event) const {
    if (event.change != HandChange::Discarded) return nullptr;
    return {{"kind", "discarded"}, {"actor", actor(event.piece)}, {"card", card(event.card)}};
  }
  Json operator()(const PointsChanged& event) const {
    return {{"kind", "points"}, {"side", idAmong(sideIds, event.side)}, {"change", event.change}};
  }
  Json operator()(const Moved& event) const {
    return {{"kind", "moved"},
            {"actor", actor(event.piece)},
            {"gait", idAmong(gaitIds, event.gait)},
            {"to", place(event.to)}};
  }
  Json operator()(const Cast& event) const {
    return {{"kind", "cast"},
            {"side", idAmong(sideIds, event.side)},
            {"actor", event.caster ? actor(*event.caster) : Json()},
            {"card", event.card ? card(*event.card) : Json()},
            {"occasion", idAmong(occasionNames, event.occasion)},
            {"at", event.targets.empty() ? Json() : place(event.targets.front())}};
  }
  Json operator()(const Struck& event) const {
    return {{"kind", "struck"}, {"actor", actor(event.piece)}, {"at", place(event.target)}};
  }
  Json operator()(const TalentStirred& event) const {
    return {{"kind", "talent"}, {"actor", actor(event.piece)}};
  }
  Json operator()(const DisarmTried& event) const {
    return {{"kind", "disarm"}, {"actor", actor(event.piece)}, {"at", place(event.at)}};
  }
  Json operator()(const Hurt& event) const {
    return {{"kind", "hurt"},
            {"actor", actor(event.piece)},
            {"lifeLost", event.lifeLost},
            {"blocked", event.blocked},
            {"harm", idAmong(harmIds, event.harm)}};
  }
  Json operator()(const Healed& event) const {
    return {{"kind", "healed"}, {"actor", actor(event.piece)}, {"lifeGained", event.lifeGained}};
  }
  // Its wearing off, turn after turn, is no news.
  Json operator()(const StatusChanged& event) const {
    if (event.after <= event.before) return nullptr;
    return {{"kind", "status"},
            {"actor", actor(event.piece)},
            {"status", idAmong(statusIds, event.status)},
            {"count", event.after}};
  }
  Json operator()(const Transformed& event) const {
    return {{"kind", "transformed"}, {"actor", actor(event.piece)}, {"form", idAmong(figureIds, event.form)}};
  }
  Json operator()(const Summoned& event) const {
    return {{"kind", "summoned"}, {"actor", actor(event.piece.id)}, {"at", place(event.piece.at)}};
  }
  Json operator()(const Fell& event) const { return {{"kind", "fell"}, {"actor", actor(event.piece)}}; }
  Json operator()(const DieRolled& event) const {
    return {{"kind", "die"},
            {"side", idAmong(sideIds, event.side)},
            {"card", card(event.trap)},
            {"value", event.value},
            {"threshold", event.threshold},
            {"isEnough", event.value >= event.threshold}};
  }
  Json operator()(const RoundEnded& event) const {
    return {{"kind", "ended"},
            {"winner", idAmong(sideIds, event.winner)},
            {"victory", idAmong(victoryIds, event.victory)}};
  }
  // The board itself shows its tiles, traps and omens.
  template <typename Other>
  Json operator()(const Other& /*event*/) const {
    return nullptr;
  }
};

}  // namespace

Json entryAnswer(const Round& known, const Event& event) { return std::visit(EntryWriter{known}, event); }

}  // namespace recre::duel
