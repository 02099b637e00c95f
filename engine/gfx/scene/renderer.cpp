#include "engine/gfx/scene/renderer.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include <GLES3/gl3.h>
#include <glm/geometric.hpp>

namespace recre::gfx {
namespace {

constexpr int boneTexelsPerRow = 3 * 128;
constexpr TextureOptions boneFormat{.format = TextureOptions::Format::Float};

enum TextureUnit { BonesUnit, ShadowUnit, LightUnit, FirstMaterialUnit };

// `World` of glsl.hpp.
struct WorldBlock {
  glm::mat4 toClip;
  glm::mat4 toSun;
  std::array<glm::vec4, 10> rows;
  std::array<LightBank, 2> banks;
};

glm::vec4 lampAreaOf(const Bounds& reach) {
  return {reach.min.x, reach.min.z, reach.max.x - reach.min.x, reach.max.z - reach.min.z};
}

Lens sunsLens(const Setting& setting, int side) {
  const glm::vec3 sunward = glm::normalize(setting.sunward);
  const Angle angle{.yaw = std::atan2(sunward.x, sunward.z), .pitch = std::asin(sunward.y)};
  return {angle, setting.reach.corners(), {side, side}, {0, 0, side, side}};
}

void setSceneBlend(Blend blend, bool keepsCoverage) {
  setBlend(blend);
  // Smoke dims the bloom behind it, and has none of its own.
  if (blend == Blend::Over)
    glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, keepsCoverage ? GL_ONE : GL_ZERO,
                        GL_ONE_MINUS_SRC_ALPHA);
  glDepthMask(blend == Blend::Replace ? GL_TRUE : GL_FALSE);
}

}  // namespace

SceneRenderer::SceneRenderer(RendererOptions options)
    : options_(options),
      shadows_(options.shadowSide),
      finisher_(options.isEconomy),
      bones_(boneTexelsPerRow, 1, boneFormat) {}

DrawStats SceneRenderer::draw(const Scene& scene, const Lens& lens, const Setting& setting,
                              const Finish& finish, unsigned framebuffer) {
  DrawStats stats;
  const SceneTarget& picture = expose(scene, lens, setting, finish.isCutOut, stats);
  finisher_.draw(picture, shadows_.texture(), finish, framebuffer, stats);
  return stats;
}

const SceneTarget& SceneRenderer::expose(const Scene& scene, const Lens& lens, const Setting& setting,
                                         bool isCutOut, DrawStats& stats) {
  const glm::ivec2 size = lens.picture();
  if (!picture_ || glm::ivec2{picture_->color().width(), picture_->color().height()} != size)
    picture_.emplace(size.x, size.y, options_.isEconomy ? 0 : 4, options_.hasHighRange);

  lightMap_.paint(scene.lamps(), lampAreaOf(setting.reach), stats);
  sendWorld(lens, setting, isCutOut);
  sendBones(scene.boneRows());
  sendInstances(scene);

  glEnable(GL_DEPTH_TEST);
  setSceneBlend(Blend::Replace, false);
  drawShadows(stats);
  picture_->begin();
  drawSurfaces(isCutOut, stats);
  setSceneBlend(Blend::Replace, false);
  glDisable(GL_DEPTH_TEST);
  glDisable(GL_CULL_FACE);
  picture_->end();
  return *picture_;
}

void SceneRenderer::sendWorld(const Lens& lens, const Setting& setting, bool keepsCoverage) const {
  // A float is still precise to a quarter of a millisecond there.
  constexpr double wrapSeconds = 3600;
  const Lens sun = sunsLens(setting, options_.shadowSide);
  const WorldBlock block{lens.toClip(),
                         sun.toClip(),
                         {glm::vec4{lens.eye(), std::fmod(setting.seconds, wrapSeconds)},
                          {glm::normalize(setting.sunward), setting.wind},
                          {setting.sunlight, setting.clouds},
                          {setting.skylight, setting.lamps},
                          {setting.bounce, 1 / sun.pixelsPerUnitAt(setting.reach.min)},
                          {setting.rim, setting.inkPixels},
                          {setting.haze, setting.mist},
                          lampAreaOf(setting.reach),
                          {lens.picture(), options_.isEconomy, keepsCoverage},
                          {setting.breeze, setting.wetness}},
                         setting.banks};
  // A program's blocks start at binding 0, so none needs telling.
  glBindBufferBase(GL_UNIFORM_BUFFER, 0, world_.get());
  glBufferData(GL_UNIFORM_BUFFER, sizeof block, &block, GL_STREAM_DRAW);
}

void SceneRenderer::sendInstances(const Scene& scene) {
  packed_.clear();
  runs_.clear();
  for (const Scene::Batch& batch : scene.batches()) {
    runs_.push_back({&batch, packed_.size()});
    packed_.insert(packed_.end(), batch.casting.begin(), batch.casting.end());
    packed_.insert(packed_.end(), batch.shadowless.begin(), batch.shadowless.end());
  }
  const auto rankOf = [](const Run& run) {
    const MaterialSpec& spec = run.batch->material->spec();
    return std::tuple{spec.blend != Blend::Replace, spec.order, run.first};
  };
  std::sort(runs_.begin(), runs_.end(),
            [&](const Run& left, const Run& right) { return rankOf(left) < rankOf(right); });
  glBindBuffer(GL_ARRAY_BUFFER, instances_.get());
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(packed_.size() * sizeof(PackedInstance)),
               packed_.data(), GL_STREAM_DRAW);
}

void SceneRenderer::sendBones(const std::vector<glm::vec4>& rows) {
  const int fullRows = static_cast<int>(rows.size()) / boneTexelsPerRow;
  const int rest = static_cast<int>(rows.size()) % boneTexelsPerRow;
  if (fullRows >= bones_.height()) bones_ = Texture(boneTexelsPerRow, 2 * fullRows, boneFormat);
  if (fullRows > 0) bones_.write({0, 0, boneTexelsPerRow, fullRows}, rows.data());
  if (rest > 0) bones_.write({0, fullRows, rest, 1}, &rows[rows.size() - rest]);
}

void SceneRenderer::drawShadows(DrawStats& stats) const {
  shadows_.begin();
  const Material* inUse = nullptr;
  for (const auto& [batch, first] : runs_) {
    if (batch->casting.empty()) continue;
    if (std::exchange(inUse, batch->material) != batch->material)
      batch->material->useForSun(FirstMaterialUnit).set("bones", bones_, BonesUnit);
    batch->mesh->draw(Mesh::Part::Casting, first, batch->casting.size(), stats);
  }
}

void SceneRenderer::drawSurfaces(bool keepsCoverage, DrawStats& stats) const {
  const Material* inUse = nullptr;
  for (const auto& [batch, first] : runs_) {
    if (std::exchange(inUse, batch->material) != batch->material) {
      Shader& shader = batch->material->useForEye(FirstMaterialUnit);
      shader.set("bones", bones_, BonesUnit);
      shader.set("shadowMap", shadows_.texture(), ShadowUnit);
      shader.set("lightMap", lightMap_.texture(), LightUnit);
      setSceneBlend(inUse->spec().blend, keepsCoverage);
      (inUse->spec().showsThroughAll ? glDisable : glEnable)(GL_DEPTH_TEST);
    }
    batch->mesh->draw(Mesh::Part::Whole, first, batch->casting.size() + batch->shadowless.size(), stats);
  }
}

}  // namespace recre::gfx
