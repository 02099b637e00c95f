#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "engine/tests/support/problems.hpp"
#include "games/gardiens/tests/support/shipped.hpp"

namespace recre::gardiens {
namespace {

using testing::ElementsAre;

Report reportWith(const std::string& file, const std::string& from, const std::string& to) {
  return loadContent([&](const std::string& path) {
           DataFile data = shippedFolder()(path);
           if (path == file) data.bytes = replaced(data.bytes.value(), from, to);
           return data;
         })
      .report;
}

TEST(ShippedContent, LoadsWithNoAdvice) {
  const Report report = loadContent(shippedFolder()).report;
  EXPECT_THAT(summaries(report.errors), testing::IsEmpty());
  EXPECT_THAT(summaries(report.advice), testing::IsEmpty());
}

TEST(Numbers, RefuseAMonsterThatDescendsFromItself) {
  EXPECT_THAT(summaries(reportWith("numbers.json", R"("type": "cuirasse", "nombre": 2)",
                                   R"("type": "colosse", "nombre": 1)")
                            .errors),
              ElementsAre("monstres.colosse.enfants: too-many-descendants"));
}

TEST(Numbers, RefuseWhatWouldStallAWave) {
  EXPECT_THAT(summaries(reportWith("numbers.json", R"("facteur": 0.45)", R"("facteur": 0)").errors),
              ElementsAre("gardiens.givrine.niveaux[0].ralentissement.facteur: out-of-range"));
  EXPECT_THAT(summaries(reportWith("numbers.json", R"("vitesse": 1.15)", R"("vitesse": 0)").errors),
              ElementsAre("monstres.gluant.vitesse: out-of-range"));
}

TEST(Numbers, RefuseAbilitiesThatContradictEachOther) {
  EXPECT_THAT(
      summaries(
          reportWith("numbers.json", R"("cloche": true)", R"("cloche": true, "instantane": true)").errors),
      ElementsAre("gardiens.grondin.projectile: lobbed-and-instant"));
  EXPECT_THAT(
      summaries(
          reportWith("numbers.json", R"("degats": 14,)", R"("rayon": {"montee": 1, "max": 2},)").errors),
      ElementsAre("gardiens.braise.niveaux[1].rayon: beam-and-projectile"));
  EXPECT_THAT(summaries(reportWith("numbers.json", R"("experience": 350)", R"("experience": 50)").errors),
              ElementsAre("heros.niveaux[2]: hero-levels-out-of-order"));
}

TEST(Numbers, RefuseOneIdForTwoCharacters) {
  EXPECT_THAT(summaries(reportWith("numbers.json", R"("taupe":)", R"("braise":)").errors),
              ElementsAre("monstres.braise: id-taken"));
  EXPECT_THAT(summaries(reportWith("numbers.json", R"("prisme":)", R"("heros":)").errors),
              ElementsAre("gardiens.heros: id-taken"));
}

TEST(Characters, MustCoverTheWholeCast) {
  EXPECT_THAT(summaries(reportWith("numbers.json", R"("taupe":)", R"("belette":)").errors),
              ElementsAre("monstres.belette: missing"));
}

TEST(TheCampaign, ListsALevelOnce) {
  EXPECT_THAT(summaries(reportWith("campaign.json", "monde1-2", "monde1-1").errors),
              ElementsAre("mondes[0].niveaux[1]: listed-twice"));
}

}  // namespace
}  // namespace recre::gardiens
