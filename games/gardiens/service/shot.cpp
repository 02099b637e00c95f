#include "games/gardiens/service/shot.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include <fmt/core.h>

#include "engine/core/step_clock.hpp"
#include "engine/core/text.hpp"
#include "engine/gfx/offscreen.hpp"
#include "engine/gfx/png.hpp"
#include "engine/gfx/texture.hpp"
#include "engine/platform/exit_status.hpp"
#include "games/gardiens/bots/player.hpp"
#include "games/gardiens/view/style.hpp"

namespace recre::gardiens {

#ifndef RECRE_HAS_EGL

// Built without EGL, the program links nothing that draws.
int runShot(const Workbench& bench, const ShotOptions& options) {
  bench.explain({.errors = {{"cannot-draw", options.file}}});
  return platform::badInput;
}

#else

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

struct Moment {
  Game game;
  RecentEvents recent;
  double liveliness = -1;
};

// Many monsters, apart and well into the map, with shots in the air.
double livelinessOf(const Game& game) {
  constexpr double wellIn = 10;
  double liveliness = 1.5 * static_cast<double>(game.shots.size());
  Vec2 ahead{};
  for (const Monster& monster : game.monsters) {
    const double elbowRoom =
        std::min(1.0, distance(std::exchange(ahead, monster.position), monster.position));
    liveliness += elbowRoom * std::min(1.0, monster.travelled / wellIn);
  }
  return liveliness;
}

// The liveliest moment of each wave that the good player gets to, after the start itself.
std::vector<Moment> momentsOf(const std::shared_ptr<const Setup>& setup) {
  const uint32_t seed = setup->level.survival ? setup->numbers.survival.rankedSeed : 1;
  std::vector<Moment> moments{{startGame(setup, seed)}};
  RecentEvents recent;
  size_t wave = 1;
  playGame(PlayerKind::Good, setup, seed, [&](const Game& game, const Events& events) {
    recent.age(stepSeconds);
    recent.add(events);
    moments.resize(wave + 1);
    const double liveliness = livelinessOf(game);
    if (liveliness > moments[wave].liveliness) moments[wave] = {game, recent, liveliness};
    wave = game.wavesHeld + 1;
  });
  return moments;
}

struct Photograph {
  Image image;
  DrawStats stats;
};

// Empty when this machine cannot draw.
std::optional<Photograph> photograph(Era era, Quality quality, const std::shared_ptr<const Art>& art,
                                     const Frame& frame) {
  const gfx::OffscreenContext context;
  if (!context.isReady()) return std::nullopt;
  const gfx::RenderTarget target(frame.camera.width, frame.camera.height);
  const DrawStats stats = makeStyle(era, art, frame.game.setup, quality)->draw(frame, target.framebuffer());
  if (gfx::OffscreenContext::takeError()) return std::nullopt;
  return Photograph{target.read(), stats};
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
  const auto art = loadArt(bench.folder(), scenario->setup->numbers);
  bench.explain(art.report);
  if (!art.value) return platform::badInput;

  const std::vector<Moment> moments = momentsOf(scenario->setup);
  const int lastWave = static_cast<int>(moments.size()) - 1;
  const int wave = options.wave.value_or(lastWave - lastWave / 4);
  if (wave < 0 || wave > lastWave) {
    return refuse("no-such-wave", "--wave",
                  {{"found", std::to_string(wave)}, {"last", std::to_string(lastWave)}});
  }

  const Level& level = scenario->setup->level;
  const Moment& moment = moments[wave];
  const Ambiance ambiance = options.ambiance.value_or(level.ambiance);
  const auto picture = photograph(options.style.value_or(level.era), options.quality, *art.value,
                                  {.game = moment.game,
                                   .previous = moment.game,
                                   .recent = moment.recent.list(),
                                   .viewSeconds = static_cast<double>(moment.game.steps) * stepSeconds,
                                   .viewSeed = level.scenerySeed,
                                   .camera = *camera,
                                   .daylight = {ambiance, ambiance},
                                   .reducedMotion = true});
  if (!picture) return refuse("cannot-draw", options.file);
  if (options.json) {
    fmt::print("{{\"drawCalls\":{},\"triangles\":{},\"screenPasses\":{}}}\n", picture->stats.drawCalls,
               picture->stats.triangles, picture->stats.screenPasses);
  }
  return bench.write(options.file, gfx::encodePng(picture->image)) ? platform::done : platform::badInput;
}

#endif

}  // namespace recre::gardiens
