#include "games/gouter/view/show/custard.hpp"

#include <cmath>

#include "games/gouter/view/show/motion.hpp"

namespace recre::gouter {
namespace {

constexpr size_t maxRipples = 8;
constexpr double rippleSeconds = 1.8;
constexpr double rippleSpeed = 150;

}  // namespace

void CustardSurface::advance(const Snapshot& scene, double seconds) {
  const double level = level_.value_or(scene.custardY);
  level_ = level + (scene.custardY - level) * closing(8, seconds);
  swell_ += (1 + 0.8 * scene.urgency - swell_) * closing(2, seconds);
  phase_ += swell_ * seconds;
  for (Ripple& ripple : ripples_) ripple.age += seconds;
  std::erase_if(ripples_, [](const Ripple& ripple) { return ripple.age >= rippleSeconds; });
}

void CustardSurface::splash(double x, double strength) {
  if (ripples_.size() < maxRipples) ripples_.push_back({x, 8 + 18 * strength});
}

double CustardSurface::yAt(double x) const {
  double y = level_.value_or(0) +
             swell_ * (3.2 * std::sin(x / 34 + 1.7 * phase_) + 2.2 * std::sin(x / 83 - 1.1 * phase_));
  for (const Ripple& ripple : ripples_) {
    const double ahead = (std::abs(x - ripple.x) - rippleSpeed * ripple.age) / 50;
    if (std::abs(ahead) > 3) continue;
    const double life = std::min(1.0, ripple.age * 10) * std::pow(1 - ripple.age / rippleSeconds, 2);
    y += ripple.height * life * std::cos(2.6 * ahead) * std::exp(-ahead * ahead);
  }
  return y;
}

double CustardSurface::farYAt(double x) const {
  return level_.value_or(0) - 13 +
         swell_ * (4 * std::sin(x / 41 - 1.3 * phase_) + 2 * std::sin(x / 97 + 0.7 * phase_));
}

}  // namespace recre::gouter
