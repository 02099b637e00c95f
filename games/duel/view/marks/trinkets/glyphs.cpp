#include "games/duel/view/marks/trinkets/glyphs.hpp"

#include <algorithm>
#include <cmath>

#include "games/duel/view/sculpt/sculptor.hpp"

namespace recre::duel::marks {
namespace {

using sculpt::Flat;
using sculpt::onCircle;

// It draws in a square from -50 to 50, with Y up. Widths are radii, and angles go clockwise from the top.
class Pen {
 public:
  // What follows is repeated evenly round the middle.
  Pen& repeat(int copies) {
    copies_ = copies;
    return *this;
  }

  Pen& taper(Flat from, float fromWidth, Flat to, float toWidth) {
    for (int copy = 0; copy < copies_; ++copy) {
      const Flat axis = onCircle(360.0F * static_cast<float>(copy) / static_cast<float>(copies_), 1);
      const auto turned = [axis](Flat p) {
        return Flat{p.x * axis.y + p.y * axis.x, p.y * axis.y - p.x * axis.x};
      };
      stamp(turned(from), fromWidth, turned(to), toWidth);
    }
    return *this;
  }

  Pen& dot(Flat at, float radius) { return taper(at, radius, at, radius); }

  Pen& line(sculpt::Outline path, float width) {
    for (const Flat* point = path.begin() + 1; point != path.end(); ++point)
      taper(point[-1], width, *point, width);
    return *this;
  }

  // `swell` widens its middle.
  Pen& arc(Flat centre, float radius, Flat angles, float width, float swell = 0) {
    const float steps = std::ceil((angles.y - angles.x) / 12);
    const auto at = [&](float step) {
      const Flat round = onCircle(angles.x + (angles.y - angles.x) * step / steps, radius);
      return Flat{centre.x + round.x, centre.y + round.y};
    };
    const auto widthAt = [&](float step) { return width + onCircle(180 * step / steps, swell).x; };
    for (int index = 0; index < static_cast<int>(steps); ++index) {
      const auto step = static_cast<float>(index);
      taper(at(step), widthAt(step), at(step + 1), widthAt(step + 1));
    }
    return *this;
  }

  Pen& border(float half, float corner, float width) {
    const float flat = half - corner;
    return repeat(4)
        .line({{-flat, half}, {flat, half}}, width)
        .arc({flat, flat}, corner, {0, 90}, width)
        .repeat(1);
  }

  // A square with round corners, behind the lines.
  Pen& wash(float half, float corner) {
    for (int row = 0; row < side; ++row) {
      for (int column = 0; column < side; ++column) {
        const float x = std::max(0.0F, std::abs(placeOf(column)) - half + corner);
        const float y = std::max(0.0F, std::abs(placeOf(row)) - half + corner);
        image.pixels[row * side + column].g = byteOf(std::sqrt(x * x + y * y) - corner);
      }
    }
    return *this;
  }

  // What follows is taken out of the lines.
  Pen& erase() {
    erases_ = true;
    return *this;
  }

  static constexpr int side = 80;
  Image image{side, side};

 private:
  static constexpr float unitsPerPixel = 100 * glyphMargin / side;

  static float placeOf(int pixel) { return (static_cast<float>(pixel) + 0.5F - side / 2.0F) * unitsPerPixel; }
  static int pixelOf(float place) {
    return std::clamp(static_cast<int>(place / unitsPerPixel + side / 2.0F), 0, side - 1);
  }
  static uint8_t byteOf(float distance) {
    return static_cast<uint8_t>(std::clamp(128 - 16 * distance, 0.0F, 255.0F));
  }

  void stamp(Flat from, float fromWidth, Flat to, float toWidth) {
    const float reach = std::max(fromWidth, toWidth) + 8;
    const Flat along{to.x - from.x, to.y - from.y};
    const float lengthSquared = std::max(1e-3F, along.x * along.x + along.y * along.y);
    for (int row = pixelOf(std::min(from.y, to.y) - reach); row <= pixelOf(std::max(from.y, to.y) + reach);
         ++row) {
      for (int column = pixelOf(std::min(from.x, to.x) - reach);
           column <= pixelOf(std::max(from.x, to.x) + reach); ++column) {
        const Flat point{placeOf(column) - from.x, placeOf(row) - from.y};
        const float share = std::clamp((point.x * along.x + point.y * along.y) / lengthSquared, 0.0F, 1.0F);
        const Flat gap{point.x - along.x * share, point.y - along.y * share};
        const float distance =
            std::sqrt(gap.x * gap.x + gap.y * gap.y) - fromWidth - (toWidth - fromWidth) * share;
        uint8_t& field = image.pixels[(side - 1 - row) * side + column].r;
        field = erases_ ? std::min(field, byteOf(-distance)) : std::max(field, byteOf(distance));
      }
    }
  }

  int copies_ = 1;
  bool erases_ = false;
};

Pen& threshold(Pen& p) {
  return p.wash(50, 50).line({{11, 0}, {35, 0}}, 4.5).line({{23, -12}, {23, 12}}, 4.5);
}

// The middle is left clear for what lies on the cell.
void hatchCorners(Pen& p) {
  p.wash(46, 6).border(46, 6, 1.4).repeat(2).line({{-40, 4}, {-4, 40}}, 1.6);
  p.line({{-40, 17}, {-17, 40}}, 1.6).line({{-40, 30}, {-30, 40}}, 1.6);
}

void trace(Pen& p, Glyph glyph) {
  constexpr Flat whole{0, 360};
  switch (glyph) {
    case Glyph::Walk: p.wash(42, 12).border(42, 12, 2).dot({}, 6.5); break;
    case Glyph::Ground: p.wash(42, 12).border(42, 12, 1.2).repeat(4).line({{0, 0}, {0, 8}}, 2.2); break;
    case Glyph::Reach: p.wash(50, 1).arc({}, 7, whole, 1.8); break;
    case Glyph::ReachEdge: p.line({{-38, -47}, {-10, -47}}, 2.6).line({{10, -47}, {38, -47}}, 2.6); break;
    case Glyph::Area: hatchCorners(p); break;
    case Glyph::Step: p.line({{-30, 18}, {0, -16}, {30, 18}}, 11); break;
    case Glyph::Goal: p.wash(30, 30).arc({}, 29, whole, 4.2).dot({}, 11); break;
    case Glyph::Target:
      p.wash(44, 6).repeat(4).line({{21, 44}, {44, 44}, {44, 21}}, 3.4).taper({43, 43}, 4, {30, 30}, 0.5);
      break;
    case Glyph::Selected:
      p.wash(42, 42).arc({}, 41, whole, 1.6).repeat(3).arc({}, 48, {0, 100}, 0.6, 2.8);
      break;
    case Glyph::Hovered: p.wash(48, 5).border(48, 5, 2.1); break;
    case Glyph::Cursor:
      p.repeat(4).line({{32, 43}, {43, 43}, {43, 32}}, 3.6).line({{-12, 43}, {12, 43}}, 3.6);
      break;
    case Glyph::SiteBorder:
      p.wash(47, 3).border(46, 3, 1.3).arc({}, 37, whole, 1.5).repeat(12).line({{0, 37}, {0, 32}}, 1.3);
      break;
    case Glyph::Rune:
      p.repeat(4).taper({0, 12}, 11, {0, 50}, 0.5).dot({27, 27}, 5.5).erase().repeat(1).dot({}, 9);
      break;
    case Glyph::Flame:
      p.taper({0, -15}, 28, {8, 22}, 11).taper({8, 22}, 11, {-2, 46}, 1).taper({-13, -10}, 16, {-27, 22}, 1);
      p.erase().taper({1, -23}, 11, {3, 3}, 1);
      break;
    case Glyph::Moon: p.dot({}, 42).erase().dot({18, 12}, 33); break;
    case Glyph::ToothedDiamond:
      p.wash(34, 34)
          .repeat(4)
          .line({{0, 50}, {50, 0}}, 3.8)
          .taper({17, 33}, 4.6, {27, 43}, 0.4)
          .taper({33, 17}, 4.6, {43, 27}, 0.4);
      break;
    case Glyph::ToothedRound:
      p.wash(37, 37).arc({}, 37, whole, 3.8).repeat(10).taper({0, 37}, 4.6, {0, 50}, 0.4);
      break;
    case Glyph::Reticle:
      p.wash(42, 42)
          .arc({}, 20, whole, 2)
          .dot({}, 5)
          .repeat(4)
          .arc({}, 42, {15, 75}, 3)
          .taper({0, 50}, 4.5, {0, 26}, 0.6);
      break;
    case Glyph::Rise:
      p.line({{-32, 6}, {0, 36}, {32, 6}}, 10).line({{-32, -36}, {0, -6}, {32, -36}}, 10);
      break;
    case Glyph::Plus: p.repeat(4).line({{0, 0}, {0, 32}}, 13); break;
    case Glyph::Skull:
      p.dot({0, 10}, 36).line({{-10, -30}, {10, -30}}, 14).erase().dot({-15, 6}, 11).dot({15, 6}, 11);
      p.line({{-7, -30}, {-7, -46}}, 2.6).line({{7, -30}, {7, -46}}, 2.6);
      break;
    case Glyph::Snowflake:
      p.repeat(6).line({{0, 0}, {0, 44}}, 4.6).line({{-12, 37}, {0, 26}, {12, 37}}, 3.6);
      break;
    case Glyph::Blind:
      p.wash(50, 50).dot({}, 10).line({{-27, -27}, {27, 27}}, 4).repeat(2).arc({0, -26}, 47, {-55, 55}, 4);
      break;
    case Glyph::Padlock:
      p.arc({0, 20}, 20, {-110, 110}, 6.5).line({{-20, -8}, {20, -8}, {20, -30}, {-20, -30}, {-20, -8}}, 14);
      p.erase().dot({0, -13}, 8).line({{0, -13}, {0, -30}}, 4);
      break;
    case Glyph::Unknown:
      p.wash(50, 50).arc({0, 16}, 15, {-80, 150}, 5.6).line({{7, 3}, {0, -3}, {0, -9}}, 5.6).dot({0, -28}, 7);
      break;
    case Glyph::TwoUp:
      threshold(p).arc({-18, 12}, 13, {-75, 120}, 5).line({{-7, 5}, {-31, -24}, {-4, -24}}, 5);
      break;
    case Glyph::ThreeUp:
      threshold(p).arc({-19, 13}, 12, {-65, 180}, 5).arc({-19, -12}, 13, {0, 245}, 5);
      break;
    case Glyph::FourUp: threshold(p).line({{-10, -26}, {-10, 26}, {-35, -10}, {-2, -10}}, 5); break;
  }
}

}  // namespace

Image fieldOf(Glyph glyph) {
  Pen pen;
  trace(pen, glyph);
  return pen.image;
}

}  // namespace recre::duel::marks
