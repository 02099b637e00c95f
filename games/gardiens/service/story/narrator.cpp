#include "games/gardiens/service/story/narrator.hpp"

#include <algorithm>
#include <cmath>

namespace recre::gardiens {

std::string Narrator::say(const std::string& code, const Parameters& parameters) const {
  return bench_.word("story-" + code, parameters);
}

std::string Narrator::character(const std::string& id) const {
  if (id == meteorDealer) return say("meteor");
  return bench_.content().characters.contains(id) ? bench_.nameOf(id) : id;
}

std::string Narrator::blessing(const std::string& id) const {
  const auto& known = bench_.content().blessings;
  return known.contains(id) ? bench_.word(known.at(id).names.front()) : id;
}

std::string Narrator::percent(double share) const {
  return say("percent", {{"value", formatNumber(std::round(share * 100))}});
}

std::string Narrator::decimal(double value) const {
  std::string text = formatNumber(std::round(value * 10) / 10);
  if (bench_.language() == Language::French) std::replace(text.begin(), text.end(), '.', ',');
  return text;
}

platform::Table Narrator::deeds(const Deeds& deeds, int games) const {
  Parameters figures;
  for (const DeedName& deed : deedNames)
    figures.emplace_back(deed.name, decimal(static_cast<double>(deeds.*deed.count) / games));
  platform::Table lines;
  const auto addLine = [&](const std::string& topic, int count) {
    if (count > 0) lines.push_back({say(topic), say(topic + "-figures", figures)});
  };
  addLine("purchases", deeds.built);
  addLine("meteor", deeds.meteors);
  addLine("frost", deeds.frosts);
  addLine("combos", deeds.meteors + deeds.frosts);
  addLine("hero", deeds.heroOrders + deeds.shockwaves + deeds.leaps + deeds.knockOuts);
  return lines;
}

platform::Table Narrator::dealers(const std::vector<Dealer>& dealers) const {
  constexpr double fullBar = 30;
  if (dealers.empty()) return {};
  platform::Table table = {{say("dealer"), say("damage"), say("kills")}};
  for (const Dealer& dealer : dealers) {
    table.push_back({character(dealer.id), percent(dealer.share), std::to_string(dealer.kills),
                     std::string(static_cast<size_t>(std::lround(dealer.share * fullBar)), '#')});
  }
  return table;
}

platform::Table Narrator::dealersCompared(const std::vector<Dealer>& before,
                                          const std::vector<Dealer>& after) const {
  const auto shareIn = [this](const std::vector<Dealer>& side, const std::string& id) {
    const auto found =
        std::find_if(side.begin(), side.end(), [&](const Dealer& dealer) { return dealer.id == id; });
    return percent(found == side.end() ? 0 : found->share);
  };
  std::vector<Dealer> both = before;
  both.insert(both.end(), after.begin(), after.end());
  platform::Table table;
  for (const Dealer& dealer : rankDealers(both)) {
    table.push_back({say("damage-of", {{"name", character(dealer.id)}}), shareIn(before, dealer.id),
                     shareIn(after, dealer.id)});
  }
  return table;
}

std::string listed(const std::vector<std::string>& items) {
  const std::vector<std::string_view> names(items.begin(), items.end());
  return names.empty() ? "-" : joinNames(names);
}

std::string paragraph(platform::Table table) {
  if (table.empty()) return "";
  for (auto& row : table) row.emplace(row.begin());
  return platform::layOut(table) + "\n";
}

}  // namespace recre::gardiens
