#include "games/duel/service/check/check.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <iostream>

#include <nlohmann/json.hpp>

#include "engine/audio/soundtrack/effect_book.hpp"
#include "engine/audio/soundtrack/song_book.hpp"
#include "engine/platform/check_list.hpp"
#include "engine/platform/exit_status.hpp"
#include "engine/platform/file_names.hpp"
#include "engine/platform/files.hpp"
#include "games/duel/formats/content_format.hpp"
#include "games/duel/formats/lesson_format.hpp"
#include "games/duel/formats/wording.hpp"
#include "games/duel/view/setting/palette.hpp"
#include "games/duel/view/show/show.hpp"

namespace recre::duel {
namespace {

constexpr auto checkedFiles = std::to_array<std::string_view>({
    contentFiles[0],
    contentFiles[1],
    contentFiles[2],
    lessonFile,
    audio::effectBookFile,
    audio::songBookFile,
#ifdef RECRE_HAS_EGL  // Their readers come with the code that draws.
    "props.json",
    "stagings.json",
    "styles.json",
#endif
});

// A lone file stands in for the one whose name it starts with, or else for the cards.
std::string_view roleOf(const std::filesystem::path& file) {
  const std::string name = foldName(platform::toUtf8(file.filename()));
  for (const std::string_view known : checkedFiles) {
    if (name.starts_with(platform::toUtf8(std::filesystem::path(known).stem()))) return known;
  }
  return "cards.json";
}

// The game's files, but for those that a user's file or folder stands in for.
class Overlay {
 public:
  Overlay(const Workbench& bench, const std::string& replacement)
      : builtIn_(bench.folder()), path_(platform::pathFromUtf8(replacement)) {}

  [[nodiscard]] bool replaces(std::string_view name) const { return pathOf(name).has_value(); }

  DataFile operator()(const std::string& name) const {
    const auto path = pathOf(name);
    return path ? platform::readFile(*path) : builtIn_(name);
  }

 private:
  [[nodiscard]] std::optional<std::filesystem::path> pathOf(std::string_view name) const {
    std::error_code ignored;
    if (path_.empty()) return std::nullopt;
    if (!std::filesystem::is_directory(path_, ignored))
      return roleOf(path_) == name ? std::optional(path_) : std::nullopt;
    const std::filesystem::path own = platform::findInAnyCase(path_, name);
    return std::filesystem::exists(own, ignored) ? std::optional(own) : std::nullopt;
  }

  DataFolder builtIn_;
  std::filesystem::path path_;
};

Loaded<Content> contentWith(const Workbench& bench, const std::string& replacement) {
  const Overlay files(bench, replacement);
  // With no replacement, every file is checked.
  const auto isAsked = [&](std::string_view name) { return replacement.empty() || files.replaces(name); };
  if (std::none_of(checkedFiles.begin(), checkedFiles.end(), isAsked))
    return {
        .report = {.errors = {{"no-content-file", replacement, "", {{"files", joinNames(checkedFiles)}}}}}};

  auto [content, report] = readContent(files);
  if (content && isAsked(lessonFile))
    report.append(readLesson(files(std::string(lessonFile)), *content).report);
#ifdef RECRE_HAS_EGL
  if (isAsked("props.json") || isAsked("stagings.json")) report.append(readStagings(files).report);
  if (isAsked("styles.json")) report.append(readPalettes(files).report);
#endif
  if (isAsked(audio::effectBookFile)) report.append(audio::loadEffectBook(files).report);
  if (isAsked(audio::songBookFile)) report.append(audio::loadSongBook(files).report);
  return loadedIfOk(std::move(content).value_or(Content{}), std::move(report));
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
