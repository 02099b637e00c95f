#include "server/api/rate_limit.hpp"

#include "server/store/secrets.hpp"

namespace recre::server {

RateLimit::RateLimit(int perMinute, size_t mostClients)
    : perMinute_(perMinute), mostClients_(mostClients), salt_(newSalt()) {}

std::optional<std::chrono::seconds> RateLimit::take(std::string_view client, Instant now) {
  while (!earliestFirst_.empty() && minutes_.at(earliestFirst_.front()).end <= now) forgetEarliest();

  const uint64_t key = saltedHash(salt_, client);
  if (!minutes_.contains(key)) {
    if (minutes_.size() >= mostClients_) forgetEarliest();
    minutes_[key] = {.end = now + std::chrono::minutes(1)};
    earliestFirst_.push_back(key);
  }
  Minute& minute = minutes_.at(key);
  if (minute.requests >= perMinute_) return std::chrono::ceil<std::chrono::seconds>(minute.end - now);
  ++minute.requests;
  return std::nullopt;
}

void RateLimit::forgetEarliest() {
  minutes_.erase(earliestFirst_.front());
  earliestFirst_.pop_front();
}

}  // namespace recre::server
