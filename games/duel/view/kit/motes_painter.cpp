#include "games/duel/view/kit/motes_painter.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <string>
#include <utility>

#include <glm/geometric.hpp>

#include "engine/gfx/model/shapes.hpp"
#include "games/duel/view/kit/motes_atlas.hpp"
#include "games/duel/view/kit/motes_glsl.hpp"

namespace recre::duel {
namespace {

enum class MoteSolid : uint8_t { Ball, Gem, Star, Leaf, Hoop, None };

struct MoteTraits {
  float stir = 0;
  float heat = 0;
  float softness = 0;
  MoteSolid solid = MoteSolid::None;
  float solidSize = 1;  // A solid looks larger than a sprite does.
  float solidGlow = 0;
};

// In the order of `MoteShape`.
constexpr std::array<MoteTraits, moteShapeIds.size()> moteTraits = {{
    {0, 1, 1, MoteSolid::Ball, 0.3F, 0.9F},
    {1, 1, 0.35F, MoteSolid::Ball, 0.62F, 0.5F},
    {1, 0, 0.8F},
    {1, 0, 1},
    {0.6F, 0, 0.45F, MoteSolid::Ball, 0.6F, 0.15F},
    {0, 1, 0.4F, MoteSolid::Gem, 0.7F, 0.7F},
    {0, 1, 0.3F, MoteSolid::Star, 0.8F, 0.5F},
    {0, 1, 0.5F, MoteSolid::Ball, 0.65F, 0.7F},
    {0, 0, 0, MoteSolid::Gem, 0.9F, 0.25F},
    {0, 0, 0.05F, MoteSolid::Ball, 0.6F, 0.2F},
    {0, 0.6F, 0.35F, MoteSolid::Ball, 0.65F, 0.25F},
    {0, 0, 0, MoteSolid::Leaf, 0.9F, 0.15F},
    {0.04F, 1, 0.55F, MoteSolid::Hoop, 0.88F, 0.6F},
}};

const MoteTraits& traitsOf(const Mote& mote) { return moteTraits[static_cast<size_t>(mote.shape)]; }

gfx::Material spriteMaterial(Style style, gfx::Blend blend, int order) {
  const char* manner = motes_glsl::realistic;
  if (style == Style::Cartoon) manner = motes_glsl::cartoon;
  if (style == Style::Peinture) manner = motes_glsl::painted;
  return gfx::Material({.surface = std::string(motes_glsl::shared) + manner,
                        .blend = blend,
                        .isTwoSided = true,
                        .order = order});
}

// Its XY plane faces the eye, and its Y follows the streak.
glm::mat4 facingEye(const gfx::Lens& lens, const Mote& mote, float size) {
  glm::mat4 place = lens.facing(mote.at, {1, 1}, mote.roll);
  const glm::vec3 eyeward = glm::cross(glm::vec3{place[0]}, glm::vec3{place[1]});
  const glm::vec3 seen = mote.streak - eyeward * glm::dot(mote.streak, eyeward);
  const float length = glm::length(seen);
  if (length > 1e-4F) {
    place[0] = {glm::cross(seen / length, eyeward), 0};
    place[1] = {seen / length, 0};
  }
  return {place[0] * size, place[1] * (size + length), glm::vec4{eyeward * size, 0}, place[3]};
}

glm::mat4 lyingFlat(const Mote& mote, float size, float thickness) {
  return gfx::matrixOf(
      {.at = mote.at, .size = {size, size, thickness}, .pitch = -std::numbers::pi_v<float> / 2});
}

// Only the half that faces the eye, which buys it a rounder edge.
gfx::Geometry toyBall() {
  gfx::Geometry ball = gfx::lathe({{0.5F, -0.04F}, {0.43F, 0.26F}, {0.25F, 0.43F}, {0, 0.5F}}, 12);
  for (gfx::Vertex& vertex : ball.vertices) vertex.normal = gfx::packNormal(vertex.position);
  return ball;
}

gfx::Geometry toyStar() {
  gfx::Geometry star = gfx::lathe({{0, -0.2F}, {0.5F, -0.04F}, {0.5F, 0.04F}, {0, 0.2F}}, 10);
  for (size_t index = 0; index < star.vertices.size(); ++index) {
    if (index % 11 % 2 == 0) star.vertices[index].position *= glm::vec3{0.5F, 1, 0.5F};
  }
  smoothNormals(star);
  return star;
}

gfx::Mesh toyMesh(const gfx::Geometry& shape, Stuff stuff, const gfx::Placing& placing = {}) {
  gfx::Geometry placed;
  append(placed, painted(shape, paintOf(stuff, rgb(0xffffff))), matrixOf(placing));
  return gfx::Mesh(placed);
}

}  // namespace

class MotePainter::Sprites {
 public:
  explicit Sprites(Style style)
      : style_(style),
        veil_(spriteMaterial(style, gfx::Blend::Over, 3)),
        shine_(spriteMaterial(style, gfx::Blend::Add, 4)) {
    for (gfx::Material* material : {&veil_, &shine_}) {
      material->attach("shapes", shapes_);
      material->attach("grain", grain_);
    }
  }

  void draw(Frame& frame) {
    farFirst_.clear();
    for (const Mote& mote : frame.motes) {
      if (mote.color.a > 0 && mote.size > 0)
        farFirst_.emplace_back(-glm::distance(mote.at, frame.lens.eye()), &mote);
    }
    std::sort(farFirst_.begin(), farFirst_.end());
    for (const auto& [nearness, mote] : farFirst_) add(frame, *mote);
  }

 private:
  [[nodiscard]] bool isAdded(const Mote& mote) const {
    if (mote.shape == MoteShape::Glow) return true;
    return style_ == Style::Realiste && traitsOf(mote).heat > 0 && mote.shape != MoteShape::Flame;
  }

  void add(Frame& frame, Mote mote) {
    const MoteTraits& traits = traitsOf(mote);
    if (style_ == Style::Cartoon && mote.shape == MoteShape::Puff)
      mote.size *= std::sqrt(static_cast<float>(std::exchange(mote.color.a, 255)) / 255);
    const float size = mote.size * 1.25F;  // The atlas leaves a margin.
    const bool isFlat = mote.shape == MoteShape::Ring;
    // Brought forward, so that the board does not slice it.
    if (!isFlat) mote.at += glm::normalize(frame.lens.eye() - mote.at) * std::min(size * 0.4F, 0.6F);
    frame.scene.add(
        square_, isAdded(mote) ? shine_ : veil_,
        {.place = isFlat ? lyingFlat(mote, mote.size * 1.1F, 1) : facingEye(frame.lens, mote, size),
         .tint = mote.color,
         .extra = {static_cast<float>(mote.shape), traits.stir, traits.heat, traits.softness}});
  }

  Style style_;
  gfx::Mesh square_{gfx::square()};
  gfx::Texture shapes_{moteAtlas(), {.isSmooth = true, .hasMipmaps = true}};
  gfx::Texture grain_{moteGrain(), {.isSmooth = true, .repeats = true}};
  gfx::Material veil_;
  gfx::Material shine_;
  std::vector<std::pair<float, const Mote*>> farFirst_;
};

class MotePainter::Solids {
 public:
  void draw(Frame& frame) const {
    constexpr float widestGlow = 0.4F;  // A wider one is a halo, which a toy does without.
    for (const Mote& mote : frame.motes) {
      const MoteTraits& traits = traitsOf(mote);
      if (traits.solid == MoteSolid::None || mote.color.a < 8 || mote.size <= 0) continue;
      if (mote.shape == MoteShape::Glow && mote.size > widestGlow) continue;
      frame.scene.add(meshes_[static_cast<size_t>(traits.solid)], frame.materials.solid,
                      {.place = placeOfSolid(frame.lens, mote),
                       .tint = {mote.color.r, mote.color.g, mote.color.b, 255},
                       .glow = traits.solidGlow,
                       .castsShadow = false});
    }
  }

 private:
  static glm::mat4 placeOfSolid(const gfx::Lens& lens, Mote mote) {
    constexpr float widestPuff = 0.3F;
    const MoteTraits& traits = traitsOf(mote);
    const float left = std::sqrt(static_cast<float>(mote.color.a) / 255);
    float size = mote.size * traits.solidSize;
    if (traits.solid == MoteSolid::Hoop) return lyingFlat(mote, size, left);
    if (mote.shape == MoteShape::Puff) size = std::min(size, widestPuff);
    mote.streak *= mote.shape == MoteShape::Flame ? 0 : left * traits.solidSize;
    return facingEye(lens, mote, size * left);
  }

  static constexpr float upright = std::numbers::pi_v<float> / 2;

  // In the order of `MoteSolid`.
  std::array<gfx::Mesh, 5> meshes_ = {
      toyMesh(toyBall(), Stuff::Skin, {.pitch = upright}),
      toyMesh(gfx::lathe({{0, -0.5F}, {0.27F, 0.12F}, {0.27F, 0.12F}, {0, 0.5F}}, 4), Stuff::Crystal,
              {.yaw = 0.3F}),
      toyMesh(toyStar(), Stuff::Skin, {.pitch = upright}),
      toyMesh(gfx::lathe({{0, -0.5F}, {0.26F, -0.2F}, {0.22F, 0.15F}, {0, 0.5F}}, 4), Stuff::Leaf,
              {.size = {1, 1, 0.35F}}),
      toyMesh(gfx::lathe({{0.485F, -0.04F}, {0.505F, 0}, {0.485F, 0.04F}, {0.465F, 0}, {0.485F, -0.04F}}, 24),
              Stuff::Skin, {.pitch = upright})};
};

MotePainter::MotePainter(Style style)
    : sprites_(isToy(style) ? nullptr : std::make_unique<Sprites>(style)),
      solids_(isToy(style) ? std::make_unique<Solids>() : nullptr) {}

MotePainter::~MotePainter() = default;

void MotePainter::draw(Frame& frame) {
  if (sprites_) sprites_->draw(frame);
  if (solids_) solids_->draw(frame);
}

}  // namespace recre::duel
