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

class Country {
 public:
  // `recipes` must outlive it.
  Country(const std::shared_ptr<const Setup>& setup, const Recipes& recipes, Quality quality);
  Country(const Country&) = delete;
  Country& operator=(const Country&) = delete;

  [[nodiscard]] const Landscape& landscape() const { return landscape_; }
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
  Quality quality_;
  Landscape landscape_;
  std::array<Sightlines, viewpointNames.size()> sightlines_;
  std::vector<Prop> props_;
  Terrain terrain_;
};

}  // namespace recre::gardiens::voxel
