#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "engine/tests/support/problems.hpp"
#include "games/gardiens/formats/level_layout.hpp"
#include "games/gardiens/tests/support/shipped.hpp"

namespace recre::gardiens {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

// The least that makes a level, with `changes` in place of fields or added to them.
Loaded<Scenario> loadWith(std::map<std::string, std::string> changes) {
  changes.insert({{"id", R"("test")"},
                  {"nom", R"("Test")"},
                  {"style", R"("pixel")"},
                  {"largeur", "24"},
                  {"hauteur", "14"},
                  {"or", "200"},
                  {"chemin", R"([{"x": -1, "y": 5}, {"x": 20, "y": 5}])"},
                  {"socles", R"([{"x": 8, "y": 7}])"},
                  {"chateau", R"({"x": 21.4, "y": 5})"},
                  {"vagues", R"([[{"type": "gluant", "nombre": 3}]])"}});
  std::string text = "{";
  for (const auto& [key, value] : changes)
    text.append("\"").append(key).append("\": ").append(value).append(",");
  return loadScenario(shippedContent(), {"level.json", text + "}"});
}

std::vector<std::string> errorsWith(const std::map<std::string, std::string>& changes) {
  const auto loaded = loadWith(changes);
  EXPECT_EQ(loaded.value.has_value(), loaded.report.errors.empty());
  return summaries(loaded.report.errors);
}

std::vector<std::string> adviceWith(const std::map<std::string, std::string>& changes) {
  const auto loaded = loadWith(changes);
  EXPECT_THAT(summaries(loaded.report.errors), IsEmpty());
  return summaries(loaded.report.advice);
}

TEST(ALevel, TakesTheDefaultsForWhatItLeavesOut) {
  const Scenario scenario = valueOf(loadWith({}));
  const Level& level = scenario.setup->level;
  EXPECT_EQ(level.ambiance, Ambiance::Golden);
  EXPECT_EQ(level.difficulty, Difficulty::Normal);
  EXPECT_EQ(level.scenerySeed, 1U);
  EXPECT_EQ(level.treeDensity, 0.05);
  EXPECT_EQ(level.arrivals, std::vector<std::optional<int>>(7, 1));
  EXPECT_EQ(scenario.setup->path.length(), 21);
  for (const char* filledIn :
       {R"("ambiance":"doree")", R"("etangs":[])", R"("arbres":0.05)", R"("prisme":1)", R"("force":1)"}) {
    EXPECT_THAT(scenario.levelJson, HasSubstr(filledIn));
  }
}

TEST(ALevel, OffersOnlyTheGuardiansItListsHoweverTheyAreTyped) {
  const Scenario scenario = valueOf(loadWith({{"gardiens", R"({"Braise": 1, " Étincelle ": "3"})"}}));
  EXPECT_THAT(scenario.setup->level.arrivals,
              ElementsAre(1, std::nullopt, std::nullopt, 3, std::nullopt, std::nullopt, std::nullopt));
  EXPECT_THAT(scenario.levelJson, HasSubstr(R"("gardiens":{"braise":1,"etincelle":3})"));
}

TEST(ABrokenLevel, ListsAllItsProblemsAtOnceEachWithItsPath) {
  EXPECT_THAT(
      errorsWith({{"nom", "null"},
                  {"or", R"("beaucoup")"},
                  {"ambiance", R"("soir")"},
                  {"chemin", R"([{"x": 0, "y": 1}, {"x": 0, "y": 1}, {"x": 5}])"},
                  {"socles", R"([{"x": 25, "y": 3}, [1, 2]])"},
                  {"gardiens", R"({"braize": 1})"},
                  {"vagues", R"([[], [{"type": "glouant", "nombre": 0}]])"}}),
      UnorderedElementsAre("nom: missing", "or: not-number", "ambiance: unknown-word",
                           "chemin[1]: repeated-point", "chemin[2].y: missing", "socles[0].x: out-of-range",
                           "socles[1]: not-object", "gardiens.braize: misspelt-word", "vagues[0]: empty-list",
                           "vagues[1][0].type: misspelt-word", "vagues[1][0].nombre: out-of-range"));
}

TEST(ALevel, NeedsAGuardianAtWaveOne) {
  EXPECT_THAT(errorsWith({{"gardiens", R"({"braise": 2})"}}), ElementsAre("gardiens: no-guardian-at-start"));
  EXPECT_THAT(errorsWith({{"gardiens", "{}"}}), ElementsAre("gardiens: no-guardian-at-start"));
}

TEST(ALevel, IsRefusedPastItsLimits) {
  EXPECT_THAT(errorsWith({{"largeur", "49"}}), ElementsAre("largeur: out-of-range"));
  EXPECT_THAT(errorsWith({{"format", "2"}}), ElementsAre("format: newer-format"));
  EXPECT_THAT(errorsWith({{"vagues", R"([[{"type": "gigogne", "nombre": 501, "ecart": 0}]])"}}),
              ElementsAre("vagues[0]: too-many-monsters"));
  EXPECT_THAT(errorsWith({{"vagues", R"([[{"type": "gluant", "nombre": 100, "ecart": 10}]])"}}),
              ElementsAre("vagues[0][0]: group-too-long"));
  EXPECT_THAT(errorsWith({{"vagues", R"([[{"type": "gluant", "nombre": 1e300, "delai": -1}]])"}}),
              ElementsAre("vagues[0][0].nombre: out-of-range", "vagues[0][0].delai: out-of-range"));
  std::string zigzag = "[";
  for (int turn = 0; turn < 15; ++turn) zigzag += R"({"x": 0, "y": 1}, {"x": 20, "y": 2},)";
  EXPECT_THAT(errorsWith({{"chemin", zigzag + "]"}}), ElementsAre("chemin: path-too-long"));
}

TEST(ALevel, GetsAdviceOnWhatWouldPlayBadly) {
  EXPECT_THAT(adviceWith({}), IsEmpty());
  EXPECT_THAT(
      adviceWith(
          {{"socles",
            R"([{"x": 3, "y": 5.2}, {"x": 8, "y": 12}, {"x": 12, "y": 8}, {"x": 12.2, "y": 8}, {"x": 21, "y": 6.5}])"}}),
      ElementsAre("socles[0]: pedestal-on-path", "socles[1]: pedestal-too-far",
                  "socles[3]: pedestals-overlap", "socles[4]: pedestal-in-castle"));
  EXPECT_THAT(
      adviceWith({{"etangs", R"([{"x": 8, "y": 6, "rayon": 1}])"}, {"lanternes", R"([{"x": 2, "y": 5}])"}}),
      UnorderedElementsAre("socles[0]: pedestal-in-pond", "lanternes[0]: lantern-on-path"));
  EXPECT_THAT(adviceWith({{"chemin", R"([{"x": 2, "y": 5}, {"x": 12, "y": 5}])"}}),
              ElementsAre("chemin[0]: path-starts-on-map", "chateau: castle-off-gate"));
  EXPECT_THAT(adviceWith({{"or", "100"},
                          {"gardiens", R"({"grondin": 1, "braise": 5})"},
                          {"vagues", R"([[{"type": "voltigeur", "nombre": 1}]])"}}),
              UnorderedElementsAre("gardiens.braise: arrives-too-late", "or: cannot-afford-a-guardian",
                                   "vagues[0]: flyers-unanswered"));
  EXPECT_THAT(adviceWith({{"soclesBonus", R"([{"x": 4, "y": 7}])"}, {"lanterne", "[]"}}),
              ElementsAre("soclesBonus: bonus-never-wakes", "lanterne: misspelt-key"));
}

TEST(AFirstTutorial, GetsAdviceOnEachCharacterThatItDoesNotIntroduce) {
  const auto adviceIntroducing = [](const std::string& ids) {
    return adviceWith({{"difficulte", R"("didacticiel")"},
                       {"gardiens", R"({"braise": 1})"},
                       {"vagues", R"([[{"type": "filou", "nombre": 1}], [{"type": "filou", "nombre": 2}]])"},
                       {"didacticiel", R"({"lecons": ["poser"], "presenter": )" + ids + "}"}});
  };
  EXPECT_THAT(adviceIntroducing(R"(["braise"])"), ElementsAre("didacticiel: not-introduced"));
  EXPECT_THAT(adviceIntroducing(R"(["braise", "filou"])"), IsEmpty());
}

TEST(TheCastle, StandsPastTheEndOfThePathInItsLastHeading) {
  using Points = std::vector<Vec2>;
  EXPECT_EQ(castleAtEndOf(Points{{0, 9}, {5, 9}, {5, 3}}), Vec2(5, 1.6));
  EXPECT_EQ(castleAtEndOf(Points{{9, 3}, {5, 3}, {5, 3}}), Vec2(3.6, 3));
  EXPECT_EQ(castleAtEndOf(Points{{5, 3}}), Vec2(6.4, 3));
  EXPECT_EQ(castleAtEndOf({}), std::nullopt);
}

TEST(AFileThatIsNoLevel, GivesOneProblem) {
  EXPECT_THAT(summaries(loadScenario(shippedContent(), {"x", "[1, 2]"}).report.errors),
              ElementsAre(": not-object"));
}

TEST(ALevel, OfFormatOneStillOpensWhole) {
  const auto loaded =
      loadScenario(shippedContent(), platform::readFile("games/gardiens/tests/fixtures/level_format_1.json"));
  EXPECT_THAT(summaries(loaded.report.advice), IsEmpty());
  const Scenario scenario = valueOf(loaded);
  const Level& level = scenario.setup->level;
  EXPECT_EQ(level.name, (Text{"Tous les champs", "Every field"}));
  EXPECT_TRUE(level.survival && level.powers && level.blessings && level.hero);
  EXPECT_EQ(level.era, Era::Cartoon);
  EXPECT_EQ(level.bonusPedestals, std::vector<Vec2>({{3, 7}}));
  EXPECT_EQ(level.ponds.at(0).radius, 1.5);
  EXPECT_EQ(level.scenerySeed, 4000000000U);
  EXPECT_THAT(level.tutorial.introduced, ElementsAre("braise", "dragon"));
  EXPECT_EQ(level.waves.at(1).at(1).strength, 0.05);
}

TEST(EveryShippedLevel, LoadsWithNoAdviceAndReadsBackAsUnderstood) {
  for (const std::string& id : builtInLevels(shippedContent().campaign)) {
    const auto loaded = loadScenario(shippedContent(), shippedFolder()(levelPath(id)));
    EXPECT_THAT(summaries(loaded.report.advice), IsEmpty()) << id;
    const Scenario scenario = valueOf(loaded);
    EXPECT_EQ(scenario.setup->level.id, id);
    EXPECT_EQ(valueOf(loadScenario(shippedContent(), {id, scenario.levelJson})).levelJson,
              scenario.levelJson);
  }
}

}  // namespace
}  // namespace recre::gardiens
