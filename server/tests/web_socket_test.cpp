#include <future>
#include <thread>

#include <gmock/gmock.h>

#include "server/api/router.hpp"
#include "server/http/listener.hpp"
#include "server/http/websocket/backlog.hpp"
#include "server/tests/client/socket_client.hpp"

namespace recre::server {
namespace {

using namespace std::chrono_literals;

SharedBytes sharedText(std::string text) { return std::make_shared<const std::string>(std::move(text)); }

// Echoes, but for a few words that it obeys.
class Parrot : public Correspondent {
 public:
  Parrot(std::shared_ptr<Channel> channel, std::atomic<int>& hangUps)
      : channel_(std::move(channel)), hangUps_(hangUps) {}

  void receive(std::string message) override {
    if (message == "throw") throw std::runtime_error("as the test asked");
    if (message == "bye") return channel_->send(sharedText("farewell"), Delivery::Last);
    if (message == "needed") return pour(Delivery::Needed);
    if (message == "fleeting") return pour(Delivery::Fleeting);
    channel_->send(sharedText(std::move(message)), Delivery::Needed);
  }
  std::string lastWords(Misconduct misconduct) override {
    return misconduct == Misconduct::Flooding ? "flooding" : "too slow";
  }
  void hangUp() override { ++hangUps_; }

 private:
  void pour(Delivery delivery) {
    const SharedBytes block = sharedText(std::string(10'000, 'x'));
    for (int count = 0; count < 1000; ++count) channel_->send(block, delivery);
    channel_->send(sharedText("poured"), Delivery::Needed);
  }

  std::shared_ptr<Channel> channel_;
  std::atomic<int>& hangUps_;
};

class Aviary {
 public:
  explicit Aviary(const SocketLimits& limits = {}, int perMinute = 0) {
    const auto accept = [this](std::shared_ptr<Channel> channel) {
      return std::make_unique<Parrot>(std::move(channel), hangUps_);
    };
    const auto refusal = [](const Call& call) {
      return call.isProxied ? std::optional(Failure{Status::Forbidden, "off"}) : std::nullopt;
    };
    router_.add(SocketRoute{"/api/parrot", refusal, {accept, limits}, perMinute});
    thread_ = std::jthread([this] { listener_.run(router_); });
  }
  ~Aviary() { listener_.stop(); }
  Aviary(const Aviary&) = delete;
  Aviary& operator=(const Aviary&) = delete;

  [[nodiscard]] SocketClient connect(const std::string& headers = "") const {
    return {{.port = listener_.port()}, "/api/parrot", headers};
  }

  [[nodiscard]] bool seesHangUps(int count) const {
    for (int tries = 0; tries < 2000 && hangUps_ < count; ++tries) std::this_thread::sleep_for(5ms);
    return hangUps_ == count;
  }

 private:
  std::atomic<int> hangUps_ = 0;
  Listener listener_{{}};
  Router router_{{}, {}, [](const Request& /*request*/) { return plainResponse(Status::NotFound); }};
  std::jthread thread_;
};

std::vector<std::string> allUntilClosed(SocketClient& client) {
  std::vector<std::string> messages;
  while (auto message = client.receive()) messages.push_back(std::move(*message));
  EXPECT_TRUE(client.isClosed());
  return messages;
}

bool echoes(SocketClient& client) {
  client.send("hello");
  return client.receive() == "hello";
}

TEST(WebSocket, CarriesMessagesInOrderAndClosesAfterTheLast) {
  const Aviary aviary;
  SocketClient client = aviary.connect();
  const std::string longer(5000, '\xff');
  for (const std::string& message : {std::string("one"), longer, std::string("bye"), std::string("late")})
    client.send(message);
  EXPECT_THAT(allUntilClosed(client), testing::ElementsAre("one", longer, "farewell"));
}

TEST(WebSocket, IsRefusedToAnotherSiteAndToWhomTheRouteRefuses) {
  const Aviary aviary;
  EXPECT_EQ(aviary.connect("Origin: https://other.example\r\n").status(), 403);
  EXPECT_EQ(aviary.connect("X-Forwarded-For: 192.0.2.1\r\n").status(), 403);
  EXPECT_EQ(aviary.connect().status(), 101);
  EXPECT_TRUE(aviary.seesHangUps(1));
}

TEST(WebSocket, AreBoundedInAllAndFromOneAddress) {
  for (const SocketLimits& limits : {SocketLimits{.sockets = 1}, SocketLimits{.socketsPerPeer = 1}}) {
    const Aviary aviary(limits);
    const SocketClient first = aviary.connect();
    EXPECT_EQ(first.status(), 101);
    EXPECT_EQ(aviary.connect().status(), 503);
  }
}

TEST(WebSocket, IsRefusedToWhoKeepsComingBack) {
  const Aviary aviary({}, 2);
  for (const int status : {101, 101, 429}) EXPECT_EQ(aviary.connect().status(), status);
}

TEST(WebSocket, DropsWhoSendsTooMuchOrBreaksItsCorrespondentAndServesTheOthers) {
  const Aviary aviary({.messageBytes = 100, .messagesPerSecond = 10});
  SocketClient polite = aviary.connect();
  SocketClient flooder = aviary.connect();
  for (int count = 0; count < 300; ++count) flooder.send("again");
  EXPECT_THAT(allUntilClosed(flooder), testing::Contains("flooding"));

  for (const std::string& message : {std::string(101, 'x'), std::string("throw")}) {
    SocketClient rude = aviary.connect();
    rude.send(message);
    EXPECT_THAT(allUntilClosed(rude), testing::IsEmpty());
  }
  EXPECT_TRUE(aviary.seesHangUps(3));
  EXPECT_TRUE(echoes(polite));
}

TEST(WebSocket, DropsAReaderThatFallsTooFarBehind) {
  const Aviary aviary;
  SocketClient slow = aviary.connect();
  slow.send("needed");
  EXPECT_TRUE(aviary.seesHangUps(1));
  EXPECT_EQ(allUntilClosed(slow).back(), "too slow");
}

TEST(WebSocket, SparesAReaderWhoOnlyMissesFleetingMessages) {
  const Aviary aviary;
  SocketClient slow = aviary.connect();
  slow.send("fleeting");
  int received = 0;
  while (slow.receive().value() != "poured") ++received;
  EXPECT_LT(received, 500);
  EXPECT_TRUE(echoes(slow));
}

TEST(WebSocket, KeepsASilentClientThatAnswersPingsAndDropsOneThatDoesNot) {
  const Aviary aviary({.silenceTime = 600ms});
  SocketClient hidden = aviary.connect();
  SocketClient dead = aviary.connect();
  EXPECT_TRUE(echoes(hidden) && echoes(dead));
  EXPECT_EQ(hidden.receive(800ms), std::nullopt);
  EXPECT_TRUE(echoes(hidden));
  EXPECT_TRUE(aviary.seesHangUps(1));
  EXPECT_FALSE(echoes(dead));
}

TEST(WebSocket, DropsAClientThatNeverSpeaks) {
  const Aviary aviary({.firstMessageTime = 20ms});
  SocketClient mute = aviary.connect();
  EXPECT_THAT(allUntilClosed(mute), testing::IsEmpty());
}

TEST(Backlog, KeepsEveryNeededMessageAndTheNewestFleetingOneInOrder) {
  Backlog backlog;
  for (const char* name : {"frame 1", "edit 1", "frame 2", "edit 2", "frame 3", "edit 3"})
    backlog.push(sharedText(name), name[0] == 'f' ? Delivery::Fleeting : Delivery::Needed);
  for (const char* name : {"edit 1", "edit 2", "frame 3", "edit 3"}) EXPECT_EQ(*backlog.pop(), name);
  EXPECT_EQ(backlog.pop(), nullptr);
}

TEST(Backlog, AllowsOneMessageOfAnySize) {
  Backlog backlog;
  backlog.push(sharedText(std::string(1000, 'x')), Delivery::Needed);
  backlog.push(sharedText(std::string(10, 'x')), Delivery::Needed);
  EXPECT_FALSE(backlog.exceeds(10));
  EXPECT_TRUE(backlog.exceeds(9));
}

TEST(OwnMachine, IsLoopbackUnderALocalNameFromOurOwnPageAndThroughNoProxy) {
  const auto isOwn = [](const std::string& peer, const Headers& headers, const Trust& trust = {}) {
    return isFromOwnMachine({.headers = headers, .peer = peer}, trust);
  };
  EXPECT_TRUE(isOwn("127.0.0.1", {{"host", "127.0.0.1:47100"}}));
  EXPECT_TRUE(isOwn("127.0.0.1", {{"host", "LocalHost:47100"}, {"origin", "http://localhost:47100"}}));

  EXPECT_FALSE(isOwn("192.0.2.1", {{"host", "localhost"}}));
  EXPECT_FALSE(isOwn("127.0.0.1", {}));
  EXPECT_FALSE(isOwn("127.0.0.1", {{"host", "localhost.example"}, {"origin", "http://localhost.example"}}));
  EXPECT_FALSE(isOwn("127.0.0.1", {{"host", "127.0.0.1.example"}}));
  EXPECT_FALSE(isOwn("127.0.0.1", {{"host", "localhost"}, {"origin", "http://localhost:3000"}}, {{"*"}}));
  EXPECT_FALSE(isOwn("127.0.0.1", {{"host", "localhost"}, {"x-forwarded-for", "192.0.2.1"}}));
  EXPECT_FALSE(isOwn("127.0.0.1", {{"host", "localhost"}}, {.proxies = {"127.0.0.1"}}));
}

}  // namespace
}  // namespace recre::server
