#pragma once

#include <array>
#include <string>
#include <string_view>

#include "codegen/project/project.hpp"

namespace studio {

enum class AtomicTemplate { passive, generator, processor, queue };

struct AtomicTemplateInfo {
    AtomicTemplate id;
    std::string_view name;  // for menus, and a good first name for the class
    std::string_view doc;
};

inline constexpr std::array<AtomicTemplateInfo, 4> atomic_templates{{
    {AtomicTemplate::passive, "Passive", "Waits for input and counts it."},
    {AtomicTemplate::generator, "Generator", "Sends a numbered job every period."},
    {AtomicTemplate::processor, "Processor", "Works on one job at a time, and loses those that arrive meanwhile."},
    {AtomicTemplate::queue, "Queue", "Holds jobs in order, and hands one on each time that the receiver is ready."},
}};

// A class that runs as it is. Jobs are of type int in all of them, so they can be wired to each other.
AtomicClass make_atomic(AtomicTemplate kind, std::string name);

}  // namespace studio
