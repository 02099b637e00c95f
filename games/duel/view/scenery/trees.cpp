#include <cmath>

#include <glm/common.hpp>

#include "games/duel/view/scenery/forest_models.hpp"

namespace recre::duel {
namespace {

gfx::Geometry swaying(gfx::Geometry shape, float sway) {
  for (gfx::Vertex& vertex : shape.vertices) vertex.sway = static_cast<uint8_t>(255 * sway);
  return shape;
}

// A skirt of boughs, one wide and one high. Its hem is ragged, scalloped or plain, by the style.
gfx::Geometry boughs(Workshop& shop) {
  const Tones& tones = shop.palette.firs;
  const gfx::Paint needles = paintOf(Stuff::Leaf, tones[0]);
  if (shop.style == Style::Jouet) {
    const std::vector<glm::vec2> drop = {{0.3F, -0.04F}, {0.47F, 0},    {0.5F, 0.13F},
                                         {0.42F, 0.3F},  {0.1F, 0.93F}, {0, 1}};
    return graded(gfx::lathe(drop, shop.sides(10)), needles, {mix(tones[0], tones[1], 0.6), tones[1]});
  }
  const int sides = shop.sides(14);
  gfx::Geometry skirt = gfx::lathe({{0.5F, 0}, {0.26F, 0.4F}, {0, 1}}, sides);
  skirt = painted(skirt, needles);
  const float raggedness = shop.style == Style::Jouet2 ? 0.1F : 0.26F;
  for (size_t index = 0; index < skirt.vertices.size(); ++index) {
    gfx::Vertex& vertex = skirt.vertices[index];
    const bool isHem = vertex.position.y == 0;
    vertex.color = mix(tones[0], tones[1], isHem ? 1 : 0.4);
    if (!isHem || index % 2 == 0) continue;
    vertex.position = vertex.position * (1 - raggedness) + glm::vec3{0, 0.6F * raggedness, 0};
    vertex.color = mix(tones[0], tones[1], 0.55);
  }
  if (shop.style != Style::Jouet2) smoothNormals(skirt);
  return skirt;
}

void addFir(Workshop& shop) {
  shop.detail(gfx::lathe({{0.17F, -0.7F}, {0.1F, 0.9F}}, 5), paintOf(Stuff::Bark, shop.palette.bark[0]));
  const int tiers = isToy(shop.style) || shop.isEconomy ? 3 : 5;
  for (int tier = 0; tier < tiers; ++tier) {
    const float share = static_cast<float>(tier) / static_cast<float>(tiers - 1);
    const float width = glm::mix(1.95F, 0.8F, share);
    shop.add(swaying(boughs(shop), 0.2F + 0.6F * share), {.at = {0, glm::mix(0.4F, 2.1F, share), 0},
                                                          .size = {width, glm::mix(1.4F, 1.0F, share), width},
                                                          .yaw = shop.between(0, 3)});
  }
}

void addOak(Workshop& shop) {
  shop.add(graded(
      gfx::tube({{{0, -0.8F, 0}, 0.45F}, {{0, 0.2F, 0}, 0.26F}, {{0.1F, 1, 0}, 0.2F}, {{-0.05F, 2, 0}, 0.2F}},
                shop.sides(6)),
      paintOf(Stuff::Bark, {}), shop.palette.bark));
  addFoliage(shop, {0, 2.3F, 0}, 1.55F, 6);
}

// A limb of a shadow puppet.
void addStroke(Workshop& shop, const std::vector<glm::vec3>& pointsAndRadii) {
  std::vector<gfx::TubePoint> spine;
  spine.reserve(pointsAndRadii.size());
  for (const glm::vec3 point : pointsAndRadii) spine.push_back({{point.x, point.y, 0}, point.z});
  gfx::Paint card = paintOf(Stuff::Skin, mix(shop.palette.woods, rgb(0x080818), 0.55));
  card.glow = 0.6F;
  shop.detail(gfx::tube(spine, 4), card, {.size = {1, 1, 0.1F}});
}

void addEye(Workshop& shop, glm::vec2 at, float size) {
  shop.detail(gfx::sphere(6), paintOf(Stuff::Magic, shop.palette.window),
              {.at = {at, 0.04F}, .size = {size, size, 0.02F}});
}

void addStag(Workshop& shop) {
  addStroke(shop, {{0.6F, 0.82F, 0},
                   {0.5F, 0.8F, 0.17F},
                   {0.2F, 0.78F, 0.17F},
                   {-0.2F, 0.78F, 0.21F},
                   {-0.38F, 0.8F, 0.12F}});
  addStroke(shop, {{-0.2F, 0.75F, 0.19F}, {-0.36F, 1.02F, 0.12F}, {-0.4F, 1.3F, 0.08F}});
  addStroke(shop, {{-0.3F, 1.3F, 0.04F}, {-0.43F, 1.28F, 0.1F}, {-0.66F, 1.2F, 0.04F}});
  addStroke(shop, {{0.53F, 0.9F, 0.05F}, {0.66F, 1.02F, 0}});
  addStroke(shop, {{-0.34F, 1.32F, 0.045F}, {-0.17F, 1.38F, 0}});
  for (const float hip : {-0.28F, -0.13F, 0.33F, 0.48F})
    addStroke(shop, {{hip, 0.75F, 0.09F}, {hip * 1.2F, 0.38F, 0.04F}, {hip * 1.15F, -0.5F, 0.03F}});
  for (const float way : {-1.0F, 1.0F}) {
    const auto at = [way](float aside, float height, float radius) {
      return glm::vec3{-0.4F + way * aside, height, radius};
    };
    addStroke(shop,
              {at(0.02F, 1.34F, 0.03F), at(0.2F, 1.5F, 0.03F), at(0.3F, 1.68F, 0.025F), at(0.27F, 1.86F, 0)});
    addStroke(shop, {at(0.11F, 1.43F, 0.025F), at(0.08F, 1.65F, 0)});
    addStroke(shop, {at(0.22F, 1.53F, 0.025F), at(0.17F, 1.77F, 0)});
  }
  addEye(shop, {-0.47F, 1.3F}, 0.05F);
}

void addOwlOnADeadTree(Workshop& shop) {
  addStroke(shop, {{0, -0.8F, 0.24F},
                   {0.05F, 0.6F, 0.14F},
                   {-0.12F, 1.3F, 0.11F},
                   {-0.05F, 1.9F, 0.06F},
                   {-0.25F, 2.5F, 0}});
  addStroke(shop, {{-0.08F, 1.15F, 0.08F}, {0.3F, 1.38F, 0.05F}, {0.65F, 1.38F, 0.04F}, {0.92F, 1.65F, 0}});
  addStroke(shop, {{0, 0.85F, 0.08F}, {-0.5F, 1.2F, 0.05F}, {-0.62F, 1.6F, 0.03F}, {-0.9F, 1.8F, 0}});
  addStroke(shop, {{-0.45F, 1.17F, 0.04F}, {-0.85F, 1.22F, 0}});
  addStroke(shop, {{-0.06F, 1.85F, 0.04F}, {0.2F, 2.25F, 0}});
  addStroke(shop, {{0.42F, 1.25F, 0},
                   {0.44F, 1.5F, 0.14F},
                   {0.45F, 1.66F, 0.16F},
                   {0.45F, 1.8F, 0.14F},
                   {0.45F, 1.88F, 0.1F}});
  for (const float way : {-1.0F, 1.0F}) {
    addStroke(shop, {{0.45F + 0.07F * way, 1.82F, 0.06F}, {0.45F + 0.15F * way, 1.99F, 0}});
    addEye(shop, {0.45F + 0.06F * way, 1.78F}, 0.075F);
  }
}

}  // namespace

void addFoliage(Workshop& shop, glm::vec3 at, float size, int tufts) {
  const Tones& tones = shop.palette.leaves;
  const bool hasLooseLeaves = !shop.isEconomy && shop.style != Style::Jouet;
  for (int tuft = 0; tuft < tufts; ++tuft) {
    const bool isTop = tuft == 0;
    const glm::vec3 way = wayTo(static_cast<float>(tuft) * fullCircle / static_cast<float>(tufts - 1) + at.x);
    const glm::vec3 centre = at + size * (isTop ? glm::vec3{0, 0.25F, 0}
                                                : way * 0.46F + glm::vec3{0, shop.between(-0.2F, 0.05F), 0});
    const float width = size * (isTop ? 1 : shop.between(0.62F, 0.82F));
    const Tones own = {tones[0], mix(tones[0], tones[1], isTop ? 1 : shop.between(0.6F, 0.95F))};
    shop.add(swaying(graded(shop.lump(shop.style == Style::Cartoon ? 10 : 8, 0.24F), paintOf(Stuff::Leaf, {}),
                            own),
                     0.5F),
             {.at = centre, .size = {width, 0.78F * width, width}});
    // Single leaves break the outline.
    const int leaves = hasLooseLeaves ? (shop.style == Style::Cartoon ? 14 : 36) : 0;
    for (int leaf = 0; leaf < leaves; ++leaf) {
      const float bearing = shop.between(0, fullCircle);
      const float rise = shop.between(-0.1F, 1.2F);
      const glm::vec3 outward = wayTo(bearing) * std::cos(rise) + glm::vec3{0, 0.78F * std::sin(rise), 0};
      gfx::Paint paint = paintOf(Stuff::Leaf, mix(own[0], tones[1], 0.55 + 0.45 * std::sin(rise)));
      paint.sway = 0.75F;
      gfx::Geometry blade;
      const auto corner = [](float x, float z) {
        return gfx::Vertex{.position = {x, 0, z}, .normal = gfx::packNormal({0, 1, 0})};
      };
      blade.addQuad({corner(0, -0.4F), corner(-0.3F, 0.1F), corner(0, 0.7F), corner(0.3F, 0.1F)});
      shop.detail(blade, paint,
                  {.at = centre + outward * (0.52F * width),
                   .size = glm::vec3{0.2F * size},
                   .yaw = bearing,
                   .pitch = 0.9F - 0.7F * rise});
    }
  }
}

gfx::Geometry treeModel(Workshop shop, Species species) {
  switch (species) {
    case Species::Cottage: addTreeHouse(shop, false); break;
    case Species::Lookout: addTreeHouse(shop, true); break;
    case Species::Oak: addOak(shop); break;
    case Species::Fir: addFir(shop); break;
    case Species::Stag: addStag(shop); break;
    case Species::Owl: addOwlOnADeadTree(shop); break;
  }
  return shop.finished();
}

}  // namespace recre::duel
