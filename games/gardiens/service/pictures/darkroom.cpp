#include "games/gardiens/service/pictures/darkroom.hpp"

#include "engine/gfx/texture.hpp"
#include "engine/platform/refuse.hpp"

namespace recre::gardiens {

std::shared_ptr<const Art> loadArtOrExplain(const Workbench& bench) {
  const auto art = loadArt(bench.folder(), bench.content().numbers);
  bench.explain(art.report);
  return art.value.value_or(nullptr);
}

std::unique_ptr<Darkroom> Darkroom::open(const Workbench& bench) {
  auto darkroom = std::make_unique<Darkroom>();
  darkroom->art = loadArtOrExplain(bench);
  if (!darkroom->art) return nullptr;
  if (darkroom->context.isReady()) return darkroom;
  platform::refuseToDraw(bench);
  return nullptr;
}

bool Darkroom::drewWell(const Workbench& bench) {
  if (!gfx::OffscreenContext::takeError()) return true;
  platform::refuseSpoiltPicture(bench);
  return false;
}

Photograph photograph(Style& style, const Frame& frame) {
  const gfx::RenderTarget target(frame.camera.width, frame.camera.height);
  const DrawStats stats = style.draw(frame, target.framebuffer());
  return {target.read(), stats};
}

std::vector<Era> erasOf(std::optional<Era> chosen) {
  if (chosen) return {*chosen};
  return {Era::Pixel, Era::Cartoon, Era::Voxel};
}

}  // namespace recre::gardiens
