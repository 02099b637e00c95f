#include "games/gardiens/view/cartoon/paint/recipes.hpp"

#include "games/gardiens/view/cartoon/paint/brushes.hpp"
#include "games/gardiens/view/textures/ramps.hpp"

namespace recre::gardiens::cartoon {
namespace {

void describeBrushLayer(Field layer, BrushLayer& out, const Ramps& ramps) {
  std::vector<std::string_view> names;
  for (const Brush& brush : brushes()) names.push_back(brush.name);
  layer["type"].choice(out.brush, names);
  if (!layer.isSound()) return layer.skipRest();

  ramps.choose(layer["rampe"], out.ramp);
  layer.optional("largeur").number(out.reach, {-2, farthestReach, Unit::Cells});
  layer.optional("opacite").number(out.opacity, {0, 1, Unit::Share});
  for (const BrushSetting& setting : brushes()[out.brush].settings) {
    out.*setting.member = setting.fallback;
    layer.optional(setting.key).number(out.*setting.member, setting.range);
  }
}

}  // namespace

void describeRecipes(Field root, Recipes& out) {
  root.formatVersion(1);
  for (size_t ground = 0; ground < groundNames.size(); ++ground) {
    const Field recipe = root[groundNames[ground]];
    const Ramps ramps = describeRamps(recipe["rampes"]);
    recipe["couches"].list(out.layers[ground], {1, 24},
                           [&](Field layer, BrushLayer& item) { describeBrushLayer(layer, item, ramps); });
  }
}

}  // namespace recre::gardiens::cartoon
