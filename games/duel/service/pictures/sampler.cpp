#include "games/duel/service/pictures/sampler.hpp"

namespace recre::duel {
namespace {

Cell samplerCell(size_t x, size_t y) { return {static_cast<int8_t>(x), static_cast<int8_t>(y)}; }

Tableau bareBoard(int width, int height) {
  return {width, height, std::vector<Tile>(static_cast<size_t>(width * height))};
}

Standee& standOn(Tableau& tableau, Cell at, Figure figure, Side side) {
  return tableau.pieces.emplace_back(
      Standee{static_cast<PieceId>(tableau.pieces.size()), side, figure, {}, at, 1, 1});
}

}  // namespace

Sampler boardSampler(const std::vector<CardId>& traps) {
  Tableau board = bareBoard(14, 9);
  const auto tile = [&board](size_t x, size_t y) -> Tile& {
    return board.tiles[board.indexOf(samplerCell(x, y))];
  };
  for (size_t terrain = 1; terrain < terrainIds.size(); ++terrain) {
    const size_t x = 2 * terrain - 2;
    for (Tile* covered : {&tile(x, 0), &tile(x + 1, 0), &tile(x, 1)})
      covered->terrain = static_cast<Terrain>(terrain);
  }
  for (size_t index = 0; index < traps.size(); ++index) {
    const bool isRubis = index % 2 == 0;
    board.traps.push_back({samplerCell(index % 14, 3 + index / 14), isRubis ? Side::Rubis : Side::Myrtille,
                           traps[index], isRubis ? static_cast<int>(2 + index % 3) : 0, index % 5 == 4});
  }
  board.omens.push_back({{13, 5}, Side::Myrtille});

  tile(0, 5).site = Site::RubisSanctum;
  tile(1, 5).site = Site::MyrtilleSanctum;
  tile(2, 5).site = Site::Rune;
  tile(4, 5).site = Site::Rune;
  standOn(board, {4, 5}, Figure::Mycomancer, Side::Rubis);
  tile(6, 5).isRaised = true;
  tile(8, 5) = {.terrain = Terrain::Ice, .isRaised = true};
  tile(10, 5).isRaised = true;
  standOn(board, {10, 5}, Figure::Wolf, Side::Myrtille);

  standOn(board, {0, 8}, Figure::Shade, Side::Myrtille);
  standOn(board, {7, 8}, Figure::Witch, Side::Rubis);
  return {board,
          {.walk = {{1, 7}, {2, 7}, {3, 7}, {1, 8}, {2, 8}, {3, 8}},
           .targets = {{6, 7}, {6, 8}, {7, 8}},
           .reach = {{4, 7}, {5, 7}, {4, 8}},
           .area = {{9, 7}, {10, 7}, {9, 8}, {10, 8}},
           .path = {{0, 8}, {1, 8}, {2, 7}, {3, 7}},
           .hovered = Cell{12, 7},
           .selected = Cell{0, 8},
           .cursor = Cell{12, 8}}};
}

Sampler statusSampler() {
  constexpr size_t perRow = 5;
  Tableau board = bareBoard(9, 6);
  for (size_t index = 0; index <= statusIds.size(); ++index) {
    Standee& piece = standOn(board, samplerCell(2 * (index % perRow), 1 + 2 * (index / perRow)),
                             static_cast<Figure>(index), static_cast<Side>(index % 2));
    if (index < statusIds.size()) piece.statuses[index] = 1;
  }
  for (const Status status : {Status::Shielded, Status::Empowered, Status::Poisoned, Status::Rooted})
    board.pieces.back().statuses[static_cast<size_t>(status)] = 1;
  return {board, {}};
}

}  // namespace recre::duel
