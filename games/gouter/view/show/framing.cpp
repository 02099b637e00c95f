#include "games/gouter/view/show/framing.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "engine/core/lists.hpp"
#include "engine/core/noise.hpp"
#include "games/gouter/view/show/motion.hpp"

namespace recre::gouter {
namespace {

constexpr double closeViewSide = 800;     // Of a square as large as the closest view, in pixels of cake.
constexpr double smallestCssZoom = 0.88;  // Of the closest view, on a phone.
constexpr double widestForCherry = 0.76;  // A share of the closest zoom.
constexpr double narrowestForWatchers = 1300;
constexpr double leanToCake = 0.4;
constexpr double custardShown = 90;
constexpr double lookAheadSeconds = 0.16;

struct Frame {
  Vec2 low{1e9};
  Vec2 high{-1e9};

  void hold(Vec2 place, Vec2 room) {
    low = {std::min(low.x, place.x - room.x), std::min(low.y, place.y - room.y)};
    high = {std::max(high.x, place.x + room.x), std::max(high.y, place.y + room.y)};
  }
  [[nodiscard]] Vec2 centre() const { return (low + high) / 2.0; }
  [[nodiscard]] double zoomOn(const Screen& screen) const {
    return std::min(screen.width / (high.x - low.x),
                    (screen.height - screen.hiddenAtTop()) / (high.y - low.y));
  }
};

// Halfway when the two limits cross.
double keptBetween(double value, double low, double high) {
  return low <= high ? std::clamp(value, low, high) : (low + high) / 2;
}

std::vector<const Fighter*> fightersOfThisScreen(const Sight& sight) {
  std::vector<const Fighter*> own;
  for (const Fighter& fighter : sight.scene.fighters) {
    if (isAmong(fighter.seat, sight.own)) own.push_back(&fighter);
  }
  return own;
}

Camera watchersFraming(const Sight& sight, const Screen& screen, Area cake) {
  const double bottom = std::min<double>(cake.bottom(), sight.scene.custardY) + 60;
  const double top = std::min(cake.y - 110.0, bottom - 400);
  Frame frame{{cake.x - 40, top}, {cake.right() + 40, bottom}};
  const Vec2 middle = frame.centre();
  frame.hold(middle, {narrowestForWatchers / 2, 0});
  for (const Fighter& fighter : sight.scene.fighters) frame.hold({fighter.position.x, middle.y}, {70, 0});
  const double zoom = frame.zoomOn(screen);
  // Room to spare goes mostly to the kitchen, above.
  const double spare = screen.height / zoom - (bottom - top);
  const double hidden = screen.hiddenAtTop() / zoom;
  return {frame.centre() - Vec2{0, std::max(spare / 4, hidden / 2)}, zoom};
}

}  // namespace

Camera framingOf(const Sight& sight, const Screen& screen, Area cake) {
  const std::vector<const Fighter*> own = fightersOfThisScreen(sight);
  if (own.empty() || screen.showsWholeCake) return watchersFraming(sight, screen, cake);

  const double closest = std::max(std::sqrt(screen.size().x * screen.size().y) / closeViewSide,
                                  smallestCssZoom * screen.density);
  const Vec2 clear = screen.size() - Vec2{0, screen.hiddenAtTop()};
  const Vec2 closeView = clear / closest;
  const Vec2 room{std::min(280.0, closeView.x * 0.3), std::min(200.0, closeView.y * 0.4)};
  Frame players;
  for (const Fighter* fighter : own) {
    const Vec2 ahead{std::clamp(fighter->velocity.x * lookAheadSeconds, -80.0, 80.0),
                     std::clamp((fighter->velocity.y - 400) * lookAheadSeconds, 0.0, 100.0)};
    players.hold(fighter->position + ahead, room);
  }
  Frame all = players;
  for (const Thing& thing : sight.scene.things) {
    if (thing.kind == ThingKind::Cherry) all.hold(thing.position, {110, 120});
  }

  // The further the cherry is out of reach, the less it is worth backing away for.
  const double widest = closest * widestForCherry;
  const double hopeless = smoothStep(std::clamp((1 - all.zoomOn(screen) / widest) / 0.35, 0.0, 1.0));
  const double wished = std::clamp(all.zoomOn(screen), widest + (closest - widest) * 0.7 * hopeless, closest);
  const double zoom = std::min(wished, players.zoomOn(screen));

  const Vec2 half = clear / (2 * zoom);
  // Any room to spare goes to the cake rather than the wall. The players come before the cherry.
  const Vec2 cakeCentre{cake.x + cake.width / 2.0, cake.y + cake.height / 2.0};
  Vec2 centre = lerp(all.centre(), cakeCentre, leanToCake);
  for (const Frame& frame : {all, players}) {
    centre.x = keptBetween(centre.x, frame.high.x - half.x, frame.low.x + half.x);
    centre.y = keptBetween(centre.y, frame.high.y - half.y, frame.low.y + half.y);
  }
  // Deep custard is not worth a look, unless a player is down there.
  centre.y =
      std::min(centre.y, std::max(sight.scene.custardY + custardShown, players.high.y - room.y / 2) - half.y);
  return {centre - Vec2{0, screen.hiddenAtTop() / (2 * zoom)}, zoom};
}

void Follower::advance(const Sight& sight, const Screen& screen, Area cake, double seconds) {
  const Camera wished = screen.camera.value_or(framingOf(sight, screen, cake));
  if (!camera_ || screen.camera || screenSize_ != screen.size()) {
    camera_ = lead_ = wished;
    screenSize_ = screen.size();
    return;
  }
  // It hurries when it lags by much of the screen, so that nobody outruns it.
  const Vec2 lag = (wished.centre - camera_->centre) * camera_->zoom / screen.size();
  const double rate =
      (sight.own.empty() ? 3 : 8) + 45 * std::min(0.3, std::max(std::abs(lag.x), std::abs(lag.y)));
  const auto follow = [&](Camera& follower, const Camera& leader) {
    follower.centre = lerp(follower.centre, leader.centre, closing(rate, seconds));
    follower.zoom *= std::pow(leader.zoom / follower.zoom, closing(rate / 3, seconds));
  };
  follow(lead_, wished);
  follow(*camera_, lead_);
}

}  // namespace recre::gouter
