#include "games/gardiens/view/solid/actors/actors.hpp"

#include "games/gardiens/view/solid/actors/effects/effects.hpp"

namespace recre::gardiens::solid {

struct Actors::Company {
  Company(const Commission& commission, Land& shown)
      : isEconomy(commission.quality == Quality::Economy),
        land(shown),
        route(*commission.setup),
        troupe(commission),
        kit(commission.era == Era::Voxel ? actors::makeVoxelKit() : actors::makeCartoonKit()) {
    for (const Vec2 pedestal : commission.setup->pedestals)
      pickables.pedestals.push_back({.marker = gfx::matrixOf({above(pedestal, actors::markerHeight)})});
  }

  // To the figure as it was last drawn, or else at rest on `feet`.
  std::optional<float> distanceTo(const gfx::Ray& ray, const Persona& persona, const actors::Sitting& sitting,
                                  glm::vec3 feet) {
    if (sitting.persona == &persona)
      return gfx::distanceTo(ray, sitting.figure->geometry, sitting.place, sitting.bones);
    return gfx::distanceTo(ray, troupe.figureOf(persona).geometry, gfx::matrixOf({feet}));
  }

  struct Hit {
    std::optional<PedestalId> pedestal;  // Empty for the hero.
    float distance = 0;
  };

  std::optional<Hit> firstOn(const gfx::Ray& ray, const Game& game) {
    std::optional<Hit> first;
    const auto consider = [&first](std::optional<PedestalId> pedestal, std::optional<float> away) {
      if (away && (!first || *away < first->distance)) first = {pedestal, *away};
    };
    const auto passesNear = [&ray](glm::vec3 foot) {
      constexpr float reach = 3;
      return glm::length(glm::cross(foot - ray.origin, ray.direction)) < reach;
    };
    for (int index = 0; index < game.pedestalsAwake; ++index) {
      const auto pedestal = static_cast<PedestalId>(index);
      const Vec2 at = game.setup->pedestals[index];
      if (!passesNear(above(at, 1))) continue;
      const actors::Pickables::Pedestal& drawn = pickables.pedestals[index];
      consider(pedestal, gfx::distanceTo(ray, land.stone().geometry, gfx::matrixOf({above(at)})));
      const Guardian* guardian = guardianOn(game, pedestal);
      consider(pedestal, guardian != nullptr ? distanceTo(ray, troupe.of(seen(*guardian)), drawn.guardian,
                                                          above(at, Stone::top))
                                             : gfx::distanceTo(ray, kit->markerShape(), drawn.marker));
    }
    if (game.hero && passesNear(above(game.hero->position, 1))) {
      const Vec2 at = game.hero->position;
      if (at != pickables.heroAt) pickables.hero.persona = nullptr;
      consider(std::nullopt, distanceTo(ray, troupe.hero(), pickables.hero, above(at, land.floorAt(at))));
    }
    return first;
  }

  bool isEconomy;
  Land& land;
  Route route;
  actors::Troupe troupe;
  std::unique_ptr<actors::Kit> kit;
  actors::Pickables pickables;
  Cues cues;  // These two are kept only for their memory.
  actors::Sitting spare;
};

Actors::Actors(const Commission& commission, Land& land)
    : company_(std::make_unique<Company>(commission, land)) {}

Actors::~Actors() = default;

Jolt Actors::put(const Take& take) {
  constexpr double fullTriangles = 20000;
  constexpr double economyTriangles = 10000;
  Company& company = *company_;
  const gfx::Geometry& stone = company.land.stone().geometry;
  const size_t stoneTriangles =
      company.pickables.pedestals.size() * (stone.triangles() + stone.casting.size() / 3);
  const double triangles = company.isEconomy ? economyTriangles : fullTriangles;
  actors::Easel& easel = company.kit->easel();
  easel.begin(take.scene, take.lens);
  company.cues.read(take.frame);

  Jolt jolt;
  const actors::Show show{{take.frame, company.route, company.cues},
                          take,
                          company.land,
                          company.troupe,
                          *company.kit,
                          jolt,
                          company.pickables,
                          company.spare,
                          company.troupe.planFor(take),
                          actors::yawOf(actors::groundOf(easel.eyeward())),
                          company.isEconomy ? 0.6 : 1,
                          std::max(triangles / 2, triangles - static_cast<double>(stoneTriangles))};
  putPedestals(show);
  putGuardians(show);
  putHero(show);
  putOverlays(show);
  putShots(show);
  putMeteors(show);
  putMonsters(show);
  putEnding(show);
  playRecentEvents(show);
  easel.end();
  return jolt;
}

std::optional<PedestalId> Actors::pedestalOn(const gfx::Ray& ray, const Game& game) const {
  const auto hit = company_->firstOn(ray, game);
  return hit ? hit->pedestal : std::nullopt;
}

bool Actors::isHeroOn(const gfx::Ray& ray, const Game& game) const {
  const auto hit = company_->firstOn(ray, game);
  return hit && !hit->pedestal;
}

}  // namespace recre::gardiens::solid
