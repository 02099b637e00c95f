#include "games/gouter/party/serving.hpp"

#include "games/gouter/terrain/run_length.hpp"

namespace recre::gouter {

Serving::Serving(const Content& content, SharedMap map, const RoundOptions& options, BotLevel botLevel)
    : packed_(std::move(map)),
      map_(unpackMap(*packed_)),
      world_(content, map_, options),
      bots_(content, options.seed, botLevel) {}

void Serving::seat(Roster& roster) {
  for (Seat seat = 0; seat < seatCount; ++seat) {
    const Player* player = roster.inSeat(seat);
    std::optional<Entrant>& entrant = entrants_[seat];
    if (entrant && (!player || player->member.id != entrant->id)) {
      world_.leave(seat);
      entrant.reset();
    }
    if (player && (!entrant || entrant->character != player->member.character)) {
      world_.enter(seat, player->member.character);
      entrant = {player->member.id, player->member.character};
    }
  }
}

void Serving::step(Roster& roster, StepNews& news) {
  Inputs inputs{};
  for (Player& player : roster.players()) {
    if (!player.isSeated()) continue;
    const Seat seat = player.member.seat;
    inputs[seat] =
        player.isPerson() ? player.keypad.next() : bots_.play(seat, world_.terrain(), world_.snapshot());
  }
  const size_t editsBefore = news.edits.size();
  world_.step(inputs, news);
  edits_ += news.edits.size() - editsBefore;
}

notice::Cake Serving::wholeCake() const {
  notice::Cake cake{
      .edits = edits_, .width = packed_->width, .height = packed_->height, .untouchedRuns = packed_->runs};
  if (edits_ > 0) cake.runs = packRuns(world_.terrain().pixels());
  for (const auto& [block, patch] : world_.blocks()) cake.blocks.push_back({block, patch});
  return cake;
}

}  // namespace recre::gouter
