// Draws the cake and its falling blocks from their pixels.
#pragma once

#include <map>
#include <optional>

#include "games/gouter/view/cake/softener.hpp"
#include "games/gouter/view/cake/stale_chunks.hpp"
#include "games/gouter/view/gl/easel.hpp"
#include "games/gouter/view/show/show.hpp"

namespace recre::gouter {

class CakePainter {
 public:
  explicit CakePainter(const Materials& materials);

  void draw(const Sight& sight, const Show& show, Easel& easel);

 private:
  // The two textures of `SoftPixels`, with a margin for the outline.
  struct Sheet {
    explicit Sheet(Area pixels);

    Area area;  // Of the cake, margin included.
    gfx::Texture tiles;
    gfx::Texture cover;
  };

  void refreshCake(const Sight& sight, const Show& show);
  void refreshBlocks(const Sight& sight, const Show& show);
  void use(const Sheet& sheet);

  Softener softener_;
  StaleChunks stale_;
  gfx::Shader shader_;
  gfx::Texture tiles_;
  std::optional<Sheet> cake_;
  std::optional<gfx::Texture> wear_;
  std::map<BlockId, Sheet> blocks_;
};

}  // namespace recre::gouter
