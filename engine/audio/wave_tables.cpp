#include "engine/audio/wave_tables.hpp"

#include <cstdint>

#include "engine/audio/stereo.hpp"
#include "engine/core/random.hpp"

namespace recre::audio {
namespace {

using Table = std::vector<float>;

constexpr size_t cycleSize = size_t{1} << cycleBits;
constexpr size_t noiseSize = size_t{1} << noiseBits;

// A third of an octave apart.
constexpr std::array<int, 23> harmonicCounts = {0,  1,  2,  3,  4,  5,  6,   8,   10,  13,  16, 20,
                                                25, 32, 40, 51, 64, 81, 102, 128, 161, 203, 256};

double sawHarmonic(int number) { return 2 / (pi * number); }

double triangleHarmonic(int number) {
  if (number % 2 == 0) return 0;
  return (number % 4 == 1 ? 8 : -8) / (pi * pi * number * number);
}

// Holding each of 32 steps mirrors the triangle's harmonics round every multiple of 32.
double stairsHarmonic(int number) {
  constexpr int steps = 32;
  const int mirrored = std::abs(number - steps * ((number + steps / 2) / steps));
  return triangleHarmonic(mirrored) * mirrored / number;
}

const Table& sineCycle() {
  static const Table cycle = [] {
    Table table(cycleSize + 1);
    for (size_t index = 0; index < cycleSize; ++index)
      table[index] = static_cast<float>(std::sin(2 * pi * static_cast<double>(index) / cycleSize));
    return table;
  }();
  return cycle;
}

// One table for each of `harmonicCounts`.
std::vector<Table> cyclesOf(double (*amplitudeOf)(int)) {
  const Table& sine = sineCycle();
  std::vector<Table> tables;
  Table sum(cycleSize + 1);
  int number = 1;
  for (const int count : harmonicCounts) {
    for (; number <= count; ++number) {
      const auto amplitude = static_cast<float>(amplitudeOf(number));
      for (size_t index = 0; index <= cycleSize; ++index)
        sum[index] += amplitude * sine[index * number % cycleSize];
    }
    tables.push_back(sum);
  }
  return tables;
}

// The filter goes round twice, so that the loop has no seam.
Table smoothedLoop(const Table& raw) {
  SteepFilter ceiling(Biquad::lowPass, 14000);
  Biquad floor = Biquad::highPass(20);
  Table loop(noiseSize + 1);
  for (size_t index = 0; index < 2 * noiseSize; ++index)
    loop[index % noiseSize] = static_cast<float>(floor(ceiling(raw[index % noiseSize])));
  loop.back() = loop.front();
  return loop;
}

Table whiteNoise() {
  Random random(1);
  Table raw(noiseSize);
  for (float& sample : raw) sample = static_cast<float>(random.between(-1, 1));
  return smoothedLoop(raw);
}

// A console's 15-bit shift register. Tap 1 runs through 32,767 states, and tap 6 through 93.
Table shiftRegisterNoise(unsigned tap, size_t framesPerBit) {
  uint32_t bits = 0x35a7;
  Table raw(noiseSize);
  for (size_t index = 0; index < noiseSize; ++index) {
    if (index % framesPerBit == 0) bits = (bits >> 1U) | (((bits ^ (bits >> tap)) & 1U) << 14U);
    raw[index] = (bits & 1U) != 0 ? 0.5F : -0.5F;
  }
  return smoothedLoop(raw);
}

// Each set of tables is made when it is first asked for.
template <double (*amplitudeOf)(int)>
const Table& cycleUpTo(double hertz) {
  static const std::vector<Table> tables = cyclesOf(amplitudeOf);
  const auto tooMany = std::upper_bound(harmonicCounts.begin(), harmonicCounts.end(), highestHertz / hertz);
  return tables[tooMany - harmonicCounts.begin() - 1];
}

const Table& noiseLoop(Wave wave) {
  static const std::array<Table, 3> loops = {whiteNoise(), shiftRegisterNoise(1, 8),
                                             shiftRegisterNoise(6, 2)};
  return loops[static_cast<size_t>(wave) - static_cast<size_t>(Wave::Noise)];
}

}  // namespace

std::span<const float> waveTable(Wave wave, double hertz) {
  if (isNoise(wave)) return noiseLoop(wave);
  if (wave == Wave::Sine && hertz <= highestHertz) return sineCycle();
  if (wave == Wave::Triangle) return cycleUpTo<triangleHarmonic>(hertz);
  if (wave == Wave::Stairs) return cycleUpTo<stairsHarmonic>(hertz);
  return cycleUpTo<sawHarmonic>(hertz);  // Silent above `highestHertz`, as a sine there must be.
}

}  // namespace recre::audio
