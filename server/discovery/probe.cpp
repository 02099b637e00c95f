#include "server/discovery/probe.hpp"

#include <chrono>
#include <string>

#include <boost/asio/ip/tcp.hpp>

namespace recre::server {

bool isRecreServing(uint16_t port) {
  namespace ip = boost::asio::ip;
  ip::tcp::iostream stream;
  stream.expires_after(std::chrono::seconds(1));
  stream.connect(ip::tcp::endpoint(ip::address_v4::loopback(), port));
  stream << "GET /server.json HTTP/1.1\r\nHost: 127.0.0.1:" << port << "\r\nConnection: close\r\n\r\n"
         << std::flush;
  std::string answer(4096, '\0');
  stream.read(answer.data(), static_cast<std::streamsize>(answer.size()));
  return answer.find(R"("address":"./")") != std::string::npos;
}

}  // namespace recre::server
