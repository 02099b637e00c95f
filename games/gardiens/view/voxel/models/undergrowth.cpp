#include "games/gardiens/view/voxel/models/undergrowth.hpp"

#include <cmath>

#include "engine/core/noise.hpp"

namespace recre::gardiens::voxel {
namespace {

void addBoulder(Model& model, glm::vec3 foot, uint32_t variety) {
  Grid& grid = model.addGrowth(foot, 1, 2);
  eachPlace({-1, 0, -1}, {1, 1, 1}, [&](glm::ivec3 place) {
    const double bulge = unitAt(place.x, place.z, variety);
    if (std::abs(place.x) + std::abs(place.z) + 1.2 * place.y > 1.2 + 1.5 * bulge) return;
    grid.set(place,
             {unitAt(place.x + 8 * place.y, place.z, variety + 1) < 0.35 ? Stuff::MossyRock : Stuff::Rock,
              dimmed(plainTint, 0.95 + 0.2 * bulge)});
  });
}

void addCrystals(Model& model, glm::vec3 foot, const Prop& prop) {
  const Color color = prop.hue % 2 == 0 ? rgb(0xb080f8) : rgb(0x60c8f0);
  model.addBox(foot, {0.5, 0.12, 0.45}, {Stuff::Rock, dimmed(plainTint, 0.8)});
  Random random(prop.variety);
  for (int shard = 0; shard < 4; ++shard) {
    const auto length =
        static_cast<float>(shard == 0 ? random.between(0.65, 0.85) : random.between(0.35, 0.55));
    const float width = 0.06F + 0.15F * length;
    gfx::Placing& placing = model.addBox(foot, {width, length, width}, {Stuff::Crystal, color}).placing;
    placing.yaw = static_cast<float>(2.1 * shard + random.between(0.3, 1));
    placing.pitch = shard == 0 ? 0.12F : 0.65F;
  }
  model.fixtures.lamps.push_back({{foot.x, foot.z}, 1.5, gfx::factorsOf(color) * 0.6F});
}

// A fan of blades, `size` wide and high.
void addBlades(Model& model, glm::vec3 foot, int blades, glm::vec2 size, Color tint) {
  for (int blade = 0; blade < blades; ++blade) {
    const float aside = (blade + 0.5F) / blades - 0.5F;
    const auto length = static_cast<float>(0.55 + 0.45 * unitAt(blade, static_cast<int>(64 * foot.x), 0));
    model.addBlade(foot + glm::vec3{aside * size.x, 0, blade % 2 * 0.07F}, size.y * length, tint)
        .placing.roll = -0.5F * aside;
  }
}

void addFlower(Model& model, glm::vec3 foot, const Prop& prop) {
  constexpr std::array petals = {rgb(0xd8c040), rgb(0xd04038), rgb(0xd0ccc8), rgb(0x7088e0), rgb(0xe088b0)};
  const auto height = static_cast<float>(0.12 + 0.1 * unitAt(0, 0, prop.variety));
  model.addBlade(foot, height, dimmed(plainTint, 0.75)).sway = 0;
  model
      .addBox(foot + glm::vec3{0, height, 0}, {0.105, 0.06, 0.105},
              {Stuff::Cloth, petals[prop.hue % petals.size()]})
      .castsShadow = false;
}

void addReeds(Model& model, glm::vec3 foot, uint32_t variety) {
  addBlades(model, foot, 3, {0.2, 0.45}, rgb(0xb8b0a0));
  const auto height = static_cast<float>(0.38 + 0.2 * unitAt(0, 0, variety));
  model.addBox(foot, {0.03, height, 0.03}, {Stuff::Cloth, rgb(0x688838)}).castsShadow = false;
  model.addBox(foot + glm::vec3{0, height, 0}, {0.06, 0.15, 0.06}, {Stuff::Bark}).castsShadow = false;
}

void addLily(Model& model, glm::vec3 foot, uint32_t variety) {
  model.addBox(foot, {0.22, 0.02, 0.22}, {Stuff::Grass, dimmed(plainTint, 0.85)}).castsShadow = false;
  if (variety % 2 == 0) model.addBox(foot, glm::vec3{0.08}, {Stuff::Cloth, rgb(0xf0a0c0)});
}

}  // namespace

Model undergrowthOf(const Prop& prop, glm::vec3 foot) {
  Model model;
  // Nothing hangs over the edge of its block.
  foot = glm::mix(onColumn(foot), foot, 0.4F);
  switch (prop.kind) {
    case PropKind::Boulder: addBoulder(model, foot, prop.variety); break;
    case PropKind::Rock:
      model.addBox(foot, {0.33, 0.25, 0.33}, {Stuff::Rock});
      model.addBox(foot + glm::vec3{0.2, 0, 0.1}, {0.2, 0.12, 0.2}, {Stuff::MossyRock});
      break;
    case PropKind::Crystal: addCrystals(model, foot, prop); break;
    case PropKind::Stump:
      model.addBox(foot, {0.33, 0.24, 0.33}, {Stuff::Bark});
      model.addBox(foot, {0.25, 0.25, 0.25}, {Stuff::Planks, rgb(0xf0f0e8)});
      break;
    case PropKind::Log:
      model
          .addBox(foot + glm::vec3{0.45, 0.12, 0}, {0.24, 0.9, 0.24},
                  {prop.variety % 2 == 0 ? Stuff::BirchBark : Stuff::Bark})
          .placing.roll = 1.5708;
      model.addBox(foot + glm::vec3{0.15, 0.24, 0}, {0.08, 0.12, 0.08}, {Stuff::Bark});
      break;
    case PropKind::Fern: addBlades(model, foot, 5, {0.26, 0.36}, rgb(0x88a8b0)); break;
    case PropKind::Flower: addFlower(model, foot, prop); break;
    case PropKind::Mushroom:
      model.addBox(foot, {0.06, 0.1, 0.06}, {Stuff::Plaster});
      model.addBox(foot + glm::vec3{0, 0.1, 0}, {0.17, 0.07, 0.17}, {Stuff::Cloth, rgb(0xb84030)});
      break;
    case PropKind::Reed: addReeds(model, foot, prop.variety); break;
    case PropKind::Lily: addLily(model, foot, prop.variety); break;
    default: addBlades(model, foot, 4, {0.26, 0.24 + 0.12 * unitAt(0, 0, prop.variety)}, rgb(0x90a8a8));
  }
  return model;
}

}  // namespace recre::gardiens::voxel
