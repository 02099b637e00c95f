#include "games/duel/rules/match.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "engine/core/hash.hpp"
#include "engine/core/lists.hpp"

namespace recre::duel {
namespace {

// The streams of a match's seed. Round n has the stream `firstRoundStream + n`.
constexpr uint32_t castStream = 10;
constexpr uint32_t firstRoundStream = 20;

bool revealsNothing(const Event& event) {
  return std::holds_alternative<Moved>(event) || std::holds_alternative<Hurt>(event) ||
         std::holds_alternative<StatusChanged>(event);
}

}  // namespace

std::optional<Refusal> check(const Content& content, const Settings& settings) {
  if (settings.boardSize < minBoardSize || settings.boardSize > maxBoardSize) return Refusal::BoardSize;
  if (settings.sorcerers < 1 || settings.sorcerers > maxTeam) return Refusal::TeamSize;
  if (content.grimoire.size() < 2 * static_cast<size_t>(settings.sorcerers)) return Refusal::GrimoireTooSmall;
  return std::nullopt;
}

Match::Match(std::shared_ptr<const Content> content, const Settings& settings)
    : content_(std::move(content)), settings_(settings) {
  assert(!duel::check(*content_, settings));
  if (!settings.isQuickStart) return;
  Random random(settings.seed, castStream);
  teams_ = dealTeams(*content_, settings.sorcerers, random);
  Events untold;
  startNextRound(untold);
}

Match::Match(std::shared_ptr<const Content> content, const Opening& opening)
    : content_(std::move(content)), roundNumber_(1), roundLimit_(1), round_(startRound(*content_, opening)) {
  for (const Placement& placement : opening.pieces) {
    if (isSorcerer(placement.figure)) teams_[static_cast<size_t>(placement.side)].push_back(placement.figure);
  }
  settings_ = {.sorcerers = static_cast<int>(teams_[0].size()),
               .boardSize = opening.size,
               .firstToPick = opponentOf(opening.first),
               .seed = opening.seed};
}

Phase Match::phase() const {
  if (roundNumber_ == 0) return Phase::Draft;
  if (!round_.outcome) return Phase::Round;
  const bool isWon = std::max(roundsWonBy(Side::Rubis), roundsWonBy(Side::Myrtille)) >= roundsToWin;
  return isWon || roundNumber_ == roundLimit_ ? Phase::Over : Phase::BetweenRounds;
}

Side Match::toPlay() const {
  if (roundNumber_ > 0) return round_.toPlay;
  return teams_[0].size() == teams_[1].size() ? settings_.firstToPick : opponentOf(settings_.firstToPick);
}

std::vector<Figure> Match::recruitable() const {
  std::vector<Figure> left = content_->grimoire;
  for (const auto& team : teams_) {
    for (const Figure recruited : team) std::erase(left, recruited);
  }
  return left;
}

int Match::roundsWonBy(Side side) const {
  const auto isWon = [side](const Outcome& outcome) { return outcome.winner == side; };
  return static_cast<int>(std::count_if(outcomes_.begin(), outcomes_.end(), isWon));
}

std::optional<Side> Match::winner() const {
  const int lead = roundsWonBy(Side::Rubis) - roundsWonBy(Side::Myrtille);
  if (phase() != Phase::Over || lead == 0) return std::nullopt;
  return lead > 0 ? Side::Rubis : Side::Myrtille;
}

Observation Match::observe(Side side) const {
  assert(roundNumber_ > 0);
  return duel::observe(round_, side);
}

std::optional<Refusal> Match::check(const Move& move) const {
  if (const auto* recruit = std::get_if<Recruit>(&move)) return checkRecruit(recruit->sorcerer);
  const auto* decision = std::get_if<Decision>(&move);
  if (decision != nullptr && phase() != Phase::Draft) return duel::check(round_, *decision);
  if (decision == nullptr && phase() == Phase::BetweenRounds) return std::nullopt;
  return Refusal::WrongPhase;
}

std::optional<Refusal> Match::play(const Move& move, Events& events) {
  if (const auto refusal = check(move)) return refusal;
  moves_.push_back(move);
  if (const auto* decision = std::get_if<Decision>(&move)) {
    playDecision(*decision, events);
    return std::nullopt;
  }
  if (const auto* recruit = std::get_if<Recruit>(&move)) {
    teams_[static_cast<size_t>(toPlay())].push_back(recruit->sorcerer);
  }
  if (teams_[0].size() + teams_[1].size() == 2 * static_cast<size_t>(settings_.sorcerers))
    startNextRound(events);
  return std::nullopt;
}

std::optional<Refusal> Match::checkTakeBack() const {
  if (!beforeWalks_.empty()) return std::nullopt;
  const auto* last = moves_.empty() ? nullptr : std::get_if<Decision>(&moves_.back());
  const bool hasWalked = last != nullptr && std::holds_alternative<Walk>(*last);
  return hasWalked ? Refusal::WalkRevealed : Refusal::NoWalkToTakeBack;
}

std::optional<Refusal> Match::takeBack() {
  if (const auto refusal = checkTakeBack()) return refusal;
  round_ = beforeWalks_.back();
  beforeWalks_.pop_back();
  moves_.pop_back();
  return std::nullopt;
}

std::string Match::hash() const {
  Hasher hasher;
  for (const auto& team : teams_) {
    hasher.add(team.size());
    for (const Figure figure : team) hasher.add(figure);
  }
  hasher.add(roundNumber_, roundsWonBy(Side::Rubis), roundsWonBy(Side::Myrtille));
  for (const char digit : hashOf(round_)) hasher.add(digit);
  return hasher.hex();
}

std::optional<Refusal> Match::checkRecruit(Figure sorcerer) const {
  if (phase() != Phase::Draft) return Refusal::WrongPhase;
  const auto holds = [sorcerer](const std::vector<Figure>& figures) { return isAmong(sorcerer, figures); };
  if (!holds(content_->grimoire)) return Refusal::NotInGrimoire;
  if (holds(teams_[0]) || holds(teams_[1])) return Refusal::AlreadyRecruited;
  return std::nullopt;
}

void Match::playDecision(const Decision& decision, Events& events) {
  // Where a hidden trap may lie, even a quiet walk shows that it is not on this path.
  const bool isSafeWalk = std::holds_alternative<Walk>(decision) && !mayFaceHiddenTrap(round_, round_.toPlay);
  beforeWalks_.push_back(round_);
  Events told;
  [[maybe_unused]] const auto refusal = decide(round_, decision, told);
  assert(!refusal);
  if (!isSafeWalk || !std::all_of(told.begin(), told.end(), revealsNothing)) beforeWalks_.clear();
  if (round_.outcome) outcomes_.push_back(*round_.outcome);
  events.insert(events.end(), told.begin(), told.end());
}

void Match::startNextRound(Events& events) {
  ++roundNumber_;
  const Side first = roundNumber_ % 2 == 0 ? settings_.firstToPick : opponentOf(settings_.firstToPick);
  const uint32_t seed = Random(settings_.seed, firstRoundStream + static_cast<uint32_t>(roundNumber_)).next();
  round_ = startRound(*content_, usualOpening(settings_.boardSize, teams_, first, seed));
  events.emplace_back(TurnBegan{first, round_.turn});
}

}  // namespace recre::duel
