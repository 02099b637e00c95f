#include "games/gouter/terrain/loose.hpp"

#include <algorithm>
#include <bit>

#include "games/gouter/terrain/chunk_parts.hpp"

namespace recre::gouter {

// A search makes one walk from each part that it has not met yet. A walk ends at the plate, or at a part
// met by an earlier walk: that one found the plate, or it would have taken this piece with it.
struct LooseFinder::Memory {
  struct Chunk {
    ChunkParts division;
    uint64_t search = 0;          // The last in which it was compared with the terrain.
    std::vector<uint32_t> walks;  // For each part, the walk of that search that met it, or 0.
  };

  struct Place {
    int column = 0;
    int row = 0;
    uint16_t part = 0;
  };

  const Terrain* terrain = nullptr;
  std::vector<Chunk> chunks;
  uint64_t search = 0;
  uint32_t walk = 0;
  std::vector<Place> pending;
  std::vector<Place> piece;

  void begin(const Terrain& searched) {
    terrain = &searched;
    chunks.resize(static_cast<size_t>(searched.chunksAcross()) * searched.chunksDown());
    ++search;
    walk = 0;
  }

  Chunk& chunkAt(int column, int row) {
    Chunk& chunk = chunks[row * terrain->chunksAcross() + column];
    if (chunk.search == search) return chunk;
    const ChunkBits& bits = terrain->bits(column, row);
    if (chunk.division.bits != bits) divide(chunk.division, bits);
    chunk.search = search;
    chunk.walks.assign(chunk.division.parts.size(), 0);
    return chunk;
  }

  // Whether this part shows that the piece is held.
  bool meet(Place place) {
    Chunk& chunk = chunkAt(place.column, place.row);
    uint32_t& metBy = chunk.walks[place.part];
    if (metBy != 0) return metBy != walk;
    metBy = walk;
    pending.push_back(place);
    piece.push_back(place);
    return chunk.division.parts[place.part].hasPlate;
  }

  // Likewise, for the parts that touch this one across a side of its chunk.
  bool cross(Place from, ChunkParts::Side side) {
    constexpr std::array<int, 4> across = {0, -1, 1, 0};
    constexpr std::array<int, 4> down = {-1, 0, 0, 1};
    const int column = from.column + across[side];
    const int row = from.row + down[side];
    if (column < 0 || row < 0 || column >= terrain->chunksAcross() || row >= terrain->chunksDown()) {
      return false;
    }
    uint64_t contacts = chunkAt(from.column, from.row).division.parts[from.part].border[side];
    if (contacts == 0) return false;

    const ChunkParts& beyond = chunkAt(column, row).division;
    const int facing = ChunkParts::Bottom - side;
    contacts &= beyond.border[facing];
    while (contacts != 0) {
      const uint16_t part = beyond.borderPart[facing][std::countr_zero(contacts)];
      if (meet({column, row, part})) return true;
      contacts &= ~beyond.parts[part].border[facing];
    }
    return false;
  }

  // When it is, `piece` lists all its parts.
  bool isLoose(Place start) {
    ++walk;
    pending.clear();
    piece.clear();
    if (meet(start)) return false;
    while (!pending.empty()) {
      const Place place = pending.back();
      pending.pop_back();
      // The last met is the first followed, so the walk heads down, where plates usually are.
      for (const auto side : {ChunkParts::Top, ChunkParts::Left, ChunkParts::Right, ChunkParts::Bottom}) {
        if (cross(place, side)) return false;
      }
    }
    return true;
  }

  std::vector<Area> runsOfPiece() {
    std::vector<Area> runs;
    for (const Place& place : piece) {
      const ChunkParts& division = chunkAt(place.column, place.row).division;
      for (int index = division.parts[place.part].firstRun; index >= 0; index = division.runs[index].next) {
        const ChunkParts::Run& run = division.runs[index];
        runs.push_back({place.column * chunkSide + run.x, place.row * chunkSide + run.y, run.length, 1});
      }
    }
    return runs;
  }
};

LooseFinder::LooseFinder() : memory_(std::make_unique<Memory>()) {}
LooseFinder::~LooseFinder() = default;
LooseFinder::LooseFinder(LooseFinder&& other) noexcept = default;
LooseFinder& LooseFinder::operator=(LooseFinder&& other) noexcept = default;

std::vector<Patch> LooseFinder::find(const Terrain& terrain, Area changed) {
  std::vector<Patch> loose;
  for (const auto& runs : findRuns(terrain, changed)) loose.push_back(patchOf(terrain, runs));
  return loose;
}

std::vector<std::vector<Area>> LooseFinder::findRuns(const Terrain& terrain, Area changed) {
  std::vector<std::vector<Area>> loose;
  const Area near = overlapOf(changed.grown(1), terrain.area());
  if (changed.isEmpty() || near.isEmpty()) return loose;

  memory_->begin(terrain);
  for (int row = (near.bottom() - 1) / chunkSide; row >= near.y / chunkSide; --row) {
    for (int column = near.x / chunkSide; column <= (near.right() - 1) / chunkSide; ++column) {
      const Memory::Chunk& chunk = memory_->chunkAt(column, row);
      for (const ChunkParts::Run& run : chunk.division.runs) {
        if (chunk.walks[run.part] != 0) continue;
        const Area pixels{column * chunkSide + run.x, row * chunkSide + run.y, run.length, 1};
        if (overlapOf(pixels, near).isEmpty()) continue;
        if (memory_->isLoose({column, row, run.part})) loose.push_back(memory_->runsOfPiece());
      }
    }
  }
  return loose;
}

Area boundsOf(std::span<const Area> runs) {
  Area bounds;
  for (const Area& run : runs) bounds = boundsOf(bounds, run);
  return bounds;
}

Patch patchOf(const Terrain& terrain, std::span<const Area> runs) {
  const Area area = boundsOf(runs);
  Patch patch{area, std::vector<MaterialId>(static_cast<size_t>(area.width) * area.height)};
  for (const Area& run : runs) {
    const auto pixels = terrain.row(run.x, run.y, run.width);
    std::copy(pixels.begin(), pixels.end(),
              patch.pixels.begin() + (run.y - area.y) * area.width + run.x - area.x);
  }
  return patch;
}

}  // namespace recre::gouter
