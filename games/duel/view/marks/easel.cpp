#include "games/duel/view/marks/easel.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <string>

#include "engine/core/noise.hpp"
#include "engine/gfx/model/shapes.hpp"
#include "games/duel/view/marks/glsl.hpp"

namespace recre::duel::marks {
namespace {

constexpr float wholeTurn = 2 * std::numbers::pi_v<float>;
constexpr float groundLift = 0.004F;
constexpr float signLift = 0.01F;

gfx::MaterialSpec blendedSpec(Style style, const char* surface, int order) {
  // In the order of `Style`.
  constexpr std::array<const char*, styleIds.size()> manners = {
      "0.5, raggedness = 1.3;", "0.0, raggedness = 1.0;", "0.9, raggedness = 1.6;", "0.0, raggedness = 0.0;",
      "0.2, raggedness = 0.3;"};
  return {.surface = std::string("const float softness = ") + manners[static_cast<size_t>(style)] + surface,
          .blend = gfx::Blend::Over,
          .order = order};
}

std::vector<Image> allFields() {
  std::vector<Image> fields;
  fields.reserve(glyphCount);
  for (int glyph = 0; glyph < glyphCount; ++glyph) fields.push_back(fieldOf(static_cast<Glyph>(glyph)));
  return fields;
}

uint8_t fadedBy(uint8_t alpha, float share) {
  return static_cast<uint8_t>(static_cast<float>(alpha) * share);
}

// It passes its size a little before it settles.
float sprung(float growth) {
  const float left = growth - 1;
  return std::max(1e-3F, 1 + left * left * (2.4F * left + 1.4F));
}

gfx::Instance instanceOf(const Sign& sign, float growth, const glm::mat4& place) {
  Color tint = sign.color;
  tint.a = fadedBy(tint.a, growth);
  return {.place = place,
          .tint = tint,
          .extra = {static_cast<float>(sign.glyph), sign.wash, sign.washDarkness, sign.brightness}};
}

glm::mat4 lyingAt(const Spot& spot, float lift, float size, float yaw) {
  return gfx::matrixOf(
      {.at = spot.moved(0, lift, 0).at, .size = {size, size, 1}, .yaw = yaw, .pitch = -wholeTurn / 4});
}

glm::mat4 standingAt(const Spot& spot, const Solid& solid) {
  const float grown = sprung(spot.growth);
  return gfx::matrixOf({.at = spot.at,
                        .size = {solid.width * grown, solid.height * grown, solid.width * grown},
                        .yaw = solid.yaw,
                        .roll = solid.roll});
}

}  // namespace

Spot Spot::moved(float x, float y, float z) const {
  return {{at.x + x, at.y + y, at.z + z}, growth, seconds, seed};
}
float Spot::wave(float perSecond) const { return std::sin(wholeTurn * perSecond * seconds); }
float Spot::chance(int draw) const { return static_cast<float>(unitAt(draw, 0, seed)); }

Easel::Easel(Style style)
    : style_(style),
      square_(gfx::square()),
      glyphs_(allFields(), {.isSmooth = true}),
      grounds_(blendedSpec(style, glsl::ground, -2)),
      signs_(blendedSpec(style, glsl::sign, -1)),
      auras_(blendedSpec(style, glsl::aura, 1)),
      badges_(blendedSpec(style, glsl::sign, 5)) {
  signs_.attach("glyphs", glyphs_);
  badges_.attach("glyphs", glyphs_);
}

const gfx::Mesh& Easel::meshOf(sculpt::Trinket trinket) {
  if (const auto found = meshes_.find(trinket); found != meshes_.end()) return found->second;
  sculpt::Sculptor sculptor(trinket == sculpt::bubble ? 1.3F : 0.9F);
  trinket(sculptor);
  return meshes_.emplace(trinket, gfx::Mesh(sculptor.finished(style_))).first->second;
}

void Easel::lay(Frame& frame, const Spot& spot, const Sign& sign) {
  const float size = sign.size * glyphMargin * (0.75F + 0.25F * sprung(spot.growth));
  frame.scene.add(square_, signs_, instanceOf(sign, spot.growth, lyingAt(spot, signLift, size, sign.turn)));
}

void Easel::hang(Frame& frame, const Spot& spot, const Sign& sign) {
  const float size = sign.size * glyphMargin * sprung(spot.growth);
  frame.scene.add(square_, badges_,
                  instanceOf(sign, spot.growth, frame.lens.facing(spot.at, {size, size}, sign.turn)));
}

void Easel::pour(Frame& frame, const Spot& spot, Terrain terrain, const Neighbours& neighbours) {
  float bareCorners = 0;
  for (const size_t corner : {8, 6, 2, 0})
    bareCorners = 2 * bareCorners + (neighbours[corner] < 0.5F ? 1.0F : 0.0F);
  const auto joined = [&](size_t side) { return fadedBy(255, neighbours[side]); };
  frame.scene.add(square_, grounds_,
                  {.place = lyingAt(spot, groundLift, 1, 0),
                   .tint = {joined(3), joined(1), joined(5), joined(7)},
                   .extra = {static_cast<float>(terrain), spot.growth, bareCorners, spot.seconds}});
}

void Easel::stand(Frame& frame, const Spot& spot, const Solid& solid) {
  frame.scene.add(meshOf(solid.trinket), frame.materials.solid,
                  {.place = standingAt(spot, solid),
                   .tint = solid.tint,
                   .glow = std::max(solid.glow, 0.2F),
                   .castsShadow = false});
}

void Easel::haunt(Frame& frame, const Spot& spot, const Solid& solid, Sheen sheen) {
  Color tint = solid.tint;
  tint.a = fadedBy(tint.a, spot.growth);
  frame.scene.add(meshOf(solid.trinket), auras_,
                  {.place = standingAt(spot, solid),
                   .tint = tint,
                   .extra = {sheen.face, sheen.rim, sheen.bands, spot.seconds}});
}

void Easel::raise(Frame& frame, const Spot& spot) {
  frame.scene.add(meshOf(sculpt::raisedBlock), frame.materials.solid,
                  {.place = gfx::matrixOf({.at = spot.moved(0, -raisedHeight, 0).at})});
}

void emit(Frame& frame, const Spot& spot, const Plume& plume) {
  const int count = frame.look.isEconomy ? (plume.count + 1) / 2 : plume.count;
  const auto salt = static_cast<int>(plume.shape) * 64;
  for (int index = 0; index < count; ++index) {
    const float rank = static_cast<float>(index) / static_cast<float>(count);
    const float lives = spot.seconds / plume.seconds + rank + spot.chance(salt);
    const float age = lives - std::floor(lives);
    const auto chance = [&](int draw) {
      return static_cast<float>(unitAt(salt + index * 2 + draw, static_cast<int>(lives), spot.seed));
    };
    // The golden angle keeps those of one age apart.
    const float angle = 2.4F * static_cast<float>(index) + chance(0);
    const float reach = plume.spread * (0.55F + 0.45F * chance(1));
    const float blown = plume.windShare * plume.seconds * age * age;
    Color color = mix(plume.young, plume.old, age);
    color.a = fadedBy(color.a, spot.growth * std::min({1.0F, 6 * age, 3 * (1 - age)}));
    frame.motes.push_back({.shape = plume.shape,
                           .at = spot.moved(reach * std::sin(angle) + frame.wind.x * blown, plume.rise * age,
                                            reach * std::cos(angle) + frame.wind.z * blown)
                                     .at,
                           .size = (plume.youngSize + (plume.oldSize - plume.youngSize) * age) * spot.growth,
                           .color = color,
                           .roll = plume.shape == MoteShape::Flame ? 0 : angle + age});
  }
}

void shine(Frame& frame, const Spot& spot, Color color, float strength) {
  frame.scene.add(gfx::Lamp{{spot.at.x, spot.at.z}, 1.2F, gfx::factorsOf(color) * (strength * spot.growth)});
}

}  // namespace recre::duel::marks
