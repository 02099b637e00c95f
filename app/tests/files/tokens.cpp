#include "app/tests/files/tokens.hpp"

#include <algorithm>
#include <map>

#include "engine/core/field_node.hpp"
#include "engine/platform/files.hpp"

namespace recre::samples {
namespace {

struct Meaning {
  std::string kind;
  std::string alternative;
};

using Meanings = std::map<std::string, Meaning>;  // By path: "/vagues/2/0/nombre".

void noteMeanings(const FieldNode& node, const std::string& path, Meanings& out) {
  out[path] = {node.spec ? node.spec->kind : "", node.alternative};
  for (const FieldNode& child : node.children) {
    if (child.found == nullptr) continue;
    const bool isItem = node.shape == FieldNode::Shape::List;
    noteMeanings(child, path + '/' + (isItem ? std::to_string(child.index) : foldName(child.key)), out);
  }
}

// Samples are strict JSON, but for comments on lines of their own.
size_t endOfToken(const std::string& text, size_t at) {
  if (text[at] == '/') return text.find('\n', at);
  if (text[at] == '"') {
    for (++at; text[at] != '"';) at += text[at] == '\\' ? 2 : 1;
    return at + 1;
  }
  if (text[at] == ' ' || text[at] == '\n') return std::min(text.find_first_not_of(" \n", at), text.size());
  return std::max(at + 1, text.find_first_of("{}[]:, \n", at));
}

class Walker {
 public:
  explicit Walker(Meanings meanings) : meanings_(std::move(meanings)) {}

  Token take(const std::string& text) {
    const char first = text.front();
    if (first == ' ' || first == '\n' || first == '/') return {Token::Role::Blank, text};
    if (std::string_view("{}[]:,").find(first) != std::string_view::npos) {
      pass(first);
      return {Token::Role::Mark, text};
    }
    if (!expectsKey_) {
      // The first places of a list may each have their own meaning.
      const Level& level = levels_.back();
      const std::string place = level.isList ? std::to_string(std::min(level.index, 3)) : "";
      return {Token::Role::Value, text, meanings_[here_.path].kind, here_.pattern + place};
    }
    const Level& object = levels_.back();
    const Meaning meaning = meanings_[object.path];
    const bool isOwn = meaning.kind == "entries";
    const std::string key = foldName(text.substr(1, text.size() - 2));
    here_ = {object.path + '/' + key, object.pattern + '/' + meaning.alternative +
                                          (meaning.alternative.empty() ? "" : ":") + (isOwn ? "*" : key)};
    return {isOwn ? Token::Role::OwnId : Token::Role::Key, text, "", here_.pattern};
  }

 private:
  struct Level {
    std::string path;
    std::string pattern;
    bool isList = false;
    int index = -1;
  };

  void pass(char mark) {
    if (mark == '{' || mark == '[') levels_.push_back({here_.path, here_.pattern, mark == '['});
    if (mark == '}' || mark == ']') levels_.pop_back();
    const bool startsMember = mark == '{' || mark == '[' || mark == ',';
    expectsKey_ = startsMember && !levels_.back().isList;
    if (!startsMember || expectsKey_) return;
    Level& list = levels_.back();
    here_ = {list.path + '/' + std::to_string(++list.index), list.pattern + "/[]"};
  }

  Meanings meanings_;
  std::vector<Level> levels_;
  Level here_;
  bool expectsKey_ = false;
};

}  // namespace

std::vector<Token> tokensOf(const Sample& sample) {
  DataFile file = platform::readFile(sample.path);
  Meanings meanings;
  file.afterReading = [&](const FieldNode& root) { noteMeanings(root, "", meanings); };
  sample.read(file);

  Walker walker(std::move(meanings));
  const std::string text = file.bytes.value_or("");
  std::vector<Token> tokens;
  for (size_t at = 0; at < text.size(); at += tokens.back().text.size())
    tokens.push_back(walker.take(text.substr(at, endOfToken(text, at) - at)));
  return tokens;
}

std::string rewritten(const std::vector<Token>& tokens,
                      const std::function<std::string(const Token&)>& write) {
  std::string text;
  for (const Token& token : tokens) text += write(token);
  return text;
}

Outcome outcomeOf(const Sample& sample, const std::string& bytes) {
  Outcome outcome;
  // A field wants a node that it may change, though `understood` only looks.
  const auto note = [&](const FieldNode& root) {
    outcome.understood = Field(const_cast<FieldNode&>(root)).understood();
  };
  const Report report = sample.read({sample.path, bytes, note});
  outcome.problems = report.errors;
  outcome.problems.insert(outcome.problems.end(), report.advice.begin(), report.advice.end());
  return outcome;
}

}  // namespace recre::samples
