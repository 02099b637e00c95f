#include "server/visits/visits.hpp"

#include <array>
#include <cmath>

#include <nlohmann/json.hpp>

#include "engine/core/json.hpp"
#include "server/http/header_values.hpp"
#include "server/http/ip_address.hpp"
#include "server/visits/user_agent.hpp"

namespace recre::server {
namespace {

constexpr uint64_t visitBytes = 2048;

// A site's name. One that is an IP address could be the visitor's own, so it is not kept.
void describeSource(Field field, std::string& out) {
  constexpr size_t longestHostName = 253;
  constexpr size_t longestKept = 64;
  field.string(out, longestHostName);
  out = lowerCase(out);
  if (out.starts_with("www.")) out.erase(0, out.find('.') + 1);
  if (out.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-_:[]") != std::string::npos)
    field.fail("not-a-site-name");
  if (plainAddress(out) || out.size() > longestKept) out = otherKey;
}

void describeVisit(Field root, Visit& out) {
  constexpr std::array<std::string_view, 1> events = {"partie"};
  if (const Field event = root.optional("evenement"); event.isPresent()) {
    size_t index = 0;
    event.choice(index, events);
    return root["niveau"].id(out.launchedLevel);
  }
  root["page"].id(out.page);
  describeSource(root.optional("source"), out.source);
}

Json dayJson(Day day, DayCounts& counts) {
  Json json = {{"date", isoDate(day)}};
  for (const char* total : {"visiteurs", "joueurs", "parties"})
    json[total] = std::llround(counts["totaux"][total]);
  for (const char* kind : {"pages", "niveaux", "pays", "navigateurs", "systemes", "sources"}) {
    Json& amounts = json[kind] = Json::object();
    for (const auto& [key, amount] : counts[kind]) amounts[key] = std::llround(amount);
  }
  return json;
}

}  // namespace

Visits::Visits(VisitsOptions options)
    : options_(std::move(options)),
      written_(options_.dataFolder),
      read_(options_.dataFolder),
      writer_({.capacity = 1024, .chore = [this] { written_.forgetBefore(dayOf(options_.clock())); }}) {}

std::vector<Route> Visits::routes() {
  return {{.method = "POST",
           .path = "/api/visites",
           .answer = [this](const Call& call) { return count(call); },
           .worker = &writer_,
           .bodyBytes = visitBytes,
           .perMinute = options_.perMinute},
          {.method = "GET",
           .path = "/api/visites",
           .answer = [this](const Call& call) { return report(call); },
           .worker = &reader_}};
}

Answer Visits::count(const Call& call) {
  Visit visit{.visitor = call.address + " " + call.userAgent,
              .browser = browserOf(call.userAgent),
              .system = systemOf(call.userAgent),
              .country = call.country};
  if (auto failure = readBody(call, [&](Field root) { describeVisit(root, visit); })) return *failure;
  const bool counts = !isRobot(call.userAgent);
  if (counts) written_.count(visit, dayOf(options_.clock()));
  return toText({{"compte", counts}});
}

Answer Visits::report(const Call& call) {
  int length = 30;
  const auto describe = [&](Field root) { root.optional("jours").integer(length, {1, INT32_MAX}); };
  if (auto failure = readQuery(call, describe)) return *failure;

  const Day today = dayOf(options_.clock());
  const Day first = today - std::chrono::days(std::min(length, daysOfVisitsKept) - 1);
  std::map<Day, DayCounts> counts = read_.since(first);
  Json days = Json::array();
  for (Day day = first; day <= today; day += std::chrono::days(1)) days.push_back(dayJson(day, counts[day]));
  return toText({{"jours", std::move(days)}, {"paysConnus", options_.knowsCountries}});
}

}  // namespace recre::server
