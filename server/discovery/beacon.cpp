#include "server/discovery/beacon.hpp"

#include <array>
#include <thread>
#include <utility>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/udp.hpp>
#include <boost/asio/steady_timer.hpp>

#include "engine/platform/system.hpp"

namespace recre::server {

namespace asio = boost::asio;
using boost::system::error_code;
using Udp = asio::ip::udp;

class Beacon::Station {
 public:
  explicit Station(BeaconOptions options) : options_(std::move(options)) {
    // Several hosts on one machine share the port, and each gets every broadcast.
    ear_.open(Udp::v4(), deafness_);
    if (!deafness_) ear_.set_option(Udp::socket::reuse_address(true), deafness_);
    if (!deafness_) ear_.bind({asio::ip::address_v4::any(), options_.port}, deafness_);
    if (!deafness_) listen();
    callAfter({});
    thread_ = std::jthread([this] { events_.run(); });
  }
  ~Station() { events_.stop(); }
  Station(const Station&) = delete;
  Station& operator=(const Station&) = delete;

  [[nodiscard]] std::error_code deafness() const { return deafness_; }

 private:
  void listen() {
    ear_.async_receive_from(asio::buffer(heard_), sender_, [this](const error_code& error, size_t bytes) {
      if (!error && bytes <= mostDatagramBytes)
        options_.hear(sender_.address().to_string(), {heard_.data(), bytes});
      listen();
    });
  }

  // The interfaces are listed each time: a cable or the Wi-Fi may come and go.
  void callAfter(std::chrono::milliseconds time) {
    timer_.expires_after(time);
    timer_.async_wait([this](const error_code& /*error*/) {
      const std::vector<std::string> datagrams = options_.announcements();
      for (const platform::LanInterface& lan : platform::lanInterfaces()) callOn(lan, datagrams);
      callAfter(options_.period);
    });
  }

  // A failure is left at that: the next call is soon.
  void callOn(const platform::LanInterface& lan, const std::vector<std::string>& datagrams) {
    error_code error;
    const Udp::endpoint everyone(asio::ip::make_address_v4(lan.broadcast, error), options_.port);
    if (error) return;
    Udp::socket mouth(events_);
    mouth.open(Udp::v4(), error);
    mouth.non_blocking(true, error);
    mouth.set_option(Udp::socket::broadcast(true), error);
    mouth.bind({asio::ip::make_address_v4(lan.address, error), 0}, error);
    for (const std::string& datagram : datagrams) mouth.send_to(asio::buffer(datagram), everyone, 0, error);
  }

  BeaconOptions options_;
  asio::io_context events_{1};
  Udp::socket ear_{events_};
  asio::steady_timer timer_{events_};
  Udp::endpoint sender_;
  std::array<char, mostDatagramBytes + 1> heard_{};
  error_code deafness_;
  std::jthread thread_;  // Last, so that it is joined first.
};

Beacon::Beacon(BeaconOptions options) : station_(std::make_unique<Station>(std::move(options))) {}

Beacon::~Beacon() = default;

std::error_code Beacon::deafness() const { return station_->deafness(); }

}  // namespace recre::server
