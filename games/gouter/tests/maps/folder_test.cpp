#include <gmock/gmock.h>

#include "games/gouter/formats/map/checks.hpp"
#include "games/gouter/terrain/edits.hpp"
#include "games/gouter/tests/maps/sample_folder.hpp"

namespace recre::gouter {
namespace {

// Its map.json has no version, but a comment, a byte order mark and CRLF. Its files' names are in capitals.
TEST(AFolder, SavedOnWindowsInTheFirstFormatLoadsAsItIs) {
  const auto loaded =
      loadMap(openMapFolder("games/gouter/tests/maps/fixtures/first-format"), realMaterials());
  EXPECT_THAT(told(loaded.report.errors), testing::IsEmpty());
  EXPECT_THAT(told(loaded.report.advice), testing::IsEmpty());
  const Map map = loaded.value.value_or(Map{});
  EXPECT_EQ(map.name.en, "Le Gâteau à Étages");
  EXPECT_EQ(map.spawns.size(), 4U);
  EXPECT_EQ(map.custard.finalY(), 1000 - 150 * 2.5 - 30 * 8);
  EXPECT_EQ(map.terrain.at(1024, 200), material::chocolate);
}

TEST(AFolder, ThatIsMissingNamesTheFilesItNeeds) {
  EXPECT_THAT(told(loadMap(openMapFolder("nowhere"), realMaterials()).report.errors),
              testing::ElementsAre("unreadable nowhere/map.json", "unreadable nowhere/terrain.png"));
}

// Cuts through which a cake is meant to come down, and the least that must fall then.
struct Collapse {
  const char* id;
  std::vector<Stroke> cuts;
  int pixels = 0;
};

void PrintTo(const Collapse& collapse, std::ostream* stream) { *stream << collapse.id; }

class BuiltInMap : public testing::TestWithParam<Collapse> {};

TEST_P(BuiltInMap, IsFaultlessSeatsEightAndCollapsesToAnyonesScratch) {
  const auto& [id, cuts, pixels] = GetParam();
  const DataFolder folder = openMapFolder(std::filesystem::path("games/gouter/data/maps") / id);
  auto loaded = loadMap(folder, realMaterials());
  EXPECT_THAT(told(loaded.report.errors), testing::IsEmpty());
  EXPECT_THAT(told(loaded.report.advice), testing::IsEmpty());
  EXPECT_TRUE(folder(map_file::background).bytes && folder(map_file::thumb).bytes);
  Map map = std::move(loaded.value).value_or(Map{});
  EXPECT_EQ(map.id, id);
  EXPECT_EQ(map.spawns.size(), 8U);

  const int power = realMaterials()[material::biscuit].hardness;
  for (const Stroke& cut : cuts) apply(map.terrain, realMaterials(), Carve{cut, power});
  int fallen = 0;
  for (const Fall& fall : settle(map.terrain)) fallen += fall.pixels;
  EXPECT_GT(fallen, pixels);
}

INSTANTIATE_TEST_SUITE_P(
    Cakes, BuiltInMap,
    testing::Values(
        Collapse{"gateau-etages", {{724, 567, 30}, {924, 567, 30}, {1124, 567, 30}, {1324, 567, 30}}, 140000},
        Collapse{"mille-feuille", {{950, 200, 26, 0, 530}, {1098, 200, 26, 0, 530}}, 30000},
        Collapse{"roule", {{1010, 290, 30, 0, 90}, {945, 680, 44}, {1215, 675, 48}}, 60000},
        Collapse{"piece-montee", {{990, 620, 10, 68}}, 20000},
        Collapse{"tarte-fruits", {{660, 420, 10, 0, 190}}, 10000},
        Collapse{"crepes", {{850, 378, 20, 760}}, 50000}));

}  // namespace
}  // namespace recre::gouter
