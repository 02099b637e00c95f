// Four tiers on wafer pillars. Bite through a row of pillars, and all that is above comes down.
#include "games/gouter/bakery/cakes/cakes.hpp"
#include "games/gouter/bakery/cakes/trimmings.hpp"

namespace recre::gouter {
namespace {

constexpr double tierHeight = 126;
constexpr double pillarHeight = 66;

struct Tier {
  double halfWidth = 0;
  double top = 0;
  MaterialId icing = material::chocolate;
  MaterialId filling = material::whippedCream;
  MaterialId beads = material::whippedCream;
  std::vector<double> pillars;  // Under it, from the middle.
};

void stackTier(Tin& tin, const Tier& tier) {
  const trim::Span span = trim::centred(tier.halfWidth);
  const double bottom = tier.top + tierHeight;
  for (const double pillar : tier.pillars) {
    tin.onBothSides([&] {
      trim::waferRoll(tin, {Tin::middle - pillar, bottom + pillarHeight}, pillarHeight);
    });
  }
  const Path body = paths::box({span.left, tier.top + 6}, {span.right, bottom}, 12);
  tin.put(body, material::sponge);
  trim::filling(tin, body, span, tier.top + 74, 17, tier.filling);
  trim::icing(tin, span, tier.top, 30, tier.icing);
  trim::beads(tin, span.inset(4), bottom - 10, 11, tier.beads);
}

}  // namespace

void bakeTieredCake(Tin& tin) {
  using material::biscuit, material::chocolate, material::jelly, material::whippedCream;
  const std::array<Tier, 4> tiers = {{{820, 792, chocolate, jelly, whippedCream, {}},
                                      {615, 600, whippedCream, chocolate, jelly, {490, 270}},
                                      {410, 408, chocolate, jelly, whippedCream, {300, 100}},
                                      {205, 216, whippedCream, chocolate, jelly, {110}}}};
  trim::cakeStand(tin, trim::centred(890), 917);
  for (const Tier& tier : tiers) stackTier(tin, tier);

  tin.onBothSides([&] {
    // Up to each tier: a sweet on the ledge below, then a wafer in its side.
    for (size_t index = 1; index < tiers.size(); ++index) {
      const double wall = Tin::middle - tiers[index].halfWidth;
      const Vec2 foot{wall - 108, tiers[index - 1].top};
      if (index == 2) {
        trim::macaron(tin, foot, 60, chocolate, whippedCream);
      } else {
        trim::macaron(tin, foot, 60, biscuit, index == 1 ? whippedCream : jelly);
      }
      trim::wafer(tin, {wall - 56, wall + 10}, tiers[index].top + 62);
    }
    trim::swirl(tin, {165, 917}, 62);
    trim::strawberry(tin, {Tin::middle - 380, 792}, 44);
    trim::swirl(tin, {Tin::middle - 200, 600}, 40);
    trim::strawberry(tin, {Tin::middle - 150, 217}, 52);
  });
  // Chocolate, so that the lowest floor is the last to fall.
  tin.onBothSides([&] {
    tin.put(paths::box({Tin::middle - 108, 724}, {Tin::middle - 68, 794}), chocolate);
    trim::swirl(tin, {Tin::middle - 180, 792}, 42);
  });
  trim::strawberry(tin, {Tin::middle, 600}, 44);
  trim::raspberry(tin, {Tin::middle, 408}, 34);
  // A nest for the cherry.
  tin.onBothSides([&] { trim::swirl(tin, {Tin::middle - 44, 217}, 36); });
}

}  // namespace recre::gouter
