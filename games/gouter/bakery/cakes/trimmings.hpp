// What the cakes have in common. A `foot` is the middle of a thing's underside.
#pragma once

#include <functional>

#include "games/gouter/bakery/cakes/tin.hpp"

namespace recre::gouter::trim {

struct Span {
  double left = 0;
  double right = 0;

  [[nodiscard]] double middle() const { return (left + right) / 2; }
  [[nodiscard]] double length() const { return right - left; }
  [[nodiscard]] Span inset(double by) const { return {left + by, right - by}; }
};

inline Span centred(double halfWidth) { return {Tin::middle - halfWidth, Tin::middle + halfWidth}; }

// Calls `place(x, index)` at even steps of about `pitch`, from one end to the other.
void along(Span span, double pitch, const std::function<void(double, int)>& place);

// Between two heights that depend on x.
using Profile = std::function<double(double)>;
Path band(Span span, const Profile& top, const Profile& bottom);

// The plate, on its foot down to the bottom of the map.
void cakeStand(Tin& tin, Span span, double top);

// A wavy layer of filling inside `within`.
void filling(Tin& tin, const Path& within, Span span, double y, double thickness, MaterialId material);
// A coat on top of a tier, running down in drips of up to `longestDrip`.
void icing(Tin& tin, Span span, double top, double longestDrip, MaterialId material);
void drip(Tin& tin, Vec2 from, double length, MaterialId material);
// A row of piped beads.
void beads(Tin& tin, Span span, double y, double radius, MaterialId material);

void swirl(Tin& tin, Vec2 foot, double height, MaterialId material = material::whippedCream);
void strawberry(Tin& tin, Vec2 foot, double height);  // Point up.
void raspberry(Tin& tin, Vec2 foot, double height);
// Half a candied one, round side up or, as a ledge, down.
void orangeSlice(Tin& tin, Vec2 centre, double radius, bool isLedge = false);
void macaron(Tin& tin, Vec2 foot, double height, MaterialId shell, MaterialId heart);
// Upright, and soft enough to bite through.
void waferRoll(Tin& tin, Vec2 foot, double height);
// Flat, to stand on. It goes behind what is there.
void wafer(Tin& tin, Span span, double top);

}  // namespace recre::gouter::trim
