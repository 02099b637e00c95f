// Whom and where the larger effects reach, and in what order. The style draws each turn.
#pragma once

#include <algorithm>

#include "engine/core/noise.hpp"
#include "games/gardiens/view/acting/script.hpp"

namespace recre::gardiens {

// How far a quake has thrown the picture, for a `strength` in the style's own unit.
template <typename Moment>
Vec2 shakeOf(const Moment& moment, double strength, double seconds) {
  if (!moment.isWithin(seconds)) return {};
  const int jolt = static_cast<int>(moment.age * 30);
  return strength * (1 - moment.age / seconds) *
         Vec2{2 * unitAt(jolt, 0, moment.seed) - 1, jolt % 2 == 0 ? 1 : -1};
}

// How many a fallen monster spills.
inline int coinsOf(const event::Defeated& defeated) { return std::clamp(defeated.bounty / 8, 1, 14); }

// The links of a chain of lightning strike one after the other.
template <typename Moment>
Moment turnOf(const Moment& moment, const event::Arced& arced) {
  return moment.after(0.03 * std::min(arced.jump, 10));
}

// Arrows run down the path: `draw(travelled, share of its time gone)`.
template <typename Moment, typename Draw>
void forEachArrow(const Moment& moment, Draw draw) {
  constexpr double runSeconds = 1.5;
  constexpr double showSeconds = 0.55;
  if (!moment.isWithin(runSeconds + showSeconds)) return;
  const Path& path = moment.show.frame.game.setup->path;
  for (int cell = 0; cell < path.length(); ++cell) {
    const Moment turn = moment.after(runSeconds * cell / path.length());
    const double share = turn.age / showSeconds;
    if (turn.isWithin(showSeconds)) draw(cell + 0.5 * share, share);
  }
}

// `draw(turn, pedestal)`.
template <typename Moment, typename Draw>
void forEachFreePedestal(const Moment& moment, Draw draw) {
  const Game& game = moment.show.frame.game;
  for (int index = 0; index < game.pedestalsAwake; ++index) {
    const auto pedestal = static_cast<PedestalId>(index);
    if (guardianOn(game, pedestal) == nullptr)
      draw(moment.after(0.6 * index / game.pedestalsAwake, index), pedestal);
  }
}

// `draw(turn, guardian)` for each that `blessing` helps. False when there is none.
template <typename Moment, typename Draw>
bool forEachHelped(const Moment& moment, const Blessing& blessing, Draw draw) {
  if (blessing.family != BlessingFamily::Guardian && blessing.family != BlessingFamily::AllGuardians)
    return false;
  uint32_t helped = 0;
  for (const Guardian& guardian : moment.show.frame.game.guardians) {
    if (blessing.guardian.value_or(guardian.kind) != guardian.kind) continue;
    draw(moment.after(0.04 * (helped % 12), helped), guardian);
    ++helped;
  }
  return helped > 0;
}

inline constexpr double rocketClimbSeconds = 0.5;
inline constexpr double rocketBloomSeconds = 1.3;

// The fireworks of a won game: `draw(beat, where it leaves the ground)`.
template <typename Show, typename Draw>
void forEachRocket(const Show& show, Draw draw) {
  const Level& level = show.frame.game.setup->level;
  forEachBeat(show, 0.3, rocketClimbSeconds + rocketBloomSeconds, [&](const MomentOf<Show>& beat) {
    Random random(beat.seed, 1);
    const double x = random.between(1, level.width - 1);
    draw(beat, Vec2{x, random.between(0.3, 1) * level.height});
  });
}

}  // namespace recre::gardiens
