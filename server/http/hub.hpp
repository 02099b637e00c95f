// What a listener's HTTP connections and its WebSockets share. Private to the two of them.
#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <utility>

#include <boost/asio/dispatch.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>

#include "server/http/message.hpp"

namespace recre::server {

namespace asio = boost::asio;
using boost::system::error_code;

// Naming the executor, rather than taking Asio's type-erased one, saves compile and run time.
using Executor = asio::io_context::executor_type;
using Tcp = asio::ip::tcp;
using Socket = asio::basic_stream_socket<Tcp, Executor>;
using Timer = asio::steady_timer::rebind_executor<Executor>::other;

// The way back to the network's thread. A reply may outlive its listener: it then finds this closed.
class Mailbox {
 public:
  explicit Mailbox(Executor executor) : executor_(executor) {}

  // At once, when this is the network's thread.
  template <typename Task>
  void deliver(Task task) {
    const std::scoped_lock lock(mutex_);
    if (executor_) asio::dispatch(*executor_, std::move(task));
  }

  // Never before the caller returns.
  template <typename Task>
  void post(Task task) {
    const std::scoped_lock lock(mutex_);
    if (executor_) asio::post(*executor_, std::move(task));
  }

  void close() {
    const std::scoped_lock lock(mutex_);
    executor_.reset();
  }

 private:
  std::mutex mutex_;
  std::optional<Executor> executor_;
};

struct Hub {
  std::shared_ptr<Mailbox> mailbox;
  std::set<Socket*> sockets;  // Of every client.
  std::multiset<std::string> webSocketPeers;
};

// Answers `head`, which asks for a WebSocket, and serves it from then on.
void startWebSocket(Socket socket, const Request& head, const SocketService& service, Hub& hub);

}  // namespace recre::server
