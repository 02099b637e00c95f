#include <gmock/gmock.h>

#include "games/gardiens/tests/view/cast/shipped.hpp"

namespace recre::gardiens {
namespace {

using testing::ElementsAre;
using testing::UnorderedElementsAre;

const std::string colors = R"("couleurs": {"clair": "#fff", "peau": "#888", "fonce": "#222"})";
const std::string plain = R"({"gabarit": "gardien", )" + colors + "}";

// The file of a game whose only characters are the guardian "lune" and the monster "ombre".
Loaded<Looks> load(const std::string& guardians, const std::string& monsters) {
  const Numbers numbers = {.guardians = {{"lune"}}, .monsters = {{"ombre"}}};
  const std::string text = R"({"format": 1, "gardiens": {)" + guardians + R"(}, "monstres": {)" + monsters +
                           R"(}, "heros": )" + plain + "}";
  return loadLooks({"looks.json", text}, numbers);
}

Loaded<Looks> loadMonster(const std::string& fields) {
  return load(R"("lune": [)" + plain + "," + plain + "," + plain + "]", R"("ombre": {)" + fields + "}");
}

std::vector<std::string> errorsOf(const Loaded<Looks>& loaded) {
  EXPECT_FALSE(loaded.value);
  std::vector<std::string> errors;
  for (const Problem& problem : loaded.report.errors) errors.push_back(problem.path + " " + problem.code);
  return errors;
}

TEST(Looks, ThatShipLoadWithoutAdvice) {
  const auto loaded = loadLooks(shippedFolder()("looks.json"), shippedContent().numbers);
  EXPECT_TRUE(loaded.report.ok());
  EXPECT_TRUE(loaded.report.advice.empty());
}

TEST(Looks, TakeAnAccessoryAsAWordOrWithItsOwnColour) {
  const auto loaded = loadMonster(R"("gabarit": "taupe", )" + colors +
                                  R"(, "accessoires": ["Écharpe", {"type": "flamme", "couleur": "#5ab8ff"},
                                                       {"type": "cape"}])");
  const Look& look = loaded.value.value().monsters.at("ombre");
  ASSERT_EQ(look.accessories.size(), 3U);
  EXPECT_EQ(look.body, Body::Mole);
  EXPECT_EQ(look.accessories[0].color, usualColor(Gear::Scarf));
  EXPECT_EQ(look.accessories[2].color, usualColor(Gear::Cape));
  EXPECT_EQ(powerColor(look), rgb(0x5ab8ff));
}

TEST(Looks, NameEveryMistakeWithItsPlace) {
  const auto loaded = loadMonster(R"("gabarit": "licorne", "couleurs": {"clair": "vert", "peau": "#888"},
                                     "accessoires": ["cape", "flame", {"type": "parapluie"}], "taille": 9)");
  EXPECT_THAT(errorsOf(loaded),
              UnorderedElementsAre(
                  "monstres.ombre.gabarit unknown-word", "monstres.ombre.couleurs.clair not-color",
                  "monstres.ombre.couleurs.fonce missing", "monstres.ombre.accessoires[1] misspelt-word",
                  "monstres.ombre.accessoires[2].type unknown-word", "monstres.ombre.taille out-of-range"));
}

TEST(Looks, AreNeededForEveryCharacter) {
  EXPECT_THAT(errorsOf(load("", "")), ElementsAre("gardiens.lune missing", "monstres.ombre missing"));
}

TEST(Looks, AreNeededForEveryLevelOfAGuardian) {
  EXPECT_THAT(errorsOf(load(R"("lune": [)" + plain + "]", R"("ombre": )" + plain)),
              ElementsAre("gardiens.lune too-few"));
}

TEST(Looks, AreNotFoundForAnUnknownCharacterOrLevel) {
  EXPECT_NE(findLook(shipped::looks(), "braise", 3), nullptr);
  EXPECT_NE(findLook(shipped::looks(), "heros"), nullptr);
  EXPECT_EQ(findLook(shipped::looks(), "braise", 4), nullptr);
  EXPECT_EQ(findLook(shipped::looks(), "braise", 0), nullptr);
  EXPECT_EQ(findLook(shipped::looks(), "personne"), nullptr);
}

TEST(Guardians, WearACapeFromLevelTwoAndACrownAtLevelThree) {
  for (const auto& [id, levels] : shipped::looks().guardians) {
    for (int level = 1; level <= topGuardianLevel; ++level) {
      EXPECT_EQ(worn(levels[level - 1], Gear::Cape) != nullptr, level >= 2) << id;
      EXPECT_EQ(worn(levels[level - 1], Gear::Crown) != nullptr, level == 3) << id;
    }
  }
}

TEST(Guardians, ChangeTheColourOfTheirPowerAtLevelThree) {
  for (const auto& [id, levels] : shipped::looks().guardians) {
    EXPECT_EQ(powerColor(levels[0]), powerColor(levels[1])) << id;
    EXPECT_NE(powerColor(levels[1]), powerColor(levels[2])) << id;
  }
}

}  // namespace
}  // namespace recre::gardiens
