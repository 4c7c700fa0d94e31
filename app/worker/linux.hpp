// What the worker needs beyond POSIX.
#pragma once

namespace studio {

void die_with_parent();

// Makes allocation fail, which can be reported, before the system runs out of memory and kills something.
void limit_memory_to_available();

// Lets the engine run on while the client works through the rows.
void enlarge_pipe(int descriptor);

}  // namespace studio
