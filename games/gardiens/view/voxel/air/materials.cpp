#include "games/gardiens/view/voxel/air/materials.hpp"

#include "games/gardiens/view/voxel/air/surfaces.hpp"
#include "games/gardiens/view/voxel/blocks/mason.hpp"
#include "games/gardiens/view/voxel/shading.hpp"

namespace recre::gardiens::voxel {
namespace {

constexpr gfx::TextureOptions tileSampling{.isSmooth = true, .repeats = true, .hasMipmaps = true};

std::string joined(std::initializer_list<std::string_view> parts) {
  std::string whole;
  for (const std::string_view part : parts) whole += part;
  return whole;
}

// Water drifts, so its tiles are laid once into a sheet of 8 × 8 blocks.
std::vector<Image> sheetOf(const Recipe& recipe) { return {Tiling(recipe).ground(8)}; }

}  // namespace

// The land is drawn after the figures that stand on it, and the sky last, so that no hidden pixel is shaded.
Materials::Materials(const Recipes& recipes)
    : tiles(paintLayers(recipes), tileSampling),
      ripples(sheetOf(recipes.of(Stuff::Water)), tileSampling),
      solid({.surface = joined({shading, glsl::crispTexel, glsl::solidBlock}),
             .motion = std::string(glsl::rustle),
             .castsFromBothSides = true,
             .order = 2}),
      leaves({.surface = joined({shading, glsl::leafBlock}),
              .holes = joined({glsl::crispTexel, glsl::leafHoles}),
              .motion = std::string(glsl::rustle),
              .castsFromBothSides = true,
              .order = 1}),
      water({.surface = joined({shading, glsl::crispTexel, glsl::chance, glsl::skyGradient, glsl::water}),
             .blend = gfx::Blend::Over,
             .order = -10}),
      plain({.surface = joined({shading, glsl::plainBox})}),
      sky({.surface = joined({shading, glsl::chance, glsl::skyGradient, glsl::sky}),
           .isTwoSided = true,
           .order = 3}) {
  solid.attach("tiles", tiles);
  leaves.attach("tiles", tiles);
  water.attach("tiles", ripples);
}

void Materials::repaint(const Recipes& recipes) {
  tiles = gfx::Texture(paintLayers(recipes), tileSampling);
  ripples = gfx::Texture(sheetOf(recipes.of(Stuff::Water)), tileSampling);
}

}  // namespace recre::gardiens::voxel
