#include "games/duel/service/pictures/strips.hpp"

#include <algorithm>
#include <cmath>

#include <glm/trigonometric.hpp>

#include "engine/platform/exit_status.hpp"
#include "engine/platform/picture_size.hpp"
#include "engine/platform/typed_words.hpp"
#include "games/duel/service/pictures/darkroom.hpp"
#include "games/duel/service/rehearsal/rehearsal.hpp"

namespace recre::duel {
namespace {

constexpr double stripStep = 1.0 / 60;

Show showOf(const Darkroom& room, const Rehearsal& rehearsal, const Look& look) {
  Show show = room.newShow();
  show.setLook(look);
  show.reset(rehearsal.before);
  show.play(rehearsal.events);
  return show;
}

// From when the card has landed, which is the page's to draw, to a little after the last event.
std::pair<double, double> spanOf(Show show) {
  constexpr double aftermath = 0.3;
  constexpr double tumble = 1.4;
  double start = 0;
  double end = 0;
  for (double now = 0; show.isBusy(); now += stripStep) {
    show.advance(stripStep);
    for (const Cue& cue : show.takeCues()) {
      if (cue.moment == Moment::CardFlies && now == 0) start = cue.seconds;
      end = std::max(end, now + (std::holds_alternative<Fell>(cue.event) && now == 0 ? tumble : aftermath));
    }
  }
  return {start, end};
}

Camera stripCamera(const ShotOptions& options, const Rehearsal& rehearsal, glm::ivec2 size) {
  const bool isWide =
      std::any_of(rehearsal.events.begin(), rehearsal.events.end(),
                  [](const Event& event) { return std::holds_alternative<RoundEnded>(event); }) ||
      std::holds_alternative<Fell>(rehearsal.events.front());
  const Viewpoint usual = isWide ? Viewpoint{.zoom = 0.9F} : Viewpoint{.zoom = 1.7F, .target = {0.08F, 0.1F}};
  Camera camera;
  camera.fit(size, {0, 0, size.x, size.y});
  camera.jumpTo(askedViewpoint(options).value_or(usual));
  return camera;
}

}  // namespace

int runStrips(const Workbench& bench, const ShotOptions& options) {
  const auto size = platform::pictureSizeOrExplain(bench, options.size);
  if (!size) return platform::badInput;
  const bool areAll = options.spells == std::vector<std::string>{"all"};
  std::vector<Rehearsal> rehearsals;
  Report report;
  for (const std::string& id : areAll ? rehearsalIds(bench.content()) : options.spells) {
    if (auto rehearsal = rehearse(bench.content(), id)) {
      rehearsals.push_back(std::move(*rehearsal));
    } else {
      report.errors.push_back(platform::unknownName("--spells", id, rehearsalIds(bench.content())));
    }
  }
  bench.explain(report);
  const auto room = report.ok() ? Darkroom::open(bench) : nullptr;
  if (!room) return platform::badInput;

  const int count = static_cast<int>(rehearsals.size()) * options.frames;
  const bool wraps = rehearsals.size() == 1 || options.frames == 1;
  const int columns = wraps ? static_cast<int>(std::ceil(std::sqrt(count))) : options.frames;
  const glm::ivec2 frame =
      glm::max(glm::ivec2{size->width / columns, size->height / ((count + columns - 1) / columns)}, 1);
  Image sheet(size->width, size->height, rgb(0x000000));
  int place = 0;
  for (const Rehearsal& rehearsal : rehearsals) {
    const auto [start, end] = spanOf(showOf(*room, rehearsal, options.look));
    const Camera camera = stripCamera(options, rehearsal, frame);
    Show show = showOf(*room, rehearsal, options.look);
    double now = 0;
    room->view().cut();
    for (int index = 0; index < options.frames; ++index, ++place) {
      const double due = start + (end - start) * (index + 1) / (options.frames + 0.5);

      show.advance(due - std::exchange(now, due));
      paste(sheet, room->photograph({show, {}, camera, options.look, now}), place % columns * frame.x,
            place / columns * frame.y);
    }
  }
  return room->save(sheet, options.file);
}

}  // namespace recre::duel
