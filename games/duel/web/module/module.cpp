#include "games/duel/web/module/module.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace recre {

PageModule& pageModule() {
  static duel::Module only;
  return only;
}

}  // namespace recre

namespace recre::duel {
namespace {

Tableau castOnBoard(const Content& content, const Settings& settings) {
  Random random(settings.seed);
  const Teams teams = dealTeams(content, settings.sorcerers, random);
  const Round round =
      startRound(content, usualOpening(settings.boardSize, teams, Side::Rubis, settings.seed));
  return tableauOf(observe(round, Side::Rubis));
}

// Low, to show the forest, and swaying slowly.
Viewpoint titleViewpoint(double seconds) {
  return {.yaw = 0.45F + 0.2F * static_cast<float>(std::sin(seconds / 9)), .pitch = 0.42F};
}

}  // namespace

void Module::frame(double seconds, bool draw) {
  if (!show) return;
  clock += seconds;
  if (!session && !look.isMotionReduced) camera.glideTo(titleViewpoint(clock));
  camera.advance(seconds);
  show->advance(seconds * speed);
  if (session) {
    const Scene before = session->scene();
    const std::vector<Cue> given = session->follow();
    cues.insert(cues.end(), given.begin(), given.end());
    if (!given.empty() || session->scene() != before) follow();
  }
  if (draw && view) lastFrame = view->draw({*show, highlights, camera, look, clock}, 0);
}

void Module::open(Match match, std::optional<Bot> bot) {
  startShow(match.content());
  if (match.phase() == Phase::Draft) {
    Tableau bare = castOnBoard(match.content(), match.settings());
    bare.pieces.clear();
    show->reset(bare);
  }
  session.emplace(std::move(match), bot, *show);
  follow();
  resetCamera();
}

void Module::idle(uint32_t seed) {
  startShow(*content);
  show->reset(castOnBoard(*content, {.seed = seed}));
  follow();
  camera.jumpTo(titleViewpoint(clock));
}

void Module::follow() {
  ++revision;
  highlights = session ? session->highlights() : Highlights{};
  const bool isSeen = session && session->observation();
  const auto viewer = isSeen ? std::optional(session->facing()) : std::nullopt;
  // What one side saw must not fade out under the other's eyes.
  if (std::exchange(viewer_, viewer) != viewer && view) view->cut();
  if (session && session->facing() != facing_) resetCamera();
}

void Module::resetCamera() {
  facing_ = session ? session->facing() : Side::Rubis;
  moveCameraTo(viewpointOf(facing_));
}

void Module::moveCameraTo(const Viewpoint& viewpoint) {
  if (look.isMotionReduced)
    camera.jumpTo(viewpoint);
  else
    camera.glideTo(viewpoint);
}

void Module::restage() {
  view.reset();
  if (context) view = std::make_unique<View>(palettes, cardIds_);
}

void Module::startShow(const Content& played) {
  const std::vector<std::string> cardIds = played.cardIds();
  session.reset();
  cues.clear();
  show.emplace(stagings, cardIds);
  show->setLook(look);
  if (std::exchange(cardIds_, cardIds) != cardIds) restage();
  if (view) view->cut();
}

}  // namespace recre::duel
