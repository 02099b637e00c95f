// The calls about the canvas: how the game is drawn on it, and what is where.
#include <algorithm>
#include <stdexcept>

#include <nlohmann/json.hpp>

#include "games/gardiens/web/module/answers.hpp"
#include "games/gardiens/web/module/calls.hpp"

namespace recre::gardiens {
namespace {

constexpr std::array<std::string_view, 3> aimingNames = {"meteor", "walk", "leap"};

Vec2 pointIn(const Json& json) { return {json.at("x").get<double>(), json.at("y").get<double>()}; }

Json detachCanvas(const Call& call) {
  call.module.canvas.reset();
  return nullptr;
}

Json attachCanvas(const Call& call) {
  detachCanvas(call);
  call.module.canvas = Canvas::attach(call.string("selector"));
  return call.module.canvas != nullptr;
}

Json setCamera(const Call& call) {
  const auto pixels = [](const Json& json, const char* key, int least) {
    return std::max(json.at(key).get<int>(), least);
  };
  const Json& insets = call.args.at("insets");
  call.module.camera = {.width = pixels(call.args, "width", 1),
                        .height = pixels(call.args, "height", 1),
                        .insets = {.top = pixels(insets, "top", 0),
                                   .right = pixels(insets, "right", 0),
                                   .bottom = pixels(insets, "bottom", 0),
                                   .left = pixels(insets, "left", 0)},
                        .viewpoint = choiceOf<Viewpoint>(call.args.at("viewpoint"), viewpointNames)};
  return nullptr;
}

Json setStyle(const Call& call) {
  call.module.manner = {.era = choiceOf<Era>(call.args.at("era"), eraNames),
                        .quality = choiceOf<Quality>(call.args.at("quality"), qualityNames)};
  return nullptr;
}

Json frameStats(const Call& call) {
  const DrawStats& stats = call.module.lastFrame;
  return {
      {"drawCalls", stats.drawCalls}, {"triangles", stats.triangles}, {"screenPasses", stats.screenPasses}};
}

std::optional<PedestalId> pedestalIn(const Game& game, const Json& id) {
  if (id.is_null()) return std::nullopt;
  const int index = id.get<int>();
  if (index < 0 || index >= game.pedestalsAwake) throw std::invalid_argument("no such pedestal");
  return static_cast<PedestalId>(index);
}

std::optional<Overlay::Preview> previewIn(const Game& game, const Json& preview) {
  if (preview.is_null()) return std::nullopt;
  const auto kind = findGuardian(game.setup->numbers, preview.at("id").get<std::string>());
  const int level = preview.at("level").get<int>();
  if (!kind || level < 1 || level > topGuardianLevel) throw std::invalid_argument("no such guardian");
  return Overlay::Preview{*kind, level};
}

std::optional<Overlay::Target> targetIn(const Game& game, const Json& target) {
  if (target.is_null()) return std::nullopt;
  const auto aiming = choiceOf<Overlay::Aiming>(target.at("aiming"), aimingNames);
  const Vec2 at = pointIn(target.at("at"));
  return Overlay::Target{aiming, aiming == Overlay::Aiming::Meteor ? at : heroFooting(game.setup->level, at)};
}

Json setOverlay(const Call& call) {
  call.module.overlay = {.hovered = pedestalIn(call.game(), call.args.at("hovered")),
                         .selected = pedestalIn(call.game(), call.args.at("selected")),
                         .preview = previewIn(call.game(), call.args.at("preview")),
                         .heroSelected = call.flag("heroSelected"),
                         .target = targetIn(call.game(), call.args.at("target"))};
  return nullptr;
}

Json setAmbiance(const Call& call) {
  call.session().glideTo(choiceOf<Ambiance>(call.args.at("ambiance"), ambianceNames));
  return nullptr;
}

Json setReducedMotion(const Call& call) {
  call.module.reducedMotion = call.flag("reduced");
  return nullptr;
}

Json toScreen(const Call& call) {
  const Style* style = call.module.style();
  if (style == nullptr) return nullptr;
  const double height = call.number("height");
  return answer::point(style->toScreen(call.module.camera, pointIn(call.args), height));
}

Json pick(const Call& call) {
  const Style* style = call.module.style();
  if (style == nullptr) return nullptr;
  const Camera& camera = call.module.camera;
  const Vec2 pixel = pointIn(call.args);
  const double slack = call.number("slack");
  const auto pedestal = style->pedestalAt(call.game(), camera, pixel, slack);
  return {{"ground", answer::point(style->toGround(camera, pixel))},
          {"pedestal", pedestal ? Json(indexOf(*pedestal)) : Json()},
          {"hero", style->isHeroAt(call.game(), camera, pixel, slack)}};
}

}  // namespace

Calls sceneCalls() {
  static constexpr auto calls = std::to_array<NamedCall>({
      {"attachCanvas", attachCanvas},
      {"detachCanvas", detachCanvas},
      {"setCamera", setCamera},
      {"setStyle", setStyle},
      {"setOverlay", setOverlay},
      {"setAmbiance", setAmbiance},
      {"setReducedMotion", setReducedMotion},
      {"frameStats", frameStats},
      {"toScreen", toScreen},
      {"pick", pick},
  });
  return calls;
}

}  // namespace recre::gardiens
