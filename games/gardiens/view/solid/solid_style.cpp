#include "games/gardiens/view/solid/solid_style.hpp"

#include <glm/trigonometric.hpp>

#include "engine/gfx/scene/renderer.hpp"
#include "games/gardiens/view/art.hpp"
#include "games/gardiens/view/lights.hpp"
#include "games/gardiens/view/solid/actors/actors.hpp"
#include "games/gardiens/view/solid/framing.hpp"

namespace recre::gardiens::solid {
namespace {

gfx::Setting settingOf(const Take& take, const gfx::Bounds& reach) {
  // Outlines thicken with the picture, but slower, so that they stay lines in a close-up.
  constexpr float inkPerRootOfCell = 0.24;
  const Sky& sky = take.sky;
  const glm::vec2 sun = glm::radians(glm::dvec2{sky.sunBearing, sky.sunHeight});
  const float cellPixels = take.lens.pixelsPerUnitAt(above(take.frame.game.setup->level.castle));
  return {.reach = reach,
          .seconds = take.frame.viewSeconds,
          .sunward = gfx::directionOf({.yaw = sun.x, .pitch = sun.y}),
          .sunlight = gfx::factorsOf(sky.sunlight) * static_cast<float>(sky.sunStrength),
          .skylight = gfx::factorsOf(sky.skylight),
          .bounce = gfx::factorsOf(sky.bounce),
          .rim = gfx::factorsOf(sky.rim),
          .haze = gfx::factorsOf(sky.haze),
          .mist = static_cast<float>(sky.mist),
          .wind = static_cast<float>(sky.wind),
          .clouds = static_cast<float>(sky.clouds),
          .lamps = static_cast<float>(sky.lights),
          .inkPixels = inkPerRootOfCell * std::sqrt(std::abs(cellPixels))};
}

gfx::Finish finishOf(const Sky& sky, bool isCinema, Color veil) {
  return {.bloom = static_cast<float>(sky.bloom),
          .shafts = static_cast<float>(sky.rays),
          .blur = isCinema ? 0.8F : 0,
          .exposure = static_cast<float>(sky.exposure),
          .saturation = static_cast<float>(sky.saturation),
          .contrast = static_cast<float>(sky.contrast),
          .lift = gfx::factorsOf(sky.lift),
          .gain = gfx::factorsOf(sky.gain),
          .vignette = static_cast<float>(sky.vignette),
          .veil = veil};
}

gfx::RendererOptions optionsFor(Quality quality) {
  if (quality == Quality::Economy) return {.isEconomy = true, .shadowSide = 1024};
  return {};
}

class SolidStyle final : public Style {
 public:
  SolidStyle(const Commission& commission, std::unique_ptr<Land> land)
      : commission_(commission),
        land_(std::move(land)),
        actors_(std::in_place, commission, *land_),
        renderer_(optionsFor(commission.quality)) {}

  DrawStats draw(const Frame& frame, unsigned framebuffer) override {
    const Art& art = *commission_.art;
    Sky sky = (commission_.era == Era::Cartoon ? art.cartoonSkies : art.voxelSkies).at(frame.daylight);
    if (frame.hidden.glare) sky.bloom = sky.rays = 0;
    const gfx::Lens lens = lensFor(frame.camera);
    const Take take{scene_, frame, lens, sky};

    scene_.clear();
    land_->put(take);
    const Jolt jolt = actors_->put(take);
    lights_.clear();
    listLights(frame, art.looks, lights_);
    for (const Light& light : lights_) {
      scene_.add(gfx::Lamp{light.at, static_cast<float>(light.radius),
                           gfx::factorsOf(light.color) * static_cast<float>(light.strength)});
    }
    const bool isCinema = commission_.era == Era::Voxel && frame.camera.viewpoint == Viewpoint::Cinema;
    return renderer_.draw(scene_, lens.shaken(jolt.shake), settingOf(take, land_->reach()),
                          finishOf(sky, isCinema, jolt.veil), framebuffer);
  }

  void reread(ArtPart part) override {
    if (part == ArtPart::Textures) return land_->repaint();
    actors_.emplace(commission_, *land_);
  }

  [[nodiscard]] Vec2 toScreen(const Camera& camera, Vec2 point, double height) const override {
    return lensFor(camera).toPixel(above(point, land_->floorAt(point) + height));
  }

  [[nodiscard]] Vec2 toGround(const Camera& camera, Vec2 pixel) const override {
    const glm::vec3 point = floorUnder(lensFor(camera).rayThrough(pixel), *land_);
    return {point.x, point.z};
  }

  [[nodiscard]] std::optional<PedestalId> pedestalAt(const Game& game, const Camera& camera, Vec2 pixel,
                                                     double slack) const override {
    if (const auto met = actors_->pedestalOn(lensFor(camera).rayThrough(pixel), game)) return met;
    const Vec2 point = toGround(camera, pixel);
    std::optional<PedestalId> nearest;
    for (int index = 0; index < game.pedestalsAwake; ++index) {
      const double away = distance(point, game.setup->pedestals[index]);
      if (away > slack) continue;
      nearest = static_cast<PedestalId>(index);
      slack = away;
    }
    return nearest;
  }

  [[nodiscard]] bool isHeroAt(const Game& game, const Camera& camera, Vec2 pixel,
                              double slack) const override {
    return game.hero && (actors_->isHeroOn(lensFor(camera).rayThrough(pixel), game) ||
                         isWithin(toGround(camera, pixel), game.hero->position, slack));
  }

 private:
  [[nodiscard]] gfx::Lens lensFor(const Camera& camera) const {
    return lensOf(camera, *land_, *commission_.setup);
  }

  Commission commission_;
  std::unique_ptr<Land> land_;
  std::optional<Actors> actors_;  // Never empty.
  gfx::Scene scene_;
  gfx::SceneRenderer renderer_;
  std::vector<Light> lights_;
};

}  // namespace

std::unique_ptr<Style> makeSolidStyle(const Commission& commission, std::unique_ptr<Land> land) {
  return std::make_unique<SolidStyle>(commission, std::move(land));
}

}  // namespace recre::gardiens::solid
