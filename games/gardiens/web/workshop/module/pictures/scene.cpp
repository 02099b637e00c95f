#include "games/gardiens/web/workshop/module/pictures/scene.hpp"

#include <algorithm>
#include <stdexcept>

#include <nlohmann/json.hpp>

namespace recre::gardiens::workshop::pictures {

void Scene::stage(const Call& call, const std::string& level, Era era) {
  if (level != level_) {
    const auto scenario = loadScenario(call.content(), call.file(level));
    if (!scenario.value) throw std::invalid_argument("the level has an error");
    made_ = {scenario.value->setup};
  }
  if (level != level_ || era != era_) {
    style_.reset();
    made_.cameras.clear();
  }
  level_ = level;
  era_ = era;

  const LiveArt::Changes changes = art_.follow(call);
  if (changes.meshes) style_.reset();
  if (style_ && changes.looks) style_->reread(ArtPart::Looks);
  if (style_ && changes.textures) style_->reread(ArtPart::Textures);
}

void Scene::dropGl() {
  style_.reset();
  printer_.reset();
}

const std::shared_ptr<const Setup>& Scene::setup() const {
  if (!made_.setup) throw std::logic_error("no scene is staged");
  return made_.setup;
}

Style& Scene::style() {
  if (!style_) style_ = makeStyle(era_, art_.art(), setup());
  return *style_;
}

Printer& Scene::printer() {
  if (!printer_) printer_ = std::make_unique<Printer>();
  return *printer_;
}

const std::optional<Camera>& Scene::cameraFor(View view) {
  if (!made_.cameras.contains(view)) made_.cameras[view] = cameraOf(view, era_, setup());
  return made_.cameras[view];
}

void Scene::advance(double seconds) {
  viewSeconds_ += std::clamp(seconds, 0.0, StepClock::longestFrameSeconds);
  if (made_.exhibition) made_.exhibition->advance(seconds);
}

void Scene::expose(const Shot& shot) {
  const auto exposeFrame = [&](Frame frame) {
    frame.camera = cameraFor(shot.view).value_or(sceneCamera);
    frame.daylight = {shot.ambiance, shot.ambiance};
    frame.reducedMotion = true;  // A flash would pass for a burnt picture.
    printer().expose(style(), frame);
  };
  if (shot.cast == Cast::Exhibition) {
    if (!made_.exhibition) made_.exhibition = std::make_unique<Exhibition>(*setup());
    exposeFrame(made_.exhibition->frame());
  } else if (shot.cast == Cast::Moment) {
    if (!made_.moment) {
      const std::vector<Moment> moments = momentsOf(setup());
      made_.moment = moments[usualWaveOf(moments)];
    }
    exposeFrame(made_.moment->frame(sceneCamera, shot.ambiance));
  } else {
    const Game game = shot.cast == Cast::Parade ? paradeOf(setup(), shot.star) : startGame(setup(), 1);
    exposeFrame({.game = game,
                 .previous = game,
                 .viewSeconds = viewSeconds_,
                 .viewSeed = setup()->level.scenerySeed});
  }
}

}  // namespace recre::gardiens::workshop::pictures
