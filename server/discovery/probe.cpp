#include "server/discovery/probe.hpp"

#include <chrono>
#include <string>

#include <boost/asio/ip/tcp.hpp>

namespace recre::server {
namespace {

using ProbeStream = boost::asio::ip::tcp::iostream;

// False when it is refused. A listener too busy to answer in time is still there.
bool knock(ProbeStream& stream, const std::string& ipv4, uint16_t port) {
  const boost::asio::ip::tcp::endpoint door(boost::asio::ip::make_address(ipv4), port);
  stream.expires_after(std::chrono::seconds(1));
  stream.connect(door);
  if (!stream) return stream.error() != boost::asio::error::connection_refused;

  boost::system::error_code ignored;
  if (stream.socket().local_endpoint(ignored) != door) return true;
  // The system lent us that very port, and we reached ourselves. A plain close would hold it for a minute.
  stream.socket().set_option(boost::asio::socket_base::linger(true, 0), ignored);
  stream.socket().close(ignored);
  return false;
}

}  // namespace

bool isAnyoneListening(const std::string& ipv4, uint16_t port) {
  ProbeStream stream;
  return knock(stream, ipv4, port);
}

bool isRecreServing(uint16_t port) {
  ProbeStream stream;
  if (!knock(stream, "127.0.0.1", port)) return false;
  stream << "GET /server.json HTTP/1.1\r\nHost: 127.0.0.1:" << port << "\r\nConnection: close\r\n\r\n"
         << std::flush;
  std::string answer(4096, '\0');
  stream.read(answer.data(), static_cast<std::streamsize>(answer.size()));
  return answer.find(R"("address":"./")") != std::string::npos;
}

}  // namespace recre::server
