#include "games/gardiens/view/pixel/stage.hpp"

#include <algorithm>
#include <functional>

#include "engine/core/shares.hpp"

namespace recre::gardiens::pixel {
namespace {

constexpr int atlasSide = 1024;

// The rows of a sprite that show, and where they go around a foot at (0, 0).
struct Cut {
  gfx::Rect texels;
  gfx::Rect area;
};

Cut cutOf(const Sprite& sprite, const Pose& pose) {
  gfx::Rect texels = sprite.texels;
  const int footY = sprite.footY - pose.sink;
  if (pose.sink > 0) texels.height = std::clamp(footY, 0, texels.height);
  const int footX = pose.flip ? texels.width - sprite.footX : sprite.footX;
  const int left = -snap(footX * pose.stretch.x);
  const int top = -snap(footY * pose.stretch.y);
  const int right = snap((texels.width - footX) * pose.stretch.x);
  const int bottom = snap((texels.height - footY) * pose.stretch.y);
  if (pose.flip) texels = {texels.right(), texels.y, -texels.width, texels.height};
  if (pose.upsideDown) texels = {texels.x, texels.bottom(), texels.width, -texels.height};
  return {texels, {left, pose.upsideDown ? -bottom : top, right - left, bottom - top}};
}

// Half the width of an ellipse, on the row `row` pixels from its middle line.
int halfWidthAt(Vec2 radii, int row) {
  if (radii.x <= 0 || row + 0.5 >= radii.y) return 0;
  const double height = (row + 0.5) / radii.y;
  return snap(radii.x * std::sqrt(1 - height * height));
}

}  // namespace

Stage::Stage() : atlas_(atlasSide) { emptyAtlas(); }

void Stage::emptyAtlas() {
  atlas_.clear();
  sprites_.clear();
  atlasIsFull_ = false;
  white_ = atlas_.add(Image(1, 1, rgb(0xffffff))).value_or(gfx::Rect{});
}

Sprite Stage::remember(uint64_t key, const Picture& picture) {
  const auto texels = atlas_.add(picture.image);

  if (!texels) atlasIsFull_ = true;
  return sprites_[key] = {texels.value_or(gfx::Rect{}), picture.footX, picture.footY};
}

void Stage::begin(gfx::Rect view, Vec2 shadowSlant) {
  if (atlasIsFull_) emptyAtlas();
  view_ = view;
  shadowSlant_ = shadowSlant;
  quads_.clear();
  order_.clear();
  shadows_.clear();
  lights_.clear();
  leastGlow_ = 0;
  castsShadows_ = true;
  shake_ = {};
  flash_ = {};
}

gfx::Quad Stage::quadOf(gfx::Rect area, gfx::Rect texels, gfx::Corner look) const {
  return gfx::quadOf(area.moved(-view_.x, -view_.y), texels, look);
}

void Stage::add(const gfx::Quad& quad, Layer layer, double depth) {
  constexpr double stepsPerPixel = 16;
  constexpr double deepest = 1U << 24U;
  const bool isSorted = layer == Layer::Standing || layer == Layer::Air;
  const auto rank =
      static_cast<uint64_t>(isSorted ? std::clamp(depth * stepsPerPixel + deepest / 2, 0.0, deepest) : 0);
  order_.push_back((static_cast<uint64_t>(layer) << 60U) | (rank << 32U) | quads_.size());
  quads_.push_back(quad);
}

void Stage::put(const Sprite& sprite, const Pose& pose) {
  if (pose.shadow) putShadow(sprite, pose);
  const Cut cut = cutOf(sprite, pose);
  const gfx::Rect area = cut.area.moved(snap(pose.at.x), snap(pose.at.y) - snap(pose.lift));
  if (pose.fade >= 1 || !view_.overlaps(area)) return;
  const gfx::Corner look{.tint = pose.tint,
                         .overlay = pose.flash,
                         .effects = {shareAsByte(pose.fade), shareAsByte(std::max(pose.glow, leastGlow_)),
                                     shareAsByte(pose.frost), static_cast<uint8_t>(pose.layer)}};
  add(quadOf(area, cut.texels, look), pose.layer, pose.at.y + pose.depthBias);
}

void Stage::putShadow(const Sprite& sprite, const Pose& pose) {
  if (!castsShadows_) return;
  const Cut cut = cutOf(sprite, pose);
  const int footY = snap(pose.at.y);
  const gfx::Rect area = cut.area.moved(snap(pose.at.x), footY - snap(pose.lift));
  if (pose.fade >= 1 || !view_.grown(2 * std::abs(footY - area.y)).overlaps(area)) return;
  gfx::Quad quad = quadOf(area, cut.texels, {.effects = {shareAsByte(pose.fade)}});
  for (gfx::Corner& corner : quad) {
    const int height = footY - view_.y - corner.y;
    corner.x = static_cast<int16_t>(corner.x + snap(height * shadowSlant_.x));
    // It starts a little behind the foot, so that no light shows under what stands on the ground.
    corner.y = static_cast<int16_t>(footY - view_.y - 2 + snap(height * shadowSlant_.y));
  }
  shadows_.push_back(quad);
}

void Stage::putFlatShadow(const Sprite& sprite, Vec2 at) {
  const gfx::Rect area = cutOf(sprite, {}).area.moved(snap(at.x), snap(at.y));
  if (castsShadows_ && view_.overlaps(area)) shadows_.push_back(quadOf(area, sprite.texels, {}));
}

void Stage::fill(gfx::Rect area, const Ink& ink) {
  if (area.width <= 0 || area.height <= 0 || ink.fade >= 1 || !view_.overlaps(area)) return;
  const gfx::Corner look{.tint = ink.color,
                         .effects = {shareAsByte(ink.fade), shareAsByte(std::max(ink.glow, leastGlow_)), 0,
                                     static_cast<uint8_t>(ink.layer)}};
  add(quadOf(area, white_, look), ink.layer, ink.depth);
}

void Stage::box(Vec2 topLeft, int width, int height, const Ink& ink) {
  fill({snap(topLeft.x), snap(topLeft.y), width, height}, ink);
}

void Stage::dot(Vec2 centre, int side, const Ink& ink) { box(centre - side / 2.0, side, side, ink); }

void Stage::line(Vec2 from, Vec2 to, int thickness, const Ink& ink) {
  // One box for each run of pixels along the longer axis.
  const bool isSteep = std::abs(to.y - from.y) > std::abs(to.x - from.x);
  const int along = isSteep ? 1 : 0;
  const int across = 1 - along;
  if (from[along] > to[along]) std::swap(from, to);
  const int first = snap(from[along] - 0.5);
  const int last = snap(to[along] - 0.5);
  const auto sideAt = [&](int step) {
    const double share = last == first ? 0 : static_cast<double>(step - first) / (last - first);
    return snap(lerp(from, to, share)[across] - thickness / 2.0);
  };
  int start = first;
  for (int step = first; step <= last; ++step) {
    const int side = sideAt(step);
    if (step < last && sideAt(step + 1) == side) continue;
    const int length = step + 1 - start;
    fill(isSteep ? gfx::Rect{side, start, thickness, length} : gfx::Rect{start, side, length, thickness},
         ink);
    start = step + 1;
  }
}

void Stage::disc(Vec2 centre, Vec2 radii, const Ink& ink) {
  ring(centre, radii, snap(std::max(radii.x, radii.y)) + 1, ink);
}

void Stage::ring(Vec2 centre, Vec2 radii, int thickness, const Ink& ink) {
  const int x = snap(centre.x);
  const int y = snap(centre.y);
  const auto spanAt = [&](int row) {
    const int outer = halfWidthAt(radii, row);
    // The next row's end bounds the hole too, so that a thin ring has no gap.
    const int inner = std::min(
        {halfWidthAt(radii - static_cast<double>(thickness), row), halfWidthAt(radii, row + 1), outer - 1});
    return std::pair{inner, outer};
  };
  int start = 0;
  for (int row = 0; row < radii.y; ++row) {
    const auto span = spanAt(row);
    if (row + 1 < radii.y && spanAt(row + 1) == span) continue;
    const auto [inner, outer] = span;
    const int rows = row + 1 - start;
    for (const int top : {y + start, y - start - rows}) {
      if (inner <= 0) {
        fill({x - outer, top, 2 * outer, rows}, ink);
      } else {
        fill({x - outer, top, outer - inner, rows}, ink);
        fill({x + inner, top, outer - inner, rows}, ink);
      }
    }
    start = row + 1;
  }
}

void Stage::flash(Color color) {
  if (color.a > flash_.a) flash_ = color;
}

const std::vector<gfx::Quad>& Stage::sortedQuads() {
  // With no comparison given, Emscripten calls its own copy of the sort, built for size and far slower.
  std::sort(order_.begin(), order_.end(), std::less<>());
  sorted_.clear();
  for (const uint64_t entry : order_) sorted_.push_back(quads_[static_cast<uint32_t>(entry)]);
  return sorted_;
}

}  // namespace recre::gardiens::pixel
