#include "games/gouter/view/show/markers.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "engine/core/lists.hpp"
#include "games/gouter/view/cast/cast.hpp"
#include "games/gouter/view/show/motion.hpp"

namespace recre::gouter {
namespace {

constexpr double aimDistance = 46;  // Beyond the fighter's ball.
// In CSS pixels.
constexpr double nameRoom = 22;
constexpr double edgeRoom = 44;

void sketchArrow(Pen& pen) {
  pen.shape({{0, 0}, {-12, -13}, {-5, -13}, {-5, -22}, {5, -22}, {5, -13}, {12, -13}}, rgb(0xffffff),
            {.outline = 2.6, .shade = 0.5});
}

void sketchAim(Pen& pen) { pen.shape({{8, 0}, {-5, -7}, {-2, 0}, {-5, 7}}, rgb(0xffffff), {2, 0, 0}); }

void sketchPointingBubble(Pen& pen) {
  pen.shapes({paths::disc({}, 24), {{16, -14}, {38, 0}, {16, 14}}}, rgb(0xffffff), {3, 0, 0.3});
  pen.flat(paths::disc({}, 19.5), rgb(0xffffff));
}

void sketchBubbleFace(Pen& pen) { pen.flat(paths::disc({}, 20), rgb(0xfffaf0)); }

// The frame of what the bubble holds.
Placement stampBubble(const Placement& placement, double angle, Color color, StickerBook& book,
                      Stamps& stamps) {
  stamps.push_back({book.get(sketchPointingBubble), placement.turned(angle), color});
  stamps.push_back({book.get(sketchBubbleFace), placement});
  return placement;
}

// On the edge of the screen, pointing at `place`.
Placement stampEdgeBubble(Vec2 place, double size, Color color, const Viewport& viewport,
                          const Screen& screen, StickerBook& book, Stamps& stamps) {
  const Vec2 beyond = viewport.toScreen(place);
  const Vec2 edge = edgeTowards(beyond, screen);
  const Placement placement =
      Placement{viewport.toCake(edge)}.scaled(overshoot(size) * screen.density / viewport.camera.zoom);
  return stampBubble(placement, std::atan2(beyond.y - edge.y, beyond.x - edge.x), color, book, stamps);
}

}  // namespace

Vec2 edgeTowards(Vec2 pixel, const Screen& screen) {
  const double room = edgeRoom * screen.density;
  Vec2 edge{std::max(room, std::min(pixel.x, screen.width - room)), std::min(pixel.y, screen.height - room)};
  if (screen.isUnderThumb(edge + Vec2{0, room / 2}))
    edge.y = screen.height - screen.thumbInset * screen.density - room / 2;
  edge.y = std::max(edge.y, screen.hiddenAtTop() + 0.8 * room);
  return edge;
}

void Markers::Marker::update(bool isWanted, Vec2 wanted, double seconds) {
  if (isWanted) place = wanted;
  size = ramped(size, isWanted, seconds, 0.18);
}

void Markers::advance(const Sight& sight, const Troupe& troupe, const Viewport& viewport,
                      const Screen& screen, double seconds) {
  const auto isHidden = [&](Vec2 place) {
    const Vec2 pixel = viewport.toScreen(place);
    return !viewport.shows(place) || pixel.y < screen.hiddenAtTop() || screen.isUnderThumb(pixel);
  };
  const std::vector<Fighter>& fighters = sight.scene.fighters;
  for (Seat seat = 0; seat < seatCount; ++seat) {
    const auto told = std::find_if(fighters.begin(), fighters.end(),
                                   [seat](const Fighter& one) { return one.seat == seat; });
    const bool isSeated = told != fighters.end();
    const bool isOwn = isSeated && isAmong(seat, sight.own);
    const Fighter* drawn = troupe.find(seat);
    const bool isDrawn = drawn != nullptr;
    const Fighter fighter = drawn ? *drawn : (isSeated ? *told : Fighter{});

    SeatMarkers& markers = seats_[seat];
    markers.arrow.update(isOwn && isDrawn, troupe.overHead(seat).value_or(Vec2{}), seconds);
    markers.aim.update(isOwn && isDrawn && fighter.action != Action::Stunned,
                       fighter.position + paths::polar(fighter.aim, fighter.radius + aimDistance), seconds);
    markers.beyond.update(isOwn && isHidden(fighter.position), fighter.position, seconds);
    markers.spoon.update(isSeated && !isDrawn,
                         {fighter.position.x, std::min(fighter.position.y, sight.scene.custardY) - 44},
                         seconds);
    markers.aimAngle = fighter.aim;
    markers.charge = fighter.attackCharge;
    if (isSeated && !isDrawn) markers.returnSeconds = fighter.returnSeconds;
  }

  const std::vector<Thing>& things = sight.scene.things;
  const auto cherry = std::find_if(things.begin(), things.end(),
                                   [](const Thing& one) { return one.kind == ThingKind::Cherry; });
  const bool isBeyond = cherry != things.end() && isHidden(cherry->position);
  cherry_.update(isBeyond, isBeyond ? cherry->position : Vec2{}, seconds);
}

void Markers::stamp(const Viewport& viewport, const Screen& screen, double clock, StickerBook& book,
                    Stamps& stamps) const {
  const double cssPixel = screen.density / viewport.camera.zoom;
  const double bob = screen.reducedMotion ? 0 : std::abs(std::sin(4 * clock));
  for (Seat seat = 0; seat < seatCount; ++seat) {
    const SeatMarkers& markers = seats_[seat];
    const Color color = seatColor(seat);
    if (markers.arrow.size > 0) {
      const Placement over = Placement{markers.arrow.place}.scaled(cssPixel).at({0, -nameRoom - 5 * bob});
      stamps.push_back({book.get(sketchArrow), over.scaled(overshoot(markers.arrow.size)), color});
    }
    if (markers.aim.size > 0) {
      const double size = markers.aim.size * (0.6 + 0.4 * markers.charge);
      stamps.push_back(
          {book.get(sketchAim), Placement{markers.aim.place}.turned(markers.aimAngle).scaled(size), color});
    }
    if (markers.spoon.size > 0) {
      const Placement over =
          Placement{markers.spoon.place}.at({0, -4 * bob}).scaled(overshoot(markers.spoon.size));
      stampBubble(over, paths::halfTurn / 2, color, book, stamps);
      const std::string count = std::to_string(std::max(1L, std::lround(std::ceil(markers.returnSeconds))));
      stamps.push_back({wordSticker(count, book), over, color});
      stamps.push_back({badgeSticker(seat, book), over.at({0, -34})});
    }
    if (markers.beyond.size > 0) {
      const Placement inside =
          stampEdgeBubble(markers.beyond.place, markers.beyond.size, color, viewport, screen, book, stamps);
      stamps.push_back({badgeSticker(seat, book), inside.scaled(1.2)});
    }
  }
  if (cherry_.size > 0) {
    const Placement inside =
        stampEdgeBubble(cherry_.place, cherry_.size, rgb(0xffd23e), viewport, screen, book, stamps);
    const Sticker cherry = book.get("cherry marker", [] {
      return Drawing{iconOf(Icon::Cherry, 72), {36, 36}};
    });
    stamps.push_back({cherry, inside.scaled(0.95 + 0.1 * bob)});
  }
}

}  // namespace recre::gouter
