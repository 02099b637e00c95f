// The calls about the canvas: how the cake is drawn on it, and who is where.
#include <cmath>
#include <cstring>
#include <stdexcept>

#include <nlohmann/json.hpp>

#include "engine/module/canvas_calls.hpp"
#include "games/gouter/rules/final_rush.hpp"
#include "games/gouter/web/module/calls.hpp"

namespace recre::gouter {
namespace {

Json setScreen(const Call& call) {
  Screen& screen = call.module.screen;
  screen.width = call.integer("width", 1, largestCanvasSide);
  screen.height = call.integer("height", 1, largestCanvasSide);
  screen.density = call.number("density");
  screen.reducedMotion = call.flag("reducedMotion");
  screen.language = call.string("language") == "fr" ? Language::French : Language::English;
  return nullptr;
}

Json setTopInset(const Call& call) {
  call.module.screen.topInset = call.number("inset");
  return nullptr;
}

Json setThumbInset(const Call& call) {
  call.module.screen.thumbInset = call.number("inset");
  return nullptr;
}

Json showWholeCake(const Call& call) {
  call.module.screen.showsWholeCake = call.flag("isShown");
  return nullptr;
}

Json setBackground(const Call& call) {
  const int width = call.integer("width", 1, largestCanvasSide);
  const int height = call.integer("height", 1, largestCanvasSide);
  if (call.bytes.size() != sizeof(Color) * width * height)
    throw std::invalid_argument("not that many pixels");
  Image& background = call.module.background;
  background = Image(width, height);
  std::memcpy(static_cast<void*>(background.pixels.data()), call.bytes.data(), call.bytes.size());
  if (call.module.stage) call.module.stage->setBackground(background);
  return nullptr;
}

Json clearBackground(const Call& call) {
  if (call.module.background.pixels.empty()) return nullptr;
  call.module.background = {};
  call.module.restage();
  return nullptr;
}

int percentOf(double share) { return static_cast<int>(share * 100); }
int wholeSecondsOf(double seconds) { return static_cast<int>(std::ceil(seconds)); }
int pixelOf(double length) { return static_cast<int>(std::lround(length)); }

// In the order that glance.ts reads them.
void glanceAt(const Fighter& fighter, const Stage& stage, std::vector<int32_t>& figures) {
  const Vec2 centre = stage.toScreen(fighter.position);
  const auto overHead = stage.overHead(fighter.seat);
  const Vec2 name = overHead.value_or(centre);
  figures.insert(figures.end(), {fighter.seat, pixelOf(centre.x), pixelOf(centre.y), overHead ? 1 : 0,
                                 pixelOf(name.x), pixelOf(name.y), fighter.presence == Presence::Out ? 1 : 0,
                                 wholeSecondsOf(fighter.returnSeconds), percentOf(fighter.attackCharge),
                                 percentOf(fighter.specialCharge), fighter.hasCandle ? 1 : 0, fighter.score});
}

// It is asked at every frame, where JSON would take a tenth of the time allowed.
Json glance(const Call& call) {
  Module& module = call.module;
  if (module.sight == nullptr || !module.stage) return false;
  const Snapshot& scene = module.sight->scene;
  Seat holder = nobody;
  for (const Thing& thing : scene.things) {
    if (thing.kind == ThingKind::Cherry) holder = thing.seat;
  }
  const bool isRush = module.guest && module.guest->room().phase == Phase::Round &&
                      isFinalRush(scene.secondsLeft, module.guest->room().settings.roundSeconds);

  module.figures = {wholeSecondsOf(scene.secondsLeft), isRush ? 1 : 0, holder};
  for (const Fighter& fighter : scene.fighters) glanceAt(fighter, *module.stage, module.figures);
  module.offer(module.figures);
  return true;
}

Json frameStats(const Call& call) {
  const gfx::DrawStats& stats = call.module.lastFrame;
  return {{"drawCalls", stats.drawCalls}, {"triangles", stats.triangles}};
}

}  // namespace

Calls sceneCalls() {
  static constexpr auto calls = std::to_array<NamedCall>({
      {"glance", glance},
      {"attachCanvas", attachCanvas<Call>},
      {"detachCanvas", detachCanvas<Call>},
      {"setScreen", setScreen},
      {"setTopInset", setTopInset},
      {"setThumbInset", setThumbInset},
      {"showWholeCake", showWholeCake},
      {"setBackground", setBackground},
      {"clearBackground", clearBackground},
      {"frameStats", frameStats},
  });
  return calls;
}

}  // namespace recre::gouter
