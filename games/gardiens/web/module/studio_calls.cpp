// The calls for pictures that the page shows by itself. Their pixels stay in the module's heap.
#include <algorithm>
#include <chrono>
#include <stdexcept>

#include <nlohmann/json.hpp>

#include "games/gardiens/view/art.hpp"
#include "games/gardiens/view/cartoon/paint/canvas.hpp"
#include "games/gardiens/web/module/calls.hpp"

namespace recre::gardiens {
namespace {

constexpr int smallestSide = 8;
constexpr int largestSide = 1024;

using Frames = std::vector<Image>;

Json film(Module& module, const Frames& frames) {
  module.pixels.clear();
  for (const Image& image : frames) {
    module.pixels.insert(module.pixels.end(), image.pixels.begin(), image.pixels.end());
  }
  module.offer(module.pixels);
  if (module.pixels.empty()) return {{"width", 0}, {"height", 0}, {"frames", 0}};
  return {{"width", frames[0].width}, {"height", frames[0].height}, {"frames", frames.size()}};
}

// Without a canvas, only pixel art has pictures.
template <typename Shoot>
Json inStudio(const Call& call, const Shoot& shoot) {
  Module& module = call.module;
  if (!module.art) throw std::logic_error("no content is loaded");
  const auto era = choiceOf<Era>(call.args.at("era"), eraNames);
  if (module.canvas) return film(module, shoot(module.canvas->studioFor(module.art), era));
  Studio withoutGl(module.art);
  return film(module, era == Era::Pixel ? shoot(withoutGl, era) : Frames());
}

int sideIn(const Call& call) {
  return std::clamp(call.args.at("side").get<int>(), smallestSide, largestSide);
}

PortraitRequest sitterIn(const Call& call) {
  return {
      .character = call.string("character"), .level = call.args.at("level").get<int>(), .side = sideIn(call)};
}

Json portrait(const Call& call) {
  return inStudio(call,
                  [&call](Studio& studio, Era era) { return Frames{studio.portrait(era, sitterIn(call))}; });
}

Json parade(const Call& call) {
  return inStudio(call, [&call](Studio& studio, Era era) { return studio.parade(era, sitterIn(call)); });
}

Json emblem(const Call& call) {
  return inStudio(call, [&call](Studio& studio, Era era) {
    return Frames{studio.icon(era, call.string("name"), sideIn(call))};
  });
}

Json paintCartoonGround(const Call& call) {
  const Landscape landscape(call.session().scenario().setup);
  const Level& level = call.game().setup->level;
  const Vec2 margin{14, 12};
  const std::vector<Prop> props = propsIn(landscape, {-margin, Vec2{level.width, level.height} + margin});
  const auto start = std::chrono::steady_clock::now();
  const Image ground = cartoon::paintGround(*call.module.art->cartoonRecipes, landscape, props);
  const std::chrono::duration<double, std::milli> spent = std::chrono::steady_clock::now() - start;
  return {{"width", ground.width}, {"height", ground.height}, {"milliseconds", spent.count()}};
}

}  // namespace

Calls studioCalls() {
  static constexpr auto calls = std::to_array<NamedCall>({
      {"portrait", portrait},
      {"parade", parade},
      {"emblem", emblem},
      {"paintCartoonGround", paintCartoonGround},
  });
  return calls;
}

}  // namespace recre::gardiens
