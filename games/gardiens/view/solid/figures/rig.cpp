#include "games/gardiens/view/solid/figures/rig.hpp"

#include <cassert>
#include <cmath>
#include <limits>

#include <glm/gtc/matrix_inverse.hpp>
#include <glm/matrix.hpp>

namespace recre::gardiens::solid {

Part Part::moved(const gfx::Placing& placing) const {
  Part part = *this;
  part.toFigure_ *= gfx::matrixOf(placing);
  return part;
}

Part Part::jointed(Motion motion, const gfx::Placing& placing, float phase) const {
  std::vector<Joint>& joints = model_->rig.joints;
  assert(joints.size() < std::numeric_limits<uint8_t>::max());
  Part part = moved(placing);
  joints.push_back({bone_, motion, part.isMirrored() ? phase + 0.5F : phase, part.toFigure_,
                    glm::affineInverse(part.toFigure_)});
  part.bone_ = static_cast<uint8_t>(joints.size());
  return part;
}

void Part::add(const gfx::Geometry& shape, const gfx::Placing& placing) const {
  std::vector<gfx::Vertex>& vertices = model_->geometry.vertices;
  const size_t first = vertices.size();
  gfx::append(model_->geometry, shape, toFigure_ * gfx::matrixOf(placing));
  for (size_t index = first; index < vertices.size(); ++index) {
    if (vertices[index].bone == 0) vertices[index].bone = bone_;
  }
}

float Part::scale() const { return std::cbrt(std::abs(glm::determinant(glm::mat3{toFigure_}))); }

bool Part::isMirrored() const { return glm::determinant(glm::mat3{toFigure_}) < 0; }

}  // namespace recre::gardiens::solid
