#include "games/gouter/party/room.hpp"

#include <algorithm>
#include <utility>

#include "engine/core/lists.hpp"

namespace recre::gouter {
namespace {

constexpr size_t mostBans = 256;

}  // namespace

std::variant<Greeting, Dismissal> readGreeting(std::string_view message) {
  if (greetsInOtherVersion(message)) return Dismissal::OtherVersion;
  const auto request = decodeRequest(message);
  const Greeting* greeting = request ? std::get_if<Greeting>(&*request) : nullptr;
  if (!greeting || greeting->token.empty()) return Dismissal::BadMessage;
  return *greeting;
}

Room::Room(const Content& content, MapList maps, const RoomOptions& options)
    : ownerKey_(options.ownerKey), match_(content, roster_, std::move(maps), options), courier_(match_) {}

void Room::admit(LinkId link, const Greeting& greeting) {
  if (std::count(bannedTokens_.begin(), bannedTokens_.end(), greeting.token) > 0)
    return courier_.dismiss(link, Dismissal::Removed);
  auto screen = std::find_if(screens_.begin(), screens_.end(),
                             [&](const Screen& known) { return known.token == greeting.token; });
  if (screen == screens_.end()) {
    if (!makeRoomForOne()) return courier_.dismiss(link, Dismissal::RoomFull);
    screen = screens_.insert(screens_.end(), {.token = greeting.token});
    screen->name = tidyName(greeting.name, mostPlayerNameCharacters);
    addPlayer(*screen, greeting.character);
  }
  if (screen->link) courier_.dismiss(*screen->link, Dismissal::Replaced);
  screen->link = link;
  screen->isHolding = false;
  screen->isOwner = screen->isOwner || (!ownerKey_.empty() && greeting.ownerKey == ownerKey_);
  courier_.add(link);
  refresh(*screen);
}

void Room::receive(LinkId link, std::string_view message) {
  Screen* screen = screenOf(link);
  if (!screen) return;
  const auto request = decodeRequest(message);
  if (!request) return dismiss(*screen, Dismissal::BadMessage);
  std::visit([&](const auto& alternative) { obey(*screen, alternative); }, *request);
}

void Room::disconnect(LinkId link, std::optional<Dismissal> why) {
  Screen* screen = screenOf(link);
  if (!screen) return;
  if (why) incidents_.push_back({screen->name, why});
  courier_.remove(link);
  screen->link.reset();
  refresh(*screen);
}

void Room::tick() {
  for (Player& player : roster_.players()) player.awayTicks = player.member.isAway ? player.awayTicks + 1 : 0;
  if (match_.phase() == Phase::WarmUp) forgetAbsentees();
  news_ = {};
  if (!isHeld()) match_.tick(news_);
  courier_.report(news_);
}

std::vector<Incident> Room::takeIncidents() { return std::exchange(incidents_, {}); }

bool Room::isEmpty() const {
  return std::none_of(screens_.begin(), screens_.end(),
                      [](const Screen& one) { return one.link.has_value(); });
}

Room::Screen* Room::screenOf(LinkId link) {
  const auto found =
      std::find_if(screens_.begin(), screens_.end(), [&](const Screen& one) { return one.link == link; });
  return found == screens_.end() ? nullptr : &*found;
}

Player* Room::playerOf(const Screen& screen, int local) {
  return local < std::ssize(screen.members) ? roster_.find(screen.members[local]) : nullptr;
}

// In a full room, a newcomer takes the place of someone who is away and has no seat.
bool Room::makeRoomForOne() {
  size_t people = 0;
  for (const Screen& screen : screens_) people += screen.members.size();
  if (people < mostPeople) return true;
  const auto isSeated = [&](MemberId id) { return roster_.find(id)->isSeated(); };
  for (const Screen& screen : screens_) {
    if (screen.link || std::any_of(screen.members.begin(), screen.members.end(), isSeated)) continue;
    forget(screen);
    return true;
  }
  return false;
}

void Room::addPlayer(Screen& screen, Character character) {
  screen.members.push_back(roster_.addPerson(screen.name, character).member.id);
}

void Room::removePlayer(Screen& screen, MemberId id) {
  if (screen.members.size() == 1) return forget(screen);
  std::erase(screen.members, id);
  roster_.remove(id);
  refresh(screen);
}

// Brings its players in line with it, lets go of their keys, and tells it who they are.
void Room::refresh(const Screen& screen) {
  for (int local = 0; local < std::ssize(screen.members); ++local) {
    Player& player = *playerOf(screen, local);
    player.member.isAway = !screen.link;
    player.member.isOwner = screen.isOwner && local == 0;
    player.keypad = {};
  }
  if (screen.link) courier_.send(*screen.link, notice::Own{screen.members});
}

void Room::dismiss(Screen& screen, Dismissal why) {
  if (!screen.link) return;
  courier_.dismiss(*screen.link, why);
  disconnect(*screen.link, why);
}

void Room::forget(const Screen& screen) {
  if (screen.link) courier_.dismiss(*screen.link, Dismissal::Removed);
  for (const MemberId id : screen.members) roster_.remove(id);
  screens_.remove_if([&](const Screen& other) { return &other == &screen; });
}

void Room::forgetAbsentees() {
  for (auto next = screens_.begin(); next != screens_.end();) {
    const Screen& screen = *next++;
    if (playerOf(screen, 0)->isLongGone()) forget(screen);
  }
}

// Only someone who plays alone with bots can stop the clock: nobody else is kept waiting.
bool Room::isHeld() const {
  if (match_.phase() == Phase::WarmUp) return false;
  const auto isConnected = [](const Screen& screen) { return screen.link.has_value(); };
  if (std::count_if(screens_.begin(), screens_.end(), isConnected) != 1) return false;
  const Screen& only = *std::find_if(screens_.begin(), screens_.end(), isConnected);
  const auto playsThere = [&](const Player& player) {
    return player.isSeated() && isAmong(player.member.id, only.members);
  };
  return only.isHolding && std::any_of(roster_.players().begin(), roster_.players().end(), playsThere);
}

void Room::obey(Screen& screen, const Greeting& /*greeting*/) { dismiss(screen, Dismissal::BadMessage); }

void Room::obey(Screen& screen, const request::Press& press) {
  if (Player* player = playerOf(screen, press.local)) player->keypad.press(press.input);
}

void Room::obey(Screen& screen, const request::Proof& proof) {
  if (screen.link && !courier_.check(*screen.link, proof)) incidents_.push_back({screen.name});
}

void Room::obey(Screen& screen, const request::Ready& ready) {
  Player* player = playerOf(screen, ready.local);
  if (player && match_.phase() == Phase::WarmUp) player->member.isReady = ready.isReady;
}

void Room::obey(Screen& screen, const request::Become& become) {
  if (Player* player = playerOf(screen, become.local)) match_.become(*player, become.character);
}

void Room::obey(Screen& screen, const request::Rename& rename) {
  screen.name = tidyName(rename.name, mostPlayerNameCharacters);
  for (const MemberId id : screen.members) roster_.find(id)->member.name = screen.name;
}

void Room::obey(Screen& screen, const request::Join& join) {
  if (screen.members.size() == seatCount || !makeRoomForOne()) return;
  addPlayer(screen, join.character);
  refresh(screen);
}

void Room::obey(Screen& screen, const request::Leave& leave) {
  if (const Player* player = playerOf(screen, leave.local)) removePlayer(screen, player->member.id);
}

void Room::obey(Screen& screen, const request::Adjust& adjust) {
  if (screen.isOwner) match_.adjust(adjust);
}

// With the first player of a screen go all the others, and its token is refused from then on.
void Room::obey(Screen& screen, const request::Remove& remove) {
  const auto target = std::find_if(screens_.begin(), screens_.end(), [&](const Screen& other) {
    return std::count(other.members.begin(), other.members.end(), remove.member) > 0;
  });
  if (!screen.isOwner || target == screens_.end()) return;
  if (target->members.front() != remove.member) return removePlayer(*target, remove.member);
  if (&*target == &screen) return;
  bannedTokens_.push_back(target->token);
  if (bannedTokens_.size() > mostBans) bannedTokens_.pop_front();
  forget(*target);
}

void Room::obey(Screen& screen, const request::Choose& choose) {
  for (const MemberId id : screen.members) match_.choose(*roster_.find(id), choose);
}

void Room::obey(Screen& /*screen*/, const request::Rematch& rematch) { match_.rematch(rematch.viaWarmUp); }

void Room::obey(Screen& screen, const request::Hold& hold) { screen.isHolding = hold.isHeld; }

}  // namespace recre::gouter
