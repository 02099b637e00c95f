#include "games/gouter/party/match.hpp"

#include <algorithm>

#include "engine/core/step_clock.hpp"

namespace recre::gouter {
namespace {

// An owner who leafs through the maps does not make everyone load each of them.
constexpr int shortestServingTicks = stepsPerSecond / 2;

Character anyCharacterBut(Character current, Random& random) {
  constexpr int count = characterIds.size();
  return static_cast<Character>((static_cast<int>(current) + 1 + random.below(count - 1)) % count);
}

}  // namespace

Match::Match(const Content& content, Roster& roster, MapList maps, const RoomOptions& options)
    : content_(content), roster_(roster), options_(options), random_(options.seed) {
  rotation_.offer(std::move(maps));
  rotation_.arrange(options_.settings, random_);
  nextMap_ = rotation_.find(options.map);
  if (!nextMap_) nextMap_ = rotation_.after("");
  if (options.isExhibition) {
    startMatch();
  } else {
    serve();
  }
}

void Match::tick(StepNews& news) {
  ++ticksServed_;
  if (phase_ != Phase::WarmUp && isDeserted()) return startWarmUp();
  for (Player& player : roster_.players()) {
    if (!isLive() || !player.isSeated()) player.keypad.next();  // Their taps must not pile up.
  }
  serving_->seat(roster_);
  switch (phase_) {
    case Phase::WarmUp: return tickWarmUp(news);
    case Phase::Round: return tickRound(news);
    case Phase::Countdown:
      if (--ticksLeft_ == 0) enter(Phase::Round);
      return;
    case Phase::Pause:
      if (--ticksLeft_ == 0) startCountdown();
      return;
    case Phase::Trophies: return;
  }
}

void Match::tickWarmUp(StepNews& news) {
  fillSeats();
  if (isTimeToStart()) return startMatch();
  const int lifeTicks = nextMap_ == servedMap_ ? warmUpCakeSeconds * stepsPerSecond : shortestServingTicks;
  if (ticksServed_ >= lifeTicks) return serve();
  serving_->seat(roster_);
  serving_->step(roster_, news);
}

void Match::tickRound(StepNews& news) {
  serving_->step(roster_, news);
  for (Player& player : roster_.players()) {
    if (!player.isSeated()) continue;
    player.tally = serving_->world().tallies()[player.member.seat];
    player.member.roundScore += player.tally.score() - player.member.score;
    player.member.score = player.tally.score();
  }
  if (!serving_->world().isOver()) return;
  if (round_ < options_.settings.rounds) {
    startPause();
  } else {
    startTrophies();
  }
}

bool Match::isTimeToStart() {
  int people = 0;
  int ready = 0;
  bool hasOwner = false;
  for (const Player& player : roster_.players()) {
    hasOwner = hasOwner || (player.member.isOwner && !player.member.isAway);
    if (!player.isSeated() || !player.isPerson()) continue;
    ++people;
    if (player.member.isReady && !player.member.isAway) ++ready;
  }
  if (people > 0 && ready == people) return true;
  if (hasOwner || ready == 0 || 2 * ready < people) {
    ticksLeft_ = 0;
    return false;
  }
  if (ticksLeft_ == 0) ticksLeft_ = patienceSeconds * stepsPerSecond;
  return --ticksLeft_ == 0;
}

// Those who wait for a seat need not watch the bots finish.
bool Match::isDeserted() const {
  const auto isStillPlaying = [](const Player& player) {
    return player.isPerson() && player.isSeated() && !player.isLongGone();
  };
  return !options_.isExhibition &&
         std::none_of(roster_.players().begin(), roster_.players().end(), isStillPlaying);
}

void Match::startWarmUp() {
  clearScores();
  enter(Phase::WarmUp);
  fillSeats();
  serve();
}

void Match::startMatch() {
  clearScores();
  startCountdown();
}

void Match::startCountdown() {
  for (Player& player : roster_.players()) {
    const bool isImposed = catchUp_.hasImposed && player.isSeated() && player.member.seat == catchUp_.leader;
    player.member.character = isImposed ? catchUp_.imposed : player.favourite;
    player.member.roundScore = 0;
  }
  ++round_;
  enter(Phase::Countdown, countdownSeconds);
  fillSeats();
  serve();
}

void Match::startPause() {
  enter(Phase::Pause, options_.settings.pauseSeconds);
  rotation_.arrange(options_.settings, random_);
  nextMap_ = rotation_.after(servedMap_->sheet.id);

  // Among equals, the first seat leads and the last chooses.
  const Player* leader = nullptr;
  const Player* last = nullptr;
  for (Seat seat = 0; seat < seatCount; ++seat) {
    const Player* player = roster_.inSeat(seat);
    if (player == nullptr || player->isLongGone()) continue;
    if (leader == nullptr || player->member.score > leader->member.score) leader = player;
    if (last == nullptr || player->member.score <= last->member.score) last = player;
  }
  if (leader == last) return;
  catchUp_ = {.chooser = last->member.seat, .leader = leader->member.seat};
  if (last->isPerson()) return;
  const std::string map = rotation_.any(random_)->sheet.id;
  choose(*last, {.map = map, .character = anyCharacterBut(leader->favourite, random_)});
}

void Match::startTrophies() {
  enter(Phase::Trophies);
  for (Player& player : roster_.players()) player.member.character = player.favourite;
  awards_ = awardsOf(talliesBySeat());
  rotation_.arrange(options_.settings, random_);
  nextMap_ = rotation_.after(servedMap_->sheet.id);
}

void Match::enter(Phase phase, int seconds) {
  phase_ = phase;
  ticksLeft_ = seconds * stepsPerSecond;
  catchUp_ = {};
  awards_.clear();
}

void Match::clearScores() {
  round_ = 0;
  for (Player& player : roster_.players()) {
    player.tally = {};
    player.member.score = 0;
    player.member.roundScore = 0;
    player.member.character = player.favourite;
    player.member.isReady = player.member.isBot;
  }
}

void Match::fillSeats() {
  roster_.fillSeats(options_.settings.players, options_.isExhibition ? 0 : seatCount, random_);
}

void Match::rearrange() {
  rotation_.arrange(options_.settings, random_);
  const SharedMap kept = rotation_.find(nextMap_->sheet.id);
  nextMap_ = kept ? kept : rotation_.after("");
  if (!kept) catchUp_.map.clear();
}

void Match::serve() {
  const RoundOptions round = {.seed = random_.next(),
                              .isWarmUp = phase_ == Phase::WarmUp,
                              .seconds = static_cast<double>(options_.settings.roundSeconds),
                              .tallies = talliesBySeat()};
  serving_.reset();  // Two worlds at once would double the room's memory.
  servedMap_ = nextMap_;
  serving_ = std::make_unique<Serving>(content_, servedMap_, round, options_.settings.botLevel);
  serving_->seat(roster_);
  ++servings_;
  ticksServed_ = 0;
}

Tallies Match::talliesBySeat() const {
  Tallies tallies{};
  for (const Player& player : roster_.players()) {
    if (player.isSeated()) tallies[player.member.seat] = player.tally;
  }
  return tallies;
}

void Match::offerMaps(MapList maps) {
  rotation_.offer(std::move(maps));
  rearrange();
}

// During a match it counts from the next round.
void Match::become(Player& player, Character character) const {
  player.favourite = character;
  if (phase_ == Phase::WarmUp || !player.isSeated()) player.member.character = character;
}

void Match::adjust(const request::Adjust& change) {
  if (phase_ != Phase::WarmUp && phase_ != Phase::Trophies) return;
  Settings& settings = options_.settings;
  settings.rounds = change.rounds.value_or(settings.rounds);
  settings.roundSeconds = change.roundSeconds.value_or(settings.roundSeconds);
  settings.pauseSeconds = change.pauseSeconds.value_or(settings.pauseSeconds);
  settings.players = change.players.value_or(settings.players);
  settings.rotation = change.rotation.value_or(settings.rotation);
  settings.botLevel = change.botLevel.value_or(settings.botLevel);
  if (change.maps) {
    settings.maps.clear();
    for (const MapCard& card : rotation_.cards()) {
      if (std::count(change.maps->begin(), change.maps->end(), card.id) > 0) settings.maps.push_back(card.id);
    }
  }
  if (change.rotation || change.maps) rearrange();
}

// In a pause it is the last player's turn. Before a match, the owner picks its first map.
void Match::choose(const Player& player, const request::Choose& choice) {
  const bool isCatchingUp = player.isSeated() && player.member.seat == catchUp_.chooser;
  const bool isOpening = player.member.isOwner && (phase_ == Phase::WarmUp || phase_ == Phase::Trophies);
  const SharedMap map = choice.map ? rotation_.find(*choice.map) : nullptr;
  if (map && (isCatchingUp || isOpening)) nextMap_ = map;
  if (!isCatchingUp) return;
  if (map) catchUp_.map = map->sheet.id;
  catchUp_.hasImposed = catchUp_.hasImposed || choice.character.has_value();
  catchUp_.imposed = choice.character.value_or(catchUp_.imposed);
}

void Match::rematch(bool viaWarmUp) {
  if (phase_ != Phase::Trophies) return;
  if (viaWarmUp) {
    startWarmUp();
  } else {
    startMatch();
  }
}

RoomState Match::state() const {
  RoomState state = {.name = options_.name,
                     .phase = phase_,
                     .secondsLeft = (ticksLeft_ + stepsPerSecond - 1) / stepsPerSecond,
                     .round = round_,
                     .map = servedMap_->sheet.id,
                     .settings = options_.settings,
                     .maps = rotation_.cards(),
                     .catchUp = catchUp_,
                     .awards = awards_};
  for (const Player& player : roster_.players()) state.members.push_back(player.member);
  return state;
}

}  // namespace recre::gouter
