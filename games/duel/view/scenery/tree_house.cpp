#include <array>
#include <cmath>

#include <glm/common.hpp>

#include "games/duel/view/scenery/forest_models.hpp"

namespace recre::duel {
namespace {

constexpr float deckHeight = 1.55F;
constexpr float deckRadius = 1.25F;
constexpr glm::vec3 skyward{0, 1, 0};
constexpr std::array lanternColors = {rgb(0xffb040), rgb(0xff7058), rgb(0xffd870), rgb(0xf078b8)};

gfx::Paint timberOf(const Workshop& shop, double lightness) {
  return paintOf(Stuff::Wood, mix(shop.palette.bark[0], shop.palette.bark[1], lightness));
}

void addPole(Workshop& shop, glm::vec3 from, glm::vec3 to, float radius, double lightness = 1) {
  shop.detail(gfx::tube({{from, radius}, {to, radius}}, 4), timberOf(shop, lightness));
}

void addLimb(Workshop& shop, const std::vector<gfx::TubePoint>& spine, int sides) {
  shop.add(graded(gfx::tube(spine, shop.sides(sides)), paintOf(Stuff::Bark, {}), shop.palette.bark));
}

// On a wall that faces `bearing`.
void addWindow(Workshop& shop, glm::vec3 at, float bearing, float width, float height) {
  const glm::vec3 outward = wayTo(bearing);
  const auto disc = [&](const gfx::Paint& paint, float margin, float depth) {
    shop.detail(gfx::cylinder(shop.sides(10)), paint,
                {.at = at,
                 .size = {width + margin, depth, height + margin},
                 .yaw = bearing,
                 .pitch = fullCircle / 4});
  };
  disc(timberOf(shop, 0.3), 0.09F, 0.12F);
  disc(paintOf(Stuff::Magic, shop.palette.window), 0, 0.14F);
  for (const glm::vec2 bar : {glm::vec2{width, 0.028F}, glm::vec2{0.028F, height}})
    shop.detail(gfx::cube(), timberOf(shop, 0),
                {.at = at + 0.07F * outward, .size = {bar, 0.02F}, .yaw = bearing});
  shop.shine(at + 0.3F * outward, shop.palette.window, 3.2F * height);
}

void addTrunk(Workshop& shop) {
  addLimb(shop,
          {{{0, -1.2F, 0}, 0.95F},
           {{0, 0, 0}, 0.72F},
           {{0, 0.45F, 0}, 0.58F},
           {{0.04F, 0.95F, 0}, 0.52F},
           {{0, deckHeight, 0}, 0.68F}},
          10);
  for (int root = 0; root < 5; ++root) {
    const glm::vec3 way = wayTo(0.75F + 1.2F * static_cast<float>(root));
    // The hill rises towards the front.
    const auto at = [&](float away, float height) {
      return way * away + skyward * (height + 0.4F * way.z * away);
    };
    addLimb(shop,
            {{at(0.35F, 0.5F), 0.25F},
             {at(0.75F, 0.12F), 0.22F},
             {at(1.15F, 0.02F), 0.13F},
             {at(1.6F, -0.12F), 0}},
            6);
  }
  addWindow(shop, {0, 0.62F, 0.56F}, 0, 0.36F, 0.56F);
}

void addDeck(Workshop& shop) {
  constexpr int planks = 14;
  for (int plank = 0; plank < planks; ++plank) {
    const float bearing = (static_cast<float>(plank) + 0.5F) * fullCircle / planks;
    const float length = deckRadius + shop.between(-0.04F, 0.08F);
    const float half = 0.215F * length;
    shop.add(gfx::slab({{0, 0}, {half, length}, {-half, length}}, 0.08F),
             timberOf(shop, shop.between(0.6F, 1)),
             {.at = skyward * deckHeight, .yaw = bearing, .pitch = fullCircle / 4});
    const glm::vec3 post = wayTo(bearing) * (deckRadius - 0.1F) + skyward * deckHeight;
    const glm::vec3 next = wayTo(bearing + fullCircle / planks) * (deckRadius - 0.1F) + skyward * deckHeight;
    addPole(shop, post, post + 0.33F * skyward, 0.03F);
    if (plank != 1) addPole(shop, post + 0.3F * skyward, next + 0.3F * skyward, 0.028F);
    if (plank % 2 == 0)
      addPole(shop, post, wayTo(bearing) * 0.5F + skyward * (deckHeight - 0.6F), 0.045F, 0.3);
  }
  const float gate = 2 * fullCircle / planks;
  const glm::vec3 top = wayTo(gate) * deckRadius + skyward * deckHeight;
  const glm::vec3 foot = wayTo(gate) * (deckRadius + 0.45F) + skyward * 0.2F;
  const glm::vec3 aside = wayTo(gate + fullCircle / 4) * 0.15F;
  for (const float way : {-1.0F, 1.0F})
    addPole(shop, foot + way * aside, top + way * aside + 0.1F * skyward, 0.03F);
  for (int rung = 1; rung < 7; ++rung) {
    const glm::vec3 at = glm::mix(foot, top, static_cast<float>(rung) / 7);
    addPole(shop, at - aside, at + aside, 0.022F);
  }
}

// Rows of shingles, up to a tip that leans.
void addRoof(Workshop& shop, glm::vec3 eaves, float radius, float height, Color color) {
  constexpr int rows = 4;
  const auto radiusAt = [&](float share) { return radius * (1 - share) * (1 - 0.55F * share); };
  const int sides = shop.sides(16);
  for (int row = 0; row < rows; ++row) {
    const float from = static_cast<float>(row) / rows;
    const float to = static_cast<float>(row + 1) / rows;
    const float hem = radiusAt(from) + 0.05F;
    gfx::Geometry ring = graded(
        gfx::lathe(
            {{0.85F * hem, from * height - 0.05F}, {hem, from * height}, {radiusAt(to), to * height + 0.03F}},
            sides),
        paintOf(shop.style == Style::Jouet2 ? Stuff::Cloth : Stuff::Wood, {}),
        {color, mix(color, rgb(0x201840), 0.3)});
    for (size_t index = 0; index < ring.vertices.size(); ++index) {
      gfx::Vertex& vertex = ring.vertices[index];
      const bool isTip = index % (sides + 1) % 2 == static_cast<size_t>(row % 2) && index / (sides + 1) < 2;
      if (isTip && shop.style != Style::Jouet) vertex.position.y -= 0.06F;
      vertex.position.x += 0.25F * vertex.position.y * vertex.position.y / height;
      vertex.occlusion = 0;
    }
    shop.add(ring, {.at = eaves});
  }
  shop.add(gfx::sphere(shop.sides(6)), paintOf(Stuff::Metal, rgb(0xf0c060)),
           {.at = eaves + glm::vec3{0.27F * height, height + 0.05F, 0}, .size = glm::vec3{0.13F}});
}

void addHut(Workshop& shop, glm::vec3 floor, float radius, float height, int windows) {
  const Color walls = shop.palette.walls;
  shop.add(graded(gfx::lathe({{0.92F * radius, 0}, {radius, 0.5F * height}, {0.97F * radius, height}},
                             shop.sides(12)),
                  paintOf(Stuff::Stone, {}), {mix(walls, shop.palette.bark[1], 0.4), walls}),
           {.at = floor});
  for (int window = 0; window < windows; ++window) {
    const float pitch = fullCircle / static_cast<float>(windows);
    const float bearing = pitch * static_cast<float>(window);
    addWindow(shop, floor + wayTo(bearing) * (radius - 0.03F) + skyward * (0.42F * height), bearing, 0.27F,
              0.34F);
    const glm::vec3 stud = wayTo(bearing + pitch / 2) * radius;
    addPole(shop, floor + 0.95F * stud, floor + stud + skyward * height, 0.045F, 0.2);
  }
}

void addGarland(Workshop& shop, glm::vec3 from, glm::vec3 to, int lanterns) {
  std::vector<gfx::TubePoint> rope;
  for (int knot = 0; knot <= lanterns + 1; ++knot) {
    const float share = static_cast<float>(knot) / static_cast<float>(lanterns + 1);
    rope.push_back({glm::mix(from, to, share) - skyward * (share * (1 - share)), 0.012F});
    if (knot > 0 && knot <= lanterns)
      addLantern(shop, rope.back().at, 0.17F, lanternColors[knot % lanternColors.size()]);
  }
  shop.detail(gfx::tube(rope, 3), timberOf(shop, 0));
}

}  // namespace

void addLantern(Workshop& shop, glm::vec3 hook, float size, Color color) {
  const glm::vec3 centre = hook - skyward * (0.7F * size);
  gfx::Paint paper = paintOf(Stuff::Magic, color);
  gfx::Paint cap = timberOf(shop, 0);
  paper.sway = cap.sway = 0.35F;
  shop.detail(gfx::sphere(shop.sides(8)), paper, {.at = centre, .size = {size, 1.1F * size, size}});
  shop.detail(gfx::cone(5), cap,
              {.at = centre + skyward * (0.62F * size), .size = {0.6F * size, 0.3F * size, 0.6F * size}});
  shop.shine(centre, color, 5.5F * size);
}

void addTreeHouse(Workshop& shop, bool isTall) {
  addTrunk(shop);
  addDeck(shop);
  const glm::vec3 floor = skyward * deckHeight;
  const Color roof = shop.palette.roofs[isTall ? 0 : 1];
  if (isTall) {
    addHut(shop, floor, 0.72F, 0.9F, 5);
    addRoof(shop, floor + 0.9F * skyward, 0.9F, 0.75F, roof);
    addHut(shop, floor + 1.15F * skyward, 0.42F, 0.7F, 4);
    addRoof(shop, floor + 1.85F * skyward, 0.56F, 0.95F, roof);
  } else {
    addHut(shop, floor, 0.8F, 0.95F, 6);
    addRoof(shop, floor + 0.95F * skyward, 0.98F, 1.25F, roof);
    shop.add(shop.block(), paintOf(Stuff::Stone, shop.palette.rock[1]),
             {.at = floor + glm::vec3{-0.5F, 1.45F, 0.1F}, .size = {0.2F, 0.7F, 0.2F}, .roll = 0.12F});
  }

  // The crown grows behind the house, so that the board's side sees its windows.
  for (const float way : {-1.0F, 1.0F}) {
    const glm::vec3 top{way * 0.95F, 3.1F + 0.3F * way, -0.95F};
    addLimb(shop,
            {{{0, 0.8F, -0.2F}, 0.36F},
             {{way * 0.6F, 1.4F, -1.05F}, 0.26F},
             {{way * 0.95F, 2.2F, -1.2F}, 0.19F},
             {top, 0.13F}},
            6);
    addFoliage(shop, top, 1.3F, 5);
    const glm::vec3 tip{way * 1.95F, 1.75F, 0.45F};
    addLimb(shop,
            {{{0, 0.8F, 0}, 0.2F},
             {{way * 1.1F, 1.15F, 0.1F}, 0.12F},
             {{way * 1.6F, 1.65F, 0.3F}, 0.07F},
             {tip, 0.02F}},
            6);
    addLantern(shop, tip, 0.27F, lanternColors[way > 0 ? 0 : 2]);
  }
  addFoliage(shop, {0, isTall ? 4.3F : 3.9F, -1.05F}, 1.25F, 5);
  addGarland(shop, wayTo(-0.3F) * deckRadius + floor, wayTo(-1.45F) * (deckRadius + 0.15F) + floor, 3);
  addGarland(shop, wayTo(-0.3F) * deckRadius + floor, wayTo(0.7F) * (deckRadius + 0.1F) + floor, 3);
}

}  // namespace recre::duel
