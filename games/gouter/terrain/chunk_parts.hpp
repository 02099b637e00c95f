// How one chunk divides into connected parts. Private to the search for loose pieces.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "games/gouter/terrain/terrain.hpp"

namespace recre::gouter {

// Coordinates are the chunk's own.
struct ChunkParts {
  enum Side : uint8_t { Top, Left, Right, Bottom };  // `Bottom - side` is the opposite one.

  struct Run {
    uint8_t x = 0;
    uint8_t y = 0;
    uint8_t length = 0;
    uint16_t part = 0;
    int16_t next = -1;  // Another run of the same part, until the last.
  };

  struct Part {
    std::array<uint64_t, 4> border{};  // Its pixels along each side.
    int16_t firstRun = -1;
    bool hasPlate = false;
  };

  ChunkBits bits;         // What the rest was worked out from.
  std::vector<Run> runs;  // Row by row, from the left.
  std::vector<Part> parts;
  std::array<uint64_t, 4> border{};                             // The solid pixels along each side…
  std::array<std::array<uint16_t, chunkSide>, 4> borderPart{};  // …and whose each of them is.
};

void divide(ChunkParts& chunk, const ChunkBits& bits);

}  // namespace recre::gouter
