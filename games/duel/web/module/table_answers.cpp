// The match as its viewer may know it, and the reading of a cell.
#include <algorithm>

#include "engine/core/lists.hpp"
#include "games/duel/formats/coordinates.hpp"
#include "games/duel/rules/board.hpp"
#include "games/duel/rules/stats.hpp"
#include "games/duel/web/module/answers.hpp"

namespace recre::duel {
namespace {

template <typename Answer>
Json bySide(const Answer& answerFor) {
  return {{"rubis", answerFor(Side::Rubis)}, {"myrtille", answerFor(Side::Myrtille)}};
}

// As it is on screen. One that is not there has fallen.
Json pieceAnswer(const Round& known, const Round& told, const Piece& piece, const Standee* shown) {
  Json statuses = Json::array();
  for (size_t index = 0; shown && index < statusIds.size(); ++index) {
    if (shown->statuses[index] > 0)
      statuses.push_back({{"id", statusIds[index]}, {"count", shown->statuses[index]}});
  }
  const bool hasHand = isSorcerer(piece.figure);
  const auto reaction = hasHand ? told.hand(piece.id).reaction : std::nullopt;
  return {{"id", piece.id},
          {"side", idAmong(sideIds, piece.side)},
          {"figure", idAmong(figureIds, piece.figure)},
          {"form", shown ? idAmong(figureIds, shown->form) : Json()},
          {"isSorcerer", hasHand},
          {"at", cellAnswer(shown ? shown->at : piece.at)},
          {"life", shown ? shown->life : 0},
          {"maxLife", piece.maxLife},
          {"stride", strideOf(known, piece)},
          {"defence", defenceOf(known, piece)},
          {"secrets", hasHand ? told.tally(piece.id).secrets : 0},
          {"reaction", reaction ? Json(known.content->card(*reaction).id) : Json()},
          {"statuses", std::move(statuses)}};
}

Json roundAnswer(const Round& known, const Round& told, const Tableau& shown) {
  Json pieces = Json::array();
  for (const Piece& piece : known.pieces) {
    const Standee* standee = shown.find(piece.id);
    if (standee || isSorcerer(piece.figure)) pieces.push_back(pieceAnswer(known, told, piece, standee));
  }
  const auto campOf = [&known, &told](Side side) -> Json {
    const Ritual ritual = ritualOf(told, side);
    return {{"points", known.pointsOf(side)},
            {"reserve", reserveOf(known, side)},
            {"sites", ritual.sites.size()},
            {"sitesHeld", ritual.held.size()}};
  };
  return {{"turn", std::min(known.turn, known.numbers().turns)},
          {"active", idAmong(sideIds, known.toPlay)},
          {"pieces", std::move(pieces)},
          {"camps", bySide(campOf)}};
}

Json handAnswer(const Observation& observation, const Intent& intent) {
  const Cards cards = handOf(observation, intent.piece);
  Json hand = Json::array();
  for (size_t slot = 0; slot < cards.size(); ++slot) {
    const auto& discards = intent.discards;
    hand.push_back({{"card", observation.known.content->card(cards[slot]).id},
                    {"refusal", orNull(checkTool(observation, {intent.piece, Tool::Card, slot}))},
                    {"isDiscarded", isAmong(slot, discards)}});
  }
  return hand;
}

// Walking is always listed, and the others when they could be of use.
Json deedsAnswer(const Observation& observation, PieceId id) {
  const Round& known = observation.known;
  const Piece& piece = known.piece(id);
  Json deeds = Json::array();
  const auto list = [&](Tool tool, int cost) {
    deeds.push_back({{"kind", idAmong(toolIds, tool)},
                     {"cost", cost},
                     {"refusal", orNull(checkTool(observation, {id, tool}))}});
  };
  list(Tool::Walk, known.numbers().walkCost);
  if (profileOf(known, piece).blow) list(Tool::Strike, known.numbers().blowCost);
  const bool isByTrap = std::any_of(known.traps.begin(), known.traps.end(), [&piece](const Trap& trap) {
    return trap.owner != piece.side && distance(trap.at, piece.at) <= 1;
  });
  if (isByTrap) {
    list(Tool::Disarm, known.numbers().safeDisarmCost);
    list(Tool::Gamble, known.numbers().dieDisarmCost);
  }
  return deeds;
}

Json stepAnswer(const Observation& observation, const Intent& intent) {
  const Awaiting awaited = awaitedBy(observation, intent);
  if (awaited == Awaiting::Target)
    return {
        {"kind", "target"}, {"index", intent.targets.size()}, {"count", targetCount(observation, intent)}};
  if (awaited == Awaiting::Discard) return {{"kind", "discard"}, {"left", discardsLeft(intent)}};
  if (awaited != Awaiting::Threshold) return {{"kind", "none"}};
  Json options = Json::array();
  for (int threshold = lowestThreshold; threshold <= highestThreshold; ++threshold) {
    options.push_back({{"threshold", threshold},
                       {"discards", threshold - lowestThreshold},
                       {"refusal", orNull(checkThreshold(observation, intent.piece, threshold))}});
  }
  return {{"kind", "threshold"}, {"options", std::move(options)}};
}

Json commandAnswer(const Observation& observation, const Intent& intent) {
  Json tool;
  if (intent.tool != Tool::None) tool["kind"] = idAmong(toolIds, intent.tool);
  if (intent.tool == Tool::Card) tool["slot"] = intent.slot;
  Json offered = Json::array();
  for (const Cell cell : offeredCells(observation, intent)) offered.push_back(cellAnswer(cell));
  return {{"piece", intent.piece},
          {"hand", handAnswer(observation, intent)},
          {"deeds", deedsAnswer(observation, intent.piece)},
          {"tool", std::move(tool)},
          {"step", stepAnswer(observation, intent)},
          {"offered", std::move(offered)}};
}

Json draftAnswer(const Match& match) {
  const auto teamOf = [&match](Side side) {
    Json team = Json::array();
    for (const Figure figure : match.teams()[static_cast<size_t>(side)])
      team.push_back(idAmong(figureIds, figure));
    return team;
  };
  return {{"teams", bySide(teamOf)}, {"first", idAmong(sideIds, opponentOf(match.settings().firstToPick))}};
}

// A round's end is not told before it is shown.
Json endsAnswer(const Session& session) {
  std::vector<Outcome> outcomes = session.match().outcomes();
  if (session.scene() == Scene::Watch && session.match().phase() != Phase::Round) outcomes.pop_back();
  Json ends = Json::array();
  for (const Outcome& outcome : outcomes)
    ends.push_back(
        {{"winner", idAmong(sideIds, outcome.winner)}, {"victory", idAmong(victoryIds, outcome.victory)}});
  return ends;
}

Json clickAnswer(const Observation& observation, const Intent& intent, Cell cell) {
  const Outlook outlook = outlookOf(observation, intent, cell);
  if (outlook.objection == nothingInHand || outlook.objection == notYourTurn) return nullptr;
  Json action = idAmong(toolIds, intent.tool);
  if (intent.tool == Tool::Card) action = outlook.isWhole ? "cast" : "aim";
  if (outlook.activates) action = "activate";
  Json lives = Json::array();
  for (const LifeChange& life : outlook.preview.lives)
    lives.push_back({{"piece", life.piece}, {"change", life.change}, {"falls", life.falls}});
  return {{"action", std::move(action)},
          {"cost", orNull(outlook.cost)},
          {"refusal", orNull(outlook.objection)},
          {"trapsMet", outlook.preview.trapsMet.size()},
          {"lives", std::move(lives)},
          {"wins", outlook.preview.wins}};
}

}  // namespace

Json tableAnswer(const Session& session, const Tableau& shown) {
  const Match& match = session.match();
  const Settings& settings = match.settings();
  const auto& observation = session.observation();
  const auto& intent = session.intent();
  const Scene scene = session.scene();
  const bool hasCommand = observation && intent && scene != Scene::RoundOver && scene != Scene::MatchOver;
  return {{"setup",
           {{"teamSize", settings.sorcerers},
            {"boardSize", settings.boardSize},
            {"isDrafted", !settings.isQuickStart},
            {"seed", settings.seed}}},
          {"bot", idAmong(botIds, session.bot())},
          {"phase", idAmong(sceneIds, scene)},
          {"viewer", observation ? idAmong(sideIds, observation->side) : Json()},
          {"decider", idAmong(sideIds, match.toPlay())},
          {"isComputerToDecide", session.isComputerToDecide()},
          {"moves", match.moves().size()},
          {"roundNumber", match.roundNumber()},
          {"ends", endsAnswer(session)},
          {"winner", scene == Scene::MatchOver ? idAmong(sideIds, match.winner()) : Json()},
          {"draft", scene == Scene::Draft ? draftAnswer(match) : Json()},
          {"round", observation ? roundAnswer(observation->known, session.told(), shown) : Json()},
          {"command", hasCommand ? commandAnswer(*observation, *intent) : Json()},
          {"canTakeBack", session.canTakeBack()},
          {"logLength", session.log().size()}};
}

Json readingAnswer(const Session& session, const Tableau& shown, Cell cell) {
  const auto& observation = session.observation();
  if (!observation) return nullptr;
  const Round& known = observation->known;
  const Tile& tile = shown.tileAt(cell);
  const Json terrain = {{"id", idAmong(terrainIds, tile.terrain)}, {"turnsLeft", tile.turnsLeft}};
  const auto& intent = session.intent();
  const bool isClickable = intent && session.scene() != Scene::Watch;
  Json reading = {{"cell", cellAnswer(cell)},
                  {"coordinate", nameOf(cell, known.size)},
                  {"piece", nullptr},
                  {"terrain", tile.terrain == Terrain::None ? Json() : terrain},
                  {"isRaised", tile.isRaised},
                  {"site", tile.site == Site::None ? Json() : idAmong(siteIds, tile.site)},
                  {"traps", Json::array()},
                  {"omens", Json::array()},
                  {"click", isClickable ? clickAnswer(*observation, *intent, cell) : Json()}};
  for (const Standee& piece : shown.pieces) {
    if (piece.at == cell)
      reading["piece"] = pieceAnswer(known, session.told(), known.piece(piece.id), &piece);
  }
  for (const TrapSight& trap : shown.traps) {
    if (trap.at != cell) continue;
    reading["traps"].push_back({{"card", known.content->card(trap.card).id},
                                {"owner", idAmong(sideIds, trap.owner)},
                                {"threshold", trap.threshold > 0 ? Json(trap.threshold) : Json()},
                                {"isHidden", trap.isHidden}});
  }
  for (const Omen& omen : shown.omens) {
    if (omen.at == cell)
      reading["omens"].push_back(
          {{"card", known.content->card(omen.card).id}, {"owner", idAmong(sideIds, omen.owner)}});
  }
  return reading;
}

}  // namespace recre::duel
