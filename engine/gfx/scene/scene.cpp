#include "engine/gfx/scene/scene.hpp"

#include <glm/gtc/matrix_access.hpp>

namespace recre::gfx {
namespace {

std::array<glm::vec4, 3> rowsOf(const glm::mat4& place) {
  return {glm::row(place, 0), glm::row(place, 1), glm::row(place, 2)};
}

}  // namespace

void Scene::clear() {
  batchesInUse_ = 0;
  boneRows_.clear();
  lamps_.clear();
}

void Scene::add(const Mesh& mesh, Material& material, const Instance& instance,
                std::span<const glm::mat4> bones) {
  const size_t firstBone = boneRows_.size() / 3;
  for (const glm::mat4& bone : bones) {
    for (const glm::vec4& row : rowsOf(bone)) boneRows_.push_back(row);
  }
  Batch& batch = batchOf(mesh, material);
  const bool casts = instance.castsShadow && mesh.castsShadow() && material.spec().blend == Blend::Replace;
  (casts ? batch.casting : batch.shadowless)
      .push_back({rowsOf(instance.place), instance.extra, instance.tint, instance.flash, instance.glow,
                  bones.empty() ? -1 : static_cast<float>(firstBone)});
}

Scene::Batch& Scene::batchOf(const Mesh& mesh, Material& material) {
  // From the end, since instances of one mesh tend to come together.
  for (size_t index = batchesInUse_; index-- > 0;) {
    if (batches_[index].mesh == &mesh && batches_[index].material == &material) return batches_[index];
  }
  if (batchesInUse_ == batches_.size()) batches_.emplace_back();
  Batch& batch = batches_[batchesInUse_++];
  batch.mesh = &mesh;
  batch.material = &material;
  batch.casting.clear();
  batch.shadowless.clear();
  return batch;
}

}  // namespace recre::gfx
