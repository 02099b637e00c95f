#include "games/gouter/service/audio/brawl.hpp"

#include "games/gouter/service/balance/bot_round.hpp"

namespace recre::gouter {

sound::Tape tapeBrawl(const Content& content, const Map& map, const sound::EffectBook& book,
                      const sound::Music& music, uint32_t seed, double seconds) {
  constexpr std::array<Seat, 1> own = {0};
  sound::Tape tape(book, music);
  sound::Listener listener(book, content.materials);
  playBotRound(content, map, drawLineup(seed, seatCount, seconds),
               [&](const World& world, const StepNews& news) {
                 const Snapshot& scene = world.snapshot();
                 const double now = seconds - scene.secondsLeft;
                 tape.playMusic(sound::hasteOf(scene.urgency), now);
                 for (const sound::Cue& cue : listener.hear(scene, news.events, own, now))
                   tape.play(cue, now);
               });
  return tape;
}

}  // namespace recre::gouter
