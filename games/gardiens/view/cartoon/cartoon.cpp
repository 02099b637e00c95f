#include "games/gardiens/view/cartoon/cartoon.hpp"

#include <algorithm>
#include <optional>

#include "games/gardiens/view/art.hpp"
#include "games/gardiens/view/cartoon/buildings/buildings.hpp"
#include "games/gardiens/view/cartoon/bustle.hpp"
#include "games/gardiens/view/cartoon/coverage.hpp"
#include "games/gardiens/view/cartoon/materials.hpp"
#include "games/gardiens/view/cartoon/paint/canvas.hpp"
#include "games/gardiens/view/cartoon/scenery/plot.hpp"

namespace recre::gardiens::cartoon {
namespace {

// A plot on the GPU, with its painted ground and its wildlife.
class Set {
 public:
  Set(const Coverage& coverage, Plot plot, const Landscape& landscape, const solid::Land& land)
      : covered(coverage),
        ground(plot.ground),
        water(plot.water),
        scenery(plot.scenery.geometry),
        canvas(coverage.pixelsOf(coverage.painted()).width, coverage.pixelsOf(coverage.painted()).height,
               {.isSmooth = true}),
        wildlife(landscape, plot.props, land),
        props(std::move(plot.props)),
        works(std::move(plot.scenery)),
        top(plot.top) {
    works.geometry = {};
  }

  // Paints it all the first time, and then only round the pedestals that woke or went back to sleep.
  void paint(const Recipes& recipes, const Landscape& landscape, int pedestalsAwake) {
    if (awake_ == pedestalsAwake) return;
    const Survey survey = surveyOf(landscape, props, covered.painted(), pedestalsAwake);
    const gfx::Rect whole = covered.pixelsOf(covered.painted());
    const auto paintOver = [&](const Area& area) {
      const gfx::Rect patch = covered.pixelsOf(area);
      if (patch.width <= 0 || patch.height <= 0) return;
      canvas.write(patch.moved(-whole.x, -whole.y),
                   paintPatch(recipes, survey, patch, covered.pixelsPerCell).pixels.data());
    };
    if (!awake_) paintOver(covered.painted());
    const int before = awake_.value_or(pedestalsAwake);
    for (int index = std::min(before, pedestalsAwake); index < std::max(before, pedestalsAwake); ++index)
      paintOver(earthAround(recipes, landscape.pedestals()[index]));
    awake_ = pedestalsAwake;
  }

  void forgetPaint() { awake_.reset(); }

  Coverage covered;
  gfx::Mesh ground;
  gfx::Mesh water;
  gfx::Mesh scenery;
  gfx::Texture canvas;
  solid::Wildlife wildlife;
  std::vector<Prop> props;
  Model works;
  float top;

 private:
  std::optional<int> awake_;
};

class Diorama final : public solid::Land {
 public:
  explicit Diorama(const solid::Commission& commission)
      : commission_(commission),
        landscape_(commission.setup),
        planter_(landscape_, commission.quality),
        stone_(pedestalStone(commission.quality == Quality::Full ? Finesse::Fine : Finesse::Rough)) {
    scenery_.attach("patterns", patterns_);
  }

  [[nodiscard]] gfx::Angle angleOf(Viewpoint /*viewpoint*/) const override { return {.pitch = cameraPitch}; }
  [[nodiscard]] double floorAt(Vec2 point) const override { return floorOf(landscape_, point); }
  [[nodiscard]] gfx::Bounds reach() const override { return reach_; }
  [[nodiscard]] solid::Stone stone() override { return {stone_, stoneMesh_, scenery_}; }

  void repaint() override {
    if (set_) set_->forgetPaint();
  }

  void put(const solid::Take& take) override {
    const Coverage coverage = coverageOf(take.lens, commission_.quality);
    if (!set_ || set_->covered != coverage) build(coverage);
    const Art& art = *commission_.art;
    set_->paint(*art.cartoonRecipes, landscape_, take.frame.game.pedestalsAwake);

    water_.set("shallows", gfx::factorsOf(take.sky.shallows));
    water_.set("depths", gfx::factorsOf(take.sky.depths));
    take.scene.add(set_->scenery, scenery_);
    take.scene.add(set_->ground, ground_, {.castsShadow = false});
    take.scene.add(set_->water, water_, {.castsShadow = false});
    bustle_.putWorks(take, set_->works, art.cartoonSkies);
    bustle_.putWildlife(take, set_->wildlife.at(take));
  }

 private:
  void build(const Coverage& coverage) {
    constexpr float tallestProp = 4.2;
    set_.reset();
    set_ = std::make_unique<Set>(coverage, planter_.plotOf(coverage.seen()), landscape_, *this);
    const Area painted = coverage.painted();
    ground_.attach("canvas", set_->canvas);
    ground_.set("canvasArea", glm::vec4{painted.min, painted.max - painted.min});
    const Area around = Planter::surroundingsOf(coverage.seen());
    reach_ = {solid::above(around.min, waterLevel), solid::above(around.max, set_->top + tallestProp)};
  }

  solid::Commission commission_;
  Landscape landscape_;
  Planter planter_;
  gfx::Texture patterns_{paintPatterns(), {.isSmooth = true, .repeats = true, .hasMipmaps = true}};
  gfx::Material scenery_{sceneryMaterial()};
  gfx::Material ground_{groundMaterial()};
  gfx::Material water_{waterMaterial()};
  Bustle bustle_{scenery_};
  gfx::Geometry stone_;
  gfx::Mesh stoneMesh_{stone_};
  std::unique_ptr<Set> set_;
  gfx::Bounds reach_;
};

}  // namespace

Loaded<std::shared_ptr<const Recipes>> loadRecipes(const DataFile& file) {
  const auto recipes = std::make_shared<Recipes>();
  Report report = readJson(file, [&](Field root) { describeRecipes(root, *recipes); });
  return loadedIfOk<std::shared_ptr<const Recipes>>(recipes, std::move(report));
}

std::unique_ptr<solid::Land> makeLand(const solid::Commission& commission) {
  return std::make_unique<Diorama>(commission);
}

}  // namespace recre::gardiens::cartoon
