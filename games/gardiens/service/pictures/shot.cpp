#include "games/gardiens/service/pictures/shot.hpp"

#include <algorithm>
#include <charconv>
#include <iostream>

#include <nlohmann/json.hpp>

#include "engine/core/json.hpp"
#include "engine/core/text.hpp"
#include "engine/gfx/png.hpp"
#include "engine/platform/exit_status.hpp"
#include "games/gardiens/service/pictures/darkroom.hpp"
#include "games/gardiens/service/pictures/moments.hpp"
#include "games/gardiens/view/measures/exposure.hpp"

namespace recre::gardiens {
namespace {

constexpr int smallestSide = 64;
constexpr int largestSide = 4096;

std::optional<int> sideOf(std::string_view text) {
  int side = 0;
  const char* end = text.data() + text.size();
  const bool isNumber = std::from_chars(text.data(), end, side).ptr == end;
  return isNumber && side >= smallestSide && side <= largestSide ? std::optional(side) : std::nullopt;
}

std::optional<Camera> cameraOf(std::string_view size) {
  const size_t cross = size.find_first_of("xX");
  if (cross == std::string_view::npos) return std::nullopt;
  const auto width = sideOf(size.substr(0, cross));
  const auto height = sideOf(size.substr(cross + 1));
  if (!width || !height) return std::nullopt;
  return Camera{.width = *width, .height = *height};
}

Json figuresOf(const Photograph& picture) {
  const Exposure exposure = exposureOf(picture.image);
  return {{"drawCalls", picture.stats.drawCalls},
          {"triangles", picture.stats.triangles},
          {"screenPasses", picture.stats.screenPasses},
          {"burnt", exposure.burnt},
          {"blocked", exposure.blocked},
          {"meanLuma", exposure.meanLuma}};
}

}  // namespace

int runShot(const Workbench& bench, const ShotOptions& options) {
  const auto refuse = [&](const std::string& code, const std::string& place,
                          const Parameters& parameters = {}) {
    bench.explain({.errors = {{code, place, "", parameters}}});
    return platform::badInput;
  };
  auto camera = cameraOf(options.size);
  if (!camera) {
    return refuse("bad-size", "--size",
                  {{"found", printable(options.size)},
                   {"min", std::to_string(smallestSide)},
                   {"max", std::to_string(largestSide)}});
  }
  camera->viewpoint = options.viewpoint;
  if (!options.closeUp.empty())
    camera->closeUp = {{options.closeUp[0], options.closeUp[1]}, std::max(1.0, options.closeUp[2])};
  const auto scenario = bench.loadOrExplain(options.level);
  if (!scenario) return platform::badInput;

  const std::vector<Moment> moments = momentsOf(scenario->setup);
  const int lastWave = static_cast<int>(moments.size()) - 1;
  const int wave = options.wave.value_or(usualWaveOf(moments));
  if (wave < 0 || wave > lastWave) {
    return refuse("no-such-wave", "--wave",
                  {{"found", std::to_string(wave)}, {"last", std::to_string(lastWave)}});
  }

  const auto darkroom = Darkroom::open(bench);
  if (!darkroom) return platform::badInput;
  const Level& level = scenario->setup->level;
  const auto style =
      makeStyle(options.style.value_or(level.era), darkroom->art, scenario->setup, options.quality);
  const Photograph picture =
      photograph(*style, moments[wave].frame(*camera, options.ambiance.value_or(level.ambiance)));
  if (!Darkroom::drewWell(bench) || !bench.write(options.file, gfx::encodePng(picture.image)))
    return platform::badInput;
  if (options.json) std::cout << toText(figuresOf(picture)) << '\n';
  return platform::done;
}

}  // namespace recre::gardiens
