#include <algorithm>
#include <cmath>

#include <glm/geometric.hpp>

#include "engine/core/lists.hpp"
#include "games/duel/view/show/director.hpp"

namespace recre::duel::theatre {
namespace {

constexpr double cardFlightSeconds = 0.35;
constexpr double settlingSeconds = 0.45;  // To take in one action before the next.
constexpr Palette plainPalette = {rgb(0xbff4ff), rgb(0x9a6bff), rgb(0x4a2a9c)};

template <typename Enum, size_t Size>
std::string nameOf(std::string_view prefix, const std::array<std::string_view, Size>& ids, Enum which) {
  return std::string(prefix).append(ids[static_cast<size_t>(which)]);
}

bool goesOn(const Moved& trip, const Moved& next) {
  const int cross = (trip.to.x - trip.from.x) * (next.to.y - next.from.y) -
                    (trip.to.y - trip.from.y) * (next.to.x - next.from.x);
  return next.piece == trip.piece && next.gait == trip.gait && next.gait != Gait::Teleport && cross == 0;
}

}  // namespace

const CardStaging* Director::stagingOf(std::optional<CardId> card) const {
  if (!card || static_cast<size_t>(*card) >= cardIds_.size()) return nullptr;
  const auto found = stagings_->cards.find(cardIds_[static_cast<size_t>(*card)]);
  return found == stagings_->cards.end() ? nullptr : &found->second;
}

Performance Director::performanceOf(const Staging& staging, const Where& where) {
  const auto spotOn = [&](Cell cell) {
    Spot spot{placeOf(shown_, cell), std::nullopt};
    for (const Standee& piece : shown_.pieces) {
      if (piece.at == cell) spot.piece = piece.id;
    }
    if (cell == where.from && where.piece) spot.piece = where.piece;
    return spot;
  };
  Performance performance{.staging = &staging,
                          .palette = cause_ ? cause_->palette : plainPalette,
                          .side = side_,
                          .caster = spotOn(where.from),
                          .seed = random_.next()};
  for (const Cell cell : where.targets) performance.targets.push_back(spotOn(cell));
  for (const Cell cell : where.area) performance.area.push_back(spotOn(cell));
  if (performance.targets.empty()) performance.targets = {performance.caster};
  if (performance.area.empty()) performance.area = performance.targets;
  const float cells = glm::distance(performance.caster.at, performance.targets.front().at);
  performance.flight = staging.flight * std::min(0.7F + 0.075F * cells, 1.4F);
  return performance;
}

Performance Director::performanceOf(std::string_view name, const Where& where, std::string_view fallback) {
  static const Staging nothing;
  auto found = stagings_->events.find(name);
  if (found == stagings_->events.end()) found = stagings_->events.find(fallback);
  if (found == stagings_->events.end()) return performanceOf(nothing, where);
  Performance performance = performanceOf(found->second.staging, where);
  performance.palette = found->second.palette.value_or(performance.palette);
  return performance;
}

void Director::begin(const Event& event) {
  std::visit(
      [&](const auto& what) {
        if constexpr (requires { this->stage(what); }) {
          this->stage(what);
        } else {
          cue(Moment::Shown, event, cellOf(event), now_);
        }
      },
      event);
}

// It is shown at its impact, and holds the next back.
void Director::stagePlainly(const Event& event, std::string_view name, const Where& where,
                            std::string_view fallback) {
  Performance performance = performanceOf(name, where, fallback);
  const double impact = now_ + performance.impactSeconds();
  freeAt_ = impact + performance.staging->hold;
  if (!performance.staging->parts.empty()) settledAt_ = std::max(freeAt_, impact + settlingSeconds);
  cue(Moment::Shown, event, cellOf(event), impact);
  effects_.perform(std::move(performance), now_, look_);
}

// It bursts, and only then is what it does shown.
void Director::stageAsSpell(const Event& event, const Performance& performance, Cell at, double start) {
  const Staging& staging = *performance.staging;
  const double impact = start + performance.impactSeconds();
  cue(Moment::Start, event, at, start, staging.windup);
  if (performance.flight > 0) cue(Moment::Flight, event, at, start + staging.windup, performance.flight);
  cue(Moment::Impact, event, at, impact, staging.hold);
  cue(Moment::Shown, event, at, impact + staging.hold);
  settledAt_ = impact + staging.hold + settlingSeconds;
  effects_.perform(performance, start, look_);
}

bool Director::isAboutToBeStopped(const Cast& cast) const {
  const auto* reaction = upcoming<Cast>();
  const CardStaging* answer = reaction ? stagingOf(reaction->card) : nullptr;
  if (answer == nullptr || answer->stops == Stops::Nothing || cast.occasion != Occasion::Played) return false;
  return answer->stops == Stops::Spell ||
         std::none_of(shown_.pieces.begin(), shown_.pieces.end(), [&](const Standee& piece) {
           return piece.id != reaction->caster && piece.side != cast.side && isAmong(piece.at, cast.area);
         });
}

void Director::stage(const Cast& cast) {
  const CardStaging* card = cause_ = stagingOf(cast.card);
  side_ = cast.side;
  const Cell at = cellOf(cast);
  const Where where = cast.card ? Where{cast.from, cast.targets, cast.area} : Where{at};
  const bool isPlayed = cast.occasion == Occasion::Played;
  const bool isBeingSet = card != nullptr && isPlayed && !card->setting.empty();

  double start = now_;
  if (isPlayed) {
    cue(Moment::CardFlies, cast, at, now_, cardFlightSeconds);
    start += cardFlightSeconds;
  } else if (cast.occasion != Occasion::Omen) {
    Performance warning = performanceOf(cast.occasion == Occasion::Trap ? "trap" : "reaction", {where.from});
    start += warning.impactSeconds() + warning.staging->hold;
    effects_.perform(std::move(warning), now_, look_);
  }

  const bool isStopped = isAboutToBeStopped(cast);
  Performance performance;
  if (isStopped) {
    performance = performanceOf("stopped", where);
  } else if (card == nullptr) {
    performance = performanceOf(cast.card ? "spell" : "secret", where);
  } else {
    performance = isBeingSet ? performanceOf(card->setting, where) : performanceOf(card->spell, where);
  }
  if (cast.caster && (isPlayed || cast.occasion == Occasion::Reaction)) {
    const Span whole{start, performance.impactSeconds() + 0.5F};
    actors_.face(*cast.caster, performance.targets.front().at, whole);
    actors_.cast(*cast.caster, {start, performance.staging->windup});
  }
  if (!isStopped) return stageAsSpell(cast, performance, at, start);
  cue(Moment::Start, cast, at, start, performance.impactSeconds());
  cue(Moment::Shown, cast, at, start + performance.impactSeconds());
  effects_.perform(std::move(performance), start, look_);
}

void Director::stage(const Struck& struck) {
  const Standee* piece = shown_.find(struck.piece);
  cause_ = nullptr;
  side_ = piece->side;
  const Performance performance = performanceOf(
      nameOf("blow-", figureIds, piece->form.value_or(piece->figure)), {piece->at, {struck.target}}, "blow");
  actors_.face(struck.piece, placeOf(shown_, struck.target), {now_, performance.impactSeconds() + 0.4F});
  actors_.cast(struck.piece, {now_, performance.staging->windup});
  stageAsSpell(struck, performance, struck.target, now_);
}

// A straight slide or push is one trip. Pieces that are moved alike, one after the other, go together.
void Director::stage(const Moved& moved) {
  std::vector<PieceId> movers;
  for (Moved trip = moved;; waiting_.pop_front()) {
    const auto next = [this] { return upcoming<Moved>(); };
    Events steps{trip};
    for (; trip.gait != Gait::Step && next() && goesOn(trip, *next()); waiting_.pop_front()) {
      trip.to = next()->to;
      steps.emplace_back(*next());
    }
    stageTrip(trip, steps);
    movers.push_back(trip.piece);
    if (moved.gait == Gait::Step || next() == nullptr || next()->gait != moved.gait) return;
    if (isAmong(next()->piece, movers)) return;
    trip = *next();
  }
}

void Director::stageTrip(const Moved& trip, const Events& steps) {
  const Where where{trip.from, {trip.to}, {}, trip.piece};
  const bool isSpellsOwn = cause_ != nullptr && cause_->move && cause_->gait == trip.gait;
  Performance performance = isSpellsOwn ? performanceOf(*cause_->move, where)
                                        : performanceOf(nameOf("move-", gaitIds, trip.gait), where);
  const glm::vec3 to = placeOf(shown_, trip.to);
  const float cells = glm::distance(performance.caster.at, to);
  if (trip.gait != Gait::Teleport && trip.gait != Gait::Flight)
    performance.flight = performance.staging->flight * cells / 4;

  const Span way{now_ + performance.staging->windup, performance.flight};
  if (trip.gait == Gait::Step || trip.gait == Gait::Flight || isSpellsOwn)
    actors_.face(trip.piece, to, {way.start, way.seconds + 0.15F});
  if (trip.gait == Gait::Step) actors_.act(trip.piece, Act::Walk, way);
  if (trip.gait == Gait::Pushed) actors_.act(trip.piece, Act::Flinch, {way.start, way.seconds + 0.25F});
  actors_.travel(trip.piece, to, way);
  for (const Event& step : steps) cue(Moment::Shown, step, cellOf(step), way.end());
  freeAt_ = std::max(freeAt_, way.end() + performance.staging->hold);
  effects_.perform(std::move(performance), now_, look_);
}

void Director::stage(const TalentStirred& stirred) {
  cause_ = nullptr;
  if (const Standee* piece = shown_.find(stirred.piece)) side_ = piece->side;

  stagePlainly(stirred, "talent", {cellOf(stirred.piece)});
}

void Director::stage(const DisarmTried& tried) {
  cause_ = nullptr;
  actors_.face(tried.piece, placeOf(shown_, tried.at), {now_, 0.8F});
  actors_.cast(tried.piece, {now_, 0.25F});
  stagePlainly(tried, "disarm", {cellOf(tried.piece), {tried.at}});
}

void Director::stage(const Hurt& hurt) {
  const Where where{cellOf(hurt.piece)};
  if (hurt.lifeLost == 0) return stagePlainly(hurt, "blocked", where);
  actors_.act(hurt.piece, Act::Flinch, {now_, 0.45F});
  stagePlainly(hurt, nameOf("hurt-", harmIds, hurt.harm), where, "hurt");
}

void Director::stage(const Healed& healed) { stagePlainly(healed, "healed", {cellOf(healed.piece)}); }

void Director::stage(const StatusChanged& changed) {
  const bool isGained = changed.after > changed.before;
  stagePlainly(changed, isGained ? nameOf("status-", statusIds, changed.status) : "",
               {cellOf(changed.piece)});
}

void Director::stage(const Transformed& transformed) {
  stagePlainly(transformed, "transformed", {cellOf(transformed.piece)});
}

void Director::stage(const Summoned& summoned) {
  stagePlainly(summoned, "summoned", {.from = summoned.piece.at, .piece = summoned.piece.id});
}

void Director::stage(const Fell& fell) {
  const Standee piece = *shown_.find(fell.piece);
  side_ = piece.side;
  if (!isSorcerer(piece.figure) || look_.isMotionReduced) return stagePlainly(fell, "vanished", {piece.at});

  Throw thrown = throwFigure(shown_, piece.at, fell.blowFrom, random_);
  Performance landing = performanceOf("vanished", {piece.at});
  landing.caster = {glm::vec3{thrown.steps.back()[3]} - glm::vec3{0, 0.2F, 0}, std::nullopt};
  landing.targets = landing.area = {landing.caster};
  effects_.perform(std::move(landing), now_ + thrown.seconds(), look_);
  actors_.fall(fell.piece, std::move(thrown), now_);
  stagePlainly(fell, "fell", {piece.at});
  settledAt_ = now_ + 2 * settlingSeconds;
}

void Director::stage(const TileChanged& changed) {
  const Tile& before = shown_.tileAt(changed.at);
  std::string name;
  if (before.terrain != changed.tile.terrain) name = nameOf("terrain-", terrainIds, changed.tile.terrain);
  if (before.isRaised != changed.tile.isRaised) name = before.isRaised ? "flattened" : "raised";
  stagePlainly(changed, name, {changed.at});
}

void Director::stage(const DieRolled& rolled) {
  Throw thrown = throwDie(shown_, rolled.at, rolled.side, rolled.value, random_);
  if (look_.isMotionReduced) thrown = {.steps = {thrown.steps.back()}};
  const double lands = now_ + thrown.firstBlowSeconds;
  const double read = now_ + thrown.seconds() + Effects::dieShownSeconds;
  cue(Moment::Start, rolled, rolled.at, now_, lands - now_);
  cue(Moment::Impact, rolled, rolled.at, lands, read - lands);
  cue(Moment::Shown, rolled, rolled.at, read);
  effects_.roll(std::move(thrown), rolled.side, now_);
}

void Director::stage(const TrapRemoved& removed) {
  stagePlainly(removed, removed.hasSprung ? "" : "defused", {removed.at});
}

void Director::stage(const RoundEnded& ended) {
  cause_ = nullptr;
  if (!ended.winner) return cue(Moment::Shown, ended, cellOf(ended), now_);
  side_ = *ended.winner;
  const bool isRitual = ended.victory == Victory::Ritual;
  Where where{cellOf(ended)};
  for (const Standee& piece : shown_.pieces) {
    if (piece.side == side_ && (!isRitual || shown_.tileAt(piece.at).site != Site::None))
      where.area.push_back(piece.at);
  }
  Performance performance = performanceOf(isRitual ? "ritual" : "victory", where);
  performance.caster = performance.targets.front() = {};  // The middle of the board.
  actors_.cheer(side_);
  cue(Moment::Shown, ended, where.from, now_ + performance.impactSeconds() + performance.staging->hold);
  effects_.perform(std::move(performance), now_, look_);
}

void Director::stage(const TurnBegan& began) {
  cause_ = nullptr;
  side_ = began.side;
  cue(Moment::Shown, began, cellOf(began), now_);
  settledAt_ = now_ + settlingSeconds;
}

}  // namespace recre::duel::theatre
