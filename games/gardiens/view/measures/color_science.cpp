#include "games/gardiens/view/measures/color_science.hpp"

#include <cmath>

#include <glm/common.hpp>
#include <glm/gtc/color_space.hpp>

namespace recre::gardiens {
namespace {

// Each line is a row, so these multiply on the right. They act on linear RGB.
// clang-format off
const std::array<glm::dmat3, visionNames.size()> visionMatrices = {
    glm::dmat3{1},
    glm::dmat3{ 0.367322, 0.860646, -0.227968,   0.280085, 0.672501, 0.047413,  -0.011820,  0.042940, 0.968881},
    glm::dmat3{ 0.152286, 1.052583, -0.204868,   0.114503, 0.786281, 0.099216,  -0.003882, -0.048116, 1.051998},
    glm::dmat3{ 1.255528,-0.076749, -0.178779,  -0.078411, 0.930809, 0.147602,   0.004733,  0.691367, 0.303900}};
const glm::dmat3 toXyz{0.4124564, 0.3575761, 0.1804375,  0.2126729, 0.7151522, 0.0721750,  0.0193339, 0.1191920, 0.9503041};
// clang-format on

double perceived(double shareOfWhite) {
  constexpr double knee = 6.0 / 29;
  return shareOfWhite > knee * knee * knee ? std::cbrt(shareOfWhite)
                                           : shareOfWhite / (3 * knee * knee) + 4.0 / 29;
}

}  // namespace

const glm::dmat3& matrixOf(Vision vision) { return visionMatrices[static_cast<size_t>(vision)]; }

glm::dvec3 labOf(Color color, Vision vision) {
  const glm::dvec3 linear = glm::convertSRGBToLinear(glm::dvec3{color.r, color.g, color.b} / 255.0);
  const glm::dvec3 seen = glm::clamp(linear * matrixOf(vision), 0.0, 1.0);
  const glm::dvec3 xyz = (seen * toXyz) / (glm::dvec3{1} * toXyz);
  const double lightness = perceived(xyz.y);
  return {116 * lightness - 16, 500 * (perceived(xyz.x) - lightness), 200 * (lightness - perceived(xyz.z))};
}

}  // namespace recre::gardiens
