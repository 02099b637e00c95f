#include "games/gardiens/rules/numbers.hpp"

namespace recre::gardiens {
namespace {

template <typename Kind, typename Type>
std::optional<Kind> findById(const std::vector<Type>& types, std::string_view id) {
  for (size_t index = 0; index < types.size(); ++index) {
    if (types[index].id == id) return static_cast<Kind>(index);
  }
  return std::nullopt;
}

}  // namespace

int familySize(const Numbers& numbers, MonsterKind kind) {
  int size = 1;
  int generation = 1;
  for (auto children = numbers[kind].children; children; children = numbers[children->kind].children) {
    generation *= children->count;
    size += generation;
  }
  return size;
}

std::optional<GuardianKind> findGuardian(const Numbers& numbers, std::string_view id) {
  return findById<GuardianKind>(numbers.guardians, id);
}

std::optional<MonsterKind> findMonster(const Numbers& numbers, std::string_view id) {
  return findById<MonsterKind>(numbers.monsters, id);
}

std::optional<BlessingKind> findBlessing(const Numbers& numbers, std::string_view id) {
  return findById<BlessingKind>(numbers.blessings, id);
}

}  // namespace recre::gardiens
