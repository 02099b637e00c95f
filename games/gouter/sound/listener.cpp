#include "games/gouter/sound/listener.hpp"

#include <algorithm>
#include <cmath>

#include "engine/core/lists.hpp"

namespace recre::gouter::sound {
namespace {

constexpr int secondsCountedAloud = 5;

std::optional<Vec2> earOf(const Snapshot& scene, std::span<const Seat> own) {
  Vec2 sum{};
  double count = 0;
  for (const Fighter& fighter : scene.fighters) {
    if (!own.empty() && !isAmong(fighter.seat, own)) continue;
    sum += fighter.position;
    ++count;
  }
  return count > 0 ? std::optional(sum / count) : std::nullopt;
}

}  // namespace

Listener::Listener(const EffectBook& book, const Materials& materials)
    : book_(&book), materials_(&materials), lastVariants_(book.effects.size()) {}

std::vector<Cue> Listener::hear(const Snapshot& scene, const Events& news, std::span<const Seat> own,
                                double now) {
  std::vector<Cue> cues;
  const std::optional<Vec2> ear = earOf(scene, own);
  const auto offer = [&](size_t index, const Event& event) {
    const Effect& effect = book_->effects[index];
    const bool isOwn = isAmong(event.seat, own) || isAmong(event.other, own);
    if (effect.reach == Reach::Own && !isOwn) return;
    audio::Playback playback = playbackOf(effect, event, ear.value_or(event.place));
    if (effect.reach == Reach::Place) {
      // The others make room as the din grows, and never keep a player from hearing their own moves.
      const double crowding = static_cast<double>(gate_.countSounding(now)) / book_->hearing.voices;
      if (crowding >= 1 && !isOwn) return;
      playback.gain *= std::lerp(1.0, book_->hearing.crowdedGain, std::min(crowding, 1.0));
    }
    if (const auto cue = admit(index, playback, now)) cues.push_back(*cue);
  };

  for (const Event& event : news) {
    const auto effect = effectOf(eventIds[static_cast<size_t>(event.kind)], scene, event);
    if (!effect) continue;
    offer(*effect, event);
    if (!book_->effects[*effect].drawsCry || event.seat == nobody) continue;
    if (const auto cry = effectOf("cry", scene, event)) offer(*cry, event);
  }

  const auto secondsLeft = static_cast<int>(std::ceil(scene.secondsLeft));
  if (secondsLeft == secondsLeft_ - 1 && secondsLeft > 0 && secondsLeft <= secondsCountedAloud) {
    if (const auto cue = ask("countdown", now)) cues.push_back(*cue);
  }
  secondsLeft_ = secondsLeft;
  return cues;
}

std::optional<Cue> Listener::ask(std::string_view effect, double now) {
  const auto index = book_->find(effect);
  return index ? admit(*index, {}, now) : std::nullopt;
}

std::optional<size_t> Listener::effectOf(std::string_view id, const Snapshot& scene,
                                         const Event& event) const {
  if (const auto ofMaterial = book_->find(id, (*materials_)[event.material].sound)) return ofMaterial;
  for (const Fighter& fighter : scene.fighters) {
    if (fighter.seat != event.seat) continue;
    if (const auto ofCharacter = book_->find(id, characterIds[static_cast<size_t>(fighter.character)]))
      return ofCharacter;
  }
  return book_->find(id);
}

audio::Playback Listener::playbackOf(const Effect& effect, const Event& event, Vec2 ear) const {
  if (effect.reach != Reach::Place) return {};
  const Hearing& hearing = book_->hearing;
  const double strength = std::clamp(event.strength, 0.0, 1.0);
  const double farness = std::min(distance(event.place, ear) / hearing.farPixels, 1.0);
  const double pan = hearing.panWidth * std::clamp((event.place.x - ear.x) / hearing.farPixels, -1.0, 1.0);
  return {.gain = std::lerp(hearing.weakGain, 1.0, strength) * std::lerp(1.0, hearing.farGain, farness) *
                  audio::panCorrection(pan),
          .pan = pan,
          .rate = std::exp2(effect.weight * (0.5 - strength))};
}

std::optional<Cue> Listener::admit(size_t effect, audio::Playback playback, double now) {
  const Effect& sheet = book_->effects[effect];
  // Any variant but the last one heard.
  const size_t variant =
      (lastVariants_[effect] + 1 + random_.below(static_cast<int>(sheet.variants) - 1)) % sheet.variants;
  const size_t clip = sheet.firstClip + variant;
  const auto admitted = gate_.admit(
      {effect, audio::lengthOf(book_->clips[clip].recipe), sheet.limit, sheet.variation}, playback, now);
  if (!admitted) return std::nullopt;
  lastVariants_[effect] = variant;
  return Cue{clip, *admitted};
}

}  // namespace recre::gouter::sound
