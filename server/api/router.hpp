// Sends each request to its route, past the checks that all routes share, or else to the site.
#pragma once

#include <atomic>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/catalogue.hpp"
#include "server/api/rate_limit.hpp"
#include "server/api/route.hpp"
#include "server/api/trust.hpp"
#include "server/api/unread_budget.hpp"

namespace recre::server {

// It answers /server.json and /health itself. It must outlive the workers of its routes.
class Router : public Responder {
 public:
  // Of the routes that take a body over `largeBodyBytes`, this many requests are read or answered at once.
  static constexpr uint64_t largeBodyBytes = uint64_t{1024} * 1024;
  static constexpr int mostLargeBodies = 3;

  // `site` gets every path that has no route and is not under /api/.
  Router(Trust trust, Catalogue catalogue, Handler site);

  // Words the failures of the paths under `prefix`, in place of the router's own catalogue.
  void addWords(std::string prefix, Catalogue catalogue);

  void add(std::vector<Route> routes);
  void add(SocketRoute route);
  void add(FileRoute route);

  Admission admit(const Request& head) override;
  void answer(Request request, Reply reply) override;
  Response explain(const Request& head, Status status) override;

 private:
  struct Entry {
    Route route;
    std::optional<RateLimit> limit;
  };

  struct SocketEntry {
    SocketRoute route;
    std::optional<RateLimit> limit;
  };

  // What shapes a response, whatever it says.
  struct Caller {
    Language language = Language::French;
    std::string origin;  // Empty unless it is an allowed site's.
    const Catalogue* words = nullptr;
  };

  [[nodiscard]] bool isOurs(const Request& head) const;
  Entry* entryOf(const Request& head);
  [[nodiscard]] const FileRoute* fileRouteOf(const Request& head) const;
  Admission admitSocket(SocketEntry& entry, const Request& head) const;
  std::optional<Response> refusalIfTooOften(std::optional<RateLimit>& limit, const Request& head) const;
  [[nodiscard]] Call callOf(const Request& head) const;
  [[nodiscard]] Caller callerOf(const Request& head) const;
  [[nodiscard]] Response withoutRoute(const Request& head) const;
  [[nodiscard]] Response respond(Answer answer, const Caller& caller) const;
  Answer attempt(const Route& route, const Call& call);
  [[nodiscard]] Answer health() const;

  Trust trust_;
  Catalogue catalogue_;
  std::map<std::string, Catalogue> catalogueByPrefix_;
  Handler site_;
  UnreadBudget unread_;
  std::shared_ptr<const int> largeBodyPermit_ = std::make_shared<const int>();  // Its copies are counted.
  std::map<std::string, std::map<std::string, Entry>> routes_;                  // By path, then method.
  std::map<std::string, SocketEntry> socketRoutes_;
  std::vector<FileRoute> fileRoutes_;
  std::atomic<RateLimit::Instant> unwellUntil_{RateLimit::Instant()};
};

}  // namespace recre::server
