#include "games/gouter/view/cast/cast.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "engine/core/lists.hpp"
#include "games/gouter/view/cast/props.hpp"
#include "games/gouter/view/cast/puppet.hpp"
#include "games/gouter/view/cast/seats.hpp"
#include "games/gouter/view/cast/things.hpp"

namespace recre::gouter {
namespace {

constexpr double puppetRadius = 21.5;  // Of the ball that a puppet is drawn for.

void soapBubble(Pen& pen) {
  pen.flat(paths::disc({}, 41), rgb(0xbfeaff, 60));
  pen.line(paths::arc({}, 41, 41, 0, paths::fullTurn), 3.6, rgb(0x3f9be0, 220));
  pen.line(paths::arc({}, 41, 41, 0, paths::fullTurn), 1.4, rgb(0xeaf9ff));
  pen.line(paths::arc({}, 35, 35, 3.5, 4.3), 3.2, rgb(0xffffff, 230));
  pen.line(paths::arc({}, 36, 36, 0.3, 1.2), 2.4, rgb(0xffb8e6, 200));
}

void swoosh(Pen& pen) {
  pen.shape(paths::blob({{-14, -27},
                         {-14, -27},
                         {4, -17},
                         {11, 1},
                         {4, 17},
                         {-9, 23},
                         {-9, 23},
                         {0, 11},
                         {2, -2},
                         {-2, -15}}),
            paperWhite, {.outline = 1.5, .shade = 0, .hatch = 0});
}

// The trail of a blow that is dealt by hand.
void putSwoosh(Puppet& puppet, Character character, const Pose& pose) {
  constexpr std::array brawlers{Character::Castor, Character::Gege, Character::Prout, Character::Chat};
  const double age = (pose.actionSeconds - 0.055) / 0.15;
  if (age < 0 || age > 1 || !isAmong(character, brawlers)) return;
  const Placement front = Placement{{4, -30}}.turned(pose.aim + 0.5 * age - 0.25).at({47 + 8 * age, 0});
  puppet.put(swoosh, front.scaled(1 - 0.6 * age, 1),
             rgb(0xffffff, static_cast<uint8_t>(255 * (1 - age * age))));
}

void putDizzyStars(Puppet& puppet, double seconds) {
  for (int i = 0; i < 3; ++i) {
    const Vec2 orbit = paths::polar(6 * seconds + paths::fullTurn * i / 3, 1);
    puppet.put(props::star,
               Placement{puppet.crown.origin + Vec2{0, -3} + orbit * Vec2{21, 5}}
                   .turned(4 * seconds)
                   .scaled(0.85 + 0.2 * orbit.y),
               rgb(0xffe23a));
  }
}

void putCoughs(Puppet& puppet, double seconds) {
  for (const double delay : {0.0, 0.5}) {
    const double age = std::fmod(seconds * 1.6 + delay, 1.0);
    puppet.put(
        props::gas,
        puppet.lips.at({10 + 20 * age, 2 - 12 * age * age}).scaled(0.36 * std::sin(paths::halfTurn * age)));
  }
}

// The character, and all that shows what is happening to it.
Puppet fighterPuppet(const Fighter& fighter, const Bearing& bearing) {
  const Pose pose = poseOf(fighter, bearing);
  Puppet puppet = puppetOf(fighter.character, pose, seatColor(fighter.seat));
  if (fighter.presence == Presence::OnSpoon) {
    puppet.put(props::spoon, Placement{{0, 2}}.turned(0.015 * pose.wave(13)));
  }
  if (bearing.holdsCherry) {
    const Placement perch =
        Placement{puppet.crown.origin}.turned(0.12 * pose.wave(1.3) - 0.2 * pose.pace).at({0, -12});
    putCherry(puppet, perch, pose.seconds);
    putTwinkles(puppet, perch, 22, pose.seconds);
  }
  if (pose.does(Action::Attack)) putSwoosh(puppet, fighter.character, pose);
  if (pose.does(Action::Stunned)) putDizzyStars(puppet, pose.seconds);
  if (fighter.isCoughing) putCoughs(puppet, pose.seconds);
  if (fighter.isSugared) putTwinkles(puppet, {{0, -28}}, 31, 2 * pose.seconds);
  if (fighter.isShielded)
    puppet.put(soapBubble, Placement{{0, puppet.crown.origin.y / 2 - 2}}
                               .scaled(0.5 - puppet.crown.origin.y / 125)
                               .scaled(1 + 0.04 * pose.wave(2), 1 - 0.04 * pose.wave(2)));
  return puppet;
}

// Between them, they use every sketch of a character.
std::vector<Fighter> rehearsalOf(Character character) {
  std::vector<Fighter> scenes;
  for (const Action action : {Action::None, Action::Attack, Action::Special, Action::Lick, Action::Stunned}) {
    for (const double seconds : {0.02, 0.1, 0.2})
      scenes.push_back({.character = character, .ground = 1, .action = action, .actionSeconds = seconds});
  }
  scenes.push_back({.character = character, .velocity = {0, 999}, .hasCandle = true, .isShielded = true});
  scenes.push_back({.character = character, .presence = Presence::OnSpoon});
  return scenes;
}

std::vector<Piece> everyPiece() {
  std::vector<Piece> pieces;
  const auto collect = [&](const Puppet& puppet) {
    for (const Piece& piece : puppet.pieces) {
      const auto isSame = [&](const Piece& other) {
        return other.sketch == piece.sketch && other.isBacked == piece.isBacked;
      };
      if (std::none_of(pieces.begin(), pieces.end(), isSame)) pieces.push_back(piece);
    }
  };
  for (size_t rank = 0; rank < characterIds.size(); ++rank) {
    const auto character = static_cast<Character>(rank);
    for (const Fighter& scene : rehearsalOf(character)) collect(fighterPuppet(scene, {}));
    for (const Mood mood : {Mood::Proud, Mood::Sorry}) collect(puppetOf(character, poseOf(mood), paperWhite));
  }
  for (int kind = 0; kind <= static_cast<int>(ThingKind::Flame); ++kind)
    collect(puppetOf(Thing{.kind = static_cast<ThingKind>(kind), .velocity = {0, 200}}, 0));
  for (Seat seat = 0; seat < seatCount; ++seat) pieces.push_back({badgeOf(seat)});
  return pieces;
}

}  // namespace

double headroomOf(const Fighter& fighter, bool holdsCherry) {
  const double crown = -puppetOf(fighter.character, Pose{.belly = fighter.belly}, paperWhite).crown.origin.y;
  return (crown + (holdsCherry ? 54 : 19)) * fighter.radius / puppetRadius - fighter.radius;
}

void stampFighter(const Fighter& fighter, const Bearing& bearing, StickerBook& book, Stamps& stamps) {
  if (fighter.presence == Presence::Out) return;
  const Placement feet = Placement{fighter.position + Vec2{0, fighter.radius}}
                             .scaled(fighter.radius / puppetRadius)
                             .scaled((fighter.facesLeft ? -1 : 1) / bearing.stretch, bearing.stretch);
  const Color flash = rgb(0xffffff, static_cast<uint8_t>(175 * std::clamp(bearing.flash, 0.0, 1.0)));
  fighterPuppet(fighter, bearing).stamp(feet, flash, book, stamps);
  stamps.push_back({badgeSticker(fighter.seat, book),
                    {fighter.position - Vec2{0, headroomOf(fighter, bearing.holdsCherry)}}});
}

void stampThing(const Thing& thing, double seconds, StickerBook& book, Stamps& stamps) {
  if (thing.kind == ThingKind::Cherry && thing.seat != nobody) return;
  puppetOf(thing, seconds).stamp({thing.position}, {}, book, stamps);
}

bool paintAhead(int step, StickerBook& book) {
  static const std::vector<Piece> pieces = everyPiece();
  const auto rank = static_cast<size_t>(step);
  if (rank >= pieces.size()) return false;
  book.get(pieces[rank].sketch);
  if (pieces[rank].isBacked) book.backingOf(pieces[rank].sketch, {});
  return rank + 1 < pieces.size();
}

}  // namespace recre::gouter
