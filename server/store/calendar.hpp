// Dates, always in UTC.
#pragma once

#include <chrono>
#include <functional>
#include <string>

namespace recre::server {

using Time = std::chrono::sys_time<std::chrono::milliseconds>;
using Day = std::chrono::sys_days;

// Services ask one of these for the time, so that a test can move it.
using Clock = std::function<Time()>;

Time systemTime();

inline Day dayOf(Time time) { return std::chrono::floor<std::chrono::days>(time); }

std::string isoDate(Day day);    // "2026-12-25"
std::string isoTime(Time time);  // "2026-12-25T06:30:00Z"

}  // namespace recre::server
