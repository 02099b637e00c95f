// The arguments that the commands of turn-based games share. Only a game's commands.cpp includes this.
#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>

#include "engine/match/series.hpp"
#include "engine/platform/command_line.hpp"
#include "engine/platform/typed_words.hpp"

namespace recre::match {

// `Options` derives from `Series`, and has a `json` flag.
template <typename Options>
void addSeries(const platform::Command<Options>& command) {
  command.addNumber("--games", command.options.games, 1, 100'000, "How many games");
  command.addSeed("The first game's seed; the others follow it (default: 1)");
  command.addNumber("--jobs", command.options.jobs, 0, 256, "Threads; 0 is one a core");
  command.addJsonFlag();
}

// Fills `options.players`, two values of an enum that is in the order of `names`.
template <typename Options>
void addPlayers(const platform::Command<Options>& command, std::span<const std::string_view> names) {
  auto& players = command.options.players;
  using Bot = std::decay_t<decltype(players[0])>;
  const auto botNamed = [names](const std::string& word) {
    return static_cast<Bot>(platform::indexOfName("--players", word, names));
  };
  const auto parse = [&players, botNamed](const std::string& pair) {
    if (std::count(pair.begin(), pair.end(), ',') != 1)
      throw CLI::ValidationError("--players", "name two players, with a comma between them");
    const size_t comma = pair.find(',');
    players = {botNamed(pair.substr(0, comma)), botNamed(pair.substr(comma + 1))};
  };
  const auto nameOf = [names](Bot bot) { return std::string{names[static_cast<size_t>(bot)]}; };
  command.parser
      .template add_option_function<std::string>("--players", parse,
                                                 "They start in turn [" + joinNames(names) + "]")
      ->type_name("A,B")
      ->default_str(nameOf(players[0]) + "," + nameOf(players[1]));
}

}  // namespace recre::match
