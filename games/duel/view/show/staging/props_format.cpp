#include "games/duel/view/show/staging/fields.hpp"

namespace recre::duel::theatre {
namespace {

constexpr std::array<std::string_view, 10> propStuffIds = {"cloth", "skin", "hair",    "wood",  "stone",
                                                           "metal", "leaf", "crystal", "water", "magic"};

void readPoints(Field field, std::vector<glm::vec4>& out, size_t fewest, size_t numbers) {
  field.list(out, {fewest, 40}, [numbers](Field item, glm::vec4& point) {
    item.tuple({numbers, numbers}, [&](size_t size) {
      for (size_t axis = 0; axis < size; ++axis)
        readFloat(item.item(axis), point[static_cast<int>(axis)], lengthRange);
    });
  });
}

void describePropPiece(Field field, PropPiece& out) {
  field["shape"].choice(out.shape, propShapeIds);
  if (out.shape == PropShape::Lathe) readPoints(field["points"], out.points, 2, 2);
  if (out.shape == PropShape::Slab) readPoints(field["points"], out.points, 3, 2);
  if (out.shape == PropShape::Tube) readPoints(field["points"], out.points, 2, 4);
  field.optional("sides").integer(out.sides, {3, 32});
  readFloat(field.optional("thickness"), out.thickness, {0.001, 4, Unit::Cells});
  field.optional("faceted").flag(out.isFaceted);

  readTriple(field.optional("at"), out.at, lengthRange);
  readTriple(field.optional("size"), out.size, {0.001, 20, Unit::Factor});
  readTriple(field.optional("turn"), out.turn, degreeRange);
  field.optional("around").integer(out.around, {1, 24});
  field.optional("mirror").flag(out.isMirrored);

  field.optional("finish").choice(out.finish, propFinishIds);
  field.optional("stuff").choice(out.stuff, propStuffIds);
  field.optional("color").color(out.color);
  field.optional("top").maybe(out.topColor, [](Field top, Color& color) { top.color(color); });
  readFloat(field.optional("glow"), out.glow, shareRange);
  readFloat(field.optional("alpha"), out.alpha, shareRange);
  field.optional("top-alpha").maybe(out.topAlpha, [](Field top, float& alpha) {
    readFloat(top, alpha, shareRange);
  });
}

}  // namespace

void describeProps(Field file, std::vector<PropModel>& out) {
  file.formatVersion(1);
  file["props"].entries({1, 250}, [&](const std::string& id, Field field) {
    PropModel& model = out.emplace_back();
    model.id = id;
    field.optional("tinted").flag(model.isTinted);
    field.optional("inked").flag(model.isInked);
    field["pieces"].list(model.pieces, {1, 24}, describePropPiece);
  });
  for (const std::string_view id : dieProps) {
    if (file["props"].isSound() && !file["props"].optional(id).isPresent()) file["props"][id].fail("missing");
  }
}

}  // namespace recre::duel::theatre
