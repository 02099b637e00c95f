#include "games/gardiens/view/lights.hpp"

#include <algorithm>
#include <cmath>

#include "games/gardiens/rules/stats.hpp"

namespace recre::gardiens {
namespace {

constexpr Color lamplight = rgb(0xffa050);
constexpr Color firelight = rgb(0xff8838);
constexpr Color starlight = rgb(0xffe8b0);
constexpr Color frostlight = rgb(0x98d0ff);

class Lister {
 public:
  Lister(const Frame& frame, const Looks& looks, std::vector<Light>& lights)
      : frame_(frame), setup_(*frame.game.setup), looks_(looks), lights_(lights) {}

  void addPlaces() {
    for (const Vec2 lantern : setup_.level.lanterns)
      lights_.push_back({lantern, 0.8, 2.7, lamplight, flickerAt(lantern)});
    const Vec2 gate = setup_.level.path.back();
    lights_.push_back({gate, 0.3, 3, lamplight, flickerAt(gate)});
  }

  void addGuardians() {
    for (const Guardian& guardian : frame_.game.guardians) {
      const Look* look = lookOf(guardian.kind, guardian.level);
      if (look == nullptr) continue;
      const Color color = powerColor(*look);
      if (worn(*look, Gear::Flame) != nullptr) {
        lights_.push_back(
            {guardian.position, 0.8, 1.8 + 0.2 * guardian.level, color, 0.8 * flickerAt(guardian.position)});
      } else {
        lights_.push_back(
            {guardian.position, 0.6, 1.5, worn(*look, Gear::Helmet) != nullptr ? starlight : color, 0.5});
      }
      if (const Monster* target = monsterWithId(frame_.game, guardian.beamTarget)) {
        lights_.push_back(
            {target->position, 0.4, 1.2 + 0.6 * guardian.heat, color, 0.5 + 0.5 * guardian.heat});
      }
    }
  }

  void addWalkers() {
    std::vector<std::optional<Color>> lavas;
    for (const MonsterType& type : setup_.numbers.monsters) {
      const Look* look = findLook(looks_, type.id);
      lavas.push_back(look != nullptr ? look->lava : std::nullopt);
    }
    for (const Monster& monster : frame_.game.monsters) {
      const auto& lava = lavas[indexOf(monster.kind)];
      if (!lava) continue;
      lights_.push_back({monster.position, 0.8, 2.4, *lava, 0.8});
    }
    const auto& hero = frame_.game.hero;
    if (hero) lights_.push_back({hero->position, 0.5, 1.8, starlight, 0.5});
  }

  void addShots() {
    for (const Shot& shot : frame_.game.shots) {
      const bool isRock = shot.flightSeconds > 0;
      if (!isRock) lights_.push_back({shot.position, 0.6, 1.2, colorOf(shot.kind, shot.level), 0.6});
    }
    for (const Meteor& meteor : frame_.game.meteors) {
      lights_.push_back({meteor.target, 0, 3, firelight, 1 / (1 + 4 * meteor.fallSeconds)});
    }
  }

  void addFlares() {
    for (const RecentEvent& recent : frame_.recent) {
      age_ = recent.ageSeconds;
      std::visit([this](const auto& event) { this->flareFor(event); }, recent.event);
    }
  }

 private:
  [[nodiscard]] double flickerAt(Vec2 place) const {
    const double time = frame_.viewSeconds + place.x * 3 + place.y;
    return 1 + 0.03 * std::sin(time * 7) + 0.025 * std::sin(time * 12.3);
  }

  [[nodiscard]] const Look* lookOf(GuardianKind kind, int level) const {
    return findLook(looks_, setup_.numbers[kind].id, level);
  }

  [[nodiscard]] Color colorOf(GuardianKind kind, int level) const {
    const Look* look = lookOf(kind, level);
    return look != nullptr ? powerColor(*look) : starlight;
  }

  [[nodiscard]] Vec2 placeOf(PedestalId pedestal) const { return setup_.pedestals[indexOf(pedestal)]; }

  // A light that dies away over `seconds`.
  void flare(Vec2 at, double radius, Color color, double strength, double seconds) {
    if (age_ < seconds) lights_.push_back({at, 0.4, radius, color, strength * (1 - age_ / seconds)});
  }

  template <typename Unlit>
  void flareFor(const Unlit& /*event*/) {}
  void flareFor(const event::Built& built) {
    flare(placeOf(built.guardian.pedestal), 2.2, starlight, 0.9, 0.5);
  }
  void flareFor(const event::Upgraded& raised) {
    flare(placeOf(raised.guardian.pedestal), 3, starlight, 1.2, 0.8);
  }
  void flareFor(const event::PedestalWoke& woke) { flare(placeOf(woke.pedestal), 3, starlight, 1.2, 1.2); }
  void flareFor(const event::Defeated& fallen) { flare(fallen.monster.at, 1.3, starlight, 0.6, 0.25); }
  void flareFor(const event::MeteorLanded& meteor) {
    flare(meteor.at, 3 * meteor.radius, firelight, 1.6, 1.1);
  }
  void flareFor(const event::HeroLevelled& hero) { flare(hero.at, 3, starlight, 1.2, 0.9); }
  void flareFor(const event::Shockwaved& wave) { flare(wave.at, 1.5 * wave.radius, starlight, 1, 0.4); }
  void flareFor(const event::HeroLanded& hero) { flare(hero.at, 1.5 * hero.radius, starlight, 0.8, 0.3); }
  void flareFor(const event::FireBreathed& fire) {
    flare(placeOf(fire.victim.pedestal), 3, firelight, 1.3, 0.8);
  }
  void flareFor(const event::Arced& arc) {
    flare(arc.to.at, arc.jump == 0 ? 4 : 2, colorOf(arc.guardian.kind, arc.guardian.level), 0.7, 0.18);
  }
  void flareFor(const event::ShotLanded& shot) {
    const double blast = statsOf(frame_.game, shot.kind, shot.level).blastRadius;
    flare(shot.at, 1.4 + blast, blast > 0 ? firelight : colorOf(shot.kind, shot.level), 0.8, 0.25);
  }
  void flareFor(const event::FrostCast& /*frost*/) {
    const Vec2 size{setup_.level.width, setup_.level.height};
    flare(size / 2.0, size.x, frostlight, 0.6, 0.8);
  }

  const Frame& frame_;
  const Setup& setup_;
  const Looks& looks_;
  std::vector<Light>& lights_;
  double age_ = 0;  // Of the event being visited.
};

}  // namespace

void listLights(const Frame& frame, const Looks& looks, std::vector<Light>& lights) {
  Lister lister(frame, looks, lights);
  lister.addPlaces();
  lister.addGuardians();
  lister.addWalkers();
  lister.addShots();
  lister.addFlares();
}

}  // namespace recre::gardiens
