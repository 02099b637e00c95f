// The list of what one frame shows. All the instances of a mesh in one material take one draw call.
#pragma once

#include <span>
#include <vector>

#include "engine/gfx/scene/material.hpp"
#include "engine/gfx/scene/mesh.hpp"
#include "engine/gfx/scene/setting.hpp"

namespace recre::gfx {

struct Instance {
  glm::mat4 place{1};  // It must not mirror.
  Color tint = rgb(0xffffff);
  Color flash;        // Laid over the shaded colour, by its alpha.
  float glow = 0;     // Added to the vertices'.
  glm::vec4 extra{};  // For the material: a sprite's place in an atlas, an age.
  bool castsShadow = true;
};

class Scene {
 public:
  struct Batch {
    const Mesh* mesh = nullptr;
    Material* material = nullptr;
    std::vector<PackedInstance> casting;
    std::vector<PackedInstance> shadowless;
  };

  // Keeps its memory, so that a steady scene allocates nothing.
  void clear();

  // The mesh and the material must live until the scene is drawn. With `bones`, the material must
  // have `hasBones`, and there must be one for each that the vertices name.
  void add(const Mesh& mesh, Material& material, const Instance& instance = {},
           std::span<const glm::mat4> bones = {});

  void add(const Lamp& lamp) { lamps_.push_back(lamp); }

  // In the order of their first instance.
  [[nodiscard]] std::span<const Batch> batches() const { return {batches_.data(), batchesInUse_}; }
  [[nodiscard]] const std::vector<glm::vec4>& boneRows() const { return boneRows_; }
  [[nodiscard]] const std::vector<Lamp>& lamps() const { return lamps_; }

 private:
  Batch& batchOf(const Mesh& mesh, Material& material);

  std::vector<Batch> batches_;
  size_t batchesInUse_ = 0;
  std::vector<glm::vec4> boneRows_;  // Three a bone.
  std::vector<Lamp> lamps_;
};

}  // namespace recre::gfx
