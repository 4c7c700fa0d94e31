// Finds the blocks that wait for room for ever.
#pragma once

#include <string>

namespace devs {

class Model;

void forget_blocked();
// For the `finish` of an atomic that holds entities which wait for room.
void note_blocked();
// After `finish`: names those noted that can never get room again, or is empty. While the model still has events, it
// names none that a signal or a scheduled block further on might free.
std::string take_deadlock_text(const Model& model);

}  // namespace devs
