#include "games/duel/rules/events.hpp"

#include <algorithm>
#include <cassert>

namespace recre::duel {
namespace {

Standee& standeeIn(Tableau& tableau, PieceId id) {
  const auto found = std::find_if(tableau.pieces.begin(), tableau.pieces.end(),
                                  [id](const Standee& piece) { return piece.id == id; });
  assert(found != tableau.pieces.end());
  return *found;
}

struct TableauEditor {
  Tableau& tableau;

  void operator()(const Moved& moved) const { standeeIn(tableau, moved.piece).at = moved.to; }
  void operator()(const Hurt& hurt) const { standeeIn(tableau, hurt.piece).life -= hurt.lifeLost; }
  void operator()(const Healed& healed) const { standeeIn(tableau, healed.piece).life += healed.lifeGained; }
  void operator()(const StatusChanged& changed) const {
    standeeIn(tableau, changed.piece).statuses[static_cast<size_t>(changed.status)] =
        static_cast<int8_t>(changed.after);
  }
  void operator()(const Transformed& changed) const { standeeIn(tableau, changed.piece).form = changed.form; }
  void operator()(const Summoned& summoned) const { tableau.pieces.push_back(summoned.piece); }
  void operator()(const Fell& fell) const {
    std::erase_if(tableau.pieces, [&](const Standee& piece) { return piece.id == fell.piece; });
  }
  void operator()(const TileChanged& changed) const {
    tableau.tiles[tableau.indexOf(changed.at)] = changed.tile;
  }
  void operator()(const TrapSet& set) const { tableau.traps.push_back(set.trap); }
  void operator()(const TrapRemoved& removed) const {
    std::erase_if(tableau.traps, [&](const TrapSight& trap) {
      return trap.at == removed.at && trap.owner == removed.owner;
    });
  }
  void operator()(const OmenSet& set) const { tableau.omens.push_back(set.omen); }
  void operator()(const OmenRemoved& removed) const {
    const auto found = std::find(tableau.omens.begin(), tableau.omens.end(), removed.omen);
    if (found != tableau.omens.end()) tableau.omens.erase(found);
  }
  template <typename Unseen>
  void operator()(const Unseen& /*event*/) const {}
};

}  // namespace

void advance(Tableau& tableau, const Event& event) { std::visit(TableauEditor{tableau}, event); }

}  // namespace recre::duel
