// All that stands still on a part of the land, without GL.
#pragma once

#include <map>
#include <tuple>

#include "games/gardiens/view/cartoon/scenery/terrain.hpp"
#include "games/gardiens/view/landscape/props.hpp"
#include "games/gardiens/view/style.hpp"

namespace recre::gardiens::cartoon {

struct Plot {
  std::vector<Prop> props;
  gfx::Geometry ground;
  gfx::Geometry water;
  Model scenery;  // From south to north, so that little is shaded only to be hidden.
  float top = 0;  // Of the highest terrace.
};

Model modelFor(const Prop& prop, Finesse finesse);

// It keeps the models it has made, for the next plot.
class Planter {
 public:
  Planter(const Landscape& landscape, Quality quality) : landscape_(landscape), quality_(quality) {}

  // Fills `seen`, which is ground at the road's height, as finely as the quality's triangles allow.
  Plot plotOf(const Area& seen);

  // The land that may show in `seen`, or cast a shadow into it.
  static Area surroundingsOf(const Area& seen);

 private:
  struct Planting {
    Prop prop;
    glm::vec3 foot{};
    float scale = 1;
    double remoteness = 0;  // From the play area.
    Finesse finesse = Finesse::Fine;
  };

  [[nodiscard]] std::vector<Planting> plantingsOf(const std::vector<Prop>& props,
                                                  std::span<const Prop> sights, const Area& seen) const;
  const Model& modelOf(const Planting& planting);
  void lighten(std::vector<Planting>& plantings, ptrdiff_t allowance);

  const Landscape& landscape_;
  Quality quality_;
  std::map<std::tuple<PropKind, Foliage, uint32_t, uint8_t, Finesse>, Model> models_;
};

}  // namespace recre::gardiens::cartoon
