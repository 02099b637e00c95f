#include "games/duel/service/pictures/shot.hpp"

#include <algorithm>
#include <iostream>
#include <optional>

#include <glm/trigonometric.hpp>
#include <nlohmann/json.hpp>

#include "engine/platform/exit_status.hpp"
#include "engine/platform/files.hpp"
#include "engine/platform/picture_size.hpp"
#include "engine/platform/refuse.hpp"
#include "games/duel/bots/bots.hpp"
#include "games/duel/formats/recording_format.hpp"
#include "games/duel/service/pictures/cover.hpp"
#include "games/duel/service/pictures/darkroom.hpp"
#include "games/duel/service/pictures/strips.hpp"

namespace recre::duel {
namespace {

Loaded<Match> matchBetweenBots(const Workbench& bench, const ShotOptions& options) {
  const Settings settings{.sorcerers = options.sorcerers,
                          .boardSize = options.boardSize,
                          .isQuickStart = true,
                          .seed = options.seed};
  if (const auto refusal = check(bench.content(), settings))
    return {.report = {.errors = {{"refusal-" + std::string(refusalIds[static_cast<size_t>(*refusal)]),
                                   "--sorcerers"}}}};
  Match match(bench.sharedContent(), settings);
  Random seeds(options.seed);
  Events events;
  for (int move = 0; move < options.moves; ++move) {
    Match next = match;
    if (next.play(think(Bot::Greedy, match.observe(match.toPlay()), seeds.next()), events) ||
        next.phase() != Phase::Round)
      break;
    match = next;
  }
  return {std::move(match)};
}

// Plays the moves again with the show watching, as a page does. It gives the match that results.
Match perform(const Match& script, Side side, Show& show) {
  Match match(std::make_shared<Content>(script.content()), script.settings());
  int roundShown = 0;
  const auto showNewRound = [&] {
    if (std::exchange(roundShown, match.roundNumber()) != match.roundNumber())
      show.reset(tableauOf(match.observe(side)));
  };
  showNewRound();
  for (const Move& move : script.moves()) {
    Events events;
    if (match.play(move, events)) break;
    showNewRound();
    show.play(seenBy(match.content(), events, side));
    show.skip();
  }
  constexpr double secondsToSettle = 5;
  show.advance(secondsToSettle);
  return match;
}

Camera cameraFor(const ShotOptions& options, glm::ivec2 size) {
  Camera camera;
  // About what a page's interface leaves.
  camera.fit(size, {size.x / 30, size.y / 10, size.x * 28 / 30, size.y * 3 / 4});
  camera.jumpTo(askedViewpoint(options).value_or(viewpointOf(options.side)));
  return camera;
}

int shootSheet(const Workbench& bench, const ShotOptions& options, platform::PictureSize size) {
  const auto room = Darkroom::open(bench);
  if (!room) return platform::badInput;
  const SheetOptions sheet{*options.sheet, options.figure, options.look,
                           size.width,     size.height,    options.seconds};
  return room->save(drawSheet(*room, bench.content(), sheet), options.file);
}

}  // namespace

std::optional<Viewpoint> askedViewpoint(const ShotOptions& options) {
  const std::vector<float>& asked = options.camera;
  if (asked.size() < 3) return std::nullopt;
  Viewpoint viewpoint{glm::radians(asked[0]), glm::radians(asked[1]), asked[2]};
  if (asked.size() >= 5) viewpoint.target = {asked[3], asked[4]};
  return viewpoint;
}

int runShot(const Workbench& bench, const ShotOptions& options) {
  if (!options.spells.empty()) return runStrips(bench, options);
  const auto size = platform::pictureSizeOrExplain(bench, options.size);
  if (!size) return platform::badInput;
  if (options.sheet) return shootSheet(bench, options, *size);
  if (options.isCover) return shootCover(bench, options, *size);
  const Loaded<Match> script =
      options.recording.empty()
          ? matchBetweenBots(bench, options)
          : readRecording(platform::readFile(platform::pathFromUtf8(options.recording)));
  bench.explain(script.report);
  if (!script.value) return platform::badInput;
  if (script.value->phase() == Phase::Draft)
    return platform::refuse(bench, "no-board-yet", options.recording);
  const auto room = Darkroom::open(bench, script.value->content());
  if (!room) return platform::badInput;

  Show show = room->newShow();
  show.setLook(options.look);
  const Match match = perform(*script.value, options.side, show);
  const Image picture = room->photograph(
      {show, {}, cameraFor(options, {size->width, size->height}), options.look, options.seconds});
  const int status = room->save(picture, options.file);
  if (status == platform::done && options.json) {
    std::cout << toText({{"drawCalls", room->stats().drawCalls},
                         {"triangles", room->stats().triangles},
                         {"hash", match.hash()}})
              << '\n';
  }
  return status;
}

}  // namespace recre::duel
