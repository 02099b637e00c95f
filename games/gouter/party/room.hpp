// A party, with no socket and no clock: messages and ticks go in, and letters come out.
#pragma once

#include <deque>
#include <list>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "games/gouter/party/courier.hpp"
#include "games/gouter/party/match.hpp"

namespace recre::gouter {

// For the host's log.
struct Incident {
  std::string player;
  std::optional<Dismissal> dismissal;  // Without one: their cake differed, and was repaired.
};

// A connection's first message names its room, or else it is turned away.
std::variant<Greeting, Dismissal> readGreeting(std::string_view message);

class Room {
 public:
  static constexpr size_t mostPeople = 24;  // With those who watch.

  // `content` must outlive it. `maps` must hold one at least.
  Room(const Content& content, MapList maps, const RoomOptions& options);

  void admit(LinkId link, const Greeting& greeting);
  // Both ignore a link that is not in the room.
  void receive(LinkId link, std::string_view message);
  void disconnect(LinkId link, std::optional<Dismissal> why = std::nullopt);

  // They count from the next cake.
  void offerMaps(MapList maps) { match_.offerMaps(std::move(maps)); }

  // Advances 1/60 s.
  void tick();

  std::vector<Letter> takeLetters() { return courier_.takeLetters(); }
  std::vector<Incident> takeIncidents();

  [[nodiscard]] bool isEmpty() const;  // Nobody is connected.
  [[nodiscard]] const Match& match() const { return match_; }
  [[nodiscard]] const StepNews& lastNews() const { return news_; }

 private:
  // One page, and the players who share it.
  struct Screen {
    std::string token;
    std::optional<LinkId> link;
    std::string name;
    bool isOwner = false;
    bool isHolding = false;
    std::vector<MemberId> members;  // Never empty.
  };

  Screen* screenOf(LinkId link);
  Player* playerOf(const Screen& screen, int local);
  bool makeRoomForOne();
  void addPlayer(Screen& screen, Character character);
  void removePlayer(Screen& screen, MemberId id);
  void refresh(const Screen& screen);
  void dismiss(Screen& screen, Dismissal why);
  void forget(const Screen& screen);
  void forgetAbsentees();
  [[nodiscard]] bool isHeld() const;

  void obey(Screen& screen, const Greeting& greeting);
  void obey(Screen& screen, const request::Press& press);
  void obey(Screen& screen, const request::Proof& proof);
  void obey(Screen& screen, const request::Ready& ready);
  void obey(Screen& screen, const request::Become& become);
  void obey(Screen& screen, const request::Rename& rename);
  void obey(Screen& screen, const request::Join& join);
  void obey(Screen& screen, const request::Leave& leave);
  void obey(Screen& screen, const request::Adjust& adjust);
  void obey(Screen& screen, const request::Remove& remove);
  void obey(Screen& screen, const request::Choose& choose);
  void obey(Screen& screen, const request::Rematch& rematch);
  static void obey(Screen& screen, const request::Hold& hold);

  std::string ownerKey_;
  Roster roster_;
  Match match_;
  Courier courier_;
  std::list<Screen> screens_;
  std::deque<std::string> bannedTokens_;
  StepNews news_;
  std::vector<Incident> incidents_;
};

}  // namespace recre::gouter
