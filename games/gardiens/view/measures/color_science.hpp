// Colours as eyes see them.
#pragma once

#include <array>
#include <string_view>

#include <glm/mat3x3.hpp>
#include <glm/vec3.hpp>

#include "engine/core/color.hpp"

namespace recre::gardiens {

// From 0 (black) to 1 (white).
constexpr double lumaOf(Color color) { return (0.21 * color.r + 0.72 * color.g + 0.07 * color.b) / 255; }

enum class Vision { Usual, Deuteranopia, Protanopia, Tritanopia };
inline constexpr std::array<std::string_view, 4> visionNames = {"usual", "deuteranopia", "protanopia",
                                                                "tritanopia"};

// After Machado, Oliveira and Fernandes (2009). Linear RGB times this matrix is what that eye sees.
const glm::dmat3& matrixOf(Vision vision);

// CIE Lab under D65. The distance between two of them is their ΔE: 2 is barely seen, 10 is plain.
glm::dvec3 labOf(Color color, Vision vision = Vision::Usual);

}  // namespace recre::gardiens
