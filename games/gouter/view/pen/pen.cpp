#include "games/gouter/view/pen/pen.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/core/noise.hpp"
#include "games/gouter/view/pen/mask.hpp"
#include "games/gouter/view/pen/paper.hpp"

namespace recre::gouter {
namespace {

constexpr double feltSwell = 0.2;  // The share by which a line thickens and thins.

// From −1 to 1. It depends on the place alone, so an outline strays with its fill.
double tremorAt(Vec2 place, double wavelength, uint32_t seed) {
  return 2 * valueNoise(place.x / wavelength, place.y / wavelength, seed) - 1;
}

Path handDrawn(const Path& path, double wobble) {
  const double wavelength = std::max(7.0, 16 * wobble);
  Path drawn;
  const auto add = [&](Vec2 point) {
    drawn.push_back(point + Vec2{tremorAt(point, wavelength, 1), tremorAt(point, wavelength, 2)} * wobble);
  };
  for (size_t i = 0; i + 1 < path.size(); ++i) {
    const int pieces = 1 + static_cast<int>(2 * distance(path[i], path[i + 1]) / wavelength);
    for (int piece = 0; piece < pieces; ++piece)
      add(lerp(path[i], path[i + 1], static_cast<double>(piece) / pieces));
  }
  if (!path.empty()) add(path.back());
  return drawn;
}

std::vector<Path> closedUp(std::vector<Path> outlines) {
  for (Path& outline : outlines) {
    if (!outline.empty()) outline.push_back(outline.front());
  }
  return outlines;
}

Mask feltAlong(const std::vector<Path>& lines, double radius, double scale) {
  Mask mask(areaAround(lines, radius * (1 + feltSwell) + 1));
  const auto radiusAt = [&](Vec2 point) { return radius * (1 + feltSwell * tremorAt(point, 9 * scale, 3)); };
  for (const Path& line : lines) {
    if (line.empty()) continue;
    Vec2 from = line.front();
    double fromRadius = radiusAt(from);
    for (size_t i = std::min<size_t>(1, line.size() - 1); i < line.size(); ++i) {
      const double toRadius = radiusAt(line[i]);
      mask.addStroke(from, line[i], fromRadius, toRadius);
      from = line[i];
      fromRadius = toRadius;
    }
  }
  return mask;
}

Color multiplied(Color color, Color tint) {
  const auto channel = [](int a, int b) { return static_cast<uint8_t>(a * b / 255); };
  return {channel(color.r, tint.r), channel(color.g, tint.g), channel(color.b, tint.b),
          channel(color.a, tint.a)};
}

}  // namespace

void Pen::shape(const Path& outline, Color color, const Coat& coat) { shapes({outline}, color, coat); }

void Pen::shapes(const std::vector<Path>& outlines, Color color, const Coat& coat) {
  std::vector<Path> closed = closedUp(outlines);
  // The fill hides the inner half of the line, and every line where two shapes overlap.
  if (coat.outline > 0) note({Tool::Felt, closed, hand_.ink, 2 * coat.outline * hand_.weight});
  note({Tool::Pencil, std::move(closed), color, 0, coat.shade, coat.hatch * hand_.hatch});
}

void Pen::crayon(const Path& outline, Color color) { shape(outline, color, {.outline = 0, .shade = 0}); }

void Pen::flat(const Path& outline, Color color) {
  shape(outline, color, {.outline = 0, .shade = 0, .hatch = 0});
}

void Pen::line(const Path& path, double width) { line(path, width * hand_.weight, hand_.ink); }

void Pen::line(const Path& path, double width, Color color) { note({Tool::Felt, {path}, color, width}); }

void Pen::cord(const Path& path, double width, Color color, double outline) {
  line(path, width + 2 * outline * hand_.weight, hand_.ink);
  line(path, width, color);
}

void Pen::shine(const Path& knots, double width) { line(paths::curve(knots), width, rgb(0xffffff, 205)); }

void Pen::inside(const Path& outline, const std::function<void()>& draw) {
  ++clipDepth_;
  note({Tool::Clip, closedUp({outline})});
  draw();
  note({Tool::Unclip});
  --clipDepth_;
  // What was clipped may reach the clip's edge, but no further.
  note({Tool::Felt, {outline}, Color{}});
}

void Pen::placed(const Placement& placement, const std::function<void()>& draw, Color tint) {
  const Placement outer = std::exchange(placement_, placement_.then(placement));
  const Color outerTint = std::exchange(tint_, multiplied(tint_, tint));
  draw();
  placement_ = outer;
  tint_ = outerTint;
}

void Pen::note(Mark mark) {
  mark.color = multiplied(mark.color, tint_);
  mark.width *=
      std::sqrt(std::abs(placement_.across.x * placement_.down.y - placement_.across.y * placement_.down.x));
  const double reach = mark.width / 2 * (1 + feltSwell);
  for (Path& path : mark.paths) {
    for (Vec2& point : path) point = placement_.apply(point);
    path = handDrawn(path, hand_.wobble);
    if (clipDepth_ > 0) continue;
    for (const Vec2 point : path) {
      low_ = {std::min(low_.x, point.x - reach), std::min(low_.y, point.y - reach)};
      high_ = {std::max(high_.x, point.x + reach), std::max(high_.y, point.y + reach)};
    }
  }
  const bool isClear = mark.color.a == 0 && (mark.tool == Tool::Felt || mark.tool == Tool::Pencil);
  if (!isClear) marks_.push_back(std::move(mark));
}

void Pen::paint(Paper& paper, double scale, Vec2 shift) const {
  for (const Mark& mark : marks_) {
    std::vector<Path> texels = mark.paths;
    for (Path& path : texels) {
      for (Vec2& point : path) point = point * scale + shift;
    }
    switch (mark.tool) {
      case Tool::Felt: paper.ink(feltAlong(texels, mark.width * scale / 2, scale), mark.color); break;
      case Tool::Pencil: {
        const Mask mask = Mask::ofShapes(texels);
        const double girth = std::min(mask.area().width, mask.area().height);
        paper.pencil(mask, mark.color, mark.hatch, mark.shade * girth * 0.15);
        break;
      }
      case Tool::Clip: paper.clip(Mask::ofShapes(texels)); break;
      case Tool::Unclip: paper.unclip(); break;
    }
  }
}

Drawing Pen::drawing(double scale) const {
  if (low_.x > high_.x) return {};
  const gfx::Rect area = areaAround({{low_ * scale, high_ * scale}}, 1.5);
  Paper paper(area);
  paint(paper, scale, {});
  return {std::move(paper).finish(), {-area.x, -area.y}};
}

Drawing Pen::backing(double margin, double scale) const {
  Pen paper({.wobble = 0});
  int depth = 0;
  for (const Mark& mark : marks_) {
    if (mark.tool == Tool::Clip) ++depth;
    if (depth == 0) paper.note({mark.tool, mark.paths, rgb(0xffffff), mark.width + 2 * margin});
    if (mark.tool == Tool::Unclip) --depth;
  }
  return paper.drawing(scale);
}

Image Pen::picture(int width, int height, double scale) const {
  Paper paper({0, 0, width, height});
  paint(paper, scale, {});
  return std::move(paper).finish();
}

Image Pen::fitted(int side) const {
  Paper paper({0, 0, side, side});
  if (low_.x <= high_.x) {
    const double scale = 0.96 * side / std::max({high_.x - low_.x, high_.y - low_.y, 1.0});
    paint(paper, scale, Vec2(side / 2.0) - (low_ + high_) * (scale / 2));
  }
  return std::move(paper).finish();
}

}  // namespace recre::gouter
