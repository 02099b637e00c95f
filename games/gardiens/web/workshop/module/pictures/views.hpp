// The ways to look at a level's textures.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "games/gardiens/view/style.hpp"

namespace recre::gardiens::workshop::pictures {

enum class View { Game, Cinema, Road, Pedestal, Castle, Tree, Pond };
inline constexpr std::array<std::string_view, 7> viewNames = {"game",   "cinema", "road", "pedestal",
                                                              "castle", "tree",   "pond"};

// Empty when the era or the level has no such view.
std::optional<Camera> cameraOf(View view, Era era, const std::shared_ptr<const Setup>& setup);

// How many pixels a pixel of the ground's texture covers, across the middle of the picture.
double texelPixelsOf(const Camera& camera, Era era, const Style& style, const Setup& setup);

}  // namespace recre::gardiens::workshop::pictures
