// The calls that measure how well models stand out on the staged level.
#include <algorithm>
#include <stdexcept>

#include <nlohmann/json.hpp>

#include "games/gardiens/web/workshop/module/pictures/scene.hpp"
#include "games/gardiens/web/workshop/module/topics.hpp"

namespace recre::gardiens::workshop {
namespace pictures {
namespace {

constexpr std::array<std::string_view, 4> roleNames = {"monster", "guardian", "hero", "pedestal"};

struct ModelDesk {
  std::optional<ReadabilityTour> tour;
  std::optional<Image> firstOfPair;
  std::vector<Reading> readings;
};

Json describeModels(const Call& call) {
  Json models = Json::array();
  for (const Model& model : modelsOf(call.content().numbers))
    models.push_back({{"role", roleNames[indexOf(model.role)]}, {"id", model.id}, {"level", model.level}});
  return {{"models", std::move(models)},
          {"gear", gearNames},
          {"redBelow", Contrast::redBelow},
          {"warningBelow", Contrast::warningBelow}};
}

Json startModelTour(const Call& call) {
  if (!call.module.canvas) throw std::logic_error("no canvas is attached");
  ReadabilityTour::Scope scope;
  if (const Json& model = call.args.at("model"); !model.is_null()) scope.model = model.get<size_t>();
  if (const Json& ambiance = call.args.at("ambiance"); !ambiance.is_null())
    scope.ambiance = choiceOf<Ambiance>(ambiance, ambianceNames);
  auto& scene = deskOf<Scene>(call);
  auto& desk = deskOf<ModelDesk>(call);
  scene.printer().cancelOrders();
  desk.firstOfPair.reset();
  desk.tour.emplace(scene.setup(), scene.looks(), scene.style(), sceneCamera, scope);
  return nullptr;
}

// Orders the pair of pictures that the tour needs, or collects one if the GPU is done with it.
void fetchPictures(ReadabilityTour& tour, std::optional<Image>& first, Scene& scene) {
  Printer& printer = scene.printer();
  if (printer.ordered() == 0) {
    for (const Frame& frame : tour.frames()) {
      printer.expose(scene.style(), frame);
      printer.order(sceneCamera.width, {});
    }
  } else if (!first) {
    first = printer.collect();
  } else if (auto second = printer.collect()) {
    tour.give({std::move(*first), std::move(*second)});
    first.reset();
  }
}

Json advanceModelTour(const Call& call) {
  auto& desk = deskOf<ModelDesk>(call);
  if (!desk.tour || !call.module.canvas) throw std::logic_error("no tour is under way");
  ReadabilityTour& tour = *desk.tour;
  if (tour.needsPictures()) {
    fetchPictures(tour, desk.firstOfPair, deskOf<Scene>(call));
  } else {
    tour.advance();
  }
  const bool isDone = tour.stepsDone() == tour.steps();
  Json answer = {{"progress", static_cast<double>(tour.stepsDone()) / static_cast<double>(tour.steps())},
                 {"isWaiting", tour.needsPictures()},
                 {"readings", nullptr}};
  if (isDone) {
    desk.readings = tour.readings();
    desk.tour.reset();
    answer["readings"] = desk.readings.size();
  }
  return answer;
}

Json gapOf(double gap) {
  Contrast alone;
  alone.gaps.fill(gap);
  const char* fair = alone.isWarning() ? "warning" : "good";
  return {{"deltaE", gap}, {"standing", alone.isRed() ? "bad" : fair}};
}

// Its portrait, then its silhouette in white, one above the other.
Image plateOf(const Reading::Portrait& portrait) {
  const gfx::Rect& box = portrait.box;
  Image plate(box.width, 2 * box.height);
  std::copy(portrait.image.pixels.begin(), portrait.image.pixels.end(), plate.pixels.begin());
  for (const glm::ivec2 pixel : portrait.silhouette)
    plate.set(pixel.x - box.x, pixel.y - box.y + box.height, rgb(0xffffff));
  return plate;
}

Json modelReading(const Call& call) {
  const Reading& reading = deskOf<ModelDesk>(call).readings.at(call.args.at("index").get<size_t>());
  const auto& [usual, deuteranopia, protanopia, tritanopia] = reading.contrast.gaps;
  const gfx::Rect& box = reading.portrait.box;
  Json lookalike;
  if (const auto& other = reading.lookalike)
    lookalike = {{"id", other->id}, {"deltaE", other->colorGap}, {"sizeRatio", other->sizeRatio}};
  return {{"id", reading.model.id},
          {"level", reading.model.level},
          {"ambiance", ambianceNames[indexOf(reading.ambiance)]},
          {"usual", gapOf(usual)},
          {"redGreen", gapOf(std::min(deuteranopia, protanopia))},
          {"blueYellow", gapOf(tritanopia)},
          {"worst", gapOf(reading.contrast.worstGap())},
          {"heightPixels", reading.contrast.heightPixels},
          {"lookalike", std::move(lookalike)},
          {"box", {{"x", box.x}, {"y", box.y}, {"width", box.width}, {"height", box.height}}},
          {"plate", call.module.handOver(plateOf(reading.portrait))}};
}

}  // namespace
}  // namespace pictures

Calls modelCalls() {
  static constexpr auto calls = std::to_array<NamedCall>({
      {"describeModels", pictures::describeModels},
      {"startModelTour", pictures::startModelTour},
      {"advanceModelTour", pictures::advanceModelTour},
      {"modelReading", pictures::modelReading},
  });
  return calls;
}

}  // namespace recre::gardiens::workshop
