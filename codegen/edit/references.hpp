#pragma once

#include <set>

#include "codegen/edit/globs.hpp"

namespace studio {

// Makes every reference to the symbol in a copy of one of the workspace's projects say `name`, and returns their
// places. The declaration stays as it is.
std::vector<Place> redirect_references(const Workspace& workspace, Project& copy, const Symbol& symbol,
                                       const std::string& name);

// Applies the change wherever a path has the symbol.
PathRule rule_for(const Symbol& symbol, const PathChange& change);

// Tells the ends of one class's couplings that name a component or a port.
class EndMatcher {
public:
    EndMatcher(const Symbol& symbol, const CoupledClass& coupled);
    bool matches(const Endpoint& end, bool is_source) const;

private:
    const Symbol& symbol_;
    std::set<std::string> components_;
};

}  // namespace studio
