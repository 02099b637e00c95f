#include "games/duel/view/kit/patterns.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "engine/core/noise.hpp"
#include "games/duel/view/kit/materials.hpp"

namespace recre::duel {
namespace {

constexpr int tileSide = 256;
constexpr size_t tileArea = size_t{tileSide} * tileSide;
static_assert(noiseLayer == static_cast<size_t>(Stuff::Moss) + 1);

// A tile of numbers, mostly from -1 to 1.
using Relief = std::vector<float>;

size_t texelAt(int x, int y) {
  return static_cast<size_t>(y & (tileSide - 1)) * tileSide + (x & (tileSide - 1));
}

// Noise with `across` by `down` features.
struct Octave {
  int across = 1;
  int down = 1;
  float strength = 1;
};

void addOctave(Relief& relief, const Octave& octave, uint32_t seed) {
  const auto eased = [](int scaled) {
    return static_cast<float>(smoothStep(scaled % tileSide / double{tileSide}));
  };
  Relief rows(static_cast<size_t>(octave.down) * tileSide);
  Relief knots(octave.across);
  for (int row = 0; row < octave.down; ++row) {
    for (int knot = 0; knot < octave.across; ++knot)
      knots[knot] = 2 * static_cast<float>(unitAt(knot, row, seed)) - 1;
    for (int x = 0; x < tileSide; ++x) {
      const int left = x * octave.across / tileSide;
      const float right = knots[left + 1 < octave.across ? left + 1 : 0];
      rows[row * tileSide + x] =
          octave.strength * (knots[left] + (right - knots[left]) * eased(x * octave.across));
    }
  }
  for (int y = 0; y < tileSide; ++y) {
    const int row = y * octave.down / tileSide;
    const float* above = &rows[row * tileSide];
    const float* below = &rows[(row + 1) % octave.down * tileSide];
    const float share = eased(y * octave.down);
    float* into = &relief[y * tileSide];
    for (int x = 0; x < tileSide; ++x) into[x] += above[x] + (below[x] - above[x]) * share;
  }
}

Relief cloudOf(std::initializer_list<Octave> octaves, uint32_t seed = 1) {
  Relief relief(tileArea);
  for (const Octave& octave : octaves) addOctave(relief, octave, seed++);
  return relief;
}

// Lines where `veins` is near 0 and `where` is high.
Relief cracked(Relief relief, const Relief& veins, const Relief& where, float width) {
  for (size_t texel = 0; texel < tileArea; ++texel) {
    relief[texel] -=
        std::max(0.0F, 1 - std::abs(veins[texel]) / width) * std::clamp(4 * where[texel] - 0.8F, 0.0F, 1.0F);
  }
  return relief;
}

// Growth rings, as a plank shows them.
Relief ringsOf(int rings, float strength) {
  const Relief warp = cloudOf({{4, 2, 1.3F}, {12, 4, 0.25F}}, 7);
  Relief relief = cloudOf({{96, 4, 0.2F}, {6, 2, 0.15F}});
  for (size_t texel = 0; texel < tileArea; ++texel) {
    const float year = static_cast<float>(texel % tileSide * rings) / tileSide + warp[texel] + 8;
    const float season = year - static_cast<float>(static_cast<int>(year));
    relief[texel] += strength * (0.3F - season * season * season * std::min(1.0F, 9 * (1 - season)) * 1.6F);
  }
  return relief;
}

uint8_t levelOf(float signedShare) {
  return static_cast<uint8_t>(128 + 127 * std::clamp(signedShare, -1.0F, 1.0F));
}

struct Texturing {
  float tone = 1;
  float slope = 1;
  float roughness = 0.8F;
};

Image embossed(const Relief& relief, const Texturing& how) {
  Image tile(tileSide, tileSide);
  for (int y = 0; y < tileSide; ++y) {
    for (int x = 0; x < tileSide; ++x) {
      const float height = relief[texelAt(x, y)];
      tile.pixels[texelAt(x, y)] = {levelOf(height * how.tone),
                                    levelOf((height - relief[texelAt(x + 1, y)]) * how.slope),
                                    levelOf((height - relief[texelAt(x, y + 1)]) * how.slope),
                                    levelOf(2 * how.roughness - 1 - 0.15F * height * how.tone)};
    }
  }
  return tile;
}

Image plainTile(float roughness) { return {tileSide, tileSide, {128, 128, 128, levelOf(2 * roughness - 1)}}; }

// Calls `paint(texel, along, across)` within an ellipse, whose axes go from -1 to 1.
template <typename Paint>
void dab(Random& random, float length, float width, float turn, Paint paint) {
  const int left = random.below(tileSide);
  const int top = random.below(tileSide);
  const float cosine = std::cos(turn);
  const float sine = std::sin(turn);
  const int reach = static_cast<int>(length);
  for (int y = -reach; y <= reach; ++y) {
    for (int x = -reach; x <= reach; ++x) {
      const float along = (static_cast<float>(x) * cosine + static_cast<float>(y) * sine) / length;
      const float across = (static_cast<float>(y) * cosine - static_cast<float>(x) * sine) / width;
      if (along * along + across * across < 1) paint(texelAt(left + x, top + y), along, across);
    }
  }
}

// Scales, leaves or pebbles, light and dark.
Relief scattered(Relief relief, int count, float length, float width, float spin) {
  Random random(3);
  for (int index = 0; index < count; ++index) {
    const float turn = 1.57F + spin * static_cast<float>(random.between(-1, 1));
    const auto size = static_cast<float>(random.between(0.6, 1));
    const float tone = index % 2 == 0 ? 0.9F : -0.9F;
    dab(random, length * size, width * size, turn, [&](size_t texel, float along, float across) {
      relief[texel] += (tone - relief[texel]) * std::min(1.0F, 1.6F * (1 - along * along - across * across));
    });
  }
  return relief;
}

Image dabsOf(int count, float length) {
  Image tile = plainTile(0.5F);
  Random random(5);
  for (int index = 0; index < count; ++index) {
    const auto turn = static_cast<float>(random.between(0.5, 1.4));
    const uint32_t bits = random.next();
    const Color paint = rgb(bits >> 8U, static_cast<uint8_t>(bits));
    dab(random, length, length / 2.8F, turn, [&](size_t texel, float, float) { tile.pixels[texel] = paint; });
  }
  return tile;
}

Image noiseTile() {
  const Relief first = cloudOf({{5, 5, 0.7F}, {11, 11, 0.35F}, {27, 27, 0.12F}}, 11);
  const Relief second = cloudOf({{4, 6, 0.7F}, {9, 14, 0.35F}, {24, 32, 0.15F}}, 21);
  const Relief fine = cloudOf({{64, 64, 1}}, 31);
  const Relief streaks = cloudOf({{4, 48, 1}}, 41);
  Image tile(tileSide, tileSide);
  for (size_t texel = 0; texel < tileArea; ++texel)
    tile.pixels[texel] = {levelOf(first[texel]), levelOf(second[texel]), levelOf(fine[texel]),
                          levelOf(streaks[texel])};
  return tile;
}

Relief stoneRelief(float grit, float crackWidth) {
  return cracked(
      cloudOf(
          {{5, 5, 0.26F * grit}, {17, 17, 0.17F * grit}, {48, 48, 0.12F * grit}, {128, 128, 0.1F * grit}}),
      cloudOf({{4, 4, 1}, {19, 19, 0.17F}}, 9), cloudOf({{5, 5, 1}}, 14), crackWidth);
}

std::vector<Image> realisticTiles() {
  const Relief mottled = cloudOf({{14, 14, 0.4F}, {44, 44, 0.35F}, {110, 110, 0.35F}});
  return {embossed(cloudOf({{128, 24, 0.3F}, {24, 128, 0.3F}, {22, 5, 0.5F}}), {0.35F, 1, 0.9F}),
          embossed(mottled, {0.1F, 0.2F, 0.55F}),
          embossed(cloudOf({{110, 6, 0.8F}}), {0.45F, 0.9F, 0.5F}),
          embossed(ringsOf(22, 0.6F), {0.8F, 0.5F, 0.48F}),
          embossed(stoneRelief(1, 0.025F), {0.75F, 1.5F, 0.66F}),
          embossed(mottled, {0.25F, 0.3F, 0.3F}),
          embossed(scattered(mottled, 900, 9, 4.5F, 1.2F), {0.55F, 1.4F, 0.62F}),
          embossed(mottled, {0.15F, 0.2F, 0.14F}),
          embossed(cloudOf({{16, 16, 1}}), {0.1F, 2.5F, 0.12F}),
          plainTile(0.5F),
          embossed(cloudOf({{26, 3, 0.7F}, {64, 10, 0.4F}, {90, 60, 0.15F}}), {0.8F, 3, 0.9F}),
          embossed(mottled, {0.8F, 2, 0.95F})};
}

std::vector<Image> cartoonTiles() {
  const Image matt = plainTile(0.8F);
  const Image shiny = plainTile(0.1F);
  const Relief bare(tileArea);
  return {matt,
          matt,
          matt,
          embossed(ringsOf(10, 0.9F), {}),
          embossed(scattered(stoneRelief(0, 0.035F), 14, 5, 3.5F, 1.5F), {}),
          shiny,
          embossed(scattered(bare, 46, 12, 6, 0.7F), {}),
          shiny,
          shiny,
          matt,
          embossed(cloudOf({{24, 3, 0.75F}}), {}),
          embossed(scattered(bare, 30, 9, 3, 0.4F), {})};
}

std::vector<Image> paintedTiles() {
  std::vector<Image> tiles(noiseLayer, dabsOf(1100, 12));
  const Image broad = dabsOf(330, 24);
  for (const Stuff stuff : {Stuff::Stone, Stuff::Leaf, Stuff::Bark, Stuff::Moss})
    tiles[static_cast<size_t>(stuff)] = broad;
  tiles[static_cast<size_t>(Stuff::Skin)] = plainTile(0.6F);
  return tiles;
}

std::vector<Image> feltAndWoodTiles() {
  std::vector<Image> tiles(noiseLayer, embossed(ringsOf(14, 0.8F), {0.7F, 0, 0.25F}));
  const Image felt = embossed(cloudOf({{128, 128, 0.4F}, {90, 40, 0.25F}, {40, 90, 0.25F}, {18, 18, 0.16F}}),
                              {0.9F, 1.2F, 0.9F});
  for (const Stuff stuff : {Stuff::Cloth, Stuff::Hair, Stuff::Leaf, Stuff::Water, Stuff::Moss})
    tiles[static_cast<size_t>(stuff)] = felt;
  return tiles;
}

std::vector<Image> tilesOf(Style style) {
  switch (style) {
    case Style::Realiste: return realisticTiles();
    case Style::Cartoon: return cartoonTiles();
    case Style::Peinture: return paintedTiles();
    case Style::Jouet2: return feltAndWoodTiles();
    case Style::Jouet: break;
  }
  return {noiseLayer, plainTile(0.1F)};
}

}  // namespace

std::vector<Image> patternsOf(Style style) {
  std::vector<Image> tiles = tilesOf(style);
  tiles.push_back(noiseTile());
  return tiles;
}

}  // namespace recre::duel
