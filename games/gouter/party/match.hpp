// From the warm-up to the trophies, and round again. It knows the players, and not how they are connected.
#pragma once

#include <memory>
#include <string>

#include "games/gouter/party/map_rotation.hpp"
#include "games/gouter/party/roster.hpp"
#include "games/gouter/party/serving.hpp"
#include "games/gouter/protocol/requests.hpp"

namespace recre::gouter {

struct RoomOptions {
  std::string name;
  std::string ownerKey;  // Empty for a room that nobody owns.
  Settings settings;
  std::string map;  // The first; empty, or not in the rotation, for the rotation's own.
  uint32_t seed = 1;
  bool isExhibition = false;  // Bots alone play, from the first tick, and everyone else watches.
};

class Match {
 public:
  static constexpr int countdownSeconds = 3;
  // With no owner there to remove an idle player, half of the people, once ready, wait this long.
  static constexpr int patienceSeconds = 45;
  static constexpr int warmUpCakeSeconds = 120;  // Then a fresh one is served.

  // `content` and `roster` must outlive it. `maps` must hold one at least.
  Match(const Content& content, Roster& roster, MapList maps, const RoomOptions& options);

  void tick(StepNews& news);
  void offerMaps(MapList maps);

  // Each does nothing when it is not the time, or not that player's turn.
  void become(Player& player, Character character) const;
  void adjust(const request::Adjust& change);
  void choose(const Player& player, const request::Choose& choice);
  void rematch(bool viaWarmUp);

  [[nodiscard]] Phase phase() const { return phase_; }
  [[nodiscard]] bool isLive() const { return phase_ == Phase::WarmUp || phase_ == Phase::Round; }
  [[nodiscard]] const Serving& serving() const { return *serving_; }
  [[nodiscard]] uint32_t servings() const { return servings_; }  // How many cakes there have been.
  [[nodiscard]] RoomState state() const;

 private:
  void tickWarmUp(StepNews& news);
  void tickRound(StepNews& news);
  [[nodiscard]] bool isTimeToStart();
  [[nodiscard]] bool isDeserted() const;

  void startWarmUp();
  void startMatch();
  void startCountdown();
  void startPause();
  void startTrophies();
  void enter(Phase phase, int seconds = 0);

  void clearScores();
  void fillSeats();
  void rearrange();
  void serve();
  [[nodiscard]] Tallies talliesBySeat() const;

  const Content& content_;
  Roster& roster_;
  RoomOptions options_;
  Random random_;
  MapRotation rotation_;
  SharedMap nextMap_;
  SharedMap servedMap_;
  std::unique_ptr<Serving> serving_;
  uint32_t servings_ = 0;
  int ticksServed_ = 0;
  Phase phase_ = Phase::WarmUp;
  int ticksLeft_ = 0;
  int round_ = 0;
  CatchUp catchUp_;
  std::vector<Award> awards_;
};

}  // namespace recre::gouter
