// Which marks a board has, and how far each has grown in. No GL.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "games/duel/rules/tableau.hpp"
#include "games/duel/view/marks/highlights.hpp"

namespace recre::duel::marks {

// In the order that they are laid over each other.
enum class Kind : uint8_t {
  Block,
  Terrain,
  Reach,
  Site,
  HeldSite,
  Walk,
  Ground,
  ReachEdge,
  Area,
  Trap,
  HiddenTrap,
  Omen,
  Step,
  Goal,
  Target,
  Selected,
  Hovered,
  Cursor,
  Status,
};

struct Mark {
  Kind kind{};
  Cell at;             // Unused by a status, which follows its piece.
  uint8_t which = 0;   // The terrain, site, card or status.
  uint8_t detail = 0;  // A trap's threshold, a status's piece, or a heading in eighths of a turn.
  Side side{};

  bool operator<(const Mark& other) const;
};

std::vector<Mark> marksOf(const Tableau& tableau, const Highlights& highlights);

class Growth {
 public:
  struct Progress {
    float share = 0;  // From 0, unseen, to 1.
    bool isWanted = false;
  };

  // The first call, and the first after a `cut`, ends every change at once.
  void follow(const std::vector<Mark>& wanted, double seconds);
  void cut() { lastSeconds_.reset(); }

  [[nodiscard]] const std::map<Mark, Progress>& marks() const { return marks_; }
  [[nodiscard]] float shareOf(const Mark& mark) const;

 private:
  std::map<Mark, Progress> marks_;
  std::optional<double> lastSeconds_;
};

}  // namespace recre::duel::marks
