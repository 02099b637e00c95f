#include "games/gardiens/view/pixel/renderer.hpp"

#include <algorithm>
#include <numbers>
#include <string>

#include "engine/core/noise.hpp"
#include "games/gardiens/view/pixel/scenery/ground.hpp"
#include "games/gardiens/view/pixel/shaders.hpp"

namespace recre::gardiens::pixel {
namespace {

constexpr int noiseSide = 256;
constexpr int lightEdge = 1024;  // The texel coordinate at a light's rim.

template <typename Value>
std::string constant(const std::string& name, Value value) {
  return "const float " + name + " = " + std::to_string(static_cast<int>(value)) + ".0;\n";
}

gfx::Shader shaderOf(std::initializer_list<std::string_view> parts) {
  std::string source = constant("groundLayer", Layer::Ground) + constant("signsLayer", Layer::Signs) +
                       constant("shoreStepsPerPixel", shoreStepsPerPixel) + constant("lightEdge", lightEdge);
  source += shaders::common;
  for (const std::string_view part : parts) source += part;
  return {shaders::quads, source};
}

// Row `y` of a smooth noise that repeats every `noiseSide` pixels, with features `size` wide.
std::array<double, noiseSide> loopingNoise(int y, int size, uint32_t seed) {
  const int nodes = noiseSide / size;
  const auto blend = [size](double from, double to, int step) {
    return from + (to - from) * smoothStep(static_cast<double>(step) / size);
  };
  const auto atNode = [&](int node) {
    return blend(unitAt(node % nodes, y / size, seed), unitAt(node % nodes, (y / size + 1) % nodes, seed),
                 y % size);
  };
  std::array<double, noiseSide> row{};
  for (int node = 0; node < nodes; ++node) {
    const double left = atNode(node);
    const double right = atNode(node + 1);
    for (int step = 0; step < size; ++step) row[node * size + step] = blend(left, right, step);
  }
  return row;
}

// Clouds in red, mist in green and plain chance in blue.
Image paintNoise() {
  Image noise(noiseSide, noiseSide);
  for (int y = 0; y < noiseSide; ++y) {
    const auto clouds = loopingNoise(y, 64, 1);
    const auto mist = loopingNoise(y, 64, 2);
    const auto detail = loopingNoise(y, 16, 3);
    for (int x = 0; x < noiseSide; ++x) {
      noise.set(
          x, y,
          {static_cast<uint8_t>(195 * clouds[x] + 60 * detail[x]),
           static_cast<uint8_t>(185 * mist[x] + 70 * detail[x]), static_cast<uint8_t>(hashAt(x, y, 4)), 255});
    }
  }
  return noise;
}

glm::vec3 toVector(Color color) { return glm::vec3(color.r, color.g, color.b) / 255.0F; }
glm::vec2 sizeOf(const gfx::Rect& area) { return {area.width, area.height}; }

// Time reaches shaders already wrapped, since their floats are too coarse for a long session.
float wrapped(double value, double period) { return static_cast<float>(std::fmod(value, period)); }

void useOn(gfx::Shader& shader, const gfx::Rect& view) {
  shader.use();
  shader.set("targetSize", sizeOf(view));
  shader.set("origin", glm::vec2(view.x, view.y));
}

}  // namespace

Renderer::Renderer()
    : lightShader_(shaderOf({shaders::lightsAndShadows})),
      groundShader_(shaderOf({shaders::lighting, shaders::ground})),
      spriteShader_(shaderOf({shaders::lighting, shaders::sprites})),
      enlargeShader_(shaderOf({shaders::enlarge})),
      noise_(paintNoise()) {}

void Renderer::setGround(const Image& ground, gfx::Rect area) {
  ground_ = gfx::Texture(ground);
  groundArea_ = area;
}

void Renderer::prepare(Stage& stage) {
  const Image& atlas = stage.atlas().image();
  if (atlas_.width() != atlas.width) atlas_ = gfx::Texture(atlas.width, atlas.height);
  if (const auto rows = stage.atlas().takeChanges())
    atlas_.write(*rows, &atlas.pixels[static_cast<size_t>(rows->y) * atlas.width]);

  const gfx::Rect& view = stage.view();
  if (scene_.texture().width() == view.width && scene_.texture().height() == view.height) return;
  scene_ = gfx::RenderTarget(view.width, view.height);
  lightMap_ = gfx::RenderTarget(view.width, view.height);
}

void Renderer::drawLightMap(const Stage& stage, DrawStats& stats) {
  const gfx::Rect& view = stage.view();
  lightQuads_.clear();
  for (const Light& light : stage.lights()) {
    const Vec2 centre = toPixels(light.at - Vec2{0, light.height / 2});
    const int across = snap(light.radius * cellPixels);
    const int down = across * 7 / 8;
    const gfx::Rect area{snap(centre.x) - across - view.x, snap(centre.y) - down - view.y, 2 * across,
                         2 * down};
    Color color = light.color;
    color.a = static_cast<uint8_t>(255 * std::clamp(light.strength * 0.62, 0.0, 1.0));
    if (color.a > 0) lightQuads_.push_back(gfx::quadOf(area, gfx::Rect{}.grown(lightEdge), {.tint = color}));
  }
  lightMap_.begin();
  useOn(lightShader_, view);
  lightShader_.set("atlas", atlas_, 0);
  batch_.draw(stage.shadows(), gfx::Blend::Add, stats);
  batch_.draw(lightQuads_, gfx::Blend::Add, stats);
}

void Renderer::useLit(gfx::Shader& shader, const gfx::Rect& view, const Sky& sky, double seconds) {
  useOn(shader, view);
  shader.set("lightMap", lightMap_.texture(), 1);
  shader.set("noise", noise_, 2);
  shader.set("viewSize", sizeOf(view));
  shader.set("sunlight", toVector(sky.sunlight) * static_cast<float>(sky.brightness));
  shader.set("shadow", toVector(sky.shadow));
  shader.set("veil", toVector(sky.veil));
  shader.set("haze", toVector(sky.haze));
  shader.set("saturation", static_cast<float>(sky.saturation));
  shader.set("lights", static_cast<float>(sky.lights));
  shader.set("clouds", static_cast<float>(sky.clouds));
  shader.set("mist", static_cast<float>(sky.mist));
  shader.set("rays", static_cast<float>(sky.rays));
  shader.set("raySlope", static_cast<float>(sky.shadowX));
  shader.set("vignette", static_cast<float>(sky.vignette));
  shader.set("cloudDrift", glm::vec2(wrapped(seconds * 3, noiseSide), wrapped(seconds * 1.25, noiseSide)));
  shader.set("slowTurn", wrapped(seconds * 0.08, 2 * std::numbers::pi));
}

void Renderer::drawScene(Stage& stage, const Sky& sky, double seconds, DrawStats& stats) {
  constexpr double waterFramesPerSecond = 8;
  const gfx::Rect& view = stage.view();
  scene_.begin();

  useLit(groundShader_, view, sky, seconds);
  groundShader_.set("land", ground_, 0);
  groundShader_.set("shallows", toVector(sky.shallows));
  groundShader_.set("depths", toVector(sky.depths));
  groundShader_.set("turn", wrapped(std::floor(seconds * waterFramesPerSecond) * 0.2, 2 * std::numbers::pi));
  const gfx::Quad ground =
      gfx::quadOf({0, 0, view.width, view.height}, view.moved(-groundArea_.x, -groundArea_.y));
  batch_.draw({&ground, 1}, gfx::Blend::Replace, stats);

  useLit(spriteShader_, view, sky, seconds);
  spriteShader_.set("atlas", atlas_, 0);
  batch_.draw(stage.sortedQuads(), gfx::Blend::Over, stats);
}

DrawStats Renderer::draw(Stage& stage, const Sky& sky, const Frame& frame, int scale, unsigned framebuffer) {
  DrawStats stats;
  prepare(stage);
  drawLightMap(stage, stats);
  drawScene(stage, sky, frame.viewSeconds, stats);

  const gfx::Rect& view = stage.view();
  const Vec2 shake = frame.reducedMotion ? Vec2{} : stage.totalShake();
  gfx::drawInto(framebuffer, frame.camera.width, frame.camera.height);
  useOn(enlargeShader_, view);
  enlargeShader_.set("picture", scene_.texture(), 0);
  enlargeShader_.set("viewSize", sizeOf(view));
  enlargeShader_.set("scale", static_cast<float>(scale));
  enlargeShader_.set("screenHeight", static_cast<float>(frame.camera.height));
  enlargeShader_.set("shake", glm::vec2(snap(shake.x), snap(shake.y)));
  const gfx::Quad screen = gfx::quadOf({0, 0, view.width, view.height}, {},
                                       {.overlay = frame.reducedMotion ? Color{} : stage.strongestFlash()});
  batch_.draw({&screen, 1}, gfx::Blend::Replace, stats);
  stats.screenPasses += 1;
  return stats;
}

}  // namespace recre::gardiens::pixel
