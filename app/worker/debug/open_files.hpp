#pragma once

namespace studio {

// A fork shares the positions in open files with its parent. This gives the calling process its own for each file that
// the model has opened, so that a replay reads what the first run read, and writes the same bytes to the same place.
void unshare_open_files();

}  // namespace studio
