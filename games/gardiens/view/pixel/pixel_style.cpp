#include "games/gardiens/view/pixel/pixel_style.hpp"

#include "games/gardiens/view/art.hpp"
#include "games/gardiens/view/lights.hpp"
#include "games/gardiens/view/pixel/actors/actors.hpp"
#include "games/gardiens/view/pixel/overlays.hpp"
#include "games/gardiens/view/pixel/pedestals.hpp"
#include "games/gardiens/view/pixel/renderer.hpp"
#include "games/gardiens/view/pixel/scenery/castle.hpp"
#include "games/gardiens/view/pixel/scenery/ground.hpp"
#include "games/gardiens/view/pixel/scenery/scenery.hpp"
#include "games/gardiens/view/pixel/scenery/wildlife.hpp"

namespace recre::gardiens::pixel {
namespace {

// What each covers on screen, in cells from its foot.
constexpr Area guardianBox{{-0.7, -1.7}, {0.7, 0}};
constexpr Area heroBox{{-0.85, -1.6}, {0.85, 0.3}};
constexpr Area stoneBox{{-0.7, -0.9}, {0.7, 0.55}};

class PixelStyle final : public Style {
 public:
  PixelStyle(std::shared_ptr<const Art> art, std::shared_ptr<const Setup> setup)
      : art_(std::move(art)),
        setup_(std::move(setup)),
        landscape_(setup_),
        castle_(setup_->level),
        actors_(std::in_place, art_->looks, *setup_) {}

  DrawStats draw(const Frame& frame, unsigned framebuffer) override {
    const Viewport viewport = viewportOf(frame.camera, setup_->level);
    if (!built_.contains(viewport.view)) buildLand(viewport.view);
    const Sky sky = art_->pixelSkies.at(frame.daylight);

    setStage(frame, viewport.view, sky);
    if (stage_.hasRunOutOfRoom()) setStage(frame, viewport.view, sky);
    return renderer_.draw(stage_, sky, frame, viewport.scale, framebuffer);
  }

  void reread(ArtPart part) override {
    if (part == ArtPart::Textures) {
      built_ = {};
    } else {
      actors_.emplace(art_->looks, *setup_);
      stage_ = {};
    }
  }

  [[nodiscard]] Vec2 toScreen(const Camera& camera, Vec2 point, double height) const override {
    return viewportOf(camera, setup_->level).toScreen(point, height);
  }

  [[nodiscard]] Vec2 toGround(const Camera& camera, Vec2 pixel) const override {
    return viewportOf(camera, setup_->level).toGround(pixel);
  }

  [[nodiscard]] std::optional<PedestalId> pedestalAt(const Game& game, const Camera& camera, Vec2 pixel,
                                                     double slack) const override {
    const Vec2 point = toGround(camera, pixel);
    std::optional<PedestalId> best;
    std::pair<bool, double> bestMiss;
    for (int index = 0; index < game.pedestalsAwake; ++index) {
      const auto pedestal = static_cast<PedestalId>(index);
      const Vec2 offset = point - setup_->pedestals[index];
      const bool isUnder = distanceTo(stoneBox, offset) <= 0 ||
                           (guardianOn(game, pedestal) != nullptr && distanceTo(guardianBox, offset) <= 0);
      const std::pair miss{!isUnder, distance(offset, {})};
      if ((!isUnder && miss.second > slack) || (best && miss >= bestMiss)) continue;
      best = pedestal;
      bestMiss = miss;
    }
    return best;
  }

  [[nodiscard]] bool isHeroAt(const Game& game, const Camera& camera, Vec2 pixel,
                              double slack) const override {
    if (!game.hero) return false;
    const Vec2 offset = toGround(camera, pixel) - game.hero->position;
    return distanceTo(heroBox, offset) <= 0 || isWithin(offset, {}, slack);
  }

 private:
  void setStage(const Frame& frame, gfx::Rect view, const Sky& sky) {
    stage_.begin(view, {sky.shadowX, sky.shadowY});
    putProps(stage_, props_, sky, frame.viewSeconds);
    putLanterns(stage_, setup_->level, sky);
    castle_.put(stage_, frame.viewSeconds, isDark(sky));
    putWildlife(stage_, landscape_, props_, sky, frame.viewSeconds, frame.viewSeed);
    stage_.setCastsShadows(!frame.hidden.shadows);
    putPedestals(stage_, frame);
    // Actors keep some of their own colour, more so in the dark, to stand out from the scenery.
    stage_.setLeastGlow(0.3 + 0.25 * sky.lights);
    actors_->put(stage_, frame);
    putOverlays(stage_, frame);
    listLights(frame, art_->looks, stage_.lights());
  }

  // A little more than the view, so that a window being resized seldom needs it again.
  void buildLand(gfx::Rect view) {
    built_ = view.grown(cellPixels);
    renderer_.setGround(paintGround(landscape_, art_->pixelRecipes, built_), built_);
    // Crowns, shadows and blown leaves reach in from further away.
    constexpr double reach = 4.5;
    props_ = propsIn(landscape_, {Vec2{built_.x, built_.y} / double{cellPixels} - reach,
                                  Vec2{built_.right(), built_.bottom()} / double{cellPixels} + reach});
  }

  std::shared_ptr<const Art> art_;
  std::shared_ptr<const Setup> setup_;
  Landscape landscape_;
  Castle castle_;
  std::optional<Actors> actors_;  // Never empty.
  gfx::Rect built_;
  std::vector<Prop> props_;
  Stage stage_;
  Renderer renderer_;
};

}  // namespace

std::unique_ptr<Style> makePixelStyle(std::shared_ptr<const Art> art, std::shared_ptr<const Setup> setup) {
  return std::make_unique<PixelStyle>(std::move(art), std::move(setup));
}

}  // namespace recre::gardiens::pixel
