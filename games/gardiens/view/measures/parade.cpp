#include "games/gardiens/view/measures/parade.hpp"

#include <algorithm>

#include "engine/core/lists.hpp"
#include "games/gardiens/view/landscape/landscape.hpp"

namespace recre::gardiens {
namespace {

struct Spot {
  Vec2 at{};
  double travelled = 0;
  PedestalId pedestal{};
  bool isHome = true;
  MonsterId monster{};  // It sets the pose, which must not depend on who else is in the picture.
};

// Even on a level that has none.
Hero heroAtHisPost(const Setup& setup) {
  Level level = setup.level;
  level.hero = true;
  return *startGame(std::make_shared<const Setup>(setup.numbers, level), 1).hero;
}

// How far a walker has gone when he is first well inside the play area.
double firstInSight(const Setup& setup) {
  const Area inSight{{1, 1}, Vec2{setup.level.width, setup.level.height} - 1.0};
  double travelled = 0;
  while (travelled < setup.path.length() / 2 && distanceTo(inSight, setup.path.pointAt(travelled)) > 0)
    travelled += 0.25;
  return travelled;
}

std::vector<Spot> spotsOf(const Model& model, size_t number, const Setup& setup) {
  if (model.role == Model::Role::Hero) return {{heroAtHisPost(setup).position}};
  if (model.role != Model::Role::Monster) {
    const size_t pedestal = number % setup.level.pedestals.size();
    return {{.at = setup.pedestals[pedestal], .pedestal = static_cast<PedestalId>(pedestal)}};
  }
  // Its place in the file, and halfway to each neighbour's.
  const double start = firstInSight(setup);
  const double spacing =
      (setup.path.length() - start) / static_cast<double>(setup.numbers.monsters.size() + 1);
  std::vector<Spot> spots;
  constexpr size_t places = 3;
  for (size_t place = 0; place < places; ++place) {
    const double travelled = start + spacing * static_cast<double>(2 * model.kind + place) / 2;
    spots.push_back({.at = setup.path.pointAt(travelled),
                     .travelled = travelled,
                     .isHome = place == 1,
                     .monster = static_cast<MonsterId>(places * model.kind + place + 1)});
  }
  return spots;
}

gfx::Rect boxAround(Vec2 at, double size, const Style& style, const Camera& camera) {
  const Vec2 foot = style.toScreen(camera, at, 0);
  const double cell = distance(foot, style.toScreen(camera, at + Vec2{1, 0}, 0));
  const double reach = cell * (0.4 + 0.8 * size);
  const glm::ivec2 corner{foot - Vec2{reach, cell * (1.2 + 1.2 * size)}};
  const glm::ivec2 extent = glm::ivec2{foot + reach} - corner;
  return {corner.x, corner.y, extent.x, extent.y};
}

void seat(Tableau& tableau, const Model& model, const Spot& spot) {
  Game& game = tableau.game;
  Hidden& hidden = tableau.sittersHidden;
  if (model.role == Model::Role::Hero) {
    game.hero = heroAtHisPost(*game.setup);
    hidden.hero = true;
  } else if (model.role == Model::Role::Monster) {
    ++game.monstersEntered;
    game.monsters.push_back({.position = spot.at,
                             .travelled = spot.travelled,
                             .life = 1,
                             .id = spot.monster,
                             .kind = static_cast<MonsterKind>(model.kind),
                             .flies = game.setup->numbers.monsters[model.kind].flies,
                             .fullLife = 1});
    hidden.monsters.push_back(spot.monster);
  } else {
    if (model.role == Model::Role::Guardian)
      game.guardians.push_back({spot.at, spot.pedestal, static_cast<GuardianKind>(model.kind), model.level});
    hidden.pedestals.push_back(spot.pedestal);
  }
}

Tableau& tableauWithRoomFor(gfx::Rect box, std::vector<Tableau>& tableaux,
                            const std::shared_ptr<const Setup>& setup) {
  for (Tableau& tableau : tableaux) {
    const auto isInTheWay = [box](const Tableau::Sitter& sitter) { return sitter.box.overlaps(box); };
    if (std::none_of(tableau.sitters.begin(), tableau.sitters.end(), isInTheWay)) return tableau;
  }
  Tableau& fresh = tableaux.emplace_back(Tableau{startGame(setup, 1), {.shadows = true}});
  fresh.game.hero.reset();
  return fresh;
}

}  // namespace

std::vector<Model> modelsOf(const Numbers& numbers) {
  std::vector<Model> models;
  for (size_t kind = 0; kind < numbers.monsters.size(); ++kind)
    models.push_back({Model::Role::Monster, numbers.monsters[kind].id, kind});
  for (size_t kind = 0; kind < numbers.guardians.size(); ++kind) {
    for (int level = 1; level <= topGuardianLevel; ++level)
      models.push_back({Model::Role::Guardian, numbers.guardians[kind].id, kind, level});
  }
  models.push_back({Model::Role::Hero, std::string(heroId)});
  models.push_back({Model::Role::Pedestal, "socle"});
  return models;
}

std::vector<Tableau> tableauxOf(const std::shared_ptr<const Setup>& setup, const Looks& looks,
                                const Style& style, const Camera& camera) {
  const std::vector<Model> models = modelsOf(setup->numbers);
  std::vector<Tableau> tableaux;
  for (size_t number = 0; number < models.size(); ++number) {
    const Model& model = models[number];
    const Look* look = findLook(looks, model.id, model.level);
    for (const Spot& spot : spotsOf(model, number, *setup)) {
      const gfx::Rect box = boxAround(spot.at, look != nullptr ? look->size : 1, style, camera);
      Tableau& tableau = tableauWithRoomFor(box, tableaux, setup);
      seat(tableau, model, spot);
      tableau.sitters.push_back({number, box, spot.isHome});
    }
  }
  return tableaux;
}

Game paradeOf(const std::shared_ptr<const Setup>& setup, size_t star) {
  const std::vector<Model> models = modelsOf(setup->numbers);
  Tableau all{startGame(setup, 1)};
  const std::vector<PedestalId>& taken = all.sittersHidden.pedestals;
  const auto admit = [&](size_t number) {
    const Model& model = models.at(number);
    const bool needsPedestal = model.role == Model::Role::Guardian || model.role == Model::Role::Pedestal;
    for (const Spot& spot : spotsOf(model, number, *setup)) {
      const bool isTaken = needsPedestal && isAmong(spot.pedestal, taken);
      if (spot.isHome && !isTaken) seat(all, model, spot);
    }
  };
  if (models.at(star).role != Model::Role::Monster) admit(star);
  for (size_t number = 0; number < models.size(); ++number) admit(number);
  return std::move(all.game);
}

}  // namespace recre::gardiens
