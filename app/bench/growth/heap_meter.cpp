#include "app/bench/growth/heap_meter.hpp"

#include <algorithm>
#include <cstdlib>
#include <new>

#include <malloc.h>

namespace recre {
namespace {

struct Heap {
  size_t held = 0;
  size_t peak = 0;
};

Heap& heap() {
  static Heap counts;
  return counts;
}

}  // namespace

size_t peakBytesOf(const std::function<void()>& work) {
  const size_t before = heap().peak = heap().held;
  work();
  return heap().peak - before;
}

}  // namespace recre

void* operator new(size_t size) {
  void* block = std::malloc(size);
  if (block == nullptr) throw std::bad_alloc();
  recre::Heap& heap = recre::heap();
  heap.held += malloc_usable_size(block);
  heap.peak = std::max(heap.peak, heap.held);
  return block;
}

void operator delete(void* block) noexcept {
  recre::heap().held -= malloc_usable_size(block);
  std::free(block);
}

void operator delete(void* block, size_t /*size*/) noexcept { operator delete(block); }
