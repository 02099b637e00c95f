// Drawings as text: a letter a pixel (palette.hpp gives their colours), and "." for none.
#pragma once

#include <cassert>
#include <string_view>

namespace recre::gardiens::pixel {

// One drawing, or the frames of one side by side with a space between them. The text starts and
// ends with a line break, as a raw string does. A ragged drawing does not compile.
class Grid {
 public:
  constexpr explicit Grid(std::string_view text)
      : text_(text.substr(1)),
        stride_(static_cast<int>(text_.find('\n')) + 1),
        width_(static_cast<int>(text_.find_first_of(" \n"))),
        height_(static_cast<int>(text_.size()) / stride_) {
    assert(stride_ % (width_ + 1) == 0 && static_cast<int>(text_.size()) % stride_ == 0);
    for (int y = 1; y <= height_; ++y) assert(text_[y * stride_ - 1] == '\n');
  }

  [[nodiscard]] constexpr int width() const { return width_; }
  [[nodiscard]] constexpr int height() const { return height_; }
  [[nodiscard]] constexpr int frames() const { return stride_ / (width_ + 1); }
  [[nodiscard]] constexpr char at(int x, int y) const { return text_[y * stride_ + left_ + x]; }

  // Frames loop.
  [[nodiscard]] constexpr Grid operator[](int frame) const {
    Grid chosen = *this;
    chosen.left_ = frame % frames() * (width_ + 1);
    return chosen;
  }

 private:
  std::string_view text_;
  int stride_;
  int width_;
  int height_;
  int left_ = 0;
};

}  // namespace recre::gardiens::pixel
