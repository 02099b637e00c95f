#include "engine/core/form.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "engine/core/field.hpp"
#include "engine/core/json_layout.hpp"

namespace recre {
namespace {

struct Dab {
  double size = 2;
};

struct Wash {
  Color color;
};

Json formOfPainting(const std::string& text) {
  Json form;
  std::vector<std::variant<Dab, Wash>> layers;
  readJson(withForm({"painting.json", text}, form), [&](Field root) {
    root["couches"].list(layers, {1, 4}, [](Field item, std::variant<Dab, Wash>& layer) {
      constexpr std::array<std::string_view, 2> names = {"touche", "lavis"};
      item.variant(layer, "type", names, []<typename Layer>(Field field, Layer& out) {
        if constexpr (std::is_same_v<Layer, Dab>) {
          field.optional("taille").number(out.size, {1, 8, Unit::Pixels});
        } else {
          field["couleur"].color(out.color);
        }
      });
    });
  });
  return form;
}

TEST(Form, GivesAnAbsentFieldItsPlaceRangeAndDefault) {
  const Json form =
      formOfPainting(R"({"couches": [{"type": "lavis", "couleur": "#fff"}, {"type": "touche"}]})");
  EXPECT_EQ(form["root"]["children"][0]["children"][1]["children"][1], Json::parse(R"json({
    "keys": ["couches", 1, "taille"], "pattern": "couches[](touche).taille", "kind": "number", "isRequired": false,
    "isPresent": false, "value": 2, "range": {"min": 1, "max": 8, "unit": "pixels"}, "children": []})json"));
}

TEST(Form, SpellsTheDocumentPlainlyAndKeepsItsOrderItsUnknownKeysAndItsMistakes) {
  const Json form = formOfPainting(
      R"({"Auteur": [1], " COUCHES": [{"Taille": "3", "type": "Touche"}, {"type": "touche", "taille": 99}]})");
  EXPECT_EQ(toText(form["document"]),
            R"({"Auteur":[1],"couches":[{"taille":3,"type":"touche"},{"type":"touche","taille":99}]})");
}

TEST(Layout, PutsWhatHoldsNoListOrObjectOnOneLine) {
  EXPECT_EQ(layOut(Json::parse(R"({"b": 2.0, "a": [{"x": 0.5, "y": "é\n"}, [], [1, 2]]})")), R"({
  "b": 2,
  "a": [
    { "x": 0.5, "y": "é\n" },
    [],
    [1, 2]
  ]
}
)");
}

}  // namespace
}  // namespace recre
