#include "games/gardiens/view/solid/actors/troupe.hpp"

#include <algorithm>
#include <array>

#include "games/gardiens/view/art.hpp"

namespace recre::gardiens::solid::actors {
namespace {

constexpr double fullTriangles = 120000;
constexpr double economyTriangles = 36000;
constexpr int figureDrawCalls = 42;
constexpr int crowdDrawCalls = 8;  // Kept for the crowd.
constexpr double starsShare = 0.5;
constexpr int throngHeads = 50;

// The size of a cell in the picture, in pixels, from which a detail is worth its triangles.
constexpr double gamePixels = 20;
constexpr double portraitPixels = 110;

// One pixel in three is left out, so that it shows the ground and still hides its own far side.
constexpr const char* ghostHoles = R"(
bool isHole() { return mod(floor(gl_FragCoord.x) + 2.0 * floor(gl_FragCoord.y), 3.0) < 1.0; }
)";

Detail finestFor(double cellPixels) {
  if (cellPixels >= portraitPixels) return Detail::Portrait;
  return cellPixels >= gamePixels ? Detail::Game : Detail::Sketch;
}

}  // namespace

Troupe::Troupe(const Commission& commission)
    : Casting(commission.art->looks, commission.setup->numbers,
              [](const Persona& persona) { return persona; }),
      era_(commission.era),
      quality_(commission.quality),
      material_(figureMaterial(era_)),
      models_(hero().index + 1) {}

Troupe::Model& Troupe::modelOf(const Persona& persona, Detail detail) {
  const auto [model, isNew] = models_[persona.index].try_emplace(detail);
  if (isNew) model->second.figure = sculpt(era_, *persona.look, detail);
  return model->second;
}

const Figure& Troupe::figureOf(const Persona& persona, Detail detail) {
  return modelOf(persona, detail).figure;
}

void Troupe::countHeads(const Game& game) {
  stars_.clear();
  crowd_.clear();
  const auto count = [](Group& group, const Persona& persona, int heads) {
    const auto known =
        std::find_if(group.begin(), group.end(), [&](const auto& each) { return each.first == &persona; });
    if (known == group.end()) {
      group.emplace_back(&persona, heads);
    } else {
      known->second += heads;
    }
  };
  const auto countFamily = [&](MonsterKind kind) {
    const Numbers& numbers = game.setup->numbers;
    int heads = 1;
    for (std::optional<Children> brood = Children{kind, 1}; brood; brood = numbers[brood->kind].children) {
      heads *= brood->count;
      count(crowd_, of(brood->kind), heads);
    }
  };
  for (const Guardian& guardian : game.guardians) count(stars_, of(seen(guardian)), 1);
  if (game.hero) count(stars_, hero(), 1);
  for (const Monster& monster : game.monsters) countFamily(monster.kind);
  for (const Arrival& arrival : game.arrivals) countFamily(arrival.kind);
}

Troupe::Cost Troupe::costOf(const Group& group, Rendition rendition) {
  Cost cost;
  for (const auto& [persona, heads] : group) {
    const gfx::Geometry& geometry = figureOf(*persona, rendition.detail).geometry;
    const size_t triangles = geometry.triangles() + (rendition.castsShadow ? geometry.casting.size() / 3 : 0);
    cost.triangles += static_cast<double>(heads * triangles);
    cost.drawCalls += rendition.castsShadow ? 2 : 1;
  }
  return cost;
}

Rendition Troupe::afford(const Group& group, Detail finest, Cost& budget) {
  constexpr std::array<Rendition, 7> richestFirst = {{{Detail::Portrait, true},
                                                      {Detail::Portrait, false},
                                                      {Detail::Game, true},
                                                      {Detail::Game, false},
                                                      {Detail::Sketch, true},
                                                      {Detail::Sketch, false},
                                                      {Detail::Speck, false}}};
  Rendition chosen;
  Cost cost;
  for (const Rendition rendition : richestFirst) {
    if (rendition.detail > finest) continue;
    chosen = rendition;
    cost = costOf(group, rendition);
    if (cost.triangles <= budget.triangles && cost.drawCalls <= budget.drawCalls) break;
  }
  budget = {budget.triangles - cost.triangles, budget.drawCalls - cost.drawCalls};
  return chosen;
}

Plan Troupe::planFor(const Take& take) {
  const Level& level = take.frame.game.setup->level;
  const auto& closeUp = take.frame.camera.closeUp;
  const Vec2 middle = closeUp ? closeUp->at : Vec2{level.width, level.height} / 2.0;
  const Detail finest = finestFor(take.lens.pixelsPerUnitAt(above(middle)));
  // A close-up leaves most figures out of the picture.
  const double shareInView = closeUp ? std::min(1.0, closeUp->cells / level.width) : 1;
  const double triangles = (quality_ == Quality::Full ? fullTriangles : economyTriangles) / shareInView;

  countHeads(take.frame.game);
  Cost budget{starsShare * triangles, figureDrawCalls - crowdDrawCalls};
  const Rendition stars = afford(stars_, finest, budget);
  budget = {budget.triangles + (1 - starsShare) * triangles, budget.drawCalls + crowdDrawCalls};
  int heads = 0;
  for (const auto& kind : crowd_) heads += kind.second;
  return {stars, afford(crowd_, finest, budget), heads >= throngHeads};
}

void Troupe::seat(const Persona& persona, Detail detail, const Stance& stance, Sitting& sitting) {
  sitting.persona = &persona;
  sitting.figure = &figureOf(persona, detail);
  sitting.detail = detail;
  sitting.place = stance.attitude.matrix();
  pose(*sitting.figure, stance.posture, sitting.bones);
}

void Troupe::put(gfx::Scene& scene, const Sitting& sitting, const Stance& stance, bool castsShadow) {
  Model& model = modelOf(*sitting.persona, sitting.detail);
  if (!model.mesh) model.mesh.emplace(model.figure.geometry);
  if (stance.isGhost && !ghostMaterial_) {
    gfx::MaterialSpec ghostly = material_.spec();
    ghostly.holes = ghostHoles;
    ghostMaterial_.emplace(std::move(ghostly));
  }
  scene.add(*model.mesh, stance.isGhost ? *ghostMaterial_ : material_,
            {.place = sitting.place,
             .tint = stance.tint,
             .flash = stance.flash,
             .glow = static_cast<float>(stance.glow),
             .castsShadow = castsShadow},
            sitting.bones);
}

void Troupe::putEmblem(gfx::Scene& scene, const std::string& name, const glm::mat4& place) {
  if (!emblems_.contains(name)) emblems_.emplace(name, sculptEmblem(era_, name, Detail::Sketch));
  scene.add(emblems_.at(name), material_, {.place = place, .glow = 0.5, .castsShadow = false});
}

}  // namespace recre::gardiens::solid::actors
