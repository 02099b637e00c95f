// Where scenery, actors and effects put what they want drawn this frame, in any order. No GL here.
// Lengths are art pixels, 16 to a cell, from the play area's top left; places snap to whole pixels.
#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "engine/core/image.hpp"
#include "engine/core/random.hpp"
#include "engine/core/vec2.hpp"
#include "engine/gfx/atlas.hpp"
#include "engine/gfx/quad.hpp"
#include "games/gardiens/view/light.hpp"

namespace recre::gardiens::pixel {

inline constexpr int cellPixels = 16;

// A guardian stands at its pedestal's place, lifted by this much.
inline constexpr int pedestalLift = 2;

inline Vec2 toPixels(Vec2 cells) { return cells * double{cellPixels}; }
inline int snap(double pixels) { return static_cast<int>(std::floor(pixels + 0.5)); }

// Marks a pixel of a picture as giving its own light, so that night does not darken it.
constexpr Color glowing(Color color) { return {color.r, color.g, color.b, 254}; }

// Names a picture: spriteKey("monster", kind, frame).
template <typename... Numbers>
constexpr uint64_t spriteKey(std::string_view family, Numbers... numbers) {
  uint64_t key = 0;
  for (const char letter : family) key = key * 131 + static_cast<uint8_t>(letter);
  ((key = scramble(key) + static_cast<uint64_t>(numbers)), ...);
  return key;
}

// The foot is the point that rests on the ground, counted between pixels: the bottom centre of a
// 16 × 20 image is (8, 20).
struct Picture {
  Image image;
  int footX = 0;
  int footY = 0;
};

// A picture in the atlas. It lasts for the frame.
struct Sprite {
  gfx::Rect texels;
  int footX = 0;
  int footY = 0;
};

// From the lowest to the highest.
enum class Layer : uint8_t {
  Ground,    // Flat, under cast shadows; in the order put.
  Marks,     // Flat, over cast shadows; in the order put.
  Standing,  // Sorted by the y of its foot.
  Air,       // Over all that stands; sorted likewise.
  Signs,     // Life bars and pointers: never lit or misted; in the order put.
};

struct Pose {
  Vec2 at{};        // On the ground.
  double lift = 0;  // Above it. The shadow stays below.
  Layer layer = Layer::Standing;
  double depthBias = 0;        // Added to y for sorting.
  bool flip = false;           // About the foot.
  bool upsideDown = false;     // About the foot.
  Vec2 stretch{1, 1};          // About the foot.
  int sink = 0;                // Lowers the picture, and cuts off what passes under its foot.
  Color tint = rgb(0xffffff);  // Multiplies, alpha included.
  Color flash;                 // Covers the picture by its alpha.
  double frost = 0;            // 1 is all ice.
  double fade = 0;             // The share of pixels dithered away.
  double glow = 0;             // 1 ignores the ambiance.
  bool shadow = false;         // Casts its silhouette away from the sun.
};

// How a plain shape is drawn.
struct Ink {
  Color color;
  Layer layer = Layer::Air;
  double depth = 0;  // The y it is sorted by.
  double fade = 0;
  double glow = 0;
};

class Stage {
 public:
  Stage();

  // `paint()` returns a Picture, and runs only when `key` is not in the atlas.
  template <typename Paint>
  Sprite sprite(uint64_t key, Paint paint) {
    const auto known = sprites_.find(key);
    return known != sprites_.end() ? known->second : remember(key, paint());
  }

  void put(const Sprite& sprite, const Pose& pose);
  // The shadow alone.
  void putShadow(const Sprite& sprite, const Pose& pose);
  // A shadow that is already flat: the sprite's own shape, with its foot at `at`.
  void putFlatShadow(const Sprite& sprite, Vec2 at);

  // Shapes are placed as they show: take any height off y first.
  void box(Vec2 topLeft, int width, int height, const Ink& ink);
  void dot(Vec2 centre, int side, const Ink& ink);
  void line(Vec2 from, Vec2 to, int thickness, const Ink& ink);
  void disc(Vec2 centre, Vec2 radii, const Ink& ink);
  void ring(Vec2 centre, Vec2 radii, int thickness, const Ink& ink);

  void light(const Light& light) { lights_.push_back(light); }

  // Both cover the whole picture, and a frame with reduced motion ignores them.
  void shake(Vec2 pixels) { shake_ += pixels; }
  void flash(Color color);

  // The rest is for the style itself.

  // Empties the stage. What falls outside `view` is dropped. A point one pixel above the ground
  // has its shadow `shadowSlant` from its foot.
  void begin(gfx::Rect view, Vec2 shadowSlant);

  // Some picture found the atlas full and is missing. The next `begin` empties the atlas.
  [[nodiscard]] bool hasRunOutOfRoom() const { return atlasIsFull_; }

  // For all that is put from now to the end of the frame.
  void setLeastGlow(double glow) { leastGlow_ = glow; }
  void setCastsShadows(bool casts) { castsShadows_ = casts; }

  [[nodiscard]] const gfx::Rect& view() const { return view_; }
  [[nodiscard]] Vec2 shadowSlant() const { return shadowSlant_; }

  // From back to front. Corners are counted from the view's top left, and their `effects` are
  // fade, glow, frost and layer.
  const std::vector<gfx::Quad>& sortedQuads();
  [[nodiscard]] const std::vector<gfx::Quad>& shadows() const { return shadows_; }
  [[nodiscard]] const std::vector<Light>& lights() const { return lights_; }
  std::vector<Light>& lights() { return lights_; }
  [[nodiscard]] Vec2 totalShake() const { return shake_; }
  [[nodiscard]] Color strongestFlash() const { return flash_; }
  gfx::Atlas& atlas() { return atlas_; }

 private:
  Sprite remember(uint64_t key, const Picture& picture);
  void emptyAtlas();
  void fill(gfx::Rect area, const Ink& ink);
  void add(const gfx::Quad& quad, Layer layer, double depth);
  [[nodiscard]] gfx::Quad quadOf(gfx::Rect area, gfx::Rect texels, gfx::Corner look) const;

  gfx::Atlas atlas_;
  std::unordered_map<uint64_t, Sprite> sprites_;
  gfx::Rect white_;
  bool atlasIsFull_ = false;

  gfx::Rect view_;
  Vec2 shadowSlant_{};
  std::vector<gfx::Quad> quads_;
  std::vector<uint64_t> order_;  // Layer, depth, then the place in `quads_`.
  std::vector<gfx::Quad> sorted_;
  std::vector<gfx::Quad> shadows_;
  std::vector<Light> lights_;
  double leastGlow_ = 0;
  bool castsShadows_ = true;
  Vec2 shake_{};
  Color flash_;
};

}  // namespace recre::gardiens::pixel
