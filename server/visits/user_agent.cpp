#include "server/visits/user_agent.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "server/http/header_values.hpp"

namespace recre::server {
namespace {

struct Family {
  std::string_view mark;
  std::string_view name;
};

// The first mark found wins: each browser also names those it descends from.
constexpr auto browserFamilies = std::to_array<Family>({{"Edg", "Edge"},
                                                        {"OPR/", "Opera"},
                                                        {"SamsungBrowser/", "Samsung Internet"},
                                                        {"Firefox/", "Firefox"},
                                                        {"FxiOS/", "Firefox"},
                                                        {"Chrome/", "Chrome"},
                                                        {"CriOS/", "Chrome"},
                                                        {"Safari/", "Safari"}});

constexpr auto systemFamilies = std::to_array<Family>({{"Android", "Android"},
                                                       {"iPhone", "iOS"},
                                                       {"iPad", "iOS"},
                                                       {"Windows", "Windows"},
                                                       {"CrOS", "ChromeOS"},
                                                       {"Macintosh", "macOS"},
                                                       {"Linux", "Linux"}});

// Search engines, link previews, monitors and driven browsers. "http" is a robot's calling card.
constexpr auto robotMarks = std::to_array<std::string_view>(
    {"bot", "crawl", "spider", "slurp", "headless", "phantomjs", "lighthouse", "preview", "externalhit",
     "inspectiontool", "googleother", "http://", "https://"});

std::string familyOf(std::string_view userAgent, std::span<const Family> families) {
  const auto found = std::find_if(families.begin(), families.end(), [&](const Family& family) {
    return userAgent.find(family.mark) != std::string_view::npos;
  });
  return std::string(found == families.end() ? otherKey : found->name);
}

}  // namespace

bool isRobot(std::string_view userAgent) {
  constexpr std::string_view phoneMaker = "cubot";
  std::string lower = lowerCase(userAgent);
  if (const size_t at = lower.find(phoneMaker); at != std::string::npos) lower.erase(at, phoneMaker.size());
  return std::any_of(robotMarks.begin(), robotMarks.end(),
                     [&](std::string_view mark) { return lower.find(mark) != std::string::npos; });
}

std::string browserOf(std::string_view userAgent) { return familyOf(userAgent, browserFamilies); }

std::string systemOf(std::string_view userAgent) { return familyOf(userAgent, systemFamilies); }

}  // namespace recre::server
