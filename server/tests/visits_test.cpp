#include "server/visits/visits.hpp"

#include <gmock/gmock.h>

#include "engine/platform/files.hpp"
#include "server/store/secrets.hpp"
#include "server/tests/route_calls.hpp"
#include "server/tests/scratch_folder.hpp"
#include "server/visits/sketch.hpp"
#include "server/visits/user_agent.hpp"

namespace recre::server {
namespace {

using std::chrono::days;

constexpr const char* firefox = "Mozilla/5.0 (X11; Linux x86_64; rv:130.0) Gecko/20100101 Firefox/130.0";
constexpr const char* iphone =
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Version/17.0 Safari/604.1";

class Visiting : public testing::Test {
 protected:
  Visiting() { restart(); }

  void restart() {
    visits.reset();
    visits.emplace(VisitsOptions{.dataFolder = folder.path(), .clock = time.clock()});
  }

  Json visit(const std::string& body, const std::string& userAgent = firefox,
             const std::string& address = "192.0.2.1") {
    return callRoute(visits->routes(), "POST /api/visites",
                     {.body = body, .userAgent = userAgent, .address = address, .country = "FR"});
  }

  Json report(int length) {
    return callRoute(visits->routes(), "GET /api/visites", {.query = {{"jours", std::to_string(length)}}});
  }

  Json today() { return report(1)["jours"][0]; }

  std::vector<std::string> storedSalts() const {
    SQLite::Database database(platform::toUtf8(folder.path() / "visits.sqlite"));
    std::vector<std::string> salts;
    for (SQLite::Statement row(database, "SELECT salt FROM today"); row.executeStep();)
      salts.push_back(row.getColumn(0).getString());
    return salts;
  }

  ScratchFolder folder;
  TestClock time;
  std::optional<Visits> visits;
};

TEST_F(Visiting, AVisitorCountsOnceADayAndTheirPagesAndGamesEachTime) {
  visit(R"({"page": "accueil", "source": "WWW.Example.org"})");
  visit(R"({"page": "jeu", "niveau": "monde1-1", "source": null})");
  restart();
  visit(R"({"evenement": "partie", "niveau": "monde1-1"})");
  visit(R"({"evenement": "partie", "niveau": "monde1-1"})");
  EXPECT_EQ(today(), Json::parse(R"({"date": "2026-12-25", "visiteurs": 1, "joueurs": 1, "parties": 2,
    "pages": {"accueil": 1, "jeu": 1}, "niveaux": {"monde1-1": 2}, "pays": {"FR": 1},
    "navigateurs": {"Firefox": 1}, "systemes": {"Linux": 1}, "sources": {"example.org": 1}})"));
  time.advance(days(1));
  visit(R"({"page": "accueil"})");
  EXPECT_EQ(today()["visiteurs"], 1);
}

TEST_F(Visiting, AnotherAddressOrAnotherBrowserIsAnotherVisitor) {
  for (int number = 0; number < 10; ++number) {
    for (const char* browser : {firefox, iphone})
      visit(R"({"page": "accueil"})", browser, "192.0.2." + std::to_string(number));
  }
  // The salt is secret, so two of them may share a register.
  EXPECT_THAT(today()["visiteurs"].get<int>(), testing::AllOf(testing::Ge(17), testing::Le(20)));
}

TEST_F(Visiting, TheReportHasEveryDayOldestFirstAnd400AtMost) {
  visit(R"({"page": "accueil"})");
  time.advance(days(7));
  const Json week = report(8);
  EXPECT_EQ(week["paysConnus"], false);
  ASSERT_EQ(week["jours"].size(), 8);
  EXPECT_EQ(week["jours"][0]["visiteurs"], 1);
  EXPECT_EQ(week["jours"][7]["date"], "2027-01-01");
  EXPECT_EQ(week["jours"][7]["pages"], Json::object());
  EXPECT_EQ(report(9999)["jours"].size(), 400);
  EXPECT_EQ(report(0)["code"], "bad-query");
}

TEST_F(Visiting, EachDayHasItsOwnSaltAndNoTraceOfItIsLeftAfterwards) {
  visit(R"({"page": "accueil"})");
  const std::string salt = storedSalts().at(0);
  time.advance(days(1));
  restart();
  visit(R"({"page": "accueil"})");
  EXPECT_THAT(storedSalts(), testing::ElementsAre(testing::Ne(salt)));
  for (const auto& file : std::filesystem::directory_iterator(folder.path()))
    EXPECT_EQ(platform::readFile(file).bytes->find(salt), std::string::npos) << file;
}

TEST_F(Visiting, RobotsAndBadVisitsCountForNothing) {
  const Json before = today();
  EXPECT_EQ(visit(R"({"page": "accueil"})", "Mozilla/5.0 (compatible; Googlebot/2.1)")["compte"], false);
  for (const char* body :
       {R"({"page": "<b>"})", R"({"evenement": "partie"})", R"({"evenement": "achat", "niveau": "a"})",
        R"({"page": "accueil", "source": "https://example.org/private?token=1"})"})
    EXPECT_EQ(visit(body)["code"], "bad-body") << body;
  EXPECT_EQ(today(), before);
}

TEST_F(Visiting, ADayHasABoundedNumberOfKeysAndLosesNoCount) {
  for (int number = 0; number < mostKeysOfAKind + 5; ++number)
    visit(toText({{"page", "p" + std::to_string(number)}}));
  visit(R"({"page": "p0"})");
  const Json pages = today()["pages"];
  EXPECT_EQ(pages.size(), mostKeysOfAKind + 1);
  EXPECT_EQ(pages["autres"], 5);
  EXPECT_EQ(pages["p0"], 2);
}

TEST_F(Visiting, AVersion1DatabaseStillReads) {
  visits.reset();
  std::filesystem::copy(
      "server/tests/fixtures/version_1", folder.path(),
      std::filesystem::copy_options::overwrite_existing | std::filesystem::copy_options::recursive);
  restart();
  EXPECT_EQ(today()["sources"], Json({{"example.org", 1}}));
  EXPECT_EQ(today()["joueurs"], 1);
}

TEST(VisitBooks, ADayIsErasedOnceItIs400DaysOld) {
  const ScratchFolder folder;
  VisitBook book(folder.path());
  const Day day(days(20000));
  book.count({.page = "accueil"}, day);
  book.forgetBefore(day + days(399));
  EXPECT_EQ(book.since(day).size(), 1);
  book.forgetBefore(day + days(400));
  EXPECT_EQ(book.since(day).size(), 0);
}

TEST(Sketches, ACrowdIsCountedWithinTwoPercentAndNobodyTwice) {
  const std::string salt = "sixteen letters!";
  Sketch sketch;
  double count = 0;
  int visitors = 0;
  for (const int crowd : {10, 1000, 10000}) {
    for (; visitors < crowd; ++visitors) count += sketch.add(saltedHash(salt, std::to_string(visitors)));
    EXPECT_NEAR(count, crowd, crowd * 0.02);
  }
  Sketch reloaded(sketch.bytes());
  for (int again = 0; again < visitors; ++again)
    ASSERT_EQ(reloaded.add(saltedHash(salt, std::to_string(again))), 0);
}

TEST(UserAgents, ABrowserIsNotTakenForThoseItDescendsFrom) {
  const std::string chrome = "Mozilla/5.0 (Linux; Android 13; CUBOT P80) Chrome/120.0 Mobile Safari/537.36";
  EXPECT_EQ(browserOf(chrome) + systemOf(chrome), "ChromeAndroid");
  EXPECT_EQ(browserOf(iphone) + systemOf(iphone), "SafariiOS");
  EXPECT_EQ(browserOf("Mozilla/5.0 (Windows NT 10.0) Chrome/120.0 Safari/537.36 Edg/120.0"), "Edge");
  EXPECT_EQ(browserOf("curl/8"), otherKey);
  EXPECT_FALSE(isRobot(chrome));
  EXPECT_TRUE(isRobot("Mozilla/5.0 (X11; Linux x86_64) HeadlessChrome/120.0 Safari/537.36"));
}

}  // namespace
}  // namespace recre::server
