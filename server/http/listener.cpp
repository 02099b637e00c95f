#include "server/http/listener.hpp"

#include <algorithm>
#include <array>
#include <csignal>
#include <ctime>
#include <iostream>
#include <optional>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>

#include "server/http/header_values.hpp"
#include "server/http/security_headers.hpp"

namespace recre::server {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using boost::system::error_code;

// Naming the executor, rather than taking Asio's type-erased one, saves compile and run time.
using Executor = asio::io_context::executor_type;
using Tcp = asio::ip::tcp;
using Socket = asio::basic_stream_socket<Tcp, Executor>;
using Acceptor = asio::basic_socket_acceptor<Tcp, Executor>;
using Timer = asio::steady_timer::rebind_executor<Executor>::other;

constexpr uint64_t blockBytes = 64 * 1024;
constexpr auto lingerTime = std::chrono::seconds(1);
constexpr auto acceptRetryTime = std::chrono::milliseconds(100);

// What all the connections of a listener share.
struct Service {
  Limits limits;
  Handler handler;
  size_t openConnections = 0;
};

Request toRequest(http::request<http::string_body> message) {
  const std::string target(message.target());
  const size_t queryMark = target.find('?');
  Request request{.method = std::string(message.method_string()),
                  .path = target.substr(0, queryMark),
                  .query = queryMark == std::string::npos ? "" : target.substr(queryMark + 1),
                  .body = std::move(message.body())};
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

std::string headOf(const Response& response, bool keepAlive) {
  Headers headers = response.headers;
  headers.merge(securityHeaders());
  headers["date"] = currentDate();
  headers["connection"] = keepAlive ? "keep-alive" : "close";
  if (response.status != Status::NotModified) headers["content-length"] = std::to_string(response.body.size);

  std::string head = "HTTP/1.1 " + std::to_string(static_cast<int>(response.status)) + " ";
  head.append(reasonPhrase(response.status)).append("\r\n");
  for (const auto& [name, value] : headers) head.append(name).append(": ").append(value).append("\r\n");
  return head + "\r\n";
}

// Reads a request, writes its response, and so on. It lives as long as a read or a write is pending.
class Connection : public std::enable_shared_from_this<Connection> {
 public:
  Connection(Socket socket, Service& service)
      : socket_(std::move(socket)), deadline_(socket_.get_executor()), service_(service) {
    ++service_.openConnections;
    error_code ignored;
    socket_.set_option(Tcp::no_delay(true), ignored);
  }
  ~Connection() { --service_.openConnections; }
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;

  void readRequest() {
    parser_.emplace();
    parser_->header_limit(service_.limits.headerBytes);
    parser_->body_limit(service_.limits.bodyBytes);
    closeAfter(service_.limits.requestTime);
    http::async_read(socket_, input_, *parser_, then(&Connection::answer));
  }

 private:
  // The completion of a read or a write. One type serves them all, so Asio is instantiated once.
  struct Continuation {
    std::shared_ptr<Connection> connection;
    void (Connection::*next)(const error_code&);

    void operator()(const error_code& error, size_t /*bytes*/) const { (*connection.*next)(error); }
  };

  Continuation then(void (Connection::*next)(const error_code&)) { return {shared_from_this(), next}; }

  // Replaces the previous deadline. Closing the socket fails whatever is pending on it.
  void closeAfter(std::chrono::milliseconds time) {
    deadline_.expires_after(time);
    deadline_.async_wait([weak = weak_from_this()](const error_code& /*cancelled*/) {
      const auto self = weak.lock();
      error_code ignored;
      if (self && self->deadline_.expiry() <= Timer::clock_type::now()) self->socket_.close(ignored);
    });
  }

  void answer(const error_code& readError) {
    keepAlive_ = !readError && parser_->keep_alive();
    if (!readError) {
      const Request request = toRequest(parser_->release());
      send(handle(request), request.method != "HEAD");
    } else if (const auto status = statusOf(readError)) {
      send(plainResponse(*status), true);
    }
  }

  Response handle(const Request& request) const {
    try {
      return service_.handler(request);
    } catch (const std::exception& error) {
      std::cerr << "recre: " << error.what() << '\n';
      return plainResponse(Status::InternalError);
    }
  }

  void send(Response response, bool withBody) {
    output_ = headOf(response, keepAlive_);
    unsent_ = withBody ? std::move(response.body) : Body();
    writeBlock();
  }

  void writeBlock() {
    if (const auto size = static_cast<size_t>(std::min(unsent_.size, blockBytes)); size > 0) {
      const size_t start = output_.size();
      output_.resize(start + size);
      // A file that shrank cannot fill the length we promised: only a close can say so.
      if (!unsent_.stream->read(&output_[start], static_cast<std::streamsize>(size))) return;
      unsent_.size -= size;
    }
    closeAfter(service_.limits.blockTime);
    asio::async_write(socket_, asio::buffer(output_), then(&Connection::afterBlock));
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
  boost::beast::flat_buffer input_;
  std::optional<http::request_parser<http::string_body>> parser_;
  std::string output_;
  Body unsent_;
  bool keepAlive_ = false;
};

}  // namespace

class Listener::Network {
 public:
  Network(const ListenerOptions& options, Handler handler) : service_{options.limits, std::move(handler)} {
    using asio::ip::address_v4;
    const Tcp::endpoint address(options.lan ? address_v4::any() : address_v4::loopback(), options.port);
    try {
      acceptor_ = Acceptor(events_.get_executor(), address);
    } catch (const boost::system::system_error& error) {
      throw std::system_error(error.code());
    }
    accept();
  }

  [[nodiscard]] uint16_t port() const { return acceptor_.local_endpoint().port(); }

  void stopOnSignals() {
    signals_.add(SIGINT);
    signals_.add(SIGTERM);
    signals_.async_wait([this](const error_code& /*error*/, int /*signal*/) { stop(); });
  }

  void run() { events_.run(); }
  void stop() { events_.stop(); }

 private:
  void accept() {
    acceptor_.async_accept([this](const error_code& error, Socket socket) {
      if (error) return acceptLater();
      if (service_.openConnections < service_.limits.connections) {
        std::make_shared<Connection>(std::move(socket), service_)->readRequest();
      }
      accept();
    });
  }

  // Out of file descriptors, most likely: trying again at once would spin.
  void acceptLater() {
    retry_.expires_after(acceptRetryTime);
    retry_.async_wait([this](const error_code& /*error*/) { accept(); });
  }

  Service service_;  // First, because the connections that die with `events_` refer to it.
  asio::io_context events_{1};
  Acceptor acceptor_{events_.get_executor()};
  Timer retry_{events_.get_executor()};
  asio::basic_signal_set<Executor> signals_{events_.get_executor()};
};

Listener::Listener(const ListenerOptions& options, Handler handler)
    : network_(std::make_unique<Network>(options, std::move(handler))) {}

Listener::~Listener() = default;

uint16_t Listener::port() const { return network_->port(); }
void Listener::stopOnSignals() { network_->stopOnSignals(); }
void Listener::run() { network_->run(); }
void Listener::stop() { network_->stop(); }

}  // namespace recre::server
