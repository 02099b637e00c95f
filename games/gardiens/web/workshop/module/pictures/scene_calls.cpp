// The calls that stage a level, show it and photograph it.
#include <algorithm>
#include <stdexcept>

#include <nlohmann/json.hpp>

#include "games/gardiens/view/measures/exposure.hpp"
#include "games/gardiens/web/workshop/module/pictures/scene.hpp"
#include "games/gardiens/web/workshop/module/topics.hpp"

namespace recre::gardiens::workshop {
namespace pictures {
namespace {

Scene& sceneOnCanvas(const Call& call) {
  if (!call.module.canvas) throw std::logic_error("no canvas is attached");
  return deskOf<Scene>(call);
}

Filter filterIn(const Call& call) {
  return {choiceOf<Vision>(call.args.at("vision"), visionNames), call.flag("zebras")};
}

// Stands in for the game's call of that name.
Json detachSceneCanvas(const Call& call) {
  deskOf<Scene>(call).dropGl();
  call.module.canvas.reset();
  return nullptr;
}

Json describeScenes(const Call& /*call*/) {
  return {{"width", sceneCamera.width},         {"height", sceneCamera.height},
          {"burntAbove", Exposure::burntAbove}, {"blockedBelow", Exposure::blockedBelow},
          {"mostBurnt", Exposure::mostBurnt},   {"mostBlocked", Exposure::mostBlocked}};
}

Json stageScene(const Call& call) {
  deskOf<Scene>(call).stage(call, call.string("level"), choiceOf<Era>(call.args.at("era"), eraNames));
  return nullptr;
}

Json sceneViews(const Call& call) {
  Scene& scene = sceneOnCanvas(call);
  Json views = Json::array();
  for (size_t view = 0; view < viewNames.size(); ++view) {
    if (const auto& camera = scene.cameraFor(static_cast<View>(view))) {
      views.push_back({{"id", viewNames[view]},
                       {"texelPixels", texelPixelsOf(*camera, scene.era(), scene.style(), *scene.setup())}});
    }
  }
  return views;
}

Json exposeScene(const Call& call) {
  Scene& scene = sceneOnCanvas(call);
  scene.advance(call.number("seconds"));
  scene.expose({.cast = choiceOf<Cast>(call.args.at("cast"), castNames),
                .star = call.args.at("star").get<size_t>(),
                .ambiance = choiceOf<Ambiance>(call.args.at("ambiance"), ambianceNames),
                .view = choiceOf<View>(call.args.at("view"), viewNames)});
  return nullptr;
}

Json showScene(const Call& call) {
  sceneOnCanvas(call).printer().show(filterIn(call));
  return nullptr;
}

Json orderPrint(const Call& call) {
  const int width = std::clamp(call.args.at("width").get<int>(), 16, sceneCamera.width);
  sceneOnCanvas(call).printer().order(width, filterIn(call));
  return nullptr;
}

Json cancelPrints(const Call& call) {
  sceneOnCanvas(call).printer().cancelOrders();
  return nullptr;
}

Json collectPrint(const Call& call) {
  auto print = sceneOnCanvas(call).printer().collect();
  return print ? call.module.handOver(std::move(*print)) : Json();
}

Json collectExposure(const Call& call) {
  const auto print = sceneOnCanvas(call).printer().collect();
  if (!print) return nullptr;
  const Exposure exposure = exposureOf(*print);
  return {{"burnt", exposure.burnt},
          {"burntSpots", exposure.burntSpots},
          {"blocked", exposure.blocked},
          {"meanLuma", exposure.meanLuma},
          {"isBurnt", exposure.burnt > Exposure::mostBurnt},
          {"isBlocked", exposure.blocked > Exposure::mostBlocked}};
}

}  // namespace
}  // namespace pictures

Calls pictureCalls() {
  static constexpr auto calls = std::to_array<NamedCall>({
      {"detachCanvas", pictures::detachSceneCanvas},
      {"describeScenes", pictures::describeScenes},
      {"stageScene", pictures::stageScene},
      {"sceneViews", pictures::sceneViews},
      {"exposeScene", pictures::exposeScene},
      {"showScene", pictures::showScene},
      {"orderPrint", pictures::orderPrint},
      {"cancelPrints", pictures::cancelPrints},
      {"collectPrint", pictures::collectPrint},
      {"collectExposure", pictures::collectExposure},
  });
  return calls;
}

}  // namespace recre::gardiens::workshop
