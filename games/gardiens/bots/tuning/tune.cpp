#include "games/gardiens/bots/tuning/tune.hpp"

#include <algorithm>
#include <array>

namespace recre::gardiens {
namespace {

using tuning::Attempt;
using tuning::Draft;
using tuning::Fault;
using tuning::Goal;
using tuning::Lever;

constexpr int mostRetries = 3;

// An easy level needs one more winner than the good player, and any of several will do.
std::vector<Goal> goalsFor(const Setup& setup, Verdict target) {
  Goal shared = {.winners = {PlayerKind::Good}};
  std::vector<PlayerKind> witnesses;
  for (const PlayerKind player : playersOf(setup)) {
    if (verdictIfWonBy(player) < target) shared.losers.push_back(player);
    if (verdictIfWonBy(player) == target) witnesses.push_back(player);
  }
  if (target == Verdict::Balanced) return {shared};
  std::vector<Goal> goals;
  for (const PlayerKind witness : witnesses) {
    goals.push_back(shared);
    goals.back().winners.push_back(witness);
  }
  return goals;
}

Draft pullOnEveryWave(const Numbers& numbers, Draft draft, Lever lever, int notch) {
  for (; lever.wave < draft.waves.size(); ++lever.wave) draft = pull(numbers, draft, lever, notch);
  return draft;
}

// Players differ in what they can afford and in how they deal with crowds, so a dead end may open with
// another purse, with fuller waves and their bounties, or with looser ones.
std::vector<Draft> startingPoints(const Numbers& numbers, const Draft& original) {
  constexpr std::array<std::pair<int, int>, 7> fullerAndLooser = {
      {{0, 0}, {12, 0}, {24, 0}, {0, 6}, {0, 12}, {16, 6}, {16, 12}}};
  std::vector<Draft> starts;
  for (const auto& [fuller, looser] : fullerAndLooser) {
    const Draft full = pullOnEveryWave(numbers, original, {Lever::Acts::Count, true}, fuller);
    const Draft draft = pullOnEveryWave(numbers, full, {Lever::Acts::Spacing, false}, looser);
    for (const int richer : {0, 2, -2, 4, -4, 7, -7, 10, -10, 14, -14, 18, -20, 23, -28, 28, -38, 34, 42})
      starts.push_back(pull(numbers, draft, {Lever::Acts::Gold, richer < 0}, std::abs(richer)));
  }
  return starts;
}

Problem obstacleOf(const Level& level, const Fault& fault) {
  Parameters parameters = {{"player", std::string(playerNames[indexOf(fault.player)])}};
  if (!fault.lostWave) return {"tune-cannot-stop", level.id, "", std::move(parameters)};
  parameters.emplace_back("wave", std::to_string(*fault.lostWave + 1));
  return {"tune-cannot-hold", level.id, "vagues[" + std::to_string(*fault.lostWave) + "]",
          std::move(parameters)};
}

}  // namespace

TuneJob::TuneJob(std::shared_ptr<const Setup> setup, Difficulty target, TuneAllowance allowance)
    : jury_(std::move(setup), allowance.toReach), allowance_(allowance), result_{.target = target} {}

double TuneJob::progress() const {
  return isOver_
             ? 1
             : std::min(static_cast<double>(jury_.effort()) / static_cast<double>(allowance_.toReach), 1.0);
}

bool TuneJob::advance() {
  if (isOver_) return false;
  if (jury_.isSpent() || (result_.draft && jury_.effort() > allowance_.toImprove)) return finish();
  if (!isPlanned_) return begin();
  if (!attempt_) return takeNextAttempt() || finish();
  if (attempt_->advance(jury_) || jury_.isSpent()) return true;
  const Attempt over = std::move(*attempt_);
  attempt_.reset();
  judge(over);
  return true;
}

bool TuneJob::begin() {
  const Level& level = jury_.setup().level;
  if (level.survival) {
    result_.obstacle = {"tune-arena", level.id, "survie"};
    return finish();
  }
  const Draft original = jury_.original();
  if (jury_.playOneFor(original, {})) return true;
  result_.before = jury_.verdictOf(original, {});
  if (result_.before == verdictFor(result_.target)) {
    if (jury_.playOneFor(original, freshSeeds_)) return true;
    if (isConfirmed(original)) return finish();
  }
  isPlanned_ = true;
  planAttempts();
  if (planned_.empty()) result_.obstacle = {"tune-no-witness", level.id, "gardiens"};
  return true;
}

void TuneJob::planAttempts() {
  if (!canPlay(PlayerKind::Good, jury_.setup())) return;
  const Draft original = jury_.original();
  std::vector<Goal> goals = goalsFor(jury_.setup(), verdictFor(result_.target));
  std::stable_sort(goals.begin(), goals.end(), [&](const Goal& first, const Goal& second) {
    return jury_.fewestWaves(original, first.winners.back()) >
           jury_.fewestWaves(original, second.winners.back());
  });
  std::vector<Draft> starts = startingPoints(jury_.setup().numbers, original);
  std::stable_sort(starts.begin(), starts.end(), [&](const Draft& first, const Draft& second) {
    return distanceBetween(original, first) < distanceBetween(original, second);
  });
  for (const Draft& start : starts) {
    for (const Goal& goal : goals) planned_.emplace_back(goal, start);
  }
  std::reverse(planned_.begin(), planned_.end());
}

bool TuneJob::takeNextAttempt() {
  if (planned_.empty()) return false;
  const Draft original = jury_.original();
  if (result_.draft &&
      distanceBetween(original, planned_.back().draft()) >= distanceBetween(original, *result_.draft))
    return false;
  attempt_ = std::move(planned_.back());
  planned_.pop_back();
  retries_ = 0;
  return true;
}

void TuneJob::judge(const Attempt& attempt) {
  const Level& level = jury_.setup().level;
  if (const std::optional<Fault>& fault = attempt.fault()) {
    // The first reason is the nearest to the author's level, but a wave that was since held is no reason.
    const bool isDisproved =
        unheldWave_ && (attempt.wentInCircles() || !fault->lostWave || fault->lostWave > unheldWave_);
    if (result_.obstacle && !isDisproved) return;
    unheldWave_ = attempt.wentInCircles() ? std::nullopt : fault->lostWave;
    result_.obstacle =
        attempt.wentInCircles() ? Problem{"tune-in-circles", level.id} : obstacleOf(level, *fault);
    return;
  }
  const Draft original = jury_.original();
  if (result_.draft &&
      distanceBetween(original, attempt.draft()) >= distanceBetween(original, *result_.draft))
    return;
  const BalanceOptions seeds = freshSeeds_;
  if (isConfirmed(attempt.draft()) || jury_.isSpent()) return;
  unheldWave_.reset();
  result_.obstacle = {"tune-not-confirmed", level.id};
  jury_.learnFrom(attempt.draft(), attempt.goal(), seeds);
  if (++retries_ <= mostRetries) attempt_.emplace(attempt.goal(), attempt.draft(), 1 + retries_);
}

// No seed confirms twice.
bool TuneJob::isConfirmed(const Draft& draft) {
  const BalanceOptions seeds = freshSeeds_;
  freshSeeds_.firstSeed += seeds.games;
  if (jury_.verdictOf(draft, seeds) != verdictFor(result_.target) || jury_.isSpent()) return false;
  result_.draft = draft;
  result_.confirmedOn = seeds;
  return true;
}

bool TuneJob::finish() {
  if (result_.draft) {
    result_.obstacle.reset();
  } else if (!result_.obstacle || (unheldWave_ && jury_.isSpent())) {
    // The attempts that were left might have held that wave.
    result_.obstacle = {"tune-too-long", jury_.setup().level.id};
  }
  isOver_ = true;
  return false;
}

}  // namespace recre::gardiens
