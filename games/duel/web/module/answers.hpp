// The values of types.ts, written as JSON.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include <nlohmann/json.hpp>

#include "engine/core/catalogue.hpp"
#include "engine/core/json.hpp"
#include "games/duel/web/module/session.hpp"

namespace recre::duel {

template <typename Enum, size_t count>
Json idAmong(const std::array<std::string_view, count>& ids, Enum value) {
  return ids[static_cast<size_t>(value)];
}

template <typename Enum, size_t count>
Json idAmong(const std::array<std::string_view, count>& ids, std::optional<Enum> value) {
  return value ? idAmong(ids, *value) : Json();
}

template <typename Value>
Json orNull(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

inline Json cellAnswer(Cell cell) { return Json::array({cell.x, cell.y}); }

Json contentAnswer(const Content& content, const Catalogue& words);
Json tableAnswer(const Session& session, const Tableau& shown);
Json readingAnswer(const Session& session, const Tableau& shown, Cell cell);
// Null for an event that the log leaves out.
Json entryAnswer(const Round& known, const Event& event);

}  // namespace recre::duel
