// The land that a level implies, for every style. It has no edge, and each answer depends only on
// the level and the place. Lengths are in cells; a distance is negative inside its subject.
#pragma once

#include <memory>
#include <vector>

#include "games/gardiens/rules/game.hpp"

namespace recre::gardiens {

enum class Side { West, East, North, South };

// The side of the castle that the path arrives at.
Side gateSideOf(const Level& level);

// What a level's seed makes of its road.
enum class RoadKind { Trail, CartTrack, OldPaving };
RoadKind roadKindOf(const Level& level);

// A part of the land, by its top left and bottom right.
struct Area {
  Vec2 min{};
  Vec2 max{};
};

// To `area`'s edge.
double distanceTo(const Area& area, Vec2 point);

class Landscape {
 public:
  static constexpr double roadHalfWidth = 0.6;
  static constexpr double pedestalRadius = 0.7;
  static constexpr double castleHalfWidth = 1.4;
  static constexpr double terraceHeight = 0.6;  // A style with cliffs cuts the relief at each multiple.

  explicit Landscape(std::shared_ptr<const Setup> setup);

  [[nodiscard]] const Level& level() const { return setup_->level; }

  [[nodiscard]] const std::vector<Vec2>& pedestals() const { return setup_->pedestals; }

  // The path with its corners rounded, run on beyond its start and into the castle.
  [[nodiscard]] const Path& road() const { return road_; }

  [[nodiscard]] double toRoad(Vec2 point) const;
  [[nodiscard]] double toWater(Vec2 point) const;
  [[nodiscard]] double toPedestal(Vec2 point) const;
  [[nodiscard]] double toCastle(Vec2 point) const;
  [[nodiscard]] double toPlayArea(Vec2 point) const;

  // To the nearest thing that scenery must neither touch nor hide from a camera in the south.
  [[nodiscard]] double clearanceAt(Vec2 point) const;

  // 0 by the road, the pedestals and the castle; below in ponds; hills elsewhere.
  [[nodiscard]] double heightAt(Vec2 point) const;
  [[nodiscard]] int terraceAt(Vec2 point) const;

  // From 0 (open meadow) to 1 (closed forest).
  [[nodiscard]] double woodsAt(Vec2 point) const;

  // Smooth noise in [0, 1), with features `size` cells wide. Each `topic` has its own.
  [[nodiscard]] double noiseAt(Vec2 point, double size, uint32_t topic) const;

 private:
  std::shared_ptr<const Setup> setup_;
  Path road_;
};

}  // namespace recre::gardiens
