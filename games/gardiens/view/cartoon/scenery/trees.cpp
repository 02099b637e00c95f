#include <algorithm>

#include "engine/core/random.hpp"
#include "games/gardiens/view/cartoon/kit/foliage.hpp"
#include "games/gardiens/view/cartoon/kit/palette.hpp"
#include "games/gardiens/view/cartoon/scenery/nature.hpp"

namespace recre::gardiens::cartoon {
namespace {

// By `Foliage`.
constexpr std::array<Hues, 6> leafHues = {{{rgb(0x2c7c48), rgb(0x80c044)},
                                           {rgb(0x4c9440), rgb(0xb0d04c)},
                                           {rgb(0x20604c), rgb(0x50a450)},
                                           {rgb(0xc07428), rgb(0xecc444)},
                                           {rgb(0x983830), rgb(0xe88438)},
                                           {rgb(0xc06090), rgb(0xf4bcd0)}}};

// Puffs in a ring that fills an oval of half-size `half`, and a few more over its middle.
std::vector<Puff> cloudOf(glm::vec2 half, int ring, Finesse finesse, Random& random) {
  if (finesse == Finesse::Rough) ring = std::min(ring, 3);
  const float radius = std::min(half.x, half.y) * (ring > 3 ? 0.54F : 0.7F);
  std::vector<Puff> puffs;
  const double start = random.between(0.18, 0.32);
  for (int puff = 0; puff < ring; ++puff) {
    const double turns = start + (puff + random.between(-0.12, 0.12)) / ring;
    const float size = radius * static_cast<float>(random.between(0.88, 1.08));
    const glm::vec2 way = wayOf(2 * halfTurn * static_cast<float>(turns));
    // A crown is wider below than above.
    puffs.push_back({way * (half - size) * glm::vec2{1 - 0.2F * way.y, 1}, size});
  }
  // Each lit top shows against the shaded underside of the puff above it.
  std::sort(puffs.begin(), puffs.end(), [](const Puff& a, const Puff& b) { return a.centre.y > b.centre.y; });
  if (ring > 3) {
    const Puff middle{glm::vec2{random.between(-0.15, 0.15), 0.08} * half, radius * 1.05F};
    puffs.insert(puffs.end() - 2, middle);
  }
  return puffs;
}

void addTrunk(Workbench& bench, float radius, float height, const Coat& coat) {
  if (bench.finesse() != Finesse::Fine) {
    bench.add(gfx::lathe({{1.3F * radius, 0}, {0.7F * radius, height}}, 5), {.size = {1, 1, 0.7}},
              bench.finesse() == Finesse::Rough ? trim(coat, 1) : coat);
    return;
  }
  bench.add(gfx::lathe({{1.65F * radius, 0}, {radius, 0.22}, {0.8F * radius, height}}, 7),
            {.size = {1, 1, 0.7}}, coat);
}

void buildBroadleaf(Workbench& bench, PropKind kind, Hues hues, Random& random) {
  const Bulk bulk = bulkOf(kind);
  const float height = static_cast<float>(bulk.height) * towardEye.y;
  const bool isBirch = kind == PropKind::Birch;
  const float bare = isBirch ? 0.42F : 0.32F;
  const glm::vec2 half{(isBirch ? 0.8 : 0.88) * bulk.radius, (height - bare) / 2};
  const float middle = (bare + half.y) / pictureUp.y;
  addTrunk(bench, (isBirch ? 0.12F : 0.17F) * half.x + 0.02F, middle - 0.2F,
           isBirch ? Coat{rgb(0xdcd8c8)} : coats::bark);
  if (isBirch && bench.finesse() == Finesse::Fine) {
    for (const float side : {-1.0F, 1.0F}) {
      bench.panel(ovalOutline({0.055, 0.028}, 4), {{0.03F * side, 0.36F + 0.1F * side, 0.1}}, coats::hollow);
    }
  }
  const int ring = kind == PropKind::GreatOak ? 6 : 5 - 2 * static_cast<int>(kind == PropKind::Sapling);
  const std::vector<Puff> puffs = cloudOf(half, ring, bench.finesse(), random);
  addCrown(bench, glm::vec3{0, middle, 0} + towardEye * 0.2F, puffs, hues, random.next());
}

void buildPine(Workbench& bench, PropKind kind, Foliage foliage, Random& random) {
  const Hues hues =
      foliage == Foliage::Deep ? Hues{rgb(0x1c5450), rgb(0x409468)} : Hues{rgb(0x24644c), rgb(0x60ac58)};
  const Bulk bulk = bulkOf(kind);
  const float height = static_cast<float>(bulk.height) * towardEye.y;
  const int tiers = kind == PropKind::Pine && bench.finesse() != Finesse::Rough ? 4 : 3;
  constexpr float bare = 0.32;
  addTrunk(bench, 0.11, 0.55, coats::bark);
  const float rise = (height - bare) / (static_cast<float>(tiers) + 0.7F);
  for (int tier = 0; tier < tiers; ++tier) {
    const auto rank = static_cast<float>(tier);
    const glm::vec2 size{1.75 * bulk.radius * (1 - 0.72 * tier / tiers),
                         rise * (tier + 1 < tiers ? 2.3 : 1.7)};
    // It leans away from the eye, or its tip would pierce the flat crown of a tree before it.
    const glm::vec3 hem =
        facingEye({random.between(-0.025, 0.025), bare + rise * rank}, 0.75F + 0.17F * rank);
    addTier(bench, hem, size,
            {mix(hues.low, hues.high, 0.12 * tier), mix(hues.high, rgb(0xa8d070), 0.08 * tier)},
            random.next());
  }
}

void buildBush(Workbench& bench, Hues hues, Random& random) {
  const float side = random.chance(0.5) ? 1 : -1;
  const glm::vec3 heart = facingEye({0, 0.3}, 0.35);
  std::vector<Puff> puffs{
      {{0.03F * side, 0.08}, 0.35}, {{0.28F * side, -0.08}, 0.26}, {{-0.24F * side, -0.1}, 0.29}};
  if (bench.finesse() == Finesse::Rough)
    puffs = {{{0.12F * side, 0.02}, 0.38}, {{-0.22F * side, -0.08}, 0.29}};
  addCrown(bench, heart, puffs, hues, random.next());
  if (bench.finesse() != Finesse::Fine || side < 0) return;
  const Coat berry = trim({rgb(random.chance(0.5) ? 0xd85060 : 0xe4dcc0)}, 0);
  for (const glm::vec2 place :
       {glm::vec2{-0.3, -0.04}, {-0.08, 0.2}, {0.16, 0.12}, {0.32, -0.1}, {-0.06, -0.14}})
    bench.panel(ovalOutline({0.042, 0.042}, 6), facingEyeAt(heart + facingEye(place, 0.15)), berry);
}

}  // namespace

Color leafColorOf(Foliage foliage) { return leafHues[indexOf(foliage)].high; }

void buildTree(Workbench& bench, PropKind kind, Foliage foliage, uint32_t shape) {
  Random random(shape, static_cast<uint32_t>(kind));
  if (isPine(kind)) {
    buildPine(bench, kind, foliage, random);
  } else if (kind == PropKind::Bush) {
    buildBush(bench, leafHues[indexOf(foliage)], random);
  } else {
    buildBroadleaf(bench, kind, leafHues[indexOf(foliage)], random);
  }
  makeSupple(bench.model, static_cast<float>(bulkOf(kind).height) * towardEye.y,
             kind == PropKind::Bush ? 0.25F : 0.7F);
}

}  // namespace recre::gardiens::cartoon
