// The surface of the custard.
#pragma once

#include <optional>
#include <vector>

#include "games/gouter/rules/snapshot.hpp"

namespace recre::gouter {

class CustardSurface {
 public:
  void advance(const Snapshot& scene, double seconds);
  // Sends a ripple both ways.
  void splash(double x, double strength);

  [[nodiscard]] double yAt(double x) const;
  // Of the wave behind the cake.
  [[nodiscard]] double farYAt(double x) const;

 private:
  struct Ripple {
    double x = 0;
    double height = 0;
    double age = 0;
  };

  std::optional<double> level_;
  double swell_ = 1;
  double phase_ = 0;
  std::vector<Ripple> ripples_;
};

}  // namespace recre::gouter
