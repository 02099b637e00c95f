// The one door into a game. People, bots and replays all send these.
#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <variant>

#include "games/gardiens/rules/events.hpp"
#include "games/gardiens/rules/game.hpp"

namespace recre::gardiens {

// A point in whole hundredths of a cell, so that a recording holds it exactly.
struct Aim {
  int x = 0;
  int y = 0;
};

// In cells from the origin, on each axis: far outside any map.
inline constexpr double farthestAim = 1000;

Aim aimAt(Vec2 point);
inline Vec2 pointOf(Aim aim) { return {aim.x / 100.0, aim.y / 100.0}; }

// clang-format off
struct Build { PedestalId pedestal{}; GuardianKind kind{}; };
struct Upgrade { PedestalId pedestal{}; };
struct Sell { PedestalId pedestal{}; };
struct TakeBack { PedestalId pedestal{}; };  // Refunds the last purchase there, until the wave starts.
struct LaunchWave {};
struct CallMeteor { Aim target; };
struct CastFrost {};
struct SendHero { Aim to; };
struct Shockwave {};
struct Leap { Aim to; };
struct ChooseBlessing { BlessingKind kind{}; };
// clang-format on

using Decision = std::variant<Build, Upgrade, Sell, TakeBack, LaunchWave, CallMeteor, CastFrost, SendHero,
                              Shockwave, Leap, ChooseBlessing>;

// As recordings and pages name them, in the variant's order.
inline constexpr std::array<std::string_view, std::variant_size_v<Decision>> decisionNames = {
    "construire",       "ameliorer",    "vendre",     "annuler",     "lancerVague",       "lancerMeteore",
    "lancerGrandFroid", "envoyerHeros", "ondeDeChoc", "sauterHeros", "choisirBenediction"};

enum class Refusal {
  GameOver,
  NoSuchPedestal,
  PedestalTaken,
  PedestalEmpty,
  NotOffered,
  NotArrivedYet,
  NotEnoughGold,
  TopLevel,
  NothingToTakeBack,
  WaveUnderWay,
  BlessingAwaited,
  OnlyDuringWaves,
  NoMeteorLeft,
  Recharging,
  HeroKnockedOut,
  HeroInTheAir,
  HeroLevelTooLow,
};

inline constexpr std::array<std::string_view, 17> refusalCodes = {
    "game-over",        "no-such-pedestal",  "pedestal-taken", "pedestal-empty",       "not-offered",
    "not-arrived-yet",  "not-enough-gold",   "top-level",      "nothing-to-take-back", "wave-under-way",
    "blessing-awaited", "only-during-waves", "no-meteor-left", "recharging",           "hero-knocked-out",
    "hero-in-the-air",  "hero-level-too-low"};

// Menus call this too, to grey a button and say why.
std::optional<Refusal> check(const Game& game, const Decision& decision);

// A refused decision changes nothing.
[[nodiscard]] std::optional<Refusal> decide(Game& game, const Decision& decision, Events& events);

// What selling would return.
int resaleValue(const Game& game, const Guardian& guardian);

// What taking back the last purchase on `pedestal` would return, if there is one.
std::optional<int> takeBackValue(const Game& game, PedestalId pedestal);

// Where the hero would stand if sent to `wanted`: on the map, and out of ponds.
Vec2 heroFooting(const Level& level, Vec2 wanted);

}  // namespace recre::gardiens
