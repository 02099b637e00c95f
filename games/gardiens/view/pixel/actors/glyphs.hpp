// The small pictures that effects are made of. Each has its foot at its centre, unless it stands.
#pragma once

#include "games/gardiens/view/acting/colors.hpp"
#include "games/gardiens/view/pixel/stage.hpp"

namespace recre::gardiens::pixel {

inline constexpr Color white = rgb(0xffffff);

enum class Glyph {
  Sparkle,  // Its frames are its sizes, from the smallest.
  Hit,
  Coin,
  Star,
  Shard,  // Its frames point right, down right, down, up right and up.
  Snowflake,
  Chip,
  Rock,
  Meteor,
  Whirlwind,  // Stands.
  Mound,      // Stands.
  Shield,
  Arrow,  // Its frames point right, down and up.
};

int framesOf(Glyph glyph);

// Frames loop.
Sprite glyphSprite(Stage& stage, Glyph glyph, int frame, Color color);

// A ball of smoke or dust, lit from the top left.
Sprite puffSprite(Stage& stage, int diameter, Color color);

// A ragged ball, white for a tint to colour. Shapes loop.
Sprite blobSprite(Stage& stage, int diameter, int shape);

// A spiky flash, hottest in the middle.
Sprite starburstSprite(Stage& stage, int diameter, Color color);

// The flat oval under what flies.
Sprite shadeSprite(Stage& stage, int radius);

// A clear block that stands, to hold a monster.
Sprite iceBlockSprite(Stage& stage, int width, int height);

// A ragged patch, white for a tint to colour: a scorch mark, frost or a splash.
Sprite stainSprite(Stage& stage, int radius);

}  // namespace recre::gardiens::pixel
