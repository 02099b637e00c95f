#include "games/duel/view/stage/forest.hpp"

#include "games/duel/view/scenery/forest_models.hpp"

namespace recre::duel {

Forest::Forest(const Workshop& shop) : hill_(hillModel(shop)) {
  species_.reserve(speciesCount);
  for (size_t species = 0; species < speciesCount; ++species)
    species_.emplace_back(treeModel(shop, static_cast<Species>(species)));
}

void Forest::draw(Frame& frame, const Clearing& clearing) const {
  for (const Tree& tree : grove_) {
    const glm::mat4 place = placeOf(tree, clearing, frame.lens.eye());
    const bool isHouse = tree.species < Species::Oak;
    if (!frame.lens.sees(place * glm::vec4{0, isHouse ? 2.2F : 1.5F, 0, 1},
                         (isHouse ? 3.4F : 2.2F) * place[1].y))
      continue;
    frame.scene.add(species_[static_cast<size_t>(tree.species)], frame.materials.solid,
                    {.place = place, .castsShadow = false});
  }
  frame.scene.add(hill_, frame.materials.solid, {.place = clearing.toWorld()});
}

}  // namespace recre::duel
