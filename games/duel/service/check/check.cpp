#include "games/duel/service/check/check.hpp"

#include <filesystem>
#include <iostream>

#include <nlohmann/json.hpp>

#include "engine/platform/check_list.hpp"
#include "engine/platform/exit_status.hpp"
#include "engine/platform/files.hpp"
#include "games/duel/formats/content_format.hpp"
#include "games/duel/formats/wording.hpp"

namespace recre::duel {
namespace {

// A lone file stands in for the one whose name it starts with, or else for the cards.
std::string_view roleOf(const std::filesystem::path& file) {
  const std::string name = foldName(platform::toUtf8(file.filename()));
  for (const std::string_view known : contentFiles) {
    if (name.starts_with(known.substr(0, known.find('.')))) return known;
  }
  return "cards.json";
}

Loaded<Content> contentWith(const Workbench& bench, const std::string& replacement) {
  if (replacement.empty()) return readContent(bench.folder());
  const std::filesystem::path path = platform::pathFromUtf8(replacement);
  std::error_code ignored;
  const bool isFolder = std::filesystem::is_directory(path, ignored);
  bool isUsed = false;
  Loaded<Content> loaded = readContent([&](const std::string& name) {
    const bool replaces = isFolder ? std::filesystem::exists(path / name, ignored) : roleOf(path) == name;
    isUsed = isUsed || replaces;
    return replaces ? platform::readFile(isFolder ? path / name : path) : bench.folder()(name);
  });
  if (isUsed) return loaded;
  return {.report = {.errors = {{"no-content-file", replacement, "", {{"files", joinNames(contentFiles)}}}}}};
}

std::string summaryOf(const Workbench& bench, const std::string& name, const Loaded<Content>& loaded) {
  const std::string file = printable(name, 200);
  if (!loaded.value) {
    return bench.word("check-refused",
                      {{"file", file}, {"errors", std::to_string(loaded.report.errors.size())}});
  }
  return bench.word("check-passed", {{"file", file},
                                     {"cards", std::to_string(loaded.value->cards.size())},
                                     {"sorcerers", std::to_string(loaded.value->grimoire.size())},
                                     {"advice", std::to_string(loaded.report.advice.size())}});
}

void printSorcerer(const Workbench& bench, const Content& content, Figure figure) {
  const Profile& profile = content.profile(figure);
  const Text talent = wordProfile(bench.catalogue(), content, profile).talent;
  std::vector<std::string_view> deck;
  deck.reserve(profile.deck.size());
  for (const CardId card : profile.deck) deck.push_back(content.card(card).id);
  std::cout << bench.word("sorcerer-heading", {{"name", bench.word(profile.name)},
                                               {"title", bench.word(profile.title)},
                                               {"id", std::string(figureIds[static_cast<size_t>(figure)])},
                                               {"life", std::to_string(profile.life)},
                                               {"stride", std::to_string(profile.stride)}})
            << "\n  "
            << bench.word("talent-line", {{"name", bench.word(profile.talent.name)},
                                          {"text", printable(talent.in(bench.language()), 1000)}})
            << "\n  " << joinNames(deck) << "\n\n";
}

void printCard(const Workbench& bench, const Content& content, const Card& card) {
  const CardText text = wordCard(bench.catalogue(), content, card);
  const auto line = [&](const Text& words) { return printable(words.in(bench.language()), 1000); };
  const std::string family = "family-" + std::string(familyIds[static_cast<size_t>(card.family)]);
  std::cout << bench.word("card-heading", {{"name", bench.word(card.name)},
                                           {"id", card.id},
                                           {"family", bench.word(family)},
                                           {"cost", std::to_string(card.cost)},
                                           {"key", line(text.keyPhrase)}})
            << "\n  " << line(text.target) << "\n  " << line(text.rules) << '\n';
  for (const Text& note : text.notes) std::cout << "  * " << line(note) << '\n';
  std::cout << '\n';
}

Json cardsJson(const Workbench& bench, const Content& content) {
  Json list = Json::array();
  for (const Card& card : content.cards) {
    const CardText text = wordCard(bench.catalogue(), content, card);
    Json notes = Json::array();
    for (const Text& note : text.notes) notes.push_back(toJson(note));
    list.push_back({{"id", card.id},
                    {"name", toJson(card.name)},
                    {"family", familyIds[static_cast<size_t>(card.family)]},
                    {"cost", card.cost},
                    {"keyPhrase", toJson(text.keyPhrase)},
                    {"target", toJson(text.target)},
                    {"rules", toJson(text.rules)},
                    {"notes", std::move(notes)}});
  }
  return list;
}

}  // namespace

int runCheck(const Workbench& bench, const CheckOptions& options) {
  platform::CheckList list(bench, options.json);
  for (const std::string& path : options.paths.empty() ? std::vector<std::string>{""} : options.paths) {
    const Loaded<Content> loaded = contentWith(bench, path);
    const std::string name = path.empty() ? "duel" : path;
    bench.explain(loaded.report);
    list.add(name, loaded.report, summaryOf(bench, name, loaded));
  }
  return list.finish();
}

int runCards(const Workbench& bench, const CardsOptions& options) {
  const Loaded<Content> loaded = contentWith(bench, options.path);
  bench.explain(loaded.report);
  if (!loaded.value) return platform::badInput;
  const Content& content = *loaded.value;
  if (options.json) {
    std::cout << toText(cardsJson(bench, content), 2) << '\n';
    return platform::done;
  }
  for (const Figure figure : content.grimoire) printSorcerer(bench, content, figure);
  for (const Card& card : content.cards) printCard(bench, content, card);
  return platform::done;
}

}  // namespace recre::duel
