#include "games/duel/view/figures/miniature.hpp"

#include "games/duel/view/figures/models/models.hpp"

namespace recre::duel {
namespace sculpt {
namespace {

// In the order of `Figure`.
constexpr std::array models = {pyromancer, cryomancer, stormcaller, chronomancer, druid,       necromancer,
                               vampire,    priestess,  geomancer,   tidecaller,   illusionist, runesmith,
                               witch,      charmer,    alchemist,   windwalker,   astrologer,  spellknight,
                               shade,      mycomancer, wolf,        skeleton,     hydra,       decoy,
                               sporeling,  toad,       sheep,       dragon};
static_assert(models.size() == figureIds.size());

}  // namespace
}  // namespace sculpt

Miniature miniatureOf(Figure figure, Side side, Style style, Finesse finesse) {
  sculpt::Doll doll(side, finesse == Finesse::Board ? 1 : 2.4F);
  sculpt::models[static_cast<size_t>(figure)](doll);
  return {doll.finished(style), doll.rig, doll.face};
}

}  // namespace recre::duel
