#pragma once

#include <array>
#include <string>
#include <string_view>

#include "codegen/project/project.hpp"

namespace studio {

enum class AtomicTemplate { passive, generator, processor, queue, tank };

struct AtomicTemplateInfo {
    AtomicTemplate id;
    std::string_view name;  // for menus, and a good first name for the class
    std::string_view doc;
};

inline constexpr std::array<AtomicTemplateInfo, 5> atomic_templates{{
    {AtomicTemplate::passive, "Passive", "Waits for input and counts it."},
    {AtomicTemplate::generator, "Generator", "Sends a numbered job every period."},
    {AtomicTemplate::processor, "Processor", "Works on one job at a time, and loses those that arrive meanwhile."},
    {AtomicTemplate::queue, "Queue", "Holds jobs in order, and hands one on each time that the receiver is ready."},
    {AtomicTemplate::tank, "Tank", "A hybrid model: fills steadily, and is emptied as one job whenever it is full."},
}};

// A class that runs as it is. Jobs are of type int in all of them, so they can be wired to each other.
AtomicClass make_atomic(AtomicTemplate kind, std::string name);

}  // namespace studio
