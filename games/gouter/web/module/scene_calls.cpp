// The calls about the canvas: how the cake is drawn on it, and who is where.
#include <cmath>
#include <cstring>
#include <stdexcept>

#include <nlohmann/json.hpp>

#include "games/gouter/web/module/calls.hpp"

namespace recre::gouter {
namespace {

constexpr int largestCanvasSide = 16384;

Json detachCanvas(const Call& call) {
  call.module.stage.reset();
  call.module.context.reset();
  return nullptr;
}

Json attachCanvas(const Call& call) {
  Module& module = call.module;
  detachCanvas(call);
  module.context = GlContext::attach(call.string("selector"));
  module.restage();
  return module.stage != nullptr;
}

Json setScreen(const Call& call) {
  Screen& screen = call.module.screen;
  screen.width = call.integer("width", 1, largestCanvasSide);
  screen.height = call.integer("height", 1, largestCanvasSide);
  screen.density = call.args.at("density").get<double>();
  screen.reducedMotion = call.args.at("reducedMotion").get<bool>();
  screen.language = call.string("language") == "fr" ? Language::French : Language::English;
  return nullptr;
}

Json setTopInset(const Call& call) {
  call.module.screen.topInset = call.args.at("inset").get<double>();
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

// Whole numbers are much quicker to write and to read, and this is asked at every frame.
int percentOf(double share) { return static_cast<int>(share * 100); }
int wholeSecondsOf(double seconds) { return static_cast<int>(std::ceil(seconds)); }

Json pixelAt(Vec2 onScreen) { return {std::lround(onScreen.x), std::lround(onScreen.y)}; }

Json glanceAt(const Fighter& fighter, const Stage& stage) {
  const auto overHead = stage.overHead(fighter.seat);
  return {{"seat", fighter.seat},
          {"centre", pixelAt(stage.toScreen(fighter.position))},
          {"overHead", overHead ? pixelAt(*overHead) : Json()},
          {"isOut", fighter.presence == Presence::Out},
          {"returnSeconds", wholeSecondsOf(fighter.returnSeconds)},
          {"attackCharge", percentOf(fighter.attackCharge)},
          {"specialCharge", percentOf(fighter.specialCharge)},
          {"hasCandle", fighter.hasCandle},
          {"score", fighter.score}};
}

Json glance(const Call& call) {
  const Module& module = call.module;
  if (module.sight == nullptr || !module.stage) return nullptr;
  const Snapshot& scene = module.sight->scene;
  Json fighters = Json::array();
  for (const Fighter& fighter : scene.fighters) fighters.push_back(glanceAt(fighter, *module.stage));
  Json holder;
  for (const Thing& thing : scene.things) {
    if (thing.kind == ThingKind::Cherry && thing.seat != nobody) holder = thing.seat;
  }
  bool rushBegins = false;
  for (const Event& event : module.sight->news) rushBegins = rushBegins || event.kind == EventKind::FinalRush;
  return {{"secondsLeft", wholeSecondsOf(scene.secondsLeft)},
          {"rushBegins", rushBegins},
          {"holder", std::move(holder)},
          {"fighters", std::move(fighters)}};
}

Json frameStats(const Call& call) {
  const gfx::DrawStats& stats = call.module.lastFrame;
  return {{"drawCalls", stats.drawCalls}, {"triangles", stats.triangles}};
}

}  // namespace

Calls sceneCalls() {
  static constexpr auto calls = std::to_array<NamedCall>({
      {"glance", glance},
      {"attachCanvas", attachCanvas},
      {"detachCanvas", detachCanvas},
      {"setScreen", setScreen},
      {"setTopInset", setTopInset},
      {"setBackground", setBackground},
      {"clearBackground", clearBackground},
      {"frameStats", frameStats},
  });
  return calls;
}

}  // namespace recre::gouter
