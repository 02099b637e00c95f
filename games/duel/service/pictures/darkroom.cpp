#include "games/duel/service/pictures/darkroom.hpp"

#include "engine/gfx/png.hpp"
#include "engine/gfx/texture.hpp"
#include "engine/platform/exit_status.hpp"
#include "engine/platform/refuse.hpp"

namespace recre::duel {

std::unique_ptr<Darkroom> Darkroom::open(const Workbench& bench, const Content& content) {
  const Loaded<Palettes> palettes = readPalettes(bench.folder());
  const Loaded<Stagings> stagings = readStagings(bench.folder());
  bench.explain(palettes.report);
  bench.explain(stagings.report);
  if (!palettes.value || !stagings.value) return nullptr;
  auto room = std::make_unique<Darkroom>(bench, content, *palettes.value, *stagings.value);
  if (room->context_.isReady()) return room;
  platform::refuseToDraw(bench);
  return nullptr;
}

Darkroom::Darkroom(const Workbench& bench, const Content& content, const Palettes& palettes,
                   Stagings stagings)
    : bench_(bench), stagings_(std::move(stagings)), cardIds_(content.cardIds()), view_(palettes, cardIds_) {}

Image Darkroom::photograph(const Sight& sight) {
  const glm::ivec2 size = sight.camera.lensOn(sight.show.shown()).picture();
  const gfx::RenderTarget target(size.x, size.y);
  stats_ = view_.draw(sight, target.framebuffer());
  return target.read();
}

Image Darkroom::photograph(const Tableau& tableau, const gfx::Lens& lens, const Look& look, double seconds,
                           const Troupe& troupe) {
  const gfx::RenderTarget target(lens.picture().x, lens.picture().y);
  stats_ = view_.draw(tableau, lens, look, seconds, troupe, target.framebuffer());
  return target.read();
}

int Darkroom::save(const Image& image, const std::string& file) const {
  if (gfx::OffscreenContext::takeError()) return platform::refuseSpoiltPicture(bench_);
  return bench_.write(file, gfx::encodePng(image)) ? platform::done : platform::badInput;
}

void paste(Image& sheet, const Image& picture, int left, int top) {
  for (int y = 0; y < picture.height; ++y) {
    for (int x = 0; x < picture.width; ++x) sheet.set(left + x, top + y, picture.get(x, y));
  }
}

}  // namespace recre::duel
