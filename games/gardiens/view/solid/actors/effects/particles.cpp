#include "games/gardiens/view/solid/actors/effects/particles.hpp"

namespace recre::gardiens::solid::actors {
namespace {

// The height of a tossed mote: one arc down to the ground, then lower and shorter ones.
double tossedHeight(double share, double start, double apex, int bounces) {
  double end = bounces > 0 ? 0.55 : 1;
  if (share <= end) return start * (1 - share / end) + apex * arch(share / end);
  double lasts = 0.24;
  for (int bounce = 0; bounce < bounces; ++bounce) {
    apex *= 0.3;
    if (share <= end + lasts) return apex * arch((share - end) / lasts);
    end += lasts;
    lasts /= 2;
  }
  return 0;
}

double swellOf(Mote mote, double share) {
  switch (mote) {
    case Mote::Puff:
    case Mote::Blaze: return easeOut(shareOf(share, -0.03, 0.2)) * (1 - share * share * share);
    case Mote::Sparkle: return arch(share);
    case Mote::Spark: return 1 - share * share;
    default: return shareOf(share, -0.02, 0.08) * (1 - shareOf(share, 0.8, 1));
  }
}

}  // namespace

void burst(const Moment& moment, Place place, const Burst& options) {
  const Show& show = moment.show;
  const bool isTossed = options.toss > 0;
  const int bounces = isTossed ? show.kit.bounces() : 0;
  const double longest = options.seconds * (1 + 0.25 * bounces);
  if (!moment.isWithin(longest + options.stagger)) return;
  const auto spent = static_cast<double>(show.kit.easel().triangles());
  const double room = options.isMinor ? 1 - shareOf(spent / show.pieceTriangles, 0.55, 0.75)
                                      : 1 - shareOf(spent / show.pieceTriangles, 0.9, 1);
  if (room <= 0) return;

  Random random(moment.seed, static_cast<uint32_t>(options.mote));
  const int count = static_cast<int>(std::ceil(options.count * show.moteShare));
  const double firstTurn = random.unit();
  for (int index = 0; index < count; ++index) {
    const double turn = firstTurn + (index + random.between(-0.35, 0.35)) / count;
    const double vigour = random.between(0.55, 1);
    const double chance = random.unit();
    const double seconds = longest * random.between(0.7, 1);
    const double age = moment.age - options.stagger * random.unit();
    const double share = age / seconds;
    if (share < 0 || share >= 1) continue;

    const double steepness = options.dome * (1.2 * chance - 0.25);
    Place way = placeAt(onCircle(turn) * std::sqrt(1 - steepness * steepness), steepness);
    const double gone = isTossed ? share * (1.6 - 0.6 * share) : easeOut(share);
    Place at =
        place + way * (options.from + options.reach * vigour * gone) + up(options.rise * vigour * share);
    if (isTossed) {
      at.y = tossedHeight(share, place.y, options.toss * (1.55 - vigour), bounces);
      way = glm::normalize(way + up(2 - 4 * share));
    } else if (options.rise > options.reach) {
      way = up(1);
    }
    show.kit.mote({.mote = options.mote,
                   .at = at,
                   .size = options.size * (0.7 + 0.3 * chance) * swellOf(options.mote, share) * room,
                   .color = options.color,
                   .spent = share,
                   .turns = chance + 2.2 * seconds * vigour * gone,
                   .heading = way});
  }
}

void ripple(const Moment& moment, Place centre, const Ripple& options) {
  if (!moment.isWithin(options.seconds)) return;
  const double share = moment.age / options.seconds;
  moment.show.kit.circle({.centre = centre,
                          .radius = std::lerp(options.from, options.radius, easeOut(share)),
                          .width = options.width * (1 - share),
                          .color = options.color});
}

void stain(const Moment& moment, Place centre, double radius, Color color, double seconds) {
  if (!moment.isWithin(seconds)) return;
  const double left = 1 - shareOf(moment.age, seconds * 0.35, seconds);
  moment.show.kit.stain(centre, radius * easeOut(shareOf(moment.age, -0.01, 0.12)),
                        withAlpha(color, left * color.a / 255), moment.seed);
}

void flare(const Moment& moment, Place place, double size, Color color) {
  const double seconds = 0.15 + size / 16;
  if (moment.isWithin(seconds)) moment.show.kit.flare(place, size, color, moment.age / seconds, moment.seed);
}

void pillar(const Moment& moment, Place foot, double width, Color color) {
  constexpr double seconds = 0.65;
  if (moment.isWithin(seconds)) moment.show.kit.pillar(foot, width, color, moment.age / seconds);
}

void quake(const Moment& moment, double cells, double seconds) {
  const Show& show = moment.show;
  if (show.frame.reducedMotion || !moment.isWithin(seconds)) return;
  const double cellPixels = show.take.lens.pixelsPerUnitAt(gateOf(show));
  show.jolt.shake += glm::vec2{shakeOf(moment, cells * cellPixels, seconds)};
}

void veil(const Moment& moment, Color color, double seconds) {
  if (moment.show.frame.reducedMotion || !moment.isWithin(seconds)) return;
  const Color now = withAlpha(color, (1 - moment.age / seconds) * color.a / 255);
  if (now.a > moment.show.jolt.veil.a) moment.show.jolt.veil = now;
}

void raiseDust(const Moment& moment, Place feet, double from, double reach) {
  burst(moment, feet + up(0.1),
        {.mote = Mote::Puff,
         .color = dustColor,
         .count = static_cast<int>(5 + 5 * (from + reach)),
         .seconds = 0.5,
         .size = 0.42,
         .from = from,
         .reach = reach,
         .rise = 0.2});
}

void sendSparklesUp(const Moment& moment, Place feet, Color color, int count) {
  burst(moment, feet + up(0.2),
        {.mote = Mote::Sparkle,
         .color = color,
         .count = count,
         .seconds = 0.75,
         .size = 0.36,
         .from = 0.55,
         .reach = 0.25,
         .rise = 2.4,
         .stagger = 0.4});
}

void floatGold(const Moment& moment, Place from, int amount, double size) {
  constexpr double seconds = 1;
  constexpr double legiblePixels = 11;
  if (amount == 0 || !moment.isWithin(seconds)) return;
  const double least = legiblePixels / moment.show.take.lens.pixelsPerUnitAt(from);
  moment.show.kit.number(from, amount, std::max(size, least), moment.age / seconds);
}

void putDizzyStars(const Show& show, Place head, double radius, double secondsLeft) {
  constexpr int stars = 3;
  for (int star = 0; star < stars; ++star) {
    const double turns = show.frame.viewSeconds * 1.1 + static_cast<double>(star) / stars;
    show.kit.mote({.mote = Mote::Star,
                   .at = head + placeAt(onCircle(turns) * radius, 0.15 + 0.06 * onCircle(turns).x),
                   .size = 0.22 * shareOf(secondsLeft, 0, 0.2),
                   .color = goldColor,
                   .turns = turns});
  }
}

}  // namespace recre::gardiens::solid::actors
