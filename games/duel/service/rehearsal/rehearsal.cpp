#include "games/duel/service/rehearsal/rehearsal.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "engine/core/lists.hpp"
#include "games/duel/rules/decisions.hpp"
#include "games/duel/rules/observation.hpp"
#include "games/duel/rules/opening.hpp"

namespace recre::duel {
namespace {

using IsWanted = std::function<bool(const Event&)>;

constexpr int8_t leadRow = 5;
constexpr Cell leadCell{2, leadRow};
enum Role : uint8_t { Lead, Partner, Rival, Bystander };

constexpr std::array<std::string_view, 7> otherRehearsals = {"set-trap", "set-reaction", "set-omen", "secret",
                                                             "die",      "fall",         "ritual"};

// Whoever has it earliest in its deck.
Figure ownerOf(const Content& content, CardId card) {
  for (size_t rank = 0; rank < maxDeck; ++rank) {
    for (const Figure figure : content.grimoire) {
      const std::vector<CardId>& deck = content.profile(figure).deck;
      if (rank < deck.size() && deck[rank] == card) return figure;
    }
  }
  return content.grimoire.front();
}

// Rubis's lead faces a rival `gap` cells to its east. Each has a companion, and all have been hurt a little.
Opening setFor(Figure lead, int gap) {
  const auto rivalColumn = static_cast<int8_t>(leadCell.x + gap);
  const auto place = [](Side side, Figure figure, Cell at) {
    return Placement{side, figure, at, 7, std::vector<CardId>{}, std::nullopt};
  };
  return {
      .points = 6,
      .pieces = {
          place(Side::Rubis, lead, leadCell), place(Side::Rubis, Figure::Astrologer, {3, leadRow - 2}),
          place(Side::Myrtille, Figure::Witch, {rivalColumn, leadRow}),
          place(Side::Myrtille, Figure::Illusionist, {static_cast<int8_t>(rivalColumn + 1), leadRow - 1})}};
}

// Lower is better: far from the lead, so that there is a flight to see, and on its row.
int awkwardnessOf(const Decision& decision) {
  const auto offside = [](Cell cell, Cell best) {
    return std::abs(cell.x - best.x) + std::abs(cell.y - best.y);
  };
  if (const auto* play = std::get_if<Play>(&decision)) {
    int sum = 0;
    for (Cell best{5, leadRow}; const Cell target : play->targets)
      sum += offside(target, std::exchange(best, {6, leadRow - 1}));
    return sum;
  }
  return 0;
}

// Plays the best-framed decision that gives a wanted event.
std::optional<Rehearsal> playUntil(Round& round, const IsWanted& isWanted) {
  std::vector<Decision> decisions;
  legalDecisions(round, decisions);
  std::stable_sort(decisions.begin(), decisions.end(), [](const Decision& left, const Decision& right) {
    return awkwardnessOf(left) < awkwardnessOf(right);
  });
  for (const Decision& decision : decisions) {
    Round next = round;
    Events events;
    if (decide(next, decision, events) || std::none_of(events.begin(), events.end(), isWanted)) continue;
    Rehearsal found{tableauOf(observe(round, Side::Rubis)), seenBy(*round.content, events, Side::Rubis)};
    round = next;
    return found;
  }
  return std::nullopt;
}

// Over several seeds, since a die may decide.
std::optional<Rehearsal> playUntil(const Content& content, Opening opening, const IsWanted& isWanted) {
  for (opening.seed = 0; opening.seed < 12; ++opening.seed) {
    Round round = startRound(content, opening);
    if (auto found = playUntil(round, isWanted)) return found;
  }
  return std::nullopt;
}

IsWanted castOf(CardId card, Occasion occasion) {
  return [=](const Event& event) {
    const auto* cast = std::get_if<Cast>(&event);
    return cast != nullptr && cast->card == card && cast->occasion == occasion;
  };
}

template <typename Kind>
bool isEventOf(const Event& event) {
  return std::holds_alternative<Kind>(event);
}

// What comes before the wanted event is already on the board.
std::optional<Rehearsal> startingAt(std::optional<Rehearsal> rehearsal, const IsWanted& isWanted) {
  if (!rehearsal) return std::nullopt;
  Events& events = rehearsal->events;
  const auto first = std::find_if(events.begin(), events.end(), isWanted);
  std::for_each(events.begin(), first, [&](const Event& event) { advance(rehearsal->before, event); });
  events.erase(events.begin(), first);
  return rehearsal;
}

std::optional<CardId> firstCard(const Content& content, const std::function<bool(const Card&)>& suits) {
  const auto found = std::find_if(content.cards.begin(), content.cards.end(), suits);
  if (found == content.cards.end()) return std::nullopt;
  return static_cast<CardId>(found - content.cards.begin());
}

// One that reaches a single foe from afar.
CardId plainAttack(const Content& content) {
  return firstCard(content,
                   [](const Card& card) {
                     return card.family == Family::Attack && card.aims[0].range >= 3 &&
                            card.spell.effects.size() == 1 && card.spell.area.shape == Shape::Single;
                   })
      .value_or(CardId{});
}

Opening setToPlay(const Content& content, CardId card) {
  const Aim& aim = content.card(card).aims.front();
  Opening opening =
      setFor(ownerOf(content, card), aim.mark == Mark::Vacant ? 4 : std::clamp(aim.range, 1, 3));
  if (aim.mark == Mark::Self || aim.mark == Mark::Ally) {
    opening = setFor(ownerOf(content, card), 4);
    opening.pieces[Partner].at = {4, leadRow};
    opening.pieces[Rival].at.y = leadRow - 2;
  }
  opening.pieces[Lead].hand = {card};
  if (content.card(card).spell.effects.front().verb == Verb::Dispel)
    opening.tiles = {{.at = opening.pieces[Rival].at, .isRaised = true}};
  return opening;
}

Opening setToSpring(const Content& content, CardId card) {
  Opening opening = setFor(ownerOf(content, card), 3);
  opening.first = Side::Myrtille;
  opening.traps = {{{4, leadRow}, Side::Rubis, card, highestThreshold, content.card(card).isHidden}};

  return opening;
}

Opening setToProvoke(const Content& content, CardId card) {
  const Trigger trigger = content.card(card).watch.trigger;
  Opening opening = setFor(ownerOf(content, card), 3);
  opening.first = Side::Myrtille;
  opening.pieces[Lead].reaction = card;
  opening.pieces[Rival].hand = {plainAttack(content)};
  if (trigger == Trigger::Dying || trigger == Trigger::Fallen) opening.pieces[Lead].life = 1;
  if (trigger == Trigger::AllyDying) {
    opening.pieces[Partner].life = 1;
    opening.pieces[Partner].at = {4, leadRow + 1};
  }
  return opening;
}

std::optional<Rehearsal> rehearseCard(const Content& content, CardId id) {
  const Card& card = content.card(id);
  if (card.family == Family::Trap || card.family == Family::Reaction) {
    const bool isTrap = card.family == Family::Trap;
    const IsWanted fires = castOf(id, isTrap ? Occasion::Trap : Occasion::Reaction);
    return startingAt(
        playUntil(content, isTrap ? setToSpring(content, id) : setToProvoke(content, id), fires), fires);
  }
  Round round = startRound(content, setToPlay(content, id));
  std::optional<Rehearsal> played = playUntil(round, castOf(id, Occasion::Played));
  if (!played || !card.isOmen) return played;
  applyLegal(round, EndTurn{});
  return startingAt(playUntil(round, castOf(id, Occasion::Omen)), castOf(id, Occasion::Omen));
}

std::optional<Rehearsal> rehearseBlow(const Content& content, Figure figure) {
  Opening opening = setFor(content.grimoire.front(), content.profile(figure).blow.value_or(Blow{}).range);
  const auto metamorphosis = firstCard(content, [figure](const Card& card) {
    return card.spell.effects.front().verb == Verb::Transform && card.spell.effects.front().figure == figure;
  });
  if (metamorphosis) {
    opening.pieces[Lead].hand = {*metamorphosis};
  } else {
    opening.pieces[Lead].at = {0, 0};
    opening.pieces.push_back({.figure = figure, .at = leadCell});
  }
  Round round = startRound(content, opening);
  if (metamorphosis && !playUntil(round, isEventOf<Transformed>)) return std::nullopt;
  return playUntil(round, isEventOf<Struck>);
}

std::optional<Rehearsal> rehearseRitual(const Content& content) {
  Opening opening = setFor(content.grimoire.front(), 4);
  opening.pieces.erase(opening.pieces.begin(), opening.pieces.begin() + Rival);
  const Tableau board =
      tableauOf(observe(startRound(content, setFor(content.grimoire.front(), 4)), Side::Rubis));
  for (size_t index = 0; index < board.tiles.size(); ++index) {
    const Site site = board.tiles[index].site;
    if (site != Site::Rune && site != Site::MyrtilleSanctum) continue;
    // The last is one step short of the sanctum.
    const Cell at{static_cast<int8_t>(index % board.width),
                  static_cast<int8_t>(index / board.width + (site == Site::Rune ? 0 : 1))};
    opening.pieces.push_back(
        {.figure = content.grimoire[opening.pieces.size() % content.grimoire.size()], .at = at});
  }
  return playUntil(content, opening, isEventOf<RoundEnded>);
}

std::optional<Rehearsal> rehearseOther(const Content& content, std::string_view id) {
  if (id == "ritual") return rehearseRitual(content);
  if (id == "fall") {
    Opening opening = setToPlay(content, plainAttack(content));
    opening.pieces[Rival].life = 1;
    return startingAt(playUntil(content, opening, isEventOf<Fell>), isEventOf<Fell>);
  }
  const auto card = firstCard(content, [id](const Card& each) {
    if (id == "set-omen") return each.isOmen;
    return each.family == (id == "set-trap" || id == "die" ? Family::Trap : Family::Reaction);
  });
  if (!card) return std::nullopt;
  if (id == "die") {
    const auto isAvoided = [](const Event& event) {
      return isEventOf<TrapRemoved>(event) && !std::get<TrapRemoved>(event).hasSprung;
    };
    return startingAt(playUntil(content, setToSpring(content, *card), isAvoided), isEventOf<DieRolled>);
  }
  Opening opening = setToPlay(content, *card);
  if (id == "secret") {
    opening.first = Side::Myrtille;
    opening.pieces[Rival].hand = {*card};
  }
  return playUntil(content, opening, castOf(*card, Occasion::Played));
}

}  // namespace

std::vector<std::string> rehearsalIds(const Content& content) {
  std::vector<std::string> ids = content.cardIds();
  for (size_t figure = 0; figure < figureIds.size(); ++figure) {
    if (content.profiles[figure].blow) ids.push_back("blow-" + std::string(figureIds[figure]));
  }
  ids.insert(ids.end(), otherRehearsals.begin(), otherRehearsals.end());
  return ids;
}

std::optional<Rehearsal> rehearse(const Content& content, std::string_view id) {
  if (const auto card = content.findCard(id)) return rehearseCard(content, *card);
  for (size_t figure = 0; figure < figureIds.size(); ++figure) {
    if (id == "blow-" + std::string(figureIds[figure]))
      return rehearseBlow(content, static_cast<Figure>(figure));
  }
  const bool isKnown = isAmong(id, otherRehearsals);
  return isKnown ? rehearseOther(content, id) : std::nullopt;
}

}  // namespace recre::duel
