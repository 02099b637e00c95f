#include "server/http/listener.hpp"

#include <future>
#include <sstream>
#include <thread>

#include <gmock/gmock.h>

#include "server/tests/loopback_client.hpp"

namespace recre::server {
namespace {

using namespace std::chrono_literals;
using testing::ContainsRegex;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

constexpr const char* lastRequest = "GET /last HTTP/1.1\r\nConnection: close\r\n\r\n";

Response echo(const Request& request) {
  return textResponse(Status::Ok, "text/plain",
                      request.method + "|" + request.path + "|" + request.query + "|" +
                          request.header("x-note") + "|" + request.body);
}

// Answers every request with one handler, on the network's thread.
class Simple : public Responder {
 public:
  static constexpr uint64_t bodyBytes = 5;

  explicit Simple(Handler handler) : handler_(std::move(handler)) {}

  Admission admit(const Request& head) override {
    if (head.path == "/refused") return {.refusal = plainResponse(Status::Forbidden)};
    return {.bodyBytes = bodyBytes};
  }
  void answer(Request request, Reply reply) override {
    if (request.path == "/later") return postponed.set_value(std::move(reply));
    reply(handler_(request));
  }
  Response explain(const Request& /*head*/, Status status) override { return plainResponse(status); }

  std::promise<Reply> postponed;

 private:
  Handler handler_;
};

// A listener on a free port, in its own thread.
class Server {
 public:
  explicit Server(const ListenerOptions& options = {}, Handler handler = echo)
      : responder_(std::move(handler)), listener_(options), thread_([this] { listener_.run(responder_); }) {}
  ~Server() { listener_.stop(); }
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;

  [[nodiscard]] uint16_t port() const { return listener_.port(); }

  // Waits for a request for /later.
  Reply postponedReply() { return responder_.postponed.get_future().get(); }

  [[nodiscard]] std::string exchange(std::string_view bytes) const {
    const LoopbackClient client(port());
    client.send(bytes);
    return client.receiveAll();
  }

 private:
  Simple responder_;
  Listener listener_;
  std::jthread thread_;
};

TEST(Listening, TheHandlerGetsEveryPartOfTheRequest) {
  const std::string answer = Server().exchange(
      "POST /a%20b?c=d?e HTTP/1.1\r\nX-Note: one\r\nx-NOTE: two\r\nConnection: close\r\n"
      "Content-Length: 5\r\n\r\nhello");
  EXPECT_THAT(answer, StartsWith("HTTP/1.1 200 OK\r\n"));
  EXPECT_THAT(answer, EndsWith("\r\n\r\nPOST|/a%20b|c=d?e|one, two|hello"));
}

TEST(Listening, OneConnectionCarriesSeveralRequestsInOrder) {
  EXPECT_THAT(Server().exchange(std::string("GET /first HTTP/1.1\r\n\r\n") + lastRequest),
              ContainsRegex("/first.*200 OK.*/last"));
}

TEST(Listening, HeadGetsTheLengthButNoBody) {
  const std::string answer = Server().exchange("HEAD / HTTP/1.0\r\n\r\n");
  EXPECT_THAT(answer, HasSubstr("content-length: " + std::to_string(std::string("HEAD|/|||").size())));
  EXPECT_THAT(answer, EndsWith("\r\n\r\n"));
}

TEST(Listening, ALongBodyArrivesWhole) {
  std::string text;
  for (int number = 0; number < 200000; ++number) text += std::to_string(number);
  const Server server({}, [&](const Request&) { return textResponse(Status::Ok, "text/plain", text); });
  EXPECT_TRUE(server.exchange(lastRequest).ends_with("\r\n\r\n" + text));
}

TEST(Listening, ABodyShorterThanPromisedEndsTheConnection) {
  const Server server({}, [](const Request&) {
    return Response{.body = {std::make_unique<std::istringstream>("short"), 100}};
  });
  EXPECT_EQ(server.exchange("GET / HTTP/1.1\r\n\r\n"), "");
}

TEST(Listening, EveryAnswerForbidsInlineCodeAndSniffing) {
  const Server server;
  for (const std::string& answer : {server.exchange(lastRequest), server.exchange("nonsense\r\n\r\n")}) {
    EXPECT_THAT(answer, HasSubstr("default-src 'self'; script-src 'self' 'wasm-unsafe-eval';"));
    EXPECT_THAT(answer, Not(HasSubstr("'unsafe-")));
    EXPECT_THAT(answer, HasSubstr("x-content-type-options: nosniff\r\n"));
  }
}

TEST(Listening, AMalformedRequestGets400) {
  const Server server;
  for (const char* request :
       {"nonsense\r\n\r\n", "GET /\x01 HTTP/1.1\r\n\r\n", "GET / HTTP/1.1\r\nno colon\r\n\r\n",
        "POST / HTTP/1.1\r\nContent-Length: -1\r\n\r\n"}) {
    EXPECT_THAT(server.exchange(request), StartsWith("HTTP/1.1 400 ")) << request;
  }
}

TEST(Listening, AHandlerThatThrowsGives500AndServingGoesOn) {
  const Server server({}, [](const Request& request) {
    if (request.path == "/broken") throw std::runtime_error("a broken handler");
    return echo(request);
  });
  EXPECT_THAT(server.exchange(std::string("GET /broken HTTP/1.1\r\n\r\n") + lastRequest),
              ContainsRegex("^HTTP/1.1 500 .*200 OK"));
}

TEST(Listening, OnlyTheLanOptionAnswersOnOtherAddresses) {
  const Server local;
  EXPECT_TRUE(LoopbackClient(local.port(), 1).connected());
  EXPECT_FALSE(LoopbackClient(local.port(), 2).connected());
  const Server shared({.lan = true});
  EXPECT_TRUE(LoopbackClient(shared.port(), 2).connected());
}

TEST(Listening, ABusyPortIsReportedAsSuch) {
  const Server first;
  try {
    const Listener second({.port = first.port()});
    FAIL() << "Two listeners share a port.";
  } catch (const std::system_error& error) {
    EXPECT_EQ(error.code(), std::errc::address_in_use);
  }
}

TEST(Listening, StoppingClosesOpenConnectionsAndFreesThePort) {
  auto server = std::make_unique<Server>();
  const uint16_t port = server->port();
  const LoopbackClient idle(port);
  EXPECT_THAT(server->exchange(lastRequest), HasSubstr("200 OK"));
  server.reset();
  EXPECT_EQ(idle.receiveAll(), "");
  EXPECT_THAT(Server({.port = port}).exchange(lastRequest), HasSubstr("200 OK"));
}

TEST(Listening, AReplyFromAnotherThreadHoldsNobodyUpAndKeepsItsTurn) {
  Server server;
  const LoopbackClient patient(server.port());
  patient.send(std::string("GET /later HTTP/1.1\r\n\r\n") + lastRequest);
  const Reply reply = server.postponedReply();
  EXPECT_THAT(server.exchange(lastRequest), HasSubstr("200 OK"));
  reply(textResponse(Status::Ok, "text/plain", "at last"));
  EXPECT_THAT(patient.receiveAll(), ContainsRegex("at last.*/last"));
}

TEST(Listening, AReplyThatComesTooLateIsDropped) {
  auto server = std::make_unique<Server>(ListenerOptions{.limits = {.answerTime = 50ms}});
  EXPECT_EQ(server->exchange("GET /later HTTP/1.1\r\n\r\n"), "");
  const Reply reply = server->postponedReply();
  reply(plainResponse(Status::Ok));
  EXPECT_THAT(server->exchange(lastRequest), HasSubstr("200 OK"));
  server.reset();
  reply(plainResponse(Status::Ok));
}

TEST(Listening, TheBodyOfARefusedRequestIsNeverTakenForAnother) {
  const std::string inner = "GET /inner HTTP/1.1\r\n\r\n";
  const std::string answer = Server().exchange(
      "POST /refused HTTP/1.1\r\nContent-Length: " + std::to_string(inner.size()) + "\r\n\r\n" + inner);
  EXPECT_THAT(answer, StartsWith("HTTP/1.1 403 "));
  EXPECT_THAT(answer, Not(HasSubstr("/inner")));
}

TEST(Listening, AClientThatAsksIsToldToSendItsBody) {
  EXPECT_THAT(
      Server().exchange(
          "POST / HTTP/1.1\r\nExpect: 100-continue\r\nConnection: close\r\nContent-Length: 2\r\n\r\nhi"),
      ContainsRegex("^HTTP/1.1 100 Continue\r\n\r\nHTTP/1.1 200 .*hi$"));
}

TEST(Limits, HeadersPastTheLimitGet431) {
  const std::string note(Limits().headerBytes, 'a');
  EXPECT_THAT(Server().exchange("GET / HTTP/1.1\r\nX-Note: " + note + "\r\n\r\n"),
              StartsWith("HTTP/1.1 431 "));
}

TEST(Limits, ABodyOneBytePastTheLimitGets413) {
  const Server server;
  const std::string start = "POST / HTTP/1.1\r\nConnection: close\r\n";
  EXPECT_THAT(server.exchange(start + "Content-Length: 5\r\n\r\n12345"), StartsWith("HTTP/1.1 200 "));
  EXPECT_THAT(server.exchange(start + "Content-Length: 6\r\n\r\n"), StartsWith("HTTP/1.1 413 "));
  EXPECT_THAT(server.exchange(start + "Transfer-Encoding: chunked\r\n\r\n3\r\n123\r\n3\r\n456\r\n0\r\n\r\n"),
              StartsWith("HTTP/1.1 413 "));
}

TEST(Limits, AnUnfinishedRequestIsClosed) {
  const Server server({.limits = {.requestTime = 50ms}});
  EXPECT_EQ(LoopbackClient(server.port()).receiveAll(), "");
  EXPECT_EQ(server.exchange("GET / HTTP/1.1\r\nX-No"), "");
  EXPECT_EQ(server.exchange("POST / HTTP/1.1\r\nContent-Length: 5\r\n\r\n12"), "");
}

TEST(Limits, AnUnfinishedRequestHoldsNobodyUp) {
  const Server server;
  const LoopbackClient slow(server.port());
  slow.send("GET / HT");
  EXPECT_THAT(server.exchange(lastRequest), HasSubstr("200 OK"));
}

// Far more than a socket's buffers hold. It says when the server lets go of it.
class LongStream : public std::istringstream {
 public:
  static constexpr size_t size = 32 << 20;

  explicit LongStream(std::promise<void>& dropped)
      : std::istringstream(std::string(size, 'a')), dropped_(dropped) {}
  ~LongStream() override { dropped_.set_value(); }

 private:
  std::promise<void>& dropped_;
};

TEST(Limits, AClientThatStopsReadingIsDropped) {
  std::promise<void> dropped;
  const Server server({.limits = {.blockTime = 50ms}}, [&](const Request&) {
    return Response{.body = {std::make_unique<LongStream>(dropped), LongStream::size}};
  });
  const LoopbackClient client(server.port());
  client.send(lastRequest);
  ASSERT_EQ(dropped.get_future().wait_for(20s), std::future_status::ready);
  EXPECT_LT(client.receiveAll().size(), LongStream::size);
}

TEST(Limits, OneConnectionTooManyTakesThePlaceOfTheSlowest) {
  const Server server({.limits = {.connections = 2}});
  const LoopbackClient first(server.port());
  first.send("GET / HT");
  const LoopbackClient second(server.port());
  EXPECT_THAT(server.exchange(lastRequest), HasSubstr("200 OK"));
  EXPECT_EQ(first.receiveAll(), "");
  second.send(lastRequest);
  EXPECT_THAT(second.receiveAll(), HasSubstr("200 OK"));
}

TEST(Limits, OneConnectionTooManyIsClosedWhenAllTheOthersAreBeingServed) {
  Server server({.limits = {.connections = 1}});
  const LoopbackClient first(server.port());
  first.send("GET /later HTTP/1.0\r\n\r\n");
  const Reply reply = server.postponedReply();
  EXPECT_EQ(LoopbackClient(server.port()).receiveAll(), "");
  reply(plainResponse(Status::Ok));
  EXPECT_THAT(first.receiveAll(), HasSubstr("200 OK"));
}

}  // namespace
}  // namespace recre::server
