#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <initializer_list>

namespace recre::duel {

// A list that lives in place, so that a state made of them copies without allocating.
template <typename Item, size_t capacity>
class ShortList {
  static_assert(capacity <= UINT8_MAX);

 public:
  ShortList() = default;
  ShortList(std::initializer_list<Item> items) {
    for (const Item& item : items) add(item);
  }

  [[nodiscard]] size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] bool isFull() const { return size_ == capacity; }
  [[nodiscard]] bool contains(const Item& item) const { return std::find(begin(), end(), item) != end(); }

  [[nodiscard]] Item* begin() { return items_.data(); }
  [[nodiscard]] Item* end() { return items_.data() + size_; }
  [[nodiscard]] const Item* begin() const { return items_.data(); }
  [[nodiscard]] const Item* end() const { return items_.data() + size_; }
  Item& operator[](size_t index) { return items_[index]; }
  const Item& operator[](size_t index) const { return items_[index]; }
  [[nodiscard]] const Item& back() const { return items_[size_ - 1U]; }

  void add(const Item& item) {
    assert(!isFull());
    items_[size_++] = item;
  }

  // The others keep their order.
  void removeAt(size_t index) {
    assert(index < size_);
    for (size_t next = index + 1; next < size_ && next < capacity; ++next) items_[next - 1] = items_[next];
    --size_;
  }

  // Removes the first that is equal, and says whether there was one.
  bool remove(const Item& item) {
    const Item* found = std::find(begin(), end(), item);
    if (found == end()) return false;
    removeAt(static_cast<size_t>(found - begin()));
    return true;
  }

  bool operator==(const ShortList& other) const {
    return std::equal(begin(), end(), other.begin(), other.end());
  }

 private:
  std::array<Item, capacity> items_{};
  uint8_t size_ = 0;
};

}  // namespace recre::duel
