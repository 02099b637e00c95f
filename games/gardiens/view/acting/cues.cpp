#include "games/gardiens/view/acting/cues.hpp"

#include "games/gardiens/rules/stats.hpp"

namespace recre::gardiens {
namespace {

// Events come oldest first, so the last one written is the newest.
struct Reader {
  Cues& cues;
  const Game& game;
  double age = 0;
  MonsterCues gone;  // Takes what concerns a monster that is no more.

  GuardianCues& of(const GuardianSeen& guardian) { return cues.guardians[indexOf(guardian.pedestal)]; }
  MonsterCues& of(const MonsterSeen& seen) {
    const Monster* monster = monsterWithId(game, seen.id);
    return monster != nullptr ? cues.monsters[monster - game.monsters.data()] : gone;
  }

  void glance(PedestalId pedestal, Vec2 toward) {
    auto& glances = cues.guardians[indexOf(pedestal)].glances;
    glances = {Glance{age, toward}, glances[0]};
  }

  void operator()(const event::Built& built) { of(built.guardian) = {.built = age}; }
  void operator()(const event::Upgraded& upgraded) { of(upgraded.guardian).changed = age; }
  void operator()(const event::Sold& sold) { of(sold.guardian).left = age; }
  void operator()(const event::TakenBack& taken) {
    of(taken.guardian).changed = of(taken.guardian).left = age;
  }
  void operator()(const event::Harvested& harvested) { of(harvested.guardian).harvested = age; }
  void operator()(const event::Fired& fired) {
    of(fired.guardian).fired = age;
    of(fired.guardian).toward = fired.toward;
    glance(fired.guardian.pedestal, fired.toward);
  }
  void operator()(const event::Defeated& defeated) {
    if (defeated.by.kind != Source::Kind::Guardian) return;
    for (const Guardian& guardian : game.guardians) {
      const GuardianStats& stats = statsOf(game, guardian);
      if (stats.beam && guardian.kind == defeated.by.guardian &&
          isWithin(guardian.position, defeated.monster.at, stats.range))
        glance(guardian.pedestal, defeated.monster.at);
    }
  }

  void operator()(const event::Entered& entered) {
    MonsterCues& monster = of(entered.monster);
    (entered.isChild ? monster.born : monster.entered) = age;
  }
  void operator()(const event::Burrowed& burrowed) { of(burrowed.monster).dug = age; }
  void operator()(const event::Surfaced& surfaced) { of(surfaced.monster).dug = age; }
  void operator()(const event::Hurt& hurt) {
    MonsterCues& monster = of(hurt.monster);
    monster.hurt = age;
    monster.damage = hurt.damage;
  }
  void operator()(const event::FireBreathed& fire) {
    of(fire.monster).breathed = age;
    of(fire.monster).victim = fire.victim.pedestal;
    of(fire.victim).burnt = age;
  }

  void operator()(const event::HeroSent& /*event*/) { cues.hero.sent = age; }
  void operator()(const event::HeroStruck& /*event*/) { cues.hero.struck = age; }
  void operator()(const event::Shockwaved& /*event*/) { cues.hero.struck = age; }
  void operator()(const event::HeroLanded& /*event*/) { cues.hero.struck = age; }
  void operator()(const event::HeroLevelled& /*event*/) { cues.hero.levelled = age; }
  void operator()(const event::HeroKnockedOut& /*event*/) { cues.hero.fell = age; }
  void operator()(const event::HeroRevived& /*event*/) { cues.hero.revived = age; }

  void operator()(const event::WaveHeld& /*event*/) { cues.cheered = age; }
  void operator()(const event::Blessed& /*event*/) { cues.cheered = age; }
  void operator()(const event::FrostCast& /*event*/) { cues.froze = age; }
  void operator()(const event::Won& /*event*/) { cues.ended = age; }
  void operator()(const event::Lost& /*event*/) { cues.ended = age; }

  template <typename Other>
  void operator()(const Other& /*event*/) {}
};

}  // namespace

void Cues::read(const Frame& frame) {
  guardians.assign(frame.game.setup->pedestals.size(), {});
  monsters.assign(frame.game.monsters.size(), {});
  hero = {};
  cheered = froze = ended = longAgo;

  Reader reader = {*this, frame.game};
  for (const RecentEvent& recent : frame.recent) {
    reader.age = recent.ageSeconds;
    std::visit(reader, recent.event);
  }
}

}  // namespace recre::gardiens
