// Turns frames that arrive unevenly into a scene that moves evenly.
#pragma once

#include <deque>
#include <span>

#include "games/gouter/protocol/notices.hpp"
#include "games/gouter/terrain/terrain.hpp"

namespace recre::gouter {

class Timeline {
 public:
  void add(notice::Frame frame, double now);
  // Forgets the frames, and keeps what it has learnt of the network.
  void clear() { frames_.clear(); }
  [[nodiscard]] bool isEmpty() const { return frames_.empty(); }

  // The rest need a frame.
  [[nodiscard]] const notice::Frame& newest() const { return frames_.back(); }

  // Moves on to `now`. `terrain` keeps a fighter that is guessed ahead from sinking into it.
  Snapshot sceneAt(double now, std::span<const Seat> own, const Terrain& terrain);
  // Where the last scene drew the others, in ticks.
  [[nodiscard]] double playhead() const { return playhead_; }

 private:
  void steerClocks(double now);
  [[nodiscard]] Snapshot between(double tick) const;
  [[nodiscard]] Vec2 placeOfOwn(const Fighter& latest, double tick, const Terrain& terrain) const;

  std::deque<notice::Frame> frames_;
  // For each recent frame, its arrival less its tick, in ticks: the trip, plus a constant.
  std::deque<double> lags_;
  // What is taken from our clock to draw our own fighters, and the others. Both drift, and never jump.
  double ownLag_ = 0;
  double othersLag_ = 0;
  double lastLook_ = 0;
  double playhead_ = 0;
};

}  // namespace recre::gouter
