#include "engine/platform/progress_bar.hpp"

#include <iostream>
#include <string>

#include "engine/platform/system.hpp"

namespace recre::platform {
namespace {

constexpr size_t width = 40;

}  // namespace

ProgressBar::ProgressBar(size_t total) : total_(total), isWatched_(errorsGoToTerminal()) {}

void ProgressBar::show(size_t finished) {
  if (!isWatched_ || finished >= total_) return;
  const auto percent = static_cast<int>(finished * 100 / total_);
  if (percent == shownPercent_) return;
  shownPercent_ = percent;
  const size_t filled = finished * width / total_;
  std::cerr << "\r[" << std::string(filled, '#') << std::string(width - filled, '.') << "] " << percent
            << '%';
}

void ProgressBar::clear() {
  if (shownPercent_ >= 0) std::cerr << '\r' << std::string(width + 8, ' ') << '\r';
  shownPercent_ = -1;
}

}  // namespace recre::platform
