#include "server/store/calendar.hpp"

#include <fmt/core.h>

namespace recre::server {

Time systemTime() { return std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now()); }

std::string isoDate(Day day) {
  const std::chrono::year_month_day date(day);
  return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()), static_cast<unsigned>(date.month()),
                     static_cast<unsigned>(date.day()));
}

std::string isoTime(Time time) {
  const std::chrono::hh_mm_ss clock(time - dayOf(time));
  return fmt::format("{}T{:02}:{:02}:{:02}Z", isoDate(dayOf(time)), clock.hours().count(),
                     clock.minutes().count(), clock.seconds().count());
}

}  // namespace recre::server
