// Six statuettes in the same golden cup.
#include <array>

#include "games/gouter/view/cast/cast.hpp"
#include "games/gouter/view/cast/face.hpp"
#include "games/gouter/view/cast/props.hpp"

namespace recre::gouter {
namespace {
namespace trophy {

using paths::blob;
using paths::box;
using paths::curve;
using paths::disc;
using paths::oval;

constexpr Color gold = rgb(0xffc929);
constexpr Color sponge = rgb(0xf7c564);
constexpr Color icing = rgb(0xff9cc0);

void drawFace(Pen& pen, const Placement& head, const Pose& pose, Color lids) {
  Puppet face;
  putEyes(face, head, {.nearEye = {-6, -3}, .farEye = {6, -3}, .lids = lids, .brows = {}}, pose);
  putMouth(face, head.at({0, 7}), pose.mouth);
  face.draw(pen);
}

void handles(Pen& pen) {
  for (const double side : {-1.0, 1.0})
    pen.cord(curve({{19 * side, 5}, {29 * side, 3}, {28 * side, 13}, {14 * side, 19}}), 3, gold, 2.4);
}

// Its rim is at y = 0.
void cup(Pen& pen) {
  pen.shape(box({-16, 30}, {16, 38}, 2), rgb(0x8f4f2e), {.outline = 2.6});
  pen.shape(box({-7, 32.4}, {7, 35.6}, 0.6), gold, {.outline = 0, .shade = 0});
  pen.shapes({blob({{-22, 2},
                    {-22, 2},
                    {22, 2},
                    {22, 2},
                    {16, 17},
                    {4, 23},
                    {4, 26},
                    {10, 29},
                    {10, 29},
                    {-10, 29},
                    {-10, 29},
                    {-4, 26},
                    {-4, 23},
                    {-16, 17}})},
             gold, {.outline = 2.6, .shade = 1.2});
  pen.shape(box({-24, -1}, {24, 3.4}, 2), rgb(0xffdf5e), limbCoat);
  pen.shape(paths::star({0, 12.6}, 5.6, 2.6), rgb(0xfff3c4), fineCoat);
  pen.shine({{-16, 8}, {-13.6, 13.6}, {-9.6, 17}});
}

// A slice with a great bite out of it.
void glutton(Pen& pen) {
  const Path slice = blob({{-20, 2},
                           {-20, 2},
                           {-20, -34},
                           {-20, -34},
                           {2, -36},
                           {2, -36},
                           {4, -29},
                           {9, -28},
                           {9, -28},
                           {12, -22},
                           {16, -22},
                           {16, -22},
                           {17, -17},
                           {21, -15},
                           {21, -15},
                           {20, 2},
                           {20, 2}});
  pen.shape(slice, sponge);
  pen.inside(slice, [&] {
    pen.shape(paths::puff({-6, -36}, 26, 9, 11, 0.3), icing, {.outline = 1.4});
    pen.crayon(box({-22, -6}, {22, -2}), rgb(0xe0304f));
  });
  drawFace(pen, Placement{{-4, -17}}.scaled(0.85),
           {.eyes = Eyes::Wide, .mouth = Mouth::Gasp, .gaze = {0.8, -0.6}}, sponge);
  for (const Vec2 crumb : {Vec2{14, -35}, Vec2{23, -28}, Vec2{22, -39}})
    pen.shape(paths::puff(crumb, 2.4, 2.1, 4, 0.3), sponge, fineCoat);
}

// Two legs, head first in the custard.
void kamikaze(Pen& pen) {
  constexpr Color custard = rgb(0xfff0a8);
  for (const double side : {-1.0, 1.0}) {
    const Path leg = paths::limb({{4 * side, -8}, {7 * side, -20}, {12 * side, -31}}, 3.6, 3);
    pen.shape(leg, paperWhite, limbCoat);
    pen.inside(leg, [&] {
      for (const double y : {-15.0, -21.0, -27.0}) pen.line({{0, y}, {18 * side, y + 3}}, 2.6, rgb(0xf5403c));
    });
    pen.shape(oval({15.5 * side, -34}, 7.5, 4, 0.25 * side), rgb(0x2f8df5), limbCoat);
    pen.shape(oval({27 * side, -22}, 2.2, 3.4, 0.6 * side), custard, trimCoat);
  }
  pen.shape(blob({{-19, 2},
                  {-24, -13},
                  {-19, -14},
                  {-14, -7},
                  {-9, -12},
                  {-3, -7},
                  {3, -12},
                  {9, -7},
                  {13, -11},
                  {16, -8},
                  {22, -15},
                  {25, -11},
                  {19, 2}}),
            custard, limbCoat);
}

// A gingerbread house under a crane.
void developer(Pen& pen) {
  pen.cord({{17, 0}, {17, -47}}, 3.4, rgb(0xff8a1e), 1.8);
  pen.cord({{25, -43}, {-10, -43}}, 3, rgb(0xff8a1e), 1.8);
  pen.line({{-6, -41}, {-6, -34}}, 1.4);
  pen.shape(box({-18, -15}, {9, 2}), rgb(0xd9934a), limbCoat);
  pen.shape(box({-8, -10}, {-1, 2}, 2.4), rgb(0x6b3b26), fineCoat);
  for (const double x : {-13.0, 4.0})
    pen.shape(box({x - 2.2, -10}, {x + 2.2, -5.6}), rgb(0x9fe4ff), fineCoat);
  pen.placed(Placement{{-6, -34}}.turned(-0.14), [&] {
    pen.shape({{0, 0}, {17, 13}, {-17, 13}}, icing, limbCoat);
    for (const Vec2 sweet : {Vec2{0, 5}, Vec2{-6, 10}, Vec2{6, 10}}) pen.flat(disc(sweet, 1.7), paperWhite);
  });
}

// A bump, a plaster and a halo.
void notTheirFault(Pen& pen) {
  for (const double side : {-1.0, 1.0})
    pen.shape(paths::puff({22 * side, -17}, 9, 6.5, 6, 0.3), paperWhite, limbCoat);
  pen.shapes({disc({0, -14}, 17), oval({7, -31}, 4, 5.5, 0.3)}, peachSkin, {.shade = 0.7});
  for (const double angle : {0.7, -0.7})
    pen.shape(oval({-6, -27}, 5.4, 1.9, angle), rgb(0xfff0d6), {.outline = 0.9, .shade = 0});
  drawFace(pen, Placement{{0, -13}}.scaled(0.95),
           {.eyes = Eyes::Sad, .mouth = Mouth::Frown, .gaze = {0, -0.3}}, peachSkin);
  pen.cord(paths::arc({0, -43}, 13, 3.6, 0, paths::fullTurn), 2.2, rgb(0xffe95c), 1.5);
}

void pyrotechnist(Pen& pen) {
  pen.shape(paths::star({0, -22}, 27, 16, 9), rgb(0xff6a1e), limbCoat);
  pen.crayon(paths::star({0, -22}, 20, 12, 9), rgb(0xffe23a));
  for (const double tilt : {-0.5, 0.5, 0.0}) {
    pen.placed(Placement{{0, 8}}.turned(tilt).at({0, -21}).scaled(1.3), [&] { props::firecracker(pen); });
  }
}

void picker(Pen& pen) {
  pen.placed(Placement{{-15, -17}}.turned(-0.45), [&] { props::candle(pen); });
  pen.placed(Placement{{17, -9}}.scaled(0.8), [&] { props::smarties(pen); });
  pen.placed(Placement{{0, -15}}.scaled(1.15), [&] {
    props::cherry(pen);
    pen.placed({{0, -9}}, [&] { props::cherryStalk(pen); });
  });
}

}  // namespace trophy
}  // namespace

Image trophyImage(Trophy trophy, int side) {
  constexpr std::array<Sketch, trophyIds.size()> statuettes{trophy::glutton,      trophy::kamikaze,
                                                            trophy::developer,    trophy::notTheirFault,
                                                            trophy::pyrotechnist, trophy::picker};
  Pen pen({.weight = 0.85, .wobble = 0.4});
  trophy::handles(pen);
  statuettes[static_cast<size_t>(trophy)](pen);
  trophy::cup(pen);
  return pen.fitted(side);
}

}  // namespace recre::gouter
