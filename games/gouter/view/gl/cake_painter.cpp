#include "games/gouter/view/gl/cake_painter.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "games/gouter/view/cake/tiles.hpp"
#include "games/gouter/view/show/motion.hpp"

namespace recre::gouter {
namespace {

constexpr int sheetMargin = softReach + 3;
constexpr int widestSheet =
    4096;  // Some phones allow no larger texture, so the widest maps lose their margin.
constexpr int bandHeight = chunkSide + 2 * softReachDown;

// `vUv` is a place on the cake; for a block, where it was before it fell.
constexpr std::string_view cakeFragment = R"(
uniform sampler2DArray uPatterns;
uniform sampler2D uTiles;
uniform sampler2D uCover;
uniform sampler2D uWear;
uniform vec4 uSheet;     // Its corner, and one over its size.
uniform vec3 uRules;     // One over a whole share and over a tile's side;  the patterns' mipmap.
uniform vec3 uWearScale; // To its texture; then 0 for a block, which shows no wear.
uniform float uPhase;
uniform float uInside;

// From the share of a blurred edge to the distance inside it, up to 3.5 pixels either way.
vec4 depthOf(vec4 share) {
  vec4 side = 2.0 * share - 1.0;
  vec4 cube = side * side * side;
  return side * (2.5 + cube * cube);
}

void main() {
  vec4 grain = grainAt(vUv);
  vec3 wear = mix(vec3(1, 0, 0), textureLod(uWear, vUv * uWearScale.xy, 0.0).rgb, uWearScale.z);
  vec2 sway = abs(fract(vUv.yx / 90.0 + uPhase) - 0.5) * 2.0;
  vec2 place = vUv + grain.rg * 2.4 + (smoothstep(0.0, 1.0, sway) - 0.5) * wear.g * 11.0;
  vec2 onSheet = (place - uSheet.xy) * uSheet.zw;
  vec4 cover = textureLod(uCover, onSheet, 0.0) * uRules.x;
  if (cover.g < 0.02) discard;
  vec4 depth = depthOf(cover);

  vec4 bits = textureLod(uTiles, onSheet, 0.0) * (uRules.x / cover.g) - 0.5;
  vec4 pattern = textureLod(uPatterns, vec3(place * uRules.y, dot(step(0.0, bits), vec4(1, 2, 4, 8))), uRules.z);
  vec2 nearest = min(abs(bits.xy), abs(bits.zw));
  float toSeam = 5.0 * min(nearest.x, nearest.y);
  float seam = beyond(0.85 + grain.g * 0.7 - toSeam);
  float gloss = min(1.0, pattern.a * 2.0);
  float crayon = grain.b * min(1.0, uZoom);

  // Paper shows between the strokes, and wax gathers in others.
  vec3 color = pattern.rgb;
  color = mix(color, vec3(1.0, 0.97, 0.88), max(crayon, 0.0) * (0.62 - 0.36 * gloss));
  color *= 1.0 + min(crayon, 0.0) * (1.15 - color) * 0.9;
  color *= 1.0 - wear.b * clamp(0.62 + 1.6 * crayon, 0.0, 1.0) * vec3(0.62, 0.7, 0.68);

  float lit = beyond(crayon * 5.0 - depth.b);
  float shaded = beyond(crayon * 8.0 - depth.a);
  vec3 solid = mix(color, vec3(1.0, 0.98, 0.86), lit * (0.42 - 0.2 * gloss));
  solid *= mix(vec3(1.0), vec3(0.88, 0.8, 0.88) * (0.5 + 0.5 * solid), shaded * (1.0 - lit));
  float shine = beyond(min(1.1 + grain.r * 2.0, 1.3) - abs(depth.b + 0.6)) * step(-0.14, grain.r);
  solid = mix(solid, vec3(1.0), 0.8 * gloss * shine * (1.0 - shaded));
  solid = mix(solid, vec3(0.33, 0.16, 0.13), seam * 0.9);

  float inner = beyond(depth.r - 1.8 - grain.g * 0.9);
  float outer = beyond(depth.r + 1.8 + grain.g * 0.9);
  solid = mix(ink + max(crayon, 0.0) * 0.22, solid, inner);
  float opacity = outer * (1.0 - inner * max(pattern.a - 0.5, 0.0) * 0.2 * (1.0 - shine));

  // The back wall: the same cake in shadow, deeper under a ceiling.
  float standing = min(depth.g + 0.8, (wear.r - 0.5 + grain.g * 0.2) * 34.0);
  vec3 wall = mix(color * color, vec3(1.0, 0.74, 0.56), 0.64) * vec3(0.72, 0.57, 0.53) + crayon * 0.07;
  wall *= 1.0 - max(0.2 * (1.0 - lit), 0.12 * seam);
  wall = mix(wall * 0.7, wall, beyond(standing - 1.8));
  float behind = beyond(standing) * (1.0 - outer) * uInside;

  float alpha = opacity + behind;
  pixel = vec4((solid * opacity + wall * behind) / max(alpha, 0.001), alpha * vTint.a);
}
)";

std::vector<Image> patternsOf(const Materials& materials) {
  std::vector<Image> patterns;
  for (const MaterialId id : tiledMaterials(materials)) patterns.push_back(paintTile(materials[id]));
  return patterns;
}

// Shows `area` of the cake, whose (0, 0) is put at `placement`.
Panel panelOf(Area area, const Placement& placement = {}) {
  const Vec2 corner{area.x, area.y};
  return {placement.at(corner).scaled(area.width, area.height), corner, {area.right(), area.bottom()}};
}

}  // namespace

CakePainter::Sheet::Sheet(Area pixels)
    : area(pixels.grown(std::clamp((widestSheet - pixels.width) / 2, 0, sheetMargin))),
      tiles(area.width, area.height, {.isSmooth = true}),
      cover(area.width, area.height, {.isSmooth = true}) {}

CakePainter::CakePainter(const Materials& materials)
    : softener_(materials),
      shader_(panelShader(cakeFragment)),
      tiles_(patternsOf(materials), {.isSmooth = true, .repeats = true, .hasMipmaps = true}) {}

void CakePainter::rewrite(const Sheet& sheet, Area area, const Terrain& terrain, const Terrain& lining,
                          glm::ivec2 corner) {
  // In bands, which stay in the processor's cache.
  for (int y = area.y; y < area.bottom(); y += bandHeight) {
    const int height = std::min(bandHeight, area.bottom() - y);
    const SoftPixels& soft =
        softener_.soften(terrain, lining, {area.x - corner.x, y - corner.y, area.width, height});
    const gfx::Rect texels{area.x - sheet.area.x, y - sheet.area.y, area.width, height};
    sheet.tiles.write(texels, soft.tiles.data());
    sheet.cover.write(texels, soft.cover.data());
  }
}

void CakePainter::refreshCake(const Sight& sight, const Show& show) {
  const Terrain& lining = show.lining().pixels();
  const Image& worn = show.wear().image();
  if (!cake_ || !wear_ || stale_.isAnother(sight)) {
    cake_.emplace(Area{0, 0, sight.terrain.width(), sight.terrain.height()});
    wear_.emplace(worn.width, worn.height, gfx::TextureOptions{.isSmooth = true});
    blocks_.clear();
  }
  wear_->write({0, 0, worn.width, worn.height}, worn.pixels.data());

  for (const Area& chunks : stale_.take(sight, &lining)) {
    const Area reached{chunks.x - sheetMargin, chunks.y - softReachDown, chunks.width + 2 * sheetMargin,
                       chunks.height + 2 * softReachDown};
    rewrite(*cake_, overlapOf(reached, cake_->area), sight.terrain, lining, {});
  }
}

void CakePainter::refreshBlocks(const Sight& sight, const Show& show) {
  std::erase_if(blocks_, [&show](const auto& entry) { return !show.blocks().contains(entry.first); });
  for (const auto& [id, patch] : sight.blocks) {
    const auto [entry, isNew] = blocks_.try_emplace(id, patch.area);
    if (!isNew) continue;
    const Terrain block(patch.area.width, patch.area.height, patch.pixels);
    rewrite(entry->second, entry->second.area, block, show.lining().ofBlock(id),
            {patch.area.x, patch.area.y});
  }
}

void CakePainter::use(const Sheet& sheet) {
  shader_.set("uTiles", sheet.tiles, 3);
  shader_.set("uCover", sheet.cover, 4);
  shader_.set("uSheet",
              glm::vec4(sheet.area.x, sheet.area.y, 1.0 / sheet.area.width, 1.0 / sheet.area.height));
}

void CakePainter::draw(const Sight& sight, const Screen& screen, const Show& show, Easel& easel) {
  // Until the show has met this cake.
  if (sight.terrain.pixels().empty() || show.lining().pixels().area() != sight.terrain.area()) return;
  refreshCake(sight, show);
  refreshBlocks(sight, show);
  if (!cake_ || !wear_) return;

  easel.use(shader_);
  const double mipmap = std::max(0.0, std::log2(texelsPerPixel / easel.viewport().camera.zoom) - 0.4);
  shader_.set("uInside", screen.showsInside ? 1.0F : 0.0F);
  shader_.set("uPatterns", tiles_, 1);
  shader_.set("uWear", *wear_, 2);
  shader_.set("uRules", glm::vec3(255.0 / wholeShare, 1.0 / tileSide, mipmap));
  shader_.set("uPhase", static_cast<float>(std::fmod(3.2 * show.clock(), 1)));
  shader_.set("uWearScale",
              glm::vec3(1.0 / (wear_->width() * wearCellSide), 1.0 / (wear_->height() * wearCellSide), 1));
  use(*cake_);
  std::vector<Panel> strips;
  for (const Area& strip : show.wear().strips()) strips.push_back(panelOf(strip));
  easel.draw(strips);

  shader_.set("uWearScale", glm::vec3(0));
  for (const auto& [id, shown] : show.blocks()) {
    const auto found = blocks_.find(id);
    if (found == blocks_.end()) continue;
    const Area& area = found->second.area;
    const Vec2 centre{area.x + area.width / 2.0, area.y + area.height / 2.0};
    Panel panel = panelOf(area, Placement{shown.pose.position}.turned(shown.pose.angle).at(-centre));
    panel.tint = fadedTo(panel.tint, shown.opacity);
    use(found->second);
    easel.draw({&panel, 1});
  }
}

}  // namespace recre::gouter
