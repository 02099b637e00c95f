// The way an era draws a game. A style reads the state and changes nothing.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "engine/core/data_file.hpp"
#include "engine/core/problem.hpp"
#include "engine/gfx/draw_stats.hpp"
#include "games/gardiens/view/recent_events.hpp"
#include "games/gardiens/view/skies.hpp"

namespace recre::gardiens {

// Room along each edge that the interface covers. Scenery fills it; the play area avoids it.
struct Insets {
  int top = 0;
  int right = 0;
  int bottom = 0;
  int left = 0;
};

// Only the voxel style has a cinema camera.
enum class Viewpoint { Game, Cinema };
inline constexpr std::array<std::string_view, 2> viewpointNames = {"game", "cinema"};

// A place seen from near, in place of the whole play area.
struct CloseUp {
  Vec2 at{};
  double cells = 8;  // Across the picture. Pixel art rounds its enlargement down.
};

// In device pixels, from the top left.
struct Camera {
  int width = 1280;
  int height = 720;
  Insets insets;
  Viewpoint viewpoint = Viewpoint::Game;
  std::optional<CloseUp> closeUp;
};

// What the player is pointing at or about to do.
struct Overlay {
  struct Preview {
    GuardianKind kind{};
    int level = 1;
  };
  enum class Aiming { Meteor, Walk, Leap };
  struct Target {
    Aiming aiming = Aiming::Meteor;
    Vec2 at{};
  };

  std::optional<PedestalId> hovered;
  std::optional<PedestalId> selected;  // Its guardian shows its range.
  std::optional<Preview> preview;      // What `selected` would become: a ghost, and its range.
  bool heroSelected = false;
  std::optional<Target> target;
};

// What to leave out of the picture, to measure how well it stands out. Its light stays on.
struct Hidden {
  std::vector<MonsterId> monsters;
  std::vector<PedestalId> pedestals;  // The guardian on it, or else its stone.
  bool hero = false;
  bool shadows = false;  // Those of every character and pedestal.
  bool glare = false;    // Bloom and shafts, which spill round a model.
};

// The same frame always gives the same picture.
struct Frame {
  const Game& game;
  const Game& previous;  // One step earlier.
  double blend = 1;      // From `previous` (0) to `game` (1).
  std::span<const RecentEvent> recent;
  double viewSeconds = 0;  // Drives wind, water and idle motion; never stops.
  uint32_t viewSeed = 0;
  Camera camera;
  Daylight daylight;
  Overlay overlay;
  Hidden hidden;
  bool reducedMotion = false;  // No shake and no full-screen flash.
};

using gfx::DrawStats;

enum class ArtPart { Looks, Textures };

// Made for one level, and needs the GL context to be current for all its life.
class Style {
 public:
  virtual ~Style() = default;

  // `framebuffer` is a GL name, 0 for the canvas, and has the camera's size.
  virtual DrawStats draw(const Frame& frame, unsigned framebuffer) = 0;

  // For a workshop, which edits the art in place: makes again what came from that part. Skies are read at
  // each frame. A voxel recipe's variants, turns and mirror are in the meshes, and need a new style.
  virtual void reread(ArtPart part) = 0;

  // Where a point `height` cells above the ground shows, in device pixels.
  [[nodiscard]] virtual Vec2 toScreen(const Camera& camera, Vec2 point, double height) const = 0;
  [[nodiscard]] virtual Vec2 toGround(const Camera& camera, Vec2 pixel) const = 0;

  // The awake pedestal whose stone or guardian is under `pixel`, else the nearest within `slack` cells.
  [[nodiscard]] virtual std::optional<PedestalId> pedestalAt(const Game& game, const Camera& camera,
                                                             Vec2 pixel, double slack) const = 0;
  [[nodiscard]] virtual bool isHeroAt(const Game& game, const Camera& camera, Vec2 pixel,
                                      double slack) const = 0;
};

// Looks, ambiances and texture recipes (art.hpp).
struct Art;

// Reads looks.json, and each style's ambiances and textures. Every character of `numbers` needs a look.
Loaded<std::shared_ptr<const Art>> loadArt(const DataFolder& folder, const Numbers& numbers);

// Pixel art is light enough to have one quality.
enum class Quality { Full, Economy };
inline constexpr std::array<std::string_view, 2> qualityNames = {"full", "economy"};

// Any era can draw any level.
std::unique_ptr<Style> makeStyle(Era era, std::shared_ptr<const Art> art, std::shared_ptr<const Setup> setup,
                                 Quality quality = Quality::Full);

}  // namespace recre::gardiens
