#include "games/camping/rules/play.hpp"

#include <algorithm>
#include <array>

namespace recre::camping {
namespace {

using PitchOrder = std::array<uint8_t, pitchCount>;

// For each pitch, all of them from the nearest, itself, to the farthest. Ties go to the lower number.
constexpr std::array<PitchOrder, pitchCount> nearestFirst = [] {
  std::array<PitchOrder, pitchCount> orders{};
  for (int from = 0; from < pitchCount; ++from) {
    const auto remoteness = [from](int to) {
      const int across = to % columns - from % columns;
      const int down = to / columns - from / columns;
      return (across * across + down * down) * pitchCount + to;
    };
    for (int to = 0; to < pitchCount; ++to) orders[from][to] = static_cast<uint8_t>(to);
    std::sort(orders[from].begin(), orders[from].end(),
              [&](int left, int right) { return remoteness(left) < remoteness(right); });
  }
  return orders;
}();

// The site during one camper's move. Each change goes through here, so none lacks its event.
struct Moving {
  const Tuning& tuning;
  Site& site;
  Events* events;
  Camper camper = site.toMove;
  Camper enemy = enemyOf(camper);

  template <typename Happening>
  void tell(const Happening& event) const {
    if (events != nullptr) events->emplace_back(event);
  }

  void setPitch(int number, Camper owner, int strength, PitchCause cause) const {
    site.pitches[number] = strength > 0 ? Pitch{owner, static_cast<int8_t>(strength)} : Pitch{};
    tell(PitchChanged{number, site.pitches[number], cause});
  }

  void setGlass(Camper whose, int level, GlassCause cause) const {
    site.glasses[whose] = std::clamp(level, 0, fullGlass);
    tell(GlassChanged{whose, site.glasses[whose], cause});
  }

  void end(Outcome outcome) const {
    site.outcome = outcome;
    tell(Ended{outcome});
  }
};

void defend(const Moving& moving, int number, int value) {
  const Pitch pitch = moving.site.pitches[number];
  moving.setPitch(number, moving.camper, std::min(pitch.strength + value, maxStrength),
                  pitch.owner ? PitchCause::Strengthened : PitchCause::Settled);
}

void weaken(const Moving& moving, int number, int force) {
  const int left = moving.site.pitches[number].strength - force;
  moving.setPitch(number, moving.enemy, left, left > 0 ? PitchCause::Weakened : PitchCause::Cleared);
}

void invade(const Moving& moving, int from, int force) {
  for (const int number : nearestFirst[from]) {
    const Pitch pitch = moving.site.pitches[number];
    if (pitch.owner == moving.camper) continue;
    if (pitch.strength > force) return weaken(moving, number, force);
    moving.setPitch(number, moving.camper, 1, PitchCause::Invaded);
    force -= std::max<int>(pitch.strength, 1);
    if (force == 0) return;
  }
}

void attack(const Moving& moving, Target target, int value) {
  const int stakes = stakesOf(moving.tuning, moving.site.turn);
  const int force = value * stakes;
  if (target == enemyGlass)
    return moving.setGlass(moving.enemy, moving.site.glasses[moving.enemy] - force, GlassCause::Drained);
  if (stakes == 1) return weaken(moving, target, force);
  invade(moving, target, force);
}

void blowStorm(const Moving& moving) {
  const auto& pitches = moving.site.pitches;
  const auto exposure = [&](const Pitch& pitch) { return pitch.owner == moving.enemy ? pitch.strength : 0; };
  for (int gust = 0; gust < moving.tuning.stormPitches; ++gust) {
    const auto strongest = std::max_element(pitches.begin(), pitches.end(), [&](Pitch left, Pitch right) {
      return exposure(left) < exposure(right);
    });
    if (exposure(*strongest) == 0) return;
    moving.setPitch(static_cast<int>(strongest - pitches.begin()), moving.enemy, 0, PitchCause::Storm);
  }
}

void fireSpecial(const Moving& moving) {
  const Special special = moving.site.specials[moving.camper];
  moving.tell(SpecialFired{moving.camper, special});
  moving.setGlass(moving.camper, special == Special::Petanque ? moving.tuning.petanqueRefill : 0,
                  GlassCause::Drunk);
  switch (special) {
    case Special::Storm: return blowStorm(moving);
    case Special::Headache: moving.site.turnsToSkip[moving.enemy] = moving.tuning.headacheTurns; return;
    case Special::Petanque: return moving.setGlass(moving.enemy, 0, GlassCause::Petanque);
  }
}

void pour(const Moving& moving, int value) {
  moving.setGlass(moving.camper, moving.site.glasses[moving.camper] + value, GlassCause::Poured);
  if (moving.site.glasses[moving.camper] == fullGlass) fireSpecial(moving);
}

void closeTheSite(const Moving& moving) {
  const int lead = pitchesOf(moving.site, moving.camper) - pitchesOf(moving.site, moving.enemy);
  if (lead == 0) return moving.end({.by = Ending::Closing});
  moving.end({lead > 0 ? moving.camper : moving.enemy, Ending::Closing});
}

void passTheMove(const Moving& moving) {
  Site& site = moving.site;
  for (;;) {
    site.toMove = enemyOf(site.toMove);
    if (site.toMove == site.first) {
      if (site.turn == moving.tuning.closingTurn) return closeTheSite(moving);
      const int before = stakesOf(moving.tuning, site.turn++);
      if (const int stakes = stakesOf(moving.tuning, site.turn); stakes > before)
        moving.tell(StakesRose{stakes});
    }
    if (site.turnsToSkip[site.toMove] == 0) return;
    --site.turnsToSkip[site.toMove];
    moving.tell(Skipped{site.toMove});
  }
}

bool holdsEveryPitch(const Site& site, Camper camper) {
  return std::all_of(site.pitches.begin(), site.pitches.end(),
                     [camper](const Pitch& pitch) { return pitch.owner == camper; });
}

}  // namespace

void layCard(const Tuning& tuning, Site& site, Face face, Target target, Events* events) {
  if (target == bin) return;
  const Moving moving{tuning, site, events};
  switch (face.category) {
    case Category::Defense: return defend(moving, target, face.value);
    case Category::Attaque: return attack(moving, target, face.value);
    case Category::Bibine: return pour(moving, face.value);
  }
}

std::optional<Refusal> decide(const Content& content, Game& game, Move move, Events* events) {
  if (const auto refusal = check(content, game, move)) return refusal;
  const Moving moving{content.tuning, game.site, events};
  CardId& card = game.hands[moving.camper][move.slot];
  moving.tell(Played{moving.camper, move, card});
  layCard(content.tuning, game.site, content.faceOf(card), move.target, events);
  card = drawCard(content, game.draws);
  moving.tell(Drew{moving.camper, move.slot});
  if (holdsEveryPitch(game.site, moving.camper)) {
    moving.end({moving.camper, Ending::AllPitches});
  } else {
    passTheMove(moving);
  }
  return std::nullopt;
}

}  // namespace recre::camping
