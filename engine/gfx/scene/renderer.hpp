// Draws a 3D scene: its light map, the sun's shadows, its meshes, then the finish.
#pragma once

#include <optional>
#include <vector>

#include "engine/gfx/scene/finish.hpp"
#include "engine/gfx/scene/light_map.hpp"
#include "engine/gfx/scene/scene.hpp"
#include "engine/gfx/scene/targets.hpp"

namespace recre::gfx {

struct RendererOptions {
  bool isEconomy = false;  // No smoothed edges, no soft shadows, and one pass over the picture.
  int shadowSide = 2048;
  bool hasHighRange = false;  // Colours may pass 1, for a `Film`. Ask `canDrawHighRange` first.
};

class SceneRenderer {
 public:
  explicit SceneRenderer(RendererOptions options = {});

  // `framebuffer` has the lens's size. Depth and culling are left off, for whoever draws next.
  DrawStats draw(const Scene& scene, const Lens& lens, const Setting& setting, const Finish& finish,
                 unsigned framebuffer);

  // The same without a finish, for a `Film`. The picture lasts until the next one.
  const SceneTarget& expose(const Scene& scene, const Lens& lens, const Setting& setting, bool isCutOut,
                            DrawStats& stats);

 private:
  // A batch, and where its instances are in the buffer.
  struct Run {
    const Scene::Batch* batch = nullptr;
    size_t first = 0;
  };

  void sendWorld(const Lens& lens, const Setting& setting, bool keepsCoverage) const;
  void sendInstances(const Scene& scene);
  void sendBones(const std::vector<glm::vec4>& rows);
  void drawShadows(DrawStats& stats) const;
  void drawSurfaces(bool keepsCoverage, DrawStats& stats) const;

  RendererOptions options_;
  LightMap lightMap_;
  ShadowTarget shadows_;
  std::optional<SceneTarget> picture_;
  Finisher finisher_;
  Texture bones_;
  GlName world_{GlName::Kind::Buffer};
  GlName instances_{GlName::Kind::Buffer};
  std::vector<PackedInstance> packed_;
  std::vector<Run> runs_;
};

}  // namespace recre::gfx
