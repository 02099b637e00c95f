#include "server/http/listener.hpp"

#include <algorithm>
#include <array>
#include <csignal>
#include <ctime>
#include <iostream>
#include <list>
#include <optional>
#include <utility>

#include <boost/asio/signal_set.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>

#include "server/http/header_values.hpp"
#include "server/http/hub.hpp"
#include "server/http/security_headers.hpp"

namespace recre::server {
namespace {

namespace http = boost::beast::http;
using Acceptor = asio::basic_socket_acceptor<Tcp, Executor>;

constexpr uint64_t blockBytes = 64 * 1024;
constexpr auto lingerTime = std::chrono::seconds(1);
constexpr auto acceptRetryTime = std::chrono::milliseconds(100);

class Connection;

// What all the connections of a listener share.
struct Service {
  Limits limits;
  Responder* responder = nullptr;
  Hub hub;
  size_t openConnections = 0;
  std::list<Connection*> awaitingRequest;  // The one that has waited longest is first.
};

Request headOf(const http::request<http::string_body>& message, const std::string& peer) {
  const std::string target(message.target());
  const size_t queryMark = target.find('?');
  Request request{.method = std::string(message.method_string()),
                  .path = target.substr(0, queryMark),
                  .query = queryMark == std::string::npos ? "" : target.substr(queryMark + 1),
                  .peer = peer};
  for (const auto& field : message) {
    std::string& value = request.headers[lowerCase(field.name_string())];
    if (!value.empty()) value += ", ";
    value.append(field.value().data(), field.value().size());
  }
  return request;
}

// Nothing when the client has gone, and there is nobody to tell.
std::optional<Status> statusOf(const error_code& readError) {
  if (readError == http::error::header_limit) return Status::HeadersTooLarge;
  if (readError == http::error::body_limit) return Status::ContentTooLarge;
  const bool isSyntax = readError.category() == make_error_code(http::error::bad_target).category();
  if (isSyntax && readError != http::error::end_of_stream) return Status::BadRequest;
  return std::nullopt;
}

std::string currentDate() {
  const std::time_t now = std::time(nullptr);
  std::array<char, sizeof "Sun, 06 Nov 1994 08:49:37 GMT"> text{};
  return {text.data(),
          std::strftime(text.data(), text.size(), "%a, %d %b %Y %H:%M:%S GMT", std::gmtime(&now))};
}

std::string takeHead(Response& response, bool keepAlive) {
  Headers headers = std::move(response.headers);
  headers.merge(securityHeaders());
  headers["date"] = currentDate();
  headers["connection"] = keepAlive ? "keep-alive" : "close";
  if (response.status != Status::NotModified && response.status != Status::NoContent)
    headers["content-length"] = std::to_string(response.body.size);

  std::string head = "HTTP/1.1 " + std::to_string(static_cast<int>(response.status)) + " ";
  head.append(reasonPhrase(response.status)).append("\r\n");
  for (const auto& [name, value] : headers) head.append(name).append(": ").append(value).append("\r\n");
  return head + "\r\n";
}

// Reads a request, writes its response, and so on. It lives as long as a read, a write or a
// reply is pending.
class Connection : public std::enable_shared_from_this<Connection> {
 public:
  Connection(Socket socket, Service& service)
      : socket_(std::move(socket)), deadline_(socket_.get_executor()), service_(service) {
    ++service_.openConnections;
    service_.hub.sockets.insert(&socket_);
    error_code ignored;
    socket_.set_option(Tcp::no_delay(true), ignored);
    peer_ = socket_.remote_endpoint(ignored).address().to_string();
  }
  ~Connection() {
    stopAwaiting();
    --service_.openConnections;
    service_.hub.sockets.erase(&socket_);
  }
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;

  void readRequest() {
    parser_.emplace();
    parser_->header_limit(service_.limits.headerBytes);
    parser_->body_limit(UINT64_MAX);  // Until the head says which limit applies.
    closeAfter(service_.limits.requestTime);
    awaiting_ = service_.awaitingRequest.insert(service_.awaitingRequest.end(), this);
    http::async_read_header(socket_, input_, *parser_, then(&Connection::admit));
  }

  void giveWay() {
    stopAwaiting();
    error_code ignored;
    socket_.close(ignored);
  }

 private:
  // The completion of a read or a write. One type serves them all, so Asio is instantiated once.
  struct Continuation {
    std::shared_ptr<Connection> connection;
    void (Connection::*next)(const error_code&);

    void operator()(const error_code& error, size_t /*bytes*/) const { (*connection.*next)(error); }
  };

  Continuation then(void (Connection::*next)(const error_code&)) { return {shared_from_this(), next}; }

  void stopAwaiting() {
    if (awaiting_) service_.awaitingRequest.erase(*awaiting_);
    awaiting_.reset();
  }

  // Replaces the previous deadline. Closing the socket fails whatever is pending on it. With nothing
  // pending there, only `keptAlive` stops the connection from ending sooner.
  void closeAfter(std::chrono::milliseconds time, std::shared_ptr<Connection> keptAlive = nullptr) {
    deadline_.expires_after(time);
    deadline_.async_wait(
        [weak = weak_from_this(), kept = std::move(keptAlive)](const error_code& /*cancelled*/) {
          const auto self = weak.lock();
          error_code ignored;
          if (self && self->deadline_.expiry() <= Timer::clock_type::now()) self->socket_.close(ignored);
        });
  }

  void admit(const error_code& readError) {
    keepAlive_ = !readError && parser_->keep_alive() && parser_->is_done();
    wantsBody_ = true;
    if (readError) {
      if (const auto status = statusOf(readError)) send(plainResponse(*status));
      return;
    }
    request_ = headOf(parser_->get(), peer_);
    wantsBody_ = request_.method != "HEAD";
    Admission admission = service_.responder->admit(request_);
    if (admission.refusal) return send(std::move(*admission.refusal));
    permit_ = std::move(admission.permit);
    if (admission.socket) return upgrade(*admission.socket);
    if (parser_->is_done()) return answer({});
    if (parser_->content_length().value_or(0) > admission.bodyBytes) return answer(http::error::body_limit);

    parser_->body_limit(admission.bodyBytes);
    if (lowerCase(request_.header("expect")) != "100-continue") return readBody({});
    output_ = "HTTP/1.1 100 Continue\r\n\r\n";
    asio::async_write(socket_, asio::buffer(std::as_const(output_)), then(&Connection::readBody));
  }

  void upgrade(const SocketService& service) {
    const auto& peers = service_.hub.webSocketPeers;
    if (peers.size() >= service.limits.sockets || peers.count(peer_) >= service.limits.socketsPerPeer)
      return send(plainResponse(Status::Unavailable));
    startWebSocket(std::move(socket_), request_, service, service_.hub);
  }

  void readBody(const error_code& writeError) {
    if (!writeError) http::async_read(socket_, input_, *parser_, then(&Connection::answer));
  }

  void answer(const error_code& readError) {
    if (readError) {
      if (const auto status = statusOf(readError)) send(service_.responder->explain(request_, *status));
      return;
    }
    stopAwaiting();
    keepAlive_ = parser_->keep_alive();
    request_.body = std::move(parser_->get().body());
    if (!request_.body.empty()) input_.shrink_to_fit();
    isAnswered_ = false;
    try {
      service_.responder->answer(std::move(request_), reply());
    } catch (const std::exception& error) {
      std::cerr << "recre: " << error.what() << '\n';
      if (!isAnswered_) send(plainResponse(Status::InternalError));
    }
    if (!isAnswered_) closeAfter(service_.limits.answerTime, shared_from_this());
  }

  Reply reply() {
    return [weak = weak_from_this(), mailbox = service_.hub.mailbox](Response response) {
      mailbox->deliver([weak, ready = std::move(response)]() mutable {
        if (const auto self = weak.lock()) self->send(std::move(ready));
      });
    };
  }

  void send(Response response) {
    stopAwaiting();
    isAnswered_ = true;
    permit_.reset();
    output_ = takeHead(response, keepAlive_);
    unsent_ = wantsBody_ ? std::move(response.body) : Body();
    writeBlock();
  }

  void writeBlock() {
    if (const auto size = static_cast<size_t>(std::min(unsent_.size, blockBytes)); size > 0) {
      const size_t start = output_.size();
      output_.resize(start + size);
      // A file that shrank cannot fill the length we promised: only a close can say so.
      if (!unsent_.stream->read(&output_[start], static_cast<std::streamsize>(size))) return closeAfter({});
      unsent_.size -= size;
    }
    closeAfter(service_.limits.blockTime);
    asio::async_write(socket_, asio::buffer(std::as_const(output_)), then(&Connection::afterBlock));
  }

  void afterBlock(const error_code& writeError) {
    if (writeError) return;
    output_.clear();
    if (unsent_.size > 0) return writeBlock();
    unsent_ = {};
    output_.shrink_to_fit();
    if (keepAlive_) return readRequest();

    // Closing with input unread would reset the connection, and the client could lose our answer.
    error_code error;
    socket_.shutdown(Socket::shutdown_send, error);
    closeAfter(lingerTime);
    discardInput(error);
  }

  void discardInput(const error_code& error) {
    constexpr size_t discardBytes = 4096;
    if (!error) socket_.async_read_some(input_.prepare(discardBytes), then(&Connection::discardInput));
  }

  Socket socket_;
  Timer deadline_;
  Service& service_;
  std::optional<std::list<Connection*>::iterator> awaiting_;
  boost::beast::flat_buffer input_;
  std::optional<http::request_parser<http::string_body>> parser_;
  std::string peer_;
  Request request_;
  std::shared_ptr<const void> permit_;
  std::string output_;
  Body unsent_;
  bool keepAlive_ = false;
  bool wantsBody_ = true;
  bool isAnswered_ = true;
};

}  // namespace

// It lets a server start again at once. Windows does so anyway, and would let two servers share the port.
#ifdef _WIN32
constexpr bool reusesAddress = false;
#else
constexpr bool reusesAddress = true;
#endif

class Listener::Network {
 public:
  explicit Network(const ListenerOptions& options) : service_{options.limits}, port_(options.port) {
    service_.hub.mailbox = std::make_shared<Mailbox>(events_.get_executor());
    if (const std::error_code error = listen(options.lan)) throw std::system_error(error);
  }
  ~Network() { service_.hub.mailbox->close(); }
  Network(const Network&) = delete;
  Network& operator=(const Network&) = delete;

  [[nodiscard]] uint16_t port() const { return port_; }

  // One port cannot be open on loopback and on every interface at once, so the old one closes first.
  std::error_code setLan(bool lan) {
    if (lan == isLan_) return {};
    const std::error_code error = listen(lan);
    if (error && listen(false)) stop();
    accept();
    if (isLan_) return error;
    for (Socket* socket : service_.hub.sockets) {
      error_code ignored;
      if (!socket->local_endpoint(ignored).address().is_loopback()) socket->close(ignored);
    }
    return error;
  }

  void stopOnSignals() {
    signals_.add(SIGINT);
    signals_.add(SIGTERM);
    signals_.async_wait([this](const error_code& /*error*/, int /*signal*/) { stop(); });
  }

  void run(Responder& responder) {
    service_.responder = &responder;
    accept();
    events_.run();
  }

  void stop() { events_.stop(); }

 private:
  std::error_code listen(bool lan) {
    using asio::ip::address_v4;
    error_code ignored;
    acceptor_.close(ignored);
    retry_.cancel();
    try {
      const Tcp::endpoint address(lan ? address_v4::any() : address_v4::loopback(), port_);
      acceptor_ = Acceptor(events_.get_executor(), address, reusesAddress);
      port_ = acceptor_.local_endpoint().port();
      isLan_ = lan;
      return {};
    } catch (const boost::system::system_error& error) {
      return error.code();
    }
  }

  void accept() {
    acceptor_.async_accept([this, turn = ++acceptTurn_](const error_code& error, Socket socket) {
      if (turn != acceptTurn_) return;  // Its acceptor has been replaced.
      if (error) return acceptLater();
      if (makeRoom()) std::make_shared<Connection>(std::move(socket), service_)->readRequest();
      accept();
    });
  }

  // Otherwise a client could keep everyone out with connections that say nothing.
  bool makeRoom() {
    if (service_.openConnections < service_.limits.connections) return true;
    if (service_.awaitingRequest.empty()) return false;
    service_.awaitingRequest.front()->giveWay();
    return true;
  }

  // Out of file descriptors, most likely: trying again at once would spin.
  void acceptLater() {
    retry_.expires_after(acceptRetryTime);
    retry_.async_wait([this](const error_code& cancelled) {
      if (!cancelled) accept();
    });
  }

  Service service_;  // First, because the connections that die with `events_` refer to it.
  uint16_t port_;
  bool isLan_ = false;
  uint64_t acceptTurn_ = 0;
  asio::io_context events_{1};
  Acceptor acceptor_{events_.get_executor()};
  Timer retry_{events_.get_executor()};
  asio::basic_signal_set<Executor> signals_{events_.get_executor()};
};

Listener::Listener(const ListenerOptions& options) : network_(std::make_unique<Network>(options)) {}

Listener::~Listener() = default;

uint16_t Listener::port() const { return network_->port(); }
std::error_code Listener::setLan(bool lan) { return network_->setLan(lan); }
void Listener::stopOnSignals() { network_->stopOnSignals(); }
void Listener::run(Responder& responder) { network_->run(responder); }
void Listener::stop() { network_->stop(); }

}  // namespace recre::server
