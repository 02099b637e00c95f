#include "games/camping/formats/content_format.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

namespace recre::camping {
namespace {

constexpr int cardsFormat = 1;
constexpr int tuningFormat = 1;
constexpr size_t longestTitle = 40;
constexpr size_t longestText = 200;
constexpr size_t longestFileName = 255;

struct TuningNumber {
  const char* key;
  int Tuning::*member;
  Range range;
};

constexpr auto tuningNumbers = std::to_array<TuningNumber>({
    {"stormPitches", &Tuning::stormPitches, {1, pitchCount}},
    {"headacheTurns", &Tuning::headacheTurns, {1, 10}},
    {"petanqueRefill", &Tuning::petanqueRefill, {0, fullGlass - 1}},
    {"highSeasonTurn", &Tuning::highSeasonTurn, {2, latestClosingTurn}},
    {"turnsPerStake", &Tuning::turnsPerStake, {1, latestClosingTurn}},
    {"closingTurn", &Tuning::closingTurn, {2, latestClosingTurn}},
});

void describeCard(Field card, Card& out) {
  card["title"].text(out.title, longestTitle);
  card["category"].choice(out.face.category, categoryNames);
  card["picture"].string(out.picture, longestFileName);
  card["text"].text(out.text, longestText);
  card["value"].integer(out.face.value, {1, maxValue});
}

// Both ask before any key is read, so that asking makes no key known or missing.
bool isList(Field field) { return field.understood().starts_with('['); }

bool isOneCard(Field field) {
  const Json json = Json::parse(field.understood());
  if (!json.is_object()) return false;
  const auto items = json.items();
  return std::any_of(items.begin(), items.end(), [](const auto& item) {
    const std::string key = foldName(item.key());
    return key == "category" || key == "picture" || key == "value";
  });
}

}  // namespace

void describeTuning(Field field, Tuning& out) {
  for (const auto& [key, member, range] : tuningNumbers) field[key].integer(out.*member, range);
  if (field.isSound() && out.closingTurn < out.highSeasonTurn) field["closingTurn"].fail("closing-too-early");
}

void describeCardList(Field field, std::vector<Card>& out) { field.list(out, {1, maxCards}, describeCard); }

void describeCardFile(Field file, std::vector<Card>& out, const std::function<void(Field, Card&)>& inspect) {
  const auto describe = [&](Field field, Card& card) {
    describeCard(field, card);
    inspect(field, card);
  };
  if (isList(file)) return file.list(out, {1, maxCardsInFile}, describe);
  const bool isAlone = isOneCard(file);
  if (file.formatVersion(cardsFormat) > cardsFormat) return file.skipRest();
  if (isAlone) return describe(file, out.emplace_back());
  file["cards"].list(out, {1, maxCardsInFile}, describe);
}

Loaded<Content> loadContent(const DataFolder& folder) {
  Content content;
  Report report = readJson(folder(tuningFile), [&](Field file) {
    file.formatVersion(tuningFormat);
    describeTuning(file, content.tuning);
  });
  report.append(readJson(folder(cardsFile),
                         [&](Field file) { describeCardFile(file, content.cards, [](Field, Card&) {}); }));
  return loadedIfOk(std::move(content), std::move(report));
}

Json toJson(const Tuning& tuning) {
  Json json;
  for (const TuningNumber& number : tuningNumbers) json[number.key] = tuning.*number.member;
  return json;
}

Json toJson(const std::vector<Card>& cards) {
  Json list = Json::array();
  for (const Card& card : cards) {
    list.push_back({{"title", recre::toJson(card.title)},
                    {"category", categoryNames[static_cast<size_t>(card.face.category)]},
                    {"picture", card.picture},
                    {"text", recre::toJson(card.text)},
                    {"value", card.face.value}});
  }
  return list;
}

}  // namespace recre::camping
