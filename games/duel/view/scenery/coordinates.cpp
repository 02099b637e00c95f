#include <array>
#include <cmath>
#include <string_view>

#include <glm/geometric.hpp>

#include "games/duel/view/kit/frame.hpp"
#include "games/duel/view/scenery/board_models.hpp"

namespace recre::duel {
namespace {

// A glyph is its strokes, apart by spaces. A stroke is its points, each an X from 0 to 4 and a Y from 0 to 6.
constexpr std::array<std::string_view, 14> letterStrokes = {
    "002640 1232",          "00063645443303 3342413000",
    "4536160501103041",     "00063645413000",
    "40000646 0333",        "000646 0333",
    "45361605011030414323", "0006 4046 0343",
    "2026 1030 1636",       "0110203136 2646",
    "0006 4602 1340",       "060040",
    "0006224640",           "00064046"};
constexpr std::array<std::string_view, 10> digitStrokes = {
    "100105163645413010",          "152620 1030", "05163645440040",
    "05163645443323 334241301001", "30360242",    "4606043443413000",
    "36160501103041423303",        "064610",      "13040516364544331302011030414233",
    "10304145361605041343"};

constexpr glm::vec2 glyphGrid{0.04F, 0.04F};

void addGlyph(Workshop& shop, std::string_view strokes, float middle) {
  constexpr float thickness = 0.036F;
  gfx::Paint inlay = paintOf(Stuff::Skin, shop.palette.trim);
  inlay.glow = 0.45F;
  const auto pointAt = [&](size_t index) {
    return glm::vec2{strokes[index] - '2', strokes[index + 1] - '3'} * glyphGrid + glm::vec2{middle, 0};
  };
  for (size_t index = 0; index + 3 < strokes.size(); index += 2) {
    if (strokes[index + 2] == ' ') {
      ++index;
      continue;
    }
    const glm::vec2 run = pointAt(index + 2) - pointAt(index);
    shop.detail(gfx::square(), inlay,
                {.at = {pointAt(index) + run / 2.0F, 0},
                 .size = {glm::length(run) + 0.6F * thickness, thickness, 1},
                 .roll = std::atan2(run.y, run.x)});
  }
}

}  // namespace

gfx::Geometry coordinatesModel(Workshop shop, const Clearing& clearing, float yaw) {
  const glm::vec2 half = clearing.half;
  const auto moveTo = [&](float x, float z) {
    shop.moveTo({.at = {x, frameHeight + 0.004F, z}, .yaw = yaw, .pitch = -fullCircle / 4});
  };
  for (const float edge : {-1.0F, 1.0F}) {
    const glm::vec2 line = edge * (half + 0.23F);
    for (int column = 0; column < std::lround(2 * half.x); ++column) {
      moveTo(static_cast<float>(column) + 0.5F - half.x, line.y);
      addGlyph(shop, letterStrokes[column % letterStrokes.size()], 0);
    }
    for (int row = 1; row <= std::lround(2 * half.y); ++row) {
      moveTo(line.x, half.y + 0.5F - static_cast<float>(row));
      if (row > 9) addGlyph(shop, digitStrokes[row / 10 % 10], -0.1F);
      addGlyph(shop, digitStrokes[row % 10], row > 9 ? 0.06F : 0);
    }
  }
  return shop.finished();
}

}  // namespace recre::duel
