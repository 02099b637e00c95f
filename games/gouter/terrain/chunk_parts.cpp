#include "games/gouter/terrain/chunk_parts.hpp"

#include <algorithm>
#include <bit>

namespace recre::gouter {
namespace {

using Run = ChunkParts::Run;

uint64_t maskOf(const Run& run) { return ~uint64_t{0} >> (chunkSide - run.length) << run.x; }

// Until parts are numbered, a run's `part` is an earlier run that it is joined to, or itself.
uint16_t rootRun(std::vector<Run>& runs, uint16_t index) {
  while (runs[index].part != index) {
    runs[index].part = runs[runs[index].part].part;
    index = runs[index].part;
  }
  return index;
}

void joinRuns(std::vector<Run>& runs, uint16_t first, uint16_t second) {
  const uint16_t one = rootRun(runs, first);
  const uint16_t other = rootRun(runs, second);
  runs[std::max(one, other)].part = std::min(one, other);
}

void listJoinedRuns(std::vector<Run>& runs, const ChunkBits& bits) {
  runs.clear();
  size_t rowAbove = 0;
  for (uint8_t y = 0; y < chunkSide; ++y) {
    const size_t rowStart = runs.size();
    for (uint64_t rest = bits.solid[y]; rest != 0; rest &= ~maskOf(runs.back())) {
      const auto x = static_cast<uint8_t>(std::countr_zero(rest));
      const auto index = static_cast<uint16_t>(runs.size());
      runs.push_back({x, y, static_cast<uint8_t>(std::countr_one(rest >> x)), index});
      for (size_t above = rowAbove; above < rowStart; ++above) {
        if ((maskOf(runs[above]) & maskOf(runs[index])) != 0) joinRuns(runs, above, index);
      }
    }
    rowAbove = rowStart;
  }
}

void noteBorders(ChunkParts& chunk, const Run& run) {
  const auto note = [&](ChunkParts::Side side, int from, int count, uint64_t mask) {
    chunk.parts[run.part].border[side] |= mask;
    chunk.border[side] |= mask;
    std::fill_n(chunk.borderPart[side].begin() + from, count, run.part);
  };
  if (run.y == 0) note(ChunkParts::Top, run.x, run.length, maskOf(run));
  if (run.y == chunkSide - 1) note(ChunkParts::Bottom, run.x, run.length, maskOf(run));
  if (run.x == 0) note(ChunkParts::Left, run.y, 1, uint64_t{1} << run.y);
  if (run.x + run.length == chunkSide) note(ChunkParts::Right, run.y, 1, uint64_t{1} << run.y);
}

}  // namespace

void divide(ChunkParts& chunk, const ChunkBits& bits) {
  chunk.bits = bits;
  chunk.parts.clear();
  chunk.border = {};
  listJoinedRuns(chunk.runs, bits);

  for (size_t index = 0; index < chunk.runs.size(); ++index) {
    Run& run = chunk.runs[index];
    if (run.part == index) {
      run.part = static_cast<uint16_t>(chunk.parts.size());
      chunk.parts.emplace_back();
    } else {
      run.part = chunk.runs[run.part].part;
    }
    ChunkParts::Part& part = chunk.parts[run.part];
    part.hasPlate = part.hasPlate || (bits.plate[run.y] & maskOf(run)) != 0;
    run.next = part.firstRun;
    part.firstRun = static_cast<int16_t>(index);
    noteBorders(chunk, run);
  }
}

}  // namespace recre::gouter
