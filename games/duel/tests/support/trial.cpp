#include "games/duel/tests/support/trial.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "games/duel/formats/coordinates.hpp"
#include "games/duel/tests/support/shipped.hpp"

namespace recre::duel {
namespace {

constexpr const char* trialNumbers = R"({
  "turns": 10, "pointsPerTurn": 3, "firstTurnPoints": 2, "reserve": 2, "maxPoints": 6,
  "startingCards": 3, "handLimit": 6,
  "walkCost": 1, "climbCost": 1, "blowCost": 1, "safeDisarmCost": 2, "dieDisarmCost": 1,
  "raisedDefence": 1, "raisedRange": 2, "raisedStride": 2,
  "fireDamage": 1, "brambleDamage": 1, "sporeTurns": 2, "chasmDamage": 3, "collisionDamage": 1,
  "maxShield": 6, "armourDefence": 1, "empoweredDamage": 2, "weakenedDamage": 2, "hastedStride": 2,
  "regeneration": 2, "burnDamage": 1, "poisonDamage": 1, "chainReach": 2, "familiarsAtOnce": 3})";

constexpr const char* trialFamiliarsAndForms = R"(
  "familiars": {
    "wolf": {"name": "Wolf", "life": 3, "stride": 2,
             "blow": {"range": 1, "effects": [{"do": "damage", "amount": 2}]}},
    "skeleton": {"name": "Skeleton", "life": 3, "stride": 2}, "hydra": {"name": "Hydra", "life": 3, "stride": 2},
    "decoy": {"name": "Decoy", "life": 3, "stride": 2}, "sporeling": {"name": "Sporeling", "life": 3, "stride": 2}},
  "forms": {
    "toad": {"name": "Toad", "stride": 1, "curse": true}, "sheep": {"name": "Sheep", "stride": 2, "curse": true},
    "dragon": {"name": "Dragon", "stride": 3, "talent": {"name": "Wings", "flies": true},
               "blow": {"range": 2, "effects": [{"do": "damage", "amount": 3}]}}})";

constexpr size_t trialTeam = 3;

std::string trialCards(const TrialSetup& setup) {
  const std::string fourDamage = R"({"do": "damage", "amount": 4})";
  const std::vector<std::array<std::string, 2>> cards = {
      {"zap", aimed("attack", "foe", R"({"do": "damage", "amount": 3})")},
      {"shove", aimed("hindrance", "foe", R"({"do": "push", "amount": 2})")},
      {"ward", aimed("defence", "ally", R"({"do": "give", "status": "shielded", "amount": 3})")},
      {"snare", aimed("trap", "vacant", fourDamage)},
      {"pit", aimed("trap", "vacant", fourDamage, R"("hidden": true)")},
      {"blink", aimed("movement", "vacant", R"({"do": "teleport", "to": "caster"})")},
      {"raise", aimed("power", "cell", R"({"do": "raise"})")},
      {"dispel", aimed("power", "cell", R"({"do": "dispel"})")},
      {"wolf", aimed("power", "vacant", R"({"do": "summon", "figure": "wolf"})")},
      {"spell", setup.spell}};
  std::string text = R"({"cards": {)";
  for (const auto& [id, members] : cards) {
    text.append("\"").append(id).append(R"(": {"name": "A card", "cost": 1, )").append(members).append("},");
  }
  return text + "}}";
}

std::string trialFigures(const TrialSetup& setup) {
  std::string text = R"({"sorcerers": {)";
  for (size_t index = 0; index < 2 * trialTeam; ++index) {
    text.append("\"")
        .append(figureIds[index])
        .append(R"(": {"name": "N", "title": "T", "life": 10, "stride": 2,
      "deck": ["zap", "shove", "ward", "snare", "pit", "blink", "raise", "dispel", "wolf", "spell"],
      "talent": {"name": "A talent", )");
    if (index % trialTeam == 0) text += index == 0 ? setup.talent : setup.foeTalent;
    text += "}},";
  }
  return text + "}," + trialFamiliarsAndForms + "}";
}

size_t kindOf(const Decision& decision) {
  const auto* play = std::get_if<Play>(&decision);
  return play != nullptr ? std::variant_size_v<Decision> + static_cast<size_t>(play->card) : decision.index();
}

}  // namespace

DataFolder trialFolder(const TrialSetup& setup) {
  return [setup](const std::string& name) {
    if (name == "numbers.json") return DataFile{name, trialNumbers};
    return DataFile{name, name == "cards.json" ? trialCards(setup) : trialFigures(setup)};
  };
}

std::shared_ptr<const Content> trialContent(const TrialSetup& setup) {
  return std::make_shared<const Content>(valueOf(readContent(trialFolder(setup))));
}

std::string aimed(const std::string& family, const std::string& mark, const std::string& effects,
                  const std::string& more) {
  return R"("family": ")" + family + R"(", "aims": [{"mark": ")" + mark + R"(", "range": 4}], "effects": [)" +
         effects + "], " + more;
}

std::string reaction(const std::string& watch, const std::string& effects) {
  return R"("family": "reaction", "when": {)" + watch + R"(}, "effects": [)" + effects + "]";
}

Cell at(const std::string& name) {
  const auto cell = cellNamed(name, 8);
  if (!cell) throw std::runtime_error("no such cell: " + name);
  return *cell;
}

Trial::Trial(const TrialSetup& setup) : content_(trialContent(setup)) {
  Opening opening = {.points = setup.points};
  for (const Side side : {Side::Rubis, Side::Myrtille}) {
    size_t figure = side == Side::Rubis ? 0 : trialTeam;
    for (const std::string& cell : side == Side::Rubis ? setup.rubis : setup.myrtille) {
      opening.pieces.push_back({side, static_cast<Figure>(figure++), at(cell)});
    }
  }
  round = startRound(*content_, opening);
}

CardId Trial::card(const std::string& id) const {
  const auto found = content_->findCard(id);
  if (!found) throw std::runtime_error("no such card: " + id);
  return *found;
}

PieceId Trial::idOn(const std::string& cell) const {
  if (isEmpty(cell)) throw std::runtime_error("nobody stands on " + cell);
  return round.pieceAt(at(cell))->id;
}

void Trial::afflict(const std::string& cell, Status status, int amount) {
  on(cell).statuses[static_cast<size_t>(status)] = static_cast<int8_t>(amount);
}

void Trial::trap(const std::string& cell, const std::string& id) {
  const auto isFoe = [](const Piece& piece) { return piece.side == Side::Myrtille; };
  const PieceId caster = std::find_if(round.pieces.begin(), round.pieces.end(), isFoe)->id;
  const bool isHidden = content_->card(card(id)).isHidden;
  round.traps.add({at(cell), Side::Myrtille, caster, card(id), highestThreshold, 0, isHidden});
  if (isHidden) ++round.tally(caster).secrets;
}

void Trial::arm(const std::string& cell, const std::string& id) {
  round.hand(idOn(cell)).reaction = card(id);
  ++round.tally(idOn(cell)).secrets;
}

void Trial::loadDie(int value) {
  uint32_t seed = 0;
  while (1 + Random(seed).below(dieFaces) != value) ++seed;
  round.dice = Random(seed);
}

Play Trial::playOf(const std::string& caster, const std::string& id, const CellNames& targets) {
  if (!hand(caster).contains(card(id))) {
    if (hand(caster).size() >= 6) hand(caster).removeAt(0);
    hand(caster).add(card(id));
  }
  Play play = {idOn(caster), card(id)};
  for (const std::string& target : targets) play.targets.add(at(target));
  return play;
}

std::optional<Refusal> Trial::attempt(const Decision& decision) {
  events.clear();
  return decide(round, decision, events);
}

std::optional<Refusal> Trial::tryCast(const std::string& caster, const std::string& id,
                                      const CellNames& targets) {
  return attempt(playOf(caster, id, targets));
}

std::optional<Refusal> Trial::tryWalk(const std::string& from, const std::string& to) {
  return attempt(Walk{idOn(from), at(to)});
}

void Trial::play(const Decision& decision) {
  if (const auto refusal = attempt(decision)) {
    throw std::runtime_error("refused: " + std::string(refusalIds[static_cast<size_t>(*refusal)]));
  }
}

void Trial::cast(const std::string& caster, const std::string& id, const CellNames& targets) {
  play(playOf(caster, id, targets));
}

void Trial::walk(const std::string& from, const std::string& to) { play(Walk{idOn(from), at(to)}); }

void Trial::endTurns(int count) {
  for (int turn = 0; turn < count; ++turn) play(EndTurn{});
}

Decision randomDecision(const Round& round, Random& random) {
  std::vector<Decision> legal;
  legalDecisions(round, legal);
  std::vector<size_t> kinds;
  for (const Decision& decision : legal) {
    if (kinds.empty() || kinds.back() != kindOf(decision)) kinds.push_back(kindOf(decision));
  }
  const size_t kind = kinds[static_cast<size_t>(random.below(static_cast<int>(kinds.size())))];
  std::erase_if(legal, [kind](const Decision& decision) { return kindOf(decision) != kind; });
  return legal[static_cast<size_t>(random.below(static_cast<int>(legal.size())))];
}

}  // namespace recre::duel
