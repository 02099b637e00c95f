#include "games/gardiens/sound/cues.hpp"

#include "games/gardiens/rules/stats.hpp"

namespace recre::gardiens::sound {
namespace {

audio::Playback placedAt(const EffectBook& book, const Game& game, double x, double rate = 1) {
  const double pan = book.panWidth * std::clamp(2 * x / game.setup->level.width - 1, -1.0, 1.0);
  return {.gain = audio::panCorrection(pan), .pan = pan, .rate = rate};
}

// It has no catch-all, so a new event does not compile until its sound is decided here.
class CueChooser {
 public:
  using Choice = std::optional<Cue>;

  CueChooser(const EffectBook& book, const Game& game) : book_(book), game_(game) {}

  Choice operator()(const event::Built& event) const { return at(StockEffect::Build, event.guardian); }
  Choice operator()(const event::Upgraded& event) const { return at(StockEffect::Upgrade, event.guardian); }
  Choice operator()(const event::Sold& event) const { return at(StockEffect::Sell, event.guardian); }
  Choice operator()(const event::TakenBack& event) const { return at(StockEffect::TakeBack, event.guardian); }
  Choice operator()(const event::GuardianArrived& /*event*/) const {
    return centred(StockEffect::NewGuardian);
  }
  Choice operator()(const event::Harvested& event) const { return at(StockEffect::Harvest, event.guardian); }

  Choice operator()(const event::WaveLaunched& /*event*/) const { return centred(StockEffect::WaveLaunched); }
  // The victory's jingle speaks for these two at the end of a game.
  Choice operator()(const event::WaveHeld& /*event*/) const {
    return isOver(game_) ? Choice() : centred(StockEffect::WaveHeld);
  }
  Choice operator()(const event::Won& /*event*/) const { return std::nullopt; }
  Choice operator()(const event::Lost& event) const { return at(StockEffect::Breach, event.monster.at); }

  Choice operator()(const event::Entered& event) const {
    if (statsOf(game_, event.monster.kind).boss) return centred(StockEffect::BossEnters);
    return at(event.isChild ? StockEffect::Children : StockEffect::MonsterEnters, event.monster.at);
  }
  Choice operator()(const event::Burrowed& event) const { return at(StockEffect::Burrow, event.monster.at); }
  Choice operator()(const event::Surfaced& event) const { return at(StockEffect::Surface, event.monster.at); }
  // Without armour, the blow itself is what is heard.
  Choice operator()(const event::Hurt& event) const {
    return event.armoured ? at(StockEffect::Ricochet, event.monster.at) : Choice();
  }
  Choice operator()(const event::Pushed& event) const { return at(StockEffect::Gust, event.monster.at); }
  Choice operator()(const event::Defeated& event) const {
    const Cue fall = cueForFall(book_, statsOf(game_, event.monster.kind));
    return Cue{fall.effect, placedAt(book_, game_, event.monster.at.x, fall.playback.rate)};
  }
  Choice operator()(const event::FireBreathed& event) const {
    return at(StockEffect::DragonFire, event.monster.at);
  }

  Choice operator()(const event::Fired& event) const {
    const GuardianSeen& guardian = event.guardian;
    return Cue{ownEffect("tir:", guardian.kind, StockEffect::Shot),
               placedAt(book_, game_, placeOf(guardian.pedestal).x, rateAt(guardian.level))};
  }
  Choice operator()(const event::ShotLanded& event) const {
    return Cue{ownEffect("impact:", event.kind, StockEffect::Impact),
               placedAt(book_, game_, event.at.x, rateAt(event.level))};
  }
  Choice operator()(const event::ShotLost& event) const { return at(StockEffect::LostShot, event.at); }
  // The first link is the guardian's shot.
  Choice operator()(const event::Arced& event) const {
    return event.jump > 0 ? at(StockEffect::Arc, event.to.at) : Choice();
  }

  Choice operator()(const event::MeteorCalled& event) const {
    return at(StockEffect::MeteorCalled, event.at);
  }
  Choice operator()(const event::MeteorLanded& event) const { return at(StockEffect::MeteorLands, event.at); }
  Choice operator()(const event::FrostCast& /*event*/) const { return centred(StockEffect::Frost); }

  Choice operator()(const event::HeroSent& event) const { return at(StockEffect::HeroSent, event.to); }
  Choice operator()(const event::HeroStruck& event) const { return at(StockEffect::HeroStrikes, event.at); }
  Choice operator()(const event::HeroLevelled& event) const { return at(StockEffect::HeroLevels, event.at); }
  Choice operator()(const event::HeroKnockedOut& event) const {
    return at(StockEffect::HeroKnockedOut, event.at);
  }
  Choice operator()(const event::HeroRevived& event) const { return at(StockEffect::HeroRevives, event.at); }
  Choice operator()(const event::Shockwaved& event) const { return at(StockEffect::Shockwave, event.at); }
  Choice operator()(const event::HeroLeapt& event) const { return at(StockEffect::Leap, event.from); }
  Choice operator()(const event::HeroLanded& event) const { return at(StockEffect::Landing, event.at); }

  Choice operator()(const event::BlessingsOffered& /*event*/) const {
    return centred(StockEffect::BlessingsOffered);
  }
  Choice operator()(const event::Blessed& /*event*/) const { return centred(StockEffect::Blessed); }
  Choice operator()(const event::PedestalWoke& event) const {
    return at(StockEffect::PedestalWakes, placeOf(event.pedestal));
  }

 private:
  [[nodiscard]] Vec2 placeOf(PedestalId pedestal) const { return game_.setup->pedestals[indexOf(pedestal)]; }
  [[nodiscard]] double rateAt(int level) const { return std::pow(book_.ratePerLevel, level - 1); }

  [[nodiscard]] Choice centred(StockEffect effect) const { return Cue{book_[effect]}; }
  [[nodiscard]] Choice at(StockEffect effect, Vec2 place) const {
    return Cue{book_[effect], placedAt(book_, game_, place.x)};
  }
  [[nodiscard]] Choice at(StockEffect effect, const GuardianSeen& guardian) const {
    return at(effect, placeOf(guardian.pedestal));
  }

  [[nodiscard]] size_t ownEffect(const char* prefix, GuardianKind kind, StockEffect otherwise) const {
    return book_.find(prefix + game_.setup->numbers[kind].id).value_or(book_[otherwise]);
  }

  const EffectBook& book_;
  const Game& game_;
};

}  // namespace

std::optional<Cue> cueFor(const EffectBook& book, const Game& game, const Event& event) {
  return std::visit(CueChooser(book, game), event);
}

Cue cueForFall(const EffectBook& book, const MonsterType& monster) {
  const size_t effect = book[monster.boss ? StockEffect::BossFalls : StockEffect::MonsterFalls];
  const double writtenFor = book.effects[effect].life;
  const double rate = writtenFor > 0 ? std::pow(writtenFor / monster.life, book.toughnessSlope) : 1;
  return {effect, {.rate = std::clamp(rate, 0.5, 2.0)}};
}

std::vector<std::pair<std::string, Cue>> everyCue(const EffectBook& book, const Numbers& numbers) {
  std::vector<std::pair<std::string, Cue>> cues;
  for (size_t effect = 0; effect < book.effects.size(); ++effect)
    cues.emplace_back(book.effects[effect].id, Cue{effect});
  for (const MonsterType& monster : numbers.monsters) {
    const Cue fall = cueForFall(book, monster);
    cues.emplace_back(book.effects[fall.effect].id + ":" + monster.id, fall);
  }
  return cues;
}

audio::Playback humAt(const EffectBook& book, double heat) {
  constexpr double coldGain = 0.7;
  return {.gain = coldGain + (1 - coldGain) * heat, .rate = std::pow(book.hotHumRate, heat)};
}

audio::Playback humOf(const EffectBook& book, const Game& game) {
  double beams = 0;
  double sumOfX = 0;
  double heat = 0;
  for (const Guardian& guardian : game.guardians) {
    if (guardian.beamTarget == MonsterId::None) continue;
    ++beams;
    sumOfX += guardian.position.x;
    heat = std::max(heat, guardian.heat);
  }
  if (beams == 0 || game.phase != Phase::Fighting) return {.gain = 0};
  const audio::Playback heated = humAt(book, heat);
  audio::Playback hum = placedAt(book, game, sumOfX / beams, heated.rate);
  hum.gain *= heated.gain;
  return hum;
}

}  // namespace recre::gardiens::sound
