// The values of types.ts, written from the game's own. Each function is named after its type there.
#pragma once

#include <optional>
#include <set>
#include <span>
#include <string>

#include "engine/core/json.hpp"
#include "games/gardiens/formats/content.hpp"
#include "games/gardiens/rules/decisions.hpp"
#include "games/gardiens/view/recent_events.hpp"

namespace recre::gardiens::answer {

Json point(Vec2 at);

// content_answers.cpp
Json content(const Content& content);
Json campaign(const Campaign& campaign, const std::set<std::string>& won);
Json level(const Scenario& scenario, const Campaign& campaign);

// game_answers.cpp
Json refusal(const Game& game, const Decision& decision);  // Null when it would be accepted.
Json guardianSheet(const Game& game, GuardianKind kind, int level);
Json monsterSheet(const Game& game, MonsterKind kind);
Json pedestals(const Game& game);
Json forecast(const Game& game);
Json status(const Game& game, int revision);
Json news(const Game& game, std::span<const RecentEvent> events);
Json defeat(const Game& game);

}  // namespace recre::gardiens::answer
