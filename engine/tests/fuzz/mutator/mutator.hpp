// Changes an input by its structure, since changing bytes of JSON seldom gets past the syntax.
#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "engine/core/json.hpp"
#include "engine/tests/fuzz/kit/target.hpp"

namespace recre::fuzz {

// Of one reader's inputs.
class Mutator {
 public:
  using ByteMutation = std::function<void(std::string&)>;

  Mutator(std::vector<Parts> seeds, Layout layout, ByteMutation mutateBytes);

  void mutate(Parts& parts, Random& random) const;

  // An error that quotes a range gives away its ends, which are the values most worth trying. An input that
  // was accepted is a good one to go on from: most of what libFuzzer keeps is refused, and so are its heirs.
  void learnFrom(Trial& trial);

  // The keys and short texts of the seeds.
  [[nodiscard]] std::set<std::string> words() const;

 private:
  // A value, and the key that it or its list stands under.
  struct Place {
    Json* value = nullptr;
    std::string key;
  };

  static void gather(Json& value, const std::string& key, std::vector<Place>& places);
  [[nodiscard]] Json parse(const std::string& part) const;

  void reorder(Parts& parts, Random& random) const;
  void change(const Place& place, Random& random) const;
  void changeMembers(Json& container, Random& random) const;
  void changeText(Json& text, Random& random) const;
  void pushToEnds(const Place& place, Random& random) const;
  [[nodiscard]] Json numberFor(const Place& place, Random& random) const;
  [[nodiscard]] const Json& graftFor(const std::string& key, Random& random) const;

  std::vector<Parts> seeds_;
  std::vector<Parts> accepted_;
  Layout layout_;
  ByteMutation mutateBytes_;
  std::vector<Json> documents_;  // The seeds' parts that have a structure. The next two point into them.
  std::vector<Place> places_;
  std::map<std::string, std::vector<const Json*>> valuesByKey_;
  std::map<std::string, std::vector<double>> endsByKey_;
};

}  // namespace recre::fuzz
