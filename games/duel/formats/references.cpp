#include "games/duel/formats/references.hpp"

#include <string>
#include <vector>

#include "games/duel/formats/coordinates.hpp"

namespace recre::duel {

void describeFigure(Field field, Figure& out, Names among) {
  size_t index = 0;
  field.choice(index, among);
  out = static_cast<Figure>(static_cast<size_t>(among.data() - figureIds.data()) + index);
}

void describeCardId(Field field, CardId& out, const Content& content) {
  std::string id;
  field.id(id);
  if (const auto card = content.findCard(id)) {
    out = *card;
  } else if (field.isSound()) {
    std::vector<std::string_view> ids;
    ids.reserve(content.cards.size());
    for (const Card& known : content.cards) ids.push_back(known.id);
    field.failAsUnknown(id, ids);
  }
}

void describeCell(Field field, Cell& out, int boardSize) {
  std::string name;
  field.id(name);
  if (const auto cell = cellNamed(name, boardSize)) {
    out = *cell;
  } else if (field.isSound()) {
    field.fail("not-cell", {{"found", name}});
  }
}

void failAsRefused(Field field, Refusal refusal) {
  field.fail("refused", {{"refusal", std::string(refusalIds[static_cast<size_t>(refusal)])}});
}

}  // namespace recre::duel
