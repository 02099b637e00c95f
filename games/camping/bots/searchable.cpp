#include "games/camping/bots/searchable.hpp"

#include "games/camping/bots/targets.hpp"
#include "games/camping/rules/play.hpp"

namespace recre::camping {

int slotOf(const Content& content, const Hand& hand, Face face) {
  int slot = 0;
  while (slot < handSize && content.faceOf(hand[slot]) != face) ++slot;
  return slot;
}

void Searchable::legalMoves(const Game& game, std::vector<Play>& plays) const {
  plays.clear();
  if (game.site.outcome) return;
  const std::array targets = {legalTargets(game.site, Category::Defense),
                              legalTargets(game.site, Category::Attaque),
                              legalTargets(game.site, Category::Bibine)};
  const Hand& hand = game.hands[game.site.toMove];
  for (int slot = 0; slot < handSize; ++slot) {
    const Face face = content.faceOf(hand[slot]);
    if (slotOf(content, hand, face) < slot) continue;
    const Targets& legal = targets[static_cast<size_t>(face.category)];
    const size_t first = plays.size();
    plays.resize(first + legal.size(), {face});
    for (int index = 0; index < legal.size(); ++index) plays[first + index].target = legal[index];
  }
}

bool Searchable::apply(Game& game, const Play& play) const {
  return !decide(content, game, {slotOf(content, game.hands[game.site.toMove], play.face), play.target});
}

}  // namespace recre::camping
