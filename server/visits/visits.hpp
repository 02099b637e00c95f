// /api/visites
#pragma once

#include <filesystem>
#include <vector>

#include "server/api/route.hpp"
#include "server/visits/visit_book.hpp"

namespace recre::server {

struct VisitsOptions {
  std::filesystem::path dataFolder;
  int perMinute = 0;  // From one client; 0 sets no limit.
  bool knowsCountries = false;
  Clock clock = systemTime;
};

class Visits {
 public:
  // Throws StoreError.
  explicit Visits(VisitsOptions options);

  // They last as long as this does.
  std::vector<Route> routes();

 private:
  Answer count(const Call& call);
  Answer report(const Call& call);

  VisitsOptions options_;
  // A long report must not hold up the counting, so each has its connection and its thread.
  VisitBook written_;
  VisitBook read_;
  Worker writer_;
  Worker reader_;
};

}  // namespace recre::server
