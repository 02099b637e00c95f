#include "games/duel/view/view.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include "engine/gfx/scene/film.hpp"
#include "engine/gfx/scene/renderer.hpp"
#include "games/duel/view/figures/figures.hpp"
#include "games/duel/view/kit/motes_painter.hpp"
#include "games/duel/view/marks/marks.hpp"
#include "games/duel/view/setting/lighting.hpp"
#include "games/duel/view/show/props.hpp"
#include "games/duel/view/show/show.hpp"
#include "games/duel/view/stage/brushwork.hpp"
#include "games/duel/view/stage/stage.hpp"

namespace recre::duel {
namespace {

gfx::Lens shakenBy(const Frame& frame) {
  if (frame.shake <= 0 || frame.look.isMotionReduced) return frame.lens;
  const glm::vec2 way{std::sin(frame.seconds * 71), std::cos(frame.seconds * 53)};
  return frame.lens.shaken(way * frame.shake * 0.012F * static_cast<float>(frame.lens.picture().y));
}

gfx::Lens portraitLens(Figure figure, glm::ivec2 size, Framing framing) {
  const Bust bust = faceOf(figure);
  // Small figures stay smaller than tall ones.
  const glm::vec2 whole{0.56F * widthOf(figure) + 0.05F, 0.53F * std::max(heightOf(figure), 1.15F) + 0.08F};
  const glm::vec3 centre = framing == Framing::Bust ? bust.centre : glm::vec3{0, whole.y - 0.16F, 0};
  const glm::vec3 half{framing == Framing::Bust ? glm::vec2{bust.radius} : whole, 0};
  return {{.yaw = 0.25F, .pitch = 0.25F, .distance = 6},
          gfx::Bounds{centre - half, centre + half}.corners(),
          size,
          {0, 0, size.x, size.y}};
}

// The more pieces, the less is left of the picture's 400,000 triangles.
int spareTrianglesWith(const Tableau& tableau, const Look& look) {
  return look.isEconomy ? 0 : 190'000 - 7'000 * static_cast<int>(tableau.pieces.size());
}

}  // namespace

// All that depends on the style and the quality.
struct View::Studio {
  Studio(const Look& look, const Palette& itsPalette, const std::vector<std::string>& cardIds)
      : palette(itsPalette),
        air{.look = look},
        hasHighRange(!look.isEconomy && gfx::canDrawHighRange()),
        materials(look.style, look.isEconomy),
        figures(look.style),
        marks(look.style, cardIds),
        props(look.style),
        motePainter(look.style),
        renderer({.isEconomy = look.isEconomy,
                  .shadowSide = look.isEconomy ? 768 : 2048,
                  .hasHighRange = hasHighRange}),
        film(hasHighRange) {
    if (look.style == Style::Peinture) brushwork.emplace(look.isEconomy);
  }

  Frame begin(const gfx::Lens& lens, const Look& look, double seconds) {
    scene.clear();
    motes.clear();
    return {scene, materials, motes, lens, look, seconds, air.wind};
  }

  const Palette& palette;
  Air air;
  bool hasHighRange;
  Materials materials;
  Figures figures;
  Marks marks;
  Props props;
  MotePainter motePainter;
  gfx::SceneRenderer renderer;
  gfx::Film film;
  std::optional<Brushwork> brushwork;
  gfx::Scene scene;
  Motes motes;
  // Each is made when first needed.
  std::optional<Stage> stage;
  std::optional<gfx::SceneRenderer> booth;  // For portraits, so that the picture's target keeps its size.
};

View::View(const Palettes& palettes, std::vector<std::string> cardIds)
    : palettes_(palettes), cardIds_(std::move(cardIds)) {}

View::~View() = default;

View::Studio& View::studioFor(const Look& look) {
  if (!studio_ || studio_->air.look.style != look.style || studio_->air.look.isEconomy != look.isEconomy) {
    studio_.reset();  // First, so that the two are never in memory together.
    studio_ = std::make_unique<Studio>(look, palettes_[static_cast<size_t>(look.style)], cardIds_);
  }
  return *studio_;
}

gfx::DrawStats View::draw(const Sight& sight, unsigned framebuffer) {
  Studio& studio = studioFor(sight.look);
  const Show& show = sight.show;
  const auto troupe = [&](Frame& frame, Figures& figures) {
    show.draw(frame, figures, studio.props);
    studio.marks.draw(frame, show.shown(), sight.highlights,
                      [&show](PieceId piece) { return show.placeOf(piece).value_or(glm::vec3{0}); });
  };
  return draw(show.shown(), sight.camera.lensOn(show.shown()), sight.look, sight.seconds, troupe,
              framebuffer);
}

gfx::DrawStats View::draw(const Tableau& tableau, const gfx::Lens& lens, const Look& look, double seconds,
                          const Troupe& troupe, unsigned framebuffer) {
  Studio& studio = studioFor(look);
  Air& air = studio.air;
  air.look = look;
  if (!tableau.tiles.empty()) air.clearing = {glm::vec2{tableau.width, tableau.height} / 2.0F};
  air.moveTo(seconds);

  Frame frame = studio.begin(lens, look, seconds);
  frame.spareTriangles = spareTrianglesWith(tableau, look);
  if (troupe) troupe(frame, studio.figures);
  if (!studio.stage) studio.stage.emplace(look, studio.palette);
  studio.stage->draw(frame, tableau, air);
  studio.motePainter.draw(frame);

  const gfx::Setting setting = settingOf(air, studio.palette, lens, frame.spellLights);
  if (look.isEconomy) addPools(setting, studio.scene);
  gfx::DrawStats stats;
  const gfx::SceneTarget& picture =
      studio.renderer.expose(studio.scene, shakenBy(frame), setting, false, stats);
  studio.film.develop(picture, developmentOf(air, studio.palette, lens),
                      studio.brushwork ? studio.brushwork->sketchOf(lens.picture()) : framebuffer, stats);
  if (studio.brushwork) studio.brushwork->paint(studio.materials.patterns, framebuffer, stats);
  return stats;
}

Image View::portrait(Figure figure, Side side, glm::ivec2 size, const Look& look, Framing framing) {
  Studio& studio = studioFor(look);
  const gfx::Lens lens = portraitLens(figure, size, framing);
  Frame frame = studio.begin(lens, look, 0);
  studio.figures.draw(frame, {.figure = figure, .side = side});

  const Air calm{.look = {.style = look.style, .weather = {.wind = 0, .fog = 0}}};
  gfx::Setting setting = settingOf(calm, studio.palette, lens, {});
  setting.sunward = {-0.5F, 0.7F, 0.55F};
  gfx::Development development = developmentOf(calm, studio.palette, lens);
  development.vignette = 0;
  development.isCutOut = true;

  if (!studio.booth)
    studio.booth.emplace(gfx::RendererOptions{.shadowSide = 1024, .hasHighRange = studio.hasHighRange});
  const gfx::RenderTarget print(lens.picture().x, lens.picture().y);
  gfx::DrawStats stats;
  studio.film.develop(studio.booth->expose(studio.scene, lens, setting, true, stats), development,
                      print.framebuffer(), stats);
  return print.read();
}

void View::cut() {
  if (studio_) studio_->marks.cut();
}

}  // namespace recre::duel
