// A map being made, and the steps that led to it. It need not be playable.
#pragma once

#include <deque>
#include <string>
#include <vector>

#include "games/gouter/editor/marks.hpp"
#include "games/gouter/rules/map.hpp"

namespace recre::gouter {

class Draft {
 public:
  static constexpr size_t mostUndos = 100;

  explicit Draft(Map map);

  [[nodiscard]] const Map& map() const { return map_; }
  // The page's own number for a background picture, so that undoing brings that back too.
  [[nodiscard]] int wall() const { return wall_; }
  // The terrain at the end of the last step, as `packRuns` gives it.
  [[nodiscard]] const std::vector<uint8_t>& runs() const { return steps_[current_].runs; }

  // These four add to the step that `endStep` closes: a whole stroke is undone at once.
  void mark(const Mark& mark) { makeMark(map_.terrain, mark); }
  void setSheet(Map sheet);  // All but its terrain.
  void setTerrain(Terrain terrain) { map_.terrain = std::move(terrain); }
  void setWall(int wall) { wall_ = wall; }
  // A step that changed nothing is not kept.
  void endStep();

  [[nodiscard]] bool canUndo() const { return current_ > 0; }
  [[nodiscard]] bool canRedo() const { return current_ + 1 < steps_.size(); }
  void undo();
  void redo();

 private:
  struct Step {
    Map sheet;  // Without its terrain.
    Area area;
    std::vector<uint8_t> runs;
    int wall = 0;
  };

  Step capture();
  void restore(size_t step);

  Map map_;
  int wall_ = 0;
  std::deque<Step> steps_;
  size_t current_ = 0;
};

// A small cake on its plate, ready to play.
Map starterMap();

// For a folder and an address: "Crème brûlée !" gives "creme-brulee".
std::string idFromName(std::string_view name);

}  // namespace recre::gouter
