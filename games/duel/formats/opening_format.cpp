#include "games/duel/formats/opening_format.hpp"

#include <algorithm>
#include <string>

#include "games/duel/formats/references.hpp"

namespace recre::duel {
namespace {

void describeCardOf(Field field, CardId& out, Family family, const Content& content) {
  describeCardId(field, out, content);
  if (field.isSound() && content.card(out).family != family) {
    field.fail("wrong-family", {{"card", content.card(out).id},
                                {"family", std::string(familyIds[static_cast<size_t>(family)])}});
  }
}

void describePlacement(Field field, Placement& out, const Content& content, int size) {
  field["side"].choice(out.side, sideIds);
  describeFigure(field["figure"], out.figure, Names(figureIds).first(sorcererCount + familiarCount));
  if (field.isSound() && content.profile(out.figure).life == 0) {
    failAsRefused(field["figure"], Refusal::NotInGrimoire);
  }
  describeCell(field["at"], out.at, size);
  field.optional("life").maybe(out.life, [](Field life, int& amount) {
    life.integer(amount, {1, 40, Unit::Life});
  });
  if (!isSorcerer(out.figure)) return;
  field.optional("hand").maybe(out.hand, [&](Field hand, std::vector<CardId>& cards) {
    hand.list(cards, {0, maxHand}, [&](Field item, CardId& card) { describeCardId(item, card, content); });
  });
  field.optional("reaction").maybe(out.reaction, [&](Field reaction, CardId& card) {
    describeCardOf(reaction, card, Family::Reaction, content);
  });
}

void checkPlacements(Field list, const std::vector<Placement>& pieces) {
  const auto isSorcererPlaced = [](const Placement& piece) { return isSorcerer(piece.figure); };
  bool areTeamsSound = std::is_partitioned(pieces.begin(), pieces.end(), isSorcererPlaced);
  for (const Side side : {Side::Rubis, Side::Myrtille}) {
    const auto isOwn = [&](const Placement& piece) { return piece.side == side && isSorcererPlaced(piece); };
    areTeamsSound = areTeamsSound && std::any_of(pieces.begin(), pieces.end(), isOwn);
  }
  if (!areTeamsSound) list.fail("sorcerers-first");
  for (auto piece = pieces.begin(); piece != pieces.end(); ++piece) {
    if (std::any_of(pieces.begin(), piece, [&](const Placement& other) { return other.at == piece->at; })) {
      list.item(static_cast<size_t>(piece - pieces.begin()))["at"].fail("cell-taken");
    }
  }
}

}  // namespace

void describeOpening(Field field, Opening& out, const Content& content) {
  field.optional("size").integer(out.size, {minBoardSize, maxBoardSize, Unit::Cells});
  field.optional("runes").integer(out.runes, {1, 2});
  field.optional("first").choice(out.first, sideIds);
  field.optional("seed").seed(out.seed);
  field.optional("points").maybe(out.points, [](Field points, int& count) {
    points.integer(count, {0, 12});
  });
  field["pieces"].list(out.pieces, {2, maxTeam}, [&](Field item, Placement& placement) {
    describePlacement(item, placement, content, out.size);
  });
  if (field["pieces"].isSound()) checkPlacements(field["pieces"], out.pieces);
  field.optional("tiles").list(out.tiles, {0, maxCells}, [&](Field item, PlacedTile& tile) {
    describeCell(item["at"], tile.at, out.size);
    item.optional("terrain").choice(tile.terrain, terrainIds);
    item.optional("raised").flag(tile.isRaised);
  });
  field.optional("traps").list(out.traps, {0, maxTraps}, [&](Field item, TrapSight& trap) {
    describeCell(item["at"], trap.at, out.size);
    item["owner"].choice(trap.owner, sideIds);
    describeCardOf(item["card"], trap.card, Family::Trap, content);
    item["threshold"].integer(trap.threshold, {lowestThreshold, highestThreshold});
    trap.isHidden = item.isSound() && content.card(trap.card).isHidden;
  });
}

}  // namespace recre::duel
