// A felt pen and a box of coloured pencils. Marks are noted in pixels, from back to front, then painted at
// any scale. No GL here.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "engine/core/image.hpp"
#include "games/gouter/view/pen/paths.hpp"
#include "games/gouter/view/pen/placement.hpp"

namespace recre::gouter {

class Paper;

inline constexpr double texelsPerPixel = 2;
inline constexpr Color feltInk = rgb(0x2b1a24);

// With straight alpha; transparent texels carry the colour of their neighbours.
struct Drawing {
  Image image;
  Vec2 pivot{};  // In texels.
};

// How a shape is coloured in.
struct Coat {
  double outline = 3;  // Pixels of felt, all outside the shape.
  double shade = 1;    // How deep the shadow at its lower right is; 0 for none.
  double hatch = 1;    // From 0, even, to 1.
};

// The manner of a whole drawing.
struct Hand {
  Color ink = feltInk;
  double weight = 1;    // Multiplies the width of outlines.
  double wobble = 0.5;  // How far the hand strays, in pixels.
  double hatch = 1;
};

class Pen {
 public:
  explicit Pen(const Hand& hand = {}) : hand_(hand) {}

  // Outlined in felt, filled in pencil and shaded. Several shapes melt into one.
  void shape(const Path& outline, Color color, const Coat& coat = {});
  void shapes(const std::vector<Path>& outlines, Color color, const Coat& coat = {});
  void crayon(const Path& outline, Color color);  // Pencil alone.
  void flat(const Path& outline, Color color);    // An even colour, which may be see-through.

  void line(const Path& path, double width = 1.8);  // In the hand's ink.
  void line(const Path& path, double width, Color color);
  void cord(const Path& path, double width, Color color, double outline = 2);  // An outlined line.
  void shine(const Path& knots, double width = 2);                             // A curved highlight.

  // What `draw` does only shows within `outline`.
  void inside(const Path& outline, const std::function<void()>& draw);
  // What `draw` does is placed, its widths scale with it, and its colours are multiplied by `tint`.
  void placed(const Placement& placement, const std::function<void()>& draw, Color tint = rgb(0xffffff));

  // Just large enough for its marks, with the pivot at their (0, 0).
  [[nodiscard]] Drawing drawing(double scale = texelsPerPixel) const;
  // The white paper that is left round the drawing when it is cut out, `margin` pixels wide.
  [[nodiscard]] Drawing backing(double margin, double scale) const;
  // From (0, 0), whatever that cuts off. Sizes are in texels.
  [[nodiscard]] Image picture(int width, int height, double scale = 1) const;
  // As large as fits a transparent square, in its middle.
  [[nodiscard]] Image fitted(int side) const;

 private:
  enum class Tool : uint8_t { Felt, Pencil, Clip, Unclip };
  struct Mark {
    Tool tool = Tool::Felt;
    std::vector<Path> paths;
    Color color{};
    double width = 0;
    double shade = 0;
    double hatch = 0;
  };

  void note(Mark mark);
  void paint(Paper& paper, double scale, Vec2 shift) const;

  Hand hand_;
  Placement placement_;
  Color tint_ = rgb(0xffffff);
  std::vector<Mark> marks_;
  int clipDepth_ = 0;
  Vec2 low_{1e9, 1e9};  // The corners of all that shows.
  Vec2 high_{-1e9, -1e9};
};

}  // namespace recre::gouter
