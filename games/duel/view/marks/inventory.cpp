#include "games/duel/view/marks/inventory.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <tuple>

#include "engine/core/lists.hpp"

namespace recre::duel::marks {
namespace {

// The pointer's marks must keep up with it.
double secondsToGrow(Kind kind) {
  if (kind >= Kind::Step && kind <= Kind::Cursor) return 0.1;
  return kind == Kind::Reach || (kind >= Kind::Walk && kind <= Kind::Area) ? 0.15 : 0.35;
}

void addTiles(std::vector<Mark>& marks, const Tableau& tableau) {
  for (int index = 0; index < tableau.width * tableau.height; ++index) {
    const Cell cell{static_cast<int8_t>(index % tableau.width), static_cast<int8_t>(index / tableau.width)};
    const Tile& tile = tableau.tileAt(cell);
    if (tile.isRaised) marks.push_back({Kind::Block, cell});
    if (tile.terrain != Terrain::None)
      marks.push_back({Kind::Terrain, cell, static_cast<uint8_t>(tile.terrain)});
    if (tile.site != Site::None) marks.push_back({Kind::Site, cell, static_cast<uint8_t>(tile.site)});
  }
}

void addPiece(std::vector<Mark>& marks, const Tableau& tableau, const Standee& piece) {
  const Site site = tableau.tileAt(piece.at).site;
  const Site home = piece.side == Side::Rubis ? Site::RubisSanctum : Site::MyrtilleSanctum;
  if (site != Site::None && site != home)
    marks.push_back({.kind = Kind::HeldSite, .at = piece.at, .side = piece.side});
  for (size_t status = 0; status < piece.statuses.size(); ++status) {
    if (piece.statuses[status] > 0)
      marks.push_back({Kind::Status, {}, static_cast<uint8_t>(status), static_cast<uint8_t>(piece.id)});
  }
}

uint8_t eighthsTowards(Cell from, Cell to) {
  const long eighths = std::lround(std::atan2(to.x - from.x, to.y - from.y) * 4 / std::numbers::pi);
  return static_cast<uint8_t>((eighths + 8) % 8);
}

// It may cover half the board, so it is outlined as a whole and not cell by cell.
void addReach(std::vector<Mark>& marks, const std::vector<Cell>& reach) {
  for (const Cell cell : reach) {
    marks.push_back({Kind::Reach, cell});
    for (const Cell step : {Cell{1, 0}, Cell{-1, 0}, Cell{0, 1}, Cell{0, -1}}) {
      const Cell beside{static_cast<int8_t>(cell.x + step.x), static_cast<int8_t>(cell.y + step.y)};
      if (!isAmong(beside, reach))
        marks.push_back({.kind = Kind::ReachEdge, .at = cell, .detail = eighthsTowards(cell, beside)});
    }
  }
}

void addHighlights(std::vector<Mark>& marks, const Highlights& highlights) {
  for (const Cell cell : highlights.walk) marks.push_back({Kind::Walk, cell});
  for (const Cell cell : highlights.ground) marks.push_back({Kind::Ground, cell});
  addReach(marks, highlights.reach);
  for (const Cell cell : highlights.area) marks.push_back({Kind::Area, cell});
  for (const Cell cell : highlights.targets) marks.push_back({Kind::Target, cell});
  for (size_t index = 1; index < highlights.path.size(); ++index) {
    const Cell to = highlights.path[index];
    marks.push_back({.kind = Kind::Step, .at = to, .detail = eighthsTowards(highlights.path[index - 1], to)});
  }
  if (!highlights.path.empty()) marks.push_back({Kind::Goal, highlights.path.back()});
  if (highlights.selected) marks.push_back({Kind::Selected, *highlights.selected});
  if (highlights.hovered) marks.push_back({Kind::Hovered, *highlights.hovered});
  if (highlights.cursor) marks.push_back({Kind::Cursor, *highlights.cursor});
}

}  // namespace

bool Mark::operator<(const Mark& other) const {
  return std::tie(kind, which, at.x, at.y, detail, side) <
         std::tie(other.kind, other.which, other.at.x, other.at.y, other.detail, other.side);
}

std::vector<Mark> marksOf(const Tableau& tableau, const Highlights& highlights) {
  std::vector<Mark> marks;
  addTiles(marks, tableau);
  for (const Standee& piece : tableau.pieces) addPiece(marks, tableau, piece);
  for (const TrapSight& trap : tableau.traps) {
    marks.push_back({trap.isHidden ? Kind::HiddenTrap : Kind::Trap, trap.at, static_cast<uint8_t>(trap.card),
                     static_cast<uint8_t>(trap.threshold), trap.owner});
  }
  for (const Omen& omen : tableau.omens)
    marks.push_back({.kind = Kind::Omen, .at = omen.at, .side = omen.owner});
  addHighlights(marks, highlights);
  return marks;
}

void Growth::follow(const std::vector<Mark>& wanted, double seconds) {
  const double elapsed = lastSeconds_ ? std::abs(seconds - *lastSeconds_) : HUGE_VAL;
  lastSeconds_ = seconds;
  for (auto& [mark, progress] : marks_) progress.isWanted = false;
  for (const Mark& mark : wanted) marks_[mark].isWanted = true;
  for (auto& [mark, progress] : marks_) {
    const double change = (progress.isWanted ? elapsed : -elapsed) / secondsToGrow(mark.kind);
    progress.share = static_cast<float>(std::clamp(progress.share + change, 0.0, 1.0));
  }
  std::erase_if(marks_, [](const auto& entry) { return !entry.second.isWanted && entry.second.share == 0; });
}

float Growth::shareOf(const Mark& mark) const {
  const auto found = marks_.find(mark);
  return found == marks_.end() ? 0 : found->second.share;
}

}  // namespace recre::duel::marks
