#include "games/gardiens/view/solid/actors/actors.hpp"

#include <map>

#include "games/gardiens/view/art.hpp"
#include "games/gardiens/view/solid/figures/figure.hpp"

namespace recre::gardiens::solid {

struct Actors::Company {
  Commission commission;
  Land& land;
  gfx::Material material;
  std::map<const Look*, gfx::Mesh> meshes;
};

Actors::Actors(const Commission& commission, Land& land)
    : company_(new Company{commission, land, gfx::Material(figureMaterial(commission.era))}) {}

Actors::~Actors() = default;

Jolt Actors::put(const Take& take) {
  const Game& game = take.frame.game;
  const Stone stone = company_->land.stone();
  for (int index = 0; index < game.pedestalsAwake; ++index)
    take.scene.add(stone.mesh, stone.material, {gfx::matrixOf({above(game.setup->pedestals[index])})});
  const auto putFigure = [&](std::string_view id, int level, glm::vec3 at) {
    const Look* look = findLook(company_->commission.art->looks, id, level);
    if (look == nullptr) return;
    if (!company_->meshes.contains(look))
      company_->meshes.emplace(look, sculpt(company_->commission.era, *look, Detail::Game).geometry);
    take.scene.add(company_->meshes.at(look), company_->material, {gfx::matrixOf({at})});
  };
  const Numbers& numbers = game.setup->numbers;
  for (const Guardian& guardian : game.guardians)
    putFigure(numbers[guardian.kind].id, guardian.level, above(guardian.position, Stone::top));
  for (const Monster& monster : game.monsters)
    putFigure(numbers[monster.kind].id, 1, above(monster.position));
  if (game.hero) putFigure("heros", 1, above(game.hero->position));
  return {};
}

std::optional<PedestalId> Actors::pedestalOn(const gfx::Ray& ray, const Game& game) const {
  for (int index = 0; index < game.pedestalsAwake; ++index) {
    const glm::mat4 place = gfx::matrixOf({above(game.setup->pedestals[index])});
    if (gfx::distanceTo(ray, company_->land.stone().geometry, place)) return static_cast<PedestalId>(index);
  }
  return std::nullopt;
}

bool Actors::isHeroOn(const gfx::Ray& ray, const Game& game) const {
  const Figure hero = sculpt(company_->commission.era, company_->commission.art->looks.hero, Detail::Sketch);
  return game.hero && gfx::distanceTo(ray, hero.geometry, gfx::matrixOf({above(game.hero->position)}));
}

}  // namespace recre::gardiens::solid
