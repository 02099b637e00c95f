#include "app/serve.hpp"

#include <algorithm>
#include <chrono>
#include <iostream>
#include <memory>
#include <optional>
#include <thread>

#include "app/messages.hpp"
#include "engine/platform/exit_status.hpp"
#include "engine/platform/files.hpp"
#include "engine/platform/system.hpp"
#include "engine/platform/typed_words.hpp"
#include "games/gardiens/service/online/online.hpp"
#include "games/gardiens/service/studio/inspection.hpp"
#include "games/gardiens/service/studio/studio.hpp"
#include "games/gardiens/service/workbench.hpp"
#include "games/gouter/service/host/host.hpp"
#include "games/gouter/service/workshop/routes.hpp"
#include "server/api/router.hpp"
#include "server/discovery/probe.hpp"
#include "server/http/header_values.hpp"
#include "server/http/ip_address.hpp"
#include "server/http/listener.hpp"
#include "server/site/site.hpp"
#include "server/visits/visits.hpp"

namespace recre::app {
namespace {

namespace fs = std::filesystem;

std::optional<std::string> folderProblem(const ServeOptions& options, const Messages& messages) {
  std::error_code ignored;
  if (!fs::is_regular_file(platform::pathFromUtf8(options.siteFolder) / "index.html", ignored)) {
    return messages.line("no-site", {{"folder", options.siteFolder}});
  }
  const fs::file_status data = fs::status(platform::pathFromUtf8(options.dataFolder), ignored);
  if (fs::exists(data) && !fs::is_directory(data)) {
    return messages.line("data-not-a-folder", {{"folder", options.dataFolder}});
  }
  const fs::file_status studio = fs::status(platform::pathFromUtf8(options.studioFolder), ignored);
  if (fs::exists(studio) && !fs::is_directory(studio)) {
    return messages.line("studio-not-a-folder", {{"folder", options.studioFolder}});
  }
  return std::nullopt;
}

// Empty, once it has said why, when an option is not what it should be.
std::optional<server::Trust> trustOf(const ServeOptions& options, const Messages& messages) {
  server::Trust trust{.countryHeader = server::lowerCase(options.countryHeader)};
  const auto addAll = [&](const std::vector<std::string>& typed, auto plain, std::vector<std::string>& list,
                          const char* code) {
    for (const std::string& text : typed) {
      if (const auto value = plain(text)) {
        list.push_back(*value);
      } else {
        std::cerr << messages.line(code, {{"found", printable(text)}});
      }
    }
    return list.size() == typed.size();
  };
  const bool isSound = addAll(options.origins, server::plainOrigin, trust.origins, "bad-origin") &&
                       addAll(options.proxies, server::plainAddress, trust.proxies, "bad-proxy");
  return isSound ? std::optional(trust) : std::nullopt;
}

bool hasOtherListener(const ServeOptions& options) {
  if (server::isAnyoneListening("127.0.0.1", options.port)) return true;
  if (!options.lan) return false;
  const std::vector<platform::LanInterface> lans = platform::lanInterfaces();
  return std::any_of(lans.begin(), lans.end(), [&](const platform::LanInterface& lan) {
    return server::isAnyoneListening(lan.address, options.port);
  });
}

// Null, once it has said why, when the port cannot be had. The default one is among those that Linux lends
// to outgoing connections, and such a loan lasts a minute longer than its connection.
std::unique_ptr<server::Listener> openPort(const ServeOptions& options, const Messages& messages) {
  constexpr auto portPatience = std::chrono::seconds(70);
  const auto deadline = std::chrono::steady_clock::now() + portPatience;
  const auto say = [&](const char* code, const std::string& reason = "") {
    std::cerr << messages.line(code, {{"port", std::to_string(options.port)}, {"reason", reason}});
    return nullptr;
  };
  for (bool isFirstTry = true; std::chrono::steady_clock::now() < deadline; isFirstTry = false) {
    try {
      return std::make_unique<server::Listener>(
          server::ListenerOptions{.port = options.port, .lan = options.lan});
    } catch (const std::system_error& error) {
      if (error.code() != std::errc::address_in_use) return say("port-refused", error.code().message());
    }
    if (hasOtherListener(options)) return say("port-busy");
    if (isFirstTry) say("port-lent");
    std::this_thread::sleep_for(std::chrono::milliseconds(250));
  }
  return say("port-still-lent");
}

std::string pageAddress(const ServeOptions& options, uint16_t port) {
  return server::webAddress("127.0.0.1", port) + options.page.substr(options.page.starts_with('/') ? 1 : 0);
}

void openBrowser(const std::string& address, const Messages& messages) {
  if (!platform::openInBrowser(address)) std::cerr << messages.line("no-browser", {{"address", address}});
}

// What a second click on the desktop's icon does.
int reuseServer(const ServeOptions& options, const Messages& messages) {
  const std::string address = pageAddress(options, options.port);
  std::cout << messages.line("already-serving", {{"address", address}}) << std::flush;
  if (!options.noOpen) openBrowser(address, messages);
  return platform::done;
}

void announce(const ServeOptions& options, uint16_t port, const Messages& messages) {
  const std::string address = server::webAddress("127.0.0.1", port);
  std::cout << messages.line("serving", {{"address", address}});
  if (options.lan) {
    for (const platform::LanInterface& lan : platform::lanInterfaces()) {
      std::cout << messages.line("serving-lan", {{"address", server::webAddress(lan.address, port)}});
    }
  }
  std::cout.flush();

  if (options.noOpen) return;
  // Detached, because the browser may well outlive the server.
  std::thread(openBrowser, pageAddress(options, port), messages).detach();
}

// The line that says where the party of `--name` is, if any. Empty, once it has said why, when it cannot
// open.
std::optional<std::string> openParty(gouter::Host& host, const ServeOptions& options, uint16_t port) {
  const gouter::PartyOptions& party = options.party;
  if (!party.name) return "";
  const auto opened = host.openStanding(*party.name, party.map);
  if (const auto* failure = std::get_if<server::Failure>(&opened)) {
    std::vector<std::string> ids;
    for (const gouter::SharedMap& map : host.shelf().maps()) ids.push_back(map->sheet.id);
    host.bench().explain({.errors = {failure->code == "not-on-the-shelf"
                                         ? platform::unknownName("--map", party.map, ids)
                                         : Problem{failure->code, "--name", "", failure->parameters}}});
    return std::nullopt;
  }
  const std::vector<platform::LanInterface> lans = platform::lanInterfaces();
  const std::string ip = options.lan && !lans.empty() ? lans.front().address : "127.0.0.1";
  const std::string address = server::webAddress(ip, port) + "gouter/?salle=" + std::get<std::string>(opened);
  return host.bench().word("room-open", {{"room", printable(*party.name)}, {"address", address}}) + '\n';
}

// A broken file is named and the server starts all the same, since its pages are where to mend it.
gardiens::studio::StudioOptions studioOf(const ServeOptions& options, const gardiens::Workbench& bench,
                                         const Messages& messages) {
  if (options.studioFolder.empty()) return {};
  const gardiens::studio::StudioFolder folder(bench.folder(), platform::pathFromUtf8(options.studioFolder));
  bench.explain(inspect(folder));
  const bool isWritable = !options.lan && options.proxies.empty();
  if (!isWritable) std::cerr << messages.line("studio-opened-read-only", {{"folder", options.studioFolder}});
  return {.folder = folder, .isWritable = isWritable};
}

int openAndServe(const ServeOptions& options, const server::Trust& trust, server::Listener& listener,
                 const Messages& messages) {
  const auto bench = gardiens::Workbench::open();
  const auto gouterBench = gouter::Workbench::open();
  if (!bench || !gouterBench) return platform::badInput;
  auto levels = gardiens::online::loadLevels(bench->content(), bench->folder());
  bench->explain(levels.report);
  if (!levels.value) return platform::badInput;
  const auto studioOptions = studioOf(options, *bench, messages);
  if (studioOptions.folder) levels.value = gardiens::online::soundLevels(studioOptions.folder->data());
  gardiens::studio::Studio studio(studioOptions);

  const fs::path data = platform::pathFromUtf8(options.dataFolder);
  const fs::path site = platform::pathFromUtf8(options.siteFolder);
  server::Router router(trust, bench->catalogue(), [&](const server::Request& request) {
    auto ownFile = studio.serve(request);
    return ownFile ? std::move(*ownFile) : server::serveSite(site, request);
  });
  gardiens::online::Online gardiens(*levels.value, {.dataFolder = data,
                                                    .scoresPerMinute = options.scoresPerMinute,
                                                    .recordingsPerMinute = options.recordingsPerMinute});
  studio.onChange = [&](const DataFolder& folder) {
    bench->explain(inspect(*studioOptions.folder));
    gardiens.follow(gardiens::online::soundLevels(folder));
  };
  server::Visits visits(
      {.dataFolder = data, .perMinute = options.visitsPerMinute, .knowsCountries = trust.knowsCountries()});
  gouter::Host host(*gouterBench, {.dataFolder = data,
                                   .settings = options.party.settings,
                                   .port = listener.port(),
                                   .lan = options.lan,
                                   .isBehindProxy = !trust.proxies.empty(),
                                   .setLan = [&](bool open) { return listener.setLan(open); }});
  router.add(gardiens.routes());
  router.add(studio.routes());
  router.add(visits.routes());
  host.addTo(router);
  router.add(gouter::workshopRoutes(host));
  const auto partyLine = openParty(host, options, listener.port());
  if (!partyLine) return platform::badInput;

  listener.stopOnSignals();
  announce(options, listener.port(), messages);
  std::cout << *partyLine << std::flush;
  listener.run(router);
  std::cout << messages.line("stopped");
  return platform::done;
}

}  // namespace

int serve(const ServeOptions& options) {
  const Messages messages;
  if (const auto problem = folderProblem(options, messages)) {
    std::cerr << *problem;
    return platform::badInput;
  }

  const auto trust = trustOf(options, messages);
  if (!trust) return platform::badInput;

  if (options.reuse && server::isRecreServing(options.port)) return reuseServer(options, messages);

  platform::prepareToServe();
  const auto listener = openPort(options, messages);
  if (!listener) return platform::badInput;

  try {
    return openAndServe(options, *trust, *listener, messages);
  } catch (const server::StoreError& error) {
    std::cerr << messages.line(error.problem);
    return platform::badInput;
  }
}

}  // namespace recre::app
