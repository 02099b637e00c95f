#include "games/duel/view/scenery/banner_model.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "games/duel/view/kit/frame.hpp"
#include "games/duel/view/setting/flag.hpp"

namespace recre::duel {
namespace {

constexpr float flagWidth = 0.72F;

// On both faces of the cloth, `lift` off it. The corners go anticlockwise.
void addPatch(Workshop& shop, const std::array<glm::vec2, 4>& corners, Color color, float lift) {
  gfx::Geometry patch;
  for (const float face : {1.0F, -1.0F}) {
    const auto corner = [&](size_t index) {
      const glm::vec2 at = corners[face > 0 ? index : 3 - index];
      return gfx::Vertex{
          .position = {at.x, at.y - flagWidth / 2, face * lift},
          .normal = gfx::packNormal({0, 0.3F, face}),
          .color = color,
          .glow = 95,
          .bone = static_cast<uint8_t>(std::clamp(at.x / flagLength * flagStrips, 0.0F, flagStrips - 1.0F))};
    };
    patch.addQuad({corner(0), corner(1), corner(2), corner(3)});
  }
  shop.detail(patch);
}

// A swallow's tail, edged with braid.
void addCloth(Workshop& shop, Color field, Color braid) {
  const auto edgesAt = [](size_t strip) {
    const float share = static_cast<float>(strip) / flagStrips;
    const float outer = flagWidth / 2 * (1 - 0.25F * share);
    const float inner = outer * std::max(0.0F, 3 * share - 2);
    return std::array<glm::vec2, 3>{{{share * flagLength, inner},
                                     {share * flagLength, std::max(inner, outer - 0.05F)},
                                     {share * flagLength, outer}}};
  };
  for (size_t strip = 0; strip < flagStrips; ++strip) {
    const auto from = edgesAt(strip);
    const auto to = edgesAt(strip + 1);
    for (size_t band = 0; band < 2; ++band) {
      const Color color = band == 0 ? field : braid;
      const glm::vec2 below{1, -1};
      addPatch(shop, {from[band], to[band], to[band + 1], from[band + 1]}, color, 0);
      addPatch(shop, {from[band + 1] * below, to[band + 1] * below, to[band] * below, from[band] * below},
               color, 0);
    }
  }
}

// Slice by slice, from the bottom up.
void addEmblem(Workshop& shop, Side side, Color color) {
  constexpr int slices = 12;
  constexpr float radius = 0.21F;
  const auto spanAt = [side](int slice) {
    const float up = -std::cos(static_cast<float>(slice) * fullCircle / 2 / slices);
    const float round = std::sqrt(std::max(0.0F, 1 - up * up));
    const float lick = 0.22F * std::sin(3.5F * up) * (up + 1);
    const float flame = round * (0.62F - 0.42F * up);
    const glm::vec2 span = side == Side::Rubis ? glm::vec2{lick - flame, lick + flame}
                                               : glm::vec2{0.4F - 1.15F * round, 0.4F - 0.4F * round};
    return std::array<glm::vec2, 2>{
        {{0.36F + radius * span.x, radius * up}, {0.36F + radius * span.y, radius * up}}};
  };
  for (int slice = 0; slice < slices; ++slice)
    addPatch(shop, {spanAt(slice)[0], spanAt(slice)[1], spanAt(slice + 1)[1], spanAt(slice + 1)[0]}, color,
             0.018F);
}

}  // namespace

gfx::Geometry bannerModel(Workshop shop, Side side) {
  const Color braid = rgb(0xffe098);
  addCloth(shop, mix(colorOf(side), rgb(0x201040), 0.12), braid);
  addEmblem(shop, side, braid);
  constexpr auto still = static_cast<uint8_t>(flagStrips);
  shop.add(gfx::lathe({{0.045F, -bannerHeight - 0.3F}, {0.03F, 0.06F}}, shop.sides(6)),
           paintOf(Stuff::Wood, shop.palette.frame[1], still));
  shop.add(gfx::lathe({{0.03F, 0.02F}, {0.075F, 0.1F}, {0, 0.3F}}, shop.sides(6)),
           paintOf(Stuff::Metal, braid, still));
  shop.add(
      gfx::lathe({{0.2F, -bannerHeight - 0.2F}, {0.17F, -bannerHeight + 0.14F}, {0, -bannerHeight + 0.2F}},
                 shop.sides(6)),
      paintOf(Stuff::Stone, shop.palette.rock[1], still));
  return shop.finished();
}

}  // namespace recre::duel
