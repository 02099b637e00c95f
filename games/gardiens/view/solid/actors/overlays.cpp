// What the player points at or is about to do: ranges, the hero's orders and the meteor's sight.
#include "games/gardiens/rules/decisions.hpp"
#include "games/gardiens/rules/stats.hpp"
#include "games/gardiens/view/acting/hero.hpp"
#include "games/gardiens/view/solid/actors/show.hpp"

namespace recre::gardiens::solid::actors {
namespace {

constexpr Color creamColor = rgb(0xf4e8c4);
constexpr Color azureColor = rgb(0x98dcff);
constexpr Color emberColor = rgb(0xff8040);

// Each of its points lies on the ground, at exactly `radius`.
void putRim(const Show& show, Vec2 centre, double radius, Color color) {
  constexpr size_t mostPoints = 200;
  std::array<Place, mostPoints + 1> points{};
  const size_t count = std::clamp<size_t>(4 * static_cast<size_t>(9 * radius), 24, mostPoints);
  for (size_t index = 0; index <= count; ++index)
    points[index] = floorAt(show, centre + onCircle(static_cast<double>(index) / count) * radius);
  show.kit.trace({points.data(), count + 1}, color);
}

void putZone(const Show& show, Vec2 centre, double radius, Color color) {
  const Place middle = floorAt(show, centre);
  show.kit.circle({middle, radius, 0, withAlpha(color, 0.17)});
  putRim(show, centre, radius, color);
}

// Beads that walk round a circle: something that is not there yet.
void putBeadedRing(const Show& show, Vec2 centre, double radius, Color color) {
  const int beads = std::clamp(static_cast<int>(16 * radius), 8, 96);
  for (int bead = 0; bead < beads; ++bead) {
    const double turns = (bead + fractionOf(show.frame.viewSeconds)) / beads;
    show.kit.bead(floorAt(show, centre + onCircle(turns) * radius), 0.11, color);
  }
}

// Beads from one place to another, over an arch.
void putTrail(const Show& show, Vec2 from, Vec2 to, double height, Color color) {
  const int beads = static_cast<int>((distance(from, to) + height) / 0.42) + 1;
  for (int bead = 0; bead < beads; ++bead) {
    const double share = (bead + fractionOf(2 * show.frame.viewSeconds)) / beads;
    const Vec2 at = lerp(from, to, share);
    const Place place =
        height > 0 ? glm::mix(floorAt(show, from), floorAt(show, to), share) + up(height * arch(share))
                   : floorAt(show, at);
    const double clear = shareOf(distance(at, from), 0.6, 1) * shareOf(share, 1, 1 - 1.0 / beads);
    if (clear > 0) show.kit.bead(place, 0.14 * clear, color);
  }
}

// Four arrows that breathe, pointing in.
void putSight(const Show& show, Vec2 centre, double radius, Color color) {
  const double out = radius + 0.07 * onCircle(1.4 * show.frame.viewSeconds).x;
  for (int corner = 0; corner < 4; ++corner) {
    const Vec2 way = onCircle(corner / 4.0 + 0.125);
    show.kit.arrow(floorAt(show, centre + way * out), yawOf(-way), 0.45, color);
  }
}

void putPennant(const Show& show, Vec2 at, double size) {
  const Place foot = floorAt(show, at);
  show.kit.circle({foot, 0.38 * size, 0.08, azureColor});
  const double bob = 0.05 * arch(fractionOf(1.5 * show.frame.viewSeconds));
  show.kit.sign(Sign::Pennant, foot + show.kit.easel().across({0, 0.4 * size + bob}), 0.85 * size,
                rgb(0x58b0f8));
}

void putRanges(const Show& show) {
  const auto ranges = rangesOf(show.frame);
  if (!ranges) return;
  if (!ranges->isSelected) {
    if (ranges->now > 0) putRim(show, ranges->centre, ranges->now, creamColor);
    return;
  }
  if (ranges->now > 0) putZone(show, ranges->centre, ranges->now, creamColor);
  putSight(show, ranges->centre, Stone::radius + 0.55, goldColor);
  if (ranges->next == 0) return;
  if (ranges->now == 0) {
    putZone(show, ranges->centre, ranges->next, creamColor);
  } else {
    putBeadedRing(show, ranges->centre, ranges->next, goldColor);
  }
}

void putMeteorSight(const Show& show, Vec2 target) {
  const double radius = powersOf(show.frame.game).meteor.radius;
  putZone(show, target, radius, emberColor);
  putBeadedRing(show, target, radius + 0.22, goldColor);
  putSight(show, target, 0.5, creamColor);
  for (const Monster& monster : show.frame.game.monsters) {
    if (monster.underground || !isWithin(monster.position, target, radius)) continue;
    const double wide = show.troupe.figureOf(show.troupe.of(monster.kind)).radius;
    show.kit.circle({placeAt(walkOf(show, monster).at), wide + 0.2, 0.09, dangerColor});
  }
}

void putHeroOrders(const Show& show, const Hero& hero) {
  const Frame& frame = show.frame;
  const Vec2 at = stepOf(frame, hero).at;
  const HeroNumbers& numbers = heroNumbersOf(frame.game);
  if (hero.destination && hero.leapSeconds <= 0) {
    putPennant(show, *hero.destination,
               elasticOut(shareOf(show.cues.hero.sent, 0, 0.5)) *
                   shareOf(distance(at, *hero.destination), 0.2, 0.8));
  }
  if (frame.overlay.heroSelected) {
    const Figure& figure = show.troupe.figureOf(show.troupe.hero());
    putZone(show, at, numbers.range, azureColor);
    show.kit.circle({floorAt(show, at), figure.radius + 0.3, 0.12, goldColor});
    const double bob = 0.14 * arch(fractionOf(1.5 * frame.viewSeconds));
    show.kit.sign(Sign::Pointer,
                  floorAt(show, at) + up(figure.height) + show.kit.easel().across({0, 0.95 + bob}), 0.4,
                  goldColor);
  }

  const auto& target = frame.overlay.target;
  if (!target || target->aiming == Overlay::Aiming::Meteor) return;
  const Vec2 to = heroFooting(frame.game.setup->level, target->at);
  if (target->aiming == Overlay::Aiming::Walk) {
    putTrail(show, at, to, 0, azureColor);
    putBeadedRing(show, to, numbers.range, azureColor);
    putPennant(show, to, 1);
  } else {
    putTrail(show, at, to, leapCells, goldColor);
    putZone(show, to, numbers.leap.radius, goldColor);
    putSight(show, to, 0.5, creamColor);
  }
}

}  // namespace

void putOverlays(const Show& show) {
  const Frame& frame = show.frame;
  putRanges(show);
  show.kit.easel().mute(frame.hidden.hero);
  if (frame.game.hero) putHeroOrders(show, *frame.game.hero);
  show.kit.easel().mute(false);
  const auto& target = frame.overlay.target;
  if (target && target->aiming == Overlay::Aiming::Meteor) putMeteorSight(show, target->at);
}

}  // namespace recre::gardiens::solid::actors
