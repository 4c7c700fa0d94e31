#include "devs/observe/glob_rules.hpp"

namespace devs {

bool names_ports(const std::string& glob, bool starts_with_component) {
    const std::string rooted = starts_with_component ? glob : "." + glob;
    return rooted.find(".x.") != std::string::npos || rooted.find(".y.") != std::string::npos;
}

bool names_variable(const Glob& glob, std::string_view path, std::size_t name_at, bool is_port) {
    for (std::size_t end = path.size(); end != std::string_view::npos && end > name_at + (is_port ? 1 : 0);
         end = path.find_last_of(".[", end - 1)) {
        if (glob.matches(path.substr(0, end))) return true;
    }
    return false;
}

}  // namespace devs
