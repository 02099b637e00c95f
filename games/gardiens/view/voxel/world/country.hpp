// A level as a world of blocks. It needs no GL context.
#pragma once

#include "games/gardiens/view/voxel/world/parcels.hpp"

namespace recre::gardiens::voxel {

// What one camera is shown.
struct Scenery {
  Faces near;
  Faces far;  // Beyond the shadows' reach.
  Fixtures fixtures;
};

// What a quality can afford. Distances are in cells from the play area.
struct Detail {
  double wholeTreesWithin = 0;  // Beyond, a tree is a few boxes, and there are no small plants.
  double everyTreeWithin = 0;   // Beyond, one in two is left out.
  double shadowsWithin = 0;
  double patience = 0;  // See `Parcelling`.
  int nearStrip = 1;    // The longest; a strip's blocks all look alike.
  int farStrip = 1;
  int forestRows = 0;  // The most trees along a side of a far parcel.
};

class Country {
 public:
  // `recipes` must outlive it.
  Country(const std::shared_ptr<const Setup>& setup, const Recipes& recipes, Quality quality);
  Country(const Country&) = delete;
  Country& operator=(const Country&) = delete;

  [[nodiscard]] const Landscape& landscape() const { return landscape_; }
  [[nodiscard]] const Parcelling& parcelling() const { return parcelling_; }
  [[nodiscard]] const Terrain& terrain() const { return terrain_; }
  [[nodiscard]] const std::vector<Prop>& props() const { return props_; }
  [[nodiscard]] const gfx::Angle& angleOf(Viewpoint viewpoint) const {
    return sightlines_[indexOf(viewpoint)].angle();
  }

  // A prop that would hide the play from that viewpoint is made smaller, or left out.
  [[nodiscard]] Scenery build(Viewpoint viewpoint, std::span<const Parcel> parcels) const;

 private:
  [[nodiscard]] Model furnish(const Sightlines& sightlines) const;
  void plantForest(const Parcel& parcel, const Plot& plot, const Sightlines& sightlines, Mason& mason) const;

  const Recipes& recipes_;
  Detail detail_;
  Parcelling parcelling_;
  Landscape landscape_;
  std::array<Sightlines, viewpointNames.size()> sightlines_;
  std::vector<Prop> props_;
  Terrain terrain_;
};

}  // namespace recre::gardiens::voxel
