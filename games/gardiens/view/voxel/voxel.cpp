#include "games/gardiens/view/voxel/voxel.hpp"

#include <glm/common.hpp>

#include "engine/gfx/model/shapes.hpp"
#include "games/gardiens/view/art.hpp"
#include "games/gardiens/view/voxel/air/life.hpp"
#include "games/gardiens/view/voxel/air/materials.hpp"
#include "games/gardiens/view/voxel/models/waymarks.hpp"

namespace recre::gardiens::voxel {
namespace {

gfx::Geometry stoneOf(const Recipes& recipes) {
  Faces faces;
  Mason mason(recipes, faces);
  for (const Box& box : pedestalStone().boxes) mason.add(box);
  return std::move(faces.solid);
}

// The ground in the picture and a little more, but never far from the play.
gfx::Bounds reachOf(const gfx::Lens& lens, const Level& level) {
  constexpr float margin = 2;
  constexpr float farthest = 11;
  glm::vec3 least{level.width, 0, level.height};
  glm::vec3 most{};
  for (const glm::ivec2 corner : {glm::ivec2{0, 0}, {1, 0}, {0, 1}, {1, 1}}) {
    const glm::vec3 point = gfx::atHeight(lens.rayThrough(corner * lens.picture()), 0);
    least = glm::min(least, point);
    most = glm::max(most, point);
  }
  return {
      glm::max(least - margin, {-farthest, -2, -farthest}),
      glm::min(most + glm::vec3{margin, 5, margin}, {level.width + farthest, 5, level.height + farthest})};
}

class BlockLand final : public solid::Land {
 public:
  explicit BlockLand(const solid::Commission& commission)
      : art_(commission.art),
        country_(commission.setup, *art_->voxelRecipes, commission.quality),
        materials_(*art_->voxelRecipes),
        stone_(stoneOf(*art_->voxelRecipes)),
        life_(country_, *this, materials_.plain, art_->voxelSkies) {}

  [[nodiscard]] gfx::Angle angleOf(Viewpoint viewpoint) const override { return country_.angleOf(viewpoint); }
  [[nodiscard]] double floorAt(Vec2 point) const override { return country_.terrain().floorAt(point); }
  [[nodiscard]] gfx::Bounds reach() const override { return reach_; }
  [[nodiscard]] solid::Stone stone() override { return {stone_, stoneMesh_, materials_.solid}; }
  void repaint() override { materials_.repaint(*art_->voxelRecipes); }

  void put(const solid::Take& take) override {
    const Viewpoint viewpoint = take.frame.camera.viewpoint;
    if (take.lens.toClip() != toClip_) lookThrough(take.lens, viewpoint);

    for (const Piece& piece : pieces_)
      take.scene.add(piece.mesh, *piece.material, {.castsShadow = piece.castsShadow});
    materials_.water.set("shallows", gfx::factorsOf(take.sky.shallows));
    materials_.water.set("depths", gfx::factorsOf(take.sky.depths));
    // As large as the lens can see.
    const glm::vec3 skySize{22 * angleOf(viewpoint).distance};
    take.scene.add(sky_, materials_.sky,
                   {.place = gfx::matrixOf({take.lens.eye(), skySize}), .castsShadow = false});
    for (const gfx::Lamp& lamp : fixtures_.lamps) take.scene.add(lamp);
    life_.put(take, fixtures_);
  }

 private:
  struct Piece {
    gfx::Mesh mesh;
    gfx::Material* material = nullptr;
    bool castsShadow = true;
  };

  // The meshes hold only what the lens shows, and are made again when that changes.
  void lookThrough(const gfx::Lens& lens, Viewpoint viewpoint) {
    toClip_ = lens.toClip();
    reach_ = reachOf(lens, country_.landscape().level());
    std::vector<Parcel> parcels = country_.parcelling().seenBy(lens);
    if (parcels == parcels_ && viewpoint == viewpoint_) return;
    parcels_ = std::move(parcels);
    viewpoint_ = viewpoint;

    Scenery scenery = country_.build(viewpoint, parcels_);
    fixtures_ = std::move(scenery.fixtures);
    pieces_.clear();
    const auto keep = [this](const gfx::Geometry& geometry, gfx::Material& material, bool castsShadow) {
      if (geometry.triangles() > 0) pieces_.push_back({gfx::Mesh(geometry), &material, castsShadow});
    };
    keep(scenery.near.leaves, materials_.leaves, true);
    keep(scenery.near.solid, materials_.solid, true);
    keep(scenery.near.water, materials_.water, false);
    keep(scenery.far.leaves, materials_.leaves, false);
    keep(scenery.far.solid, materials_.solid, false);
  }

  std::shared_ptr<const Art> art_;
  Country country_;
  Materials materials_;
  gfx::Geometry stone_;
  gfx::Mesh stoneMesh_{stone_};
  gfx::Mesh sky_{gfx::cube()};
  Life life_;

  glm::mat4 toClip_{0};
  Viewpoint viewpoint_ = Viewpoint::Game;
  std::vector<Parcel> parcels_;
  std::vector<Piece> pieces_;
  Fixtures fixtures_;
  gfx::Bounds reach_;
};

}  // namespace

std::unique_ptr<solid::Land> makeLand(const solid::Commission& commission) {
  return std::make_unique<BlockLand>(commission);
}

}  // namespace recre::gardiens::voxel
