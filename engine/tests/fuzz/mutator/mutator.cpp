#include "engine/tests/fuzz/mutator/mutator.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>

namespace recre::fuzz {
namespace {

// The JSON library copies and writes by recursion.
constexpr int deepestMutated = 24;

constexpr auto edgeNumbers = std::to_array<double>(
    {0,   1,   -1,  2,    3,    4,     7,     8,     9,     10,   0.5,  0.01,       1e-9,       1e-300,
     31,  32,  63,  64,   100,  127,   128,   255,   256,   1e3,  4096, 2147483647, 2147483648, -2147483648,
     1e4, 1e6, 1e9, 1e18, 1e39, 1e308, 32767, 65535, 65536, -1e6, -0.5, 4294967295, 4294967296, -1e308});

template <typename Items>
auto& anyOf(Items& items, Random& random) {
  return *std::next(items.begin(), random.below(static_cast<int>(items.size())));
}

Json plainNumber(double number) {
  const bool isWhole = std::abs(number) < 9e18 && number == std::floor(number);
  return isWhole ? Json(static_cast<int64_t>(number)) : Json(number);
}

Json ofAnotherType(const Json& value, Random& random) {
  const std::array<Json, 8> others = {Json(),         Json(true),          Json(""), Json::array(),
                                      Json::object(), Json(toText(value)), Json(1),  Json::array({value})};
  return anyOf(others, random);
}

int depthOf(const std::string& text) {
  int depth = 0;
  int deepest = 0;
  for (const char letter : text) {
    if (letter == '[' || letter == '{') deepest = std::max(deepest, ++depth);
    if (letter == ']' || letter == '}') depth = std::max(depth - 1, 0);
  }
  return deepest;
}

// "vagues[2][0].nombre" gives "nombre", and "chemin[1][0]" gives "chemin".
std::string lastKeyOf(const std::string& path) {
  const std::string last = path.substr(path.rfind('.') + 1);
  return last.substr(0, last.find('['));
}

}  // namespace

Mutator::Mutator(std::vector<Parts> seeds, Layout layout, ByteMutation mutateBytes)
    : seeds_(std::move(seeds)), layout_(layout), mutateBytes_(std::move(mutateBytes)) {
  for (const Parts& seed : seeds_) {
    for (const std::string& part : seed) {
      if (Json document = parse(part); document.is_structured()) documents_.push_back(std::move(document));
    }
  }
  for (Json& document : documents_) gather(document, "", places_);
  for (const Place& place : places_) valuesByKey_[place.key].push_back(place.value);
}

void Mutator::mutate(Parts& parts, Random& random) const {
  if (random.chance(0.6)) parts = anyOf(accepted_.empty() || random.chance(0.1) ? seeds_ : accepted_, random);
  if (layout_ != Layout::Files && random.chance(0.3)) return reorder(parts, random);
  std::string& part = anyOf(parts, random);
  Json document = places_.empty() || random.chance(0.12) ? Json() : parse(part);
  if (!document.is_structured()) return mutateBytes_(part);

  std::vector<Place> places;
  gather(document, "", places);
  change(anyOf(places, random), random);
  if (layout_ != Layout::Packed) {
    part = toText(document);
  } else {
    part.clear();
    Json::to_msgpack(document, part);
  }
}

void Mutator::learnFrom(Trial& trial) {
  constexpr size_t mostAccepted = 200;
  if (!trial.wasRefused()) {
    Parts& kept =
        accepted_.size() < mostAccepted ? accepted_.emplace_back() : anyOf(accepted_, trial.random());
    kept = trial.parts();
  }
  for (const Problem& error : trial.errors()) {
    for (const auto& [name, text] : error.parameters) {
      if (name != "min" && name != "max") continue;
      std::vector<double>& ends = endsByKey_[lastKeyOf(error.path)];
      const double end = std::strtod(text.c_str(), nullptr);
      if (std::find(ends.begin(), ends.end(), end) == ends.end()) ends.push_back(end);
    }
  }
}

std::set<std::string> Mutator::words() const {
  constexpr size_t longestWord = 24;
  std::set<std::string> words;
  for (const Place& place : places_) {
    const auto* text = place.value->get_ptr<const std::string*>();
    for (const std::string& word : {place.key, text ? *text : ""}) {
      if (!word.empty() && word.size() <= longestWord) words.insert(word);
    }
  }
  return words;
}

void Mutator::gather(Json& value, const std::string& key, std::vector<Place>& places) {
  places.push_back({&value, key});
  if (!value.is_structured()) return;
  for (auto member = value.begin(); member != value.end(); ++member)
    gather(*member, value.is_object() ? member.key() : key, places);
}

Json Mutator::parse(const std::string& part) const {
  if (layout_ == Layout::Packed) return Json::from_msgpack(part, true, false);
  return depthOf(part) > deepestMutated ? Json() : Json::parse(part, nullptr, false);
}

void Mutator::reorder(Parts& parts, Random& random) const {
  const auto place = parts.begin() + random.below(static_cast<int>(parts.size()));
  if (parts.size() > 1 && random.chance(0.35)) {
    parts.erase(place);
    return;
  }
  const Parts& source = random.chance(0.5) ? parts : anyOf(seeds_, random);
  std::string added = anyOf(source, random);
  parts.insert(place + random.below(2), std::move(added));
}

void Mutator::change(const Place& place, Random& random) const {
  Json& value = *place.value;
  if (random.chance(0.04)) {
    value = ofAnotherType(value, random);
  } else if (random.chance(value.is_string() ? 0.7 : 0.15)) {
    value = graftFor(place.key, random);
  } else if (value.is_number()) {
    value = numberFor(place, random);
  } else if (value.is_boolean()) {
    value = !value.get<bool>();
  } else if (value.is_string() || value.is_binary()) {
    changeText(value, random);
  } else if (value.is_structured() && random.chance(0.3)) {
    pushToEnds(place, random);
  } else if (value.is_structured()) {
    changeMembers(value, random);
  }
}

void Mutator::changeMembers(Json& container, Random& random) const {
  if (!container.empty() && random.chance(0.35)) {
    container.erase(std::next(container.begin(), random.below(static_cast<int>(container.size()))));
  } else if (container.is_array()) {
    const Json item = container.empty() ? *anyOf(places_, random).value : anyOf(container, random);
    const int copies = random.chance(0.8) ? 1 : 1 << random.below(7);
    container.insert(container.begin() + random.below(static_cast<int>(container.size()) + 1), copies, item);
  } else {
    // From an object of the same kind, which is one that has a key in common.
    for (int tries = 0; tries < 200; ++tries) {
      const Json& donor = *anyOf(places_, random).value;
      if (!donor.is_object() || donor.empty()) continue;
      if (!container.empty() && !container.contains(donor.begin().key()) && !random.chance(0.05)) continue;
      const auto member = std::next(donor.begin(), random.below(static_cast<int>(donor.size())));
      if (container.emplace(member.key(), Json(*member)).second) return;
    }
  }
}

void Mutator::changeText(Json& text, Random& random) const {
  if (text.is_binary()) {
    std::string bytes(text.get_binary().begin(), text.get_binary().end());
    mutateBytes_(bytes);
    text.get_binary().assign(bytes.begin(), bytes.end());
    return;
  }
  auto& letters = text.get_ref<std::string&>();
  if (random.chance(0.1)) letters += ' ' + letters;
  mutateBytes_(letters);
}

// Faults hide where several numbers are at their limits together.
void Mutator::pushToEnds(const Place& place, Random& random) const {
  std::vector<Place> within;
  gather(*place.value, place.key, within);
  for (const auto& [value, key] : within) {
    const auto ends = endsByKey_.find(key);
    if (value->is_number() && ends != endsByKey_.end() && random.chance(0.6))
      *value = plainNumber(anyOf(ends->second, random));
  }
}

Json Mutator::numberFor(const Place& place, Random& random) const {
  const auto ends = endsByKey_.find(place.key);
  if (ends != endsByKey_.end() && random.chance(0.5)) return plainNumber(anyOf(ends->second, random));
  const auto number = place.value->get<double>();
  const std::array near = {number + 1, number - 1, number * 2, std::floor(number / 2), -number, number * 10};
  return plainNumber(random.chance(0.5) ? anyOf(near, random) : anyOf(edgeNumbers, random));
}

const Json& Mutator::graftFor(const std::string& key, Random& random) const {
  const auto alike = valuesByKey_.find(key);
  if (alike == valuesByKey_.end() || random.chance(0.1)) return *anyOf(places_, random).value;
  return *anyOf(alike->second, random);
}

}  // namespace recre::fuzz
