#pragma once

#include <string>

// A process that runs a stranger's code keeps only the system calls that computing needs. It can use the descriptors
// that it has, but open no file or socket, start no process, and neither signal nor trace another.
// Any other call fails with EPERM.

namespace hitbox {

/// Confines every thread of this process, for good. It may still start threads. Returns 0, or an errno value.
int confineThisProcess();

/// A stricter filter, without threads or signals, as the BPF program for another process to load. Empty on failure.
std::string filterForOneThread();

}  // namespace hitbox
