#include <algorithm>
#include <iostream>

#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "server/http/hub.hpp"
#include "server/http/websocket/backlog.hpp"

namespace recre::server {
namespace {

namespace beast = boost::beast;
namespace websocket = beast::websocket;
using Clock = Timer::clock_type;

constexpr auto closingTime = std::chrono::seconds(2);
// Left to itself, the system would hold megabytes of stale messages that the backlog could have dropped.
constexpr int systemBufferBytes = 64 * 1024;

class Allowance {
 public:
  explicit Allowance(int perSecond) : perSecond_(perSecond), left_(most()) {}

  bool take(size_t bytes) {
    constexpr double bytesPerMessage = 256;
    const auto now = Clock::now();
    const std::chrono::duration<double> elapsed = now - std::exchange(last_, now);
    left_ = std::min(left_ + elapsed.count() * perSecond_, most());
    left_ -= 1 + static_cast<double>(bytes) / bytesPerMessage;
    return left_ >= 0;
  }

 private:
  [[nodiscard]] double most() const { return 2.0 * perSecond_; }

  int perSecond_;
  double left_;
  Clock::time_point last_ = Clock::now();
};

// It lives as long as a read or a write is pending.
class Session : public std::enable_shared_from_this<Session> {
 public:
  Session(Socket socket, const std::string& peer, SocketService service, Hub& hub)
      : stream_(std::move(socket)),
        deadline_(stream_.get_executor()),
        service_(std::move(service)),
        hub_(hub),
        peer_(hub.webSocketPeers.insert(peer)) {
    hub_.sockets.insert(&stream_.next_layer());
  }
  ~Session() {
    hub_.sockets.erase(&stream_.next_layer());
    hub_.webSocketPeers.erase(peer_);
  }
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  void start(const Request& head) {
    const SocketLimits& limits = service_.limits;
    error_code ignored;
    stream_.next_layer().set_option(Socket::send_buffer_size(systemBufferBytes), ignored);
    stream_.set_option(websocket::stream_base::timeout{closingTime, limits.silenceTime, true});
    stream_.set_option(websocket::stream_base::decorator(
        [](websocket::response_type& response) { response.set("server", "recre"); }));
    stream_.read_message_max(limits.messageBytes);
    stream_.auto_fragment(false);
    stream_.binary(true);
    stream_.control_callback([this](websocket::frame_type /*kind*/, beast::string_view payload) {
      if (!allowance_.take(payload.size())) cut();
    });

    beast::http::request<beast::http::empty_body> request(beast::http::verb::get, head.path, 11);
    for (const auto& [name, value] : head.headers) request.set(name, value);
    stream_.async_accept(request, then(&Session::open));
  }

  void send(SharedBytes message, Delivery delivery) {
    if (isClosing_) return;
    backlog_.push(std::move(message), delivery);
    if (backlog_.exceeds(service_.limits.backlogBytes)) return drop(Misconduct::TooSlow);
    if (delivery == Delivery::Last) {
      isClosing_ = true;
      cutAfter(closingTime);
    }
    if (!beingWritten_) write({});
  }

 private:
  // The completion of anything. One type serves them all, so Beast is instantiated once.
  struct Continuation {
    std::shared_ptr<Session> session;
    void (Session::*next)(const error_code&);

    void operator()(const error_code& error, size_t /*bytes*/ = 0) const { (*session.*next)(error); }
  };

  class Line : public Channel {
   public:
    Line(std::weak_ptr<Session> session, std::shared_ptr<Mailbox> mailbox)
        : session_(std::move(session)), mailbox_(std::move(mailbox)) {}

    void send(SharedBytes message, Delivery delivery) override {
      mailbox_->post([weak = session_, bytes = std::move(message), delivery] {
        if (const auto session = weak.lock()) session->send(bytes, delivery);
      });
    }

   private:
    std::weak_ptr<Session> session_;
    std::shared_ptr<Mailbox> mailbox_;
  };

  Continuation then(void (Session::*next)(const error_code&)) { return {shared_from_this(), next}; }

  template <typename Task>
  void guarded(Task task) {
    try {
      task();
    } catch (const std::exception& error) {
      std::cerr << std::string("recre: ") + error.what() + '\n';
      cut();
    }
  }

  void open(const error_code& error) {
    if (error) return;
    guarded(
        [&] { correspondent_ = service_.accept(std::make_shared<Line>(weak_from_this(), hub_.mailbox)); });
    cutAfter(service_.limits.firstMessageTime);
    stream_.async_read(input_, then(&Session::hear));
  }

  void hear(const error_code& error) {
    if (error) {
      cut();
      return hangUp();
    }
    std::string message = beast::buffers_to_string(input_.data());
    input_.clear();
    if (!isClosing_ && !std::exchange(hasSpoken_, true)) deadline_.expires_at(Clock::time_point::max());
    if (!isClosing_ && !allowance_.take(message.size())) drop(Misconduct::Flooding);
    if (isClosing_) return hangUp();
    guarded([&] { correspondent_->receive(std::move(message)); });
    stream_.async_read(input_, then(&Session::hear));
  }

  void write(const error_code& error) {
    if (error) return cut();
    beingWritten_ = backlog_.pop();
    if (beingWritten_) {
      stream_.async_write(asio::buffer(*beingWritten_), then(&Session::write));
    } else if (isClosing_) {
      stream_.async_close(websocket::close_code::normal, then(&Session::closed));
    }
  }

  void closed(const error_code& /*error*/) { cut(); }

  void drop(Misconduct misconduct) {
    backlog_ = {};
    guarded([&] {
      send(std::make_shared<const std::string>(correspondent_->lastWords(misconduct)), Delivery::Last);
    });
    hangUp();
  }

  void hangUp() {
    if (const auto last = std::move(correspondent_)) guarded([&] { last->hangUp(); });
  }

  // Fails whatever is pending.
  void cut() {
    isClosing_ = true;
    error_code ignored;
    stream_.next_layer().close(ignored);
  }

  void cutAfter(std::chrono::milliseconds time) {
    deadline_.expires_after(time);
    deadline_.async_wait([weak = weak_from_this()](const error_code& /*cancelled*/) {
      const auto self = weak.lock();
      if (self && self->deadline_.expiry() <= Clock::now()) self->cut();
    });
  }

  websocket::stream<Socket, false> stream_;
  Timer deadline_;
  SocketService service_;
  Hub& hub_;
  std::multiset<std::string>::iterator peer_;
  Allowance allowance_{service_.limits.messagesPerSecond};
  std::unique_ptr<Correspondent> correspondent_;
  beast::flat_buffer input_;
  Backlog backlog_;
  SharedBytes beingWritten_;
  bool hasSpoken_ = false;
  bool isClosing_ = false;
};

}  // namespace

void startWebSocket(Socket socket, const Request& head, const SocketService& service, Hub& hub) {
  std::make_shared<Session>(std::move(socket), head.peer, service, hub)->start(head);
}

}  // namespace recre::server
