#include "games/gouter/service/pictures/shot.hpp"

#include <algorithm>
#include <cmath>

#include "engine/core/step_clock.hpp"
#include "engine/gfx/offscreen.hpp"
#include "engine/gfx/texture.hpp"
#include "engine/platform/exit_status.hpp"
#include "engine/platform/picture_size.hpp"
#include "engine/platform/refuse.hpp"
#include "games/gouter/formats/map/sheet.hpp"
#include "games/gouter/maps/map_folder.hpp"
#include "games/gouter/service/pictures/poster.hpp"
#include "games/gouter/service/pictures/rehearsal.hpp"
#include "games/gouter/view/pen/pen.hpp"
#include "games/gouter/view/stage.hpp"

namespace recre::gouter {
namespace {

constexpr int stepsToSettle = 20;  // For everyone to make their entrance.
constexpr int framesAcross = 4;
constexpr int gutter = 2;

// When each frame is taken, and where it goes on the sheet.
struct Storyboard {
  int firstStep = 0;
  int frames = 1;
  int columns = 1;
  Screen screen;
};

Storyboard storyboardOf(const ShotOptions& options, const std::optional<Cue>& cue, const Image& sheet) {
  Storyboard board{
      .screen = {
          .width = sheet.width, .height = sheet.height, .showsMarkers = options.follow > 0, .topInset = 0}};
  Screen& screen = board.screen;
  board.firstStep = std::max(stepsToSettle, static_cast<int>(options.atSeconds / stepSeconds));
  if (cue) {
    board.firstStep = std::max(1, cue->step - options.stepsApart);
    board.frames = options.frames;
    board.columns = std::min(framesAcross, options.frames);
    screen.width = (sheet.width + gutter) / board.columns - gutter;
    screen.height = (sheet.height + gutter) / ((options.frames - 1) / board.columns + 1) - gutter;
    const double width = std::max(380.0, 3 * cue->event.radius);
    if (options.follow == 0) screen.camera = {cue->event.place - Vec2{0, 30}, screen.width / width};
  }
  if (options.closeUp.size() == 3)
    screen.camera = {{options.closeUp[0], options.closeUp[1]},
                     screen.width / std::max(64.0, options.closeUp[2])};
  return board;
}

void film(Rehearsal& rehearsal, Stage& stage, const Storyboard& board, int stepsApart, Image& sheet) {
  const Screen& screen = board.screen;
  const gfx::RenderTarget target(screen.width, screen.height);
  int step = 0;
  for (int frame = 0; frame < board.frames; ++frame) {
    for (; step < board.firstStep + frame * stepsApart; ++step) {
      rehearsal.step();

      stage.advance(rehearsal.sight(), screen, stepSeconds);
    }
    stage.draw(rehearsal.sight(), screen, target.framebuffer());
    const Image picture = target.read();
    const int left = frame % board.columns * (screen.width + gutter);
    const int top = frame / board.columns * (screen.height + gutter);
    for (int y = 0; y < picture.height; ++y) {
      for (int x = 0; x < picture.width; ++x) sheet.set(left + x, top + y, picture.get(x, y));
    }
  }
}

void pose(Sight sight, Stage& stage, Language language, Image& sheet) {
  constexpr int stepsToBloom = 9;
  const Screen screen{.width = sheet.width,
                      .height = sheet.height,
                      .reducedMotion = true,
                      .language = language,
                      .camera = Camera{posterCentre, sheet.width / posterWidth},
                      .showsMarkers = false};
  const Events news = sight.news;
  for (int step = -stepsToSettle; step < stepsToBloom; ++step) {
    sight.news = step == 0 ? news : Events{};
    stage.advance(sight, screen, stepSeconds);
  }
  const gfx::RenderTarget target(screen.width, screen.height);
  stage.draw(sight, screen, target.framebuffer());
  sheet = target.read();
}

}  // namespace

int runShot(const Workbench& bench, const ShotOptions& options) {
  const auto size = platform::pictureSizeOrExplain(bench, options.size);
  if (!size) return platform::badInput;
  Image sheet(size->width, size->height, feltInk);
  if (options.follow > options.players)
    return platform::refuse(bench, "no-such-player", "--follow",
                            {{"players", std::to_string(options.players)}});
  const std::optional<Map> map = bench.loadOrExplain(options.map);
  const Loaded<Effects> effects = loadEffects(bench.folder());
  bench.explain(effects.report);
  if (!map || !effects.value) return platform::badInput;

  const std::optional<Cue> cue = options.strip ? findCue(bench.content(), *map, options) : std::nullopt;
  if (options.strip && !cue) return platform::refuse(bench, "no-such-event", "--strip");

  const gfx::OffscreenContext context;
  if (!context.isReady()) return platform::refuseToDraw(bench);
  Stage stage(bench.content(), *effects.value);
  const Loaded<Image> background =
      decodePng(openMapFolder(bench.mapFolder(options.map))(map_file::background));
  if (background.value) stage.setBackground(*background.value);

  if (options.isPoster) {
    pose(posterOn(*map, bench.content()), stage, bench.language(), sheet);
  } else {
    Storyboard board = storyboardOf(options, cue, sheet);
    board.screen.language = bench.language();
    Rehearsal rehearsal(bench.content(), *map, options);
    film(rehearsal, stage, board, options.stepsApart, sheet);
  }
  if (gfx::OffscreenContext::takeError()) return platform::refuseSpoiltPicture(bench);
  return bench.write(options.file, encodeSmallPng(sheet)) ? platform::done : platform::badInput;
}

}  // namespace recre::gouter
