#include "games/gardiens/service/pictures/shot.hpp"

#include <algorithm>
#include <iostream>

#include <nlohmann/json.hpp>

#include "engine/core/json.hpp"
#include "engine/core/text.hpp"
#include "engine/gfx/png.hpp"
#include "engine/platform/exit_status.hpp"
#include "engine/platform/picture_size.hpp"
#include "engine/platform/refuse.hpp"
#include "games/gardiens/moments/moments.hpp"
#include "games/gardiens/service/pictures/darkroom.hpp"
#include "games/gardiens/view/measures/exposure.hpp"

namespace recre::gardiens {
namespace {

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
  const auto size = platform::pictureSizeOrExplain(bench, options.size);
  if (!size) return platform::badInput;
  Camera camera{.width = size->width, .height = size->height};
  camera.viewpoint = options.viewpoint;
  if (!options.closeUp.empty())
    camera.closeUp = {{options.closeUp[0], options.closeUp[1]}, std::max(1.0, options.closeUp[2])};
  const auto scenario = bench.loadOrExplain(options.level);
  if (!scenario) return platform::badInput;

  const std::vector<Moment> moments = momentsOf(scenario->setup);
  const int lastWave = static_cast<int>(moments.size()) - 1;
  const int wave = options.wave.value_or(usualWaveOf(moments));
  if (wave < 0 || wave > lastWave) {
    return platform::refuse(bench, "no-such-wave", "--wave",
                            {{"found", std::to_string(wave)}, {"last", std::to_string(lastWave)}});
  }

  const auto darkroom = Darkroom::open(bench);
  if (!darkroom) return platform::badInput;
  const Level& level = scenario->setup->level;
  const auto style =
      makeStyle(options.style.value_or(level.era), darkroom->art, scenario->setup, options.quality);
  const Photograph picture =
      photograph(*style, moments[wave].frame(camera, options.ambiance.value_or(level.ambiance)));
  if (!Darkroom::drewWell(bench) || !bench.write(options.file, gfx::encodePng(picture.image)))
    return platform::badInput;
  if (options.json) std::cout << toText(figuresOf(picture)) << '\n';
  return platform::done;
}

}  // namespace recre::gardiens
