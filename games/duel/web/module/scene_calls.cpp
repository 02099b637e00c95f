// The calls about the canvas: how the duel is drawn on it, and what is where. Their pixels are the page's.
#include <algorithm>
#include <cmath>
#include <numbers>

#include <glm/geometric.hpp>
#include <malloc.h>

#include "engine/core/lists.hpp"
#include "engine/module/canvas_calls.hpp"
#include "games/duel/rules/board.hpp"
#include "games/duel/sound/cue_sound.hpp"
#include "games/duel/view/kit/frame.hpp"
#include "games/duel/web/module/answers.hpp"
#include "games/duel/web/module/calls.hpp"

namespace recre::duel {
namespace {

float realIn(const Json& object, const char* key) { return object.at(key).get<float>(); }

glm::vec2 pixelIn(const Call& call, const char* key) {
  const Json& pixel = call.args.at(key);
  return glm::vec2{pixel.at(0).get<float>(), pixel.at(1).get<float>()} * call.module.density;
}

Json pixelAnswer(const Call& call, glm::vec2 pixel) {
  return Json::array({pixel.x / call.module.density, pixel.y / call.module.density});
}

Json setScreen(const Call& call) {
  const int width = call.integer("width", 1, largestCanvasSide);
  const int height = call.integer("height", 1, largestCanvasSide);
  const float density = realIn(call.args, "density");
  const auto inset = [&](const char* edge) {
    return static_cast<int>(realIn(call.args.at("insets"), edge) * density);
  };
  call.module.density = density;
  call.module.camera.fit({width, height},
                         {inset("left"), inset("top"), std::max(1, width - inset("left") - inset("right")),
                          std::max(1, height - inset("top") - inset("bottom"))});
  return nullptr;
}

Json setLook(const Call& call) {
  Module& module = call.module;
  const Json& weather = call.args.at("weather");
  module.look = {.style = choiceOf<Style>(call.args.at("style"), styleIds),
                 .weather = {.windHeading = realIn(weather, "heading") * 2 * std::numbers::pi_v<float>,
                             .wind = realIn(weather, "wind"),
                             .gusts = realIn(weather, "gusts"),
                             .rain = realIn(weather, "rain"),
                             .fog = realIn(weather, "fog")},
                 .isEconomy = call.flag("isEconomy"),
                 .isMotionReduced = call.flag("isMotionReduced")};
  module.speed = realIn(call.args, "speed");
  if (module.show) module.show->setLook(module.look);
  return nullptr;
}

Json orbitCamera(const Call& call) {
  call.module.camera.orbit(pixelIn(call, "by"));
  return nullptr;
}

Json panCamera(const Call& call) {
  call.module.camera.pan(pixelIn(call, "by"), call.show().shown());
  return nullptr;
}

Json zoomCamera(const Call& call) {
  call.module.camera.zoom(realIn(call.args, "factor"));
  return nullptr;
}

Json resetCamera(const Call& call) {
  call.module.resetCamera();
  return nullptr;
}

// Where cells are too small for a finger, it glides closer, and the cell stays under that finger.
Json closeIn(const Call& call) {
  constexpr float smallestCell = 28;
  constexpr float comfortableCell = 46;
  constexpr int corrections = 6;  // A pan is only exact at the middle of the picture.
  const float cellSize = call.lens().pixelsPerUnitAt({}) / call.module.density;
  if (cellSize >= smallestCell) return false;
  const Tableau& board = call.show().shown();
  const glm::vec3 place = placeOf(board, call.cell());
  const glm::vec2 finger = call.lens().toPixel(place);
  Camera closer = call.module.camera;
  closer.zoom(comfortableCell / cellSize);
  for (int count = 0; count < corrections; ++count)
    closer.pan(finger - closer.lensOn(board).toPixel(place), board);
  call.module.moveCameraTo(closer.viewpoint());
  return true;
}

Json backAway(const Call& call) {
  const Viewpoint& now = call.module.camera.viewpoint();
  call.module.moveCameraTo({.yaw = now.yaw, .pitch = now.pitch});
  return nullptr;
}

// A figure hides the cells behind it, but not one that is offered while its own is not.
std::optional<Cell> cellUnder(const Call& call, glm::vec2 pixel) {
  const Highlights& lit = call.module.highlights;
  const auto isOffered = [&lit](std::optional<Cell> cell) {
    const auto holds = [cell](const std::vector<Cell>& cells) { return isAmong(cell, cells); };
    return holds(lit.walk) || holds(lit.targets) || holds(lit.ground);
  };
  const Pick found = pick(call.lens(), call.show().shown(), pixel);
  return isOffered(found.ground) && !isOffered(found.cell) ? found.ground : found.cell;
}

Json pickCell(const Call& call) {
  const auto cell = cellUnder(call, pixelIn(call, "pixel"));
  return cell ? cellAnswer(*cell) : Json();
}

// The middle of the cell if it can be clicked, else the first place near it or above it that can.
Json findPixel(const Call& call) {
  const Cell cell = call.cell();
  const glm::vec3 middle = placeOf(call.show().shown(), cell);
  for (const float height : {0.0F, 0.5F, 0.9F}) {
    for (const Cell aside :
         {Cell{0, 0}, Cell{1, 0}, Cell{-1, 0}, Cell{1, -1}, Cell{-1, -1}, Cell{1, 1}, Cell{-1, 1}}) {
      const glm::vec2 pixel = call.lens().toPixel(middle + glm::vec3{0.4F * aside.x, height, 0.4F * aside.y});
      if (cellUnder(call, pixel) == cell) return pixelAnswer(call, pixel);
    }
  }
  return nullptr;
}

Json findNeighbour(const Call& call) {
  const Tableau& board = call.show().shown();
  const auto from = call.cellOrNull();
  if (!from)
    return cellAnswer(call.module.highlights.selected.value_or(cellAt(board.width / 2, board.height / 2)));
  // The board's rows and columns, a quarter of a turn at a time, whatever the camera's exact angle.
  const float quarter = std::numbers::pi_v<float> / 2;
  const float yaw = std::round(call.module.camera.viewpoint().yaw / quarter) * quarter;
  const glm::vec2 towards = glm::normalize(pixelIn(call, "towards"));
  const glm::vec2 near{std::sin(yaw), std::cos(yaw)};
  const glm::vec2 step = glm::vec2{near.y, -near.x} * towards.x + near * towards.y;
  return cellAnswer(cellAt(std::clamp(from->x + static_cast<int>(std::lround(step.x)), 0, board.width - 1),
                           std::clamp(from->y + static_cast<int>(std::lround(step.y)), 0, board.height - 1)));
}

// It is asked at every frame, where JSON would take a tenth of the time allowed. duel.ts reads this order.
Json glance(const Call& call) {
  Module& module = call.module;
  const Show& show = call.show();
  const gfx::Lens lens = call.lens();
  const auto whole = [&module](float length) {
    return static_cast<int32_t>(std::lround(length / module.density));
  };
  const auto pointed = module.session ? module.session->pointed : std::nullopt;
  const glm::vec2 pointer = pointed ? lens.toPixel(placeOf(show.shown(), *pointed)) : glm::vec2{};
  module.numbers = {module.revision,
                    static_cast<int32_t>(module.cues.size()),
                    whole(lens.pixelsPerUnitAt({})),
                    pointed ? 1 : 0,
                    whole(pointer.x),
                    whole(pointer.y)};
  for (const Standee& piece : show.shown().pieces) {
    const auto feet = show.placeOf(piece.id);
    if (!feet) continue;
    const glm::vec2 head = lens.toPixel(overhead(piece, *feet));
    module.numbers.insert(module.numbers.end(),
                          {static_cast<int32_t>(piece.id), whole(head.x), whole(head.y)});
  }
  module.offer(module.numbers);
  return nullptr;
}

Json takeCues(const Call& call) {
  constexpr glm::vec3 chestHeight{0, 0.8F, 0};
  Json answer = Json::array();
  const gfx::Lens lens = call.lens();
  for (const Cue& cue : std::exchange(call.module.cues, {})) {
    const auto& observation = call.session().observation();
    const glm::vec2 pixel = lens.toPixel(placeOf(call.show().shown(), cue.at) + chestHeight);
    answer.push_back(
        {{"moment", idAmong(momentIds, cue.moment)},
         {"entry", observation ? entryAnswer(observation->known, cue.event) : Json()},
         {"pixel", pixelAnswer(call, pixel)},
         {"seconds", cue.seconds / call.module.speed},
         {"sound", sound::effectOf(cue, call.content())},
         {"pan", std::clamp(2 * pixel.x / static_cast<float>(lens.picture().x) - 1, -1.0F, 1.0F)}});
  }
  return answer;
}

Json takePortrait(const Call& call) {
  Module& module = call.module;
  if (!module.view) return nullptr;
  const int size = call.integer("size", 8, 1024);
  return module.handOver(module.view->portrait(
      choiceOf<Figure>(call.args.at("figure"), figureIds), choiceOf<Side>(call.args.at("side"), sideIds),
      {size, size}, module.look, call.flag("isBust") ? Framing::Bust : Framing::Whole));
}

Json frameStats(const Call& call) {
  const gfx::DrawStats& stats = call.module.lastFrame;
  return {{"drawCalls", stats.drawCalls}, {"triangles", stats.triangles}};
}

Json countAllocatedBytes(const Call& /*call*/) { return mallinfo().uordblks; }

}  // namespace

Calls sceneCalls() {
  static constexpr auto calls = std::to_array<NamedCall>({
      {"glance", glance},
      {"takeCues", takeCues},
      {"pick", pickCell},
      {"pixelOf", findPixel},
      {"neighbour", findNeighbour},
      {"orbit", orbitCamera},
      {"pan", panCamera},
      {"zoom", zoomCamera},
      {"resetCamera", resetCamera},
      {"closeIn", closeIn},
      {"backAway", backAway},
      {"attachCanvas", attachCanvas<Call>},
      {"detachCanvas", detachCanvas<Call>},
      {"setScreen", setScreen},
      {"setLook", setLook},
      {"portrait", takePortrait},
      {"frameStats", frameStats},
      {"allocatedBytes", countAllocatedBytes},
  });
  return calls;
}

}  // namespace recre::duel
