#include "games/gardiens/view/cartoon/paint/brushes.hpp"

#include <cmath>

namespace recre::gardiens::cartoon {

const std::vector<Brush>& brushes() {
  using Layer = BrushLayer;
  const auto size = [](double fallback, double max) {
    return BrushSetting{"taille", &Layer::size, fallback, {0.02, max, Unit::Cells}};
  };
  const auto thickness = [](double fallback) {
    return BrushSetting{"epaisseur", &Layer::thickness, fallback, {0.01, 1, Unit::Cells}};
  };
  const auto threshold = [](double fallback) {
    return BrushSetting{"seuil", &Layer::threshold, fallback, {0, 1, Unit::Share}};
  };
  const BrushSetting wobble{"ondulation", &Layer::wobble, 0.08, {0, 0.5, Unit::Cells}};
  const BrushSetting blur{"flou", &Layer::blur, 0, {0, 1, Unit::Cells}};
  const BrushSetting count{"nombre", &Layer::count, 1, {0.01, 60}};
  const BrushSetting from{"depuis", &Layer::from, -10, {-10, farthestReach, Unit::Cells}};
  const BrushSetting share{"part", &Layer::share, 1, {0, 1, Unit::Share}};
  const BrushSetting patchSize{"taille", &Layer::size, 2, {0.3, 20, Unit::Cells}};
  static const std::vector<Brush> all = {
      {"aplat", paintFlat, {wobble, blur}},
      {"taches", paintPatches, {patchSize, threshold(0.6), wobble, blur}},
      {"ronds", paintDots, {count, size(0.2, 1), threshold(0), from, wobble}},
      {"traits", paintStrokes, {count, size(0.3, 1), thickness(0.05), threshold(0), from, wobble}},
      {"touffes", paintTufts, {count, size(0.2, 1), threshold(0), from, wobble}},
      {"cailloux", paintPebbles, {count, size(0.15, 1), threshold(0), from, wobble}},
      {"lisere", paintLine, {thickness(0.06), threshold(0.3), wobble}},
      {"ombre", paintEdgeShade, {thickness(0.25), wobble}},
      {"dalles", paintSlabs, {{"taille", &Layer::size, 0.4, {0.15, 1, Unit::Cells}}, share}},
  };
  return all;
}

Color colorOf(const BrushLayer& layer, size_t index) {
  Color color = layer.ramp[std::min(index, layer.ramp.size() - 1)];
  color.a = static_cast<uint8_t>(std::lround(255 * layer.opacity));
  return color;
}

}  // namespace recre::gardiens::cartoon
