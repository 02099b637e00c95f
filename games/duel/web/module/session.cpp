#include "games/duel/web/module/session.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "engine/core/lists.hpp"

namespace recre::duel {
namespace {

Tableau tableauForNobody(const Match& match) {
  Tableau tableau = tableauOf(match.observe(Side::Rubis));
  std::erase_if(tableau.traps, [](const TrapSight& trap) { return trap.isHidden; });
  for (TrapSight& trap : tableau.traps) trap.threshold = 0;
  return tableau;
}

std::vector<PieceId> piecesOf(const Observation& observation) {
  std::vector<PieceId> pieces;
  for (const Piece& piece : observation.known.pieces) {
    if (piece.stands() && piece.side == observation.side) pieces.push_back(piece.id);
  }
  return pieces;
}

}  // namespace

Session::Session(Match match, std::optional<Bot> bot, Show& show)
    : match_(std::move(match)), bot_(bot), show_(&show) {
  if (match_.phase() == Phase::Draft) return;
  recallRound();
  const bool needsCurtain = !bot_ && match_.phase() == Phase::Round;
  seat(needsCurtain ? std::nullopt : std::optional(opponentOf(computerSide)));
}

Scene Session::scene() const {
  if (match_.phase() == Phase::Draft) return Scene::Draft;
  if (!observation_) return Scene::Curtain;
  if (unshown_ > 0) return Scene::Watch;
  if (match_.phase() == Phase::BetweenRounds) return Scene::RoundOver;
  if (match_.phase() == Phase::Over) return Scene::MatchOver;
  return isComputerToDecide() ? Scene::Think : Scene::Play;
}

bool Session::isComputerToDecide() const {
  const bool isRunning = match_.phase() == Phase::Draft || match_.phase() == Phase::Round;
  return bot_ && isRunning && match_.toPlay() == computerSide;
}

Side Session::facing() const {
  if (observation_) return observation_->side;
  return match_.phase() == Phase::Draft ? Side::Rubis : match_.toPlay();
}

Events Session::log() const {
  if (!observation_) return {};
  Events seen = seenBy(match_.content(), events_, observation_->side);
  seen.resize(seen.size() - std::min(seen.size(), unshown_));
  return seen;
}

Highlights Session::highlights() const {
  Highlights lit;
  if (!observation_ || !intent_) return lit;
  (isPointedByKeys ? lit.cursor : lit.hovered) = pointed;
  // The rules are ahead of the show: what they offer would give its end away.
  if (scene() == Scene::Watch) return lit;

  lit.selected = observation_->known.piece(intent_->piece).at;
  for (const Cell cell : offeredCells(*observation_, *intent_)) {
    if (intent_->tool == Tool::Walk)
      lit.walk.push_back(cell);
    else
      (reachesSomebody(*observation_, *intent_, cell) ? lit.targets : lit.ground).push_back(cell);
  }
  lit.area.assign(intent_->targets.begin(), intent_->targets.end());
  lit.reach = reach_;
  if (!pointed) return lit;
  const Outlook outlook = outlookOf(*observation_, *intent_, *pointed);
  if (outlook.objection) return lit;
  lit.area.insert(lit.area.end(), outlook.preview.area.begin(), outlook.preview.area.end());
  lit.path = outlook.preview.path;
  if (!lit.path.empty()) lit.path.insert(lit.path.begin(), *lit.selected);
  return lit;
}

bool Session::canTakeBack() const { return scene() == Scene::Play && !match_.checkTakeBack(); }

std::vector<Cue> Session::follow() {
  std::vector<Cue> cues = show_->takeCues();
  for (const Cue& cue : cues) {
    if (cue.moment == Moment::Shown && unshown_ > 0) --unshown_;
  }
  const bool changesHands =
      !bot_ && observation_ && match_.phase() == Phase::Round && match_.toPlay() != observation_->side;
  if (changesHands && unshown_ == 0) seat(std::nullopt);
  return cues;
}

void Session::liftCurtain() {
  if (scene() == Scene::Curtain) seat(match_.toPlay());
}

Objection Session::play(const Move& move) {
  const bool isAnothersTurn = !observation_ || observation_->side != match_.toPlay();
  if (isComputerToDecide() || (std::holds_alternative<Decision>(move) && isAnothersTurn)) return notYourTurn;
  const auto* decision = std::get_if<Decision>(&move);
  const size_t line = match_.moves().size();
  if (decision != nullptr && line < script.size() && !follows(*decision, script[line].decision))
    return notInLesson;
  return carryOut(move);
}

Objection Session::obey(const Move& move) { return isComputerToDecide() ? carryOut(move) : notYourTurn; }

Objection Session::takeBack() {
  if (!observation_ || observation_->side != match_.toPlay()) return notYourTurn;
  if (const auto refusal = match_.takeBack()) return objectionOf(refusal);
  events_.resize(moveStarts_.back());
  moveStarts_.pop_back();
  seat(observation_->side);
  return std::nullopt;
}

Objection Session::activate(PieceId piece) {
  if (!observation_ || !intent_) return notYourTurn;
  if (!isAmong(piece, piecesOf(*observation_))) return objectionOf(Refusal::NotYourPiece);
  intent_ = {.piece = piece};
  lastActive_[static_cast<size_t>(observation_->side)] = piece;
  return std::nullopt;
}

void Session::activateNext() {
  if (!observation_ || !intent_) return;
  const std::vector<PieceId> pieces = piecesOf(*observation_);
  const auto next = std::upper_bound(pieces.begin(), pieces.end(), intent_->piece);
  activate(next == pieces.end() ? pieces.front() : *next);
}

Objection Session::take(Tool tool, size_t slot) {
  reach_.clear();
  if (!observation_ || !intent_) return notYourTurn;
  if (tool == intent_->tool && slot == intent_->slot) {
    putDown();
    return std::nullopt;
  }
  if (tool == Tool::Card && awaitedBy(*observation_, *intent_) == Awaiting::Discard)
    return toggleDiscard(slot);
  const Intent wanted{.piece = intent_->piece, .tool = tool, .slot = slot};
  const Objection objection = checkTool(*observation_, wanted);
  if (tool == Tool::Card && objection == objectionOf(Refusal::NoTarget))
    reach_ = cellsInRange(*observation_,
                          {.piece = wanted.piece, .card = handOf(*observation_, wanted.piece)[slot]});
  if (objection) return objection;
  intent_ = wanted;
  return std::nullopt;
}

Objection Session::choose(Cell cell) {
  if (!observation_ || !intent_) return notYourTurn;
  const Outlook outlook = outlookOf(*observation_, *intent_, cell);
  if (outlook.activates) return activate(*outlook.activates);
  if (outlook.objection) return outlook.objection;
  // A trap has further steps, which would lead a pupil ever deeper into a mistake.
  if (!script.empty() && intent_->tool == Tool::Card) {
    const Play* wanted = scriptedPlay();
    const CardId card = handOf(*observation_, intent_->piece)[intent_->slot];
    if (wanted == nullptr || wanted->piece != intent_->piece || wanted->card != card ||
        !wanted->targets.contains(cell))
      return notInLesson;
  }
  intent_->targets.add(cell);
  return playIfWhole();
}

Objection Session::setThreshold(int threshold) {
  if (!observation_ || !intent_ || awaitedBy(*observation_, *intent_) != Awaiting::Threshold)
    return nothingInHand;
  if (const Objection objection = checkThreshold(*observation_, intent_->piece, threshold)) return objection;
  if (const Play* wanted = scriptedPlay(); wanted != nullptr && wanted->threshold() != threshold)
    return notInLesson;
  intent_->threshold = threshold;
  return playIfWhole();
}

bool Session::stepBack() { return intent_ && duel::stepBack(*intent_); }

void Session::putDown() {
  if (intent_) intent_ = {.piece = intent_->piece};
}

const Play* Session::scriptedPlay() const {
  const size_t line = match_.moves().size();
  return line < script.size() ? std::get_if<Play>(&script[line].decision) : nullptr;
}

Objection Session::carryOut(const Move& move) {
  Events events;
  if (const auto refusal = match_.play(move, events)) return objectionOf(refusal);
  if (match_.phase() == Phase::Draft) return std::nullopt;
  if (!std::holds_alternative<Decision>(move)) {
    events_.clear();
    moveStarts_.clear();
    lastActive_ = {};
    seat(bot_ ? std::optional(opponentOf(computerSide)) : std::nullopt);
  }
  moveStarts_.push_back(events_.size());
  events_.insert(events_.end(), events.begin(), events.end());
  if (!observation_) return std::nullopt;

  const Events seen = seenBy(match_.content(), events, observation_->side);
  if (unshown_ == 0) told_ = observation_->known;
  unshown_ += seen.size();
  show_->play(seen);
  observeAs(observation_->side);
  return std::nullopt;
}

Objection Session::playIfWhole() {
  if (!observation_ || !intent_ || awaitedBy(*observation_, *intent_) != Awaiting::Nothing)
    return std::nullopt;
  const Objection objection = play(decisionOf(*observation_, *intent_));
  if (objection) stepBack();
  return objection;
}

Objection Session::toggleDiscard(size_t slot) {
  if (!observation_ || !intent_ || slot >= handOf(*observation_, intent_->piece).size())
    return objectionOf(Refusal::NotInHand);
  if (std::erase(intent_->discards, slot) == 0) intent_->discards.push_back(slot);
  return playIfWhole();
}

// A match keeps its moves and not its events, so those of a resumed round come from playing it again.
void Session::recallRound() {
  if (match_.moves().empty()) {
    events_ = {TurnBegan{match_.toPlay(), 1}};
    return;
  }
  const std::shared_ptr<const Content> borrowed(std::shared_ptr<void>(), &match_.content());
  Match again(borrowed, match_.settings());
  if (again.phase() == Phase::Round) events_ = {TurnBegan{again.toPlay(), 1}};
  for (const Move& move : match_.moves()) {
    if (!std::holds_alternative<Decision>(move)) {
      events_.clear();
      moveStarts_.clear();
    }
    moveStarts_.push_back(events_.size());
    if (again.play(move, events_)) return;
  }
}

void Session::seat(std::optional<Side> viewer) {
  unshown_ = 0;
  observation_.reset();
  intent_.reset();
  pointed.reset();
  reach_.clear();
  if (viewer) observeAs(*viewer);
  show_->reset(observation_ ? tableauOf(*observation_) : tableauForNobody(match_));
}

void Session::observeAs(Side viewer) {
  observation_ = match_.observe(viewer);
  const std::vector<PieceId> pieces = piecesOf(*observation_);
  const auto& last = lastActive_[static_cast<size_t>(viewer)];
  intent_.reset();
  if (!pieces.empty()) intent_ = {.piece = last && isAmong(*last, pieces) ? *last : pieces.front()};
}

}  // namespace recre::duel
