#include "games/duel/view/show/director.hpp"

#include <algorithm>
#include <utility>

#include "engine/core/step_clock.hpp"

namespace recre::duel::theatre {

Director::Director(Stagings stagings, std::vector<std::string> cardIds, uint32_t seed)
    : stagings_(std::move(stagings)), cardIds_(std::move(cardIds)), random_(seed), effects_(*stagings_) {}

void Director::reset(const Tableau& tableau) {
  shown_ = tableau;
  actors_.reset(tableau);
  effects_.clear();
  effects_.setBoard(tableau);
  fallen_.clear();
  waiting_.clear();
  agenda_.clear();
  cues_.clear();
  pace_ = 1;
  freeAt_ = settledAt_ = now_;
  cause_ = nullptr;
}

void Director::play(const Events& events) {
  // A player who acts is answered at once, whatever is still settling.
  if (!isBusy()) freeAt_ = settledAt_ = now_;
  for (const Event& event : events) waiting_.push_back({event, &event == &events.front()});
}

void Director::advance(double seconds) {
  catchUp();
  while (seconds > 0) {
    const bool isQuiet = !isBusy() && effects_.isEmpty();
    const double slice = isQuiet ? seconds : std::min(seconds, stepSeconds / pace_);
    seconds -= slice;
    now_ += slice * pace_;
    catchUp();
    actors_.advance(now_, static_cast<float>(slice * pace_));
    effects_.advance(now_);
    if (!isBusy()) pace_ = 1;
  }
}

void Director::hurry() {
  if (isBusy()) pace_ = 3;
}

void Director::skip() {
  for (Due& due : std::exchange(agenda_, {})) {
    if (due.cue.moment == Moment::Shown) give(std::move(due.cue));
  }
  for (const Waiting& next : std::exchange(waiting_, {}))
    give({Moment::Shown, next.event, cellOf(next.event)});
  actors_.calm();
  effects_.clear();
  pace_ = 1;
}

std::vector<Cue> Director::takeCues() { return std::exchange(cues_, {}); }

void Director::catchUp() {
  while (true) {
    for (; !agenda_.empty() && agenda_.front().when <= now_; agenda_.pop_front())
      give(std::move(agenda_.front().cue));
    if (!agenda_.empty() || waiting_.empty() || !mayBegin(waiting_.front())) return;
    const Waiting next = std::move(waiting_.front());
    waiting_.pop_front();
    if (next.isFirst) cause_ = nullptr;
    begin(next.event);
  }
}

bool Director::mayBegin(const Waiting& next) const {
  const bool isNewAction = next.isFirst || std::holds_alternative<Cast>(next.event) ||
                           std::holds_alternative<TurnBegan>(next.event) ||
                           std::holds_alternative<RoundEnded>(next.event);
  return now_ >= freeAt_ && (!isNewAction || now_ >= settledAt_);
}

void Director::cue(Moment moment, const Event& event, Cell at, double when, double seconds) {
  // Never before one that was given earlier: events are shown in their order.
  if (!agenda_.empty()) when = std::max(when, agenda_.back().when);
  agenda_.push_back({when, {moment, event, at, seconds}});
}

void Director::give(Cue cue) {
  if (cue.moment == Moment::Shown) {
    if (const auto* fell = std::get_if<Fell>(&cue.event)) {
      fallen_[fell->piece] = cue.at;
      actors_.fall(fell->piece, std::nullopt, now_);
    }
    if (const auto* ended = std::get_if<RoundEnded>(&cue.event); ended && ended->winner)
      actors_.cheer(*ended->winner);
    duel::advance(shown_, cue.event);
    if (std::holds_alternative<TileChanged>(cue.event)) effects_.setBoard(shown_);
    // While others are still on their way, a piece's cell is not yet where it is bound.
    if (agenda_.size() <= 1) actors_.follow(shown_);
  }
  cue.seconds /= pace_;
  cues_.push_back(std::move(cue));
}

Cell Director::cellOf(PieceId piece) const {
  const Standee* standee = shown_.find(piece);
  if (standee) return standee->at;
  return fallen_.contains(piece) ? fallen_.at(piece) : Cell{};
}

Cell Director::cellOf(const Event& event) const {
  return std::visit(
      [this](const auto& what) -> Cell {
        using What = std::decay_t<decltype(what)>;
        if constexpr (std::is_same_v<What, Cast>) {
          if (!what.card) return what.caster ? cellOf(*what.caster) : Cell{};
          return what.targets.empty() ? what.from : what.targets.front();
        } else if constexpr (std::is_same_v<What, Moved>) {
          return what.to;
        } else if constexpr (std::is_same_v<What, Struck>) {
          return what.target;
        } else if constexpr (std::is_same_v<What, Summoned>) {
          return what.piece.at;
        } else if constexpr (std::is_same_v<What, TrapSet>) {
          return what.trap.at;
        } else if constexpr (requires { what.omen; }) {
          return what.omen.at;
        } else if constexpr (requires { what.at; }) {
          return what.at;
        } else if constexpr (requires { what.piece; }) {
          return cellOf(what.piece);
        } else {
          return {static_cast<int8_t>(shown_.width / 2), static_cast<int8_t>(shown_.height / 2)};
        }
      },
      event);
}

}  // namespace recre::duel::theatre
