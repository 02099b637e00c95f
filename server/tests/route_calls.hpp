// Calls a service's routes with no router or socket.
#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "engine/core/json.hpp"
#include "server/api/route.hpp"
#include "server/store/calendar.hpp"

namespace recre::server {

// It stands still until it is moved.
class TestClock {
 public:
  [[nodiscard]] Clock clock() const {
    return [this] { return now_.load(); };
  }
  void advance(Time::duration duration) { now_ = now_.load() + duration; }

 private:
  std::atomic<Time> now_{Day(std::chrono::year(2026) / 12 / 25) + std::chrono::hours(12)};
};

// The route's JSON or, for a failure, {"code", "status"} with its figures. It waits for its turn
// on the route's worker, as a request would.
inline Json callRoute(const std::vector<Route>& routes, const std::string& methodAndPath, const Call& call) {
  const Route& route = *std::find_if(routes.begin(), routes.end(), [&](const Route& other) {
    return other.method + " " + other.path == methodAndPath;
  });
  const auto task = std::make_shared<std::packaged_task<Answer()>>([&] { return route.answer(call); });
  std::future<Answer> result = task->get_future();
  if (route.worker == nullptr || !route.worker->offer([task] { (*task)(); })) (*task)();
  const Answer answer = result.get();

  const auto* failure = std::get_if<Failure>(&answer);
  if (failure == nullptr) return Json::parse(std::get<std::string>(answer));
  Json json = {{"code", failure->code}, {"status", static_cast<int>(failure->status)}};
  for (const auto& [name, figure] : failure->figures) json[name] = figure;
  return json;
}

}  // namespace recre::server
