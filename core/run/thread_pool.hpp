#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace medoidlab {

/// Threads that outlive a job: starting one in a browser costs more than most jobs do. Use it through `Context`.
class ThreadPool {
 public:
  using Job = std::function<void()>;

  static ThreadPool& shared();
  ~ThreadPool();

  /// Runs `job` here and on up to `helpers` other threads, then calls `while_waiting` until they have all returned.
  /// Neither may throw. A helper that is late does not join, so `job` must be able to do all the work alone.
  void run(int helpers, const Job& job, const Job& while_waiting);

 private:
  void serve();

  std::mutex in_use_;
  std::mutex mutex_;
  std::condition_variable posted_;
  std::condition_variable finished_;
  std::vector<std::thread> threads_;
  const Job* job_ = nullptr;
  int seats_ = 0;
  bool stopping_ = false;
  std::atomic<unsigned> jobs_posted_ = 0;
  std::atomic<int> working_ = 0;
};

}  // namespace medoidlab
