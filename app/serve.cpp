#include "app/serve.hpp"

#include <iostream>
#include <optional>
#include <thread>

#include "engine/core/catalogue.hpp"
#include "engine/platform/exit_status.hpp"
#include "engine/platform/files.hpp"
#include "engine/platform/system.hpp"
#include "server/http/listener.hpp"
#include "server/site/site.hpp"

namespace recre::app {
namespace {

namespace fs = std::filesystem;

// Lines for the terminal, in its language.
class Messages {
 public:
  Messages() {
    const fs::path file = platform::installFolder() / "share" / "app" / "messages.json";
    if (!catalogue_.add(platform::readFile(file)).ok()) {
      throw std::runtime_error("cannot read " + platform::toUtf8(file));
    }
  }

  [[nodiscard]] std::string line(const std::string& code, const Parameters& parameters = {}) const {
    return catalogue_.word(code, parameters, platform::terminalLanguage()) + '\n';
  }

 private:
  Catalogue catalogue_;
};

std::optional<std::string> folderProblem(const ServeOptions& options, const Messages& messages) {
  std::error_code ignored;
  if (!fs::is_regular_file(platform::pathFromUtf8(options.siteFolder) / "index.html", ignored)) {
    return messages.line("no-site", {{"folder", options.siteFolder}});
  }
  const fs::file_status data = fs::status(platform::pathFromUtf8(options.dataFolder), ignored);
  if (fs::exists(data) && !fs::is_directory(data)) {
    return messages.line("data-not-a-folder", {{"folder", options.dataFolder}});
  }
  return std::nullopt;
}

std::string portProblem(const std::error_code& error, uint16_t port, const Messages& messages) {
  return messages.line(error == std::errc::address_in_use ? "port-busy" : "port-refused",
                       {{"port", std::to_string(port)}, {"reason", error.message()}});
}

std::string addressOf(const std::string& host, uint16_t port) {
  return "http://" + host + ":" + std::to_string(port) + "/";
}

void announce(const ServeOptions& options, uint16_t port, const Messages& messages) {
  const std::string address = addressOf("127.0.0.1", port);
  std::cout << messages.line("serving", {{"address", address}});
  if (options.lan) {
    for (const std::string& host : platform::lanAddresses()) {
      std::cout << messages.line("serving-lan", {{"address", addressOf(host, port)}});
    }
  }
  std::cout.flush();

  if (options.noOpen) return;
  // Detached, because the browser may well outlive the server.
  std::thread([address, failure = messages.line("no-browser", {{"address", address}})] {
    if (!platform::openInBrowser(address)) std::cerr << failure;
  }).detach();
}

}  // namespace

int serve(const ServeOptions& options) {
  const Messages messages;
  if (const auto problem = folderProblem(options, messages)) {
    std::cerr << *problem;
    return platform::badInput;
  }

  const auto handler = [site = platform::pathFromUtf8(options.siteFolder)](const server::Request& request) {
    return server::serveSite(site, request);
  };
  std::optional<server::Listener> listener;
  try {
    listener.emplace(server::ListenerOptions{.port = options.port, .lan = options.lan}, handler);
  } catch (const std::system_error& error) {
    std::cerr << portProblem(error.code(), options.port, messages);
    return platform::badInput;
  }

  listener->stopOnSignals();
  announce(options, listener->port(), messages);
  listener->run();
  std::cout << messages.line("stopped");
  return platform::done;
}

}  // namespace recre::app
