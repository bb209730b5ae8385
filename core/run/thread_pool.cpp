#include "run/thread_pool.hpp"

#include <chrono>

namespace medoidlab {
namespace {

/// Jobs come in quick runs and waking a sleeping thread is slow, so threads watch for a moment before they sleep.
template <class Condition>
bool spin_until(Condition condition) {
  constexpr int kSpins = 400'000;
  for (int i = 0; i < kSpins; ++i) {
    if (condition()) return true;
  }
  return false;
}

}  // namespace

ThreadPool& ThreadPool::shared() {
  static ThreadPool pool;
  return pool;
}

ThreadPool::~ThreadPool() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  posted_.notify_all();
  for (std::thread& thread : threads_) thread.join();
}

void ThreadPool::run(int helpers, const Job& job, const Job& while_waiting) {
  const std::unique_lock use(in_use_, std::try_to_lock);
  if (!use) return job();
  while (std::ssize(threads_) < helpers) threads_.emplace_back([this] { serve(); });

  std::unique_lock lock(mutex_);
  job_ = &job;
  seats_ = helpers;
  ++jobs_posted_;
  lock.unlock();
  posted_.notify_all();
  job();

  lock.lock();
  seats_ = 0;
  lock.unlock();
  const auto all_returned = [this] { return working_ == 0; };
  if (spin_until(all_returned)) return;
  lock.lock();
  while (!finished_.wait_for(lock, std::chrono::milliseconds(2), all_returned)) while_waiting();
}

void ThreadPool::serve() {
  unsigned seen = 0;
  while (true) {
    spin_until([&] { return jobs_posted_ != seen; });
    std::unique_lock lock(mutex_);
    posted_.wait(lock, [&] { return stopping_ || jobs_posted_ != seen; });
    if (stopping_) return;
    seen = jobs_posted_;
    if (seats_ == 0) continue;
    --seats_;
    ++working_;
    const Job& job = *job_;
    lock.unlock();
    job();
    lock.lock();
    --working_;
    lock.unlock();
    finished_.notify_one();
  }
}

}  // namespace medoidlab
