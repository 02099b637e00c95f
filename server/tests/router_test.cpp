#include "server/api/router.hpp"

#include <future>
#include <iterator>

#include <gmock/gmock.h>

#include "engine/platform/files.hpp"
#include "server/http/ip_address.hpp"
#include "server/tests/response_text.hpp"

namespace recre::server {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

Catalogue serverWords() {
  Catalogue catalogue;
  EXPECT_TRUE(catalogue.add(platform::readFile("server/data/messages.json")).ok());
  return catalogue;
}

class Routing : public testing::Test {
 protected:
  Routing() {
    const auto greet = [](const Call& call) {
      return call.query.contains("name") ? call.query.at("name") : "hello";
    };
    router.add({{"GET", "/api/greeting", greet},
                {"POST", "/api/greeting", greet, nullptr, 2048, 2},
                {"GET", "/api/broken", [](const Call&) -> Answer { throw std::runtime_error("a secret"); }}});
  }

  // As the listener would.
  std::future<Response> start(const Request& request) {
    const auto promise = std::make_shared<std::promise<Response>>();
    if (auto refusal = router.admit(request).refusal) {
      promise->set_value(std::move(*refusal));
    } else {
      router.answer(request, [promise](Response response) { promise->set_value(std::move(response)); });
    }
    return promise->get_future();
  }

  Response send(const Request& request) { return start(request).get(); }

  Response post(const Headers& headers, const std::string& peer = "192.0.2.1") {
    return send({.method = "POST", .path = "/api/greeting", .headers = headers, .peer = peer});
  }

  Router router{{.origins = {"https://friend.example"}, .proxies = {"10.0.0.1"}},
                serverWords(),
                [](const Request&) { return textResponse(Status::Ok, "text/html", "the site"); }};
};

TEST_F(Routing, TakesOnlyAFewLargeBodiesAtOnce) {
  router.add(
      {{"POST", "/api/parcel", [](const Call&) { return "{}"; }, nullptr, Router::largeBodyBytes + 1}});
  const Request head = {.method = "POST", .path = "/api/parcel"};
  std::vector<Admission> underWay(Router::mostLargeBodies);
  for (Admission& admission : underWay) EXPECT_FALSE((admission = router.admit(head)).refusal);
  EXPECT_EQ(send(head).status, Status::Unavailable);
  EXPECT_EQ(post({}).status, Status::Ok);
  underWay.pop_back();
  EXPECT_EQ(send(head).status, Status::Ok);
}

TEST_F(Routing, APathGoesToItsRouteOrElseToTheSite) {
  EXPECT_EQ(textOf(send({.path = "/api/greeting", .query = "name=Zo%C3%A9+B&other"})), "Zoé B");
  EXPECT_EQ(send({.method = "HEAD", .path = "/health"}).status, Status::Ok);
  EXPECT_EQ(textOf(send({.path = "/apiary"})), "the site");
  EXPECT_EQ(send({.path = "/api/nothing"}).status, Status::NotFound);
  EXPECT_EQ(send({.path = "/api/greeting", .query = "name=%z"}).status, Status::BadRequest);
  EXPECT_EQ(send({.method = "DELETE", .path = "/api/greeting"}).headers["allow"], "GET, POST, OPTIONS");
}

TEST_F(Routing, EachRouteHasItsOwnBodyLimit) {
  const Request head{.method = "POST", .path = "/api/greeting"};
  EXPECT_EQ(router.admit(head).bodyBytes, 2048);
  EXPECT_EQ(router.admit({.path = "/api/greeting"}).bodyBytes, 0);
  EXPECT_THAT(textOf(router.explain(head, Status::ContentTooLarge)), HasSubstr("2 Ko"));
}

TEST_F(Routing, AnErrorIsFrenchUnlessEnglishIsPreferred) {
  const auto errorIn = [&](const std::string& languages) {
    return textOf(send({.path = "/api/nothing", .headers = {{"accept-language", languages}}}));
  };
  EXPECT_EQ(errorIn("en-GB,fr;q=0.9"),
            R"({"erreur":"This server has nothing at this address.","code":"no-such-route"})");
  EXPECT_THAT(errorIn("de,en;q=0.5"), HasSubstr("This server"));
  for (const char* languages : {"", "de", "en;q=0.2, FR-ca", "en;q=0"})
    EXPECT_THAT(errorIn(languages), HasSubstr("Ce serveur"));
}

TEST_F(Routing, AFaultGives500AndTellsTheClientNothing) {
  const Response response = send({.path = "/api/broken"});
  EXPECT_EQ(response.status, Status::InternalError);
  EXPECT_THAT(textOf(response), testing::Not(HasSubstr("secret")));
}

TEST_F(Routing, OurOwnPagesMayCallUnderAnyName) {
  const auto statusFrom = [&](const Headers& headers) {
    return send({.path = "/api/greeting", .headers = headers}).status;
  };
  EXPECT_EQ(statusFrom({{"origin", "http://192.168.1.20:47100"}, {"host", "192.168.1.20:47100"}}),
            Status::Ok);
  EXPECT_EQ(statusFrom({{"origin", "https://jeux.example"}, {"host", "jeux.example"}}), Status::Ok);
  EXPECT_EQ(
      statusFrom(
          {{"origin", "https://jeux.example"}, {"host", "127.0.0.1"}, {"sec-fetch-site", "same-origin"}}),
      Status::Ok);
  EXPECT_EQ(statusFrom({{"origin", "http://192.168.1.20:8080"}, {"host", "192.168.1.20:47100"}}),
            Status::Forbidden);
}

TEST_F(Routing, OnlyANamedSiteMayCallFromElsewhere) {
  EXPECT_EQ(post({{"origin", "https://friend.example"}}).headers["access-control-allow-origin"],
            "https://friend.example");
  for (const char* origin : {"https://friend.example.other.example", "http://friend.example", "null"}) {
    const Response response = post({{"origin", origin}, {"host", "jeux.example"}});
    EXPECT_EQ(response.status, Status::Forbidden) << origin;
    EXPECT_FALSE(response.headers.contains("access-control-allow-origin"));
  }
}

TEST_F(Routing, APreflightSaysWhatANamedSiteMaySend) {
  Response response =
      send({.method = "OPTIONS", .path = "/api/greeting", .headers = {{"origin", "https://friend.example"}}});
  EXPECT_EQ(response.status, Status::NoContent);
  EXPECT_EQ(response.headers["access-control-allow-origin"], "https://friend.example");
  EXPECT_THAT(response.headers["access-control-allow-methods"], HasSubstr("POST"));
  EXPECT_THAT(response.headers["access-control-allow-headers"], HasSubstr("Content-Type"));
}

TEST_F(Routing, OneRequestTooManyGets429AndForwardingDoesNotHelp) {
  EXPECT_EQ(post({}).status, Status::Ok);
  EXPECT_EQ(post({}).status, Status::Ok);
  Response refusal = post({{"x-forwarded-for", "192.0.2.9"}});
  EXPECT_EQ(refusal.status, Status::TooManyRequests);
  EXPECT_THAT(std::stoi(refusal.headers["retry-after"]), testing::AllOf(testing::Gt(0), testing::Le(60)));
  EXPECT_EQ(post({{"x-forwarded-for", "192.0.2.1"}}, "10.0.0.1").status, Status::TooManyRequests);
  EXPECT_EQ(post({{"x-forwarded-for", "192.0.2.9"}}, "10.0.0.1").status, Status::Ok);
}

TEST_F(Routing, SlowWorkHoldsNobodyUpAndItsQueueIsBounded) {
  std::promise<void> started;
  std::promise<void> released;
  Worker worker({.capacity = 1});
  router.add({{"GET", "/api/slow", [](const Call&) { return "done"; }, &worker}});
  ASSERT_TRUE(worker.offer([&] {
    started.set_value();
    released.get_future().wait();
  }));
  started.get_future().wait();

  std::future<Response> waiting = start({.path = "/api/slow"});
  EXPECT_EQ(send({.path = "/api/slow"}).status, Status::Unavailable);
  EXPECT_EQ(textOf(send({.path = "/api/greeting"})), "hello");
  released.set_value();
  EXPECT_EQ(textOf(waiting.get()), "done");
}

TEST_F(Routing, LargeAnswersLeftUnreadAreBoundedAndSmallOnesGoOn) {
  router.add(
      {{"GET", "/api/large", [](const Call&) { return std::string(UnreadBudget::totalBytes / 8, ' '); }}});
  std::vector<Response> unread(8);
  for (Response& response : unread) response = send({.path = "/api/large"});
  EXPECT_EQ(unread.back().status, Status::Ok);
  EXPECT_EQ(send({.path = "/api/large"}).status, Status::Unavailable);
  EXPECT_EQ(send({.path = "/api/greeting"}).status, Status::Ok);
  unread.pop_back();
  EXPECT_EQ(send({.path = "/api/large"}).status, Status::Ok);
}

TEST(Working, AChoreComesBackEvenAfterFailing) {
  std::promise<void> thirdTime;
  int times = 0;
  const auto chore = [&] {
    if (++times == 1) throw std::runtime_error("a failed chore");
    if (times == 3) thirdTime.set_value();
  };
  const Worker worker({.chore = chore, .chorePeriod = 1ms});
  EXPECT_EQ(thirdTime.get_future().wait_for(20s), std::future_status::ready);
}

TEST(RateLimits, AMinuteStartsAtAClientsFirstRequest) {
  RateLimit limit(2);
  const RateLimit::Instant start;
  EXPECT_EQ(limit.take("a", start), std::nullopt);
  EXPECT_EQ(limit.take("a", start + 10s), std::nullopt);
  EXPECT_EQ(limit.take("a", start + 20s), 40s);
  EXPECT_EQ(limit.take("b", start + 20s), std::nullopt);
  EXPECT_EQ(limit.take("a", start + 60s), std::nullopt);
}

TEST(RateLimits, ClientsAreBoundedInNumberAndForgottenAfterAMinute) {
  RateLimit limit(1, 100);
  for (int client = 0; client < 1000; ++client) limit.take(std::to_string(client), {});
  EXPECT_EQ(limit.clients(), 100);
  limit.take("late", RateLimit::Instant() + 60s);
  EXPECT_EQ(limit.clients(), 1);
}

TEST(Trusting, OnlyTheHopsOfOurProxiesAreBelieved) {
  const Trust trust{.proxies = {"10.0.0.1", "10.0.0.2"}};
  const auto clientOf = [&](const std::string& peer, const std::string& forwarded) {
    return clientAddress({.headers = {{"x-forwarded-for", forwarded}}, .peer = peer}, trust);
  };
  EXPECT_EQ(clientOf("192.0.2.1", "198.51.100.7"), "192.0.2.1");
  EXPECT_EQ(clientOf("10.0.0.1", "203.0.113.5, 198.51.100.7:4321, 10.0.0.2"), "198.51.100.7");
  EXPECT_EQ(clientOf("10.0.0.1", "[2001:DB8:0::1]:80"), "2001:db8::1");
  EXPECT_EQ(clientOf("10.0.0.1", "::ffff:198.51.100.7"), "198.51.100.7");
  EXPECT_EQ(clientOf("10.0.0.1", "198.51.100.7, unknown"), "10.0.0.1");
  EXPECT_EQ(clientOf("10.0.0.1", ""), "10.0.0.1");
}

TEST(Trusting, ACountryComesOnlyFromOurProxy) {
  const Trust trust{.proxies = {"10.0.0.1"}, .countryHeader = "x-country"};
  const auto countryOf = [&](const std::string& peer, const std::string& country) {
    return clientCountry({.headers = {{"x-country", country}}, .peer = peer}, trust);
  };
  EXPECT_EQ(countryOf("10.0.0.1", "fr"), "FR");
  EXPECT_EQ(countryOf("192.0.2.1", "FR"), "");
  for (const char* junk : {"XX", "T1", "France", ""}) EXPECT_EQ(countryOf("10.0.0.1", junk), "");
}

TEST(Trusting, TheAddressesOfOneIpv6NetworkAreOneHousehold) {
  EXPECT_EQ(householdOf("2001:db8:1:2::7"), householdOf("2001:db8:1:2:ffff::8"));
  EXPECT_NE(householdOf("2001:db8:1:2::7"), householdOf("2001:db8:1:3::7"));
  EXPECT_NE(householdOf("192.0.2.1"), householdOf("192.0.2.2"));
}

TEST(Trusting, ASitesAddressBecomesItsOrigin) {
  EXPECT_EQ(plainOrigin("https://Example.org:443/games/?a"), "https://example.org");
  EXPECT_EQ(plainOrigin("http://localhost:5180/"), "http://localhost:5180");
  for (const char* junk : {"example.org", "https://", "ftp://example.org", "https://a b"})
    EXPECT_EQ(plainOrigin(junk), std::nullopt);
}

TEST(Trusting, AnOriginHasOneHostAndAtMostOnePort) {
  EXPECT_EQ(plainOrigin("http://[::1]:80/"), "http://[::1]");
  EXPECT_EQ(plainOrigin("http://[::1]:47100"), "http://[::1]:47100");
  for (const char* junk :
       {"https://a:443:443", "https://a:b", "https://a:", "https://:8", "http://[::1", "http://[::1]8"})
    EXPECT_EQ(plainOrigin(junk), std::nullopt) << junk;
}

}  // namespace
}  // namespace recre::server
