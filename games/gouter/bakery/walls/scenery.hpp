// What several settings share. The cake hides the middle, so the jokes are at the sides.
#pragma once

#include <functional>
#include <string_view>

#include "games/gouter/view/pen/pen.hpp"

namespace recre::gouter::walls {

using paths::arc;
using paths::blob;
using paths::box;
using paths::curve;
using paths::disc;
using paths::fullTurn;
using paths::halfTurn;
using paths::limb;
using paths::oval;
using paths::polar;
using paths::puff;

inline constexpr int width = 1600;
inline constexpr int height = 900;
inline constexpr double tableY = 720;

inline constexpr Color white = rgb(0xffffff);
inline constexpr Color red = rgb(0xf2605c);
inline constexpr Color pink = rgb(0xff9fbe);
inline constexpr Color orange = rgb(0xffa648);
inline constexpr Color yellow = rgb(0xffd957);
inline constexpr Color green = rgb(0x7ccb6c);
inline constexpr Color mint = rgb(0x8fdcc6);
inline constexpr Color blue = rgb(0x6fb1ee);
inline constexpr Color lilac = rgb(0xb99aea);
inline constexpr Color wood = rgb(0xd9a066);
inline constexpr Color steel = rgb(0xc3d0e2);
inline constexpr Color peach = rgb(0xffcda8);

inline constexpr Coat thin{.outline = 2};
inline constexpr Coat plain{.outline = 2.4, .shade = 0, .hatch = 0};
inline constexpr Coat unshaded{.shade = 0};

// Goes round the colours of a party.
Color partyColor(int rank);

// Draws round (0, 0), and puts that at `place`.
void at(Pen& pen, Vec2 place, double angle, const std::function<void()>& draw);
// A see-through colour over the whole picture pushes all that is drawn so far into the distance.
void veil(Pen& pen, Color color);
void colourIn(Pen& pen, Color color);  // The whole picture, in pencil.
void write(Pen& pen, std::string_view text, Vec2 middle, double size, Color color);

enum class Feeling { Hungry, Worried, Glad, Cross, Asleep };

struct Face {
  Vec2 middle{};     // Between the eyes.
  double size = 20;  // Half an eye's width.
  Vec2 gaze{};
  Feeling feeling = Feeling::Glad;
};

void eyes(Pen& pen, const Face& face);
void face(Pen& pen, const Face& face);  // With cheeks and a mouth.
// Round (0, 0), 260 px wide, bald.
void giantHead(Pen& pen, Color skin, Vec2 gaze, Feeling feeling);
void fingers(Pen& pen, Vec2 place, Color skin);  // Curled over an edge.
void fork(Pen& pen);                             // Upright, from its grip.

void table(Pen& pen, Color top);
void plankTable(Pen& pen, Color paint);
void checkedTable(Pen& pen, Color check);
void castShadow(Pen& pen, Vec2 foot, double radius);
void bunting(Pen& pen, Vec2 from, Vec2 to, double sag, double wind = 0);
void cloud(Pen& pen, Vec2 middle, double radius);
void sun(Pen& pen, Vec2 middle, double radius);
void balloon(Pen& pen, const Path& skin, Vec2 knot, Vec2 anchor, Color color);
void flower(Pen& pen, Vec2 middle, double radius, Color petals);
void shelf(Pen& pen, double left, double right, double y);
void jar(Pen& pen, Vec2 foot, double tall, Color jam);

void kitchen(Pen& pen);
void shopWindow(Pen& pen);
void christmasEve(Pen& pen);
void wedding(Pen& pen);
void garden(Pen& pen);
void seaside(Pen& pen);

}  // namespace recre::gouter::walls
