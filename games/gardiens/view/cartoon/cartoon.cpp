#include "games/gardiens/view/cartoon/cartoon.hpp"

#include "engine/gfx/model/shapes.hpp"
#include "games/gardiens/view/landscape/landscape.hpp"
#include "games/gardiens/view/solid/figures/figure.hpp"

namespace recre::gardiens::cartoon {

struct Recipes {};

namespace {

gfx::Geometry meadowOf(const Landscape& landscape) {
  gfx::Geometry meadow;
  gfx::append(meadow, gfx::painted(gfx::cube(), {rgb(0x78b450)}),
              gfx::matrixOf({{12, -0.52, 7}, {200, 1, 200}}));
  for (int step = 0; step < 2 * landscape.road().length(); ++step) {
    gfx::append(meadow, gfx::painted(gfx::cylinder(10), {.color = rgb(0xe4c890), .castsShadow = false}),
                gfx::matrixOf({solid::above(landscape.road().pointAt(step / 2.0), -0.05), {1.2, 0.1, 1.2}}));
  }
  return meadow;
}

class Meadow final : public solid::Land {
 public:
  explicit Meadow(const solid::Commission& commission)
      : ground_(meadowOf(Landscape(commission.setup))), material_(solid::figureMaterial(commission.era)) {}

  [[nodiscard]] gfx::Angle angleOf(Viewpoint /*viewpoint*/) const override { return {.pitch = 0.85}; }
  [[nodiscard]] double floorAt(Vec2 /*point*/) const override { return 0; }
  void put(const solid::Take& take) override { take.scene.add(ground_, material_); }
  [[nodiscard]] gfx::Bounds reach() const override { return {{-6, -1, -6}, {30, 4, 20}}; }
  [[nodiscard]] solid::Stone stone() override { return {stone_, stoneMesh_, material_}; }

 private:
  gfx::Mesh ground_;
  gfx::Material material_;
  gfx::Geometry stone_ =
      gfx::painted(gfx::lathe({{0.62, 0}, {0.6, 0.28}, {0.6, 0.28}, {0, 0.28}}, 12), {rgb(0xb0a8a0)});
  gfx::Mesh stoneMesh_{stone_};
};

}  // namespace

Loaded<std::shared_ptr<const Recipes>> loadRecipes(const DataFile& file) {
  return loadedIfOk(std::make_shared<const Recipes>(),
                    readJson(file, [](Field root) { root.formatVersion(1); }));
}

std::unique_ptr<solid::Land> makeLand(const solid::Commission& commission) {
  return std::make_unique<Meadow>(commission);
}

}  // namespace recre::gardiens::cartoon
