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

  void draw(const Sight& sight, const Screen& screen, const Show& show, Easel& easel);

 private:
  // The two textures of `SoftPixels`, with a margin for the outline.
  struct Sheet {
    explicit Sheet(Area pixels);

    Area area;  // Of the cake, margin included.
    gfx::Texture tiles;
    gfx::Texture cover;
  };

  // `corner` is where the (0, 0) of the two terrains is on the cake.
  void rewrite(const Sheet& sheet, Area area, const Terrain& terrain, const Terrain& lining,
               glm::ivec2 corner);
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
