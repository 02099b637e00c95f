#include "games/gardiens/view/solid/framing.hpp"

#include <algorithm>
#include <vector>

namespace recre::gardiens::solid {
namespace {

// From the ground to the top of a crowned guardian, and of the castle's towers.
constexpr double guardianHeight = 2;
constexpr double castleHeight = 3;

// All that is played with. The cinema leaves out the play area's idle corners.
std::vector<glm::vec3> subjectOf(Viewpoint viewpoint, const Setup& setup) {
  std::vector<glm::vec3> subject;
  const auto addAround = [&subject](Vec2 centre, double radius, double height) {
    for (const glm::vec3 corner :
         gfx::Bounds{above(centre - radius), above(centre + radius, height)}.corners())
      subject.push_back(corner);
  };
  for (const Vec2 pedestal : setup.pedestals) addAround(pedestal, Stone::radius, guardianHeight);
  addAround(setup.level.castle, 1, castleHeight);

  const Vec2 size{setup.level.width, setup.level.height};
  if (viewpoint == Viewpoint::Cinema) {
    addAround(setup.level.castle, 1.5, castleHeight / 2);
    for (size_t corner = 1; corner < setup.level.path.size(); ++corner)
      addAround(setup.level.path[corner], 0.5, 0);
  } else {
    for (const glm::vec3 corner : gfx::Bounds{{}, above(size)}.corners()) subject.push_back(corner);
  }
  return subject;
}

}  // namespace

gfx::Lens lensOf(const Camera& camera, const Land& land, const Setup& setup) {
  return lensOf(camera, land.angleOf(camera.viewpoint), setup);
}

gfx::Lens lensOf(const Camera& camera, const gfx::Angle& angle, const Setup& setup) {
  const glm::ivec2 picture{camera.width, camera.height};
  if (camera.closeUp) {
    const glm::vec3 centre = above(camera.closeUp->at, 0.5);
    const glm::vec3 aside =
        gfx::matrixOf({.yaw = angle.yaw})[0] * static_cast<float>(camera.closeUp->cells / 2);
    return {angle, std::array{centre - aside, centre + aside}, picture, {0, 0, picture.x, picture.y}};
  }
  Insets insets = camera.insets;
  // The cinema leaves room above the play for the horizon.
  if (camera.viewpoint == Viewpoint::Cinema && angle.distance > 0)
    insets.top = std::max(insets.top, picture.y * 3 / 10);
  return {angle,
          subjectOf(camera.viewpoint, setup),
          picture,
          {insets.left, insets.top, picture.x - insets.left - insets.right,
           picture.y - insets.top - insets.bottom}};
}

glm::vec3 floorUnder(const gfx::Ray& ray, const Land& land) {
  const auto isUnderground = [&](float height) {
    const glm::vec3 point = gfx::atHeight(ray, height);
    return land.floorAt({point.x, point.z}) >= height;
  };
  constexpr float highest = 6;
  constexpr float lowest = -2;
  float stride = 0.125;
  float height = highest;
  while (height > lowest && !isUnderground(height)) height -= stride;
  for (int halving = 0; halving < 10; ++halving) {
    stride /= 2;
    if (isUnderground(height + stride)) height += stride;
  }
  return gfx::atHeight(ray, height);
}

}  // namespace recre::gardiens::solid
